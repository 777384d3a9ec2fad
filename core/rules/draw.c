#include "rules/draw.h"

const char *verdict_text(Verdict verdict) {
    static const char *const TEXTS[] = {
        [VERDICT_IN_PLAY] = "in play",
        [VERDICT_NO_MOVE] = "no legal move",
        [VERDICT_REPETITION] = "threefold repetition",
        [VERDICT_KING_MOVES] = "15 moves of kings only, with no capture",
        [VERDICT_THREE_KINGS] = "15 moves with three or more kings against one",
        [VERDICT_SMALL_ENDING] = "30 moves with no capture or promotion, with 4 or 5 pieces",
        [VERDICT_LARGE_ENDING] = "60 moves with no capture or promotion, with 6 or 7 pieces",
        [VERDICT_LONG_DIAGONAL] = "5 moves with three pieces against a king on the long diagonal",
        [VERDICT_LONE_KING] = "5 moves with one or two pieces against a lone king",
    };
    return TEXTS[verdict];
}

static Verdict five_move_verdict(DrawCounters counters, const Position *position) {
    if (!has_lone_king(position, WHITE) && !has_lone_king(position, BLACK)) {
        return VERDICT_IN_PLAY;
    }
    const int pieces = piece_count(position);
    if (pieces <= 3 && counters.material_plies >= FIVE_MOVES) {
        return VERDICT_LONE_KING;
    }
    if (pieces == 4 && counters.diagonal_plies >= FIVE_MOVES &&
        lone_king_holds_diagonal(position)) {
        return VERDICT_LONG_DIAGONAL;
    }
    return VERDICT_IN_PLAY;
}

// The limit falls on the stronger side's move, whoever moved first: on ply 29 or on ply 30.
static bool three_kings_ran_out(DrawCounters counters, const Position *position) {
    const Side weaker = has_lone_king(position, WHITE) ? WHITE : BLACK;
    return counters.material_plies >= FIFTEEN_MOVES - (position->turn == weaker) &&
           has_lone_king(position, weaker) &&
           set_count(kings_of(position, opponent_of(weaker))) >= 3;
}

Verdict counters_verdict(DrawCounters counters, const Position *position) {
    const bool both_have_kings = kings_of(position, WHITE) != 0 && kings_of(position, BLACK) != 0;
    if (both_have_kings && three_kings_ran_out(counters, position)) {
        return VERDICT_THREE_KINGS;
    }
    if (counters.king_plies >= FIFTEEN_MOVES) {
        return VERDICT_KING_MOVES;
    }
    if (!both_have_kings) {
        return VERDICT_IN_PLAY;
    }
    const int pieces = piece_count(position);
    if ((pieces == 4 || pieces == 5) && counters.material_plies >= THIRTY_MOVES) {
        return VERDICT_SMALL_ENDING;
    }
    if ((pieces == 6 || pieces == 7) && counters.material_plies >= SIXTY_MOVES) {
        return VERDICT_LARGE_ENDING;
    }
    return five_move_verdict(counters, position);
}
