// One game of self-play, turned into training samples.
#pragma once

#include "base/random.h"
#include "train/player.h"
#include "train/samples.h"

// `tables` gives the exact result of the ending that the game reaches. `hindsight` is the share of
// a position's label that comes from the ply after it, and not from its own search.
void play_selfplay_game(Player *player, const Endings *tables, const Position *start,
                        float hindsight, Random *random, Samples *samples);
