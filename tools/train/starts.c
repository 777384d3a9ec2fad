#include "train/starts.h"

#include <math.h>

#include "rules/movegen.h"

bool is_quiet(const Position *position) { return is_calm(position) && has_quiet_move(position); }

Move random_move_in(const Position *position, bool is_careful, Random *random) {
    MoveList list;
    generate_moves(position, &list);
    Move choice = list.moves[random_below(random, list.count)];
    for (int i = 0, careful = 0; is_careful && i < list.count; i++) {
        const Position next = position_after(position, list.moves[i]);
        if (!must_capture(&next) && random_below(random, ++careful) == 0) {
            choice = list.moves[i];
        }
    }
    return choice;
}

Position random_opening(const Position *from, int plies, Random *random) {
    Position position = *from;
    for (int ply = 0; has_legal_move(&position) && (ply < plies || !is_quiet(&position)); ply++) {
        position_play(&position, random_move_in(&position, random_below(random, 4) != 0, random));
    }
    return position;
}

// The largest logit after Gumbel noise is a sample of the policy.
static Move plausible_move(const Evaluator *evaluator, const Position *position, Random *random) {
    enum { STEPS = 1 << 16 };
    MoveList list;
    generate_quiet_moves(position, &list);
    Activations activations;
    int32_t logits[MAX_MOVES];
    evaluate_into(evaluator, position, is_threatened(position), &activations);
    rate_moves(evaluator, position, &activations, &list, logits);
    int best = 0;
    for (int i = 0; i < list.count; i++) {
        const double uniform = (random_below(random, STEPS) + 0.5) / STEPS;
        logits[i] -= (int32_t)(LOGIT_ONE * log(-log(uniform)));
        best = logits[i] > logits[best] ? i : best;
    }
    return list.moves[best];
}

Position wander(const Network *network, Position position, int plies, Random *random) {
    Evaluator evaluator;
    evaluator_start(&evaluator, network, INSTRUCTIONS_AUTO);
    for (int ply = 0; has_legal_move(&position) && (ply < plies || must_capture(&position));
         ply++) {
        position_play(&position, must_capture(&position)
                                     ? random_move_in(&position, true, random)
                                     : plausible_move(&evaluator, &position, random));
    }
    return position;
}

// Men stand mostly in their own half, as they do in games.
static Square random_square(Side side, bool is_king, Random *random) {
    const int one = random_below(random, SQUARE_COUNT - 4);
    const int another = random_below(random, SQUARE_COUNT - 4);
    if (is_king) {
        return (Square)random_below(random, SQUARE_COUNT);
    }
    const Square for_black =
        (Square)(random_below(random, 2) == 0 && another < one ? another : one);
    return side == BLACK ? for_black : square_turned(for_black);
}

static void place(Placement *pieces, Side side, int count, int kings, Random *random) {
    while (count > 0) {
        const SquareSet square = set_of(random_square(side, count <= kings, random));
        if (((pieces->by_side[WHITE] | pieces->by_side[BLACK]) & square) == 0) {
            pieces->by_side[side] |= square;
            pieces->kings |= count <= kings ? square : 0;
            count--;
        }
    }
}

Position random_ending(Variant variant, Random *random) {
    static const int KINGS[8] = {0, 0, 0, 1, 1, 1, 1, 2};
    for (;;) {
        const bool is_uneven = RULES[variant].no_move_wins;
        const int fewer = is_uneven ? 1 + random_below(random, 4) : 2 + random_below(random, 4);
        Placement pieces = {0};
        place(&pieces, WHITE, fewer + random_below(random, is_uneven ? 7 : 3),
              KINGS[random_below(random, 8)], random);
        place(&pieces, BLACK, fewer, KINGS[random_below(random, 8)], random);
        const Position position = position_of(variant, pieces, (Side)random_below(random, 2));
        if (is_quiet(&position) && piece_count(&position) >= 5 && piece_count(&position) <= 12) {
            return position;
        }
    }
}
