#include "endgame/ranked_moves.h"

#include "base/numbers.h"
#include "endgame/builtin.h"

// First what resets both counters; then what resets one, the man nearest to crowning first; then
// the kings, those that end nearest to home first. Not every order wins all endings in time:
// tests/endgame/test_timely_win.c proves that this one does.
static int order_of(const Position *position, Move move) {
    enum { ENDS = SQUARE_COUNT * SQUARE_COUNT };
    if (is_capture(move) || move.crowns) {
        return 0;
    }
    const int white_ends = move.to * SQUARE_COUNT + move.from;
    const int ends = position->turn == WHITE ? white_ends : ENDS - 1 - white_ends;
    return is_king(piece_on(position, move.from)) ? 2 * ENDS - ends : 1 + ends;
}

static bool goes_before(RankedMove a, RankedMove b) {
    return a.plies != b.plies ? a.plies < b.plies : a.order < b.order;
}

void rank_moves(const Position *position, const MoveList *list, bool is_won, RankedMoves *ranked) {
    ranked->count = 0;
    for (int i = 0; i < list->count && ranked->count < COUNT_OF(ranked->moves); i++) {
        const Move move = list->moves[i];
        const Position next = position_after(position, move);
        const Ending reply = builtin_probe(&next);
        if (is_won && reply.outcome != OUTCOME_LOSS) {
            continue;
        }
        const RankedMove entry = {move, (int16_t)reply.plies, (int16_t)order_of(position, move)};
        int place = ranked->count++;
        for (; place > 0 && goes_before(entry, ranked->moves[place - 1]); place--) {
            ranked->moves[place] = ranked->moves[place - 1];
        }
        ranked->moves[place] = entry;
    }
}
