// A rating, for people and for scripts.
#pragma once

#include <stdio.h>

#include "review/rating.h"

// A table on standard output, and under it the natural replies that lose.
void print_rating(const Rating *rating);

// An array, with an object for each move.
void print_json_rating(FILE *file, const Rating *rating);

// The fields of a line's object, without its braces.
void print_json_line_fields(FILE *file, const Position *position, const Line *line);
