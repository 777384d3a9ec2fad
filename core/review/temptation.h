// A model of a player at the board: which of a position's moves tempt.
#pragma once

#include "review/move_values.h"

enum { CERTAINTY = 10000 }; // of chances

typedef struct {
    int error_chance;
    int trap;        // the most tempting move that loses, or -1 if each plainly loses material
    int trap_chance; // that it is played
} Temptation;

// Players of each foresight up to this one are equally common. Each chooses among the moves that
// seem to keep the most material, and leans towards the better ones.
enum { PLAYERS_FORESIGHT = 4 };
Temptation temptation_of(const Position *position, const MoveValues *values, int most_foresight);
