#include "tablegen/sweep.h"

// One side's pass over its grid.
typedef struct {
    Grid *own;
    Grid *other;
    Word wins_if_stuck; // every position or none
    bool is_first;
    atomic_bool has_decided;
} Pass;

// Tries every step of a row in the positions of one word. Returns those that it decides.
static Word sweep_word(const Pass *pass, uint32_t row, uint32_t word) {
    const Grid *own = pass->own;
    const Word *vacant = own->column_words[word].vacant;
    Word wins = 0;
    Word holds = 0; // some step is not known to lose
    Word can_pass = 0;
    Word can_move = 0;
    for (uint32_t i = own->rows->first_steps[row]; i < own->rows->first_steps[row + 1]; i++) {
        const Step step = own->rows->steps[i];
        const size_t next = word_at(own, step.layout, word);
        can_pass = (can_pass | ((Word)0 - step.starts_ray)) & vacant[step.square];
        wins |= can_pass & own->lost[next];
        holds |= can_pass & ~own->won[next];
        can_move |= can_pass;
    }
    wins |= pass->wins_if_stuck & ~can_move;
    holds |= wins;
    const Word open = own->open[word_at(own, row, word)];
    grid_decide(pass->other, (RowBits){row, word, open & wins}, OUTCOME_WIN);
    grid_decide(pass->other, (RowBits){row, word, open & ~holds}, OUTCOME_LOSS);
    return open & (wins | ~holds);
}

static bool sweep_span(const Pass *pass, uint32_t row, uint32_t span) {
    Grid *own = pass->own;
    uint32_t *open_words = &own->open_words[span_at(own, row, span)];
    Word words = *open_words;
    if (words != 0 && !pass->is_first) {
        words &= grid_words_with_news(own, row, span);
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

void sweep_until_settled(Variant variant, Grid grids[2], JobQueue *queue) {
    for (int turn = 0;; turn++) {
        Grid *own = &grids[turn % 2];
        Pass pass = {own, &grids[1 - turn % 2], (Word)0 - RULES[variant].no_move_wins,
                     .is_first = turn < 2};
        queue_run(queue, (Jobs){grid_tile_count(own), &pass, sweep_tile, NULL}, 0);
        grid_clear_news(own);
        if (turn > 0 && !pass.has_decided) {
            return;
        }
    }
}
