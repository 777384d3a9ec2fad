// The databases that the host has given, and what they have answered. Safe from any thread.
#pragma once

#include "endgame/endgame.h"

// It changes with every `hosts_set`. An answer is found only in its own generation, so a new one
// empties the cache at once.
typedef uint32_t Generation;
Generation hosts_generation(const Hosts *hosts);

// The most pieces that a database has declared or answered for, and the most that one might cover.
// Both are 0 with no database, or with no `hosts`.
int hosts_known_pieces(const Hosts *hosts);
int hosts_possible_pieces(const Hosts *hosts);

// Whether a database leaves out the positions in which a capture is pending.
bool hosts_skip_captures(const Hosts *hosts);

// The cache of answers, which has no locks. OUTCOME_UNKNOWN is an answer too.
bool hosts_recall(Hosts *hosts, const Position *position, Outcome *outcome);
void hosts_remember(Hosts *hosts, Generation generation, const Position *position, Outcome outcome);

// Asks each database that is likely to know and to answer by the deadline, and remembers the
// answer. Both sides must have pieces, at most `hosts_possible_pieces` in all.
Outcome hosts_ask(Hosts *hosts, const Position *position, bool insists, Micros deadline);
