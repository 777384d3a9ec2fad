#include "rules/draw.h"

#include "base/numbers.h"

const char *verdict_text(Verdict verdict) {
    static const char *const TEXTS[] = {
        [VERDICT_IN_PLAY] = N_("in play"),
        [VERDICT_NO_MOVE] = N_("no legal move"),
        [VERDICT_REPETITION] = N_("threefold repetition"),
        [VERDICT_KING_MOVES] = N_("15 moves of kings only, with no capture"),
        [VERDICT_THREE_KINGS] = N_("15 moves with three or more kings against one"),
        [VERDICT_SMALL_ENDING] = N_("30 moves with no capture or promotion, with 4 or 5 pieces"),
        [VERDICT_LARGE_ENDING] = N_("60 moves with no capture or promotion, with 6 or 7 pieces"),
        [VERDICT_LONG_DIAGONAL] =
            N_("5 moves with three pieces against a king on the long diagonal"),
        [VERDICT_LONE_KING] = N_("5 moves with one or two pieces against a lone king"),
        [VERDICT_LONG_KING_MOVES] = N_("30 moves of kings only, with no capture"),
        [VERDICT_THIRTEEN_COUNT] = N_("13 moves of a lone king against three kings"),
        [VERDICT_TWENTY_KING_MOVES] = N_("20 moves of kings only, with no capture"),
        [VERDICT_FORTY_KING_MOVES] = N_("40 moves of kings only, with no capture"),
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

static Side weaker_side(const Position *position) {
    return has_lone_king(position, WHITE) ? WHITE : BLACK;
}

// 0 unless one side has a lone king.
static int kings_against_one(const Position *position) {
    const Side weaker = weaker_side(position);
    return has_lone_king(position, weaker) ? set_count(kings_of(position, opponent_of(weaker))) : 0;
}

// Each limit falls on one side's move, whoever moved first: the FMJD counts the stronger side's
// moves, and the APCA the lone king's.
static Verdict three_kings_verdict(DrawCounters counters, const Position *position) {
    const DrawRules *rules = &rules_of(position)->draws;
    const bool weaker_moves = position->turn == weaker_side(position);
    if (rules->thirteen_count && counters.material_plies >= THIRTEEN_MOVES - !weaker_moves &&
        kings_against_one(position) == 3 && piece_count(position) == 4) {
        return VERDICT_THIRTEEN_COUNT;
    }
    const bool counted_out = rules->three_kings &&
                             counters.material_plies >= FIFTEEN_MOVES - weaker_moves &&
                             kings_against_one(position) >= 3;
    return counted_out ? VERDICT_THREE_KINGS : VERDICT_IN_PLAY;
}

static Verdict long_ending_verdict(DrawCounters counters, int pieces) {
    if ((pieces == 4 || pieces == 5) && counters.material_plies >= THIRTY_MOVES) {
        return VERDICT_SMALL_ENDING;
    }
    return (pieces == 6 || pieces == 7) && counters.material_plies >= SIXTY_MOVES
               ? VERDICT_LARGE_ENDING
               : VERDICT_IN_PLAY;
}

Verdict counters_verdict(DrawCounters counters, const Position *position) {
    const bool has_kings = both_have_kings(position);
    Verdict verdict = has_kings ? three_kings_verdict(counters, position) : VERDICT_IN_PLAY;
    if (!is_draw(verdict) && counters.king_plies >= king_plies_limit(position->variant)) {
        verdict = king_moves_verdict(position->variant);
    }
    if (!is_draw(verdict) && has_kings && rules_of(position)->draws.long_endings) {
        verdict = long_ending_verdict(counters, piece_count(position));
    }
    if (!is_draw(verdict) && has_kings && rules_of(position)->draws.five_moves) {
        verdict = five_move_verdict(counters, position);
    }
    return verdict;
}

bool material_rules_allow(DrawCounters counters, const Position *position, int plies) {
    Position last = *position;
    last.turn = plies % 2 == 0 ? opponent_of(position->turn) : position->turn;
    const int played = min_int(counters.material_plies + plies - 1, UINT8_MAX);
    return plies == 0 ||
           !counters_ran_out((DrawCounters){.material_plies = (uint8_t)played}, &last);
}

bool counters_allow(DrawCounters counters, const Position *position, int plies) {
    return plies == 0 || !both_have_kings(position) ||
           (counters.king_plies + plies <= king_plies_limit(position->variant) &&
            material_rules_allow(counters, position, plies));
}
