#include "review/kept_record.h"

#include "base/numbers.h"

static uint64_t greater(uint64_t a, uint64_t b) { return a > b ? a : b; }
static uint64_t capped(uint64_t effort) { return effort < MAX_EFFORT ? effort : MAX_EFFORT; }

void kept_record_finish(KeptRecord *record) {
    MoveValues *values = &record->values;
    values->nodes = capped(values->nodes);
    for (int i = 0; i < values->count; i++) {
        values->lines[i].length = min_int(values->lines[i].length, KEPT_PLIES);
        record->efforts[i] = values->nodes;
    }
}

int kept_index(const KeptRecord *record, Move move) {
    int index = 0;
    while (!move_equal(record->values.lines[index].moves[0], move)) {
        index++;
    }
    return index;
}

enum { MERIT_COUNT = 10 };

typedef struct {
    int64_t in_order[MERIT_COUNT];
} Merits;

// A merge takes the greatest by one total order, which makes it commutative, associative and
// idempotent. A proof's effort has no part in that order, since the proof inherits any other's.
static Merits merits_of(const Line *line, uint64_t effort) {
    const bool is_proved = line->exact != EXACT_NONE;
    return (Merits){{
        is_proved,
        is_proved ? 0 : (int64_t)effort,
        line->timing != TIMING_UNKNOWN,
        is_proved ? score_magnitude(line->score) : 0, // a length is the most that the end can take
        line->conversion_plies > 0 ? INT32_MAX - line->conversion_plies : 0,
        min_int(line->length, KEPT_PLIES),
        // The rest only breaks ties.
        line->score,
        line->exact,
        line->timing,
        line->draw_rule,
    }};
}

static bool is_better(const Line *a, uint64_t a_effort, const Line *b, uint64_t b_effort) {
    const Merits of_a = merits_of(a, a_effort), of_b = merits_of(b, b_effort);
    for (int i = 0; i < MERIT_COUNT; i++) {
        if (of_a.in_order[i] != of_b.in_order[i]) {
            return of_a.in_order[i] > of_b.in_order[i];
        }
    }
    for (int i = 0; i < min_int(a->length, KEPT_PLIES); i++) {
        if (!move_equal(a->moves[i], b->moves[i])) {
            return kept_move_order(a->moves[i]) < kept_move_order(b->moves[i]);
        }
    }
    return false;
}

bool kept_offer(KeptRecord *record, int index, const Line *line, uint64_t effort) {
    Line *own = &record->values.lines[index];
    const uint64_t own_effort = record->efforts[index];
    const bool is_taken = is_better(line, capped(effort), own, own_effort);
    if (is_taken) {
        *own = *line;
        own->length = min_int(own->length, KEPT_PLIES);
    }
    record->efforts[index] = greater(own_effort, capped(effort));
    return is_taken || record->efforts[index] != own_effort;
}

void kept_merge(KeptRecord *record, const KeptRecord *other) {
    record->values.nodes = greater(record->values.nodes, other->values.nodes);
    for (int i = 0; i < record->values.count; i++) {
        kept_offer(record, i, &other->values.lines[i], other->efforts[i]);
    }
}

uint64_t kept_effort(const KeptRecord *record) {
    uint64_t sum = 0;
    for (int i = 0; i < record->values.count; i++) {
        sum += record->efforts[i] + (record->values.lines[i].exact != EXACT_NONE);
    }
    return capped(sum);
}
