#include "search/alpha_beta.h"

#include "base/numbers.h"
#include "rules/movegen.h"
#include "search/leaf.h"
#include "search/quiescence.h"

enum {
    STATIC_CUT_DEPTH = 7,
    SHALLOW_CUT_DEPTH = 5,
    FUTILITY_DEPTH = 7,
    WHOLE_PLY = 64,
};

typedef struct {
    Worker *worker;
    Frame *frame;
    Score alpha;
    Score beta;
    int depth;
    bool is_in_line; // on the principal variation, with an open window
    bool expects_cut;
    bool has_captures;
    bool is_threatened;
    Finding known;
    Score judgement; // NOT_JUDGED unless the position is calm
} Node;

static bool is_ordinary(Score score) { return score_magnitude(score) < SCORE_MAX_EVALUATION; }

static bool proves(Finding known, Score beta) {
    return (known.bound & (known.score >= beta ? BOUND_LOWER : BOUND_UPPER)) != 0;
}

// Near the horizon, a judgement far above beta is proof enough.
static bool is_cut_by_judgement(const Node *node) {
    const Tuning *tuning = &node->worker->tuning;
    const Score margin = tuning->static_cut_base + tuning->static_cut_per_ply * node->depth;
    return node->depth <= STATIC_CUT_DEPTH && node->judgement - margin >= node->beta &&
           is_ordinary(node->beta);
}

