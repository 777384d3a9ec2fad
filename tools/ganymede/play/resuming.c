#include "ganymede/play/resuming.h"

#include <errno.h>
#include <string.h>

#include "common/command.h"
#include "ganymede/play/saving.h"
#include "pdn/cursor.h"
#include "pdn/reader.h"

static bool read_record(const char *path, PdnGame *record, Error *error) {
    FILE *file = file_open(path, "rb");
    if (file == NULL) {
        return FAIL(error, "cannot read \"%s\": %s", path, strerror(errno));
    }
    Error cause = {"it holds no game"};
    PdnReader *reader = pdn_reader_create(file, ENCODING_AUTO);
    const bool is_read = reader != NULL ? pdn_read(reader, record, &cause) == PDN_READ_GAME
                                        : FAIL(&cause, "there is not enough memory");
    print_warning(path, is_read ? pdn_warnings(reader) : "");
    pdn_reader_destroy(reader);
    fclose(file);
    return is_read || FAIL(error, "cannot resume \"%s\": %s", path, cause.text);
}

static void replay_main_line(Sitting *sitting, const PdnGame *record, TimeControl control) {
    PdnCursor cursor;
    pdn_cursor_start(&cursor, record);
    sitting_start(sitting, &record->start, WHITE, control);
    for (int i = 0; i < record->item_count && sitting->turn_count < MAX_TURNS; i++) {
        const PdnItem *item = &record->items[i];
        pdn_cursor_pass(&cursor, item);
        if (cursor.depth == 0 && item->kind == PDN_MOVE) {
            sitting_replay(sitting, item->move);
        } else if (cursor.depth == 0 && item->kind == PDN_SETUP) {
            sitting_start(sitting, &pdn_cursor_line(&cursor)->position, WHITE, control);
        }
    }
}

bool resume_sitting(Sitting *sitting, const char *path, TimeControl control, Error *error) {
    PdnGame record = {0};
    const bool is_read = read_record(path, &record, error);
    if (is_read) {
        replay_main_line(sitting, &record, control);
        const Side mover = sitting->game.position.turn;
        const char *waiter_name = pdn_tag(&record, side_name(opponent_of(mover)));
        sitting->person = strcmp(waiter_name, PERSON_NAME) == 0 ? opponent_of(mover) : mover;
    }
    pdn_game_free(&record);
    return is_read;
}
