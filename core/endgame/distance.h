// How far off a win is, and whether it comes before the draw rules end the game.
#pragma once

#include "endgame/endgame.h"

// For a game that is won or lost by tables with distances: the rule by which the loser is proved to
// hold out. VERDICT_IN_PLAY if the win comes in time, or if that is not known by the deadline
// or after about 12 ms of work.
Verdict rule_against_win(const Endings *endings, const Game *game, Micros deadline);

// ---- Distances to conversion, for five and six pieces, from the optional files ----

// A conversion is a capture or a crowning by either side, or a move that ends the game.
typedef struct {
    int plies;         // up to and with it, draw rules aside; or NO_DISTANCE
    int timely_plies;  // the same within the rules, and to a win that they allow; or TOO_LATE
    Verdict draw_rule; // the one that makes it too late, or VERDICT_IN_PLAY
} Distance;

enum { TOO_LATE = 1000 };

// What the winner makes least and the loser greatest.
static inline int distance_rank(Distance distance) {
    return distance.timely_plies + (distance.timely_plies == TOO_LATE ? distance.plies : 0);
}

// One thread's access to the files, which is too slow for a search.
typedef struct Gauge Gauge;

// NULL if no file holds the position's material, or memory is short. It keeps a few blocks, or
// many if it is `roomy`, and reads until the prober's deadline.
Gauge *gauge_open(Prober *prober, const Position *position, bool is_roomy);
void gauge_close(Gauge *gauge);

// Of the game, or of the game if it goes on with this move. There is no distance unless the side
// to move then has this outcome, which is a win or a loss.
Distance game_distance(Gauge *gauge, const Game *game, Outcome outcome);
Distance move_distance(Gauge *gauge, const Game *game, Move move, Outcome outcome);

// Whether something could not be read in time. No answer since the opening can then be trusted.
bool gauge_has_failed(const Gauge *gauge);
