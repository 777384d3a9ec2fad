#include "ganymede/review/review.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "pdn/cursor.h"
#include "rules/movegen.h"

static Step step_at(const Game *game, int ply) {
    MoveList list;
    generate_moves(&game->position, &list);
    return (Step){.game = *game, .ply = ply, .legal_moves = list.count};
}

static bool is_forced(const Step *step) { return step->has_move && step->legal_moves == 1; }

// The rules that count moves are left out, as in the tables: no one move is to blame for them.
static void ask_first_look(Step *step) {
    const Verdict verdict = step->has_move ? VERDICT_IN_PLAY : game_verdict(&step->game);
    if (verdict == VERDICT_NO_MOVE || verdict == VERDICT_REPETITION) {
        step->alternative.expected = is_draw(verdict) ? EXPECT_DRAW : EXPECT_LOSS;
        step->alternative.is_exact = true;
    } else if (!is_forced(step)) {
        step->wanted = EFFORT_FIRST_LOOK;
    }
}

// Fills the steps unless they are NULL, and counts them.
static int follow_main_line(const PdnGame *record, Step *steps) {
    PdnCursor cursor;
    pdn_cursor_start(&cursor, record);
    const PdnLine *line = &cursor.lines[0];
    Game game = game_from(&line->position);
    Step step = step_at(&game, line->ply);
    int count = 0;
    for (int i = 0; i < record->item_count; i++) {
        const PdnItem *item = &record->items[i];
        pdn_cursor_pass(&cursor, item);
        if (cursor.depth > 0 || (item->kind != PDN_MOVE && item->kind != PDN_SETUP)) {
            continue;
        }
        if (item->kind == PDN_MOVE) {
            step.has_move = true;
            step.move = item->move;
            game_play(&game, item->move);
        } else {
            game = game_from(&line->position);
        }
        step.item = i;
        if (steps != NULL) {
            steps[count] = step;
        }
        count++;
        step = step_at(&game, line->ply);
    }
    if (steps != NULL) {
        step.item = record->item_count;
        steps[count] = step;
    }
    return count + 1;
}

bool review_start(Review *review, const PdnGame *record, Error *error) {
    *review = (Review){.count = follow_main_line(record, NULL)};
    if (review->count > MAX_REVIEWED_PLIES + 1) {
        return FAIL(error, "it is longer than %d plies", MAX_REVIEWED_PLIES);
    }
    review->steps = calloc(review->count, sizeof(Step));
    if (review->steps == NULL) {
        return FAIL(error, "there is not enough memory");
    }
    follow_main_line(record, review->steps);
    for (int i = 0; i < review->count; i++) {
        ask_first_look(&review->steps[i]);
    }
    return true;
}

void review_free(Review *review) { free(review->steps); }

static Outlook outlook_through(Move move, const Outlook *reply) {
    Outlook outlook = {.expected = expectation_for_opponent(reply->expected),
                       .is_exact = reply->is_exact,
                       .length = min_int(reply->length + 1, OUTLOOK_PLIES),
                       .moves = {move}};
    memcpy(outlook.moves + 1, reply->moves, (outlook.length - 1) * sizeof(Move));
    return outlook;
}

static void judge_step(Step *step, const Step *next) {
    const Outlook *alternative = &step->alternative;
    step->played = step->best = outlook_through(step->move, &next->best);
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
    while (is_forced(step)) {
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

int plies_to_show(const Position *start, const Outlook *line) {
    enum { USUAL_PLIES = 8 };
    Position position = *start;
    int shown = 0;
    while (shown < line->length && (shown < USUAL_PLIES || must_capture(&position))) {
        position_play(&position, line->moves[shown++]);
    }
    return shown;
}
