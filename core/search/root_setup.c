#include "search/root_setup.h"

#include "base/numbers.h"
#include "base/random.h"
#include "search/control.h"

// Scores found under one style, or from inside one ending, would mislead a search under another.
static HashKey salt_for(const Worker *leader) {
    const RootEnding *root = &leader->root_ending;
    HashKey salt = leader->task->table.salt ^ style_key(&leader->style, root->side);
    if (root->ending.outcome != OUTCOME_UNKNOWN) {
        salt = scramble(salt + (uint64_t)root->pieces * 4 + root_outcome_for(root, WHITE));
    }
    return salt;
}

void survey_root(Worker *leader) {
    enum { LONGEST_PROOF = 12000 }; // microseconds in which a stop goes unheard
    const Task *task = leader->task;
    const bool is_one_line = task->request.line_count == 1;
    // Keeping the result is worth more time than usual, but a slow database gets only half of it.
    Prober *prober = &leader->prober;
    Allowance *allowance = &leader->control->allowance;
    prober->deadline = deadline_after(task, allowance->limit / 2);
    leader->root_ending =
        consult_endings(&leader->root, &task->game.position, prober, !is_one_line);
    allowance->most = clamp_int64(2 * prober->waited, allowance->most, allowance->limit);
    prober->deadline = deadline_after(task, allowance->most);

    const Ending ending = leader->root_ending.ending;
    if (is_one_line && ending.outcome == OUTCOME_WIN && ending.plies != NO_DISTANCE) {
        const Micros allowed = min_int64(allowance->usual, LONGEST_PROOF);
        keep_timely_win(&leader->root, &task->game, clock_micros() + allowed);
    }
    leader->table.salt = salt_for(leader);
}

HashKey subject_of(const Worker *leader) {
    const Task *task = leader->task;
    const Request *request = &task->request;
    const Position *position = &task->game.position;
    if (request->purpose != PURPOSE_PLAY || request->only_moves != NULL ||
        request->limits.depth != 0 || request->limits.nodes != 0 || task->soft_nodes != 0 ||
        piece_count(position) <= leader->prober.max_pieces) {
        return 0;
    }
    const uint64_t history = (uint64_t)task->game.plies << 8 | task->game.counters.king_plies;
    return scramble(history) ^ position_key(position) ^ task->table.salt ^
           style_key(&task->style, position->turn);
}

void take_up_root(Worker *leader, int depth) {
    leader->depth = depth;
    announce_lines(leader, depth);
    for (int i = 0; i < leader->root.count; i++) {
        leader->root.moves[i].nodes = 0;
    }
    // That iteration may be a long one, and there is a good move already.
    Allowance *allowance = &leader->control->allowance;
    allowance->most = min_int64(allowance->most, allowance->usual);
}
