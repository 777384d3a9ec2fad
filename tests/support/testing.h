// cmocka, and the helpers that tests of every part share.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include <cmocka.h>

#include "base/bytes.h"
#include "base/random.h"
#include "rules/game.h"

// Defines a test that needs no fixture.
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

// Each fails the test on bad input. Moves are Kallisto strings, with spaces between them. The game
// is Russian unless it is named.
Position position_from(const char *fen_or_kallisto);
Game game_from_fen(const char *fen_or_kallisto);
Position position_in(Variant variant, const char *fen_or_kallisto);
Game game_in(Variant variant, const char *fen_or_kallisto);
Move move_from(const Position *position, const char *string);
void play_moves(Game *game, const char *moves);

ByteSpan builtin_table(void);

// Any placement of this many pieces in which no man stands on its crowning rank.
Position random_position(Random *random, int white_pieces, int black_pieces, int king_percent);

Position under_rules(Variant variant, Position position);

// The position must have a legal move.
Move random_move(Random *random, const Position *position);

// A tab-separated file of reference data, read a row at a time.
typedef struct {
    FILE *file;
    char line[4096];
    const char *fields[16];
} DataFile;

// Reference data is other people's, so a plain clone has none. A test that reads it is listed with
// this in place of `cmocka_unit_test`, and without the data there is no such test: cmocka passes
// over an entry with no name. Such a test may only add to one that always runs.
#define reference_test(function)                                                                   \
    { .name = has_reference_data() ? #function : NULL, .test_func = (function) }
bool has_reference_data(void);

// The path of a file under ../shared/data. Fails the test if it is not there.
const char *data_path(const char *name);

// Opens such a file and passes its header. `data_next` closes it after the last row.
void data_open(DataFile *data, const char *name);
bool data_next(DataFile *data);
int64_t data_number(const DataFile *data, int field);
