#include <stdatomic.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "endgame/successors.h"
#include "ganymede/tables/jobs.h"
#include "ganymede/tables/library.h"
#include "notation/fen.h"
#include "rules/movegen.h"

TableState inspect_file(const char *folder, Material material, uint32_t *size) {
    TableFile file;
    TableState state = table_file_open(&file, folder, material);
    for (uint32_t number = 0; state == TABLE_SOUND && number < blocks_in_file(material); number++) {
        Block block;
        state = table_file_read(&file, number, &block);
    }
    *size = file.size;
    table_file_close(&file);
    return state;
}

// The check of one table, a block to a task.
typedef struct {
    Material material;
    Endings *library;
    Layout *movers;
    Layout *waiters;
    _Atomic uint32_t counts[OUTCOME_UNKNOWN];
    atomic_bool has_failed;
    Error *error; // set by the first task to fail
} Audit;

static void report_mismatch(Audit *audit, const Position *position, Outcome stored,
                            Outcome derived) {
    static const char *const NAMES[] = {"loss", "draw", "win"};
    if (atomic_exchange(&audit->has_failed, true)) {
        return;
    }
    if (stored == OUTCOME_UNKNOWN || derived == OUTCOME_UNKNOWN) {
        library_explain(audit->library, audit->error);
    } else {
        error_set(audit->error, "%s is stored as a %s, but its moves give a %s",
                  fen_of(position).text, NAMES[stored], NAMES[derived]);
    }
}

static bool audit_block(void *context, uint32_t number) {
    Audit *audit = context;
    Prober prober = library_prober(audit->library);
    const uint32_t columns = layout_count(audit->material.mover);
    const uint32_t first = number * BLOCK_ENTRIES;
    const uint32_t end = (uint32_t)min_int64(first + BLOCK_ENTRIES, entry_count(audit->material));
    uint32_t counts[OUTCOME_UNKNOWN] = {0};
    for (uint32_t i = first; i < end; i++) {
        Placement pieces;
        if (!place_layouts(audit->movers[i % columns], audit->waiters[i / columns], &pieces) ||
            can_capture(&pieces, WHITE)) {
            continue;
        }
        const Position position = position_of(pieces, WHITE);
        MoveList list;
        generate_quiet_moves(&position, &list);
        const Outcome stored = library_outcome(&prober, &position);
        const Outcome derived = best_outcome(&position, &list, library_outcome, &prober);
        if (stored != derived || stored == OUTCOME_UNKNOWN) {
            report_mismatch(audit, &position, stored, derived);
            return false;
        }
        counts[stored]++;
    }
    for (int outcome = 0; outcome < OUTCOME_UNKNOWN; outcome++) {
        audit->counts[outcome] += counts[outcome];
    }
    return true;
}

static bool audit_table(Audit *audit, Crew *crew, Tally *tally) {
    const Material material = audit->material;
    audit->movers = malloc(layout_count(material.mover) * sizeof(Layout));
    audit->waiters = malloc(layout_count(material.waiter) * sizeof(Layout));
    bool is_right =
        (audit->movers != NULL && audit->waiters != NULL) || FAIL(audit->error, "out of memory");
    if (is_right) {
        list_layouts(material.mover, audit->movers);
        list_layouts(material.waiter, audit->waiters);
        is_right = crew_run(crew, blocks_in_table(material),
                            file_worth(material) / tables_in_file(material), audit_block, audit);
    }
    free(audit->movers);
    free(audit->waiters);
    for (int outcome = 0; outcome < OUTCOME_UNKNOWN; outcome++) {
        tally->counts[outcome] += audit->counts[outcome];
    }
    return is_right;
}

bool verify_file(const char *folder, Material material, Crew *crew, Tally *tally, Error *error) {
    *tally = (Tally){0};
    uint32_t size = 0;
    const TableState state = inspect_file(folder, material, &size);
    if (state != TABLE_SOUND) {
        return FAIL(error, "%s %s", table_name(material).text, table_state_text(state));
    }
    Endings *library = library_open(folder, material, error);
    if (library == NULL) {
        return false;
    }
    Error cause;
    bool is_right = true;
    for (int table = 0; table < tables_in_file(material) && is_right; table++) {
        Audit audit = {table == 0 ? material : material_swapped(material), library,
                       .error = &cause};
        is_right = audit_table(&audit, crew, tally);
    }
    endings_destroy(library);
    return is_right || FAIL(error, "%s: %s", table_name(material).text, cause.text);
}
