#include "verdict/thinker.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "base/random.h"
#include "search/control.h"
#include "search/deepening.h"
#include "search/threads.h"
#include "verdict/lines.h"
#include "verdict/pressure.h"

// What the main worker shows by itself.
typedef struct {
    Candidate lines[MAX_LINES];
    int count;
    int decided_count;
    int exact_count;
} Shown;

struct Thinker {
    Worker *worker;
    Worker *seeker; // the main thread's second, for the search for length; made when first needed
    Helpers helpers;
    Findings findings; // of the worker's root, so they too stand when a search resumes

    // Of the search under way.
    Control control;
    Evidence evidence;
    Shown shown;              // as `lacks_length` last saw it
    int depth;                // the greatest that either worker has completed
    uint64_t next_draw_proof; // none is tried before this many nodes
    Line lines[MAX_LINES];    // here, and not on the host's small stack
};

Thinker *thinker_create(void) {
    Thinker *thinker = calloc(1, sizeof *thinker);
    if (thinker != NULL && (thinker->worker = worker_create()) == NULL) {
        free(thinker);
        return NULL;
    }
    return thinker;
}

void thinker_destroy(Thinker *thinker) {
    if (thinker != NULL) {
        worker_destroy(thinker->worker);
        worker_destroy(thinker->seeker);
        helpers_free(&thinker->helpers);
        free(thinker);
    }
}

void thinker_forget(Thinker *thinker) {
    worker_forget(thinker->worker);
    worker_forget(thinker->seeker);
    helpers_forget(&thinker->helpers);
}

static void send_report(void *context, const Worker *worker) {
    Thinker *thinker = context;
    const Task *task = worker->task;
    const Listener *listener = &task->request.listener;
    if (listener->on_report == NULL || worker->root.count == 0) {
        return;
    }
    const Report report = {
        .position = &task->game.position,
        .has_new_lines = thinker->control.has_new_lines,
        .depth = thinker->depth,
        .selective_depth = max_int(worker->selective_depth, thinker->depth),
        .nodes = total_nodes(worker),
        .tablebase_hits = total_tablebase_hits(worker),
        .elapsed = clock_micros() - task->started,
        .hash_permille = tt_permille(&worker->tt),
        .line_count = present_lines(&thinker->evidence, thinker->lines),
        .lines = thinker->lines,
        .current_move = worker->root.moves[thinker->control.current_move].move,
        .current_number = thinker->control.current_move + 1,
        .move_count = worker->root.count,
    };
    listener->on_report(listener->context, &report);
}

// Leaves the search only the moves that keep the result, and keep it in time. That is worth more
// time than usual, but a slow database gets only half of it.
static void consult_tablebases(Worker *worker, Findings *findings) {
    const Task *task = worker->task;
    const TimeBudget *budget = &worker->control->budget;
    RootMoves *root = &worker->root;
    worker->prober.deadline = deadline_after(task, budget->limit / 2);
    root->ending =
        probe_moves(findings, &task->game.position, &worker->prober, task->request.line_count > 1);
    if (root->ending.outcome != OUTCOME_UNKNOWN) {
        const Micros allowed = min_int64(budget->optimum, budget->limit / 4);
        heed_draw_rules(findings, task, &worker->prober, deadline_after(task, allowed));
    }
    if (root->count > 1 && findings->count + findings->aside_count == 1) {
        root->choice = CHOICE_SETTLED;
    }
    root->count = findings->count;
    for (int i = 0; i < root->count; i++) {
        root->moves[i] = (RootMove){.move = findings->moves[i].move};
    }
}

static void after_main_iteration(Thinker *thinker) {
    const uint64_t nodes = worker_nodes(thinker->worker);
    if (nodes >= thinker->next_draw_proof && prove_draws(&thinker->findings, thinker->worker)) {
        thinker->next_draw_proof = 2 * nodes;
    }
    weigh_drawn_lines(&thinker->findings, thinker->worker);
    thinker->control.has_new_lines = true;
}

// ---- The search for length ----
//
// A tablebase without distances ends a line at "won", where the search would have gone on to "win
// in 14". So once a line is decided, a second worker searches the decided moves with those
// tablebases hidden. The two take turns, and `present_lines` joins what they find.

// Whether the main worker shows a decided line whose length a tablebase may be hiding.
static bool lacks_length(Thinker *thinker) {
    const Worker *worker = thinker->worker;
    if (worker->root.pieces <= BUILTIN_PIECES || worker->prober.max_pieces <= BUILTIN_PIECES ||
        worker->root.line_count == 0) {
        return false;
    }
    Shown *shown = &thinker->shown;
    const Evidence own = {worker->task, &worker->root, NULL, &thinker->findings};
    shown->count = choose_candidates(&own, shown->lines);
    shown->decided_count = shown->exact_count = 0;
    for (int i = 0; i < shown->count; i++) {
        shown->decided_count += is_decided(shown->lines[i].score);
        shown->exact_count += shown->lines[i].exact != EXACT_NONE;
    }
    return shown->decided_count > 0;
}

