// The search on its own, repeatable and without a clock, as the trainer plays it.
#pragma once

#include "common/match/contestant.h"
#include "train/settings.h"
#include "verdict/thinker.h"

// From a file, or "" for the embedded one, or "none" for one that counts material only.
Network *open_network(Variant variant, const char *name);

typedef struct {
    Contestant contestant;
    Settings settings;
    Thinker *thinker;
    Network *network; // shared by the players that were created together
    Endings endings;  // the built-in table only: what a cache holds would depend on timing
    TranspositionTable tt;
    uint32_t seed;
} Player;

// One for each thread.
Player *players_create(int count, const Settings *settings);
void players_destroy(Player *players, int count);

// After this, what the player does depends on nothing that it did before.
void player_start_game(Player *player, uint32_t seed);

Task player_task(const Player *player, const Game *game);
Answer player_think(Player *player, const Game *game);
