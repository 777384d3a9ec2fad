// First every position is seeded with what its captures or crownings lead to, in finished tables.
// Then the sides take turns to sweep their quiet moves until nothing changes; the rest is drawn.
#include "ganymede/tables/solver.h"

#include <string.h>

#include "base/numbers.h"
#include "endgame/successors.h"
#include "endgame/table_file.h"
#include "rules/movegen.h"

// One side's pass over its grid.
typedef struct {
    Grid *own;
    Grid *other;
    Endings *library;
    bool is_first;
    atomic_bool has_decided;
} Pass;

static void list_crownings(const Placement *pieces, MoveList *list) {
    const SquareSet landings = RANK_8 & ~(pieces->by_side[WHITE] | pieces->by_side[BLACK]);
    list->count = 0;
    for (SquareSet men = pieces->by_side[WHITE] & ~pieces->kings & RANK_8 << 4; men != 0;) {
        const Square from = set_take(&men);
        SquareSet ends = (north_west(set_of(from)) | north_east(set_of(from))) & landings;
        while (ends != 0) {
            list->moves[list->count++] =
                (Move){.from = from, .to = set_take(&ends), .crowns = true};
        }
    }
}

// The best that White gets from the moves that change the material.
static Outcome outcome_of_exits(Prober *prober, const Placement *pieces, bool has_capture) {
    MoveList list;
    if (!has_capture) {
        list_crownings(pieces, &list);
        if (list.count == 0) {
            return OUTCOME_LOSS;
        }
    }
    const Position position = position_of(*pieces, WHITE);
    if (has_capture) {
        generate_captures(&position, &list);
    }
    return best_outcome(&position, &list, library_outcome, prober);
}

static bool seed_position(const Pass *pass, Prober *prober, uint32_t row, uint32_t column) {
    Grid *own = pass->own;
    Grid *other = pass->other;
    Placement pieces;
    if (!place_layouts(own->layouts[row], other->layouts[column], &pieces)) {
        return true;
    }
    const bool has_capture = can_capture(&pieces, WHITE);
    const Outcome outcome = outcome_of_exits(prober, &pieces, has_capture);
    if (!has_capture) {
        other->stored[word_at(other, column, row)] |= bit_of(row);
    }
    if (outcome == OUTCOME_WIN || (has_capture && outcome == OUTCOME_LOSS)) {
        grid_decide(other, column, row, outcome);
    } else if (!has_capture) {
        own->open[word_at(own, row, column)] |= bit_of(column);
        own->holds[word_at(own, row, column)] |= outcome == OUTCOME_DRAW ? bit_of(column) : 0;
        own->open_words[span_at(own, row, column / WORD_BITS / TILE_WORDS)] |=
            1U << column / WORD_BITS % TILE_WORDS;
    }
    return outcome != OUTCOME_UNKNOWN;
}

static bool seed_tile(void *context, uint32_t number) {
    enum { TILE_COLUMNS = TILE_WORDS * WORD_BITS };
    const Pass *pass = context;
    const Tile tile = grid_tile(pass->own, number);
    const uint32_t first = tile.span * TILE_COLUMNS;
    const uint32_t end = (uint32_t)min_int64(first + TILE_COLUMNS, pass->own->columns);
    Prober prober = library_prober(pass->library);
    for (uint32_t row = tile.first_row; row < tile.end_row; row++) {
        for (uint32_t column = first; column < end; column++) {
            if (!seed_position(pass, &prober, row, column)) {
                return false;
            }
        }
    }
    return true;
}

static void decide_all(Grid *other, uint32_t row, uint32_t word, Word columns, Outcome outcome) {
    for (; columns != 0; columns &= columns - 1) {
        grid_decide(other, word * WORD_BITS + __builtin_ctzll(columns), row, outcome);
    }
}

