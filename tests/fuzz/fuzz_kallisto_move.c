// In any position, whatever is read as a move is legal, and is written as the same move.
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"

enum { POSITION_BYTES = 13 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < POSITION_BYTES) {
        return 0;
    }
    const SquareSet white = load_u32(data);
    const SquareSet black = load_u32(data + 4) & ~white;
    const Placement pieces = {{white, black}, load_u32(data + 8) & (white | black)};
    const Position position =
        position_of((Variant)(data[12] / 2 % VARIANT_COUNT), pieces, (Side)(data[12] % 2));
    MoveList legal;
    generate_moves(&position, &legal);

    char *text = strndup((const char *)data + POSITION_BYTES, size - POSITION_BYTES);
    Move move;
    Move again;
    Error error;
    if (text != NULL && parse_kallisto_move(text, &position, &move, &error) &&
        (move_list_find(&legal, move) < 0 ||
         !parse_kallisto_move(kallisto_move(&position, move).text, &position, &again, NULL) ||
         !move_equal(move, again))) {
        abort();
    }
    free(text);
    return 0;
}
