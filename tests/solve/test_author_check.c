#include "support/testing.h"

#include <string.h>

#include "base/numbers.h"
#include "embedded.h"
#include "solve/author_record.h"
#include "solve/solution_record.h"
#include "support/pdn_text.h"

#define STUDY "[FEN \"W:Wa3,c1,d4:Ba5,f8,h8\"] "

static const SolveLimits LIMITS = {.nodes = 100000, .tree_moves = 1};
static Engine *engine;

typedef struct {
    AuthorVerdict verdict;
    char words[4 * DIFFERENCE_TEXT_SIZE];
    char pdn[4 * DIFFERENCE_TEXT_SIZE];
} Checked;

static Checked checked(const char *pdn) {
    PdnGame authors = pdn_from_text(pdn);
    const Game game = game_from(&authors.start);
    Solver *solver = solver_create(engine, &game, 4 << 20, NULL);
    const Solution *solution = solver_run(solver, LIMITS);
    AuthorCheck check;
    assert_true(has_authors_solution(&authors, &game.position));
    assert_true(check_author(solver, solution, &authors, LIMITS, &check));
    Checked result = {.verdict = author_verdict(&check)};
    Text text = text_in(result.words, sizeof result.words);
    for (int i = 0; i < check.count; i++) {
        text_add_difference(&text, &check, &check.differences[i], SQUARES_AS_USUAL,
                            LANGUAGE_ENGLISH);
        text_add_char(&text, '\n');
    }
    PdnGame record = pdn_game_from(&authors.start);
    pdn_add_checked_solution(&record, &authors, solution, &check, SQUARES_AS_USUAL,
                             LANGUAGE_ENGLISH);
    text = text_in(result.pdn, sizeof result.pdn);
    text_add(&text, pdn_text_of(&record));
    pdn_game_free(&record);
    pdn_game_free(&authors);
    author_check_free(&check);
    solver_destroy(solver);
    return result;
}

TEST(each_difference_is_named) {
    static const struct {
        const char *pdn;
        AuthorVerdict verdict;
        const char *words;
    } CASES[] = {
        {STUDY "1. d4-c5 (1. c1-b2 f8-e7 2. b2-c3) f8-e7 2. a3-b4 a5:c3 3. c5-b6 1-0",
         AUTHOR_CORRECT, ""},
        {STUDY "1. d4-c5 0-1", AUTHOR_WRONG, "The author gives 0-1, but the proof gives 1-0.\n"},
        {STUDY "1. c1-b2 f8-e7 1-0", AUTHOR_WRONG,
         "1. c1-b2 does not win, because of f8-e7. Right: d4-c5.\n"},
        {STUDY "1. d4-c5 (1. c1-b2!) 1-0", AUTHOR_WRONG,
         "1. c1-b2 does not win, because of f8-e7. Right: d4-c5.\n"},
        {STUDY "1. d4-c5 (1. c1-b2!? f8-e7) (1. c1-b2 $5) 1-0", AUTHOR_CORRECT, ""},
        {STUDY "1. d4-c5 (1. c1-b2 $3) 1-0", AUTHOR_WRONG,
         "1. c1-b2 does not win, because of f8-e7. Right: d4-c5.\n"},
        // Shoshin's study. It is all one where the last capture ends.
        {"[FEN \"W:WKa5,a3:Ba7,f4\"] 1. a5-b4 f4-g3 2. b4-c5 g3-h2 3. a3-b4 a7-b6 4. c5:a7 h2-g1 "
         "5. b4-c5 g1:b6 6. a7:c5 1-0",
         AUTHOR_CORRECT, ""},
        // Sargin's ending, with the wrong side to move.
        {"[FEN \"B:WKh2,b4,c3:BKg1\"] 1... g1-a7 2. h2-g1 1-0", AUTHOR_WRONG,
         "The author gives 1-0, but the proof gives 1/2-1/2.\n"
         "A refutation, in place of 1... g1-a7: g1-e3.\n"},
        {"[FEN \"W:Wh6,Kg1:Ba3,b2,Ka1\"] 1. g1-h2 *", AUTHOR_WRONG,
         "1. g1-h2 loses, because of b2-c1. Right: h6-g7.\n"},
        {"[FEN \"W:Wa1,b2,c3:Be5\"] 1. c3-d4 e5:c3 2. b2:d4 1-0", AUTHOR_HAS_SECOND_SOLUTION,
         "A second solution, in place of 1. c3-d4: c3-b4, b2-a3.\n"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Checked result = checked(CASES[i].pdn);
        assert_string_equal(result.words, CASES[i].words);
        assert_int_equal(result.verdict, CASES[i].verdict);
    }
}

TEST(in_a_draw_only_a_variation_may_show_the_other_side_losing) {
    assert_contains(checked("[FEN \"W:WKa1:BKh6\"] 1. a1-h8 h6-g7 1-1").words, "1... h6-g7 loses");
    assert_null(
        strstr(checked("[FEN \"W:WKa1:BKh6\"] 1. a1-h8 h6-c1 (1... h6-g7) 1-1").words, "loses"));
}

TEST(a_loss_of_time_is_told_from_a_dual) {
    // After 2. c3-d4 a5-d8 the game is back at its start.
    assert_contains(checked("[FEN \"W:WKd6,Kd4,Ke3:BKd8\"] 1. d4-c3 d8-a5 2. d6-b4 1-0").words,
                    "Only a loss of time, in place of 2. d6-b4: c3-d4");
    // The king takes on a5 from either square.
    assert_contains(checked("[FEN \"W:WKd2:Ba5\"] 1. d2-c3 a5-b4 2. c3:a5 1-0").words,
                    "Only another way to the same position, in place of 1. d2-c3: d2-e1.");
    // In Kalinsky's study the replies come in another order too.
    assert_string_equal(checked("[FEN \"W:WKb8,g1,h4:Bc5,e3,f6\"] 1. b8-g3 c5-b4 2. g3-e1 b4-a3 "
                                "3. e1-f2 e3-d2 4. h4-g5 f6:h4 5. f2-g3 h4:f2 6. g1:c1 1-0")
                            .words,
                        "Only another way to the same position, in place of 3. e1-f2: h4-g5.\n");
    // Here it is the author who loses time.
    assert_contains(checked("[FEN \"W:WKd6,Kd4,Ke3:BKd8\"] 1. d4-c3 d8-a5 2. c3-d4 a5-d8 "
                            "3. d4-c3 d8-a5 4. d6-b4 1-0")
                        .words,
                    "A dual, in place of 2. c3-d4: d6-b4");
    // Kings have too many moves to try them all, but this proof never comes back.
    assert_contains(checked("[FEN \"W:WKd6,Kd4,Ke3:BKd8\"] 1. d4-c3 d8-a5 2. d6-b4 1-0").words,
                    "A second solution, in place of 1. d4-c3: ");
    // A man cannot come back.
    assert_contains(checked("[FEN \"W:Wc1,g1,h4:Bh8\"] 1. c1-d2 h8-g7 2. g1-f2 g7-h6 1-0").words,
                    "A dual, in place of 2. g1-f2: h4-g5, d2-c3, d2-e3, g1-h2.");
}

// A second check that may not search knows only what the first has proved.
TEST(what_is_proved_just_before_the_limit_is_told) {
    PdnGame authors = pdn_from_text("[FEN \"W:Wa1,b4,c3,e3,h2:Bb6,e5,e7,g5,h4\"] 1. e3-d4 1-1");
    const Game game = game_from(&authors.start);
    for (uint64_t nodes = 12000; nodes <= 50000; nodes *= 2) {
        Solver *solver = solver_create(engine, &game, 4 << 20, NULL);
        const Solution *solution = solver_run(solver, (SolveLimits){.nodes = nodes});
        AuthorCheck first, second;
        assert_true(
            check_author(solver, solution, &authors, (SolveLimits){.nodes = nodes}, &first));
        assert_true(check_author(solver, solution, &authors, (SolveLimits){.nodes = 1}, &second));
        assert_int_equal(author_verdict(&first), author_verdict(&second));
        author_check_free(&first);
        author_check_free(&second);
        solver_destroy(solver);
    }
    pdn_game_free(&authors);
}

TEST(the_authors_notes_are_kept_and_ours_are_replaced) {
    const Checked first =
        checked(STUDY "{Idea} 1. c1-b2! $14 {mine} (1. a3-b4? a5:e5 {no}) f8-e7 {end} 1/2-1/2");
    static const char *const PARTS[] = {"{Idea}",
                                        "c1-b2! $14",
                                        "{mine}",
                                        "a3-b4?",
                                        "{no}",
                                        "{end}",
                                        "[AuthorResult \"1/2-1/2\"]",
                                        "[Result \"1-0\"]",
                                        "d4-c5!"};
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        assert_contains(first.pdn, PARTS[i]);
    }
    const Checked second = checked(first.pdn);
    assert_string_equal(second.words, first.words);
    assert_string_equal(second.pdn, first.pdn);
}

