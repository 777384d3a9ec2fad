// The engine plays won endings against itself, with the files of distances and under a referee.
// "test_search_won_endings FOLDER PIECES GAMES" plays on all files of that many pieces instead of
// two small ones, and prints the counts.
#include <stdlib.h>

#include "endgame/distance.h"
#include "endgame/fixtures.h"
#include "endgame/tables/distance_file.h"
#include "search/line_text.h"
#include "searching.h"

static const char *folder = SAMPLE_FOLDER;
static int game_count = 20;
static Material files[MAX_MATERIALS] = {{{.kings = 3}, {.kings = 2}},
                                        {{.kings = 3}, {.men = 1, .kings = 1}}};
static int file_count = 2;
static Endings *endings;

static int open_folder(void **state) {
    (void)state;
    endings = open_endings(folder, 256 << 20);
    return 0;
}

static int build_files_first(void **state) {
    bool is_ready = enter_scratch(state) == 0;
    for (int i = 0; i < file_count; i++) {
        is_ready = is_ready && copy_builtin_file(SAMPLE_FOLDER, files[i]) &&
                   build_distance_table(files[i], NULL);
    }
    return open_folder(state) == 0 && is_ready ? 0 : -1;
}

static Distance distance_of(const Game *game) {
    const Outcome outcome = ask(endings, &game->position, PROBE_INSISTENT);
    Prober prober = prober_start(endings, false, NEVER);
    Gauge *gauge = gauge_open(&prober, &game->position, false);
    assert_non_null(gauge);
    const Distance distance = game_distance(gauge, game, outcome);
    assert_false(gauge_has_failed(gauge));
    gauge_close(gauge);
    return distance;
}

static void scatter(Random *random, Force force, Side side, Placement *pieces) {
    for (int placed = 0; placed < force_pieces(force);) {
        const SquareSet square = set_of((Square)random_below(random, SQUARE_COUNT));
        const bool is_man = placed < force.men;
        const SquareSet taken = pieces->by_side[WHITE] | pieces->by_side[BLACK];
        if ((square & (taken | (is_man ? crowning_rank(side) : 0))) == 0) {
            pieces->by_side[side] |= square;
            pieces->kings |= is_man ? 0 : square;
            placed++;
        }
    }
}

// A win for the side to move, with no capture pending. All is drawn anew until it is one.
static Game random_won_game(Random *random, int least_plies) {
    for (;;) {
        const Material file = files[random_below(random, file_count)];
        const Side stronger = (Side)random_below(random, 2);
        Placement pieces = {0};
        scatter(random, file.mover, stronger, &pieces);
        scatter(random, file.waiter, opponent_of(stronger), &pieces);
        const Position position = position_of(RUSSIAN, pieces, (Side)random_below(random, 2));
        const Game game = game_from(&position);
        if (!must_capture(&position) && ask(endings, &position, PROBE_INSISTENT) == OUTCOME_WIN &&
            distance_of(&game).plies >= least_plies) {
            return game;
        }
    }
}

static Engine *engine_with_files(void) {
    Engine *engine = small_engine();
    set_integer(engine, "Hash", 16);
    set_option(engine, "Tables", folder);
    return engine;
}

// While the win is in time, each move of either side must bring the conversion just one ply nearer.
static bool is_won(Engine *engine, Game game) {
    const Side winner = game.position.turn;
    while (referee_verdict(builtin_table(), &game) == VERDICT_IN_PLAY) {
        const bool has_file = piece_count(&game.position) > BUILTIN_PIECES;
        const int plies = has_file ? distance_of(&game).timely_plies : TOO_LATE;
        game_play(&game, best_line(engine, &game, PURPOSE_PLAY, 2).moves[0]);
        if (plies != TOO_LATE && has_legal_move(&game.position)) {
            const bool has_converted = game.counters.material_plies == 0;
            assert_int_equal(has_converted ? 0 : distance_of(&game).timely_plies, plies - 1);
        }
    }
    return !has_legal_move(&game.position) && game.position.turn != winner;
}

