#include <stdatomic.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "base/random.h"
#include "endgame/successors.h"
#include "notation/fen.h"
#include "rules/movegen.h"
#include "tablegen/jobs.h"
#include "tablegen/packing.h"
#include "tablegen/solver.h"

static const char *const OUTCOME_NAMES[] = {N_("a loss"), N_("a draw"), N_("a win")};

TableState inspect_file(const TableFolder *folder, Material material, TableFile *file) {
    TableState state = table_file_open(file, reader_of(folder), material);
    for (uint32_t number = 0; state == TABLE_SOUND && number < chunks_in_file(material); number++) {
        Chunk chunk;
        state = table_file_read(file, number, &chunk);
    }
    table_file_close(file);
    return state;
}

// ---- Each value against its successors ----

// A sample is taken in stretches, whose successors are in the same few chunks.
enum { STRETCH_ENTRIES = 4096, SAMPLED_STRETCH_ENTRIES = 256 };

typedef struct {
    Material material;
    const Subtables *subtables;
    bool is_sample;
    Layout *movers;
    Layout *waiters;
    Tally *tally;
    atomic_bool has_failed;
    Error *error; // set by the first task to fail
} TableCheck;

static void report_mismatch(TableCheck *check, const Position *position, Outcome stored,
                            Outcome derived) {
    if (atomic_exchange(&check->has_failed, true)) {
        return;
    }
    if (stored == OUTCOME_UNKNOWN || derived == OUTCOME_UNKNOWN) {
        subtables_explain(check->subtables, check->error);
    } else {
        error_set(check->error, "%s is stored as %s, but its moves give %s", fen_of(position).text,
                  _(OUTCOME_NAMES[stored]), _(OUTCOME_NAMES[derived]));
    }
}

static bool check_stretch(void *context, int thread, int64_t job) {
    (void)thread;
    TableCheck *check = context;
    Prober prober = subtables_prober(check->subtables);
    const uint32_t columns = layout_count(check->material.mover);
    const uint64_t entries = entry_count(check->material);
    Random random = random_seeded((uint64_t)job);
    const uint64_t first =
        check->is_sample ? random_next(&random) % entries : (uint64_t)job * STRETCH_ENTRIES;
    const uint64_t end = first + (check->is_sample ? SAMPLED_STRETCH_ENTRIES : STRETCH_ENTRIES);
    uint32_t counts[OUTCOME_UNKNOWN] = {0};
    for (uint64_t i = first; i < end && i < entries; i++) {
        Placement pieces;
        if (!place_layouts(check->movers[i % columns], check->waiters[i / columns], &pieces) ||
            can_capture(check->subtables->reader.variant, &pieces, WHITE)) {
            continue;
        }
        const Position position = position_of(check->subtables->reader.variant, pieces, WHITE);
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

static bool check_table(TableCheck *check, Material table, int64_t sample, JobQueue *queue) {
    check->material = table;
    check->movers = layouts_of(table.mover);
    check->waiters = layouts_of(table.waiter);
    const int64_t stretches = sample > 0 ? (sample - 1) / SAMPLED_STRETCH_ENTRIES + 1
                                         : ((int64_t)entry_count(table) - 1) / STRETCH_ENTRIES + 1;
    const bool is_right = check->movers != NULL && check->waiters != NULL
                              ? queue_run(queue, (Jobs){stretches, check, check_stretch, NULL},
                                          file_worth(table) / tables_in_file(table))
                              : FAIL(check->error, "out of memory");
    free(check->movers);
    free(check->waiters);
    return is_right;
}

// ---- Cycles ----

// Values that agree with their successors may still hold each other up in a cycle of false wins and
// losses. The solver takes nothing for won until it is, so it finds such positions drawn.
static bool matches_solution(const Solution *solution, const TableFile *file, int table,
                             uint32_t number, Error *error) {
    const Grid *grid = solution_table(solution, table);
    Chunk chunk;
    const TableState state =
        table_file_read(file, table * chunks_in_table(file->material) + number, &chunk);
    if (state != TABLE_SOUND) {
        return FAIL(error, "%s", state_of_table(table_name(file->material).text, state).text);
    }
    Planes planes;
    gather_planes(grid, number, &planes);
    for (uint32_t word = 0; word < PLANE_WORDS; word++) {
        for (Word drawn = planes.of[OUTCOME_DRAW][word]; drawn != 0;) {
            const uint32_t entry = word * WORD_BITS + word_take(&drawn);
            const Outcome stored = outcome_in_chunk(&chunk, entry);
            if (stored != OUTCOME_DRAW) {
                const uint64_t index = (uint64_t)number * CHUNK_ENTRIES + entry;
                const uint32_t columns = grid->columns->own_count;
                Placement pieces;
                place_layouts(grid->columns->layouts[index % columns],
                              grid->rows->layouts[index / columns], &pieces);
                const Position position = position_of(file->reader.variant, pieces, WHITE);
                return FAIL(error, "%s is stored as %s, but that rests on a cycle: it is a draw",
                            fen_of(&position).text, _(OUTCOME_NAMES[stored]));
            }
        }
    }
    return true;
}

static bool has_no_cycle(const Subtables *subtables, Material material, int threads, Error *error) {
    OutcomeCache cache = {0};
    Solution solution;
    JobQueue queue = {.threads = threads};
    const bool is_solved = solve_material(&solution, material, subtables, &cache, &queue, error);
    outcome_cache_free(&cache);
    if (!is_solved) {
        return false;
    }
    TableFile file;
    const TableState state = table_file_open(&file, subtables->reader, material);
    bool is_right = state == TABLE_SOUND ||
                    FAIL(error, "%s", state_of_table(table_name(material).text, state).text);
    for (int table = 0; table < tables_in_file(material); table++) {
        for (uint32_t number = 0; is_right && number < chunks_in_table(material); number++) {
            is_right = matches_solution(&solution, &file, table, number, error);
        }
    }
    table_file_close(&file);
    solution_free(&solution);
    return is_right;
}

bool verify_file(const TableFolder *folder, Material file, int64_t sample, JobQueue *queue,
                 Tally *tally, Error *error) {
    *tally = (Tally){0};
    const TableState state = inspect_file(folder, file, &(TableFile){0});
    if (state != TABLE_SOUND) {
        return FAIL(error, "%s", state_of_table(table_name(file).text, state).text);
    }
    Subtables subtables;
    if (!subtables_open(&subtables, folder->builtin, reader_of(folder), file, error)) {
        return false;
    }
    Error fault;
    TableCheck check = {.subtables = &subtables, sample > 0, .tally = tally, .error = &fault};
    const bool is_right =
        check_table(&check, file, sample, queue) &&
        (tables_in_file(file) == 1 || check_table(&check, material_swapped(file), sample, queue)) &&
        (sample > 0 || has_no_cycle(&subtables, file, queue->threads, &fault));
    subtables_close(&subtables);
    return is_right || FAIL(error, "%s: %s", table_name(file).text, fault.text);
}
