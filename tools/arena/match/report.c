#include "arena/match/report.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"

// A margin of zero says only that the pairs have all been alike so far, so it is left out.
static bool is_known(double margin) { return margin > 0 && margin < INFINITY; }

static void add_score(Text *text, Estimate score) {
    text_print(text, "%.1f%%", 100 * score.value);
    if (is_known(score.margin)) {
        text_print(text, " +/- %.1f", 100 * score.margin);
    }
}

static void add_elo(Text *text, Estimate score) {
    const Estimate elo = elo_of(score);
    if (fabs(elo.value) < INFINITY) {
        text_print(text, "%+.1f", elo.value);
    } else {
        text_add(text, "beyond measure");
    }
    if (is_known(elo.margin)) {
        text_print(text, " +/- %.1f", elo.margin);
    }
}

void text_add_standing(Text *text, const Tally *tally, const Hypotheses *test) {
    text_add_outcomes(text, tally);
    if (pair_count(&tally->pairs) > 0) {
        text_add(text, "  ");
        add_score(text, score_of(&tally->pairs));
    }
    if (test != NULL) {
        text_print(text, "  LLR %.2f", log_likelihood_ratio(&tally->pairs, *test));
    }
}

static void add_estimates(Text *text, const Tally *tally) {
    const Pairs *pairs = &tally->pairs;
    const int unpaired = tally->count - 2 * pair_count(pairs);
    text_print(text, "Pairs   %d: %d %d %d %d %d with 0, 0.5, 1, 1.5 and 2 points",
               pair_count(pairs), pairs->counts[0], pairs->counts[1], pairs->counts[2],
               pairs->counts[3], pairs->counts[4]);
    if (unpaired > 0) {
        text_print(text, "; the score leaves out %d unpaired", unpaired);
    }
    text_add(text, "\nScore   ");
    add_score(text, score_of(pairs));
    text_add(text, "\nElo     ");
    add_elo(text, score_of(pairs));
    text_add(text, is_known(score_of(pairs).margin) ? " (margins at 95%)\n" : "\n");
}

static void add_test(Text *text, const Pairs *pairs, Hypotheses test) {
    static const char *const VERDICTS[] = {
        [SPRT_UNDECIDED] = "undecided", [SPRT_H0] = "H0 accepted", [SPRT_H1] = "H1 accepted"};
    text_print(text, "SPRT    %s: LLR %.2f of +/- %.2f, with H0 %+g Elo and H1 %+g\n",
               VERDICTS[sprt_verdict(pairs, test)], log_likelihood_ratio(pairs, test), SPRT_BOUND,
               test.low, test.high);
}

static void print_forfeits(const Results *results) {
    const Tally *tally = &results->tally;
    const int width = max_int((int)strlen(results->labels[LABEL_FIRST]),
                              (int)strlen(results->labels[LABEL_SECOND]));
    printf("\n%-*s  illegal moves  crashes  hangs  time losses  ms a move\n", width, "");
    for (Seat seat = FIRST; seat <= SECOND; seat++) {
        const int *forfeits = tally->forfeits[seat];
        printf("%-*s  %13d  %7d  %5d  %11d  %9.1f\n", width, results->labels[LABEL_FIRST + seat],
               forfeits[FORFEIT_ILLEGAL], forfeits[FORFEIT_CRASH], forfeits[FORFEIT_HANG],
               forfeits[FORFEIT_TIME],
               2.0 * (double)tally->time_used[seat] / (double)max_int64(tally->plies, 1));
    }
}

void print_report(const Results *results, const Hypotheses *test) {
    printf("First   %s: %s\nSecond  %s: %s\nTerms   %s\n", results->labels[LABEL_FIRST],
           results->labels[LABEL_FIRST_SETUP], results->labels[LABEL_SECOND],
           results->labels[LABEL_SECOND_SETUP], results->labels[LABEL_TERMS]);
    const Tally *tally = &results->tally;
    char lines[1024];
    Text text = text_in(lines, sizeof lines);
    text_print(&text, "Games   %d: ", tally->count);
    text_add_outcomes(&text, tally);
    text_print(&text, ", of %.0f plies on average\n",
               (double)tally->plies / max_int(tally->count, 1));
    if (pair_count(&tally->pairs) > 0) {
        add_estimates(&text, tally);
    }
    if (test != NULL) {
        add_test(&text, &tally->pairs, *test);
    }
    fputs(lines, stdout);
    print_forfeits(results);
}
