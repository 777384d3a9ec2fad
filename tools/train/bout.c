#include "train/bout.h"

#include "endgame/builtin.h"

enum { WON = 250, WON_PLIES = 4, DEAD = 3, DEAD_PLIES = 16 };

static Outcome agreed_outcome(const Bout *bout, const Position *position) {
    int won = 0;
    int dead = 0;
    for (int ago = 1; ago <= DEAD_PLIES && ago <= bout->plies; ago++) {
        const Score score = bout->scores[bout->plies - ago];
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

static Outcome outcome_of(const Bout *bout, const Game *game) {
    const Outcome known = builtin_probe(&game->position).outcome;
    const Verdict verdict = game_verdict(game);
    if (known != OUTCOME_UNKNOWN || verdict == VERDICT_NO_MOVE) {
        return verdict == VERDICT_NO_MOVE ? OUTCOME_LOSS : known;
    }
    if (is_draw(verdict) || bout->plies == MAX_BOUT_PLIES) {
        return OUTCOME_DRAW;
    }
    return agreed_outcome(bout, &game->position);
}

Bout play_bout(Player *mover, Player *other, const Position *start, uint32_t seed) {
    player_start_game(mover, seed);
    player_start_game(other, ~seed);
    Game game = game_from(start);
    Bout bout = {0};
    Outcome outcome = OUTCOME_UNKNOWN;
    while ((outcome = outcome_of(&bout, &game)) == OUTCOME_UNKNOWN) {
        const Answer answer = player_think(bout.plies % 2 == 0 ? mover : other, &game);
        bout.scores[bout.plies++] = answer.best.score;
        game_play(&game, answer.best.moves[0]);
    }
    bout.half_points = (int)(bout.plies % 2 == 0 ? outcome : outcome_for_opponent(outcome));
    return bout;
}

Pair play_pair(Player *first, Player *second, const Position *start, uint32_t seed) {
    const int moving_first = play_bout(first, second, start, seed).half_points;
    return (Pair){{moving_first, 2 - play_bout(second, first, start, seed).half_points}};
}

bool ring_open(Ring *ring, const char *openings, const Settings *first, const Settings *second,
               Error *error) {
    if (!openings_read(&ring->openings, openings, error)) {
        return false;
    }
    openings_shuffle(&ring->openings, (uint64_t)ring->seed);
    ring->players[0] = players_create((int)ring->threads, first, error);
    ring->players[1] = players_create((int)ring->threads, second, error);
    return ring->players[0] != NULL && ring->players[1] != NULL;
}

void ring_close(Ring *ring) {
    players_destroy(ring->players[0], (int)ring->threads);
    players_destroy(ring->players[1], (int)ring->threads);
    openings_free(&ring->openings);
}
