// Every legal move of a position rated, with how hard it is to meet.
//
// A rating is worked out from the `MoveValues` of a small tree: the position, those after each
// move, and a few along each run of only moves. It searches nothing itself.
#pragma once

#include "review/move_values.h"

// For each move of each position. A rating asks for a dozen positions, and glances at more.
enum { QUICK_RATING_NODES = 2000, RATING_NODES = 128000 };

// By the expected result: a risky move is clearly worse, but keeps over a quarter of the point.
typedef enum { GRADE_LOSES, GRADE_RISKY, GRADE_HOLDS, GRADE_WINS, GRADE_COUNT } Grade;

// For the side that begins the line.
Grade grade_of(Variant variant, const Line *line);

// Whether its grade is proved. A win whose line runs into a draw rule is only taken for a draw.
static inline bool is_proved(const Line *line) {
    return line->exact != EXACT_NONE && !(is_only_in_theory(line) && is_draw(line->draw_rule));
}

enum { MAX_ONLY_MOVES = 6, MAX_HARDNESS = 100 };

// A reply holds unless it loses. As in the tables, the draw rules do not save one.
typedef struct {
    int legal;
    int holding;
    int risky;      // of those that hold
    bool is_proved; // of each reply, whether it holds
} Replies;

// What the side to move has to find. Its lines start with that side's move.
typedef struct {
    bool is_known;   // or else the source had no values, and all is zero
    Replies replies; // at once, forced or not

    // The first real choice, which is the same unless the reply is forced.
    int forced_plies;
    Replies choice;

    int only_moves; // in a row, forced moves aside, up to MAX_ONLY_MOVES
    Line run;       // the best defence through them; only its moves count

    // The natural move that loses, at `trap_ply`, and its refutation. It is of no moves if there is
    // none, and its value is the defender's.
    Line trap;
    int trap_ply;

    int hardness; // "hard to meet": the chance in a hundred of going wrong, by a model of a player
} Defence;

typedef struct {
    Line line; // starts with the move, and is for the mover
    Grade grade;
    Defence defence; // of a move that wins or loses, only `replies` and `is_known`
} RatedMove;

typedef struct {
    Position position;
    uint64_t nodes;   // of the position's own values
    bool is_complete; // the source had all that was asked for, if perhaps with fewer nodes
    int count;
    RatedMove *moves; // the best first, and of equal ones the hardest to meet
} Rating;

typedef struct {
    ValueSource source;
    uint64_t nodes;
    Engine *engine; // may be NULL; only its tables are asked, whether a win still comes in time
    void (*on_progress)(void *context, int rated, int count); // may be NULL
    void *context;
} Rater;

// The game's past counts only for the moves' own results. False, with nothing to free, if the
// source has no values for the position or memory is short. A finished game has a rating of no
// moves.
bool rate_position(const Rater *rater, const Game *game, Rating *rating);
void rating_free(Rating *rating);

// NULL if the move is not legal.
const RatedMove *rated_move(const Rating *rating, Move move);

// For the side to move, as `rate_position` finds it after each move that holds. False if memory is
// short or the source lacked something; what was found stands.
bool rate_defence(const Rater *rater, const Position *position, Defence *defence);
