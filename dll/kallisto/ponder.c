// The thread must be gone when the host unloads the DLL, yet DllMain cannot join it: a thread
// needs the loader's lock to start and to exit, and DllMain holds that. A reference of its own
// would keep it searching after the unload. So we wait for it to start, it starts no other thread,
// and it announces its end from inside a system call that never returns.
#include "kallisto/ponder.h"

#include <stdatomic.h>
#include <windows.h>

enum {
    STACK_SIZE = 1 << 20,
    GUESSING_NODES = 2000,
    LONGEST_MILLIS = 10 * 60 * 1000, // the player may have left the game for good
};

static struct {
    HANDLE progress; // a semaphore, released at the thread's start and at its end; or NULL
    Engine *engine;
    Game foreseen;
    atomic_bool should_stop;
} ponder;

static bool wants_stop(void *context) {
    (void)context;
    return ponder.should_stop;
}

static void release_and_exit(HANDLE semaphore) {
    // The wait is alertable, and so runs ExitThread.
    if (QueueUserAPC((PAPCFUNC)(void (*)(void))ExitThread, GetCurrentThread(), 0)) {
        SignalObjectAndWait(semaphore, GetCurrentThread(), INFINITE, TRUE);
    }
    ReleaseSemaphore(semaphore, 1, NULL);
}

static DWORD WINAPI run(void *argument) {
    (void)argument;
    const Request request = {.purpose = PURPOSE_PLAY,
                             .limits = {.move_time = LONGEST_MILLIS},
                             .foreseen = &ponder.foreseen,
                             .in_background = true,
                             .listener = {.wants_stop = wants_stop}};
    Search *search = engine_begin(ponder.engine, &request);
    ReleaseSemaphore(ponder.progress, 1, NULL);
    engine_run(ponder.engine, search);
    release_and_exit(ponder.progress);
    return 0;
}

static void forget_thread(void) {
    CloseHandle(ponder.progress);
    ponder.progress = NULL;
}

static Line guess_reply(Engine *engine) {
    const Request request = {.purpose = PURPOSE_ANALYSIS,
                             .limits = {.nodes = GUESSING_NODES},
                             .line_count = 1,
                             .in_background = true};
    return engine_search(engine, &request).best;
}

void ponder_start(Engine *engine, const Move *expected_reply) {
    ponder_end();
    const Line reply = expected_reply == NULL ? guess_reply(engine)
                                              : (Line){.length = 1, .moves = {*expected_reply}};
    if (reply.length == 0) {
        return;
    }
    ponder.engine = engine;
    ponder.foreseen = engine_game(engine);
    game_play(&ponder.foreseen, reply.moves[0]);
    ponder.should_stop = false;
    ponder.progress = CreateSemaphoreW(NULL, 0, 2, NULL);
    if (ponder.progress == NULL) {
        return;
    }
    HANDLE thread =
        CreateThread(NULL, STACK_SIZE, run, NULL, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (thread == NULL) {
        forget_thread();
        return;
    }
    CloseHandle(thread);
    WaitForSingleObject(ponder.progress, INFINITE);
}

void ponder_end(void) {
    if (ponder.progress != NULL) {
        ponder.should_stop = true;
        WaitForSingleObject(ponder.progress, INFINITE);
        forget_thread();
    }
}
