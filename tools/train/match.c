#include "train/match.h"

#include "common/jobs.h"
#include "common/openings.h"
#include "embedded.h"
#include "train/require.h"

// A game ends when both players have agreed for so many plies.
typedef struct {
    Score won;
    int won_plies;
    Score dead;
    int dead_plies;
} Agreement;

static const Agreement CAREFUL = {250, 4, 3, 16};
static const Agreement HASTY = {125, 4, 5, 6};
enum { HASTY_DRAW_PIECES = 14 };

static Outcome agreed_outcome(const PlayedGame *played, const Position *position, bool is_hasty) {
    const Agreement terms = is_hasty ? HASTY : CAREFUL;
    int won = 0;
    int dead = 0;
    for (int ago = 1; ago <= terms.dead_plies && ago <= played->plies; ago++) {
        const Score score = played->scores[played->plies - ago];
        const Score for_mover = ago % 2 == 0 ? score : -score;
        won += ago > terms.won_plies ? 0 : (for_mover >= terms.won) - (for_mover <= -terms.won);
        dead += score_magnitude(score) <= terms.dead;
    }
    if (won == terms.won_plies || won == -terms.won_plies) {
        return won > 0 ? OUTCOME_WIN : OUTCOME_LOSS;
    }
    const bool is_late = is_hasty
                             ? piece_count(position) <= HASTY_DRAW_PIECES
                             : kings_of(position, WHITE) != 0 && kings_of(position, BLACK) != 0;
    return dead == terms.dead_plies && is_late ? OUTCOME_DRAW : OUTCOME_UNKNOWN;
}

static Outcome outcome_of(const PlayedGame *played, const Game *game, bool is_hasty) {
    const Outcome known =
        builtin_probe(embedded_table(game->position.variant), &game->position).outcome;
    const Verdict verdict = game_verdict(game);
    if (known != OUTCOME_UNKNOWN || verdict == VERDICT_NO_MOVE) {
        return verdict == VERDICT_NO_MOVE ? outcome_without_move(game->position.variant) : known;
    }
    if (is_draw(verdict) || played->plies == MAX_MATCH_PLIES) {
        return OUTCOME_DRAW;
    }
    return agreed_outcome(played, &game->position, is_hasty);
}

static PlayedGame play_game(Player *mover, Player *other, const Position *start, uint32_t seed,
                            bool is_hasty) {
    player_start_game(mover, seed);
    player_start_game(other, ~seed);
    Game game = game_from(start);
    PlayedGame played = {0};
    Outcome outcome = OUTCOME_UNKNOWN;
    while ((outcome = outcome_of(&played, &game, is_hasty)) == OUTCOME_UNKNOWN) {
        const Answer answer = player_think(played.plies % 2 == 0 ? mover : other, &game);
        played.scores[played.plies++] = answer.best.score;
        game_play(&game, answer.best.moves[0]);
    }
    played.half_points = (int)(played.plies % 2 == 0 ? outcome : outcome_for_opponent(outcome));
    return played;
}

typedef struct {
    const Match *match;
    Openings openings;
    Round rounds[MAX_THREADS]; // the latest of each thread
} MatchState;

static bool play_round(void *context, int thread, int64_t job) {
    MatchState *state = context;
    const Match *match = state->match;
    const Position *start = &state->openings.positions[job % state->openings.count];
    const uint32_t seed = match->varies_levels ? (uint32_t)(match->seed << 20 ^ job) : 0;
    Round *round = &state->rounds[thread];
    round->number = job;
    for (int i = 0; i < (match->plays_pairs ? 2 : 1); i++) {
        round->games[i] =
            play_game(round->players[i], round->players[1 - i], start, seed, match->is_hasty);
        round->half_points[i] =
            i == 0 ? round->games[i].half_points : 2 - round->games[i].half_points;
    }
    return true;
}

static void prepare_round(const Match *match, const Round *round) {
    if (match->before_round != NULL) {
        match->before_round(match->context, round->players);
    }
}

static bool finish_round(void *context, int thread, int64_t job, Text *detail) {
    (void)job;
    const MatchState *state = context;
    state->match->after_round(state->match->context, &state->rounds[thread], detail);
    prepare_round(state->match, &state->rounds[thread]);
    return true;
}

void play_match(const char *label, const Match *match, const char *openings_file) {
    MatchState state = {.match = match};
    Error error;
    require(openings_read(&state.openings, match->settings[0].variant, openings_file, &error),
            &error);
    openings_shuffle(&state.openings, (uint64_t)match->seed);
    const int threads = (int)match->threads;
    Player *first = players_create(threads, &match->settings[0]);
    Player *second = players_create(threads, &match->settings[1]);
    for (int i = 0; i < threads; i++) {
        state.rounds[i] = (Round){.players = {&first[i], &second[i]}};
        prepare_round(match, &state.rounds[i]);
    }
    run_jobs(label, threads, (Jobs){match->rounds, &state, play_round, finish_round});
    players_destroy(first, threads);
    players_destroy(second, threads);
    openings_free(&state.openings);
}
