// What a search claims is true, however it is limited or stopped. It searches with our tables
// hidden, and they judge it. The arguments, if any, are the number of random cases and a folder of
// all tables up to five or six pieces, which then joins in.
#include <stdlib.h>

#include "base/numbers.h"
#include "endgame/fixtures.h"
#include "notation/fen.h"
#include "search/searching.h"
#include "verdict/line_text.h"

// A search always gets its first nodes, and ends a forced line that it is in.
enum { FIRST_NODES = 200, NODES_BETWEEN_POLLS = 1024, NODES_TO_UNWIND = 64 };

static int64_t case_count = 3000;
static const char *full_folder;
static Endings *judge;

typedef struct {
    int64_t number;
    int polls_until_stop; // negative for never
    int polls;
    int reports;
    int claims;
    int draws; // among them
    int late_wins;
} Trial;

static const Outcome OUTCOMES[] = {
    [EXACT_LOSS] = OUTCOME_LOSS, [EXACT_DRAW] = OUTCOME_DRAW, [EXACT_WIN] = OUTCOME_WIN};

// Of the position where the line starts, or of the one after its first move.
static void check_claim(Trial *trial, const Position *position, const Line *line,
                        int plies_played) {
    if (line->exact == EXACT_NONE) {
        return;
    }
    Prober prober = prober_start(judge, false, NEVER);
    const Ending truth = prober_ask(&prober, position, PROBE_INSISTENT);
    if (truth.outcome == OUTCOME_UNKNOWN) {
        return;
    }
    const Outcome claimed =
        plies_played == 0 ? OUTCOMES[line->exact] : outcome_for_opponent(OUTCOMES[line->exact]);
    const bool is_too_soon =
        is_forced_end(line->score) && score_plies(line->score) - plies_played < truth.plies;
    if (truth.outcome != claimed || is_too_soon) {
        fail_msg("case %d: %s, at %d, is false of %s", (int)trial->number, exact_name(line->exact),
                 line->score, fen_of(position).text);
    }
    trial->claims++;
    trial->draws += claimed == OUTCOME_DRAW && piece_count(position) > BUILTIN_PIECES;
    trial->late_wins += score_magnitude(line->score) == SCORE_MAX_EVALUATION;
}

static void check_score_fits_verdict(const Line *line) {
    assert_true(!is_forced_end(line->score) || line->timing == TIMING_IN_TIME);
    assert_true(line->timing != TIMING_IN_TIME || !is_draw(line->draw_rule));
    if (is_decided(line->score)) {
        assert_int_equal(line->exact, line->score > 0 ? EXACT_WIN : EXACT_LOSS);
    } else {
        assert_int_equal(has_winner(line), is_draw(line->draw_rule));
        assert_true(line->exact != EXACT_DRAW || line->score == 0);
    }
}

static void check_lines(Trial *trial, const Position *position, const Line *lines, int count) {
    check_claim(trial, position, &lines[0], 0);
    for (int i = 0; i < count; i++) {
        assert_legal_line(position, &lines[i]);
        check_score_fits_verdict(&lines[i]);
        const Position next = position_after(position, lines[i].moves[0]);
        check_claim(trial, &next, &lines[i], 1);
        for (int j = 0; j < i; j++) {
            assert_false(move_equal(lines[i].moves[0], lines[j].moves[0]));
            assert_true(lines[i].score <= lines[j].score);
        }
    }
}

static void check_report(void *trial, const Report *report) {
    ((Trial *)trial)->reports++;
    check_lines(trial, report->position, report->lines, report->line_count);
}

static bool stops_now(void *context) {
    Trial *trial = context;
    return trial->polls_until_stop >= 0 && trial->polls++ >= trial->polls_until_stop;
}

static Answer checked_search(Engine *engine, Trial *trial, const Game *game, Request request) {
    request.listener = (Listener){check_report, .wants_stop = stops_now, .context = trial};
    engine_set_game(engine, game);
    const int reports = trial->reports;
    const Answer answer = engine_search(engine, &request);
    assert_true(trial->reports > reports);
    check_lines(trial, &game->position, &answer.best, 1);
    return answer;
}

static bool find_move_back(const Game *game, Move *move) {
    MoveList legal;
    generate_moves(&game->position, &legal);
    for (int i = 0; i < legal.count && game_reversible_plies(game) >= 3; i++) {
        *move = legal.moves[i];
        const Position next = position_after(&game->position, *move);
        if (placement_equal(&next.pieces, game_earlier(game, 3))) {
            return true;
        }
    }
    return false;
}

