// First the grids are seeded with what finished tables say of captures and crownings. Then the
// sides take turns to sweep their quiet moves until nothing changes; what is left open is drawn.
#include "tablegen/solver.h"

#include <string.h>

#include "base/numbers.h"
#include "endgame/tables/file.h"
#include "tablegen/captures.h"

// One side's pass over its grid.
typedef struct {
    Grid *own;
    Grid *other;
    const Endings *subtables;
    const OutcomeCache *cache;
    bool is_first;
    atomic_bool has_decided;
} Pass;

static Batch batch_at(const Grid *grid, uint32_t row, uint32_t word) {
    Batch batch = {grid->rows->layouts[row], &grid->columns->layouts[(size_t)word * WORD_BITS],
                   grid->column_words[word].vacant, ~(Word)0};
    for (SquareSet squares = layout_squares(batch.white); squares != 0;) {
        batch.positions &= batch.vacant[set_take(&squares)];
    }
    return batch;
}

static void look_up_each(const Batch *batch, Word positions, Prober *prober, BatchResult *result) {
    while (positions != 0) {
        const uint32_t bit = word_take(&positions);
        Placement pieces;
        place_layouts(batch->white, batch->blacks[bit], &pieces);
        const Position position = position_of(pieces, WHITE);
        result->reaching[subtables_outcome(prober, &position)] |= bit_of(bit);
    }
}

static bool seed_word(const Pass *pass, Prober *prober, uint32_t row, uint32_t word) {
    Grid *own = pass->own;
    const Batch batch = batch_at(own, row, word);
    if (batch.positions == 0) {
        return true;
    }
    BatchResult result = resolve_captures(&batch, pass->cache, prober);
    const Word quiet = batch.positions & ~positions_with_capture(&result);
    const Word open = quiet & ~own->column_words[word].crowned;
    look_up_each(&batch, quiet & ~open, prober, &result);

    const Word won = result.reaching[OUTCOME_WIN];
    const Word lost = result.reaching[OUTCOME_LOSS] & ~result.reaching[OUTCOME_DRAW] & ~won;
    grid_decide(pass->other, (RowBits){row, word, won}, OUTCOME_WIN);
    grid_decide(pass->other, (RowBits){row, word, lost}, OUTCOME_LOSS);
    grid_store(pass->other, (RowBits){row, word, open});
    own->open[word_at(own, row, word)] = open;
    own->open_words[span_at(own, row, word / SPAN_WORDS)] |= (uint32_t)(open != 0)
                                                             << word % SPAN_WORDS;
    return result.reaching[OUTCOME_UNKNOWN] == 0;
}

// Down the rows of one word at a time, which then write to the same few words of the other grid.
static bool seed_tile(void *context, int thread, int64_t job) {
    (void)thread;
    const Pass *pass = context;
    const Tile tile = grid_tile(pass->own, (uint32_t)job);
    const uint32_t first = tile.span * SPAN_WORDS;
    const uint32_t end = (uint32_t)min_int64(first + SPAN_WORDS, pass->own->words);
    Prober prober = subtables_prober(pass->subtables);
    for (uint32_t word = first; word < end; word++) {
        for (uint32_t row = tile.first_row; row < tile.end_row; row++) {
            if (layout_exists(pass->own->rows->layouts[row]) &&
                !seed_word(pass, &prober, row, word)) {
                return false;
            }
        }
    }
    return true;
}

// Tries every step of a row in the positions of one word. Returns those that it decides.
static Word sweep_word(const Pass *pass, uint32_t row, uint32_t word) {
    const Grid *own = pass->own;
    const Word *vacant = own->column_words[word].vacant;
    Word wins = 0;
    Word holds = 0; // some step is not known to lose
    Word can_pass = 0;
    for (uint32_t i = own->rows->first_steps[row]; i < own->rows->first_steps[row + 1]; i++) {
        const Step step = own->rows->steps[i];
        const size_t next = word_at(own, step.layout, word);
        can_pass = (can_pass | ((Word)0 - step.starts_ray)) & vacant[step.square];
        wins |= can_pass & own->lost[next];
        holds |= can_pass & ~own->won[next];
    }
    const Word open = own->open[word_at(own, row, word)];
    grid_decide(pass->other, (RowBits){row, word, open & wins}, OUTCOME_WIN);
    grid_decide(pass->other, (RowBits){row, word, open & ~holds}, OUTCOME_LOSS);
    return open & (wins | ~holds);
}

