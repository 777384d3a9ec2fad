// The commands that speak a text protocol on standard input and output.
#include <stdlib.h>

#include "base/numbers.h"
#include "base/words.h"
#include "common/console.h"
#include "ganymede/commands.h"
#include "ganymede/engine_flags.h"
#include "ganymede/protocol/session.h"

static const Dialect *dialect_greeted_by(const char *line) {
    static const Dialect *const DIALECTS[] = {&UCI_DIALECT, &USI_DIALECT, &HUB_DIALECT};
    for (int i = 0; i < COUNT_OF(DIALECTS); i++) {
        if (starts_with_word(line, DIALECTS[i]->greeting)) {
            return DIALECTS[i];
        }
    }
    return NULL;
}

// Words that the session would skip may come before a greeting too.
static const Dialect *dialect_picked_by(const Session *session, char *line) {
    const Dialect *dialect = dialect_greeted_by(line);
    return dialect != NULL ? dialect : dialect_greeted_by(session_command_in(session, line));
}

static void converse(Session *session, bool is_dialect_settled) {
    for (const Text *line; !session->has_quit && (line = console_read_line()) != NULL;) {
        if (line->was_cut) {
            session_notify(session, "a line of more than %d bytes is refused", MAX_LINE_BYTES);
            continue;
        }
        const Dialect *greeted =
            is_dialect_settled ? NULL : dialect_picked_by(session, line->chars);
        if (greeted != NULL) {
            session_drain(session);
            session->dialect = greeted;
            is_dialect_settled = true;
        }
        session_receive(session, line->chars);
    }
    session_drain(session);
}

// With no dialect, it is UCI until a greeting picks one.
static int serve(const Dialect *dialect, const FlagValues *settings) {
    Error error;
    Engine *engine = engine_from_flags(settings, &error);
    if (engine == NULL) {
        return complain("%s", error.text);
    }
    Session session;
    const bool is_open = session_open(&session, engine, dialect ? dialect : &UCI_DIALECT, &error);
    if (is_open) {
        converse(&session, dialect != NULL);
    }
    session_close(&session);
    engine_destroy(engine);
    return is_open ? EXIT_SUCCESS : complain("%s", error.text);
}

int run_any_protocol(void) { return serve(NULL, &(FlagValues){0}); }

int run_protocol(int argc, char **argv) {
    FlagValues settings = {0};
    const Flag flags[] = {engine_option_flag(&settings), {0}};
    const Syntax syntax = {"ganymede uci|usi|hub [--option NAME=VALUE]...",
                           "Speaks that protocol on standard input and output. With no argument\n"
                           "and a pipe for input, the first word that is read picks the protocol.",
                           flags, 0, 0};
    const Dialect *dialect = dialect_greeted_by(argv[0]);
    read_arguments(&syntax, argc, argv);
    return serve(dialect, &settings);
}
