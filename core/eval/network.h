// The network's quantised weights, and their file. docs/training.md has the shape and the format.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "eval/score.h"
#include "rules/position.h"

enum {
    NETWORK_INPUTS = 4 * SQUARE_COUNT,
    NETWORK_WIDTH = 256,
    NETWORK_PRODUCTS = NETWORK_WIDTH / 2, // each unit of the first half times its twin
    NETWORK_HIDDEN = 16,
    NETWORK_PHASES = 4,
};

// What 1.0 is at each stage. With trained weights kept under 2, no 32-bit sum can overflow.
enum {
    UNIT_ONE = 181, // the most whose square fits 16 bits
    HIDDEN_WEIGHT_ONE = 256,
    HIDDEN_SHIFT = 13,
    OUTPUT_PER_POINT = 1 << 14,
};

// The layers after the first. There is one set for each phase of the game.
typedef struct {
    // In pairs of products, as the multiply-add instructions take them.
    _Alignas(32) int16_t hidden_weights[NETWORK_PRODUCTS / 2][NETWORK_HIDDEN][2];
    int32_t hidden_biases[NETWORK_HIDDEN];
    int16_t output_weights[NETWORK_HIDDEN];
    int32_t output_bias;
} Head;

typedef struct {
    _Alignas(64) int16_t input_weights[NETWORK_INPUTS][NETWORK_WIDTH];
    int16_t input_biases[NETWORK_WIDTH];
    Head heads[NETWORK_PHASES];
} Network;

// The board is seen from the side to move, so every unit knows whose tempo it is.
static inline int network_input(const Placement *pieces, Side mover, Square square) {
    const int kind =
        set_has(pieces->by_side[opponent_of(mover)], square) + 2 * set_has(pieces->kings, square);
    return kind * SQUARE_COUNT + (square ^ (int)mover * (SQUARE_COUNT - 1));
}

static inline int network_phase(const Placement *pieces, int piece_count) {
    return pieces->kings != 0 ? 3 : (piece_count <= 16) + (piece_count <= 10);
}

enum { MATERIAL_PIECE = 50, MATERIAL_CROWN = 60 };

// The network corrects this count. It keeps won positions in order, where results teach nothing.
static inline Score material_balance(const Position *position) {
    const Side mover = position->turn;
    const Side other = opponent_of(mover);
    Score balance = MATERIAL_PIECE * (position->counts[mover] - position->counts[other]);
    if (position->pieces.kings != 0) {
        balance += MATERIAL_CROWN *
                   (set_count(kings_of(position, mover)) - set_count(kings_of(position, other)));
    }
    return balance;
}

// All zero, which counts material only. NULL when memory is short.
Network *network_create(void);
void network_destroy(Network *network);

// Each changes nothing on failure. Messages call the bytes `name`.
bool network_parse(Network *network, ByteSpan file, const char *name, Error *error);
bool network_load(Network *network, const char *path, Error *error);

bool network_save(const Network *network, const char *path, Error *error);
