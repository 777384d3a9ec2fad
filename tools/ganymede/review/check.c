#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "ganymede/commands.h"
#include "ganymede/review/game_file.h"
#include "notation/kallisto.h"
#include "notation/typed_text.h"

// An apostrophe keeps a spreadsheet from running the name as a formula, and any reader from taking
// its quote for the start of a field that goes on past the tab.
static void print_name(const char *name) {
    const char *first = skip_typed_spaces(name);
    const bool is_special =
        *first == '"' || (*first != '\0' && first[1] != '\0' && strchr("=+-@", *first) != NULL);
    fputs(is_special ? "\t'" : "\t", stdout);
    print_on_one_line(name);
}

static void print_game(int64_t number, const PdnGame *game) {
    PdnCursor cursor;
    pdn_cursor_finish(&cursor, game);
    printf("%" PRId64 "\t%d\t%s", number, cursor.main_plies,
           kallisto_position(&pdn_cursor_line(&cursor)->position).text);
    print_name(pdn_tag(game, "White"));
    print_name(pdn_tag(game, "Black"));
    printf("\t%s\n", result_text(game->start.variant, game->result));
}

static bool check_file(const char *path, Variant usual) {
    GameFile games;
    if (!game_file_open(&games, path, usual)) {
        return false;
    }
    while (game_file_next(&games)) {
        if (games.is_good) {
            print_game(games.number, &games.game);
        }
        game_file_tell(&games);
    }
    return game_file_close(&games);
}

int run_check(int argc, char **argv) {
    Variant variant = DEFAULT_VARIANT;
    const Flag flags[] = {encoding_flag(), variant_flag(&variant), {0}};
    const Syntax syntax = {
        N_("ganymede check FILE... [--encoding NAME]"),
        N_("Replays every game of the PDN files (\"-\" is standard input) and prints for each, "
           "with\n"
           "tabs between: its number in the file, plies, final position, White, Black and result.\n"
           "Bad games are reported on standard error, and make the status 1."),
        flags, 1, INT_MAX};
    const Operands paths = read_arguments(&syntax, argc, argv);
    bool is_sound = true;
    for (int i = 0; i < paths.count; i++) {
        is_sound &= check_file(paths.values[i], variant);
    }
    if (ferror(stdout)) { // an earlier flush failed, which the last would not tell
        return complain("cannot write to standard output");
    }
    return is_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
