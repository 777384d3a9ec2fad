#include "search/deepening.h"

#include <string.h>

#include "base/numbers.h"
#include "search/alpha_beta.h"
#include "search/control.h"

typedef struct {
    Score alpha;
    Score beta;
} Window;

static Score search_root_move(Worker *worker, RootMove *move, Window window, int depth,
                              Line *line) {
    Frame *frame = worker->frames;
    const uint64_t nodes_before = worker_nodes(worker);
    Frame *next = descend(worker, frame, move->move);
    line->score = -search_node(worker, next, -window.beta, -window.alpha, depth - 1,
                               window.beta - window.alpha == 1);
    move->nodes += worker_nodes(worker) - nodes_before;
    if (!worker->is_stopped) {
        move->score = line->score;
        move->is_lost = is_loss(line->score) && line->score < window.beta;
    }
    extend_line(frame, move->move);
    line->length = frame->line_length;
    memcpy(line->moves, frame->line, (size_t)line->length * sizeof(Move));
    return line->score;
}

static Score search_rival(Worker *worker, int index, Window window, Line *line) {
    RootMove *move = &worker->root.moves[index];
    const Window test = {window.alpha, window.alpha + 1};
    const int reduction = worker->depth >= 4 && index >= 2 ? 1 : 0;
    Score score = search_root_move(worker, move, test, worker->depth - reduction, line);
    if (score > window.alpha && !worker->is_stopped) {
        score = search_root_move(worker, move, window, worker->depth, line);
    }
    return score;
}

// Finds the best of the moves from `first` on, if its score is inside the window.
static Score search_root(Worker *worker, int first, Window window) {
    RootMoves *root = &worker->root;
    Score best = -SCORE_INFINITE;
    for (int i = first; i < root->count && best < window.beta; i++) {
        if (worker->is_leader) {
            worker->control->current_index = i;
        }
        Line line;
        const Score score =
            i == first ? search_root_move(worker, &root->moves[i], window, worker->depth, &line)
                       : search_rival(worker, i, window, &line);
        if (worker->is_stopped) {
            break;
        }
        best = max_int(best, score);
        if (score > window.alpha) {
            window.alpha = score;
            // Past beta the line is cut short, so the old one is better to show.
            if (i > first || score < window.beta || root->line_count <= first) {
                // Nor does it end in a judgement, so the old line's preference is the best guess.
                root->moves[i].preference = score < window.beta ? worker->frames->preference
                                                                : root->moves[first].preference;
                promote_root_move(root, i, first, &line);
            }
        }
    }
    return best;
}

// Tries a narrow window round the last score, and widens it until the score fits.
static void search_line(Worker *worker, int index) {
    const RootMoves *root = &worker->root;
    Window window = {-SCORE_INFINITE, SCORE_INFINITE};
    Score width = max_int(worker->tuning.aspiration_window, 2);
    if (worker->depth >= 4 && !is_decided(root->lines[index].score)) {
        const Score centre = root->lines[index].score;
        window = (Window){centre - width, centre + width};
    }
    for (;;) {
        const Score score = search_root(worker, index, window);
        if (worker->is_stopped || (score > window.alpha && score < window.beta)) {
            return;
        }
        width = is_decided(score) ? 2 * SCORE_INFINITE : min_int(2 * width, 2 * SCORE_INFINITE);
        if (score <= window.alpha) {
            window.alpha = max_int(score - width, -SCORE_INFINITE);
        } else {
            window.beta = min_int(score + width, SCORE_INFINITE);
        }
    }
}

// Each line is searched without the moves before it, and may yet turn out better than they.
static void search_lines(Worker *worker) {
    RootMoves *root = &worker->root;
    const int count = min_int(worker->task->request.line_count, root->count);
    for (int i = 0; i < count; i++) {
        search_line(worker, i);
        if (worker->is_stopped) {
            return;
        }
        const Line line = root->lines[i];
        int place = i;
        while (place > 0 && root->lines[place - 1].score < line.score) {
            place--;
        }
        promote_root_move(root, i, place, &line);
    }
}

// Whether more depth can no longer change the answer.
static bool is_solved(const Worker *worker) {
    const RootMoves *root = &worker->root;
    const Request *request = &worker->task->request;
    const Score best = root->lines[0].score;
    if (best > 0 && is_forced_end(best) && score_plies(best) <= request->limits.win_plies) {
        return true;
    }
    const bool is_timed = request->limits.has_clock || request->limits.move_time != 0;
    if (request->purpose == PURPOSE_PLAY && root->count == 1 && is_timed) {
        return worker->depth >= 4; // enough for a score and a reply to ponder on
    }
    const Score last = root->lines[min_int(request->line_count, root->count) - 1].score;
    if (!is_forced_end(best) || !is_forced_end(last)) {
        return false;
    }
    return worker->root_ending.ending.plies != NO_DISTANCE ||
           worker->depth > max_int(score_plies(best), score_plies(last)) + 4;
}

static Difficulty difficulty_after(const Worker *worker, Difficulty before, const Line *old_best) {
    const RootMoves *root = &worker->root;
    const bool is_same =
        old_best->length > 0 && move_equal(old_best->moves[0], root->moves[0].move);
    return (Difficulty){
        .stable_iterations = is_same ? before.stable_iterations + 1 : 0,
        .best_move_percent = (int)(root->moves[0].nodes * 100 / (worker_nodes(worker) + 1)),
        .score_drop = is_same ? before.score_drop / 2 + old_best->score - root->lines[0].score
                              : old_best->score - root->lines[0].score,
    };
}

static bool should_end(const Worker *leader, Difficulty difficulty) {
    const Task *task = leader->task;
    if (is_solved(leader) || leader->depth == task->request.limits.depth ||
        (task->soft_nodes != 0 && worker_nodes(leader) >= task->soft_nodes)) {
        return true;
    }
    return limits_apply(leader) && has_thought_enough(leader, difficulty);
}

void deepen(Worker *worker) {
    Difficulty difficulty = {0};
    for (worker->depth++; worker->depth <= MAX_DEPTH; worker->depth++) {
        const Line old_best = worker->depth > 1 ? worker->root.lines[0] : (Line){0};
        search_lines(worker);
        if (worker->is_stopped) {
            return;
        }
        if (worker->is_leader) {
            announce_lines(worker, worker->depth);
            difficulty = difficulty_after(worker, difficulty, &old_best);
            if (should_end(worker, difficulty)) {
                return;
            }
        }
    }
}
