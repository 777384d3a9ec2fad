// Runs each scenario of the Windows test host (../host) under Wine, in a process of its own.
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/platform.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "support/wine.h"

enum { EXIT_SKIPPED = 77, MAX_SCENARIOS = 192 };

typedef struct {
    const char *host;
    const char *game;
    const char *scenario;
    char name[128];
} Run;

// The 64-bit DLL has the same sources, so these are the scenarios that its width could change.
static const char *const ON_64_BITS[] = {
    "plays_a_whole_game",
    "is_unloaded_while_pondering",
    "is_unloaded_in_mid_search",
    "a_move_starts_no_thread",
    "runs_on_the_processors_vectors",
    "is_unloaded_while_a_callback_waits",
    "the_process_may_end_straight_after_unloading",
    "exports_what_the_def_file_lists",
    "imports_nothing_newer_than_windows_xp",
    "plays_the_move_that_the_database_wins_with",
};

// So have the other games' DLLs. These are the scenarios that the game could change.
static const char *const IN_OTHER_GAMES[] = {
    "plays_a_whole_game",
    "plays_by_its_own_rules",
    "reports_wins_by_their_distance",
    "reads_only_its_own_settings",
    "reports_a_bad_line_and_applies_the_rest",
    "refuses_the_network_of_another_game",
    "plays_the_move_that_the_database_wins_with",
    "imports_nothing_newer_than_windows_xp",
};

static void run_scenario(void **state) {
    const Run *run = *state;
    Child *host =
        start_in_scratch((const char *[]){(WINE), run->host, run->game, run->scenario, NULL});
    const int status = child_finish(host);
    if (status != 0) {
        print_error("%s", host->complaints);
    }
    if (status == EXIT_SKIPPED) {
        skip();
    }
    assert_int_equal(status, 0);
    assert_int_equal(host->length, 0); // no scenario prints, and neither may the DLL
}

TEST(the_example_in_the_docs_gets_a_reply) {
    Child *host = child_start((const char *[]){WINE, WIN32_FOLDER "/tests/minimal_host.exe",
                                               WIN32_FOLDER "/Ganymede.dll", NULL});
    child_expect(host, "depth ");
    Game game = game_start(RUSSIAN);
    play_moves(&game, "c3d4");
    move_from(&game.position, child_expect(host, "reply ") + strlen("reply "));
    assert_int_equal(child_finish(host), 0);
    child_free(host);
}

static Run runs[MAX_SCENARIOS];
static struct CMUnitTest tests[MAX_SCENARIOS + 1] = {
    cmocka_unit_test(the_example_in_the_docs_gets_a_reply)};
static int run_count;

static void add_run(const char *host, int bits, const char *game, const char *scenario) {
    assert_true(run_count < MAX_SCENARIOS);
    Run *run = &runs[run_count++];
    *run = (Run){.host = host, .game = game, .scenario = scenario};
    snprintf(run->name, sizeof run->name, "win%d_%s_%s", bits, game, scenario);
    tests[run_count] =
        (struct CMUnitTest){run->name, run_scenario, enter_scratch, leave_scratch, run};
}

// An argument such as "*ponder*" picks scenarios by name. GANYMEDE_VARIANT names the game whose DLL
// gets all of them.
int main(int count, char **arguments) {
    static const char HOST[] = WIN32_FOLDER "/tests/dll_host.exe";
    const char *game = getenv("GANYMEDE_VARIANT") != NULL ? getenv("GANYMEDE_VARIANT") : "russian";
    Child *lister = child_start((const char *[]){WINE, HOST, NULL});
    assert_int_equal(child_finish(lister), 0);
    for (char *name = strtok(lister->transcript, "\n"); name != NULL; name = strtok(NULL, "\n")) {
        add_run(HOST, 32, game, name);
    }
    assert_true(run_count > 0);
    for (int i = 0; i < COUNT_OF(ON_64_BITS); i++) {
        add_run(WIN64_FOLDER "/tests/dll_host.exe", 64, game, ON_64_BITS[i]);
    }
    for (Variant other = BRAZILIAN; other < VARIANT_COUNT && strcmp(game, "russian") == 0;
         other++) {
        for (int i = 0; i < COUNT_OF(IN_OTHER_GAMES); i++) {
            add_run(HOST, 32, VARIANT_NAMES[other], IN_OTHER_GAMES[i]);
        }
        add_run(WIN64_FOLDER "/tests/dll_host.exe", 64, VARIANT_NAMES[other], "plays_a_whole_game");
    }
    if (count > 1) {
        cmocka_set_test_filter(arguments[1]);
    }
    const int failures = _cmocka_run_group_tests("scenarios", tests, run_count + 1, NULL, NULL);
    child_free(lister);
    return failures;
}
