#include "endgame/host/schedule.h"

#include "base/numbers.h"

enum {
    FREE_MISSES = 3,            // in a material that has never been answered
    FREE_MISSES_IF_PATCHY = 64, // in one that has
    MAX_SKIP_BITS = 12,
    INSISTENT_WEIGHT = 256, // an insistent request counts as this many
    DELAY_MEMORY = 100,     // a delay is forgotten after this many times its length
};

static int force_index(const Position *position, Side side) {
    const int kings = set_count(kings_of(position, side));
    return (position->counts[side] - kings) * MAX_HOST_PIECES + kings;
}

static Coverage *coverage_of(Schedule *schedule, const Position *position) {
    const int mover = force_index(position, position->turn);
    const int waiter = force_index(position, opponent_of(position->turn));
    return &schedule->materials[mover * MAX_HOST_PIECES * MAX_HOST_PIECES + waiter];
}

bool schedule_allows(Schedule *schedule, const Position *position, bool insists) {
    Coverage *coverage = coverage_of(schedule, position);
    if (coverage->to_skip == 0 || (insists && piece_count(position) <= schedule->answered_pieces)) {
        return true;
    }
    coverage->to_skip = (uint16_t)max_int(coverage->to_skip - (insists ? INSISTENT_WEIGHT : 1), 0);
    return false;
}

void schedule_note_probe(Schedule *schedule, const Position *position, Outcome answer, Micros asked,
                         Micros answered) {
    schedule->delays[1] = schedule->delays[0];
    schedule->delays[0] = answered - asked;
    schedule->last_probed = answered;

    Coverage *coverage = coverage_of(schedule, position);
    if (answer != OUTCOME_UNKNOWN) {
        *coverage = (Coverage){.has_answered = true};
        schedule->answered_pieces = max_int(schedule->answered_pieces, piece_count(position));
        return;
    }
    coverage->misses = (uint8_t)min_int(coverage->misses + 1, UINT8_MAX);
    const int excess =
        coverage->misses - (coverage->has_answered ? FREE_MISSES_IF_PATCHY : FREE_MISSES);
    coverage->to_skip = (uint16_t)((1 << clamp_int(2 * excess, 0, MAX_SKIP_BITS)) - 1);
}

// The shorter of two, so that one stall does not shut the database out; nor do two for ever.
Micros schedule_expected_delay(const Schedule *schedule, Micros now) {
    const Micros delay = min_int64(schedule->delays[0], schedule->delays[1]);
    return now - schedule->last_probed > DELAY_MEMORY * delay ? 0 : delay + delay / 4;
}
