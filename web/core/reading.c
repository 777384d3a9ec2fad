// A user's file: what its bytes tell of its encoding, and the games in its text.
#include <string.h>

#include "page.h"
#include "pdn/file_encoding.h"
#include "pdn/reader.h"
#include "record.h"
#include "json/game_json.h"

EXPORT(file_start, const uint8_t *bytes, size_t size) {
    ByteSpan start = {bytes, size};
    json_begin_object(&reply, NULL);
    json_bool(&reply, "isBinary", starts_as_binary(start));
    json_string(&reply, "marked", encoding_name(take_byte_order_mark(&start)));
    json_end_object(&reply);
}

EXPORT(file_encoding, const uint8_t *sample, size_t size, bool is_whole) {
    json_string(&reply, NULL, encoding_name(evident_encoding((ByteSpan){sample, size}, is_whole)));
}

typedef struct {
    FILE *file;
    PdnReader *reader;
    PdnGame game;
} Reading;

static void close_reading(Reading *reading) {
    if (reading->file != NULL) {
        fclose(reading->file);
    }
    pdn_reader_destroy(reading->reader);
    pdn_game_free(&reading->game);
    *reading = (Reading){0};
}

// It works on a copy, which ends with a line end so that it is never empty.
static bool open_reading(Reading *reading, const char *utf8) {
    *reading = (Reading){.file = fmemopen(NULL, strlen(utf8) + 2, "w+")};
    if (reading->file != NULL) {
        fprintf(reading->file, "%s\n", utf8);
        rewind(reading->file);
        reading->reader = pdn_reader_create(utf8_source(reading->file), page_variant());
    }
    return reading->reader != NULL || refuse(NO_MEMORY);
}

EXPORT(read_first_game, const char *utf8) {
    Reading reading;
    Error error = {"there is no game in PDN here"};
    if (open_reading(&reading, utf8) &&
        (read_own_game(reading.reader, &reading.game, &error) == PDN_READ_GAME ||
         refuse(error.text))) {
        json_record(&reply, NULL, &reading.game);
    }
    close_reading(&reading);
}

// A file of many games is read a game a call, so that the page can breathe between them.
static Reading listing;

EXPORT(list_open, const char *utf8) {
    close_reading(&listing);
    open_reading(&listing, utf8);
}

static void describe_game(const PdnGame *game) {
    json_tags(&reply, "tags", game);
    json_string(&reply, "result", result_text(game->result));
    json_words(&reply, "warnings", pdn_warnings(listing.reader));
}

EXPORT(list_next, void) {
    Error error;
    const PdnStatus status = read_own_game(listing.reader, &listing.game, &error);
    if (status == PDN_READ_END) {
        close_reading(&listing);
        return;
    }
    json_begin_object(&reply, NULL);
    if (status == PDN_READ_GAME) {
        describe_game(&listing.game);
        if (!reply_with_pdn("pdn", &listing.game)) {
            return;
        }
    } else {
        json_words(&reply, "fault", error.text);
        json_number(&reply, "firstLine", pdn_game_lines(listing.reader).first);
        json_number(&reply, "lastLine", pdn_game_lines(listing.reader).last);
    }
    json_end_object(&reply);
}
