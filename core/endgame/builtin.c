#include "endgame/builtin.h"

#include "base/embed.h"
#include "endgame/builtin_format.h"
#include "rules/movegen.h"

EMBED_FILE(builtin_table, TABLE_PATH);

Ending builtin_probe(const Position *position) {
    if (piece_count(position) > BUILTIN_PIECES || has_uncrowned_man(&position->pieces)) {
        return UNKNOWN_ENDING;
    }
    if (position->counts[WHITE] == 0 || position->counts[BLACK] == 0) {
        return has_quiet_move(position) ? (Ending){OUTCOME_WIN, 1} : (Ending){OUTCOME_LOSS, 0};
    }
    const uint8_t *table = builtin_table_begin;
    const int plies = table[builtin_offset(table, &position->pieces, position->turn)];
    if (plies == BUILTIN_DRAW) {
        return (Ending){OUTCOME_DRAW, NO_DISTANCE};
    }
    return (Ending){plies % 2 != 0 ? OUTCOME_WIN : OUTCOME_LOSS, plies};
}

bool builtin_best_move(const Position *position, Move *move) {
    const Ending ending = builtin_probe(position);
    if (ending.outcome != OUTCOME_WIN && ending.outcome != OUTCOME_LOSS) {
        return false;
    }
    MoveList list;
    generate_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        const Position next = position_after(position, list.moves[i]);
        const Ending reply = builtin_probe(&next);
        if (reply.outcome == outcome_for_opponent(ending.outcome) &&
            reply.plies == ending.plies - 1) {
            *move = list.moves[i];
            return true;
        }
    }
    return false;
}
