// Reads the games of a PDN file one at a time, in memory that does not grow with the file.
// docs/review.md lists the forms that it accepts, and its limits.
#pragma once

#include "base/error.h"
#include "base/platform.h"
#include "base/text_source.h"
#include "pdn/record.h"

typedef struct PdnReader PdnReader;

// A game whose tags name no rules is read as the `usual` one. NULL when memory is short.
PdnReader *pdn_reader_create(TextSource text, Variant usual);
void pdn_reader_destroy(PdnReader *reader);

// As a new reader, for another file or the same one rewound.
void pdn_reader_restart(PdnReader *reader, TextSource text);

// Until the last callers have dropped their encoding.
#define FOURTH(a, b, c, d, ...) d
#define CREATE_FOR_FILE(file, encoding, usual)                                                     \
    (pdn_reader_create)(((void)(encoding), utf8_source(file)), usual)
#define RESTART_FOR_FILE(reader, file, encoding) (pdn_reader_restart)(reader, utf8_source(file))
#define pdn_reader_create(...)                                                                     \
    FOURTH(__VA_ARGS__, CREATE_FOR_FILE, (pdn_reader_create), 0)(__VA_ARGS__)
#define pdn_reader_restart(...)                                                                    \
    FOURTH(__VA_ARGS__, RESTART_FOR_FILE, (pdn_reader_restart), 0)(__VA_ARGS__)

typedef enum {
    PDN_READ_GAME,
    PDN_READ_BAD_GAME, // the error gives its line, number, move and cause; reading can go on
    PDN_READ_END,      // also after a failure of the source
} PdnStatus;

// Replaces the contents of a record, which may be all zeros at first.
PdnStatus pdn_read(PdnReader *reader, PdnGame *game, Error *error);

// Of the game last read, good or bad, from 1.
int64_t pdn_game_number(const PdnReader *reader);

// The lines of the file that it takes up, from 1. It may share the first and the last.
typedef struct {
    int64_t first;
    int64_t last;
} LineRange;

LineRange pdn_game_lines(const PdnReader *reader);

// What had to be assumed to read that game, if it was good, or "".
const char *pdn_warnings(const PdnReader *reader);
