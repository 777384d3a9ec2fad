#include "endgame/endgame.h"

Verdict referee_verdict(ByteSpan table, const Game *game) {
    const Verdict verdict = game_verdict(game);
    if (!is_five_move_rule(verdict)) {
        return verdict;
    }
    // A lone king that is about to win counts as the stronger side too.
    const Outcome outcome = builtin_probe(table, &game->position).outcome;
    return outcome == OUTCOME_WIN || outcome == OUTCOME_LOSS ? VERDICT_IN_PLAY : verdict;
}
