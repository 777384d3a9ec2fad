#include "tablegen/subtables.h"

#include "embedded.h"
#include "endgame/tables/file.h"

// Room for all that one file depends on directly. Only what is read costs memory.
enum { CACHE_BYTES = 512 << 20 };

static bool can_become(Force force, Force later) {
    return later.men <= force.men && force_pieces(later) <= force_pieces(force);
}

static bool depends_on(Material material, Material other) {
    const bool follows =
        (can_become(material.mover, other.mover) && can_become(material.waiter, other.waiter)) ||
        (can_become(material.mover, other.waiter) && can_become(material.waiter, other.mover));
    return follows && material_key(material) != material_key(other);
}

static bool has_dependencies(const char *folder, Material material, Error *error) {
    const FileList files = table_files(material_pieces(material));
    for (int i = 0; i < files.count; i++) {
        if (!depends_on(material, files.materials[i])) {
            continue;
        }
        TableFile file;
        const TableState state = table_file_open(&file, folder_reader(folder), files.materials[i]);
        if (state != TABLE_SOUND) {
            return FAIL(error, "%s needs %s, which %s", table_name(material).text,
                        table_name(files.materials[i]).text, table_state_text(state));
        }
        table_file_close(&file);
    }
    return true;
}

bool subtables_open(Endings *subtables, const char *folder, Material material, Error *error) {
    if (!has_dependencies(folder, material, error)) {
        return false;
    }
    *subtables =
        (Endings){embedded_assets().builtin_table,
                  .tables = tables_open(folder_reader(folder), CACHE_BYTES, (Interruption){0})};
    // What was wrong at the start is with files that this one does not need.
    Error notice;
    while (tables_take_notice(subtables->tables, notice.text, sizeof notice.text)) {
    }
    return subtables->tables != NULL || FAIL(error, "out of memory");
}

Prober subtables_prober(const Endings *subtables) {
    Prober prober = prober_start(subtables, false, INT64_MAX);
    prober.max_pieces = MAX_TABLE_PIECES; // a capture needs no table of its own material
    return prober;
}

Outcome subtables_outcome(void *prober, const Position *position) {
    return prober_ask(prober, position, PROBE_INSISTENT).outcome;
}

void subtables_explain(const Endings *subtables, Error *error) {
    Error notice;
    const bool is_named = tables_take_notice(subtables->tables, notice.text, sizeof notice.text);
    error_set(error, "%s", is_named ? notice.text : "a table that is needed cannot be read");
}

bool outcome_cache_create(OutcomeCache *cache) {
    cache->size = lay_out_tables(MAX_TABLE_PIECES - 1, 0, cache->starts);
    cache->bytes = pages_allocate(cache->size);
    return cache->bytes != NULL;
}

void outcome_cache_free(OutcomeCache *cache) { pages_free((void *)cache->bytes, cache->size); }

Outcome outcome_cache_fill(_Atomic uint8_t *byte, Prober *prober, Layout white, Layout black) {
    Placement pieces;
    place_layouts(white, black, &pieces);
    const Position position = position_of(pieces, BLACK);
    const Outcome outcome = subtables_outcome(prober, &position);
    if (outcome != OUTCOME_UNKNOWN) {
        atomic_store_explicit(byte, (uint8_t)(outcome + 1), memory_order_relaxed);
    }
    return outcome;
}
