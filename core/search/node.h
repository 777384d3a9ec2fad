// What the search knows of the position that it is working on.
#pragma once

#include "search/judgement.h"

typedef struct {
    Worker *worker;
    Frame *frame;
    HashKey key;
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

static inline bool is_ordinary(Score score) {
    return score_magnitude(score) < SCORE_MAX_EVALUATION;
}

static inline bool proves(Finding known, Score beta) {
    return (known.bound & (known.score >= beta ? BOUND_LOWER : BOUND_UPPER)) != 0;
}
