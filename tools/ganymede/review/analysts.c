#include "ganymede/review/analysts.h"

#include <string.h>

#include "base/numbers.h"
#include "common/console.h"
#include "common/parallel.h"
#include "eval/chances.h"
#include "ganymede/engine_flags.h"
#include "rules/movegen.h"

enum { TABLE_CACHE_BYTES = 16 << 20 };

bool analysts_start(Analysts *analysts, int count, const FlagValues *settings, Error *error) {
    analysts->endings = endings_create();
    analysts->mutex = mutex_create();
    if (analysts->endings == NULL || analysts->mutex == NULL) {
        return FAIL(error, "there is not enough memory");
    }
    while (analysts->count < count) {
        Engine *engine = engine_from_flags(settings, error);
        if (engine == NULL) {
            return false;
        }
        // Each engine would give the same warnings.
        const Listener listener = {.on_notice = analysts->count == 0 ? print_engine_notice : NULL};
        analysts->engines[analysts->count++] = engine;
        if (!engine_set_number(engine, "Threads", 1, error)) {
            return false;
        }
        engine_prepare(engine, &listener);
    }
    const Options options = engine_options(analysts->engines[0]);
    endings_open_tables(analysts->endings, options.tables_folder, TABLE_CACHE_BYTES);
    return true;
}

void analysts_stop(Analysts *analysts) {
    for (int i = 0; i < analysts->count; i++) {
        engine_destroy(analysts->engines[i]);
    }
    endings_destroy(analysts->endings);
    mutex_destroy(analysts->mutex);
}

static Outcome table_outcome(const Analysts *analysts, const Position *position) {
    Prober prober = prober_start(analysts->endings, false, INT64_MAX / 2);
    return piece_count(position) <= prober.max_pieces
               ? prober_ask(&prober, position, PROBE_INSISTENT).outcome
               : OUTCOME_UNKNOWN;
}

static Outlook outlook_of(const Analysts *analysts, const Answer *answer) {
    const Line *line = &answer->best;
    Outlook outlook = {.length = min_int(line->length, OUTLOOK_PLIES), .is_exact = true};
    memcpy(outlook.moves, line->moves, outlook.length * sizeof(Move));
    const Position next = position_after(&answer->position, line->moves[0]);
    const Outcome outcome = outcome_for_opponent(table_outcome(analysts, &next));
    if (outcome != OUTCOME_UNKNOWN) {
        outlook.expected = outcome == OUTCOME_WIN    ? EXPECT_WIN
                           : outcome == OUTCOME_DRAW ? EXPECT_DRAW
                                                     : EXPECT_LOSS;
    } else if (is_decided(line->score)) {
        outlook.expected = line->score > 0 ? EXPECT_WIN : EXPECT_LOSS;
    } else {
        outlook.expected = expected_result(chances_of(line->score));
        outlook.is_exact = false;
    }
    return outlook;
}

static bool is_interrupted(void *context) {
    (void)context;
    return console_was_interrupted();
}

// The move that was played needs no search here: the next step gives its value.
static void search_step(const Analysts *analysts, Engine *engine, Step *step) {
    MoveList others;
    generate_moves(&step->game.position, &others);
    if (step->has_move) {
        const int played = move_list_find(&others, step->move);
        others.moves[played] = others.moves[--others.count];
    }
    Request request = {.purpose = PURPOSE_ANALYSIS,
                       .limits = analysts->first_look,
                       .line_count = 1,
                       .only_moves = &others,
                       .listener = {.wants_stop = is_interrupted}};
    if (step->wanted == EFFORT_SECOND_LOOK) {
        request.limits.move_time *= SECOND_LOOK_FACTOR;
        request.limits.nodes *= SECOND_LOOK_FACTOR;
    }
    engine_new_game(engine); // so that it does not matter which steps this engine had before
    engine_set_game(engine, &step->game);
    const Answer answer = engine_search(engine, &request);
    step->alternative = outlook_of(analysts, &answer);
    step->spent = step->wanted;
}

// One pass over the steps, shared by the threads.
typedef struct {
    Analysts *analysts;
    Review *review;
    int next;
    bool is_first;
} Round;

static Step *claim_step(Round *round) {
    Analysts *analysts = round->analysts;
    Step *claimed = NULL;
    mutex_lock(analysts->mutex);
    analysts->on_progress(analysts->context, round->is_first ? round->next : round->review->count);
    while (claimed == NULL && round->next < round->review->count && !console_was_interrupted()) {
        Step *step = &round->review->steps[round->next++];
        claimed = step->spent < step->wanted ? step : NULL;
    }
    mutex_unlock(analysts->mutex);
    return claimed;
}

static void work(void *context, int index) {
    Round *round = context;
    for (Step *step; (step = claim_step(round)) != NULL;) {
        search_step(round->analysts, round->analysts->engines[index], step);
    }
}

bool analysts_review(Analysts *analysts, Review *review) {
    Round round = {.analysts = analysts, .review = review, .is_first = true};
    do {
        run_parallel(analysts->count, work, &round);
        round.next = 0;
        round.is_first = false;
        if (console_was_interrupted()) {
            return false;
        }
    } while (review_judge(review));
    return true;
}
