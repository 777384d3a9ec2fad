#include "ganymede/protocol/session.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"

enum { MAX_QUEUE_BYTES = 2 << 20 };

struct QueuedLine {
    QueuedLine *next;
    size_t size;
    char text[];
};

bool session_open(Session *session, Engine *engine, const Protocol *protocol, Error *error) {
    *session = (Session){.protocol = protocol,
                         .engine = engine,
                         .game = game_start(engine_variant(engine)),
                         .numbering = NUMBERED_FROM_A1,
                         .book_plies = UINT32_MAX,
                         .log = log_create(),
                         .output_lock = mutex_create(),
                         .lock = mutex_create()};
    if (session->log == NULL || session->output_lock == NULL || session->lock == NULL) {
        return FAIL(error, "there is not enough memory");
    }
    const Options options = engine_options(engine);
    return log_open(session->log, options.log_file, error);
}

void session_close(Session *session) {
    mutex_destroy(session->lock);
    mutex_destroy(session->output_lock);
    log_destroy(session->log);
}

void session_send(Session *session, const char *format, ...) {
    char line[OUTPUT_LINE_SIZE];
    Text text = text_in(line, sizeof line);
    TEXT_PRINT_REST(&text, format, format);

    mutex_lock(session->output_lock);
    log_print(session->log, "< %s", line);
    line[text.length] = '\n';
    fwrite(line, 1, text.length + 1, stdout);
    fflush(stdout);
    mutex_unlock(session->output_lock);
}

void session_notify(Session *session, const char *format, ...) {
    char notice[2 * PATH_SIZE];
    Text text = text_in(notice, sizeof notice);
    TEXT_PRINT_REST(&text, format, format);
    session->protocol->send_notice(session, notice);
}

void session_set_option(Session *session, const char *name, const char *value) {
    Error error;
    const bool is_log = option_named(name) == option_named("Log");
    if ((is_log && !log_open(session->log, value, &error)) ||
        !engine_set_option(session->engine, name, value, &error)) {
        session_notify(session, "%s", error.text);
    }
    if (engine_variant(session->engine) != session->game.position.variant) {
        session_new_game(session);
    }
}

static void pass_report(void *context, const Report *report) {
    Session *session = context;
    session->protocol->send_report(session, report);
}

static void pass_notice(void *context, const char *text) { session_notify(context, "%s", text); }

static Listener listener_of(Session *session) {
    return (Listener){.on_report = pass_report, .on_notice = pass_notice, .context = session};
}

void session_prepare(Session *session) {
    if (!session->searches.is_running) {
        const Listener listener = listener_of(session);
        engine_prepare(session->engine, &listener);
    }
}

// Tells the running search what the host has said about it, perhaps before it began.
static void signal_search(Session *session) {
    Searches *searches = &session->searches;
    if (!searches->is_running) {
        return;
    }
    if (searches->ponders && searches->begun <= searches->hit_through) {
        searches->ponders = false;
        engine_ponder_hit(session->engine);
    }
    const bool is_abandoned = searches->asked > searches->begun || searches->is_draining;
    if (searches->begun <= searches->stopped_through ||
        ((searches->is_endless || searches->ponders) && is_abandoned)) {
        engine_stop(session->engine);
    }
}

void session_search(Session *session, Request request) {
    request.listener = listener_of(session);
    request.line_count = engine_options(session->engine).line_count;
    engine_set_game(session->engine, &session->game);
    Searches *searches = &session->searches;
    searches->search = engine_begin(session->engine, &request);
    searches->begun++;
    searches->is_running = true;
    searches->is_endless = request.until_stopped || !has_limit(&request.limits);
    searches->ponders = request.ponders;
    signal_search(session);
}

void session_new_game(Session *session) {
    engine_new_game(session->engine);
    session->game = engine_game(session->engine);
}

void session_stop(Session *session) {
    session->searches.stopped_through = session->searches.asked;
    signal_search(session);
}

