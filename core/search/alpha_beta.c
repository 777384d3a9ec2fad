// `search` has the steps at each node, and `search_moves` those for each move. What they call
// follows in the same order. There is no null move pruning: in draughts, having to move is too
// often what loses.
#include "search/alpha_beta.h"

#include <string.h>

#include "base/numbers.h"
#include "base/random.h"
#include "rules/movegen.h"
#include "search/control.h"
#include "search/leaf.h"
#include "search/split.h"

// The header declares the inline steps below without `inline`, so they may use static functions.
#ifdef __clang__
#pragma clang diagnostic ignored "-Wstatic-in-inline"
#endif

enum { REVERSE_FUTILITY_DEPTH = 9, PROBCUT_DEPTH = 5, FUTILITY_DEPTH = 9 };
enum { MULTI_CUT = -1 }; // in place of an extension

static Score quiescence(Worker *worker, Frame *frame, Score alpha, Score beta, bool may_parry);
static void search_moves(Node *node);
static void evaluate_node(Node *node);
static bool probcut(const Node *node, Score *score);
static int singular_extension(const Node *node);

// Plays a move into the next frame. Each call is one node.
static inline Frame *make_move(Worker *worker, Frame *frame, Move move) {
    Frame *next = frame + 1;
    next->position = frame->position;
    position_play(&next->position, move);
    // Every counting rule needs a king, and the first crowning starts the counts afresh.
    next->counters = frame->position.pieces.kings == 0
                         ? (DrawCounters){0}
                         : counters_after(frame->counters, &frame->position, move);
    next->is_past_limit = frame->is_past_limit;
    next->path = frame->path;
    next->eval_before = SCORE_NONE;
    next->last_move = history_index(&frame->position, move);
    if (--worker->nodes_until_poll <= 0) {
        poll_limits(worker);
    }
    return next;
}

// The frame's principal variation is now this move, followed by the next frame's.
static inline void update_pv(Frame *frame, Move move, const Frame *next) {
    frame->style_bonus = -next->style_bonus;
    frame->pv[0] = move;
    frame->pv_length = next->pv_length + (next->pv_length < MAX_LINE_PLIES);
    for (int i = 1; i < frame->pv_length; i++) {
        frame->pv[i] = next->pv[i - 1];
    }
}

// Starts the node with an empty principal variation, and says whether the line ends here.
static inline bool ends_line(Worker *worker, Frame *frame, ProbeEffort effort, Score *score) {
    frame->pv_length = 0;
    frame->style_bonus = 0;
    return may_be_terminal(worker, frame) && is_terminal(worker, frame, effort, score);
}

static inline Score evaluate_frame(Worker *worker, Frame *frame, bool is_under_threat) {
    return evaluate_cached(&worker->cache, &worker->evaluator, &frame->position, is_under_threat,
                           &frame->activations);
}

static inline PreviousMoves previous_moves(const Frame *frame) {
    return (PreviousMoves){frame->last_move, frame[-1].last_move};
}

// The frame's position must have been evaluated, if the policy is to be asked.
static inline void order_quiet_moves(Worker *worker, Frame *frame) {
    MovePicker *picker = &frame->picker;
    if (worker->trusts_tactics) {
        rate_moves(&worker->evaluator, &frame->position, &frame->activations, &picker->list,
                   picker->scores);
    } else {
        memset(picker->scores, 0, (size_t)picker->list.count * sizeof *picker->scores);
    }
    score_quiet_moves(picker, &frame->position, previous_moves(frame), &worker->histories,
                      &worker->tuning);
}

// Past a counting rule the same position scores differently, and so has another key.
static inline HashKey tt_key(const Worker *worker, const Frame *frame) {
    enum { PAST_LIMIT_SALT = 1 << 16 };
    return position_key(&frame->position) ^ worker->tt.salt ^
           (frame->is_past_limit ? PAST_LIMIT_SALT : 0);
}

