#include "support/testing.h"

#include <string.h>

#include "base/numbers.h"
#include "helpers.h"
#include "notation/player_move.h"
#include "pdn/record.h"
#include "review/opening_names.h"
#include "review/opening_tree.h"
#include "rules/movegen.h"

static Position end_of(const char *pdn) {
    PdnGame game = pdn_from_text(pdn);
    PdnCursor cursor;
    pdn_cursor_finish(&cursor, &game);
    pdn_game_free(&game);
    return cursor.lines[0].position;
}

static OpeningTree *small_tree(void) {
    static const char *const GAMES[] = {
        "[White \"Анна\"] [Black \"Bob\"] 1. c3-d4 b6-a5 2. g3-h4 (2. d4-c5) a7-b6 1-0",
        "[White \"Bob\"] [Black \"Анна\"] 1. g3-h4 b6-a5 2. c3-d4 f6-e5 3. d4:f6 1/2-1/2",
        "[White \"Carl\"] [Black \"Анна\"] 1. g3-h4 b6-a5 2. c3-d4 f6-e5 0-1",
        "[White \"Carl\"] 1. c3-d4 b6-a5 2. g3-h4 /FEN \"B:Wa1:Bh8\"/ h8-g7 *",
        "1. a3-b4 *",
    };
    OpeningTree *tree = tree_create();
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        PdnGame game = pdn_from_text(GAMES[i]);
        assert_true(tree_add(tree, &game, (GameSource){.number = i + 1}, NULL));
        pdn_game_free(&game);
    }
    return tree;
}

TEST(transpositions_merge_and_a_player_and_a_colour_filter) {
    OpeningTree *tree = small_tree();
    TreeQuery query = {.position = end_of("1. c3-d4 b6-a5 2. g3-h4")};
    static TreeView view;
    tree_explore(tree, &query, &view);
    assert_int_equal(view.counts.games, 4);
    assert_int_equal(finished_games(&view.counts), 3);
    assert_int_equal(view.branch_count, 2);
    assert_string_equal(player_move(&query.position, view.branches[0].move).text, "f6-e5");
    assert_int_equal(view.branches[0].counts.games, 2);
    assert_int_equal(view.branches[0].counts.results[RESULT_BLACK_WINS], 1);
    assert_int_equal(view.branches[1].counts.results[RESULT_WHITE_WINS], 1);

    static Player player;
    assert_true(player_add(&player, "анна", NULL));
    query.player = &player;
    tree_explore(tree, &query, &view);
    assert_int_equal(view.counts.games, 3);
    assert_int_equal(view.counts.player_points, 5);
    query.skips_side[WHITE] = true;
    query.first_listed = 1;
    tree_explore(tree, &query, &view);
    assert_int_equal(view.counts.games, 2);
    assert_int_equal(view.visit_count, 1);
    assert_int_equal(view.visits[0].plies, 3);
    assert_int_equal(tree_game_source(tree, view.visits[0].game).number, 3);

    PdnGame record = tree_game_record(tree, 1);
    assert_contains(pdn_text_of(&record), "[Black \"Анна\"]\n[Result \"1/2-1/2\"]");
    assert_contains(pdn_text_of(&record), "1. g3-h4 b6-a5 2. c3-d4 f6-e5 3. d4:f6 *");
    pdn_game_free(&record);
    tree_destroy(tree);
}

// Small endings, so that games meet, crown, capture and repeat.
TEST(the_tree_counts_what_a_plain_replay_counts) {
    enum { GAMES = 300, PLIES = 30 };
    static Position passed[GAMES][PLIES + 1];
    static TreeView view;
    int lengths[GAMES];
    Random random = random_seeded(18);
    OpeningTree *tree = tree_create();
    for (int i = 0; i < GAMES; i++) {
        Position position = position_from("W:Wc5,e5,Ka1:Bd2,f4,h8");
        PdnGame game = pdn_game_from(&position);
        for (passed[i][0] = position; game.item_count < PLIES && has_legal_move(&position);) {
            const Move move = random_move(&random, &position);
            pdn_add_move(&game, move);
            position_play(&position, move);
            passed[i][game.item_count] = position;
        }
        lengths[i] = game.item_count;
        assert_true(tree_add(tree, &game, (GameSource){0}, NULL));
        pdn_game_free(&game);
    }
    for (int i = 0; i < GAMES; i++) {
        const TreeQuery query = {.position = passed[i][random_below(&random, lengths[i] + 1)]};
        int games = 0;
        for (int other = 0; other < GAMES; other++) {
            bool has_met = false;
            for (int ply = 0; ply <= lengths[other]; ply++) {
                has_met |= position_equal(&passed[other][ply], &query.position);
            }
            games += has_met;
        }
        tree_explore(tree, &query, &view);
        assert_int_equal(view.counts.games, games);
        assert_int_equal(view.visit_count, min_int(games, MAX_LISTED_GAMES));
    }
    tree_destroy(tree);
}

TEST(each_opening_has_legal_moves_and_a_position_of_its_own) {
    const OpeningNames names = opening_names();
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        for (const Opening *opening = OPENINGS[variant]; opening->name != NULL; opening++) {
            const Position position = end_of(
                formatted("[GameType \"%d\"] 1. %s", RULES[variant].game_type, opening->moves)
                    .text);
            assert_ptr_equal(opening_at(&names, &position), opening);
        }
    }
    PdnGame game = pdn_from_text("1. c3-d4 f6-e5 2. d4:f6 g7:e5 3. a3-b4 h8-g7");
    assert_null(opening_of(&names, &game, 1));
    assert_string_equal(opening_of(&names, &game, 4)->name, "Romanychev's Game");
    assert_string_equal(opening_of(&names, &game, 6)->name, "Fatal Opening");
    pdn_game_free(&game);
}

TEST(the_names_agree_with_the_reference_list) {
    const OpeningNames names = opening_names();
    DataFile data;
    int rows = 0;
    for (data_open(&data, "opening-names.tsv"); data_next(&data); rows++) {
        const Position position = end_of(data.fields[1]);
        const Opening *opening = opening_at(&names, &position);
        assert_non_null(opening);
        assert_string_equal(translate(in_russian(), opening->name), data.fields[0]);
    }
    assert_int_equal(rows, 37);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(transpositions_merge_and_a_player_and_a_colour_filter),
        cmocka_unit_test(the_tree_counts_what_a_plain_replay_counts),
        cmocka_unit_test(each_opening_has_legal_moves_and_a_position_of_its_own),
        reference_test(the_names_agree_with_the_reference_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
