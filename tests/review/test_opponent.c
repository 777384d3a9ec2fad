#include "support/testing.h"

#include "base/numbers.h"
#include "embedded.h"
#include "helpers.h"
#include "notation/player_move.h"
#include "review/opponent.h"
#include "review/rating_text.h"

static const char *move_of(const Spot *spot) {
    static MoveText move;
    move = player_move(&spot->position, spot->move);
    return move.text;
}

TEST(spots_merge_transpositions_and_keep_to_the_player) {
    static const char *const GAMES[] = {
        "[Black \"Anna\"] 1. c3-d4 b6-a5 2. g3-h4 a7-b6 *",
        "[Black \"anna\"] 1. g3-h4 b6-a5 2. c3-d4 a7-b6 3. f2-g3 h6-g5 *",
        "[Black \"Anna K.\"] 1. c3-d4 b6-a5 *",
        "[White \"Anna\"] [FEN \"W:Wc3,g1:Bd4,h8\"] 1. c3:e5 h8-g7 2. g1-h2 *",
    };
    OpeningTree *tree = tree_create();
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        PdnGame game = pdn_from_text(GAMES[i]);
        assert_true(tree_add(tree, &game, (GameSource){0}, NULL));
        pdn_game_free(&game);
    }
    static Player anna;
    assert_true(player_add(&anna, "Anna", NULL));
    const TreeQuery query = {.position = position_start(RUSSIAN), .player = &anna};
    const OpeningTree *const trees[] = {tree};
    Spots spots;
    assert_true(find_spots(trees, 1, &query, false, 2, &spots));
    assert_int_equal(spots.count, 6);
    assert_false(spots.all[0].is_own_turn);
    assert_int_equal(spots.all[0].games, 2);
    assert_string_equal(move_of(&spots.all[1]), "a7-b6");
    assert_int_equal(spots.all[1].games, 2);
    spots_free(&spots);

    // Of the game from a ballot, only the move that was not forced.
    assert_true(find_spots(trees, 1, &query, true, 2, &spots));
    assert_int_equal(spots.count, 7);
    spots_free(&spots);
    tree_destroy(tree);
}

static const char *judged(const char *fen, const char *own_move, WeaknessKind kind) {
    static char words[RATING_TEXT_SIZE];
    Spot spot = {position_from(fen), own_move != NULL, .games = 1};
    assert_true(own_move == NULL || parse_player_move(own_move, &spot.position, &spot.move, NULL));
    Searcher searcher = {.engine = engine_create(embedded_assets())};
    const Weakness weakness = judge_spot(searching_source(&searcher), &spot);
    engine_destroy(searcher.engine);
    assert_int_equal(weakness.kind, kind);
    Text text = text_in(words, sizeof words);
    if (kind != WEAKNESS_NONE) {
        text_print(&text, "%s ", player_move(&spot.position, weakness.move.line.moves[0]).text);
        text_add_weakness(&text, &spot.position, &weakness, LANGUAGE_ENGLISH);
    }
    return words;
}

TEST(an_error_has_its_refutation_and_the_better_move) {
    const char *words = judged("W:Wd2:Bf6", "d2-e3", WEAKNESS_ERROR);
    assert_contains(words, "d2-e3 It loses (");
    assert_contains(words, "Better was d2-c3 (draw).");
    judged("W:Wd2:Bf6", "d2-c3", WEAKNESS_NONE);
}

TEST(the_move_that_leaves_only_moves_is_found) {
    const char *words = judged("W:Wc3,g3:Be7,b6", NULL, WEAKNESS_ONLY_MOVES);
    assert_contains(words, "g3-f4 ");
    assert_contains(words, "1 of 4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spots_merge_transpositions_and_keep_to_the_player),
        cmocka_unit_test(an_error_has_its_refutation_and_the_better_move),
        cmocka_unit_test(the_move_that_leaves_only_moves_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
