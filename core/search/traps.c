// A deep search finds most moves equal, because it trusts the opponent to defend perfectly. So each
// move is also valued by shallow searches of its replies, weighted by how tempting they are.
#include "search/traps.h"

#include "base/numbers.h"
#include "rules/movegen.h"
#include "search/alpha_beta.h"

enum {
    FIRST_WEIGHING = 7, // the iterations before which moves are weighed
    LAST_WEIGHING = 17,
    WEIGHING_PERIOD = 5,
    CLEAR_LEAD = 100, // past which only the best move will do
    KEEPING = 150,    // for the style of these searches, whose leaves still have pieces to keep

    OBVIOUS_LOSS = 64,  // nobody plays a reply this much worse than the best
    HIDDEN_LOSS = 16,   // how bad a reply looks that loses beyond anyone's sight
    HIDDEN_PLIES = 17,  // which is this far off
    HIDDEN_GAIN = 100,  // and what it is worth to us
    FINE = 16,          // values are in this fraction of a point
    HALF_BIAS_GAP = 16, // from the best value, at which a move has half of the worst bias
};

static bool is_hidden_win(Score score) {
    return score > 0 && is_decided(score) &&
           (!is_forced_end(score) || score_plies(score) >= HIDDEN_PLIES);
}

// The mean of our scores after the replies, in FINE units.
static int expected_score(const Score *scores, int count) {
    Score least = SCORE_MAX_EVALUATION;
    for (int i = 0; i < count; i++) {
        least = min_int(least, scores[i]);
    }
    int weights = 1;
    int gains = 0;
    for (int i = 0; i < count; i++) {
        const bool is_hidden = is_hidden_win(scores[i]);
        const int appeal = max_int(OBVIOUS_LOSS - (is_hidden ? HIDDEN_LOSS : scores[i] - least), 0);
        const int weight = appeal * appeal / OBVIOUS_LOSS;
        weights += weight;
        gains += weight * (is_hidden ? HIDDEN_GAIN : scores[i] - least);
    }
    return FINE * least + FINE * gains / weights;
}

static int practical_value(Worker *worker, Frame *frame, Score floor, int depth) {
    MoveList *replies = &frame->picker.list;
    Score scores[MAX_MOVES];
    generate_moves(&frame->position, replies);
    const int count = replies->count;
    for (int i = 0; i < count; i++) {
        Frame *next = descend(worker, frame, replies->moves[i]);
        scores[i] = search_node(worker, next, floor, SCORE_INFINITE, depth, false);
        if (scores[i] <= floor || worker->is_stopped) {
            return FINE * floor;
        }
    }
    return expected_score(scores, count);
}

static void weigh_moves(Worker *worker, int depth) {
    RootMoves *root = &worker->root;
    const Score floor = min_int(root->lines[0].score, 0) - OBVIOUS_LOSS;
    int values[MAX_MOVES];
    int best = FINE * floor;
    for (int i = 0; i < root->count; i++) {
        Frame *next = descend(worker, worker->frames, root->moves[i].move);
        values[i] = practical_value(worker, next, floor, depth);
        best = max_int(best, values[i]);
    }
    // The bias grows ever more slowly with the gap, so that no two moves are tied by a cap.
    for (int i = 0; i < root->count && !worker->is_stopped; i++) {
        const int gap = best - values[i];
        root->moves[i].bias = -worker->style.trap_points * gap / (FINE * HALF_BIAS_GAP + gap);
    }
}

void prefer_traps(Worker *worker) {
    RootMoves *root = &worker->root;
    const int since_first = worker->depth - FIRST_WEIGHING;
    if (worker->style.trap_points == 0 || since_first < 0 || root->count == 1) {
        return;
    }
    if (score_magnitude(root->lines[0].score) >= CLEAR_LEAD) {
        for (int i = 0; i < root->count; i++) {
            root->moves[i].bias = 0;
        }
    } else if (since_first % WEIGHING_PERIOD == 0 && worker->depth <= LAST_WEIGHING) {
        // The shallow searches must not read the deep one's findings, nor it theirs.
        worker->style.keeping = KEEPING;
        worker->table.salt = ~worker->table.salt;
        weigh_moves(worker, 1 + since_first / 2);
        worker->table.salt = ~worker->table.salt;
        worker->style = worker->task->style;
    }
}
