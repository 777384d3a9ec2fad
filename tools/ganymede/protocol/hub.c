// Hub, version 2.
#include <inttypes.h>
#include <string.h>

#include "base/version.h"
#include "ganymede/protocol/session.h"

#include "verdict/line_text.h"

// Hub has no escapes, and clients split a field at every "=", even inside quotes.
static void add_value(Text *text, const char *value) {
    const bool needs_quotes = *value == '\0' || strchr(value, ' ') != NULL;
    text_add(text, needs_quotes ? "\"" : "");
    for (; *value != '\0'; value++) {
        text_add_char(text, (char)(*value == '"' ? '\'' : *value == '=' ? ':' : *value));
    }
    text_add(text, needs_quotes ? "\"" : "");
}

static void add_type(Text *text, const Option *option) {
    if (option->kind == OPTION_NUMBER) {
        text_print(text, " type=int min=%d max=%d", option->min, option->max);
    } else if (option->kind == OPTION_CHOICE) {
        for (int i = 0; i <= option->max; i++) {
            text_print(text, "%s%s", i == 0 ? " type=enum values=\"" : " ", option->choices[i]);
        }
        text_add_char(text, '"');
    } else {
        text_add(text, option->kind == OPTION_SWITCH ? " type=bool" : " type=string");
    }
}

static void send_parameter(Session *session, const Options *options, const Option *option) {
    char value[PATH_SIZE];
    Text value_text = text_in(value, sizeof value);
    text_add_option_value(&value_text, options, option);

    char line[OUTPUT_LINE_SIZE];
    Text text = text_in(line, sizeof line);
    for (const char *letter = option->name; *letter != '\0'; letter++) {
        text_add_char(&text, to_lower(*letter));
    }
    text_add(&text, " value=");
    add_value(&text, value);
    add_type(&text, option);
    session_send(session, "param name=%s", line);
}

static void greet(Session *session) {
    session_send(session,
                 "id name=Ganymede version=" GANYMEDE_VERSION " author=\"" PROTOCOL_AUTHOR "\"");
    session_send(session, "param name=numbering value=%s type=enum values=\"a1 pdn\"",
                 session->numbering == NUMBERED_FROM_A1 ? "a1" : "pdn");
    const Options options = engine_options(session->engine);
    for (int i = 0; i < option_count(); i++) {
        send_parameter(session, &options, option_at(i));
    }
    session_send(session, "wait");
}

static void set_numbering(Session *session, const char *value) {
    if (equal_ignoring_case(value, "a1") || equal_ignoring_case(value, "pdn")) {
        session->numbering = equal_ignoring_case(value, "a1") ? NUMBERED_FROM_A1 : NUMBERED_FROM_B8;
    } else {
        session_notify(session, "numbering must be a1 or pdn, not \"%s\"", excerpt_of(value).text);
    }
}

static bool read_count(Session *session, const char *name, const char *value, int least, int most,
                       int64_t *count) {
    const bool is_read = parse_integer(value, count) && *count >= least && *count <= most;
    if (!is_read) {
        session_notify(session, "%s must be a whole number from %d to %d, not \"%s\"", name, least,
                       most, excerpt_of(value).text);
    }
    return is_read;
}

// As in Scan, it is the logarithm of a number of 16-byte entries.
static void set_table_size(Session *session, const char *value) {
    enum { ONE_MEGABYTE = 16, LARGEST = 30 };
    int64_t size = 0;
    if (read_count(session, "tt-size", value, ONE_MEGABYTE, LARGEST, &size)) {
        engine_set_number(session->engine, "Hash", 1 << (size - ONE_MEGABYTE), NULL);
    }
}

static void set_book_plies(Session *session, const char *value) {
    int64_t plies = 0;
    if (read_count(session, "book-ply", value, 0, INT32_MAX, &plies)) {
        session->book_plies = (uint32_t)plies;
    }
}

// Every "level" tells the clock. And lidraughts-bot sends bb-size=0 whenever it finds none of
// Scan's own files, which is no wish to do without our endings.
static bool is_needless(const char *name) {
    return equal_ignoring_case(name, "initial-time") || equal_ignoring_case(name, "bb-size");
}

static void set_parameter(Session *session, char *arguments) {
    const char *name = "";
    const char *value = "";
    for (HubField field; hub_take_field(&arguments, &field);) {
        name = strcmp(field.name, "name") == 0 ? field.value : name;
        value = strcmp(field.name, "value") == 0 ? field.value : value;
    }
    if (equal_ignoring_case(name, "numbering")) {
        set_numbering(session, value);

    } else if (equal_ignoring_case(name, "tt-size")) {
        set_table_size(session, value);
    } else if (equal_ignoring_case(name, "book-ply")) {
        set_book_plies(session, value);
    } else if (!is_needless(name)) {
        session_set_option(session, name, value);
    }
}

static void initialise(Session *session) {
    session_prepare(session);
    session_send(session, "ready");
}

