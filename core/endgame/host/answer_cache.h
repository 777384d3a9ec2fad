// What hosts have answered, shared by all threads without locks. Zeroed memory is an empty cache.
#pragma once

#include "endgame/endgame.h"
#include "endgame/sequence_lock.h"

// An answer is found only in its own generation, so a new one empties the cache at once.
typedef uint32_t Generation;

// It holds the whole position: a hash key could collide, and give a wrong answer.
typedef struct {
    SequenceLock lock;
    SharedWord white;
    SharedWord black;
    SharedWord kings;
    SharedWord stamp; // the generation, the side to move and the outcome
} CachedAnswer;

enum { CACHED_ANSWERS = 1 << 16 };

typedef struct {
    CachedAnswer answers[CACHED_ANSWERS];
} AnswerCache;

// The outcome that is found may be OUTCOME_UNKNOWN: that is an answer too.
bool answer_cache_find(AnswerCache *cache, Generation generation, const Position *position,
                       Outcome *outcome);
void answer_cache_store(AnswerCache *cache, Generation generation, const Position *position,
                        Outcome outcome);
