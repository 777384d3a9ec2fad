#include "eval/evaluator.h"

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

void rate_moves(const Evaluator *evaluator, const Position *position,
                const Activations *activations, const MoveList *list, int32_t *restrict logits) {
    for (int i = 0; i < list->count; i++) {
        logits[i] = policy_output(position, list->moves[i]);
    }
    evaluator->kernel.policy(&evaluator->network->weights, activations, logits, list->count);
}
