// The network's inputs. The board is cut into eight patterns of five squares, and each state of a
// pattern is an input. So any position is the sum of eight rows of weights, with no accumulator to
// keep and no branch to mispredict. A king counts as a man there, and has an input of its own
// besides. All is seen from the side to move, so every unit knows whose tempo it is.
#pragma once

#include "rules/position.h"

enum {
    TILINGS = 2, // each half of the first layer cuts the board in its own way
    PATTERNS = 8,
    PATTERN_SQUARES = 5,
    OWN_SQUARES = 4,      // the first four tile the board, and the fifth is a neighbour's
    PATTERN_STATES = 243, // in base 3: a square is empty, the mover's or the other's
    PATTERN_INPUTS = PATTERNS * PATTERN_STATES,
    PIECE_INPUTS = 2 * SQUARE_COUNT, // the mover's squares, then the other's
    NETWORK_INPUTS = PATTERN_INPUTS + PIECE_INPUTS,
};

// The piece on one of the squares of a pattern's input, among the PIECE_INPUTS, or -1 for none.
int pattern_piece(int tiling, int input, int digit);

typedef uint8_t StateVector __attribute__((vector_size(TILINGS * PATTERNS)));

typedef union {
    StateVector all;
    uint8_t of[TILINGS][PATTERNS];
} PatternStates;

// By the side to move: what its pieces on one rank add to the state of every pattern. The other
// side's add twice that.
typedef struct {
    StateVector by_rank[2][8][16];
} PatternTable;

void pattern_table_fill(PatternTable *table);

static inline PatternStates pattern_states(const PatternTable *table, const Position *position) {
    const Side mover = position->turn;
    const SquareSet own = pieces_of(position, mover);
    const SquareSet other = pieces_of(position, opponent_of(mover));
    StateVector ones = {0};
    StateVector twos = {0};
#pragma GCC unroll 8
    for (int rank = 0; rank < 8; rank++) {
        ones += table->by_rank[mover][rank][own >> 4 * rank & 15];
        twos += table->by_rank[mover][rank][other >> 4 * rank & 15];
    }
    return (PatternStates){ones + twos + twos};
}

static inline int pattern_input(const PatternStates *states, int tiling, int pattern) {
    return pattern * PATTERN_STATES + states->of[tiling][pattern];
}

static inline int king_input(const Position *position, Square king) {
    const bool is_others = set_has(pieces_of(position, opponent_of(position->turn)), king);
    return PATTERN_INPUTS + is_others * SQUARE_COUNT + square_seen_by(position->turn, king);
}
