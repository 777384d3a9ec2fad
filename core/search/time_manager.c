#include "search/time_manager.h"

#include "base/numbers.h"

enum {
    QUICK_MOVE = 100000,
    SAFETY_MARGIN = 40000, // for the host, and for a system that is busy with something else
    LEAST_THOUGHT = 100,
    LONGEST_MILLIS = 2000000000,
};

static Micros to_micros(Millis millis) { return clamp_int64(millis, 0, LONGEST_MILLIS) * 1000; }

static TimeBudget share_of_clock(const Clock *clock, const Position *position) {
    const Micros remaining = to_micros(clock->remaining);
    const Micros byoyomi = to_micros(clock->byoyomi);
    if (remaining + byoyomi == 0) {
        return (TimeBudget){QUICK_MOVE, QUICK_MOVE, QUICK_MOVE};
    }
    const Micros available = remaining + byoyomi;
    const Micros safe = available - min_int64(SAFETY_MARGIN, available / 2);

    // Games are decided early, and the fewer the pieces, the fewer the real choices left.
    const Micros increment = to_micros(clock->increment);
    int moves = 6 + piece_count(position) / 4 + (increment == 0 ? 8 : 0);
    if (clock->moves_to_go > 0) {
        moves = min_int(moves, clock->moves_to_go) + 1;
    }
    // The increment is counted on, but the cap is what the clock holds now.
    const Micros cap = min_int64(safe, safe / 2 + byoyomi);
    // The margin is left out of the share too, or a long game would wear the clock down to nothing.
    const Micros share = (remaining - SAFETY_MARGIN) / moves + increment * 3 / 4 + byoyomi;
    const Micros optimum = clamp_int64(share, min_int64(cap, LEAST_THOUGHT), cap);
    return (TimeBudget){optimum, min_int64(optimum * 3, cap), cap};
}

TimeBudget time_budget(const Limits *limits, const Position *position) {
    TimeBudget budget = {NO_DEADLINE, NO_DEADLINE, NO_DEADLINE};
    if (limits->has_clock) {
        budget = share_of_clock(&limits->clock, position);
    }
    if (limits->move_time != 0) {
        budget.maximum = min_int64(budget.maximum, to_micros(limits->move_time));
        budget.limit = min_int64(budget.limit, to_micros(limits->move_time));
    }
    return budget;
}

// In percent. Time is worth most while one side is better and yet the result is open, and such a
// phase is mostly over in a few moves.
static int stakes_at(Score score) {
    enum { LEVEL = 4, OPEN = 16, STILL_OPEN = 60, SETTLED = 120 };
    const int lead = score_magnitude(score);
    return lead <= OPEN ? 145 + 50 * max_int(lead - LEVEL, 0) / (OPEN - LEVEL)
                        : 195 - 55 * clamp_int(lead - STILL_OPEN, 0, SETTLED - STILL_OPEN) /
                                    (SETTLED - STILL_OPEN);
}

Micros soft_time_limit(TimeBudget budget, Stability stability) {
    if (budget.optimum == NO_DEADLINE) {
        return NO_DEADLINE;
    }
    // An iteration that starts late ends later still, so the factors centre on less than 100%.
    const int for_stability = 115 - 7 * min_int(stability.stable_iterations, 6);
    const int for_rivals = 155 - stability.best_move_percent;
    const int for_trouble = 100 + 4 * clamp_int(stability.score_drop, -3, 15);
    const int percent = for_stability * for_rivals * for_trouble / 10000;
    return budget.optimum * (percent * stakes_at(stability.score) / 100) / 100;
}
