#include "ganymede/rate_moves.h"

#include <inttypes.h>

#include "common/console.h"
#include "common/console_language.h"
#include "ganymede/arguments.h"
#include "ganymede/rating_output.h"
#include "notation/fen.h"
#include "notation/player_move.h"

enum { GROWTH = 4 }; // of the nodes, from one round to the next

#define WIPE_ROW "\r\x1B[K"

typedef struct {
    bool wants_json;
    bool is_live;
    bool has_rating; // nothing stops the first round, which is short
    Micros started;
    Millis time;
    uint64_t nodes; // of this round
} Run;

static bool wants_stop(void *context) {
    const Run *run = context;
    const Listener terminal = terminal_listener();
    return run->has_rating &&
           (terminal.wants_stop(terminal.context) ||
            (run->time > 0 && (clock_micros() - run->started) / 1000 >= run->time));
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

bool run_rating(Engine *engine, const Game *game, Limits limits, bool wants_json) {
    Run run = {wants_json, .is_live = !wants_json && console_has_escapes(stdout),
               .started = clock_micros(), .time = limits.move_time};
    Searcher searcher = {engine, .listener = {.on_notice = terminal_listener().on_notice,
                                              .wants_stop = wants_stop,
                                              .context = &run}};
    Rating last = {0};
    for (bool goes_on = true; goes_on;) {
        run.nodes = nodes_after(run.nodes, limits);
        const Rater rater = {searching_source(&searcher), run.nodes, engine, show_progress, &run};
        Rating rating;
        if (!rate_position(&rater, game, &rating) || !rating.is_complete) {
            rating_free(&rating);
            break;
        }
        rating_free(&last);
        last = rating;
        run.has_rating = true;
        goes_on = run.nodes != limits.nodes && (limits.nodes > 0 || !is_settled(&last));
        if (goes_on && (wants_json || !has_limit(&limits))) {
            show(&run, &last, false);
        }
    }
    if (run.has_rating) {
        show(&run, &last, true);
    } else {
        complain("there is not enough memory");
    }
    rating_free(&last);
    return run.has_rating;
}
