// The engines that search the steps of a review, one on each thread.
#pragma once

#include "common/command.h"
#include "common/jobs.h"
#include "review/review.h"

enum { MAX_POOL_ENGINES = 256 };

typedef struct {
    JobQueue queue; // its progress counts the steps that have had their first look
    Engine *engines[MAX_POOL_ENGINES];
    Limits first_look; // a time, a number of nodes, or both
} EnginePool;

// Call `pool_stop` even after a failure.
bool pool_start(EnginePool *pool, int count, const FlagValues *settings, Error *error);
void pool_stop(EnginePool *pool);

// Searches and judges until the review asks for no more. False if the user interrupted it.
bool pool_review(EnginePool *pool, Review *review);
