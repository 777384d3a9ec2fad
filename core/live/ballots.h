// Reads a file of the positions that games start from. It has FENs or Kallisto strings, one a
// line, with "#" comments; or it is a tab-separated table with a column "fen" or "position".
#pragma once

#include "base/error.h"
#include "rules/position.h"

enum { MAX_BALLOTS = 1000000, MAX_BALLOT_LINE = 16384 };

typedef struct {
    Position position;
    Excerpt name; // the row's first column, unless that is the position; or else its number from 1
} Ballot;

// The caller sets the first three members.
typedef struct {
    Variant variant;
    bool (*take)(const Ballot *ballot, void *context, Error *error);
    void *context;
    int count;
    int column; // of the position, from 1, once a header has named it
} BallotReader;

// Takes the next line, which has no line ending, and may change it.
bool read_ballot_line(BallotReader *reader, char *line, Error *error);

// Takes a whole text in UTF-8. On failure `line` is the number of the bad one, from 1.
bool read_ballots(BallotReader *reader, const char *text, int *line, Error *error);
