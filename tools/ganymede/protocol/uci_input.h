// The arguments of UCI and USI commands. Each function takes its text apart in place.
#pragma once

#include "base/error.h"
#include "rules/game.h"
#include "search/request.h"

// "startpos", "fen F" or "sfen F", perhaps with "moves ...". Changes nothing on failure.
bool uci_read_position(char *arguments, Game *game, Error *error);

// Always fills the request, which points to `only_moves`, since every "go" is answered.
// False if a part had to be left out.
bool uci_read_go(char *arguments, const Position *position, Request *request, MoveList *only_moves,
                 Error *error);

typedef struct {
    const char *name;
    const char *value;
} UciSetting;

// "name N value V", where both may hold spaces.
UciSetting uci_read_setting(char *arguments);
