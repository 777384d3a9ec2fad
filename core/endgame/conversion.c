// Distances to conversion. The files hold only quiet losses; the rest follows from the moves.
#include <stdlib.h>

#include "endgame/distance.h"
#include "endgame/tables/distance_files.h"
#include "endgame/tables/tables.h"
#include "rules/movegen.h"

struct Gauge {
    Prober *prober;
    DistanceReader *reader;
    Micros started;
    Micros waited_before; // all its time counts as the prober's waiting
    bool has_failed;
};

static const Distance NONE = {NO_DISTANCE, TOO_LATE, VERDICT_IN_PLAY};

Gauge *gauge_open(Prober *prober, const Position *position, bool is_roomy) {
    enum { FEW_PARTS = 7, MANY_PARTS = 1021 };
    DistanceFiles *files = tables_distances(prober->endings.tables);
    Gauge *gauge = distance_files_hold(files, position) ? malloc(sizeof *gauge) : NULL;
    if (gauge == NULL) {
        return NULL;
    }
    *gauge = (Gauge){prober, distance_reader_create(files, is_roomy ? MANY_PARTS : FEW_PARTS),
                     .started = clock_micros(), .waited_before = prober->waited};
    if (gauge->reader == NULL) {
        free(gauge);
        return NULL;
    }
    return gauge;
}

void gauge_close(Gauge *gauge) {
    if (gauge != NULL) {
        gauge->prober->waited = gauge->waited_before + clock_micros() - gauge->started;
        free(gauge->reader);
        free(gauge);
    }
}

bool gauge_has_failed(const Gauge *gauge) { return gauge->has_failed; }

// A quick disk is still read after a stop, so that even a search stopped at once makes progress.
static bool may_read(Gauge *gauge) {
    const Micros now = clock_micros();
    gauge->has_failed =
        gauge->has_failed || now > gauge->prober->deadline ||
        (now - gauge->started > NOTICEABLE_WAIT && wants_to_interrupt(gauge->prober->stop));
    return !gauge->has_failed;
}

static Distance made_late(Distance distance, Verdict rule) {
    return (Distance){distance.plies, TOO_LATE, rule};
}

// The first rule to run out if nothing is converted in so many plies. If there is none, it is the
// kings' rule that stands in the way, now or after the conversion.
static Verdict rule_within(const Game *game, int plies) {
    const Position *position = &game->position;
    const bool has_men = (men_of(position, WHITE) | men_of(position, BLACK)) != 0;
    Position later = *position;
    for (int ahead = 1; ahead < plies; ahead++) {
        later.turn = opponent_of(later.turn);
        const DrawCounters counters = {
            .king_plies = has_men ? 0 : (uint8_t)(game->counters.king_plies + ahead),
            .material_plies = (uint8_t)(game->counters.material_plies + ahead)};
        const Verdict verdict = counters_verdict(counters, &later);
        if (is_draw(verdict)) {
            return verdict;
        }
    }
    return king_moves_verdict(position->variant);
}

// The files know nothing of the positions that a game has passed through.
__attribute__((noinline)) static bool can_repeat(const Game *game) {
    enum { FIRST_CHANCE = 4 * (DRAWN_OCCURRENCE - 1) - 1 }; // plies
    if (game->counters.king_plies < FIRST_CHANCE) {
        return false;
    }
    MoveList list;
    generate_quiet_moves(&game->position, &list);
    for (int i = 0; i < list.count; i++) {
        Game next = *game;
        game_play(&next, list.moves[i]);
        if (game_verdict(&next) == VERDICT_REPETITION) {
            return true;
        }
    }
    return false;
}

static Distance stored_distance(Gauge *gauge, const Game *game) {
    Paces paces = {0};
    gauge->has_failed = !may_read(gauge) || !read_paces(gauge->reader, &game->position, &paces);
    if (paces.count == 0) {
        return NONE;
    }
    const int plies = paces.paces[0].plies;
    for (const Pace *pace = paces.paces; pace < paces.paces + paces.count; pace++) {
        if (is_in_time(*pace, game->counters, &game->position)) {
            const Distance distance = {plies, pace->plies, VERDICT_IN_PLAY};
            return can_repeat(game) ? made_late(distance, VERDICT_REPETITION) : distance;
        }
    }
    return (Distance){plies, TOO_LATE, rule_within(game, plies)};
}

static Distance best_distance(Gauge *gauge, const Game *game, Outcome outcome) {
    MoveList list;
    generate_moves(&game->position, &list);
    if (list.count == 0) {
        return outcome == outcome_without_move(game->position.variant) ? (Distance){0} : NONE;
    }
    const int sign = outcome == OUTCOME_WIN ? -1 : 1;
    Distance best = NONE;
    int plies = NO_DISTANCE;
    for (int i = 0; i < list.count; i++) {
        const Distance distance = move_distance(gauge, game, list.moves[i], outcome);
        if (distance.plies == NO_DISTANCE) {
            if (outcome == OUTCOME_LOSS) {
                return NONE;
            }
            continue;
        }
        if (plies == NO_DISTANCE || sign * distance_rank(distance) > sign * distance_rank(best)) {
            best = distance;
        }
        if (plies == NO_DISTANCE || sign * distance.plies > sign * plies) {
            plies = distance.plies;
        }
    }
    best.plies = plies;
    return best;
}

Distance game_distance(Gauge *gauge, const Game *game, Outcome outcome) {
    const Distance distance = outcome == OUTCOME_LOSS && !must_capture(&game->position)
                                  ? stored_distance(gauge, game)
                                  : best_distance(gauge, game, outcome);
    const Verdict verdict = distance.plies > 0 ? game_verdict(game) : VERDICT_IN_PLAY;
    return is_draw(verdict) ? made_late(distance, verdict) : distance;
}

// With fresh counters, every win of the built-in table comes in time.
static Verdict rule_after_conversion(Gauge *gauge, const Game *game, Outcome outcome) {
    const Position *position = &game->position;
    if (piece_count(position) <= BUILTIN_PIECES || position->counts[position->turn] == 0) {
        return VERDICT_IN_PLAY;
    }
    if (must_capture(position)) {
        return best_distance(gauge, game, outcome).draw_rule;
    }
    bool is_late = false;
    gauge->has_failed = !may_read(gauge) || !read_is_late(gauge->reader, position, &is_late);
    return is_late ? king_moves_verdict(position->variant) : VERDICT_IN_PLAY;
}

Distance move_distance(Gauge *gauge, const Game *game, Move move, Outcome outcome) {
    const Outcome reply = outcome_for_opponent(outcome);
    Game next = *game;
    game_play(&next, move);
    if (!is_capture(move) && !move.crowns) {
        const Distance after = game_distance(gauge, &next, reply);
        return after.plies == NO_DISTANCE
                   ? NONE
                   : (Distance){after.plies + 1, min_int(after.timely_plies + 1, TOO_LATE),
                                after.draw_rule};
    }
    const Outcome found = prober_ask(gauge->prober, &next.position, PROBE_INSISTENT).outcome;
    gauge->has_failed = gauge->has_failed || found == OUTCOME_UNKNOWN;
    if (found != reply) {
        return NONE;
    }
    const Verdict rule = rule_after_conversion(gauge, &next, reply);
    return (Distance){1, is_draw(rule) ? TOO_LATE : 1, rule};
}
