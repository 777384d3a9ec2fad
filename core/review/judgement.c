#include "review/judgement.h"

// Throwing away a sure draw or a sure win costs 500.
enum {
    INACCURACY_COST = 70,
    MISTAKE_COST = 150,
    BLUNDER_COST = 300,
    ONLY_MOVE_MARGIN = 250,
    WINNING = 850,
    HOLDING = 350,
    DRAWISH = 700,
};

Judgement judge_move(Expectation played, Expectation alternative, bool is_capture) {
    if (alternative >= WINNING && played >= HOLDING && played <= DRAWISH) {
        return JUDGED_MISSED_WIN;
    }
    const int cost = alternative - played;
    if (cost >= INACCURACY_COST) {
        return cost >= BLUNDER_COST   ? JUDGED_BLUNDER
               : cost >= MISTAKE_COST ? JUDGED_MISTAKE
                                      : JUDGED_INACCURACY;
    }
    // A capture is compulsory, so taking the right way is seldom a find.
    return -cost >= ONLY_MOVE_MARGIN && played >= HOLDING && !is_capture ? JUDGED_ONLY_MOVE
                                                                         : JUDGED_SOUND;
}

const JudgementNames JUDGEMENT_NAMES[JUDGEMENT_COUNT] = {
    [JUDGED_SOUND] = {"", 0, ""},
    [JUDGED_ONLY_MOVE] = {"!", 1, "only"},
    [JUDGED_INACCURACY] = {"?!", 6, "inaccuracy"},
    [JUDGED_MISTAKE] = {"?", 2, "mistake"},
    [JUDGED_MISSED_WIN] = {"?", 2, "missed"},
    [JUDGED_BLUNDER] = {"??", 4, "blunder"},
};
