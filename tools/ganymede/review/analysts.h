// The engines that search the steps of a review, one on each thread.
#pragma once

#include "common/command.h"
#include "common/jobs.h"
#include "review/review.h"

enum { MAX_ANALYSTS = 256 };

typedef struct {
    JobQueue queue; // its progress counts the steps that have had their first look
    Engine *engines[MAX_ANALYSTS];
    Limits first_look; // a time, a number of nodes, or both
} Analysts;

// Call `analysts_stop` even after a failure.
bool analysts_start(Analysts *analysts, int count, const FlagValues *settings, Error *error);
void analysts_stop(Analysts *analysts);

// Searches and judges until the review asks for no more. False if the user interrupted it.
// With a limit of nodes alone, the result does not depend on the number of threads.
bool analysts_review(Analysts *analysts, Review *review);
