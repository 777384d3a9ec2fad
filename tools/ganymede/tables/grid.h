// One side's part of a material that is being solved: matrices with a bit for each position.
//
// A row is a layout of this side and a column a layout of the other. A quiet move leads from one
// row to another and keeps the column, so one machine word tries it in 64 positions at once.
#pragma once

#include <stdatomic.h>
#include <stddef.h>

#include "endgame/ending.h"
#include "endgame/material.h"

typedef uint64_t Word;

// Work is shared out in tiles. One is as high as a word is wide, so no two tiles write to the same
// word even where rows and columns change places; and a 32-bit mask has a bit for each of its
// words.
enum { WORD_BITS = 64, TILE_ROWS = WORD_BITS, TILE_WORDS = 32 };

// A quiet move that crowns nothing. The moves along a diagonal follow each other, nearest first.
typedef struct {
    uint32_t row : 24; // that it leads to
    uint32_t square : 7;
    uint32_t starts_ray : 1;
} Step;

typedef struct {
    Force force;
    uint32_t rows;
    uint32_t columns;
    uint32_t words; // in a row
    uint32_t spans; // tiles across a row
    Layout *layouts;
    uint32_t *first_steps; // of each row, and the end of the last row's
    Step *steps;
    Word *vacant; // for each square, the columns that leave it empty

    // With this side to move.
    Word *open;           // has no capture, and is not yet known to be won or lost
    Word *holds;          // can draw by crowning
    uint32_t *open_words; // for each row and span, the words of `open` that are not zero

    // With the other side to move, and for that side: the rows of its table.
    Word *won;
    Word *lost;
    Word *stored;           // has no capture, so it belongs in the file
    _Atomic uint32_t *news; // for each row and span, the words that this side has yet to look at
} Grid;

// For the mover of this material. False when memory is short; the grid must be freed even then.
bool grid_create(Grid *grid, Material material);
void grid_free(Grid *grid);

typedef struct {
    uint32_t first_row;
    uint32_t end_row;
    uint32_t span;
} Tile;

uint32_t grid_tile_count(const Grid *grid);
Tile grid_tile(const Grid *grid, uint32_t number);

static inline size_t word_at(const Grid *grid, uint32_t row, uint32_t column) {
    return (size_t)row * grid->words + column / WORD_BITS;
}
static inline size_t span_at(const Grid *grid, uint32_t row, uint32_t span) {
    return (size_t)row * grid->spans + span;
}
static inline Word bit_of(uint32_t column) { return (Word)1 << column % WORD_BITS; }

// Records that the other side, to move, wins or loses.
static inline void grid_decide(Grid *grid, uint32_t row, uint32_t column, Outcome outcome) {
    (outcome == OUTCOME_WIN ? grid->won : grid->lost)[word_at(grid, row, column)] |= bit_of(column);
    const uint32_t word = column / WORD_BITS;
    const uint32_t flag = 1U << word % TILE_WORDS;
    _Atomic uint32_t *news = &grid->news[span_at(grid, row, word / TILE_WORDS)];
    if ((atomic_load_explicit(news, memory_order_relaxed) & flag) == 0) {
        atomic_fetch_or_explicit(news, flag, memory_order_relaxed);
    }
}

// An entry of the other side's table. Unknown if the file leaves it out.
static inline Outcome grid_outcome(const Grid *grid, uint32_t row, uint32_t column) {
    const size_t at = word_at(grid, row, column);
    const uint32_t shift = column % WORD_BITS;
    const int lead = (int)(grid->won[at] >> shift & 1) - (int)(grid->lost[at] >> shift & 1);
    const int filler = (int)(~grid->stored[at] >> shift & 1) * OUTCOME_UNKNOWN;
    return (Outcome)((OUTCOME_DRAW + lead) | filler);
}
