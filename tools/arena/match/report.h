// A match in words, from the first player's side. `test` is NULL when there is no sequential test.
#pragma once

#include "arena/match/results.h"

// One short line, for progress.
void text_add_standing(Text *text, const Tally *tally, const Hypotheses *test);

void print_report(const Results *results, const Hypotheses *test);
