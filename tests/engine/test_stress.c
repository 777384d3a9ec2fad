// Seeded random calls on one engine, from several threads and from inside its callbacks.
// The argument, if any, is the number of calls.
#include <stdatomic.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "embedded.h"
#include "engine.h"
#include "rules/movegen.h"
#include "support/testing.h"

enum { THREADS = 3 };

static Engine *engine;
static int64_t wanted_calls = 2000;
static atomic_int calls;
static atomic_int checked_moves;
static atomic_int faults; // cmocka's assertions work only on the main thread
static atomic_int busy_callers;

// Of the thread that is in a search, which is the only one that may be called back.
static _Thread_local Random *searching_random;

#define EXPECT(condition) expect(condition, #condition)

static void expect(bool holds, const char *condition) {
    if (!holds) {
        fprintf(stderr, "not true: %s\n", condition);
        faults++;
    }
}

static bool is_legal_line(Position position, const Line *line) {
    for (int i = 0; i < line->length; i++) {
        MoveList legal;
        generate_moves(&position, &legal);
        if (move_list_find(&legal, line->moves[i]) < 0) {
            return false;
        }
        position_play(&position, line->moves[i]);
    }
    return true;
}

static void call_without_searching(Random *random);

static void maybe_call_back(int one_in) {
    EXPECT(searching_random != NULL);
    if (searching_random != NULL && random_below(searching_random, one_in) == 0) {
        call_without_searching(searching_random);
    }
}

// Its answers contradict each other, as a broken database's might.
static Outcome probe(void *context, const Position *position) {
    (void)context;
    maybe_call_back(100);
    return (Outcome)(position_key(position) % (OUTCOME_UNKNOWN + 1));
}

static void on_report(void *context, const Report *report) {
    (void)context;
    EXPECT(report->line_count >= 1);
    for (int i = 0; i < report->line_count; i++) {
        EXPECT(report->lines[i].length > 0 && is_legal_line(*report->position, &report->lines[i]));
    }
    maybe_call_back(4);
}

static void set_any_option(Random *random) {
    static const char *const SETTINGS[][2] = {
        {"Hash", "1"},      {"Hash", "2"},      {"Threads", "1"},    {"Threads", "2"},
        {"MultiPV", "1"},   {"MultiPV", "32"},  {"Level", "0"},      {"Level", "0"},
        {"Level", "1"},     {"Level", "9"},     {"Book", "off"},     {"Book", "on"},
        {"Endings", "off"}, {"Endings", "on"},  {"Tables", "/none"}, {"Tables", ""},
        {"Ambition", "0"},  {"Ambition", "400"}};
    const char *const *setting = SETTINGS[random_below(random, COUNT_OF(SETTINGS))];
    EXPECT(engine_set_option(engine, setting[0], setting[1], NULL));
}

static void set_any_game(Random *random) {
    const int most = random_below(random, 2) == 0 ? 4 : 12;
    const Position position =
        random_position(random, random_below(random, most + 1), random_below(random, most + 1), 30);
    const Game game = game_from(&position);
    engine_set_game(engine, &game);
}

static void play_any_move(Random *random) {
    const Position position = engine_game(engine).position;
    if (has_legal_move(&position)) {
        engine_play(engine, random_move(random, &position));
    }
}

static void call_without_searching(Random *random) {
    const HostDatabase database = {.probe = probe,
                                   .max_pieces = 6 * random_below(random, 2),
                                   .skips_captures = random_below(random, 2) == 0};
    calls++;
    switch (random_below(random, 12)) {
    case 0:
        engine_new_game(engine);
        break;
    case 1:
        set_any_game(random);
        break;
    case 2:
        engine_stop(engine);
        break;
    case 3:
        engine_ponder_hit(engine);
        break;
    case 4:
        engine_prepare(engine, NULL);
        break;
    case 5:
        engine_set_host_database(engine, random_below(random, HOST_DATABASE_SLOTS),
                                 random_below(random, 3) == 0 ? NULL : &database);
        break;
    case 6:
        EXPECT(engine_options(engine).line_count >= 1);
        break;
    case 7:
    case 8:
        play_any_move(random);
        break;
    default:
        set_any_option(random);
    }
}

static int64_t any_number(Random *random) {
    static const int64_t NUMBERS[] = {0, 0, 0, 1, 3, 200, -1, INT32_MAX, INT64_MAX, INT64_MIN};
    return NUMBERS[random_below(random, COUNT_OF(NUMBERS))];
}

static Request any_request(Random *random) {
    Request request = {.listener = {.on_report = on_report}};
    request.purpose = (Purpose)random_below(random, 2);
    request.until_stopped = random_below(random, 8) == 0;
    request.ponders = random_below(random, 8) == 0;
    request.in_background = random_below(random, 8) == 0;
    request.line_count = random_below(random, 3);
    request.limits.has_clock = random_below(random, 2) == 0;
    request.limits.clock.remaining = any_number(random);
    request.limits.clock.increment = any_number(random);
    request.limits.clock.byoyomi = any_number(random);
    request.limits.clock.moves_to_go = (int)any_number(random);
    request.limits.move_time = any_number(random);
    request.limits.depth = (int)any_number(random);
    request.limits.nodes = (uint64_t)any_number(random);
    request.limits.win_plies = (int)any_number(random);
    return request;
}

static void search(Random *random) {
    const Request request = any_request(random);
    calls++;
    Search *begun = engine_begin(engine, &request);
    searching_random = random;
    const Answer answer = engine_run(engine, begun);
    searching_random = NULL;
    EXPECT((answer.best.length > 0) == has_legal_move(&answer.position));
    EXPECT(is_legal_line(answer.position, &answer.best));
    checked_moves += answer.best.length > 0;
    engine_play_answer(engine, &answer);
}

static void make_calls(void *random) {
    while (calls < wanted_calls) {
        if (random_below(random, 5) == 0) {
            search(random);
        } else {
            call_without_searching(random);
        }
    }
    busy_callers--;
}

TEST(random_calls_give_only_legal_moves) {
    engine = engine_create(embedded_assets());
    assert_non_null(engine);
    assert_true(engine_set_option(engine, "Hash", "1", NULL));
    Random randoms[THREADS];
    Thread *threads[THREADS];
    busy_callers = THREADS;
    for (int i = 0; i < THREADS; i++) {
        randoms[i] = random_seeded((uint64_t)i);
        threads[i] = thread_start(make_calls, &randoms[i]);
        assert_non_null(threads[i]);
    }
    while (busy_callers > 0) {
        sleep_millis(2);
        engine_stop(engine);
    }
    for (int i = 0; i < THREADS; i++) {
        thread_join(threads[i]);
    }
    engine_destroy(engine);
    print_message("%d calls, %d moves checked among them\n", calls, checked_moves);
    assert_int_equal(faults, 0);
    assert_true(checked_moves > wanted_calls / 20);
}

int main(int count, char **arguments) {
    if (count > 1 && !parse_integer(arguments[1], &wanted_calls)) {
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_calls_give_only_legal_moves)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
