// The draw rules that count moves. A game's row says which of them apply.
#pragma once

#include "rules/position.h"

// How a game stands under the rules.
typedef enum {
    VERDICT_IN_PLAY,
    VERDICT_NO_MOVE, // `winner_at_end` has won; all that follow are draws
    VERDICT_REPETITION,
    VERDICT_KING_MOVES,
    VERDICT_THREE_KINGS,
    VERDICT_SMALL_ENDING,
    VERDICT_LARGE_ENDING,
    VERDICT_LONG_DIAGONAL,
    VERDICT_LONE_KING,
    VERDICT_LONG_KING_MOVES,
    VERDICT_THIRTEEN_COUNT,
    VERDICT_TWENTY_KING_MOVES,
    VERDICT_FORTY_KING_MOVES,
} Verdict;

static inline bool is_draw(Verdict verdict) { return verdict > VERDICT_NO_MOVE; }

// These two lapse if the stronger side has a won position, which only the endgame tables know.
static inline bool is_five_move_rule(Verdict verdict) {
    return verdict == VERDICT_LONG_DIAGONAL || verdict == VERDICT_LONE_KING;
}

// The rule in a few words, such as "threefold repetition". It is to be translated.
const char *verdict_text(Verdict verdict);

// Whether a win in theory can be forced before a draw rule ends the game.
typedef enum { TIMING_UNKNOWN, TIMING_IN_TIME, TIMING_LATE } Timing;

// Plies played since each event. They stop at 255, past every limit.
typedef struct {
    uint8_t king_plies;     // since a man moved or anything was captured
    uint8_t material_plies; // since a capture or a crowning
    uint8_t diagonal_plies; // since a lone king took the long diagonal against this material
} DrawCounters;

// In plies.
enum {
    FIVE_MOVES = 10,
    THIRTEEN_MOVES = 26,
    FIFTEEN_MOVES = 30,
    THIRTY_MOVES = 60,
    FORTY_MOVES = 80,
    SIXTY_MOVES = 120
};

// The limit on moves of kings alone, and the verdict when it is reached.
static inline int king_plies_limit(Variant variant) { return 2 * RULES[variant].draws.king_moves; }

static inline Verdict king_moves_verdict(Variant variant) {
    const int limit = king_plies_limit(variant);
    return limit == FIFTEEN_MOVES  ? VERDICT_KING_MOVES
           : limit == THIRTY_MOVES ? VERDICT_LONG_KING_MOVES
           : limit == FORTY_MOVES  ? VERDICT_FORTY_KING_MOVES
                                   : VERDICT_TWENTY_KING_MOVES;
}

// Otherwise a man moves at every other ply, and no count gets far.
static inline bool both_have_kings(const Position *position) {
    return kings_of(position, WHITE) != 0 && kings_of(position, BLACK) != 0;
}

static inline bool has_lone_king(const Position *position, Side side) {
    return position->counts[side] == 1 && kings_of(position, side) != 0;
}

static inline bool lone_king_holds_diagonal(const Position *position) {
    const Side weaker = position->counts[WHITE] == 1 ? WHITE : BLACK;
    return position->counts[weaker] == 1 && (kings_of(position, weaker) & LONG_DIAGONAL) != 0;
}

static inline uint8_t one_ply_more(uint8_t plies) { return (uint8_t)(plies + (plies < UINT8_MAX)); }

static inline DrawCounters counters_after(DrawCounters counters, const Position *before,
                                          Move move) {
    if (is_capture(move) || move.crowns) {
        return (DrawCounters){0};
    }
    const bool king_moves = set_has(before->pieces.kings, move.from);
    return (DrawCounters){
        .king_plies = king_moves ? one_ply_more(counters.king_plies) : 0,
        .material_plies = one_ply_more(counters.material_plies),
        .diagonal_plies =
            lone_king_holds_diagonal(before) ? one_ply_more(counters.diagonal_plies) : 0,
    };
}

// All that the counting rules look at.
typedef struct {
    Position position;
    DrawCounters counters;
} CountedPosition;

static inline CountedPosition counted_after(const CountedPosition *before, Move move) {
    return (CountedPosition){position_after(&before->position, move),
                             counters_after(before->counters, &before->position, move)};
}

// The counting rule that has run out, or VERDICT_IN_PLAY. A five-move rule is named only when
// no other applies.
Verdict counters_verdict(DrawCounters counters, const Position *position);

// Whether a rule has run out that takes even a won game away, which the five-move rules do not.
static inline bool counters_ran_out(DrawCounters counters, const Position *position) {
    if (counters.material_plies < THIRTEEN_MOVES - 1) {
        return false;
    }
    const Verdict verdict = counters_verdict(counters, position);
    return is_draw(verdict) && !is_five_move_rule(verdict);
}

// Whether the rules that count from the last conversion let this many more plies be played.
bool material_rules_allow(DrawCounters counters, const Position *position, int plies);

// Whether this many more plies can be played with this material before such a rule runs out,
// whichever pieces move. The last of them may reach a limit, if it ends the game.
bool counters_allow(DrawCounters counters, const Position *position, int plies);
