// Finds our own words in a comment, as any release has written them in any language.
#pragma once

#include "review/wordings.h"

// How far the line that a note explains may have gone.
typedef enum {
    REACH_FEW_PLIES, // the note explains none
    REACH_GAIN,      // to the capture or crowning that brings the gain, and no further
    REACH_EITHER,
} Reach;

typedef struct {
    Judgement judgement;
    Reach reach;
    bool agrees; // with a mark that the move had already
} Note;

// Cuts a note out of the text from `*rest` on, and moves `*rest` to where it stood. The words
// around it and between its sentences stay. False if there is none.
bool cut_note(char **rest, Note *note);

// The same for the words that end one of our lines.
bool cut_line_end(char *comment);

typedef struct {
    LineKind kind;
    bool has_colon; // as the board wrote it up to 1.7, with no note
    bool has_more;  // words follow
} Label;

Label label_of(const char *comment);

// Where the name of a release of ours stands in a tag's value, or NULL. `end` is set past it.
const char *find_own_name(const char *value, const char **end);
