// The engine plays won endings against itself, under a referee with every draw rule.
// "test_verdict_won_endings GAMES NODES" plays more of them, and prints the counts. With a folder
// after that, it plays six pieces of Russian draughts by the distances there.
#include <stdlib.h>

#include "base/numbers.h"
#include "endgame/distance.h"
#include "endgame/fixtures.h"
#include "search/searching.h"
#include "verdict/line_text.h"

static int game_count = 12;
static int hard_count = 12; // of the games that are long, or start with the counters running
static uint64_t nodes = 300;
static const char *folder = "";

static int variant_count(void) { return *folder == '\0' ? WALKED_TABLES : 1; }

static Engine *engine_for(Variant variant) {
    Engine *engine = small_engine();
    set_option(engine, "Variant", VARIANT_NAMES[variant]);
    set_integer(engine, "Hash", 64);
    set_option(engine, "Tables", folder);
    return engine;
}

static Line verdict_on(Engine *engine, const Game *game) {
    return best_line(engine, game, PURPOSE_ANALYSIS, 1);
}

static Material random_file(Random *random) {
    const MaterialList list = materials_of(*folder == '\0' ? 5 : 6);
    for (;;) {
        const Material material = list.materials[random_below(random, list.count)];
        if (is_first_table(material)) {
            return material;
        }
    }
}

// A win in theory for the side to move, with no capture pending. All is drawn anew until it is one.
static Game random_won_game(Engine *engine, Random *random, int least_plies) {
    for (;;) {
        const Position position =
            random_position_of(random, engine_variant(engine), random_file(random));
        if (must_capture(&position) || !has_legal_move(&position) ||
            (least_plies > 0 && !both_have_kings(&position)) ||
            engine_probe(engine, &position) != OUTCOME_WIN) {
            continue;
        }
        const Game game = game_from(&position);
        if (least_plies == 0 || verdict_on(engine, &game).conversion_plies >= least_plies) {
            return game;
        }
    }
}

// No move of either side may change the verdict.
static bool is_won(Engine *engine, Game game, Timing foretold) {
    const Side winner = game.position.turn;
    while (referee_verdict(embedded_table(game.position.variant), &game) == VERDICT_IN_PLAY) {
        engine_set_game(engine, &game);
        const Line line =
            engine_search(engine, &(Request){PURPOSE_PLAY, .limits.nodes = nodes}).best;
        assert_int_equal(line.exact, game.position.turn == winner ? EXACT_WIN : EXACT_LOSS);
        assert_int_equal(line.timing, foretold);
        game_play(&game, line.moves[0]);
    }
    return !has_legal_move(&game.position) && winner_at_end(&game.position) == winner;
}

static void play_timely_wins(int least_plies, int count) {
    for (Variant variant = 0; (int)variant < variant_count(); variant++) {
        Engine *engine = engine_for(variant);
        Random random = random_seeded((uint64_t)least_plies);
        int won = 0;
        for (int played = 0; played < count;) {
            const Game game = random_won_game(engine, &random, least_plies);
            if (verdict_on(engine, &game).timing != TIMING_LATE) {
                won += is_won(engine, game, TIMING_IN_TIME);
                played++;
            }
        }
        print_message("%s: won %d of %d\n", VARIANT_NAMES[variant], won, count);
        assert_int_equal(won, count);
        engine_destroy(engine);
    }
}

TEST(random_wins_are_won) { play_timely_wins(0, game_count); }

TEST(long_wins_are_won) { play_timely_wins(11, hard_count); }

