// `getmove`: it follows the host's game, searches, shows how that stands, and claims a result.
#include "checkerboard/adapter.h"

#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "checkerboard/board.h"
#include "embedded.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "rules/movegen.h"
#include "verdict/line_text.h"

// Whether the game is at this position, or has now been brought there by one move.
static bool advance_to(Game *game, const Position *position) {
    MoveList replies;
    generate_moves(&game->position, &replies);
    for (int i = 0; i < replies.count; i++) {
        const Position next = position_after(&game->position, replies.moves[i]);
        if (position_equal(&next, position)) {
            game_play(game, replies.moves[i]);
            return true;
        }
    }
    return position_equal(&game->position, position);
}

// The host announces no new game. One has begun when it jumps to the start, or to a move after it.
static void set_game(Engine *engine, const Game *game) {
    Game own = engine_game(engine);
    Game start = game_start(engine_variant(engine));
    if (!advance_to(&own, &game->position) && advance_to(&start, &game->position)) {
        engine_new_game(engine);
    }
    engine_set_game(engine, game);
}

// The host's history starts at the last move of a man, and some rules count from further back.
void sync_history(Engine *engine, const Game *given) {
    Game own = engine_game(engine);
    Game game = *given;
    if (advance_to(&own, &game.position) && own.counters.king_plies == game.counters.king_plies &&
        own.counters.material_plies > game.counters.material_plies) {
        game.counters = own.counters;
    }
    set_game(engine, &game);
}

void sync_position(Engine *engine, const Position *position, bool was_interrupted) {
    Game game = engine_game(engine);
    if (position_equal(&game.position, position)) {
        return;
    }
    if (was_interrupted || !advance_to(&game, position)) {
        game = game_from(position);
    }
    set_game(engine, &game);
}

static bool has_only_equal_kings(const Position *position) {
    return (men_of(position, WHITE) | men_of(position, BLACK)) == 0 &&
           position->counts[WHITE] == position->counts[BLACK];
}

// We see no edge of our own, and no clear one of the opponent's.
static bool seems_level(const Answer *answer) {
    enum { TRUSTED_DEPTH = 8, HALF_A_MAN = 50 };
    const Score score = answer->best.score;
    return answer->depth >= TRUSTED_DEPTH && score <= 0 && score > -HALF_A_MAN;
}

// The host plays on past our counting rules, so they must cost neither side a win.
static const char *reason_for_draw(const Game *game, const Answer *answer) {
    Game after = *game;
    game_play(&after, answer->best.moves[0]);
    const Outcome outcome =
        builtin_probe(embedded_table(game->position.variant), &after.position).outcome;
    if (outcome == OUTCOME_DRAW && has_only_equal_kings(&after.position)) {
        return "equal kings, and no win for either side";
    }
    // The move that reaches a limit is scored as all but drawn, whoever is ahead.
    const bool is_level = outcome == OUTCOME_UNKNOWN
                              ? is_draw(game_verdict(game)) && seems_level(answer)
                              : outcome == OUTCOME_DRAW;
    const Verdict verdict = game_verdict(&after);
    return is_level && is_draw(verdict) ? verdict_text(verdict) : NULL;
}

Claim claim_for(const Game *game, const Answer *answer) {
    const Line *best = &answer->best;
    if (has_winner(best)) {
        // Past our limits the search counts afresh, and the host's own may come before the end.
        const bool is_sure =
            best->timing == TIMING_IN_TIME &&
            !is_draw(referee_verdict(embedded_table(game->position.variant), game));
        return (Claim){.result = !is_sure                   ? CB_UNKNOWN
                                 : best->exact == EXACT_WIN ? CB_WIN
                                                            : CB_LOSS};
    }
    const char *reason = reason_for_draw(game, answer);
    return (Claim){reason != NULL ? CB_DRAW : CB_UNKNOWN, reason};
}

// The host's board shows square numbers.
static MoveText move_by_numbers(const Position *position, Move move) {
    return player_move_as(position, move, SQUARES_BY_NUMBER);
}

static void text_add_verdict_or_score(Text *text, const Line *line) {
    if (line->exact == EXACT_NONE) {
        text_print(text, "%+d", line->score);
        return;
    }
    text_add(text, exact_name(exact_in_play(line)));
    text_add(text, is_only_in_theory(line) ? " in theory" : "");
    if (is_forced_end(line->score)) {
        text_print(text, " in %d", score_moves(line->score));
    }
    text_add(text, is_draw(line->draw_rule) ? " (draw rule)" : "");
}

// The bar is as wide as the board, some 70 characters at first, so the speed comes last.
void text_add_report(Text *text, const Report *report) {
    enum { PLIES_OF_ONE_LINE = 12, PLIES_SHARED = 6 };
    const int plies =
        report->line_count == 1 ? PLIES_OF_ONE_LINE : max_int(PLIES_SHARED / report->line_count, 1);
    text_print(text, "depth %d", report->depth);
    for (const Line *line = report->lines; line < report->lines + report->line_count; line++) {
        text_add(text, "; ");
        text_add_verdict_or_score(text, line);
        text_add(text, ": "); // or a distance would run into a square's number
        text_add_line(text, move_by_numbers, report->position, line->moves,
                      min_int(line->length, plies));
    }
    text_print(text, "; %" PRIu64 " kN/s", report_nodes_per_second(report) / 1000);
}

typedef struct {
    const GetMoveCall *call;
    Log *log;
    Error notice; // stays on show to the end of the search
    char status[CB_TEXT_SIZE];
} SearchStatus;

static void show(const GetMoveCall *call, const char *status) {
    if (call->status != NULL) {
        memcpy(call->status, status, strlen(status) + 1);
    }
}

static void show_report(void *context, const Report *report) {
    SearchStatus *search = context;
    Text status = text_in(search->status, sizeof search->status);
    if (search->notice.text[0] != '\0') {
        text_print(&status, "%s; ", search->notice.text);
    }
    text_add_report(&status, report);
    show(search->call, search->status);
}

// What is too long for a comment is cut at a semicolon, if it has one.
static void show_last_status(SearchStatus *search, const Answer *answer, Claim claim) {
    char comment[CB_COMMENT_SIZE];
    Text text = text_in(comment, sizeof comment);
    if (claim.result == CB_DRAW) {
        text_print(&text, "draw: %s; ", claim.reason);
    }
    text_add(&text, answer->is_from_book ? "book move; " : "");
    const size_t room = text.size - text.length;
    if (strlen(search->status) >= room) {
        search->status[room] = '\0';
        char *last_clause = strrchr(search->status, ';');
        if (last_clause != NULL) {
            *last_clause = '\0';
        }
    }
    text_add(&text, search->status);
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

static CbClaim play(const CheckerBoard *self, const GetMoveCall *call, const Position *position) {
    MoveList offered;
    list_offered_moves(position, &offered);
    const bool offers_all = (uint64_t)offered.count == perft(position, 1);
    SearchStatus search = {.call = call, .log = self->log};
    const Limits limits = limits_of(call);
    const bool is_infinite = limits.move_time >= CB_ENDLESS;
    const Request request = {
        .purpose = is_infinite ? PURPOSE_ANALYSIS : PURPOSE_PLAY,
        .limits = limits,
        .until_stopped = is_infinite && call->play_now != NULL,
        .line_count = self->preferences->shows_all_scores ? MAX_LINES : 0,
        .only_moves = offers_all ? NULL : &offered, // any list turns the book off
        .listener = {show_report, keep_notice, must_play_now, &search},
    };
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
    show_last_status(&search, &answer, claim);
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
