// The search for length. A tablebase without distances ends a line at "won", where the search would
// have gone on to "win in 14". So once a line is decided, a second worker searches the decided
// moves with those tablebases hidden. The two take turns, and `present_lines` joins what they find.
#pragma once

#include "search/worker.h"
#include "verdict/lines.h"

// Whether the main worker shows a decided line whose length a tablebase may be hiding.
bool lacks_length(const Worker *main_worker, const Findings *findings);

void start_length_search(Worker *seeker, const Worker *main_worker);

// Each passes the turn, and returns the count of nodes after which that turn is to start no
// iteration. The seeker gets the moves that have been decided since its last.
uint64_t begin_length_turn(Worker *seeker, const Worker *main_worker, const Findings *findings);
uint64_t end_length_turn(const Worker *seeker, Worker *main_worker, const Findings *findings);
