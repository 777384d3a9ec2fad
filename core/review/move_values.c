#include "review/move_values.h"

#include <string.h>

#include "base/numbers.h"
#include "rules/movegen.h"

enum { LEAST_NODES = 200, FIRST_SHARE = 8, DOUBT_FACTOR = 4 };

enum { PLAINLY_LOST = -150 }; // a score

static int weaker_sides_result(Variant variant, const Line *line) {
    return expected_result(chances_of(variant, -score_magnitude(line->score)));
}

// Whether either side is near the border of a loss, or seemed so in the shorter search. Giveaway
// reaches that at half the score.
static bool is_in_doubt(Variant variant, const Line *shorter, const Line *longer) {
    enum { LEAST = 104, MOST = 375 };
    const int expected = weaker_sides_result(variant, longer);
    return longer->exact == EXACT_NONE && expected >= LEAST &&
           min_int(expected, weaker_sides_result(variant, shorter)) <= MOST;
}

static bool is_asked_to_stop(const Listener *listener) {
    return listener->wants_stop != NULL && listener->wants_stop(listener->context);
}

static Line search_one(Searcher *searcher, Move move, uint64_t nodes) {
    const MoveList only = {1, {move}};
    const Request request = {
        PURPOSE_ANALYSIS,      {.nodes = nodes > LEAST_NODES ? nodes : LEAST_NODES},
        .line_count = 1,       .only_moves = &only,
        .in_background = true, .listener = searcher->listener};
    const Answer answer = engine_search(searcher->engine, &request);
    searcher->was_stopped |= answer.was_stopped;
    return answer.best;
}

static Line value_of(Searcher *searcher, Variant variant, Move move, uint64_t nodes) {
    const Line first = search_one(searcher, move, nodes / FIRST_SHARE);
    if (first.exact != EXACT_NONE || first.score <= PLAINLY_LOST || searcher->was_stopped) {
        return first;
    }
    const Line line = search_one(searcher, move, nodes);
    return is_in_doubt(variant, &first, &line) && !searcher->was_stopped
               ? search_one(searcher, move, DOUBT_FACTOR * nodes)
               : line;
}

// The moves share the transposition table, and always come in the same order.
bool search_move_values(Engine *engine, Listener listener, const Position *position, uint64_t nodes,
                        MoveValues *values) {
    MoveList legal;
    generate_moves(position, &legal);
    listener.on_report = NULL;
    Searcher searcher = {engine, listener, .was_stopped = is_asked_to_stop(&listener)};
    const Game game = game_from(position);
    const bool uses_tables = engine_options(engine).uses_endings;
    engine_new_game(engine);
    engine_set_game(engine, &game);
    values->nodes = nodes;
    values->count = legal.count;
    for (int i = 0; i < legal.count && !searcher.was_stopped; i++) {
        const Move move = legal.moves[i];
        const Position next = position_after(position, move);
        // A win or a loss is searched all the same, for the line that shows it.
        values->lines[i] = uses_tables && engine_probe(engine, &next) == OUTCOME_DRAW
                               ? (Line){.length = 1, .moves = {move}, .exact = EXACT_DRAW}
                               : value_of(&searcher, position->variant, move, nodes);
    }
    return !searcher.was_stopped;
}

static bool get_by_search(void *context, const Position *position, uint64_t nodes,
                          MoveValues *values) {
    Searcher *searcher = context;
    searcher->was_stopped =
        searcher->was_stopped ||
        !search_move_values(searcher->engine, searcher->listener, position, nodes, values);
    return !searcher->was_stopped;
}

ValueSource searching_source(Searcher *searcher) { return (ValueSource){get_by_search, searcher}; }

int line_rank(const Line *line) {
    const int sign = (line->exact == EXACT_WIN) - (line->exact == EXACT_LOSS);
    return is_draw(line->draw_rule)     ? sign
           : is_forced_end(line->score) ? line->score
                                        : line->score - sign * line->conversion_plies;
}

static Score score_a_ply_earlier(Score reply) {
    const int longer = is_decided(reply) && score_plies(reply) < SCORE_MAX_PLIES;
    return reply > 0 ? longer - reply : -reply - longer;
}

// Out of line for its move list, which would swell every frame of a caller that recurses.
__attribute__((noinline)) bool has_choice(const Position *position) {
    MoveList legal;
    generate_moves(position, &legal);
    return legal.count > 1;
}

int plies_past_exchange(Position position, const Move *moves, int count, int wanted) {
    int shown = 0;
    while (shown < count && (shown < wanted || must_capture(&position))) {
        position_play(&position, moves[shown++]);
    }
    return shown;
}

Line line_after(const Position *position, Move move, const Line *reply) {
    static const Exact OPPOSITES[] = {[EXACT_NONE] = EXACT_NONE,
                                      [EXACT_LOSS] = EXACT_WIN,
                                      [EXACT_DRAW] = EXACT_DRAW,
                                      [EXACT_WIN] = EXACT_LOSS};
    const bool converts = is_capture(move) || move.crowns;
    Line line = {score_a_ply_earlier(reply->score),
                 .length = min_int(reply->length + 1, MAX_LINE_PLIES),
                 .moves = {move},
                 .exact = OPPOSITES[reply->exact],
                 .timing = reply->timing,
                 .draw_rule = reply->draw_rule,
                 .conversion_plies =
                     converts || reply->conversion_plies == 0 ? 0 : reply->conversion_plies + 1};
    memcpy(line.moves + 1, reply->moves, (size_t)(line.length - 1) * sizeof(Move));
    // The reply was timed from fresh counters, and this move may have used up a ply of them.
    if (line.timing == TIMING_IN_TIME && !converts) {
        doubt_timing(&line, &(CountedPosition){.position = *position});
    }
    return line;
}

void doubt_timing(Line *line, const CountedPosition *start) {
    const int plies =
        is_forced_end(line->score) ? score_plies(line->score) : line->conversion_plies;
    const bool is_short = plies > 0 && counters_allow(start->counters, &start->position, plies);
    if (line->timing == TIMING_IN_TIME && both_have_kings(&start->position) && !is_short) {
        line->timing = TIMING_UNKNOWN;
        line->score = line->exact == EXACT_WIN ? SCORE_TABLE_WIN - 1 : 2 - SCORE_TABLE_WIN;
        line->conversion_plies = 0;
    }
}

Line best_value(const MoveValues *values) {
    const Line *best = values->lines;
    bool has_estimate = false, has_untimed = false;
    for (const Line *line = values->lines; line < values->lines + values->count; line++) {
        best = line_rank(line) > line_rank(best) ? line : best;
        has_estimate |= line->exact == EXACT_NONE;
        has_untimed |= is_only_in_theory(line);
    }
    Line value = *best;
    if (has_estimate && value.exact != EXACT_WIN) {
        value.exact = EXACT_NONE;
        value.timing = TIMING_UNKNOWN;
        value.draw_rule = VERDICT_IN_PLAY;
    } else if (has_untimed && value.exact == EXACT_LOSS && value.timing == TIMING_IN_TIME) {
        value.timing = TIMING_UNKNOWN;
        value.conversion_plies = 0;
    }
    return value;
}