// Tries every step of a row in the positions of one word. Returns those that it decides.
static Word sweep_word(const Pass *pass, uint32_t row, uint32_t word) {
    const Grid *own = pass->own;
    const size_t at = (size_t)row * own->words + word;
    Word wins = 0;
    Word holds = own->holds[at];
    Word can_pass = 0;
    for (uint32_t i = own->first_steps[row]; i < own->first_steps[row + 1]; i++) {
        const Step step = own->steps[i];
        const size_t next = (size_t)step.row * own->words + word;
        can_pass |= (Word)0 - step.starts_ray;
        can_pass &= own->vacant[(size_t)step.square * own->words + word];
        wins |= can_pass & own->lost[next];
        holds |= can_pass & ~own->won[next];
    }
    decide_all(pass->other, row, word, own->open[at] & wins, OUTCOME_WIN);
    decide_all(pass->other, row, word, own->open[at] & ~holds, OUTCOME_LOSS);
    return own->open[at] & (wins | ~holds);
}

// The words of a span in which some step of the row leads to news.
static uint32_t words_with_news(const Grid *grid, uint32_t row, uint32_t span) {
    uint32_t words = 0;
    for (uint32_t i = grid->first_steps[row]; i < grid->first_steps[row + 1]; i++) {
        words |= atomic_load_explicit(&grid->news[span_at(grid, grid->steps[i].row, span)],
                                      memory_order_relaxed);
    }
    return words;
}

static bool sweep_span(const Pass *pass, uint32_t row, uint32_t span) {
    Grid *own = pass->own;
    uint32_t *open_words = &own->open_words[span_at(own, row, span)];
    uint32_t words = *open_words;
    if (words != 0 && !pass->is_first) {
        words &= words_with_news(own, row, span);
    }
    Word decided = 0;
    for (; words != 0; words &= words - 1) {
        const uint32_t word = span * TILE_WORDS + __builtin_ctz(words);
        const Word newly_decided = sweep_word(pass, row, word);
        Word *open = &own->open[(size_t)row * own->words + word];
        *open &= ~newly_decided;
        *open_words &= ~((uint32_t)(*open == 0) << word % TILE_WORDS);
        decided |= newly_decided;
    }
    return decided != 0;
}

static bool sweep_tile(void *context, uint32_t number) {
    Pass *pass = context;
    const Tile tile = grid_tile(pass->own, number);
    bool has_decided = false;
    for (uint32_t row = tile.first_row; row < tile.end_row; row++) {
        has_decided |= sweep_span(pass, row, tile.span);
    }
    if (has_decided && !pass->has_decided) {
        pass->has_decided = true;
    }
    return true;
}

static void sweep_until_settled(Solution *solution, Crew *crew) {
    for (int turn = 0;; turn++) {
        Grid *own = &solution->grids[turn % 2];
        Pass pass = {own, &solution->grids[1 - turn % 2], .is_first = turn < 2};
        crew_run(crew, grid_tile_count(own), 0, sweep_tile, &pass);
        memset((void *)own->news, 0, span_at(own, own->rows, 0) * sizeof *own->news);
        if (turn > 0 && !pass.has_decided) {
            return;
        }
    }
}

static bool seed(Solution *solution, Endings *library, Crew *crew, Error *error) {
    for (int side = 0; side < 2; side++) {
        Pass pass = {&solution->grids[side], &solution->grids[1 - side], .library = library};
        if (!crew_run(crew, grid_tile_count(pass.own), entry_count(solution->material), seed_tile,
                      &pass)) {
            library_explain(library, error);
            return false;
        }
    }
    return true;
}

bool solve_material(Solution *solution, Material material, Endings *library, Crew *crew,
                    Error *error) {
    *solution = (Solution){.material = material};
    const bool has_memory = (grid_create(&solution->grids[0], material) &&
                             grid_create(&solution->grids[1], material_swapped(material))) ||
                            FAIL(error, "out of memory for %s", table_name(material).text);
    if (!has_memory || !seed(solution, library, crew, error)) {
        solution_free(solution);
        return false;
    }
    sweep_until_settled(solution, crew);
    return true;
}

void solution_free(Solution *solution) {
    grid_free(&solution->grids[0]);
    grid_free(&solution->grids[1]);
}
