// The layouts of one side while a material is solved, and the quiet moves between them.
#pragma once

#include "endgame/tables/material.h"

// The moves along a diagonal follow each other, nearest first.
typedef struct {
    uint32_t layout : 26; // the number of that which it leads to
    uint32_t square : 5;
    uint32_t starts_ray : 1;
} Step;

// The layouts of the material come first, in the order of its table. After them come those of
// finished tables that a move leads to, so that a crowning, or a move out of a slice, is a step
// like any other.
typedef struct {
    uint32_t own_count;
    uint32_t count;
    Layout *layouts;
    uint32_t *first_steps; // for each layout of the material, and the end of the last one's
    Step *steps;
} Axis;

// False when memory is short; the axis must be freed even then.
bool axis_create(Axis *axis, Variant variant, Force force);
void axis_free(Axis *axis);

// The numbering includes layouts with a man and a king on one square.
static inline bool layout_exists(Layout layout) { return (layout.men & layout.kings) == 0; }