static void play_timely_wins(int least_plies) {
    Engine *engine = engine_with_files();
    Random random = random_seeded((uint64_t)least_plies);
    int won = 0;
    int late = 0;
    for (int played = 0; played < game_count;) {
        const Game game = random_won_game(&random, least_plies);
        const bool is_late = is_draw(distance_of(&game).draw_rule);
        won += !is_late && is_won(engine, game);
        played += !is_late;
        late += is_late;
    }
    print_message("won %d of %d, and passed over %d late wins\n", won, game_count, late);
    assert_int_equal(won, game_count);
    engine_destroy(engine);
}

TEST(random_wins_are_won) { play_timely_wins(1); }

TEST(long_wins_are_won) { play_timely_wins(17); }

// The verdict must foretell each game: the defence has to hold every late win.
TEST(with_the_counters_running_just_the_timely_wins_are_won) {
    Engine *engine = engine_with_files();
    Random random = random_seeded(2);
    int won = 0;
    for (int i = 0; i < game_count; i++) {
        Game game;
        do {
            game = random_won_game(&random, 9);
            const int king_plies = 16 + random_below(&random, FIFTEEN_MOVES - 16);
            const int limit = piece_count(&game.position) == 5 ? THIRTY_MOVES : SIXTY_MOVES;
            game.counters.king_plies = (uint8_t)king_plies;
            game.counters.material_plies =
                (uint8_t)(king_plies + random_below(&random, limit - king_plies));
        } while (kings_of(&game.position, WHITE) == 0 || kings_of(&game.position, BLACK) == 0 ||
                 is_draw(game_verdict(&game)));
        const Line verdict = best_line(engine, &game, PURPOSE_ANALYSIS, 2);
        assert_int_equal(verdict.exact, EXACT_WIN);
        assert_int_equal(is_won(engine, game), !is_draw(verdict.draw_rule));
        won += !is_draw(verdict.draw_rule);
    }
    print_message("won %d and drew %d, as foretold\n", won, game_count - won);
    assert_in_range(won, 1, game_count - 1);
    engine_destroy(engine);
}

TEST(play_converts_first_and_an_analysis_finds_the_quickest_end) {
    Engine *engine = engine_with_files();
    const Game game = game_from_fen("B:WKh2,g1:BKb8,Kg7,Kb2");
    const Line played = best_line(engine, &game, PURPOSE_PLAY, 11);
    assert_int_equal(played.conversion_plies, 2);
    assert_int_equal(played.score, SCORE_WIN - 7);
    const Line analysed = best_line(engine, &game, PURPOSE_ANALYSIS, 11);
    assert_int_equal(analysed.conversion_plies, 3);
    assert_int_equal(analysed.score, SCORE_WIN - 5);
    engine_destroy(engine);
}

TEST(a_verdict_gives_the_moves_to_a_conversion) {
    Engine *engine = engine_with_files();
    Game game = game_from_fen("W:WKb8,Kf8,Kc7:Bh8,Kd4");
    const Line line = best_line(engine, &game, PURPOSE_ANALYSIS, 2);
    assert_string_equal(verdict_words(&line).text, "won, conversion in 13");
    game.counters = (DrawCounters){.king_plies = 29, .material_plies = 29};
    const Line late = engine_probe_move(engine, &game, line.moves[0]);
    assert_contains(verdict_words(&late).text, "in 13, but a draw rule cuts it short: 15 moves");
    engine_destroy(engine);
}

int main(int argc, char **argv) {
    if (argc == 4) {
        folder = argv[1];
        const long pieces = strtol(argv[2], NULL, 10);
        game_count = (int)strtol(argv[3], NULL, 10);
        file_count = 0;
        for (Material file = {0}; next_table_file(&file, MAX_DISTANCE_PIECES);) {
            files[file_count] = file;
            file_count += material_pieces(file) == pieces;
        }
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_wins_are_won),
        cmocka_unit_test(long_wins_are_won),
        cmocka_unit_test(with_the_counters_running_just_the_timely_wins_are_won),
        cmocka_unit_test(play_converts_first_and_an_analysis_finds_the_quickest_end),
        cmocka_unit_test(a_verdict_gives_the_moves_to_a_conversion),
    };
    const int failures = argc == 4
                             ? cmocka_run_group_tests(tests, open_folder, NULL)
                             : cmocka_run_group_tests(tests, build_files_first, leave_scratch);
    close_endings(endings);
    return failures;
}
