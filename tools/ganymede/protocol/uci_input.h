// The arguments of UCI and USI commands. Each function takes its text apart in place, and skips
// the words that it does not know.
#pragma once

#include "base/error.h"
#include "rules/game.h"
#include "search/request.h"

// "startpos", "fen F" or "sfen F", perhaps with "moves ...", under the rules that the game has.
// Changes nothing on failure.
bool uci_read_position(char *arguments, Game *game, Error *error);

// Always fills the request, which points to `only_moves`, since every "go" is answered.
// False if a part had to be left out. Only USI has "mate infinite", which sets no limit.
bool uci_read_go(char *arguments, bool is_usi, const Position *position, Request *request,
                 MoveList *only_moves, Error *error);

typedef struct {
    const char *name;
    const char *value;
} UciSetting;

// "name N value V", where both may hold spaces.
UciSetting uci_read_setting(char *arguments);

// False for "off".
bool uci_read_debug(char *arguments);
