#include "ganymede/play/saved_game.h"

#include <errno.h>
#include <string.h>
#include <time.h>

#include "base/version.h"
#include "common/command.h"
#include "common/files.h"
#include "common/pdn_output.h"
#include "common/text_file.h"
#include "ganymede/output.h"
#include "pdn/reader.h"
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
    for (Side side = WHITE; side <= BLACK; side++) {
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

static bool read_record(const char *path, Variant usual, PdnGame *record, Error *error) {
    FILE *file = file_open(path, "rb");
    if (file == NULL) {
        return FAIL(error, "cannot read \"%s\": %s", path, strerror(errno));
    }
    Error cause = {""};
    error_set(&cause, "it holds no game");
    TextFile *text = text_file_create(file, named_encoding());
    PdnReader *reader = text != NULL ? pdn_reader_create(text_file_source(text), usual) : NULL;
    bool is_read = reader != NULL ? pdn_read(reader, record, &cause) == PDN_READ_GAME
                                  : FAIL(&cause, "there is not enough memory");
    if (text != NULL) {
        text_file_warn(text, path);
        if (text_file_failure(text) != NULL) {
            is_read = FAIL(&cause, "%s", text_file_failure(text));
        }
    }
    print_warning(path, is_read ? pdn_warnings(reader) : "");
    pdn_reader_destroy(reader);
    text_file_destroy(text);
    fclose(file);
    return is_read || FAIL(error, "cannot resume \"%s\": %s", path, cause.text);
}

bool resume_game(LiveGame *live, Variant usual, const char *path, Error *error) {
    PdnGame record = {0};
    const bool is_read = read_record(path, usual, &record, error);
    if (is_read) {
        live_game_resume(live, live->terms, &record, 0);
        const Side mover = live->game.position.turn;
        const char *waiter_name = pdn_tag(&record, side_name(opponent_of(mover)));
        live->terms.person = strcmp(waiter_name, HUMAN_NAME) == 0 ? opponent_of(mover) : mover;
    }
    pdn_game_free(&record);
    return is_read;
}
