#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "arena/commands.h"
#include "arena/match/report.h"
#include "arena/players/player.h"
#include "arena/record.h"
#include "arena/terms.h"
#include "base/bytes.h"
#include "common/files.h"
#include "common/jobs.h"
#include "common/match/runner.h"
#include "common/pdn_output.h"
#include "common/text_file.h"

enum { USUAL_GAMES = 100, USUAL_TEST_GAMES = 40000, MAX_JOBS = 256 };

typedef struct {
    char **players;
    GivenTerms terms;
    int64_t games;
    int64_t jobs;
    int64_t seed;
    const char *openings;
    const char *shard;
    const char *sprt;
    const char *results;
    const char *pdn;
    bool wants_numbers;
} Arguments;

typedef struct {
    Arguments given;
    PlayerSpec specs[2];         // by seat
    Player players[MAX_JOBS][2]; // by thread, and they stay from game to game
    Hypotheses test;
    FILE *results_file; // either may be NULL
    FILE *pdn_file;
    Results results;
} Arena;

static Arguments read_match_arguments(int argc, char **argv) {
    Arguments given = {.terms = USUAL_TERMS, .jobs = processor_count(), .seed = 1, .shard = "1/1"};
    const Flag flags[] = {
        {"games", "N", "an even number, over all shards (100; with --sprt, at most 40000)", 'n',
         .number = &given.games, .min = 2, .max = MAX_GAMES},
        {"jobs", "N", "games at a time (one for each processor)", 'j', .number = &given.jobs,
         .min = 1, .max = MAX_JOBS},
        {"openings", "FILE", "positions, one a line or in a \"fen\" column (4 to 7 random plies)",
         .text = &given.openings},
        encoding_flag(),
        {"seed", "N", "fixes the choice and order of the openings (1)", .number = &given.seed,
         .max = INT64_MAX},
        TERMS_FLAGS(given.terms),
        {"sprt", "LOW,HIGH", "stop once the games tell these Elo gains apart, such as 0,5",
         .text = &given.sprt},
        {"shard", "I/N", "play only this part of the match, from 1/N to N/N", .text = &given.shard},
        {"results", "FILE", "keep the results here, and resume from what it holds",
         .text = &given.results},
        {"pdn", "FILE", "append the games to this file", .text = &given.pdn},
        numbers_flag(&given.wants_numbers),
        {0},
    };
    const Syntax syntax = {"arena match FIRST SECOND [FLAGS]",
                           "Plays each opening with both colours, and reports from the side of "
                           "FIRST.\n\n" PLAYER_HELP,
                           flags, 2, 2};
    given.players = read_arguments(&syntax, argc, argv).values;
    if (given.games == 0) {
        given.games = given.sprt != NULL ? USUAL_TEST_GAMES : USUAL_GAMES;
    }
    return given;
}

static bool choose_openings(Match *match, const Arguments *given, Error *error) {
    Openings *openings = &match->openings;
    const uint64_t seed = (uint64_t)given->seed;
    if (!openings_choose(openings, given->terms.shared.variant, given->openings, seed, error)) {
        return false;
    }
    openings_shuffle(openings, seed);
    if (match->test == NULL && match->games > 2 * openings->count) {
        fprintf(stderr, "warning: the %d openings will repeat, and so may games\n",
                openings->count);
    }
    return true;
}

// The build is known by the checksum of its file, so that a rebuilt player starts a new match.
static bool describe_player(const PlayerSpec *spec, char label[LABEL_SIZE], Error *error) {
    Text text = text_in(label, LABEL_SIZE);
    if (spec->kind == PLAYER_RANDOM) {
        text_add(&text, "built in");
        return true;
    }
    FILE *file = file_open(spec->path, "rb");
    if (file == NULL) {
        return FAIL(error, "cannot read %s: %s", spec->path, strerror(errno));
    }
    uint32_t sum = 0;
    uint8_t bytes[1 << 16];
    for (size_t size = 0; (size = fread(bytes, 1, sizeof bytes, file)) > 0;) {
        sum = checksum(sum, bytes, size);
    }
    fclose(file);
    text_print(&text, "build %08" PRIx32, sum);
    text_add_settings(&text, spec);
    return true;
}

static bool label_match(Arena *arena, const Openings *openings, Error *error) {
    Results *results = &arena->results;
    const GivenTerms *given = &arena->given.terms;
    Text terms = text_in(results->labels[LABEL_TERMS], LABEL_SIZE);
    text_print(&terms, "%d openings (%08" PRIx32 "), seed %" PRId64 ", margin %" PRId64 " ms%s",
               openings->count, openings_checksum(openings), arena->given.seed, given->margin,
               given->ends_table_draws ? ", table draws" : "");
    if (given->shared.variant != DEFAULT_VARIANT) { // which the first results files did not name
        text_print(&terms, ", %s", VARIANT_NAMES[given->shared.variant]);
    }
    for (Seat seat = FIRST; seat <= SECOND; seat++) {
        const PlayerSpec *spec = &arena->specs[seat];
        Text name = text_in(results->labels[LABEL_FIRST + seat], LABEL_SIZE);
        text_add(&name, spec->name);
        if (!describe_player(spec, results->labels[LABEL_FIRST_SETUP + seat], error)) {
            return false;
        }
    }
    return true;
}

