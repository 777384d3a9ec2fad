// A player that is a Kallisto module, held by an "arena host" process (host_windows.c).
#include <inttypes.h>

#include "arena/players/module_copy.h"
#include "arena/players/player.h"
#include "base/platform_windows.h"
#include "base/words.h"
#include "notation/kallisto.h"

enum { USUAL_MEGABYTES = 64, MINUTE = 60000 };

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
    if ((needs_copy && !module_copy_create(spec, player->folder, copy, error)) ||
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
    snprintf(player->title, NAME_SIZE, "%s", title);
    return !needs_copy || is_ganymede(title) ||
           FAIL(error, "%s takes no option \"%s\": only Ganymede reads Ganymede.ini", spec->path,
                spec->options[0].name);
}

static Forfeit new_game(Player *player) {
    // The format counts whole minutes here; the exact clocks follow before every move.
    const TimeControl clock = player->spec->clock;
    const Millis minutes = clock.is_per_move ? 0 : (clock.initial + MINUTE - 1) / MINUTE;
    channel_send(&player->channel, "game %" PRId64 " %" PRId64 " %s\n", minutes, clock.increment,
                 kallisto_position(&player->start).text);
    return await_host(player, SET_UP_PATIENCE);
}

static Reply await_search(Player *player, Millis patience) {
    Reply reply = {.forfeit = await_host(player, patience)};
    SearchStats *stats = &reply.stats;
    if (reply.forfeit == FORFEIT_NONE) {
        sscanf(player->channel.line, "%" SCNd64 " %" SCNd32 " %" SCNd32 " %" SCNd64 " %63[^\n]",
               &reply.time, &stats->depth, &stats->score, &stats->nodes_per_second,
               reply.move.text);
    }
    return reply;
}

static Reply think(Player *player, const Turn *turn) {
    // A module plays its own moves on its board, so it needs to hear only the opponent's.
    const Side side = turn->position->turn;
    channel_send(&player->channel, "think %" PRId64 " %" PRId64 " %s\n", turn->clocks[side],
                 turn->clocks[opponent_of(side)],
                 turn->ply > 0 ? turn->moves[turn->ply - 1].text : "");
    return await_search(player, turn->patience);
}

static Reply analyse(Player *player, Millis span) {
    channel_send(&player->channel, "analyse %" PRId64 " 0\n", span);
    return await_search(player, span + SET_UP_PATIENCE);
}

static void finish(Player *player, Millis patience) {
    channel_close(&player->channel, patience);
    if (player->folder[0] != '\0') {
        module_copy_remove(player->folder);
    }
}

const Driver MODULE_DRIVER = {start, new_game, think, analyse, finish};
