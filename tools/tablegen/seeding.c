#include "tablegen/seeding.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "tablegen/captures.h"

// The seeding of the positions in which one side is to move.
typedef struct {
    Material material;
    Grid *own;
    Grid *other;
    const Subtables *subtables;
    const OutcomeCache *cache;
    atomic_bool lacks_memory;
} Seeding;

// ---- The rows of finished tables ----

typedef struct {
    TableFile file;
    uint32_t number; // of the chunk, or UINT32_MAX
    Chunk chunk;
} ChunkReader;

static bool reach_chunk(ChunkReader *reader, TableEntry entry, Error *error) {
    const Material file = file_of_table(entry.material);
    TableState state = TABLE_SOUND;
    if (!material_equal(reader->file.material, file)) {
        table_file_close(&reader->file);
        state = table_file_open(&reader->file, reader->file.reader, file);
        reader->number = UINT32_MAX;
    }
    const uint32_t number =
        first_chunk_of(entry.material) + (uint32_t)(entry.index / CHUNK_ENTRIES);
    if (state == TABLE_SOUND && reader->number != number) {
        state = table_file_read(&reader->file, number, &reader->chunk);
        reader->number = number;
    }
    return state == TABLE_SOUND ||
           FAIL(error, "%s", state_of_table(table_name(file).text, state).text);
}

static void copy_outcome(Grid *grid, uint32_t row, uint32_t column, Outcome outcome) {
    const size_t at = word_at(grid, row, column / WORD_BITS);
    grid->won[at] |= (Word)(outcome == OUTCOME_WIN) << column % WORD_BITS;
    grid->lost[at] |= (Word)(outcome == OUTCOME_LOSS) << column % WORD_BITS;
}

// What the file holds for a position with a capture is wrong, and is replaced later.
static bool copy_from_file(Grid *grid, uint32_t row, TableEntry entry, ChunkReader *reader,
                           Error *error) {
    for (uint32_t column = 0; column < grid->columns->own_count; column++, entry.index++) {
        const uint32_t in_chunk = (uint32_t)(entry.index % CHUNK_ENTRIES);
        if ((column == 0 || in_chunk == 0) && !reach_chunk(reader, entry, error)) {
            return false;
        }
        copy_outcome(grid, row, column, outcome_in_chunk(&reader->chunk, in_chunk));
    }
    return true;
}

static void copy_from_builtin(Grid *grid, uint32_t row, const Subtables *subtables) {
    for (uint32_t column = 0; column < grid->columns->own_count; column++) {
        Placement pieces;
        if (place_layouts(grid->columns->layouts[column], grid->rows->layouts[row], &pieces)) {
            const Position position = position_of(subtables->reader.variant, pieces, WHITE);
            copy_outcome(grid, row, column,
                         builtin_probe(subtables->endings.builtin, &position).outcome);
        }
    }
}

static TableEntry start_of_row(Force mover, Layout waiter) {
    Material material = {.mover = mover};
    const uint32_t number = layout_number(waiter, &material.waiter);
    material.waiter.rear_rank =
        material_pieces(material) < SLICED_PIECES ? 0 : rear_rank_of(waiter);
    return entry_among(material, 0, number - first_layout(material.waiter));
}

static bool copy_finished_rows(const Seeding *seeding, Error *error) {
    Grid *grid = seeding->other;
    ChunkReader reader = {.file.reader = seeding->subtables->reader};
    bool is_copied = true;
    for (uint32_t row = grid->rows->own_count; row < grid->rows->count && is_copied; row++) {
        if (material_pieces(seeding->material) <= BUILTIN_PIECES) {
            copy_from_builtin(grid, row, seeding->subtables);
        } else {
            const TableEntry entry =
                start_of_row(seeding->material.mover, grid->rows->layouts[row]);
            is_copied = copy_from_file(grid, row, entry, &reader, error);
        }
    }
    table_file_close(&reader.file);
    return is_copied;
}

// ---- Captures ----

// A job goes down several tiles, which share their batches.
enum { SPAN_BATCHES = SPAN_WORDS / BATCH_WORDS, JOB_ROWS = 16 * TILE_ROWS };

// One word of each row of a tile.
typedef struct {
    Word quiet[TILE_ROWS];
    Word won[TILE_ROWS];
    Word lost[TILE_ROWS];
} Patch;

typedef struct {
    Batch batches[SPAN_BATCHES];
    Patch patches[SPAN_WORDS];
    uint32_t span;
    uint32_t words;
    Prober prober;
} Workspace;

// Swaps the quarters off the diagonal, then their quarters, and so on.
static void transpose(Word rows[WORD_BITS]) {
    Word low = 0xFFFFFFFFU;
    for (int half = WORD_BITS / 2; half > 0; half /= 2, low ^= low << half) {
        for (int i = 0; i < WORD_BITS; i = (i + half + 1) & ~half) {
            const Word differing = (rows[i] >> half ^ rows[i + half]) & low;
            rows[i] ^= differing << half;
            rows[i + half] ^= differing;
        }
    }
}

