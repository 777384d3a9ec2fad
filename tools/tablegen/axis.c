#include "tablegen/axis.h"

#include <stdlib.h>

#include "rules/movegen.h"

enum { MAN_STEPS = 2, KING_STEPS = 13 }; // at most

// The layouts of a finished table that one move can lead to.
typedef struct {
    Force force;
    uint32_t count;   // of all its layouts; 0 if there is no such table
    uint32_t *places; // where on the axis each has gone
} Exit;

enum { EXIT_CROWNING, EXIT_NEXT_SLICE, EXITS };

static void find_exits(Force force, Exit exits[EXITS]) {
    const bool is_last_slice = force.rear_rank == 0 || force.rear_rank == MAN_RANKS;
    const Force crowned = {force.men - 1, force.kings + 1, force.men > 1 ? force.rear_rank : 0};
    const Force advanced = {force.men, force.kings, force.rear_rank + 1};
    const bool can_crown = force.men > 1 || (force.men == 1 && is_last_slice);
    exits[EXIT_CROWNING] = (Exit){crowned, can_crown ? layout_count(crowned) : 0, NULL};
    exits[EXIT_NEXT_SLICE] = (Exit){advanced, is_last_slice ? 0 : layout_count(advanced), NULL};
}

static void add_exit(Axis *axis, const Exit *exit, bool needs_new_king) {
    Layout *candidates = axis->layouts + axis->count;
    if (exit->count > 0) {
        list_layouts(exit->force, candidates);
    }
    for (uint32_t i = 0; i < exit->count; i++) {
        if (layout_exists(candidates[i]) &&
            (!needs_new_king || (candidates[i].kings & crowning_rank(WHITE)) != 0)) {
            exit->places[i] = axis->count;
            axis->layouts[axis->count++] = candidates[i];
        }
    }
}

static uint32_t place_of(Layout layout, Force own, const Exit exits[EXITS]) {
    Force force;
    const uint32_t number = layout_number(layout, &force);
    if (force.men == own.men && number >= first_layout(own)) {
        return number - first_layout(own);
    }
    const Exit *exit = &exits[force.men == own.men ? EXIT_NEXT_SLICE : EXIT_CROWNING];
    return exit->places[number - first_layout(exit->force)];
}

// The moves that the layout has on an otherwise empty board. Returns the end of the steps.
static Step *list_steps(Variant variant, Layout layout, Force force, const Exit exits[EXITS],
                        Step *out) {
    const Position alone =
        position_of(variant, (Placement){{layout_squares(layout)}, layout.kings}, WHITE);
    MoveList list;
    generate_quiet_moves(&alone, &list);
    for (int i = 0; i < list.count; i++) {
        const Move move = list.moves[i];
        Layout next = {layout.men & ~set_of(move.from), layout.kings & ~set_of(move.from)};
        *(move.crowns || set_has(layout.kings, move.from) ? &next.kings : &next.men) |=
            set_of(move.to);
        *out++ = (Step){.layout = place_of(next, force, exits) & 0x3FFFFFFU,
                        .square = move.to & 0x1FU,
                        .starts_ray = abs(rank_of(move.to) - rank_of(move.from)) == 1};
    }
    return out;
}

static void add_steps(Axis *axis, Variant variant, Force force, const Exit exits[EXITS]) {
    Step *end = axis->steps;
    for (uint32_t i = 0; i < axis->own_count; i++) {
        if (layout_exists(axis->layouts[i])) {
            end = list_steps(variant, axis->layouts[i], force, exits, end);
        }
        axis->first_steps[i + 1] = (uint32_t)(end - axis->steps);
    }
}

bool axis_create(Axis *axis, Variant variant, Force force) {
    Exit exits[EXITS];
    find_exits(force, exits);
    const size_t exit_count = (size_t)exits[0].count + exits[1].count;
    const uint32_t count = layout_count(force);
    const size_t most_steps = (size_t)force.men * MAN_STEPS + (size_t)force.kings * KING_STEPS;
    *axis = (Axis){
        .own_count = count,
        .count = count,
        .layouts = calloc(count + exit_count, sizeof(Layout)),
        .first_steps = calloc(count + 1, sizeof(uint32_t)),
        .steps = calloc(count, most_steps * sizeof(Step)),
    };
    uint32_t *places = calloc(exit_count + 1, sizeof(uint32_t));
    const bool has_memory =
        axis->layouts != NULL && axis->first_steps != NULL && axis->steps != NULL && places != NULL;
    if (has_memory) {
        list_layouts(force, axis->layouts);
        for (int i = 0; i < EXITS; i++) {
            exits[i].places = places + (i == 0 ? 0 : exits[0].count);
            add_exit(axis, &exits[i], i == EXIT_CROWNING);
        }
        add_steps(axis, variant, force, exits);
    }
    free(places);
    return has_memory;
}

void axis_free(Axis *axis) {
    free(axis->layouts);
    free(axis->first_steps);
    free(axis->steps);
}
