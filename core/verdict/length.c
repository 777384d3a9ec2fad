#include "verdict/length.h"

#include "base/numbers.h"
#include "base/random.h"
#include "search/control.h"
#include "verdict/draw_rules.h"

// One worker gets this many times the nodes of the other.
enum { SHARE = 4, SHORTEST_TURN = 1024 };

// What the main worker shows.
typedef struct {
    Evidence evidence;
    Candidate lines[MAX_LINES];
    int count;
    int decided_count;
    int exact_count;
} Shown;

static Shown shown_by(const Worker *main_worker, const Findings *findings) {
    Shown shown = {.evidence = {main_worker->task, &main_worker->root, NULL, findings}};
    shown.count = choose_candidates(&shown.evidence, shown.lines);
    for (int i = 0; i < shown.count; i++) {
        shown.decided_count += is_decided(shown.lines[i].score);
        shown.exact_count += shown.lines[i].exact != EXACT_NONE;
    }
    return shown;
}

bool lacks_length(const Worker *main_worker, const Findings *findings) {
    return main_worker->root.pieces > BUILTIN_PIECES &&
           main_worker->prober.max_pieces > BUILTIN_PIECES && main_worker->root.line_count > 0 &&
           shown_by(main_worker, findings).decided_count > 0;
}

void start_length_search(Worker *seeker, const Worker *main_worker) {
    worker_start(seeker, main_worker->task, main_worker->control, true);
    RootMoves *root = &seeker->root;
    *root = main_worker->root;
    root->count = root->line_count = 0;
    root->choice = CHOICE_OPEN;
    root->ending = UNKNOWN_ENDING;
    seeker->line_count = 0;
    seeker->prober.max_pieces = BUILTIN_PIECES;
    seeker->tt.salt = scramble(seeker->tt.salt ^ style_key(&seeker->style, root->side));
}

// A move that is not shown may take the place of the last line, if that is decided.
static bool needs_length(const Shown *shown, Move move) {
    int place = 0;
    while (place < shown->count - 1 && !move_equal(shown->lines[place].move, move)) {
        place++;
    }
    return is_decided(shown->lines[place].score);
}

static void add_decided_moves(Worker *seeker, const Shown *shown) {
    RootMoves *root = &seeker->root;
    const int old_count = root->count;
    for (int i = 0; i < candidate_count(&shown->evidence); i++) {
        const Move move = candidate_move(&shown->evidence, i);
        if (needs_length(shown, move) && find_root_move(root, move) < 0) {
            root->moves[root->count++] = (RootMove){.move = move};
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
static bool length_comes_first(const Shown *shown) {
    const Evidence *evidence = &shown->evidence;
    const Findings *findings = evidence->findings;
    const Finding *best = &findings->moves[finding_index(findings, evidence->root->moves[0].move)];
    return shown->exact_count == shown->count &&
           (evidence->task->request.purpose == PURPOSE_ANALYSIS ||
            evidence->root->ending.outcome == OUTCOME_UNKNOWN || conversion_plies(best) > 0);
}

uint64_t begin_length_turn(Worker *seeker, const Worker *main_worker, const Findings *findings) {
    const Shown shown = shown_by(main_worker, findings);
    add_decided_moves(seeker, &shown);
    pass_turn(seeker, main_worker);
    const uint64_t spent = own_nodes(main_worker);
    const uint64_t due = length_comes_first(&shown) ? spent * SHARE : spent / SHARE;
    return main_worker->progress == PROGRESS_COMPLETE ? UINT64_MAX : seeker->borrowed_nodes + due;
}

uint64_t end_length_turn(const Worker *seeker, Worker *main_worker, const Findings *findings) {
    const Shown shown = shown_by(main_worker, findings);
    pass_turn(main_worker, seeker);
    const uint64_t spent = own_nodes(seeker);
    const uint64_t due = length_comes_first(&shown) ? spent / SHARE : spent * SHARE;
    // Turns grow, since each starts the helper threads anew.
    const uint64_t least = own_nodes(main_worker) * 5 / 4 + SHORTEST_TURN;
    return main_worker->borrowed_nodes + (due > least ? due : least);
}
