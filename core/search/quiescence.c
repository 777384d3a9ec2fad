#include "search/quiescence.h"

#include "base/numbers.h"
#include "rules/movegen.h"
#include "search/leaf.h"

static Score try_rated_moves(Worker *worker, Frame *frame, Score alpha, Score beta,
                             bool may_parry) {
    Score best = -SCORE_INFINITE;
    for (int i = 0; i < frame->picker.list.count && best < beta; i++) {
        const Move move = pick_move(&frame->picker, i);
        Frame *next = descend(worker, frame, move);
        const Score score = -quiesce(worker, next, -beta, -max_int(alpha, best), may_parry);
        if (worker->is_stopped) {
            return 0;
        }
        if (score > best) {
            best = score;
            if (score > alpha && score < beta) {
                extend_line(frame, move);
            }
        }
    }
    return best;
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
        rate_captures(picker, position, 0);
        return try_rated_moves(worker, frame, alpha, beta, may_parry);
    }
    if (!has_quiet_move(position)) {
        return lost_score(frame);
    }
    if (may_parry && can_capture(&position->pieces, opponent_of(position->turn))) {
        generate_quiet_moves(position, &picker->list);
        picker->previous[0] = frame->last_move;
        picker->previous[1] = frame[-1].last_move;
        rate_quiet_moves(picker, 0, position, &worker->histories, &worker->tuning);
        return try_rated_moves(worker, frame, alpha, beta, false);
    }
    return judge(worker, frame);
}
