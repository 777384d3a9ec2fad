#include "search/ordering.h"

#include "base/numbers.h"

// The neighbours say whether a move attacks, is guarded, or gives a piece away.
static inline int pattern_at(const Position *position, Square square) {
    enum { COLOUR = WHITE_MAN | BLACK_MAN };
    const Piece *cell = &position->cells[cell_of(square)];
    return (cell[NORTH_WEST] & COLOUR) | (cell[NORTH_EAST] & COLOUR) << 2 |
           (cell[SOUTH_WEST] & COLOUR) << 4 | (cell[SOUTH_EAST] & COLOUR) << 6;
}

void rate_captures(MovePicker *picker, const Position *position) {
    for (int i = 0; i < picker->list.count; i++) {
        const Move move = picker->list.moves[i];
        const bool takes_king = (move.captured & position->pieces.kings) != 0;
        picker->merits[i] = 2 * set_count(move.captured) + 3 * takes_king + 3 * move.crowns;
    }
}

void rate_quiet_moves(MovePicker *picker, int first, const Position *position,
                      const Histories *histories, const Tuning *tuning) {
    const int16_t *replies = histories->after[picker->previous[0]];
    const int16_t *sequels = histories->after[picker->previous[1]];
    for (int i = first; i < picker->list.count; i++) {
        const Move move = picker->list.moves[i];
        const MoveSlot slot = slot_of(position, move);
        const int pattern = histories->by_pattern[slot][pattern_at(position, move.to)];
        picker->merits[i] = (tuning->pattern_weight * 2 * pattern +
                             tuning->reply_weight * (replies[slot] + sequels[slot])) >>
                            5;
    }
}

bool bring_forward(MovePicker *picker, MoveCode hash_move) {
    Move *moves = picker->list.moves;
    for (int i = 0; hash_move != 0 && i < picker->list.count; i++) {
        if (code_of(moves[i]) == hash_move) {
            const Move move = moves[i];
            moves[i] = moves[0];
            moves[0] = move;
            return true;
        }
    }
    return false;
}

// The nearer the limit, the smaller the step, so old lessons fade and nothing overflows.
static inline void nudge(int16_t *history, int change, int size) {
    *history = (int16_t)(*history + change - *history * size / HISTORY_LIMIT);
}

void learn_from_cut(Histories *histories, const MovePicker *picker, int index,
                    const Position *position, int bonus) {
    const int size = clamp_int(bonus, 0, HISTORY_LIMIT / 4);
    for (int i = 0; i <= index; i++) {
        const Move move = picker->list.moves[i];
        const MoveSlot slot = slot_of(position, move);
        const int change = i == index ? size : -size;
        nudge(&histories->by_pattern[slot][pattern_at(position, move.to)], change, size);
        nudge(&histories->after[picker->previous[0]][slot], change, size);
        nudge(&histories->after[picker->previous[1]][slot], change, size);
    }
}
