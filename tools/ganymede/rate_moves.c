#include "ganymede/rate_moves.h"

#include <inttypes.h>

#include "common/console.h"
#include "common/console_language.h"
#include "ganymede/arguments.h"
#include "ganymede/prepare/store.h"
#include "ganymede/rating_output.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "rules/movegen.h"

enum { GROWTH = 4 }; // of the nodes, from one round to the next

typedef struct {
    bool wants_json;
    bool is_live;
    Micros started;
    Millis time;
    uint64_t nodes; // of this round
    int move_count;
    StoreAccess access; // with no store, nothing is kept
} Run;

static bool wants_stop(void *context) {
    const Run *run = context;
    const Listener terminal = terminal_listener();
    return terminal.wants_stop(terminal.context) ||
           (run->time > 0 && (clock_micros() - run->started) / 1000 >= run->time);
}

static void show_progress(void *context, int rated, int count) {
    const Run *run = context;
    if (run->is_live) {
        fputs(WIPE_ROW, stdout);
        say("Nodes for each move: %" PRIu64 ". Moves rated: %d of %d.", run->nodes, rated, count);
        fflush(stdout);
    }
}

static void show(const Run *run, const Rating *rating, bool is_last) {
    const Position *position = &rating->position;
    const int64_t millis = (clock_micros() - run->started) / 1000;
    if (run->wants_json) {
        printf("{\"type\":\"%s\",\"fen\":\"%s\",\"nodes_per_move\":%" PRIu64
               ",\"time_ms\":%" PRId64,
               is_last ? "result" : "info", fen_of(position).text, rating->nodes, millis);
        if (rating->count > 0) {
            printf(",\"move\":\"%s\",\"moves\":",
                   player_move(position, rating->moves[0].line.moves[0]).text);
        } else {
            fputs(",\"move\":null,\"moves\":", stdout);
        }
        print_json_rating(stdout, rating);
        puts("}");
    } else {
        puts(run->is_live ? WIPE_ROW : "");
        print_rating(rating);
        putchar('\n');
        say("Nodes for each move: %" PRIu64 ". Time: %.1f s.\n", rating->nodes,
            (double)millis / 1e3);
    }
    fflush(stdout);
}

// No search would change it.
static bool is_settled(const Rating *rating) {
    bool is_proof = true;
    for (const RatedMove *move = rating->moves; move < rating->moves + rating->count; move++) {
        is_proof &= is_proved(&move->line) && !is_only_in_theory(&move->line) &&
                    move->defence.replies.is_proved &&
                    (move->defence.choice.legal == 0 || move->defence.choice.is_proved);
    }
    return is_proof;
}

// With a limit of nodes, the rounds before the last are only for whoever stops it early.
static uint64_t nodes_after(uint64_t nodes, Limits limits) {
    const uint64_t next = nodes == 0 ? QUICK_RATING_NODES : nodes * GROWTH;
    const bool is_near = nodes > 0 && limits.move_time == 0 && next * GROWTH >= limits.nodes;
    return limits.nodes > 0 && (next > limits.nodes || is_near) ? limits.nodes : next;
}

// False, perhaps with something to free, if it was stopped or has failed.
static bool rate_round(Run *run, Engine *engine, const Game *game, Rating *rating) {
    const Listener listener = {
        .on_notice = terminal_listener().on_notice, .wants_stop = wants_stop, .context = run};
    show_progress(run, 0, run->move_count);
    if (run->access.store != NULL) {
        Keeper keeper = {kept_store_of(&run->access), engine, .listener = listener};
        return kept_analyse(&keeper, game, run->nodes) &&
               kept_rating(keeper.store, engine, game, rating);
    }
    Searcher searcher = {engine, .listener = listener};
    const Rater rater = {searching_source(&searcher), run->nodes, engine, show_progress, run};
    return rate_position(&rater, game, rating) && rating->is_complete;
}

static bool get_once(void *context, const Position *position, uint64_t nodes, MoveValues *values) {
    Searcher *searcher = context;
    const bool is_known = searching_source(searcher).get(searcher, position, nodes, values);
    searcher->was_stopped = true;
    return is_known;
}

// Without their replies, which with many kings take seconds even in the first round.
static bool rate_moves_alone(const Run *run, Engine *engine, const Game *game, Rating *rating) {
    Searcher searcher = {.engine = engine};
    const Rater rater = {{get_once, &searcher}, run->nodes, .engine = engine};
    const bool is_rated = rate_position(&rater, game, rating);
    if (is_rated && !rating->is_complete) {
        print_warning(NULL, _("stopped before the replies were rated"));
    }
    return is_rated;
}

bool run_rating(Engine *engine, const Game *game, Limits limits, bool wants_json,
                const char *store_path) {
    MoveList legal;
    generate_moves(&game->position, &legal);
    Run run = {wants_json, .is_live = !wants_json && console_has_escapes(stdout),
               .started = clock_micros(), .time = limits.move_time, .move_count = legal.count};
    Error error;
    if (store_path != NULL && (run.access.store = store_open(store_path, &error)) == NULL) {
        complain("%s", error.text);
        return false;
    }
    Rating last = {0};
    bool has_rating = false;
    for (bool goes_on = true; goes_on;) {
        run.nodes = nodes_after(run.nodes, limits);
        Rating rating = {0};
        if (!rate_round(&run, engine, game, &rating)) {
            rating_free(&rating);
            break;
        }
        rating_free(&last);
        last = rating;
        has_rating = true;
        goes_on = run.nodes != limits.nodes && (limits.nodes > 0 || !is_settled(&last));
        if (goes_on && (wants_json || !has_limit(&limits))) {
            show(&run, &last, false);
        }
    }
    has_rating = has_rating || (wants_stop(&run) && rate_moves_alone(&run, engine, game, &last));
    if (has_rating) {
        show(&run, &last, true);
    }
    rating_free(&last);
    store_access_end(&run.access);
    const bool is_done = (store_path == NULL || store_close(run.access.store, &error)) &&
                         (has_rating || FAIL(&error, "there is not enough memory"));
    if (!is_done) {
        complain("%s", error.text);
    }
    return is_done;
}
