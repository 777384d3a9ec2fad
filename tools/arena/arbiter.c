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
} Table;

static const Entrant *entrant_of(const Table *table, Side side) {
    return table->pairing->players[side]->entrant;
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

static void forfeit(Table *table, Side side, Foul foul, const char *detail) {
    static const char *const DEEDS[FOUL_COUNT] = {[FOUL_ILLEGAL] = "made an illegal move",
                                                  [FOUL_CRASH] = "crashed",
                                                  [FOUL_HANG] = "hung",
                                                  [FOUL_TIME] = "lost on time"};
    PlayedGame *played = &table->played;
    played->foul = foul;
    played->record.result = result_won_by(opponent_of(side));
    Text reason = text_in(played->reason, sizeof played->reason);
    text_print(&reason, "%s %s%s%s", entrant_of(table, side)->name, DEEDS[foul],
               detail[0] != '\0' ? ": " : "", detail);
    if (foul != FOUL_TIME) {
        player_dismiss(table->pairing->players[side]);
    }
}

static bool seat_players(Table *table) {
    const Pairing *pairing = table->pairing;
    for (Side side = WHITE; side <= BLACK; side++) {
        table->clocks[side] = entrant_of(table, side)->clock.initial * 1000;
        const Foul foul = player_new_game(pairing->players[side], &pairing->start,
                                          scramble(pairing->seed) + side);
        if (foul != FOUL_NONE) {
            forfeit(table, side, foul, "before the game");
            return false;
        }
    }
    return true;
}

static bool ends_here(Table *table) {
    PlayedGame *played = &table->played;
    const Position *position = &table->game.position;
    const Verdict verdict = referee_verdict(embedded_assets().builtin_table, &table->game);
    Text reason = text_in(played->reason, sizeof played->reason);
    if (verdict == VERDICT_NO_MOVE) {
        played->record.result = result_won_by(opponent_of(position->turn));
        text_print(&reason, "%s has no move", entrant_of(table, position->turn)->name);
        return true;
    }
    played->is_table_draw =
        !is_draw(verdict) && table->pairing->terms->ends_table_draws &&
        builtin_probe(embedded_assets().builtin_table, position).outcome == OUTCOME_DRAW;
    if (!is_draw(verdict) && !played->is_table_draw && played->plies < MAX_GAME_PLIES) {
        return false;
    }
    played->record.result = RESULT_DRAW;
    text_add(&reason, played->is_table_draw ? "drawn by the endgame table" : verdict_text(verdict));
    return true;
}

static Turn turn_at(const Table *table) {
    const Side mover = table->game.position.turn;
    const Terms *terms = table->pairing->terms;
    Turn turn = {
        .moves = table->moves, .ply = table->played.plies, .position = &table->game.position};
    for (Side side = WHITE; side <= BLACK; side++) {
        // Never 0, which an engine may take for no clock at all.
        turn.clocks[side] = max_int64(table->clocks[side] / 1000, 1);
        turn.increments[side] = entrant_of(table, side)->clock.increment;
    }
    turn.patience = turn.clocks[mover] + max_int64(entrant_of(table, mover)->move_time, 0) +
                    terms->margin + terms->patience;
    return turn;
}

// Forfeits the game unless the answer is a legal move, made in time.
static bool accept_reply(Table *table, const Reply *reply, Move *move) {
    const Position *position = &table->game.position;
    const Side side = position->turn;
    const Entrant *entrant = entrant_of(table, side);
    const Micros overstep = reply->time - table->clocks[side];
    Error error;
    if (reply->foul != FOUL_NONE) {
        forfeit(table, side, reply->foul, "");
    } else if (!(entrant->kind == ENTRANT_UCI ? parse_any_move : parse_kallisto_move)(
                   reply->move.text, position, move, &error)) {
        forfeit(table, side, FOUL_ILLEGAL, error.text);
    } else if (entrant->clock.initial > 0 && overstep > table->pairing->terms->margin * 1000) {
        error_set(&error, "it took %.1f ms with %.1f ms left", (double)reply->time / 1000,
                  (double)table->clocks[side] / 1000);
        forfeit(table, side, FOUL_TIME, error.text);
    }
    return table->played.foul == FOUL_NONE;
}

static void record_move(PdnGame *record, Move move, const Reply *reply) {
    char comment[64];
    Text text = text_in(comment, sizeof comment);
    if (reply->figures.depth > 0) {
        text_add_reported_score(&text, reply->figures.score);
        text_print(&text, "/%d ", reply->figures.depth);
    }
    text_print(&text, "%.3fs", (double)reply->time / 1e6);
    pdn_add_move(record, move);
    if (reply->time > 0) {
        pdn_add_comment(record, comment);
    }
}

static bool play_move(Table *table) {
    const Pairing *pairing = table->pairing;
    const Position before = table->game.position;
    const Side side = before.turn;
    Player *player = pairing->players[side];
    const Turn turn = turn_at(table);
    const Reply reply = player->driver->think(player, &turn);
    Move move = {0};
    if (!accept_reply(table, &reply, &move)) {
        return false;
    }
    table->clocks[side] = clock_after_move(player->entrant->clock, table->clocks[side], reply.time);
    table->played.time_used[side] += reply.time;
    table->moves[table->played.plies++] = kallisto_move(&before, move);
    record_move(&table->played.record, move, &reply);
    game_play(&table->game, move);
    if (pairing->watch != NULL) {
        pairing->watch(&(MoveEvent){&before, move, turn.ply, &reply, table->clocks},
                       pairing->context);
    }
    return true;
}

static void add_tags(Table *table) {
    static const char *const SETTINGS_TAGS[] = {"WhiteSettings", "BlackSettings"};
    PdnGame *record = &table->played.record;
    pdn_set_tag(record, "Event", "Arena");
    for (Side side = WHITE; side <= BLACK; side++) {
        char settings[LINE_SIZE];
        Text text = text_in(settings, sizeof settings);
        text_add_settings(&text, entrant_of(table, side));
        pdn_set_tag(record, side_name(side), entrant_of(table, side)->name);
        if (text.length > 0) {
            pdn_set_tag(record, SETTINGS_TAGS[side], skip_spaces(settings));
        }
    }
    pdn_set_tag(record, "Termination", table->played.reason);
}

PlayedGame play_game(const Pairing *pairing) {
    Table table = {.pairing = pairing,
                   .game = game_from(&pairing->start),
                   .moves = malloc(MAX_GAME_PLIES * sizeof(MoveText)),
                   .played.record = pdn_game_from(&pairing->start)};
    if (table.moves == NULL) {
        exit(complain("out of memory"));
    }
    if (seat_players(&table)) {
        while (!ends_here(&table) && play_move(&table)) {
        }
    }
    add_tags(&table);
    free(table.moves);
    return table.played;
}
