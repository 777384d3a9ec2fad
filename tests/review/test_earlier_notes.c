// A review takes out the last one's notes, and nothing of the player's.
#include "support/testing.h"

#include <string.h>

#include "base/numbers.h"
#include "base/version.h"
#include "review/notes.h"
#include "rules/movegen.h"
#include "support/pdn_text.h"

#define START "1. e3-d4 d6-c5 2. g3-f4"
#define NOTE "Blunder. Expected result: 50% -> 4%."
#define WHY "Black wins two men."
#define PROOF "Proved: this move loses in 7, the best other draws."
#define EIGHT_PLIES "2. d2-e3 f6-g5 3. c3-b4 g5-h4 4. b4:d6 e7:c5 5. b2-c3 g7-f6"
#define BETTER " ({Better} " EIGHT_PLIES ")"
#define REFUTATION " ({Refutation} 2. g3-f4 c5:g5)"
#define NOTED START "?? {" NOTE " " WHY "}"

typedef struct {
    char text[1 << 14];
} Pdn;

static Pdn text_of(PdnGame game) {
    Pdn pdn;
    snprintf(pdn.text, sizeof pdn.text, "%s", pdn_text_of(&game));
    pdn_game_free(&game);
    return pdn;
}

static Pdn without_notes(const char *text) {
    PdnGame game = pdn_from_text(text);
    remove_review_notes(&game);
    return text_of(game);
}

// Each case is a text and what is left of it, or NULL if that is all.
static void expect_left(const char *const (*cases)[2], int count) {
    for (int i = 0; i < count; i++) {
        const Pdn wanted = text_of(pdn_from_text(cases[i][cases[i][1] != NULL]));
        const Pdn once = without_notes(cases[i][0]);
        const Pdn twice = without_notes(once.text);
        assert_string_equal(once.text, wanted.text);
        assert_string_equal(twice.text, wanted.text);
    }
}

TEST(words_added_to_our_comment_stay) {
    static const char *const CASES[][2] = {
        {START "?? {" NOTE " " WHY " " PROOF "}", START},
        {START "?? {Oops. " NOTE " " WHY " I was tired.}", START " {Oops. I was tired.}"},
        {START "?? {" NOTE " Why? " WHY " I see. " PROOF "}", START " {Why? I see.}"},
        {START "?? {" NOTE " " WHY " Black wins a man.}", START " {Black wins a man.}"},
        {START "?? {" NOTE " Black wins two men, alas.}", START " {Black wins two men, alas.}"},
        {START "?? {Blunder. Expected\nresult:  50% -> 4%. Black wins\ntwo men.}", START},
        {START "?? {Blunder. " WHY "}", NULL},
        {START "?? {...} {" NOTE "}" BETTER " {...}", START " {...}"},
    };
    expect_left(CASES, COUNT_OF(CASES));
}

TEST(the_players_marks_stay) {
    static const char *const CASES[][2] = {
        {START "! $4 $18 {" NOTE "}", START "! $18"},
        {START "?? $4 {" NOTE "}", START " $4"},
        {START "?! {" NOTE "}", START "?!"},
        {START "?? {" NOTE " This agrees with the mark given.}", START "??"},
        // Up to 1.7, a second review added to the first.
        {START "?? $2 {" NOTE
               "} {Mistake. Expected result: 50% -> 25%.}" BETTER REFUTATION BETTER REFUTATION,
         START},
    };
    expect_left(CASES, COUNT_OF(CASES));
}

TEST(a_line_stays_as_far_as_the_player_has_added_to_it) {
    static const char *const CASES[][2] = {
        {NOTED " ({Better} 2. d2-e3 f6-g5 {or h6} 3. c3-b4 {Expected: 50%.})",
         START " (2. d2-e3 f6-g5 {or h6})"},
        {NOTED " ({Better} 2. d2-e3! f6-g5 {Expected: 50%.})", START " (2. d2-e3!)"},
        {NOTED " ({Better} 2. d2-e3 f6-g5 (2... h6-g5) 3. c3-b4 {Expected: 50%.})",
         START " (2. d2-e3 f6-g5 (2... h6-g5))"},
        {NOTED " ({Better} 2. d2-e3 {Expected: 50%.} f6-g5)", START " (2. d2-e3 f6-g5)"},
        {NOTED " ({Better} 2. d2-e3 {Expected: 50%. Level.})", START " (2. d2-e3 {Level.})"},
        {NOTED " ({Better, I think} 2. d2-e3 f6-g5 {Expected: 50%.})",
         START " ({Better, I think} 2. d2-e3 f6-g5)"},
        {START " ({Better} 2. d2-e3 {Expected: 50%.})", START},
        {START " (2. d2-e3 {Expected: 50%.} f6-g5 {Expected: 50%.})", START " (2. d2-e3 f6-g5)"},
    };
    expect_left(CASES, COUNT_OF(CASES));
}

