// A player that is a Kallisto module, held by an "arena host" process (host_windows.c).
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "arena/players/player.h"
#include "base/platform_windows.h"
#include "base/words.h"
#include "notation/kallisto.h"
#include "options.h"

enum { USUAL_MEGABYTES = 64, MINUTE = 60000 };

#define FOLDER_PREFIX "ganymede-arena-"

static const char MODULE_NAME[] = "Ganymede.dll";

static const char *join(const char *folder, const char *name, char path[PATH_SIZE]) {
    Text text = text_in(path, PATH_SIZE);
    text_print(&text, "%s\\%s", folder, name);
    return path;
}

static const char *settings_path(const char *folder, Variant variant, char path[PATH_SIZE]) {
    Text text = text_in(path, PATH_SIZE);
    text_print(&text, "%s\\Ganymede%s.ini", folder, RULES[variant].file_suffix);
    return path;
}

static void remove_copy(const char *folder) {
    char path[PATH_SIZE];
    file_remove(join(folder, MODULE_NAME, path));
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        file_remove(settings_path(folder, variant, path));
    }
    wchar_t wide[PATH_SIZE];
    widen(folder, wide);
    RemoveDirectoryW(wide);
}

// An arena that was interrupted leaves its copies behind. Their folders name its process.
static void remove_abandoned(const char *temporary) {
    char path[PATH_SIZE];
    wchar_t pattern[PATH_SIZE];
    widen(join(temporary, FOLDER_PREFIX "*", path), pattern);
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(pattern, &found);
    if (search == INVALID_HANDLE_VALUE) { // NOLINT(performance-no-int-to-ptr)
        return;
    }
    do {
        char name[PATH_SIZE];
        narrow(found.cFileName, name, sizeof name);
        HANDLE owner =
            OpenProcess(SYNCHRONIZE, FALSE, strtoul(name + strlen(FOLDER_PREFIX), NULL, 10));
        if (owner != NULL) {
            CloseHandle(owner);
        } else if (GetLastError() == ERROR_INVALID_PARAMETER) {
            remove_copy(join(temporary, name, path));
        }
    } while (FindNextFileW(search, &found));
    FindClose(search);
}

static bool create_folder(char folder[PATH_SIZE]) {
    static LONG folders_made;
    wchar_t wide[PATH_SIZE] = {0};
    char temporary[PATH_SIZE];
    GetTempPathW(PATH_SIZE, wide);
    narrow(wide, temporary, sizeof temporary);
    remove_abandoned(temporary);
    Text text = text_in(folder, PATH_SIZE);
    text_print(&text, "%s" FOLDER_PREFIX "%lu-%ld", temporary, GetCurrentProcessId(),
               InterlockedIncrement(&folders_made));
    return folder_create(folder);
}

// A path is meant from where the arena runs, and the module would read it from its own folder.
static void write_setting(FILE *file, Setting setting) {
    const Option *option = option_named(setting.name);
    if (option != NULL && option->kind == OPTION_PATH && setting.value[0] != '\0') {
        wchar_t given[PATH_SIZE];
        wchar_t full[PATH_SIZE] = {0};
        widen(setting.value, given);
        GetFullPathNameW(given, PATH_SIZE, full, NULL);
        narrow(full, setting.value, sizeof setting.value);
    }
    fprintf(file, "%s = %s\n", setting.name, setting.value);
}

static bool write_settings(const PlayerSpec *spec, const char *path) {
    FILE *file = file_open(path, "w");
    for (int i = 0; i < spec->option_count && file != NULL; i++) {
        write_setting(file, spec->options[i]);
    }
    return file != NULL && fclose(file) == 0;
}

// The format has no call for options, so a module that is given some runs as a copy, beside a
// Ganymede.ini that holds them. Once `folder` is set it needs removing, even if this fails.
static bool make_copy(const PlayerSpec *spec, char folder[PATH_SIZE], char copy[PATH_SIZE],
                      Error *error) {
    char settings[PATH_SIZE];
    if (!create_folder(folder) ||
        !write_settings(spec, settings_path(folder, spec->variant, settings))) {
        return FAIL(error, "cannot write in the temporary folder %s", folder);
    }
    wchar_t from[PATH_SIZE];
    wchar_t to[PATH_SIZE];
    if (!widen(spec->path, from) || !widen(join(folder, MODULE_NAME, copy), to) ||
        !CopyFileW(from, to, FALSE)) {
        return FAIL(error, "cannot copy %s: Windows error %lu", spec->path, GetLastError());
    }
    SetFileAttributesW(to, FILE_ATTRIBUTE_NORMAL); // a read-only copy could not be removed
    return true;
}

