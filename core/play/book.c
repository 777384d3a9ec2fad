#include "play/book.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/binary_file.h"
#include "base/random.h"
#include "rules/movegen.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && sizeof(BookEntry) == 12,
               "the file is an array of the struct, little-endian");

static const FileFormat FORMAT = {"GANYBOOK", 2, N_("book")};

enum { GAME_NAME_SIZE = 16 }; // before the entries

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

bool book_save(Variant variant, BookEntry *entries, size_t count, const char *path, Error *error) {
    char game[GAME_NAME_SIZE] = "";
    snprintf(game, sizeof game, "%s", VARIANT_NAMES[variant]);
    qsort(entries, count, sizeof *entries, compare_entries);
    return write_binary_file(&FORMAT, (ByteSpan){(uint8_t *)game, sizeof game},
                             (ByteSpan){(uint8_t *)entries, count * sizeof *entries}, path, error);
}

bool book_parse(Book *book, Variant variant, ByteSpan file, const char *name, Error *error) {
    FileBody body;
    if (!unpack_binary_file(&FORMAT, file, name, &body, error)) {
        return false;
    }
    if (body.version < FORMAT.version || body.contents.size < GAME_NAME_SIZE) {
        return FAIL(error, "%s does not name its game", name);
    }
    char game[GAME_NAME_SIZE + 1] = "";
    memcpy(game, body.contents.data, GAME_NAME_SIZE);
    if (!check_game_of_file(name, FORMAT.kind, game, variant, error)) {
        return false;
    }
    const ByteSpan entries = bytes_after(body.contents, GAME_NAME_SIZE);
    *book = (Book){entries.data, entries.size / sizeof(BookEntry)};
    return true;
}

int book_weight(Book book, const Position *position, Move move) {
    if (book.count == 0 || position->pieces.kings != 0 ||
        piece_count(position) < BOOK_LEAST_PIECES) {
        return 0;
    }
    const BookEntry wanted = book_entry(position, move, 0);
    const BookEntry *entry =
        bsearch(&wanted, book.entries, book.count, sizeof wanted, compare_entries);
    return entry != NULL ? entry->weight : 0;
}

bool book_move(Book book, const Position *position, uint64_t seed, Move *move) {
    Random random = random_seeded(seed ^ position_key(position));
    MoveList legal;
    generate_moves(position, &legal);
    int total = 0;
    for (int i = 0; i < legal.count; i++) {
        const int weight = book_weight(book, position, legal.moves[i]);
        total += weight;
        if (weight > 0 && random_below(&random, total) < weight) {
            *move = legal.moves[i];
        }
    }
    return total > 0;
}
