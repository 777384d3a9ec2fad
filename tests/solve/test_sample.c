// How much the solver proves in a given CPU time, beside the engine's alpha-beta search, on random
// positions that larger tables judge. The full run takes the arguments
//
//     COUNT MILLISECONDS PIECES JUDGE_FOLDER SOLVER_FOLDER [TEST]
//
// Without them it is a small one: three pieces, against a solver that has no tables.
#include <stdlib.h>
#include <time.h>

#include "judging.h"
#include "notation/fen.h"
#include "rules/movegen.h"
#include "solve/solution_record.h"

enum { SMALL_RUN_NODES = 3000000 };

static int64_t count = 2, millis, pieces = 3;
static int megabytes = 32;
static Engine *judge;
static Engine *engine;

static int64_t cpu_millis(void) { return clock() / (CLOCKS_PER_SEC / 1000); }

static void place_side(Random *random, Placement *placement, Side side, int piece_count) {
    const int kings = random_below(random, piece_count + 1);
    for (int i = 0; i < piece_count;) {
        const SquareSet square = set_of((Square)random_below(random, SQUARE_COUNT));
        const SquareSet barred = placement->by_side[WHITE] | placement->by_side[BLACK] |
                                 (i < kings ? 0 : crowning_rank(side));
        if ((square & barred) == 0) {
            placement->by_side[side] |= square;
            placement->kings |= i++ < kings ? square : 0;
        }
    }
}

// The sides are as level as can be, and every such material is as likely. Neither side has a
// capture, and the one to move has four moves or more.
static Position quiet_position(Random *random) {
    for (;;) {
        const int whites = ((int)pieces + random_below(random, 2)) / 2;
        Placement placement = {0};
        place_side(random, &placement, WHITE, whites);
        place_side(random, &placement, BLACK, (int)pieces - whites);
        const Position position = position_of(RUSSIAN, placement, (Side)random_below(random, 2));
        MoveList list;
        generate_moves(&position, &list);
        if (list.count >= 4 && !can_capture(RUSSIAN, &placement, WHITE) &&
            !can_capture(RUSSIAN, &placement, BLACK)) {
            return position;
        }
    }
}

static int count_winning_moves(const Position *position) {
    MoveList list;
    generate_moves(position, &list);
    int wins = 0;
    for (int i = 0; i < list.count; i++) {
        const Position next = position_after(position, list.moves[i]);
        wins += engine_probe(judge, &next) == OUTCOME_LOSS;
    }
    return wins;
}

// A win has just one winning move.
static Position position_with(Random *random, Outcome outcome) {
    for (;;) {
        const Position position = quiet_position(random);
        const Outcome truth = engine_probe(judge, &position);
        assert_int_not_equal(truth, OUTCOME_UNKNOWN);
        if (truth == outcome && (truth != OUTCOME_WIN || count_winning_moves(&position) == 1)) {
            return position;
        }
    }
}

typedef struct {
    int64_t started;
    int64_t proved_after; // or -1
    int64_t time_for_keys;
} Trial;

static bool is_over(void *context) {
    const Trial *trial = context;
    const int64_t elapsed = cpu_millis() - trial->started;
    return trial->proved_after >= 0 ? elapsed >= trial->time_for_keys
                                    : millis > 0 && elapsed >= millis;
}

static void note_proof(Trial *trial, bool is_proved) {
    if (is_proved && trial->proved_after < 0) {
        trial->proved_after = cpu_millis() - trial->started;
    }
}

static void hear_solver(void *trial, const Solution *solution) {
    note_proof(trial, solution->result != OUTCOME_UNKNOWN);
}

static void hear_search(void *trial, const Report *report) {
    note_proof(trial, is_decided(report->lines[0].score));
}

// Proofs within a hundredth of the time, a tenth, and all of it.
typedef struct {
    int proved[3];
} Tally;

static void add_trial(Tally *tally, const Trial *trial) {
    for (int64_t i = 0, share = 100; i < 3 && trial->proved_after >= 0; i++, share /= 10) {
        tally->proved[i] += millis == 0 || trial->proved_after * share <= millis;
    }
}

