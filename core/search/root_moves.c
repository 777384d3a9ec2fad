#include "search/root_moves.h"

#include <string.h>

#include "base/numbers.h"
#include "rules/movegen.h"

static bool is_wanted(const Task *task, Move move) {
    const MoveList *only_moves = task->request.only_moves;
    return task->plan.has_book_move ? move_equal(move, task->plan.book_move)
                                    : only_moves != NULL && move_list_find(only_moves, move) >= 0;
}

void list_root_moves(RootMoves *root, const Task *task) {
    const Position *position = &task->game.position;
    MoveList legal;
    generate_moves(position, &legal);
    bool wants_some = false;
    for (int i = 0; i < legal.count; i++) {
        wants_some |= is_wanted(task, legal.moves[i]);
    }
    root->count = root->line_count = 0;
    for (int i = 0; i < legal.count; i++) {
        if (!wants_some || is_wanted(task, legal.moves[i])) {
            root->moves[root->count++] = (RootMove){.move = legal.moves[i]};
        }
    }
    root->choice = root->count > 1 ? CHOICE_OPEN : CHOICE_FORCED;
    root->ending = UNKNOWN_ENDING;
    root->side = position->turn;
    root->pieces = piece_count(position);
}

int find_root_move(const RootMoves *root, Move move) {
    for (int i = 0; i < root->count; i++) {
        if (move_equal(root->moves[i].move, move)) {
            return i;
        }
    }
    return -1;
}

void promote_root_move(RootMoves *root, int index, int first, const Variation *line) {
    const RootMove move = root->moves[index];
    memmove(&root->moves[first + 1], &root->moves[first], (size_t)(index - first) * sizeof move);
    root->moves[first] = move;

    root->line_count = min_int(root->line_count + (index >= root->line_count), MAX_LINES);
    const int last = min_int(index, root->line_count - 1);
    memmove(&root->lines[first + 1], &root->lines[first], (size_t)(last - first) * sizeof *line);
    root->lines[first] = *line;
}
