#include "play/levels.h"

#include "base/numbers.h"

static const struct {
    int depth;
    int naivety;
} LADDER[MAX_LEVEL] = {{1, 92}, {2, 100}, {3, 100}, {3, 86}, {4, 81},
                       {5, 76}, {5, 55},  {6, 45},  {8, 32}};

enum { NOISE = 16, CRUSHING_LEAD = 150, FINISHING_DEPTH = 7, FINISHING_NOISE = 10 };

// An error of several men hides a piece left hanging, its own or the child's.
enum { CHILD_NOISE = 600 };

// Anyone knows what to do with a few pieces more, once the opponent has hardly any. In
// giveaway no count of pieces is such a promise.
static bool is_trivially_won(const Position *position) {
    return !rules_of(position)->no_move_wins && material_balance(position) >= CRUSHING_LEAD &&
           position->counts[opponent_of(position->turn)] <= 3;
}

Level level_for(int number, const Position *position, uint32_t seed) {
    if (number == CHILD_LEVEL) {
        return (Level){.depth = 1, .naivety = 100, .noise = CHILD_NOISE, .seed = seed};
    }
    const int depth = LADDER[number - 1].depth;
    if (is_trivially_won(position)) {
        return (Level){max_int(depth, FINISHING_DEPTH), 0, FINISHING_NOISE, seed};
    }
    return (Level){depth, LADDER[number - 1].naivety, NOISE, seed};
}
