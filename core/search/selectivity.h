// Which lines get less than the full depth, and which get more.
#pragma once

#include "search/node.h"

// Near the horizon, a judgement far above beta is proof enough.
bool is_cut_by_judgement(const Node *node);

// Further from it, a shallow search is. There is no null move: in draughts, having to move is too
// often what loses.
bool is_cut_by_shallow_search(const Node *node, Score *score);

// Whether every move but the first, from the hash table, falls well short of it.
bool is_singular(const Node *node);

// By how many plies the move at `index` is first searched less deeply.
int reduction_of(const Node *node, int index, bool is_offer);

// Whether the move offers a piece, which the opponent must take: the start of every combination.
bool offers_piece(const Position *position, Move move);

// The most that a move which forces nothing can be hoped to reach.
Score quiet_ceiling(const Node *node);
