#include <stdatomic.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "endgame/successors.h"
#include "notation/fen.h"
#include "rules/movegen.h"
#include "tablegen/jobs.h"
#include "tablegen/subtables.h"

TableState inspect_file(const char *folder, Material material, uint32_t *size) {
    TableFile file;
    TableState state = table_file_open(&file, folder_reader(folder), material);
    for (uint32_t number = 0; state == TABLE_SOUND && number < blocks_in_file(material); number++) {
        Block block;
        state = table_file_read(&file, number, &block);
    }
    *size = file.size;
    table_file_close(&file);
    return state;
}

// The check of a file's tables in turn, a block to a task.
typedef struct {
    Material material;
    Endings subtables;
    Layout *movers;
    Layout *waiters;
    Tally *tally;
    atomic_bool has_failed;
    Error error; // set by the first task to fail
} TableCheck;

static void report_mismatch(TableCheck *check, const Position *position, Outcome stored,
                            Outcome derived) {
    static const char *const NAMES[] = {"loss", "draw", "win"};
    if (atomic_exchange(&check->has_failed, true)) {
        return;
    }
    if (stored == OUTCOME_UNKNOWN || derived == OUTCOME_UNKNOWN) {
        subtables_explain(&check->subtables, &check->error);
    } else {
        error_set(&check->error, "%s is stored as a %s, but its moves give a %s",
                  fen_of(position).text, NAMES[stored], NAMES[derived]);
    }
}

static bool check_block(void *context, int thread, int64_t job) {
    (void)thread;
    const uint32_t number = (uint32_t)job;
    TableCheck *check = context;
    Prober prober = subtables_prober(&check->subtables);
    const uint32_t columns = layout_count(check->material.mover);
    const uint32_t first = number * BLOCK_ENTRIES;
    const uint32_t end = (uint32_t)min_int64(first + BLOCK_ENTRIES, entry_count(check->material));
    uint32_t counts[OUTCOME_UNKNOWN] = {0};
    for (uint32_t i = first; i < end; i++) {
        Placement pieces;
        if (!place_layouts(check->movers[i % columns], check->waiters[i / columns], &pieces) ||
            can_capture(&pieces, WHITE)) {
            continue;
        }
        const Position position = position_of(pieces, WHITE);
        MoveList list;
        generate_quiet_moves(&position, &list);
        const Outcome stored = subtables_outcome(&prober, &position);
        const Outcome derived = best_outcome(&position, &list, subtables_outcome, &prober);
        if (stored != derived || stored == OUTCOME_UNKNOWN) {
            report_mismatch(check, &position, stored, derived);
            return false;
        }
        counts[stored]++;
    }
    for (int outcome = 0; outcome < OUTCOME_UNKNOWN; outcome++) {
        check->tally->counts[outcome] += counts[outcome];
    }
    return true;
}

static bool check_table(TableCheck *check, Material material, JobQueue *queue) {
    check->material = material;
    check->movers = layouts_of(material.mover);
    check->waiters = layouts_of(material.waiter);
    const bool is_right =
        check->movers != NULL && check->waiters != NULL
            ? queue_run(queue, (Jobs){blocks_in_table(material), check, check_block, NULL},
                        file_worth(material) / tables_in_file(material))
            : FAIL(&check->error, "out of memory");
    free(check->movers);
    free(check->waiters);
    return is_right;
}

bool verify_file(const char *folder, Material material, JobQueue *queue, Tally *tally,
                 Error *error) {
    *tally = (Tally){0};
    uint32_t size = 0;
    const TableState state = inspect_file(folder, material, &size);
    if (state != TABLE_SOUND) {
        return FAIL(error, "%s %s", table_name(material).text, table_state_text(state));
    }
    TableCheck check = {.tally = tally};
    if (!subtables_open(&check.subtables, folder, material, error)) {
        return false;
    }
    const bool is_right =
        check_table(&check, material, queue) &&
        (tables_in_file(material) == 1 || check_table(&check, material_swapped(material), queue));
    tables_close(check.subtables.tables);
    return is_right || FAIL(error, "%s: %s", table_name(material).text, check.error.text);
}
