#include "ganymede/play/sitting.h"

#include "base/text.h"
#include "embedded.h"
#include "endgame/endgame.h"

static void end_in_loss(Sitting *sitting, Side loser, const char *cause) {
    const Side winner = opponent_of(loser);
    sitting->result = result_won_by(winner);
    Text text = text_in(sitting->ending, sizeof sitting->ending);
    text_print(&text, "%s wins: %s %s", side_name(winner), side_name(loser), cause);
}

static void end_in_draw(Sitting *sitting, const char *rule) {
    sitting->result = RESULT_DRAW;
    Text text = text_in(sitting->ending, sizeof sitting->ending);
    text_print(&text, "Draw: %s", rule);
}

static void begin_turn(Sitting *sitting) {
    const Position *position = &sitting->game.position;
    const Verdict verdict = referee_verdict(embedded_assets().builtin_table, &sitting->game);
    sitting->turn_started = clock_millis();
    sitting->result = RESULT_UNKNOWN;
    if (verdict == VERDICT_NO_MOVE) {
        end_in_loss(sitting, position->turn,
                    position->counts[position->turn] == 0 ? "has no pieces left"
                                                          : "has no legal move");
    } else if (is_draw(verdict)) {
        end_in_draw(sitting, verdict_text(verdict));
    } else if (sitting->turn_count == MAX_TURNS) {
        end_in_draw(sitting, "the limit on the length of a game");
    }
}

void sitting_start(Sitting *sitting, const Position *start, Side person, TimeControl control) {
    sitting->start = *start;
    sitting->person = person;
    sitting->control = control;
    sitting->game = game_from(start);
    sitting->clocks[WHITE] = sitting->clocks[BLACK] = control.initial;
    sitting->has_resigned = sitting->is_unsaved = false;
    sitting->turn_count = 0;
    begin_turn(sitting);
}

Millis sitting_clock(const Sitting *sitting, Side side) {
    const bool is_running = side == sitting->game.position.turn && !sitting_is_over(sitting);
    return sitting->clocks[side] - (is_running ? clock_millis() - sitting->turn_started : 0);
}

void sitting_check_flag(Sitting *sitting) {
    const Side mover = sitting->game.position.turn;
    if (sitting_has_clocks(sitting) && !sitting_is_over(sitting) &&
        sitting_clock(sitting, mover) < 0) {
        sitting->clocks[mover] = 0;
        sitting->is_unsaved = true;
        end_in_loss(sitting, mover, "ran out of time");
    }
}

void sitting_replay(Sitting *sitting, Move move) {
    const Side mover = sitting->game.position.turn;
    sitting->turns[sitting->turn_count++] = (Turn){move, sitting->clocks[mover]};
    game_play(&sitting->game, move);
    begin_turn(sitting);
}

void sitting_play(Sitting *sitting, Move move) {
    const Side mover = sitting->game.position.turn;
    const Millis left = sitting_clock(sitting, mover);
    sitting_replay(sitting, move);
    sitting->clocks[mover] = left + sitting->control.increment;
    sitting->is_unsaved = true;
}

void sitting_resign(Sitting *sitting) {
    sitting->has_resigned = sitting->is_unsaved = true;
    end_in_loss(sitting, sitting->person, "resigned");
}

static Side mover_of_turn(const Sitting *sitting, int turn) {
    return turn % 2 == 0 ? sitting->start.turn : opponent_of(sitting->start.turn);
}

static void go_back_to(Sitting *sitting, int turn_count) {
    while (sitting->turn_count > turn_count) {
        const int turn = --sitting->turn_count;
        sitting->clocks[mover_of_turn(sitting, turn)] = sitting->turns[turn].clock_before;
    }
    sitting->game = game_from(&sitting->start);
    for (int turn = 0; turn < turn_count; turn++) {
        game_play(&sitting->game, sitting->turns[turn].move);
    }
    sitting->has_resigned = false;
    sitting->is_unsaved = true;
    begin_turn(sitting);
}

bool sitting_undo(Sitting *sitting) {
    int kept = sitting->turn_count - (sitting->has_resigned ? 0 : 1);
    while (kept >= 0 && mover_of_turn(sitting, kept) != sitting->person) {
        kept--;
    }
    if (kept >= 0) {
        go_back_to(sitting, kept);
    }
    return kept >= 0;
}

int sitting_move_number(const Sitting *sitting) {
    return move_number_of(sitting->turn_count + (sitting->start.turn == BLACK));
}
