// Games, the order of calls, levels and reports.
#include "base/version.h"
#include "scenarios.h"

static void plays_a_whole_game(void) {
    start();
    CHECK(strcmp(dll.EI_GetName(), game_file(" " GANYMEDE_VERSION)) == 0);
    dll.EI_NewGame();
    Random random = random_seeded(1);
    for (int moves = 0; has_legal_move(&board); moves++) {
        CHECK(moves < 150 && board.turn == first_side(tested_game));
        think(200);
        if (has_legal_move(&board)) {
            play(any_move(&random).text);
        }
    }
    CHECK(winner_at_end(&board) == first_side(tested_game) && heard.notice_count == 0);
    dll.EI_OnExit();
    unload();
}

static void thinks_once_and_is_unloaded_with_no_exit_call(void) {
    load(NULL);
    dll.EI_Initialization(NULL, 64);
    dll.EI_SetTimeControl(0, 0);
    set_up(MIDDLEGAME);
    think(1000);
    unload();
}

static void works_before_initialisation_and_after_exit(void) {
    load(NULL);
    dll.EI_Stop();
    dll.EI_Exit();
    check_board();
    dll.EI_NewGame();
    board = position_start(tested_game);
    play(board.turn == WHITE ? "c3d4" : "f6e5");
    dll.EI_Initialization(record_plain, 1);
    check_board();

    dll.EI_OnExit();
    dll.EI_Exit();
    const int reports = heard.count;
    CHECK(reports > 0);
    set_up(MIDDLEGAME);
    dll.EI_Ponder();
    check_board();
    CHECK(heard.count == reports);
    unload();
}

static void returns_nothing_without_a_legal_move(void) {
    static const char *const POSITIONS[] = {
        "................................w", "b...............................w",
        ".....................b..b...w...w", "WWWWWWWWWWWWWWWWBBBBBBBBBBBBBBBBb"};
    start();
    for (int i = 0; i < COUNT_OF(POSITIONS); i++) {
        set_up(POSITIONS[i]);
        CHECK(strcmp(dll.EI_Think(), "") == 0);
    }
    CHECK(heard.notice_count == 0);
}

static void ignores_the_echo_of_its_own_move(void) {
    start();
    Random random = random_seeded(2);
    dll.EI_SetTime(1, 1);
    for (int moves = 0; moves < 8; moves++) {
        const char *move = dll.EI_Think();
        play(move);
        dll.EI_MakeMove(move);
        dll.EI_SetTime(1, 1);
        play(any_move(&random).text);
        if (!has_legal_move(&board)) {
            break;
        }
    }
    CHECK(heard.notice_count == 0);
    check_board();
}

static const char *another_move_than(const char *move) {
    return strcmp(move, "a3b4") == 0 ? "g3h4" : "a3b4";
}

static void lets_the_host_discard_a_stopped_move(void) {
    start();
    for (int discards = 0; discards <= 1; discards++) {
        set_up(MIDDLEGAME);
        Worker worker;
        begin_thinking(&worker);
        dll.EI_Stop();
        await(&worker);
        if (discards) {
            play(another_move_than(worker.move.text));
        } else {
            accept_move(worker.move.text);
        }
        check_board();
    }
    CHECK(heard.notice_count == 0);
}

static void keeps_a_move_that_was_not_stopped(void) {
    start();
    set_up(MIDDLEGAME);
    dll.EI_SetTime(50, 50);
    const char *move = dll.EI_Think();
    accept_move(move);
    dll.EI_MakeMove(another_move_than(move));
    CHECK(heard.notice_count == 1);
    check_board();
}

static void reports_a_real_line(void) {
    start();
    set_up(MIDDLEGAME);
    analyse_to(10);
    CHECK(legal_length(heard.lines[0], board) >= 4);
    CHECK(heard.speed > 0 && heard.speed < 1000000 && heard.score > -150 && heard.score < 150);
    const char *move = strstr(heard.current, "/10 ");
    CHECK(is_digit(heard.current[0]) && move != NULL && legal_length(move + 4, board) == 1);
    check_board();
}

static void prefers_the_richer_callback(void) {
    start();
    dll.EI_SetSearchInfoEx(record_rich);
    set_up(MIDDLEGAME);
    analyse_to(10);
    CHECK(heard.rich_count == heard.count && heard.line_count == 1);
    CHECK(legal_length(heard.lines[0], board) >= 4);

    dll.EI_SetSearchInfoEx(NULL);
    analyse_to(2);
    CHECK(heard.rich_count < heard.count);
}

static void reports_wins_by_their_distance(void) {
    start();
    set_up(".................b...w..........w");
    analyse_to(4);
    CHECK(heard.score == (RULES[tested_game].no_move_wins ? -1 : 1) * (32767 - 1));
    dll.EI_SetSearchInfoEx(record_rich);
    analyse_to(4);
    CHECK(strcmp(heard.score_text, RULES[tested_game].no_move_wins ? "-X1" : "+X1") == 0);
}

// Gaps are counted in naps of this thread, which a stall of the machine stretches too.
static void check_steady_reports(const char *position) {
    enum { NAP = 10, NAPS = 200, MOST_NAPS_IN_A_GAP = 120 };
    set_up(position);
    const int first = heard.count;
    const Millis started = clock_millis();
    Worker worker;
    begin_analysis(&worker);
    for (int nap = 0, gap = 0, seen = heard.count; nap < NAPS; nap++) {
        Sleep(NAP);
        const int count = heard.count;
        gap = count > seen ? 0 : gap + 1;
        seen = count;
        CHECK(gap <= MOST_NAPS_IN_A_GAP);
    }
    CHECK(!worker.has_returned);
    dll.EI_Stop();
    await(&worker);
    CHECK(heard.count - first <= 2 + 20 * (clock_millis() - started) / 1000);
}

// Even with nothing left to search.
static void analysis_reports_every_second_and_does_not_return(void) {
    start();
    check_steady_reports(".................b...w..........w");
    check_steady_reports(MIDDLEGAME);
}

static void levels_are_clamped_and_leave_analysis_alone(void) {
    start();
    set_up(MIDDLEGAME);
    dll.EX_SetEasyLevel(1);
    think(100 * HOUR);
    CHECK(heard.depth < 8);
    analyse_to(12);

    set_up(MIDDLEGAME);
    dll.EX_SetEasyLevel(INT32_MAX);
    think(100 * HOUR); // would not return in time without a level

    set_up(MIDDLEGAME);
    dll.EX_SetEasyLevel(INT32_MIN);
    Worker worker;
    begin_thinking(&worker);
    Sleep(300);
    CHECK(!worker.has_returned);
    dll.EI_Stop();
    await(&worker);
}

const Scenario PLAY_SCENARIOS[] = {
    SCENARIO(plays_a_whole_game),
    SCENARIO(thinks_once_and_is_unloaded_with_no_exit_call),
    SCENARIO(works_before_initialisation_and_after_exit),
    SCENARIO(returns_nothing_without_a_legal_move),
    SCENARIO(ignores_the_echo_of_its_own_move),
    SCENARIO(lets_the_host_discard_a_stopped_move),
    SCENARIO(keeps_a_move_that_was_not_stopped),
    SCENARIO(reports_a_real_line),
    SCENARIO(prefers_the_richer_callback),
    SCENARIO(reports_wins_by_their_distance),
    SCENARIO(analysis_reports_every_second_and_does_not_return),
    SCENARIO(levels_are_clamped_and_leave_analysis_alone),
    {0},
};
