// FreeLibrary with a call under way on another thread, with no stop and no exit call before it.
#include "checkerboard/board.h"
#include "mock_database.h"
#include "scenarios.h"

#define ENDGAME "BBbb........................WWwww"

// A call on a thread of its own.
static struct {
    void (*call)(void);
    Thread *thread;
    const char *move; // as the DLL returned it, or NULL
    CbBoard board;
    char status[CB_TEXT_SIZE];
} caller;

static void analyse(void) { dll.EI_Analyse(); }
static void think_for_hours(void) { caller.move = dll.EI_Think(); }
static void hit_for_hours(void) { caller.move = dll.EI_PonderHit("a3b4"); }

static void get_move_for_hours(void) {
    const int play_now = 0;
    CbMove move;
    caller.board = cb_board(&board);
    dll.getmove(&caller.board, CB_WHITE, 100000, caller.status, &play_now, 0, 0, &move);
}

static void (*const SEARCHES[])(void) = {get_move_for_hours, analyse, think_for_hours,
                                         hit_for_hours};

static void make_call(void *argument) {
    (void)argument;
    caller.call();
}

static void begin_call(void (*call)(void)) {
    memset(&caller, 0, sizeof caller);
    caller.call = call;
    caller.thread = thread_start(make_call, NULL);
    CHECK(caller.thread != NULL);
}

static void load_for_long_search(const char *folder) {
    load(folder);
    dll.EI_Initialization(record_plain, 1);
    dll.EI_SetTime(100 * HOUR, HOUR);
    set_up(MIDDLEGAME);
}

static bool has_reported(int reports_before) {
    return heard.count > reports_before || *(volatile char *)caller.status != '\0';
}

static void begin_search(void (*search)(void)) {
    const int reports = heard.count;
    begin_call(search);
    WAIT_UNTIL(has_reported(reports));
}

// The call returns unasked and the DLL goes, but not the move that it returned.
static void check_departure(void) {
    thread_join(caller.thread);
    WAIT_UNTIL(!is_loaded());
    if (caller.call == hit_for_hours) {
        accept_move("a3b4");
    }
    if (caller.move != NULL) {
        accept_move(caller.move);
    }
    show_progress();
}

static void is_unloaded_in_mid_search(void) {
    const char *folders[] = {install("one", "Threads = 1"), install("two", "Threads = 2")};
    const int threads = threads_running();
    for (int i = 0; i < COUNT_OF(folders) * COUNT_OF(SEARCHES); i++) {
        load_for_long_search(folders[i % COUNT_OF(folders)]);
        begin_search(SEARCHES[i / COUNT_OF(folders)]);
        unload();
        check_departure();
    }
    WAIT_UNTIL(threads_running() <= threads);
}

// Sleep is too coarse for this.
static void pause_for(Micros pause) {
    const Micros end = clock_micros() + pause;
    while (clock_micros() < end) {
    }
}

// The first helper shows that the call has begun, or on a single core the first report.
static void is_unloaded_while_helpers_start(void) {
    const char *folder = install("crowd", "Threads = 16");
    for (int i = 0; i < 2 * COUNT_OF(SEARCHES); i++) {
        load_for_long_search(folder);
        const int threads = threads_started();
        const int reports = heard.count;
        begin_call(SEARCHES[i % COUNT_OF(SEARCHES)]);
        while (threads_started() < threads + 2 && !has_reported(reports)) {
        }
        pause_for((Micros)100 * i);
        unload();
        check_departure();
    }
}

// The pauses spread the unload over the end of the helpers, of the search and of the call.
static void is_unloaded_while_a_search_ends(void) {
    const char *folder = install("ending", "Threads = 3");
    for (Micros pause = 0; pause < 4000; pause += pause / 2 + 50) {
        load_for_long_search(folder);
        begin_search(analyse);
        dll.EI_Stop();
        pause_for(pause);
        unload();
        check_departure();
    }
}

static atomic_int waits;
static atomic_bool window_is_busy;

static void wait_for_window(void) {
    waits++;
    WAIT_UNTIL(!window_is_busy);
}

static void make_invalid_move(void) { dll.EI_MakeMove("h8h9"); }
static void set_up_invalid_board(void) { dll.EI_SetupBoard("w"); }

static void analyse_with_database(Export through) {
    mocks[0] = (Mock){.truth = always_drawn, .pieces = 7, .on_probe = wait_for_window};
    offer(&mocks[0], through);
    dll.EI_Initialization(NULL, 1);
    set_up(ENDGAME);
    dll.EI_Analyse();
}

