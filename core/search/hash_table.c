#include "search/hash_table.h"

#include <string.h>

#include "base/numbers.h"
#include "base/platform.h"
#include "base/random.h"

enum { MOVE_MASK = 0x3FF, AGE_MASK = 0x3F, SMALLEST_BYTES = 1 << 16, NEAR_BYTES = 1 << 20 };

static inline Bound bound_in(uint32_t data) { return (Bound)(data & 3); }
static inline uint32_t age_in(uint32_t data) { return data >> 2 & AGE_MASK; }
static inline int depth_in(uint32_t data) { return (int)(data >> 8 & 0xFF); }
static inline Score score_in(uint32_t data) { return (int16_t)(data >> 16); }

static inline uint32_t load(const _Atomic uint32_t *word) {
    return atomic_load_explicit(word, memory_order_relaxed);
}

static size_t size_of(const HashTable *table) {
    return table->near_count * sizeof(HashEntry) + table->bucket_count * sizeof(HashBucket);
}

bool hash_table_allocate(HashTable *table, uint64_t bytes) {
    // A 32-bit host needs most of its 2 GB of addresses for itself and for other modules.
    const uint64_t most = sizeof(void *) == 4 ? 512ULL << 20 : 64ULL << 30;
    for (bytes = bytes < most ? bytes : most; bytes >= SMALLEST_BYTES; bytes /= 2) {
        const uint32_t near_buckets =
            (uint32_t)min_int64((int64_t)bytes / 2, NEAR_BYTES) / sizeof(HashBucket);
        table->near_count = near_buckets * BUCKET_ENTRIES;
        table->bucket_count = (uint32_t)(bytes / sizeof(HashBucket)) - near_buckets;
        table->near = pages_allocate(size_of(table));
        if (table->near != NULL) {
            table->buckets = (HashBucket *)(table->near + table->near_count);
            return true;
        }
    }
    *table = (HashTable){0};
    return false;
}

void hash_table_free(HashTable *table) {
    pages_free(table->near, size_of(table));
    *table = (HashTable){0};
}

void hash_table_clear(const HashTable *table) { memset(table->near, 0, size_of(table)); }

static inline Score moved_by(Score score, int plies) {
    if (!is_decided(score)) {
        return score;
    }
    const Score base = is_forced_end(score) ? SCORE_WIN : SCORE_TABLE_WIN;
    const Score magnitude = base - clamp_int(score_plies(score) + plies, 0, SCORE_MAX_PLIES);
    return score > 0 ? magnitude : -magnitude;
}

// An entry as it was at one moment, with the data taken out of the lock.
typedef struct {
    uint32_t lock;
    uint32_t data;
} Reading;

static inline Reading read_entry(const HashEntry *entry) {
    const uint32_t data = load(&entry->data);
    return (Reading){load(&entry->lock) ^ data, data};
}

static inline bool matches(Reading reading, HashKey key) {
    return (reading.lock ^ (uint32_t)key) <= MOVE_MASK;
}

static inline Finding finding_in(Reading reading, int ply) {
    return (Finding){bound_in(reading.data), moved_by(score_in(reading.data), ply),
                     depth_in(reading.data), (MoveCode)(reading.lock & MOVE_MASK)};
}

static inline Finding find_entry(const HashTable *table, HashKey key, int ply, int depth) {
    const HashBucket *bucket = &table->buckets[hash_index(key, table->bucket_count)];
    for (int i = 0; depth > NEAR_DEPTH && i < BUCKET_ENTRIES; i++) {
        const Reading reading = read_entry(&bucket->entries[i]);
        if (matches(reading, key)) {
            return finding_in(reading, ply);
        }
    }
    const Reading reading = read_entry(&table->near[hash_index(key, table->near_count)]);
    return matches(reading, key) ? finding_in(reading, ply) : (Finding){.bound = BOUND_NONE};
}

// An entry holds 22 bits of its key, so about one probe in a million meets that of another
// position. An estimate can bear that and a verdict cannot: it needs a second entry as its witness.
static inline HashKey witness_of(HashKey key) { return scramble(key); }

Finding hash_table_find(const HashTable *table, HashKey key, int ply, int depth) {
    const Finding finding = find_entry(table, key, ply, depth);
    if (is_decided(finding.score) &&
        find_entry(table, witness_of(key), ply, depth).score != finding.score) {
        return (Finding){.bound = BOUND_NONE, .move = finding.move};
    }
    return finding;
}

// The position's own entry, or else the one that is shallowest for its age.
static HashEntry *choose_entry(const HashTable *table, HashKey key) {
    HashBucket *bucket = &table->buckets[hash_index(key, table->bucket_count)];
    HashEntry *victim = bucket->entries;
    int least_worth = INT32_MAX;
    for (HashEntry *entry = bucket->entries; entry < bucket->entries + BUCKET_ENTRIES; entry++) {
        const Reading old = read_entry(entry);
        if (matches(old, key)) {
            return entry;
        }
        const int worth =
            depth_in(old.data) - 4 * (int)((table->age - age_in(old.data)) & AGE_MASK);
        victim = worth < least_worth ? entry : victim;
        least_worth = min_int(worth, least_worth);
    }
    return victim;
}

static inline void write_entry(HashEntry *entry, HashKey key, uint32_t data, MoveCode move) {
    const Reading old = read_entry(entry);
    if (matches(old, key)) {
        if (bound_in(data) != BOUND_EXACT && depth_in(data) + 3 < depth_in(old.data)) {
            return;
        }
        move = move != 0 ? move : (MoveCode)(old.lock & MOVE_MASK);
    }
    const uint32_t lock = ((uint32_t)key & ~(uint32_t)MOVE_MASK) | move;
    atomic_store_explicit(&entry->data, data, memory_order_relaxed);
    atomic_store_explicit(&entry->lock, lock ^ data, memory_order_relaxed);
}

static inline void store_entry(const HashTable *table, HashKey key, uint32_t data, MoveCode move) {
    write_entry(&table->near[hash_index(key, table->near_count)], key, data, move);
    if (depth_in(data) > NEAR_DEPTH) {
        write_entry(choose_entry(table, key), key, data, move);
    }
}

void hash_table_store(const HashTable *table, HashKey key, int ply, Finding finding) {
    const uint32_t data = (uint32_t)moved_by(finding.score, -ply) << 16 |
                          (uint32_t)finding.depth << 8 | (table->age & AGE_MASK) << 2 |
                          finding.bound;
    store_entry(table, key, data, finding.move);
    if (is_decided(finding.score)) {
        store_entry(table, witness_of(key), data, 0);
    }
}

int hash_table_permille(const HashTable *table) {
    int used = 0;
    for (int i = 0; i < 1000; i++) {
        const uint32_t data = load(&table->buckets[i / BUCKET_ENTRIES].entries[i % 4].data);
        used += bound_in(data) != BOUND_NONE && age_in(data) == (table->age & AGE_MASK);
    }
    return used;
}
