#include "review/kept.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "review/kept_desk.h"
#include "rules/movegen.h"

static void copy_values(MoveValues *copy, const MoveValues *values) {
    copy->nodes = values->nodes;
    copy->count = values->count;
    memcpy(copy->lines, values->lines, values->count * sizeof(Line));
}

// ---- Reading ----

bool kept_load(KeptStore store, const Position *position, KeptRecord *record) {
    const char *line = store.get(store.context, kept_key(position).text);
    return line != NULL && kept_parse_line(line, record, NULL) &&
           position_equal(&record->position, position);
}

static bool get_kept(void *context, const Position *position, uint64_t nodes, MoveValues *values) {
    (void)nodes;
    KeptRecord *record = malloc(sizeof *record);
    const bool is_found =
        record != NULL && kept_load(*(const KeptStore *)context, position, record);
    if (is_found) {
        copy_values(values, &record->values);
    }
    free(record);
    return is_found;
}

ValueSource kept_source(KeptStore *store) { return (ValueSource){get_kept, store}; }

bool kept_rating(KeptStore store, Engine *engine, const Game *game, Rating *rating) {
    const Rater rater = {kept_source(&store), QUICK_RATING_NODES, .engine = engine};
    return rate_position(&rater, game, rating);
}

// ---- Searching ----

static bool get_keeping(void *keeper, const Position *position, uint64_t nodes,
                        MoveValues *values) {
    Desk *desk = desk_create(keeper);
    const bool is_found =
        desk != NULL && desk_provide(desk, position, nodes) && keeper_goes_on(keeper);
    if (is_found) {
        copy_values(values, &desk->record.values);
    }
    desk_destroy(desk);
    return is_found;
}

ValueSource keeping_source(Keeper *keeper) { return (ValueSource){get_keeping, keeper}; }

static void note_visit(Desk *desk, const Position *position, uint64_t nodes) {
    Visit *earlier = desk_visit_to(desk, position);
    if (earlier != NULL) {
        earlier->nodes = nodes > earlier->nodes ? nodes : earlier->nodes;
    } else if (MAKE_ROOM(desk->visits, desk->visit_capacity, desk->visit_count + 1)) {
        desk->visits[desk->visit_count++] = (Visit){*position, nodes};
    } else {
        desk->keeper->has_failed = true;
    }
}

static bool get_searched(void *context, const Position *position, uint64_t nodes,
                         MoveValues *values) {
    Desk *desk = context;
    if (!keeper_goes_on(desk->keeper) || !desk_provide(desk, position, nodes)) {
        return false;
    }
    note_visit(desk, position, nodes);
    copy_values(values, &desk->record.values);
    return true;
}

typedef struct {
    const Position *position;
    MoveList legal;
    uint64_t nodes;
} Parts;

// The defence to one move, or after the last of them the position itself.
static void search_part(Desk *desk, const void *context, int index) {
    const Parts *parts = context;
    if (index == parts->legal.count) {
        desk_provide(desk, parts->position, parts->nodes);
        return;
    }
    const Position next = position_after(parts->position, parts->legal.moves[index]);
    const Rater rater = {{get_searched, desk}, .nodes = parts->nodes};
    Defence defence;
    rate_defence(&rater, &next, &defence);
}

// The parts of a rating do not wait for each other, so helpers can fill the store ahead of it.
static void search_ahead(Desk *desk, const Position *position, uint64_t nodes) {
    Parts parts = {position, .nodes = nodes};
    generate_moves(position, &parts.legal);
    if (desk->keeper->helper_count > 0 && parts.legal.count > 0) {
        desk_share_out(desk, search_part, &parts, parts.legal.count + 1);
    }
}

// What is backed up may change which replies hold, and so which positions the rating asks for.
void desk_analyse(Desk *desk, const Game *game, uint64_t nodes) {
    enum { MOST_ROUNDS = 12, WORTH_ALL_READS = 8 * QUICK_RATING_NODES };
    const Rater rater = {{get_searched, desk}, .nodes = nodes};
    search_ahead(desk, &game->position, nodes);
    for (int round = 0; round < MOST_ROUNDS && keeper_goes_on(desk->keeper); round++) {
        desk->visit_count = 0;
        Rating rating;
        if (rate_position(&rater, game, &rating)) {
            rating_free(&rating);
        } else if (keeper_goes_on(desk->keeper)) {
            desk->keeper->has_failed = true;
        }
        const int64_t changes_before = desk->changes;
        for (size_t i = desk->visit_count; i-- > 0;) {
            const Visit *visit = &desk->visits[i];
            desk_back_up(desk, &visit->position, NULL,
                         visit->nodes >= WORTH_ALL_READS ? ANY_RECORD : VISITED_ONLY);
        }
        if (desk->changes == changes_before) {
            return;
        }
    }
}

bool kept_analyse(Keeper *keeper, const Game *game, uint64_t nodes) {
    Desk *desk = desk_create(keeper);
    if (desk != NULL) {
        desk_analyse(desk, game, nodes);
    }
    desk_destroy(desk);
    return keeper_goes_on(keeper);
}
