// What game pairs say about strength. The two games of a pair share an opening and so are not
// independent: the pair is the sample.
#pragma once

#include "base/error.h"

enum { PAIR_KINDS = 5 };

// How many pairs gave the first player 0, 1, 2, 3 and 4 half points.
typedef struct {
    int counts[PAIR_KINDS];
} Pairs;

int pair_count(const Pairs *pairs);

// A score from 0 to 1, and half of the width of its 95% interval.
typedef struct {
    double value;
    double margin;
} Estimate;

// There must be a pair. The margin is infinite if there is only one.
Estimate score_of(const Pairs *pairs);

// Logistic Elo. Infinite at a score of 0 or 1, as is the margin of an interval that reaches them.
Estimate elo_of(Estimate score);

// A sequential test of "the first player is `low` Elo stronger" (H0) against "`high`" (H1).
typedef struct {
    double low;
    double high;
} Hypotheses;

typedef enum { SPRT_UNDECIDED, SPRT_H0, SPRT_H1 } SprtVerdict;

#define SPRT_BOUND 2.9444389791664403 // log(0.95 / 0.05), for errors of 5% each way

bool parse_hypotheses(const char *string, Hypotheses *hypotheses, Error *error); // "0,5"
double log_likelihood_ratio(const Pairs *pairs, Hypotheses hypotheses);
SprtVerdict sprt_verdict(const Pairs *pairs, Hypotheses hypotheses);
