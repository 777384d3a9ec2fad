// ganymede check and ganymede annotate.
#include "program.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/platform.h"
#include "support/pdn_text.h"

#define QUICK "--nodes", "20000", "--option", "Hash=2"
#define GIFT "[White \"Анна\"]\n[Black \"Bob\"]\n1. e3-d4 d6-c5 2. g3-f4 c5:g5 0-2\n"
#define GIFT_LINE "\t4\tbbbbbbbbb.bb...b....ww..wwwwwwwww\tАнна\tBob\t0-1\n"
#define BAD "[White \"Carl\"]\n1. e3-d4 d6-c5 2. g3-f4 b6-a5 1-0\n"
#define TINY "[White \"Dora\"]\n[FEN \"W:Wa1:Bh8\"]\n1. a1-b2 *\n"

#define ANNOTATE(...) child_finish(START("annotate", QUICK, __VA_ARGS__))

// With its lines joined, since the writer wraps them.
static const char *flowing(const char *path) {
    char *text = (char *)contents_of(path);
    for (char *end = text; (end = strchr(end, '\n')) != NULL;) {
        *end = ' ';
    }
    return text;
}

TEST(check_reports_a_bad_game_and_reads_the_others) {
    Child *check = START("check", "missing.pdn", "-");
    child_send(check, "\x1A" GIFT BAD GIFT);
    assert_int_equal(child_finish(check), 1);
    assert_string_equal(check->transcript, "1" GIFT_LINE "3" GIFT_LINE);
    assert_contains(check->complaints, "cannot open missing.pdn");
    assert_contains(check->complaints,
                    "line 5, game 2: move 2... b6-a5: a capture is compulsory: c5:g5");

    write_file("empty.pdn", "Nothing here\n");
    EXPECT_REFUSAL("holds no game", "check", "empty.pdn");
    EXPECT_REFUSAL("is a folder", "check", ".");
    check = RUN("[White \"\x80\tz\"] *", "check", "-", "--encoding", "cp1251");
    assert_contains(check->transcript, "\tЂ z\t\t*\n");
}

TEST(check_replays_the_master_games) {
    DataFile data;
    Child *check = NULL;
    int rows = 0;
    for (data_open(&data, "games/replay.tsv"); data_next(&data); rows++) {
        char text[256];
        if (data_number(&data, 1) == 1) {
            snprintf(text, sizeof text, "games/%s", data.fields[0]);
            check = START("check", data_path(text));
        }
        snprintf(text, sizeof text, "%s\t%s\t%s\t", data.fields[1], data.fields[2], data.fields[3]);
        assert_memory_equal(child_expect(check, "\t"), text, strlen(text));
    }
    assert_int_equal(rows, 209);
    assert_int_equal(child_finish(check), 0);
    EXPECT_REFUSAL("10x10", "check", data_path("games/international.pdn"));
}

static long peak_kilobytes_for(int games) {
    FILE *file = fopen("many.pdn", "wb");
    for (int i = 0; i < games; i++) {
        fprintf(file, "%s{%1000d}\n", GIFT, i);
    }
    fclose(file);
    Child *check = RUN("", "check", "many.pdn");
    assert_contains(check->transcript, "\n1000\t4\t");
    return check->peak_kilobytes;
}

TEST(check_needs_no_more_memory_for_a_larger_file) {
    if (is_under_wine()) {
        skip();
    }
    const long small = peak_kilobytes_for(1000);
    assert_true(peak_kilobytes_for(12000) < small + 4096);
}

// The first refutation is forced and the second is in the table, so any network will do.
TEST(a_planted_blunder_is_found_with_its_refutation) {
    write_file("in.pdn", GIFT "[FEN \"B:Wc3,d2:Bb6,g5\"] 1... b6-c5 *");
    assert_int_equal(ANNOTATE("in.pdn", "-o", "out.pdn"), 0);
    const char *notes = flowing("out.pdn");
    assert_contains(notes, "2. g3-f4?? {Blunder. Expected result: ");
    assert_contains(notes, "({Better} 2. ");
    assert_contains(notes, "({Refutation} 2. g3-f4 c5:g5");
    assert_contains(notes, "1... b6-c5?? {Blunder. Expected result: 50% -> 0%.}");
    assert_contains(notes, "({Refutation} 1... b6-c5 2. d2-e3 ");
}

TEST(what_the_player_wrote_is_kept) {
    write_file("in.pdn",
               "Кубок\n[Annotator \"Me\"]\n[Mood \"good\"]\n"
               "{before} 1. e3-d4 d6-c5 2. g3-f4! {bold} (2. f2-e3 {safe} (2. d2-e3)) c5:g5\n"
               "/FEN \"W:Wa1:Bh8\"/ 3. a1-b2 {after} 0-1");
    assert_int_equal(ANNOTATE("in.pdn", "-o", "out.pdn", "--language", "ru"), 0);
    assert_contains(flowing("out.pdn"),
                    "% Кубок [Annotator \"Me\"] [Mood \"good\"] [Result \"0-1\"]");
    assert_contains(flowing("out.pdn"), "{before} 1. e3-d4");
    assert_contains(flowing("out.pdn"), "2. g3-f4! $4 {bold} {Грубая ошибка. ");
    assert_contains(flowing("out.pdn"), "(2. f2-e3 {safe} (2. d2-e3)) 2... c5:g5 /FEN");
    assert_contains(flowing("out.pdn"), "3. a1-b2 {after} *");
    assert_string_equal(RUN("", "check", "out.pdn")->transcript,
                        "1\t5\t...b....................w.......b\t\t\t0-1\n");
}

