#include "review/temptation.h"

#include "base/numbers.h"
#include "review/defence.h"
#include "review/foresight.h"

// How a sense of position leans: a move that is this much worse is half as likely.
enum { FULL_WEIGHT = 1024, HALVING_SCORE = 40, LEAST_WEIGHT = FULL_WEIGHT / 4 };

static int weight_of(const Line *line, Score best) {
    const int drop = clamp_int(best - line->score, 0, SCORE_MAX_EVALUATION);
    return max_int(FULL_WEIGHT * HALVING_SCORE / (HALVING_SCORE + drop), LEAST_WEIGHT);
}

// Adds each move's chance of being played by someone who sees so far.
static void add_chances(const Position *position, const MoveValues *values, int foresight,
                        int *chances) {
    int16_t materials[MAX_MOVES];
    int most = INT16_MIN;
    Score best = -SCORE_INFINITE;
    for (int i = 0; i < values->count; i++) {
        materials[i] = (int16_t)foreseen_material(position, values->lines[i].moves[0], foresight);
        most = max_int(most, materials[i]);
        best = max_int(best, values->lines[i].score);
    }
    int total = 0;
    for (int i = 0; i < values->count; i++) {
        total += materials[i] == most ? weight_of(&values->lines[i], best) : 0;
    }
    for (int i = 0; i < values->count; i++) {
        if (materials[i] == most) {
            chances[i] += CERTAINTY * weight_of(&values->lines[i], best) / max_int(total, 1);
        }
    }
}

Temptation temptation_of(const Position *position, const MoveValues *values, int most_foresight) {
    Temptation temptation = {.trap = -1};
    if (count_replies(position->variant, values).holding == values->count) {
        return temptation;
    }
    int chances[MAX_MOVES] = {0};
    for (int foresight = 1; foresight <= most_foresight; foresight++) {
        add_chances(position, values, foresight, chances);
    }
    for (int i = 0; i < values->count; i++) {
        const int chance =
            line_holds(position->variant, &values->lines[i]) ? 0 : chances[i] / most_foresight;
        temptation.error_chance += chance;
        if (chance > temptation.trap_chance) {
            temptation.trap = i;
            temptation.trap_chance = chance;
        }
    }
    return temptation;
}
