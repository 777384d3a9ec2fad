// The notation of the Hub protocol, and the arguments of its commands, which are cut up in place.
#pragma once

#include "base/error.h"
#include "notation/move_text.h"
#include "notation/square_text.h"
#include "rules/game.h"
#include "search/request.h"

// "10-14", or "from x to x captured..." without the spaces. The numbering is that of moves alone:
// positions always run from b8 to g1.
MoveText hub_move(Move move, Numbering numbering);

// "name=value", with the value perhaps in quotes, or a name alone with an empty value.
typedef struct {
    const char *name;
    char *value;
} HubField;

// False at the end of the line.
bool hub_take_field(char **rest, HubField *field);

// The arguments of "pos", under the rules that the game has. Changes nothing on failure.
bool hub_read_position(char *arguments, Numbering numbering, Game *game, Error *error);

// What "level" has set. Starts zeroed.
typedef struct {
    Limits limits;
    bool is_infinite;
    bool was_used; // by a search, so the next "level" starts afresh
} HubLevel;

// Adds the arguments of "level". Changes nothing on failure.
bool hub_read_level(char *arguments, HubLevel *level, Error *error);

// The search that the arguments of "go" ask for.
Request hub_read_go(char *arguments, HubLevel *level);
