// Text and PDN, from the bytes of a user's file.
#include <stdlib.h>
#include <string.h>

#include "base/text_stream.h"
#include "page.h"
#include "pdn/reader.h"
#include "record.h"
#include "json/game_json.h"

// Plain UTF-8, in place of JSON.
EXPORT(decode_text, const uint8_t *bytes, size_t size) {
    char *utf8 = malloc(size * MAX_RECODED_PER_BYTE + 1);
    if (utf8 == NULL) {
        refuse(NO_MEMORY);
        return;
    }
    ByteSpan rest = {bytes, size};
    fwrite(utf8, 1, decode_chunk(&(Decoder){0}, &rest, true, utf8), reply.file);
    free(utf8);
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
        reading->reader = pdn_reader_create(reading->file, ENCODING_UTF8, page_variant());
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
