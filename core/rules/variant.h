// The games of this board, and all that differs between their rules. Each has a folder in games/,
// whose rules.inc is its row here. A position knows its own.
#pragma once

#include <stdbool.h>

#include "base/error.h"
#include "games/list.h"

// The folders' names in capitals, such as RUSSIAN. Files hold these numbers.
typedef enum { GAME_CONSTANTS, VARIANT_COUNT, DEFAULT_VARIANT = 0 } Variant;

// What becomes of a man that reaches the last rank in mid-capture.
typedef enum {
    CROWNED_AT_ONCE, // it goes on capturing as a king
    CROWNED_AT_END,  // it goes on as a man, and is crowned only if the move ends there
} Crowning;

// Which capture is compulsory, when there are several; see `capture_priority`.
typedef enum { ANY_CAPTURE, MOST_PIECES } CompulsoryCapture;

// Which limits on counting moves apply; `verdict_text` words each.
typedef struct {
    int king_moves; // of kings only, with no capture: 15, 20, 30 or 40
    bool three_kings;
    bool thirteen_count;
    bool long_endings;
    bool five_moves;
} DrawRules;

// A row may leave out a switch that is off, and the words and tags that it has no use for.
typedef struct {
    int number;              // its Variant
    const char *title;       // in a sentence
    const char *short_title; // in a menu

    bool black_begins;
    bool short_kings;          // they step and jump one square, as men do
    bool men_capture_forwards; // and not backwards
    Crowning crowning;
    CompulsoryCapture compulsory;
    bool no_move_wins;
    DrawRules draws;

    const char *database_name; // by which a Kallisto host's database knows it
    const char *capture_sign;
    bool numbers_squares; // its players write 11-15, where others write c3-d4

    // In PDN. Words are parted by "|", and one that ends in "*" may go on with any letters.
    int game_type;
    const char *variant_tag; // of a giveaway form, which has its parent's GameType
    const char *words;       // that name it in a tag of rules; a giveaway form needs none
    const char *sure_words;  // more that do, and can mean nothing else in any tag
    int also_called[2];      // the GameTypes of other games, whose names it is also given
    bool black_may_begin;    // in records, where a bare GameType then says that Black does

    // The build makes these from the folder's name.
    const char *file_suffix;   // of its DLL, its settings and its board
    const char *tables_folder; // the usual one
} Rules;

extern const Rules RULES[VARIANT_COUNT];

// As users type them, and as networks and books hold them. GAME_LIST has them in one string.
extern const char *const VARIANT_NAMES[VARIANT_COUNT];

// In any case. The error lists the names.
bool parse_variant(const char *name, Variant *variant, Error *error);

// Fails, and names both games, unless a file of this kind is for the one that is wanted.
bool check_game_of_file(const char *file, const char *kind, const char *its_game, Variant wanted,
                        Error *error);

// Of a capture of this many pieces. Only the captures of the highest priority are legal, so rules
// that also rank kings, as the Italian and the Spanish do, would weigh them here.
static inline int capture_priority(CompulsoryCapture compulsory, int pieces) {
    return compulsory == MOST_PIECES ? pieces : 0;
}
