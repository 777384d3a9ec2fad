// Follows a record's items, and knows the position at each.
#pragma once

#include "pdn/record.h"

// Where a line of play stands.
typedef struct {
    Position position;
    Position previous; // before the last move, if `has_move`
    int ply;           // see `first_ply`
    bool has_move;
} PdnLine;

typedef struct {
    int depth; // 0 in the main line
    int main_plies;
    PdnLine lines[PDN_MAX_NESTING + 1];
} PdnCursor;

void pdn_cursor_start(PdnCursor *cursor, const PdnGame *game);
void pdn_cursor_pass(PdnCursor *cursor, const PdnItem *item);

static inline const PdnLine *pdn_cursor_line(const PdnCursor *cursor) {
    return &cursor->lines[cursor->depth];
}

// Leaves the cursor after the last item.
void pdn_cursor_finish(PdnCursor *cursor, const PdnGame *game);
