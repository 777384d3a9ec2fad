// Hub, version 2.
#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "base/version.h"
#include "base/words.h"
#include "ganymede/arguments.h"
#include "ganymede/protocol/session.h"
#include "notation/kallisto.h"
#include "notation/square_text.h"
#include "rules/movegen.h"
#include "verdict/line_text.h"

// What "level" has set.
typedef struct {
    Limits limits;
    bool is_infinite;
    bool was_used; // by a search, so the next "level" starts afresh
} HubLevel;

static HubLevel level;

// Of moves alone: positions run from b8 to g1.
static Numbering chosen_numbering;
static bool has_chosen_numbering;

static Numbering numbering(void) {
    return has_chosen_numbering                                    ? chosen_numbering
           : RULES[engine_variant(session.engine)].numbers_squares ? USUAL_NUMBERING
                                                                   : NUMBERED_FROM_A1;
}

// "name=value", with the value perhaps in quotes, or a name alone with an empty value.
typedef struct {
    const char *name;
    char *value;
} Field;

// False at the end of the line.
static bool take_field(char **rest, Field *field) {
    char *name = *rest + (skip_spaces(*rest) - *rest);
    if (*name == '\0') {
        return false;
    }
    char *end = name + strcspn(name, "= \t");
    *field = (Field){name, end};
    if (*end == '=') {
        *end = '\0';
        const bool is_quoted = end[1] == '"';
        field->value = end + 1 + is_quoted;
        end = field->value + strcspn(field->value, is_quoted ? "\"" : " \t");
    }
    *rest = end + (*end != '\0');
    *end = '\0';
    return true;
}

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

static void send_parameter(const Options *options, const Option *option) {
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
    session_send("param name=%s", line);
}

static void greet(void) {
    session_send("id name=Ganymede version=" GANYMEDE_VERSION " author=\"" PROTOCOL_AUTHOR "\"");
    session_send("param name=numbering value=%s type=enum values=\"a1 pdn\"",
                 numbering() == NUMBERED_FROM_A1 ? "a1" : "pdn");
    const Options options = engine_options(session.engine);
    for (int i = 0; i < option_count(); i++) {
        send_parameter(&options, option_at(i));
    }
    session_send("wait");
}

// Changes nothing on failure.
static bool read_count(const char *name, const char *value, int least, int most, int64_t *count,
                       Error *error) {
    int64_t number = 0;
    if (!parse_integer(value, &number) || number < least || number > most) {
        return FAIL(error, "%s must be a whole number from %d to %d, not \"%s\"", name, least, most,
                    excerpt_of(value).text);
    }
    *count = number;
    return true;
}

static bool set_parameter(char *arguments, Error *error) {
    const char *name = "";
    const char *value = "";
    for (Field field; take_field(&arguments, &field);) {
        name = strcmp(field.name, "name") == 0 ? field.value : name;
        value = strcmp(field.name, "value") == 0 ? field.value : value;
    }
    if (equal_ignoring_case(name, "numbering")) {
        if (!equal_ignoring_case(value, "a1") && !equal_ignoring_case(value, "pdn")) {
            return FAIL(error, "numbering must be a1 or pdn, not \"%s\"", excerpt_of(value).text);
        }
        has_chosen_numbering = true;
        chosen_numbering = equal_ignoring_case(value, "a1") ? NUMBERED_FROM_A1 : NUMBERED_FROM_B8;
        return true;
    }
    if (equal_ignoring_case(name, "tt-size")) {
        enum { ONE_MEGABYTE = 16, LARGEST = 30 }; // as in Scan: 2^N entries of 16 bytes
        int64_t size = 0;
        return read_count("tt-size", value, ONE_MEGABYTE, LARGEST, &size, error) &&
               engine_set_number(session.engine, "Hash", 1 << (size - ONE_MEGABYTE), error);
    }
    if (equal_ignoring_case(name, "book-ply")) {
        return read_count("book-ply", value, 0, INT32_MAX, &session.book_plies, error);
    }
    // Every "level" tells the clock. And lidraughts-bot sends bb-size=0 whenever it finds none of
    // Scan's own files, which is no wish to do without our endings.
    return equal_ignoring_case(name, "initial-time") || equal_ignoring_case(name, "bb-size") ||
           session_set_option(name, value, error);
}

