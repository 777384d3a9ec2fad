#include "support/testing.h"

#include <string.h>

#include "base/numbers.h"
#include "notation/kallisto.h"
#include "notation/square_text.h"
#include "rules/movegen.h"

#define START "bbbbbbbbbbbb........wwwwwwwwwwwww"

// Every spelling is accepted, they cover every move, and ours is among them.
static void expect_spellings(const char *fen, int distinct_moves, const char *spellings) {
    const Position position = position_from(fen);
    MoveList list;
    generate_moves(&position, &list);
    assert_int_equal(list.count, distinct_moves);

    int ours = 0;
    MoveText word;
    for (int length = 0; sscanf(spellings, "%63s%n", word.text, &length) == 1;
         spellings += length) {
        const Move move = move_from(&position, word.text);
        assert_true(move_list_find(&list, move) >= 0);
        ours += strcmp(kallisto_move(&position, move).text, word.text) == 0;
    }
    assert_int_equal(ours, distinct_moves);
}

TEST(the_reference_captures_are_read_and_written) {
    DataFile data;
    int rows = 0;
    for (data_open(&data, "captures.tsv"); data_next(&data); rows++) {
        const Position position = position_from(data.fields[0]);
        assert_string_equal(kallisto_position(&position).text, data.fields[1]);
        expect_spellings(data.fields[0], (int)data_number(&data, 2), data.fields[3]);
    }
    assert_int_equal(rows, 16);
}

TEST(a_man_captures_backwards) { expect_spellings("W:Wf6:Be5", 1, "f6:e5:d4"); }

TEST(the_shorter_capture_is_legal_too) {
    expect_spellings("B:Wb6,f6,f4:Ba7,g7", 2, "a7:b6:c5 g7:f6:f4:g3");
}

TEST(a_man_crowned_in_a_capture_goes_on_as_a_king) {
    expect_spellings("B:Wf2,c3:Bg3", 2, "g3:f2:c3:b4 g3:f2:c3:a5");
    Game game = game_from_fen("B:Wf2,c3:Bg3");
    play_moves(&game, "g3:f2:c3:a5");
    assert_int_equal(piece_on(&game.position, square_named("a5")), BLACK_KING);
}

TEST(a_king_lands_where_it_can_go_on_or_else_anywhere) {
    expect_spellings("W:WKh2:Bf4,c5", 2, "h2:f4:c5:b4 h2:f4:c5:a3");
    expect_spellings("W:WKg1:Bd4", 3, "g1:d4:c5 g1:d4:b6 g1:d4:a7");
}

TEST(two_pieces_in_a_row_are_not_jumped) {
    expect_spellings("W:WKh8,a3:Bf6,e5,b4", 1, "a3:b4:c5");
    expect_spellings("B:Wg5,f4:Bh6", 0, "");
}

TEST(a_captured_piece_blocks_until_the_move_ends) {
    expect_spellings("W:WKd4:Bc5,f2", 3, "d4:c5:b6 d4:c5:a7 d4:f2:g1");
}

TEST(a_loop_is_one_move_with_two_spellings) {
    expect_spellings("B:Wc5,e5,c3,e3:Bd6", 1, "d6:c5:c3:e3:e5:d6 d6:e5:e3:c3:c5:d6");
}

TEST(routes_with_the_same_ends_and_other_victims_are_different_moves) {
    expect_spellings("W:Wc3:Bb4,b6,d6,d4,f6", 3,
                     "c3:d4:f6:g7 c3:b4:b6:d6:f6:g7 c3:b4:b6:d6:d4:c3 c3:d4:d6:b6:b4:c3");
}

TEST(positions_and_moves_survive_a_round_trip) {
    Random random = random_seeded(2);
    for (int i = 0; i < 5000; i++) {
        const Position position =
            random_position(&random, 1 + random_below(&random, 12), random_below(&random, 13), 30);
        const Position again = position_from(kallisto_position(&position).text);
        assert_true(position_equal(&again, &position));
        MoveList list;
        generate_moves(&position, &list);
        for (int j = 0; j < list.count; j++) {
            const Move move = move_from(&position, kallisto_move(&position, list.moves[j]).text);
            assert_true(move_equal(move, list.moves[j]) && move.crowns == list.moves[j].crowns);
        }
    }
}

TEST(a_bad_position_is_named_and_changes_nothing) {
    static const char *const CASES[][2] = {
        {"", "has 0 characters"},
        {"bbbb", "has 4 characters"},
        {"bbbbbbbbbbbb...x....wwwwwwwwwwwww", "character 16"},
        {"bbbbbbbbbbbb........wwwwwwwwwwww", "lacks the side to move"},
        {START "w", "more than 33"},
    };
    const Position before = position_from("B:Wa1:Bh8");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Position position = before;
        Error error;
        assert_false(parse_kallisto_position(RUSSIAN, CASES[i][0], &position, &error));
        assert_contains(error.text, CASES[i][1]);
        assert_true(position_equal(&position, &before));
    }
}

TEST(a_bad_move_is_named) {
    static const char *const CASES[][3] = {
        {START, "", "is not a move"},
        {START, "c3d4 f6e5", "is not a move"},
        {START, "c3e5", "is illegal in " START},
        {"W:Wf6,a1:Be5", "a1b2", "a capture is compulsory, such as f6:e5:d4"},
        {"W:Wf6,a1:Be5", "f6:d4", "is illegal"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_from(CASES[i][0]);
        Move move;
        Error error;
        assert_false(parse_kallisto_move(CASES[i][1], &position, &move, &error));
        assert_contains(error.text, CASES[i][2]);
    }
}

TEST(a_line_stops_at_the_last_whole_move_that_fits) {
    const Position start = position_from(" " START "\r\n");
    const Move first = move_from(&start, " C3D4 ");
    const Position next = position_after(&start, first);
    const Move moves[] = {first, move_from(&next, "f6e5")};
    char chars[10];
    Text text = text_in(chars, sizeof chars);
    text_add_line(&text, kallisto_move, &start, moves, 2);
    assert_string_equal(chars, "c3d4 f6e5");
    text = text_in(chars, sizeof chars - 1);
    text_add_line(&text, kallisto_move, &start, moves, 2);
    assert_string_equal(chars, "c3d4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        reference_test(the_reference_captures_are_read_and_written),
        cmocka_unit_test(a_man_captures_backwards),
        cmocka_unit_test(the_shorter_capture_is_legal_too),
        cmocka_unit_test(a_man_crowned_in_a_capture_goes_on_as_a_king),
        cmocka_unit_test(a_king_lands_where_it_can_go_on_or_else_anywhere),
        cmocka_unit_test(two_pieces_in_a_row_are_not_jumped),
        cmocka_unit_test(a_captured_piece_blocks_until_the_move_ends),
        cmocka_unit_test(a_loop_is_one_move_with_two_spellings),
        cmocka_unit_test(routes_with_the_same_ends_and_other_victims_are_different_moves),
        cmocka_unit_test(positions_and_moves_survive_a_round_trip),
        cmocka_unit_test(a_bad_position_is_named_and_changes_nothing),
        cmocka_unit_test(a_bad_move_is_named),
        cmocka_unit_test(a_line_stops_at_the_last_whole_move_that_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
