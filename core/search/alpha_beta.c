#include "search/alpha_beta.h"

#include "base/numbers.h"
#include "rules/movegen.h"
#include "search/leaf.h"
#include "search/quiescence.h"
#include "search/selectivity.h"

static inline Score search_first_move(const Node *node, Move move, int depth) {
    Frame *next = descend(node->worker, node->frame, move);
    return -search_node(node->worker, next, -node->beta, -node->alpha, depth,
                        !node->is_in_line && !node->expects_cut);
}

static bool is_shared(const Node *node) {
    return node->worker->claims != NULL && node->depth >= CLAIM_DEPTH;
}

// The best move from `index` on that no other thread is searching, if there is one.
static Move pick_late_move(const Node *node, int index) {
    MovePicker *picker = &node->frame->picker;
    if (index == 0 || !is_shared(node)) {
        return pick_move(picker, index);
    }
    for (int i = index; i < picker->list.count; i++) {
        if (!is_claimed(node->worker->claims, claim_of(node->key, pick_move(picker, i)))) {
            swap_moves(picker, index, i);
            break;
        }
    }
    return picker->list.moves[index];
}

// A move after the first has to show, in ever more exact searches, that it beats alpha.
static Score search_late_move(const Node *node, Move move, int reduction) {
    Worker *worker = node->worker;
    if (is_shared(node)) {
        stake_claim(worker->claims, claim_of(node->key, move));
    }
    Frame *next = descend(worker, node->frame, move);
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
    if (is_shared(node)) {
        release_claim(worker->claims, claim_of(node->key, move));
    }
    return score;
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
            rate_captures(picker, position);
        } else if (i == first_rated) {
            rate_quiet_moves(picker, i, position, &worker->histories, &worker->tuning);
        }
        const Move move = i < first_rated ? picker->list.moves[0] : pick_late_move(node, i);
        const bool is_offer = i > 0 && !node->has_captures && offers_piece(position, move);
        if (i > 0 && ceiling <= node->alpha && !is_offer && !move.crowns) {
            best.score = max_int(best.score, ceiling);
            continue;
        }

        const Score score = i == 0 ? search_first_move(node, move, node->depth - 1 + extension)
                                   : search_late_move(node, move, reduction_of(node, i, is_offer));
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
    const Score score = search_first_move(node, move, node->depth);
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

// The table leaves out the pressure on the way to a position. What is to come stays in, although it
// differs a little with the length of that way.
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
                 .key = key,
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