static void initialise(void) {
    session_prepare();
    session_send("ready");
}

static void answer_ping(void) { session_send("pong"); }

// "10-14", or "from x to x captured..." without the spaces.
static MoveText hub_move(Move move) {
    MoveText spelling;
    Text text = text_in(spelling.text, sizeof spelling.text);
    text_print(&text, "%d%c%d", renumbered(move.from, numbering()) + 1,
               is_capture(move) ? 'x' : '-', renumbered(move.to, numbering()) + 1);
    for (int index = 0; index < SQUARE_COUNT; index++) {
        if (set_has(move.captured, renumbered((Square)index, numbering()))) {
            text_print(&text, "x%d", index + 1);
        }
    }
    return spelling;
}

// Passes the separator too, if another square may follow it.
static bool take_square(const char **next, Square *square) {
    int number = 0;
    for (; is_digit(**next) && number <= SQUARE_COUNT; ++*next) {
        number = number * 10 + (**next - '0');
    }
    *next += (**next == '-' || **next == 'x') && (*next)[1] != '\0';
    *square = renumbered((Square)(number - 1), numbering());
    return number >= 1 && number <= SQUARE_COUNT;
}

static bool parse_hub_move(const char *word, const Position *position, Move *move) {
    Move written = {0};
    if (!take_square(&word, &written.from) || !take_square(&word, &written.to)) {
        return false;
    }
    for (Square victim = 0; *word != '\0'; written.captured |= set_of(victim)) {
        if (!take_square(&word, &victim)) {
            return false;
        }
    }
    MoveList legal;
    generate_moves(position, &legal);
    const int index = move_list_find(&legal, written);
    *move = index >= 0 ? legal.moves[index] : written;
    return index >= 0;
}

// A Kallisto string with the side first and "e" for an empty square.
static bool parse_hub_position(Variant variant, const char *string, Position *position,
                               Error *error) {
    if ((string[0] != 'W' && string[0] != 'B') || strlen(string) != SQUARE_COUNT + 1 ||
        strspn(string, "wbWBe") != SQUARE_COUNT + 1) {
        return FAIL(error, "a position is W or B and then 32 of w b W B e, not \"%s\"",
                    excerpt_of(string).text);
    }
    KallistoPosition letters = {{0}};
    for (int square = 0; square < SQUARE_COUNT; square++) {
        letters.text[square] = (char)(string[square + 1] == 'e' ? '.' : string[square + 1]);
    }
    letters.text[SQUARE_COUNT] = string[0];
    return parse_kallisto_position(variant, letters.text, position, error);
}

static bool set_position(char *arguments, Error *error) {
    Position start = position_start(session.game.position.variant);
    char no_moves[] = "";
    char *moves = no_moves;
    for (Field field; take_field(&arguments, &field);) {
        if (strcmp(field.name, "moves") == 0) {
            moves = field.value;
        } else if (strcmp(field.name, "pos") == 0 &&
                   !parse_hub_position(start.variant, field.value, &start, error)) {
            return false;
        }
    }
    Game played = game_from(&start);
    for (const char *word = take_word(&moves); *word != '\0'; word = take_word(&moves)) {
        Move move;
        if (!parse_hub_move(word, &played.position, &move)) {
            return FAIL(error, "ply %u: \"%s\" is not a legal move when square 1 is %s",
                        (unsigned)played.plies + 1, excerpt_of(word).text,
                        numbering() == NUMBERED_FROM_A1 ? "a1" : "b8");
        }
        game_play(&played, move);
    }
    session.game = played;
    return true;
}

