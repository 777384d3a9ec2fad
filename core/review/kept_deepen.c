// More time: ratings with more nodes, and then a tree that grows along the lines that matter.
#include <stdlib.h>

#include "base/numbers.h"
#include "review/kept_desk.h"
#include "rules/movegen.h"

enum { GROWTH = 4, MAX_PATH_PLIES = 200 };

// A search that is to be made, and the way to it from the root.
typedef struct {
    Move path[MAX_PATH_PLIES + MAX_FORCED_PLIES];
    int length;
    Position end;
    uint64_t nodes; // 0 if it only has to be backed up
} Extension;

// Extensions are chosen several at a time, so that helpers can search them at once.
typedef struct {
    Extension *extensions;
    int count;
    uint64_t nodes;
} Batch;

// What the batch is about to add to this move at the end of that path.
static uint64_t promised_effort(const Batch *batch, const Extension *way, Move move) {
    enum { USUAL_MOVES = 8 };
    uint64_t effort = 0;
    for (const Extension *other = batch->extensions; other < batch->extensions + batch->count;
         other++) {
        bool is_through = other->length > way->length && move_equal(other->path[way->length], move);
        for (int ply = 0; ply < way->length && is_through; ply++) {
            is_through = move_equal(other->path[ply], way->path[ply]);
        }
        effort += is_through ? USUAL_MOVES * batch->nodes : 0;
    }
    return effort < MAX_EFFORT ? effort : MAX_EFFORT;
}

// The unproved move that is furthest behind its share of the effort, or NULL. A share shrinks with
// the square of what the move gives away: by half at 2.5 points in a hundred.
static const Move *neglected_move(const KeptRecord *record, const Batch *batch,
                                  const Extension *way) {
    enum { HALVING = 25 };
    const MoveValues *values = &record->values;
    const Variant variant = record->position.variant;
    const Line best = best_value(values);
    const int most = expected_result(line_chances(variant, &best));
    const Move *chosen = NULL;
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < values->count; i++) {
        const Line *line = &values->lines[i];
        const int drop = max_int(most - expected_result(line_chances(variant, line)), 0);
        const uint64_t effort = record->efforts[i] + promised_effort(batch, way, line->moves[0]);
        const uint64_t load = effort * (uint64_t)(1 + drop * drop / HALVING / HALVING);
        if (line->exact == EXACT_NONE && load < least) {
            least = load;
            chosen = &line->moves[0];
        }
    }
    return chosen;
}

// Goes on by this move and the forced ones after it. False, and it stays, if that leads nowhere:
// to the game's end, or by a shuffle, perhaps in a circle.
static bool go_on(Extension *way, Move move) {
    MoveList legal = {1, {move}};
    Position next = way->end;
    int length = way->length;
    bool is_open = length < MAX_PATH_PLIES;
    while (is_open && legal.count == 1 && length < way->length + MAX_FORCED_PLIES) {
        is_open = !is_shuffle(&next, legal.moves[0]);
        way->path[length++] = legal.moves[0];
        position_play(&next, legal.moves[0]);
        generate_moves(&next, &legal);
    }
    if (!is_open || legal.count == 0) {
        return false;
    }
    way->end = next;
    way->length = length;
    return true;
}

// Follows neglected moves to a position that lacks the batch's nodes. If the way ends before one,
// its last position gets a longer search instead.
static void add_extension(Desk *desk, const Position *root, Batch *batch) {
    Extension *way = &batch->extensions[batch->count];
    *way = (Extension){.end = *root, .nodes = batch->nodes};
    while (desk_recall(desk, &way->end) && !kept_lacks(&desk->record, batch->nodes)) {
        const Move *move = neglected_move(&desk->record, batch, way);
        if (move == NULL || !go_on(way, *move)) {
            way->nodes = move == NULL ? 0 : GROWTH * desk->record.values.nodes;
            break;
        }
    }
    for (const Extension *other = batch->extensions; other < way; other++) {
        way->nodes = position_equal(&other->end, &way->end) ? 0 : way->nodes;
    }
    batch->count++;
}

static void search_extension(Desk *desk, const void *context, int index) {
    const Extension *extension = &((const Batch *)context)->extensions[index];
    if (extension->nodes > 0) {
        desk_provide(desk, &extension->end, extension->nodes);
    }
}

static void extend(Desk *desk, const Position *root, uint64_t nodes) {
    enum { FOR_EACH_THREAD = 4 };
    const int size = FOR_EACH_THREAD * (1 + desk->keeper->helper_count);
    Batch batch = {malloc((size_t)size * sizeof(Extension)), .nodes = nodes};
    desk->keeper->has_failed |= batch.extensions == NULL;
    while (batch.extensions != NULL && batch.count < size) {
        add_extension(desk, root, &batch);
    }
    desk_share_out(desk, search_extension, &batch, batch.count);
    for (int i = 0; i < batch.count; i++) {
        desk_back_up_line(desk, root, batch.extensions[i].path, batch.extensions[i].length);
    }
    free(batch.extensions);
}

// Past the usual nodes, ratings get more only once the tree has had as much as that will cost.
static bool deserves(Desk *desk, const Position *root, uint64_t nodes) {
    enum { COST_OF_RATING = 512 };
    return nodes <= RATING_NODES || (kept_load(desk->keeper->store, root, &desk->record) &&
                                     kept_effort(&desk->record) / COST_OF_RATING >= nodes);
}

static void deepen(Desk *desk, const Game *game) {
    const Position *root = &game->position;
    uint64_t nodes = QUICK_RATING_NODES;
    for (desk_analyse(desk, game, nodes); desk->changes == 0 && keeper_goes_on(desk->keeper) &&
                                          deserves(desk, root, GROWTH * nodes);) {
        nodes *= GROWTH;
        desk_analyse(desk, game, nodes);
    }
    if (desk->changes == 0 && keeper_goes_on(desk->keeper)) {
        extend(desk, root, nodes);
    }
}

bool kept_deepen(Keeper *keeper, const Game *game) {
    Desk *desk = has_legal_move(&game->position) ? desk_create(keeper) : NULL;
    if (desk != NULL) {
        deepen(desk, game);
    }
    const bool has_learned = desk != NULL && desk->changes > 0;
    desk_destroy(desk);
    return has_learned && keeper_goes_on(keeper);
}
