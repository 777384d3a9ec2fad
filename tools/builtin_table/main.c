// Solves every position of up to four pieces by retrograde analysis, and writes the table that
// core/endgame/builtin.c embeds. It runs on the build machine: see cmake/BuiltinTable.cmake.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "endgame/builtin.h"
#include "endgame/builtin_format.h"
#include "rules/movegen.h"

// Solved positions whose predecessors have yet to hear of it. White is to move in each.
typedef struct {
    Placement *placements;
    size_t count;
    size_t capacity;
} Queue;

typedef struct {
    size_t size;
    uint8_t *table;
    uint8_t *moves_left;        // of each unsolved position, those not yet known to lose
    Queue queues[BUILTIN_DRAW]; // by distance
} Solver;

static void *checked(void *memory) {
    if (memory == NULL) {
        fputs("error: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

static void lay_out_table(Solver *solver) {
    uint8_t directory[BUILTIN_DIRECTORY_SIZE] = {0};
    uint32_t size = sizeof directory;
    for (int pieces = 2; pieces <= BUILTIN_PIECES; pieces++) {
        const MaterialList list = materials_of(pieces);
        for (int i = 0; i < list.count; i++) {
            store_u32(directory + 4 * (size_t)material_key(list.materials[i]), size);
            size += entry_count(list.materials[i]);
        }
    }
    solver->size = size;
    solver->table = memset(checked(malloc(size)), BUILTIN_DRAW, size);
    solver->moves_left = checked(calloc(size, 1));
    memcpy(solver->table, directory, sizeof directory);
}

static void settle(Solver *solver, uint32_t offset, Placement pieces, int plies) {
    solver->table[offset] = (uint8_t)plies;
    solver->moves_left[offset] = 0;
    Queue *queue = &solver->queues[plies];
    if (queue->count == queue->capacity) {
        queue->capacity = 2 * queue->capacity + 1024;
        queue->placements =
            checked(realloc(queue->placements, queue->capacity * sizeof(Placement)));
    }
    queue->placements[queue->count++] = pieces;
}

// Orders distances for the side to move: quick wins first, quick losses last.
static int merit(int plies) {
    if (plies == BUILTIN_DRAW) {
        return 0;
    }
    return plies % 2 != 0 ? BUILTIN_DRAW - plies : plies - BUILTIN_DRAW;
}

// Captures lead to fewer pieces, which are solved already. With no move at all the distance is 0.
static int distance_by_captures(const Solver *solver, const Position *position,
                                const MoveList *captures) {
    int best = 0;
    for (int i = 0; i < captures->count; i++) {
        const Position next = position_after(position, captures->moves[i]);
        const int reply = next.counts[BLACK] == 0
                              ? 0
                              : solver->table[builtin_offset(solver->table, &next.pieces, BLACK)];
        const int plies = reply + (reply != BUILTIN_DRAW);
        best = merit(plies) > merit(best) ? plies : best;
    }
    return best;
}

static void seed_position(Solver *solver, Placement pieces) {
    const Position position = position_of(pieces, WHITE);
    const uint32_t offset = builtin_offset(solver->table, &pieces, WHITE);
    MoveList list;
    generate_moves(&position, &list);
    if (list.count > 0 && !is_capture(list.moves[0])) {
        solver->moves_left[offset] = (uint8_t)list.count;
        return;
    }
    const int plies = distance_by_captures(solver, &position, &list);
    if (plies != BUILTIN_DRAW) {
        settle(solver, offset, pieces, plies);
    }
}

static Layout *layouts_of(Force force) {
    Layout *layouts = checked(malloc(layout_count(force) * sizeof(Layout)));
    list_layouts(force, layouts);
    return layouts;
}

static void seed_material(Solver *solver, Material material) {
    Layout *movers = layouts_of(material.mover);
    Layout *waiters = layouts_of(material.waiter);
    for (uint32_t w = 0; w < layout_count(material.waiter); w++) {
        for (uint32_t m = 0; m < layout_count(material.mover); m++) {
            Placement pieces;
            if (place_layouts(movers[m], waiters[w], &pieces)) {
                seed_position(solver, pieces);
            }
        }
    }
    free(movers);
    free(waiters);
}

static SquareSet slides_from(SquareSet king, SquareSet empty) {
    static SquareSet (*const STEPS[])(SquareSet) = {north_west, north_east, south_west, south_east};
    SquareSet reached = 0;
    for (int i = 0; i < 4; i++) {
        for (SquareSet at = STEPS[i](king) & empty; at != 0; at = STEPS[i](at) & empty) {
            reached |= at;
        }
    }
    return reached;
}

// Puts White's piece, lifted from `rest`, on each of the origins: from there a move leads to a
// position at this distance. Distances come in rising order, so the first win found is the
// quickest and the last move to lose is the slowest.
static void tell_origins(Solver *solver, Placement rest, SquareSet origins, bool is_king,
                         int plies) {
    while (origins != 0) {
        const SquareSet origin = set_of(set_take(&origins));
        Placement before = rest;
        before.by_side[WHITE] |= origin;
        before.kings |= is_king ? origin : 0;
        const uint32_t offset = builtin_offset(solver->table, &before, WHITE);
        uint8_t *moves_left = &solver->moves_left[offset];
        if (*moves_left != 0 && (plies % 2 == 0 || --*moves_left == 0)) {
            settle(solver, offset, before, plies + 1);
        }
    }
}

static void tell_predecessors(Solver *solver, Placement solved, int plies) {
    // With the board turned round, it is White who has just moved.
    const Placement after = {{set_turned(solved.by_side[BLACK]), set_turned(solved.by_side[WHITE])},
                             set_turned(solved.kings)};
    const SquareSet empty = ~(after.by_side[WHITE] | after.by_side[BLACK]);
    for (SquareSet movers = after.by_side[WHITE]; movers != 0;) {
        const SquareSet piece = set_of(set_take(&movers));
        const Placement rest = {{after.by_side[WHITE] ^ piece, after.by_side[BLACK]},
                                after.kings & ~piece};
        if ((piece & after.kings) != 0) {
            tell_origins(solver, rest, slides_from(piece, empty), true, plies);
        }
        if ((piece & (~after.kings | RANK_8)) != 0) {
            tell_origins(solver, rest, (south_west(piece) | south_east(piece)) & empty, false,
                         plies);
        }
    }
}

static void solve(Solver *solver, int pieces) {
    const MaterialList list = materials_of(pieces);
    for (int i = 0; i < list.count; i++) {
        seed_material(solver, list.materials[i]);
    }
    for (int plies = 0; plies + 1 < BUILTIN_DRAW; plies++) {
        Queue *queue = &solver->queues[plies];
        for (size_t i = 0; i < queue->count; i++) {
            tell_predecessors(solver, queue->placements[i], plies);
        }
        free(queue->placements);
        *queue = (Queue){0};
    }
}

static bool write_table(const Solver *solver, const char *path) {
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return false;
    }
    const bool is_written = fwrite(solver->table, 1, solver->size, file) == solver->size;
    return fclose(file) == 0 && is_written;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: builtin_table FILE\n", stderr);
        return EXIT_FAILURE;
    }
    static Solver solver;
    lay_out_table(&solver);
    for (int pieces = 2; pieces <= BUILTIN_PIECES; pieces++) {
        solve(&solver, pieces);
    }
    if (!write_table(&solver, argv[1])) {
        perror(argv[1]);
        remove(argv[1]);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
