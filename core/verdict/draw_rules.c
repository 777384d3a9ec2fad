#include "verdict/draw_rules.h"

#include "base/numbers.h"
#include "search/time_manager.h"

// In positions. The first move that needs a search round the repeats gets the most.
enum { MOST_FOR_DETOUR = 2048, LEAST_FOR_DETOUR = 64, MOST_FOR_LENGTH = 16384 };

int slowness_of(const Finding *move) {
    const Distance distance = move->distance;
    const bool is_late = is_draw(distance.draw_rule);
    const int plies = move->plies_to_end > 0 ? move->plies_to_end
                      : is_late              ? distance.plies
                                             : distance.timely_plies;
    const int standing = distance.draw_rule == VERDICT_REPETITION ? 3
                         : is_late                                ? 2
                                                                  : distance.is_unsure;
    return plies + TOO_LATE * standing;
}

static bool is_better(const Finding *a, const Finding *b) {
    return a->outcome != b->outcome    ? a->outcome > b->outcome
           : a->outcome == OUTCOME_WIN ? slowness_of(a) < slowness_of(b)
                                       : slowness_of(a) > slowness_of(b);
}

// Only the standard move is proved to keep its length within the rules.
static bool goes_before(const Finding *a, const Finding *b, const Position *position) {
    return is_better(a, b) ||
           (!is_better(b, a) && a->outcome == OUTCOME_WIN && a->plies_to_end > 0 &&
            standard_order(position, a->move) < standard_order(position, b->move));
}

static void sort_moves(Finding *moves, int count, const Position *position) {
    for (int i = 1; i < count; i++) {
        const Finding move = moves[i];
        int place = i;
        for (; place > 0 && goes_before(&move, &moves[place - 1], position); place--) {
            moves[place] = moves[place - 1];
        }
        moves[place] = move;
    }
}

// NULL if there are no distances to read.
static Gauge *gauge_for(Prober *prober, const Game *game) {
    return has_distances(&prober->endings, &game->position) ? gauge_open(prober, false) : NULL;
}

static Distance by_counters(Gauge *gauge, const Game *game, const Move *move, Outcome outcome) {
    const CountedPosition at = game_counted(game);
    return move != NULL ? move_distance(gauge, &at, *move, outcome)
                        : position_distance(gauge, &at, outcome);
}

static Distance by_repetitions(Gauge *gauge, Game game, const Move *move, Outcome outcome,
                               Distance distance, Allowance allowance) {
    if (move != NULL) {
        game_play(&game, *move);
        outcome = outcome_for_opponent(outcome);
    }
    return with_repetitions(gauge, &game, outcome, distance, allowance);
}

Distance measure_distance(Prober *prober, const Game *game, const Move *move, Outcome outcome,
                          Micros deadline, Interruption stop) {
    Gauge *gauge = gauge_for(prober, game);
    if (gauge == NULL) {
        return UNTIMED;
    }
    const Distance distance =
        by_repetitions(gauge, *game, move, outcome, by_counters(gauge, game, move, outcome),
                       (Allowance){MOST_FOR_DETOUR, deadline, stop});
    const bool has_failed = gauge_has_failed(gauge);
    gauge_close(gauge);
    return has_failed ? UNTIMED : distance;
}

// Gives each move that is won or lost its distance, or else none.
static bool heed_counters(Finding *moves, int count, const Game *game, Gauge *gauge) {
    bool knows_all = true;
    for (Finding *move = moves; move < moves + count && knows_all; move++) {
        if (is_decisive(move->outcome)) {
            move->distance = by_counters(gauge, game, &move->move, move->outcome);
        }
        knows_all =
            !gauge_has_failed(gauge) && (is_measured(move) || move->outcome == OUTCOME_DRAW);
    }
    for (Finding *move = moves; move < moves + count && !knows_all; move++) {
        move->distance = (Distance){0};
    }
    return knows_all;
}

// The moves are in order. Once enough wins are sure, the rest get only a glance.
static void heed_repetitions(Finding *moves, int count, int wanted, const Game *game, Gauge *gauge,
                             Allowance allowance) {
    allowance.positions = MOST_FOR_DETOUR;
    for (Finding *move = moves; move < moves + count; move++) {
        if (!is_measured(move)) {
            continue;
        }
        move->distance =
            by_repetitions(gauge, *game, &move->move, move->outcome, move->distance, allowance);
        wanted -= move->outcome == OUTCOME_WIN && distance_timing(move->distance) == TIMING_IN_TIME;
        allowance.positions = wanted <= 0 ? 0
                              : move->distance.is_unsure
                                  ? max_int(allowance.positions / 2, LEAST_FOR_DETOUR)
                                  : allowance.positions;
    }
}

