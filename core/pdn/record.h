// One game of a PDN file: its tags, and its moves, comments and variations in the order written.
//
//     PdnGame record = pdn_game_from(&start);
//     pdn_set_tag(&record, "White", name);
//     pdn_add_move(&record, move);
//     record.result = RESULT_DRAW;
//     const bool is_saved = pdn_write(file, &record, SQUARES_AS_USUAL); // pdn/writer.h
//     pdn_game_free(&record);
#pragma once

#include "base/error.h"
#include "notation/move_text.h"
#include "pdn/result.h"

// For one game. Items are its moves, comments, glyphs and brackets. The tags that we add to a game
// when we write it do not count.
enum { PDN_MAX_NESTING = 100, PDN_MAX_TAGS = 1000, PDN_MAX_ITEMS = 200000, PDN_MAX_TEXT = 8 << 20 };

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

// Whether the record is within the limits, with so much more text, and has had its memory.
bool pdn_check_room(const PdnGame *game, size_t text_to_come, Error *error);

// Whether a record that has grown since it was read can be written and read again.
bool pdn_check_size(const PdnGame *game, Error *error);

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

// Records name the players in the order in which they move: 0, and then 1.
static inline Side side_in_order(Variant variant, int turn) {
    return turn == 0 ? first_side(variant) : opponent_of(first_side(variant));
}

static inline int move_number_of(int ply) { return ply / 2 + 1; }

// What follows the move number: "." or, for the second player's move, "...".
static inline const char *number_dots(int ply) { return ply % 2 == 0 ? "." : "..."; }

// Such as "12. c3-d4" or "12... f6-e5".
static inline Formatted numbered_move(int ply, MoveText move) {
    return formatted("%d%s %s", move_number_of(ply), number_dots(ply), move.text);
}

static inline bool opens_line(const PdnItem *item) {
    return item->kind == PDN_VARIATION || item->kind == PDN_CONTINUATION;
}

// The next item of the same line, past any variation that this one opens.
static inline PdnItem *item_after(PdnItem *item) {
    int depth = 0;
    do {
        depth += opens_line(item) - (item->kind == PDN_VARIATION_END);
        item++;
    } while (depth > 0);
    return item;
}

// Where a line of play stands.
typedef struct {
    Position position;
    Position previous; // before the last move, if `has_move`
    int ply;           // see `first_ply`
    bool has_move;
} PdnLine;

// Follows the items, and knows the position at each.
typedef struct {
    int depth; // 0 in the main line
    int main_plies;
    PdnLine lines[PDN_MAX_NESTING + 1];
} PdnCursor;

void pdn_cursor_start(PdnCursor *cursor, const PdnGame *game);
void pdn_cursor_pass(PdnCursor *cursor, const PdnItem *item);
void pdn_cursor_finish(PdnCursor *cursor, const PdnGame *game); // starts, and passes all

static inline const PdnLine *pdn_cursor_line(const PdnCursor *cursor) {
    return &cursor->lines[cursor->depth];
}
