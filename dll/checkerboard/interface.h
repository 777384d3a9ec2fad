// The types and numbers of CheckerBoard's engine interface, version 2.
#pragma once

#include <stdint.h>

// The host takes the rules from the engine, and from its game type only the numbering and who
// begins. Under the types of Brazilian and pool that would be Black, so they answer as Russian.
enum { CB_ENGLISH = 21, CB_RUSSIAN = 25 };

// A piece is a colour and a rank; an empty square is 0.
enum { CB_WHITE = 1, CB_BLACK = 2, CB_MAN = 4, CB_KING = 8 };

// What `getmove` claims for the side that moved. Any claim may end a match game.
typedef enum { CB_DRAW, CB_WIN, CB_LOSS, CB_UNKNOWN } CbClaim;

// In `getmove`'s flags: the game was interrupted; two bits for the unit of a Fischer clock.
enum { CB_INTERRUPTED = 1, CB_CLOCK_UNIT_SHIFT = 2 };

// In milliseconds. The Infinite level asks for more than this, and no other level comes near it.
enum { CB_ENDLESS = INT32_MAX };

// The host's room, which it does not check.
enum { CB_MAX_MOVES = 28, CB_TEXT_SIZE = 1024, CB_SHORT_TEXT_SIZE = 250 };

// The last status of a search may become the move's comment. The host adds up to 40 bytes to that,
// and copies it into 256 when the user steps through the game.
enum { CB_COMMENT_SIZE = 210 };

// Room for 11 jumps. No capture on this board has more than 10, as a test proves.
enum { CB_PATH_SIZE = 12 };

// Indexed by x and y, from h8 at [0][0] to a1 at [7][7].
typedef struct {
    int32_t at[8][8];
} CbBoard;

typedef struct {
    int32_t x;
    int32_t y;
} CbPoint;

typedef struct {
    int32_t jumps;
    int32_t new_piece;
    int32_t old_piece;
    CbPoint from;
    CbPoint to;
    CbPoint path[CB_PATH_SIZE]; // the start, then each landing
    CbPoint victims[CB_PATH_SIZE];
    int32_t victim_pieces[CB_PATH_SIZE];
} CbMove;