TEST(moves_added_to_a_line_of_an_earlier_release_stay) {
    static const char *const CASES[][2] = {
        {NOTED BETTER REFUTATION, START},
        {NOTED " ({Better} " EIGHT_PLIES " 6. a1-b2)" REFUTATION,
         START " (" EIGHT_PLIES " 6. a1-b2)"},
        {NOTED BETTER " ({Refutation} 2. g3-f4 c5:g5 3. h2-g3)",
         START " (2. g3-f4 c5:g5 3. h2-g3)"},
        {NOTED BETTER " ({Refutation} 2. g3-f4 c5:g5 3. h2-g3 g5-f4 4. g3:e5 f6:d4)",
         START " (2. g3-f4 c5:g5 3. h2-g3 g5-f4 4. g3:e5 f6:d4)"},
    };
    expect_left(CASES, COUNT_OF(CASES));
}

TEST(the_players_lines_stay_whatever_their_label) {
    static const char *const CASES[][2] = {
        {START "? ({Лучше} 2. f2-e3)" REFUTATION, NULL},
        {START "?! ({Better:} 2. f2-e3)", NULL},
        {START "?! ({Melhor:} " EIGHT_PLIES ")", NULL},
        {NOTED BETTER REFUTATION " ({Better} 2. f2-e3)", START " ({Better} 2. f2-e3)"},
        {NOTED " ({Better} 2. d2-e3 {Expected: 50%.})" REFUTATION, START REFUTATION},
    };
    expect_left(CASES, COUNT_OF(CASES));
}

TEST(the_boards_copy_for_analysis_loses_our_marks_and_lines) {
    static const char *const CASES[][2] = {
        {START "?? {mine} (2. f2-e3) ({Лучше:} " EIGHT_PLIES ") ({Опровержение:} 2. g3-f4 c5:g5)",
         START " {mine} (2. f2-e3)"},
        {START "?! ({Better:} " EIGHT_PLIES ")", START},
    };
    expect_left(CASES, COUNT_OF(CASES));
}

TEST(our_tags_are_replaced_and_the_players_stay) {
    PdnGame game = pdn_from_text("[Annotator \"Ganymede 1.5.0 and Анна\"] "
                                 "[GameName \"Кубок, РУССКИЕ ШАШКИ\"] *");
    remove_review_notes(&game);
    add_review_notes(&game, &(Review){0}, LANGUAGE_ENGLISH);
    assert_string_equal(pdn_tag(&game, "Annotator"), GANYMEDE_NAME " and Анна");
    assert_string_equal(pdn_tag(&game, "GameName"), "Кубок");
    pdn_game_free(&game);
    assert_contains(without_notes("[GameName \"РУССКИЕ ШАШКИ\"] *").text, "РУССКИЕ ШАШКИ");
}

// A row is a sentence, or a line in brackets.
TEST(every_wording_that_was_released_is_still_taken_out) {
    FILE *file = fopen(SOURCE_FOLDER "/tests/review/notes.txt", "r");
    assert_non_null(file);
    int count = 0;
    for (char row[256]; fgets(row, sizeof row, file) != NULL; count++) {
        char pdn[512];
        snprintf(pdn, sizeof pdn, *row == '(' ? "%s?? {%s} %s" : "%s?? {%s %s}", START, NOTE, row);
        const Pdn left = without_notes(pdn);
        if (strpbrk(left.text, "{(") != NULL) {
            fail_msg("%s leaves %s", row, left.text);
        }
    }
    fclose(file);
    assert_true(count >= 199);
}

