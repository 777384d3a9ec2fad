#include "solve/timing.h"

#include "endgame/strategy.h"
#include "rules/movegen.h"

enum { MOST_FOR_DETOUR = 2048, MOST_FOR_REPLAY = 200000 }; // positions

static const Distance UNTIMED = {NO_DISTANCE, TOO_LATE, VERDICT_IN_PLAY, true};

static Allowance allowance_of(const Prover *prover, int positions) {
    return (Allowance){positions, prover->budget.deadline, prover->budget.stop};
}

// Of the game, or of the game after the move if there is one.
static Distance measure(Prover *prover, const Game *game, const Move *move, Outcome outcome) {
    Gauge *gauge = has_distances(&prover->prober.endings, &game->position)
                       ? gauge_open(&prover->prober, false)
                       : NULL;
    if (gauge == NULL) {
        return UNTIMED;
    }
    const CountedPosition at = game_counted(game);
    Game after = *game;
    if (move != NULL) {
        game_play(&after, *move);
    }
    const Distance distance =
        with_repetitions(gauge, &after, move != NULL ? outcome_for_opponent(outcome) : outcome,
                         move != NULL ? move_distance(gauge, &at, *move, outcome)
                                      : position_distance(gauge, &at, outcome),
                         allowance_of(prover, MOST_FOR_DETOUR));
    const bool has_failed = gauge_has_failed(gauge);
    gauge_close(gauge);
    return has_failed ? UNTIMED : distance;
}

bool is_late_move(Prover *prover, const Game *game, Move move) {
    Game after = *game;
    game_play(&after, move);
    return is_draw(binding_draw(&after)) ||
           distance_timing(measure(prover, game, &move, OUTCOME_WIN)) == TIMING_LATE;
}

bool find_timely_move(Prover *prover, const Game *game, Move *move) {
    MoveList list;
    generate_moves(&game->position, &list);
    int least = TOO_LATE;
    for (int i = 0; i < list.count; i++) {
        const Distance distance = measure(prover, game, &list.moves[i], OUTCOME_WIN);
        if (distance_timing(distance) == TIMING_IN_TIME && distance.timely_plies < least) {
            least = distance.timely_plies;
            *move = list.moves[i];
        }
    }
    return least < TOO_LATE;
}

typedef struct {
    Prover *prover;
    Gauge *gauge;
    Side winner;
} Replay;

// A proof enters the distances by a capture.
static Timing glance_at_proof(void *context, const CountedPosition *at) {
    const Replay *replay = context;
    const Position *position = &at->position;
    if (at->counters.material_plies > 0 ||
        !has_distances(&replay->prover->prober.endings, position)) {
        return TIMING_UNKNOWN;
    }
    const Timing timing =
        fresh_timing(replay->gauge, position, outcome_for_mover(position, replay->winner));
    return timing == TIMING_IN_TIME && !gauge_has_failed(replay->gauge) ? timing : TIMING_LATE;
}

static void choose_by_proof(void *context, const CountedPosition *at, MoveList *list) {
    const Replay *replay = context;
    const Question question = prover_question(replay->prover, &at->position, replay->winner);
    list->count = prover_move(replay->prover, &question, list->moves);
}

static bool replays_in_time(Prover *prover, const Game *game, Side winner) {
    Replay replay = {prover, gauge_open(&prover->prober, false), winner};
    const Strategy strategy = {glance_at_proof, choose_by_proof, &replay, winner};
    const bool is_in_time =
        replay.gauge != NULL &&
        check_strategy(&strategy, game, allowance_of(prover, MOST_FOR_REPLAY)) == TIMING_IN_TIME;
    gauge_close(replay.gauge);
    return is_in_time;
}

Distance time_proof(Prover *prover, const Game *game, Outcome outcome) {
    if (is_draw(binding_draw(game))) {
        return drawn_by(binding_draw(game));
    }
    const Distance measured = measure(prover, game, NULL, outcome);
    if (distance_timing(measured) != TIMING_UNKNOWN) {
        return measured;
    }
    const Side turn = game->position.turn;
    return replays_in_time(prover, game, outcome == OUTCOME_WIN ? turn : opponent_of(turn))
               ? (Distance){UNCOUNTED, UNCOUNTED, VERDICT_IN_PLAY, false}
               : UNTIMED;
}
