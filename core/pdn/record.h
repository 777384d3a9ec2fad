// One game of a PDN file: its tags, and its moves, comments and variations in the order written.
//
//     PdnGame record = pdn_game_from(&start);
//     pdn_set_tag(&record, "White", name);
//     pdn_add_move(&record, move);
//     record.result = RESULT_DRAW;
//     const bool is_saved = pdn_write(file, &record, SQUARES_BY_NAME); // pdn/writer.h
//     pdn_game_free(&record);
#pragma once

#include <stddef.h>

#include "pdn/result.h"
#include "rules/position.h"

// A record's variations must not nest deeper.
enum { PDN_MAX_NESTING = 100 };

// Where a string starts in the record's pool. 0 is the empty string.
typedef uint32_t PdnString;

typedef enum {
    PDN_MOVE,
    PDN_COMMENT,      // in braces
    PDN_REMARK,       // a "%" line; those that come before all else stand above the tags
    PDN_GLYPH,        // such as $7
    PDN_SETUP,        // a new position
    PDN_VARIATION,    // opens a line in place of the last move
    PDN_CONTINUATION, // opens a line that follows the last move
    PDN_VARIATION_END,
} PdnItemKind;

typedef struct {
    PdnItemKind kind;
    union {
        struct {
            Move move;
            char mark[4]; // such as "?!", or empty
        };
        PdnString text;
        int glyph;
        struct {
            Placement pieces;
            Side turn;
        };
    };
} PdnItem;

typedef struct {
    PdnString name;
    PdnString value;
} PdnTag;

// The writer takes the FEN, the tags of the rules and the Result from `start` and `result`.
typedef struct {
    Position start;
    int first_number; // of the first move
    GameResult result;
    PdnTag *tags;
    int tag_count;
    PdnItem *items;
    int item_count;
    bool lacks_memory; // something could not be added, so the record will not be written

    char *pool;
    size_t pool_length;
    struct {
        size_t tags, items, pool;
    } capacity;
} PdnGame;

PdnGame pdn_game_from(const Position *start);
void pdn_game_free(PdnGame *game);

// With memory of its own, or else `lacks_memory`.
PdnGame pdn_game_copy(const PdnGame *game);

// Back to an empty game from the usual start, keeping its memory.
void pdn_game_clear(PdnGame *game, Variant variant);

// Strings are UTF-8 and are copied. Adding one moves the record's others, so it must not be one.
PdnString pdn_keep_string(PdnGame *game, const char *chars, size_t length);
const char *pdn_string(const PdnGame *game, PdnString string);

// Names are matched in any case. The value of a missing tag is "".
const char *pdn_tag(const PdnGame *game, const char *name);
bool pdn_has_tag(const PdnGame *game, const char *name);
void pdn_set_tag(PdnGame *game, const char *name, const char *value);
void pdn_add_tag(PdnGame *game, const char *name, const char *value); // even if there is one

// Moves must be legal, and variations closed.
void pdn_add_item(PdnGame *game, PdnItem item);
void pdn_insert_item(PdnGame *game, int index, PdnItem item);
void pdn_add_move(PdnGame *game, Move move);
void pdn_add_comment(PdnGame *game, const char *text);

// Plies count from 0, at the move number 1 of the side that begins by the rules.
static inline int first_ply(const Position *start) {
    return start->turn != first_side(start->variant);
}
static inline int move_number_of(int ply) { return ply / 2 + 1; }

// What follows the move number: "." or, for the second player's move, "...".
static inline const char *number_dots(int ply) { return ply % 2 == 0 ? "." : "..."; }