static ScoredLine random_line(Random *random, Position position, Move first) {
    static const Expectation PROVED[] = {EXPECT_LOSS, EXPECT_DRAW, EXPECT_WIN};
    ScoredLine line = {.is_exact = random_below(random, 2) == 0,
                       .score = random_below(random, 2) * (SCORE_WIN - random_below(random, 40)),
                       .draw_rule =
                           random_below(random, 4) == 0 ? VERDICT_REPETITION : VERDICT_IN_PLAY,
                       .length = 1,
                       .moves = {first}};
    line.expected = line.is_exact ? PROVED[random_below(random, 3)] : random_below(random, 1001);
    position_play(&position, first);
    for (int more = random_below(random, 12); more > 0 && has_legal_move(&position); more--) {
        line.moves[line.length] = random_move(random, &position);
        position_play(&position, line.moves[line.length++]);
    }
    return line;
}

static void judge_at_random(Random *random, Step *step) {
    const Position *position = &step->game.position;
    step->judgement = (Judgement)random_below(random, JUDGEMENT_COUNT);
    step->played = random_line(random, *position, step->move);
    step->better = step->alternative =
        random_line(random, *position, random_move(random, position));
    if (changes_result(step->judgement)) {
        const Theme theme = (Theme)random_below(random, THEME_COUNT);
        const int pieces = 1 + random_below(random, 7);
        step->refutation = step->played;
        step->explanation = (Explanation){
            theme, (Side)random_below(random, 2), theme == THEME_BREAKTHROUGH ? 1 - pieces : pieces,
            .crowns = random_below(random, 2) == 0, .is_missed = random_below(random, 2) == 0};
    }
}

static PdnGame random_record(Random *random) {
    static const char *const MARKS[] = {"", "", "", "!", "?", "??", "?!", "!?"};
    static const char *const WORDS[] = {"Better", "Лучше:", "Refutation", "Blunder.", WHY, "50%"};
    Position position = position_start(RUSSIAN);
    PdnGame game = pdn_game_from(&position);
    pdn_set_tag(&game, "Annotator", "Анна");
    for (int ply = 0; ply < 10 && has_legal_move(&position); ply++) {
        PdnItem move = {PDN_MOVE, .move = random_move(random, &position)};
        snprintf(move.mark, sizeof move.mark, "%s", MARKS[random_below(random, COUNT_OF(MARKS))]);
        pdn_add_item(&game, move);
        for (int more = random_below(random, 4); more > 0; more--) {
            const int kind = random_below(random, 3);
            if (kind == 0) {
                pdn_add_item(&game, (PdnItem){PDN_GLYPH, .glyph = 1 + random_below(random, 7)});
                continue;
            }
            if (kind == 2) {
                pdn_add_item(&game, (PdnItem){.kind = PDN_VARIATION});
            }
            pdn_add_comment(&game, WORDS[random_below(random, COUNT_OF(WORDS))]);
            if (kind == 2) {
                pdn_add_move(&game, random_move(random, &position));
                pdn_add_item(&game, (PdnItem){.kind = PDN_VARIATION_END});
            }
        }
        position_play(&position, move.move);
    }
    return game;
}

TEST(whatever_a_review_adds_is_taken_out_again) {
    Random random = random_seeded(24);
    for (int i = 0; i < 500; i++) {
        PdnGame game = random_record(&random);
        const Pdn before = text_of(pdn_game_copy(&game));
        Review review;
        assert_true(review_start(&review, &game, NULL));
        for (Step *step = review.steps; step->has_move; step++) {
            judge_at_random(&random, step);
        }
        add_review_notes(&game, &review, i % language_count());
        review_free(&review);
        const Pdn noted = text_of(game);
        const Pdn after = without_notes(noted.text);
        assert_string_not_equal(noted.text, before.text);
        assert_string_equal(after.text, before.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_added_to_our_comment_stay),
        cmocka_unit_test(the_players_marks_stay),
        cmocka_unit_test(a_line_stays_as_far_as_the_player_has_added_to_it),
        cmocka_unit_test(moves_added_to_a_line_of_an_earlier_release_stay),
        cmocka_unit_test(the_players_lines_stay_whatever_their_label),
        cmocka_unit_test(the_boards_copy_for_analysis_loses_our_marks_and_lines),
        cmocka_unit_test(our_tags_are_replaced_and_the_players_stay),
        cmocka_unit_test(every_wording_that_was_released_is_still_taken_out),
        cmocka_unit_test(whatever_a_review_adds_is_taken_out_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
