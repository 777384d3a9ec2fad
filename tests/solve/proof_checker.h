// Replays a proof by the plain rules, with none of the solver's code and none of the engine's.
// Positions are Kallisto strings.
#pragma once

#include "rules/variant.h"

typedef struct {
    char text[34];
} PlainPosition;

typedef enum { PLAIN_UNKNOWN, PLAIN_WHITE_WINS, PLAIN_DRAW, PLAIN_BLACK_WINS } PlainResult;

// That the hero wins, or does not lose, by following a strategy.
typedef struct {
    Variant variant;
    PlainPosition start;
    char hero; // 'w' or 'b'
    bool is_win;
    bool (*strategy)(void *context, const char *position, PlainPosition *after);
    PlainResult (*tables)(void *context, const char *position); // where a proof may end
    void *context;
} Proof;

typedef enum {
    PROOF_SOUND,
    PROOF_LACKS_MOVE,
    PROOF_ILLEGAL_MOVE,
    PROOF_BAD_ENDING,
    PROOF_CIRCULAR, // a win that the defence can make go round for ever
} ProofFault;

// Tries every move of the other side. Adds the positions that it met to the count.
ProofFault check_proof(const Proof *proof, long *position_count);
