#include "common/match/runner.h"

#include <stdlib.h>
#include <string.h>

#include "common/jobs.h"

bool parse_shard(const char *string, Shard *shard, Error *error) {
    Excerpt parts = excerpt_of(string);
    char *slash = strchr(parts.text, '/');
    int64_t index = 0;
    int64_t count = 0;
    if (slash != NULL) {
        *slash = '\0';
    }
    if (slash == NULL || !parse_integer(parts.text, &index) || !parse_integer(slash + 1, &count) ||
        index < 1 || index > count || count > MAX_GAMES) {
        return FAIL(error, "\"%s\" is not a shard like 1/4, 2/4, 3/4 or 4/4",
                    excerpt_of(string).text);
    }
    *shard = (Shard){(int)index - 1, (int)count};
    return true;
}

typedef struct {
    MatchGame played;
    Error error; // empty until something fails
} Board;

typedef struct {
    const Match *match;
    Board *boards; // by thread
    int *games;    // by job
    bool is_completing_pairs;
} Runner;

// Lists the games of this shard that are still to be played, and counts them.
static int list_games(const Runner *runner) {
    const Match *match = runner->match;
    const Result *results = match->tally->games;
    int count = 0;
    for (int game = 0; game < match->games; game++) {
        if (shard_has(match->shard, game) && !results[game].is_played &&
            (!runner->is_completing_pairs || results[game ^ 1].is_played)) {
            runner->games[count++] = game;
        }
    }
    return count;
}

static bool is_settled(const Match *match) {
    return match->test != NULL &&
           sprt_verdict(&match->tally->pairs, *match->test) != SPRT_UNDECIDED;
}

static bool play_one_game(void *context, int thread, int64_t job) {
    const Runner *runner = context;
    const Match *match = runner->match;
    Board *board = &runner->boards[thread];
    const int game = runner->games[job];
    const int opening = (match->is_unpaired ? game : game / 2) % match->openings.count;
    Pairing pairing = {.start = match->openings.positions[opening]};
    if (!match->seat(match, thread, game, &pairing, &board->error)) {
        return false;
    }
    play_game(&pairing, &match->terms, &board->played);
    return true;
}

static bool count_game(void *context, int thread, int64_t job, Text *standing) {
    const Runner *runner = context;
    const Match *match = runner->match;
    Board *board = &runner->boards[thread];
    const MatchGame *played = &board->played;
    const int game = runner->games[job];
    Result result = {.outcome = outcome_for(side_of_seat(FIRST, game), played->result),
                     .forfeit = played->forfeit,
                     .plies = (int32_t)played->game.plies};
    for (Seat seat = FIRST; seat <= SECOND; seat++) {
        result.time_used[seat] = (played->time_used[side_of_seat(seat, game)] + 500) / 1000;
    }
    tally_add(match->tally, game, result);
    return match->after_game(match, game, played, standing, &board->error) &&
           (runner->is_completing_pairs || !is_settled(match));
}

static bool play_listed(Runner *runner, bool is_completing_pairs, JobQueue *queue, Error *error) {
    runner->is_completing_pairs = is_completing_pairs;
    const int count = list_games(runner);
    queue_run(queue, (Jobs){count, runner, play_one_game, count_game}, count);
    runner->is_completing_pairs = false;
    for (int thread = 0; thread < queue->threads; thread++) {
        if (runner->boards[thread].error.text[0] != '\0') {
            return FAIL(error, "%s", runner->boards[thread].error.text);
        }
    }
    return true;
}

static bool play_all(const char *label, Runner *runner, Error *error) {
    JobQueue queue = {.threads = runner->match->threads,
                      .progress = progress_start(label, list_games(runner))};
    bool is_well = true;
    // The games that complete their pairs once a test is decided may leave it undecided again.
    while (is_well && list_games(runner) > 0 && !is_settled(runner->match)) {
        is_well =
            play_listed(runner, false, &queue, error) && play_listed(runner, true, &queue, error);
    }
    if (queue.done > 0) {
        progress_finish(&queue.progress, queue.done, queue.detail);
    }
    return is_well;
}

bool play_match(const char *label, const Match *match, Error *error) {
    Runner runner = {.match = match,
                     .boards = calloc(match->threads, sizeof(Board)),
                     .games = calloc(match->games, sizeof(int))};
    const bool is_played = runner.boards != NULL && runner.games != NULL
                               ? play_all(label, &runner, error)
                               : FAIL(error, "out of memory");
    free(runner.boards);
    free(runner.games);
    return is_played;
}
