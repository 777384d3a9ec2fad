#include "arena/arbiter.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "embedded.h"
#include "endgame/endgame.h"
#include "notation/kallisto.h"
#include "notation/player_move.h"

typedef struct {
    const Pairing *pairing;
    Game game;
    Micros clocks[2];
    MoveText *moves;
    PlayedGame played;
} Arbiter;

static const PlayerSpec *spec_of(const Arbiter *arbiter, Side side) {
    return arbiter->pairing->players[side]->spec;
}

void text_add_reported_score(Text *text, int32_t score) {
    enum { DATABASE_WIN = 30000, LONGEST_WIN = 1000 };
    const int64_t size = llabs(score);
    const int64_t win = size > DATABASE_WIN ? KALLISTO_WIN : DATABASE_WIN;
    if (size <= win && size > win - LONGEST_WIN) {
        text_print(text, "%c%c%d", score > 0 ? '+' : '-', win == KALLISTO_WIN ? 'X' : 'D',
                   (int)(win - size + 1) / 2);
    } else {
        text_print(text, "%+.2f", score / 100.0);
    }
}

static void declare_forfeit(Arbiter *arbiter, Side side, Forfeit forfeit, const char *detail) {
    static const char *const CAUSES[FORFEIT_COUNT] = {[FORFEIT_ILLEGAL] = "made an illegal move",
                                                      [FORFEIT_CRASH] = "crashed",
                                                      [FORFEIT_HANG] = "hung",
                                                      [FORFEIT_TIME] = "lost on time"};
    PlayedGame *played = &arbiter->played;
    played->forfeit = forfeit;
    played->record.result = result_won_by(opponent_of(side));
    Text reason = text_in(played->reason, sizeof played->reason);
    text_print(&reason, "%s %s%s%s", spec_of(arbiter, side)->name, CAUSES[forfeit],
               detail[0] != '\0' ? ": " : "", detail);
    if (forfeit != FORFEIT_TIME) {
        player_kill(arbiter->pairing->players[side]);
    }
}

static bool prepare_players(Arbiter *arbiter) {
    const Pairing *pairing = arbiter->pairing;
    for (Side side = WHITE; side <= BLACK; side++) {
        arbiter->clocks[side] = spec_of(arbiter, side)->clock.initial * 1000;
        const Forfeit forfeit = player_new_game(pairing->players[side], &pairing->start,
                                                scramble(pairing->seed) + side);
        if (forfeit != FORFEIT_NONE) {
            declare_forfeit(arbiter, side, forfeit, "before the game");
            return false;
        }
    }
    return true;
}

static bool ends_here(Arbiter *arbiter) {
    PlayedGame *played = &arbiter->played;
    const Position *position = &arbiter->game.position;
    const ByteSpan table = embedded_table(position->variant);
    const Verdict verdict = referee_verdict(table, &arbiter->game);
    Text reason = text_in(played->reason, sizeof played->reason);
    if (verdict == VERDICT_NO_MOVE) {
        played->record.result = result_won_by(winner_at_end(position));
        text_print(&reason, "%s has no move", spec_of(arbiter, position->turn)->name);
        return true;
    }
    played->is_table_draw = !is_draw(verdict) && arbiter->pairing->terms->ends_table_draws &&
                            builtin_probe(table, position).outcome == OUTCOME_DRAW;
    if (!is_draw(verdict) && !played->is_table_draw && played->plies < MAX_GAME_PLIES) {
        return false;
    }
    played->record.result = RESULT_DRAW;
    text_add(&reason, played->is_table_draw ? "drawn by the endgame table" : verdict_text(verdict));
    return true;
}

static Turn turn_at(const Arbiter *arbiter) {
    const Side mover = arbiter->game.position.turn;
    const Terms *terms = arbiter->pairing->terms;
    Turn turn = {
        .moves = arbiter->moves, .ply = arbiter->played.plies, .position = &arbiter->game.position};
    for (Side side = WHITE; side <= BLACK; side++) {
        // Never 0, which an engine may take for no clock at all.
        turn.clocks[side] = max_int64(arbiter->clocks[side] / 1000, 1);
        turn.increments[side] = spec_of(arbiter, side)->clock.increment;
    }
    turn.patience = turn.clocks[mover] + max_int64(spec_of(arbiter, mover)->move_time, 0) +
                    terms->margin + terms->patience;
    return turn;
}

