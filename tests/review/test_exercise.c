#include "support/testing.h"

#include <string.h>

#include "base/numbers.h"
#include "embedded.h"
#include "helpers.h"
#include "pdn/reader.h"
#include "review/attempt.h"
#include "review/exercise_set.h"

#define SHOT "17... h4-g3 18. f2:h4 f6-g5 19. h4:f6 g7:a5"

static int make_analyst(void **state) {
    static Analyst analyst;
    analyst = (Analyst){engine_create(embedded_assets()), .limits = {.nodes = EXERCISE_NODES}};
    *state = &analyst;
    return !engine_set_number(analyst.engine, "Hash", 4, NULL) ||
           !engine_set_number(analyst.engine, "Threads", 1, NULL);
}

static int free_analyst(void **state) {
    engine_destroy(((Analyst *)*state)->engine);
    return 0;
}

static bool find_at_start(Analyst *analyst, const char *pdn, Exercise *exercise) {
    PdnGame game = pdn_from_text(pdn);
    Review review;
    assert_true(review_start(&review, &game, NULL));
    const bool is_found = find_exercise(analyst, &game, review.steps, exercise);
    review_free(&review);
    pdn_game_free(&game);
    return is_found;
}

static void a_combination_is_found_whether_it_was_played_or_missed(void **state) {
    Exercise found;
    assert_true(find_at_start(*state, SHOT_FEN "17... h4-g3", &found));
    assert_false(found.was_missed);
    assert_true(
        find_at_start(*state, "[White \"Анна\"] [Black \"?\"] " SHOT_FEN "17... a7-b6", &found));
    PdnGame record = exercise_record(&found, 7, LANGUAGE_ENGLISH);
    const char *text = pdn_text_of(&record);
    assert_contains(text,
                    "[Event \"Exercise 7\"]\n[ExerciseFormat \"1\"]\n[Theme \"combination\"]\n"
                    "[Difficulty \"2\"]\n[Source \"Анна\"]\n[InGame \"missed\"]");
    assert_contains(text, "17... h4-g3! 18. f2:h4 f6-g5 19. h4:f6 g7:a5");
    assert_contains(text, "{Black wins a man by a combination.}");
    pdn_game_free(&record);
}

static void a_position_with_no_win_or_with_many_is_no_exercise(void **state) {
    Exercise found;
    assert_false(find_at_start(*state, "1. c3-d4", &found));
    assert_false(find_at_start(*state, "[FEN \"W:Wb4,c3,b2,a1,c1,e1,g1,h2:Bb6,f6,a7\"] *", &found));
}

static const char *words_for_try(Analyst *analyst, int plies, const char *move,
                                 TryVerdict verdict) {
    static char words[NOTE_SIZE];
    const Exercise exercise = exercise_of(SHOT_FEN SHOT);
    const Position position = position_along(&exercise.position, &exercise.solution, plies);
    const TryAnswer answer = answer_try(analyst, &exercise, plies, move_from(&position, move));
    assert_int_equal(answer.verdict, verdict);
    assert_true(move_equal(answer.line.moves[0], move_from(&position, move)));
    assert_int_equal(answer.line.length > 1, verdict != TRY_SOLVED);
    Text text = text_in(words, sizeof words);
    text_add_try_answer(&text, &exercise, plies, &answer, LANGUAGE_ENGLISH);
    return words;
}

static void a_pupil_is_answered_by_the_defence_or_shown_why_a_try_fails(void **state) {
    assert_string_equal(words_for_try(*state, 0, "h4g3", TRY_RIGHT), "Right. Go on.");
    assert_string_equal(words_for_try(*state, 4, "g7:f6:d4:b4:a5", TRY_SOLVED),
                        "Solved. Black wins a man by a combination.");
    assert_contains(words_for_try(*state, 2, "c7b6", TRY_WRONG), "That loses. White ");
    assert_contains(words_for_try(*state, 2, "h6g5", TRY_WRONG), "That lets the win slip: after ");
}