static bool seed_row(const Seeding *seeding, Workspace *work, uint32_t row) {
    Grid *own = seeding->own;
    BatchResult result = {0};
    for (uint32_t i = 0; i < work->words; i++) {
        if (i % BATCH_WORDS == 0) {
            result = resolve_captures(seeding->subtables->reader.variant,
                                      &work->batches[i / BATCH_WORDS], own->rows->layouts[row],
                                      seeding->cache, &work->prober);
            if (bits_any(result.reaching[OUTCOME_UNKNOWN])) {
                return false;
            }
        }
        const Word quiet = result.quiet.words[i % BATCH_WORDS];
        const Word won = result.reaching[OUTCOME_WIN].words[i % BATCH_WORDS];
        const Word drawn = result.reaching[OUTCOME_DRAW].words[i % BATCH_WORDS];
        const Word lost = result.reaching[OUTCOME_LOSS].words[i % BATCH_WORDS];
        work->patches[i].quiet[row % TILE_ROWS] = quiet;
        work->patches[i].won[row % TILE_ROWS] = won;
        work->patches[i].lost[row % TILE_ROWS] = lost & ~drawn & ~won;

        const uint32_t word = work->span * SPAN_WORDS + i;
        const Word open = quiet & ~own->column_words[word].crowned;
        own->open[word_at(own, row, word)] = open;
        own->open_words[span_at(own, row, work->span)] |= (uint32_t)(open != 0) << i;
    }
    return true;
}

// In the other side's grid, rows and columns change places.
static void hand_over(Grid *other, Patch *patch, uint32_t first_row, uint32_t word) {
    transpose(patch->quiet);
    transpose(patch->won);
    transpose(patch->lost);
    for (uint32_t i = 0; i < WORD_BITS && first_row + i < other->rows->count; i++) {
        const size_t at = word_at(other, first_row + i, word);
        if (first_row + i < other->rows->own_count) {
            other->stored[at] = patch->quiet[i];
            other->won[at] = patch->won[i];
            other->lost[at] = patch->lost[i];
        } else {
            other->won[at] = patch->won[i] | (other->won[at] & patch->quiet[i]);
            other->lost[at] = patch->lost[i] | (other->lost[at] & patch->quiet[i]);
        }
    }
}

static bool seed_tile(const Seeding *seeding, Workspace *work, uint32_t first_row) {
    for (uint32_t i = 0; i < work->words; i++) {
        work->patches[i] = (Patch){0};
    }
    const uint32_t end = (uint32_t)min_int64(first_row + TILE_ROWS, seeding->own->rows->own_count);
    for (uint32_t row = first_row; row < end; row++) {
        if (!seed_row(seeding, work, row)) {
            return false;
        }
    }
    for (uint32_t i = 0; i < work->words; i++) {
        hand_over(seeding->other, &work->patches[i], (work->span * SPAN_WORDS + i) * WORD_BITS,
                  first_row / WORD_BITS);
    }
    return true;
}

static bool seed_tiles(void *context, int thread, int64_t job) {
    (void)thread;
    Seeding *seeding = context;
    const Grid *own = seeding->own;
    Workspace *work = malloc(sizeof *work);
    if (work == NULL) {
        seeding->lacks_memory = true;
        return false;
    }
    work->span = (uint32_t)(job % own->spans);
    work->words = (uint32_t)min_int64(SPAN_WORDS, own->words - work->span * SPAN_WORDS);
    work->prober = subtables_prober(seeding->subtables);
    for (uint32_t i = 0; i < work->words; i += BATCH_WORDS) {
        const uint32_t column = (work->span * SPAN_WORDS + i) * WORD_BITS;
        batch_prepare(&work->batches[i / BATCH_WORDS], &own->columns->layouts[column],
                      (uint32_t)min_int64(BATCH_SIZE, own->columns->count - column));
    }
    const uint32_t first = (uint32_t)(job / own->spans) * JOB_ROWS;
    const uint32_t end = (uint32_t)min_int64(first + JOB_ROWS, own->rows->own_count);
    bool is_seeded = true;
    for (uint32_t row = first; row < end && is_seeded; row += TILE_ROWS) {
        is_seeded = seed_tile(seeding, work, row);
    }
    free(work);
    return is_seeded;
}

static bool seed_side(Seeding *seeding, JobQueue *queue, Error *error) {
    if (!copy_finished_rows(seeding, error)) {
        return false;
    }
    const int64_t bands = (seeding->own->rows->own_count + JOB_ROWS - 1) / JOB_ROWS;
    const Jobs jobs = {bands * seeding->own->spans, seeding, seed_tiles, NULL};
    if (queue_run(queue, jobs, (int64_t)entry_count(seeding->material))) {
        return true;
    }
    subtables_explain(seeding->subtables, error);
    return seeding->lacks_memory && FAIL(error, "out of memory");
}

bool seed_grids(Grid grids[2], Material material, const Subtables *subtables, OutcomeCache *cache,
                JobQueue *queue, Error *error) {
    if (!outcome_cache_prepare(cache, material)) {
        return FAIL(error, "out of memory for %s", table_name(material).text);
    }
    Seeding first = {material, &grids[0], &grids[1], subtables, .cache = cache};
    Seeding second = {material_swapped(material), &grids[1], &grids[0], subtables, .cache = cache};
    return seed_side(&first, queue, error) && seed_side(&second, queue, error);
}
