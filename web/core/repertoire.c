// Which replies a repertoire goes on after. The page would take seconds to try them all.

#include <stdlib.h>

#include "base/array.h"
#include "notation/player_move.h"
#include "page.h"
#include "rules/movegen.h"

static HashKey *goals; // in order
static size_t goal_count;
static size_t goal_capacity;

static int by_key(const void *left, const void *right) {
    const HashKey a = *(const HashKey *)left;
    const HashKey b = *(const HashKey *)right;
    return (a > b) - (a < b);
}

void repertoire_set_goals(InTexts fens) {
    goal_count = 0;
    if (!MAKE_ROOM(goals, goal_capacity, (size_t)fens.count + 1)) {
        refuse(NO_MEMORY);
    }
    for (int i = 0; i < fens.count; i++) {
        const Position position = take_position(fens.items[i]);
        goals[i] = position_key(&position);
    }
    goal_count = (size_t)fens.count;
    qsort(goals, goal_count, sizeof *goals, by_key);
}

// Of the other side's free moves in a row, each of which leaves the player a single capture. Their
// number grows too fast to have no limit.
enum { MOST_SACRIFICES = 6 };

static bool leads_to_goal(const Position *before, Move reply, int sacrifices) {
    Position position = position_after(before, reply);
    const HashKey key = position_key(&position);
    if (bsearch(&key, goals, goal_count, sizeof *goals, by_key) != NULL) {
        return true;
    }
    sacrifices += !is_capture(reply);
    if (sacrifices > MOST_SACRIFICES || !must_capture(&position)) {
        return false;
    }
    MoveList legal;
    generate_moves(&position, &legal);
    if (legal.count > 1) {
        return false;
    }
    position_play(&position, legal.moves[0]);
    generate_moves(&position, &legal);
    for (int i = 0; i < legal.count; i++) {
        if (leads_to_goal(&position, legal.moves[i], sacrifices)) {
            return true;
        }
    }
    return false;
}

JsonMoveTextList repertoire_replies(const char *fen) {
    const Position position = take_position(fen);
    MoveList legal;
    generate_moves(&position, &legal);
    JsonMoveTextList replies = JSON_LIST(MoveText);
    for (int i = 0; i < legal.count; i++) {
        if (leads_to_goal(&position, legal.moves[i], 0)) {
            JSON_ADD(MoveText, &replies, json_text(player_move(&position, legal.moves[i]).text));
        }
    }
    return replies;
}