TEST(no_exercise_is_kept_twice) {
    ExerciseSet set = {0};
    const Exercise shot = exercise_of(SHOT_FEN SHOT);
    const Exercise its_end =
        exercise_of("[FEN \"B:Wc5,b4,d4,a3,h4,h2,c1,e1:Bh8,a7,c7,g7,f6,h6,f4\"] "
                    "1... f6-g5 2. h4:f6 g7:a5");
    const Exercise a_move_later =
        exercise_of("[FEN \"B:Wc5,b4,d4,a3,f2,h2,b2,e1:Bh8,a7,c7,g7,f6,h6,f4,h4\"] " SHOT);
    const Position for_white = position_turned(&shot.position);
    assert_false(exercise_set_covers(&set, &for_white));
    assert_int_equal(exercise_set_add(&set, &shot, 1), EXERCISE_ADDED);
    assert_true(exercise_set_covers(&set, &for_white));
    assert_int_equal(exercise_set_add(&set, &shot, 2), EXERCISE_REPEATED);
    assert_int_equal(exercise_set_add(&set, &its_end, 2), EXERCISE_REPEATED);
    assert_int_equal(exercise_set_add(&set, &a_move_later, 1), EXERCISE_REPEATED);
    assert_int_equal(exercise_set_add(&set, &a_move_later, 2), EXERCISE_ADDED);
    exercise_set_free(&set);
}

// This text stays as version 1 of the format wrote it.
TEST(an_exercise_of_format_1_opens_whole) {
    const Exercise exercise = exercise_of(
        "[Event \"Exercise 7\"] [ExerciseFormat \"1\"] [Theme \"combination\"] [Difficulty \"4\"] "
        "[Source \"Анна – Bob\"] [InGame \"missed\"] [Result \"0-1\"] " SHOT_FEN SHOT
        " {Words.} *");
    assert_int_equal(exercise.explanation.theme, THEME_COMBINATION);
    assert_int_equal(exercise.difficulty, 4);
    assert_string_equal(exercise.source, "Анна – Bob");
    assert_true(exercise.was_missed);
    assert_int_equal(move_number_of(exercise.ply), 17);
    assert_int_equal(exercise.solution.length, 5);
}

TEST(a_record_that_is_no_exercise_is_refused_with_the_cause) {
    static const char *const CASES[][2] = {
        {SHOT_FEN "*", "no solution"},
        {"[ExerciseFormat \"3\"] " SHOT_FEN SHOT, "ExerciseFormat"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        PdnGame game = pdn_from_text(CASES[i][0]);
        Exercise exercise;
        Error error;
        assert_false(exercise_from_record(&game, &exercise, &error));
        assert_contains(error.text, CASES[i][1]);
        pdn_game_free(&game);
    }
}

TEST(the_shipped_exercises_are_300_of_five_themes_and_none_twice) {
    FILE *file = fopen(SOURCE_FOLDER "/games/russian/exercises.pdn", "rb");
    assert_non_null(file);
    PdnReader *reader = pdn_reader_create(utf8_source(file), RUSSIAN);
    PdnGame game = {0};
    ExerciseSet set = {0};
    int themes[THEME_COUNT] = {0};
    while (pdn_read(reader, &game, NULL) == PDN_READ_GAME) {
        Exercise exercise;
        assert_true(exercise_from_record(&game, &exercise, NULL));
        assert_string_equal(THEME_KEYS[exercise.explanation.theme], pdn_tag(&game, "Theme"));
        assert_int_equal(exercise_set_add(&set, &exercise, set.count), EXERCISE_ADDED);
        assert_int_not_equal(exercise.task, TASK_UNCHECKED);
        themes[exercise.explanation.theme]++;
    }
    assert_int_equal(set.count, 300);
    for (Theme theme = THEME_COMBINATION; theme <= THEME_BIND; theme++) {
        assert_true(themes[theme] > 0);
    }
    exercise_set_free(&set);
    pdn_game_free(&game);
    pdn_reader_destroy(reader);
    fclose(file);
}

TEST(the_side_that_begins_is_named_first) {
#define PROBLEM "[GameType \"21\"] [FEN \"B:W13,15:B1,6\"] 1. 6-9 *"
    assert_string_equal(exercise_of("[White \"Anne\"] [Black \"Bob\"] " PROBLEM).source,
                        "Bob – Anne");
    assert_string_equal(exercise_of("[Black \"Bob\"] " PROBLEM).author, "Bob");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_combination_is_found_whether_it_was_played_or_missed),
        cmocka_unit_test(a_position_with_no_win_or_with_many_is_no_exercise),
        cmocka_unit_test(a_pupil_is_answered_by_the_defence_or_shown_why_a_try_fails),
        cmocka_unit_test(no_exercise_is_kept_twice),
        cmocka_unit_test(an_exercise_of_format_1_opens_whole),
        cmocka_unit_test(a_record_that_is_no_exercise_is_refused_with_the_cause),
        cmocka_unit_test(the_shipped_exercises_are_300_of_five_themes_and_none_twice),
        cmocka_unit_test(the_side_that_begins_is_named_first),
    };
    return cmocka_run_group_tests(tests, make_analyst, free_analyst);
}