// An end that was found with some counters, or some past, may come too late with others. Where they
// could matter, its entry counts only beside a twin that is kept under these very ones.
static HashKey key_of_twin(const Node *node, Score score) {
    const Frame *frame = node->frame;
    const DrawCounters counters = frame->counters;
    const HashKey past = counters.king_plies >= frame->ply ? node->worker->repeats_key : 0;
    const bool is_safe =
        counters.material_plies == 0 ||
        counters_allow(counters, &frame->position, score_plies(score) - frame->ply);
    return is_safe && past == 0
               ? 0
               : node->key ^ scramble(past + (counters.king_plies << 8 | counters.material_plies));
}

static inline TtEntry recall(const Node *node) {
    const TranspositionTable *tt = &node->worker->tt;
    const TtEntry entry = tt_probe(tt, node->key, node->frame->ply, node->depth);
    const HashKey twin = is_forced_end(entry.score) ? key_of_twin(node, entry.score) : 0;
    if (twin == 0) {
        return entry;
    }
    const TtEntry own = tt_probe(tt, twin, node->frame->ply, node->depth);
    return own.score == entry.score ? own : (TtEntry){.bound = BOUND_NONE, .move = entry.move};
}

static inline void remember(const Node *node, TtEntry entry) {
    const TranspositionTable *tt = &node->worker->tt;
    tt_store(tt, node->key, node->frame->ply, entry);
    const HashKey twin = is_forced_end(entry.score) ? key_of_twin(node, entry.score) : 0;
    if (twin != 0) {
        tt_store(tt, twin, node->frame->ply, entry);
    }
}

// The table leaves out the style's bonus for the way to a position.
static inline TtEntry with_bonus(TtEntry entry, Score bonus) {
    entry.score += is_estimate(entry.score) ? bonus : 0;
    return entry;
}

// A bound that lies beyond the evaluation shows it to be out by at least that much.
static inline void learn_from_score(const Node *node, int depth) {
    if (node->static_eval != SCORE_NONE && tt_decides(node->best, node->static_eval)) {
        learn_correction(&node->worker->corrections, &node->frame->position,
                         node->best.score - node->static_eval, depth);
    }
}

static Score search(Worker *worker, Frame *frame, Score alpha, Score beta, int depth,
                    bool is_cut_node) {
    if (depth <= 0) {
        return quiescence(worker, frame, alpha, beta, true);
    }

    // Draws and tablebases
    Score score = 0;
    if (ends_line(worker, frame, PROBE_NORMAL, &score) || worker->is_stopped) {
        return score;
    }

    // Mate distance pruning
    const Score quickest_win = worker->quickest_win - frame->ply;
    if (quickest_win <= alpha) {
        return quickest_win;
    }

    const Position *position = &frame->position;
    const bool is_pv = beta - alpha > 1;
    const bool has_captures = must_capture(position);

    // Forced capture extension: an only capture costs no depth, so combinations are seen through.
    MoveList *list = &frame->picker.list;
    if (has_captures) {
        generate_captures(position, list);
        if (list->count == 1) {
            score = -search(worker, make_move(worker, frame, list->moves[0]), -beta, -alpha, depth,
                            !is_pv && !is_cut_node);
            if (is_pv) {
                update_pv(frame, list->moves[0], frame + 1);
            }
            return score;
        }
    } else if (!has_quiet_move(position)) {
        return no_move_score(frame);
    }

    // The table is far away in memory: ask for it now, and evaluate meanwhile.
    const Tuning *tuning = &worker->tuning;
    const HashKey key = tt_key(worker, frame);
    tt_prefetch(&worker->tt, key, depth);
    Node node = {
        worker, frame, key, alpha, beta, depth, is_pv, is_cut_node, .has_captures = has_captures};

    // Static evaluation
    evaluate_node(&node);
    node.depth = depth += hindsight_extension(&node);
    frame->eval_before = SCORE_NONE; // once is enough, however often this frame is searched

    // Reverse futility pruning
    if (node.eval >= beta && depth <= REVERSE_FUTILITY_DEPTH && is_estimate(beta) &&
        node.eval - reverse_futility_margin(&node) >= beta) {
        return (node.eval + beta) / 2;
    }

    // Transposition table cutoff. Short of one, its bound may still improve on the evaluation.
    const Score path_bonus = style_path_bonus(frame->path, frame->ply);
    node.tt = with_bonus(recall(&node), path_bonus);
    if (!node.is_pv && node.tt.depth >= depth && tt_decides(node.tt, beta)) {
        return node.tt.score;
    }
    if (node.eval != SCORE_NONE && tt_decides(node.tt, node.eval) && is_estimate(node.tt.score)) {
        node.eval = node.tt.score;
    }

    // ProbCut
    if (!node.is_pv && depth >= PROBCUT_DEPTH && is_estimate(beta) && probcut(&node, &score)) {
        return score;
    }

    // Internal iterative reduction: with no move to start from, a shallower search finds one
    // sooner.
    node.depth -= node.tt.move == 0 && depth >= tuning->iir_depth && (node.is_pv || is_cut_node);

    if (node.is_pv) {
        worker->selective_depth = max_int(worker->selective_depth, frame->ply + 1);
    }
    if (!node.has_captures) {
        generate_quiet_moves(position, list);
    }
    search_moves(&node);
    if (!worker->is_stopped) {
        remember(&node, with_bonus(node.best, -path_bonus));
        learn_from_score(&node, depth);
    }
    return node.best.score;
}

