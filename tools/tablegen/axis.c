#include "tablegen/axis.h"

#include <stdlib.h>

#include "rules/movegen.h"

enum { MAN_STEPS = 2, KING_STEPS = 13 }; // at most

// Adds the layouts with a new king, and notes in `places` where each number has gone.
static void add_crowned_layouts(Axis *axis, Force crowned, uint32_t *places) {
    Layout *candidates = axis->layouts + axis->own_count;
    list_layouts(crowned, candidates);
    for (uint32_t i = 0; i < layout_count(crowned); i++) {
        if ((candidates[i].kings & crowning_rank(WHITE)) != 0 && layout_exists(candidates[i])) {
            places[i] = axis->count;
            axis->layouts[axis->count++] = candidates[i];
        }
    }
}

// The moves that the layout has on an otherwise empty board. Returns the end of the steps.
static Step *list_steps(Layout layout, const uint32_t *crowned_places, Step *out) {
    const Position alone = position_of((Placement){{layout_squares(layout)}, layout.kings}, WHITE);
    MoveList list;
    generate_quiet_moves(&alone, &list);
    for (int i = 0; i < list.count; i++) {
        const Move move = list.moves[i];
        Layout next = {layout.men & ~set_of(move.from), layout.kings & ~set_of(move.from)};
        *(move.crowns || set_has(layout.kings, move.from) ? &next.kings : &next.men) |=
            set_of(move.to);
        Force force;
        const uint32_t number = layout_number(next, &force);
        *out++ = (Step){.layout = (move.crowns ? crowned_places[number] : number) & 0xFFFFFFU,
                        .square = move.to & 0x7FU,
                        .starts_ray = abs(rank_of(move.to) - rank_of(move.from)) == 1};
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
