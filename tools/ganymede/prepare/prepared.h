// A position that `prepare` has rated, and its forms in a table and on a page.
#pragma once

#include <stdio.h>

#include "review/rating.h"

typedef struct {
    int64_t number; // in its file, from 1
    char *code;     // the user's own name for it, or ""
    Game game;
    int first_number; // of its move

    // The moves that led to it, if there were any, and where from.
    Position origin;
    Move *moves;
    int move_count;
} Entry;

typedef struct {
    char separator;
    Language language;
} TableStyle;

// A row for each move. A finished game has one with no move.
void write_table_head(FILE *file, TableStyle style);
void write_table_rows(FILE *file, TableStyle style, const Entry *entry, const Rating *rating);

// A page that needs no script, and is whole after each position.
void write_page_head(FILE *file, const char *title, Language language);
void write_page_part(FILE *file, const Entry *entry, const Rating *rating, bool is_open,
                     Language language);

// The best move and what is to be said of it, in one line.
Formatted best_move_summary(const Rating *rating, Language language);

// The best defence to a move that sets problems, or else its line, with the move itself.
Formatted main_line_text(const Position *position, const RatedMove *rated);
