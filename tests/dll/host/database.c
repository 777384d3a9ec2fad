// The host's endgame database, through each of the two exports.
#include <stdlib.h>

#include "mock_database.h"
#include "scenarios.h"

// No move gives either side a capture. The same position for each colour.
#define SIX_MEN_WHITE "bbb.........................w.www"
#define SIX_MEN_BLACK "bb.b.........................wwwb"
#define SIX_PIECES "B.bb........................wW.ww"

// A made-up truth in which one move alone wins. All that lies further on is unknown.
static struct {
    Position root;
    MoveList moves;
    int winner;
} puzzle;

static bool is_same_game(const Position *white_to_move, Position position) {
    position = position.turn == WHITE ? position : position_turned(&position);
    return position_equal(white_to_move, &position);
}

static Outcome puzzle_truth(const Position *position) {
    for (int i = 0; i < puzzle.moves.count; i++) {
        if (is_same_game(position, position_after(&puzzle.root, puzzle.moves.moves[i]))) {
            return i == puzzle.winner ? OUTCOME_LOSS : OUTCOME_DRAW;
        }
    }
    return is_same_game(position, puzzle.root) ? OUTCOME_WIN : OUTCOME_UNKNOWN;
}

static void pose(const char *position, int winner) {
    set_up(position);
    puzzle.root = board;
    generate_moves(&board, &puzzle.moves);
    puzzle.winner = winner % puzzle.moves.count;
}

// On a clock that no stall of the machine can run down.
static void check_solution(void) {
    heard.on_report = stop;
    think(HOUR);
    const Position won = position_after(&puzzle.root, puzzle.moves.moves[puzzle.winner]);
    CHECK(position_equal(&board, &won));
}

static Mock mock_of(Outcome (*truth)(const Position *), int pieces) {
    return (Mock){.truth = truth, .pieces = pieces, .thread = GetCurrentThreadId()};
}

static void through_each_export(void (*check)(Export through)) {
    for (Export through = THROUGH_OBJECT; through <= THROUGH_FUNCTION; through++) {
        check(through);
        offer(NULL, through);
    }
}

// The same database is given again for each puzzle, which must clear what was cached.
static void check_every_puzzle(Export through) {
    mocks[0] = mock_of(puzzle_truth, 6);
    for (int i = 0; i < 8; i++) {
        pose(i % 2 == 0 ? SIX_MEN_WHITE : SIX_MEN_BLACK, i / 2);
        offer(&mocks[0], through);
        check_solution();
    }
}

static void plays_the_move_that_the_database_wins_with(void) {
    start();
    through_each_export(check_every_puzzle);
}

static void asks_one_database_where_the_other_has_a_gap(void) {
    start();
    for (int i = 0; i < 4; i++) {
        mocks[0] = mock_of(puzzle_truth, 6);
        mocks[1] = mock_of(puzzle_truth, 6);
        mocks[i % 2].junk = 32000;
        pose(SIX_MEN_WHITE, i);
        offer(&mocks[0], THROUGH_OBJECT);
        offer(&mocks[1], THROUGH_FUNCTION);
        check_solution();
    }
}

static Outcome larger_side_wins(const Position *position) {
    const int lead = position->counts[WHITE] - position->counts[BLACK];
    return lead == 0 ? OUTCOME_DRAW : lead > 0 ? OUTCOME_WIN : OUTCOME_LOSS;
}

static void check_database_win(Export through) {
    mocks[0] = mock_of(larger_side_wins, 7);
    offer(&mocks[0], through);
    set_up("bbbb.........................wwwb");
    dll.EI_SetSearchInfoEx(NULL);
    analyse_to(6);
    CHECK(heard.score > 29000 && heard.score <= 30000);
    dll.EI_SetSearchInfoEx(record_rich);
    play("b8a7");
    analyse_to(6);
    CHECK(strncmp(heard.score_text, "-D", 2) == 0);
}

static void reports_database_wins(void) {
    start();
    through_each_export(check_database_win);
}