// Forfeits the game unless the answer is a legal move, made in time.
static bool accept_reply(Arbiter *arbiter, const Reply *reply, Move *move) {
    const Position *position = &arbiter->game.position;
    const Side side = position->turn;
    const PlayerSpec *spec = spec_of(arbiter, side);
    const Micros overstep = reply->time - arbiter->clocks[side];
    Error error;
    if (reply->forfeit != FORFEIT_NONE) {
        declare_forfeit(arbiter, side, reply->forfeit, "");
    } else if (!(spec->kind == PLAYER_UCI ? parse_any_move : parse_kallisto_move)(
                   reply->move.text, position, move, &error)) {
        declare_forfeit(arbiter, side, FORFEIT_ILLEGAL, error.text);
    } else if (spec->clock.initial > 0 && overstep > arbiter->pairing->terms->margin * 1000) {
        error_set(&error, "it took %.1f ms with %.1f ms left", (double)reply->time / 1000,
                  (double)arbiter->clocks[side] / 1000);
        declare_forfeit(arbiter, side, FORFEIT_TIME, error.text);
    }
    return arbiter->played.forfeit == FORFEIT_NONE;
}

static void record_move(PdnGame *record, Move move, const Reply *reply) {
    char comment[64];
    Text text = text_in(comment, sizeof comment);
    if (reply->stats.depth > 0) {
        text_add_reported_score(&text, reply->stats.score);
        text_print(&text, "/%d ", reply->stats.depth);
    }
    text_print(&text, "%.3fs", (double)reply->time / 1e6);
    pdn_add_move(record, move);
    if (reply->time > 0) {
        pdn_add_comment(record, comment);
    }
}

static bool play_move(Arbiter *arbiter) {
    const Pairing *pairing = arbiter->pairing;
    const Position before = arbiter->game.position;
    const Side side = before.turn;
    Player *player = pairing->players[side];
    const Turn turn = turn_at(arbiter);
    const Reply reply = player->driver->think(player, &turn);
    Move move = {0};
    if (!accept_reply(arbiter, &reply, &move)) {
        return false;
    }
    arbiter->clocks[side] =
        clock_after_move(player->spec->clock, arbiter->clocks[side], reply.time);
    arbiter->played.time_used[side] += reply.time;
    arbiter->moves[arbiter->played.plies++] = kallisto_move(&before, move);
    record_move(&arbiter->played.record, move, &reply);
    game_play(&arbiter->game, move);
    if (pairing->watch != NULL) {
        pairing->watch(&(MoveEvent){&before, move, turn.ply, &reply, arbiter->clocks},
                       pairing->context);
    }
    return true;
}

static void add_tags(Arbiter *arbiter) {
    static const char *const SETTINGS_TAGS[] = {"WhiteSettings", "BlackSettings"};
    PdnGame *record = &arbiter->played.record;
    pdn_set_tag(record, "Event", "Arena");
    for (Side side = WHITE; side <= BLACK; side++) {
        char settings[LINE_SIZE];
        Text text = text_in(settings, sizeof settings);
        text_add_settings(&text, spec_of(arbiter, side));
        pdn_set_tag(record, side_name(side), spec_of(arbiter, side)->name);
        if (text.length > 0) {
            pdn_set_tag(record, SETTINGS_TAGS[side], skip_spaces(settings));
        }
    }
    pdn_set_tag(record, "Termination", arbiter->played.reason);
}

PlayedGame play_game(const Pairing *pairing) {
    Arbiter arbiter = {.pairing = pairing,
                       .game = game_from(&pairing->start),
                       .moves = malloc(MAX_GAME_PLIES * sizeof(MoveText)),
                       .played.record = pdn_game_from(&pairing->start)};
    if (arbiter.moves == NULL) {
        exit(complain("out of memory"));
    }
    if (prepare_players(&arbiter)) {
        while (!ends_here(&arbiter) && play_move(&arbiter)) {
        }
    }
    add_tags(&arbiter);
    free(arbiter.moves);
    return arbiter.played;
}
