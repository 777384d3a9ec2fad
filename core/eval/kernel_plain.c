// The network in plain C: the definition that the vector kernels are tested against.
#include "eval/kernel.h"

#include "base/numbers.h"

int32_t kernel_plain(int16_t *accumulator, const Difference *difference, const Head *head) {
    for (SquareSet added = difference->added, removed = difference->removed;
         (added | removed) != 0;) {
        const int16_t *plus = take_row(difference, difference->now, &added);
        const int16_t *minus = take_row(difference, difference->before, &removed);
        for (int i = 0; i < NETWORK_WIDTH; i++) {
            accumulator[i] = (int16_t)(accumulator[i] + plus[i] - minus[i]);
        }
    }

    int32_t products[NETWORK_PRODUCTS];
    for (int i = 0; i < NETWORK_PRODUCTS; i++) {
        products[i] = clamp_int(accumulator[i], 0, UNIT_ONE) *
                      clamp_int(accumulator[i + NETWORK_PRODUCTS], 0, UNIT_ONE);
    }

    // Unsigned sums wrap as the vector instructions do, whatever weights a file holds.
    uint32_t output = (uint32_t)head->output_bias;
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++) {
        uint32_t sum = (uint32_t)head->hidden_biases[unit];
        for (int i = 0; i < NETWORK_PRODUCTS; i++) {
            sum += (uint32_t)(products[i] * head->hidden_weights[i / 2][unit][i % 2]);
        }
        const int activation = clamp_int((int32_t)sum >> HIDDEN_SHIFT, 0, INT16_MAX);
        output += (uint32_t)(activation * head->output_weights[unit]);
    }
    return (int32_t)output;
}