static bool has_decisive_move(const Finding *moves, int count) {
    for (int i = 0; i < count; i++) {
        if (is_decisive(moves[i].outcome)) {
            return true;
        }
    }
    return false;
}

static bool measure_moves(Finding *moves, int count, int wanted, const Game *game, Prober *prober,
                          Allowance allowance) {
    Gauge *gauge = has_decisive_move(moves, count) ? gauge_for(prober, game) : NULL;
    const bool knows_all = gauge != NULL && heed_counters(moves, count, game, gauge);
    if (knows_all) {
        sort_moves(moves, count, &game->position);
        heed_repetitions(moves, count, wanted, game, gauge, allowance);
    }
    gauge_close(gauge);
    return knows_all;
}

// One check of the game serves all its defences, and its standard win.
static void check_lengths(Finding *moves, int count, const Game *game, ByteSpan table,
                          Allowance allowance) {
    allowance.positions = MOST_FOR_LENGTH;
    const Outcome outcome = builtin_probe(table, &game->position).outcome;
    Move standard = {0};
    const bool is_in_time = builtin_best_move(table, &game->position, &standard) &&
                            quickest_win_is_in_time(table, game, allowance);
    for (Finding *move = moves; move < moves + count; move++) {
        if (move->plies_to_end == 0 || is_draw(move->distance.draw_rule)) {
            continue;
        }
        Game after = *game;
        game_play(&after, move->move);
        move->ends_in_time = outcome == OUTCOME_LOSS || move_equal(move->move, standard)
                                 ? is_in_time
                                 : quickest_win_is_in_time(table, &after, allowance);
    }
    // A loss with no length scores above one that has, so none may come after it.
    for (Finding *move = moves + count - 1; move > moves; move--) {
        move[-1].ends_in_time &= move[-1].outcome != OUTCOME_LOSS || move->ends_in_time;
    }
}

// For when there was no time to read the distances. The search would take the built-in table at its
// word.
static void note_instant_draws(Findings *findings, const Game *game) {
    for (Finding *move = findings->moves; move < findings->moves + findings->count; move++) {
        Game after = *game;
        game_play(&after, move->move);
        if (is_decisive(move->outcome) && is_draw(binding_draw(&after))) {
            move->distance = drawn_by(binding_draw(&after));
        }
    }
}

static void keep_best_moves(Findings *findings, const Request *request) {
    const int all = findings->count;
    findings->count = min_int(request->line_count, all);
    const Finding *last = &findings->moves[findings->count - 1];
    if (last->outcome == OUTCOME_WIN && last->plies_to_end > 0) {
        return;
    }
    for (const Finding *move = last + 1; move < findings->moves + all; move++) {
        const bool is_as_good = !is_better(last, move);
        const bool may_end_sooner =
            move->outcome == last->outcome && move->plies_to_end == 0 &&
            !is_draw(move->distance.draw_rule) && !is_draw(last->distance.draw_rule) &&
            (move->outcome == OUTCOME_WIN || request->purpose == PURPOSE_ANALYSIS);
        findings->count += is_as_good;
        findings->aside_count += !is_as_good && may_end_sooner;
    }
}

void heed_draw_rules(Findings *findings, const Task *task, Prober *prober, Micros deadline) {
    const Game *game = &task->game;
    const Allowance allowance = {.deadline = deadline, .stop = prober->stop};
    const int wanted = task->request.line_count;
    if (!measure_moves(findings->moves, findings->count, wanted, game, prober, allowance)) {
        if (piece_count(&game->position) > BUILTIN_PIECES) {
            return;
        }
        note_instant_draws(findings, game);
    }
    sort_moves(findings->moves, findings->count, &game->position);
    keep_best_moves(findings, &task->request);
    check_lengths(findings->moves, findings->count, game, prober->endings.builtin, allowance);
}

void measure_move(Finding *move, const Game *game, Prober *prober) {
    const Allowance allowance = {.deadline = NO_DEADLINE};
    measure_moves(move, 1, 1, game, prober, allowance);
    check_lengths(move, 1, game, prober->endings.builtin, allowance);
}
