#include "eval/chances.h"

#include "base/numbers.h"

enum { STEP = 20, STEPS = 21 };

// Wins in a thousand games, at every STEP of the score from -200 to 200. Losses mirror them.
static const int16_t WINS[VARIANT_COUNT][STEPS] = {
#include "games/all_chances.inc"
};

static int wins_at(const int16_t wins[STEPS], Score score) {
    const int last = STEPS - 1;
    const int offset = clamp_int(score + last / 2 * STEP, 0, last * STEP);
    const int below = offset / STEP;
    return wins[below] + (wins[min_int(below + 1, last)] - wins[below]) * (offset % STEP) / STEP;
}

Chances chances_of(Variant variant, Score score) {
    if (is_decided(score)) {
        return score > 0 ? (Chances){.win = 1000} : (Chances){.loss = 1000};
    }
    const int16_t *wins = WINS[variant];
    const int win = wins_at(wins, score);
    const int loss = wins_at(wins, -score);
    return (Chances){win, 1000 - win - loss, loss};
}
