#include "tablegen/subtables.h"

// Room for most of what one file depends on directly. Only what is read costs memory.
enum { CACHE_BYTES = 512 << 20 };

static bool can_become(Force force, Force later) {
    return later.men <= force.men && force_pieces(later) <= force_pieces(force) &&
           (later.rear_rank == 0 || later.rear_rank >= force.rear_rank);
}

static bool leads_to(Material material, Material later) {
    return can_become(material.mover, later.mover) && can_become(material.waiter, later.waiter);
}

static bool has_dependencies(TableReader reader, Material material, Error *error) {
    for (Material other = {0}; next_table_file(&other, material_pieces(material));) {
        if (material_equal(material, other) ||
            !(leads_to(material, other) || leads_to(material, material_swapped(other)))) {
            continue;
        }
        TableFile file;
        const TableState state = table_file_open(&file, reader, other);
        if (state != TABLE_SOUND) {
            return FAIL(error, "%s needs another table: %s", table_name(material).text,
                        state_of_table(table_name(other).text, state).text);
        }
        table_file_close(&file);
    }
    return true;
}

bool subtables_open(Subtables *subtables, ByteSpan builtin, TableReader reader, Material file,
                    Error *error) {
    if (!has_dependencies(reader, file, error)) {
        return false;
    }
    Tables *tables = tables_open((ByteSpan){0}, reader, CACHE_BYTES, (Interruption){0});
    *subtables = (Subtables){{builtin, .tables = tables}, reader};
    // What was wrong at the start is with files that this one does not need.
    Error notice;
    while (tables_take_notice(tables, notice.text, sizeof notice.text)) {
    }
    return tables != NULL || FAIL(error, "out of memory");
}

void subtables_close(Subtables *subtables) { tables_close(subtables->endings.tables); }

Prober subtables_prober(const Subtables *subtables) {
    Prober prober = prober_start(&subtables->endings, false, INT64_MAX);
    prober.max_pieces = MAX_TABLE_PIECES; // a capture needs no table of its own material
    return prober;
}

Outcome subtables_outcome(void *prober, const Position *position) {
    return prober_ask(prober, position, PROBE_INSISTENT).outcome;
}

void subtables_explain(const Subtables *subtables, Error *error) {
    Error notice;
    const bool is_named =
        tables_take_notice(subtables->endings.tables, notice.text, sizeof notice.text);
    error_set(error, "%s", is_named ? notice.text : _("a table that is needed cannot be read"));
}
