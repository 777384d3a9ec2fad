#include "search/threads.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "search/control.h"
#include "search/deepening.h"
#include "search/length.h"
#include "search/lines.h"

// Nodes before the first look at the limits: enough that even a search stopped at once has seen
// which moves lose a piece.
enum { FIRST_BATCH = 200 };

struct SearchThreads {
    Worker *workers[MAX_THREADS];
    Worker *seeker; // the main thread's second, for the search for length
    Abdada abdada;
    HashKey last_key; // of the search whose root moves the main worker still holds
    int last_depth;
};

static bool allocate_worker(Worker **place) {
    if (*place == NULL) {
        Worker *worker = *place = pages_allocate(sizeof(Worker));
        for (int ply = 0; worker != NULL && ply <= MAX_PLY; ply++) {
            worker->frames[ply].ply = ply;
        }
    }
    return *place != NULL;
}

SearchThreads *threads_create(void) {
    SearchThreads *threads = calloc(1, sizeof *threads);
    if (threads != NULL && !allocate_worker(&threads->workers[0])) {
        free(threads);
        return NULL;
    }
    return threads;
}

void threads_destroy(SearchThreads *threads) {
    if (threads == NULL) {
        return;
    }
    for (int i = 0; i < MAX_THREADS; i++) {
        pages_free(threads->workers[i], sizeof(Worker));
    }
    pages_free(threads->seeker, sizeof(Worker));
    free(threads);
}

static void clear_histories(Worker *worker) {
    if (worker != NULL) {
        memset(&worker->histories, 0, sizeof(Histories));
    }
}

void threads_clear_histories(SearchThreads *threads) {
    for (int i = 0; i < MAX_THREADS; i++) {
        clear_histories(threads->workers[i]);
    }
    clear_histories(threads->seeker);
    threads->last_key = 0;
}

size_t memory_per_thread(void) { return sizeof(Worker); }

static HashKey key_of_repeats(const Game *game) {
    Repeats repeats;
    list_repeats(game, &repeats);
    HashKey key = 0;
    for (int i = 0; i < repeats.count; i++) {
        key ^= position_key(&repeats.positions[i]);
    }
    return key;
}

