// The one seam between play and the search. Play turns the book, the level and ambition into a
// plan for one move. The search keeps to its limits, and passes each score through its style.
// Those calls come at every node, which is why they are inline and play lies below the search.
#pragma once

#include "play/ambition.h"
#include "play/book.h"
#include "play/levels.h"

// How scores depart from the objective ones.
typedef struct {
    Ambition ambition;
    Level level;
} Style;

// All zero for analysis.
typedef struct {
    Style style;
    int max_depth; // 0 for no such limit, like the nodes
    uint64_t max_nodes;
    bool is_unaided; // one thread and no endgame tables, so that it plays alike on any machine
    bool has_book_move;
    Move book_move;
} Plan;

typedef struct {
    int level;    // 0 for no limit
    int ambition; // in percent
    Book book;    // may be empty
} Opponent;

// `luck` picks among the book's moves, and the positions that a level misjudges.
Plan plan_move(const Opponent *opponent, const Position *position, uint64_t luck);

// Differs for any two styles that score differently.
HashKey style_key(const Style *style, Side our_side);

// What the style remembers of the way from the root to a node. Zero at the root, where we move.
typedef Pressure StylePath;

// Turns a score for our side into one for the side to move at this ply, or back.
static inline Score for_mover(int ply, Score score) { return ply % 2 == 0 ? score : -score; }

// Whether the next unforced position is to be added to the path.
static inline bool style_follows(const Style *style, StylePath path) {
    return is_ambitious(&style->ambition) && choices_to_come(path) > 0;
}

// A position with SCORE_NONE for its evaluation adds the same as the one before it.
static inline StylePath style_extend(const Style *style, StylePath path, int ply, Score eval) {
    const int weight = style->ambition.pressure;
    return eval == SCORE_NONE ? pressure_after(path, path.latest)
                              : pressure_after(path, pressure_step(for_mover(ply, eval), weight));
}

// The network's evaluation as the level sees it.
static inline Score style_eval(const Style *style, const Position *position, Score eval) {
    return style->level.noise != 0 ? misjudge(&style->level, position, eval) : eval;
}

// The bonuses are for the side to move. They steer the choice, and are taken out of reports.

// For the way here alone.
static inline Score style_path_bonus(StylePath path, int ply) {
    return for_mover(ply, pressure_so_far(path));
}

// For a line that ends in a position that the tables call drawn.
static inline Score style_draw_bonus(const Style *style, StylePath path, int ply,
                                     const Position *position) {
    return style_path_bonus(path, ply) + keeping_bonus(&style->ambition, position, ply % 2 == 0) +
           greed_bonus(&style->ambition, position);
}

// For a line that ends in an evaluation.
static inline Score style_eval_bonus(const Style *style, StylePath path, int ply,
                                     const Position *position, Score eval) {
    if (!is_ambitious(&style->ambition)) {
        return 0;
    }
    const int16_t step = pressure_step(for_mover(ply, eval), style->ambition.pressure);
    return keeping_bonus(&style->ambition, position, ply % 2 == 0) +
           for_mover(ply, pressure_in_all(path, step));
}

// An evaluation also stands for the pressure that is still to come, and is less certain by as much.
// Pruning margins that ignored this would make the search miss plain losses.
static inline Score style_margin(const Style *style, StylePath path, Score margin) {
    return margin +
           margin * style->ambition.pressure * choices_to_come(path) / (100 * PRESSURE_CHOICES);
}
