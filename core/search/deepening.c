#include "search/deepening.h"

#include "base/numbers.h"
#include "search/alpha_beta.h"
#include "search/control.h"

enum { ASPIRATION_DEPTH = 4, ROOT_REDUCTION_DEPTH = 4 };

// What a search under a clock is about, or 0 if it is not of a kind that another can resume.
static HashKey resume_key(const Worker *worker) {
    const Task *task = worker->task;
    const Request *request = &task->request;
    const Position *position = &task->game.position;
    if (request->purpose != PURPOSE_PLAY || request->only_moves != NULL ||
        request->limits.depth != 0 || request->limits.nodes != 0 || task->soft_nodes != 0 ||
        piece_count(position) <= worker->prober.max_pieces) {
        return 0;
    }
    const uint64_t history = (uint64_t)task->game.plies << 8 | task->game.counters.king_plies;
    return scramble(history) ^ position_key(position) ^ task->tt.salt ^
           style_key(&worker->style, position->turn);
}

bool open_root(Worker *worker) {
    const HashKey key = resume_key(worker);
    const bool resumes = key != 0 && key == worker->resume_key && worker->completed_depth > 0;
    worker->resume_key = key;
    if (!resumes) {
        worker->completed_depth = 0;
        list_root_moves(&worker->root, worker->task);
        return false;
    }
    worker->depth = worker->completed_depth;
    worker->progress = worker->depth < MAX_DEPTH ? PROGRESS_PAUSED : PROGRESS_COMPLETE;
    for (int i = 0; i < worker->root.count; i++) {
        worker->root.moves[i].nodes = 0;
    }
    // The next iteration may be a long one, and there is a good move already.
    TimeBudget *budget = &worker->control->budget;
    budget->maximum = min_int64(budget->maximum, budget->optimum);
    return true;
}

// Scores found under one style, or from inside one ending, would mislead a search under another.
static HashKey salt_for(const Worker *worker) {
    const RootMoves *root = &worker->root;
    HashKey salt = worker->task->tt.salt ^ style_key(&worker->style, root->side);
    if (root->ending.outcome != OUTCOME_UNKNOWN) {
        salt = scramble(salt + (uint64_t)root->pieces * 4 + root_outcome_for(root, WHITE));
    }
    return salt;
}

void begin_deepening(Worker *worker) {
    TimeBudget *budget = &worker->control->budget;
    budget->maximum = clamp_int64(2 * worker->prober.waited, budget->maximum, budget->limit);
    worker->prober.deadline = deadline_after(worker->task, budget->maximum);
    worker->tt.salt = salt_for(worker);
}

static Score try_root_move(Worker *worker, int index, Score alpha, Score beta, int depth,
                           Variation *line) {
    RootMove *move = &worker->root.moves[index];
    const uint64_t nodes_before = worker_nodes(worker);
    search_root_move(worker, move->move, alpha, beta, depth, line);
    move->nodes += worker_nodes(worker) - nodes_before;
    if (!worker->is_stopped) {
        move->score = line->score;
        move->is_lost_in_theory =
            line->score < 0 && tt_witnesses(&worker->tt, line->score) && line->score < beta;
        move->is_lost = move->is_lost_in_theory && is_loss(line->score);
    }
    return line->score;
}

// Finds the best of the moves from `first` on, if its score is inside the window.
static Score search_root(Worker *worker, int first, Score alpha, Score beta) {
    RootMoves *root = &worker->root;
    const int depth = worker->depth;
    Score best = -SCORE_INFINITE;
    for (int i = first; i < root->count && best < beta; i++) {
        worker->control->current_move = i;
        // Principal variation search, with late moves reduced by a ply
        Variation line;
        Score score = SCORE_INFINITE;
        if (i > first) {
            const int reduction = depth >= ROOT_REDUCTION_DEPTH && i >= 2 ? 1 : 0;
            score = try_root_move(worker, i, alpha, alpha + 1, depth - reduction, &line);
        }
        if (score > alpha && !worker->is_stopped) {
            score = try_root_move(worker, i, alpha, beta, depth, &line);
        }
        if (worker->is_stopped) {
            break;
        }
        best = max_int(best, score);
        // Past beta a line is cut short, so the first move keeps its old one. Nor does it end in an
        // evaluation, so the old line's bonus is the best guess.
        if (score > alpha && (i > first || score < beta || root->line_count <= first)) {
            root->moves[i].style_bonus =
                score < beta ? worker->frames->style_bonus : root->moves[first].style_bonus;
            promote_root_move(root, i, first, &line);
        }
        alpha = max_int(alpha, score);
    }
    return best;
}

