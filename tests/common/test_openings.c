#include <string.h>

#include "common/files.h"
#include "common/openings.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"
#include "support/scratch.h"
#include "support/testing.h"

#define FIRST "W:Wa1,c3:Bb8,Kh8"
#define SECOND "bbbbbbbbbbbb....w....wwwwwwwwwwwb"

static void check_two_openings(const char *contents) {
    write_file("openings", contents);
    Openings openings;
    Error error = {""};
    openings_read(&openings, RUSSIAN, "openings", &error);
    assert_string_equal(error.text, "");
    assert_int_equal(openings.count, 2);
    const Position expected[] = {position_from(FIRST), position_from(SECOND)};
    assert_true(position_equal(&openings.positions[0], &expected[0]));
    assert_true(position_equal(&openings.positions[1], &expected[1]));
    openings_free(&openings);
}

TEST(a_file_reads_alike_in_any_encoding) {
    check_two_openings(FIRST "\n" SECOND "\n");
    check_two_openings("\xEF\xBB\xBF# note\r\n\r\n\t " FIRST " # why\r\n" SECOND);
    check_two_openings("# \xE4\xE5\xE1\xFE\xF2\xFB\r" FIRST "\t0.31\r" SECOND "\r\r");
}

static void check_refused(const char *contents, const char *cause) {
    write_file("bad", contents);
    Openings openings;
    Error error;
    assert_false(openings_read(&openings, RUSSIAN, "bad", &error));
    assert_contains(error.text, cause);
    openings_free(&openings);
}

TEST(a_bad_file_is_refused_by_line) {
    static char long_line[MAX_FILE_LINE + 9];
    memset(long_line, 'w', sizeof long_line - 1);
    check_refused(FIRST "\r\n\r\nW:Wa2:Bb8\r\n", "bad, line 3: ");
    check_refused("# nothing\n", "holds no positions");
    check_refused(long_line, "line 1: not a line of text");
}

TEST(the_federations_ballots_read) {
    Openings openings;
    assert_true(openings_read(&openings, RUSSIAN, data_path("ballots-idf.tsv"), NULL));
    assert_int_equal(openings.count, 745);
    openings_free(&openings);
}

static void print_numbered_squares(FILE *file, const char *position, char man) {
    const char *separator = "";
    for (int i = 0; i < SQUARE_COUNT; i++) {
        if (position[i] == man) {
            fprintf(file, "%s%d", separator, i + 1);
            separator = ",";
        }
    }
}

// As the federations list them: a code, a FEN with square numbers, and hundreds of rows.
TEST(a_table_of_ballots_is_read_in_full_and_in_order) {
    enum { BALLOTS = 750 };
    static KallistoPosition ballots[BALLOTS];
    Random random = random_seeded(1);
    FILE *file = fopen("ballots.tsv", "wb");
    assert_non_null(file);
    fputs("code\tfen\n", file);
    for (int i = 0; i < BALLOTS; i++) {
        Position position = position_start(RUSSIAN);
        for (int ply = 0; ply < 1 + i % 4; ply++) {
            position_play(&position, random_move(&random, &position));
        }
        ballots[i] = kallisto_position(&position);
        fprintf(file, "%d-I\t%c:W", i + 1, position.turn == WHITE ? 'W' : 'B');
        print_numbered_squares(file, ballots[i].text, 'w');
        fputs(":B", file);
        print_numbered_squares(file, ballots[i].text, 'b');
        fputs("\n", file);
    }
    assert_int_equal(fclose(file), 0);

    Openings openings;
    assert_true(openings_read(&openings, RUSSIAN, "ballots.tsv", NULL));
    assert_int_equal(openings.count, BALLOTS);
    for (int i = 0; i < BALLOTS; i++) {
        assert_string_equal(kallisto_position(&openings.positions[i]).text, ballots[i].text);
    }
    openings_free(&openings);
}

static uint32_t checksum_of_random(uint64_t seed) {
    Openings openings;
    assert_true(openings_choose(&openings, RUSSIAN, NULL, seed, NULL));
    assert_int_equal(openings.count, RANDOM_OPENINGS);
    openings_shuffle(&openings, seed);
    for (const Position *one = openings.positions; one < openings.positions + openings.count;
         one++) {
        assert_int_equal(one->counts[WHITE], one->counts[BLACK]);
        assert_false(must_capture(one));
        for (const Position *other = openings.positions; other < one; other++) {
            assert_false(position_equal(one, other));
        }
    }
    const uint32_t sum = openings_checksum(&openings);
    openings_free(&openings);
    return sum;
}

TEST(random_openings_are_level_distinct_and_seeded) {
    const uint32_t sum = checksum_of_random(1);
    assert_int_equal(checksum_of_random(1), sum);
    assert_int_not_equal(checksum_of_random(2), sum);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_reads_alike_in_any_encoding),
        cmocka_unit_test(a_bad_file_is_refused_by_line),
        reference_test(the_federations_ballots_read),
        cmocka_unit_test(a_table_of_ballots_is_read_in_full_and_in_order),
        cmocka_unit_test(random_openings_are_level_distinct_and_seeded),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
