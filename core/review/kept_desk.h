// What the files of kept analysis share.
#pragma once

#include "review/kept.h"

enum { MAX_FORCED_PLIES = KEPT_PLIES };

// A position that a rating has asked for.
typedef struct {
    Position position;
    uint64_t nodes;
} Visit;

// What one thread works with, which is too much for a stack.
typedef struct {
    Keeper *keeper;
    KeptRecord record;
    KeptRecord other;
    char line[KEPT_LINE_SIZE];
    Visit *visits;
    size_t visit_count;
    size_t visit_capacity;
    int64_t changes; // records that have been put
} Desk;

static inline bool keeper_goes_on(const Keeper *keeper) {
    return !keeper->was_stopped && !keeper->has_failed;
}

// ---- kept_desk.c: one position ----

// NULL, and the keeper has failed, if memory is short.
Desk *desk_create(Keeper *keeper);
void desk_destroy(Desk *desk);

void desk_save(Desk *desk, const KeptRecord *record);

// Makes the desk's record that of the position, with what the tables now say. False if it has none.
bool desk_recall(Desk *desk, const Position *position);

// Whether a search with these nodes could add to the record.
bool kept_lacks(const KeptRecord *record, uint64_t nodes);

// `desk_recall`, after a search if there is no record or it lacks these nodes.
bool desk_provide(Desk *desk, const Position *position, uint64_t nodes);

// NULL if there has been none.
Visit *desk_visit_to(const Desk *desk, const Position *position);

// Does the jobs numbered from 0, at this desk and at one for each helper, and waits for them.
typedef void (*DeskJob)(Desk *desk, const void *context, int index);
void desk_share_out(Desk *desk, DeskJob job, const void *context, int count);

// ---- kept_backing.c ----

// Only after such a move can a position stand again.
bool is_shuffle(const Position *position, Move move);

// Which records after a move are read. The board's store takes a while over each.
typedef enum { ANY_RECORD, VISITED_ONLY } Reach;

// Brings a position's record, if it has one, up to date: for this move, or with NULL for all.
void desk_back_up(Desk *desk, const Position *position, const Move *move, Reach reach);

// The same for each move of a line, from the last. A position on the way that has a choice and no
// record gets a quick search.
void desk_back_up_line(Desk *desk, const Position *start, const Move *moves, int count);

// ---- kept.c ----

// See `kept_analyse`.
void desk_analyse(Desk *desk, const Game *game, uint64_t nodes);
