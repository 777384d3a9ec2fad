#include "endgame/host/answer_cache.h"

enum { OUTCOME_MASK = 3 };

static CachedAnswer *slot_for(AnswerCache *cache, const Position *position) {
    return &cache->answers[position_key(position) % CACHED_ANSWERS];
}

static uint32_t stamp_of(Generation generation, const Position *position) {
    return (generation << 1 | position->turn) << 2;
}

bool answer_cache_find(AnswerCache *cache, Generation generation, const Position *position,
                       Outcome *outcome) {
    CachedAnswer *slot = slot_for(cache, position);
    const uint32_t begun = read_begin(&slot->lock);
    const Placement pieces = {{shared_load(&slot->white), shared_load(&slot->black)},
                              shared_load(&slot->kings)};
    const uint32_t stamp = shared_load(&slot->stamp);
    if (!read_is_whole(&slot->lock, begun) || !placement_equal(&pieces, &position->pieces) ||
        (stamp & ~OUTCOME_MASK) != stamp_of(generation, position)) {
        return false;
    }
    *outcome = (Outcome)(stamp & OUTCOME_MASK);
    return true;
}

void answer_cache_store(AnswerCache *cache, Generation generation, const Position *position,
                        Outcome outcome) {
    CachedAnswer *slot = slot_for(cache, position);
    if (write_begin(&slot->lock)) {
        shared_store(&slot->white, pieces_of(position, WHITE));
        shared_store(&slot->black, pieces_of(position, BLACK));
        shared_store(&slot->kings, position->pieces.kings);
        shared_store(&slot->stamp, stamp_of(generation, position) | outcome);
        write_end(&slot->lock);
    }
}
