#include "fixtures.h"

#include <stdlib.h>

#include "tablegen/jobs.h"

Positions positions_of(Material material) {
    return (Positions){material, layouts_of(material.mover),
                       .waiters = layouts_of(material.waiter)};
}

bool positions_next(Positions *positions) {
    const uint32_t columns = layout_count(positions->material.mover);
    while (positions->next < entry_count(positions->material)) {
        const uint32_t index = positions->next++;
        Placement pieces;
        if (place_layouts(positions->movers[index % columns], positions->waiters[index / columns],
                          &pieces)) {
            positions->position = position_of(pieces, WHITE);
            return true;
        }
    }
    free(positions->movers);
    free(positions->waiters);
    return false;
}

int build_sample_table(void **state) {
    const FileList files = {1, {SAMPLE_MATERIAL}};
    return enter_scratch(state) == 0 && build_files(SAMPLE_FOLDER, &files, 2, NULL) ? 0 : -1;
}

Position sample_position(Random *random) {
    const int whites = 2 + random_below(random, 2);
    return random_position(random, whites, 5 - whites, 100);
}

Endings *open_endings(const char *tables_folder, size_t cache_bytes) {
    Endings *endings = endings_create();
    assert_non_null(endings);
    endings_open_tables(endings, tables_folder, cache_bytes);
    return endings;
}

Outcome ask(Endings *endings, const Position *position, ProbeEffort effort) {
    Prober prober = prober_start(endings, true, NEVER);
    prober.started -= 3600 * (Micros)1000000;
    return prober_ask(&prober, position, effort).outcome;
}
