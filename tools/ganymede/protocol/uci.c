// UCI and USI, which differ in a few words.
#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "base/version.h"
#include "embedded.h"
#include "endgame/endgame.h"
#include "ganymede/protocol/session.h"
#include "ganymede/protocol/uci_input.h"
#include "notation/fen.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"
#include "verdict/line_text.h"

static bool is_usi(const Session *session) { return session->protocol == &USI_PROTOCOL; }

static void send_option(Session *session, const Options *options, const Option *option) {
    static const char *const TYPES[] = {[OPTION_SWITCH] = "check",
                                        [OPTION_NUMBER] = "spin",
                                        [OPTION_CHOICE] = "combo",
                                        [OPTION_PATH] = "string"};
    const bool is_file = option->kind == OPTION_PATH && option != option_named("Tables");
    char value[2 * PATH_SIZE];
    Text text = text_in(value, sizeof value);
    text_add_option_value(&text, options, option);
    if (option->kind == OPTION_NUMBER) {
        text_print(&text, " min %d max %d", option->min, option->max);
    }
    for (int i = 0; option->kind == OPTION_CHOICE && i <= option->max; i++) {
        text_print(&text, " var %s", option->choices[i]);
    }
    session_send(session, "option name %s type %s default %s", option->name,
                 is_file && is_usi(session) ? "filename" : TYPES[option->kind],
                 text.length == 0 ? "<empty>" : value);
}

static void greet(Session *session) {
    const bool usi = is_usi(session);
    session_send(session, "id name " GANYMEDE_NAME);
    session_send(session, "id author " PROTOCOL_AUTHOR);
    const Options options = engine_options(session->engine);
    for (int i = 0; i < option_count(); i++) {
        send_option(session, &options, option_at(i));
    }
    session_send(session, "option name %sPonder type check default false", usi ? "USI_" : "");
    session_send(session, "option name %s_AnalyseMode type check default false",
                 usi ? "USI" : "UCI");
    session_send(session, "option name %s type button", usi ? "ClearHash" : "Clear Hash");
    session_send(session, "%sok", session->protocol->greeting);
}

static void confirm_ready(Session *session) {
    session_prepare(session);
    session_send(session, "readyok");
}

static const char *without_prefix(const char *name) {
    char start[sizeof "usi_"];
    Text text = text_in(start, sizeof start);
    text_add(&text, name);
    const bool has_prefix =
        equal_ignoring_case(start, "usi_") || equal_ignoring_case(start, "uci_");
    return has_prefix ? name + text.length : name;
}

static void set_option(Session *session, char *arguments) {
    const UciSetting setting = uci_read_setting(arguments);
    const char *name = without_prefix(setting.name);
    if (equal_ignoring_case(name, "Clear Hash") || equal_ignoring_case(name, "ClearHash")) {
        engine_new_game(session->engine);
    } else if (equal_ignoring_case(name, "AnalyseMode")) {
        session->analyses = equal_ignoring_case(setting.value, "true");
    } else if (!equal_ignoring_case(name, "Ponder")) { // which only tells the host that it may
        session_set_option(session, name, setting.value);
    }
}

static void describe_game(Session *session) {
    if (session->is_debugging) {
        session_notify(session, "position %s after %u plies", fen_of(&session->game.position).text,
                       (unsigned)session->game.plies);
    }
}

static void set_debug(Session *session, char *arguments) {
    session->is_debugging = uci_read_debug(arguments);
    describe_game(session);
}

static void set_position(Session *session, char *arguments) {
    Error error;
    if (uci_read_position(arguments, &session->game, &error)) {
        describe_game(session);
    } else {
        session_notify(session, "position not changed: %s", error.text);
    }
}

static void describe_request(Session *session, const Request *request) {
    const Limits *limits = &request->limits;
    session_notify(session,
                   "%s; limits: clock %" PRId64 "+%" PRId64 " ms, byoyomi %" PRId64
                   " ms, move %" PRId64 " ms, %d plies, %" PRIu64 " nodes",
                   request->purpose == PURPOSE_PLAY ? "playing" : "analysing",
                   limits->clock.remaining, limits->clock.increment, limits->clock.byoyomi,
                   limits->move_time, limits->depth, limits->nodes);
}

static bool table_denies_win(const Position *position, int most_plies) {
    const Ending ending = builtin_probe(embedded_table(position->variant), position);
    return ending.outcome == OUTCOME_WIN ? ending.plies > most_plies
                                         : ending.outcome != OUTCOME_UNKNOWN;
}

static void go(Session *session, char *arguments) {
    Request request;
    MoveList only_moves;
    Error error;
    if (!uci_read_go(arguments, is_usi(session), &session->game.position, &request, &only_moves,
                     &error)) {
        session_notify(session, "go: %s", error.text);
    }
    session->mate_plies = is_usi(session) ? request.limits.win_plies : 0;
    if (session->mate_plies > 0 && !has_limit(&request.limits) && !request.until_stopped &&
        table_denies_win(&session->game.position, session->mate_plies)) {
        request.limits.depth = 1; // the verdict is known, and only "bestmove" needs a search
    }
    if (session->analyses) {
        request.purpose = PURPOSE_ANALYSIS;
    }
    session->is_analysing = request.purpose == PURPOSE_ANALYSIS && session->mate_plies == 0;
    if (session->is_debugging) {
        describe_request(session, &request);
    }
    session_search(session, request);
}

