// The HTML report. The page comes first and each game follows as a block of data, so the file is
// a whole report after every game.
#pragma once

#include <stdio.h>

#include "review/review.h"

// `language` is a tag such as "en", or NULL to follow the browser.
void report_write_page(FILE *file, const char *language);

// Takes the record as the player wrote it, and flushes. False if the file refused anything so far.
bool report_write_game(FILE *file, int64_t number, const PdnGame *record, const Review *review);
