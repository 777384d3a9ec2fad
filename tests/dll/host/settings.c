// Ganymede.ini, and the folder that the DLL is in.
#include "scenarios.h"

static void start_with(const char *folder) {
    load(folder);
    dll.EI_Initialization(record_plain, 2);
    set_up(MIDDLEGAME);
}

static void shows_the_best_lines(void) {
    start_with(install("lines", "lines = 3\r\nTHREADS=2\r\n"));
    dll.EI_SetSearchInfoEx(record_rich);
    analyse_to(8);
    CHECK(heard.line_count == 3 && strstr(heard.score_text, " / ") != NULL);
    for (int i = 0; i < 3; i++) {
        CHECK(legal_length(heard.lines[i], board) > 1);
        CHECK(strncmp(heard.lines[i], heard.lines[(i + 1) % 3], 4) != 0);
    }
    think(50);
    CHECK(heard.line_count == 1 && heard.notice_count == 0);
}

static void reports_a_bad_line_and_applies_the_rest(void) {
    start_with(install("fixed", "Treads = 2\nLevel = 1\n"));
    CHECK(strcmp(heard.notices, game_file(".ini line 1: there is no option \"Treads\"\n")) == 0);
    think(100 * HOUR);
    dll.EX_SetEasyLevel(0);
    think(100 * HOUR);
    CHECK(heard.depth < 8);
}

static int depth_at_level(int level) {
    set_up(MIDDLEGAME);
    dll.EX_SetEasyLevel(level);
    think(100 * HOUR);
    return heard.depth;
}

static void the_order_of_levels_can_be_reversed(void) {
    start_with(NULL);
    CHECK(depth_at_level(1) < depth_at_level(9));
    unload();
    start_with(install("reversed", "Level order = reversed"));
    CHECK(depth_at_level(1) > depth_at_level(9));
}

static const char *read_log(const char *folder, const char *name) {
    static char log[8192];
    FILE *file = file_open(path_in(folder, name), "r");
    CHECK(file != NULL);
    log[fread(log, 1, sizeof log - 1, file)] = '\0';
    CHECK(fclose(file) == 0);
    return log;
}

static void logs_every_call_in_a_cyrillic_folder(void) {
    static const char *const EXPECTED[] = {"log opened 20",
                                           "line 2: there is no option",
                                           "EI_Initialization(given, 2)",
                                           ("EI_SetupBoard(\"" MIDDLEGAME "\")"),
                                           "EI_MakeMove(\"a3?a4\")",
                                           "! \"a3?a4\" is not a move",
                                           "EI_SetTime(30, 30)",
                                           "EI_Think()",
                                           "returns \"",
                                           "unloading"};
    // The settings are in Windows-1251.
    const char *folder = install("Шашки 64", "Log = \xE6\xF3\xF0\xED\xE0\xEB.txt\nColour = red");
    start_with(folder);
    dll.EI_MakeMove("a3\na4");
    think(30);
    unload();

    const char *log = read_log(folder, "журнал.txt");
    const char *rest = log;
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        if ((rest = strstr(rest, EXPECTED[i])) == NULL) {
            FAIL_SCENARIO("%s is not in its place in:\n%s", EXPECTED[i], log);
        }
    }
}

static bool runs_on(const char *name, const char *settings, const char *kernel) {
    const char *folder = install(name, settings);
    start_with(folder);
    check_board();
    unload();
    char line[64];
    snprintf(line, sizeof line, "the network runs on %s", kernel);
    return strstr(read_log(folder, game_file(".log")), line) != NULL;
}

// Every kernel gives the same moves, so nothing else would show that a DLL had lost its speed.
static void runs_on_the_processors_vectors(void) {
    const char *up_to_avx2 = __builtin_cpu_supports("avx2") ? "avx2" : "sse2";
    const bool has_avx512 =
        __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512vbmi2");
    CHECK(runs_on("auto", "Log = on", has_avx512 ? "avx512" : up_to_avx2));
    CHECK(runs_on("sse2", "Log = on\nInstructions = sse2", "sse2"));
}

static void writes_no_file_unasked(void) {
    const char *folder = install("Только чтение", NULL);
    start_with(folder);
    check_board();
    dll.EI_Exit();
    unload();
    CHECK(heard.notice_count == 0 && file_count(folder) == 1 && file_count(".\\") == 1);
}

// A folder in its place stops even an administrator, whom a read-only folder would not.
static void plays_on_when_it_cannot_write_the_log(void) {
    const char *folder = install("locked", "Log = on");
    CHECK(folder_create(path_in(folder, game_file(".log"))));
    start_with(folder);
    CHECK(strstr(heard.notices, "cannot write the log") != NULL);
    check_board();
}

// All modules may share a folder.
static void reads_only_its_own_settings(void) {
    const char *folder = install("shared", NULL);
    FILE *file = file_open(
        path_in(folder, tested_game == RUSSIAN ? "Ganymede-Pool.ini" : "Ganymede.ini"), "wb");
    CHECK(file != NULL && fputs("Treads = 2", file) >= 0 && fclose(file) == 0);
    start_with(folder);
    check_board();
    CHECK(heard.notice_count == 0);
}

static void refuses_the_network_of_another_game(void) {
    const bool is_russian = tested_game == RUSSIAN;
    start_with(install("foreign",
                       is_russian ? "Network = Z:" SOURCE_FOLDER "/games/pool/ganymede.net"
                                  : "Network = Z:" SOURCE_FOLDER "/games/russian/ganymede.net"));
    check_board();
    CHECK(strstr(heard.notices, is_russian ? "the game \"pool\"" : "the game \"russian\"") != NULL);
}

const Scenario SETTINGS_SCENARIOS[] = {
    SCENARIO(shows_the_best_lines),
    SCENARIO(reports_a_bad_line_and_applies_the_rest),
    SCENARIO(the_order_of_levels_can_be_reversed),
    SCENARIO(logs_every_call_in_a_cyrillic_folder),
    SCENARIO(runs_on_the_processors_vectors),
    SCENARIO(writes_no_file_unasked),
    SCENARIO(reads_only_its_own_settings),
    SCENARIO(refuses_the_network_of_another_game),
    SCENARIO(plays_on_when_it_cannot_write_the_log),
    {0},
};
