// Runs each scenario of the Windows test host (../host) under Wine, in a process of its own.
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/platform.h"
#include "notation/kallisto.h"
#include "support/plain_rules.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "support/wine.h"

enum { MAX_SCENARIOS = 256 };

typedef struct {
    const char *host;
    Variant variant;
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

static void run_host(const Run *run, const char *argument) {
    Child *host = start_in_scratch((const char *[]){(WINE), run->host, VARIANT_NAMES[run->variant],
                                                    run->scenario, argument, NULL});
    const int status = child_finish(host);
    if (status != 0) {
        print_error("%s", host->complaints);
    }
    assert_int_equal(status, 0);
    assert_int_equal(host->length, 0); // no scenario prints, and neither may the DLL
}

static void run_scenario(void **state) { run_host(*state, NULL); }

static void run_spellings(const Run *run, FILE *file) {
    assert_int_equal(fclose(file), 0);
    run_host(&(Run){run->host, run->variant, .scenario = "takes_every_spelling_in"}, "spellings");
}

// Of crowded boards, with a capture of three pieces or more, as the plain rules spell them.
static void run_own_spellings(void **state) {
    enum { POSITIONS = 20, MOST_ROUTES = 12 };
    static PlainRoutes list;
    const Run *run = *state;
    FILE *file = fopen("spellings", "w");
    assert_non_null(file);
    Random random = random_seeded(1);
    for (int rows = 0; rows < POSITIONS;) {
        const Position position = random_position(&random, 3, 10, 40);
        const KallistoPosition string = kallisto_position(&position);
        plain_routes(run->variant, string.text, &list);
        if (list.count < 2 || list.count > MOST_ROUTES ||
            strlen(list.routes[0].victims) < strlen("a1:b2:d4:f6:g7")) {
            continue;
        }
        fputs(string.text, file);
        for (int i = 0; i < list.count; i++) {
            fprintf(file, " %s", list.routes[i].victims);
        }
        fputs("\n", file);
        rows++;
    }
    run_spellings(run, file);
}

static void run_reference_spellings(void **state) {
    FILE *file = fopen("spellings", "w");
    assert_non_null(file);
    DataFile data;
    for (data_open(&data, "captures.tsv"); data_next(&data);) {
        fprintf(file, "%s %s\n", data.fields[1], data.fields[3]);
    }
    run_spellings(*state, file);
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

static void add_test(int bits, Variant variant, const char *name, CMUnitTestFunction function) {
    assert_true(run_count < MAX_SCENARIOS);
    Run *run = &runs[run_count++];
    *run =
        (Run){bits == 32 ? WIN32_FOLDER "/tests/dll_host.exe" : WIN64_FOLDER "/tests/dll_host.exe",
              variant, .scenario = name};
    snprintf(run->name, sizeof run->name, "win%d_%s_%s", bits, VARIANT_NAMES[variant], name);
    tests[run_count] = (struct CMUnitTest){run->name, function, enter_scratch, leave_scratch, run};
}

static void add_run(int bits, Variant variant, const char *scenario) {
    add_test(bits, variant, scenario, run_scenario);
}

// An argument such as "*ponder*" picks scenarios by name. GANYMEDE_VARIANT names the game whose DLL
// gets all of them.
int main(int count, char **arguments) {
    Variant game = DEFAULT_VARIANT;
    const char *named = getenv("GANYMEDE_VARIANT");
    assert_true(named == NULL || parse_variant(named, &game, NULL));
    Child *lister = child_start((const char *[]){WINE, WIN32_FOLDER "/tests/dll_host.exe", NULL});
    assert_int_equal(child_finish(lister), 0);
    for (char *name = strtok(lister->transcript, "\n"); name != NULL; name = strtok(NULL, "\n")) {
        add_run(32, game, name);
    }
    assert_true(run_count > 0);
    add_test(32, game, "takes_every_spelling", run_own_spellings);
    if (game == RUSSIAN && has_reference_data()) {
        add_test(32, game, "takes_the_reference_spellings", run_reference_spellings);
    }
    for (int i = 0; i < COUNT_OF(ON_64_BITS); i++) {
        add_run(64, game, ON_64_BITS[i]);
    }
    for (Variant other = DEFAULT_VARIANT + 1; other < VARIANT_COUNT && game == DEFAULT_VARIANT;
         other++) {
        for (int i = 0; i < COUNT_OF(IN_OTHER_GAMES); i++) {
            add_run(32, other, IN_OTHER_GAMES[i]);
        }
        add_test(32, other, "takes_every_spelling", run_own_spellings);
        add_run(64, other, "plays_a_whole_game");
    }
    if (count > 1) {
        cmocka_set_test_filter(arguments[1]);
    }
    const int failures = _cmocka_run_group_tests("scenarios", tests, run_count + 1, NULL, NULL);
    child_free(lister);
    return failures;
}
