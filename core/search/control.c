#include "search/control.h"

#include "base/numbers.h"
#include "search/presentation.h"

enum { BATCH_NODES = 1024, REPORT_REST = 50000, SIGN_OF_LIFE_PERIOD = 500000 };

void control_start(Control *control, const Task *task) {
    *control = (Control){
        .allowance = allowance_for(&task->request.limits, &task->game.position),
        .clock_started = task->started,
        .is_pondering = task->request.ponders,
        .last_report = task->started,
    };
}

Micros deadline_after(const Task *task, Micros allowed) {
    const bool is_timed = !task->request.until_stopped && !task->request.ponders;
    return is_timed ? task->started + allowed : NO_DEADLINE;
}

uint64_t total_nodes(const Worker *leader) {
    return worker_nodes(leader) + (uint64_t)leader->control->helper_batches * BATCH_NODES;
}

bool limits_apply(const Worker *leader) {
    return !leader->task->request.until_stopped && !leader->control->is_pondering;
}

bool has_thought_enough(const Worker *leader, Difficulty difficulty) {
    // Time spent pondering counts as thought, though not against the clock.
    return clock_micros() - leader->task->started >=
           max_int64(time_to_spend(leader->control->allowance, difficulty),
                     2 * leader->prober.waited);
}

static void send_report(Worker *leader, Micros now) {
    Control *control = leader->control;
    const Listener *listener = &leader->task->request.listener;
    const RootMoves *root = &leader->root;
    if (listener->on_report == NULL || root->count == 0) {
        return;
    }
    Line lines[MAX_LINES];
    const Report report = {
        .position = &leader->task->game.position,
        .has_new_lines = control->has_news,
        .depth = control->lines_depth,
        .selective_depth = max_int(leader->selective_depth, control->lines_depth),
        .nodes = total_nodes(leader),
        .table_hits = control->table_hits + leader->table_hits + control->helper_table_hits,
        .elapsed = now - leader->task->started,
        .hash_permille = hash_table_permille(&leader->table),
        .line_count = present_lines(leader, lines),
        .lines = lines,
        .current_move = root->moves[control->current_index].move,
        .current_number = control->current_index + 1,
        .move_count = root->count,
    };
    control->has_news = false;
    listener->on_report(listener->context, &report);
    control->last_report = clock_micros();
}

static bool is_signalled(const Task *task) {
    return task->signals != NULL && task->signals->stops != task->stops_before;
}

bool is_told_to_stop(void *task) {
    const Listener *listener = &((const Task *)task)->request.listener;
    return is_signalled(task) ||
           (listener->wants_stop != NULL && listener->wants_stop(listener->context));
}

// Helpers listen for themselves, since the leader may be held up in a callback or by the disk.
bool has_to_stop(void *context) {
    const Worker *worker = context;
    Control *control = worker->control;
    if (!worker->is_leader) {
        return control->is_over || is_signalled(worker->task);
    }
    control->was_stopped = control->was_stopped || is_told_to_stop((void *)worker->task);
    return control->was_stopped;
}

static bool is_past_limits(const Worker *leader, Micros now) {
    const Control *control = leader->control;
    const uint64_t nodes = leader->task->request.limits.nodes;
    return now - control->clock_started >= control->allowance.most ||
           (nodes != 0 && total_nodes(leader) >= nodes);
}

static void lead(Worker *leader) {
    Control *control = leader->control;
    const Task *task = leader->task;
    const Micros now = clock_micros();
    if (control->is_pondering && task->signals != NULL &&
        task->signals->ponder_hits != task->ponder_hits_before) {
        control->is_pondering = false;
        control->clock_started = now;
        leader->prober.deadline = now + control->allowance.most;
    }
    if (has_to_stop(leader) || (limits_apply(leader) && is_past_limits(leader, now))) {
        control->is_over = true;
    } else if (now - control->last_report >=
               (control->has_news ? REPORT_REST : SIGN_OF_LIFE_PERIOD)) {
        send_report(leader, now);
    }
}

static int next_batch(const Worker *worker) {
    const uint64_t limit = worker->task->request.limits.nodes;
    const bool is_near_limit = worker->is_leader && limit > worker->polled_nodes &&
                               limit - worker->polled_nodes < BATCH_NODES;
    return is_near_limit ? (int)(limit - worker->polled_nodes) : BATCH_NODES;
}

void worker_poll(Worker *worker) {
    Control *control = worker->control;
    const uint64_t nodes = worker_nodes(worker);
    if (worker->is_leader) {
        control->table_hits += worker->table_hits;
    } else {
        control->helper_batches += nodes - worker->polled_nodes == BATCH_NODES;
        control->helper_table_hits += worker->table_hits;
    }
    worker->table_hits = 0;
    worker->polled_nodes = nodes;
    worker->nodes_in_batch = worker->nodes_until_poll = next_batch(worker);
    if (worker->is_leader) {
        lead(worker);
    }
    worker->is_stopped = worker->is_leader ? control->is_over : has_to_stop(worker);
}

bool has_time_for_helper(Worker *leader) {
    enum { SHARE = 4 }; // of the time for the move
    const Allowance *allowance = &leader->control->allowance;
    const Micros allowed = min_int64(allowance->usual, allowance->most) / SHARE;
    return !has_to_stop(leader) && clock_micros() < deadline_after(leader->task, allowed);
}

void announce_lines(Worker *leader, int depth) {
    leader->control->has_news = true;
    leader->control->lines_depth = depth;
}

void wait_for_release(Worker *leader) {
    while (!limits_apply(leader) && !leader->control->was_stopped) {
        sleep_millis(1);
        lead(leader);
    }
}

void report_last(Worker *leader) {
    leader->control->has_news = true;
    leader->control->current_index = 0;
    send_report(leader, clock_micros());
}
