// What the host says of time, or leaves unsaid.
#include "scenarios.h"

static Millis time_in_middlegame(void) {
    set_up(MIDDLEGAME);
    return timed_think();
}

static bool takes_about_a_second(void) {
    const Millis spent = time_in_middlegame();
    return spent >= 500 && spent <= 1500;
}

static void takes_a_second_without_a_clock(void) {
    start();
    CHECK_ON_SOME_TRY(takes_about_a_second);
}

static bool takes_about_100_ms(void) {
    const Millis spent = time_in_middlegame();
    return spent >= 30 && spent <= 200;
}

static void moves_quickly_on_a_clock_of_zero_or_less(void) {
    static const int CLOCKS[] = {0, -1, INT32_MIN};
    start();
    for (int i = 0; i < COUNT_OF(CLOCKS); i++) {
        dll.EI_SetTimeControl(CLOCKS[i], CLOCKS[i]);
        CHECK_ON_SOME_TRY(takes_about_100_ms);
        dll.EI_SetTimeControl(60, 0);
        dll.EI_SetTime(CLOCKS[i], CLOCKS[i]);
        CHECK_ON_SOME_TRY(takes_about_100_ms);
    }
}

static bool spends_part_of_one_second(void) {
    set_up(MIDDLEGAME);
    const Millis spent = think(1000);
    return spent >= 5 && spent < 500;
}

static void the_clock_overrides_the_minutes(void) {
    static const int MINUTES[] = {0, 120, INT32_MAX};
    start();
    for (int i = 0; i < COUNT_OF(MINUTES); i++) {
        dll.EI_SetTimeControl(MINUTES[i], 0);
        CHECK_ON_SOME_TRY(spends_part_of_one_second);
    }
}

// With no time to start with, all that it has is what it has earned.
static bool earns_its_increments(void) {
    enum { INCREMENT = 400, MOVES = 4 };
    dll.EI_SetTimeControl(0, INCREMENT);
    const Millis first = time_in_middlegame();
    Millis spent = 0;
    bool kept_within = true;
    for (int moves = 1; moves <= MOVES; moves++) {
        spent += time_in_middlegame();
        kept_within &= spent < (Millis)moves * INCREMENT;
    }
    return first <= 200 && kept_within && spent > MOVES * INCREMENT / 3;
}

static void keeps_the_clock_itself(void) {
    start();
    dll.EI_SetTime(HOUR, HOUR);
    CHECK_ON_SOME_TRY(earns_its_increments);
}

static bool first_move_is_within_60_ms(void) {
    load(NULL);
    dll.EI_Initialization(record_plain, 256);
    dll.EI_SetTimeControl(1, 5000);
    dll.EI_NewGame();
    set_up(MIDDLEGAME);
    Millis longest = think(60);
    for (int ply = 0; ply < 3; ply++) {
        longest = max_int64(longest, think(60));
    }
    unload();
    return longest < 60;
}

static void keeps_to_60_ms_with_a_big_table_and_increment(void) {
    CHECK_ON_SOME_TRY(first_move_is_within_60_ms);
}

static void stop(void) { dll.EI_Stop(); }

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
