// Each distance is one more than that of a move, so unlike a result it cannot rest on a cycle.
#include <stdlib.h>

#include "base/random.h"
#include "endgame/distance.h"
#include "endgame/tables/distance_files.h"
#include "endgame/tables/tables.h"
#include "notation/fen.h"
#include "rules/capture.h"
#include "rules/movegen.h"
#include "tablegen/distance_seeds.h"
#include "tablegen/distances.h"
#include "tablegen/subtables.h"

static TableState read_parts(const TableFolder *folder, Material material, TableFile *file,
                             LongestWin *longest) {
    TableState state = table_file_open_as(file, reader_of(folder), material, FILE_OF_DISTANCES);
    DistancePart *part = malloc(sizeof *part);
    state = part == NULL ? TABLE_NO_MEMORY : state;
    for (uint32_t i = 0; state == TABLE_SOUND && i <= longest_win_part(material); i++) {
        state = distance_part_read(file, i, part);
    }
    state = state == TABLE_SOUND && has_old_rules(file) ? TABLE_OLD_RULES : state;
    *longest = state == TABLE_SOUND ? unpack_longest_win(part->bytes) : (LongestWin){0};
    free(part);
    table_file_close(file);
    return state;
}

TableState inspect_distance_file(const TableFolder *folder, Material material, TableFile *file) {
    LongestWin longest;
    return read_parts(folder, material, file, &longest);
}

// Neighbours lead to the same few blocks.
enum { STRETCH_ENTRIES = 512 };

typedef struct Checker Checker;

// The check of one table.
typedef struct {
    Subtables subtables;
    Material table;
    Layout *movers;
    Layout *waiters;
    int stretches;
    Checker *checkers; // for each thread
    atomic_bool has_failed;
    Error error; // set by the first to fail
} Check;

// One thread's share.
struct Checker {
    Check *check;
    Prober prober;
    Gauge *gauge;
    DistanceReader *reader;
    int64_t late_count;
};

static bool fail(Checker *checker, const Position *position, const char *fault) {
    Check *check = checker->check;
    if (atomic_exchange(&check->has_failed, true)) {
        return false;
    }
    if (fault == NULL || (checker->gauge != NULL && gauge_has_failed(checker->gauge))) {
        subtables_explain(&check->subtables, &check->error);
        return false;
    }
    return FAIL(&check->error, "%s: %s", fen_of(position).text, fault);
}

static bool loss_follows_from_moves(Gauge *gauge, const Position *position, int plies_gone) {
    const CountedPosition at = {*position, {(uint8_t)plies_gone, (uint8_t)plies_gone, 0}};
    if (has_legal_move(position) && counters_ran_out(at.counters, position)) {
        return true;
    }
    MoveList list;
    generate_quiet_moves(position, &list);
    Distance longest = {0};
    for (int i = 0; i < list.count; i++) {
        const Distance distance = move_distance(gauge, &at, list.moves[i], OUTCOME_LOSS);
        if (distance.plies == NO_DISTANCE) {
            return false;
        }
        longest.plies = max_int(longest.plies, distance.plies);
        longest.timely_plies = max_int(longest.timely_plies, distance.timely_plies);
    }
    const Distance stored = position_distance(gauge, &at, OUTCOME_LOSS);
    return stored.plies == longest.plies && stored.timely_plies == longest.timely_plies;
}

// With fresh counters, and on both sides of each point at which the pace changes.
static bool paces_follow_from_moves(Gauge *gauge, const Position *position, const Paces *paces) {
    bool follows = loss_follows_from_moves(gauge, position, 0);
    for (int i = 0; i < paces->count && both_have_kings(position); i++) {
        const int last = paces->paces[i].grace - LEAST_GRACE;
        follows = follows && (last < 0 || (loss_follows_from_moves(gauge, position, last) &&
                                           loss_follows_from_moves(gauge, position, last + 1)));
    }
    return follows;
}

static bool check_position(Checker *checker, const Position *position) {
    if (checker->gauge == NULL) {
        checker->gauge = gauge_open(&checker->prober, true);
        checker->reader = distance_reader_create(tables_distances(checker->prober.endings.tables),
                                                 (ByteSpan){0}, 3);
    }
    const Outcome outcome = subtables_outcome(&checker->prober, position);
    Paces paces;
    bool is_late = false;
    if (checker->gauge == NULL || checker->reader == NULL || outcome == OUTCOME_UNKNOWN ||
        !read_paces(checker->reader, position, &paces) ||
        !read_is_late(checker->reader, position, &is_late)) {
        return fail(checker, position, NULL);
    }
    if ((paces.count > 0) != (outcome == OUTCOME_LOSS)) {
        return fail(checker, position, _("the distances contradict its result"));
    }
    if (paces.count > 0 && !paces_follow_from_moves(checker->gauge, position, &paces)) {
        return fail(checker, position, _("its moves do not give its distance"));
    }
    const CountedPosition fresh = {*position, {0}};
    const Distance distance = outcome == OUTCOME_DRAW
                                  ? (Distance){0}
                                  : position_distance(checker->gauge, &fresh, outcome);
    if (distance.plies == NO_DISTANCE || gauge_has_failed(checker->gauge)) {
        return fail(checker, position, _("it is a win, but none of its moves has a distance"));
    }
    return is_late == is_draw(distance.draw_rule) ||
           fail(checker, position,
                is_late ? _("it is wrongly marked late") : _("it is not marked late"));
}

