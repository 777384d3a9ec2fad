#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "program.h"
#include "support/pdn_text.h"

#define MIDDLE_GAME "B:Wa5,b4,f4,h4,a3,e3,d2,e1:Bb8,d8,f8,c7,d6,h6,c5,c3"
#define ENDING "W:Wc3,b2,a1:Be5"
#define DRAWN "W:WKa1:BKh6"
#define FINISHED "W:Wa3:Bc5,b4"
#define QUICKLY "--nodes", "300", "--option", "Hash=1"

static const char PROGRAM[] = BUILD_FOLDER "/ganymede";
static const char SAMPLE_STORE[] = SOURCE_FOLDER "/tests/released/analysis-1/sample.db";
static const char SAMPLE_FILE[] = SOURCE_FOLDER "/tests/released/analysis-1/sample.analysis";

// Progress and accounts go to standard error.
#define SUCCEED(...) succeed(START(__VA_ARGS__))
static Child *succeed(Child *child) {
    if (child_finish(child) != EXIT_SUCCESS) {
        fail_msg("%s", child->complaints);
    }
    return child;
}

static void copy_file(const char *from, const char *to) {
    static char bytes[1 << 16];
    FILE *source = fopen(from, "rb"), *target = fopen(to, "wb");
    assert_true(source != NULL && target != NULL);
    const size_t size = fread(bytes, 1, sizeof bytes, source);
    assert_true(feof(source) && fwrite(bytes, 1, size, target) == size);
    fclose(source), fclose(target);
}

TEST(a_list_gets_a_table_trees_and_a_page_and_no_file_is_replaced) {
    write_file("дебюты.csv", "\xEF\xBB\xBFn;code;fen\r\n1;\"=1+<b>\"\"}\";" ENDING
                             "\r\n2;Ж #2;\"" MIDDLE_GAME "\"\r\n3;;" FINISHED "\r\n");
    write_file("дебюты-prepared.pdn", "mine");
    Child *run = SUCCEED("prepare", "дебюты.csv", QUICKLY);
    assert_contains(run->complaints, "3 of 3 positions");
    assert_contains(run->complaints, "the page is дебюты-prepared-2.html");
    child_expect(run, "Ж #2 ");
    assert_string_equal(contents_of("дебюты-prepared.pdn"), "mine");

    const char *table = contents_of("дебюты-prepared-2.csv");
    assert_contains(table, "\xEF\xBB\xBFnumber,code,fen,rank,move,rating,proved,");
    assert_contains(table, "\n1,\"'=1+<b>\"\"}\",\"" ENDING "\",1,c3-d4,wins,win in ");
    assert_contains(table, "\n3,,\"" FINISHED "\",,,");
    const char *page = contents_of("дебюты-prepared-2.html");
    assert_contains(page, "=1+&");
    assert_null(strstr(page, "<b>"));
    PdnGame tree = pdn_from_text(contents_of("дебюты-prepared-2.pdn"));
    assert_string_equal(pdn_tag(&tree, "Ballot"), "=1+<b>\"}");
    pdn_game_free(&tree);

    // The trees are a list again, with their codes, and nothing is left to search.
    run = SUCCEED("prepare", "дебюты-prepared-2.pdn", "--json", QUICKLY);
    assert_contains(run->complaints, "3 of them kept from before");
    const char *result = child_expect(run, "{\"type\":\"result\",\"number\":1,");
    assert_contains(result, "\"moves\":[{\"move\":\"c3-d4\",\"rating\":\"wins\",");
    assert_contains(result, "\"exact\":\"win\"");
    assert_contains(result, "\"replies_that_hold\":0");
    child_expect(run, "\"number\":2,\"code\":\"Ж #2\"");
    child_expect(run, "\"moves\":[]}");
    assert_int_equal(count_files("*.html"), 1);
}

TEST(codes_are_found_as_people_write_them) {
    static const char *const LISTS[] = {
        "code\tfen\tposition\n1-I\t" DRAWN "\tx\n",
        "code\tposition\n1-I\t...........B................W...w\n",
        "Ballots\n\nfen,Code\n\"" DRAWN "\",1-I\n",
        "\"1-I\",\"a, b\",\"" DRAWN "\"\n",
        "1-I " DRAWN " # kings\n",
        "#\tcode\tfen\n7\t1-I\t" DRAWN "\n",
        "code;fen;square\n1-I;" DRAWN ";c5\n",
        "n;Ballot;fen\n7;1-I;" DRAWN "\n",
        "note,code,fen\n\"two\r\n[lines]\",1-I,\"" DRAWN "\"\n",
        "\"A stray quote\n1-I,\"" DRAWN "\"\n",
        "\"A stray quote\n1-I," DRAWN "\n",
    };
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        write_file("list", LISTS[i]);
        child_expect(SUCCEED("prepare", "list", "--json", QUICKLY),
                     "\"code\":\"1-I\",\"variant\":\"russian\",\"fen\":\"" DRAWN);
    }
}

