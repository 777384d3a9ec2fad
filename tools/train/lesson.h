// One game of self-play, turned into training samples.
#pragma once

#include "base/random.h"
#include "train/player.h"
#include "train/samples.h"

// `tables` gives the exact result of the ending that the game reaches.
void play_lesson(Player *player, Endings *tables, const Position *start, Random *random,
                 Samples *samples);
