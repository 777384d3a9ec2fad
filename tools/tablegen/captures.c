#include "tablegen/captures.h"

#include "rules/capture.h"
#include "rules/variant.h"

// For each cell of the mailbox, the positions in which it is empty, and those in which it has a
// piece to jump. A border, one of White's pieces and a piece already jumped are in neither.
typedef struct {
    Word empty[CELL_COUNT];
    Word prey[CELL_COUNT];
    Layout rest;  // White's pieces, without the one that captures
    int priority; // of the captures that are looked for
    const Batch *batch;
    const OutcomeCache *cache;
    Prober *prober;
    BatchResult result;
} Walk;

// `captured` is as Black sees it.
static void finish(Walk *walk, Word positions, Cell end, bool is_king, SquareSet captured) {
    positions &= ~walk->result.reaching[OUTCOME_WIN];
    if (positions == 0 || capture_priority(set_count(captured)) < walk->priority) {
        return;
    }
    Layout moved = walk->rest;
    *(is_king ? &moved.kings : &moved.men) |= set_of(square_of(end));
    const NumberedLayout white = numbered(moved);
    while (positions != 0) {
        const uint32_t bit = word_take(&positions);
        const Layout black = walk->batch->blacks[bit];
        const Layout left = {black.men & ~captured, black.kings & ~captured};
        const Outcome reply = cached_outcome(walk->cache, walk->prober, left, &white);
        walk->result.reaching[outcome_for_opponent(reply)] |= bit_of(bit);
    }
}

static Word walk_from(Walk *walk, Word positions, Cell at, bool is_king, SquareSet captured);

static void land_king(Walk *walk, Word positions, Cell first, Direction step, SquareSet captured) {
    Word goes_on = 0;
    Word reach = positions;
    for (Cell landing = first; reach != 0; landing += step, reach &= walk->empty[landing]) {
        goes_on |= walk_from(walk, reach, landing, true, captured);
    }
    reach = positions & ~goes_on;
    for (Cell end = first; reach != 0; end += step, reach &= walk->empty[end]) {
        finish(walk, reach, end, true, captured);
    }
}

static void land_man(Walk *walk, Word positions, Cell landing, SquareSet captured) {
    const bool crowns = set_has(crowning_rank(WHITE), square_of(landing));
    const bool is_now_king = crowns && VARIANT.crowning == CROWNED_AT_ONCE;
    const Word goes_on = walk_from(walk, positions, landing, is_now_king, captured);
    finish(walk, positions & ~goes_on, landing, crowns, captured);
}

// Follows every capture onwards from `at`. Returns the positions that have one.
static Word walk_from(Walk *walk, Word positions, Cell at, bool is_king, SquareSet captured) {
    Word found = 0;
    for (int i = 0; i < 4; i++) {
        const Direction step = DIRECTIONS[i];
        Word reach = positions & ~walk->result.reaching[OUTCOME_WIN];
        for (Cell victim = at + step; reach != 0; victim += step) {
            const Word prey = walk->prey[victim];
            const Word jumps = (reach & prey) != 0 ? reach & prey & walk->empty[victim + step] : 0;
            reach &= is_king ? walk->empty[victim] : 0;
            if (jumps == 0) {
                continue;
            }
            found |= jumps;
            const SquareSet taken = captured | set_of(square_turned(square_of(victim)));
            walk->prey[victim] = 0;
            if (is_king) {
                land_king(walk, jumps, victim + step, step, taken);
            } else {
                land_man(walk, jumps, victim + step, taken);
            }
            walk->prey[victim] = prey;
        }
    }
    return found;
}

static void walk_all(Walk *walk, Word positions) {
    const Layout white = walk->batch->white;
    for (SquareSet pieces = layout_squares(white); pieces != 0;) {
        const Square from = set_take(&pieces);
        walk->rest = (Layout){white.men & ~set_of(from), white.kings & ~set_of(from)};
        walk->empty[cell_of(from)] = ~(Word)0;
        walk_from(walk, positions, cell_of(from), set_has(white.kings, from), 0);
        walk->empty[cell_of(from)] = 0;
    }
}

BatchResult resolve_captures(const Batch *batch, const OutcomeCache *cache, Prober *prober) {
    Walk walk = {.batch = batch, .cache = cache, .prober = prober};
    for (SquareSet others = ~layout_squares(batch->white); others != 0;) {
        const Square square = set_take(&others);
        walk.empty[cell_of(square)] = batch->vacant[square];
        walk.prey[cell_of(square)] = ~batch->vacant[square];
    }
    for (walk.priority = capture_priority(MAX_TABLE_PIECES - 1); walk.priority >= 0;
         walk.priority--) {
        walk_all(&walk, batch->positions & ~positions_with_capture(&walk.result));
    }
    return walk.result;
}
