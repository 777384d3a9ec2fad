#include "base/numbers.h"
#include "program.h"

#define STUDY "W:Wa3,c1,d4:Ba5,f8,h8"
#define DRAWN "W:WKa1:BKh6"
#define LOST "B:Wa1,b2,c3,d4:Be5"

TEST(people_see_the_result_the_keys_and_the_tree) {
    Child *solver = RUN("", "solve", STUDY, "--nodes", "1000000", "--tree", "60");
    child_expect(solver, "White wins. The only key: d4-c5.");
    child_expect(solver, "1. d4-c5! ");
    child_expect(solver, "    1... ");
    assert_true(child_count(solver, "(dual: ") > 0);
    assert_int_equal(child_count(solver, "\x1B"), 0);
    child_expect(RUN("", "solve", "W:Wa3:Bb4,c5"), "White has no legal move");
}

TEST(programs_get_the_result_and_the_keys_on_the_last_line) {
    Child *solver = RUN("", "solve", STUDY, "--json", "--tree", "1", "--nodes", "1000000");
    const char *line = child_expect(solver, "{\"type\":\"result\"");
    assert_contains(line, "\"result\":\"win\",\"keys\":[\"d4-c5\"],\"unsettled\":[]");
    assert_contains(line, "\"solution\":[{\"move\":\"d4-c5\",\"duals\":[]");
    assert_int_equal(solver->seen, solver->length);
    child_expect(RUN("", "solve", STUDY, "--json", "--moves", "1. dc5"),
                 "\"result\":\"loss\",\"keys\":[]");
}

TEST(what_is_not_proved_is_not_guessed) {
    child_expect(RUN("", "solve", "--moves", "cd4", "--json", "--time", "0.01"),
                 "\"result\":\"unknown\",\"keys\":[]");
    Child *solver = RUN("", "solve", "W:Wc3,b2,a1,g1,h2:Be5,b8,d8", "--nodes", "1");
    child_expect(solver, "The result is unknown.");
    child_expect(solver, "Stopped at the limit");
    solver = RUN("", "solve", "W:WKa1,Kc1,Ke1,Kg1,a3:BKb8,h6", "--nodes", "3000");
    child_expect(solver, "White wins.");
    assert_int_equal(child_count(solver, "settled, and perhaps"), 1);
    assert_int_equal(child_count(solver, "only key"), 0);
}

TEST(a_list_is_read_as_people_save_it) {
    write_file("список.txt", "\xEF\xBB\xBF# Этюды\r\n" STUDY "\r\n\r\n" DRAWN " # kings\r\n" LOST);
    Child *solver = RUN("", "solve", "список.txt", "--tree", "0");
    child_expect(solver, "Position 2: " DRAWN);
    child_expect(solver, "White draws. Keys: ");
    child_expect(solver, "Wins 1, draws 1, losses 1, unknown 0");
}

TEST(positions_are_found_among_other_fields) {
    static const char *const LISTS[] = {
        "[FEN \"" DRAWN "\"]\n[FEN \"" LOST "\"]\n",
        "Studies\n\n1. " DRAWN "\n2) " LOST "\n",
        "id,fen,note\n1,\"" DRAWN "\",kings\n,,\n2,\"" LOST "\",\n",
        "Автор;Позиция\nШошин;" DRAWN ";\nx;" LOST "\n",
        "1\tW:WKa1:Bc1\t1-0\n2\t" LOST "\n",
        "[FEN \"" DRAWN "\"]\n1. a1-b2 *\n[FEN \"" LOST "\"]\n*\n",
    };
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        write_file("list", LISTS[i]);
        Child *solver = START("solve", "list", "--tree", "0");
        assert_int_equal(child_finish(solver), 0);
        child_expect(solver, "Wins 0, draws 1, losses 1, unknown 0");
        assert_true(i != 4 ? solver->complaints[0] == '\0' : solver->complaints[0] == 'w');
    }
    write_file("list", "W:Wa2:Bb6\n" LOST "\n");
    Child *solver = START("solve", "list");
    assert_int_equal(child_finish(solver), 1);
    assert_contains(solver->complaints, "list, line 1: bad FEN");
    child_expect(solver, "Black loses.");
}

