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

bool builtin_best_move(ByteSpan table, const Position *position, Move *move) {
    const Ending ending = builtin_probe(table, position);
    if (ending.outcome != OUTCOME_WIN && ending.outcome != OUTCOME_LOSS) {
        return false;
    }
    MoveList list;
    generate_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        const Position next = position_after(position, list.moves[i]);
        const Ending reply = builtin_probe(table, &next);
        if (reply.outcome == outcome_for_opponent(ending.outcome) &&
            reply.plies == ending.plies - 1) {
            *move = list.moves[i];
            return true;
        }
    }
    return false;
}

Verdict referee_verdict(ByteSpan table, const Game *game) {
    const Verdict verdict = game_verdict(game);
    if (!is_five_move_rule(verdict)) {
        return verdict;
    }
    // A lone king that is about to win counts as the stronger side too.
    const Outcome outcome = builtin_probe(table, &game->position).outcome;
    return outcome == OUTCOME_WIN || outcome == OUTCOME_LOSS ? VERDICT_IN_PLAY : verdict;
}
