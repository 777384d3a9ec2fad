// What the host says of time, or leaves unsaid.
#include <math.h>

#include "checkerboard/board.h"
#include "scenarios.h"

static void start_metered(void) {
    start();
    meter_waits();
}

static void think_now(void) { accept_move(dll.EI_Think()); }

// See meters.h for which to bound.
typedef struct {
    Millis duration;
    Millis work;
    Millis waiting;
} Cost;

static Cost cost_of(void (*move)(void)) {
    const Cost before = {clock_millis(), work_millis(), waited_millis()};
    move();
    return (Cost){clock_millis() - before.duration, work_millis() - before.work,
                  waited_millis() - before.waiting};
}

// A move on one thread has nothing to wait for. Were waits only added to the work, a busy machine
// would leave room for them.
static void check_cost(void (*move)(void), Millis least_duration, Millis most_work) {
    const Cost cost = cost_of(move);
    if (cost.duration < least_duration || cost.work > most_work || cost.waiting > 0) {
        FAIL_SCENARIO("a move of %d to %d ms lasted %d, worked for %d and waited for %d",
                      (int)least_duration, (int)most_work, (int)cost.duration, (int)cost.work,
                      (int)cost.waiting);
    }
}

static void check_move_cost(Millis least_duration, Millis most_work) {
    set_up(MIDDLEGAME);
    check_cost(think_now, least_duration, most_work);
}

enum { PLANTED = 100 };

// As the DLL's own code would call it.
static void sleep_in_the_dll(void) { ((void(WINAPI *)(DWORD)) * import_slot("Sleep"))(PLANTED); }

// Or the scenarios below would pass a DLL that sleeps past its time.
static void the_cost_of_a_move_includes_its_sleep(void) {
    start_metered();
    set_up(MIDDLEGAME);
    dll.EI_SetTime(1, 1);
    heard.on_report = sleep_in_the_dll;
    CHECK(cost_of(think_now).waiting >= PLANTED * 4 / 5);
}

static void takes_a_second_without_a_clock(void) {
    start_metered();
    check_move_cost(900, 1200);
}

static void check_quick_move(void) { check_move_cost(30, 200); }

static void moves_quickly_on_a_clock_of_zero_or_less(void) {
    static const int CLOCKS[] = {0, -1, INT32_MIN};
    start_metered();
    for (int i = 0; i < COUNT_OF(CLOCKS); i++) {
        dll.EI_SetTimeControl(CLOCKS[i], CLOCKS[i]);
        check_quick_move();
        dll.EI_SetTimeControl(60, 0);
        dll.EI_SetTime(CLOCKS[i], CLOCKS[i]);
        check_quick_move();
    }
}

static void the_clock_overrides_the_minutes(void) {
    static const int MINUTES[] = {0, 120, INT32_MAX};
    start_metered();
    for (int i = 0; i < COUNT_OF(MINUTES); i++) {
        dll.EI_SetTimeControl(MINUTES[i], 0);
        dll.EI_SetTime(1000, 1000);
        check_move_cost(5, 500);
    }
}

// More than a quick move has time for.
enum { MANY_REPORTS = 6 };

static void stop_after_many_reports(void) {
    if (heard.count >= MANY_REPORTS) {
        dll.EI_Stop();
    }
}

// With no time to start with, all that it has is what it has earned.
static void keeps_the_clock_itself(void) {
    start_metered();
    dll.EI_SetTime(HOUR, HOUR);
    dll.EI_SetTimeControl(0, HOUR);
    heard.on_report = stop_after_many_reports;
    check_quick_move();
    CHECK(heard.count < MANY_REPORTS);
    heard.count = 0;
    set_up(MIDDLEGAME);
    think_now();
    CHECK(heard.count >= MANY_REPORTS);
}

static void keeps_to_60_ms_with_a_big_table_and_increment(void) {
    load(NULL);
    meter_waits();
    dll.EI_Initialization(record_plain, 256);
    dll.EI_SetTimeControl(1, 5000);
    dll.EI_NewGame();
    set_up(MIDDLEGAME);
    for (int ply = 0; ply < 4; ply++) {
        dll.EI_SetTime(60, 60);
        check_cost(think_now, 0, 60);
    }
}

static void takes_huge_clocks(void) {
    start();
    set_up(MIDDLEGAME);
    heard.on_report = stop;
    dll.EI_SetTimeControl(INT32_MAX, INT32_MAX);
    think_now();
    think(INT32_MAX);
}

static struct {
    double seconds;
    int flags;
    int packed_clock;
} level;

static void get_move(void) {
    const Position position = position_named(MIDDLEGAME);
    const CbBoard before = cb_board(&position);
    CbBoard after = before;
    char status[CB_TEXT_SIZE];
    dll.getmove(&after, CB_WHITE, level.seconds, status, NULL, level.flags, level.packed_clock,
                NULL);
    CHECK(memcmp(&after, &before, sizeof after) != 0);
}

static void keeps_to_the_times_of_checkerboard(void) {
    static const double QUICK[] = {0, -1, NAN};
    start_metered();
    level.seconds = 0.2;
    check_cost(get_move, 180, 300);
    for (int i = 0; i < COUNT_OF(QUICK); i++) {
        level.seconds = QUICK[i];
        check_cost(get_move, 0, 60);
    }
    level.seconds = 1000;
    level.flags = 1 << CB_CLOCK_UNIT_SHIFT;
    level.packed_clock = 200 << 16 | 5000; // the milliseconds left, and the increment
    check_cost(get_move, 0, 150);
}

const Scenario CLOCK_SCENARIOS[] = {
    SCENARIO(the_cost_of_a_move_includes_its_sleep),
    SCENARIO(takes_a_second_without_a_clock),
    SCENARIO(moves_quickly_on_a_clock_of_zero_or_less),
    SCENARIO(the_clock_overrides_the_minutes),
    SCENARIO(keeps_the_clock_itself),
    SCENARIO(keeps_to_60_ms_with_a_big_table_and_increment),
    SCENARIO(takes_huge_clocks),
    SCENARIO(keeps_to_the_times_of_checkerboard),
    {0},
};
