#include "search/length.h"

#include "base/numbers.h"
#include "base/random.h"
#include "search/lines.h"
#include "search/root_distances.h"

// One worker gets this many times the nodes of the other.
enum { SHARE = 4, SHORTEST_TURN = 1024 };

// What the main worker shows.
typedef struct {
    Candidate lines[MAX_LINES];
    int count;
    int decided_count;
    int exact_count;
} Shown;

static Shown shown_by(const Worker *main_worker) {
    Shown shown = {0};
    shown.count = choose_candidates(&main_worker->root, NULL, main_worker->task, shown.lines);
    for (int i = 0; i < shown.count; i++) {
        shown.decided_count += is_decided(shown.lines[i].score);
        shown.exact_count += shown.lines[i].exact != EXACT_NONE;
    }
    return shown;
}

bool lacks_length(const Worker *main_worker) {
    return main_worker->root.pieces > BUILTIN_PIECES &&
           main_worker->prober.max_pieces > BUILTIN_PIECES && main_worker->root.line_count > 0 &&
           shown_by(main_worker).decided_count > 0;
}

void start_length_search(Worker *seeker, const Worker *main_worker) {
    RootMoves *root = &seeker->root;
    *root = main_worker->root;
    root->count = root->aside_count = root->line_count = 0;
    root->ending = UNKNOWN_ENDING;
    seeker->line_count = 0;
    seeker->prober.max_pieces = BUILTIN_PIECES;
    seeker->tt.salt = scramble(seeker->tt.salt ^ style_key(&seeker->style, root->side));
    seeker->control->lengths = root;
}

// A move that is not shown may take the place of the last line, if that is decided.
static bool needs_length(const Shown *shown, int index) {
    int place = 0;
    while (place < shown->count - 1 && shown->lines[place].index != index) {
        place++;
    }
    return is_decided(shown->lines[place].score);
}

static void add_decided_moves(Worker *seeker, const RootMoves *from, const Shown *shown) {
    RootMoves *root = &seeker->root;
    const int old_count = root->count;
    for (int i = 0; i < from->count + from->aside_count; i++) {
        const Move move = from->moves[i].move;
        if (needs_length(shown, i) && find_root_move(root, move) < 0) {
            root->moves[root->count++] = (RootMove){move, .outcome = OUTCOME_UNKNOWN};
        }
    }
    if (root->count > old_count || shown->decided_count > seeker->line_count) {
        seeker->line_count = max_int(seeker->line_count, shown->decided_count);
        seeker->depth = max_int(seeker->depth - 1, 0); // that iteration is no longer complete
        seeker->progress = PROGRESS_PAUSED;
    }
}

// Lengths come first only when the main worker has nothing left to find: no estimate to improve,
// and no way to find for a game inside tablebases that have no distances.
static bool length_comes_first(const Worker *main_worker, const Shown *shown) {
    return shown->exact_count == shown->count &&
           (main_worker->task->request.purpose == PURPOSE_ANALYSIS ||
            main_worker->root.ending.outcome == OUTCOME_UNKNOWN ||
            conversion_plies(&main_worker->root.moves[0]) > 0);
}

// Both count the nodes of the whole search, so that its limits and reports need not know of turns.
static void hand_over(Worker *to, Worker *from) {
    to->borrowed_nodes += worker_nodes(from) - worker_nodes(to);
    to->polled_nodes = from->polled_nodes;
    to->nodes_in_batch = from->nodes_in_batch;
    to->nodes_until_poll = from->nodes_until_poll;
    to->tablebase_hits = from->tablebase_hits;
    to->selective_depth = from->selective_depth;
    to->prober.deadline = from->prober.deadline;
    to->control->turn_started = clock_micros();
}

static void end_turn_at(const Worker *worker, uint64_t own) {
    worker->control->turn_ends = worker->borrowed_nodes + own;
}

void begin_length_turn(Worker *seeker, Worker *main_worker) {
    const Shown shown = shown_by(main_worker);
    add_decided_moves(seeker, &main_worker->root, &shown);
    hand_over(seeker, main_worker);
    const uint64_t spent = own_nodes(main_worker);
    end_turn_at(seeker, length_comes_first(main_worker, &shown) ? spent * SHARE : spent / SHARE);
    if (main_worker->progress == PROGRESS_COMPLETE) {
        seeker->control->turn_ends = UINT64_MAX;
    }
}

void end_length_turn(Worker *seeker, Worker *main_worker) {
    const Shown shown = shown_by(main_worker);
    hand_over(main_worker, seeker);
    const uint64_t spent = own_nodes(seeker);
    const uint64_t due = length_comes_first(main_worker, &shown) ? spent / SHARE : spent * SHARE;
    // Turns grow, since each starts the helper threads anew.
    const uint64_t least = own_nodes(main_worker) * 5 / 4 + SHORTEST_TURN;
    end_turn_at(main_worker, due > least ? due : least);
}