// Aspiration windows: a narrow one round the line's last score, widened until the score fits.
static void aspiration_search(Worker *worker, int index) {
    const bool has_line = index < worker->root.line_count;
    const Score last = has_line ? worker->root.lines[index].score : 0;
    Score width = max_int(worker->tuning.aspiration_window, 2);
    const bool is_narrow = has_line && worker->depth >= ASPIRATION_DEPTH && !is_decided(last);
    Score alpha = is_narrow ? last - width : -SCORE_INFINITE;
    Score beta = is_narrow ? last + width : SCORE_INFINITE;
    for (;;) {
        const Score score = search_root(worker, index, alpha, beta);
        if (worker->is_stopped || (score > alpha && score < beta)) {
            return;
        }
        width = is_decided(score) ? 2 * SCORE_INFINITE : min_int(2 * width, 2 * SCORE_INFINITE);
        if (score <= alpha) {
            alpha = max_int(score - width, -SCORE_INFINITE);
        } else {
            beta = min_int(score + width, SCORE_INFINITE);
        }
    }
}

// MultiPV: each line is searched without the moves before it, and may yet turn out better than
// they.
static void search_lines(Worker *worker) {
    RootMoves *root = &worker->root;
    const int count = min_int(worker->line_count, root->count);
    for (int i = 0; i < count; i++) {
        aspiration_search(worker, i);
        if (worker->is_stopped) {
            return;
        }
        const Variation line = root->lines[i];
        int place = i;
        while (place > 0 && root->lines[place - 1].score < line.score) {
            place--;
        }
        promote_root_move(root, i, place, &line);
    }
}

bool is_solved(const Worker *worker) {
    enum { REDUCTIONS = 12 }; // the plies by which they may hide a shorter win
    const RootMoves *root = &worker->root;
    const Score best = root->lines[0].score;
    const Score last = root->lines[min_int(worker->line_count, root->count) - 1].score;
    if (!is_forced_end(best) || !is_forced_end(last)) {
        return false;
    }
    return root->ending.plies != NO_DISTANCE ||
           worker->depth > max_int(score_plies(best), score_plies(last)) + REDUCTIONS;
}

static Progress progress_after_iteration(const Worker *worker) {
    enum { ONLY_MOVE_DEPTH = 4 }; // enough for a score and a reply to ponder on
    const RootMoves *root = &worker->root;
    const Request *request = &worker->task->request;
    const Limits *limits = &request->limits;
    const Score best = root->lines[0].score;
    if ((best > 0 && is_forced_end(best) && score_plies(best) <= limits->win_plies) ||
        is_past_soft_limits(worker)) {
        return PROGRESS_OVER;
    }
    if (request->purpose == PURPOSE_PLAY && (limits->has_clock || limits->move_time != 0) &&
        root->choice != CHOICE_OPEN) {
        // A clock keeps the time that is saved. A fixed time may as well go to finding the length.
        const Progress end =
            limits->has_clock || root->choice == CHOICE_FORCED ? PROGRESS_OVER : PROGRESS_COMPLETE;
        return worker->depth >= ONLY_MOVE_DEPTH || worker->depth == limits->depth ? end
                                                                                  : PROGRESS_PAUSED;
    }
    return is_solved(worker) || worker->depth == limits->depth || worker->depth == MAX_DEPTH
               ? PROGRESS_COMPLETE
               : PROGRESS_PAUSED;
}

static Stability stability_after(const Worker *worker, const Variation *old_best) {
    const RootMoves *root = &worker->root;
    const Stability before = worker->stability;
    const bool is_same =
        old_best->length > 0 && move_equal(old_best->moves[0], root->moves[0].move);
    return (Stability){
        .stable_iterations = is_same ? before.stable_iterations + 1 : 0,
        .best_move_percent = (int)(root->moves[0].nodes * 100 / (own_nodes(worker) + 1)),
        .score_drop =
            (is_same ? before.score_drop / 2 : 0) + old_best->score - root->lines[0].score,
        .score = root->lines[0].score - root->moves[0].style_bonus,
    };
}

bool deepen(Worker *worker) {
    const Variation old_best = worker->depth > 0 ? worker->root.lines[0] : (Variation){0};
    worker->depth++;
    search_lines(worker);
    if (worker->is_stopped) {
        worker->progress = PROGRESS_OVER;
        return false;
    }
    worker->completed_depth = worker->depth;
    worker->stability = stability_after(worker, &old_best);
    worker->progress = progress_after_iteration(worker);
    return true;
}
