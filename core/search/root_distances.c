#include "search/root_distances.h"

#include "base/numbers.h"
#include "search/time_manager.h"

// In positions. The first move that needs a search round the repeats gets the most.
enum { MOST_FOR_DETOUR = 2048, LEAST_FOR_DETOUR = 64, MOST_FOR_LENGTH = 16384 };

int slowness_of(const RootMove *move) {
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

static bool is_better(const RootMove *a, const RootMove *b) {
    return a->outcome != b->outcome    ? a->outcome > b->outcome
           : a->outcome == OUTCOME_WIN ? slowness_of(a) < slowness_of(b)
                                       : slowness_of(a) > slowness_of(b);
}

// Only the standard move is proved to keep its length within the rules.
static bool goes_before(const RootMove *a, const RootMove *b, const Position *position) {
    return is_better(a, b) ||
           (!is_better(b, a) && a->outcome == OUTCOME_WIN && a->plies_to_end > 0 &&
            standard_order(position, a->move) < standard_order(position, b->move));
}

static void sort_moves(RootMove *moves, int count, const Position *position) {
    for (int i = 1; i < count; i++) {
        const RootMove move = moves[i];
        int place = i;
        for (; place > 0 && goes_before(&move, &moves[place - 1], position); place--) {
            moves[place] = moves[place - 1];
        }
        moves[place] = move;
    }
}

// Gives each move that is won or lost its distance, or else none.
static bool measure_by_counters(RootMove *moves, int count, const Game *game, Gauge *gauge) {
    const CountedPosition at = game_counted(game);
    bool knows_all = true;
    for (RootMove *move = moves; move < moves + count && knows_all; move++) {
        if (is_decisive(move->outcome)) {
            move->distance = move_distance(gauge, &at, move->move, move->outcome);
        }
        knows_all =
            !gauge_has_failed(gauge) && (is_measured(move) || move->outcome == OUTCOME_DRAW);
    }
    for (RootMove *move = moves; move < moves + count && !knows_all; move++) {
        move->distance = (Distance){0};
    }
    return knows_all;
}

// The moves are in order. Once enough wins are sure, the rest get only a glance.
static void heed_repetitions(RootMove *moves, int count, int wanted, const Game *game, Gauge *gauge,
                             Allowance allowance) {
    allowance.positions = MOST_FOR_DETOUR;
    for (RootMove *move = moves; move < moves + count; move++) {
        if (!is_measured(move)) {
            continue;
        }
        Game after = *game;
        game_play(&after, move->move);
        move->distance = with_repetitions(gauge, &after, outcome_for_opponent(move->outcome),
                                          move->distance, allowance);
        wanted -= move->outcome == OUTCOME_WIN && distance_timing(move->distance) == TIMING_IN_TIME;
        allowance.positions = wanted <= 0 ? 0
                              : move->distance.is_unsure
                                  ? max_int(allowance.positions / 2, LEAST_FOR_DETOUR)
                                  : allowance.positions;
    }
}

static bool has_decisive_move(const RootMove *moves, int count) {
    for (int i = 0; i < count; i++) {
        if (is_decisive(moves[i].outcome)) {
            return true;
        }
    }
    return false;
}

static bool measure_moves(RootMove *moves, int count, int wanted, const Game *game, Prober *prober,
                          Allowance allowance) {
    const bool is_needed =
        has_decisive_move(moves, count) && has_distances(&prober->endings, &game->position);
    Gauge *gauge = is_needed ? gauge_open(prober, false) : NULL;
    const bool knows_all = gauge != NULL && measure_by_counters(moves, count, game, gauge);
    if (knows_all) {
        sort_moves(moves, count, &game->position);
        heed_repetitions(moves, count, wanted, game, gauge, allowance);
    }
    gauge_close(gauge);
    return knows_all;
}

// One check of the game serves all its defences, and its standard win.
static void check_lengths(RootMove *moves, int count, const Game *game, ByteSpan table,
                          Allowance allowance) {
    allowance.positions = MOST_FOR_LENGTH;
    const Outcome outcome = builtin_probe(table, &game->position).outcome;
    Move standard = {0};
    const bool is_in_time = builtin_best_move(table, &game->position, &standard) &&
                            quickest_win_is_in_time(table, game, allowance);
    for (RootMove *move = moves; move < moves + count; move++) {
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
    for (RootMove *move = moves + count - 1; move > moves; move--) {
        move[-1].ends_in_time &= move[-1].outcome != OUTCOME_LOSS || move->ends_in_time;
    }
}

// For when there was no time to read the distances. The search would take the built-in table at its
// word.
static void note_instant_draws(RootMoves *root, const Game *game) {
    for (RootMove *move = root->moves; move < root->moves + root->count; move++) {
        Game after = *game;
        game_play(&after, move->move);
        if (is_decisive(move->outcome) && is_draw(binding_draw(&after))) {
            move->distance = drawn_by(binding_draw(&after));
        }
    }
}

static void keep_best_moves(RootMoves *root, const Request *request) {
    const int all = root->count;
    root->count = min_int(request->line_count, all);
    const RootMove *last = &root->moves[root->count - 1];
    if (last->outcome == OUTCOME_WIN && last->plies_to_end > 0) {
        return;
    }
    for (const RootMove *move = last + 1; move < root->moves + all; move++) {
        const bool is_as_good = !is_better(last, move);
        const bool may_end_sooner =
            move->outcome == last->outcome && move->plies_to_end == 0 &&
            !is_draw(move->distance.draw_rule) && !is_draw(last->distance.draw_rule) &&
            (move->outcome == OUTCOME_WIN || request->purpose == PURPOSE_ANALYSIS);
        root->count += is_as_good;
        root->aside_count += !is_as_good && may_end_sooner;
    }
}

void heed_draw_rules(RootMoves *root, const Task *task, Prober *prober, Micros deadline) {
    const Game *game = &task->game;
    const Allowance allowance = {.deadline = deadline, .stop = prober->stop};
    const int wanted = task->request.line_count;
    if (!measure_moves(root->moves, root->count, wanted, game, prober, allowance)) {
        if (root->pieces > BUILTIN_PIECES) {
            return;
        }
        note_instant_draws(root, game);
    }
    sort_moves(root->moves, root->count, &game->position);
    keep_best_moves(root, &task->request);
    check_lengths(root->moves, root->count, game, prober->endings.builtin, allowance);
}

void measure_move(RootMove *move, const Game *game, Prober *prober) {
    const Allowance allowance = {.deadline = NO_DEADLINE};
    measure_moves(move, 1, 1, game, prober, allowance);
    check_lengths(move, 1, game, prober->endings.builtin, allowance);
}
