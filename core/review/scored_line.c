#include "review/scored_line.h"

#include <string.h>

#include "base/numbers.h"
#include "eval/chances.h"
#include "review/move_values.h"
#include "rules/movegen.h"

ScoredLine line_through(Move move, const ScoredLine *reply) {
    const Score score = -reply->score;
    ScoredLine line = {.expected = expectation_for_opponent(reply->expected),
                       .is_exact = reply->is_exact,
                       .is_only_in_theory = reply->is_only_in_theory,
                       .score = is_forced_end(score) ? score + (score > 0 ? -1 : 1) : score,
                       .draw_rule = reply->draw_rule,
                       .length = min_int(reply->length + 1, MAX_SCORED_PLIES),
                       .moves = {move}};
    memcpy(line.moves + 1, reply->moves, (line.length - 1) * sizeof(Move));
    return line;
}

Position position_along(const Position *start, const ScoredLine *line, int plies) {
    Position position = *start;
    for (int i = 0; i < plies; i++) {
        position_play(&position, line->moves[i]);
    }
    return position;
}

int plies_to_show(const Position *start, const ScoredLine *line) {
    enum { USUAL_PLIES = 8 };
    return plies_past_exchange(*start, line->moves, line->length, USUAL_PLIES);
}

ScoredLine scored_line_of(Variant variant, const Line *found) {
    static const Expectation PROVED[] = {
        [EXACT_LOSS] = EXPECT_LOSS, [EXACT_DRAW] = EXPECT_DRAW, [EXACT_WIN] = EXPECT_WIN};
    // A win that was found only past a limit is likely a draw, and proves nothing.
    const bool is_in_doubt = is_only_in_theory(found) && is_draw(found->draw_rule);
    const bool is_exact = found->exact != EXACT_NONE && !is_in_doubt;
    ScoredLine line = {.expected = is_exact ? PROVED[exact_in_play(found)]
                                            : expected_result(line_chances(variant, found)),
                       .is_exact = is_exact,
                       .is_only_in_theory = is_exact && is_only_in_theory(found),
                       .score = found->score,
                       .draw_rule = found->draw_rule,
                       .length = min_int(found->length, MAX_SCORED_PLIES)};
    memcpy(line.moves, found->moves, line.length * sizeof(Move));
    return line;
}

// No limit stays none, and no other becomes it.
static int64_t portion_of(int64_t limit, Portion portion) {
    return limit <= 0
               ? 0
               : max_int64(min_int64(limit, INT64_MAX / portion) * portion / WHOLE_PORTION, 1);
}

Limits portion_of_limits(Limits limits, Portion portion) {
    limits.move_time = portion_of(limits.move_time, portion);
    limits.nodes = (uint64_t)portion_of((int64_t)limits.nodes, portion);
    return limits;
}

static ScoredLine search_among(Analyst *analyst, const Game *game, const MoveList *moves,
                               Portion portion) {
    if (moves->count == 0 || analyst->was_stopped) {
        return (ScoredLine){EXPECT_LOSS, .is_exact = moves->count == 0, .score = -SCORE_WIN};
    }
    const Limits limits = portion_of_limits(analyst->limits, portion);
    const Request request = {PURPOSE_ANALYSIS, limits, .line_count = 1, .only_moves = moves,
                             .listener = analyst->listener};
    engine_new_game(analyst->engine);
    engine_set_game(analyst->engine, game);
    const Answer answer = engine_search(analyst->engine, &request);
    analyst->was_stopped = answer.was_stopped;
    return scored_line_of(game->position.variant, &answer.best);
}

ScoredLine search_line(Analyst *analyst, const Game *game, const Move *excluded, Portion portion) {
    MoveList moves;
    generate_moves(&game->position, &moves);
    if (excluded != NULL) {
        const int index = move_list_find(&moves, *excluded);
        moves.moves[index] = moves.moves[--moves.count];
    }
    return search_among(analyst, game, &moves, portion);
}

ScoredLine search_move(Analyst *analyst, const Game *game, Move move, Portion portion) {
    return search_among(analyst, game, &(MoveList){1, {move}}, portion);
}
