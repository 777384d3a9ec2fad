#include "search/book.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/embed.h"
#include "base/platform.h"
#include "base/random.h"
#include "rules/movegen.h"

EMBED_FILE(embedded_book);

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && sizeof(BookEntry) == 12,
               "the file is an array of the struct, little-endian");

static const uint8_t MAGIC[8] = {'G', 'A', 'N', 'Y', 'B', 'O', 'O', 'K'};
enum { FORMAT_VERSION = 1, VERSION_AT = 8, CHECKSUM_AT = 12, HEADER_SIZE = 16 };

BookEntry book_entry(const Position *position, Move move, uint16_t weight) {
    const SquareSet white = pieces_of(position, WHITE);
    const SquareSet black = pieces_of(position, BLACK);
    if (position->turn == WHITE) {
        return (BookEntry){white, black, move.from, move.to, weight};
    }
    return (BookEntry){set_turned(black), set_turned(white), square_turned(move.from),
                       square_turned(move.to), weight};
}

static int compare_numbers(uint32_t a, uint32_t b) { return (a > b) - (a < b); }

static int compare_entries(const void *left, const void *right) {
    const BookEntry *a = left;
    const BookEntry *b = right;
    return 8 * compare_numbers(a->own, b->own) + 4 * compare_numbers(a->other, b->other) +
           2 * compare_numbers(a->from, b->from) + compare_numbers(a->to, b->to);
}

bool book_save(BookEntry *entries, size_t count, const char *path, Error *error) {
    qsort(entries, count, sizeof *entries, compare_entries);
    uint8_t header[HEADER_SIZE];
    memcpy(header, MAGIC, sizeof MAGIC);
    store_u32(header + VERSION_AT, FORMAT_VERSION);
    store_u32(header + CHECKSUM_AT, checksum(0, entries, count * sizeof *entries));
    FILE *file = file_open(path, "wb");
    const bool written = file != NULL && fwrite(header, sizeof header, 1, file) == 1 &&
                         fwrite(entries, sizeof *entries, count, file) == count;
    const bool closed = file != NULL && fclose(file) == 0;
    return (written && closed) || FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

static size_t entry_count(void) {
    const size_t bytes = (uintptr_t)embedded_book_end - (uintptr_t)embedded_book_begin;
    return (bytes - HEADER_SIZE) / sizeof(BookEntry);
}

size_t book_size(void) {
    const uint8_t *bytes = embedded_book_begin;
    const bool is_sound = memcmp(bytes, MAGIC, sizeof MAGIC) == 0 &&
                          load_u32(bytes + VERSION_AT) == FORMAT_VERSION &&
                          load_u32(bytes + CHECKSUM_AT) ==
                              checksum(0, bytes + HEADER_SIZE, entry_count() * sizeof(BookEntry));
    return is_sound ? entry_count() : 0;
}

bool book_move(const Position *position, uint64_t seed, Move *move) {
    if (position->pieces.kings != 0) {
        return false;
    }
    Random random = random_seeded(seed ^ position_key(position));
    MoveList legal;
    generate_moves(position, &legal);
    int total = 0;
    for (int i = 0; i < legal.count; i++) {
        const BookEntry wanted = book_entry(position, legal.moves[i], 0);
        const BookEntry *entry = bsearch(&wanted, embedded_book_begin + HEADER_SIZE, entry_count(),
                                         sizeof wanted, compare_entries);
        total += entry != NULL ? entry->weight : 0;
        if (entry != NULL && random_below(&random, total) < entry->weight) {
            *move = legal.moves[i];
        }
    }
    return total > 0;
}
