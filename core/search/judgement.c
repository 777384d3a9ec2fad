#include "search/judgement.h"

enum { PAST_LIMIT_DIVISOR = 8 }; // leaf.c says why a line goes on past a counting rule

static Score bonus_in(const Worker *worker, const Frame *frame) {
    return ambition_bonus(&worker->style, &frame->position, frame->ply % 2 == 0);
}

Score judge_repetition(Frame *frame) {
    frame->preference = pressure_so_far(frame);
    return frame->preference;
}

Score judge_table_draw(const Worker *worker, Frame *frame) {
    frame->preference = pressure_so_far(frame) + bonus_in(worker, frame);
    return frame->preference;
}

// In an ending that is known to be won, each step of the winner's men is progress for good.
static Score progress_of(const Position *position, Side winner) {
    enum { KNOWN_WIN = 1000, STEP = 12, STEPS_TO_CROWN = 8 };
    int steps = STEPS_TO_CROWN * set_count(kings_of(position, winner));
    for (SquareSet men = men_of(position, winner); men != 0;) {
        const int rank = rank_of(set_take(&men));
        steps += winner == WHITE ? rank : 7 - rank;
    }
    return KNOWN_WIN + STEP * steps;
}

static int16_t step_in(const Worker *worker, const Frame *frame, Score evaluation) {
    return pressure_step(for_mover(frame, evaluation), worker->style.pressing);
}

void add_pressure(const Worker *worker, Frame *frame, Score evaluation) {
    const Pressure before = frame[-1].pressure;
    frame->pressure = evaluation == NOT_JUDGED
                          ? pressure_after(before, before.latest)
                          : pressure_after(before, step_in(worker, frame, evaluation));
}

static Score preference_at(const Worker *worker, const Frame *frame, Score evaluation) {
    const Pressure whole = pressure_completed(frame->pressure, step_in(worker, frame, evaluation));
    return bonus_in(worker, frame) + for_mover(frame, pressure_points(whole));
}

Score judge(const Worker *worker, Frame *frame, Score evaluation) {
    const Position *position = &frame->position;
    const Style *style = &worker->style;
    Score score = style->roughness != 0 ? misjudge(style, position, evaluation) : evaluation;
    if (worker->root_ending.ending.outcome != OUTCOME_UNKNOWN) {
        const Outcome outcome = root_outcome_for(&worker->root_ending, position->turn);
        score += outcome == OUTCOME_WIN    ? progress_of(position, position->turn)
                 : outcome == OUTCOME_LOSS ? -progress_of(position, opponent_of(position->turn))
                                           : 0;
    }
    if (frame->is_past_limit) {
        frame->preference = pressure_so_far(frame);
        return score / PAST_LIMIT_DIVISOR + frame->preference;
    }
    frame->preference = is_ambitious(style) ? preference_at(worker, frame, evaluation) : 0;
    return score + frame->preference;
}
