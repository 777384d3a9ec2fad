// Any bytes are read to their end, and a game that was written is read and written back the same.
#include <stdlib.h>
#include <string.h>

#include "pdn/reader.h"
#include "pdn/writer.h"

typedef struct {
    char *bytes;
    size_t size;
} Written;

static void require(bool condition) {
    if (!condition) {
        abort();
    }
}

static Written written_from(const PdnGame *game, SquareStyle style) {
    Written written = {0};
    FILE *file = open_memstream(&written.bytes, &written.size);
    require(file != NULL && pdn_write(file, game, style) && fclose(file) == 0);
    return written;
}

// A reader is large, and a new one for each input would take most of the time.
static PdnReader *reader_for(PdnReader **kept, FILE *file) {
    if (*kept == NULL) {
        *kept = pdn_reader_create(utf8_source(file), RUSSIAN);
    } else {
        pdn_reader_restart(*kept, utf8_source(file));
    }
    return *kept;
}

static void expect_round_trip(const PdnGame *game, SquareStyle style) {
    const Written first = written_from(game, style);
    FILE *file = fmemopen(first.bytes, first.size, "rb");
    static PdnReader *kept;
    PdnReader *reader = reader_for(&kept, file);
    PdnGame again = {0};
    require(pdn_read(reader, &again, NULL) == PDN_READ_GAME);
    const Written second = written_from(&again, style);
    require(strcmp(first.bytes, second.bytes) == 0 && again.item_count == game->item_count);
    require(pdn_read(reader, &again, NULL) == PDN_READ_END);
    pdn_game_free(&again);
    fclose(file);
    free(first.bytes);
    free(second.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = fmemopen((void *)data, size, "rb");
    if (file == NULL) {
        return 0;
    }
    static PdnReader *kept;
    PdnReader *reader = reader_for(&kept, file);
    PdnGame game = {0};
    Error error;
    for (PdnStatus status; (status = pdn_read(reader, &game, &error)) != PDN_READ_END;) {
        if (status == PDN_READ_GAME) {
            expect_round_trip(&game, size % 2 == 0 ? SQUARES_AS_USUAL : SQUARES_BY_NUMBER);
        }
    }
    pdn_game_free(&game);
    fclose(file);
    return 0;
}
