#include "support/testing.h"

#include <string.h>

#include "base/numbers.h"
#include "embedded.h"
#include "endgame/endgame.h"
#include "eval/chances.h"
#include "helpers.h"
#include "review/notes.h"
#include "rules/movegen.h"

TEST(a_move_is_named_by_what_it_costs) {
    static const struct {
        Expectation played;
        Expectation alternative;
        Judgement judgement;
    } CASES[] = {
        {500, 500, JUDGED_SOUND},      {401, 500, JUDGED_SOUND},
        {400, 500, JUDGED_INACCURACY}, {260, 500, JUDGED_INACCURACY},
        {250, 500, JUDGED_MISTAKE},    {200, 500, JUDGED_BLUNDER},
        {240, 260, JUDGED_SOUND},      {500, 1000, JUDGED_MISSED_WIN},
        {700, 850, JUDGED_MISSED_WIN}, {0, 1000, JUDGED_BLUNDER},
        {800, 1000, JUDGED_SOUND},     {0, 240, JUDGED_SOUND},
        {500, 250, JUDGED_ONLY_MOVE},  {1000, 500, JUDGED_ONLY_MOVE},
        {1000, 750, JUDGED_SOUND},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(judge_move(CASES[i].played, CASES[i].alternative, true),
                         CASES[i].judgement);
    }
    assert_int_equal(judge_move(500, 0, false), JUDGED_SOUND);
    assert_int_equal(judge_move(0, 500, false), JUDGED_BLUNDER);
}

// Answers each look that is asked for with a level score, but for the second step's own scores.
static Review review_with_scores(const PdnGame *game, const Score *by_look) {
    Review review;
    assert_true(review_start(&review, game, NULL));
    do {
        for (Step *step = review.steps; step < review.steps + review.count; step++) {
            const Score score = step == review.steps + 1 ? by_look[step->wanted] : 0;
            step->spent = step->wanted;
            step->wants_explanation = false;
            step->alternative =
                (ScoredLine){expected_result(chances_of(RUSSIAN, score)), .score = score,
                             .length = !step->is_forced, .moves = {step->move}};
        }
    } while (review_judge(&review));
    return review;
}

TEST(a_doubtful_move_is_looked_at_until_the_doubt_is_gone) {
    static const struct {
        Score by_look[LOOK_DEEPEST + 1];
        Look spent;
        Judgement judgement;
    } CASES[] = {
        {{0, 3, 2}, LOOK_SHORT, JUDGED_SOUND},
        {{0, 300}, LOOK_GLANCE, JUDGED_MISSED_WIN},
        {{0, 140, 150, 0}, LOOK_LONG, JUDGED_SOUND},
        {{0, 50, 50, 50, 4}, LOOK_DEEP, JUDGED_SOUND},
        {{0, 20, 25, 30, 40, 90}, LOOK_DEEPEST, JUDGED_MISSED_WIN},
        {{0, -50, -50}, LOOK_SHORT, JUDGED_SOUND}, // no better than the move played, either way
    };
    PdnGame game = pdn_from_text("1. c3-d4 f6-e5 2. d4:f6 g7:e5");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Review review = review_with_scores(&game, CASES[i].by_look);
        assert_int_equal(review.steps[1].spent, CASES[i].spent);
        assert_int_equal(review.steps[1].judgement, CASES[i].judgement);
        assert_int_equal(review.steps[2].spent, LOOK_NONE); // d4:f6 is forced
        review_free(&review);
    }
    pdn_game_free(&game);
}