static void check_junk(Export through) {
    static const int JUNK[] = {1, -1, 9999, 10001, -32000, 20000, INT32_MAX, INT32_MIN};
    for (int i = 0; i < COUNT_OF(JUNK); i++) {
        mocks[0] = mock_of(always_drawn, 6);
        mocks[0].junk = JUNK[i];
        offer(&mocks[0], through);
        set_up("...b.............b...w......wwwww");
        analyse_to(4);
        // The capture leaves five men against one, which is no draw.
        CHECK(mocks[0].probes > 0 &&
              (RULES[tested_game].no_move_wins ? heard.score != 0 : heard.score > 20));
        set_up("B.bB.........................WWww");
        analyse_to(4);
        // And two kings and a man on each side is no database win, though giveaway may be forced.
        CHECK(abs(heard.score) < 20000 ||
              (RULES[tested_game].no_move_wins && abs(heard.score) > 30000));
    }
}

static void takes_an_undocumented_value_for_unknown(void) {
    start();
    through_each_export(check_junk);
}

static void asks_a_nocaptures_base_about_no_capture(void) {
    start();
    mocks[0] = mock_of(larger_side_wins, 6);
    mocks[0].skips_captures = true;
    offer(&mocks[0], THROUGH_OBJECT);
    set_up(".........bb..b.......ww..w......w");
    analyse_to(8);
    check_board();
    CHECK(mocks[0].answers > 0);
}

static void leaves_an_empty_base_alone(void) {
    start();
    mocks[0] = mock_of(always_drawn, 0);
    offer(&mocks[0], THROUGH_OBJECT);
    set_up(SIX_MEN_WHITE);
    analyse_to(6);
    CHECK(mocks[0].loads == 1 && mocks[0].probes == 0);
}

static Outcome knows_only_six_men(const Position *position) {
    return piece_count(position) == 6 && position->pieces.kings == 0 ? OUTCOME_DRAW
                                                                     : OUTCOME_UNKNOWN;
}

static void learns_what_a_function_covers_despite_gaps(void) {
    start();
    mocks[0] = mock_of(knows_only_six_men, 6);
    offer(&mocks[0], THROUGH_FUNCTION);
    set_up(MIDDLEGAME);
    analyse_to(12);
    CHECK(mocks[0].probes < 5000);
    set_up(SIX_PIECES);
    analyse_to(10);
    set_up(SIX_MEN_WHITE);
    analyse_to(10);
    const int answers = mocks[0].answers;
    set_up(".bbb........................w.www");
    analyse_to(4);
    CHECK(mocks[0].answers > answers);
}

static int probes_until_stop;

static void stop_after_some_probes(void) {
    if (--probes_until_stop == 0) {
        dll.EI_Stop();
    }
}

// Probes are counted, not timed: a busy machine only makes each one longer.
static void check_slow_database(Export through) {
    enum { DELAY = 5, PROBES = 40, SHORT_CLOCK = 40 };
    mocks[0] = mock_of(larger_side_wins, 7);
    mocks[0].delay_ms = DELAY;
    mocks[0].on_probe = stop_after_some_probes;
    probes_until_stop = PROBES;
    offer(&mocks[0], through);
    set_up("b.bb.b....................w.ww.ww");
    const Millis started = clock_millis();
    think(HOUR);
    CHECK(clock_millis() - started >= (Millis)2 * DELAY * (PROBES - 1));
    CHECK(mocks[0].probes == PROBES && mocks[0].answers > 0);

    set_up(SIX_PIECES);
    think(SHORT_CLOCK);
    CHECK((mocks[0].probes - PROBES) * DELAY <= SHORT_CLOCK / 2);
}

static void a_slow_database_costs_under_half_of_the_time(void) {
    start();
    through_each_export(check_slow_database);
}

