// Whatever is read as a position is written, in both notations, as the same position.
#include <stdlib.h>
#include <string.h>

#include "notation/fen.h"
#include "notation/kallisto.h"

static void expect_same_position(const char *text, const Position *position) {
    Position again;
    if (!parse_position(RUSSIAN, text, &again, NULL) ||
        strcmp(fen_of(&again).text, fen_of(position).text) != 0) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    Position position;
    Error error;
    if (text != NULL && parse_position(RUSSIAN, text, &position, &error)) {
        expect_same_position(fen_of(&position).text, &position);
        expect_same_position(kallisto_position(&position).text, &position);
    }
    free(text);
    return 0;
}