static bool resume(Results *results, const char *path, Error *error) {
    const bool is_synced = results_sync(results, path, error);
    if (is_synced && results->tally.count > 0) {
        fprintf(stderr, "Resuming after the %d games in %s\n", results->tally.count, path);
    }
    return is_synced;
}

// Those of one thread. The first thread's start before any file is touched, so that a mistyped
// option leaves none behind.
static bool start_players(Arena *arena, int thread, Error *error) {
    Player *players = arena->players[thread];
    return players[FIRST].spec != NULL ||
           (player_start(&players[FIRST], &arena->specs[FIRST], error) &&
            player_start(&players[SECOND], &arena->specs[SECOND], error));
}

static void finish_players(void *context, int thread) {
    Arena *arena = context;
    player_finish(&arena->players[thread][FIRST]);
    player_finish(&arena->players[thread][SECOND]);
}

static bool seat_players(const Match *match, int thread, int game, Pairing *pairing, Error *error) {
    Arena *arena = match->context;
    for (Seat seat = FIRST; seat <= SECOND; seat++) {
        const Side side = side_of_seat(seat, game);
        pairing->players[side] = &arena->players[thread][seat].contestant;
        pairing->seeds[side] =
            scramble(scramble((uint64_t)arena->given.seed) + (uint64_t)game) + side;
    }
    return start_players(arena, thread, error);
}

static bool save_game(const Match *match, int game, const MatchGame *played, Text *standing,
                      Error *error) {
    const Arena *arena = match->context;
    const PlayerSpec *players[2];
    for (Seat seat = FIRST; seat <= SECOND; seat++) {
        players[side_of_seat(seat, game)] = &arena->specs[seat];
    }
    PdnGame record = record_of_game(played, players);
    char round[16];
    snprintf(round, sizeof round, "%d", game + 1);
    pdn_set_tag(&record, "Round", round);
    const bool is_saved =
        (arena->pdn_file == NULL ||
         write_pdn(arena->pdn_file, &record, square_style(arena->given.wants_numbers)) ||
         FAIL(error, "cannot save game %d: %s", game + 1, strerror(errno))) &&
        (arena->results_file == NULL || results_append(arena->results_file, arena->given.results,
                                                       game, match->tally->games[game], error));
    if (played->forfeit != FORFEIT_NONE) { // wide, to cover the bar
        fprintf(stderr, "Game %d: %-70s\n", game + 1, pdn_tag(&record, "Termination"));
    }
    pdn_game_free(&record);
    text_add_standing(standing, match->tally, match->test);
    return is_saved;
}

static bool open_files(Arena *arena, Error *error) {
    const Arguments *given = &arena->given;
    return (given->results == NULL || resume(&arena->results, given->results, error)) &&
           open_to_append(given->results, &arena->results_file, error) &&
           open_games_to_append(given->pdn, square_style(given->wants_numbers), &arena->pdn_file,
                                error) &&
           (given->pdn == NULL || given->results == NULL ||
            !file_is_same(arena->pdn_file, arena->results_file) ||
            FAIL(error, "--pdn and --results name the same file"));
}

int run_match(int argc, char **argv) {
    static Arena arena;
    arena.given = read_match_arguments(argc, argv);
    const Arguments *given = &arena.given;
    Match match = {.terms = terms_from(&given->terms),
                   .games = (int)given->games,
                   .threads = (int)given->jobs,
                   .test = given->sprt != NULL ? &arena.test : NULL,
                   .tally = &arena.results.tally,
                   .seat = seat_players,
                   .after_game = save_game,
                   .context = &arena};
    Error error;
    const bool is_played =
        (given->games % 2 == 0 ||
         FAIL(&error, "--games must be even: each opening is played with both colours")) &&
        parse_player_specs(given->players, 2, given->terms.shared, arena.specs, &error) &&
        parse_shard(given->shard, &match.shard, &error) &&
        (given->sprt == NULL || parse_hypotheses(given->sprt, &arena.test, &error)) &&
        choose_openings(&match, given, &error) && label_match(&arena, &match.openings, &error) &&
        start_players(&arena, 0, &error) && open_files(&arena, &error) &&
        play_match("Match", &match, &error);
    run_parallel(match.threads, finish_players, &arena);
    if (is_played) {
        print_report(&arena.results, match.test);
    }
    close_if_open(arena.results_file);
    close_if_open(arena.pdn_file);
    openings_free(&match.openings);
    return is_played ? EXIT_SUCCESS : complain("%s", error.text);
}
