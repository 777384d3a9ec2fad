#include "checkerboard/claim.h"

#include "embedded.h"
#include "endgame/endgame.h"

static bool has_only_equal_kings(const Position *position) {
    return (men_of(position, WHITE) | men_of(position, BLACK)) == 0 &&
           position->counts[WHITE] == position->counts[BLACK];
}

// We see no edge of our own, and no clear one of the opponent's.
static bool seems_level(const Answer *answer) {
    enum { TRUSTED_DEPTH = 8, HALF_A_MAN = 50 };
    const Score score = answer->best.score;
    return answer->depth >= TRUSTED_DEPTH && score <= 0 && score > -HALF_A_MAN;
}

// The host plays on past our counting rules, so they must cost neither side a win.
static const char *reason_for_draw(const Game *game, const Answer *answer) {
    Game after = *game;
    game_play(&after, answer->best.moves[0]);
    const Outcome outcome =
        builtin_probe(embedded_table(game->position.variant), &after.position).outcome;
    if (outcome == OUTCOME_DRAW && has_only_equal_kings(&after.position)) {
        return "equal kings, and no win for either side";
    }
    // The move that reaches a limit is scored as all but drawn, whoever is ahead.
    const bool is_level = outcome == OUTCOME_UNKNOWN
                              ? is_draw(game_verdict(game)) && seems_level(answer)
                              : outcome == OUTCOME_DRAW;
    const Verdict verdict = game_verdict(&after);
    return is_level && is_draw(verdict) ? verdict_text(verdict) : NULL;
}

Claim claim_for(const Game *game, const Answer *answer) {
    const Line *best = &answer->best;
    if (has_winner(best)) {
        // Past our limits the search counts afresh, and the host's own may come before the end.
        const bool is_sure =
            best->timing == TIMING_IN_TIME &&
            !is_draw(referee_verdict(embedded_table(game->position.variant), game));
        return (Claim){.result = !is_sure                   ? CB_UNKNOWN
                                 : best->exact == EXACT_WIN ? CB_WIN
                                                            : CB_LOSS};
    }
    const char *reason = reason_for_draw(game, answer);
    return (Claim){reason != NULL ? CB_DRAW : CB_UNKNOWN, reason};
}
