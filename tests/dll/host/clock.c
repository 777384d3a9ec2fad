// What the host says of time, or leaves unsaid.
#include "scenarios.h"

static void check_move_cost(Millis least_duration, Millis most_work) {
    set_up(MIDDLEGAME);
    const Cost cost = timed_think();
    if (cost.duration < least_duration || cost.work > most_work) {
        FAIL_SCENARIO("a move of %d to %d ms lasted %d and worked for %d", (int)least_duration,
                      (int)most_work, (int)cost.duration, (int)cost.work);
    }
}

static void takes_a_second_without_a_clock(void) {
    start();
    check_move_cost(900, 1200);
}

static void check_quick_move(void) { check_move_cost(30, 200); }

static void moves_quickly_on_a_clock_of_zero_or_less(void) {
    static const int CLOCKS[] = {0, -1, INT32_MIN};
    start();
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
    start();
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
    start();
    dll.EI_SetTime(HOUR, HOUR);
    dll.EI_SetTimeControl(0, HOUR);
    heard.on_report = stop_after_many_reports;
    check_quick_move();
    CHECK(heard.count < MANY_REPORTS);
    heard.count = 0;
    set_up(MIDDLEGAME);
    timed_think();
    CHECK(heard.count >= MANY_REPORTS);
}

static void keeps_to_60_ms_with_a_big_table_and_increment(void) {
    load(NULL);
    dll.EI_Initialization(record_plain, 256);
    dll.EI_SetTimeControl(1, 5000);
    dll.EI_NewGame();
    set_up(MIDDLEGAME);
    for (int ply = 0; ply < 4; ply++) {
        CHECK(think(60).work <= 60);
    }
}

static void takes_huge_clocks(void) {
    start();
    set_up(MIDDLEGAME);
    heard.on_report = stop;
    dll.EI_SetTimeControl(INT32_MAX, INT32_MAX);
    timed_think();
    think(INT32_MAX);
}

const Scenario CLOCK_SCENARIOS[] = {
    SCENARIO(takes_a_second_without_a_clock),
    SCENARIO(moves_quickly_on_a_clock_of_zero_or_less),
    SCENARIO(the_clock_overrides_the_minutes),
    SCENARIO(keeps_the_clock_itself),
    SCENARIO(keeps_to_60_ms_with_a_big_table_and_increment),
    SCENARIO(takes_huge_clocks),
    {0},
};
