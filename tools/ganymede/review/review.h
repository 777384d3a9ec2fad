// The main line of a game, with what searches found at each step and what follows from that.
#pragma once

#include "base/error.h"
#include "ganymede/review/judgement.h"
#include "pdn/record.h"
#include "rules/game.h"

enum { MAX_REVIEWED_PLIES = 5000, OUTLOOK_PLIES = 24 };

// A line of play, and what it promises the side that begins it.
typedef struct {
    Expectation expected;
    bool is_exact; // proved by a table or by the search
    int length;
    Move moves[OUTLOOK_PLIES];
} Outlook;

typedef enum { EFFORT_NONE, EFFORT_FIRST_LOOK, EFFORT_SECOND_LOOK } Effort;

// One position of the main line.
typedef struct {
    Game game;
    int ply;
    int legal_moves;
    bool has_move; // false at the end, and before a set-up
    Move move;
    int item; // where the move stands in the record

    Effort wanted;
    Effort spent;
    Outlook alternative; // the best move but the one played; of no moves if there is none

    Outlook played; // as the later steps see it
    Outlook best;   // the better of the two
    Judgement judgement;
} Step;

typedef struct {
    Step *steps;
    int count;
} Review;

// Asks for a first look at each step that needs one.
bool review_start(Review *review, const PdnGame *record, Error *error);
void review_free(Review *review);

// Judges every move from the searches so far. A mark must stand a second look, both at the move's
// position and at the next: this asks for those that are missing, and says whether there are any.
bool review_judge(Review *review);

// How many plies of the line are worth showing: a few, and never half of an exchange.
int plies_to_show(const Position *start, const Outlook *line);