static void answer_ping(Session *session) { session_send(session, "pong"); }

static void set_position(Session *session, char *arguments) {
    Error error;
    if (!hub_read_position(arguments, session->numbering, &session->game, &error)) {
        session_notify(session, "position not changed: %s", error.text);
    }
}

static void set_level(Session *session, char *arguments) {
    Error error;
    if (!hub_read_level(arguments, &session->level, &error)) {
        session_notify(session, "level not changed: %s", error.text);
    }
}

// A search copies the options as it begins, so the book can be shut for that one alone.
static void go(Session *session, char *arguments) {
    const bool uses_book = engine_options(session->engine).uses_book;
    const bool is_past_book = session->game.plies >= session->book_plies;
    engine_set_number(session->engine, "OwnBook", uses_book && !is_past_book, NULL);
    session_search(session, hub_read_go(arguments, &session->level));
    engine_set_number(session->engine, "OwnBook", uses_book, NULL);
}

// In men. A win of unknown length stays below 90, above which clients read a distance.
static void add_score(Text *text, Score score) {
    enum { WIN = 10000, TABLE_WIN = 9000 };
    const int hundredths = !is_decided(score)
                               ? score_magnitude(score)
                               : (is_forced_end(score) ? WIN : TABLE_WIN) - score_plies(score);
    text_print(text, " score=%s%d.%02d", score < 0 ? "-" : "", hundredths / 100, hundredths % 100);
}

// Clients keep a value until it is sent again, so among several lines an estimate says so too.
static void add_verdict(Text *text, const Line *line, bool has_other_lines) {
    if (line->exact != EXACT_NONE || has_other_lines) {
        text_print(text, " exact=%s", line->exact != EXACT_NONE ? exact_name(line->exact) : "none");
    }
    if (has_winner(line)) {
        text_print(text, " timing=%s", timing_name(line->timing));
    }
    if (is_draw(line->draw_rule)) {
        text_add(text, " draw-rule=");
        add_value(text, verdict_text(line->draw_rule));
    }
}

static void send_info(Session *session, const Report *report, int index) {
    const Line *line = &report->lines[index];
    const Millis millis = report->elapsed / 1000;
    const uint64_t tenths_of_million = report_nodes_per_second(report) / 100000;
    char info[OUTPUT_LINE_SIZE];
    Text text = text_in(info, sizeof info);
    if (report->line_count > 1) {
        text_print(&text, " multipv=%d", index + 1);
    }
    add_score(&text, line->score);
    text_print(&text, " nodes=%" PRIu64 " time=%" PRId64 ".%03d nps=%" PRIu64 ".%d pv=\"",
               report->nodes, millis / 1000, (int)(millis % 1000), tenths_of_million / 10,
               (int)(tenths_of_million % 10));
    for (int i = 0; i < line->length; i++) {
        text_add(&text, i == 0 ? "" : " ");
        text_add(&text, hub_move(line->moves[i], session->numbering).text);
    }
    text_add_char(&text, '"');
    add_verdict(&text, line, report->line_count > 1);
    session_send(session, "info depth=%d%s", report->depth, info);
}

// The best line comes last, since clients keep only the latest.
static void send_report(Session *session, const Report *report) {
    for (int i = report->has_new_lines ? report->line_count - 1 : 0; i >= 0; i--) {
        send_info(session, report, i);
    }
}

static void send_answer(Session *session, const Answer *answer) {
    const Line *best = &answer->best;
    if (best->length == 0) {
        session_send(session, "done move=0-0"); // the null move of pydraughts
    } else if (best->length == 1) {
        session_send(session, "done move=%s", hub_move(best->moves[0], session->numbering).text);
    } else {
        session_send(session, "done move=%s ponder=%s",
                     hub_move(best->moves[0], session->numbering).text,
                     hub_move(best->moves[1], session->numbering).text);
    }
}

static void send_notice(Session *session, const char *notice) {
    char message[OUTPUT_LINE_SIZE];
    Text text = text_in(message, sizeof message);
    add_value(&text, notice);
    session_send(session, "error message=%s", message);
}

static const ProtocolCommand COMMANDS[] = {
    {"pos", IN_TURN, .run_with = set_position},
    {"level", IN_TURN, .run_with = set_level},
    {"go", BEGINS_SEARCH, .run_with = go},
    {"stop", AT_ONCE, .run = session_stop},
    {"ponder-hit", AT_ONCE, .run = session_ponder_hit},
    {"ping", AT_ONCE, .run = answer_ping},
    {"hub", AT_ONCE, .run = greet},
    {"set-param", IN_TURN, .run_with = set_parameter},
    {"init", AT_ONCE, .run = initialise},
    {"new-game", IN_TURN, .run = session_new_game},
    {"quit", AT_ONCE, .run = session_quit},
    {0},
};

const Protocol HUB_PROTOCOL = {"hub", COMMANDS, send_report, send_answer, send_notice, false};
