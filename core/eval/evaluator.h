// Scores positions with the network, each by its difference from the last one scored.
#pragma once

#include "eval/kernel.h"

// From best to worst. Asking for more than the processor has gives the best that it has.
typedef enum {
    INSTRUCTIONS_AUTO,
    INSTRUCTIONS_AVX2,
    INSTRUCTIONS_SSE2,
    INSTRUCTIONS_PLAIN,
} Instructions;

typedef struct {
    _Alignas(64) int16_t accumulators[2][NETWORK_WIDTH]; // the first layer, for each side to move
    Placement seen[2];                                   // the pieces that they stand for
    const Network *network;
    Kernel *kernel;
} Evaluator;

void evaluator_start(Evaluator *evaluator, const Network *network, Instructions instructions);

// Meant for positions in which neither side has a capture: the network has seen no others.
Score evaluate(Evaluator *evaluator, const Position *position);
