// Analysis that is kept: ratings over a store of records, backed up and deepened.
#pragma once

#include "review/kept_text.h"
#include "review/rating.h"

// A map from keys to the lines of kept_text.h.
typedef struct {
    // NULL if there is none. The line need last only until the next call of either function.
    const char *(*get)(void *context, const char *key);
    // Stores `kept_merge_lines` of what it has under the line's key, and the line. False if it
    // cannot. It is never called by what only reads.
    bool (*put)(void *context, const char *line);
    void *context;
} KeptStore;

// ---- Without a search ----

// A damaged record is as good as none, and the next search replaces it.
bool kept_load(KeptStore store, const Position *position, KeptRecord *record);

// What the store has, whatever nodes are asked for. The store must outlast the source.
ValueSource kept_source(KeptStore *store);

// `rate_position` over that source. It only reads, and the engine may be NULL.
bool kept_rating(KeptStore store, Engine *engine, const Game *game, Rating *rating);

// ---- With searches. Each is put as soon as it ends, so a stop loses only those under way. ----

// What one more thread needs: its own way to the same store, and its own engine.
typedef struct {
    KeptStore store;
    Engine *engine;
} KeptHelper;

// The caller sets the members up to `searches`.
typedef struct {
    KeptStore store;
    Engine *engine;
    Listener listener;         // is called from the helpers' threads too
    const KeptHelper *helpers; // may be none
    int helper_count;
    int64_t searches; // of a position each, so far
    bool was_stopped; // after either of these it does nothing more
    bool has_failed;  // the store has, or memory is short
} Keeper;

// Searches only what the store lacks, and keeps it. The keeper must outlast the source.
ValueSource keeping_source(Keeper *keeper);

// Carries what is known at the end of these legal moves back to their start, with a quick search of
// each position on the way that has no record. After a stop it goes as far as it can without. False
// after a stop or a failure.
bool kept_connect(Keeper *keeper, const Position *start, const Move *moves, int count);

// Searches what a rating with these nodes needs and the store lacks, and backs it up to the game's
// position. False after a stop or a failure. Then `kept_rating` gives the rating.
bool kept_analyse(Keeper *keeper, const Game *game, uint64_t nodes);

// One more step, from wherever the store stands. The first takes a moment; the next ones rate with
// more nodes, and later ones extend the lines that matter. False if there is nothing left to learn,
// and after a stop or a failure.
bool kept_deepen(Keeper *keeper, const Game *game);
