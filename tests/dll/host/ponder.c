// Pondering, and all that may follow it.
#include "scenarios.h"

static Millis processor_millis(void) {
    FILETIME unused;
    FILETIME user;
    CHECK(GetProcessTimes(GetCurrentProcess(), &unused, &unused, &unused, &user));
    return (Millis)((uint64_t)user.dwHighDateTime << 32 | user.dwLowDateTime) / 10000;
}

static void wait_for_work(Millis work) {
    const Millis before = processor_millis();
    while (processor_millis() - before < work) {
        Sleep(20);
    }
}

static bool is_idle(void) {
    const Millis before = processor_millis();
    Sleep(200);
    return processor_millis() - before <= 20;
}

// Returns with the background search well under way.
static void move_and_ponder(void) {
    set_up(MIDDLEGAME);
    think(100);
    const int reports = heard.count;
    dll.EI_Ponder();
    wait_for_work(40);
    CHECK(heard.count == reports);
}

static void ponder_hit_takes_any_move(void) {
    start();
    Random random = random_seeded(5);
    for (int i = 0; i < 6; i++) {
        move_and_ponder();
        const MoveText reply = any_move(&random);
        accept_move(reply.text);
        dll.EI_SetTime(100, 100);
        accept_move(dll.EI_PonderHit(reply.text));
        check_board();
    }
    CHECK_ON_SOME_TRY(is_idle);
}

static void ponder_hit_needs_no_pondering(void) {
    start();
    accept_move("c3d4");
    dll.EI_SetTime(50, 50);
    accept_move(dll.EI_PonderHit("c3d4"));
    check_board();
}

static void pondering_ends_with_a_move_a_stop_or_an_exit(void) {
    start();
    Random random = random_seeded(6);
    move_and_ponder();
    play(any_move(&random).text);
    CHECK_ON_SOME_TRY(is_idle);
    check_board();

    move_and_ponder();
    dll.EI_Ponder();
    dll.EI_Stop();
    CHECK_ON_SOME_TRY(is_idle);
    check_board();

    move_and_ponder();
    dll.EI_Exit();
    CHECK_ON_SOME_TRY(is_idle);
}

static void is_unloaded_while_pondering(void) {
    const char *folder = install("threads", "Threads = 3");
    for (int i = 0; i < 3; i++) {
        load(folder);
        move_and_ponder();
        unload();
        CHECK(!is_loaded());
    }
    CHECK_ON_SOME_TRY(is_idle);
}

static void the_process_may_end_while_pondering(void) {
    start();
    move_and_ponder();
}

static void a_limited_level_does_not_ponder(void) {
    start();
    dll.EX_SetEasyLevel(9);
    set_up(MIDDLEGAME);
    think(100);
    dll.EI_Ponder();
    CHECK_ON_SOME_TRY(is_idle);
}

// The depth of a short search after our move and the reply that its line expects.
static int depth_after_expected_reply(bool ponders) {
    dll.EI_NewGame();
    set_up(MIDDLEGAME);
    think(2000);
    MoveText reply;
    CHECK(sscanf(heard.lines[0], "%*s %63s", reply.text) == 1);
    if (ponders) {
        dll.EI_Ponder();
        wait_for_work(600);
    }
    dll.EI_SetTime(300, 300);
    dll.EI_PonderHit(reply.text);
    return heard.depth;
}

static bool sees_further_after_pondering(void) {
    return depth_after_expected_reply(true) >= depth_after_expected_reply(false) + 2;
}

static void pondering_deepens_the_next_search(void) {
    start();
    dll.EI_Initialization(record_plain, 32);
    CHECK_ON_SOME_TRY(sees_further_after_pondering);
}

const Scenario PONDER_SCENARIOS[] = {
    SCENARIO(ponder_hit_takes_any_move),
    SCENARIO(ponder_hit_needs_no_pondering),
    SCENARIO(pondering_ends_with_a_move_a_stop_or_an_exit),
    SCENARIO(is_unloaded_while_pondering),
    SCENARIO(the_process_may_end_while_pondering),
    SCENARIO(a_limited_level_does_not_ponder),
    SCENARIO(pondering_deepens_the_next_search),
    {0},
};
