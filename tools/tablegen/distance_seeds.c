#include "tablegen/distance_seeds.h"

#include <stdlib.h>

#include "endgame/distance.h"
#include "rules/capture.h"
#include "rules/movegen.h"

TableState visit_late_positions(TableReader reader, Material table,
                                bool (*visit)(void *context, const Position *position),
                                void *context) {
    TableFile file;
    TableState state = table_file_open_as(&file, reader, file_of_table(table), FILE_OF_DISTANCES);
    state = state == TABLE_SOUND && has_old_rules(&file) ? TABLE_OLD_RULES : state;
    DistancePart *block = malloc(sizeof *block);
    Layout *movers = layouts_of(table.mover);
    Layout *waiters = layouts_of(table.waiter);
    state = block == NULL || movers == NULL || waiters == NULL ? TABLE_NO_MEMORY : state;
    const uint32_t columns = layout_count(table.waiter);
    const uint64_t count = entry_count(table);
    bool goes_on = true;
    for (uint32_t index = 0; index < count && state == TABLE_SOUND && goes_on; index++) {
        const uint32_t entry = index % LATE_BLOCK_ENTRIES;
        if (entry == 0) {
            state = distance_part_read(&file, first_late_part(table) + index / LATE_BLOCK_ENTRIES,
                                       block);
        }
        Placement pieces;
        if (state != TABLE_SOUND || block->bytes[entry / 8] == 0) {
            index |= 7;
        } else if (is_late_in(block->bytes, entry) &&
                   place_layouts(movers[index / columns], waiters[index % columns], &pieces) &&
                   !can_capture(reader.variant, &pieces, WHITE)) {
            const Position position = position_of(reader.variant, pieces, WHITE);
            goes_on = visit(context, &position);
        }
    }
    free(block);
    free(movers);
    free(waiters);
    table_file_close(&file);
    return state;
}

typedef struct {
    TableReader reader;
    LateSeeds *found;
    Prober prober;
    Gauge *gauge;
    bool victim_is_king; // of the capture that is being taken back
    bool has_crowned;
    bool lacks_memory;
    Error *error;
} Trace;

static bool add_seed(void *context, const Position *position) {
    Trace *trace = context;
    LateSeeds *found = trace->found;
    if (found->count == found->capacity) {
        LateSeed *seeds = realloc(found->seeds, (2 * found->capacity + 1) * sizeof *seeds);
        if (seeds == NULL) {
            trace->lacks_memory = true;
            return false;
        }
        found->seeds = seeds;
        found->capacity = 2 * found->capacity + 1;
    }
    found->seeds[found->count++] =
        (LateSeed){layout_of(&position->pieces, position->turn),
                   layout_of(&position->pieces, opponent_of(position->turn))};
    return true;
}

// Black may have a better capture than the one that was taken back.
static void try_earlier(Trace *trace, Placement pieces, Square from, Square victim, Square to) {
    const bool was_king = set_has(pieces.kings, to) && !trace->has_crowned;
    pieces.by_side[BLACK] ^= set_of(from) | set_of(to);
    pieces.by_side[WHITE] |= set_of(victim);
    pieces.kings = (pieces.kings & ~set_of(to)) | (was_king ? set_of(from) : 0) |
                   (trace->victim_is_king ? set_of(victim) : 0);
    if (has_uncrowned_man(&pieces) || !can_capture(trace->reader.variant, &pieces, BLACK)) {
        return;
    }
    const Position position = position_of(trace->reader.variant, pieces, BLACK);
    const CountedPosition fresh = {position, {0}};
    const Outcome outcome = subtables_outcome(&trace->prober, &position);
    if (is_decisive(outcome) &&
        is_draw(position_distance(trace->gauge, &fresh, outcome).draw_rule)) {
        add_seed(trace, &position);
    }
}

// Only the capture of one piece leads from six pieces to a file.
static bool take_back_captures(void *context, const Position *position) {
    Trace *trace = context;
    if (trace->gauge == NULL) {
        trace->gauge = gauge_open(&trace->prober, true);
    }
    trace->lacks_memory = trace->gauge == NULL;
    SquareSet ends = trace->has_crowned ? kings_of(position, BLACK) & crowning_rank(BLACK)
                                        : pieces_of(position, BLACK);
    while (ends != 0 && !trace->lacks_memory) {
        const Square to = set_take(&ends);
        for (int i = 0; i < 4; i++) {
            const Direction step = DIRECTIONS[i];
            for (Cell victim = cell_of(to) + step; position->cells[victim] == NO_PIECE;
                 victim += step) {
                for (Cell from = victim + step; position->cells[from] == NO_PIECE; from += step) {
                    try_earlier(trace, position->pieces, square_of(from), square_of(victim), to);
                }
            }
        }
    }
    return !trace->lacks_memory;
}

static bool trace_from(Trace *trace, Material table, bool (*visit)(void *, const Position *)) {
    const bool has_file = material_pieces(table) >= MIN_TABLE_PIECES && table.mover.men >= 0 &&
                          table.mover.kings >= 0 && table.waiter.men >= 0 &&
                          force_pieces(table.mover) > 0;
    const TableState state =
        has_file ? visit_late_positions(trace->reader, table, visit, trace) : TABLE_SOUND;
    if (state != TABLE_SOUND) {
        return FAIL(
            trace->error, "it needs another table: %s",
            state_of_table(table_name_as(file_of_table(table), FILE_OF_DISTANCES).text, state)
                .text);
    }
    return !trace->lacks_memory || FAIL(trace->error, "out of memory");
}

static Force crowned(Force force) {
    return (Force){.men = force.men - 1, .kings = force.kings + 1};
}

static bool trace_captures(Trace *trace, Material table) {
    for (int way = 0; way < 4; way++) {
        trace->victim_is_king = way % 2 != 0;
        trace->has_crowned = way / 2 != 0;
        const Force left = {.men = table.waiter.men - !trace->victim_is_king,
                            .kings = table.waiter.kings - trace->victim_is_king};
        const Material after = {left, trace->has_crowned ? crowned(table.mover) : table.mover};
        if (!trace_from(trace, after, take_back_captures)) {
            return false;
        }
    }
    return true;
}

bool find_late_seeds(const Subtables *subtables, Material table, LateSeeds *found, Error *error) {
    Trace trace = {subtables->reader, found, subtables_prober(subtables), .error = error};
    const Material after_crowning = {table.mover, crowned(table.waiter)};
    bool is_done = trace_captures(&trace, table) && trace_from(&trace, after_crowning, add_seed) &&
                   (table.waiter.men == 0 || trace_captures(&trace, after_crowning));
    if (is_done && trace.gauge != NULL && gauge_has_failed(trace.gauge)) {
        subtables_explain(subtables, error);
        is_done = false;
    }
    gauge_close(trace.gauge);
    return is_done;
}
