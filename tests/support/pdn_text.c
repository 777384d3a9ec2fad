#include "support/pdn_text.h"

#include <string.h>

#include "notation/fen.h"
#include "pdn/reader.h"
#include "pdn/record.h"
#include "pdn/writer.h"
#include "support/testing.h"

static void add_digest(Text *digest, const PdnGame *game) {
    PdnCursor cursor;
    pdn_cursor_finish(&cursor, game);
    text_print(digest, "%d %s %s: %s\n", cursor.main_plies,
               result_text(game->start.variant, game->result), pdn_tag(game, "White"),
               fen_of(&pdn_cursor_line(&cursor)->position).text);
}

const char *pdn_digest(const char *bytes, size_t size) {
    static char chars[1 << 16];
    Text digest = text_in(chars, sizeof chars);
    FILE *file = fmemopen((void *)bytes, size, "rb");
    PdnReader *reader = pdn_reader_create(utf8_source(file), RUSSIAN);
    PdnGame game = {0};
    Error error;
    for (PdnStatus status; (status = pdn_read(reader, &game, &error)) != PDN_READ_END;) {
        if (status == PDN_READ_GAME) {
            add_digest(&digest, &game);
            if (*pdn_warnings(reader) != '\0') {
                text_print(&digest, "warning: %s\n", pdn_warnings(reader));
            }
        } else {
            text_print(&digest, "%s\n", error.text);
        }
    }
    pdn_game_free(&game);
    pdn_reader_destroy(reader);
    fclose(file);
    return chars;
}

PdnGame pdn_from_text(const char *text) {
    FILE *file = fmemopen((void *)text, strlen(text), "rb");
    PdnReader *reader = pdn_reader_create(utf8_source(file), RUSSIAN);
    PdnGame game = {0};
    Error error = {"there is no game"};
    if (pdn_read(reader, &game, &error) != PDN_READ_GAME) {
        fail_msg("%s in:\n%s", error.text, text);
    }
    pdn_reader_destroy(reader);
    fclose(file);
    return game;
}

const char *pdn_text_of(const PdnGame *game) { return pdn_text_as(game, SQUARES_AS_USUAL); }

const char *pdn_text_as(const PdnGame *game, SquareStyle style) {
    static char chars[1 << 18];
    FILE *file = fmemopen(chars, sizeof chars, "wb");
    assert_true(pdn_write(file, game, style));
    fclose(file);
    return chars;
}
