// A record as PDN. The page sends its own an item at a time: see web/src/core/api.ts.
#include "page.h"
#include "pdn/record.h"
#include "pdn/writer.h"

JsonText json_pdn(PdnGame record) {
    Error error;
    const bool fits = pdn_check_size(&record, &error);
    JsonText text = {NULL};
    if (fits && !record.lacks_memory) {
        pdn_write(begin_text(), &record, SQUARES_AS_USUAL);
        text = end_text();
    }
    pdn_game_free(&record);
    require(fits, &error);
    if (text.json == NULL) {
        refuse(NO_MEMORY);
    }
    return text;
}

static PdnGame sent;
static PdnCursor cursor;

void record_begin(const char *start, int first_number, InGameResult result) {
    pdn_game_clear(&sent, page_variant());
    sent.start = take_position(start);
    sent.first_number = first_number;
    sent.result = READ_KEY(GameResult, result);
    pdn_cursor_start(&cursor, &sent);
}

void record_tag(const char *name, const char *value) { pdn_add_tag(&sent, name, value); }

static void add(PdnItem item) {
    pdn_add_item(&sent, item);
    pdn_cursor_pass(&cursor, &item);
}

void record_move(const char *text, const char *mark) {
    PdnItem item = {.kind = PDN_MOVE, .move = take_move(text, &pdn_cursor_line(&cursor)->position)};
    snprintf(item.mark, sizeof item.mark, "%s", mark);
    add(item);
}

void record_text(bool is_remark, const char *text) {
    add((PdnItem){.kind = is_remark ? PDN_REMARK : PDN_COMMENT,
                  .text = pdn_keep_string(&sent, text, strlen(text))});
}

void record_glyph(int glyph) { add((PdnItem){.kind = PDN_GLYPH, .glyph = glyph}); }

void record_setup(const char *fen) {
    const Position position = take_position(fen);
    add((PdnItem){.kind = PDN_SETUP, .pieces = position.pieces, .turn = position.turn});
}

void record_open(bool is_continuation) {
    if (cursor.depth == PDN_MAX_NESTING) {
        refuse(_("variations are nested more than %d deep"), PDN_MAX_NESTING);
    }
    add((PdnItem){.kind = is_continuation ? PDN_CONTINUATION : PDN_VARIATION});
}

void record_close(void) { add((PdnItem){.kind = PDN_VARIATION_END}); }

JsonText record_write(void) { return json_pdn(pdn_game_copy(&sent)); }
