// The databases that the host has given, and what they have answered. Safe from any thread.
#pragma once

#include "endgame/answer_cache.h"
#include "endgame/probe.h"

typedef struct Hosts Hosts;

Hosts *hosts_create(void); // NULL when memory is short
void hosts_destroy(Hosts *hosts);

// See `endings_set_host`. It starts a new era.
void hosts_set(Hosts *hosts, int slot, const HostDatabase *database);
Era hosts_era(const Hosts *hosts);

// The most pieces that a database has declared or answered for, and the most that one might cover.
// Both are 0 with no database.
int hosts_known_pieces(const Hosts *hosts);
int hosts_possible_pieces(const Hosts *hosts);

// Whether a database leaves out the positions in which a capture is pending.
bool hosts_skip_captures(const Hosts *hosts);

bool hosts_recall(Hosts *hosts, const Position *position, Outcome *outcome);
void hosts_remember(Hosts *hosts, Era era, const Position *position, Outcome outcome);

// Asks each database that is likely to know and to answer by the deadline, and remembers the
// answer. Both sides must have pieces, at most `hosts_possible_pieces` in all.
Outcome hosts_ask(Hosts *hosts, const Position *position, bool insists, Micros deadline);
