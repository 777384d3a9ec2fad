#include "scenarios.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/platform.h"
#include "mocks/tricks.h"

const Child *run_arena(const Build *build, int status, const char *format, ...) {
    enum { MAX_WORDS = 24 };
    char line[PATH_SIZE];
    Text text = text_in(line, sizeof line);
    va_list arguments;
    va_start(arguments, format);
    text_vprint(&text, format, arguments);
    va_end(arguments);

    char words[MAX_WORDS][PATH_SIZE];
    const char *command[MAX_WORDS + 1] = {build->launcher, build->arena};
    char *rest = line;
    for (int i = 2; i < MAX_WORDS && rest != NULL; i++) {
        const char *word = strsep(&rest, " ");
        const bool is_mock = strncmp(word, "MOCK", 4) == 0;
        snprintf(words[i], PATH_SIZE, "%s%s", is_mock ? build->mock : "", word + (is_mock ? 4 : 0));
        command[i] = words[i];
    }
    Child *run = start_in_scratch(command + (build->launcher == NULL));
    if (child_finish(run) != status) {
        fail_msg("the exit status is not %d:\n%s", status, run->complaints);
    }
    return run;
}

// The report's row for the player named P.
static void check_conduct(const Child *run, int illegal, int crashes, int hangs, int late) {
    const char *row = strstr(run->transcript, "\nP ");
    assert_non_null(row);
    char *next = (char *)row + strlen("\nP ");
    const int expected[] = {illegal, crashes, hangs, late};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(strtol(next, &next, 10), expected[i]);
    }
}

// Both always play their first legal move, so each pair is one game with the colours swapped.
void check_clean_play(const Build *build) {
    const Child *run =
        run_arena(build, 0, "match MOCK,name=P,level=%d MOCK -n 6 -j 2 --clock 60", TRICK_NOISE);
    assert_contains(run->transcript, "Pairs   3: 0 0 3 0 0");
    assert_null(strstr(run->transcript, "h8h8"));
    assert_null(strstr(run->complaints, "noise"));
    assert_null(strstr(run->complaints, "Game "));
    check_conduct(run, 0, 0, 0, 0);
}

void check_forfeits(const Build *build) {
    const Child *run =
        run_arena(build, 0, "match MOCK,name=P,level=%d random -n 2 -j 1", TRICK_ILLEGAL);
    assert_contains(run->transcript, "+0 =0 -2");
    assert_contains(run->complaints, "Game 2: P made an illegal move");
    check_conduct(run, 2, 0, 0, 0);

    run =
        run_arena(build, 0, "match random MOCK,name=P,level=%d -n 4 -j 2 --clock 20", TRICK_CRASH);
    assert_contains(run->transcript, "+4 =0 -0");
    check_conduct(run, 0, 4, 0, 0);

    for (int i = 0; i < 2; i++) {
        run =
            run_arena(build, 0, "match MOCK,name=P,level=%d random -n 2 --clock 0.01 --patience 50",
                      i == 0 ? TRICK_HANG : TRICK_BABBLE);
        check_conduct(run, 0, 0, 2, 0);
    }
}

void check_clocks(const Build *build) {
    const Child *run = run_arena(build, 0, "match MOCK,name=P,level=%d random -n 2 --clock %g/move",
                                 TRICK_SLOW, SLOW_MILLIS / 2000.0);
    check_conduct(run, 0, 0, 0, 2);

    // An overstep within the margin leaves only the increment, earned after the move.
    run = run_arena(build, 0,
                    "game MOCK,level=%d,clock=0.02+0.009 MOCK,clock=50+0.004 --margin 30000 "
                    "--fen W:Wa1:Bb8",
                    TRICK_SLOW);
    assert_int_equal(child_count(run, "score +0.20, depth 9"), 1);
    assert_true(child_count(run, "score +0.09, depth 9") > 1);
    assert_contains(run->transcript, "score +500.00, depth 4");
}

void check_speed(const Build *build) {
    const Child *run =
        run_arena(build, 0, "speed MOCK,name=P,memory=30 MOCK,name=Q,memory=20 -n 2 --time 50");
    assert_contains(run->transcript, "7.0        30");
    assert_contains(run->transcript, "1.50 times the nodes a second of Q");

    run = run_arena(build, 0, "speed MOCK,memory=30 MOCK,memory=20 -n 2 --time 60000 --depth 7");
    assert_contains(run->transcript, "and at depth 7 ");
    run = run_arena(build, 1, "speed MOCK,name=P -n 1 --time 50 --depth 8");
    assert_contains(run->complaints, "P did not reach depth 8");
}
