// A game's tags choose its rules.
#include "support/testing.h"

#include <string.h>

#include "base/numbers.h"
#include "pdn/reader.h"
#include "rules/movegen.h"
#include "support/pdn_text.h"

// The man passes the last rank and takes on: in Russian draughts as a king, and so further.
#define PASSING "[FEN \"W:Wb6:Bc7,e7,a5\"] 1. b6xd8xf6 a5-b4 2. f6-e7 *"
#define TAKING_FAR "[FEN \"W:Wb6:Bc7,f6,a5\"] 1. b6xd8 a5-b4 *"
#define TAKING_FEWER "[FEN \"W:Wa3,h4:Bb4,d6,g5\"] 1. h4xf6 *"

static const char *digest(const char *text) { return pdn_digest(text, strlen(text)); }

static Variant variant_of(const char *tags) {
    char text[256];
    snprintf(text, sizeof text, "%s\n1. c3-d4 f6-g5 *", tags);
    PdnGame game = pdn_from_text(text);
    const Variant variant = game.start.variant;
    pdn_game_free(&game);
    return variant;
}

TEST(tags_name_the_rules_in_any_wording) {
    static const struct {
        const char *tags;
        Variant variant;
    } CASES[] = {
        {"", RUSSIAN},
        {"[GameType \"25\"]", RUSSIAN},
        {"[GameType \"26,W,8,8,A0,0\"]", BRAZILIAN},
        {"[Game Type \"26\"]", BRAZILIAN},
        {"[Variant \"Бразильские шашки\"]", BRAZILIAN},
        {"[Event \"Cup\"]\n[Правила «бразильские»]", BRAZILIAN},
        {"[GameType \"23,W,8,8,A0,0\"]", POOL},
        {"[Rules \"American Pool Checkers\"]", POOL},
        {"[Variant \"Antidraughts\"]", GIVEAWAY},
        {"[Variant \"Russian Give-Away\"]", GIVEAWAY},
        {"[Variant \"русские ПОДДАВКИ\"]", GIVEAWAY},
        {"[Variant \"Обратные шашки\"]", GIVEAWAY},
        {"[GameType \"25 (losers)\"]", GIVEAWAY},
        {"[GameType \"25\"][Variant \"Giveaway\"]", GIVEAWAY},
        {"[Variant \"Giveaway\"][GameType \"25\"]", GIVEAWAY},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(variant_of(CASES[i].tags), CASES[i].variant);
    }
}

TEST(tags_that_disagree_are_refused) {
    assert_contains(digest("[GameType \"26\"][Variant \"Pool\"] 1. c3-d4 *"),
                    "the tags name both Brazilian draughts and pool checkers");
}

TEST(each_game_of_a_file_has_its_own_rules) {
    const char *games = digest("[GameType \"26\"]" PASSING "\n" PASSING
                               "\n[GameType \"26\"]" TAKING_FEWER "\n" TAKING_FEWER);
    assert_contains(games, "B:We7:Bb4\n");
    assert_contains(games, "B:WKe7:Bb4\n");
    assert_contains(games, "game 3: move 1. h4xf6: the most pieces must be taken");
    assert_null(strstr(games, "game 4"));
}

TEST(a_bare_23_has_black_first_and_numbered_squares) {
    PdnGame game = pdn_from_text("[GameType \"23\"] 1. 11-15 23-19 2. 8-11 *");
    assert_int_equal(game.start.variant, POOL);
    assert_int_equal(game.start.turn, BLACK);
    assert_int_equal(game.item_count, 3);
    pdn_game_free(&game);
}

TEST(an_untagged_game_of_other_rules_is_told_which) {
    const char *refusal = digest(TAKING_FAR);
    assert_contains(refusal, "the capture must go on");
    assert_contains(refusal, "legal in Brazilian draughts: add the tag [GameType \"26\"]");
    assert_contains(refusal, "legal in pool checkers: add the tag [GameType \"23,W,8,8,A0,0\"]");
    assert_null(strstr(digest("[GameType \"25\"]" TAKING_FAR), "legal in"));
    assert_null(strstr(digest("[FEN \"W:Wb6:Bc7,f6,a5\"] 1. b6xd8 a5-a4 *"), "legal in"));
}

static PdnGame random_game(Random *random, Variant variant, Position *position) {
    *position = position_start(variant);
    PdnGame game = pdn_game_from(position);
    for (int ply = 0; ply < 120 && has_legal_move(position); ply++) {
        const Move move = random_move(random, position);
        pdn_add_move(&game, move);
        position_play(position, move);
    }
    return game;
}

TEST(what_is_written_is_read_back_under_its_rules) {
    Random random = random_seeded(1);
    for (int i = 0; i < 400; i++) {
        Position last;
        PdnGame game = random_game(&random, (Variant)(i % VARIANT_COUNT), &last);
        PdnGame again =
            pdn_from_text(pdn_text_as(&game, i % 8 < 4 ? SQUARES_AS_USUAL : SQUARES_BY_NUMBER));
        assert_true(position_equal(&again.start, &game.start));
        assert_int_equal(again.item_count, game.item_count);
        for (int m = 0; m < game.item_count; m++) {
            assert_true(move_equal(again.items[m].move, game.items[m].move));
        }
        pdn_game_free(&game);
        pdn_game_free(&again);
    }
}

TEST(the_right_tags_and_signs_are_written) {
    static const char *const WRITTEN[][2] = {
        [RUSSIAN] = {"[GameType \"25,W,8,8,A0,0\"]", "d4:f6"},
        [BRAZILIAN] = {"[GameType \"26,W,8,8,A0,0\"]", "d4xf6"},
        [POOL] = {"[GameType \"23,W,8,8,A0,0\"]", "d4xf6"},
        [GIVEAWAY] = {"[Variant \"Giveaway\"]", "d4:f6"}};
    for (Variant variant = 0; variant <= GIVEAWAY; variant++) {
        const Position position = position_in(variant, "W:Wd4:Be5");
        PdnGame game = pdn_game_from(&position);
        pdn_add_move(&game, move_from(&position, "d4:e5:f6"));
        assert_contains(pdn_text_of(&game), WRITTEN[variant][0]);
        assert_contains(pdn_text_of(&game), WRITTEN[variant][1]);
        pdn_game_free(&game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_name_the_rules_in_any_wording),
        cmocka_unit_test(tags_that_disagree_are_refused),
        cmocka_unit_test(each_game_of_a_file_has_its_own_rules),
        cmocka_unit_test(a_bare_23_has_black_first_and_numbered_squares),
        cmocka_unit_test(an_untagged_game_of_other_rules_is_told_which),
        cmocka_unit_test(what_is_written_is_read_back_under_its_rules),
        cmocka_unit_test(the_right_tags_and_signs_are_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
