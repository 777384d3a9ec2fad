#include "ganymede/play/saving.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "base/version.h"
#include "common/files.h"
#include "ganymede/output.h"
#include "pdn/writer.h"

typedef struct {
    char text[16];
} DateText;

static DateText today(char separator) {
    const time_t now = time(NULL);
    const struct tm *date = localtime(&now);
    DateText words;
    Text text = text_in(words.text, sizeof words.text);
    text_print(&text, "%04d%c%02d%c%02d", date->tm_year + 1900, separator, date->tm_mon + 1,
               separator, date->tm_mday);
    return words;
}

static void add_tags(PdnGame *record, const Sitting *sitting, int level) {
    char engine[64];
    Text text = text_in(engine, sizeof engine);
    text_add(&text, GANYMEDE_NAME);
    if (level > 0) {
        text_print(&text, ", level %d", level);
    }
    pdn_set_tag(record, "Event", "Casual game");
    pdn_set_tag(record, "Date", today('.').text);
    for (Side side = WHITE; side <= BLACK; side++) {
        pdn_set_tag(record, side_name(side), side == sitting->person ? PERSON_NAME : engine);
    }
    if (sitting_has_clocks(sitting)) {
        char control[48];
        text = text_in(control, sizeof control);
        text_print(&text, "%" PRId64 "+%" PRId64, sitting->control.initial / 1000,
                   sitting->control.increment / 1000);
        pdn_set_tag(record, "TimeControl", control);
    }
}

bool write_sitting(FILE *file, const Sitting *sitting, int level, SquareStyle squares) {
    PdnGame record = pdn_game_from(&sitting->start);
    add_tags(&record, sitting, level);
    for (int i = 0; i < sitting->turn_count; i++) {
        pdn_add_move(&record, sitting->turns[i].move);
    }
    if (sitting_is_over(sitting)) {
        pdn_add_comment(&record, sitting->ending);
    }
    record.result = sitting->result;
    const bool is_written = pdn_write(file, &record, squares);
    pdn_game_free(&record);
    return is_written;
}

static void find_new_name(char path[PATH_SIZE]) {
    int number = 0;
    do {
        Text text = text_in(path, PATH_SIZE);
        text_print(&text, "game-%s-%d.pdn", today('-').text, ++number);
    } while (file_exists(path));
}

static bool write_file(const Sitting *sitting, int level, const SavedFile *chosen, bool is_ours,
                       Error *error) {
    Output output;
    const bool is_written =
        output_open(&output, chosen->path, error) &&
        (is_ours || !output.had_contents ||
         FAIL(error, "\"%s\" exists already; choose another name", chosen->path)) &&
        output_begin_game(&output, error) &&
        output_end_game(&output, write_sitting(output.file, sitting, level, chosen->squares),
                        error);
    return output_close(&output, !is_written, error) && is_written;
}

bool save_sitting(Sitting *sitting, int level, const char *path, SavedFile *saved, Error *error) {
    SavedFile chosen = {.squares = saved->squares};
    Text text = text_in(chosen.path, sizeof chosen.path);
    text_add(&text, path[0] != '\0' ? path : saved->path);
    if (text.was_cut) {
        return FAIL(error, "a file's name must be under %d bytes", PATH_SIZE);
    }
    if (text.length == 0) {
        find_new_name(chosen.path);
    }
    if (!write_file(sitting, level, &chosen, strcmp(chosen.path, saved->path) == 0, error)) {
        return false;
    }
    *saved = chosen;
    sitting->is_unsaved = false;
    return true;
}
