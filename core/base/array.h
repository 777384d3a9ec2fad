// Arrays that grow.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// Gives an array, which may be NULL, room for `needed` items. Its capacity is a size_t. False, with
// nothing changed, when memory is short or the array would pass 2 GB.
#define MAKE_ROOM(array, capacity, needed)                                                         \
    grow_array(&(array), &(capacity), needed, sizeof *(array))

static inline bool grow_array(void *pointer, size_t *capacity, size_t needed, size_t item_size) {
    if (needed <= *capacity) {
        return true;
    }
    void *items = NULL;
    memcpy(&items, pointer, sizeof items);
    const size_t count = needed + needed / 2;
    if (needed >= INT32_MAX / item_size || (items = realloc(items, count * item_size)) == NULL) {
        return false;
    }
    memcpy(pointer, &items, sizeof items);
    *capacity = count;
    return true;
}
