// How the tables number their positions.
//
// Each side's pieces are seen from its own end of the board, so colours do not matter. A table
// holds one material; it is a matrix with a row for each layout of the side that waits and a column
// for each layout of the side to move. Entries in which two pieces share a square are left unused:
// squeezing them out would cost every probe more than it saves.
#pragma once

#include "rules/position.h"

enum {
    MAX_TABLE_PIECES = 6,
    MAN_SQUARES = 28, // all but the crowning rank
};

// How many pieces of each kind one side has: in all, fewer than MAX_TABLE_PIECES.
typedef struct {
    int men;
    int kings;
} Force;

typedef struct {
    Force mover;
    Force waiter;
} Material;

// Where one side's pieces stand, as if it were White.
typedef struct {
    SquareSet men;
    SquareSet kings;
} Layout;

// A position's place in the tables.
typedef struct {
    Material material;
    uint32_t index;
} TableEntry;

// BINOMIALS[k][n] is the number of ways to choose k of n.
extern const uint32_t BINOMIALS[MAX_TABLE_PIECES][SQUARE_COUNT + 1];

static inline int force_pieces(Force force) { return force.men + force.kings; }
static inline int material_pieces(Material material) {
    return force_pieces(material.mover) + force_pieces(material.waiter);
}
static inline Material material_swapped(Material material) {
    return (Material){material.waiter, material.mover};
}

static inline uint32_t layout_count(Force force) {
    return BINOMIALS[force.men][MAN_SQUARES] * BINOMIALS[force.kings][SQUARE_COUNT];
}
static inline uint32_t entry_count(Material material) {
    return layout_count(material.mover) * layout_count(material.waiter);
}

// Materials as small numbers, for arrays.
enum {
    FORCE_KEYS = MAX_TABLE_PIECES * MAX_TABLE_PIECES,
    MATERIAL_KEYS = FORCE_KEYS * FORCE_KEYS,
};
static inline int force_key(Force force) { return force.men * MAX_TABLE_PIECES + force.kings; }
static inline int material_key(Material material) {
    return force_key(material.mover) * FORCE_KEYS + force_key(material.waiter);
}

// Every material of this many pieces, each after those that its crownings lead to.
enum { MAX_MATERIALS = 70 };
typedef struct {
    int count;
    Material materials[MAX_MATERIALS];
} MaterialList;

MaterialList materials_of(int pieces);

// Sets the tables of up to this many pieces end to end, from `first`. Returns where the last ends.
uint32_t lay_out_tables(int max_pieces, uint32_t first, uint32_t starts[MATERIAL_KEYS]);

// The number of a set among those of its size, in the order of their values as integers.
static inline uint32_t set_number(SquareSet set, int *size) {
    uint32_t number = 0;
    int count = 0;
    while (set != 0) {
        number += BINOMIALS[++count][set_take(&set)];
    }
    *size = count;
    return number;
}

static inline uint32_t layout_number(Layout layout, Force *force) {
    const uint32_t men = set_number(layout.men >> (SQUARE_COUNT - MAN_SQUARES), &force->men);
    const uint32_t kings = set_number(layout.kings, &force->kings);
    return men * BINOMIALS[force->kings][SQUARE_COUNT] + kings;
}

// Fills `layouts` with all `layout_count` of them, in the order of their numbers.
void list_layouts(Force force, Layout *layouts);

// The same in memory of their own, which the caller frees. NULL when there is none.
Layout *layouts_of(Force force);

static inline SquareSet layout_squares(Layout layout) { return layout.men | layout.kings; }
static inline Layout layout_turned(Layout layout) {
    return (Layout){set_turned(layout.men), set_turned(layout.kings)};
}

static inline Layout layout_of(const Placement *pieces, Side side) {
    const SquareSet own = pieces->by_side[side];
    const Layout layout = {own & ~pieces->kings, own & pieces->kings};
    return side == WHITE ? layout : layout_turned(layout);
}

// Puts two layouts on one board. False if two pieces would share a square.
static inline bool place_layouts(Layout white, Layout black, Placement *pieces) {
    const Layout turned = layout_turned(black);
    *pieces =
        (Placement){{layout_squares(white), layout_squares(turned)}, white.kings | turned.kings};
    return ((white.men & white.kings) | (black.men & black.kings) |
            (pieces->by_side[WHITE] & pieces->by_side[BLACK])) == 0;
}

// Only a set-up can leave a man on its crowning rank, and no table has such positions.
static inline bool has_uncrowned_man(const Placement *pieces) {
    return (((pieces->by_side[WHITE] & RANK_8) | (pieces->by_side[BLACK] & RANK_1)) &
            ~pieces->kings) != 0;
}

// Both sides must have pieces, at most MAX_TABLE_PIECES in all, and no uncrowned man.
static inline TableEntry table_entry(const Placement *pieces, Side turn) {
    Force white;
    Force black;
    const uint32_t white_number = layout_number(layout_of(pieces, WHITE), &white);
    const uint32_t black_number = layout_number(layout_of(pieces, BLACK), &black);
    return turn == WHITE
               ? (TableEntry){{white, black}, black_number * layout_count(white) + white_number}
               : (TableEntry){{black, white}, white_number * layout_count(black) + black_number};
}