inline bool next_late_move(Node *node, LateMove *late) {
    MovePicker *picker = &node->frame->picker;
    while (node->next_index < picker->list.count) {
        const int i = node->next_index++;
        const Move move = pick_move(picker, i);

        // Late move pruning, of what the policy and the histories think least of
        if (is_estimate(node->best.score) && picker->scores[i] < node->threshold) {
            return false;
        }

        // Futility pruning, of moves that force nothing
        const bool is_sacrifice = !node->has_captures && offers_piece(&node->frame->position, move);
        if (node->futility <= node->alpha && !is_sacrifice && !move.crowns) {
            node->best.score = max_int(node->best.score, node->futility);
            continue;
        }

        // Late move reductions
        *late = (LateMove){move, i, late_move_reduction(node, i, is_sacrifice)};
        return true;
    }
    return false;
}

// Principal variation search: a move after the first gets a null window and a reduced depth, and
// is searched again without each for as long as it beats alpha.
inline Score search_late_move(const Node *node, const LateMove *late) {
    Worker *worker = node->worker;
    Frame *next = make_move(worker, node->frame, late->move);
    const Score alpha = node->alpha;
    const int depth = node->depth - 1;
    next->eval_before =
        late->reduction > 1 && worker->trusts_tactics ? node->static_eval : SCORE_NONE;
    Score score = -search(worker, next, -alpha - 1, -alpha, depth - late->reduction,
                          late->reduction > 0 || !node->is_cut_node);
    next->eval_before = SCORE_NONE;
    if (score > alpha && late->reduction > 0) {
        score = -search(worker, next, -alpha - 1, -alpha, depth, !node->is_cut_node);
    }
    if (score > alpha && node->is_pv) {
        score = -search(worker, next, -node->beta, -alpha, depth, false);
    }
    return score;
}

inline bool take_score(Node *node, const LateMove *late, Score score, const Frame *next) {
    node->best.score = max_int(node->best.score, score);
    if (score <= node->alpha) {
        return false;
    }
    node->best.move = code_of(late->move);
    node->best_index = late->index;
    if (node->is_pv) {
        update_pv(node->frame, late->move, next);
    }
    node->alpha = score;
    node->best.bound = score >= node->beta ? BOUND_LOWER : BOUND_EXACT;
    return score >= node->beta;
}

static inline void order_moves(const Node *node) {
    if (node->has_captures) {
        score_captures(&node->frame->picker, &node->frame->position);
    } else {
        order_quiet_moves(node->worker, node->frame);
    }
}

static inline void search_late_moves(Node *node) {
    if (may_split(node)) {
        search_split(node);
        return;
    }
    for (LateMove late; next_late_move(node, &late);) {
        const Score score = search_late_move(node, &late);
        if (node->worker->is_stopped || take_score(node, &late, score, node->frame + 1)) {
            return;
        }
    }
}

