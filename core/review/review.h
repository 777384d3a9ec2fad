// The main line of a game, with what searches found at each step and what follows from that.
//
// After `review_start`, call `search_step` on each step that `needs_search`, in any order and on
// any number of engines at once, and then `review_judge`. Repeat both for as long as that returns
// true.
#pragma once

#include "engine.h"
#include "pdn/record.h"
#include "review/judgement.h"

enum { MAX_REVIEWED_PLIES = 5000, MAX_SCORED_PLIES = 24, SECOND_LOOK_FACTOR = 3 };

// A line of play, and what it promises the side that begins it.
typedef struct {
    Expectation expected;
    bool is_exact; // proved by a table or by the search
    int length;
    Move moves[MAX_SCORED_PLIES];
} ScoredLine;

typedef enum { EFFORT_NONE, EFFORT_FIRST_LOOK, EFFORT_SECOND_LOOK } Effort;

// One position of the main line.
typedef struct {
    Game game;
    int ply;
    bool has_move; // false at the end, and before a set-up
    bool is_forced;
    Move move;
    int item; // where the move stands in the record

    Effort wanted;
    Effort spent;
    ScoredLine alternative; // the best move but the one played; of no moves if there is none

    ScoredLine played; // as the later steps see it
    ScoredLine best;   // the better of the two
    Judgement judgement;
} Step;

typedef struct {
    Step *steps;
    int count;
} Review;

// Asks for a first look at each step that needs one. A failure leaves nothing to free.
bool review_start(Review *review, const PdnGame *record, Error *error);
void review_free(Review *review);

static inline bool needs_search(const Step *step) { return step->spent < step->wanted; }

// The limits are those of a first look. With nodes alone, one thread and no tables on disk, the
// result does not depend on what the engine did before. If the listener stops the search, abandon
// the review.
void search_step(Step *step, Engine *engine, Limits limits, Listener listener);

// Judges every move from the searches so far. A mark must stand a second look, both at the move's
// position and at the next: this asks for those that are missing, and says whether there are any.
bool review_judge(Review *review);

// How many plies of the line are worth showing: a few, and never half of an exchange.
int plies_to_show(const Position *start, const ScoredLine *line);
