#include "solve/proof_table.h"

#include "base/platform.h"

enum { BUCKET_ENTRIES = 4, FEWEST_BUCKETS = 256, FIRST_BUCKETS = 4096 };
enum { EMPTY = 0, AT_A_GLANCE = 1, KEPT = UINT8_MAX }; // priorities; the log of the work is between

typedef struct {
    Placement pieces;
    ProofNumber proof;
    ProofNumber disproof;
    uint16_t plies;
    uint8_t terms; // the horizon, the side to move and the attacker
    uint8_t priority;
} Entry;

// One whose entries are all kept overflows into the next.
struct ProofBucket {
    Entry entries[BUCKET_ENTRIES];
};

static Entry key_of(const Question *question) {
    return (Entry){question->position.pieces,
                   .terms = (uint8_t)((unsigned)question->horizon << 2 |
                                      question->position.turn << 1 | question->attacker)};
}

static size_t home_of(const ProofTable *table, const Entry *key) {
    const uint32_t hash = placement_hash(&key->pieces) + key->terms * 0x9E3779B9U;
    return (size_t)((uint64_t)hash * table->bucket_count >> 32);
}

static bool has_key(const Entry *entry, const Entry *key) {
    return placement_equal(&entry->pieces, &key->pieces) && entry->terms == key->terms &&
           entry->priority != EMPTY;
}

// The entry with this key, or else the one that would give way to it.
static Entry *place_for(const ProofTable *table, const Entry *key) {
    for (size_t index = home_of(table, key);; index = (index + 1) % table->bucket_count) {
        Entry *entries = table->buckets[index].entries;
        Entry *least = entries;
        for (Entry *entry = entries; entry < entries + BUCKET_ENTRIES; entry++) {
            if (has_key(entry, key)) {
                return entry;
            }
            least = entry->priority < least->priority ? entry : least;
        }
        if (least->priority != KEPT) {
            return least;
        }
    }
}

static void put(ProofTable *table, Entry *place, const Entry *entry) {
    table->used += place->priority == EMPTY;
    table->kept += entry->priority == KEPT;
    *place = *entry;
}

static size_t most_buckets(const ProofTable *table) {
    // The last doubling holds one and a half times as many for a moment.
    const size_t count = table->most_bytes / sizeof(ProofBucket) / 3 * 2;
    return count > FEWEST_BUCKETS ? count : FEWEST_BUCKETS;
}

bool proof_table_create(ProofTable *table, size_t most_bytes) {
    *table = (ProofTable){.most_bytes = most_bytes};
    table->bucket_count = most_buckets(table);
    while (table->bucket_count > FIRST_BUCKETS) {
        table->bucket_count /= 2;
    }
    table->buckets = pages_allocate(table->bucket_count * sizeof(ProofBucket));
    return table->buckets != NULL;
}

void proof_table_free(ProofTable *table) {
    if (table->buckets != NULL) {
        pages_free(table->buckets, table->bucket_count * sizeof(ProofBucket));
    }
}

static bool may_grow(const ProofTable *table) {
    return !table->was_refused_memory && 2 * table->bucket_count <= most_buckets(table);
}

static void grow(ProofTable *table) {
    ProofTable grown = {.bucket_count = 2 * table->bucket_count, .most_bytes = table->most_bytes};
    grown.buckets = pages_allocate(grown.bucket_count * sizeof(ProofBucket));
    if (grown.buckets == NULL) {
        table->was_refused_memory = true;
        return;
    }
    for (size_t i = 0; i < table->bucket_count; i++) {
        for (int j = 0; j < BUCKET_ENTRIES; j++) {
            const Entry *entry = &table->buckets[i].entries[j];
            if (entry->priority != EMPTY) {
                put(&grown, place_for(&grown, entry), entry);
            }
        }
    }
    proof_table_free(table);
    *table = grown;
}

void proof_table_prefetch(const ProofTable *table, const Question *question) {
    const Entry key = key_of(question);
    const Entry *entries = table->buckets[home_of(table, &key)].entries;
    __builtin_prefetch(entries);
    __builtin_prefetch(&entries[BUCKET_ENTRIES - 1].priority);
}

bool proof_table_find(const ProofTable *table, const Question *question, Standing *standing) {
    const Entry key = key_of(question);
    const Entry *entry = place_for(table, &key);
    *standing = (Standing){entry->proof, entry->disproof, entry->plies};
    return has_key(entry, &key);
}

static bool has_room(const ProofTable *table, size_t count) {
    return table->kept + count <= table->bucket_count * BUCKET_ENTRIES / 4 * 3;
}

bool proof_table_reserve(ProofTable *table, size_t count) {
    while (!has_room(table, count) && may_grow(table)) {
        grow(table);
    }
    return has_room(table, count);
}

static uint8_t priority_of(Standing standing, uint64_t work) {
    if (work == 0) {
        return AT_A_GLANCE;
    }
    return is_settled(standing) ? KEPT : (uint8_t)(AT_A_GLANCE + 64 - __builtin_clzll(work));
}

bool proof_table_store(ProofTable *table, const Question *question, Standing standing,
                       uint64_t work) {
    if (table->used > table->bucket_count * BUCKET_ENTRIES / 2 && may_grow(table)) {
        grow(table);
    }
    Entry entry = key_of(question);
    entry.proof = standing.proof;
    entry.disproof = standing.disproof;
    entry.plies = standing.plies;
    entry.priority = priority_of(standing, work);
    Entry *place = place_for(table, &entry);
    if (has_key(place, &entry) && entry.priority < place->priority) {
        entry.priority = place->priority;
    }
    if (place->priority == KEPT) {
        return true;
    }
    if (entry.priority == KEPT && !has_room(table, 1)) {
        return false;
    }
    put(table, place, &entry);
    return true;
}
