#include "eval/evaluator.h"

#include <string.h>

Kernel choose_kernel(Instructions wanted) {
    if (wanted == INSTRUCTIONS_PLAIN) {
        return KERNEL_PLAIN;
    }
#if HAS_X86_KERNELS
    // This also asks whether the system saves the wide registers, which Windows XP does not.
    // Processors before VBMI2 slow their clock down for 512 bits, so those get them only by name.
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni") &&
        (wanted == INSTRUCTIONS_AVX512 ||
         (wanted == INSTRUCTIONS_AUTO && __builtin_cpu_supports("avx512vbmi2")))) {
        return KERNEL_AVX512;
    }
    if (wanted != INSTRUCTIONS_SSE2 && __builtin_cpu_supports("avx2")) {
        return KERNEL_AVX2;
    }
#endif
#ifdef __SSE2__
    return KERNEL_SSE2;
#else
    return KERNEL_PLAIN;
#endif
}

void evaluator_start(Evaluator *evaluator, const Network *network, Instructions instructions) {
    *evaluator = (Evaluator){network, choose_kernel(instructions)};
}

Score evaluate(const Evaluator *evaluator, const Position *position) {
    Activations activations;
    return evaluate_into(evaluator, position, is_threatened(position), &activations);
}

// As `policy_output`, where every capture is a short jump: in any direction, or for men only
// forwards. The compiler turns the second loop into vector instructions, so that loop runs on to a
// whole vector.
__attribute__((always_inline)) static inline void list_jumping_outputs(const Position *position,
                                                                       const MoveList *list,
                                                                       bool men_go_forwards,
                                                                       int32_t *outputs) {
    enum { LANES = 4 };
    const SquareSet own = pieces_of(position, position->turn);
    const SquareSet other = pieces_of(position, opponent_of(position->turn));
    const SquareSet kings = position->pieces.kings;
    SquareSet after[MAX_MOVES + LANES], kings_after[MAX_MOVES + LANES];
    memset(&after[list->count], 0, LANES * sizeof *after);
    memset(&kings_after[list->count], 0, LANES * sizeof *kings_after);
    for (int i = 0; i < list->count; i++) {
        const SquareSet ends = set_of(list->moves[i].from) | set_of(list->moves[i].to);
        after[i] = own ^ ends;
        kings_after[i] = (kings & ends) != 0 ? kings ^ ends : kings;
        outputs[i] = policy_output_with(position, list->moves[i], 0);
    }
    const SquareSet if_white = position->turn == WHITE ? ~0U : 0;
    const int padded = (list->count + LANES - 1) & -LANES;
    for (int i = 0; i < padded; i++) {
        // The mover's pieces here may jump north, and the other's south; and then the reverse.
        const SquareSet up = men_go_forwards ? kings_after[i] | if_white : ~0U;
        const SquareSet down = men_go_forwards ? kings_after[i] | ~if_white : ~0U;
        const SquareSet empty = ~(after[i] | other);
        const int tactics = 2 * can_jump(after[i] & up, after[i] & down, other, empty) +
                            can_jump(other & down, other & up, after[i], empty);
        outputs[i] += tactics * MOVE_KINDS * SQUARE_COUNT;
    }
}

void rate_moves(const Evaluator *evaluator, const Position *position, Activations *activations,
                const MoveList *list, int32_t *logits) {
    if (!activations->has_products) {
        evaluator->kernel.first_layer(evaluator->network, position, activations);
    }
    const Rules *rules = rules_of(position);
    if (kings_of(position, opponent_of(position->turn)) == 0 && !rules->men_capture_forwards) {
        list_jumping_outputs(position, list, false, logits);
    } else if (rules->short_kings && rules->men_capture_forwards) {
        list_jumping_outputs(position, list, true, logits);
    } else {
        for (int i = 0; i < list->count; i++) {
            logits[i] = policy_output(position, list->moves[i]);
        }
    }
    evaluator->kernel.policy(&evaluator->network->weights, activations, logits, list->count);
}
