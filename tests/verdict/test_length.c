// More tables never give a poorer answer: those without distances hide no length that the search
// finds without them. The arguments, if any, are the number of cases and a folder of more tables.
#include <stdlib.h>

#include "base/numbers.h"
#include "endgame/fixtures.h"
#include "notation/fen.h"
#include "search/searching.h"

#define WIN_IN_14 "W:Wa3,c1,d4:Ba5,f8,h8"

static int64_t case_count = 60;
static const char *full_folder;

static Engine *engine_with_tables(void) {
    Engine *engine = small_engine();
    set_option(engine, "Tables", full_folder != NULL ? full_folder : SAMPLE_FOLDER);
    return engine;
}

static Answer answer_to(Engine *engine, const Position *position, Request request) {
    const Game game = game_from(position);
    engine_new_game(engine);
    engine_set_game(engine, &game);
    const Answer answer = engine_search(engine, &request);
    assert_legal_line(position, &answer.best);
    return answer;
}

static Position any_position(Random *random) {
    for (;;) {
        const int pieces = 5 + random_below(random, 4);
        const int whites = 2 + random_below(random, pieces - 3);
        const Position position =
            full_folder == NULL && random_below(random, 2) == 0
                ? sample_position(random)
                : random_position(random, whites, pieces - whites, 25 * random_below(random, 3));
        if (has_legal_move(&position)) {
            return position;
        }
    }
}

TEST(a_length_that_is_found_without_tables_is_found_with_them) {
    enum { NODES = 20000, ALLOWANCE = 20 }; // play gives the length only a fifth of its nodes
    Engine *plain = made_small(engine_of_four_pieces());
    Engine *aided = engine_with_tables();
    Random random = random_seeded(21);
    for (int64_t compared = 0; compared < case_count;) {
        const Position position = any_position(&random);
        Request request = {(Purpose)random_below(&random, 2), .limits.nodes = NODES};
        request.line_count = request.purpose == PURPOSE_PLAY ? 1 : 1 + random_below(&random, 3);
        const Answer expected = answer_to(plain, &position, request);
        if (!is_forced_end(expected.best.score)) {
            continue;
        }
        request.limits.nodes *= ALLOWANCE;
        const Line best = answer_to(aided, &position, request).best;
        if (best.exact != expected.best.exact || !is_forced_end(best.score) ||
            score_plies(best.score) > score_plies(expected.best.score)) {
            fail_msg("%s is %d with tables and %d without", fen_of(&position).text, best.score,
                     expected.best.score);
        }
        compared++;
    }
    engine_destroy(plain);
    engine_destroy(aided);
}

static void expect_win_in_14(Engine *engine) {
    static const Request REQUESTS[] = {
        {PURPOSE_ANALYSIS, .limits.depth = 40, .line_count = 1},
        {PURPOSE_ANALYSIS, .limits.win_plies = 27, .line_count = 1},
        {PURPOSE_PLAY, .limits.nodes = 1500000},
    };
    const Position position = position_from(WIN_IN_14);
    for (int i = 0; i < COUNT_OF(REQUESTS); i++) {
        const Line best = answer_to(engine, &position, REQUESTS[i]).best;
        assert_true(move_equal(best.moves[0], move_from(&position, "d4c5")));
        assert_int_equal(best.exact, EXACT_WIN);
        assert_int_equal(best.score, SCORE_WIN - 27);
    }
}

TEST(a_win_in_14_stays_one_with_any_tables) {
    Engine *engine = engine_with_tables();
    expect_win_in_14(engine);
    set_integer(engine, "Threads", 2);
    const Position position = position_from(WIN_IN_14);
    const Request until_solved = {PURPOSE_ANALYSIS, .line_count = 1};
    assert_true(is_forced_end(answer_to(engine, &position, until_solved).best.score));
    engine_destroy(engine);

    engine = made_small(engine_of_four_pieces());
    expect_win_in_14(engine);
    engine_set_host_database(engine, 0, &(HostDatabase){.probe = white_wins, .max_pieces = 6});
    expect_win_in_14(engine);
    engine_destroy(engine);
}

int main(int count, char **arguments) {
    if (count > 1 && !parse_integer(arguments[1], &case_count)) {
        return EXIT_FAILURE;
    }
    full_folder = count > 2 ? arguments[2] : NULL;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_length_that_is_found_without_tables_is_found_with_them),
        cmocka_unit_test(a_win_in_14_stays_one_with_any_tables),
    };
    return cmocka_run_group_tests(tests, provide_sample_table, leave_scratch);
}
