#include "ganymede/play/saved_game.h"

#include <string.h>
#include <time.h>

#include "base/version.h"
#include "common/files.h"
#include "common/pdn_output.h"
#include "ganymede/output.h"
#include "ganymede/review/game_file.h"
#include "play/levels.h"

#define HUMAN_NAME "Player"

static const struct tm *today(void) { return localtime(&(time_t){time(NULL)}); }

static void add_tags(PdnGame *record, const LiveGame *live, int level) {
    char value[64];
    pdn_set_tag(record, "Event", "Casual game");
    strftime(value, sizeof value, "%Y.%m.%d", today());
    pdn_set_tag(record, "Date", value);
    snprintf(value, sizeof value, GANYMEDE_NAME ", level %d", level);
    const char *engine = level == CHILD_LEVEL ? GANYMEDE_NAME ", for a child"
                         : level > 0          ? value
                                              : GANYMEDE_NAME;
    for (int turn = 0; turn < 2; turn++) {
        const Side side = side_in_order(live->start.variant, turn);
        pdn_set_tag(record, side_name(side), side == live->terms.person ? HUMAN_NAME : engine);
    }
}

bool write_game(FILE *file, const LiveGame *live, int level, SquareStyle squares) {
    PdnGame record = pdn_game_from(&live->start);
    add_tags(&record, live, level);
    live_game_record(live, &record, LANGUAGE_ENGLISH);
    const bool is_written = write_pdn(file, &record, squares);
    pdn_game_free(&record);
    return is_written;
}

static void find_new_name(char path[PATH_SIZE]) {
    const size_t length = strftime(path, PATH_SIZE, "game-%Y-%m-%d", today());
    int number = 0;
    do {
        snprintf(path + length, PATH_SIZE - length, "-%d.pdn", ++number);
    } while (file_exists(path));
}

bool save_game(const LiveGame *live, int level, const char *path, SavedFile *saved, Error *error) {
    SavedFile chosen = {.squares = saved->squares};
    Text text = text_in(chosen.path, sizeof chosen.path);
    text_add(&text, path[0] != '\0' ? path : saved->path);
    if (text.was_cut) {
        return FAIL(error, "a file's name must be under %d bytes", PATH_SIZE);
    }
    if (text.length == 0) {
        find_new_name(chosen.path);
    }
    Output output;
    const bool is_written =
        output_open(&output, chosen.path, error) &&
        (strcmp(chosen.path, saved->path) == 0 || !output.had_contents ||
         FAIL(error, "\"%s\" exists already; choose another name", chosen.path)) &&
        output_begin_game(&output, error) &&
        output_end_game(&output, write_game(output.file, live, level, chosen.squares), error);
    if (!output_close(&output, !is_written, error) || !is_written) {
        return false;
    }
    *saved = chosen;
    return true;
}

bool resume_game(LiveGame *live, Variant usual, const char *path) {
    GameFile games;
    if (!game_file_open(&games, path, usual)) {
        return false;
    }
    if (game_file_next(&games)) {
        game_file_tell(&games);
    }
    if (games.is_good) {
        live_game_resume(live, live->terms, &games.game, clock_millis());
        const Side mover = live->game.position.turn;
        const char *waiter_name = pdn_tag(&games.game, side_name(opponent_of(mover)));
        live->terms.person = strcmp(waiter_name, HUMAN_NAME) == 0 ? opponent_of(mover) : mover;
    }
    return game_file_close(&games);
}
