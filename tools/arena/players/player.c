#include "arena/players/player.h"

#include "base/words.h"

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

bool player_start(Player *player, const PlayerSpec *spec, Error *error) {
    *player = (Player){.spec = spec, .driver = DRIVERS[spec->kind]};
    if (player->driver == NULL) {
        return FAIL(error, "%s is a Windows module: use toolchains/wine build/win32/arena.exe",
                    spec->path);
    }
    player->is_running = true;
    return player->driver->start(player, error);
}

static void finish_within(Player *player, Millis patience) {
    if (player->is_running) {
        player->driver->finish(player, patience);
        player->is_running = false;
    }
}

void player_finish(Player *player) { finish_within(player, EXIT_PATIENCE); }

void player_kill(Player *player) { finish_within(player, 0); }

Forfeit player_new_game(Player *player, const Position *start, uint64_t seed) {
    if (!player->is_running && !player_start(player, player->spec, NULL)) {
        return FORFEIT_CRASH;
    }
    player->random = random_seeded(seed);
    player->start = *start;
    return player->driver->new_game(player);
}
