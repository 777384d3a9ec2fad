// The opening book, built by `train book`. docs/developers/training.md has the format.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "rules/position.h"

enum { BOOK_LEAST_PIECES = 16 };

// A book knows only positions with that many men or more, and no kings.
typedef struct {
    SquareSet own; // as the side to move sees the board, playing up it
    SquareSet other;
    Square from;
    Square to;
    uint16_t weight;
} BookEntry;

BookEntry book_entry(const Position *position, Move move, uint16_t weight);

// Sorts the entries and writes them.
bool book_save(Variant variant, BookEntry *entries, size_t count, const char *path, Error *error);

typedef struct {
    const void *entries; // sorted
    size_t count;
} Book;

// It stays in the file's bytes, which are aligned to 4, and which messages call `name`.
bool book_parse(Book *book, Variant variant, ByteSpan file, const char *name, Error *error);

// How often the book plays a legal move, against its others there. 0 if it does not.
int book_weight(Book book, const Position *position, Move move);

// Chooses among the book's legal moves by weight. False if it has none.
bool book_move(Book book, const Position *position, uint64_t seed, Move *move);
