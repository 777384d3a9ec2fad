// What the text protocols share: one conversation with a host, and the thread that searches.
//
// Input is always being read. A command that would disturb a search waits for its answer, so a
// script may send many searches in one go.
#pragma once

#include <stdatomic.h>

#include "base/log.h"
#include "engine.h"
#include "ganymede/protocol/hub_input.h"

#define PROTOCOL_AUTHOR "the Ganymede project"

// Holds a line of play in which every move is the longest capture.
enum { OUTPUT_LINE_SIZE = 256 + MAX_LINE_PLIES * sizeof(MoveText) };

typedef struct Session Session;

typedef enum {
    AT_ONCE,       // also during a search
    IN_TURN,       // after the searches that were asked for earlier
    BEGINS_SEARCH, // the same, and it calls `session_search` once
} Schedule;

// Commands run one at a time, on either thread. Each has one of the two functions.
typedef struct {
    const char *name;
    Schedule schedule;
    void (*run)(Session *session);
    void (*run_with)(Session *session, char *arguments);
} ProtocolCommand;

typedef struct {
    const char *greeting;            // the word that picks the protocol
    const ProtocolCommand *commands; // ends with {0}
    void (*send_report)(Session *session, const Report *report);
    void (*send_answer)(Session *session, const Answer *answer);
    void (*send_notice)(Session *session, const char *text);
    bool skips_unknown_words; // so that a command need not be the first word of its line
} Protocol;

extern const Protocol UCI_PROTOCOL;
extern const Protocol USI_PROTOCOL;
extern const Protocol HUB_PROTOCOL;

// Searches are numbered from 1 as they are asked for, so that a stop finds those still waiting.
typedef struct {
    uint64_t asked;
    uint64_t begun;
    uint64_t stopped_through;
    uint64_t hit_through;
    bool is_running;
    bool is_endless;
    bool ponders;
    bool is_draining; // no input is being read, so nothing else could end an endless search
    Search *search;
} Searches;

typedef struct QueuedLine QueuedLine;

// The commands that wait for a search to end, oldest first.
typedef struct {
    QueuedLine *first;
    QueuedLine *last;
    size_t bytes;
} LineQueue;

struct Session {
    const Protocol *protocol;
    Engine *engine;
    Game game;
    bool has_quit;

    // Settings of the protocols.
    atomic_bool is_debugging;
    bool analyses;
    bool is_analysing; // in the UCI or USI search that is under way
    int mate_plies;    // of the USI "go mate" that is under way, or 0
    Numbering numbering;
    HubLevel level;
    uint32_t book_plies;

    // Private to session.c.
    Log *log;
    Mutex *output_lock;
    Mutex *lock;
    Thread *worker;
    LineQueue queue;
    Searches searches;
};

// The session borrows the engine. Close it even if opening fails.
bool session_open(Session *session, Engine *engine, const Protocol *protocol, Error *error);
void session_close(Session *session);

// The line from its command on, or from the word that stands in the place of one.
char *session_command_in(const Session *session, char *line);

// Runs, queues or ignores a line from the host.
void session_receive(Session *session, char *line);

// Waits for the answer to every search, and stops those that would not end by themselves.
void session_drain(Session *session);

// Writes one line, from any thread.
void session_send(Session *session, const char *format, ...) PRINTF_LIKE(2);
void session_notify(Session *session, const char *format, ...) PRINTF_LIKE(2);

// For commands. Problems are reported to the host.
void session_set_option(Session *session, const char *name, const char *value);
void session_prepare(Session *session);
void session_search(Session *session, Request request);

// Commands of every protocol.
void session_new_game(Session *session);
void session_stop(Session *session);
void session_ponder_hit(Session *session);
void session_quit(Session *session);
