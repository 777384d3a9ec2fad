// Move ordering: after the transposition table's move, captures go by what they take, and quiet
// moves by the network's policy and their histories.
#pragma once

#include "eval/features.h"
#include "search/transposition.h"
#include "search/tuning.h"

// A move as the histories know it: a man's by its square and direction, a king's by its square.
typedef uint8_t HistoryIndex;
enum {
    INDICES_PER_SIDE = MOVE_KINDS * SQUARE_COUNT,
    INDEX_COUNT = 2 * INDICES_PER_SIDE,
    PATTERN_COUNT = 256
};

static inline HistoryIndex history_index(const Position *position, Move move) {
    return (HistoryIndex)((int)position->turn * INDICES_PER_SIDE +
                          move_kind(position, move) * SQUARE_COUNT + move.to);
}

typedef struct {
    // Pattern history, by the four neighbours of the move's end.
    int16_t by_pattern[INDEX_COUNT][PATTERN_COUNT];
    // Continuation history, by either of the last two moves.
    int16_t continuation[INDEX_COUNT][INDEX_COUNT];
} Histories;

typedef struct {
    HistoryIndex theirs;
    HistoryIndex ours;
} PreviousMoves;

// The moves of one node, handed out best first.
typedef struct {
    int32_t scores[MAX_MOVES];
    MoveList list;
} MovePicker;

enum { HISTORY_LIMIT = 8192 };

void score_captures(MovePicker *picker, const Position *position);

// The scores must hold the policy's logits. The policy's favourite, with no history, scores 0.
void score_quiet_moves(MovePicker *picker, const Position *position, PreviousMoves previous,
                       const Histories *histories, const Tuning *tuning);

// Brings the table's move to the front, unscored, if it is in the list.
bool bring_forward(MovePicker *picker, MoveCode tt_move);

static inline void swap_moves(MovePicker *picker, int one, int other) {
    const Move move = picker->list.moves[one];
    const int32_t score = picker->scores[one];
    picker->list.moves[one] = picker->list.moves[other];
    picker->scores[one] = picker->scores[other];
    picker->list.moves[other] = move;
    picker->scores[other] = score;
}

// Brings the best of the moves from `index` on to `index`.
static inline Move pick_move(MovePicker *picker, int index) {
    int best = index;
    int32_t best_score = picker->scores[index];
    for (int i = index + 1; i < picker->list.count; i++) {
        best = picker->scores[i] > best_score ? i : best;
        best_score = picker->scores[i] > best_score ? picker->scores[i] : best_score;
    }
    const Move move = picker->list.moves[best];
    swap_moves(picker, index, best);
    return move;
}

// Rewards the quiet move at `index`, which cut off, and marks down those tried before it.
void update_histories(Histories *histories, const MovePicker *picker, int index,
                      const Position *position, PreviousMoves previous, int bonus);
