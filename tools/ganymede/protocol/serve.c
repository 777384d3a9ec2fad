// The commands that speak a text protocol on standard input and output.
#include <stdlib.h>

#include "base/numbers.h"
#include "base/words.h"
#include "common/console.h"
#include "ganymede/arguments.h"
#include "ganymede/commands.h"
#include "ganymede/protocol/session.h"

static const Protocol *protocol_greeted_by(const char *line) {
    static const Protocol *const PROTOCOLS[] = {&UCI_PROTOCOL, &USI_PROTOCOL, &HUB_PROTOCOL};
    for (int i = 0; i < COUNT_OF(PROTOCOLS); i++) {
        if (starts_with_word(line, PROTOCOLS[i]->greeting)) {
            return PROTOCOLS[i];
        }
    }
    return NULL;
}

// Words that the session would skip may come before a greeting too.
static const Protocol *protocol_picked_by(const Session *session, char *line) {
    const Protocol *protocol = protocol_greeted_by(line);
    return protocol != NULL ? protocol : protocol_greeted_by(session_command_in(session, line));
}

static void read_commands(Session *session, bool is_protocol_settled) {
    for (const Text *line; !session->has_quit && (line = console_read_line()) != NULL;) {
        if (line->was_cut) {
            session_notify(session, "a line of more than %d bytes is refused", MAX_LINE_BYTES);
            continue;
        }
        const Protocol *greeted =
            is_protocol_settled ? NULL : protocol_picked_by(session, line->chars);
        if (greeted != NULL) {
            session_drain(session);
            session->protocol = greeted;
            is_protocol_settled = true;
        }
        session_receive(session, line->chars);
    }
    session_drain(session);
}

// With no protocol, it is UCI until a greeting picks one.
static int serve(const Protocol *protocol, const EngineChoice *choice) {
    Engine *engine = chosen_engine(choice);
    Session session;
    Error error;
    const bool is_open =
        session_open(&session, engine, protocol ? protocol : &UCI_PROTOCOL, &error);
    if (is_open) {
        speak(LANGUAGE_ENGLISH); // to the host
        read_commands(&session, protocol != NULL);
    }
    session_close(&session);
    engine_destroy(engine);
    return is_open ? EXIT_SUCCESS : complain("%s", error.text);
}

int run_any_protocol(void) { return serve(NULL, &(EngineChoice){0}); }

int run_protocol(int argc, char **argv) {
    EngineChoice choice = {0};
    const Flag flags[] = {ENGINE_FLAGS(&choice), {0}};
    const Syntax syntax = {
        N_("ganymede uci|usi|hub [--option NAME=VALUE]..."),
        N_("Speaks that protocol on standard input and output. With no argument\n"
           "and a pipe for input, the first word that is read picks the protocol."),
        flags, 0, 0};
    const Protocol *protocol = protocol_greeted_by(argv[0]);
    read_arguments(&syntax, argc, argv);
    return serve(protocol, &choice);
}
