// CheckerBoard's three functions, on an engine. Text is UTF-8, and any pointer of the host's may
// be NULL. Commands may arrive on one thread while another waits for a move.
#pragma once

#include <stdatomic.h>

#include "base/log.h"
#include "checkerboard/interface.h"
#include "engine.h"

// What the host sets that is no option of the engine. Zero at first.
typedef struct {
    atomic_int shows_all_scores; // analyses every move, in place of playing
    atomic_int book_kind;        // the host has three names for a book that is on
} CbPreferences;

typedef struct {
    Engine *engine;
    Log *log; // may be NULL
    CbPreferences *preferences;
} CheckerBoard;

// The arguments of `getmove`.
typedef struct {
    CbBoard *board; // becomes the position after our move
    int colour;
    Millis move_time;
    char *status; // CB_TEXT_SIZE bytes, which the host shows as they change
    const volatile int *play_now;
    bool (*is_abandoned)(void); // by the host, which stops the search too; may be NULL
    uint32_t flags;
    uint32_t packed_clock;
    CbMove *move;
} GetMoveCall;

CbClaim checkerboard_get_move(const CheckerBoard *self, const GetMoveCall *call);

// Whether the command was understood and carried out.
bool checkerboard_command(const CheckerBoard *self, const char *command, char reply[CB_TEXT_SIZE]);

// `from` and `to` are square numbers. Of captures that share them, it gives the largest.
bool checkerboard_is_legal(Variant variant, const CbBoard *board, int colour, int from, int to,
                           CbMove *move);
