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

static bool ask_databases(Worker *worker, const Frame *frame, ProbeEffort effort, Score *score) {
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
    *score = ending.outcome == OUTCOME_DRAW  ? bonus_in(worker, frame)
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
        *score = 0;
        return true;
    }
    if (frame->ply >= MAX_PLY) {
        *score = judge(worker, frame);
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

Score judge(Worker *worker, const Frame *frame) {
    const Position *position = &frame->position;
    Score score = evaluate(&worker->evaluator, position) + bonus_in(worker, frame);
    if (worker->style.roughness != 0) {
        score = misjudge(&worker->style, position, score);
    }
    if (worker->root_ending.ending.outcome != OUTCOME_UNKNOWN) {
        const Outcome outcome = root_outcome_for(worker, position->turn);
        score += outcome == OUTCOME_WIN    ? progress_of(position, position->turn)
                 : outcome == OUTCOME_LOSS ? -progress_of(position, opponent_of(position->turn))
                                           : 0;
    }
    return frame->is_past_limit ? score / PAST_LIMIT_DIVISOR : score;
}
