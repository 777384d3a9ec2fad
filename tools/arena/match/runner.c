#include "arena/match/runner.h"

#include <errno.h>
#include <string.h>

#include "arena/match/report.h"
#include "arena/match/results_file.h"
#include "base/numbers.h"
#include "common/parallel.h"
#include "common/progress.h"
#include "pdn/writer.h"

// What the workers share, under the mutex.
typedef struct {
    Match *match;
    Mutex *mutex;
    int next_game;
    int games_done;
    bool is_stopping;
    bool has_failed;
    Error *error;
    Progress progress;
} Runner;

enum { NO_GAME = -1 };

static bool is_wanted(const Match *match, int game) {
    return shard_has(match->shard, game) && !match->results->games[game].is_played;
}

static int games_wanted(const Match *match) {
    int count = 0;
    for (int game = 0; game < match->games; game++) {
        count += is_wanted(match, game);
    }
    return count;
}

static bool is_decided(const Match *match) {
    return match->test != NULL &&
           sprt_verdict(&match->results->pairs, *match->test) != SPRT_UNDECIDED;
}

static int take_game(Runner *runner) {
    const Match *match = runner->match;
    mutex_lock(runner->mutex);
    while (runner->next_game < match->games && !is_wanted(match, runner->next_game)) {
        runner->next_game++;
    }
    const bool completes_pair = runner->next_game % 2 == 1;
    const bool is_over = runner->has_failed || runner->next_game >= match->games ||
                         (runner->is_stopping && !completes_pair);
    const int game = is_over ? NO_GAME : runner->next_game++;
    mutex_unlock(runner->mutex);
    return game;
}

static Side side_of_first(int game) { return game % 2 == 0 ? WHITE : BLACK; }

static Result result_of(const PlayedGame *played, Side first) {
    const GameResult result = played->record.result;
    return (Result){
        .points = result == RESULT_DRAW            ? DRAWN
                  : result == result_won_by(first) ? FIRST_WINS
                                                   : FIRST_LOSES,
        .foul = played->foul,
        .plies = played->plies,
        .time_used = {(played->time_used[first] + 500) / 1000,
                      (played->time_used[opponent_of(first)] + 500) / 1000},
    };
}

static void show_progress(Runner *runner, void (*show)(Progress *, int64_t, const char *)) {
    char standing[128];
    Text text = text_in(standing, sizeof standing);
    text_add_standing(&text, runner->match->results, runner->match->test);
    show(&runner->progress, runner->games_done, standing);
}

static void fail_with(Runner *runner, const Error *error) {
    mutex_lock(runner->mutex);
    runner->has_failed = true;
    *runner->error = *error;
    mutex_unlock(runner->mutex);
}

static bool save_game(Runner *runner, int game, PlayedGame *played, Error *error) {
    const Match *match = runner->match;
    const Result result = result_of(played, side_of_first(game));
    char round[16];
    snprintf(round, sizeof round, "%d", game + 1);
    pdn_set_tag(&played->record, "Round", round);

    mutex_lock(runner->mutex);
    results_add(match->results, game, result);
    const bool is_saved =
        (match->pdn_file == NULL ||
         pdn_write(match->pdn_file, &played->record, match->pdn_squares) ||
         FAIL(error, "cannot save game %d: %s", game + 1, strerror(errno))) &&
        (match->results_file == NULL ||
         results_append(match->results_file, match->results_path, game, result, error));
    if (played->foul != FOUL_NONE) {
        fprintf(stderr, "Game %d: %-70s\n", game + 1, played->reason); // wide, to cover the bar
    }
    runner->is_stopping |= is_decided(match);
    runner->games_done++;
    show_progress(runner, progress_show);
    mutex_unlock(runner->mutex);
    return is_saved;
}

static bool play_games(Runner *runner, Player players[2], Error *error) {
    const Match *match = runner->match;
    bool is_well = true;
    for (int game = 0; is_well && (game = take_game(runner)) != NO_GAME;) {
        Pairing pairing = {.start = match->openings.positions[game / 2 % match->openings.count],
                           .seed = scramble(match->seed) + (uint64_t)game,
                           .terms = &match->terms};
        pairing.players[side_of_first(game)] = &players[FIRST];
        pairing.players[opponent_of(side_of_first(game))] = &players[SECOND];
        PlayedGame played = play_game(&pairing);
        is_well = save_game(runner, game, &played, error);
        pdn_game_free(&played.record);
    }
    return is_well;
}

static void work(void *context, int index) {
    (void)index;
    Runner *runner = context;
    Player players[2] = {0};
    Error error;
    if (!player_start(&players[FIRST], &runner->match->entrants[FIRST], &error) ||
        !player_start(&players[SECOND], &runner->match->entrants[SECOND], &error) ||
        !play_games(runner, players, &error)) {
        fail_with(runner, &error);
    }
    player_finish(&players[FIRST]);
    player_finish(&players[SECOND]);
}

bool play_match(Match *match, Error *error) {
    Runner runner = {.match = match,
                     .mutex = mutex_create(),
                     .error = error,
                     .progress = progress_start("Match", games_wanted(match))};
    if (runner.mutex == NULL) {
        return FAIL(error, "out of memory");
    }
    // The games that were under way when a test was decided may leave it undecided again.
    while (!runner.has_failed && games_wanted(match) > 0 && !is_decided(match)) {
        runner.is_stopping = false;
        run_parallel(min_int(match->jobs, games_wanted(match)), work, &runner);
    }
    if (runner.games_done > 0) {
        show_progress(&runner, progress_finish);
    }
    mutex_destroy(runner.mutex);
    return !runner.has_failed;
}
