#include "searching.h"

#include "endgame/builtin.h"
#include "search/claims.h"

TEST(a_claim_holds_one_move_of_one_position_until_it_is_released) {
    static Claims claims;
    const Position start = position_start();
    const HashKey key = position_key(&start);
    const Claim claim = claim_of(key, move_from(&start, "c3d4"));
    assert_false(is_claimed(&claims, claim));
    stake_claim(&claims, claim);
    assert_true(is_claimed(&claims, claim));
    assert_false(is_claimed(&claims, claim_of(key, move_from(&start, "c3b4"))));
    assert_false(is_claimed(&claims, claim_of(scramble(key), move_from(&start, "c3d4"))));
    release_claim(&claims, claim);
    assert_false(is_claimed(&claims, claim));
}

// A move that another thread has claimed is put off, and must never be left out.
TEST(several_threads_find_the_same_short_wins) {
    Engine *engine = small_engine();
    set_option(engine, "Endings", "false");
    set_number(engine, "Threads", 4);
    Random random = random_seeded(6);
    for (int i = 0; i < 30; i++) {
        const Position position = random_win(&random, 2, 30, 3, 5);
        const Ending ending = builtin_probe(&position);
        const Game game = game_from(&position);
        const Score score = best_line(engine, &game, PURPOSE_ANALYSIS, 24).score;
        assert_true(is_forced_end(score) && score > 0);
        assert_true(score_plies(score) >= ending.plies);
    }
    engine_destroy(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_claim_holds_one_move_of_one_position_until_it_is_released),
        cmocka_unit_test(several_threads_find_the_same_short_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
