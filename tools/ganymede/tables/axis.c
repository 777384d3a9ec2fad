#include "ganymede/tables/axis.h"

#include <stdlib.h>

#include "base/numbers.h"

enum { MAN_STEPS = 2, KING_STEPS = 13 }; // at most

// Adds the layouts with a new king, and notes in `places` where each number has gone.
static void add_crowned_layouts(Axis *axis, Force crowned, uint32_t *places) {
    Layout *candidates = axis->layouts + axis->own_count;
    list_layouts(crowned, candidates);
    for (uint32_t i = 0; i < layout_count(crowned); i++) {
        if ((candidates[i].kings & RANK_8) != 0 && layout_exists(candidates[i])) {
            places[i] = axis->count;
            axis->layouts[axis->count++] = candidates[i];
        }
    }
}

static Step step_to(uint32_t layout, SquareSet landing, bool starts_ray) {
    return (Step){layout & 0xFFFFFFU, set_first(landing) & 0x7FU, starts_ray};
}

static uint32_t number_of(SquareSet men, SquareSet kings) {
    Force force;
    return layout_number((Layout){men, kings}, &force);
}

// Returns the end of the steps. Men go only the first two ways.
static Step *list_steps(Layout layout, const uint32_t *crowned_places, Step *out) {
    static SquareSet (*const WAYS[])(SquareSet) = {north_west, north_east, south_west, south_east};
    const SquareSet empty = ~layout_squares(layout);
    for (SquareSet men = layout.men; men != 0;) {
        const SquareSet rest = layout.men ^ set_of(set_take(&men));
        for (int way = 0; way < MAN_STEPS; way++) {
            const SquareSet to = WAYS[way](layout.men ^ rest) & empty;
            if ((to & RANK_8) != 0) {
                *out++ = step_to(crowned_places[number_of(rest, layout.kings | to)], to, true);
            } else if (to != 0) {
                *out++ = step_to(number_of(rest | to, layout.kings), to, true);
            }
        }
    }
    for (SquareSet kings = layout.kings; kings != 0;) {
        const SquareSet rest = layout.kings ^ set_of(set_take(&kings));
        for (int way = 0; way < COUNT_OF(WAYS); way++) {
            const SquareSet first = WAYS[way](layout.kings ^ rest) & empty;
            for (SquareSet to = first; to != 0; to = WAYS[way](to) & empty) {
                *out++ = step_to(number_of(layout.men, rest | to), to, to == first);
            }
        }
    }
    return out;
}

static void add_steps(Axis *axis, const uint32_t *crowned_places) {
    Step *end = axis->steps;
    for (uint32_t i = 0; i < axis->own_count; i++) {
        if (layout_exists(axis->layouts[i])) {
            end = list_steps(axis->layouts[i], crowned_places, end);
        }
        axis->first_steps[i + 1] = (uint32_t)(end - axis->steps);
    }
}

bool axis_create(Axis *axis, Force force) {
    const Force crowned = {force.men - 1, force.kings + 1};
    const size_t crowned_count = force.men > 0 ? layout_count(crowned) : 0;
    const uint32_t count = layout_count(force);
    const size_t most_steps = (size_t)force.men * MAN_STEPS + (size_t)force.kings * KING_STEPS;
    *axis = (Axis){
        .own_count = count,
        .count = count,
        .layouts = calloc(count + crowned_count, sizeof(Layout)),
        .first_steps = calloc(count + 1, sizeof(uint32_t)),
        .steps = calloc(count, most_steps * sizeof(Step)),
    };
    uint32_t *crowned_places = calloc(crowned_count + 1, sizeof(uint32_t));
    const bool has_memory = axis->layouts != NULL && axis->first_steps != NULL &&
                            axis->steps != NULL && crowned_places != NULL;
    if (has_memory) {
        list_layouts(force, axis->layouts);
        if (force.men > 0) {
            add_crowned_layouts(axis, crowned, crowned_places);
        }
        add_steps(axis, crowned_places);
    }
    free(crowned_places);
    return has_memory;
}

void axis_free(Axis *axis) {
    free(axis->layouts);
    free(axis->first_steps);
    free(axis->steps);
}