// The verdict must foretell each game: the defence has to hold every late win.
TEST(with_the_counters_running_just_the_timely_wins_are_won) {
    for (Variant variant = 0; (int)variant < variant_count(); variant++) {
        Engine *engine = engine_for(variant);
        Random random = random_seeded(2);
        int won = 0;
        for (int i = 0; i < hard_count; i++) {
            Game game;
            do {
                game = random_won_game(engine, &random, 5);
                const int king_plies =
                    king_plies_limit(variant) - 1 - random_below(&random, i % 2 == 0 ? 4 : 16);
                game.counters.king_plies = (uint8_t)king_plies;
                game.counters.material_plies = (uint8_t)(king_plies + random_below(&random, 40));
            } while (is_draw(game_verdict(&game)));
            const Timing timing = verdict_on(engine, &game).timing;
            assert_int_equal(is_won(engine, game, timing), timing == TIMING_IN_TIME);
            won += timing == TIMING_IN_TIME;
        }
        print_message("%s: won %d and drew %d, as foretold\n", VARIANT_NAMES[variant], won,
                      hard_count - won);
        assert_in_range(won, 1, hard_count - 1);
        engine_destroy(engine);
    }
}

TEST(a_win_that_the_search_alone_lets_slip_is_won) {
    Engine *engine = engine_for(RUSSIAN);
    assert_true(is_won(engine, game_from_fen("W:WKc7,Kf6,Ka3:Bf8,Kd2"), TIMING_IN_TIME));
    engine_destroy(engine);
}

TEST(the_quickest_end_goes_before_the_quickest_conversion) {
    Engine *engine = engine_for(RUSSIAN);
    const Game game = game_from_fen("B:WKh2,g1:BKb8,Kg7,Kb2");
    for (Purpose purpose = PURPOSE_PLAY; purpose <= PURPOSE_ANALYSIS; purpose++) {
        const Line line = best_line(engine, &game, purpose, 11);
        assert_int_equal(line.conversion_plies, 3);
        assert_int_equal(line.score, SCORE_WIN - 5);
    }
    engine_destroy(engine);
}

static void expect_words(Engine *engine, const Game *game, const char *words) {
    const Line line = best_line(engine, game, PURPOSE_ANALYSIS, 2);
    assert_string_equal(verdict_words(&line).text, words);
    assert_true(line.timing != TIMING_LATE ||
                (line.score == 0 && line_chances(RUSSIAN, &line).draw == 1000));
}

TEST(a_late_win_is_a_draw) {
    Engine *engine = engine_for(RUSSIAN);
    Game game = game_from_fen("W:WKb8,Kf8,Kc7:Bh8,Kd4");
    expect_words(engine, &game, "won, conversion in 13");
    game = game_from_fen("W:WKb8,Kc7,b2:BKd8,c5");
    expect_words(engine, &game,
                 "draw, though won in theory: 15 moves of kings only, with no capture");
    play_moves(&game, "c7a5");
    expect_words(engine, &game,
                 "draw, though lost in theory: 15 moves of kings only, with no capture");
    game = game_from_fen("W:WKa1,Kc1,Ke1:BKb8");
    expect_words(engine, &game, "win in 11");
    play_moves(&game, "a1b2 b8a7 b2c3 a7b8 c3f6 b8a7 f6g7 a7b8 g7h8 b8a7 h8a1 a7b8");
    expect_words(engine, &game,
                 "draw, though won in theory: 15 moves with three or more kings against one");
    engine_destroy(engine);
}

// The capture leads to a late win, which the tables of results call won.
TEST(with_more_pieces_a_win_without_a_length_is_only_in_theory) {
    Engine *engine = engine_for(RUSSIAN);
    const Game game = game_from_fen("B:WKb8,h6,d2:Bf6,Kg5,Kg1");
    expect_words(engine, &game, "won in theory");
    engine_destroy(engine);
}

// Every host calls a repetition a draw, and not every one applies the counting rules.
TEST(a_late_loser_repeats_if_it_can) {
    Engine *engine = engine_for(RUSSIAN);
    Game game = game_from_fen("W:WKa5,Kc3,Kf8:BKc1");
    play_moves(&game, "a5b4 c1g5 b4a5 g5c1 a5b4 c1g5 b4a5 g5h6 a5b4");
    game_play(&game, best_line(engine, &game, PURPOSE_PLAY, 4).moves[0]);
    assert_int_equal(game_verdict(&game), VERDICT_REPETITION);
    engine_destroy(engine);
}