static Forfeit await_host(Player *player, Millis patience) {
    return channel_receive(&player->channel, deadline_in(patience));
}

static bool start_host(Player *player, const char *path, Error *error) {
    char arena[PATH_SIZE];
    if (!module_path(NULL, arena)) {
        return FAIL(error, "the arena's own path is too long");
    }
    if (!channel_open(&player->channel, (const char *[]){arena, "host", NULL}, error)) {
        return false;
    }
    const PlayerSpec *spec = player->spec;
    channel_send(&player->channel, "load %" PRId64 " %" PRId64 " %s\n",
                 spec->megabytes == NOT_SET ? USUAL_MEGABYTES : spec->megabytes, spec->level, path);
    return true;
}

static bool start(Player *player, Error *error) {
    const PlayerSpec *spec = player->spec;
    char copy[PATH_SIZE];
    const bool needs_copy = spec->option_count > 0;
    if ((needs_copy && !make_copy(spec, player->folder, copy, error)) ||
        !start_host(player, needs_copy ? copy : spec->path, error)) {
        return false;
    }
    const Forfeit forfeit = await_host(player, SET_UP_PATIENCE);
    if (forfeit != FORFEIT_NONE) {
        return FAIL(error, "%s %s while loading", spec->path,
                    forfeit == FORFEIT_HANG ? "hung" : "crashed");
    }
    const char *title = after_word(player->channel.line, "ready");
    if (title == NULL) {
        return FAIL(error, "%s %s", spec->path, player->channel.line);
    }
    snprintf(player->title, NAME_SIZE, "%s", excerpt_of(title).text);
    if (is_ganymede(title) && !is_module_of(title, spec->variant)) {
        return FAIL(error, "%s is %s, which does not play %s: choose its game with --variant",
                    spec->path, title, RULES[spec->variant].title);
    }
    return !needs_copy || is_ganymede(title) ||
           FAIL(error, "%s takes no option \"%s\": only Ganymede reads Ganymede.ini", spec->path,
                spec->options[0].name);
}

static Forfeit new_game(Player *player) {
    // The format counts whole minutes here; the exact clocks follow before every move.
    const MatchClock clock = player->spec->clock;
    const Millis minutes = clock.is_per_move ? 0 : (clock.initial + MINUTE - 1) / MINUTE;
    const Position usual = position_start(player->spec->variant);
    channel_send(&player->channel, "game %" PRId64 " %" PRId64 " %s\n", minutes, clock.increment,
                 position_equal(&player->start, &usual) ? ""
                                                        : kallisto_position(&player->start).text);
    return await_host(player, SET_UP_PATIENCE);
}

static Reply await_search(Player *player, Millis patience, MoveText *move) {
    Reply reply = {.forfeit = await_host(player, patience)};
    SearchStats *stats = &reply.stats;
    if (reply.forfeit == FORFEIT_NONE) {
        sscanf(player->channel.line, "%" SCNd64 " %" SCNd32 " %" SCNd32 " %" SCNd64 " %63[^\n]",
               &reply.time, &stats->depth, &stats->score, &stats->nodes_per_second, move->text);
    }
    return reply;
}

static Reply think(Player *player, const Turn *turn, MoveText *move) {
    // A module plays its own moves on its board, so it needs to hear only the opponent's.
    const Game *game = &turn->played->game;
    const Side side = game->position.turn;
    MoveText last;
    Text text = text_in(last.text, sizeof last.text);
    text_add_moves(&text, turn->played, (int)game->plies - 1);
    channel_send(&player->channel, "think %" PRId64 " %" PRId64 "%s\n", turn->clocks[side],
                 turn->clocks[opponent_of(side)], last.text);
    return await_search(player, turn->patience, move);
}

static Reply analyse(Player *player, Millis span, int depth) {
    channel_send(&player->channel, "analyse %" PRId64 " %d\n", span, depth);
    return await_search(player, span + SET_UP_PATIENCE, &(MoveText){""});
}

static void finish(Player *player, Millis patience) {
    channel_close(&player->channel, patience);
    if (player->folder[0] != '\0') {
        remove_copy(player->folder);
    }
}

const Driver MODULE_DRIVER = {start, new_game, think, analyse, finish};