TEST(solutions_are_saved_as_pdn_with_the_tags_of_their_studies) {
    write_file("in.pdn",
               "[White \"Автор\"]\n[Result \"0-1\"]\n[FEN \"" STUDY "\"]\n1. c1-b2 0-1\n\n"
               "[Event \"bad\"]\n1. c3-c5 *\n\n[Event \"game\"]\n[Result \"1-0\"]\n"
               "1. c3-d4 b6-a5 1-0\n");
    Child *solver = START("solve", "in.pdn", "-o", "out.pdn", "--nodes", "200000");
    assert_int_equal(child_finish(solver), 1);
    assert_contains(solver->complaints, "game 2");
    child_expect(solver, "Position 3: W:Wd4,");
    assert_contains(contents_of("out.pdn"), "[White \"Автор\"]");
    assert_contains(contents_of("out.pdn"), "{[Ganymede: White wins. The only key: d4-c5.]}");
    assert_contains(contents_of("out.pdn"), "[AuthorResult \"0-1\"]");
    solver = RUN("", "check", "out.pdn");
    assert_contains(child_expect(solver, "Автор"), "\t1-0");
    assert_contains(child_expect(solver, "2\t0\t"), "\t*");
}

TEST(the_authors_solution_is_compared_with_the_proof) {
    write_file("in.pdn", "[FEN \"" STUDY "\"]\n1. c1-b2! {Тихий ход} f8-e7 1-0\n\n"
                         "[FEN \"W:Wf2,c1:BKg5\"]\n1. f2-e3 g5:d2 2. c1:e3 1-0\n");
    Child *solver = RUN("", "solve", "in.pdn", "-o", "out.pdn", "--nodes", "200000", "--tree", "1");
    child_expect(solver, "The author's solution is wrong.");
    child_expect(solver, "1. c1-b2 does not win, because of f8-e7. Right: d4-c5.");
    child_expect(solver, "The author's solution is correct.");
    child_expect(solver,
                 "The authors: correct 1, with duals 0, with a second solution 0, wrong 1,");
    assert_contains(contents_of("out.pdn"), "1. c1-b2! {Тихий ход}");
    solver = RUN("", "solve", "out.pdn", "--json", "--nodes", "200000", "--tree", "0");
    child_expect(solver, "\"author\":{\"result\":\"1-0\",\"verdict\":\"wrong\",\"differences\":[{"
                         "\"kind\":\"no_win\",");
    child_expect(solver, "\"verdict\":\"correct\",\"differences\":[]}");
}

TEST(mistakes_are_refused) {
    EXPECT_REFUSAL("name a position", "solve");
    EXPECT_REFUSAL("bad FEN", "solve", "W:Wa2:Bb6");
    EXPECT_REFUSAL("neither a file", "solve", "missing.pdn");
    EXPECT_REFUSAL("is a folder", "solve", ".");
    write_file("list.txt", STUDY "\n");
    EXPECT_REFUSAL("--moves goes with a position", "solve", "list.txt", "--moves", "dc5");
    EXPECT_REFUSAL("is the input", "solve", "list.txt", "-o", "./list.txt");
    assert_string_equal(contents_of("list.txt"), STUDY "\n");
    EXPECT_REFUSAL("cannot share", "solve", STUDY, "-o", "-", "--json");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONVERSATION(people_see_the_result_the_keys_and_the_tree),
        CONVERSATION(programs_get_the_result_and_the_keys_on_the_last_line),
        CONVERSATION(what_is_not_proved_is_not_guessed),
        CONVERSATION(a_list_is_read_as_people_save_it),
        CONVERSATION(positions_are_found_among_other_fields),
        CONVERSATION(solutions_are_saved_as_pdn_with_the_tags_of_their_studies),
        CONVERSATION(the_authors_solution_is_compared_with_the_proof),
        CONVERSATION(mistakes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
