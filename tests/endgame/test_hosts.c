#include "fixtures.h"
#include "rules/movegen.h"

// A database that gives one answer for all that it covers, unless it has a real table to consult.
typedef struct {
    Outcome answer;
    int pieces;      // 0 for any number
    bool lacks_men;  // a gap of whole materials
    bool lacks_some; // gaps within every material
    bool refuses_captures;
    int delay;           // in milliseconds
    Endings *truth;      // or NULL
    Endings *to_replace; // or NULL: it withdraws itself from these, inside the probe
    int calls;
} Mock;

static bool covers(const Mock *mock, const Position *position) {
    return (mock->pieces == 0 || piece_count(position) <= mock->pieces) &&
           !(mock->lacks_men && (men_of(position, WHITE) | men_of(position, BLACK)) != 0) &&
           !(mock->lacks_some && position_key(position) % 2 == 0);
}

static bool has_any_capture(const Position *position) {
    return can_capture(RUSSIAN, &position->pieces, WHITE) ||
           can_capture(RUSSIAN, &position->pieces, BLACK);
}

static Outcome mock_probe(void *context, const Position *position) {
    Mock *mock = context;
    mock->calls++;
    assert_false(mock->refuses_captures && has_any_capture(position));
    if (mock->delay > 0) {
        sleep_millis(mock->delay);
    }
    if (mock->to_replace != NULL) {
        hosts_set(mock->to_replace->hosts, 0, NULL);
    }
    if (!covers(mock, position)) {
        return OUTCOME_UNKNOWN;
    }
    return mock->truth != NULL ? ask(mock->truth, position, PROBE_INSISTENT) : mock->answer;
}

static void attach(Endings *endings, int slot, Mock *mock, int declared_pieces) {
    hosts_set(endings->hosts, slot,
              &(HostDatabase){mock_probe, mock, declared_pieces, mock->refuses_captures});
}

static Endings *endings_with(Mock *mock, int declared_pieces) {
    Endings *endings = open_endings("", 0);
    attach(endings, 0, mock, declared_pieces);
    return endings;
}

static Position quiet_position(Random *random, int pieces, int king_percent) {
    for (;;) {
        const Position position = random_position(random, pieces - 2, 2, king_percent);
        if (!has_any_capture(&position) && (king_percent > 0 || position.pieces.kings == 0)) {
            return position;
        }
    }
}

// Asks about random positions, and returns how many were answered.
static int count_answers(Endings *endings, int count, int pieces, int king_percent) {
    static Random random = {1};
    int answered = 0;
    for (int i = 0; i < count; i++) {
        const Position position = quiet_position(&random, pieces, king_percent);
        answered += ask(endings, &position, PROBE_NORMAL) != OUTCOME_UNKNOWN;
    }
    return answered;
}

static Position five_men(void) { return position_from("W:Wa1,c1,e1:Bb8,d8"); }

TEST(only_the_searching_thread_asks_and_the_others_profit) {
    Mock mock = {.answer = OUTCOME_WIN};
    Endings *endings = endings_with(&mock, 5);
    const Position position = five_men();
    Prober helper = prober_start(endings, false, NEVER);
    assert_int_equal(prober_ask(&helper, &position, PROBE_INSISTENT).outcome, OUTCOME_UNKNOWN);
    assert_int_equal(ask(endings, &position, PROBE_CACHED), OUTCOME_UNKNOWN);
    assert_int_equal(mock.calls, 0);
    assert_int_equal(ask(endings, &position, PROBE_NORMAL), OUTCOME_WIN);
    assert_int_equal(ask(endings, &position, PROBE_INSISTENT), OUTCOME_WIN);
    assert_int_equal(prober_ask(&helper, &position, PROBE_CACHED).outcome, OUTCOME_WIN);
    assert_int_equal(mock.calls, 1);
    close_endings(endings);
}

TEST(giving_a_database_again_forgets_its_answers) {
    Mock mock = {.answer = OUTCOME_WIN};
    Endings *endings = endings_with(&mock, 0);
    const Position position = five_men();
    assert_int_equal(ask(endings, &position, PROBE_NORMAL), OUTCOME_WIN);
    mock.answer = OUTCOME_DRAW;
    attach(endings, 0, &mock, 0);
    assert_int_equal(ask(endings, &position, PROBE_NORMAL), OUTCOME_DRAW);
    Prober started_earlier = prober_start(endings, true, NEVER);
    hosts_set(endings->hosts, 0, NULL);
    assert_int_equal(prober_ask(&started_earlier, &position, PROBE_INSISTENT).outcome,
                     OUTCOME_UNKNOWN);
    assert_int_equal(prober_start(endings, true, NEVER).max_pieces, 4);
    assert_int_equal(mock.calls, 2);
    close_endings(endings);
}

TEST(a_database_may_be_withdrawn_from_inside_its_probe) {
    Mock mock = {.answer = OUTCOME_WIN};
    Endings *endings = mock.to_replace = endings_with(&mock, 0);
    const Position position = five_men();
    assert_int_equal(ask(endings, &position, PROBE_INSISTENT), OUTCOME_UNKNOWN);
    assert_int_equal(ask(endings, &position, PROBE_INSISTENT), OUTCOME_UNKNOWN);
    assert_int_equal(mock.calls, 1);
    close_endings(endings);
}

