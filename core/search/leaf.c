#include "search/leaf.h"

#include "base/numbers.h"

// Hosts differ in the counting rules that they apply, so a line goes on past one. Its judgements
// shrink towards a draw, and its wins rank below real ones but above every judgement. The side
// ahead avoids the limit and the side behind seeks it, yet neither pays a proven result for it.
enum { PAST_LIMIT_DIVISOR = 8, PAST_LIMIT_WIN = 2 * SCORE_MAX_EVALUATION };

static Score win_in(const Frame *frame, Score base, int plies) {
    return (frame->is_past_limit ? PAST_LIMIT_WIN : base) -
           min_int(frame->ply + plies, SCORE_MAX_PLIES);
}

Score lost_score(const Frame *frame) { return -win_in(frame, SCORE_WIN, 0); }

static Score bonus_in(const Worker *worker, const Frame *frame) {
    return ambition_bonus(&worker->style, &frame->position, frame->ply % 2 == 0);
}

// A draw is still worth the pressure on the way to it.
static Score drawn_score(Frame *frame, Score bonus) {
    frame->preference = bonus + pressure_so_far(frame);
    return frame->preference;
}

static Outcome root_outcome_for(const Worker *worker, Side side) {
    const RootEnding *root = &worker->root_ending;
    return side == root->side ? root->ending.outcome : outcome_for_opponent(root->ending.outcome);
}

static Ending probe(Worker *worker, const Position *position, ProbeEffort effort) {
    enum { SLOW_PROBE = 1000 }; // microseconds
    const Micros waited_before = worker->prober.waited;
    const Ending ending = prober_ask(&worker->prober, position, effort);
    if (worker->is_leader && worker->prober.waited - waited_before > SLOW_PROBE) {
        // A whole batch of such nodes would hold up the reports for seconds.
        worker->nodes_in_batch -= worker->nodes_until_poll;
        worker->nodes_until_poll = 0;
    }
    return ending;
}

static bool ask_databases(Worker *worker, Frame *frame, ProbeEffort effort, Score *score) {
    const Position *position = &frame->position;
    const Ending ending = probe(worker, position, effort);
    if (ending.outcome == OUTCOME_UNKNOWN) {
        return false;
    }
    worker->table_hits++;
    const bool has_distance = ending.outcome != OUTCOME_DRAW && ending.plies != NO_DISTANCE;
    if (!has_distance && piece_count(position) == worker->root_ending.pieces &&
        ending.outcome == root_outcome_for(worker, position->turn)) {
        return false; // no news: search on, for progress or for problems to set
    }
    const Score win =
        has_distance ? win_in(frame, SCORE_WIN, ending.plies) : win_in(frame, SCORE_TABLE_WIN, 0);
    *score = ending.outcome == OUTCOME_DRAW  ? drawn_score(frame, bonus_in(worker, frame))
             : ending.outcome == OUTCOME_WIN ? win
                                             : -win;
    return true;
}

// Once is enough: whoever could force one repetition can force the next.
static bool repeats(const Worker *worker, const Frame *frame) {
    const int reach = min_int(frame->counters.king_plies, frame->ply + GAME_MEMORY);
    for (int ago = 4; ago <= reach; ago += 2) {
        const Placement *earlier = ago <= frame->ply
                                       ? &(frame - ago)->position.pieces
                                       : game_earlier(&worker->task->game, ago - frame->ply);
        if (placement_equal(earlier, &frame->position.pieces)) {
            return true;
        }
    }
    return false;
}

static bool runs_out(const Frame *frame) {
    if (frame->counters.material_plies < FIFTEEN_MOVES - 1) {
        return false;
    }
    // The five-move rules never take a win away, so they change no score.
    const Verdict verdict = counters_verdict(frame->counters, &frame->position);
    return is_draw(verdict) && !is_five_move_rule(verdict);
}

bool settle(Worker *worker, Frame *frame, ProbeEffort effort, Score *score) {
    frame->is_past_limit = frame->is_past_limit || runs_out(frame);
    if (piece_count(&frame->position) <= worker->prober.max_pieces &&
        ask_databases(worker, frame, effort, score)) {
        return true;
    }
    if (repeats(worker, frame)) {
        *score = drawn_score(frame, 0);
        return true;
    }
    if (frame->ply >= MAX_PLY) {
        *score = judge(worker, frame, evaluation_of(worker, frame));
        return true;
    }
    return false;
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
    const int16_t step =
        evaluation == NOT_JUDGED ? before.latest : step_in(worker, frame, evaluation);
    frame->pressure = pressure_after(before, step);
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
        const Outcome outcome = root_outcome_for(worker, position->turn);
        score += outcome == OUTCOME_WIN    ? progress_of(position, position->turn)
                 : outcome == OUTCOME_LOSS ? -progress_of(position, opponent_of(position->turn))
                                           : 0;
    }
    if (frame->is_past_limit) {
        return score / PAST_LIMIT_DIVISOR + drawn_score(frame, 0);
    }
    frame->preference = is_ambitious(style) ? preference_at(worker, frame, evaluation) : 0;
    return score + frame->preference;
}
