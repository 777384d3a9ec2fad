// All that differs between the games on this board. A build plays one of them, VARIANT, so a test
// of a rule costs nothing at run time.
#pragma once

// What becomes of a man that reaches the last rank in mid-capture.
typedef enum {
    CROWNED_AT_ONCE, // it goes on capturing as a king
    CROWNED_AT_END,  // it goes on as a man, and is crowned only if the move ends there
} Crowning;

// Which capture is compulsory, when there are several.
typedef enum { ANY_CAPTURE, MOST_PIECES } CompulsoryCapture;

typedef struct {
    const char *name;
    Crowning crowning;
    CompulsoryCapture compulsory;
} Variant;

static const Variant RUSSIAN = {"russian", CROWNED_AT_ONCE, ANY_CAPTURE};

// Only tests are built with these: the network, the book and the draw rules are for Russian.
static const Variant BRAZILIAN = {"brazilian", CROWNED_AT_END, MOST_PIECES};
static const Variant POOL = {"pool", CROWNED_AT_END, ANY_CAPTURE};

#ifndef VARIANT
#define VARIANT RUSSIAN
#endif

// Of a capture of this many pieces. Only the captures of the highest priority are legal.
static inline int capture_priority(int pieces) {
    return VARIANT.compulsory == MOST_PIECES ? pieces : 0;
}
