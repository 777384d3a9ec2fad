#include "search/move_ordering.h"

#include "base/numbers.h"

// The neighbours say whether a move attacks, is guarded, or gives a piece away.
static inline int pattern_at(const Position *position, Square square) {
    enum { COLOUR = WHITE_MAN | BLACK_MAN };
    const Piece *cell = &position->cells[cell_of(square)];
    return (cell[NORTH_WEST] & COLOUR) | (cell[NORTH_EAST] & COLOUR) << 2 |
           (cell[SOUTH_WEST] & COLOUR) << 4 | (cell[SOUTH_EAST] & COLOUR) << 6;
}

void score_captures(MovePicker *picker, const Position *position) {
    for (int i = 0; i < picker->list.count; i++) {
        const Move move = picker->list.moves[i];
        const bool takes_king = (move.captured & position->pieces.kings) != 0;
        picker->scores[i] = 2 * set_count(move.captured) + 3 * takes_king + 3 * move.crowns;
    }
}

void score_quiet_moves(MovePicker *picker, const Position *position, PreviousMoves previous,
                       const Histories *histories, const Tuning *tuning) {
    const int16_t *replies = histories->continuation[previous.theirs];
    const int16_t *sequels = histories->continuation[previous.ours];
    int32_t highest = picker->scores[0];
    for (int i = 1; i < picker->list.count; i++) {
        highest = max_int(highest, picker->scores[i]);
    }
    for (int i = 0; i < picker->list.count; i++) {
        const Move move = picker->list.moves[i];
        const HistoryIndex at = history_index(position, move);
        const int pattern = histories->by_pattern[at][pattern_at(position, move.to)];
        const int history = tuning->pattern_weight * 2 * pattern +
                            tuning->continuation_weight * (replies[at] + sequels[at]);
        picker->scores[i] = tuning->policy_weight * (picker->scores[i] - highest) + (history >> 5);
    }
}

bool bring_forward(MovePicker *picker, MoveCode tt_move) {
    Move *moves = picker->list.moves;
    for (int i = 0; tt_move != 0 && i < picker->list.count; i++) {
        if (code_of(moves[i]) == tt_move) {
            const Move move = moves[i];
            moves[i] = moves[0];
            moves[0] = move;
            return true;
        }
    }
    return false;
}

// History gravity: the nearer the limit, the smaller the step, so old bonuses fade and nothing
// overflows.
static inline void add_bonus(int16_t *history, int change, int size) {
    *history = (int16_t)(*history + change - *history * size / HISTORY_LIMIT);
}

void update_histories(Histories *histories, const MovePicker *picker, int index,
                      const Position *position, PreviousMoves previous, int bonus) {
    const int size = clamp_int(bonus, 0, HISTORY_LIMIT / 4);
    for (int i = 0; i <= index; i++) {
        const Move move = picker->list.moves[i];
        const HistoryIndex at = history_index(position, move);
        const int change = i == index ? size : -size;
        add_bonus(&histories->by_pattern[at][pattern_at(position, move.to)], change, size);
        add_bonus(&histories->continuation[previous.theirs][at], change, size);
        add_bonus(&histories->continuation[previous.ours][at], change, size);
    }
}