TEST(the_second_database_fills_the_gaps_of_the_first) {
    Mock first = {OUTCOME_WIN, .lacks_men = true};
    Mock second = {.answer = OUTCOME_DRAW};
    Endings *endings = endings_with(&first, 0);
    attach(endings, 1, &second, 5);
    assert_int_equal(count_answers(endings, 500, 5, 50), 500);
    const int calls = second.calls;
    assert_int_equal(count_answers(endings, 100, 6, 100), 100);
    assert_int_equal(second.calls, calls);
    close_endings(endings);
}

TEST(nonsense_is_unknown_and_the_embedded_table_comes_first) {
    Mock mock = {.answer = (Outcome)77};
    Endings *endings = endings_with(&mock, 5);
    assert_int_equal(count_answers(endings, 100, 4, 50), 100);
    assert_int_equal(mock.calls, 0);
    assert_int_equal(count_answers(endings, 100, 5, 50), 0);
    assert_true(mock.calls > 0);
    close_endings(endings);
}

TEST(coverage_is_learned_by_material) {
    Mock mock = {OUTCOME_DRAW, .pieces = 6, .lacks_men = true};
    Endings *endings = endings_with(&mock, 0);
    assert_int_equal(count_answers(endings, 5000, 5, 0), 0);
    assert_int_equal(count_answers(endings, 5000, 7, 100), 0);
    assert_true(mock.calls < 50);
    assert_int_equal(count_answers(endings, 500, 6, 100), 500);

    // A gap that closes is found again: at once by the root, and in time by the rest.
    mock.lacks_men = false;
    const Position position = five_men();
    assert_int_equal(ask(endings, &position, PROBE_INSISTENT), OUTCOME_DRAW);
    count_answers(endings, 10000, 5, 0);
    assert_int_equal(count_answers(endings, 100, 5, 0), 100);
    close_endings(endings);
}

TEST(gaps_within_a_material_cost_no_answers) {
    Mock mock = {OUTCOME_DRAW, .lacks_some = true};
    Endings *endings = endings_with(&mock, 0);
    assert_in_range(count_answers(endings, 2000, 5, 100), 900, 1100);
    close_endings(endings);
}

TEST(a_large_database_is_followed_upwards) {
    Mock mock = {.answer = OUTCOME_DRAW};
    Endings *endings = endings_with(&mock, 0);
    for (int pieces = 8; pieces <= 10; pieces++) {
        assert_int_equal(count_answers(endings, 10, pieces, 30), 10);
    }
    assert_int_equal(count_answers(endings, 10, 11, 30), 0);
    close_endings(endings);
}

TEST(captures_and_threats_are_played_out_exactly) {
    Mock mock = {.refuses_captures = true, .truth = open_endings(SAMPLE_FOLDER, 8 << 20)};
    Endings *endings = endings_with(&mock, 5);
    Random random = random_seeded(2);
    for (int i = 0; i < 3000; i++) {
        const Position position = sample_position(&random);
        assert_int_equal(ask(endings, &position, PROBE_INSISTENT),
                         ask(mock.truth, &position, PROBE_INSISTENT));
    }
    close_endings(mock.truth);
    close_endings(endings);
}

TEST(waiting_stops_at_half_of_the_time) {
    const Micros minute = 60000000;
    Mock mock = {OUTCOME_WIN, .delay = 5};
    Endings *endings = endings_with(&mock, 5);
    const Position position = five_men();
    Prober prober = prober_start(endings, true, NEVER);
    prober.started -= 10 * minute;
    prober.waited = 6 * minute;
    assert_int_equal(prober_ask(&prober, &position, PROBE_NORMAL).outcome, OUTCOME_UNKNOWN);
    prober.waited = 4 * minute;
    assert_int_equal(prober_ask(&prober, &position, PROBE_NORMAL).outcome, OUTCOME_WIN);
    assert_true(prober.waited >= 4 * minute + 5000);
    close_endings(endings);
}

TEST(a_slow_database_is_not_asked_just_before_the_deadline) {
    Mock mock = {OUTCOME_WIN, .delay = 100};
    Endings *endings = endings_with(&mock, 5);
    assert_int_equal(count_answers(endings, 2, 5, 0), 2);
    const Position position = five_men();
    Prober prober = prober_start(endings, true, clock_micros() + 100000);
    assert_int_equal(prober_ask(&prober, &position, PROBE_INSISTENT).outcome, OUTCOME_UNKNOWN);
    assert_int_equal(mock.calls, 2);
    assert_int_equal(ask(endings, &position, PROBE_INSISTENT), OUTCOME_WIN);
    close_endings(endings);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_searching_thread_asks_and_the_others_profit),
        cmocka_unit_test(giving_a_database_again_forgets_its_answers),
        cmocka_unit_test(a_database_may_be_withdrawn_from_inside_its_probe),
        cmocka_unit_test(the_second_database_fills_the_gaps_of_the_first),
        cmocka_unit_test(nonsense_is_unknown_and_the_embedded_table_comes_first),
        cmocka_unit_test(coverage_is_learned_by_material),
        cmocka_unit_test(gaps_within_a_material_cost_no_answers),
        cmocka_unit_test(a_large_database_is_followed_upwards),
        cmocka_unit_test(captures_and_threats_are_played_out_exactly),
        cmocka_unit_test(waiting_stops_at_half_of_the_time),
        cmocka_unit_test(a_slow_database_is_not_asked_just_before_the_deadline),
    };
    return cmocka_run_group_tests(tests, provide_sample_table, leave_scratch);
}
