// The positions that `solve` or `prepare` is given: one on the command line, a PDN file, or a list.
#pragma once

#include "common/command.h"
#include "ganymede/position_list.h"
#include "ganymede/review/game_file.h"

typedef struct {
    const char *path; // or NULL
    Variant variant;  // unless a game's tags name another
    bool is_pdn;
    GameFile games;
    PositionList list;

    // The problem last read.
    int64_t number;
    Game game;        // with what led to it, which the draw rules look at
    PdnGame record;   // its position, and the tags of its game
    const char *code; // what a list calls it, or ""
    int first_number; // of its move

    // The moves that led to it, if there were any, and where from.
    Position origin;
    Move *moves;
    size_t move_count;
    size_t move_capacity;
} Problems;

// The first operand, or NULL if only --moves is given. With neither it complains and exits.
const char *problems_operand(const Operands *operands, const char *moves);

// The operand is a position or a path, and either it or `moves` may be NULL. Complains when it
// fails.
bool problems_open(Problems *problems, Variant variant, const char *operand, const char *moves);

// False after the last. It complains of bad games and passes them.
bool problems_next(Problems *problems);

// False if a part of the file could not be read.
bool problems_close(Problems *problems);
