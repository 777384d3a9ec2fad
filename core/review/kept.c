#include "review/kept.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/numbers.h"
#include "rules/movegen.h"

enum { MAX_FORCED_PLIES = KEPT_PLIES };

// A position that a rating has asked for.
typedef struct {
    Position position;
    uint64_t nodes;
} Visit;

// What the functions below work with, which is too much for a stack.
typedef struct {
    Keeper *keeper;
    KeptRecord record;
    KeptRecord other;
    char line[KEPT_LINE_SIZE];
    Visit *visits;
    size_t visit_count;
    size_t visit_capacity;
    int64_t changes; // records that have been put
} Desk;

static Desk *desk_create(Keeper *keeper) {
    Desk *desk = malloc(sizeof *desk);
    keeper->has_failed |= desk == NULL;
    if (desk != NULL) { // and the rest stays untouched
        desk->keeper = keeper;
        desk->visits = NULL;
        desk->visit_count = desk->visit_capacity = 0;
        desk->changes = 0;
    }
    return desk;
}

static void desk_destroy(Desk *desk) {
    if (desk != NULL) {
        free(desk->visits);
        free(desk);
    }
}

static bool goes_on(const Keeper *keeper) { return !keeper->was_stopped && !keeper->has_failed; }

// A damaged record is as good as none, and the next search replaces it.
static bool load(KeptStore store, const Position *position, KeptRecord *record) {
    const char *line = store.get(store.context, kept_key(position).text);
    return line != NULL && kept_parse_line(line, record, NULL) &&
           position_equal(&record->position, position);
}

static void save(Desk *desk, const KeptRecord *record) {
    Keeper *keeper = desk->keeper;
    kept_write_line(record, desk->line);
    keeper->has_failed |= !keeper->store.put(keeper->store.context, desk->line);
    desk->changes++;
}

static void copy_values(MoveValues *copy, const MoveValues *values) {
    copy->nodes = values->nodes;
    copy->count = values->count;
    memcpy(copy->lines, values->lines, values->count * sizeof(Line));
}

// ---- Reading ----

static bool get_kept(void *context, const Position *position, uint64_t nodes, MoveValues *values) {
    (void)nodes;
    KeptRecord *record = malloc(sizeof *record);
    const bool is_found = record != NULL && load(*(const KeptStore *)context, position, record);
    if (is_found) {
        copy_values(values, &record->values);
    }
    free(record);
    return is_found;
}

ValueSource kept_source(KeptStore *store) { return (ValueSource){get_kept, store}; }

bool kept_rating(KeptStore store, Engine *engine, const Game *game, Rating *rating) {
    const Rater rater = {kept_source(&store), QUICK_RATING_NODES, .engine = engine};
    return rate_position(&rater, game, rating);
}

// ---- Backing up ----

