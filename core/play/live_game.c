#include "play/live_game.h"

#include <stdio.h>

#include "pdn/cursor.h"

// The cause tells of the side to move, or of the one that resigned.
static void end_in_win(LiveGame *live, Side winner, Side subject, const char *cause) {
    live->result = result_won_by(winner);
    snprintf(live->ending, sizeof live->ending, "%s wins: %s %s", side_name(winner),
             side_name(subject), cause);
}

static void end_in_draw(LiveGame *live, const char *rule) {
    live->result = RESULT_DRAW;
    snprintf(live->ending, sizeof live->ending, "Draw: %s", rule);
}

static void begin_turn(LiveGame *live) {
    const Position *position = &live->game.position;
    const Verdict verdict = referee_verdict(live->builtin_table, &live->game);
    live->turn_started = clock_millis();
    live->result = RESULT_UNKNOWN;
    if (verdict == VERDICT_NO_MOVE) {
        end_in_win(live, winner_at_end(position), position->turn,
                   position->counts[position->turn] == 0 ? "has no pieces left"
                                                         : "has no legal move");
    } else if (is_draw(verdict)) {
        end_in_draw(live, verdict_text(verdict));
    } else if (live->turn_count == MAX_TURNS) {
        end_in_draw(live, "the limit on the length of a game");
    }
}

static void live_game_start(LiveGame *live, const Position *start) {
    live->start = *start;
    live->human = start->turn;
    live->game = game_from(start);
    live->clocks[WHITE] = live->clocks[BLACK] = live->control.initial;
    live->has_resigned = live->is_unsaved = false;
    live->turn_count = 0;
    begin_turn(live);
}

Millis live_game_clock(const LiveGame *live, Side side) {
    const bool is_running = side == live->game.position.turn && !live_game_is_over(live);
    return live->clocks[side] - (is_running ? clock_millis() - live->turn_started : 0);
}

bool live_game_check_flag(LiveGame *live) {
    const Side mover = live->game.position.turn;
    if (!live_game_has_clocks(live) || live_game_is_over(live) ||
        live_game_clock(live, mover) >= 0) {
        return false;
    }
    live->clocks[mover] = 0;
    live->is_unsaved = true;
    end_in_win(live, opponent_of(mover), mover, "ran out of time");
    return true;
}

static void add_turn(LiveGame *live, Move move) {
    const Side mover = live->game.position.turn;
    live->turns[live->turn_count++] = (Turn){move, live->clocks[mover]};
    game_play(&live->game, move);
    begin_turn(live);
}

void live_game_play(LiveGame *live, Move move) {
    const Side mover = live->game.position.turn;
    const Millis left = live_game_clock(live, mover);
    add_turn(live, move);
    live->clocks[mover] = left + live->control.increment;
    live->is_unsaved = true;
}

void live_game_resume(LiveGame *live, const PdnGame *record, ByteSpan builtin_table) {
    live->builtin_table = builtin_table;
    PdnCursor cursor;
    pdn_cursor_start(&cursor, record);
    live_game_start(live, &record->start);
    for (int i = 0; i < record->item_count && live->turn_count < MAX_TURNS; i++) {
        const PdnItem *item = &record->items[i];
        pdn_cursor_pass(&cursor, item);
        if (cursor.depth == 0 && item->kind == PDN_MOVE) {
            add_turn(live, item->move);
        } else if (cursor.depth == 0 && item->kind == PDN_SETUP) {
            live_game_start(live, &pdn_cursor_line(&cursor)->position);
        }
    }
}

PdnGame live_game_record(const LiveGame *live) {
    PdnGame record = pdn_game_from(&live->start);
    for (int i = 0; i < live->turn_count; i++) {
        pdn_add_move(&record, live->turns[i].move);
    }
    if (live_game_is_over(live)) {
        pdn_add_comment(&record, live->ending);
    }
    record.result = live->result;
    return record;
}

void live_game_resign(LiveGame *live) {
    live->has_resigned = live->is_unsaved = true;
    end_in_win(live, opponent_of(live->human), live->human, "resigned");
}

// A level game is played on until little is left to play for.
bool accepts_draw(const Game *game, Score score, bool is_proven_draw) {
    enum { CLEARLY_WORSE = -50, LEVEL = 10, LONG_GAME_PLIES = 40, ENDING_PIECES = 10 };
    const bool is_played_out =
        game->plies >= LONG_GAME_PLIES || piece_count(&game->position) <= ENDING_PIECES;
    return is_proven_draw || score <= (is_played_out ? LEVEL : CLEARLY_WORSE);
}

static Side mover_of_turn(const LiveGame *live, int turn) {
    return turn % 2 == 0 ? live->start.turn : opponent_of(live->start.turn);
}

static void go_back_to(LiveGame *live, int turn_count) {
    while (live->turn_count > turn_count) {
        const int turn = --live->turn_count;
        live->clocks[mover_of_turn(live, turn)] = live->turns[turn].clock_before;
    }
    live->game = game_from(&live->start);
    for (int turn = 0; turn < turn_count; turn++) {
        game_play(&live->game, live->turns[turn].move);
    }
    live->has_resigned = false;
    live->is_unsaved = true;
    begin_turn(live);
}

bool live_game_undo(LiveGame *live) {
    int kept = live->turn_count - (live->has_resigned ? 0 : 1);
    while (kept >= 0 && mover_of_turn(live, kept) != live->human) {
        kept--;
    }
    if (kept >= 0) {
        go_back_to(live, kept);
    }
    return kept >= 0;
}

int live_game_move_number(const LiveGame *live) {
    return move_number_of(live->turn_count + (live->start.turn == BLACK));
}
