// How selective the search is: its margins, its reductions, and which moves it leaves out. Where
// the network doubts its own score, all of them are more careful.
#pragma once

#include "base/numbers.h"
#include "search/worker.h"

// What the search knows of the position that it is working on.
typedef struct Node {
    Worker *worker;
    Frame *frame;
    HashKey key;
    Score alpha;
    Score beta;
    int depth;
    bool is_pv;
    bool is_cut_node;
    bool has_captures;
    bool is_threatened;
    TtEntry tt;
    Score static_eval; // SCORE_NONE where captures make it worthless
    Score eval;        // the same for pruning, which the table may improve; none in a PV node
    int doubt;         // as `excess_doubt`, or 0 with no evaluation

    // While its moves are searched.
    TtEntry best;
    int best_index;
    int next_index;
    Score futility;    // the most that a move which forces nothing is expected to score
    int32_t threshold; // see `late_move_threshold`
} Node;

// Of the frame's evaluation, beyond what is usual. It is negative in a calm position.
static inline int excess_doubt(const Worker *worker, const Frame *frame) {
    return worker->trusts_tactics ? frame->activations.doubt - USUAL_DOUBT : 0;
}

// Only such scores are ever pruned on, which is why a win or a loss is a proof.
static inline bool is_estimate(Score score) {
    return score_magnitude(score) < SCORE_MAX_EVALUATION;
}

// Where kings are short, a last piece is caught by quiet moves that no evaluation foretells. So
// nothing is pruned there.
static inline bool may_end_quietly(const Position *position) {
    return rules_of(position)->short_kings &&
           (position->counts[WHITE] == 1 || position->counts[BLACK] == 1);
}

static inline Score doubted(Score margin, int doubt, int weight) {
    return margin + margin * doubt * weight / (USUAL_DOUBT * 64);
}

static inline Score margin_at(const Node *node, Score base, Score per_ply, int doubt_weight) {
    return style_margin(&node->worker->style, node->frame->path,
                        doubted(base + per_ply * node->depth, node->doubt, doubt_weight));
}

static inline Score reverse_futility_margin(const Node *node) {
    const Tuning *tuning = &node->worker->tuning;
    return margin_at(node,
                     tuning->reverse_futility_base + node->is_threatened * tuning->threat_margin,
                     tuning->reverse_futility_per_ply, tuning->reverse_futility_doubt);
}

static inline Score futility_margin(const Node *node) {
    const Tuning *tuning = &node->worker->tuning;
    return margin_at(node, tuning->futility_base + node->is_threatened * tuning->threat_margin,
                     tuning->futility_per_ply, tuning->futility_doubt);
}

// How far outside the window a threatened side's evaluation must lie, to stand for its parries.
static inline Score parry_margin(const Worker *worker, const Frame *frame) {
    const Tuning *tuning = &worker->tuning;
    return style_margin(
        &worker->style, frame->path,
        doubted(tuning->parry_margin, excess_doubt(worker, frame), tuning->futility_doubt));
}

// The points by which the evaluation falls short of alpha, within reason.
static inline int deficit_of(const Node *node) {
    return clamp_int(node->alpha - node->eval, -20, 60);
}

enum { NO_MOVE_IS_SKIPPED = INT32_MIN };

// Late move pruning (LMP): the least score, in the move picker, of a move that is worth a search.
static inline int32_t late_move_threshold(const Node *node) {
    if (!node->worker->trusts_tactics || node->eval == SCORE_NONE || !is_estimate(node->alpha)) {
        return NO_MOVE_IS_SKIPPED;
    }
    const Tuning *tuning = &node->worker->tuning;
    return -LOGIT_ONE * (tuning->late_move_base + tuning->late_move_per_ply * node->depth +
                         tuning->late_move_doubt * node->doubt / LOGIT_ONE -
                         tuning->late_move_deficit * deficit_of(node) / 16);
}

// Sixteen times the natural logarithm.
static inline int logarithm(int number) {
    static const uint8_t LOGARITHMS[] = {0,  0,  11, 18, 22, 26, 29, 31, 33, 35, 37,
                                         38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49,
                                         49, 50, 51, 52, 52, 53, 53, 54, 54, 55};
    return LOGARITHMS[min_int(number, COUNT_OF(LOGARITHMS) - 1)];
}

static inline int quiet_move_reduction(const Node *node, int index, bool is_sacrifice) {
    const Tuning *tuning = &node->worker->tuning;
    int reduction = tuning->lmr_base;
    reduction += tuning->lmr_growth * logarithm(node->depth) * logarithm(index + 1) / 256;
    reduction -= tuning->lmr_history * node->frame->picker.scores[index] / (HISTORY_LIMIT / 2);
    reduction -= tuning->lmr_pv * node->is_pv;
    reduction += tuning->lmr_cut_node * node->is_cut_node;
    reduction += tuning->lmr_threatened * node->is_threatened;
    reduction -= tuning->lmr_doubt * node->doubt / LOGIT_ONE;
    if (is_sacrifice) {
        reduction += tuning->lmr_sacrifice;
    } else if (node->eval != SCORE_NONE) {
        reduction += tuning->lmr_deficit * deficit_of(node) / 16;
    }
    return reduction;
}

// Late move reductions (LMR): by how many plies the move at `index` is first searched less deeply.
static inline int late_move_reduction(const Node *node, int index, bool is_sacrifice) {
    enum { WHOLE_PLY = 64 };
    const int reduction = node->has_captures
                              ? node->worker->tuning.lmr_capture * logarithm(node->depth) / 32
                              : quiet_move_reduction(node, index, is_sacrifice);
    return clamp_int(reduction / WHOLE_PLY, 0, node->depth - 1);
}

// Hindsight: the plies to add after a move that was much reduced, now that its effect on the
// evaluation is known. One that gained is searched deeper, and one that lost much, less deep.
static inline int hindsight_extension(const Node *node) {
    const Score before = node->frame->eval_before;
    if (before == SCORE_NONE || node->static_eval == SCORE_NONE || !is_estimate(node->alpha)) {
        return 0;
    }
    const Score loss = before + node->static_eval;
    const Score margin = node->worker->tuning.hindsight_margin;
    return (loss < -margin) - (node->depth > 1 && loss > 5 * margin);
}
