#include "search/root_moves.h"

#include <string.h>

#include "base/numbers.h"
#include "rules/movegen.h"

static bool is_wanted(const Task *task, Move move) {
    const MoveList *only_moves = task->request.only_moves;
    return task->plan.has_book_move ? move_equal(move, task->plan.book_move)
                                    : only_moves != NULL && move_list_find(only_moves, move) >= 0;
}

void list_root_moves(RootMoves *root, const Task *task) {
    const Position *position = &task->game.position;
    MoveList legal;
    generate_moves(position, &legal);
    bool wants_some = false;
    for (int i = 0; i < legal.count; i++) {
        wants_some |= is_wanted(task, legal.moves[i]);
    }
    root->count = root->aside_count = root->line_count = 0;
    for (int i = 0; i < legal.count; i++) {
        if (!wants_some || is_wanted(task, legal.moves[i])) {
            root->moves[root->count++] = (RootMove){legal.moves[i], .outcome = OUTCOME_UNKNOWN};
        }
    }
    root->has_choice = root->count > 1;
    root->ending = UNKNOWN_ENDING;
    root->side = position->turn;
    root->pieces = piece_count(position);
}

int find_root_move(const RootMoves *root, Move move) {
    for (int i = 0; i < root->count; i++) {
        if (move_equal(root->moves[i].move, move)) {
            return i;
        }
    }
    return -1;
}

// A move that no tablebase knows is worth a look only if the known ones fall short.
static bool is_worth_keeping(Outcome outcome, Outcome best_known, Outcome promised) {
    if (outcome == OUTCOME_UNKNOWN) {
        return best_known != OUTCOME_WIN && (best_known != promised || promised == OUTCOME_LOSS);
    }
    return outcome == best_known;
}

RootMove probe_move(Prober *prober, const Position *position, Move move) {
    const Position next = position_after(position, move);
    const Ending reply = prober_ask(prober, &next, PROBE_INSISTENT);
    return (RootMove){move, outcome_for_opponent(reply.outcome),
                      .plies_to_end =
                          piece_count(position) <= BUILTIN_PIECES ? reply.plies + 1 : 0};
}

void probe_root_moves(RootMoves *root, const Position *position, Prober *prober, bool keeps_all) {
    if (root->pieces > prober->max_pieces) {
        return;
    }
    const Ending promised = prober_ask(prober, position, PROBE_INSISTENT);

    Outcome best = OUTCOME_LOSS;
    bool knows_all = true;
    for (int i = 0; i < root->count; i++) {
        root->moves[i] = probe_move(prober, position, root->moves[i].move);
        const Outcome outcome = root->moves[i].outcome;
        knows_all &= outcome != OUTCOME_UNKNOWN;
        best = outcome != OUTCOME_UNKNOWN && outcome > best ? outcome : best;
    }
    // The moves decide where they can: the request may have left the best one out.
    root->ending = promised;
    if (best != promised.outcome && (knows_all || best == OUTCOME_WIN)) {
        root->ending = (Ending){best, NO_DISTANCE};
    }
    if (keeps_all) {
        return;
    }

    int kept = 0;
    for (int i = 0; i < root->count; i++) {
        const Outcome outcome = root->moves[i].outcome;
        const bool falls_short =
            !knows_all && promised.outcome != OUTCOME_UNKNOWN && outcome < promised.outcome;
        if (is_worth_keeping(outcome, best, promised.outcome) && !falls_short) {
            root->moves[kept++] = root->moves[i];
        }
    }
    root->count = kept > 0 ? kept : root->count;
}

void promote_root_move(RootMoves *root, int index, int first, const Line *line) {
    const RootMove move = root->moves[index];
    memmove(&root->moves[first + 1], &root->moves[first], (size_t)(index - first) * sizeof move);
    root->moves[first] = move;

    root->line_count = min_int(root->line_count + (index >= root->line_count), MAX_LINES);
    const int last = min_int(index, root->line_count - 1);
    memmove(&root->lines[first + 1], &root->lines[first], (size_t)(last - first) * sizeof *line);
    root->lines[first] = *line;
}
