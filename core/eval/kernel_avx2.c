// The only code that needs more than SSE2. It runs only where the processor says that it can.
#include "eval/kernel.h"

#if HAS_X86_KERNELS
#include <immintrin.h>

typedef __m256i Vector;
#define VECTOR(operation) _mm256_##operation
#define TARGET __attribute__((target("avx2")))

TARGET static inline Vector repeat_128(const __m128i *source) {
    return _mm256_broadcastsi128_si256(*source);
}

// Eight hidden units, saturated to 16 bits.
TARGET static inline __m128i narrow_hidden(const Vector *hidden, size_t eight) {
    return _mm_packs_epi32(_mm256_castsi256_si128(hidden[eight]),
                           _mm256_extracti128_si256(hidden[eight], 1));
}

#include "eval/kernel_vector.h"

TARGET int32_t kernel_avx2(int16_t *accumulator, const Difference *difference, const Head *head) {
    return run_vectors((Vector *)accumulator, difference, head);
}
#endif
