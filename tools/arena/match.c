#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "arena/commands.h"
#include "arena/match/report.h"
#include "arena/match/runner.h"
#include "base/bytes.h"
#include "common/files.h"
#include "common/pdn_output.h"
#include "common/text_file.h"

enum { USUAL_GAMES = 100, USUAL_TEST_GAMES = 40000, MAX_JOBS = 256 };

typedef struct {
    char **players;
    Terms terms;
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

static bool choose_openings(Match *match, const char *path, Error *error) {
    Openings *openings = &match->openings;
    const Variant variant = match->terms.shared.variant;
    if (!(path != NULL ? openings_read(openings, variant, path, error)
                       : openings_generate(openings, variant, match->seed, error))) {
        return false;
    }
    openings_shuffle(openings, match->seed);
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

static bool label_match(const Match *match, Error *error) {
    Results *results = match->results;
    Text terms = text_in(results->labels[LABEL_TERMS], LABEL_SIZE);
    text_print(&terms, "%d openings (%08" PRIx32 "), seed %" PRIu64 ", margin %" PRId64 " ms%s",
               match->openings.count, openings_checksum(&match->openings), match->seed,
               match->terms.margin, match->terms.ends_table_draws ? ", table draws" : "");
    if (match->terms.shared.variant != RUSSIAN) { // results that name no game are Russian
        text_print(&terms, ", %s", VARIANT_NAMES[match->terms.shared.variant]);
    }
    for (Seat seat = FIRST; seat <= SECOND; seat++) {
        const PlayerSpec *spec = &match->specs[seat];
        snprintf(results->labels[LABEL_FIRST + seat], LABEL_SIZE, "%s", spec->name);
        if (!describe_player(spec, results->labels[LABEL_FIRST_SETUP + seat], error)) {
            return false;
        }
    }
    return true;
}

static bool resume(Results *results, const char *path, Error *error) {
    const bool is_synced = results_sync(results, path, error);
    if (is_synced && results->count > 0) {
        fprintf(stderr, "Resuming after the %d games in %s\n", results->count, path);
    }
    return is_synced;
}

// Before any file is touched, so that a mistyped option leaves none behind.
static bool try_players(const Match *match, Error *error) {
    bool can_play = true;
    for (Seat seat = FIRST; seat <= SECOND && can_play; seat++) {
        Player player;
        can_play = player_start(&player, &match->specs[seat], error);
        player_finish(&player);
    }
    return can_play;
}

static bool prepare(Match *match, const Arguments *given, Hypotheses *test, Error *error) {
    if (match->results == NULL) {
        return FAIL(error, "out of memory");
    }
    if (given->games % 2 != 0) {
        return FAIL(error, "--games must be even: each opening is played with both colours");
    }
    match->pdn_squares = square_style(given->wants_numbers);
    return parse_player_specs(given->players, 2, given->terms.shared, match->specs, error) &&
           parse_shard(given->shard, &match->shard, error) &&
           (given->sprt == NULL || parse_hypotheses(given->sprt, test, error)) &&
           choose_openings(match, given->openings, error) && label_match(match, error) &&
           try_players(match, error) &&
           (given->results == NULL || resume(match->results, given->results, error)) &&
           open_to_append(given->results, &match->results_file, error) &&
           open_games_to_append(given->pdn, match->pdn_squares, &match->pdn_file, error) &&
           (given->pdn == NULL || given->results == NULL ||
            !file_is_same(match->pdn_file, match->results_file) ||
            FAIL(error, "--pdn and --results name the same file"));
}

static void release(Match *match) {
    close_if_open(match->results_file);
    close_if_open(match->pdn_file);
    openings_free(&match->openings);
    results_destroy(match->results);
}

int run_match(int argc, char **argv) {
    const Arguments given = read_match_arguments(argc, argv);
    Hypotheses test = {0};
    Match match = {.terms = given.terms,
                   .seed = (uint64_t)given.seed,
                   .games = (int)given.games,
                   .jobs = (int)given.jobs,
                   .test = given.sprt != NULL ? &test : NULL,
                   .results = results_create(),
                   .results_path = given.results};
    Error error;
    const bool is_played = prepare(&match, &given, &test, &error) && play_match(&match, &error);
    if (is_played) {
        print_report(match.results, match.test);
    }
    release(&match);
    return is_played ? EXIT_SUCCESS : complain("%s", error.text);
}
