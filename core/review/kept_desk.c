#include "review/kept_desk.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/numbers.h"

Desk *desk_create(Keeper *keeper) {
    Desk *desk = malloc(sizeof *desk);
    keeper->has_failed |= desk == NULL;
    if (desk != NULL) { // and the rest stays untouched
        desk->keeper = keeper;
        desk->visits = NULL;
        desk->visit_count = desk->visit_capacity = 0;
        desk->changes = 0;
    }
    return desk;
}

void desk_destroy(Desk *desk) {
    if (desk != NULL) {
        free(desk->visits);
        free(desk);
    }
}

void desk_save(Desk *desk, const KeptRecord *record) {
    Keeper *keeper = desk->keeper;
    kept_write_line(record, desk->line);
    keeper->has_failed |= !keeper->store.put(keeper->store.context, desk->line);
    desk->changes++;
}

Visit *desk_visit_to(const Desk *desk, const Position *position) {
    for (size_t i = 0; i < desk->visit_count; i++) {
        if (position_equal(&desk->visits[i].position, position)) {
            return &desk->visits[i];
        }
    }
    return NULL;
}

// ---- Searching ----

static bool is_open_to_doubt(const Line *line) {
    return line->exact == EXACT_NONE || is_only_in_theory(line);
}

// Tables may have been added since the record was made.
static void consult_tables(Desk *desk, KeptRecord *record) {
    enum { MOST_PIECES_IN_REACH = 10 };
    const Game game = game_from(&record->position);
    bool has_changed = false;
    for (int i = 0; i < record->values.count && piece_count(&game.position) <= MOST_PIECES_IN_REACH;
         i++) {
        const Line *own = &record->values.lines[i];
        if (is_open_to_doubt(own)) {
            const Line known = engine_probe_move(desk->keeper->engine, &game, own->moves[0]);
            has_changed |= known.exact != EXACT_NONE && kept_offer(record, i, &known, 0);
        }
    }
    if (has_changed) {
        desk_save(desk, record);
    }
}

bool desk_recall(Desk *desk, const Position *position) {
    const bool is_kept = kept_load(desk->keeper->store, position, &desk->record);
    if (is_kept && keeper_goes_on(desk->keeper)) {
        consult_tables(desk, &desk->record);
    }
    return is_kept;
}

bool kept_lacks(const KeptRecord *record, uint64_t nodes) {
    const MoveValues *values = &record->values;
    bool is_open = false;
    for (int i = 0; i < values->count; i++) {
        is_open |= is_open_to_doubt(&values->lines[i]);
    }
    return is_open && values->nodes < nodes;
}

bool desk_provide(Desk *desk, const Position *position, uint64_t nodes) {
    Keeper *keeper = desk->keeper;
    KeptRecord *record = &desk->record;
    const bool is_kept = desk_recall(desk, position);
    nodes = nodes < 1 ? 1 : nodes < MAX_EFFORT ? nodes : MAX_EFFORT;
    if (!keeper_goes_on(keeper) || (is_kept && !kept_lacks(record, nodes))) {
        return is_kept;
    }
    KeptRecord *found = is_kept ? &desk->other : record;
    found->position = *position;
    if (!search_move_values(keeper->engine, keeper->listener, position, nodes, &found->values)) {
        keeper->was_stopped = true;
        return is_kept;
    }
    keeper->searches++;
    kept_record_finish(found);
    if (is_kept) {
        kept_merge(record, found);
    }
    desk_save(desk, record);
    return true;
}

// ---- Helpers ----

typedef struct {
    DeskJob job;
    const void *context;
    int count;
    atomic_int next;
} Jobs;

typedef struct {
    Desk *desk;
    Jobs *jobs;
} Shift;

static void take_jobs(void *argument) {
    const Shift *shift = argument;
    Jobs *jobs = shift->jobs;
    for (int index; keeper_goes_on(shift->desk->keeper) && (index = jobs->next++) < jobs->count;) {
        jobs->job(shift->desk, jobs->context, index);
    }
}

// A helper that gets no thread or no memory leaves its jobs to the others.
static void work_with_helpers(Desk *desk, Jobs *jobs, int helper_count) {
    if (helper_count <= 0) {
        take_jobs(&(Shift){desk, jobs});
        return;
    }
    Keeper *leader = desk->keeper;
    const KeptHelper *helper = &leader->helpers[helper_count - 1];
    Keeper keeper = {helper->store, helper->engine, .listener = leader->listener};
    Shift shift = {desk_create(&keeper), jobs};
    Thread *thread = shift.desk != NULL ? thread_start(take_jobs, &shift) : NULL;
    work_with_helpers(desk, jobs, helper_count - 1);
    if (thread != NULL) {
        thread_join(thread);
        desk->changes += shift.desk->changes;
        leader->searches += keeper.searches;
        leader->was_stopped |= keeper.was_stopped;
        leader->has_failed |= keeper.has_failed;
    }
    desk_destroy(shift.desk);
}

void desk_share_out(Desk *desk, DeskJob job, const void *context, int count) {
    Jobs jobs = {job, context, .count = count};
    work_with_helpers(desk, &jobs, min_int(desk->keeper->helper_count, count - 1));
}
