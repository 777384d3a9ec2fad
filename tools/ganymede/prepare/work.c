// The searches of `prepare`, shared out among its threads.
#include <inttypes.h>
#include <stdatomic.h>

#include "base/numbers.h"
#include "common/console_language.h"
#include "common/jobs.h"
#include "ganymede/arguments.h"
#include "ganymede/prepare/run.h"

enum { WHOLE = 1000 }; // an entry's part of the progress

typedef struct {
    Rating rating;
    bool is_ready;
} Result;

typedef struct Work Work;

// The threads that are on one entry.
typedef struct {
    Work *work;
    Keeper keeper;
    _Atomic Millis started; // as if all of the entry's time had been in this run
    atomic_bool is_timed;   // its time is running
    bool was_cut_short;     // that time ran out in this run
} Team;

struct Work {
    Run *run;
    size_t first_entry; // of those that the teams are taking
    int team_count;
    Team teams[MAX_THREADS_OF_RUN];
    _Atomic Millis next_showing;

    Mutex *mutex; // for all that follows
    Progress progress;
    Result *results; // they are printed in the file's order, so some wait for those before them
    size_t printed;
    int64_t finished;
    int64_t found_kept;
};

// ---- Progress ----

// An entry may take hours, so it is the searches that call this.
static void show_progress(Work *work) {
    enum { PERIOD = 100 };
    const Run *run = work->run;
    const Millis now = clock_millis();
    if (now < work->next_showing) {
        return;
    }
    work->next_showing = now + PERIOD;
    mutex_lock(work->mutex);
    int64_t done = WHOLE * work->finished;
    for (const Team *team = work->teams; team < work->teams + work->team_count; team++) {
        done += team->is_timed ? min_int64(WHOLE * (now - team->started) / run->time, WHOLE) : 0;
    }
    const Formatted detail =
        formatted(_("%" PRId64 " of %" PRId64 " positions"), work->finished, (int64_t)run->count);
    if (work->finished < (int64_t)run->count) {
        progress_show(&work->progress, done, detail.text);
    }
    mutex_unlock(work->mutex);
}

static void end_progress(Work *work) {
    const Run *run = work->run;
    const Formatted account =
        formatted(_("%" PRId64 " of %" PRId64 " positions, %" PRId64 " of them kept from before"),
                  work->finished, (int64_t)run->count, work->found_kept);
    if (run->input != NULL || work->progress.last_shown != work->progress.started) {
        progress_finish(&work->progress, WHOLE * work->finished, account.text);
    }
    if (run->time > 0 && work->found_kept == (int64_t)run->count) {
        say_aside("Nothing was left to do within this --time, which counts earlier runs too.\n");
    }
}

// ---- One entry ----

static bool is_interrupted(void) { return terminal_listener().wants_stop(NULL); }

static bool wants_stop(void *context) {
    const Team *team = context;
    show_progress(team->work);
    return is_interrupted() ||
           (team->is_timed && clock_millis() - team->started >= team->work->run->time);
}

static void deepen_in_time(Team *team, const Game *game) {
    const Run *run = team->work->run;
    team->is_timed = true;
    for (bool goes_on = true; goes_on && !wants_stop(team);) {
        goes_on = kept_deepen(&team->keeper, game);
        store_note_time(run->store, &game->position, clock_millis() - team->started);
    }
    team->is_timed = false;
    team->was_cut_short = team->keeper.was_stopped;
    team->keeper.was_stopped = is_interrupted();
}

// Deepening, or the work on a position that transposes, may have led the rating to new positions.
bool complete_rating(const Run *run, Keeper *keeper, const Game *game, Rating *rating) {
    enum { MOST_TRIES = 4 };
    for (int tries = 1;; tries++) {
        const bool is_rated = kept_rating(keeper->store, keeper->engine, game, rating);
        if (tries == MOST_TRIES || (is_rated && rating->is_complete)) {
            return is_rated;
        }
        rating_free(rating);
        if (!kept_analyse(keeper, game, run->nodes)) {
            return false;
        }
    }
}

static bool prepare_entry(void *context, int team_index, int64_t job) {
    Work *work = context;
    const Run *run = work->run;
    const size_t index = work->first_entry + (size_t)job;
    const Entry *entry = &run->entries[index];
    const KeptHelper *first = &run->hands[team_index * run->threads / work->team_count];
    const KeptHelper *end = &run->hands[(team_index + 1) * run->threads / work->team_count];
    Team *team = &work->teams[team_index];
    Keeper *keeper = &team->keeper;
    *keeper = (Keeper){first->store, first->engine,
                       .listener = {.wants_stop = wants_stop, .context = team},
                       .helpers = first + 1, .helper_count = (int)(end - first) - 1};
    team->started = clock_millis() - store_time_spent(run->store, &entry->game.position);
    if (kept_analyse(keeper, &entry->game, run->nodes) && run->time > 0) {
        deepen_in_time(team, &entry->game);
    }
    return kept_connect(keeper, &entry->origin, entry->moves, entry->move_count) &&
           !is_interrupted() &&
           complete_rating(run, keeper, &entry->game, &work->results[index].rating);
}

static bool print_ready(Work *work) {
    const Run *run = work->run;
    for (; work->printed < run->count && work->results[work->printed].is_ready; work->printed++) {
        Rating *rating = &work->results[work->printed].rating;
        print_result(run, &run->entries[work->printed], rating);
        rating_free(rating);
    }
    return fflush(stdout) == 0;
}

// One position alone is printed at length, and so only once its progress has ended.
static bool finish_entry(void *context, int team_index, int64_t job, Text *detail) {
    (void)detail;
    Work *work = context;
    mutex_lock(work->mutex);
    work->results[work->first_entry + (size_t)job].is_ready = true;
    work->finished++;
    const Team *team = &work->teams[team_index];
    work->found_kept += team->keeper.searches == 0 && !team->was_cut_short;
    const bool is_printed = work->run->input == NULL || print_ready(work);
    mutex_unlock(work->mutex);
    show_progress(work);
    return is_printed;
}

// ---- All of them ----

// Each of these entries gets one thread, or a share of them if there are more threads.
static bool prepare_some(Work *work, size_t first, size_t count) {
    work->first_entry = first;
    work->team_count = (int)min_int64((int64_t)count, work->run->threads);
    JobQueue queue = {.threads = work->team_count};
    return count == 0 ||
           queue_run(&queue, (Jobs){(int64_t)count, work, prepare_entry, finish_entry}, 0);
}

bool prepare_entries(Run *run) {
    Work *work = required(calloc(1, sizeof *work));
    work->run = run;
    for (int i = 0; i < run->threads; i++) {
        work->teams[i].work = work;
    }
    work->mutex = required(mutex_create());
    work->progress = progress_start(N_("Preparing"), WHOLE * (int64_t)run->count);
    work->results = required(calloc(run->count, sizeof *work->results));

    const size_t left_over = run->count % (size_t)run->threads;
    bool is_done = prepare_some(work, 0, run->count - left_over) &&
                   prepare_some(work, run->count - left_over, left_over);
    end_progress(work);
    is_done &= print_ready(work);

    for (size_t i = work->printed; i < run->count; i++) {
        rating_free(&work->results[i].rating);
    }
    free(work->results);
    mutex_destroy(work->mutex);
    free(work);
    return is_done;
}
