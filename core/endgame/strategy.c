#include "endgame/strategy.h"

#include "rules/movegen.h"

enum { MOST_PLIES = 256, FIRST_POSITIONS = 16 };

// A success holds for lower counters too, and a failure for higher ones.
typedef struct {
    HashKey key;
    DrawCounters counters;
    Timing timing;
} Finding;

typedef struct {
    CountedPosition at;
    MoveList list;
} Ply;

// On the heap, since a host's stack is small. Most of it is never touched.
typedef struct {
    const Strategy *strategy;
    Allowance allowance;
    int positions;
    Repeats repeats;
    Ply plies[MOST_PLIES + 1];
    size_t finding_count;
    Finding findings[];
} Check;

static bool is_within(DrawCounters low, DrawCounters high) {
    return low.king_plies <= high.king_plies && low.material_plies <= high.material_plies;
}

static bool applies(const Finding *finding, HashKey key, DrawCounters counters) {
    return finding->key == key && finding->timing != TIMING_UNKNOWN &&
           (finding->timing == TIMING_IN_TIME ? is_within(counters, finding->counters)
                                              : is_within(finding->counters, counters));
}

// Even with no time at all, it sees a repetition that is right ahead.
static bool may_go_on(Check *check) {
    const Allowance *allowance = &check->allowance;
    return ++check->positions <= FIRST_POSITIONS ||
           (check->positions <= allowance->positions && clock_micros() <= allowance->deadline &&
            !wants_to_interrupt(allowance->stop));
}

static Timing timing_at(Check *check, Ply *ply);

// The first that is unknown ends the whole check.
static Timing timing_by_moves(Check *check, Ply *ply) {
    const Strategy *strategy = check->strategy;
    const bool wins = ply->at.position.turn == strategy->winner;
    if (wins) {
        strategy->choose(strategy->context, &ply->at, &ply->list);
    } else {
        generate_moves(&ply->at.position, &ply->list);
    }
    const Timing worst = wins ? TIMING_LATE : TIMING_IN_TIME;
    Timing timing = worst;
    for (int i = 0; i < ply->list.count && timing == worst; i++) {
        ply[1].at = counted_after(&ply->at, ply->list.moves[i]);
        timing = is_among_repeats(&check->repeats, &ply[1].at.position) ? TIMING_LATE
                                                                        : timing_at(check, ply + 1);
    }
    return timing;
}

static Timing timing_at(Check *check, Ply *ply) {
    const CountedPosition *at = &ply->at;
    if (!has_legal_move(&at->position)) {
        return TIMING_IN_TIME;
    }
    if (counters_ran_out(at->counters, &at->position)) {
        return TIMING_LATE;
    }
    const HashKey key = position_key(&at->position);
    Finding *finding = &check->findings[key % check->finding_count];
    if (applies(finding, key, at->counters)) {
        return finding->timing;
    }
    Timing timing = check->strategy->glance(check->strategy->context, at);
    if (timing == TIMING_UNKNOWN && ply < check->plies + MOST_PLIES && may_go_on(check)) {
        timing = timing_by_moves(check, ply);
    }
    *finding = (Finding){key, at->counters, timing};
    return timing;
}

Timing check_strategy(const Strategy *strategy, const Game *game, Allowance allowance) {
    enum { FINDINGS_PER_POSITION = 8 };
    if (game_verdict(game) == VERDICT_REPETITION) {
        return TIMING_LATE;
    }
    const size_t count = (size_t)(allowance.positions + FIRST_POSITIONS) * FINDINGS_PER_POSITION;
    const size_t size = sizeof(Check) + count * sizeof(Finding);
    Check *check = pages_allocate(size);
    if (check == NULL) {
        return TIMING_UNKNOWN;
    }
    check->strategy = strategy;
    check->allowance = allowance;
    check->finding_count = count;
    list_repeats(game, &check->repeats);
    check->plies->at = game_counted(game);
    const Timing timing = timing_at(check, check->plies);
    pages_free(check, size);
    return timing;
}
