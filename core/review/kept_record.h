// What is kept of one position, and how two such records become one.
//
// A record knows no past: the draw rules are counted from its position. So every path to the
// position can share it.
#pragma once

#include "review/move_values.h"

enum { KEPT_PLIES = 32 }; // of each line
#define MAX_EFFORT (UINT64_C(1) << 50)

// Too large for a stack.
typedef struct {
    Position position; // which has a legal move
    MoveValues values; // its `nodes` are those of the longest search of the position itself
    // The nodes behind each line: of that search, or of all that was searched after the move.
    uint64_t efforts[MAX_MOVES];
} KeptRecord;

// Completes a record whose position and values a search has just filled in.
void kept_record_finish(KeptRecord *record);

// Of a legal move.
int kept_index(const KeptRecord *record, Move move);

// Offers a line for the move with this index. A proof beats an estimate; of two proofs the one that
// tells more stands, and of two estimates the one with more effort. True if the record has changed.
bool kept_offer(KeptRecord *record, int index, const Line *line, uint64_t effort);

// Offers all of another record of the position. Neither order nor repetition changes the outcome.
void kept_merge(KeptRecord *record, const KeptRecord *other);

// All the effort behind a record. It grows whenever a line gains effort or a proof.
uint64_t kept_effort(const KeptRecord *record);

// Sorts moves in a way that files can rely on, as they cannot on the order of `generate_moves`.
static inline uint64_t kept_move_order(Move move) {
    return (uint64_t)move.from << 40 | (uint64_t)move.to << 32 | move.captured;
}
