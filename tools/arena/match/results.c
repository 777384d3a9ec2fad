#include "arena/match/results.h"

#include <stdlib.h>

Results *results_create(void) {
    Results *results = calloc(1, sizeof *results);
    Result *games = results != NULL ? pages_allocate(MAX_GAMES * sizeof *games) : NULL;
    if (games == NULL) {
        free(results);
        return NULL;
    }
    results->games = games;
    return results;
}

void results_destroy(Results *results) {
    if (results != NULL) {
        pages_free(results->games, MAX_GAMES * sizeof *results->games);
        free(results);
    }
}

bool results_add(Results *results, int number, Result result) {
    if (results->games[number].is_played) {
        return false;
    }
    result.is_played = true;
    results->games[number] = result;
    results->count++;
    results->by_points[result.points]++;
    results->forfeits[result.points == FIRST_WINS ? SECOND : FIRST][result.forfeit]++;
    results->plies += result.plies;
    results->time_used[FIRST] += result.time_used[FIRST];
    results->time_used[SECOND] += result.time_used[SECOND];

    const Result *twin = &results->games[number ^ 1];
    if (twin->is_played) {
        results->pairs.counts[result.points + twin->points]++;
    }
    return true;
}
