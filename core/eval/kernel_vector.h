// The network for vectors of any width. The including file defines the type Vector, the macros
// VECTOR(operation) and TARGET, and the functions `repeat_128` and `narrow_hidden`.
#pragma once

#include <emmintrin.h>

#include "eval/kernel.h"

enum {
    LANES = sizeof(Vector) / sizeof(int16_t),
    HIDDEN_VECTORS = NETWORK_HIDDEN * sizeof(int32_t) / sizeof(Vector),
};

#define UNROLLED _Pragma("GCC unroll 32")

TARGET static inline void apply_difference(Vector *accumulator, const Difference *difference) {
    for (SquareSet added = difference->added, removed = difference->removed;
         (added | removed) != 0;) {
        const Vector *plus = (const Vector *)take_row(difference, difference->now, &added);
        const Vector *minus = (const Vector *)take_row(difference, difference->before, &removed);
        UNROLLED for (int i = 0; i < NETWORK_WIDTH / LANES; i++) {
            accumulator[i] =
                VECTOR(sub_epi16)(VECTOR(add_epi16)(accumulator[i], plus[i]), minus[i]);
        }
    }
}

TARGET static inline Vector clip(Vector accumulator) {
    return VECTOR(min_epi16)(VECTOR(max_epi16)(accumulator, VECTOR(set1_epi16)(0)),
                             VECTOR(set1_epi16)(UNIT_ONE));
}

// Feeds one pair of products, repeated across the vector, to every hidden unit.
TARGET static inline void feed_pair(Vector *hidden, Vector pair, const Head *head, int index) {
    const Vector *weights = (const Vector *)head->hidden_weights[index];
    UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i++) {
        hidden[i] = VECTOR(add_epi32)(hidden[i], VECTOR(madd_epi16)(pair, weights[i]));
    }
}

TARGET static inline int32_t output_of(const Vector *hidden, const Head *head) {
    __m128i sum = _mm_cvtsi32_si128(head->output_bias);
    UNROLLED for (int i = 0; i < NETWORK_HIDDEN / 8; i++) {
        const __m128i units = _mm_max_epi16(narrow_hidden(hidden, i), _mm_setzero_si128());
        sum = _mm_add_epi32(sum, _mm_madd_epi16(units, ((const __m128i *)head->output_weights)[i]));
    }
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, _MM_SHUFFLE(1, 0, 3, 2)));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, _MM_SHUFFLE(2, 3, 0, 1)));
    return _mm_cvtsi128_si32(sum);
}

TARGET static inline int32_t run_vectors(Vector *accumulator, const Difference *difference,
                                         const Head *head) {
    apply_difference(accumulator, difference);

    Vector products[NETWORK_PRODUCTS / LANES];
    UNROLLED for (int i = 0; i < NETWORK_PRODUCTS / LANES; i++) {
        products[i] = VECTOR(mullo_epi16)(clip(accumulator[i]),
                                          clip(accumulator[i + NETWORK_PRODUCTS / LANES]));
    }

    Vector hidden[HIDDEN_VECTORS];
    UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i++) {
        hidden[i] = ((const Vector *)head->hidden_biases)[i];
    }
    for (int i = 0; i < NETWORK_PRODUCTS / 8; i++) {
        const Vector pairs = repeat_128((const __m128i *)products + i);
        feed_pair(hidden, VECTOR(shuffle_epi32)(pairs, 0x00), head, 4 * i);
        feed_pair(hidden, VECTOR(shuffle_epi32)(pairs, 0x55), head, 4 * i + 1);
        feed_pair(hidden, VECTOR(shuffle_epi32)(pairs, 0xAA), head, 4 * i + 2);
        feed_pair(hidden, VECTOR(shuffle_epi32)(pairs, 0xFF), head, 4 * i + 3);
    }
    UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i++) {
        hidden[i] = VECTOR(srai_epi32)(hidden[i], HIDDEN_SHIFT);
    }
    return output_of(hidden, head);
}
