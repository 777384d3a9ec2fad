// Kept analysis as text: a line of ASCII for each record, and the exchange file of such lines.
// docs/developers/kept-analysis.md has the format.
#pragma once

#include "review/kept_record.h"

enum { KEPT_LINE_SIZE = 80 * 1024 }; // holds any line; a usual one has 300 bytes

// Names a game and a position. It is the first word of their record's line.
typedef struct {
    char text[64];
} KeptKey;

KeptKey kept_key(const Position *position);
KeptKey kept_key_of_line(const char *line);

// Without a line ending.
void kept_write_line(const KeptRecord *record, char line[KEPT_LINE_SIZE]);

// Each line has a checksum, so this fails for any damage.
bool kept_parse_line(const char *line, KeptRecord *record, Error *error);

// `kept_merge` for two lines with one key. `kept` may be NULL, and counts for nothing if it is
// damaged. Fails if `added` is damaged, or memory is short. `merged` may be either of them.
bool kept_merge_lines(const char *kept, const char *added, char merged[KEPT_LINE_SIZE],
                      Error *error);

// ---- The exchange file: this head, the records' lines in any order, and the foot ----

#define KEPT_FILE_HEAD "ganymede-analysis 1"
#define KEPT_FILE_EXTENSION ".analysis"

Formatted kept_file_foot(int64_t records);

// Start with zeros. Files that have been joined end to end read as one.
typedef struct {
    int64_t line_number; // of the last line given
    int64_t records;     // in all
    int64_t since_head;
    bool has_begun;
    bool awaits_foot;
} KeptReader;

// Takes the next line, without its ending, and says whether it is a record's, which is then sound.
// The error names the line.
bool kept_read_line(KeptReader *reader, const char *line, bool *is_record, Error *error);

// After the last line. Fails if the file is empty or has been cut short.
bool kept_read_end(const KeptReader *reader, Error *error);
