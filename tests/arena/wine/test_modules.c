// The Windows arena under Wine, with a mock module and with Ganymede's own.
#include <string.h>

#include "../scenarios.h"
#include "support/wine.h"

static const Build WINDOWS = {WINE, WIN32_FOLDER "/arena.exe",
                              WIN32_FOLDER "/tests/arena_mock.dll"};
static const Build GANYMEDE = {WINE, WIN32_FOLDER "/arena.exe", WIN32_FOLDER "/Ganymede.dll"};

TEST(noise_does_not_disturb_a_match) { check_clean_play(&WINDOWS); }
TEST(a_forfeit_loses_one_game) { check_forfeits(&WINDOWS); }
TEST(each_side_has_its_own_clock) { check_clocks(&WINDOWS); }
TEST(speeds_are_compared) { check_speed(&WINDOWS); }

TEST(a_module_that_cannot_play_is_refused) {
    write_file("text.dll", "not a program\n");
    assert_contains(run_arena(&WINDOWS, 1, "game text.dll random")->complaints, "does not load");
    assert_contains(run_arena(&WINDOWS, 1, "game absent.dll random")->complaints, "does not exist");
    assert_contains(run_arena(&WINDOWS, 1, "game MOCK,Threads=2 random")->complaints,
                    "takes no option \"Threads\"");
}

TEST(options_reach_ganymede) {
    const Child *run =
        run_arena(&GANYMEDE, 0, "game MOCK,Log=журнал,level=3 random --clock 60 --fen W:Wc3:Bd4");
    assert_contains(run->transcript, "1-0: random has no move");
    assert_contains(contents_of("журнал"), "EX_SetEasyLevel");
    assert_contains(run_arena(&GANYMEDE, 1, "game MOCK,Treads=2 random")->complaints,
                    "there is no option \"Treads\"");
}

TEST(a_module_plays_only_its_own_game) {
    static const Build POOL_MODULE = {WINE, WIN32_FOLDER "/arena.exe",
                                      WIN32_FOLDER "/Ganymede-Pool.dll"};
    assert_contains(run_arena(&POOL_MODULE, 1, "game MOCK random")->complaints,
                    "does not play Russian draughts");
    assert_contains(
        run_arena(&POOL_MODULE, 1, "game MOCK,Variant=russian random --variant pool")->complaints,
        "plays only pool checkers");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noise_does_not_disturb_a_match),
        cmocka_unit_test(a_forfeit_loses_one_game),
        cmocka_unit_test(each_side_has_its_own_clock),
        cmocka_unit_test(speeds_are_compared),
        cmocka_unit_test(a_module_that_cannot_play_is_refused),
        cmocka_unit_test(options_reach_ganymede),
        cmocka_unit_test(a_module_plays_only_its_own_game),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
