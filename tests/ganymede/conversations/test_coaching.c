// ganymede exercises and ganymede explore.
#include "program.h"

#include <string.h>
#include <unistd.h>

#define SHOT                                                                                       \
    "[White \"<b>Анна</b>\"]\n[FEN \"B:Wc5,b4,d4,a3,f2,h2,c1,e1:Bh8,a7,c7,g7,f6,h6,f4,h4\"]\n" \
    "17... h4-g3 18. f2:h4 f6-g5 19. h4:f6 g7:a5 0-1\n"
#define BAD "[White \"Carl\"]\n1. e3-d4 d6-c5 2. g3-f4 b6-a5 1-0\n"
#define STAKE "[White \"Анна\"]\n[Black \"Bob\"]\n1. c3-d4 b6-a5 2. d4-c5 d6:b4 1-0\n"
#define OTHER "[White \"Bob\"]\n[Black \"Анна\tK\"]\n1. c3-d4 b6-a5 2. g3-h4 1-1\n"

#define EXERCISES(...) START("exercises", "--option", "Hash=2", __VA_ARGS__)

TEST(exercises_come_once_each_from_the_good_games) {
    write_file("a.pdn", BAD SHOT);
    write_file("b.pdn", SHOT STAKE);
    Child *run =
        EXERCISES("a.pdn", "missing.pdn", "b.pdn", "-o", "out.pdn", "--html", "sheet.html");
    assert_int_equal(child_finish(run), 1);
    assert_contains(run->complaints, "a.pdn, line 2, game 1: move 2... b6-a5");
    assert_contains(run->complaints, "cannot open missing.pdn");
    assert_contains(run->complaints, "1 exercise from 3 games");
    assert_contains(contents_of("out.pdn"), "17... h4-g3! 18. f2:h4");

    const char *sheet = contents_of("sheet.html");
    const char *answers = strstr(sheet, "<header><h1>Answers");
    assert_non_null(answers);
    assert_true(strstr(sheet, "h4-g3") > answers);
    assert_contains(answers, "1... h4-g3!");
    assert_contains(answers, "&#60;b&#62;Анна");

    char first[1 << 12];
    snprintf(first, sizeof first, "%s", contents_of("out.pdn"));
    assert_int_equal(child_finish(EXERCISES("out.pdn", "-o", "again.pdn", "--nodes", "1")), 0);
    assert_string_equal(contents_of("again.pdn"), first);
}

TEST(exercises_from_elsewhere_are_checked) {
    write_file("in.pdn", "[ExerciseFormat \"1\"] [FEN \"W:Wa1,c1:Bh8,f8\"] 1. a1-b2 *\n"
                         "[ExerciseFormat \"1\"] [FEN \"W:Wd2:Bf6\"] 1. d2-c3 *\n");
    Child *run = EXERCISES("in.pdn", "--html", "sheet.html", "--nodes", "4000");
    assert_int_equal(child_finish(run), 1);
    assert_contains(run->complaints, "in.pdn, game 1: it is no exercise: no win was found");
    assert_contains(contents_of("sheet.html"), "<h1>Find the draw</h1>");
    assert_null(strstr(contents_of("sheet.html"), "Find the win"));
}

TEST(a_sheet_keeps_the_order_and_the_authors_of_its_exercises) {
    write_file("in.pdn", "[ExerciseFormat \"1\"] [Difficulty \"5\"] [White \"<First>\"] "
                         "[Event \"A book\"] [FEN \"W:Wd2:Bf6\"] 1. d2-c3 *\n"
                         "[ExerciseFormat \"1\"] [Difficulty \"1\"] [Author \"Second\"] " SHOT);
    Child *run = EXERCISES("in.pdn", "--html", "sheet.html", "--nodes", "4000");
    assert_int_equal(child_finish(run), 0);
    assert_contains(contents_of("sheet.html"), "<cite>&#60;First&#62;</cite><figcaption><b>1</b>");
    assert_contains(contents_of("sheet.html"), "<cite>Second</cite><figcaption><b>2</b>");
    assert_contains(contents_of("sheet.html"), "<small>&#60;First&#62;, A book</small>");
}

TEST(a_written_mistake_has_its_theme_before_it_is_filtered) {
    write_file("in.pdn", "[ExerciseFormat \"2\"] [FEN \"W:Wd2:Bf6\"] 1. d2-c3 (1. d2-e3?) *\n");
    assert_int_equal(child_finish(EXERCISES("in.pdn", "--theme", "bind", "-o", "out.pdn")), 0);
    assert_contains(contents_of("out.pdn"), "[Task \"hold ");
}

