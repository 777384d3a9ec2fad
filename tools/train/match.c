#include "train/match.h"

#include "embedded.h"
#include "endgame/endgame.h"

enum { WON = 250, WON_PLIES = 4, DEAD = 3, DEAD_PLIES = 16 };

static Outcome agreed_outcome(const PlayedGame *played, const Position *position) {
    int won = 0;
    int dead = 0;
    for (int ago = 1; ago <= DEAD_PLIES && ago <= played->plies; ago++) {
        const Score score = played->scores[played->plies - ago];
        const Score for_mover = ago % 2 == 0 ? score : -score;
        won += ago > WON_PLIES ? 0 : (for_mover >= WON) - (for_mover <= -WON);
        dead += score_magnitude(score) <= DEAD;
    }
    if (won == WON_PLIES || won == -WON_PLIES) {
        return won > 0 ? OUTCOME_WIN : OUTCOME_LOSS;
    }
    const bool both_have_kings = kings_of(position, WHITE) != 0 && kings_of(position, BLACK) != 0;
    return dead == DEAD_PLIES && both_have_kings ? OUTCOME_DRAW : OUTCOME_UNKNOWN;
}

static Outcome outcome_of(const PlayedGame *played, const Game *game) {
    const Outcome known = builtin_probe(embedded_assets().builtin_table, &game->position).outcome;
    const Verdict verdict = game_verdict(game);
    if (known != OUTCOME_UNKNOWN || verdict == VERDICT_NO_MOVE) {
        return verdict == VERDICT_NO_MOVE ? OUTCOME_LOSS : known;
    }
    if (is_draw(verdict) || played->plies == MAX_MATCH_PLIES) {
        return OUTCOME_DRAW;
    }
    return agreed_outcome(played, &game->position);
}

PlayedGame play_game(Player *mover, Player *other, const Position *start, uint32_t seed) {
    player_start_game(mover, seed);
    player_start_game(other, ~seed);
    Game game = game_from(start);
    PlayedGame played = {0};
    Outcome outcome = OUTCOME_UNKNOWN;
    while ((outcome = outcome_of(&played, &game)) == OUTCOME_UNKNOWN) {
        const Answer answer = player_think(played.plies % 2 == 0 ? mover : other, &game);
        played.scores[played.plies++] = answer.best.score;
        game_play(&game, answer.best.moves[0]);
    }
    played.half_points = (int)(played.plies % 2 == 0 ? outcome : outcome_for_opponent(outcome));
    return played;
}

Pair play_pair(Player *first, Player *second, const Position *start, uint32_t seed) {
    const int moving_first = play_game(first, second, start, seed).half_points;
    return (Pair){{moving_first, 2 - play_game(second, first, start, seed).half_points}};
}

bool match_open(Match *match, const char *openings, const Settings *first, const Settings *second,
                Error *error) {
    if (!openings_read(&match->openings, openings, error)) {
        return false;
    }
    openings_shuffle(&match->openings, (uint64_t)match->seed);
    match->players[0] = players_create((int)match->threads, first, error);
    match->players[1] = players_create((int)match->threads, second, error);
    return match->players[0] != NULL && match->players[1] != NULL;
}

void match_close(Match *match) {
    players_destroy(match->players[0], (int)match->threads);
    players_destroy(match->players[1], (int)match->threads);
    openings_free(&match->openings);
}
