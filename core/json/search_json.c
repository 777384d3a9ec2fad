#include "json/search_json.h"

#include "eval/chances.h"
#include "review/judgement.h"
#include "json/game_json.h"

const char *verdict_key(Verdict verdict) {
    static const char *const KEYS[] = {[VERDICT_NO_MOVE] = "no_move",
                                       [VERDICT_REPETITION] = "repetition",
                                       [VERDICT_KING_MOVES] = "king_moves",
                                       [VERDICT_THREE_KINGS] = "three_kings",
                                       [VERDICT_SMALL_ENDING] = "small_ending",
                                       [VERDICT_LARGE_ENDING] = "large_ending",
                                       [VERDICT_LONG_DIAGONAL] = "long_diagonal",
                                       [VERDICT_LONE_KING] = "lone_king",
                                       [VERDICT_LONG_KING_MOVES] = "long_king_moves",
                                       [VERDICT_THIRTEEN_COUNT] = "thirteen_count",
                                       [VERDICT_TWENTY_KING_MOVES] = "twenty_king_moves"};
    return KEYS[verdict];
}

static const char *winner_key(Exact exact, Side mover) {
    return exact == EXACT_NONE   ? NULL
           : exact == EXACT_DRAW ? "draw"
                                 : side_key(exact == EXACT_WIN ? mover : opponent_of(mover));
}

void json_evaluation(Json *json, const Position *position, const Line *line) {
    const Side mover = position->turn;
    const Expectation own = expected_result(line_chances(position->variant, line));
    json_number(json, "score", mover == WHITE ? line->score : -line->score);
    json_number(json, "expected", mover == WHITE ? own : expectation_for_opponent(own));
    json_string(json, "proven", winner_key(exact_in_play(line), mover));
    const bool is_in_theory = has_winner(line) && line->timing != TIMING_IN_TIME;
    json_string(json, "winsInTheory", is_in_theory ? winner_key(line->exact, mover) : NULL);
    if (is_forced_end(line->score)) {
        json_number(json, "plies", score_plies(line->score));
    } else {
        json_null(json, "plies");
    }
    json_number(json, "conversionPlies", line->conversion_plies);
    json_string(json, "drawRule", verdict_key(line->draw_rule));
}

void json_report(Json *json, const char *key, const Report *report) {
    json_begin_object(json, key);
    json_number(json, "depth", report->depth);
    json_number(json, "nodes", (int64_t)report->nodes);
    json_number(json, "millis", report->elapsed / 1000);
    json_number(json, "tableHits", (int64_t)report->tablebase_hits);
    json_begin_array(json, "lines");
    for (const Line *line = report->lines; line < report->lines + report->line_count; line++) {
        json_begin_object(json, NULL);
        json_evaluation(json, report->position, line);
        json_moves(json, "moves", report->position, line->moves, line->length);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}
