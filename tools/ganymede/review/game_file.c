#include "ganymede/review/game_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "notation/typed_text.h"
#include "pdn/game_type.h"

bool game_file_open(GameFile *games, const char *path, Variant usual) {
    *games = (GameFile){.path = path};
    if (is_folder(path)) {
        complain("%s is a folder, not a PDN file", path);
        return false;
    }
    games->file = strcmp(path, "-") == 0 ? file_make_binary(stdin) : file_open(path, "rb");
    if (games->file == NULL) {
        complain("cannot open %s: %s", path, system_error());
        return false;
    }
    games->text = text_file_create(games->file, named_encoding());
    games->reader = required(pdn_reader_create(text_file_source(games->text), usual));
    return true;
}

bool game_file_next(GameFile *games) {
    const PdnStatus status = pdn_read(games->reader, &games->game, &games->fault);
    games->number = pdn_game_number(games->reader);
    games->is_good = status == PDN_READ_GAME;
    // After a failure, any game may be the one that it cut short.
    games->has_ended = status == PDN_READ_END || text_file_failure(games->text) != NULL;
    return !games->has_ended;
}

Formatted game_file_place(const GameFile *games) {
    return formatted(_("%s, game %" PRId64), games->path, games->number);
}

// Whole collections of English checkers have no tag for their rules, so once in a file is enough.
static bool repeats_english_warning(GameFile *games) {
    const char *warnings = pdn_warnings(games->reader);
    if (strcmp(warnings, pdn_english_warning()) != 0) {
        return false;
    }
    const bool was_told = games->has_told_of_english;
    games->has_told_of_english = true;
    return was_told;
}

void game_file_tell(GameFile *games) {
    text_file_warn(games->text, games->path);
    if (!games->is_good) {
        complain("%s, %s", games->path, games->fault.text);
        games->has_bad_game = true;
    } else if (*pdn_warnings(games->reader) != '\0' && !repeats_english_warning(games)) {
        print_warning(game_file_place(games).text, pdn_warnings(games->reader));
    }
}

bool game_file_close(GameFile *games) {
    const char *failure = text_file_failure(games->text);
    const bool is_sound = failure == NULL && games->number > 0 && !games->has_bad_game;
    if (failure != NULL) {
        complain("cannot read %s: %s", games->path, failure);
    } else if (games->has_ended && games->number == 0) {
        complain("%s holds no game in PDN", games->path);
    }
    if (games->file != stdin) {
        fclose(games->file);
    }
    pdn_reader_destroy(games->reader);
    text_file_destroy(games->text);
    pdn_game_free(&games->game);
    return is_sound;
}

void print_on_one_line(const char *value) {
    enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };
    while (*value != '\0') {
        const char *start = value;
        const uint32_t code = take_code_point(&value);
        if (code == LINE_SEPARATOR || code == PARAGRAPH_SEPARATOR || control_size(start) > 0) {
            putchar(' ');
        } else {
            fwrite(start, 1, (size_t)(value - start), stdout);
        }
    }
}

Side side_from_flag(const char *colour) {
    if (!equal_ignoring_case(colour, "white") && !equal_ignoring_case(colour, "black")) {
        exit(complain("--colour must be white or black, not \"%s\"", excerpt_of(colour).text));
    }
    return equal_ignoring_case(colour, "white") ? WHITE : BLACK;
}
