#include "search/team.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/random.h"
#include "search/control.h"
#include "search/deepening.h"
#include "search/presentation.h"

// Nodes before the first look at the clock: enough that even a search stopped at once has seen
// which moves lose a piece.
enum { FIRST_BATCH = 200 };

struct Team {
    Worker *workers[MAX_THREADS];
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

static Micros deadline_after(const Task *task, Micros allowed) {
    const bool is_timed = !task->request.until_stopped && !task->request.ponders;
    return is_timed ? task->started + allowed : NO_DEADLINE;
}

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
    worker->prober.stops = task->signals != NULL ? &task->signals->stops : NULL;
    worker->prober.stops_before = task->stops_before;

    // If the game goes on after a counting rule has drawn it, the count may as well start again.
    Frame *root = worker->frames;
    const Verdict verdict = counters_verdict(task->game.counters, &task->game.position);
    root->position = task->game.position;
    root->counters =
        is_draw(verdict) && !is_five_move_rule(verdict) ? (DrawCounters){0} : task->game.counters;
}

// Scores found under one style, or from inside one ending, would mislead a search under another.
static HashKey salt_for(const Worker *leader) {
    const RootEnding *root = &leader->root_ending;
    HashKey salt = leader->task->table.salt ^ style_key(&leader->style, root->side);
    if (root->ending.outcome != OUTCOME_UNKNOWN) {
        const Outcome for_white =
            root->side == WHITE ? root->ending.outcome : outcome_for_opponent(root->ending.outcome);
        salt = scramble(salt + (uint64_t)root->pieces * 4 + for_white);
    }
    return salt;
}

static void survey_root(Worker *leader) {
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

static void help(void *worker) { deepen(worker); }

// Helpers search the same tree. They drift apart by timing alone, and fill the table for the
// leader.
static int start_helpers(Team *team, Thread **threads) {
    const Worker *leader = team->workers[0];
    int count = 0;
    while (count + 1 < leader->task->threads && hire(team, count + 1)) {
        Worker *helper = team->workers[count + 1];
        brief(helper, leader->task, leader->control, false);
        helper->table = leader->table;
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
    const int helpers = start_helpers(team, threads);
    deepen(leader);
    leader->control->is_over = true;
    for (int i = 0; i < helpers; i++) {
        thread_join(threads[i]);
    }
    if (leader->root.line_count == 0) {
        promote_root_move(&leader->root, 0, 0, &(Line){0, 1, {leader->root.moves[0].move}});
    }
}

// What a search under a clock is about, or 0 if it is not of a kind that another can take up.
static HashKey subject_of(const Worker *leader) {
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

// After pondering on this very position, its lines stand and the next iteration follows.
static void take_up_root(Worker *leader, int depth) {
    leader->depth = depth;
    announce_lines(leader, depth);
    for (int i = 0; i < leader->root.count; i++) {
        leader->root.moves[i].nodes = 0;
    }
    // That iteration may be a long one, and there is a good move already.
    Allowance *allowance = &leader->control->allowance;
    allowance->most = min_int64(allowance->most, allowance->usual);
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
