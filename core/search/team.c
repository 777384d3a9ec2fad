#include "search/team.h"

#include <stdlib.h>
#include <string.h>

#include "search/control.h"
#include "search/deepening.h"
#include "search/presentation.h"
#include "search/root_setup.h"

// Nodes before the first look at the clock: enough that even a search stopped at once has seen
// which moves lose a piece.
enum { FIRST_BATCH = 200 };

struct Team {
    Worker *workers[MAX_THREADS];
    Claims claims;
    HashKey last_subject; // of the search whose root moves the leader still holds
    int last_depth;
};

static bool hire(Team *team, int index) {
    if (team->workers[index] == NULL) {
        Worker *worker = team->workers[index] = pages_allocate(sizeof(Worker));
        for (int ply = 0; worker != NULL && ply <= MAX_PLY; ply++) {
            worker->frames[ply].ply = ply;
        }
    }
    return team->workers[index] != NULL;
}

Team *team_create(void) {
    Team *team = calloc(1, sizeof *team);
    if (team != NULL && !hire(team, 0)) {
        free(team);
        return NULL;
    }
    return team;
}

void team_destroy(Team *team) {
    for (int i = 0; team != NULL && i < MAX_THREADS; i++) {
        pages_free(team->workers[i], sizeof(Worker));
    }
    free(team);
}

void team_forget(Team *team) {
    for (int i = 0; i < MAX_THREADS && team->workers[i] != NULL; i++) {
        memset(&team->workers[i]->histories, 0, sizeof(Histories));
    }
}

size_t team_bytes_per_thread(void) { return sizeof(Worker); }

static void brief(Worker *worker, const Task *task, Control *control, bool is_leader) {
    worker->task = task;
    worker->control = control;
    worker->is_leader = is_leader;
    worker->is_stopped = false;
    worker->tuning = task->tuning;
    worker->style = task->style;
    worker->table = task->table;
    worker->nodes_until_poll = worker->nodes_in_batch = FIRST_BATCH;
    worker->polled_nodes = 0;
    worker->table_hits = 0;
    worker->depth = worker->selective_depth = 0;
    evaluator_start(&worker->evaluator, task->network, task->instructions);

    const Micros deadline = deadline_after(task, control->allowance.most);
    const bool may_ask_host = is_leader && !task->request.in_background;
    worker->prober =
        task->endings != NULL ? prober_start(task->endings, may_ask_host, deadline) : (Prober){0};
    worker->prober.stop = (Interruption){has_to_stop, worker};

    // If the game goes on after a counting rule has drawn it, the count may as well start again.
    Frame *root = worker->frames;
    const Verdict verdict = counters_verdict(task->game.counters, &task->game.position);
    root->position = task->game.position;
    root->counters =
        is_draw(verdict) && !is_five_move_rule(verdict) ? (DrawCounters){0} : task->game.counters;
}

static void help(void *worker) { deepen(worker); }

// Helpers search the same tree, and fill the table for the leader.
static int start_helpers(Team *team, Thread **threads) {
    Worker *leader = team->workers[0];
    int count = 0;
    while (count + 1 < leader->task->threads && has_time_for_helper(leader) &&
           hire(team, count + 1)) {
        Worker *helper = team->workers[count + 1];
        brief(helper, leader->task, leader->control, false);
        helper->table = leader->table;
        helper->claims = leader->claims;
        helper->root = leader->root;
        helper->depth = leader->depth;
        helper->root_ending = leader->root_ending;
        threads[count] = thread_start(help, helper);
        if (threads[count] == NULL) {
            break;
        }
        count++;
    }
    return count;
}

static void search_together(Team *team) {
    Worker *leader = team->workers[0];
    Thread *threads[MAX_THREADS];
    leader->claims = leader->task->threads > 1 ? &team->claims : NULL;
    const int helpers = start_helpers(team, threads);
    deepen(leader);
    leader->control->is_over = true;
    for (int i = 0; i < helpers; i++) {
        thread_join(threads[i]);
    }
}

Answer team_search(Team *team, const Task *task) {
    const Position *position = &task->game.position;
    Worker *leader = team->workers[0];
    Control control;
    control_start(&control, task);
    brief(leader, task, &control, true);

    const HashKey subject = subject_of(leader);
    if (subject != 0 && subject == team->last_subject && team->last_depth > 0) {
        take_up_root(leader, team->last_depth);
    } else {
        list_root_moves(&leader->root, position, task->request.only_moves);
    }
    Answer answer = {.position = *position, .best.score = -SCORE_WIN};
    if (leader->root.count > 0) {
        survey_root(leader);
        search_together(team);
        Line lines[MAX_LINES];
        present_lines(leader, lines);
        answer.best = lines[0];
    }
    team->last_subject = subject;
    team->last_depth = control.lines_depth;
    wait_for_release(leader);
    report_last(leader);
    answer.depth = control.lines_depth;
    answer.nodes = total_nodes(leader);
    answer.was_stopped = control.was_stopped;
    return answer;
}