TEST(a_node_budget_gives_the_same_notes_on_any_number_of_threads) {
    write_file("in.pdn", GIFT GIFT);
    assert_int_equal(ANNOTATE("in.pdn", "-o", "one.pdn", "--threads", "1"), 0);
    assert_int_equal(ANNOTATE("in.pdn", "-o", "three.pdn", "--threads", "3"), 0);
    char one[1 << 14];
    snprintf(one, sizeof one, "%s", contents_of("one.pdn"));
    assert_contains(one, "g3-f4??");
    assert_string_equal(contents_of("three.pdn"), one);
}

static const char *digest_of(const char *path) {
    const char *text = contents_of(path);
    return pdn_digest(text, strlen(text));
}

TEST(only_the_chosen_games_are_annotated) {
    write_file("in.pdn", GIFT BAD TINY);
    assert_int_equal(ANNOTATE("in.pdn", "-o", "out.pdn"), 1);
    assert_contains(digest_of("out.pdn"), "g5\n1 * Dora");
    assert_int_equal(ANNOTATE("in.pdn", "-o", "out.pdn", "--games", "1, 3-", "--player", "Dor"), 0);
    assert_string_equal(digest_of("out.pdn"), "1 * Dora: B:Wb2:Bh8\n");
    EXPECT_REFUSAL("there is no game 4", "annotate", "in.pdn", "-o", "out.pdn", "--games", "4");
    EXPECT_REFUSAL("--games takes", "annotate", "in.pdn", "-o", "out.pdn", "--games", "3-1");
    EXPECT_REFUSAL("named \"Eve\"", "annotate", "in.pdn", "-o", "out.pdn", "--player", "Eve");
    assert_string_equal(digest_of("out.pdn"), "1 * Dora: B:Wb2:Bh8\n");
}

TEST(the_input_is_never_written_to) {
    write_file("in.pdn", TINY);
    assert_int_equal(link("in.pdn", "link.pdn"), 0);
    EXPECT_REFUSAL("is the input file", "annotate", "in.pdn", "-o", "./in.pdn");
    EXPECT_REFUSAL("is the input file", "annotate", "in.pdn", "-o", "new", "--html", "link.pdn");
    EXPECT_REFUSAL("cannot both", "annotate", "in.pdn", "-o", "new", "--html", "./new");
    EXPECT_REFUSAL("cannot write no/new", "annotate", "in.pdn", "-o", "new", "--html", "no/new");
    EXPECT_REFUSAL("name an output", "annotate", "in.pdn");
    assert_string_equal(contents_of("in.pdn"), TINY);
    assert_int_not_equal(access("new", F_OK), 0);
}

// The first game has nothing to search, and the second would take hours.
static Child *start_and_wait_for_first_game(void) {
    write_file("in.pdn", "[FEN \"W:Wa1:Bb2\"] 1. a1:c3 1-0\n" GIFT);
    write_file("out.pdn", "");
    Child *annotate = START("annotate", "in.pdn", "-o", "out.pdn", "--html", "out.html", "--time",
                            "3600", "--threads", "1");
    for (int waits = 0; strstr(contents_of("out.pdn"), "*") == NULL; waits++) {
        assert_true(waits < 6000);
        sleep_millis(10);
    }
    return annotate;
}

TEST(an_interruption_keeps_the_finished_games) {
    if (is_under_wine()) {
        skip();
    }
    Child *annotate = start_and_wait_for_first_game();
    kill(annotate->id, SIGINT);
    assert_int_equal(child_finish(annotate), 130);
    assert_contains(annotate->complaints, "1 of 2 games saved");
    assert_string_equal(digest_of("out.pdn"), "1 1-0 : B:Wc3:B\n");
}

TEST(the_pdn_can_have_square_numbers) {
    write_file("in.pdn", GIFT);
    assert_int_equal(ANNOTATE("in.pdn", "-o", "out.pdn", "--numbers"), 0);
    assert_contains(flowing("out.pdn"), "({Refutation} 2. 24-19 14x16");
    assert_string_equal(RUN("", "check", "out.pdn")->transcript, "1" GIFT_LINE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONVERSATION(check_reports_a_bad_game_and_reads_the_others),
        CONVERSATION(check_replays_the_master_games),
        CONVERSATION(check_needs_no_more_memory_for_a_larger_file),
        CONVERSATION(a_planted_blunder_is_found_with_its_refutation),
        CONVERSATION(what_the_player_wrote_is_kept),
        CONVERSATION(a_node_budget_gives_the_same_notes_on_any_number_of_threads),
        CONVERSATION(only_the_chosen_games_are_annotated),
        CONVERSATION(the_input_is_never_written_to),
        CONVERSATION(an_interruption_keeps_the_finished_games),
        CONVERSATION(the_pdn_can_have_square_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