static void analyse_with_object(void) { analyse_with_database(THROUGH_OBJECT); }
static void analyse_with_function(void) { analyse_with_database(THROUGH_FUNCTION); }

static void offer_slow_object(void) {
    mocks[0] = (Mock){.pieces = 7, .on_load = wait_for_window};
    offer(&mocks[0], THROUGH_OBJECT);
}

static void begin_and_keep_waiting(void (*call)(void)) {
    waits = 0;
    window_is_busy = true;
    heard.on_report = heard.on_notice = wait_for_window;
    begin_call(call);
    WAIT_UNTIL(waits == 1);
}

// The callback or probe waits for the very thread that unloads. None may follow it.
static void is_unloaded_while_a_callback_waits(void) {
    static void (*const CALLS[])(void) = {
        analyse,           think_for_hours,     make_invalid_move,    set_up_invalid_board,
        offer_slow_object, analyse_with_object, analyse_with_function};
    const char *folder = install("waiting", "Threads = 2");
    for (int i = 0; i < COUNT_OF(CALLS); i++) {
        load_for_long_search(folder);
        begin_and_keep_waiting(CALLS[i]);
        unload();
        CHECK(is_loaded());
        window_is_busy = false;
        check_departure();
        CHECK(waits == 1);
    }
}

static void is_unloaded_from_a_callback(void) {
    load_for_long_search(install("inside", "Threads = 2"));
    heard.on_report = unload;
    begin_call(think_for_hours);
    check_departure();
}

static void is_loaded_again_before_the_search_has_left(void) {
    const char *folder = install("again", "Threads = 2");
    load_for_long_search(folder);
    begin_and_keep_waiting(analyse);
    unload();
    heard.on_report = NULL;
    load_for_long_search(folder);
    window_is_busy = false;
    thread_join(caller.thread);
    analyse_to(12);
    CHECK(heard.depth >= 12);
    check_board();
    unload();
    CHECK(!is_loaded());
}

static void searches_on_while_the_host_has_another_reference(void) {
    load(NULL);
    load_for_long_search(NULL);
    const int threads = threads_running();
    Worker worker;
    begin_analysis(&worker);
    unload();
    const int reports = heard.count;
    WAIT_UNTIL(heard.count > reports + 3 || worker.has_returned);
    CHECK(!worker.has_returned);
    unload();
    await(&worker);
    // Wine 8 now and then faults in any program that ends just as one of its threads does.
    WAIT_UNTIL(!is_loaded() && threads_running() <= threads);
}

// As CheckerBoard exits.
static void the_process_may_end_straight_after_unloading(void) {
    load_for_long_search(install("exit", "Threads = 2"));
    begin_search(get_move_for_hours);
    unload();
}

static void the_process_may_end_while_the_dll_unloads_itself(void) {
    load_for_long_search(install("exit", "Threads = 2"));
    begin_search(get_move_for_hours);
    unload();
    thread_join(caller.thread);
}

static void exit_calls_start_no_thread(void) {
    load_for_long_search(install("exits", "Threads = 1"));
    const int threads = threads_started();
    begin_and_keep_waiting(analyse);
    for (int i = 0; i < 10; i++) {
        dll.EI_OnExit();
        dll.EI_Exit();
    }
    unload();
    window_is_busy = false;
    check_departure();
    CHECK(threads_started() <= threads + 2); // the caller's, and the one that unloads the DLL
}

// One for each move would cost more than a short clock's increment.
static void a_move_starts_no_thread(void) {
    load_for_long_search(install("moves", "Threads = 1"));
    const int threads = threads_started();
    for (int i = 0; i < 10; i++) {
        set_up(MIDDLEGAME);
        dll.EI_SetTime(100, 100);
        accept_move(dll.EI_Think());
    }
    CHECK(threads_started() == threads);
    unload();
    CHECK(!is_loaded());
}

const Scenario UNLOAD_SCENARIOS[] = {
    SCENARIO(is_unloaded_in_mid_search),
    SCENARIO(is_unloaded_while_helpers_start),
    SCENARIO(is_unloaded_while_a_search_ends),
    SCENARIO(is_unloaded_while_a_callback_waits),
    SCENARIO(is_unloaded_from_a_callback),
    SCENARIO(is_loaded_again_before_the_search_has_left),
    SCENARIO(searches_on_while_the_host_has_another_reference),
    SCENARIO(the_process_may_end_straight_after_unloading),
    SCENARIO(the_process_may_end_while_the_dll_unloads_itself),
    SCENARIO(exit_calls_start_no_thread),
    SCENARIO(a_move_starts_no_thread),
    {0},
};
