// What the tables leave open about a win in time: whether it can avoid the positions that a game
// has repeated, and whether the quickest way to the end will do. See docs/developers/tables.md.
#include "base/numbers.h"
#include "endgame/strategy.h"
#include "rules/movegen.h"

// The nearest that any of a game's repeats is to the goal. Best play only comes nearer, so from
// there on it meets none of them. Nor does any play once a man has moved.
typedef struct {
    int plies;
    SquareSet men;
    int pieces;
} Hazard;

static SquareSet all_men(const Position *position) {
    return men_of(position, WHITE) | men_of(position, BLACK);
}

static Hazard no_hazard(const Position *position) {
    return (Hazard){TOO_LATE, all_men(position), piece_count(position)};
}

static bool is_past(Hazard hazard, const Position *position, int plies) {
    return plies <= hazard.plies || all_men(position) != hazard.men ||
           piece_count(position) != hazard.pieces;
}

// ---- Every timely move, round the repeats ----

typedef struct {
    Gauge *gauge;
    Side winner;
    Hazard hazard;
} Detour;

static Timing glance_at_detour(void *context, const CountedPosition *at) {
    const Detour *detour = context;
    const Distance distance =
        position_distance(detour->gauge, at, outcome_for_mover(&at->position, detour->winner));
    return distance.timely_plies == TOO_LATE                               ? TIMING_LATE
           : is_past(detour->hazard, &at->position, distance.timely_plies) ? TIMING_IN_TIME
                                                                           : TIMING_UNKNOWN;
}

static void choose_detours(void *context, const CountedPosition *at, MoveList *list) {
    const Detour *detour = context;
    int16_t plies[MAX_MOVES];
    generate_moves(&at->position, list);
    const int all = list->count;
    list->count = 0;
    for (int i = 0; i < all; i++) {
        const Move move = list->moves[i];
        const int timely_plies = move_distance(detour->gauge, at, move, OUTCOME_WIN).timely_plies;
        if (timely_plies == TOO_LATE) {
            continue;
        }
        // A man's move leaves all repeats behind.
        const int rank = is_king(piece_on(&at->position, move.from)) ? timely_plies : 0;
        int place = list->count++;
        for (; place > 0 && rank < plies[place - 1]; place--) {
            list->moves[place] = list->moves[place - 1];
            plies[place] = plies[place - 1];
        }
        list->moves[place] = move;
        plies[place] = (int16_t)rank;
    }
}

Distance with_repetitions(Gauge *gauge, const Game *game, Outcome outcome, Distance distance,
                          Allowance allowance) {
    if (distance.plies != NO_DISTANCE && game_verdict(game) == VERDICT_REPETITION) {
        return (Distance){distance.plies, TOO_LATE, VERDICT_REPETITION, false};
    }
    Repeats repeats;
    list_repeats(game, &repeats);
    if (repeats.count == 0 || distance_timing(distance) != TIMING_IN_TIME) {
        return distance;
    }
    const Side turn = game->position.turn;
    Detour detour = {gauge, outcome == OUTCOME_WIN ? turn : opponent_of(turn),
                     no_hazard(&game->position)};
    for (const Position *seen = repeats.positions; seen < repeats.positions + repeats.count;
         seen++) {
        const Distance own = position_distance(gauge, &(CountedPosition){*seen, {0}},
                                               outcome_for_mover(seen, detour.winner));
        detour.hazard.plies = min_int(detour.hazard.plies, own.timely_plies);
    }
    const Strategy strategy = {glance_at_detour, choose_detours, &detour, detour.winner};
    const Timing timing = check_strategy(&strategy, game, allowance);
    distance.is_unsure = timing == TIMING_UNKNOWN || gauge_has_failed(gauge);
    return timing == TIMING_LATE && !distance.is_unsure
               ? (Distance){distance.plies, TOO_LATE, VERDICT_REPETITION, false}
               : distance;
}

// ---- The standard moves of the built-in table ----

typedef struct {
    ByteSpan table;
    Hazard hazard;
} Standard;

static Timing glance_at_standard(void *context, const CountedPosition *at) {
    const Standard *standard = context;
    const Position *position = &at->position;
    const int plies = builtin_probe(standard->table, position).plies;
    return at->counters.material_plies == 0 || (counters_allow(at->counters, position, plies) &&
                                                is_past(standard->hazard, position, plies))
               ? TIMING_IN_TIME
               : TIMING_UNKNOWN;
}

static void choose_standard(void *context, const CountedPosition *at, MoveList *list) {
    const Standard *standard = context;
    list->count = builtin_best_move(standard->table, &at->position, list->moves);
}

bool quickest_win_is_in_time(ByteSpan table, const Game *game, Allowance allowance) {
    const Side turn = game->position.turn;
    const Side winner =
        builtin_probe(table, &game->position).outcome == OUTCOME_WIN ? turn : opponent_of(turn);
    Standard standard = {table, no_hazard(&game->position)};
    Repeats repeats;
    list_repeats(game, &repeats);
    for (const Position *seen = repeats.positions; seen < repeats.positions + repeats.count;
         seen++) {
        const Ending ending = builtin_probe(table, seen);
        if (ending.outcome == outcome_for_mover(seen, winner)) {
            standard.hazard.plies = min_int(standard.hazard.plies, ending.plies);
        }
    }
    const Strategy strategy = {glance_at_standard, choose_standard, &standard, winner};
    return check_strategy(&strategy, game, allowance) == TIMING_IN_TIME;
}