static void add_score(Text *text, Variant variant, const Line *line, bool counts_plies) {
    const Score score = line->score;
    if (is_forced_end(score)) {
        const int distance = counts_plies ? score_plies(score) : score_moves(score);
        text_print(text, "mate %d", score > 0 ? distance : -distance);
    } else {
        text_print(text, "cp %d", (int)score);
    }
    const Chances chances = line_chances(variant, line);
    text_print(text, " wdl %d %d %d", chances.win, chances.draw, chances.loss);
}

// Of that line, or with no new lines of the move being searched.
static void send_info(Session *session, const Report *report, int index) {
    const Line *line = &report->lines[index];
    char info[OUTPUT_LINE_SIZE];
    Text text = text_in(info, sizeof info);
    if (report->has_new_lines) {
        text_print(&text, "depth %d seldepth %d multipv %d score ", report->depth,
                   report->selective_depth, index + 1);
        add_score(&text, report->position->variant, line, is_usi(session));
    } else {
        text_print(&text, "currmove %s currmovenumber %d",
                   kallisto_move(report->position, report->current_move).text,
                   report->current_number);
    }
    text_print(&text,
               " nodes %" PRIu64 " nps %" PRIu64 " hashfull %d tbhits %" PRIu64 " time %" PRId64,
               report->nodes, report_nodes_per_second(report), report->hash_permille,
               report->tablebase_hits, report->elapsed / 1000);
    if (report->has_new_lines) {
        text_add(&text, " pv ");
        text_add_line(&text, kallisto_move, report->position, line->moves, line->length);
    }
    session_send(session, "info %s", info);
}

static void send_report(Session *session, const Report *report) {
    for (int i = 0; i < (report->has_new_lines ? report->line_count : 1); i++) {
        send_info(session, report, i);
    }
    if (session->is_debugging) {
        session_notify(session, "at move %d of %d after %" PRId64 " microseconds",
                       report->current_number, report->move_count, report->elapsed);
    }
}

// A win can be longer than a `Line`, so the table finishes it. False unless the game ends in
// our favour.
static bool play_win(const Answer *answer, int most_plies, MoveList *win) {
    const Line *best = &answer->best;
    if (best->score < 0 || !is_forced_end(best->score) || score_plies(best->score) > most_plies) {
        return false;
    }
    Position position = answer->position;
    for (win->count = 0; win->count < min_int(most_plies, MAX_MOVES); win->count++) {
        Move *move = &win->moves[win->count];
        if (win->count < best->length) {
            *move = best->moves[win->count];
        } else if (!builtin_best_move(embedded_table(position.variant), &position, move)) {
            break;
        }
        position_play(&position, *move);
    }
    return winner_at_end(&position) == answer->position.turn && !has_legal_move(&position);
}

// The search prunes, so that it found no win is no proof that there is none.
static bool cannot_win(const Answer *answer, int most_plies) {
    const Line *best = &answer->best;
    return best->exact == EXACT_LOSS || exact_in_play(best) == EXACT_DRAW ||
           table_denies_win(&answer->position, most_plies);
}

// USI's answer to "go mate".
static void send_checkmate(Session *session, const Answer *answer) {
    char verdict[OUTPUT_LINE_SIZE];
    Text text = text_in(verdict, sizeof verdict);
    MoveList win;
    if (play_win(answer, session->mate_plies, &win)) {
        text_add_line(&text, kallisto_move, &answer->position, win.moves, win.count);
    } else {
        text_add(&text, cannot_win(answer, session->mate_plies) ? "nomate" : "timeout");
    }
    session_send(session, "checkmate %s", verdict);
}

static void send_answer(Session *session, const Answer *answer) {
    const Line *best = &answer->best;
    // A score has no way to say these. A game is spared the remark at each move of a drawn ending.
    if (is_draw(best->draw_rule) ||
        (session->is_analysing && (best->exact == EXACT_DRAW || is_only_in_theory(best)))) {
        session_send(session, "info string proven: %s", verdict_words(best).text);
    }
    if (session->mate_plies > 0) {
        send_checkmate(session, answer);
    }
    if (best->length == 0) {
        session_send(session, "bestmove %s",
                     !is_usi(session)           ? "(none)"
                     : best->exact == EXACT_WIN ? "win"
                                                : "resign");
        return;
    }
    const MoveText move = kallisto_move(&answer->position, best->moves[0]);
    if (best->length == 1) {
        session_send(session, "bestmove %s", move.text);
        return;
    }
    const Position next = position_after(&answer->position, best->moves[0]);
    session_send(session, "bestmove %s ponder %s", move.text,
                 kallisto_move(&next, best->moves[1]).text);
}

static void send_notice(Session *session, const char *text) {
    session_send(session, "info string %s", text);
}

static const ProtocolCommand COMMANDS[] = {
    {"position", IN_TURN, .run_with = set_position},
    {"go", BEGINS_SEARCH, .run_with = go},
    {"stop", AT_ONCE, .run = session_stop},
    {"ponderhit", AT_ONCE, .run = session_ponder_hit},
    {"isready", AT_ONCE, .run = confirm_ready},
    {"uci", AT_ONCE, .run = greet},
    {"usi", AT_ONCE, .run = greet},
    {"setoption", IN_TURN, .run_with = set_option},
    {"debug", AT_ONCE, .run_with = set_debug},
    {"ucinewgame", IN_TURN, .run = session_new_game},
    {"usinewgame", IN_TURN, .run = session_new_game},
    {"gameover", AT_ONCE, .run = session_stop},
    {"quit", AT_ONCE, .run = session_quit},
    {0},
};

const Protocol UCI_PROTOCOL = {"uci", COMMANDS, send_report, send_answer, send_notice, true};
const Protocol USI_PROTOCOL = {"usi", COMMANDS, send_report, send_answer, send_notice, true};