// Early, while the moves of the root are looked up, and later, in the search.
static void check_stop_with_slow_database(Export through) {
    static const struct {
        const char *position;
        int probes;
    } STOPS[] = {{SIX_PIECES, 2}, {"b.bb.b....................w.ww.ww", 30}};
    for (int i = 0; i < COUNT_OF(STOPS); i++) {
        mocks[0] = mock_of(larger_side_wins, 7);
        mocks[0].delay_ms = 5;
        mocks[0].on_probe = stop_after_some_probes;
        probes_until_stop = STOPS[i].probes;
        offer(&mocks[0], through);
        set_up(STOPS[i].position);
        dll.EI_Analyse();
        CHECK(mocks[0].probes == STOPS[i].probes);
    }
}

static void a_stop_does_not_wait_for_further_probes(void) {
    start();
    through_each_export(check_stop_with_slow_database);
}

static void check_probing_thread(Export through) {
    mocks[0] = mock_of(larger_side_wins, 6);
    offer(&mocks[0], through);
    set_up(SIX_PIECES);
    analyse_to(8);
    think(200);
    const int probes = mocks[0].probes;
    dll.EI_Ponder();
    Sleep(100);
    CHECK(probes > 0 && mocks[0].probes == probes);
}

static void probes_only_on_the_calling_thread(void) {
    load(install("threads", "Threads = 3"));
    dll.EI_Initialization(record_plain, 4);
    through_each_export(check_probing_thread);
}

static void check_replacing(Export through) {
    mocks[0] = mocks[1] = (Mock){.truth = larger_side_wins, .pieces = 7};
    offer(&mocks[0], through);
    set_up("BBbb........................WWwww");
    Worker worker;
    begin_analysis(&worker);
    WAIT_UNTIL(mocks[0].probes > 0);
    offer(&mocks[1], through);
    const int first_probes = mocks[0].probes;
    WAIT_UNTIL(mocks[1].probes > 0);
    offer(NULL, through);
    const int second_probes = mocks[1].probes;
    Sleep(100);
    CHECK(!worker.has_returned);
    dll.EI_Stop();
    await(&worker);
    // A probe that the system held up for longer than the DLL waits may have been the last.
    CHECK(mocks[0].probes <= first_probes + 1 && mocks[1].probes <= second_probes + 1);
}

static void is_replaced_and_withdrawn_during_a_search(void) {
    start();
    through_each_export(check_replacing);
}

static void withdraw_both(void) {
    offer(NULL, THROUGH_OBJECT);
    offer(NULL, THROUGH_FUNCTION);
}

static void check_withdrawal_from_inside(Export through) {
    mocks[0] = mock_of(always_drawn, 6);
    mocks[0].on_probe = withdraw_both;
    offer(&mocks[0], through);
    set_up(SIX_PIECES);
    analyse_to(6);
    CHECK(mocks[0].probes == 1);
}

static void is_withdrawn_from_inside_a_probe(void) {
    start();
    through_each_export(check_withdrawal_from_inside);
}

static void forgets_the_databases_at_exit(void) {
    start();
    mocks[0] = mock_of(always_drawn, 6);
    offer(&mocks[0], THROUGH_OBJECT);
    offer(&mocks[0], THROUGH_FUNCTION);
    dll.EI_Exit();
    set_up(SIX_PIECES);
    think(200);
    CHECK(mocks[0].probes == 0);
}

const Scenario DATABASE_SCENARIOS[] = {
    SCENARIO(plays_the_move_that_the_database_wins_with),
    SCENARIO(asks_one_database_where_the_other_has_a_gap),
    SCENARIO(reports_database_wins),
    SCENARIO(takes_an_undocumented_value_for_unknown),
    SCENARIO(asks_a_nocaptures_base_about_no_capture),
    SCENARIO(leaves_an_empty_base_alone),
    SCENARIO(learns_what_a_function_covers_despite_gaps),
    SCENARIO(a_slow_database_costs_under_half_of_the_time),
    SCENARIO(a_stop_does_not_wait_for_further_probes),
    SCENARIO(probes_only_on_the_calling_thread),
    SCENARIO(is_replaced_and_withdrawn_during_a_search),
    SCENARIO(is_withdrawn_from_inside_a_probe),
    SCENARIO(forgets_the_databases_at_exit),
    {0},
};
