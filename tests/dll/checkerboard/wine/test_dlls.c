#include "support/testing.h"

#include <string.h>
#include <unistd.h>

#include "base/version.h"
#include "notation/fen.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"
#include "support/child.h"
#include "support/wine.h"

typedef struct {
    const char *host;
    const char *dll;
    const char *english_dll;
} Build;

static Child *start_host(void **state, const char *const *steps) {
    const Build *build = *state;
    const char *command[32] = {WINE, build->host, build->dll};
    for (int i = 0; steps[i] != NULL; i++) {
        command[3 + i] = steps[i];
    }
    assert_int_equal(chdir(SOURCE_FOLDER "/build"), 0);
    return child_start(command);
}

#define STEPS(...) ((const char *const[]){__VA_ARGS__, NULL})

static void expect_clean_exit(Child *host) {
    assert_int_equal(child_finish(host), 0);
    child_free(host);
}

typedef struct {
    char claim[2];
    char position[64];
    char entry[128];
} Moved;

static Moved next_move(Child *host) {
    Moved moved;
    assert_int_equal(sscanf(child_expect(host, "getmove"), "getmove %1s %63s %127s", moved.claim,
                            moved.position, moved.entry),
                     3);
    return moved;
}

// Checks that the board which came back is a legal move away, and that the move was described.
static void follow(Position *position, const Moved *moved) {
    const Position after = position_from(moved->position);
    MoveList list;
    generate_moves(position, &list);
    for (const Move *move = list.moves; move < list.moves + list.count; move++) {
        const Position next = position_after(position, *move);
        char ends[16];
        snprintf(ends, sizeof ends, ",%d,%d%c", move->from + 1, move->to + 1,
                 is_capture(*move) ? ',' : ';');
        if (position_equal(&next, &after) && strstr(moved->entry, ends) != NULL) {
            *position = next;
            return;
        }
    }
    fail_msg("%s does not lead from %s to %s", moved->entry, fen_of(position).text,
             moved->position);
}

static void it_starts_up_and_plays_a_game(void **state) {
    Child *host = start_host(state, STEPS("command", "name", "command", "get gametype", "command",
                                          "get movelist B:W1:B", "command", "get solve", "game"));
    assert_string_equal(child_expect(host, "command"), "command 1 " GANYMEDE_NAME);
    assert_string_equal(child_expect(host, "command"), "command 1 25");
    assert_string_equal(child_expect(host, "command"), "command 1 movelist 0");
    assert_string_equal(child_expect(host, "command"), "command 0 ?");
    Position position = position_start(RUSSIAN);
    for (int ply = 0; ply < 80 && has_legal_move(&position); ply++) {
        const Moved moved = next_move(host);
        follow(&position, &moved);
    }
    expect_clean_exit(host);
}

static void captures_that_share_their_ends_are_told_apart(void **state) {
    Position position = position_from("W:WKc3:Be7,d4,e3,d2,f2");
    const KallistoPosition board = kallisto_position(&position);
    Child *host = start_host(state, STEPS("command", "get movelist W:WK22:B7,18,23,26,27",
                                          "islegal", board.text, "22", "2", "islegal", board.text,
                                          "22", "17", "getmove", board.text, "0.05"));
    char list[1100];
    snprintf(list, sizeof list, "%s", child_expect(host, "command 1 movelist 2,"));
    assert_contains(list, "2,9,9,22,2,11,18,6,2,7,6;");
    assert_contains(list, "3,9,9,22,2,31,26,6,20,27,6,2,7,6;");
    assert_string_equal(child_expect(host, "islegal"),
                        "islegal 1 3,9,9,22,2,31,26,6,20,27,6,2,7,6;");
    assert_contains(child_expect(host, "islegal"), "islegal 0");
    const Moved moved = next_move(host);
    assert_contains(list, moved.entry);
    follow(&position, &moved);
    expect_clean_exit(host);
}

static void of_thirty_moves_it_lists_28_and_plays_one_of_those(void **state) {
    Position position = position_from("W:WKa5,Kd4,Kf4:BKd8");
    const KallistoPosition board = kallisto_position(&position);
    assert_int_equal(perft(&position, 1), 30);
    Child *host = start_host(
        state, STEPS("command", "get movelist W:WK13,K18,K19:BK2", "getmove", board.text, "0.05"));
    char list[1100];
    snprintf(list, sizeof list, "%s", child_expect(host, "command 1 movelist 28,"));
    assert_int_equal(child_count(host, "0,9,9,") - child_count(host, " 0,9,9,"), 28);
    const Moved moved = next_move(host);
    assert_contains(list, moved.entry);
    follow(&position, &moved);
    expect_clean_exit(host);
}

static void play_now_ends_an_endless_search_and_odd_times_give_a_move(void **state) {
    const Position start = position_from("W:W21-28:B5-12");
    const KallistoPosition board = kallisto_position(&start);
    Child *host = start_host(state, STEPS("playnow", board.text, "getmove", board.text, "-1",
                                          "getmove", board.text, "nan"));
    for (int i = 0; i < 3; i++) {
        Position position = start;
        const Moved moved = next_move(host);
        assert_string_equal(moved.claim, "3");
        follow(&position, &moved);
    }
    expect_clean_exit(host);
}

static void the_infinite_level_waits_even_with_a_win_in_one(void **state) {
    const Position position = position_from("W:Wd4:Be5");
    const KallistoPosition board = kallisto_position(&position);
    Child *host = start_host(state, STEPS("playnow", board.text));
    assert_contains(child_expect(host, "getmove"), "18x11");
    expect_clean_exit(host);
}

static void in_english_checkers_black_begins_from_the_book(void **state) {
    const Build *build = *state;
    const Position start = position_start(ENGLISH);
    const KallistoPosition board = kallisto_position(&start);
    Child *host = start_host(&(void *){&(Build){build->host, .dll = build->english_dll}},
                             STEPS("command", "get gametype", "getmove", board.text, "0.05"));
    assert_string_equal(child_expect(host, "command"), "command 1 21");
    const char *moved = child_expect(host, "getmove");
    assert_contains(moved, "....wwwwwwwwwwwww 0,6,6,");
    assert_contains(moved, "book move");
    expect_clean_exit(host);
}

static int run_on(Build build) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(it_starts_up_and_plays_a_game, &build),
        cmocka_unit_test_prestate(captures_that_share_their_ends_are_told_apart, &build),
        cmocka_unit_test_prestate(of_thirty_moves_it_lists_28_and_plays_one_of_those, &build),
        cmocka_unit_test_prestate(play_now_ends_an_endless_search_and_odd_times_give_a_move,
                                  &build),
        cmocka_unit_test_prestate(the_infinite_level_waits_even_with_a_win_in_one, &build),
        cmocka_unit_test_prestate(in_english_checkers_black_begins_from_the_book, &build),
    };
    print_message("%s\n", build.dll);
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void) {
    return run_on((Build){"win32/tests/checkerboard_host.exe", "win32\\Ganymede.dll",
                          "win32\\Ganymede-English.dll"}) +
           run_on((Build){"win64/tests/checkerboard_host.exe", "win64\\Ganymede64.dll",
                          "win64\\Ganymede-English64.dll"});
}
