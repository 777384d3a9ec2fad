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

// A shot starts by giving a piece away. Only those moves can change the judgement of a calm leaf.
static Score try_shots(Worker *worker, Frame *frame, Score best, Score alpha, Score beta) {
    const Position *position = &frame->position;
    MoveList *list = &frame->picker.list;
    generate_quiet_moves(position, list);
    for (int i = 0; i < list->count && best < beta; i++) {
        const Move move = list->moves[i];
        Placement after = position->pieces;
        after.by_side[position->turn] ^= set_of(move.from) | set_of(move.to);
        if (set_has(after.kings, move.from) || !can_capture(&after, opponent_of(position->turn))) {
            continue;
        }
        Frame *next = descend(worker, frame, move);
        const Score score = -quiesce(worker, next, -beta, -max_int(alpha, best), false);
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
        if (worker->tuning.threat_margin < 1000) {
            score = judge(worker, frame) - worker->tuning.threat_margin;
            if (score >= beta) {
                return score;
            }
        }
        generate_quiet_moves(position, &picker->list);
        picker->previous[0] = frame->last_move;
        picker->previous[1] = frame[-1].last_move;
        rate_quiet_moves(picker, 0, position, &worker->histories, &worker->tuning);
        return try_rated_moves(worker, frame, alpha, beta, false);
    }
    score = judge(worker, frame);
    if (may_parry && score < beta && score + worker->tuning.shot_margin > alpha + 1) {
        return try_shots(worker, frame, score, alpha, beta);
    }
    return score;
}
