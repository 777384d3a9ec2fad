#include "search/leaf.h"

#include "base/numbers.h"
#include "search/judgement.h"

// Hosts differ in the counting rules that they apply, so a line goes on past one. Its judgements
// shrink towards a draw, and its wins rank below real ones but above every judgement. The side
// ahead avoids the limit and the side behind seeks it, yet neither pays a proven result for it.
enum { PAST_LIMIT_WIN = 2 * SCORE_MAX_EVALUATION };

static Score win_in(const Frame *frame, Score base, int plies) {
    return (frame->is_past_limit ? PAST_LIMIT_WIN : base) -
           min_int(frame->ply + plies, SCORE_MAX_PLIES);
}

Score lost_score(const Frame *frame) { return -win_in(frame, SCORE_WIN, 0); }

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
        ending.outcome == root_outcome_for(&worker->root_ending, position->turn)) {
        return false; // no news: search on, for progress or for problems to set
    }
    const Score win =
        has_distance ? win_in(frame, SCORE_WIN, ending.plies) : win_in(frame, SCORE_TABLE_WIN, 0);
    *score = ending.outcome == OUTCOME_DRAW  ? judge_table_draw(worker, frame)
             : ending.outcome == OUTCOME_WIN ? win
                                             : -win;
    return true;
}

// Within the search once is enough: whoever could force one repetition can force the next. A
// position from before the root proves nothing, since either side may now choose otherwise, so
// there the rules decide.
static bool repeats(const Worker *worker, const Frame *frame) {
    const int reach = min_int(frame->counters.king_plies, frame->ply + GAME_MEMORY);
    int occurrences = 1;
    for (int ago = 4; ago <= reach; ago += 2) {
        const bool is_in_search = ago <= frame->ply;
        const Placement *earlier = is_in_search
                                       ? &(frame - ago)->position.pieces
                                       : game_earlier(&worker->task->game, ago - frame->ply);
        if (placement_equal(earlier, &frame->position.pieces) &&
            (is_in_search || ++occurrences == DRAWN_OCCURRENCE)) {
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
        *score = judge_repetition(frame);
        return true;
    }
    if (frame->ply >= MAX_PLY) {
        *score = judge(worker, frame, evaluation_of(worker, frame));
        return true;
    }
    return false;
}
