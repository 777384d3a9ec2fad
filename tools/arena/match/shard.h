// A part of a match, for one of several processes or machines to play.
#pragma once

#include "base/error.h"

// Every `count`th pair, from pair `index`.
typedef struct {
    int index; // from 0
    int count;
} Shard;

bool parse_shard(const char *string, Shard *shard, Error *error); // "1/4" to "4/4"
static inline bool shard_has(Shard shard, int game) {
    return game / 2 % shard.count == shard.index;
}