// Only after such a move can a position stand again.
static bool is_shuffle(const Position *position, Move move) {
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

static Visit *visit_to(const Desk *desk, const Position *position) {
    for (size_t i = 0; i < desk->visit_count; i++) {
        if (position_equal(&desk->visits[i].position, position)) {
            return &desk->visits[i];
        }
    }
    return NULL;
}

// Which records after a move are read. The board's store takes a while over each.
typedef enum { ANY_RECORD, VISITED_ONLY } Reach;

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
        if (legal.count == 0 || (reach == VISITED_ONLY && visit_to(desk, next) == NULL) ||
            !load(desk->keeper->store, next, &desk->other)) {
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

// Brings a position's record, if it has one, up to date: for this move, or with NULL for all.
static void back_up(Desk *desk, const Position *position, const Move *move, Reach reach) {
    KeptRecord *record = &desk->record;
    if (desk->keeper->has_failed || !load(desk->keeper->store, position, record)) {
        return;
    }
    bool has_changed = false;
    for (int i = 0; i < record->values.count; i++) {
        if (move == NULL || move_equal(*move, record->values.lines[i].moves[0])) {
            has_changed |= offer_sequels(desk, record, i, reach);
        }
    }
    if (has_changed) {
        save(desk, record);
    }
}

// ---- Searching ----

static bool is_settled(const MoveValues *values) {
    for (int i = 0; i < values->count; i++) {
        if (values->lines[i].exact == EXACT_NONE || is_only_in_theory(&values->lines[i])) {
            return false;
        }
    }
    return true;
}

// Tables may have been added since the record was made.
static void consult_tables(Desk *desk, KeptRecord *record) {
    enum { MOST_PIECES_IN_REACH = 10 };
    const Game game = game_from(&record->position);
    bool has_changed = false;
    for (int i = 0; i < record->values.count && piece_count(&game.position) <= MOST_PIECES_IN_REACH;
         i++) {
        const Line *own = &record->values.lines[i];
        if (own->exact == EXACT_NONE || is_only_in_theory(own)) {
            const Line known = engine_probe_move(desk->keeper->engine, &game, own->moves[0]);
            has_changed |= known.exact != EXACT_NONE && kept_offer(record, i, &known, 0);
        }
    }
    if (has_changed) {
        save(desk, record);
    }
}

// Makes the desk's record that of the position, after a search if it has had fewer nodes. False if
// there is none.
static bool provide(Desk *desk, const Position *position, uint64_t nodes) {
    Keeper *keeper = desk->keeper;
    KeptRecord *record = &desk->record;
    const bool is_kept = load(keeper->store, position, record);
    if (is_kept && goes_on(keeper)) {
        consult_tables(desk, record);
    }
    nodes = nodes < 1 ? 1 : nodes < MAX_EFFORT ? nodes : MAX_EFFORT;
    if (!goes_on(keeper) ||
        (is_kept && (record->values.nodes >= nodes || is_settled(&record->values)))) {
        return is_kept;
    }
    KeptRecord *found = is_kept ? &desk->other : record;
    found->position = *position;
    if (!search_move_values(keeper->engine, keeper->listener, position, nodes, &found->values)) {
        keeper->was_stopped = true;
        return is_kept;
    }
    keeper->searches++;
    found->values.nodes = nodes;
    kept_record_finish(found);
    if (is_kept) {
        kept_merge(record, found);
    }
    save(desk, record);
    return true;
}

static bool get_keeping(void *keeper, const Position *position, uint64_t nodes,
                        MoveValues *values) {
    Desk *desk = desk_create(keeper);
    const bool is_found = desk != NULL && provide(desk, position, nodes) && goes_on(keeper);
    if (is_found) {
        copy_values(values, &desk->record.values);
    }
    desk_destroy(desk);
    return is_found;
}

ValueSource keeping_source(Keeper *keeper) { return (ValueSource){get_keeping, keeper}; }

// With `gap_nodes`, a position that has a choice and no record is searched.
static void back_up_line(Desk *desk, const Position *start, const Move *moves, int count,
                         uint64_t gap_nodes) {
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
        if (gap_nodes > 0 && legal.count > 1 &&
            !load(desk->keeper->store, &positions[i], &desk->record)) {
            provide(desk, &positions[i], gap_nodes);
        }
        back_up(desk, &positions[i], &moves[i], ANY_RECORD);
    }
    free(positions);
}

bool kept_connect(Keeper *keeper, const Position *start, const Move *moves, int count) {
    Desk *desk = desk_create(keeper);
    if (desk != NULL) {
        back_up_line(desk, start, moves, count, keeper->engine != NULL ? QUICK_RATING_NODES : 0);
    }
    desk_destroy(desk);
    return goes_on(keeper);
}

bool kept_back_up(KeptStore store, const Position *start, const Move *moves, int count) {
    return kept_connect(&(Keeper){.store = store}, start, moves, count);
}

static void note_visit(Desk *desk, const Position *position, uint64_t nodes) {
    Visit *earlier = visit_to(desk, position);
    if (earlier != NULL) {
        earlier->nodes = nodes > earlier->nodes ? nodes : earlier->nodes;
    } else if (MAKE_ROOM(desk->visits, desk->visit_capacity, desk->visit_count + 1)) {
        desk->visits[desk->visit_count++] = (Visit){*position, nodes};
    } else {
        desk->keeper->has_failed = true;
    }
}

static bool get_searched(void *context, const Position *position, uint64_t nodes,
                         MoveValues *values) {
    Desk *desk = context;
    if (!goes_on(desk->keeper) || !provide(desk, position, nodes)) {
        return false;
    }
    note_visit(desk, position, nodes);
    copy_values(values, &desk->record.values);
    return true;
}

// What is backed up may change which replies hold, and so which positions the rating asks for.
static void analyse(Desk *desk, const Game *game, uint64_t nodes) {
    enum { MOST_ROUNDS = 12, WORTH_ALL_READS = 8 * QUICK_RATING_NODES };
    const Rater rater = {{get_searched, desk}, .nodes = nodes};
    for (int round = 0; round < MOST_ROUNDS && goes_on(desk->keeper); round++) {
        desk->visit_count = 0;
        Rating rating;
        if (rate_position(&rater, game, &rating)) {
            rating_free(&rating);
        } else if (goes_on(desk->keeper)) {
            desk->keeper->has_failed = true;
        }
        const int64_t changes_before = desk->changes;
        for (size_t i = desk->visit_count; i-- > 0;) {
            const Visit *visit = &desk->visits[i];
            back_up(desk, &visit->position, NULL,
                    visit->nodes >= WORTH_ALL_READS ? ANY_RECORD : VISITED_ONLY);
        }
        if (desk->changes == changes_before) {
            return;
        }
    }
}

bool kept_analyse(Keeper *keeper, const Game *game, uint64_t nodes) {
    Desk *desk = desk_create(keeper);
    if (desk != NULL) {
        analyse(desk, game, nodes);
    }
    desk_destroy(desk);
    return goes_on(keeper);
}

// ---- Deepening ----

enum { GROWTH = 4, MAX_PATH_PLIES = 200 };

// The unproved move that is furthest behind its share of the effort, or -1. A share shrinks with
// the square of what the move gives away: by half at 2.5 points in a hundred.
static int neglected_move(const KeptRecord *record) {
    enum { HALVING = 25 };
    const MoveValues *values = &record->values;
    const Variant variant = record->position.variant;
    const Line best = best_value(values);
    const int most = expected_result(line_chances(variant, &best));
    int chosen = -1;
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < values->count; i++) {
        const Line *line = &values->lines[i];
        const int drop = max_int(most - expected_result(line_chances(variant, line)), 0);
        const uint64_t load = record->efforts[i] * (uint64_t)(1 + drop * drop / HALVING / HALVING);
        if (line->exact == EXACT_NONE && load < least) {
            least = load;
            chosen = i;
        }
    }
    return chosen;
}

