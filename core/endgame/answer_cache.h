// What hosts have answered, shared by all threads without locks. Zeroed memory is an empty cache.
#pragma once

#include "endgame/ending.h"
#include "endgame/sequence_lock.h"
#include "rules/position.h"

// An answer is found only in the era that it was stored for, so a new era empties the cache at
// once.
typedef uint32_t Era;

// It holds the whole position: a hash key could collide, and give a wrong answer.
typedef struct {
    SequenceLock lock;
    SharedWord white;
    SharedWord black;
    SharedWord kings;
    SharedWord stamp; // the era, the side to move and the outcome
} CachedAnswer;

enum { CACHED_ANSWERS = 1 << 16 };

typedef struct {
    CachedAnswer answers[CACHED_ANSWERS];
} AnswerCache;

// The outcome that is found may be OUTCOME_UNKNOWN: that is an answer too.
bool answer_cache_find(AnswerCache *cache, Era era, const Position *position, Outcome *outcome);
void answer_cache_store(AnswerCache *cache, Era era, const Position *position, Outcome outcome);
