// The trainer has nothing to fall back on when a file is bad or memory is short, so it ends.
#pragma once

#include <stdlib.h>

#include "common/command.h"

static inline void require(bool is_done, const Error *error) {
    if (!is_done) {
        exit(complain("%s", error->text));
    }
}

static inline void *required(void *allocation) {
    if (allocation == NULL) {
        exit(complain("out of memory"));
    }
    return allocation;
}

// Makes room in a growing array for one more item after `count`. Sizes are powers of two.
static inline void *with_room(void *items, size_t count, size_t item_size) {
    const bool is_full = (count & (count - 1)) == 0;
    return is_full ? required(realloc(items, (count == 0 ? 1 : 2 * count) * item_size)) : items;
}