// The words of a span in which some step of the row leads to news.
static uint32_t words_with_news(const Grid *grid, uint32_t row, uint32_t span) {
    uint32_t words = 0;
    for (uint32_t i = grid->rows->first_steps[row]; i < grid->rows->first_steps[row + 1]; i++) {
        words |= atomic_load_explicit(&grid->news[span_at(grid, grid->rows->steps[i].layout, span)],
                                      memory_order_relaxed);
    }
    return words;
}

static bool sweep_span(const Pass *pass, uint32_t row, uint32_t span) {
    Grid *own = pass->own;
    uint32_t *open_words = &own->open_words[span_at(own, row, span)];
    Word words = *open_words;
    if (words != 0 && !pass->is_first) {
        words &= words_with_news(own, row, span);
    }
    Word decided = 0;
    while (words != 0) {
        const uint32_t word = span * SPAN_WORDS + word_take(&words);
        const Word newly_decided = sweep_word(pass, row, word);
        Word *open = &own->open[word_at(own, row, word)];
        *open &= ~newly_decided;
        *open_words &= ~((uint32_t)(*open == 0) << word % SPAN_WORDS);
        decided |= newly_decided;
    }
    return decided != 0;
}

static bool sweep_tile(void *context, int thread, int64_t job) {
    (void)thread;
    Pass *pass = context;
    const Tile tile = grid_tile(pass->own, (uint32_t)job);
    bool has_decided = false;
    for (uint32_t row = tile.first_row; row < tile.end_row; row++) {
        has_decided |= sweep_span(pass, row, tile.span);
    }
    if (has_decided && !pass->has_decided) {
        pass->has_decided = true;
    }
    return true;
}

static void sweep_until_settled(Solution *solution, JobQueue *queue) {
    for (int turn = 0;; turn++) {
        Grid *own = &solution->grids[turn % 2];
        Pass pass = {own, &solution->grids[1 - turn % 2], .is_first = turn < 2};
        queue_run(queue, (Jobs){grid_tile_count(own), &pass, sweep_tile, NULL}, 0);
        memset((void *)own->news, 0, span_at(own, own->rows->count, 0) * sizeof *own->news);
        if (turn > 0 && !pass.has_decided) {
            return;
        }
    }
}

static bool allocate(Solution *solution) {
    Axis *axes = solution->axes;
    return axis_create(&axes[0], solution->material.mover) &&
           axis_create(&axes[1], solution->material.waiter) &&
           grid_create(&solution->grids[0], &axes[0], &axes[1]) &&
           grid_create(&solution->grids[1], &axes[1], &axes[0]);
}

bool solve_material(Solution *solution, Material material, const Endings *subtables,
                    const OutcomeCache *cache, JobQueue *queue, Error *error) {
    *solution = (Solution){.material = material};
    if (!allocate(solution)) {
        solution_free(solution);
        return FAIL(error, "out of memory for %s", table_name(material).text);
    }
    for (int side = 0; side < 2; side++) {
        Pass pass = {&solution->grids[side], &solution->grids[1 - side], subtables, .cache = cache};
        const Jobs seeding = {grid_tile_count(pass.own), &pass, seed_tile, NULL};
        if (!queue_run(queue, seeding, entry_count(material))) {
            solution_free(solution);
            subtables_explain(subtables, error);
            return false;
        }
    }
    sweep_until_settled(solution, queue);
    return true;
}

void solution_free(Solution *solution) {
    for (int side = 0; side < 2; side++) {
        grid_free(&solution->grids[side]);
        axis_free(&solution->axes[side]);
    }
}
