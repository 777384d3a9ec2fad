#include "fixtures.h"

#include <stdlib.h>

#include "embedded.h"
#include "rules/capture.h"
#include "tablegen/distances.h"
#include "tablegen/solver.h"

Material material_named(const char *name) {
    Material material = {0};
    for (Force *force = &material.mover; *name != '\0'; name++) {
        force->men += *name == 'm';
        force->kings += *name == 'k';
        force->rear_rank += *name >= '1' && *name <= '7' ? *name - '0' : 0;
        force = *name == '-' ? &material.waiter : force;
    }
    return material;
}

Positions positions_of(Material material) { return positions_in(RUSSIAN, material); }

Positions positions_in(Variant variant, Material material) {
    return (Positions){variant, material, layouts_of(material.mover),
                       .waiters = layouts_of(material.waiter)};
}

bool positions_next(Positions *positions) {
    const uint32_t columns = layout_count(positions->material.mover);
    while (positions->next < entry_count(positions->material)) {
        const uint32_t index = positions->next++;
        Placement pieces;
        if (place_layouts(positions->movers[index % columns], positions->waiters[index / columns],
                          &pieces)) {
            positions->position = position_of(positions->variant, pieces, WHITE);
            return true;
        }
    }
    free(positions->movers);
    free(positions->waiters);
    return false;
}

static void scatter(Random *random, Force force, Side side, Placement *pieces) {
    for (int placed = 0; placed < force_pieces(force);) {
        const SquareSet square = set_of((Square)random_below(random, SQUARE_COUNT));
        const bool is_man = placed < force.men;
        const SquareSet taken = pieces->by_side[WHITE] | pieces->by_side[BLACK];
        if ((square & (taken | (is_man ? crowning_rank(side) : 0))) == 0) {
            pieces->by_side[side] |= square;
            pieces->kings |= is_man ? 0 : square;
            placed++;
        }
    }
}

Position random_position_of(Random *random, Variant variant, Material material) {
    const Side first = (Side)random_below(random, 2);
    Placement pieces = {0};
    scatter(random, material.mover, first, &pieces);
    scatter(random, material.waiter, opponent_of(first), &pieces);
    return position_of(variant, pieces, (Side)random_below(random, 2));
}

void assert_solver_agrees(Variant variant, ByteSpan builtin, Material material) {
    OutcomeCache cache = {0};
    Solution solution;
    assert_true(solve_material(&solution, material,
                               &(Subtables){.endings.builtin = builtin, .reader.variant = variant},
                               &cache, &(JobQueue){.threads = 2}, NULL));
    for (int table = 0; table < 2; table++, material = material_swapped(material)) {
        const Grid *grid = solution_table(&solution, table);
        const uint32_t columns = layout_count(material.mover);
        for (Positions all = positions_in(variant, material); positions_next(&all);) {
            const uint32_t index = all.next - 1;

            assert_int_equal(grid_outcome(grid, index / columns, index % columns),
                             must_capture(&all.position)
                                 ? OUTCOME_UNKNOWN
                                 : builtin_probe(builtin, &all.position).outcome);
        }
    }
    solution_free(&solution);
    outcome_cache_free(&cache);
}

bool build_table(Material file) {
    return build_files(SAMPLE_TABLES, (FileList){1, &file}, FILE_OF_RESULTS,
                       &(JobQueue){.threads = 2}, NULL);
}

bool build_distance_table(Material file, Error *error) {
    OutcomeCache cache = {0};
    const bool is_built =
        build_distance_file(SAMPLE_TABLES, file, &cache, &(JobQueue){.threads = 2}, error);
    outcome_cache_free(&cache);
    return is_built;
}

int provide_sample_table(void **state) {
    return enter_scratch(state) == 0 && copy_builtin_file(SAMPLE_FOLDER, SAMPLE_MATERIAL) ? 0 : -1;
}

Engine *engine_of_four_pieces(void) {
    Assets assets = embedded_assets();
    assets.of[RUSSIAN].builtin_files = (ByteSpan){0};
    Engine *engine = engine_create(assets);
    assert_non_null(engine);
    assert_true(engine_set_number(engine, "Hash", 4, NULL));
    return engine;
}

Position sample_position(Random *random) {
    const int whites = 2 + random_below(random, 2);
    return random_position(random, whites, 5 - whites, 100);
}

Endings *open_endings(const char *folder, size_t cache_bytes) {
    Endings *endings = malloc(sizeof *endings);
    assert_non_null(endings);
    *endings = (Endings){
        builtin_table(),
        tables_open((ByteSpan){0}, folder_reader(RUSSIAN, folder), cache_bytes, (Interruption){0}),
        .hosts = hosts_create()};
    return endings;
}

void close_endings(Endings *endings) {
    tables_close(endings->tables);
    hosts_destroy(endings->hosts);
    free(endings);
}

Outcome ask(Endings *endings, const Position *position, ProbeEffort effort) {
    Prober prober = prober_start(endings, true, NEVER);
    prober.started -= 3600 * (Micros)1000000;
    return prober_ask(&prober, position, effort).outcome;
}