// Further from it, a shallow search is. There is no null move: in draughts, having to move is too
// often what loses.
static bool is_cut_by_shallow_search(const Node *node, Score *score) {
    const Tuning *tuning = &node->worker->tuning;
    if (node->is_in_line || node->depth < SHALLOW_CUT_DEPTH || !is_ordinary(node->beta)) {
        return false;
    }
    const Score lead = tuning->shallow_cut_base + tuning->shallow_cut_per_ply * node->depth;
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

// Whether every move but the first, from the hash table, falls well short of it.
static bool is_singular(const Node *node) {
    Worker *worker = node->worker;
    const Finding known = node->known;
    if (node->depth < worker->tuning.singular_depth || (known.bound & BOUND_LOWER) == 0 ||
        known.depth < node->depth - 3 || !is_ordinary(known.score) ||
        node->frame->ply >= 2 * worker->depth) {
        return false;
    }
    const Score bar = known.score - worker->tuning.singular_margin;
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

static int reduction_of(const Node *node, int index, bool is_offer) {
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

// A move after the first has to show, in ever more exact searches, that it beats alpha.
static Score search_late_move(const Node *node, Frame *next, int reduction) {
    Worker *worker = node->worker;
    const Score alpha = node->alpha;
    const int depth = node->depth - 1;
    Score score = -search_node(worker, next, -alpha - 1, -alpha, depth - reduction,
                               reduction > 0 || !node->expects_cut);
    if (score > alpha && reduction > 0) {
        score = -search_node(worker, next, -alpha - 1, -alpha, depth, !node->expects_cut);
    }
    if (score > alpha && node->is_in_line) {
        score = -search_node(worker, next, -node->beta, -alpha, depth, false);
    }
    return score;
}

// Whether the move offers a piece, which the opponent must take: the start of every combination.
static bool offers_piece(const Position *position, Move move) {
    Placement after = position->pieces;
    after.by_side[position->turn] ^= set_of(move.from) | set_of(move.to);
    return can_capture(&after, opponent_of(position->turn));
}

// The most that a move which forces nothing can be hoped to reach.
static Score quiet_ceiling(const Node *node) {
    const Tuning *tuning = &node->worker->tuning;
    if (node->judgement == NOT_JUDGED || node->depth > FUTILITY_DEPTH ||
        !is_ordinary(node->alpha)) {
        return SCORE_INFINITE;
    }
    return node->judgement + tuning->futility_base + tuning->futility_per_ply * node->depth;
}

static Finding search_moves(Node *node) {
    Worker *worker = node->worker;
    Frame *frame = node->frame;
    MovePicker *picker = &frame->picker;
    const Position *position = &frame->position;
    recall_last_moves(frame);

    // Moves are rated only once the hash move has failed to cut.
    const int first_rated = bring_forward(picker, node->known.move) ? 1 : 0;
    const int extension = first_rated == 1 && is_singular(node) ? 1 : 0;
    const Score ceiling = quiet_ceiling(node);
    Finding best = {BOUND_UPPER, -SCORE_INFINITE, node->depth, 0};
    for (int i = 0; i < picker->list.count; i++) {
        if (i == first_rated && node->has_captures) {
            rate_captures(picker, position, 0);
        } else if (i == first_rated) {
            rate_quiet_moves(picker, i, position, &worker->histories, &worker->tuning);
        }
        const Move move = i < first_rated ? picker->list.moves[0] : pick_move(picker, i);
        const bool is_offer = i > 0 && !node->has_captures && offers_piece(position, move);
        if (i > 0 && ceiling <= node->alpha && !is_offer && !move.crowns) {
            best.score = max_int(best.score, ceiling);
            continue;
        }

        Frame *next = descend(worker, frame, move);
        const Score score = i == 0 ? -search_node(worker, next, -node->beta, -node->alpha,
                                                  node->depth - 1 + extension,
                                                  !node->is_in_line && !node->expects_cut)
                                   : search_late_move(node, next, reduction_of(node, i, is_offer));
        if (worker->is_stopped) {
            break;
        }
        best.score = max_int(best.score, score);
        if (score <= node->alpha) {
            continue;
        }
        best.move = code_of(move);
        if (node->is_in_line) {
            extend_line(frame, move);
        }
        if (score >= node->beta) {
            if (!node->has_captures) {
                learn_from_cut(&worker->histories, picker, i, position,
                               worker->tuning.history_bonus * node->depth);
            }
            best.bound = BOUND_LOWER;
            break;
        }
        best.bound = BOUND_EXACT;
        node->alpha = score;
    }
    return best;
}

// A forced move costs no depth, which is what lets the search see through long combinations.
static Score follow_forced_move(const Node *node) {
    const Move move = node->frame->picker.list.moves[0];
    Frame *next = descend(node->worker, node->frame, move);
    const Score score = -search_node(node->worker, next, -node->beta, -node->alpha, node->depth,
                                     !node->is_in_line && !node->expects_cut);
    if (node->is_in_line) {
        extend_line(node->frame, move);
    }
    return score;
}

// The network is asked only about calm positions, and only if the answer has a use.
static void appraise(Node *node) {
    Worker *worker = node->worker;
    Frame *frame = node->frame;
    const Position *position = &frame->position;
    node->is_threatened =
        !node->has_captures && can_capture(&position->pieces, opponent_of(position->turn));
    const bool is_calm = !node->has_captures && !node->is_threatened;
    const bool may_prune = is_calm && !node->is_in_line;
    const bool adds_pressure = is_pressed(worker, frame);
    const Score evaluation =
        may_prune || (is_calm && adds_pressure) ? evaluation_of(worker, frame) : NOT_JUDGED;
    if (adds_pressure) {
        add_pressure(worker, frame, evaluation);
    }
    node->judgement = may_prune ? judge(worker, frame, evaluation) : NOT_JUDGED;
}

// Past a counting rule the same position scores differently, and so has another key.
static HashKey key_of(const Worker *worker, const Frame *frame) {
    enum { PAST_LIMIT_SALT = 1 << 16 };
    return position_key(&frame->position) ^ worker->table.salt ^
           (frame->is_past_limit ? PAST_LIMIT_SALT : 0);
}

// The table holds what a position is worth from there on, whatever the pressure on the way to it.
static Finding shifted(Finding finding, Score points) {
    finding.score += is_ordinary(finding.score) ? points : 0;
    return finding;
}

Score search_node(Worker *worker, Frame *frame, Score alpha, Score beta, int depth,
                  bool expects_cut) {
    if (depth <= 0) {
        return quiesce(worker, frame, alpha, beta, true);
    }
    Score score = 0;
    if (is_settled(worker, frame, PROBE_NORMAL, &score) || worker->is_stopped) {
        return score;
    }
    const Score quickest_win = SCORE_WIN - frame->ply - 1;
    if (quickest_win <= alpha) {
        return quickest_win;
    }

    // The table is far away in memory: ask for it now, and judge the position meanwhile.
    const Position *position = &frame->position;
    const HashKey key = key_of(worker, frame);
    hash_table_prefetch(&worker->table, key, depth);

    Node node = {.worker = worker,
                 .frame = frame,
                 .alpha = alpha,
                 .beta = beta,
                 .depth = depth,
                 .is_in_line = beta - alpha > 1,
                 .expects_cut = expects_cut,
                 .has_captures = must_capture(position)};
    if (node.has_captures) {
        generate_captures(position, &frame->picker.list);
        if (frame->picker.list.count == 1) {
            return follow_forced_move(&node);
        }
    } else if (!has_quiet_move(position)) {
        return lost_score(frame);
    }

    appraise(&node);
    if (is_cut_by_judgement(&node)) {
        return (node.judgement + beta) / 2;
    }
    const Score pressure = pressure_so_far(frame);
    node.known = shifted(hash_table_find(&worker->table, key, frame->ply, depth), pressure);
    if (!node.is_in_line && node.known.depth >= depth && proves(node.known, beta)) {
        return node.known.score;
    }
    if (node.judgement != NOT_JUDGED && proves(node.known, node.judgement) &&
        is_ordinary(node.known.score)) {
        node.judgement = node.known.score;
    }
    if (is_cut_by_shallow_search(&node, &score)) {
        return score;
    }
    if (node.is_in_line) {
        worker->selective_depth = max_int(worker->selective_depth, frame->ply + 1);
    }
    // With no move to start from, a shallower search finds one sooner.
    node.depth -= node.known.move == 0 && depth >= 4 && (node.is_in_line || expects_cut);

    if (!node.has_captures) {
        generate_quiet_moves(position, &frame->picker.list);
    }
    const Finding best = search_moves(&node);
    if (!worker->is_stopped) {
        hash_table_store(&worker->table, key, frame->ply, shifted(best, -pressure));
    }
    return best.score;
}