static Position any_position(Random *random) {
    if (full_folder == NULL && random_below(random, 3) == 0) {
        return sample_position(random);
    }
    const int most = full_folder != NULL ? tables_pieces(judge->tables) : BUILTIN_PIECES;
    const int pieces = most - random_below(random, most - 2);
    const int whites = 1 + random_below(random, pieces - 1);
    return random_position(random, whites, pieces - whites, 25 * random_below(random, 5));
}

// Its history often goes back on itself, and its counters may be close to a limit.
static Game any_game(Random *random) {
    for (;;) {
        const Position start = any_position(random);
        Game game = game_from(&start);
        const uint8_t counted =
            (uint8_t)(random_below(random, 2) * (20 + random_below(random, 10)));
        game.counters = (DrawCounters){counted, counted, 0};
        for (int plies = random_below(random, 2) * random_below(random, 30);
             plies > 0 && has_legal_move(&game.position); plies--) {
            Move move;
            if (random_below(random, 3) == 0 || !find_move_back(&game, &move)) {
                move = random_move(random, &game.position);
            }
            game_play(&game, move);
        }
        if (has_legal_move(&game.position) && piece_count(&game.position) > 2) {
            return game;
        }
    }
}

static Request any_request(Random *random) {
    Request request = {.purpose = (Purpose)random_below(random, 2)};
    request.line_count = random_below(random, 2) == 0 ? 1 : 1 + random_below(random, 5);
    request.limits.nodes = 1 + (uint64_t)random_below(random, 128 << random_below(random, 9));
    request.limits.depth = random_below(random, 4) == 0 ? 1 + random_below(random, 12) : 0;
    return request;
}

TEST(no_claim_is_false_under_any_limit_or_stop) {
    Engine *engines[] = {made_small(engine_of_four_pieces()), small_engine()};
    Random random = random_seeded(12);
    Trial trial = {0};
    for (; trial.number < case_count; trial.number++) {
        const Game game = any_game(&random);
        Engine *engine = engines[trial.number % 2];
        const bool is_large = piece_count(&game.position) > BUILTIN_PIECES;
        set_integer(engine, "Endings", is_large && random_below(&random, 3) != 0);
        set_integer(engine, "Level",
                    random_below(&random, 8) == 0 ? 1 + random_below(&random, 9) : 0);
        trial.polls = 0;
        trial.polls_until_stop = random_below(&random, 3) == 0 ? random_below(&random, 6) : -1;
        const Request request = any_request(&random);
        const Answer answer = checked_search(engine, &trial, &game, request);
        assert_in_range(answer.nodes, 0,
                        max_int64(request.limits.nodes, FIRST_NODES) + NODES_TO_UNWIND);
    }
    print_message("%d claims judged in %d cases: %d draws, %d wins past a limit\n", trial.claims,
                  (int)case_count, trial.draws, trial.late_wins);
    assert_true(trial.claims > case_count);
    assert_true(trial.draws > case_count / 100);
    assert_true(trial.late_wins > 0);
    engine_destroy(engines[0]);
    engine_destroy(engines[1]);
}

static void expect_every_verdict(void *trial, const Report *report) {
    check_report(trial, report);
    for (int i = 0; i < report->line_count; i++) {
        assert_int_not_equal(report->lines[i].exact, EXACT_NONE);
    }
}

TEST(inside_the_tables_every_line_has_a_verdict) {
    Engine *engine = small_engine();
    set_option(engine, "Tables", full_folder != NULL ? full_folder : SAMPLE_FOLDER);
    Random random = random_seeded(16);
    Trial trial = {0};
    for (; trial.number < case_count / 10; trial.number++) {
        const Game game = any_game(&random);
        Request request = any_request(&random);
        request.line_count = request.line_count > 1 ? MAX_LINES : 1;
        request.listener = (Listener){expect_every_verdict, .context = &trial};
        engine_set_game(engine, &game);
        engine_search(engine, &request);
        assert_true(trial.reports > trial.number);

        const Move move = random_move(&random, &game.position);
        const Line line = engine_probe_move(engine, &game, move);
        const Position next = position_after(&game.position, move);
        assert_int_not_equal(line.exact, EXACT_NONE);
        check_score_fits_verdict(&line);
        check_claim(&trial, &next, &line, 1);
    }
    engine_destroy(engine);
}

// With the tables in sight, each line has the verdict of its own move, not that of the position.
TEST(no_claim_is_false_inside_the_tables) {
    Engine *engine = small_engine();
    set_option(engine, "Tables", full_folder != NULL ? full_folder : SAMPLE_FOLDER);
    Random random = random_seeded(13);
    Trial trial = {.polls_until_stop = -1};
    for (; trial.number < case_count / 4; trial.number++) {
        const Game game = any_game(&random);
        Request request = any_request(&random);
        request.line_count *= 1 + random_below(&random, 6);
        checked_search(engine, &trial, &game, request);
    }
    assert_true(trial.claims > case_count / 4);
    engine_destroy(engine);
}