TEST(no_row_is_lost_in_silence) {
    write_file("list", "code;position\n"
                       "short;...........B...............W...w\n"
                       "\"two\nlines\tand a tab\";" DRAWN "\n"
                       "slip;...........B........x.......W...w\n"
                       "#4;" DRAWN "\n"
                       "open;" DRAWN ";\"\n"
                       "last;" ENDING ";\"");
    Child *run = START("prepare", "list", "--json", QUICKLY);
    assert_int_equal(child_finish(run), EXIT_FAILURE);
    assert_contains(run->complaints, "error: list, line 2: ");
    assert_contains(run->complaints, "error: list, line 5: ");
    assert_contains(run->complaints, "list, line 6: \"#\" makes this row a comment");
    child_expect(run, "\"code\":\"two lines and a tab\"");
    child_expect(run, "\"code\":\"open\"");
    child_expect(run, "\"code\":\"last\"");

    write_file("list", "code;fen\n");
    EXPECT_REFUSAL("list holds no list of FENs", "prepare", "list");
}

TEST(what_is_found_after_moves_is_backed_up_to_their_start) {
    const char *start = "\nrussian:bbbbbbbbbbbb........wwwwwwwwwwwww 2000 ";
    Child *run = SUCCEED("prepare", "--moves", "c3-d4 b6-a5", "-o", "-", "--threads", "3", QUICKLY);
    assert_contains(run->transcript, "\n2. ");
    assert_null(strstr(run->transcript, "\n1. "));
    assert_contains(SUCCEED("store", "-o", "-")->transcript, start);

    write_file("lines.pdn", "[Event \"Line\"]\n1. c3-d4 b6-a5 *\n");
    SUCCEED("prepare", "lines.pdn", "--json", "--store", "lines.db", QUICKLY);
    assert_contains(SUCCEED("store", "--store", "lines.db", "-o", "-")->transcript, start);
}

TEST(the_usual_store_is_not_mixed_with_another_network) {
    const char *network = "Network=" SOURCE_FOLDER "/games/russian/ganymede.net";
    EXPECT_REFUSAL("needs a store of its own", "prepare", DRAWN, "--option", network);
    SUCCEED("prepare", DRAWN, "--option", network, "--store", "its.db", QUICKLY);
    assert_int_equal(count_files("*"), 1);
}

TEST(parts_that_are_merged_leave_nothing_to_do) {
    write_file("list", ENDING "\n" MIDDLE_GAME "\n" DRAWN "\n");
    Child *run = SUCCEED("prepare", "list", "--part", "1/2", "--store", "один.db", QUICKLY);
    assert_contains(run->complaints, "2 of 2 positions");
    SUCCEED("prepare", "list", "--part", "2/2", "--store", "two.db", QUICKLY);
    SUCCEED("store", "--store", "two.db", "-o", "two.analysis");
    SUCCEED("store", "один.db", "two.analysis", "ganymede-analysis.db");
    assert_contains(SUCCEED("prepare", "list", "--table", "-", QUICKLY)->complaints,
                    "3 of them kept from before");
    assert_int_equal(count_files("list*"), 1);
}

TEST(what_a_user_has_is_not_overwritten) {
    write_file("notes.txt", "These notes are long enough to be taken for the head of a file.\n");
    EXPECT_REFUSAL("notes.txt: it is not a store", "prepare", DRAWN, "--store", "notes.txt");
    EXPECT_REFUSAL("is a store", "prepare", DRAWN, "--store", "a.db", "-o", "./a.db");
    EXPECT_REFUSAL("cannot both go to", "prepare", DRAWN, "--html", "a", "--table", "a");
    copy_file(SAMPLE_STORE, "a.db");
    EXPECT_REFUSAL("notes.txt is there already", "store", "--store", "a.db", "-o", "notes.txt");
    assert_contains(contents_of("notes.txt"), "These notes");
    assert_int_equal(count_files("*"), 2);
}

TEST(the_first_version_of_each_file_opens_whole) {
    copy_file(SAMPLE_STORE, "sample.db");
    char *sample = strdup(contents_of(SAMPLE_FILE));
    assert_string_equal(SUCCEED("store", "--store", "sample.db", "-o", "-")->transcript, sample);
    assert_string_equal(SUCCEED("store", SAMPLE_FILE, "-o", "-")->transcript, sample);
    write_file("list", ENDING);
    Child *run = SUCCEED("prepare", "list", "--json", QUICKLY);
    assert_contains(run->complaints, "1 of them kept from before");
    assert_contains(run->transcript, "\"pv\":[\"c3-d4\",\"e5:c3\",\"b2:d4\"],\"exact\":\"win\"");
    assert_contains(run->transcript, "\"win_plies\":69");

    *strstr(sample, "end ") = '\0';
    write_file("cut.analysis", sample);
    EXPECT_REFUSAL("nothing is taken from cut.analysis: the analysis is cut short", "store",
                   "cut.analysis", "--store", "new.db");
    child_expect(SUCCEED("store", "--store", "new.db", "-o", "-"), "end 0");
    free(sample);
}

