// `getmove` and `islegal`.
#include "checkerboard/adapter.h"

#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "checkerboard/board.h"
#include "checkerboard/move_list.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "rules/movegen.h"

enum { SHOWN_PLIES = 12 };

typedef struct {
    const CbTurn *turn;
    Log *log;
    Error notice; // stays on show to the end of the search
} Thinking;

static void show(const CbTurn *turn, const char *status) {
    if (turn->status != NULL) {
        memcpy(turn->status, status, strlen(status) + 1);
    }
}

static void text_add_verdict_or_score(Text *text, Score score) {
    if (is_forced_end(score)) {
        text_print(text, "%s in %d", score > 0 ? "win" : "loss", score_moves(score));
    } else if (is_decided(score)) {
        text_add(text, score > 0 ? "win" : "loss");
    } else {
        text_print(text, "%+d", score);
    }
}

static void show_report(void *context, const Report *report) {
    const Thinking *thinking = context;
    char status[CB_TEXT_SIZE];
    Text text = text_in(status, sizeof status);
    if (thinking->notice.text[0] != '\0') {
        text_print(&text, "%s; ", thinking->notice.text);
    }
    text_print(&text, "depth %d, %" PRIu64 " kN/s", report->depth,
               report_nodes_per_second(report) / 1000);
    for (const Line *line = report->lines; line < report->lines + report->line_count; line++) {
        text_add(&text, "; ");
        text_add_verdict_or_score(&text, line->score);
        text_add_char(&text, ' ');
        text_add_line(&text, player_move, report->position, line->moves,
                      report->line_count > 1 ? 1 : min_int(line->length, SHOWN_PLIES));
    }
    show(thinking->turn, status);
}

static void keep_notice(void *context, const char *notice) {
    Thinking *thinking = context;
    error_set(&thinking->notice, "%s", notice);
    log_print(thinking->log, "%s", notice);
}

static bool must_play_now(void *context) {
    const CbTurn *turn = ((const Thinking *)context)->turn;
    return turn->play_now != NULL && *turn->play_now != 0;
}

static Limits limits_of(const CbTurn *turn) {
    static const Millis UNITS[] = {0, 1, 10, 100};
    const Millis unit = UNITS[turn->flags >> CB_CLOCK_UNIT_SHIFT & 3U];
    if (unit == 0) {
        return (Limits){.move_time = max_int64(turn->move_time, 1)};
    }
    return (Limits){.has_clock = true,
                    .clock = {.remaining = unit * (turn->packed_clock >> 16),
                              .increment = unit * (turn->packed_clock & 0xFFFFU)}};
}

// Keeps the history that "set gamehist" gave or, for a host that sends none, our own.
static void catch_up(Engine *engine, const Position *position, bool was_interrupted) {
    const Position known = engine_game(engine).position;
    if (position_equal(&known, position)) {
        return;
    }
    MoveList replies;
    generate_moves(&known, &replies);
    for (int i = 0; i < replies.count && !was_interrupted; i++) {
        const Position next = position_after(&known, replies.moves[i]);
        if (position_equal(&next, position) && engine_play(engine, replies.moves[i])) {
            return;
        }
    }
    const Game game = game_from(position);
    engine_set_game(engine, &game);
}

// Never a draw: that would end a match game which the opponent may yet lose.
static CbClaim claim_of(Score score) {
    if (!is_decided(score)) {
        return CB_UNKNOWN;
    }
    return score > 0 ? CB_WIN : CB_LOSS;
}

static CbClaim play(const CheckerBoard *self, const CbTurn *turn, const Position *position) {
    MoveList offered;
    list_offered_moves(position, &offered);
    const bool offers_all = (uint64_t)offered.count == perft(position, 1);
    Thinking thinking = {.turn = turn, .log = self->log};
    const Request request = {
        .purpose = PURPOSE_PLAY,
        .limits = limits_of(turn),
        .line_count = self->preferences->shows_all_scores ? MAX_LINES : 1,
        .only_moves = offers_all ? NULL : &offered, // any list turns the book off
        .listener = {show_report, keep_notice, must_play_now, &thinking},
    };
    const Answer answer = engine_search(self->engine, &request);
    if (!position_equal(&answer.position, position)) {
        show(turn, "the game was changed by another call");
        return CB_UNKNOWN;
    }
    engine_play_answer(self->engine, &answer);

    const Move move = answer.best.moves[0];
    const Position next = position_after(position, move);
    *turn->board = cb_board(&next);
    if (turn->move != NULL) {
        *turn->move = cb_move(position, move);
    }
    log_print(self->log, "< %s", player_move(position, move).text);
    return claim_of(answer.best.score);
}

CbClaim checkerboard_get_move(const CheckerBoard *self, const CbTurn *turn) {
    Position position;
    Error error;
    if (!read_cb_position(turn->board, turn->colour, &position, &error)) {
        log_print(self->log, "> getmove: %s", error.text);
        show(turn, error.text);
        return CB_UNKNOWN;
    }
    log_print(self->log, "> getmove %s, %" PRId64 " ms, flags %#x, clock %#x",
              fen_of(&position).text, turn->move_time, turn->flags, turn->packed_clock);
    if (!has_legal_move(&position)) {
        show(turn, verdict_text(VERDICT_NO_MOVE));
        return CB_LOSS;
    }
    catch_up(self->engine, &position, (turn->flags & CB_INTERRUPTED) != 0);
    return play(self, turn, &position);
}

bool checkerboard_is_legal(const CbBoard *board, int colour, int from, int to, CbMove *move) {
    Position position;
    if (!read_cb_position(board, colour, &position, NULL)) {
        return false;
    }
    MoveList list;
    generate_moves(&position, &list);
    const Move *largest = NULL;
    for (const Move *legal = list.moves; legal < list.moves + list.count; legal++) {
        if (cb_number(legal->from) == from && cb_number(legal->to) == to &&
            (largest == NULL || set_count(legal->captured) > set_count(largest->captured))) {
            largest = legal;
        }
    }
    if (largest != NULL && move != NULL) {
        *move = cb_move(&position, *largest);
    }
    return largest != NULL;
}