static Answer search_once(const Game *game, const char *endings, Request request) {
    Engine *engine = made_small(engine_of_four_pieces());
    set_option(engine, "Endings", endings);
    const Answer answer = checked_search(engine, &(Trial){.polls_until_stop = -1}, game, request);
    engine_destroy(engine);
    return answer;
}

TEST(a_score_of_zero_is_no_draw) {
    const Game game = game_from_fen("W:WKa1,Kc1,Ke1:BKb8,Kd8,Kh6");
    Game repeated = game;
    play_moves(&repeated, "c1b2 b8a7 b2c1 a7b8 c1b2 b8a7 b2c1");
    const MoveList third_time = {1, {move_from(&repeated.position, "a7b8")}};
    const Request request = {PURPOSE_ANALYSIS, .limits.depth = 8, .only_moves = &third_time};
    const Line best = search_once(&repeated, "true", request).best;
    assert_int_equal(best.score, 0);
    assert_int_equal(best.exact, EXACT_NONE);
}

// Three kings win this in 11 moves, and may take 15 from when the material arose.
TEST(a_win_names_the_rule_that_cuts_it_short) {
    static const struct {
        const char *fen;
        uint8_t plies_gone;
        Verdict rule;
    } CASES[] = {
        {"W:WKa1,Kc1,Ke1:BKb8", 0, VERDICT_IN_PLAY},
        {"W:WKa1,Kc1,Ke1:BKb8", 8, VERDICT_IN_PLAY},
        {"W:WKa1,Kc1,Ke1:BKb8", 25, VERDICT_THREE_KINGS},
        {"B:WKd4,Kc1,Ke1:BKb8", 26, VERDICT_THREE_KINGS},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game game = game_from_fen(CASES[i].fen);
        game.counters.material_plies = CASES[i].plies_gone;
        const Line best =
            search_once(&game, "true", (Request){PURPOSE_ANALYSIS, .limits.depth = 4}).best;
        assert_int_equal(best.exact, game.position.turn == WHITE ? EXACT_WIN : EXACT_LOSS);
        assert_int_equal(best.draw_rule, CASES[i].rule);
    }
}

TEST(a_win_outside_the_tables_names_the_rule_too) {
    Game game = game_from_fen("W:WKa1,Kc1,Ke1:BKb8");
    play_moves(&game, "a1d4");
    ByteSpan table = builtin_table();
    for (Move move; builtin_probe(table, &game.position).plies > 7;) {
        assert_true(builtin_best_move(table, &game.position, &move));
        game_play(&game, move);
    }
    game = game_from(&game.position);
    game.counters.material_plies = FIFTEEN_MOVES - 4;
    const Line best =
        search_once(&game, "false", (Request){PURPOSE_ANALYSIS, .limits.depth = 16}).best;
    assert_string_equal(verdict_words(&best).text,
                        "won in theory, but a draw rule may cut it short: 15 moves with three or "
                        "more kings against one");
}

TEST(one_lost_move_is_not_a_lost_position) {
    const Game game = game_from_fen("B:WKh8,Ka7:Bd6,Ke5,Kg1");
    for (uint64_t nodes = 200; nodes < 600; nodes += 20) {
        const Request request = {PURPOSE_PLAY, .limits.nodes = nodes};
        assert_false(is_loss(search_once(&game, "true", request).best.score));
    }
}

TEST(lines_of_an_unfinished_iteration_are_in_order) {
    const Game game = game_from_fen("W:Wh4,e3,f2:BKa3,b2");
    for (uint64_t nodes = 1000; nodes <= 40000; nodes += 3000) {
        search_once(&game, "false",
                    (Request){PURPOSE_ANALYSIS, .limits.nodes = nodes, .line_count = 3});
    }
}

TEST(a_second_occurrence_does_not_save_a_losing_move) {
    Game game = game_from_fen("W:WKf8,Kg3,Kb8:BKa3,Kd2");
    play_moves(&game, "b8c7 d2h6 c7b8");
    for (Purpose purpose = PURPOSE_PLAY; purpose <= PURPOSE_ANALYSIS; purpose++) {
        const Answer answer = search_once(&game, "true", (Request){purpose, .limits.depth = 12});
        const Position next = position_after(&game.position, answer.best.moves[0]);
        assert_int_equal(ask(judge, &next, PROBE_INSISTENT), OUTCOME_DRAW);
    }
}

