#include "tablegen/subtables.h"

#include "endgame/table_file.h"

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
        const TableState state = table_file_open(&file, folder, files.materials[i]);
        if (state != TABLE_SOUND) {
            return FAIL(error, "%s needs %s, which %s", table_name(material).text,
                        table_name(files.materials[i]).text, table_state_text(state));
        }
        table_file_close(&file);
    }
    return true;
}

Endings *subtables_open(const char *folder, Material material, Error *error) {
    if (!has_dependencies(folder, material, error)) {
        return NULL;
    }
    Endings *subtables = endings_create();
    if (subtables == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    endings_open_tables(subtables, folder, CACHE_BYTES);
    // What was wrong at the start is with files that this one does not need.
    Error notice;
    while (endings_take_notice(subtables, notice.text, sizeof notice.text)) {
    }
    return subtables;
}

Prober subtables_prober(Endings *subtables) {
    Prober prober = prober_start(subtables, false, INT64_MAX);
    prober.max_pieces = MAX_TABLE_PIECES; // a capture needs no table of its own material
    return prober;
}

Outcome subtables_outcome(void *prober, const Position *position) {
    return prober_ask(prober, position, PROBE_INSISTENT).outcome;
}

void subtables_explain(Endings *subtables, Error *error) {
    Error notice;
    const bool is_named = endings_take_notice(subtables, notice.text, sizeof notice.text);
    error_set(error, "%s", is_named ? notice.text : "a table that is needed cannot be read");
}
