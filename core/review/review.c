#include "review/review.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "eval/chances.h"
#include "pdn/cursor.h"
#include "rules/movegen.h"

// The rules that count moves are left out, as in the tables: no one move is to blame for them.
static void ask_first_look(Step *step) {
    const Verdict verdict = step->has_move ? VERDICT_IN_PLAY : game_verdict(&step->game);
    if (verdict == VERDICT_NO_MOVE || verdict == VERDICT_REPETITION) {
        step->alternative.expected = is_draw(verdict) ? EXPECT_DRAW : EXPECT_LOSS;
        step->alternative.is_exact = true;
    } else if (!step->is_forced) {
        step->wanted = EFFORT_FIRST_LOOK;
    }
}

// Passes the items from `index` up to the main line's next move or set-up, and gives its index.
static int pass_to_step(PdnCursor *cursor, const PdnGame *record, int index) {
    for (; index < record->item_count; index++) {
        const PdnItem *item = &record->items[index];
        pdn_cursor_pass(cursor, item);
        if (cursor->depth == 0 && (item->kind == PDN_MOVE || item->kind == PDN_SETUP)) {
            break;
        }
    }
    return index;
}

bool review_start(Review *review, const PdnGame *record, Error *error) {
    const int most_steps = min_int(record->item_count, MAX_REVIEWED_PLIES) + 1;
    *review = (Review){.steps = calloc(most_steps, sizeof(Step))};
    if (review->steps == NULL) {
        return FAIL(error, "there is not enough memory");
    }
    PdnCursor cursor;
    pdn_cursor_start(&cursor, record);
    Game game = game_from(&record->start);
    for (int i = 0; review->count < most_steps; i++) {
        Step *step = &review->steps[review->count++];
        MoveList legal;
        generate_moves(&game.position, &legal);
        *step = (Step){.game = game, .ply = cursor.lines[0].ply};
        step->item = i = pass_to_step(&cursor, record, i);
        step->has_move = i < record->item_count && record->items[i].kind == PDN_MOVE;
        step->is_forced = step->has_move && legal.count == 1;
        ask_first_look(step);
        if (step->has_move) {
            step->move = record->items[i].move;
            game_play(&game, step->move);
        } else if (i < record->item_count) {
            game = game_from(&cursor.lines[0].position);
        } else {
            return true;
        }
    }
    review_free(review);
    return FAIL(error, "it is longer than %d plies", MAX_REVIEWED_PLIES);
}

void review_free(Review *review) { free(review->steps); }

static ScoredLine best_line_of(Engine *engine, const Answer *answer) {
    const Line *best = &answer->best;
    ScoredLine line = {.length = min_int(best->length, MAX_SCORED_PLIES), .is_exact = true};
    memcpy(line.moves, best->moves, line.length * sizeof(Move));
    const Position next = position_after(&answer->position, best->moves[0]);
    const Outcome outcome = outcome_for_opponent(engine_probe(engine, &next));
    if (outcome != OUTCOME_UNKNOWN) {
        line.expected = outcome == OUTCOME_WIN    ? EXPECT_WIN
                        : outcome == OUTCOME_DRAW ? EXPECT_DRAW
                                                  : EXPECT_LOSS;
    } else if (is_decided(best->score)) {
        line.expected = best->score > 0 ? EXPECT_WIN : EXPECT_LOSS;
    } else {
        line.expected = expected_result(chances_of(best->score));
        line.is_exact = false;
    }
    return line;
}

// The move that was played needs no search here: the next step gives its value.
void search_step(Step *step, Engine *engine, Limits limits, Listener listener) {
    MoveList others;
    generate_moves(&step->game.position, &others);
    if (step->has_move) {
        const int played = move_list_find(&others, step->move);
        others.moves[played] = others.moves[--others.count];
    }
    if (step->wanted == EFFORT_SECOND_LOOK) {
        limits.move_time *= SECOND_LOOK_FACTOR;
        limits.nodes *= SECOND_LOOK_FACTOR;
    }
    const Request request = {PURPOSE_ANALYSIS, limits, .line_count = 1, .only_moves = &others,
                             .listener = listener};
    engine_new_game(engine);
    engine_set_game(engine, &step->game);
    const Answer answer = engine_search(engine, &request);
    step->alternative = best_line_of(engine, &answer);
    step->spent = step->wanted;
}

static ScoredLine line_through(Move move, const ScoredLine *reply) {
    ScoredLine line = {.expected = expectation_for_opponent(reply->expected),
                       .is_exact = reply->is_exact,
                       .length = min_int(reply->length + 1, MAX_SCORED_PLIES),
                       .moves = {move}};
    memcpy(line.moves + 1, reply->moves, (line.length - 1) * sizeof(Move));
    return line;
}

static void judge_step(Step *step, const Step *next) {
    const ScoredLine *alternative = &step->alternative;
    step->played = step->best = line_through(step->move, &next->best);
    step->judgement = JUDGED_SOUND;
    if (alternative->length == 0) {
        return;
    }
    const int gain = alternative->expected - step->played.expected;
    if (gain > 0 || (gain == 0 && alternative->is_exact)) {
        step->best = *alternative;
    }
    // One move proves a win; anything less needs all of them proved.
    step->best.is_exact &=
        step->best.expected == EXPECT_WIN || (alternative->is_exact && step->played.is_exact);
    step->judgement =
        judge_move(step->played.expected, alternative->expected, is_capture(step->move));
}

static bool ask_second_look(Step *step) {
    while (step->is_forced) {
        step++;
    }
    if (step->spent != EFFORT_FIRST_LOOK || step->alternative.is_exact) {
        return false;
    }
    step->wanted = EFFORT_SECOND_LOOK;
    return true;
}

// From the end backwards, so that each move is judged with the hindsight of the whole game.
bool review_judge(Review *review) {
    bool asks_more = false;
    for (int i = review->count - 1; i >= 0; i--) {
        Step *step = &review->steps[i];
        if (!step->has_move) {
            step->best = step->alternative;
            continue;
        }
        judge_step(step, step + 1);
        if (step->judgement != JUDGED_SOUND) {
            asks_more |= ask_second_look(step);
            asks_more |= ask_second_look(step + 1);
        }
    }
    return asks_more;
}

int plies_to_show(const Position *start, const ScoredLine *line) {
    enum { USUAL_PLIES = 8 };
    Position position = *start;
    int shown = 0;
    while (shown < line->length && (shown < USUAL_PLIES || must_capture(&position))) {
        position_play(&position, line->moves[shown++]);
    }
    return shown;
}
