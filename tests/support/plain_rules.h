// The rules written out a second time, slowly and with none of the engine's code, to check it by.
// A position is a Kallisto string.
#pragma once

#include "rules/variant.h"

typedef struct {
    char victims[64];  // the Kallisto spelling: "a3:b4:d6:e7"
    char landings[64]; // the players': "a3:c5:e7"
    char after[34];
    bool is_repeat; // an earlier route makes the same move
} PlainRoute;

typedef struct {
    int count;
    PlainRoute routes[512];
} PlainRoutes;

// Every route of every legal move.
void plain_routes(Variant variant, const char *position, PlainRoutes *list);
