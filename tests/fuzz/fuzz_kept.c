// Whatever a file of analysis holds, a record that is accepted can be written, merged and rated.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "review/kept.h"

static char line[KEPT_LINE_SIZE], written[KEPT_LINE_SIZE], again[KEPT_LINE_SIZE];

static const char *get_line(void *context, const char *key) {
    (void)context;
    return strcmp(key, kept_key_of_line(written).text) == 0 ? written : NULL;
}

static void check_line(void) {
    static KeptRecord record;
    KeptReader reader = {.has_begun = true, .awaits_foot = true};
    bool is_record;
    Error error;
    kept_read_line(&(KeptReader){0}, line, &is_record, &error);
    if (!kept_read_line(&reader, line, &is_record, &error) || !is_record) {
        return;
    }
    if (!kept_merge_lines(NULL, line, written, NULL) || !kept_parse_line(written, &record, NULL) ||
        !kept_merge_lines(line, written, again, NULL) || strcmp(again, written) != 0) {
        abort();
    }
    const Game game = game_from(&record.position);
    Rating rating;
    if (!kept_rating((KeptStore){.get = get_line}, NULL, &game, &rating)) {
        abort();
    }
    rating_free(&rating);
}

// Chance would find neither a position nor a checksum, so they are supplied.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const STARTS[] = {"", "russian:b.............................w.w 1 ",
                                         "russian:...b........................w...w 1 0"};
    for (size_t i = 0; i < sizeof STARTS / sizeof *STARTS; i++) {
        Text text = text_in(line, sizeof line);
        text_print(&text, "%s%.*s", STARTS[i], (int)size, size > 0 ? (const char *)data : "");
        check_line();
        text_print(&text, " %08" PRIx32, checksum(0, line, text.length));
        check_line();
    }
    return 0;
}
