// `getmove` and `islegal`.
#include "checkerboard/adapter.h"

#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "checkerboard/board.h"
#include "checkerboard/claim.h"
#include "checkerboard/history.h"
#include "checkerboard/move_list.h"
#include "checkerboard/status.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "rules/movegen.h"

typedef struct {
    const GetMoveCall *call;
    Log *log;
    Error notice; // stays on show to the end of the search
    Text status;
} SearchStatus;

static void show(const GetMoveCall *call, const char *status) {
    if (call->status != NULL) {
        memcpy(call->status, status, strlen(status) + 1);
    }
}

static void show_report(void *context, const Report *report) {
    SearchStatus *search = context;
    Text *status = &search->status;
    *status = text_in(status->chars, status->size);
    if (search->notice.text[0] != '\0') {
        text_print(status, "%s; ", search->notice.text);
    }
    text_add_report(status, report);
    show(search->call, status->chars);
}

static void show_last_status(SearchStatus *search, Claim claim) {
    char comment[CB_COMMENT_SIZE];
    Text text = text_in(comment, sizeof comment);
    if (claim.result == CB_DRAW) {
        text_print(&text, "draw: %s; ", claim.reason);
    }
    shorten_status(&search->status, text.size - text.length);
    text_add(&text, search->status.chars);
    show(search->call, comment);
}

static void keep_notice(void *context, const char *notice) {
    SearchStatus *search = context;
    error_set(&search->notice, "%s", notice);
    log_print(search->log, "%s", notice);
}

static bool must_play_now(void *context) {
    const GetMoveCall *call = ((const SearchStatus *)context)->call;
    return (call->is_abandoned != NULL && call->is_abandoned()) ||
           (call->play_now != NULL && *call->play_now != 0);
}

static Limits limits_of(const GetMoveCall *call) {
    static const Millis UNITS[] = {0, 1, 10, 100};
    const Millis unit = UNITS[call->flags >> CB_CLOCK_UNIT_SHIFT & 3U];
    if (unit == 0) {
        return (Limits){.move_time = max_int64(call->move_time, 1)};
    }
    return (Limits){.has_clock = true,
                    .clock = {.remaining = unit * (call->packed_clock >> 16),
                              .increment = unit * (call->packed_clock & 0xFFFFU)}};
}

static Request request_for(const CheckerBoard *self, const GetMoveCall *call) {
    const Limits limits = limits_of(call);
    const bool is_infinite = limits.move_time >= CB_ENDLESS;
    return (Request){
        .purpose = is_infinite ? PURPOSE_ANALYSIS : PURPOSE_PLAY,
        .limits = limits,
        .until_stopped = is_infinite && call->play_now != NULL,
        .line_count = self->preferences->shows_all_scores ? MAX_LINES : 0,
    };
}

static CbClaim play(const CheckerBoard *self, const GetMoveCall *call, const Position *position) {
    MoveList offered;
    list_offered_moves(position, &offered);
    const bool offers_all = (uint64_t)offered.count == perft(position, 1);
    char status[CB_TEXT_SIZE];
    SearchStatus search = {
        .call = call, .log = self->log, .status = text_in(status, sizeof status)};
    Request request = request_for(self, call);
    request.only_moves = offers_all ? NULL : &offered; // any list turns the book off
    request.listener = (Listener){show_report, keep_notice, must_play_now, &search};
    const Game game = engine_game(self->engine);
    const Answer answer = engine_search(self->engine, &request);
    if (!position_equal(&game.position, position) || !position_equal(&answer.position, position)) {
        show(call, "the game was changed by another call");
        return CB_UNKNOWN;
    }
    engine_play_answer(self->engine, &answer);

    const Move move = answer.best.moves[0];
    const Position next = position_after(position, move);
    *call->board = cb_board(&next);
    if (call->move != NULL) {
        *call->move = cb_move(position, move);
    }
    log_print(self->log, "< %s", player_move(position, move).text);
    const Claim claim = claim_for(&game, &answer);
    show_last_status(&search, claim);
    return claim.result;
}

CbClaim checkerboard_get_move(const CheckerBoard *self, const GetMoveCall *call) {
    Position position;
    Error error;
    if (!read_cb_position(engine_variant(self->engine), call->board, call->colour, &position,
                          &error)) {
        log_print(self->log, "> getmove: %s", error.text);
        show(call, error.text);
        return CB_UNKNOWN;
    }
    log_print(self->log, "> getmove %s, %" PRId64 " ms, flags %#x, clock %#x",
              fen_of(&position).text, call->move_time, call->flags, call->packed_clock);
    if (!has_legal_move(&position)) {
        show(call, verdict_text(VERDICT_NO_MOVE));
        return winner_at_end(&position) == position.turn ? CB_WIN : CB_LOSS;
    }
    sync_position(self->engine, &position, (call->flags & CB_INTERRUPTED) != 0);
    return play(self, call, &position);
}

bool checkerboard_is_legal(Variant variant, const CbBoard *board, int colour, int from, int to,
                           CbMove *move) {
    Position position;
    if (!read_cb_position(variant, board, colour, &position, NULL)) {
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