// White has just taken back either of two moves, and may now play only those, or only that one.
TEST(a_known_win_is_not_played_by_going_back_but_survives_it) {
    static const char *const CASES[][4] = {
        {"B:WKb2,Kc1,Ke1,Kg1:BKb8,Kd8", "d8e7 b2a1 e7d8", "a1b2", "c1d2"},
        {"B:WKa1,Kd2,Ke1,Kg1:BKb8,Kd8", "d8e7 d2c1 e7d8", "c1d2", "a1b2"},
    };
    Engine *engine = small_engine();
    engine_set_host_database(engine, 0, &(HostDatabase){.probe = white_wins, .max_pieces = 6});
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game game = game_from_fen(CASES[i][0]);
        play_moves(&game, CASES[i][1]);
        engine_set_game(engine, &game);
        MoveList moves = {
            2, {move_from(&game.position, CASES[i][2]), move_from(&game.position, CASES[i][3])}};
        for (; moves.count > 0; moves.count--) {
            const Request request = {PURPOSE_PLAY, .limits.depth = 1, .only_moves = &moves};
            const Line best = engine_search(engine, &request).best;
            assert_true(move_equal(best.moves[0], moves.moves[moves.count - 1]));
            assert_int_equal(best.score, SCORE_TABLE_WIN - 1);
        }
    }
    engine_destroy(engine);
}

// Until a position has stood twice, the past matters only through the counters.
TEST(single_occurrences_before_the_root_change_nothing) {
    Random random = random_seeded(14);
    for (int tried = 0; tried < 40;) {
        const Position start = sample_position(&random);
        Game game = game_from(&start);
        for (int ply = 0; ply < 3 && has_legal_move(&game.position); ply++) {
            game_play(&game, random_move(&random, &game.position));
        }
        if (game_reversible_plies(&game) < 3 || !has_legal_move(&game.position)) {
            continue;
        }
        Game without_past = game_from(&game.position);
        without_past.counters = game.counters;
        const Request request = {PURPOSE_ANALYSIS, .limits.depth = 6};
        const Answer expected = search_once(&without_past, "true", request);
        const Answer answer = search_once(&game, "true", request);
        assert_int_equal(answer.best.score, expected.best.score);
        assert_int_equal(answer.nodes, expected.nodes);
        tried++;
    }
}

TEST(the_first_iteration_heeds_limits_and_stops_on_a_board_of_kings) {
    Engine *engine = small_engine();
    Random random = random_seeded(15);
    for (int i = 0; i < 20; i++) {
        const Position position = random_position(&random, 12, 12, 100);
        const Game game = game_from(&position);
        Trial trial = {.polls_until_stop = -1};
        const Request limited = {PURPOSE_ANALYSIS, .limits.nodes = 500};
        assert_true(checked_search(engine, &trial, &game, limited).nodes <= 500 + NODES_TO_UNWIND);
        trial.polls_until_stop = 1;
        assert_true(
            checked_search(engine, &trial, &game, (Request){.purpose = PURPOSE_ANALYSIS}).nodes <=
            FIRST_NODES + NODES_BETWEEN_POLLS + NODES_TO_UNWIND);
    }
    engine_destroy(engine);
}

static int open_judge(void **state) {
    const int status = provide_sample_table(state);
    judge = open_endings(full_folder != NULL ? full_folder : SAMPLE_FOLDER, (size_t)256 << 20);
    return status;
}

static int close_judge(void **state) {
    close_endings(judge);
    return leave_scratch(state);
}

int main(int count, char **arguments) {
    if (count > 1 && !parse_integer(arguments[1], &case_count)) {
        return EXIT_FAILURE;
    }
    full_folder = count > 2 ? arguments[2] : NULL;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_claim_is_false_under_any_limit_or_stop),
        cmocka_unit_test(no_claim_is_false_inside_the_tables),
        cmocka_unit_test(inside_the_tables_every_line_has_a_verdict),
        cmocka_unit_test(a_score_of_zero_is_no_draw),
        cmocka_unit_test(a_win_names_the_rule_that_cuts_it_short),
        cmocka_unit_test(a_win_outside_the_tables_names_the_rule_too),
        cmocka_unit_test(one_lost_move_is_not_a_lost_position),
        cmocka_unit_test(lines_of_an_unfinished_iteration_are_in_order),
        cmocka_unit_test(a_second_occurrence_does_not_save_a_losing_move),
        cmocka_unit_test(a_known_win_is_not_played_by_going_back_but_survives_it),
        cmocka_unit_test(single_occurrences_before_the_root_change_nothing),
        cmocka_unit_test(the_first_iteration_heeds_limits_and_stops_on_a_board_of_kings),
    };
    return cmocka_run_group_tests(tests, open_judge, close_judge);
}
