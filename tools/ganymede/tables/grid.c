#include "ganymede/tables/grid.h"

#include <stdlib.h>

#include "base/numbers.h"

static uint32_t groups_of(uint32_t items, uint32_t group) { return (items + group - 1) / group; }

static Step step_to(Layout layout, SquareSet landing, bool starts_ray) {
    Force force;
    return (Step){layout_number(layout, &force) & 0xFFFFFFU, set_first(landing) & 0x7FU,
                  starts_ray};
}

// Returns the end of the steps. Men go only the first two ways.
static Step *list_steps(Layout layout, Step *out) {
    static SquareSet (*const WAYS[])(SquareSet) = {north_west, north_east, south_west, south_east};
    const SquareSet free = ~layout_squares(layout);
    for (SquareSet men = layout.men; men != 0;) {
        const SquareSet man = set_of(set_take(&men));
        for (int way = 0; way < 2; way++) {
            const SquareSet to = WAYS[way](man) & free & ~RANK_8;
            if (to != 0) {
                *out++ = step_to((Layout){layout.men ^ man ^ to, layout.kings}, to, true);
            }
        }
    }
    for (SquareSet kings = layout.kings; kings != 0;) {
        const SquareSet king = set_of(set_take(&kings));
        for (int way = 0; way < COUNT_OF(WAYS); way++) {
            const SquareSet first = WAYS[way](king) & free;
            for (SquareSet to = first; to != 0; to = WAYS[way](to) & free) {
                *out++ = step_to((Layout){layout.men, layout.kings ^ king ^ to}, to, to == first);
            }
        }
    }
    return out;
}

static bool fill_steps(Grid *grid) {
    enum { MAN_STEPS = 2, KING_STEPS = 13 }; // at most
    const size_t most =
        (size_t)grid->force.men * MAN_STEPS + (size_t)grid->force.kings * KING_STEPS;
    grid->steps = malloc(grid->rows * most * sizeof(Step));
    if (grid->steps == NULL) {
        return false;
    }
    Step *end = grid->steps;
    for (uint32_t row = 0; row < grid->rows; row++) {
        const Layout layout = grid->layouts[row];
        if ((layout.men & layout.kings) == 0) {
            end = list_steps(layout, end);
        }
        grid->first_steps[row + 1] = (uint32_t)(end - grid->steps);
    }
    return true;
}

static bool fill_vacant(Grid *grid, Force other) {
    Layout *layouts = malloc(grid->columns * sizeof(Layout));
    if (layouts == NULL) {
        return false;
    }
    list_layouts(other, layouts);
    for (uint32_t column = 0; column < grid->columns; column++) {
        for (SquareSet empty = ~set_turned(layout_squares(layouts[column])); empty != 0;) {
            grid->vacant[word_at(grid, set_take(&empty), column)] |= bit_of(column);
        }
    }
    free(layouts);
    return true;
}

static void *zeroed(size_t count, size_t size, bool *has_memory) {
    void *memory = calloc(count, size);
    *has_memory &= memory != NULL;
    return memory;
}

bool grid_create(Grid *grid, Material material) {
    const uint32_t rows = layout_count(material.mover);
    const uint32_t columns = layout_count(material.waiter);
    const uint32_t words = groups_of(columns, WORD_BITS);
    const uint32_t spans = groups_of(words, TILE_WORDS);
    *grid = (Grid){material.mover, rows, columns, words, .spans = spans};

    bool has_memory = true;
    grid->layouts = zeroed(rows, sizeof(Layout), &has_memory);
    grid->first_steps = zeroed(rows + 1, sizeof(uint32_t), &has_memory);
    grid->vacant = zeroed(SQUARE_COUNT, words * sizeof(Word), &has_memory);
    Word **const matrices[] = {&grid->open, &grid->holds, &grid->won, &grid->lost, &grid->stored};
    for (int i = 0; i < COUNT_OF(matrices); i++) {
        *matrices[i] = zeroed(rows, words * sizeof(Word), &has_memory);
    }
    grid->open_words = zeroed(rows, spans * sizeof *grid->open_words, &has_memory);
    grid->news = zeroed(rows, spans * sizeof *grid->news, &has_memory);
    if (!has_memory) {
        return false;
    }
    list_layouts(material.mover, grid->layouts);
    return fill_steps(grid) && fill_vacant(grid, material.waiter);
}

void grid_free(Grid *grid) {
    void *const arrays[] = {grid->layouts, grid->first_steps, grid->steps,       grid->vacant,
                            grid->open,    grid->holds,       grid->open_words,  grid->won,
                            grid->lost,    grid->stored,      (void *)grid->news};
    for (int i = 0; i < COUNT_OF(arrays); i++) {
        free(arrays[i]);
    }
}

uint32_t grid_tile_count(const Grid *grid) {
    return groups_of(grid->rows, TILE_ROWS) * grid->spans;
}

Tile grid_tile(const Grid *grid, uint32_t number) {
    const uint32_t first_row = number / grid->spans * TILE_ROWS;
    return (Tile){first_row, (uint32_t)min_int64(first_row + TILE_ROWS, grid->rows),
                  number % grid->spans};
}
