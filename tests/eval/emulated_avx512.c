// The AVX-512 kernel's own source, compiled over SIMDe so that any x86 processor can run it.
#define KERNEL_AVX512 KERNEL_EMULATED_AVX512
#include "eval/kernel.h"

#if HAS_X86_KERNELS
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

// Debian 12's SIMDe lacks two instructions. Each works alike on both halves of the vector.
// NOLINTBEGIN(bugprone-reserved-identifier)
#define ON_HALVES(operation, a, number)                                                            \
    _mm512_inserti64x4(_mm512_castsi256_si512(operation(_mm512_castsi512_si256(a), number)),       \
                       operation(_mm512_extracti64x4_epi64(a, 1), number), 1)
#ifndef _mm512_shuffle_epi32
#define _mm512_shuffle_epi32(a, order) ON_HALVES(_mm256_shuffle_epi32, a, order)
#endif
#ifndef _mm512_srai_epi32
#define _mm512_srai_epi32(a, bits) ON_HALVES(_mm256_srai_epi32, a, bits)
#endif
// NOLINTEND(bugprone-reserved-identifier)

#define TARGET
#include "eval/kernel_avx512.c" // NOLINT(bugprone-suspicious-include)
#endif
