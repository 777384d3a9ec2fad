#include "search/level.h"

#include "base/numbers.h"

// A level errs as a person does: it looks less far ahead, and judges what it sees roughly.
// It always plays captures out, so it sees a piece left hanging on either side.
typedef struct {
    int depth;
    int naivety;
    Score roughness;
} Level;

static const Level LEVELS[MAX_LEVEL] = {
    {1, 92, 16}, {2, 100, 16}, {3, 100, 16}, {3, 81, 16},  {4, 73, 16},
    {5, 55, 16}, {6, 42, 16},  {7, 33, 16},  {10, 26, 16},
};

enum { MOST_NODES = 200000, CRUSHING_LEAD = 150, FINISHING_DEPTH = 7, FINISHING_ROUGHNESS = 10 };

// Anyone knows what to do with a few pieces more, once the opponent has hardly any.
static bool is_trivially_won(const Position *position) {
    return material_balance(position) >= CRUSHING_LEAD &&
           position->counts[opponent_of(position->turn)] <= 3;
}

void limit_to_level(Task *task, int level, uint32_t seed) {
    Level limit = LEVELS[level - 1];
    if (is_trivially_won(&task->game.position)) {
        limit.depth = max_int(limit.depth, FINISHING_DEPTH);
        limit.naivety = 0;
        limit.roughness = min_int(limit.roughness, FINISHING_ROUGHNESS);
    }
    Limits *limits = &task->request.limits;
    limits->depth = limits->depth > 0 ? min_int(limits->depth, limit.depth) : limit.depth;
    limits->nodes = limits->nodes > 0 && limits->nodes < MOST_NODES ? limits->nodes : MOST_NODES;
    task->style = (Style){.naivety = limit.naivety, .roughness = limit.roughness, .seed = seed};
    task->threads = 1;
    task->endings = NULL;
}
