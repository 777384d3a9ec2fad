// The Kallisto exports. Each logs its call and hands it on; docs/developers/module.md has their
// contract.
#include "kallisto/api.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

#include "kallisto/database.h"
#include "kallisto/reporter.h"
#include "kallisto/session.h"
#include "lifetime.h"
#include "module.h"

#define LOG_CALL(format, ...)                                                                      \
    log_print(the_module()->log, "[%lu] " format, GetCurrentThreadId(), __VA_ARGS__)

static const char *presence(bool is_given) { return is_given ? "given" : "NULL"; }

static const char *or_empty(const char *string) { return string == NULL ? "" : string; }

// The buffers take turns, so that a search on another thread does not change one under its reader.
static char *returned(MoveText move) {
    enum { BUFFERS = 64 };
    static MoveText buffers[BUFFERS];
    static atomic_uint used;
    // They go with the DLL, so a host that has let go of it gets one that is never freed.
    MoveText *buffer = host_has_let_go() ? malloc(sizeof *buffer) : NULL;
    if (buffer == NULL) {
        buffer = &buffers[used++ % BUFFERS];
    }
    *buffer = move;
    LOG_CALL("returns \"%s\"", move.text);
    return buffer->text;
}

const char *__stdcall EI_GetName(void) {
    GUARD_BRIEF_CALL();

    LOG_CALL("%s()", __func__);
    return the_module()->name.text; // writable, as the format's type promises
}

// Takes the memory now, off the clock. The board stays as it is.
void __stdcall EI_Initialization(PF_SearchInfo info, int megabytes) {
    GUARD_LONG_CALL();
    LOG_CALL("%s(%s, %d)", __func__, presence(info != NULL), megabytes);
    reporter_set_plain(info);
    session_initialise(megabytes);
}

void __stdcall EI_SetSearchInfoEx(PF_SearchInfoEx info) {
    GUARD_BRIEF_CALL();
    LOG_CALL("%s(%s)", __func__, presence(info != NULL));
    reporter_set_rich(info);
}

// Hosts look for one or the other. Both end every search and forget the host's pointers.
void __stdcall EI_OnExit(void) {
    GUARD_BRIEF_CALL();
    LOG_CALL("%s()", __func__);
    session_end();
}

void __stdcall EI_Exit(void) {
    GUARD_BRIEF_CALL();
    LOG_CALL("%s()", __func__);
    session_end();
}

void __stdcall EI_NewGame(void) {
    GUARD_BRIEF_CALL();
    LOG_CALL("%s()", __func__);
    session_new_game();
}

void __stdcall EI_SetupBoard(const char *position) {
    GUARD_BRIEF_CALL();
    LOG_CALL("%s(\"%s\")", __func__, excerpt_of(or_empty(position)).text);
    session_set_up(or_empty(position));
}

void __stdcall EI_MakeMove(const char *move) {
    GUARD_BRIEF_CALL();
    LOG_CALL("%s(\"%s\")", __func__, excerpt_of(or_empty(move)).text);
    session_play(or_empty(move));
}

void __stdcall EI_SetTimeControl(int minutes, int increment_ms) {
    GUARD_BRIEF_CALL();
    LOG_CALL("%s(%d, %d)", __func__, minutes, increment_ms);
    session_set_time_control(minutes, increment_ms);
}

void __stdcall EI_SetTime(int own_ms, int opponent_ms) {
    GUARD_BRIEF_CALL();
    LOG_CALL("%s(%d, %d)", __func__, own_ms, opponent_ms);
    session_set_time(own_ms);
}

// Applies from the next search.
void __stdcall EX_SetEasyLevel(int level) {
    GUARD_BRIEF_CALL();
    const int ours = settings_level(&the_module()->settings, level);
    LOG_CALL("%s(%d): our level is %d", __func__, level, ours);
    engine_set_number(the_module()->engine, "Level", ours, NULL);
}

// Searches, plays the move on our own board, and returns it.
char *__stdcall EI_Think(void) {
    GUARD_LONG_CALL();
    LOG_CALL("%s()", __func__);
    return returned(session_think(NULL));
}

// Reports until it is stopped or the board changes.
void __stdcall EI_Analyse(void) {
    GUARD_LONG_CALL();
    LOG_CALL("%s()", __func__);
    session_analyse();
    LOG_CALL("%s returns", __func__);
}

// Returns at once, and searches in the background.
void __stdcall EI_Ponder(void) {
    GUARD_LONG_CALL();
    LOG_CALL("%s()", __func__);
    session_ponder();
}

// The opponent played any move: plays it, then acts as EI_Think.
char *__stdcall EI_PonderHit(const char *move) {
    GUARD_LONG_CALL();
    LOG_CALL("%s(\"%s\")", __func__, excerpt_of(or_empty(move)).text);
    return returned(session_think(or_empty(move)));
}

// Ends the searches under way and no later one, without waiting for them.
void __stdcall EI_Stop(void) {
    GUARD_BRIEF_CALL();
    session_stop();
    LOG_CALL("%s()", __func__);
}

void __stdcall EI_EGDB(EdAccess *database) {
    GUARD_LONG_CALL();
    LOG_CALL("%s(%s)", __func__, presence(database != NULL));
    const int pieces = database_offer_object(the_module()->engine, database);
    LOG_CALL("the database covers %d pieces", pieces);
}

void __stdcall EX_EGDB(PF_Probe probe) {
    GUARD_BRIEF_CALL();
    LOG_CALL("%s(%s)", __func__, presence(probe != NULL));
    database_offer_function(the_module()->engine, probe);
}