TEST(our_notes_are_found_in_comments_that_an_editor_has_joined) {
    const Checked result = checked(
        STUDY "{Idea [Ganymede: Old.] [Ganymede: Older.]} 1. d4-c5 {[Ganymede: Old.] Mine} 1-0");
    assert_contains(result.pdn, "{Idea}");
    assert_contains(result.pdn, "{Mine}");
    assert_null(strstr(result.pdn, "Old"));
}

TEST(our_own_main_line_of_a_draw_has_no_blunder) {
    const Game game = game_from_fen("W:WKc5,g5,d2:BKh4");
    Solver *solver = solver_create(engine, &game, 4 << 20, NULL);
    PdnGame record = pdn_game_from(&game.position);
    pdn_add_solution(&record, solver_run(solver, LIMITS), SQUARES_AS_USUAL, LANGUAGE_ENGLISH);
    assert_int_equal(record.result, RESULT_DRAW);
    assert_int_not_equal(checked(pdn_text_of(&record)).verdict, AUTHOR_WRONG);
    pdn_game_free(&record);
    solver_destroy(solver);
}

TEST(with_short_kings_the_draw_is_the_aim_of_the_side_with_fewer_pieces) {
    // 9-13 draws as well, which would be a second solution if the draw were Black's aim.
    assert_string_equal(checked("[GameType \"21\"] [FEN \"B:WK1:B6,9\"] 1. 6-10 1/2-1/2").words,
                        "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_difference_is_named),
        cmocka_unit_test(in_a_draw_only_a_variation_may_show_the_other_side_losing),
        cmocka_unit_test(a_loss_of_time_is_told_from_a_dual),
        cmocka_unit_test(what_is_proved_just_before_the_limit_is_told),
        cmocka_unit_test(the_authors_notes_are_kept_and_ours_are_replaced),
        cmocka_unit_test(our_notes_are_found_in_comments_that_an_editor_has_joined),
        cmocka_unit_test(our_own_main_line_of_a_draw_has_no_blunder),
        cmocka_unit_test(with_short_kings_the_draw_is_the_aim_of_the_side_with_fewer_pieces),
    };
    engine = engine_create(embedded_assets());
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    engine_destroy(engine);
    return failures;
}
