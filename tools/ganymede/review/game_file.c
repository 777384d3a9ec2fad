#include "ganymede/review/game_file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/platform.h"

Flag encoding_flag(const char **name) {
    return (Flag){"encoding", "NAME",
                  "utf-8, utf-16le, utf-16be, cp1251 or cp866 (default: detect)", .text = name};
}

bool game_file_open(GameFile *games, const char *path, Encoding encoding) {
    *games = (GameFile){.path = path};
    if (is_folder(path)) {
        complain("%s is a folder, not a PDN file", path);
        return false;
    }
    games->file = strcmp(path, "-") == 0 ? file_make_binary(stdin) : file_open(path, "rb");
    if (games->file == NULL) {
        complain("cannot open %s: %s", path, strerror(errno));
        return false;
    }
    games->reader = pdn_reader_create(games->file, encoding);
    if (games->reader == NULL) {
        complain("there is not enough memory to read %s", path);
        fclose(games->file);
    }
    return games->reader != NULL;
}

bool game_file_rewind(GameFile *games, Encoding encoding) {
    if (fseek(games->file, 0, SEEK_SET) != 0) {
        complain("%s must be read twice, so it cannot be a pipe; save it to a file", games->path);
        return false;
    }
    pdn_reader_restart(games->reader, games->file, encoding);
    return true;
}

PdnStatus game_file_next(GameFile *games) {
    const PdnStatus status = pdn_read(games->reader, &games->game, &games->fault);
    games->number = pdn_game_number(games->reader);
    return status;
}

void game_file_complain(const GameFile *games) {
    fflush(stdout); // keeps the order when both streams go to one place
    complain("%s, %s", games->path, games->fault.text);
}

void game_file_warn(const GameFile *games) {
    char source[PATH_SIZE];
    Text text = text_in(source, sizeof source);
    text_print(&text, "%s, game %" PRId64, games->path, games->number);
    print_warning(source, pdn_warnings(games->reader));
}

bool game_file_close(GameFile *games) {
    const bool has_failed = ferror(games->file) != 0;
    if (has_failed) {
        complain("cannot read %s to its end", games->path);
    } else if (games->number == 0) {
        complain("%s holds no game in PDN", games->path);
    }
    if (games->file != stdin) {
        fclose(games->file);
    }
    pdn_reader_destroy(games->reader);
    pdn_game_free(&games->game);
    return !has_failed && games->number > 0;
}
