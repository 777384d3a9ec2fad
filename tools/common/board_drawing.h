// The board as text for a terminal, with coordinates and the last move marked.
#pragma once

#include "base/text.h"
#include "rules/position.h"

enum { BOARD_DRAWING_LINES = 9, BOARD_DRAWING_SIZE = 2560 };

typedef struct {
    bool has_colour;       // see `console_has_colour`; without it the drawing is plain ASCII
    bool is_flipped;       // Black at the bottom
    const Move *last_move; // the one that led to the position, or NULL
} BoardView;

// BOARD_DRAWING_LINES lines, each ending in a newline.
typedef struct {
    char text[BOARD_DRAWING_SIZE];
} BoardDrawing;

BoardDrawing board_drawing(const Position *position, BoardView view);