static void search_moves(Node *node) {
    Worker *worker = node->worker;
    Frame *frame = node->frame;
    MovePicker *picker = &frame->picker;

    // Move ordering: the table's move first. The rest are scored only once it has failed to cut.
    const bool has_tt_move = bring_forward(picker, node->tt.move);
    if (!has_tt_move) {
        order_moves(node);
        pick_move(picker, 0);
    }

    // Singular extension, and multi-cut
    const int extension = has_tt_move ? singular_extension(node) : 0;
    if (extension == MULTI_CUT) {
        node->best = (TtEntry){BOUND_LOWER, node->beta, node->depth / 2, node->tt.move};
        return;
    }

    const bool may_be_futile =
        node->eval != SCORE_NONE && node->depth <= FUTILITY_DEPTH && is_estimate(node->alpha);
    node->futility = may_be_futile ? node->eval + futility_margin(node) : SCORE_INFINITE;
    node->threshold = late_move_threshold(node);
    node->best = (TtEntry){BOUND_UPPER, -SCORE_INFINITE, node->depth, 0};
    node->next_index = 1;

    const LateMove first = {picker->list.moves[0], 0, 0};
    const Score score =
        -search(worker, make_move(worker, frame, first.move), -node->beta, -node->alpha,
                node->depth - 1 + extension, !node->is_pv && !node->is_cut_node);
    if (!worker->is_stopped && !take_score(node, &first, score, frame + 1) &&
        picker->list.count > 1) {
        if (has_tt_move) {
            order_moves(node);
        }
        search_late_moves(node);
    }

    // Beta cutoff
    if (node->best.bound == BOUND_LOWER && !node->has_captures && !worker->is_stopped) {
        update_histories(&worker->histories, picker, node->best_index, &frame->position,
                         previous_moves(frame), worker->tuning.history_bonus * node->depth);
    }
}

static void evaluate_node(Node *node) {
    Worker *worker = node->worker;
    Frame *frame = node->frame;
    const Position *position = &frame->position;
    node->is_threatened = !node->has_captures && is_threatened(position);
    const bool is_quiet = !node->has_captures && !node->is_threatened;
    const bool is_judged = is_quiet || (node->is_threatened && worker->trusts_tactics);
    const Score eval = is_judged ? evaluate_frame(worker, frame, node->is_threatened) : SCORE_NONE;
    if (style_follows(&worker->style, frame[-1].path)) {
        frame->path =
            style_extend(&worker->style, frame[-1].path, frame->ply, is_quiet ? eval : SCORE_NONE);
    }
    node->static_eval = is_judged ? static_eval(worker, frame, eval) : SCORE_NONE;
    node->eval = node->is_pv || may_end_quietly(position) ? SCORE_NONE : node->static_eval;
    node->doubt = is_judged ? excess_doubt(worker, frame) : 0;
}

// ProbCut: a shallow search that beats beta by a margin stands in for the deep one.
static bool probcut(const Node *node, Score *score) {
    const Tuning *tuning = &node->worker->tuning;
    const Score margin =
        margin_at(node, tuning->probcut_base, tuning->probcut_per_ply, tuning->probcut_doubt);
    const Score probcut_beta = node->beta + margin;
    const int depth = node->depth * min_int(tuning->probcut_depth, 63) / 64;
    const TtEntry tt = node->tt;
    if ((node->eval != SCORE_NONE && node->eval < node->beta) ||
        (tt.bound != BOUND_NONE && tt.depth >= depth && tt.score < probcut_beta)) {
        return false;
    }
    *score =
        search(node->worker, node->frame, probcut_beta - 1, probcut_beta, depth, node->is_cut_node);
    if (*score < probcut_beta) {
        return false;
    }
    *score -= is_estimate(*score) ? margin : 0;
    return true;
}

