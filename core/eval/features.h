// What plain rules tell the network of a position or a move, and so which of its outputs applies.
#pragma once

#include "eval/score.h"
#include "rules/capture.h"

// The last layers exist once for each phase of the game and each kind of position in it. With level
// material the kind is the opposition, a parity that sums of weights cannot learn.
enum { NETWORK_PHASES = 4, HEADS_PER_PHASE = 5, NETWORK_HEADS = NETWORK_PHASES * HEADS_PER_PHASE };
enum { HEAD_UNDER_THREAT }; // the first of each phase

// A flying king changes everything. Short ones come early and stay long, so they have two phases.
static inline int network_phase(const Position *position) {
    const int pieces = piece_count(position);
    const bool has_kings = position->pieces.kings != 0;
    if (rules_of(position)->short_kings) {
        return pieces <= 10 ? 3 : has_kings ? 2 : pieces <= 16;
    }
    return has_kings ? 3 : (pieces <= 16) + (pieces <= 10);
}

static inline int network_head(const Position *position, bool is_under_threat) {
    const int pieces = piece_count(position);
    const int lead = 2 * position->counts[position->turn] - pieces;
    const int opposition = __builtin_parity(empty_squares(position) & EVEN_RANKS);
    const int kind = 1 + (lead == 0) * opposition + 2 * (lead > 0) + 3 * (lead < 0);
    return network_phase(position) * HEADS_PER_PHASE + !is_under_threat * kind;
}

// After a quiet move, but for a crowning.
static inline Placement placement_after_step(const Position *position, Move move) {
    Placement after = position->pieces;
    const SquareSet ends = set_of(move.from) | set_of(move.to);
    after.by_side[position->turn] ^= ends;
    after.kings ^= set_has(after.kings, move.from) ? ends : 0;
    return after;
}

// Whether the opponent must capture after this quiet move: the start of every combination.
static inline bool offers_piece(const Position *position, Move move) {
    const Placement after = placement_after_step(position, move);
    return can_capture(position->variant, &after, opponent_of(position->turn));
}

// A man's in either direction, or a king's.
enum { MOVE_KINDS = 3 };

static inline int move_kind(const Position *position, Move move) {
    return set_has(position->pieces.kings, move.from) ? 2
                                                      : (cell_of(move.to) - cell_of(move.from)) & 1;
}

// The policy knows a quiet move by its end, its kind, and whether it offers or threatens a piece.
enum { POLICY_OUTPUTS = 4 * MOVE_KINDS * SQUARE_COUNT };

static inline int policy_output_with(const Position *position, Move move, int tactics) {
    return (tactics * MOVE_KINDS + move_kind(position, move)) * SQUARE_COUNT +
           square_seen_by(position->turn, move.to);
}

static inline int policy_output(const Position *position, Move move) {
    const Placement after = placement_after_step(position, move);
    const bool threatens = has_short_jump(position->variant, &after, position->turn);
    const bool offers = can_capture(position->variant, &after, opponent_of(position->turn));
    return policy_output_with(position, move, 2 * threatens + offers);
}

enum { MATERIAL_PIECE = 50, MATERIAL_CROWN = 60 };

// A network corrects this count. It keeps won positions in order, where results teach nothing.
static inline Score material_balance(const Position *position) {
    const Side mover = position->turn;
    const Side other = opponent_of(mover);
    Score balance = MATERIAL_PIECE * (position->counts[mover] - position->counts[other]);
    if (position->pieces.kings != 0) {
        balance += MATERIAL_CROWN *
                   (set_count(kings_of(position, mover)) - set_count(kings_of(position, other)));
    }
    return balance;
}

// The moves that a side's men have still to make.
static inline int steps_to_crown(const Position *position, Side side) {
    int steps = 0;
    for (SquareSet men = men_of(position, side); men != 0;) {
        const int rank = rank_of(set_take(&men));
        steps += side == WHITE ? 7 - rank : rank;
    }
    return steps;
}

// What the pieces are worth to a beginner, who in giveaway wants to be rid of them.
static inline int naive_material_weight(Variant variant) {
    return RULES[variant].no_move_wins ? -1 : 1;
}