// False for an entry that the files leave out.
static bool position_at(const Check *check, uint64_t index, Position *position) {
    const uint32_t columns = layout_count(check->table.waiter);
    Placement pieces;
    if (index >= entry_count(check->table) ||
        !place_layouts(check->movers[index / columns], check->waiters[index % columns], &pieces) ||
        can_capture(check->subtables.reader.variant, &pieces, WHITE)) {
        return false;
    }
    *position = position_of(check->subtables.reader.variant, pieces, WHITE);
    return true;
}

// A stretch starts anywhere in its share of the table, so enough of them cover all of it.
static bool check_stretch(void *context, int thread, int64_t job) {
    const Check *check = context;
    const uint64_t share = (entry_count(check->table) - 1) / (uint64_t)check->stretches + 1;
    Random random = random_seeded((uint64_t)job);
    const int slack = (int)max_int64((int64_t)share - STRETCH_ENTRIES, 0);
    const uint64_t first = (uint64_t)job * share + (uint64_t)random_below(&random, slack + 1);
    bool is_right = true;
    for (uint64_t index = first; index < first + share - (uint64_t)slack && is_right; index++) {
        Position position;
        is_right = !position_at(check, index, &position) ||
                   check_position(&check->checkers[thread], &position);
    }
    return is_right;
}

// All of the first few, and ever fewer of the rest.
static bool check_late_position(void *context, const Position *position) {
    enum { FEW = 16 };
    Checker *checker = context;
    const int64_t number = checker->late_count++;
    return number % (1 + number / FEW) != 0 || check_position(checker, position);
}

static bool check_longest_win(Checker *checker, uint32_t index, DistanceSummary *summary) {
    if (!position_at(checker->check, index, &summary->longest_win)) {
        return FAIL(&checker->check->error, "its longest win is no position");
    }
    const CountedPosition fresh = {summary->longest_win, {0}};
    return check_position(checker, &fresh.position) &&
           (position_distance(checker->gauge, &fresh, OUTCOME_WIN).plies == summary->plies ||
            fail(checker, &fresh.position, _("it is not a win of the stored length")));
}

static bool check_table(Check *check, LongestWin longest, JobQueue *queue,
                        DistanceSummary *summary) {
    const Material table = check->table;
    const int64_t worth = 2 * (int64_t)entry_count(table) / tables_in_file(table);
    for (int i = 0; i < queue->threads; i++) {
        check->checkers[i] = (Checker){check, .prober = subtables_prober(&check->subtables)};
    }
    Checker *checker = check->checkers;
    const bool has_longest_win =
        longest.plies > 0 && longest.is_in_second_table != is_first_table(table);
    const bool is_right =
        queue_run(queue, (Jobs){check->stretches, check, check_stretch, NULL}, worth) &&
        (visit_late_positions(check->subtables.reader, table, check_late_position, checker) ==
             TABLE_SOUND ||
         fail(checker, NULL, NULL)) &&
        !check->has_failed &&
        (!has_longest_win || check_longest_win(checker, longest.index, summary));
    summary->late_count += checker->late_count;
    for (int i = 0; i < queue->threads; i++) {
        gauge_close(check->checkers[i].gauge);
        free(check->checkers[i].reader);
    }
    return is_right;
}

bool verify_distance_file(const TableFolder *folder, Material file, int64_t sample, JobQueue *queue,
                          DistanceSummary *summary, Error *error) {
    const TableName name = table_name_as(file, FILE_OF_DISTANCES);
    TableFile closed;
    LongestWin longest;
    const TableState state = read_parts(folder, file, &closed, &longest);
    *summary = (DistanceSummary){.plies = longest.plies, .has_old_rules = state == TABLE_OLD_RULES};
    if (state != TABLE_SOUND) {
        return summary->has_old_rules || FAIL(error, "%s", state_of_table(name.text, state).text);
    }
    const int64_t entries = min_int64(sample, (int64_t)entry_count(file));
    Check check = {.table = file, .stretches = (int)((entries - 1) / STRETCH_ENTRIES + 1)};
    if (!subtables_open(&check.subtables, folder->builtin, reader_of(folder), file, error)) {
        return false;
    }
    check.checkers = calloc((size_t)queue->threads, sizeof(Checker));
    bool is_right = true;
    for (int i = 0; i < tables_in_file(file) && is_right; i++) {
        check.movers = layouts_of(check.table.mover);
        check.waiters = layouts_of(check.table.waiter);
        is_right = check.checkers != NULL && check.movers != NULL && check.waiters != NULL
                       ? check_table(&check, longest, queue, summary)
                       : FAIL(&check.error, "out of memory");
        free(check.movers);
        free(check.waiters);
        check.table = material_swapped(check.table);
    }
    free(check.checkers);
    subtables_close(&check.subtables);
    return is_right || FAIL(error, "%s: %s", name.text, check.error.text);
}
