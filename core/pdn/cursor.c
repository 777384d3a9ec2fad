#include "pdn/cursor.h"

void pdn_cursor_start(PdnCursor *cursor, const PdnGame *game) {
    cursor->depth = cursor->main_plies = 0;
    cursor->lines[0] = (PdnLine){.position = game->start,
                                 .ply = 2 * (game->first_number - 1) + first_ply(&game->start)};
}

static PdnLine branch_of(const PdnLine *line, bool replaces_move) {
    return replaces_move ? (PdnLine){.position = line->previous, .ply = line->ply - 1}
                         : (PdnLine){.position = line->position, .ply = line->ply};
}

void pdn_cursor_pass(PdnCursor *cursor, const PdnItem *item) {
    PdnLine *line = &cursor->lines[cursor->depth];
    switch (item->kind) {
    case PDN_MOVE:
        line->previous = line->position;
        position_play(&line->position, item->move);
        line->ply++;
        line->has_move = true;
        cursor->main_plies += cursor->depth == 0;
        break;
    case PDN_SETUP:
        line->ply += item->turn != line->position.turn;
        line->position = position_of(line->position.variant, item->pieces, item->turn);
        line->has_move = false;
        break;
    case PDN_VARIATION:
    case PDN_CONTINUATION:
        cursor->lines[++cursor->depth] =
            branch_of(line, item->kind == PDN_VARIATION && line->has_move);
        break;
    case PDN_VARIATION_END:
        cursor->depth--;
        break;
    default:
        break;
    }
}

void pdn_cursor_finish(PdnCursor *cursor, const PdnGame *game) {
    pdn_cursor_start(cursor, game);
    for (int i = 0; i < game->item_count; i++) {
        pdn_cursor_pass(cursor, &game->items[i]);
    }
}
