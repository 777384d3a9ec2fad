// What each legal move of a position is worth. The game's past has no say in it, so transpositions
// can share it.
#pragma once

#include "engine.h"

// Too large for a stack.
typedef struct {
    uint64_t nodes; // that a move was allowed
    int count;
    // One for each move of `generate_moves`, in its order. Each starts with that move and is for
    // its mover, with the draw rules counted from this position.
    Line lines[MAX_MOVES];
} MoveValues;

// Where values come from: searches, a store, or both.
typedef struct {
    // With `nodes` or more for each move if it can, or else with fewer. False if it has none, as
    // after a stop. It is asked only of a position that has a move.
    bool (*get)(void *context, const Position *position, uint64_t nodes, MoveValues *values);
    void *context;
} ValueSource;

// Gives each move about `nodes`: fewer if it plainly loses or the tables know it, and more if its
// result is in doubt. It uses one thread, and does not depend on what the engine did before. The
// listener gets no reports. False if it was stopped.
bool search_move_values(Engine *engine, Listener listener, const Position *position, uint64_t nodes,
                        MoveValues *values);

typedef struct {
    Engine *engine;
    Listener listener;
    bool was_stopped; // it then searches no more
} Searcher;

// A source that searches, and keeps nothing.
ValueSource searching_source(Searcher *searcher);

// Higher is better for the mover. Estimates lie between the proved wins and the proved losses.
int line_rank(const Line *line);

// The move, and then the line that answers it.
Line line_after(const Position *position, Move move, const Line *reply);

// As many of these plies as are wanted, and more where that would show half an exchange.
int plies_past_exchange(Position position, const Move *moves, int count, int wanted);

// Whether there is more than one legal move.
bool has_choice(const Position *position);

// For a win or a loss that was timed with other counters than these. It becomes one in theory
// unless it is plainly in time still.
void doubt_timing(Line *line, const CountedPosition *start);

// The best line, as it speaks for the position: it is proved only if no move can do better.
Line best_value(const MoveValues *values);
