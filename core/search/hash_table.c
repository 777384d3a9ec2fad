#include "search/hash_table.h"

#include "base/numbers.h"
#include "base/platform.h"

enum { MOVE_MASK = 0x3FF, AGE_MASK = 0x3F, SMALLEST_BYTES = 1 << 16 };

static inline Bound bound_in(uint32_t data) { return (Bound)(data & 3); }
static inline uint32_t age_in(uint32_t data) { return data >> 2 & AGE_MASK; }
static inline int depth_in(uint32_t data) { return (int)(data >> 8 & 0xFF); }
static inline Score score_in(uint32_t data) { return (int16_t)(data >> 16); }

static inline uint32_t load(const _Atomic uint32_t *word) {
    return atomic_load_explicit(word, memory_order_relaxed);
}

bool hash_table_allocate(HashTable *table, uint64_t bytes) {
    // A 32-bit host needs most of its 2 GB of addresses for itself and for other modules.
    const uint64_t most = sizeof(void *) == 4 ? 512ULL << 20 : 64ULL << 30;
    for (bytes = bytes < most ? bytes : most; bytes >= SMALLEST_BYTES; bytes /= 2) {
        table->bucket_count = (uint32_t)(bytes / sizeof(HashBucket));
        table->buckets = pages_allocate(table->bucket_count * sizeof(HashBucket));
        if (table->buckets != NULL) {
            return true;
        }
    }
    table->bucket_count = 0;
    return false;
}

void hash_table_free(HashTable *table) {
    pages_free(table->buckets, table->bucket_count * sizeof(HashBucket));
    table->buckets = NULL;
    table->bucket_count = 0;
}

void hash_table_touch(const HashTable *table) {
    enum { PAGE_BUCKETS = 4096 / sizeof(HashBucket) };
    for (uint32_t i = 0; i < table->bucket_count; i += PAGE_BUCKETS) {
        atomic_store_explicit(&table->buckets[i].entries[0].data, 0, memory_order_relaxed);
    }
}

static inline Score moved_by(Score score, int plies) {
    if (!is_decided(score)) {
        return score;
    }
    const Score base = is_forced_end(score) ? SCORE_WIN : SCORE_TABLE_WIN;
    const Score magnitude = base - clamp_int(score_plies(score) + plies, 0, SCORE_MAX_PLIES);
    return score > 0 ? magnitude : -magnitude;
}

Finding hash_table_find(const HashTable *table, HashKey key, int ply) {
    const HashBucket *bucket = hash_bucket(table, key);
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        const uint32_t data = load(&bucket->entries[i].data);
        const uint32_t lock = load(&bucket->entries[i].lock) ^ data;
        if ((lock ^ (uint32_t)key) <= MOVE_MASK) {
            return (Finding){bound_in(data), moved_by(score_in(data), ply), depth_in(data),
                             (MoveCode)(lock & MOVE_MASK)};
        }
    }
    return (Finding){.bound = BOUND_NONE};
}

void hash_table_store(const HashTable *table, HashKey key, int ply, Finding finding) {
    HashBucket *bucket = hash_bucket(table, key);
    HashEntry *victim = bucket->entries;
    int least_worth = INT32_MAX;
    for (HashEntry *entry = bucket->entries; entry < bucket->entries + BUCKET_ENTRIES; entry++) {
        const uint32_t data = load(&entry->data);
        const uint32_t lock = load(&entry->lock) ^ data;
        if ((lock ^ (uint32_t)key) <= MOVE_MASK) {
            if (finding.bound != BOUND_EXACT && finding.depth + 3 < depth_in(data)) {
                return;
            }
            finding.move = finding.move != 0 ? finding.move : (MoveCode)(lock & MOVE_MASK);
            victim = entry;
            break;
        }
        const int worth = depth_in(data) - 4 * (int)((table->age - age_in(data)) & AGE_MASK);
        victim = worth < least_worth ? entry : victim;
        least_worth = min_int(worth, least_worth);
    }
    const uint32_t data = (uint32_t)moved_by(finding.score, -ply) << 16 |
                          (uint32_t)finding.depth << 8 | (table->age & AGE_MASK) << 2 |
                          finding.bound;
    const uint32_t lock = ((uint32_t)key & ~(uint32_t)MOVE_MASK) | finding.move;
    atomic_store_explicit(&victim->data, data, memory_order_relaxed);
    atomic_store_explicit(&victim->lock, lock ^ data, memory_order_relaxed);
}

int hash_table_permille(const HashTable *table) {
    int used = 0;
    for (int i = 0; i < 1000; i++) {
        const uint32_t data = load(&table->buckets[i / BUCKET_ENTRIES].entries[i % 4].data);
        used += bound_in(data) != BOUND_NONE && age_in(data) == (table->age & AGE_MASK);
    }
    return used;
}