static void overwrite(const char *path, long offset, const char *bytes) {
    FILE *file = fopen(path, "r+b");
    assert_true(file != NULL && fseek(file, offset, SEEK_SET) == 0 && fputs(bytes, file) >= 0);
    fclose(file);
}

TEST(a_damaged_or_later_store_is_named_and_spoils_no_file) {
    enum { VERSIONS_LAST_BYTE = 63, SECOND_PAGE = 4096 };
    copy_file(SAMPLE_STORE, "later.db");
    overwrite("later.db", VERSIONS_LAST_BYTE, "\2");
    EXPECT_REFUSAL("later.db: it is from a later version", "prepare", DRAWN, "--store", "later.db");

    copy_file(SAMPLE_STORE, "damaged.db");
    overwrite("damaged.db", SECOND_PAGE, "rubbish");
    Child *run = START("store", "--store", "damaged.db", "-o", "new.analysis");
    assert_int_equal(child_finish(run), EXIT_FAILURE);
    assert_string_equal(run->complaints, "error: cannot use the store damaged.db: it is damaged\n");
    copy_file(SAMPLE_FILE, "old.analysis");
    EXPECT_REFUSAL("it is damaged", "store", "--store", "damaged.db", "-o", "old.analysis");
    assert_contains(contents_of("old.analysis"), "\nend 11");
    assert_int_equal(count_files("*"), 3);
}

TEST(an_export_adds_to_its_file_and_goes_through_a_link) {
    copy_file(SAMPLE_FILE, "mine.analysis");
    assert_int_equal(symlink("mine.analysis", "link"), 0);
    SUCCEED("prepare", DRAWN, QUICKLY);
    SUCCEED("store", "-o", "link");
    assert_contains(contents_of("mine.analysis"), "\npool:");
    assert_contains(contents_of("mine.analysis"), "\nrussian:...........B................W...w ");
    assert_int_equal(count_files("*"), 3);
}

TEST(programs_share_a_store_and_a_killed_one_leaves_it_sound) {
    write_file("list", ENDING "\n" MIDDLE_GAME "\n");
    Child *killed = child_start(
        (const char *const[]){PROGRAM, "prepare", "list", "--time", "600", "--json", NULL});
    child_expect(killed, "\"number\":1");
    SUCCEED("prepare", DRAWN, QUICKLY);
    const char *key = "russian:bbb..b...b.bwb..w.wwwbw..w....w.b";
    for (int i = 0; i < 600 && child_count(SUCCEED("store", "-o", "-"), key) == 0; i++) {
        sleep_millis(100);
    }
    kill(killed->process->id, SIGKILL);
    child_free(killed);
    child_expect(SUCCEED("store", "-o", "-"), key);

    Child *run = START("prepare", "list", "--time", "600", "--json", "-o", "out.pdn");
    assert_contains(child_expect(run, "\"number\":1"), "\"exact\":\"win\"");
    child_interrupt(run);
    assert_int_equal(child_finish(run), 130);
    assert_contains(run->complaints, "the same command goes on");
    assert_int_equal(count_files("out*"), 0);

    write_file("list", ENDING "\n" DRAWN "\n");
    assert_contains(SUCCEED("prepare", "list", QUICKLY)->complaints, "2 of them kept from before");
    assert_contains(SUCCEED("prepare", ENDING, "--time", "600")->complaints,
                    "Nothing was left to do");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_list_gets_a_table_trees_and_a_page_and_no_file_is_replaced),
        NATIVE_CONVERSATION(codes_are_found_as_people_write_them),
        NATIVE_CONVERSATION(no_row_is_lost_in_silence),
        NATIVE_CONVERSATION(what_is_found_after_moves_is_backed_up_to_their_start),
        NATIVE_CONVERSATION(the_usual_store_is_not_mixed_with_another_network),
        CONVERSATION(parts_that_are_merged_leave_nothing_to_do),
        CONVERSATION(what_a_user_has_is_not_overwritten),
        CONVERSATION(the_first_version_of_each_file_opens_whole),
        NATIVE_CONVERSATION(a_damaged_or_later_store_is_named_and_spoils_no_file),
        NATIVE_CONVERSATION(an_export_adds_to_its_file_and_goes_through_a_link),
        NATIVE_CONVERSATION(programs_share_a_store_and_a_killed_one_leaves_it_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
