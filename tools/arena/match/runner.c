#include "arena/match/runner.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "arena/match/report.h"
#include "common/jobs.h"
#include "common/pdn_output.h"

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

// One thread's players, who stay from game to game.
typedef struct {
    Player players[2]; // by seat
    PlayedGame played;
    Error error; // empty until something fails
} Board;

typedef struct {
    Match *match;
    Board *boards; // by thread
    int *games;    // by job
    bool is_completing_pairs;
} Runner;

// Lists the games of this shard that are still to be played, and counts them.
static int list_games(const Runner *runner) {
    const Match *match = runner->match;
    const Result *results = match->results->games;
    int count = 0;
    for (int game = 0; game < match->games; game++) {
        if (shard_has(match->shard, game) && !results[game].is_played &&
            (!runner->is_completing_pairs || results[game ^ 1].is_played)) {
            runner->games[count++] = game;
        }
    }
    return count;
}

static bool is_decided(const Match *match) {
    return match->test != NULL &&
           sprt_verdict(&match->results->pairs, *match->test) != SPRT_UNDECIDED;
}

static Side side_of_first(int game) { return game % 2 == 0 ? WHITE : BLACK; }

static Result result_of(const PlayedGame *played, Side first) {
    const GameResult result = played->record.result;
    return (Result){
        .points = result == RESULT_DRAW            ? DRAWN
                  : result == result_won_by(first) ? FIRST_WINS
                                                   : FIRST_LOSES,
        .forfeit = played->forfeit,
        .plies = played->plies,
        .time_used = {(played->time_used[first] + 500) / 1000,
                      (played->time_used[opponent_of(first)] + 500) / 1000},
    };
}

static bool play_one_game(void *context, int thread, int64_t job) {
    const Runner *runner = context;
    const Match *match = runner->match;
    Board *board = &runner->boards[thread];
    for (Seat seat = FIRST; seat <= SECOND; seat++) {
        if (board->players[seat].spec == NULL &&
            !player_start(&board->players[seat], &match->specs[seat], &board->error)) {
            return false;
        }
    }
    const int game = runner->games[job];
    Pairing pairing = {.start = match->openings.positions[game / 2 % match->openings.count],
                       .seed = scramble(match->seed) + (uint64_t)game,
                       .terms = &match->terms};
    pairing.players[side_of_first(game)] = &board->players[FIRST];
    pairing.players[opponent_of(side_of_first(game))] = &board->players[SECOND];
    board->played = play_game(&pairing);
    return true;
}

static bool save_game(void *context, int thread, int64_t job, Text *standing) {
    const Runner *runner = context;
    const Match *match = runner->match;
    PlayedGame *played = &runner->boards[thread].played;
    Error *error = &runner->boards[thread].error;
    const int game = runner->games[job];
    const Result result = result_of(played, side_of_first(game));
    char round[16];
    snprintf(round, sizeof round, "%d", game + 1);
    pdn_set_tag(&played->record, "Round", round);

    results_add(match->results, game, result);
    const bool is_saved =
        (match->pdn_file == NULL ||
         write_pdn(match->pdn_file, &played->record, match->pdn_squares) ||
         FAIL(error, "cannot save game %d: %s", game + 1, strerror(errno))) &&
        (match->results_file == NULL ||
         results_append(match->results_file, match->results_path, game, result, error));
    pdn_game_free(&played->record);
    if (played->forfeit != FORFEIT_NONE) {
        fprintf(stderr, "Game %d: %-70s\n", game + 1, played->reason); // wide, to cover the bar
    }
    text_add_standing(standing, match->results, match->test);
    return is_saved && (runner->is_completing_pairs || !is_decided(match));
}

static bool play_listed(Runner *runner, JobQueue *queue, Error *error) {
    const int count = list_games(runner);
    queue_run(queue, (Jobs){count, runner, play_one_game, save_game}, count);
    for (int thread = 0; thread < queue->threads; thread++) {
        if (runner->boards[thread].error.text[0] != '\0') {
            return FAIL(error, "%s", runner->boards[thread].error.text);
        }
    }
    return true;
}

static bool play_all(Runner *runner, Error *error) {
    JobQueue queue = {.threads = runner->match->jobs,
                      .progress = progress_start("Match", list_games(runner))};
    bool is_well = true;
    // The games that complete their pairs once a test is decided may leave it undecided again.
    while (is_well && list_games(runner) > 0 && !is_decided(runner->match)) {
        is_well = play_listed(runner, &queue, error);
        runner->is_completing_pairs = true;
        is_well = is_well && play_listed(runner, &queue, error);
        runner->is_completing_pairs = false;
    }
    if (queue.done > 0) {
        progress_finish(&queue.progress, queue.done, queue.detail);
    }
    return is_well;
}

static void finish_players(void *boards, int thread) {
    Board *board = (Board *)boards + thread;
    player_finish(&board->players[FIRST]);
    player_finish(&board->players[SECOND]);
}

bool play_match(Match *match, Error *error) {
    Runner runner = {.match = match,
                     .boards = calloc(match->jobs, sizeof(Board)),
                     .games = calloc(match->games, sizeof(int))};
    const bool has_memory = runner.boards != NULL && runner.games != NULL;
    const bool is_played = has_memory ? play_all(&runner, error) : FAIL(error, "out of memory");
    run_parallel(has_memory ? match->jobs : 0, finish_players, runner.boards);
    free(runner.boards);
    free(runner.games);
    return is_played;
}
