#include "search/transposition.h"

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

static inline void store(_Atomic uint32_t *word, uint32_t value) {
    atomic_store_explicit(word, value, memory_order_relaxed);
}

static size_t size_of(const TranspositionTable *tt) {
    return tt->near_count * sizeof(TtSlot) + tt->bucket_count * sizeof(TtBucket);
}

bool tt_allocate(TranspositionTable *tt, uint64_t bytes) {
    // A 32-bit host needs most of its 2 GB of addresses for itself and for other modules.
    const uint64_t most = sizeof(void *) == 4 ? 512ULL << 20 : 64ULL << 30;
    for (bytes = bytes < most ? bytes : most; bytes >= SMALLEST_BYTES; bytes /= 2) {
        const uint32_t near_buckets =
            (uint32_t)min_int64((int64_t)bytes / 2, NEAR_BYTES) / sizeof(TtBucket);
        tt->near_count = near_buckets * (uint32_t)(sizeof(TtBucket) / sizeof(TtSlot));
        tt->bucket_count = (uint32_t)(bytes / sizeof(TtBucket)) - near_buckets;
        tt->near_slots = pages_allocate(size_of(tt));
        if (tt->near_slots != NULL) {
            tt->buckets = (TtBucket *)(tt->near_slots + tt->near_count);
            return true;
        }
    }
    *tt = (TranspositionTable){0};
    return false;
}

void tt_free(TranspositionTable *tt) {
    pages_free(tt->near_slots, size_of(tt));
    *tt = (TranspositionTable){0};
}

void tt_clear(const TranspositionTable *tt) { memset(tt->near_slots, 0, size_of(tt)); }

// A stopped search may still be using them.
static inline void clear_slots(TtSlot *slots, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        store(&slots[i].lock, 0);
        store(&slots[i].data, 0);
    }
}

void tt_begin(TranspositionTable *tt, uint32_t generation, uint32_t age) {
    tt->generation = generation + 1; // an untouched bucket is of none
    tt->age = age;
    if (age == 0) {
        clear_slots(tt->near_slots, tt->near_count);
    }
}

static inline bool is_current(const TranspositionTable *tt, const TtBucket *bucket) {
    return load(&bucket->generation) == tt->generation;
}

static inline Score score_moved_by(Score score, int plies) {
    if (!is_decided(score)) {
        return score;
    }
    const Score base = is_forced_end(score) ? SCORE_WIN : SCORE_TABLE_WIN;
    const Score magnitude = base - clamp_int(score_plies(score) + plies, 0, SCORE_MAX_PLIES);
    return score > 0 ? magnitude : -magnitude;
}

// A slot as it was at one moment, with the data taken out of the lock.
typedef struct {
    uint32_t lock;
    uint32_t data;
} SlotValue;

static inline SlotValue read_slot(const TtSlot *slot) {
    const uint32_t data = load(&slot->data);
    return (SlotValue){load(&slot->lock) ^ data, data};
}

static inline bool matches(SlotValue value, HashKey key) {
    return (value.lock ^ (uint32_t)key) <= MOVE_MASK;
}

static inline TtEntry entry_in(SlotValue value, int ply) {
    return (TtEntry){bound_in(value.data), score_moved_by(score_in(value.data), ply),
                     depth_in(value.data), (MoveCode)(value.lock & MOVE_MASK)};
}

static inline TtEntry find_entry(const TranspositionTable *tt, HashKey key, int ply, int depth) {
    const TtBucket *bucket = &tt->buckets[tt_index(key, tt->bucket_count)];
    const bool uses_bucket = depth > NEAR_DEPTH && is_current(tt, bucket);
    for (int i = 0; uses_bucket && i < BUCKET_SLOTS; i++) {
        const SlotValue value = read_slot(&bucket->slots[i]);
        if (matches(value, key)) {
            return entry_in(value, ply);
        }
    }
    const SlotValue value = read_slot(&tt->near_slots[tt_index(key, tt->near_count)]);
    return matches(value, key) ? entry_in(value, ply) : (TtEntry){.bound = BOUND_NONE};
}

// A slot holds 22 bits of its key, so about one probe in a million meets that of another
// position. An estimate can bear that and a verdict cannot: it needs a second slot as its witness.
static inline HashKey witness_of(HashKey key) { return scramble(key); }

TtEntry tt_probe(const TranspositionTable *tt, HashKey key, int ply, int depth) {
    const TtEntry entry = find_entry(tt, key, ply, depth);
    if (tt_witnesses(tt, entry.score) &&
        find_entry(tt, witness_of(key), ply, depth).score != entry.score) {
        return (TtEntry){.bound = BOUND_NONE, .move = entry.move};
    }
    return entry;
}

// The position's own slot, or else the one that is shallowest for its age.
static TtSlot *choose_slot(const TranspositionTable *tt, HashKey key) {
    TtBucket *bucket = &tt->buckets[tt_index(key, tt->bucket_count)];
    TtSlot *victim = bucket->slots;
    if (!is_current(tt, bucket)) {
        clear_slots(bucket->slots, BUCKET_SLOTS);
        store(&bucket->generation, tt->generation);
        return victim;
    }
    int least_worth = INT32_MAX;
    for (TtSlot *slot = bucket->slots; slot < bucket->slots + BUCKET_SLOTS; slot++) {
        const SlotValue old = read_slot(slot);
        if (matches(old, key)) {
            return slot;
        }
        const int worth = depth_in(old.data) - 4 * (int)((tt->age - age_in(old.data)) & AGE_MASK);
        victim = worth < least_worth ? slot : victim;
        least_worth = min_int(worth, least_worth);
    }
    return victim;
}

static inline void write_slot(TtSlot *slot, HashKey key, uint32_t data, MoveCode move) {
    const SlotValue old = read_slot(slot);
    if (matches(old, key)) {
        if (bound_in(data) != BOUND_EXACT && depth_in(data) + 3 < depth_in(old.data)) {
            return;
        }
        move = move != 0 ? move : (MoveCode)(old.lock & MOVE_MASK);
    }
    const uint32_t lock = ((uint32_t)key & ~(uint32_t)MOVE_MASK) | move;
    store(&slot->data, data);
    store(&slot->lock, lock ^ data);
}

static inline void store_entry(const TranspositionTable *tt, HashKey key, uint32_t data,
                               MoveCode move) {
    write_slot(&tt->near_slots[tt_index(key, tt->near_count)], key, data, move);
    if (depth_in(data) > NEAR_DEPTH) {
        write_slot(choose_slot(tt, key), key, data, move);
    }
}

void tt_store(const TranspositionTable *tt, HashKey key, int ply, TtEntry entry) {
    const uint32_t data = (uint32_t)score_moved_by(entry.score, -ply) << 16 |
                          (uint32_t)entry.depth << 8 | (tt->age & AGE_MASK) << 2 | entry.bound;
    store_entry(tt, key, data, entry.move);
    if (tt_witnesses(tt, entry.score)) {
        store_entry(tt, witness_of(key), data, 0);
    }
}

int tt_permille(const TranspositionTable *tt) {
    int used = 0;
    for (int i = 0; i < 1000; i++) {
        const TtBucket *bucket = &tt->buckets[i / BUCKET_SLOTS];
        const uint32_t data =
            is_current(tt, bucket) ? load(&bucket->slots[i % BUCKET_SLOTS].data) : 0;
        used += bound_in(data) != BOUND_NONE && age_in(data) == (tt->age & AGE_MASK);
    }
    return used;
}