void session_ponder_hit(Session *session) {
    session->searches.hit_through = session->searches.asked;
    signal_search(session);
}

void session_quit(Session *session) {
    session->has_quit = true;
    session_stop(session);
}

static const ProtocolCommand *command_of(const Session *session, const char *line) {
    const ProtocolCommand *command = session->protocol->commands;
    while (command->name != NULL && !starts_with_word(line, command->name)) {
        command++;
    }
    return command->name != NULL ? command : NULL;
}

char *session_command_in(const Session *session, char *line) {
    while (session->protocol->skips_unknown_words && *line != '\0' &&
           command_of(session, line) == NULL) {
        line += skip_spaces(line) - line;
        while (*line != '\0' && !is_space(*line)) {
            line++;
        }
    }
    return line;
}

static void run_command(Session *session, char *line) {
    const ProtocolCommand *command = command_of(session, line);
    if (command->run != NULL) {
        command->run(session);
    } else {
        take_word(&line);
        command->run_with(session, line);
    }
}

static void run_queued(Session *session) {
    LineQueue *queue = &session->queue;
    while (!session->searches.is_running && queue->first != NULL) {
        QueuedLine *line = queue->first;
        queue->first = line->next;
        queue->bytes -= line->size;
        run_command(session, line->text);
        free(line);
    }
}

// The worker: runs the search that has begun, and then whatever has been waiting for it.
static void work(void *context) {
    Session *session = context;
    mutex_lock(session->lock);
    while (session->searches.is_running) {
        Search *search = session->searches.search;
        mutex_unlock(session->lock);
        const Answer answer = engine_run(session->engine, search);
        mutex_lock(session->lock);
        session->protocol->send_answer(session, &answer);
        session->searches.is_running = false;
        run_queued(session);
    }
    mutex_unlock(session->lock);
}

static void set_draining(Session *session, bool is_draining) {
    mutex_lock(session->lock);
    session->searches.is_draining = is_draining;
    signal_search(session);
    mutex_unlock(session->lock);
}

void session_drain(Session *session) {
    set_draining(session, true);
    if (session->worker != NULL) {
        thread_join(session->worker);
        session->worker = NULL;
    }
    set_draining(session, false);
}

static void start_worker(Session *session) {
    session->worker = thread_start(work, session);
    if (session->worker == NULL) {
        set_draining(session, true);
        work(session);
        set_draining(session, false);
    }
}

// False if there is no room, and reading has to pause until the queue is done.
static bool queue_line(Session *session, const ProtocolCommand *command, const char *line) {
    LineQueue *queue = &session->queue;
    const size_t text_size = strlen(line) + 1;
    const size_t size = sizeof(QueuedLine) + text_size;
    QueuedLine *copy = queue->bytes + size <= MAX_QUEUE_BYTES ? malloc(size) : NULL;
    if (copy == NULL) {
        return false;
    }
    copy->next = NULL;
    copy->size = size;
    memcpy(copy->text, line, text_size);
    *(queue->first == NULL ? &queue->first : &queue->last->next) = copy;
    queue->last = copy;
    queue->bytes += size;
    session->searches.asked += command->schedule == BEGINS_SEARCH;
    signal_search(session);
    return true;
}

void session_receive(Session *session, char *line) {
    log_print(session->log, "> %s", line);
    line = session_command_in(session, line);
    const ProtocolCommand *command = command_of(session, line);
    if (command == NULL) {
        return;
    }
    if (command->schedule != AT_ONCE) {
        mutex_lock(session->lock);
        const bool is_queued = session->searches.is_running && queue_line(session, command, line);
        mutex_unlock(session->lock);
        if (is_queued) {
            return;
        }
        session_drain(session);
    }
    mutex_lock(session->lock);
    session->searches.asked += command->schedule == BEGINS_SEARCH;
    run_command(session, line);
    mutex_unlock(session->lock);
    if (command->schedule == BEGINS_SEARCH) {
        start_worker(session);
    }
}
