// Which move to try first: what has caused cut-offs before, in several contexts.
#pragma once

#include "search/hash_table.h"
#include "search/tuning.h"

// A move as the histories know it: a man's by its square and direction, a king's by its square.
typedef uint8_t MoveSlot;
enum { SLOTS_PER_SIDE = 3 * SQUARE_COUNT, SLOT_COUNT = 2 * SLOTS_PER_SIDE, PATTERN_COUNT = 256 };

static inline MoveSlot slot_of(const Position *position, Move move) {
    const int kind = set_has(position->pieces.kings, move.from)
                         ? 2
                         : (cell_of(move.to) - cell_of(move.from)) & 1;
    return (MoveSlot)((int)position->turn * SLOTS_PER_SIDE + kind * SQUARE_COUNT + move.to);
}

typedef struct {
    int16_t by_pattern[SLOT_COUNT][PATTERN_COUNT]; // of the four neighbours of the move's end
    int16_t after[SLOT_COUNT][SLOT_COUNT];         // either of the last two moves
} Histories;

// The moves of one node, handed out best first.
typedef struct {
    MoveSlot previous[2]; // the opponent's last move, and ours before it
    int32_t merits[MAX_MOVES];
    MoveList list;
} MovePicker;

enum { HISTORY_LIMIT = 8192 };

void rate_captures(MovePicker *picker, const Position *position);

// Rates the quiet moves from `first` on.
void rate_quiet_moves(MovePicker *picker, int first, const Position *position,
                      const Histories *histories, const Tuning *tuning);

// Brings the hash move to the front, unrated, if it is in the list.
bool bring_forward(MovePicker *picker, MoveCode hash_move);

static inline void swap_moves(MovePicker *picker, int one, int other) {
    const Move move = picker->list.moves[one];
    const int32_t merit = picker->merits[one];
    picker->list.moves[one] = picker->list.moves[other];
    picker->merits[one] = picker->merits[other];
    picker->list.moves[other] = move;
    picker->merits[other] = merit;
}

// Brings the best of the moves from `index` on to `index`.
static inline Move pick_move(MovePicker *picker, int index) {
    int best = index;
    int32_t best_merit = picker->merits[index];
    for (int i = index + 1; i < picker->list.count; i++) {
        best = picker->merits[i] > best_merit ? i : best;
        best_merit = picker->merits[i] > best_merit ? picker->merits[i] : best_merit;
    }
    const Move move = picker->list.moves[best];
    swap_moves(picker, index, best);
    return move;
}

// Rewards the quiet move at `index`, which cut off, and marks down those tried before it.
void learn_from_cut(Histories *histories, const MovePicker *picker, int index,
                    const Position *position, int bonus);
