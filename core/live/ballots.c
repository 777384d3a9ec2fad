#include "live/ballots.h"

#include <stdio.h>
#include <string.h>

#include "base/lines.h"
#include "notation/fen.h"
#include "rules/movegen.h"

enum { MAX_COLUMNS = 256 };

typedef struct {
    char *fields[MAX_COLUMNS];
    int count;
} Row;

// Without the spaces and quotes that a spreadsheet may add.
static char *bare(char *field) {
    field += strspn(field, " \"");
    char *end = field + strlen(field);
    while (end > field && (end[-1] == ' ' || end[-1] == '"')) {
        *--end = '\0';
    }
    return field;
}

static char *without_comment(char *field) {
    field[strcspn(field, "#")] = '\0';
    return bare(field);
}

static void split_row(char *line, Row *row) {
    for (row->count = 0; line != NULL && row->count < MAX_COLUMNS;) {
        row->fields[row->count++] = line;
        line = strchr(line, '\t');
        if (line != NULL) {
            *line++ = '\0';
        }
    }
}

// From 1, or 0 if there is none.
static int column_named(const Row *header, const char *name) {
    for (int i = 0; i < header->count; i++) {
        if (equal_ignoring_case(without_comment(header->fields[i]), name)) {
            return i + 1;
        }
    }
    return 0;
}

static bool read_row(BallotReader *reader, const Row *row, Error *error) {
    if (reader->column > row->count) {
        return FAIL(error, "the row has no column %d", reader->column);
    }
    const char *field = without_comment(row->fields[reader->column > 0 ? reader->column - 1 : 0]);
    if (reader->count == 0 && strstr(field, "fen") != NULL) {
        return FAIL(error, "a table's columns must be separated by tabs, and one named \"fen\"");
    }
    Ballot ballot = {.name = excerpt_of(reader->column > 1 ? bare(row->fields[0]) : "")};
    const Position *position = &ballot.position;
    if (!parse_position(reader->variant, field, &ballot.position, error)) {
        return false;
    }
    if (!has_legal_move(position) || position->counts[opponent_of(position->turn)] == 0) {
        return FAIL(error, "the game is over in this position");
    }
    if (++reader->count > MAX_BALLOTS) {
        return FAIL(error, "more than %d openings", MAX_BALLOTS);
    }
    if (ballot.name.text[0] == '\0') {
        snprintf(ballot.name.text, sizeof ballot.name.text, "%d", reader->count);
    }
    return reader->take(&ballot, reader->context, error);
}

bool read_ballot_line(BallotReader *reader, char *line, Error *error) {
    const char first = *skip_spaces(line);
    if (first == '\0' || first == '#') {
        return true;
    }
    Row row;
    split_row(line, &row);
    if (reader->count == 0 && reader->column == 0) {
        const int fen = column_named(&row, "fen");
        reader->column = fen > 0 ? fen : column_named(&row, "position");
        if (reader->column > 0) {
            return true;
        }
    }
    // A list's lines may be indented.
    for (int i = 1; reader->column == 0 && i < row.count && *bare(row.fields[0]) == '\0'; i++) {
        row.fields[0] = row.fields[i];
    }
    return read_row(reader, &row, error);
}

bool read_ballots(BallotReader *reader, const char *text, int *line, Error *error) {
    char chars[MAX_BALLOT_LINE];
    LineSplitter lines = {.line = text_in(chars, sizeof chars)};
    give_bytes(&lines, text, strlen(text));
    for (*line = 1; split_line(&lines) || (give_bytes(&lines, "", 0) && split_line(&lines));
         ++*line) {
        if (lines.line.was_cut) {
            return FAIL(error, "not a line of text under %d bytes", MAX_BALLOT_LINE);
        }
        if (!read_ballot_line(reader, chars, error)) {
            return false;
        }
    }
    return true;
}
