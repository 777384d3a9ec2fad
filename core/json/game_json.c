#include "json/game_json.h"

#include "notation/fen.h"
#include "notation/player_move.h"
#include "pdn/cursor.h"

static void json_square(Json *json, Square square) {
    char name[3];
    Text text = text_in(name, sizeof name);
    text_add_square(&text, square);
    json_string(json, NULL, name);
}

void json_route(Json *json, const char *key, const Position *position, const Route *route) {
    const Position next = position_after(position, route->move);
    json_begin_object(json, key);
    json_string(json, "text", player_move(position, route->move).text);
    json_begin_array(json, "path");
    json_square(json, route->move.from);
    for (int i = 0; i + 1 < route->jumps; i++) {
        json_square(json, route->landings[i]);
    }
    json_square(json, route->move.to);
    json_end_array(json);
    json_begin_array(json, "captured");
    for (int i = 0; i < route->jumps; i++) {
        json_square(json, route->victims[i]);
    }
    json_end_array(json);
    json_string(json, "fen", fen_of(&next).text);
    json_end_object(json);
}

void json_move(Json *json, const char *key, const Position *position, Move move) {
    const Route route = route_of(position, move);
    json_route(json, key, position, &route);
}

void json_moves(Json *json, const char *key, const Position *start, const Move *moves, int count) {
    Position position = *start;
    json_begin_array(json, key);
    for (int i = 0; i < count; i++) {
        json_move(json, NULL, &position, moves[i]);
        position_play(&position, moves[i]);
    }
    json_end_array(json);
}

void json_tags(Json *json, const char *key, const PdnGame *record) {
    json_begin_array(json, key);
    for (int i = 0; i < record->tag_count; i++) {
        json_begin_array(json, NULL);
        json_string(json, NULL, pdn_string(record, record->tags[i].name));
        json_string(json, NULL, pdn_string(record, record->tags[i].value));
        json_end_array(json);
    }
    json_end_array(json);
}

static void json_item(Json *json, const PdnGame *record, const PdnItem *item,
                      const Position *position) {
    static const char *const KINDS[] = {[PDN_MOVE] = "move",
                                        [PDN_COMMENT] = "comment",
                                        [PDN_REMARK] = "remark",
                                        [PDN_GLYPH] = "glyph",
                                        [PDN_SETUP] = "setup",
                                        [PDN_VARIATION] = "variation",
                                        [PDN_CONTINUATION] = "continuation"};
    if (item->kind == PDN_VARIATION_END) {
        json_end_array(json);
        json_end_object(json);
        return;
    }
    json_begin_object(json, NULL);
    json_string(json, "kind", KINDS[item->kind]);
    if (item->kind == PDN_VARIATION || item->kind == PDN_CONTINUATION) {
        json_begin_array(json, "items");
        return;
    }
    if (item->kind == PDN_MOVE) {
        json_move(json, "move", position, item->move);
        json_string(json, "mark", item->mark);
    } else if (item->kind == PDN_GLYPH) {
        json_number(json, "glyph", item->glyph);
    } else if (item->kind == PDN_SETUP) {
        const Position setup = position_of(position->variant, item->pieces, item->turn);
        json_string(json, "fen", fen_of(&setup).text);
    } else {
        json_string(json, "text", pdn_string(record, item->text));
    }
    json_end_object(json);
}

void json_record(Json *json, const char *key, const PdnGame *record) {
    json_begin_object(json, key);
    json_tags(json, "tags", record);
    json_string(json, "start", fen_of(&record->start).text);
    json_number(json, "firstNumber", record->first_number);
    json_string(json, "result", result_text(record->result));
    json_begin_array(json, "items");
    PdnCursor cursor;
    pdn_cursor_start(&cursor, record);
    for (int i = 0; i < record->item_count; i++) {
        json_item(json, record, &record->items[i], &pdn_cursor_line(&cursor)->position);
        pdn_cursor_pass(&cursor, &record->items[i]);
    }
    json_end_array(json);
    json_end_object(json);
}