static void start_seeker(Worker *seeker, const Worker *main_worker) {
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

static void add_decided_moves(Thinker *thinker) {
    Worker *seeker = thinker->seeker;
    const Shown *shown = &thinker->shown;
    RootMoves *root = &seeker->root;
    const int old_count = root->count;
    for (int i = 0; i < candidate_count(&thinker->evidence); i++) {
        const Move move = candidate_move(&thinker->evidence, i);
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
static bool length_comes_first(Thinker *thinker) {
    const Worker *worker = thinker->worker;
    const Finding *best = finding_of(&thinker->findings, worker->root.moves[0].move);
    return thinker->shown.exact_count == thinker->shown.count &&
           (worker->task->request.purpose == PURPOSE_ANALYSIS ||
            worker->root.ending.outcome == OUTCOME_UNKNOWN || conversion_plies(best) > 0);
}

static void after_length_iteration(Thinker *thinker) {
    Worker *seeker = thinker->seeker;
    for (int i = 0; i < seeker->root.line_count; i++) {
        thinker->control.has_new_lines |= is_forced_end(seeker->root.lines[i].score);
    }
    const int wanted = min_int(seeker->task->request.line_count, thinker->worker->root.count);
    if (is_solved(seeker) && seeker->line_count >= wanted) {
        seeker->progress = PROGRESS_OVER;
    }
}

// ---- Turns. Each starts no iteration after a count of nodes. ----

// The main worker keeps the turn for as long as there is no length to seek.
static bool has_turn(Thinker *thinker, const Worker *worker, uint64_t turn_ends) {
    return worker->progress == PROGRESS_PAUSED &&
           (worker_nodes(worker) < turn_ends ||
            (worker == thinker->worker && !lacks_length(thinker)));
}

static void take_turn(Thinker *thinker, Worker *worker, uint64_t turn_ends) {
    if (!has_turn(thinker, worker, turn_ends)) {
        return;
    }
    helpers_start(&thinker->helpers, worker);
    while (deepen(worker)) {
        thinker->depth = max_int(thinker->depth, worker->depth);
        if (worker == thinker->worker) {
            after_main_iteration(thinker);
        } else {
            after_length_iteration(thinker);
        }
        if (!has_turn(thinker, worker, turn_ends)) {
            break;
        }
    }
    helpers_stop(&thinker->helpers, worker);
}

// Gives the seeker its turn, and returns where the main worker's next is to end.
static uint64_t seek_length(Thinker *thinker) {
    enum { SHARE = 4, SHORTEST_TURN = 1024 }; // one worker gets SHARE times the nodes of the other
    Worker *worker = thinker->worker;
    Worker *seeker = thinker->seeker = thinker->seeker != NULL ? thinker->seeker : worker_create();
    if (seeker == NULL) {
        return UINT64_MAX;
    }
    if (thinker->evidence.lengths == NULL) {
        start_seeker(seeker, worker);
        thinker->evidence.lengths = &seeker->root;
    }
    add_decided_moves(thinker);
    const bool comes_first = length_comes_first(thinker);
    pass_turn(seeker, worker);
    const uint64_t given = comes_first ? own_nodes(worker) * SHARE : own_nodes(worker) / SHARE;
    take_turn(thinker, seeker,
              worker->progress == PROGRESS_COMPLETE ? UINT64_MAX : seeker->borrowed_nodes + given);
    pass_turn(worker, seeker);
    const uint64_t due = comes_first ? own_nodes(seeker) / SHARE : own_nodes(seeker) * SHARE;
    // Turns grow, since each starts the helper threads anew.
    const uint64_t least = own_nodes(worker) * 5 / 4 + SHORTEST_TURN;
    return worker->borrowed_nodes + (due > least ? due : least);
}

// Until a line is decided, the first turn is all that there is.
static void search_in_turns(Thinker *thinker) {
    Worker *worker = thinker->worker;
    uint64_t turn_ends = 0;
    do {
        take_turn(thinker, worker, turn_ends);
        if (worker->progress == PROGRESS_OVER || !lacks_length(thinker)) {
            return;
        }
        turn_ends = seek_length(thinker);
    } while (worker->progress == PROGRESS_PAUSED &&
             (thinker->seeker == NULL || thinker->seeker->progress != PROGRESS_OVER));
}

Answer thinker_search(Thinker *thinker, const Task *task) {
    Worker *worker = thinker->worker;
    const Position *position = &task->game.position;
    control_start(&thinker->control, task, (Reporter){send_report, thinker});
    worker_start(worker, task, &thinker->control, true);
    if (open_root(worker)) {
        thinker->control.has_new_lines = true;
    } else {
        list_findings(&thinker->findings, &worker->root);
    }
    thinker->evidence = (Evidence){task, &worker->root, NULL, &thinker->findings};
    thinker->depth = worker->depth;
    thinker->next_draw_proof = 0;

    Answer answer = {.position = *position, .best = line_without_move(position)};
    if (worker->root.count > 0) {
        if (piece_count(position) <= worker->prober.max_pieces) {
            consult_tablebases(worker, &thinker->findings);
        }
        begin_deepening(worker);
        search_in_turns(thinker);
        present_lines(&thinker->evidence, thinker->lines);
        answer.best = thinker->lines[0];
    }
    control_finish(worker);
    answer.depth = thinker->depth;
    answer.nodes = total_nodes(worker);
    answer.is_from_book = task->plan.has_book_move;
    answer.was_stopped = thinker->control.was_stopped;
    return answer;
}
