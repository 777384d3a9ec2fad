#include "arena/players/player.h"

#include "base/words.h"
#include "notation/kallisto.h"
#include "notation/player_move.h"

static const Driver *const DRIVERS[PLAYER_MODULE + 1] = {
    [PLAYER_RANDOM] = &RANDOM_DRIVER,
    [PLAYER_UCI] = &UCI_DRIVER,
#ifdef _WIN32
    [PLAYER_MODULE] = &MODULE_DRIVER,
#endif
};

bool is_module_of(const char *title, Variant variant) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "Ganymede%s", RULES[variant].file_suffix);
    return after_word(title, name) != NULL;
}

bool is_ganymede(const char *title) {
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        if (is_module_of(title, variant)) {
            return true;
        }
    }
    return false;
}

static void finish_within(Player *player, Millis patience) {
    if (player->is_running) {
        player->driver->finish(player, patience);
        player->is_running = false;
    }
}

void player_finish(Player *player) { finish_within(player, EXIT_PATIENCE); }

// After a forfeit its state is unknown, so it is ended, and the next game starts it again.
static Forfeit end_after(Player *player, Forfeit forfeit) {
    if (forfeit != FORFEIT_NONE) {
        finish_within(player, 0);
    }
    return forfeit;
}

static Forfeit new_game(Contestant *self, const Position *start, uint64_t seed) {
    Player *player = (Player *)self;
    if (!player->is_running && !player_start(player, player->spec, NULL)) {
        return end_after(player, FORFEIT_CRASH);
    }
    player->random = random_seeded(seed);
    player->start = *start;
    return end_after(player, player->driver->new_game(player));
}

static Reply think(Contestant *self, const Turn *turn, Error *detail) {
    Player *player = (Player *)self;
    MoveText move = {""};
    Reply reply = player->driver->think(player, turn, &move);
    if (reply.forfeit == FORFEIT_NONE &&
        !(player->spec->kind == PLAYER_UCI ? parse_any_move : parse_kallisto_move)(
            move.text, &turn->played->game.position, &reply.move, detail)) {
        reply.forfeit = FORFEIT_ILLEGAL;
    }
    end_after(player, reply.forfeit);
    return reply;
}

bool player_start(Player *player, const PlayerSpec *spec, Error *error) {
    *player = (Player){{new_game, think, spec->clock}, spec, .driver = DRIVERS[spec->kind]};
    if (player->driver == NULL) {
        return FAIL(error, "%s is a Windows module: use toolchains/wine build/win32/arena.exe",
                    spec->path);
    }
    player->is_running = true;
    return player->driver->start(player, error);
}

void text_add_moves(Text *text, const MatchGame *played, int first_ply) {
    Position position = played->start;
    for (int ply = 0; ply < (int)played->game.plies; ply++) {
        if (ply >= first_ply) {
            text_print(text, " %s", kallisto_move(&position, played->replies[ply].move).text);
        }
        position_play(&position, played->replies[ply].move);
    }
}
