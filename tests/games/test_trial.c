// The tags of giveaway forms that no game has yet.
#include "support/testing.h"

#include "games/trial_rows.h"
#include "support/pdn_text.h"

TEST(a_games_own_tag_may_hold_the_names_of_others) {
    PdnGame game = pdn_from_text("[GameType \"21\"]\n[Variant \"English giveaway\"]\n1. 11-15 *");
    assert_int_equal(game.start.variant, LOSING_ENGLISH);
    pdn_game_free(&game);
}

TEST(a_games_name_beside_giveaways_names_its_giveaway_form) {
    PdnGame game = pdn_from_text("[Variant \"Russian losing draughts\"]\n1. c3-d4 *");
    assert_int_equal(game.start.variant, LOSING_RUSSIAN);
    pdn_game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_games_own_tag_may_hold_the_names_of_others),
        cmocka_unit_test(a_games_name_beside_giveaways_names_its_giveaway_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
