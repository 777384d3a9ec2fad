// What a move is called, by what it did to the mover's expected result.
#pragma once

#include <stdbool.h>

// An expected result in thousandths: 0 is a sure loss, and 1000 a sure win.
typedef int Expectation;
enum { EXPECT_LOSS = 0, EXPECT_DRAW = 500, EXPECT_WIN = 1000 };

static inline Expectation expectation_for_opponent(Expectation own) { return EXPECT_WIN - own; }

typedef enum {
    JUDGED_SOUND,
    JUDGED_ONLY_MOVE,
    JUDGED_INACCURACY,
    JUDGED_MISTAKE,
    JUDGED_MISSED_WIN,
    JUDGED_BLUNDER,
    JUDGEMENT_COUNT,
} Judgement;

static inline bool is_error(Judgement judgement) { return judgement >= JUDGED_INACCURACY; }

// `alternative` is what the best of the other moves would have given.
Judgement judge_move(Expectation played, Expectation alternative, bool is_capture);

typedef struct {
    const char *mark;
    int glyph;       // of PDN, which means the same as the mark
    const char *key; // for programs
} JudgementNames;

extern const JudgementNames JUDGEMENT_NAMES[JUDGEMENT_COUNT];