// As when the clock leaves no time to read them.
TEST(without_the_distances_a_win_still_avoids_a_repetition) {
    Assets assets = embedded_assets();
    assets.of[RUSSIAN].builtin_paces = (ByteSpan){0};
    Engine *engine = made_small(engine_create(assets));
    Game game = game_from_fen("B:WKa3,Kc5,Kh8:BKe1");
    play_moves(&game, "e1b4 c5f2 b4e1 f2c5 e1b4 c5f2 b4e1");
    const Line line = best_line(engine, &game, PURPOSE_PLAY, 2);
    assert_int_equal(exact_in_play(&line), EXACT_WIN);
    game_play(&game, line.moves[0]);
    assert_int_equal(game_verdict(&game), VERDICT_IN_PLAY);
    engine_destroy(engine);
}

// A short search finds only a king's move that reaches the limit, but a man's move wins.
TEST(one_late_move_is_not_a_drawn_position) {
    Engine *engine = engine_for(RUSSIAN);
    Game game = game_from_fen("W:WKf8,Ke7,Kd6,Kh6,g5:BKb6,Ka3");
    game.counters = (DrawCounters){.king_plies = 29, .material_plies = 29};
    for (int depth = 1; depth < 12; depth++) {
        assert_int_not_equal(best_line(engine, &game, PURPOSE_ANALYSIS, depth).timing, TIMING_LATE);
    }
    engine_destroy(engine);
}

// The transposition table holds the ends that were found with fresh counters. The best defence is
// searched anew, but it need not be the one that uses up the counter.
TEST(an_end_that_was_found_in_time_is_not_trusted_later) {
    static const char *const FENS[] = {"W:WKg5,Kb4,g1:BKe1", "W:Wd4,Kg3:Bf8,Ka1",
                                       "W:WKd4,Kf4:BKa7,e7", "W:WKb8,d4,h4:BKf6"};
    Engine *judge = engine_for(RUSSIAN);
    for (int i = 0; i < COUNT_OF(FENS); i++) {
        Engine *engine = small_engine();
        set_option(engine, "Endings", "false");
        Game game = game_from_fen(FENS[i]);
        assert_int_equal(best_line(engine, &game, PURPOSE_ANALYSIS, 18).timing, TIMING_IN_TIME);
        game.counters = (DrawCounters){.king_plies = 27, .material_plies = 27};
        assert_int_equal(verdict_on(judge, &game).timing, TIMING_LATE);
        assert_int_not_equal(best_line(engine, &game, PURPOSE_ANALYSIS, 12).timing, TIMING_IN_TIME);
        engine_destroy(engine);
    }
    engine_destroy(judge);
}

int main(int argc, char **argv) {
    if (argc >= 3) {
        game_count = (int)strtol(argv[1], NULL, 10);
        hard_count = game_count / 10;
        nodes = strtoull(argv[2], NULL, 10);
        folder = argc == 4 ? argv[3] : "";
        cmocka_set_test_filter("*_are_won");
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_wins_are_won),
        cmocka_unit_test(long_wins_are_won),
        cmocka_unit_test(with_the_counters_running_just_the_timely_wins_are_won),
        cmocka_unit_test(a_win_that_the_search_alone_lets_slip_is_won),
        cmocka_unit_test(the_quickest_end_goes_before_the_quickest_conversion),
        cmocka_unit_test(a_late_win_is_a_draw),
        cmocka_unit_test(with_more_pieces_a_win_without_a_length_is_only_in_theory),
        cmocka_unit_test(a_late_loser_repeats_if_it_can),
        cmocka_unit_test(without_the_distances_a_win_still_avoids_a_repetition),
        cmocka_unit_test(one_late_move_is_not_a_drawn_position),
        cmocka_unit_test(an_end_that_was_found_in_time_is_not_trusted_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
