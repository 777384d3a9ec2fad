// Calls that come during a search: from another thread, or from inside a callback.
#include "scenarios.h"

static void make_move(void) { play("a3b4"); }
static void set_up_board(void) { set_up("bbbbb..bb..b........w..ww..wwwwwb"); }
static void end_session(void) { dll.EI_OnExit(); }

static void new_game(void) {
    dll.EI_NewGame();
    board = position_start(tested_game);
}

static void (*const INTERRUPTIONS[])(void) = {stop, make_move, set_up_board, new_game, end_session};

static void (*interruption)(void);

// Each way of ending each kind of search leaves the board as the host has it.
static void try_interruptions(void (*interrupt)(Worker *worker)) {
    load(NULL);
    for (int i = 0; i < 2 * COUNT_OF(INTERRUPTIONS); i++) {
        dll.EI_Initialization(record_plain, 1);
        set_up(MIDDLEGAME);
        interruption = INTERRUPTIONS[i / 2];
        Worker worker = {.thinks = i % 2 == 1};
        interrupt(&worker);
        await(&worker);
        CHECK(heard.thread == worker.id);
        if (worker.thinks && (interruption == stop || interruption == end_session)) {
            accept_move(worker.move.text);
        } else {
            CHECK(strcmp(worker.move.text, "") == 0);
        }
        const int reports = heard.count;
        Sleep(20);
        CHECK(heard.count == reports && heard.notice_count == 0);
        check_board();
    }
}

static void begin(Worker *worker) { (worker->thinks ? begin_thinking : begin_analysis)(worker); }

static void interrupt_from_outside(Worker *worker) {
    begin(worker);
    interruption();
}

static void is_interrupted_from_another_thread(void) { try_interruptions(interrupt_from_outside); }

static void interrupt_once(void) {
    heard.on_report = NULL;
    interruption();
}

static void interrupt_from_inside(Worker *worker) {
    heard.on_report = interrupt_once;
    begin(worker);
}

static void is_interrupted_from_a_callback(void) { try_interruptions(interrupt_from_inside); }

static atomic_bool window_is_busy;

static void wait_for_window(void) { WAIT_UNTIL(!window_is_busy); }

static void begin_and_keep_waiting(Worker *worker) {
    window_is_busy = true;
    heard.on_report = wait_for_window;
    begin(worker);
}

static void interrupt_while_waited_for(Worker *worker) {
    begin_and_keep_waiting(worker);
    interruption();
    window_is_busy = false;
}

static void is_interrupted_by_the_thread_that_a_callback_waits_for(void) {
    try_interruptions(interrupt_while_waited_for);
}

static void searches_while_a_callback_waits(void) {
    start();
    set_up(MIDDLEGAME);
    Worker worker = {.thinks = true};
    begin_and_keep_waiting(&worker);
    dll.EI_Initialization(NULL, 2);
    check_board();
    window_is_busy = false;
    await(&worker);
    CHECK(strcmp(worker.move.text, "") == 0);
    check_board();
}

static void a_stop_with_no_search_does_not_cancel_the_next(void) {
    start();
    set_up(MIDDLEGAME);
    dll.EI_Stop();
    Worker worker;
    begin_thinking(&worker);
    WAIT_UNTIL(heard.depth >= 10 || worker.has_returned);
    CHECK(!worker.has_returned);
    dll.EI_Stop();
    await(&worker);
}

static void invalid_input_neither_stops_a_search_nor_calls_back_on_its_own_thread(void) {
    start();
    set_up(MIDDLEGAME);
    Worker worker;
    begin_analysis(&worker);
    dll.EI_MakeMove("h8h9");
    WAIT_UNTIL(heard.notice_count == 1);
    CHECK(heard.thread == worker.id && !worker.has_returned);
    dll.EI_Stop();
    await(&worker);

    dll.EI_MakeMove("h8h9");
    CHECK(heard.notice_count == 1);
    check_board();
    CHECK(heard.notice_count == 2);
}

static int nested_calls;

static void analyse_again(void) {
    if (heard.notice_count == 0) {
        nested_calls++;
        dll.EI_Analyse();
    }
    dll.EI_Stop();
}

static void searches_inside_searches_do_not_overflow_the_stack(void) {
    start();
    set_up(".................b...w..........w");
    heard.on_report = analyse_again;
    run_on_small_stack(analyse_again);
    heard.on_report = NULL;
    check_board();
    CHECK(nested_calls > 1);
}

// `measure_stop` has the figures; this catches a stop that is heard late or that waits.
static void stops_promptly(void) {
    enum { STOPS = 10, MOST_PER_STOP = 15 };
    start();
    meter_waits();
    Millis spent = 0;
    for (int i = 0; i < STOPS; i++) {
        spent += stop_cost().spent;
    }
    CHECK(spent <= (Millis)STOPS * MOST_PER_STOP);
}

const Scenario THREAD_SCENARIOS[] = {
    SCENARIO(is_interrupted_from_another_thread),
    SCENARIO(is_interrupted_from_a_callback),
    SCENARIO(is_interrupted_by_the_thread_that_a_callback_waits_for),
    SCENARIO(searches_while_a_callback_waits),
    SCENARIO(a_stop_with_no_search_does_not_cancel_the_next),
    SCENARIO(invalid_input_neither_stops_a_search_nor_calls_back_on_its_own_thread),
    SCENARIO(searches_inside_searches_do_not_overflow_the_stack),
    SCENARIO(stops_promptly),
    {0},
};
