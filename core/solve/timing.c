#include "solve/timing.h"

#include "endgame/strategy.h"
#include "rules/movegen.h"
#include "verdict/draw_rules.h"

static Distance measure(Prover *prover, const Game *game, const Move *move, Outcome outcome) {
    return measure_distance(&prover->prober, game, move, outcome, prover->budget.deadline,
                            prover->budget.stop);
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
    enum { MOST_POSITIONS = 200000 };
    const Allowance allowance = {MOST_POSITIONS, prover->budget.deadline, prover->budget.stop};
    Replay replay = {prover, gauge_open(&prover->prober, false), winner};
    const Strategy strategy = {glance_at_proof, choose_by_proof, &replay, winner};
    const bool is_in_time =
        replay.gauge != NULL && check_strategy(&strategy, game, allowance) == TIMING_IN_TIME;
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
