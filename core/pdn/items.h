// Steps along one line of a record's items, past the variations in it.
#pragma once

#include "pdn/record.h"

static inline bool opens_line(const PdnItem *item) {
    return item->kind == PDN_VARIATION || item->kind == PDN_CONTINUATION;
}

// The next item of the same line.
static inline PdnItem *item_after(PdnItem *item) {
    int depth = 0;
    do {
        depth += opens_line(item) - (item->kind == PDN_VARIATION_END);
        item++;
    } while (depth > 0);
    return item;
}
