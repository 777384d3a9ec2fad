#include "common/match/tally.h"

bool tally_add(Tally *tally, int game, Result result) {
    if (tally->games[game].is_played) {
        return false;
    }
    result.is_played = true;
    tally->games[game] = result;
    tally->count++;
    tally->outcomes[result.outcome]++;
    tally->forfeits[result.outcome == OUTCOME_WIN ? SECOND : FIRST][result.forfeit]++;
    tally->plies += result.plies;
    tally->time_used[FIRST] += result.time_used[FIRST];
    tally->time_used[SECOND] += result.time_used[SECOND];

    const Result *twin = &tally->games[game ^ 1];
    if (twin->is_played) {
        tally->pairs.counts[result.outcome + twin->outcome]++;
    }
    return true;
}

void text_add_outcomes(Text *text, const Tally *tally) {
    text_print(text, "+%d =%d -%d", tally->outcomes[OUTCOME_WIN], tally->outcomes[OUTCOME_DRAW],
               tally->outcomes[OUTCOME_LOSS]);
}
