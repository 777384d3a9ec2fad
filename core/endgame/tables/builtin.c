#include "endgame/tables/builtin.h"

bool builtin_is_whole(ByteSpan table) {
    uint32_t starts[MATERIAL_KEYS];
    return table.size == lay_out_tables(BUILTIN_PIECES, BUILTIN_DIRECTORY_SIZE, starts);
}

Ending builtin_probe(ByteSpan table, const Position *position) {
    if (piece_count(position) > BUILTIN_PIECES || has_uncrowned_man(&position->pieces)) {
        return UNKNOWN_ENDING;
    }
    if (position->counts[WHITE] == 0 || position->counts[BLACK] == 0) {
        return ending_with_one_side(position);
    }
    const int plies = table.data[builtin_offset(table.data, &position->pieces, position->turn)];
    if (plies == BUILTIN_DRAW) {
        return (Ending){OUTCOME_DRAW, NO_DISTANCE};
    }
    return ending_after(position->variant, plies);
}

// First what resets both counters; then what resets one, the man nearest to crowning first; then
// the kings, those that end nearest to home first. Not every order wins all endings in time:
// tests/endgame/test_timely_win.c proves that this one does.
int standard_order(const Position *position, Move move) {
    enum { ENDS = SQUARE_COUNT * SQUARE_COUNT };
    if (is_capture(move) || move.crowns) {
        return 0;
    }
    const int white_ends = move.to * SQUARE_COUNT + move.from;
    const int ends = position->turn == WHITE ? white_ends : ENDS - 1 - white_ends;
    return is_king(piece_on(position, move.from)) ? 2 * ENDS - ends : 1 + ends;
}

bool builtin_best_move(ByteSpan table, const Position *position, Move *move) {
    const Ending ending = builtin_probe(table, position);
    if (!is_decisive(ending.outcome)) {
        return false;
    }
    MoveList list;
    generate_moves(position, &list);
    int least = INT32_MAX;
    for (int i = 0; i < list.count; i++) {
        const Position next = position_after(position, list.moves[i]);
        const int order = standard_order(position, list.moves[i]);
        // The plies tell the outcome too.
        if (order < least && builtin_probe(table, &next).plies == ending.plies - 1) {
            least = order;
            *move = list.moves[i];
        }
    }
    return least < INT32_MAX;
}

Verdict referee_verdict(ByteSpan table, const Game *game) {
    const Verdict verdict = game_verdict(game);
    if (!is_five_move_rule(verdict)) {
        return verdict;
    }
    // A lone king that is about to win counts as the stronger side too.
    return is_decisive(builtin_probe(table, &game->position).outcome) ? VERDICT_IN_PLAY : verdict;
}
