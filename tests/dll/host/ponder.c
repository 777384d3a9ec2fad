// Pondering, and all that may follow it.
#include "scenarios.h"

// The host's one that watches for a hang.
enum { IDLE_THREADS = 1 };

static void wait_for_work(Millis work) {
    const Millis before = work_millis();
    while (work_millis() - before < work) {
        CHECK(threads_running() > IDLE_THREADS);
        Sleep(20);
    }
}

// However long the machine keeps the thread waiting, it may do next to nothing before it ends.
static void check_pondering_has_ended(void) {
    const Millis before = work_millis();
    while (threads_running() > IDLE_THREADS) {
        Sleep(20);
        CHECK(work_millis() - before <= 60);
    }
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
        check_pondering_has_ended();
        check_board();
    }
}

static void ponder_hit_needs_no_pondering(void) {
    start();
    set_up(START);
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
    check_pondering_has_ended();
    check_board();

    move_and_ponder();
    dll.EI_Ponder();
    dll.EI_Stop();
    check_pondering_has_ended();
    check_board();

    move_and_ponder();
    dll.EI_Exit();
    check_pondering_has_ended();
}

static void is_unloaded_while_pondering(void) {
    const char *folder = install("threads", "Threads = 3");
    for (int i = 0; i < 3; i++) {
        load(folder);
        move_and_ponder();
        unload();
        CHECK(!is_loaded());
        check_pondering_has_ended();
    }
}

static void the_process_may_end_while_pondering(void) {
    start();
    move_and_ponder();
}

static int threads_started_by_ponder(int level) {
    dll.EX_SetEasyLevel(level);
    set_up(MIDDLEGAME);
    const int before = threads_started();
    dll.EI_Ponder();
    dll.EI_Exit();
    return threads_started() - before;
}

// Threads are counted, since a level's search would be over before its work could be seen.
static void a_limited_level_does_not_ponder(void) {
    start();
    const int at_full_strength = threads_started_by_ponder(0);
    for (int level = 1; level <= 9; level++) {
        CHECK(threads_started_by_ponder(level) < at_full_strength);
    }
}

// The depth of an instant search, after a reply that is forced and so foreseen.
static int depth_after_reply(bool ponders) {
    dll.EI_NewGame();
    set_up("bbbbbb.b..bb....b...w.www..wwwwww");
    if (ponders) {
        dll.EI_Ponder();
        wait_for_work(400);
    }
    dll.EI_SetTime(1, 1);
    accept_move("a3:b4:c5");
    accept_move(dll.EI_PonderHit("a3:b4:c5"));
    return heard.depth;
}

static void pondering_deepens_the_next_search(void) {
    start();
    dll.EI_Initialization(record_plain, 32);
    const int unaided = depth_after_reply(false);
    CHECK(depth_after_reply(true) >= unaided + 4);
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
