// The weak spots in one player's openings: where they went wrong, and where a sound move would
// leave them only moves to find. Finding the spots needs the games, and judging one only an engine.
#pragma once

#include "review/opening_tree.h"
#include "review/rating.h"

enum { USUAL_OPENING_MOVES = 15, MOST_OPENING_MOVES = 100 };

// A position of the player's games in which the side to move had a choice.
typedef struct {
    Position position;
    bool is_own_turn; // the player's; such a position has a spot for each move made there
    Move move;
    int games;
    TreeVisit visit; // of the game that came there soonest
} Spot;

typedef struct {
    Spot *all; // the most frequent first, and then the earliest
    int count;
} Spots;

// Looking for a move costs fifty times as much as checking one, so of the other side's turns only
// so many are kept: those most likely to come again.
enum { MOST_SPOTS_TO_ATTACK = 100 };

// Within so many moves of the query's position. With `is_from_any_start` they count from each
// game's own start, so that games from ballots are there too. False when memory is short.
bool find_spots(const OpeningTree *const *trees, int tree_count, const TreeQuery *query,
                bool is_from_any_start, int moves, Spots *spots);
void spots_free(Spots *spots);

typedef enum { WEAKNESS_NONE, WEAKNESS_ERROR, WEAKNESS_ONLY_MOVES } WeaknessKind;

typedef struct {
    WeaknessKind kind;
    int weight;     // the greater comes first among those of its kind
    RatedMove move; // the player's error, or the move to play against them
    Line better;    // than the error
} Weakness;

// For each move, in the search that must confirm what a quick one has found.
enum { WEAKNESS_NODES = 32000 };

// With those nodes. Only a move that holds gets its defence. False if the source fails.
bool rate_one_move(ValueSource source, const Position *position, Move move, RatedMove *rated);

// It needs all of the spot but its visit. There is none if the source fails.
Weakness judge_spot(ValueSource source, const Spot *spot);

// What follows the move's name. RATING_TEXT_SIZE holds it.
void text_add_weakness(Text *text, const Position *position, const Weakness *weakness,
                       Language language);