TEST(exercises_undo_the_mistakes_of_the_chosen_player) {
    write_file("in.pdn", "[White \"Ivanova\"] [Black \"Ivanov\"] [FEN \"W:Wd2:Bf6\"] "
                         "1. d2-e3 f6-g5 *\n");
    Child *run = EXERCISES("in.pdn", "--mistakes", "--player", "ivanov", "-o", "his.pdn");
    assert_int_equal(child_finish(run), 0);
    assert_contains(run->complaints, "1 exercise from 1 game");
    assert_contains(contents_of("his.pdn"), "[Task \"keep-win ");

    run = EXERCISES("in.pdn", "--mistakes", "--colour", "white", "-o", "hers.pdn");
    assert_int_equal(child_finish(run), 0);
    assert_contains(run->complaints, "1 exercise from 1 game");
    assert_contains(contents_of("hers.pdn"), "1. d2-c3 (1. d2-e3? ");

    EXPECT_REFUSAL("several players: \"Ivanov\" (1 game), \"Ivanova\" (1 game)", "exercises",
                   "in.pdn", "--mistakes", "--player", "Iva", "-o", "both.pdn");
    run = EXERCISES("in.pdn", "--mistakes", "--player", "Ivanov", "--player", "Ivanova", "-o",
                    "both.pdn");
    assert_int_equal(child_finish(run), 0);
    assert_contains(run->complaints, "2 exercises from 1 game");
}

TEST(four_games_with_five_blunders_give_five_exercises) {
    write_file("in.pdn", "1. a3-b4 b6-c5 2. g3-h4 c5:a3 0-1\n"
                         "1. e3-d4 d6-c5 2. g3-f4 c5:g5 0-1\n"
                         "1. c3-d4 h6-g5 2. g3-h4 b6-a5 3. a3-b4 a5:e5 0-1\n"
                         "[FEN \"W:Wd2:Bf6\"] 1. d2-e3 f6-g5 *\n");
    EXPECT_REFUSAL("--mistakes sets", "exercises", "in.pdn", "-o", "out.pdn", "--nodes", "5000");
    Child *run = EXERCISES("in.pdn", "--mistakes", "--nodes", "5000", "-o", "out.pdn");
    assert_int_equal(child_finish(run), 0);
    assert_contains(run->complaints, "5 exercises from 4 games");
    assert_contains(contents_of("out.pdn"), "(2. g3-h4? c5:a3 {Black wins a man.})");
}

TEST(exercises_that_fail_leave_the_files_alone) {
    write_file("in.pdn", SHOT);
    write_file("out.pdn", "earlier");
    EXPECT_REFUSAL("no exercise was found", "exercises", "in.pdn", "-o", "out.pdn", "--missed");
    EXPECT_REFUSAL("no exercise was found", "exercises", "in.pdn", "--html", "new.html", "--theme",
                   "bind");
    EXPECT_REFUSAL("is the input file", "exercises", "in.pdn", "-o", "in.pdn");
    EXPECT_REFUSAL("no game has a player", "exercises", "in.pdn", "-o", "out.pdn", "--player", "Z");
    EXPECT_REFUSAL("one of combination, ", "exercises", "in.pdn", "-o", "out.pdn", "--theme", "x");
    EXPECT_REFUSAL("name an output", "exercises", "in.pdn");
    assert_string_equal(contents_of("in.pdn"), SHOT);
    assert_string_equal(contents_of("out.pdn"), "earlier");
    assert_int_not_equal(access("new.html", F_OK), 0);
}

TEST(explore_shows_the_moves_the_results_and_the_games) {
    write_file("a.pdn", STAKE BAD OTHER);
    write_file("b.pdn", STAKE);
    Child *run = START("explore", "a.pdn", "b.pdn", "--moves", "c3-d4 b6-a5");
    assert_int_equal(child_finish(run), 1);
    assert_contains(run->complaints, "game 2: move 2... b6-a5");
    assert_contains(run->transcript, "Games: 3 of 3\n");
    assert_contains(run->transcript,
                    "d4-c5           2    67%       2       0       0   100%  Stake\n"
                    "g3-h4           1    33%       0       1       0    50%\n"
                    "All             3   100%       2       1       0    83%\n");
    assert_contains(run->transcript, "a.pdn, game 3: Bob - Анна K, 1/2-1/2 (g3-h4)\n");

    run = RUN(STAKE OTHER, "explore", "-", "--moves", "1. cd4 ba5 2. dc5 d:b4", "--player", "BOB",
              "--colour", "black", "--language", "ru", "--depth", "0");
    assert_contains(run->transcript, "Дебют: Кол\nПартий: 1 из 2\n");
    assert_contains(run->transcript, "       1       0       0     0%\n");
    EXPECT_REFUSAL("needs --player", "explore", "b.pdn", "--colour", "white");
    EXPECT_REFUSAL("--moves, at White's move 1", "explore", "b.pdn", "--moves", "c3-c4");
}

