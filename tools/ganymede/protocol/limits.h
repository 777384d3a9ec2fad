// Whether a search ends by itself even if it finds no win.
#pragma once

#include "search/request.h"

static inline bool has_limit(const Limits *limits) {
    return limits->has_clock || limits->move_time > 0 || limits->depth > 0 || limits->nodes > 0;
}
