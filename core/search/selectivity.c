#include "search/selectivity.h"

#include "base/numbers.h"
#include "rules/capture.h"
#include "search/alpha_beta.h"

enum {
    STATIC_CUT_DEPTH = 7,
    SHALLOW_CUT_DEPTH = 5,
    FUTILITY_DEPTH = 7,
    WHOLE_PLY = 64,
};

// A judgement also stands for the pressure that is still to come, and is less certain by as much.
// Margins that ignored this would prune so hard that the search missed plain losses.
static Score margin_at(const Node *node, Score base, Score per_ply) {
    const Score margin = base + per_ply * node->depth;
    return margin + pressure_to_come(node->frame->pressure, margin, node->worker->style.pressing);
}

bool is_cut_by_judgement(const Node *node) {
    const Tuning *tuning = &node->worker->tuning;
    const Score margin = margin_at(node, tuning->static_cut_base, tuning->static_cut_per_ply);
    return node->depth <= STATIC_CUT_DEPTH && node->judgement - margin >= node->beta &&
           is_ordinary(node->beta);
}

bool is_cut_by_shallow_search(const Node *node, Score *score) {
    const Tuning *tuning = &node->worker->tuning;
    if (node->is_in_line || node->depth < SHALLOW_CUT_DEPTH || !is_ordinary(node->beta)) {
        return false;
    }
    const Score lead = margin_at(node, tuning->shallow_cut_base, tuning->shallow_cut_per_ply);
    const Score bar = node->beta + lead;
    const int depth = node->depth * 2 / 5;
    const bool is_hopeless =
        (node->judgement != NOT_JUDGED && node->judgement < node->beta) ||
        (node->known.bound != BOUND_NONE && node->known.depth >= depth && node->known.score < bar);
    if (is_hopeless) {
        return false;
    }
    *score = search_node(node->worker, node->frame, bar - 1, bar, depth, node->expects_cut);
    if (*score < bar) {
        return false;
    }
    *score -= is_ordinary(*score) ? lead : 0;
    return true;
}

bool is_singular(const Node *node) {
    Worker *worker = node->worker;
    const Finding known = node->known;
    if (node->depth < worker->tuning.singular_depth || (known.bound & BOUND_LOWER) == 0 ||
        known.depth < node->depth - 3 || !is_ordinary(known.score) ||
        node->frame->ply >= 2 * worker->depth) {
        return false;
    }
    const Score bar = known.score - margin_at(node, worker->tuning.singular_margin, 0);
    const MoveList *list = &node->frame->picker.list;
    for (int i = 1; i < list->count && !worker->is_stopped; i++) {
        Frame *next = descend(worker, node->frame, list->moves[i]);
        if (-search_node(worker, next, -bar, 1 - bar, node->depth / 2 - 1, true) >= bar) {
            return false;
        }
    }
    return true;
}

// Sixteen times the natural logarithm.
static int logarithm(int number) {
    static const uint8_t LOGARITHMS[] = {0,  0,  11, 18, 22, 26, 29, 31, 33, 35, 37,
                                         38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49,
                                         49, 50, 51, 52, 52, 53, 53, 54, 54, 55};
    return LOGARITHMS[min_int(number, COUNT_OF(LOGARITHMS) - 1)];
}

int reduction_of(const Node *node, int index, bool is_offer) {
    const Tuning *tuning = &node->worker->tuning;
    if (node->has_captures) {
        return 0;
    }
    const bool may_catch_up = is_offer || node->judgement == NOT_JUDGED;
    const Score deficit = may_catch_up ? 0 : clamp_int(node->alpha - node->judgement, -20, 60);
    const int reduction =
        tuning->reduction_by_deficit * deficit / 16 +
        tuning->reduction_under_threat * node->is_threatened + tuning->reduction_base +
        tuning->reduction_growth * logarithm(node->depth) * logarithm(index + 1) / 256 -
        tuning->reduction_in_line * node->is_in_line +
        tuning->reduction_at_cut * node->expects_cut + tuning->reduction_of_offers * is_offer -
        tuning->reduction_by_history * node->frame->picker.merits[index] / (HISTORY_LIMIT / 2);
    return clamp_int(reduction / WHOLE_PLY, 0, node->depth - 1);
}

bool offers_piece(const Position *position, Move move) {
    Placement after = position->pieces;
    after.by_side[position->turn] ^= set_of(move.from) | set_of(move.to);
    return can_capture(&after, opponent_of(position->turn));
}

Score quiet_ceiling(const Node *node) {
    const Tuning *tuning = &node->worker->tuning;
    if (node->judgement == NOT_JUDGED || node->depth > FUTILITY_DEPTH ||
        !is_ordinary(node->alpha)) {
        return SCORE_INFINITE;
    }
    return node->judgement + margin_at(node, tuning->futility_base, tuning->futility_per_ply);
}
