#include <string.h>

#include "common/board_drawing.h"
#include "support/testing.h"

TEST(the_last_move_is_marked) {
    const Position before = position_from("W:Wd4,Ka1:Be5,Kh8");
    const Move move = move_from(&before, "d4:e5:f6");
    const Position after = position_after(&before, move);
    assert_string_equal(board_drawing(&after, (BoardView){.last_move = &move}).text,
                        " 8     .     .     .     B\n"
                        " 7  .     .     .     .\n"
                        " 6     .     .    [w]    .\n"
                        " 5  .     .     x     .\n"
                        " 4     .    [.]    .     .\n"
                        " 3  .     .     .     .\n"
                        " 2     .     .     .     .\n"
                        " 1  W     .     .     .\n"
                        "    a  b  c  d  e  f  g  h\n");
}

TEST(flipping_turns_the_coordinates_too) {
    const Position position = position_from("W:WKa1:Bh6");
    const BoardDrawing drawing = board_drawing(&position, (BoardView){.is_flipped = true});
    assert_ptr_equal(strstr(drawing.text, " 1     .     .     .     W\n"), drawing.text);
    assert_contains(drawing.text, " 6  b     .");
    assert_contains(drawing.text, "h  g  f  e  d  c  b  a\n");
}

TEST(a_full_board_fits_in_colour) {
    const Position position = position_from("W:W17-32:B1-16");
    const BoardDrawing drawing = board_drawing(&position, (BoardView){.has_colour = true});
    assert_contains(drawing.text, "\x1B[0m\n    a  b  c  d  e  f  g  h\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_move_is_marked),
        cmocka_unit_test(flipping_turns_the_coordinates_too),
        cmocka_unit_test(a_full_board_fits_in_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
