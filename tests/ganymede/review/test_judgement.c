#include "support/testing.h"

#include "base/numbers.h"
#include "endgame/builtin.h"
#include "ganymede/review/analysts.h"
#include "rules/movegen.h"
#include "support/pdn_text.h"

TEST(a_move_is_named_by_what_it_costs) {
    static const struct {
        Expectation played;
        Expectation alternative;
        Judgement judgement;
    } CASES[] = {
        {500, 500, JUDGED_SOUND},      {431, 500, JUDGED_SOUND},   {430, 500, JUDGED_INACCURACY},
        {350, 500, JUDGED_MISTAKE},    {200, 500, JUDGED_BLUNDER}, {500, 1000, JUDGED_MISSED_WIN},
        {700, 850, JUDGED_MISSED_WIN}, {0, 1000, JUDGED_BLUNDER},  {950, 1000, JUDGED_SOUND},
        {500, 250, JUDGED_ONLY_MOVE},  {300, 0, JUDGED_SOUND},     {0, 30, JUDGED_SOUND},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(judge_move(CASES[i].played, CASES[i].alternative, false),
                         CASES[i].judgement);
    }
    assert_int_equal(judge_move(500, 0, true), JUDGED_SOUND);
    assert_int_equal(judge_move(0, 500, true), JUDGED_BLUNDER);
}

TEST(a_mark_asks_for_a_second_look_which_can_take_it_back) {
    PdnGame game = pdn_from_text("1. c3-d4 f6-e5 2. d4:f6 g7:e5");
    Review review;
    assert_true(review_start(&review, &game, NULL));
    Step *steps = review.steps;
    assert_int_equal(steps[2].wanted, EFFORT_NONE); // d4:f6 is forced
    for (int i = 0; i < review.count; i++) {
        steps[i].spent = steps[i].wanted;
        steps[i].alternative = (Outlook){.expected = EXPECT_DRAW, .length = i != 2};
    }
    steps[1].alternative.expected = 680;
    steps[0].alternative.expected = 320;
    assert_true(review_judge(&review));
    assert_int_equal(steps[1].judgement, JUDGED_MISTAKE);
    assert_int_equal(steps[0].wanted, EFFORT_FIRST_LOOK);
    assert_int_equal(steps[1].wanted, EFFORT_SECOND_LOOK);
    assert_int_equal(steps[3].wanted, EFFORT_SECOND_LOOK);

    steps[1].spent = steps[3].spent = EFFORT_SECOND_LOOK;
    steps[1].alternative.expected = 520;
    assert_false(review_judge(&review));
    assert_int_equal(steps[1].judgement, JUDGED_SOUND);
    review_free(&review);
    pdn_game_free(&game);
}

static Expectation table_value_of(const Position *position, Move move) {
    const Position next = position_after(position, move);
    return EXPECT_DRAW * (int)outcome_for_opponent(builtin_probe(&next).outcome);
}

static void expect_exact_judgement(const Step *step) {
    const Position *position = &step->game.position;
    MoveList list;
    generate_moves(position, &list);
    Expectation alternative = EXPECT_LOSS;
    for (int i = 0; i < list.count; i++) {
        if (!move_equal(list.moves[i], step->move)) {
            alternative = max_int(alternative, table_value_of(position, list.moves[i]));
        }
    }
    assert_int_equal(step->played.expected, table_value_of(position, step->move));
    assert_int_equal(step->alternative.expected, alternative);
    assert_true(step->best.is_exact);
}

static void ignore_progress(void *context, int steps_done) {
    (void)context;
    (void)steps_done;
}

TEST(where_the_table_applies_every_value_is_exact) {
    Analysts analysts = {.first_look = {.nodes = 2000}, .on_progress = ignore_progress};
    assert_true(analysts_start(&analysts, 1, &(FlagValues){1, {"Hash=1"}}, NULL));
    Random random = random_seeded(6);
    int counts[JUDGEMENT_COUNT] = {0};
    for (int i = 0; i < 200; i++) {
        Position position = random_position(&random, 1 + i % 3, 3 - i % 3, 40);
        PdnGame game = pdn_game_from(&position);
        while (game.item_count < 6 && has_legal_move(&position)) {
            const Move move = random_move(&random, &position);
            pdn_add_move(&game, move);
            position_play(&position, move);
        }
        Review review;
        assert_true(review_start(&review, &game, NULL) && analysts_review(&analysts, &review));
        for (const Step *step = review.steps; step->has_move; step++) {
            expect_exact_judgement(step);
            counts[step->judgement]++;
        }
        review_free(&review);
        pdn_game_free(&game);
    }
    analysts_stop(&analysts);
    assert_true(counts[JUDGED_BLUNDER] > 0 && counts[JUDGED_MISSED_WIN] > 0 &&
                counts[JUDGED_ONLY_MOVE] > 0);
    assert_int_equal(counts[JUDGED_INACCURACY] + counts[JUDGED_MISTAKE], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_named_by_what_it_costs),
        cmocka_unit_test(a_mark_asks_for_a_second_look_which_can_take_it_back),
        cmocka_unit_test(where_the_table_applies_every_value_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