static void reset_worker(Worker *worker, const Task *task, Control *control, bool is_main) {
    worker->task = task;
    worker->control = control;
    worker->is_main = is_main;
    worker->is_stopped = false;
    worker->tuning = task->tuning;
    worker->style = task->plan.style;
    worker->quickest_win = SCORE_WIN - !rules_of(&task->game.position)->no_move_wins;
    worker->trusts_tactics =
        task->network->weights.knows_tactics != 0 && worker->style.level.depth == 0;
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

static void run_helper(void *worker) { iterative_deepening(worker); }

static Thread *start_helper(Worker *helper, const Worker *main_worker) {
    reset_worker(helper, main_worker->task, main_worker->control, false);
    helper->tt = main_worker->tt;
    helper->abdada = main_worker->abdada;
    helper->root = main_worker->root;
    helper->depth = main_worker->depth;
    helper->line_count = main_worker->line_count;
    helper->prober.max_pieces = min_int(helper->prober.max_pieces, main_worker->prober.max_pieces);
    return thread_start(run_helper, helper);
}

// A helper may have finished an iteration that the main thread has not. Its line is taken only if
// both are estimates, since verdicts need what the main thread alone has proved.
static void adopt_deeper_line(Worker *main_worker, const Worker *helper) {
    RootMoves *root = &main_worker->root;
    const Line *line = &helper->root.lines[0];
    const int finished = helper->depth - helper->is_stopped;
    const int limit = main_worker->task->request.limits.depth;
    if (seeks_length(main_worker) || main_worker->line_count > 1 || root->line_count == 0 ||
        finished <= main_worker->control->completed_depth || (limit > 0 && finished > limit) ||
        is_proof(line->score) || is_proof(root->lines[0].score) ||
        helper->root.moves[0].is_lost_in_theory) {
        return;
    }
    const int index = find_root_move(root, line->moves[0]);
    if (most_from(&root->moves[index]) >= most_from(&root->moves[0])) {
        root->moves[index].score = line->score;
        root->moves[index].style_bonus = helper->root.moves[0].style_bonus;
        promote_root_move(root, index, 0, line);
        main_worker->control->completed_depth = finished;
    }
}

// One turn of one of the main thread's workers.
static void search_on_all_threads(SearchThreads *threads, Worker *main_worker) {
    if (!has_turn(main_worker)) {
        return;
    }
    main_worker->abdada = main_worker->task->threads > 1 ? &threads->abdada : NULL;
    Thread *helpers[MAX_THREADS];
    int count = 1;
    while (count < main_worker->task->threads && has_time_for_helper(main_worker) &&
           allocate_worker(&threads->workers[count]) &&
           (helpers[count] = start_helper(threads->workers[count], main_worker)) != NULL) {
        count++;
    }
    iterative_deepening(main_worker);
    main_worker->control->is_over = true;
    for (int i = 1; i < count; i++) {
        thread_join(helpers[i]);
        if (main_worker->progress == PROGRESS_OVER) {
            adopt_deeper_line(main_worker, threads->workers[i]);
        }
    }
    main_worker->control->is_over = main_worker->progress == PROGRESS_OVER;
}

// False if it ends the search.
static bool seek_length(SearchThreads *threads) {
    Worker *main_worker = threads->workers[0];
    Control *control = main_worker->control;
    if (!allocate_worker(&threads->seeker)) {
        control->turn_ends = UINT64_MAX;
        return true;
    }
    Worker *seeker = threads->seeker;
    if (control->lengths == NULL) {
        reset_worker(seeker, main_worker->task, control, true);
        start_length_search(seeker, main_worker);
    }
    begin_length_turn(seeker, main_worker);
    search_on_all_threads(threads, seeker);
    end_length_turn(seeker, main_worker);
    return seeker->progress != PROGRESS_OVER;
}

// Until a line is decided, the first turn is all that there is.
static void search_in_turns(SearchThreads *threads) {
    Worker *main_worker = threads->workers[0];
    do {
        search_on_all_threads(threads, main_worker);
    } while (main_worker->progress != PROGRESS_OVER && lacks_length(main_worker) &&
             seek_length(threads) && main_worker->progress == PROGRESS_PAUSED);
}

// What a search under a clock is about, or 0 if it is not of a kind that another can resume.
static HashKey resume_key(const Worker *main_worker) {
    const Task *task = main_worker->task;
    const Request *request = &task->request;
    const Position *position = &task->game.position;
    if (request->purpose != PURPOSE_PLAY || request->only_moves != NULL ||
        request->limits.depth != 0 || request->limits.nodes != 0 || task->soft_nodes != 0 ||
        piece_count(position) <= main_worker->prober.max_pieces) {
        return 0;
    }
    const uint64_t history = (uint64_t)task->game.plies << 8 | task->game.counters.king_plies;
    return scramble(history) ^ position_key(position) ^ task->tt.salt ^
           style_key(&main_worker->style, position->turn);
}

// After pondering on this very position, its lines stand and the next iteration follows.
static void resume(Worker *main_worker, int depth) {
    main_worker->depth = depth;
    main_worker->progress = depth < MAX_DEPTH ? PROGRESS_PAUSED : PROGRESS_COMPLETE;
    announce_lines(main_worker);
    for (int i = 0; i < main_worker->root.count; i++) {
        main_worker->root.moves[i].nodes = 0;
    }
    // That iteration may be a long one, and there is a good move already.
    TimeBudget *budget = &main_worker->control->budget;
    budget->maximum = min_int64(budget->maximum, budget->optimum);
}

Answer threads_search(SearchThreads *threads, const Task *task) {
    Worker *main_worker = threads->workers[0];
    Control control;
    control_start(&control, task, &main_worker->root);
    reset_worker(main_worker, task, &control, true);

    const HashKey key = resume_key(main_worker);
    if (key != 0 && key == threads->last_key && threads->last_depth > 0) {
        resume(main_worker, threads->last_depth);
    } else {
        list_root_moves(&main_worker->root, task);
    }
    Answer answer = {.position = task->game.position,
                     .best = line_without_move(&task->game.position)};
    if (main_worker->root.count > 0) {
        probe_root(main_worker);
        search_in_turns(threads);
        Line lines[MAX_LINES];
        present_lines(&main_worker->root, control.lengths, task, lines);
        answer.best = lines[0];
    }
    threads->last_key = key;
    threads->last_depth = control.completed_depth;
    control_finish(main_worker);
    answer.depth = reported_depth(&control);
    answer.nodes = total_nodes(main_worker);
    answer.was_stopped = control.was_stopped;
    return answer;
}