// False if the name is of no limit. Counts and times differ in the scale of their numbers.
static bool set_limit(Limits *limits, const char *name, int64_t count, Millis millis) {
    if (strcmp(name, "depth") == 0) {
        limits->depth = (int)clamp_int64(count, 1, MAX_DEPTH);
    } else if (strcmp(name, "nodes") == 0) {
        limits->nodes = (uint64_t)max_int64(count, 1);
    } else if (strcmp(name, "moves") == 0) {
        limits->clock.moves_to_go = (int)clamp_int64(count, 0, INT32_MAX);
    } else if (strcmp(name, "move-time") == 0) {
        limits->move_time = max_int64(millis, 1);
    } else if (strcmp(name, "time") == 0) {
        limits->has_clock = true;
        limits->clock.remaining = millis;
    } else if (strcmp(name, "inc") == 0) {
        limits->clock.increment = max_int64(millis, 0);
    } else {
        return false;
    }
    return true;
}

static bool set_level(char *arguments, Error *error) {
    HubLevel next = level.was_used ? (HubLevel){0} : level;
    for (Field field; take_field(&arguments, &field);) {
        int64_t count = 0;
        Millis millis = 0;
        const bool is_number =
            parse_scaled(field.value, 1, &count) && parse_scaled(field.value, 1000, &millis);
        const bool is_limit = set_limit(&next.limits, field.name, count, millis);
        if (is_limit && !is_number) {
            return FAIL(error, "%s needs a number, not \"%s\"", field.name,
                        excerpt_of(field.value).text);
        }
        next.is_infinite = strcmp(field.name, "infinite") == 0 || (next.is_infinite && !is_limit);
    }
    level = next;
    return true;
}

static bool go(char *arguments, Error *error) {
    enum { DEFAULT_MOVE_TIME = 1000 };
    (void)error;
    Request request = {.limits = level.is_infinite ? (Limits){0} : level.limits,
                       .until_stopped = level.is_infinite};
    for (Field field; take_field(&arguments, &field);) {
        request.ponders |= strcmp(field.name, "ponder") == 0;
        if (strcmp(field.name, "analyze") == 0) {
            request.purpose = PURPOSE_ANALYSIS;
        }
    }
    Limits *limits = &request.limits;
    limits->clock.remaining += limits->clock.increment; // Hub adds it before the move
    if (!has_limit(limits)) {
        request.until_stopped |= request.purpose == PURPOSE_ANALYSIS;
        limits->move_time = request.until_stopped ? 0 : DEFAULT_MOVE_TIME;
    }
    level.was_used = true;
    session.request = request;
    return true;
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

static void send_info(const Report *report, int index) {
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
        text_add(&text, hub_move(line->moves[i]).text);
    }
    text_add_char(&text, '"');
    add_verdict(&text, line, report->line_count > 1);
    session_send("info depth=%d%s", report->depth, info);
}

// The best line comes last, since clients keep only the latest.
static void send_report(void *context, const Report *report) {
    (void)context;
    for (int i = report->has_new_lines ? report->line_count - 1 : 0; i >= 0; i--) {
        send_info(report, i);
    }
}

static void send_answer(const Answer *answer) {
    const Line *best = &answer->best;
    if (best->length == 0) {
        session_send("done move=0-0"); // the null move of pydraughts
    } else if (best->length == 1) {
        session_send("done move=%s", hub_move(best->moves[0]).text);
    } else {
        session_send("done move=%s ponder=%s", hub_move(best->moves[0]).text,
                     hub_move(best->moves[1]).text);
    }
}

static void send_notice(void *context, const char *notice) {
    (void)context;
    char message[OUTPUT_LINE_SIZE];
    Text text = text_in(message, sizeof message);
    add_value(&text, notice);
    session_send("error message=%s", message);
}

static const ProtocolCommand COMMANDS[] = {
    {"pos", IN_TURN, .run_with = set_position, "position not changed: "},
    {"level", IN_TURN, .run_with = set_level, "level not changed: "},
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

const Protocol HUB_PROTOCOL = {
    "hub", COMMANDS, {send_report, .on_notice = send_notice}, send_answer, false};