static Expectation table_value_of(const Position *position, Move move) {
    const Position next = position_after(position, move);
    return EXPECT_DRAW * (int)outcome_for_opponent(builtin_probe(builtin_table(), &next).outcome);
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

static Engine *small_engine(void) {
    Engine *engine = engine_create(embedded_assets());
    assert_true(engine_set_number(engine, "Hash", 1, NULL));
    assert_true(engine_set_number(engine, "Threads", 1, NULL));
    return engine;
}

static Review review_of(const PdnGame *game, Engine *engine) {
    Review review;
    assert_true(review_start(&review, game, NULL));
    do {
        for (Step *step = review.steps; step < review.steps + review.count; step++) {
            if (needs_search(step)) {
                search_step(step, engine, (Limits){.nodes = 2000}, (Listener){0});
            }
        }
    } while (review_judge(&review));
    return review;
}

TEST(where_the_table_applies_every_value_is_exact) {
    Engine *engine = small_engine();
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
        Review review = review_of(&game, engine);
        for (const Step *step = review.steps; step->has_move; step++) {
            expect_exact_judgement(step);
            counts[step->judgement]++;
        }
        review_free(&review);
        pdn_game_free(&game);
    }
    engine_destroy(engine);
    assert_true(counts[JUDGED_BLUNDER] > 0 && counts[JUDGED_MISSED_WIN] > 0 &&
                counts[JUDGED_ONLY_MOVE] > 0);
    assert_int_equal(counts[JUDGED_INACCURACY] + counts[JUDGED_MISTAKE], 0);
}

TEST(the_core_alone_puts_its_notes_into_a_game) {
    Engine *engine = small_engine();
    PdnGame game = pdn_from_text("1. e3-d4 d6-c5 2. g3-f4 {Mine} c5:g5");
    Review review = review_of(&game, engine);
    add_review_notes(&game, &review, LANGUAGE_ENGLISH);
    const char *text = pdn_text_of(&game);
    assert_contains(text, "2. g3-f4?? {Mine}");
    assert_contains(text, "Black wins two men");
    assert_contains(text, "({Better}");
    assert_contains(text, "({Refutation}");
    review_free(&review);
    pdn_game_free(&game);
    engine_destroy(engine);
}

static const char *notes_on(const char *pdn, Language language) {
    Engine *engine = small_engine();
    PdnGame game = pdn_from_text(pdn);
    Review review = review_of(&game, engine);
    add_review_notes(&game, &review, language);
    const char *text = pdn_text_of(&game);
    review_free(&review);
    pdn_game_free(&game);
    engine_destroy(engine);
    return text;
}

TEST(a_note_tells_a_proof_from_an_estimate) {
    const char *ending = "[FEN \"B:Wc3,d2:Bb6,g5\"] 1... b6-c5 *";
    assert_contains(notes_on(ending, LANGUAGE_ENGLISH), "50% -> 0%.");
    assert_contains(notes_on(ending, LANGUAGE_ENGLISH), "Proved: this move loses in ");
    assert_contains(notes_on(ending, in_russian()), "лучший из остальных даёт ничью.");
    assert_null(strstr(notes_on("1. e3-d4 d6-c5 2. g3-f4 c5:g5", LANGUAGE_ENGLISH), "Proved"));
}

static bool stops_at_third_poll(void *polls) { return ++*(int *)polls >= 3; }

TEST(a_step_with_no_limit_ends_at_the_stop_that_it_polls_for) {
    Engine *engine = small_engine();
    PdnGame game = pdn_from_text("1. c3-d4");
    Review review;
    assert_true(review_start(&review, &game, NULL));
    int polls = 0;
    search_step(review.steps, engine, (Limits){0},
                (Listener){.wants_stop = stops_at_third_poll, .context = &polls});
    assert_true(polls >= 3);
    assert_true(needs_search(review.steps));
    review_free(&review);
    pdn_game_free(&game);
    engine_destroy(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_named_by_what_it_costs),
        cmocka_unit_test(a_doubtful_move_is_looked_at_until_the_doubt_is_gone),
        cmocka_unit_test(where_the_table_applies_every_value_is_exact),
        cmocka_unit_test(the_core_alone_puts_its_notes_into_a_game),
        cmocka_unit_test(a_note_tells_a_proof_from_an_estimate),
        cmocka_unit_test(a_step_with_no_limit_ends_at_the_stop_that_it_polls_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
