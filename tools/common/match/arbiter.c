#include "common/match/arbiter.h"

#include <string.h>

#include "base/numbers.h"
#include "embedded.h"

Micros clock_after_move(MatchClock clock, Micros left, Micros spent) {
    return clock.is_per_move ? clock.initial * 1000
                             : max_int64(left - spent, 0) + clock.increment * 1000;
}

// True unless there is a forfeit.
static bool stays_in(MatchGame *played, Side side, Forfeit forfeit) {
    played->forfeit = forfeit;
    played->result = forfeit != FORFEIT_NONE ? result_won_by(opponent_of(side)) : RESULT_UNKNOWN;
    return forfeit == FORFEIT_NONE;
}

static bool is_over(MatchGame *played, const Terms *terms) {
    played->ruling = referee(&played->game, embedded_table);
    played->result = ends_game(played->ruling) || terms->adjudicate == NULL
                         ? played->ruling.result
                         : result_of_outcome(played->game.position.turn, terms->adjudicate(played));
    return played->result != RESULT_UNKNOWN;
}

static Turn turn_at(const Pairing *pairing, const Terms *terms, const MatchGame *played) {
    Turn turn = {.played = played};
    for (Side side = WHITE; side <= BLACK; side++) {
        // Never 0, which an engine may take for no clock at all.
        turn.clocks[side] = max_int64(played->clocks[side] / 1000, 1);
        turn.increments[side] = pairing->players[side]->clock.increment;
    }
    turn.patience = turn.clocks[played->game.position.turn] + terms->margin + terms->patience;
    return turn;
}

static bool play_move(const Pairing *pairing, const Terms *terms, MatchGame *played) {
    const Position before = played->game.position;
    const Side side = before.turn;
    Contestant *player = pairing->players[side];
    const Turn turn = turn_at(pairing, terms, played);
    Reply reply = player->think(player, &turn, &played->detail);
    if (reply.forfeit == FORFEIT_NONE && player->clock.initial > 0 &&
        reply.time - played->clocks[side] > terms->margin * 1000) {
        reply.forfeit = FORFEIT_TIME;
        error_set(&played->detail, "it took %.1f ms with %.1f ms left", (double)reply.time / 1000,
                  (double)played->clocks[side] / 1000);
    }
    if (!stays_in(played, side, reply.forfeit)) {
        return false;
    }
    played->clocks[side] = clock_after_move(player->clock, played->clocks[side], reply.time);
    played->time_used[side] += reply.time;
    played->replies[played->game.plies] = reply;
    game_play(&played->game, reply.move);
    if (pairing->watch != NULL) {
        pairing->watch(played, &before, pairing->context);
    }
    return true;
}

void play_game(const Pairing *pairing, const Terms *terms, MatchGame *played) {
    memset(played, 0, offsetof(MatchGame, replies));
    played->start = pairing->start;
    played->game = game_from(&pairing->start);
    for (Side side = WHITE; side <= BLACK; side++) {
        Contestant *player = pairing->players[side];
        played->clocks[side] = player->clock.initial * 1000;
        if (!stays_in(played, side,
                      player->new_game(player, &played->start, pairing->seeds[side]))) {
            error_set(&played->detail, "before the game");
            return;
        }
    }
    while (!is_over(played, terms) && play_move(pairing, terms, played)) {
    }
}