// Follows neglected moves to a position that lacks these nodes, searches it, and backs it up.
// Shuffles lead in circles, so the position before one gets a longer search instead.
static void extend(Desk *desk, const Position *root, uint64_t nodes) {
    Move path[MAX_PATH_PLIES + MAX_FORCED_PLIES];
    int length = 0;
    Position position = *root;
    const int64_t searches_before = desk->keeper->searches;
    while (provide(desk, &position, nodes) && desk->keeper->searches == searches_before) {
        const int index = neglected_move(&desk->record);
        if (index < 0) {
            break;
        }
        MoveList legal = {1, {desk->record.values.lines[index].moves[0]}};
        Position next = position;
        int end = length;
        bool is_open = length < MAX_PATH_PLIES;
        while (is_open && legal.count == 1 && end < length + MAX_FORCED_PLIES) {
            is_open = !is_shuffle(&next, legal.moves[0]);
            path[end++] = legal.moves[0];
            position_play(&next, legal.moves[0]);
            generate_moves(&next, &legal);
        }
        if (!is_open || legal.count == 0) {
            provide(desk, &position, GROWTH * desk->record.values.nodes);
            break;
        }
        position = next;
        length = end;
    }
    back_up_line(desk, root, path, length, 0);
}

// Past the usual nodes, ratings get more only once the tree has had as much as that will cost.
static bool deserves(Desk *desk, const Position *root, uint64_t nodes) {
    enum { COST_OF_RATING = 512 };
    return nodes <= RATING_NODES || (load(desk->keeper->store, root, &desk->record) &&
                                     kept_effort(&desk->record) / COST_OF_RATING >= nodes);
}

static void deepen(Desk *desk, const Game *game) {
    enum { EXTENSIONS = 4 };
    const Position *root = &game->position;
    uint64_t nodes = QUICK_RATING_NODES;
    for (analyse(desk, game, nodes);
         desk->changes == 0 && goes_on(desk->keeper) && deserves(desk, root, GROWTH * nodes);) {
        nodes *= GROWTH;
        analyse(desk, game, nodes);
    }
    if (desk->changes == 0) {
        for (int i = 0; i < EXTENSIONS && goes_on(desk->keeper); i++) {
            extend(desk, root, nodes);
        }
    }
}

bool kept_deepen(Keeper *keeper, const Game *game) {
    Desk *desk = has_legal_move(&game->position) ? desk_create(keeper) : NULL;
    if (desk != NULL) {
        deepen(desk, game);
    }
    const bool has_learned = desk != NULL && desk->changes > 0;
    desk_destroy(desk);
    return has_learned && goes_on(keeper);
}
