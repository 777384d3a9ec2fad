// The state of a search: each thread's own, and what controls them all.
#pragma once

#include "eval/cache.h"
#include "search/correction.h"
#include "search/move_ordering.h"
#include "search/root_moves.h"
#include "search/task.h"
#include "search/time_manager.h"

enum { MAX_PLY = 128 };

// One ply of the search stack. Frames live in the worker, and not on the host's small stack.
typedef struct {
    _Alignas(64) Position position;
    DrawCounters counters;
    bool is_past_limit; // a counting rule has drawn the game on the way here
    HistoryIndex last_move;
    StylePath path;
    int ply;
    Score eval_before; // of the position before a move that is much reduced, or SCORE_NONE
    Score style_bonus; // in the score that ends the principal variation
    int pv_length;
    Activations activations; // of the position's evaluation
    Move pv[MAX_LINE_PLIES];
    MovePicker picker;
} Frame;

typedef struct Worker Worker;

// A node whose moves several threads search; see split.h. The lock guards the node too.
typedef struct Split Split;
struct Split {
    _Alignas(64) atomic_bool is_locked;
    bool is_open; // it may have a move left
    atomic_bool is_cut;
    atomic_int guests; // threads other than its owner that are working at it
    atomic_int worth;  // to a thread that looks for work
    Split *_Atomic parent;
    struct Node *node;
    int iteration; // the owner's depth at the root
};

enum { MAX_SPLITS = 32 }; // that one thread has at once

// The threads of a search, the main one first.
typedef struct {
    Worker *members[MAX_THREADS];
    atomic_int count;
    int least_pieces; // of a position whose moves they share
} Team;

// Is told, on the main thread, when a report is due from the worker that it is running.
typedef struct {
    void (*report)(void *context, const Worker *worker);
    void *context;
} Reporter;

typedef struct {
    // Shared by all threads.
    _Atomic bool is_over;
    _Atomic uint32_t helper_batches; // of nodes; 64-bit counters are not atomic everywhere
    _Atomic uint32_t helper_tablebase_hits;

    // The main thread's own.
    TimeBudget budget;
    Micros clock_started;
    bool is_pondering;
    bool was_stopped;
    uint64_t tablebase_hits;
    Reporter reporter;
    Micros last_report;
    bool has_new_lines; // brings the next report forward
    int current_move;   // at the root
} Control;

// Where a worker's iterations have got to.
typedef enum {
    PROGRESS_PAUSED,   // it can go on
    PROGRESS_COMPLETE, // it has nothing more to find, but another worker may have
    PROGRESS_OVER,     // the whole search ends
} Progress;

struct Worker {
    Evaluator evaluator;
    const Task *task;
    Control *control;
    bool is_main; // runs on the calling thread, keeps the time and reports
    bool is_stopped;
    Tuning tuning; // copied from the task, like the style, to save a load at every use
    Style style;
    Score quickest_win;  // at the root: in giveaway the side to move may have won already
    bool trusts_tactics; // the network's policy, doubt and scores under threat; no level does
    TranspositionTable tt;
    HashKey repeats_key; // of the positions that have stood twice in the game, or 0
    Team *team;          // NULL for a thread that searches alone
    Split *split;        // the nearest above the node that it is at, or NULL
    int split_count;
    Prober prober;

    int nodes_until_poll;
    int nodes_in_batch;
    uint64_t polled_nodes;
    uint64_t borrowed_nodes; // those among them that other workers searched, before `pass_turn`
    uint32_t tablebase_hits; // since the last poll
    int depth;               // of the iteration under way
    int completed_depth;
    int selective_depth;
    int line_count; // that it searches for
    Stability stability;
    Progress progress;

    _Alignas(64) _Atomic uint32_t open_splits; // a bit for each, which idle threads watch
    Split splits[MAX_SPLITS];

    HashKey resume_key; // of the search whose root moves it holds, or 0
    RootMoves root;
    Histories histories;
    Corrections corrections;
    EvalCache cache;
    Frame frames[MAX_PLY + 1];
};

Worker *worker_create(void); // NULL when memory is short

// Each does nothing to NULL. A worker keeps its histories from move to move until it forgets them.
void worker_destroy(Worker *worker);
void worker_forget(Worker *worker);

// Readies it for a search. Its root, and the depth completed there, stay as the last one left them.
void worker_start(Worker *worker, const Task *task, Control *control, bool is_main);

static inline uint64_t worker_nodes(const Worker *worker) {
    return worker->polled_nodes + (uint64_t)(worker->nodes_in_batch - worker->nodes_until_poll);
}

static inline uint64_t own_nodes(const Worker *worker) {
    return worker_nodes(worker) - worker->borrowed_nodes;
}
