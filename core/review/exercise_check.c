#include "review/exercise_check.h"

#include "notation/player_move.h"

// Any other move that scores more may yet turn out to win.
enum { SURELY_NO_WIN = 25 };

static bool stops_review(const Analyst *analyst, Review *review) {
    for (Step *step = review->steps; step < review->steps + review->count; step++) {
        step->wants_explanation = false; // no words are wanted
        if (needs_search(step)) {
            search_step(step, analyst->engine, analyst->limits, analyst->listener);
        }
        if (needs_search(step)) {
            return true;
        }
    }
    return false;
}

static bool check_own_moves(const Review *review, Outcome goal, Error *error) {
    // From the end, since a move that spoils the solution is to blame before those that lead to it.
    for (int ply = (review->count - 2) / 2 * 2; ply >= 0; ply -= 2) {
        const Step *step = &review->steps[ply];
        const Outcome outcome = likely_outcome(step->played.expected);
        if (outcome < goal && likely_outcome(step->best.expected) >= goal) {
            const MoveText move = player_move(&step->game.position, step->move);
            return outcome == OUTCOME_LOSS
                       ? FAIL(error, "the solution's move %s loses", move.text)
                       : FAIL(error, "the solution's move %s lets the win slip", move.text);
        }
    }
    return true;
}

static bool find_task(const Review *review, ExerciseTask *task, Error *error) {
    const Step *first = review->steps;
    const Outcome goal = likely_outcome(first->best.expected);
    if (goal == OUTCOME_LOSS) {
        return FAIL(error, "it is no exercise: the side to move loses");
    }
    if (goal == OUTCOME_DRAW &&
        (first->is_forced || (likely_outcome(first->alternative.expected) != OUTCOME_LOSS &&
                              likely_outcome(first->played.expected) != OUTCOME_LOSS))) {
        return FAIL(error, "it is no exercise: no win was found, nor a single saving move");
    }
    const ScoredLine *other = &first->alternative;
    const bool is_only = other->score <= SURELY_NO_WIN ||
                         (other->is_exact && likely_outcome(other->expected) != OUTCOME_WIN);
    *task = goal == OUTCOME_DRAW ? TASK_ONLY_DRAW : is_only ? TASK_ONLY_WIN : TASK_WIN;
    return check_own_moves(review, goal, error);
}

bool check_exercise(Analyst *analyst, Exercise *exercise, Error *error) {
    PdnGame record = exercise_record(exercise, 1, LANGUAGE_ENGLISH);
    Review review;
    const bool is_started = record.lacks_memory ? FAIL(error, "there is not enough memory")
                                                : review_start(&review, &record, error);
    pdn_game_free(&record);
    if (!is_started) {
        return false;
    }
    // The task speaks of all the other first moves, whatever the marks need.
    review.steps->wanted = review.steps->is_forced ? LOOK_NONE : LOOK_LONG;
    do {
        analyst->was_stopped = stops_review(analyst, &review);
    } while (!analyst->was_stopped && review_judge(&review));

    ExerciseTask task = TASK_UNCHECKED;
    const bool is_sound = !analyst->was_stopped && find_task(&review, &task, error);
    review_free(&review);
    if (is_sound) {
        exercise->task = task;
    }
    if (is_sound && task == TASK_ONLY_DRAW) {
        exercise->explanation = (Explanation){.theme = THEME_NONE};
    }
    return is_sound;
}
