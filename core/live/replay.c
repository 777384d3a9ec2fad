#include "live/replay.h"

void replay_start(Replay *replay, const PdnGame *record) {
    replay->record = record;
    replay->game = game_from(&record->start);
    replay->item = -1;
    pdn_cursor_start(&replay->cursor, record);
}

const PdnItem *replay_next(Replay *replay) {
    while (++replay->item < replay->record->item_count) {
        const PdnItem *item = &replay->record->items[replay->item];
        pdn_cursor_pass(&replay->cursor, item);
        if (replay->cursor.depth == 0 && item->kind == PDN_MOVE) {
            game_play(&replay->game, item->move);
            return item;
        }
        if (replay->cursor.depth == 0 && item->kind == PDN_SETUP) {
            replay->game = game_from(&replay->cursor.lines[0].position);
            return item;
        }
    }
    replay->item = replay->record->item_count;
    return NULL;
}

void replay_whole(Replay *replay, const PdnGame *record) {
    replay_start(replay, record);
    while (replay_next(replay) != NULL) {
    }
}
