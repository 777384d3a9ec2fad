#include "eval/chances.h"

#include "base/numbers.h"

enum { STEP = 20 };

// Wins in a thousand games, at every STEP of the score from -200 to 200. Losses mirror them.
// From `train chances`, with neighbours pooled where the counts did not rise.
static const int16_t WINS[] = {0,   0,   0,   0,   0,   0,   0,   1,   4,   4,  5,
                               155, 433, 725, 858, 898, 913, 913, 913, 913, 970};

static int wins_at(Score score) {
    const int last = COUNT_OF(WINS) - 1;
    const int offset = clamp_int(score + last / 2 * STEP, 0, last * STEP);
    const int below = offset / STEP;
    return WINS[below] + (WINS[min_int(below + 1, last)] - WINS[below]) * (offset % STEP) / STEP;
}

Chances chances_of(Score score) {
    if (is_decided(score)) {
        return score > 0 ? (Chances){.win = 1000} : (Chances){.loss = 1000};
    }
    const int win = wins_at(score);
    const int loss = wins_at(-score);
    return (Chances){win, 1000 - win - loss, loss};
}