static void print_tally(const char *name, const Tally *tally) {
    print_message("%s: %d, %d and %d of %d in 1%%, 10%% and all of the time\n", name,
                  tally->proved[0], tally->proved[1], tally->proved[2], (int)count);
}

// As in a new process, the cache of the tables is empty.
static void start_afresh(void) {
    const Options options = engine_options(engine);
    assert_true(engine_set_option(engine, "Tables", options.tables_folder, NULL));
    engine_new_game(engine);
}

// A win's other moves get what is left of a tenth of the time.
static Trial try_solver(const Position *position, Outcome outcome, bool *is_complete) {
    start_afresh();
    Trial trial = {cpu_millis(), -1, outcome == OUTCOME_WIN ? millis / 10 : 0};
    Solver *solver = solver_at(engine, position, ((size_t)megabytes << 20) / 4 * 3);
    const Solution *solution =
        solver_run(solver, (SolveLimits){.nodes = millis > 0 ? 0 : SMALL_RUN_NODES,
                                         .stop = {is_over, &trial},
                                         .on_progress = hear_solver});
    hear_solver(&trial, solution);
    *is_complete = solution->end == SOLVE_COMPLETE;
    assert_tables_agree(judge, solution);
    assert_proofs_are_sound(solver, engine, solution);
    solver_destroy(solver);
    return trial;
}

static Trial try_alpha_beta(const Position *position) {
    start_afresh();
    const Game game = game_from(position);
    engine_set_game(engine, &game);
    engine_prepare(engine, NULL);
    Trial trial = {.started = cpu_millis(), .proved_after = -1};
    const Request request = {PURPOSE_ANALYSIS, .limits.nodes = millis > 0 ? 0 : SMALL_RUN_NODES,
                             .listener = {hear_search, NULL, is_over, &trial}};
    assert_false(is_loss(engine_search(engine, &request).best.score));
    return trial;
}

static void measure_solver(Outcome outcome) {
    Random random = random_seeded(outcome);
    Tally tally = {0};
    int complete = 0;
    for (int i = 0; i < count; i++) {
        const Position position = position_with(&random, outcome);
        bool is_complete = false;
        const Trial trial = try_solver(&position, outcome, &is_complete);
        add_trial(&tally, &trial);
        complete += is_complete;
        if (trial.proved_after < 0) {
            print_message("not proved: %s\n", fen_of(&position).text);
        }
    }
    print_tally(result_name(outcome), &tally);
    if (outcome == OUTCOME_WIN) {
        print_message("every other move refuted in %d\n", complete);
    }
    assert_true(tally.proved[2] >= count / 2);
}

TEST(wins_with_one_key) { measure_solver(OUTCOME_WIN); }
TEST(draws) { measure_solver(OUTCOME_DRAW); }
TEST(losses) { measure_solver(OUTCOME_LOSS); }

TEST(the_same_wins_by_alpha_beta) {
    Random random = random_seeded(OUTCOME_WIN);
    Tally tally = {0};
    for (int i = 0; i < count; i++) {
        const Position position = position_with(&random, OUTCOME_WIN);
        const Trial trial = try_alpha_beta(&position);
        add_trial(&tally, &trial);
    }
    print_tally("alpha-beta", &tally);
    assert_true(tally.proved[2] > 0);
}

int main(int argc, char **argv) {
    const bool is_full = argc > 1;
    if (is_full && !(argc >= 6 && parse_integer(argv[1], &count) &&
                     parse_integer(argv[2], &millis) && parse_integer(argv[3], &pieces))) {
        return EXIT_FAILURE;
    }
    if (argc > 6) {
        cmocka_set_test_filter(argv[6]);
    }
    megabytes = is_full ? 512 : megabytes;
    judge = engine_with_tables(is_full ? argv[4] : "", 8);
    engine = engine_with_tables(is_full ? argv[5] : NULL, megabytes);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wins_with_one_key),
        cmocka_unit_test(draws),
        cmocka_unit_test(losses),
        cmocka_unit_test(the_same_wins_by_alpha_beta),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    engine_destroy(judge);
    engine_destroy(engine);
    return failures;
}
