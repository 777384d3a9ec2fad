#include "search/worker.h"

#include <string.h>

#include "search/control.h"

// Nodes before the first look at the limits: enough that even a search stopped at once has seen
// which moves lose a piece.
enum { FIRST_BATCH = 200 };

Worker *worker_create(void) {
    Worker *worker = pages_allocate(sizeof *worker);
    for (int ply = 0; worker != NULL && ply <= MAX_PLY; ply++) {
        worker->frames[ply].ply = ply;
    }
    return worker;
}

void worker_destroy(Worker *worker) { pages_free(worker, sizeof *worker); }

void worker_forget(Worker *worker) {
    if (worker != NULL) {
        memset(&worker->histories, 0, sizeof worker->histories);
        memset(&worker->corrections, 0, sizeof worker->corrections);
        worker->resume_key = 0;
    }
}

static HashKey key_of_repeats(const Game *game) {
    Repeats repeats;
    list_repeats(game, &repeats);
    HashKey key = 0;
    for (int i = 0; i < repeats.count; i++) {
        key ^= position_key(&repeats.positions[i]);
    }
    return key;
}

void worker_start(Worker *worker, const Task *task, Control *control, bool is_main) {
    worker->task = task;
    worker->control = control;
    worker->is_main = is_main;
    worker->is_stopped = false;
    worker->tuning = task->tuning;
    worker->style = task->plan.style;
    worker->quickest_win = SCORE_WIN - !rules_of(&task->game.position)->no_move_wins;
    worker->trusts_tactics = worker->style.level.depth == 0;
    worker->tt = task->tt;
    worker->tt.witnesses_late_wins = task->request.purpose == PURPOSE_ANALYSIS;
    worker->nodes_until_poll = worker->nodes_in_batch = FIRST_BATCH;
    worker->polled_nodes = worker->borrowed_nodes = 0;
    worker->tablebase_hits = 0;
    worker->depth = worker->selective_depth = 0;
    worker->line_count = task->request.line_count;
    worker->stability = (Stability){0};
    worker->progress = PROGRESS_PAUSED;
    evaluator_start(&worker->evaluator, task->network, task->instructions);
    eval_cache_start(&worker->cache, task->network);

    const Micros deadline = deadline_after(task, control->budget.maximum);
    const bool may_ask_host = is_main && !task->request.in_background;
    worker->prober =
        task->endings != NULL ? prober_start(task->endings, may_ask_host, deadline) : (Prober){0};
    worker->prober.stop = (Interruption){is_asked_to_stop, worker};

    // If the game goes on after a counting rule has drawn it, the count may as well start again.
    const Game *game = &task->game;
    worker->frames->position = game->position;
    worker->frames->counters =
        counters_ran_out(game->counters, &game->position) ? (DrawCounters){0} : game->counters;
    worker->repeats_key = key_of_repeats(game);
}
