// The shape of a player's move, before a position gives it a meaning.
#pragma once

#include "rules/capture.h"

typedef enum { FAULT_NONE, FAULT_LIGHT_SQUARE, FAULT_LARGER_BOARD } SquareFault;

typedef struct {
    int count;
    SquareSet stops[MAX_JUMPS + 1]; // a letter with no rank stands for its whole file
    bool claims_capture;
    SquareFault fault; // of a stop that is no square of ours, and so is empty
} WrittenMove;

// Reads the move that the UTF-8 starts with. Returns its end, or NULL if none starts there.
const char *scan_written_move(const char *string, WrittenMove *written);
