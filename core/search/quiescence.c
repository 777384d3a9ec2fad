#include "search/quiescence.h"

#include "base/numbers.h"
#include "rules/movegen.h"
#include "search/judgement.h"
#include "search/leaf.h"

static inline Score try_move(Worker *worker, Frame *frame, Move move, Score alpha, Score beta,
                             bool may_parry) {
    const Score score = -quiesce(worker, descend(worker, frame, move), -beta, -alpha, may_parry);
    if (score > alpha && score < beta) {
        extend_line(frame, move);
    }
    return score;
}

static Score try_rated_moves(Worker *worker, Frame *frame, Score alpha, Score beta,
                             bool may_parry) {
    Score best = -SCORE_INFINITE;
    for (int i = 0; i < frame->picker.list.count && best < beta && !worker->is_stopped; i++) {
        const Move move = pick_move(&frame->picker, i);
        best = max_int(best, try_move(worker, frame, move, max_int(alpha, best), beta, may_parry));
    }
    return worker->is_stopped ? 0 : best;
}

Score quiesce(Worker *worker, Frame *frame, Score alpha, Score beta, bool may_parry) {
    Score score = 0;
    if (is_settled(worker, frame, PROBE_CACHED, &score)) {
        return score;
    }
    const Position *position = &frame->position;
    MovePicker *picker = &frame->picker;
    if (must_capture(position)) {
        generate_captures(position, &picker->list);
        if (picker->list.count == 1) {
            return try_move(worker, frame, picker->list.moves[0], alpha, beta, may_parry);
        }
        rate_captures(picker, position);
        return try_rated_moves(worker, frame, alpha, beta, may_parry);
    }
    if (!has_quiet_move(position)) {
        return lost_score(frame);
    }
    if (may_parry && can_capture(&position->pieces, opponent_of(position->turn))) {
        generate_quiet_moves(position, &picker->list);
        recall_last_moves(frame);
        rate_quiet_moves(picker, 0, position, &worker->histories, &worker->tuning);
        return try_rated_moves(worker, frame, alpha, beta, false);
    }
    return judge(worker, frame, evaluation_of(worker, frame));
}