TEST(explore_tells_namesakes_apart_and_finds_where_a_player_went_wrong) {
    write_file("in.pdn",
               "[White \"Petrov V.A.\"] [Black \"Bob\"] 1. a3-b4 b6-c5 2. g3-h4 c5:a3 0-1\n"
               "[White \"Петров В. А.\"] [Black \"Bob\"] 1. a3-b4 b6-c5 2. g3-h4 0-1\n"
               "[White \"Petrov A.V.\"] [Black \"Bob\"] 1. c3-d4 1-0\n");
    EXPECT_REFUSAL("\"Petrov A.V.\" (1 game), \"Petrov V.A.\" (1 game), \"Петров В. А.\" (1 game)",
                   "explore", "in.pdn", "--player", "petrov");
    EXPECT_REFUSAL("several players", "annotate", "in.pdn", "-o", "out.pdn", "--player", "petrov");
    Child *run = START("explore", "in.pdn", "--player", "V. A. Petrov", "--depth", "0");
    assert_int_equal(child_finish(run), 0);
    assert_contains(run->transcript, "Player: Petrov V.A.\n");
    assert_contains(run->transcript, "Games: 1 of 3\n");
    assert_contains(run->complaints, "\"Петров В. А.\" (1 game) is left out");
    assert_null(strstr(run->transcript, "went wrong"));

    run = START("explore", "in.pdn", "--player", "Petrov V.A.", "--player", "Петров В.А.",
                "--moves", "a3-b4 b6-c5", "--depth", "1");
    assert_int_equal(child_finish(run), 0);
    assert_contains(run->transcript, "\n2. g3-h4                          2     0%  loses (-");
    assert_contains(run->transcript, "went wrong: 1\n\n  1. a3-b4 b6-c5 2. g3-h4?\n  It loses (-");
    assert_contains(run->transcript, "in.pdn, game 1: Petrov V.A. - Bob, 0-1, and 1 more game\n");
}

TEST(explore_feeds_the_kept_analysis_and_reads_it) {
    write_file("in.pdn", "[White \"Ann\"] [FEN \"W:Wd2,f2:Bc7,f6\"] 1. f2-e3 *\n");
    for (int is_kept = 0; is_kept <= 1; is_kept++) {
        Child *run = START("explore", "in.pdn", "--fen", "W:Wd2,f2:Bc7,f6", "--player", "Ann",
                           "--store", "kept.db");
        assert_int_equal(child_finish(run), 0);
        assert_contains(run->transcript, "  holds (draw). 2 of 4 replies hold.\n");
    }
    assert_int_equal(child_finish(START("store", "kept.db", "-o", "out.analysis")), 0);
    assert_contains(contents_of("out.analysis"), "\nrussian:");
    EXPECT_REFUSAL("needs --player", "explore", "in.pdn", "--store", "kept.db");
    EXPECT_REFUSAL("in.pdn", "explore", "in.pdn", "--player", "Ann", "--store", "in.pdn");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONVERSATION(exercises_come_once_each_from_the_good_games),
        CONVERSATION(exercises_from_elsewhere_are_checked),
        CONVERSATION(a_sheet_keeps_the_order_and_the_authors_of_its_exercises),
        CONVERSATION(a_written_mistake_has_its_theme_before_it_is_filtered),
        CONVERSATION(exercises_undo_the_mistakes_of_the_chosen_player),
        CONVERSATION(four_games_with_five_blunders_give_five_exercises),
        CONVERSATION(exercises_that_fail_leave_the_files_alone),
        CONVERSATION(explore_tells_namesakes_apart_and_finds_where_a_player_went_wrong),
        CONVERSATION(explore_feeds_the_kept_analysis_and_reads_it),
        CONVERSATION(explore_shows_the_moves_the_results_and_the_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
