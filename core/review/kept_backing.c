// What is found after a move corrects the record before it.
#include <stdlib.h>

#include "review/kept_desk.h"
#include "rules/movegen.h"

bool is_shuffle(const Position *position, Move move) {
    return both_have_kings(position) && !is_capture(move) &&
           set_has(position->pieces.kings, move.from);
}

static bool returns_to_start(const Position *start, const Line *line) {
    Position position = *start;
    for (int i = 0; i < line->length; i++) {
        position_play(&position, line->moves[i]);
        if (position_equal(&position, start)) {
            return true;
        }
    }
    return false;
}

// What is known of a position, for its side to move.
typedef struct {
    Line line;
    uint64_t effort;      // behind the whole position
    uint64_t line_effort; // behind that line alone
} Knowledge;

// The same for the move that leads there. False if it rests on the way by which it was reached.
//
// Efforts add up only over moves that cannot be undone. Through a shuffle a line brings a little
// less than its own, so whatever goes round a cycle comes back too weak to confirm itself.
static bool step_back(const Position *position, Move move, Knowledge *known) {
    known->line = line_after(position, move, &known->line);
    if (!is_shuffle(position, move)) {
        known->line_effort = known->effort;
        return true;
    }
    known->effort = known->line_effort -= known->line_effort > 0;
    if (!returns_to_start(position, &known->line)) {
        return true;
    }
    known->line.length = 1;
    return known->line.exact != EXACT_NONE;
}

static Knowledge knowledge_in(const KeptRecord *record) {
    const Line best = best_value(&record->values);
    return (Knowledge){best, kept_effort(record),
                       record->efforts[kept_index(record, best.moves[0])]};
}

// Many glances do not outweigh one long search. So a sequel, which lies `plies` along a move's
// line, corrects its estimate only if the answer that makes the difference has had as many nodes:
// the new answer if the move turns out worse, and the one that was feared if it turns out better.
static bool may_correct(const KeptRecord *record, int index, const KeptRecord *sequel, int plies,
                        const Line *offered) {
    const Line *own = &record->values.lines[index];
    if (offered->exact != EXACT_NONE || offered->length <= plies) {
        return true;
    }
    const bool is_relief = line_rank(offered) > line_rank(own) && own->length > plies;
    const int answer = kept_index(sequel, (is_relief ? own : offered)->moves[plies]);
    return sequel->values.lines[answer].exact != EXACT_NONE ||
           sequel->efforts[answer] >= record->values.nodes;
}

// Offers the move what the records after it say: the next one, and those past forced moves, since a
// position with no choice need have none.
static bool offer_sequels(Desk *desk, KeptRecord *record, int index, Reach reach) {
    Position positions[MAX_FORCED_PLIES + 1] = {record->position};
    Move moves[MAX_FORCED_PLIES];
    MoveList legal = {1, {record->values.lines[index].moves[0]}};
    bool has_changed = false;
    for (int ply = 0; ply < MAX_FORCED_PLIES && legal.count == 1; ply++) {
        moves[ply] = legal.moves[0];
        Position *next = &positions[ply + 1];
        *next = position_after(&positions[ply], moves[ply]);
        generate_moves(next, &legal);
        if (legal.count == 0 || (reach == VISITED_ONLY && desk_visit_to(desk, next) == NULL) ||
            !kept_load(desk->keeper->store, next, &desk->other)) {
            continue;
        }
        Knowledge known = knowledge_in(&desk->other);
        int back = ply;
        while (back >= 0 && step_back(&positions[back], moves[back], &known)) {
            back--;
        }
        has_changed |= back < 0 && may_correct(record, index, &desk->other, ply + 1, &known.line) &&
                       kept_offer(record, index, &known.line, known.effort);
    }
    return has_changed;
}

void desk_back_up(Desk *desk, const Position *position, const Move *move, Reach reach) {
    KeptRecord *record = &desk->record;
    if (desk->keeper->has_failed || !kept_load(desk->keeper->store, position, record)) {
        return;
    }
    bool has_changed = false;
    for (int i = 0; i < record->values.count; i++) {
        if (move == NULL || move_equal(*move, record->values.lines[i].moves[0])) {
            has_changed |= offer_sequels(desk, record, i, reach);
        }
    }
    if (has_changed) {
        desk_save(desk, record);
    }
}

void desk_back_up_line(Desk *desk, const Position *start, const Move *moves, int count) {
    Position *positions = malloc(((size_t)count + 1) * sizeof *positions);
    if (positions == NULL) {
        desk->keeper->has_failed = true;
        return;
    }
    positions[0] = *start;
    for (int i = 0; i < count; i++) {
        positions[i + 1] = position_after(&positions[i], moves[i]);
    }
    for (int i = count - 1; i >= 0; i--) {
        MoveList legal;
        generate_moves(&positions[i], &legal);
        if (legal.count > 1 && !kept_load(desk->keeper->store, &positions[i], &desk->record)) {
            desk_provide(desk, &positions[i], QUICK_RATING_NODES);
        }
        desk_back_up(desk, &positions[i], &moves[i], ANY_RECORD);
    }
    free(positions);
}

bool kept_connect(Keeper *keeper, const Position *start, const Move *moves, int count) {
    Desk *desk = desk_create(keeper);
    if (desk != NULL) {
        desk_back_up_line(desk, start, moves, count);
    }
    desk_destroy(desk);
    return keeper_goes_on(keeper);
}
