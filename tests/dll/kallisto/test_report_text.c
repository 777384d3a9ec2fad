#include <string.h>

#include "base/numbers.h"
#include "kallisto/report_text.h"
#include "support/testing.h"

static ReportText text;

// Every line is two kings going to and fro for as long as a line can be.
static void word_line(Line line, int line_count) {
    static const char *const MOVES[] = {"c1d2", "f8e7", "d2c1", "e7f8"};
    static Line lines[MAX_LINES];
    const Position start = position_from("W:WKc1:BKf8");
    Position position = start;
    line.length = MAX_LINE_PLIES;
    for (int ply = 0; ply < MAX_LINE_PLIES; ply++) {
        line.moves[ply] = move_from(&position, MOVES[ply % COUNT_OF(MOVES)]);
        position_play(&position, line.moves[ply]);
    }
    for (int i = 0; i < line_count; i++) {
        lines[i] = line;
    }
    format_report(&text, &(Report){.position = &start,
                                   .nodes = 3000000,
                                   .elapsed = 499999,
                                   .line_count = line_count,
                                   .lines = lines,
                                   .current_move = line.moves[0],
                                   .current_number = 3,
                                   .move_count = 7});
}

static void word(Score score, int line_count) { word_line((Line){.score = score}, line_count); }

TEST(scores_read_as_the_format_has_them) {
    static const struct {
        Score score;
        int number;
        const char *words;
    } SCORES[] = {
        {-35, -35, "-35"},
        {SCORE_WIN - 9, 32758, "+X5"},
        {-SCORE_WIN + 10, -32757, "-X5"},
        {SCORE_TABLE_WIN - 9, 29991, "+D5"},
        {-SCORE_TABLE_WIN + 2, -29998, "-D1"},
    };
    for (int i = 0; i < COUNT_OF(SCORES); i++) {
        word(SCORES[i].score, 1);
        assert_int_equal(text.score, SCORES[i].number);
        assert_string_equal(text.scores, SCORES[i].words);
    }
    assert_int_equal(text.speed, 6000);
    assert_string_equal(text.current, "3/7 c1d2");
}

TEST(long_strings_are_cut_at_a_whole_move_or_score) {
    word(-SCORE_WIN + 400, MAX_LINES);
    assert_int_equal(strlen(text.lines[MAX_LINES - 1]), 51 * strlen("c1d2 ") - 1);
    assert_string_equal(strrchr(text.scores, '/'), "/ -X200");
}

TEST(a_notice_is_ascii) {
    format_notice(&text, "no\n\"ход\"");
    assert_string_equal(text.lines[0], "no?\"??????\"");
}

TEST(a_proven_draw_and_a_draw_rule_follow_the_number) {
    word_line((Line){.exact = EXACT_DRAW}, 2);
    assert_string_equal(text.scores, "0 draw / 0 draw");
    word_line((Line){0, .exact = EXACT_WIN, TIMING_LATE, VERDICT_KING_MOVES}, 1);
    assert_string_equal(text.scores, "0 draw (draw rule)");
    word_line((Line){SCORE_TABLE_WIN - 9, .exact = EXACT_WIN}, 1);
    assert_string_equal(text.scores, "+D5 in theory");
    word_line((Line){-5000, .exact = EXACT_LOSS, .draw_rule = VERDICT_KING_MOVES}, MAX_LINES);
    assert_string_equal(strrchr(text.scores, '/'), "/ -5000 lost in theory (draw rule)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scores_read_as_the_format_has_them),
        cmocka_unit_test(long_strings_are_cut_at_a_whole_move_or_score),
        cmocka_unit_test(a_notice_is_ascii),
        cmocka_unit_test(a_proven_draw_and_a_draw_rule_follow_the_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
