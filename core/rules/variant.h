// The games of this board, and all that differs between their rules. A position knows its own.
#pragma once

#include <stdbool.h>

#include "base/error.h"

// Files hold these numbers.
typedef enum { RUSSIAN, BRAZILIAN, POOL, GIVEAWAY, VARIANT_COUNT } Variant;

// What becomes of a man that reaches the last rank in mid-capture.
typedef enum {
    CROWNED_AT_ONCE, // it goes on capturing as a king
    CROWNED_AT_END,  // it goes on as a man, and is crowned only if the move ends there
} Crowning;

// Which capture is compulsory, when there are several.
typedef enum { ANY_CAPTURE, MOST_PIECES } CompulsoryCapture;

// Whose limits on counting moves apply; see draw.h.
typedef enum { DRAWS_OF_FMJD, DRAWS_OF_APCA, DRAWS_OF_CBJD } DrawRules;

typedef struct {
    Crowning crowning;
    CompulsoryCapture compulsory;
    bool no_move_wins;
    DrawRules draws;

    const char *title;         // in a sentence
    const char *file_suffix;   // of its DLL, its settings and its board
    const char *tables_folder; // the usual one
    const char *database_name; // by which a Kallisto host's database knows it
    int game_type;             // in PDN; giveaway has no number of its own
    const char *capture_sign;
} Rules;

extern const Rules RULES[VARIANT_COUNT];

// As users type them, and as networks and books hold them.
extern const char *const VARIANT_NAMES[VARIANT_COUNT];

// In any case. The error lists the names.
bool parse_variant(const char *name, Variant *variant, Error *error);

// Fails, and names both games, unless a file of this kind is for the one that is wanted.
bool check_game_of_file(const char *file, const char *kind, const char *its_game, Variant wanted,
                        Error *error);

// Of a capture of this many pieces. Only the captures of the highest priority are legal.
static inline int capture_priority(CompulsoryCapture compulsory, int pieces) {
    return compulsory == MOST_PIECES ? pieces : 0;
}