// Singular extension: a ply for the table's move if no other beats it in a shallow search, and two
// if none comes near. Tuning puts the bar a little above its score, so most such moves get one. If
// another move beats beta there too, the node is taken to cut off (multi-cut).
static int singular_extension(const Node *node) {
    Worker *worker = node->worker;
    const Tuning *tuning = &worker->tuning;
    const TtEntry tt = node->tt;
    const int ply = node->frame->ply;
    if (node->depth < tuning->singular_depth || (tt.bound & BOUND_LOWER) == 0 ||
        tt.depth < node->depth - 3 || !is_estimate(tt.score) || ply >= 2 * worker->depth) {
        return 0;
    }
    const Score bar = tt.score - margin_at(node, tuning->singular_margin, 0, 0);
    const MoveList *list = &node->frame->picker.list;
    Score rival = -SCORE_INFINITE;
    for (int i = 1; i < list->count && rival < bar && !worker->is_stopped; i++) {
        Frame *next = make_move(worker, node->frame, list->moves[i]);
        rival = max_int(rival, -search(worker, next, -bar, 1 - bar, node->depth / 2 - 1, true));
    }
    if (rival >= bar) {
        return !node->is_pv && rival >= node->beta && is_estimate(node->beta) ? MULTI_CUT : 0;
    }
    return rival < tt.score - tuning->double_extension_margin && ply < worker->depth ? 2 : 1;
}

static inline Score quiescence_move(Worker *worker, Frame *frame, Move move, Score alpha,
                                    Score beta, bool may_parry) {
    const Score score =
        -quiescence(worker, make_move(worker, frame, move), -beta, -alpha, may_parry);
    if (score > alpha && score < beta) {
        update_pv(frame, move, frame + 1);
    }
    return score;
}

// Quiescence search. Captures are compulsory, so there is no standing pat until none is left. Once
// in a line, a side that is threatened with one may parry, unless the network is sure enough of the
// outcome.
static Score quiescence(Worker *worker, Frame *frame, Score alpha, Score beta, bool may_parry) {
    Score score = 0;
    if (ends_line(worker, frame, PROBE_CACHED, &score)) {
        return score;
    }
    const Position *position = &frame->position;
    MovePicker *picker = &frame->picker;
    int32_t threshold = NO_MOVE_IS_SKIPPED;
    if (must_capture(position)) {
        generate_captures(position, &picker->list);
        if (picker->list.count == 1) {
            return quiescence_move(worker, frame, picker->list.moves[0], alpha, beta, may_parry);
        }
        score_captures(picker, position);
    } else if (!has_quiet_move(position)) {
        return no_move_score(frame);
    } else {
        const bool is_under_threat = is_threatened(position);
        score = static_eval(worker, frame, evaluate_frame(worker, frame, is_under_threat));
        if (!is_under_threat || !may_parry) {
            return score;
        }
        if (worker->trusts_tactics) {
            const Score margin = parry_margin(worker, frame);
            if (score - margin >= beta || score + margin <= alpha) {
                return score;
            }
            threshold = -LOGIT_ONE * worker->tuning.parry_limit;
        }
        may_parry = false;
        generate_quiet_moves(position, &picker->list);
        order_quiet_moves(worker, frame);
    }

    Score best = -SCORE_INFINITE;
    for (int i = 0; i < picker->list.count && best < beta && !worker->is_stopped; i++) {
        const Move move = pick_move(picker, i);
        if (picker->scores[i] < threshold && is_estimate(best)) {
            break;
        }
        score = quiescence_move(worker, frame, move, max_int(alpha, best), beta, may_parry);
        best = max_int(best, score);
    }
    return worker->is_stopped ? 0 : best;
}

void search_root_move(Worker *worker, Move move, Score alpha, Score beta, int depth,
                      Variation *line) {
    Frame *root = worker->frames;
    line->score =
        -search(worker, make_move(worker, root, move), -beta, -alpha, depth - 1, beta - alpha == 1);
    update_pv(root, move, root + 1);
    line->length = root->pv_length;
    memcpy(line->moves, root->pv, (size_t)line->length * sizeof(Move));
}
