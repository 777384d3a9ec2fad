#include "record.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "notation/player_move.h"
#include "page.h"
#include "pdn/builder.h"
#include "pdn/writer.h"

static PdnGame record;
static PdnCursor cursor;

PdnGame *sent_record(void) { return &record; }

EXPORT(record_begin, const char *fen, int first_number, const char *result) {
    pdn_game_clear(&record, page_variant());
    record.first_number = first_number;
    record.result = read_result_tag(result).result;
    take_position(fen, &record.start);
    pdn_cursor_start(&cursor, &record);
}

EXPORT(record_tag, const char *name, const char *value) { pdn_add_tag(&record, name, value); }

static void add(PdnItem item) {
    pdn_add_item(&record, item);
    pdn_cursor_pass(&cursor, &item);
}

EXPORT(record_move, const char *text, const char *mark) {
    PdnItem item = {.kind = PDN_MOVE};
    snprintf(item.mark, sizeof item.mark, "%s", mark);
    Error error;
    if (parse_player_move(text, &pdn_cursor_line(&cursor)->position, &item.move, &error) ||
        refuse(error.text)) {
        add(item);
    }
}

EXPORT(record_text, bool is_remark, const char *text) {
    add((PdnItem){.kind = is_remark ? PDN_REMARK : PDN_COMMENT,
                  .text = pdn_keep_string(&record, text, strlen(text))});
}

EXPORT(record_glyph, int glyph) { add((PdnItem){.kind = PDN_GLYPH, .glyph = glyph}); }

EXPORT(record_setup, const char *fen) {
    Position position;
    if (take_position(fen, &position)) {
        add((PdnItem){.kind = PDN_SETUP, .pieces = position.pieces, .turn = position.turn});
    }
}

EXPORT(record_open, bool is_continuation) {
    if (cursor.depth < PDN_MAX_NESTING) {
        add((PdnItem){.kind = is_continuation ? PDN_CONTINUATION : PDN_VARIATION});
        return;
    }
    Error error;
    error_set(&error, "variations are nested more than %d deep", PDN_MAX_NESTING);
    refuse(error.text);
}

EXPORT(record_close, void) { add((PdnItem){.kind = PDN_VARIATION_END}); }

bool reply_with_pdn(const char *key, const PdnGame *game) {
    Error error;
    if (!pdn_check_size(game, &error)) {
        return refuse(error.text);
    }
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    const bool is_written = file != NULL && pdn_write(file, game, SQUARES_BY_NAME);
    if (file != NULL) {
        fclose(file);
    }
    if (is_written) {
        json_string(&reply, key, text);
    }
    free(text);
    return is_written || refuse(NO_MEMORY);
}

EXPORT(record_write, void) { reply_with_pdn(NULL, &record); }

PdnStatus read_own_game(PdnReader *reader, PdnGame *game, Error *error) {
    const PdnStatus status = pdn_read(reader, game, error);
    if (status != PDN_READ_GAME || game->start.variant == page_variant()) {
        return status;
    }
    const Rules *rules = rules_of(&game->start);
    Error cause;
    error_set(&cause, "the game is %s, which has its own board: Ganymede%s.html", rules->title,
              rules->file_suffix);
    error_set(error, "line %" PRId64 ", game %" PRId64 ": %s", pdn_game_lines(reader).first,
              pdn_game_number(reader), cause.text);
    return PDN_READ_BAD_GAME;
}
