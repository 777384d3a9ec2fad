#include "search/searching.h"

#include "base/numbers.h"
#include "live/manners.h"

enum { LEVEL = 3, MINUTE = 60000 };

static LiveGame live;

static void start(Position position, TimeControl control) {
    live_game_start(&live, (LiveTerms){WHITE, control, .table_of = embedded_table}, &position, 0);
}

// As if it had come about in a game from the usual start.
static void arrive_at(Position position, TimeControl control) {
    start(position, control);
    live.start = position_start(position.variant);
}

static bool resigns(Engine *engine, int level) {
    return looks_hopeless(&live, level, live.since) &&
           is_proven_lost(engine, &live.game, (Listener){0});
}

TEST(a_level_takes_a_varying_time_and_full_strength_none) {
    start(position_start(RUSSIAN), (TimeControl){0});
    live.game.plies = 20;
    Millis least = INT64_MAX, most = 0;
    for (live.since = 0; live.since < 200; live.since++) {
        least = min_int64(least, thinking_time(&live, CHILD_LEVEL, live.since));
        most = max_int64(most, thinking_time(&live, LEVEL, live.since));
        assert_int_equal(thinking_time(&live, 0, live.since), 0);
    }
    assert_in_range(least, 600, 1000);
    assert_in_range(most, 2000, 3000);
    start(position_from("W:Wc3,a1:Bd4,h8"), (TimeControl){0});
    assert_int_equal(thinking_time(&live, LEVEL, 0), 600);
}

TEST(asking_again_does_not_put_the_reply_off) {
    start(position_start(RUSSIAN), (TimeControl){MINUTE, 0});
    live.game.plies = 20;
    const Millis due = thinking_time(&live, LEVEL, 0);
    assert_true(due > 0);
    for (Millis now = 0; now < 2 * due; now += 7) {
        assert_int_equal(thinking_time(&live, LEVEL, now), max_int64(due - now, 0));
    }
    assert_int_equal(thinking_time(&live, LEVEL, -MINUTE), due); // the clock was set back
}

TEST(its_pauses_never_use_the_last_ten_seconds) {
    static const TimeControl CONTROLS[] = {
        {1000, 0}, {MINUTE / 2, 0}, {MINUTE / 2, 30000}, {5L * MINUTE, 0}, {90L * MINUTE, 3000}};
    Random random = random_seeded(28);
    for (int i = 0; i < 200; i++) {
        const TimeControl control = CONTROLS[i % COUNT_OF(CONTROLS)];
        start(position_start(RUSSIAN), control);
        for (Millis now = 0; !live_game_is_over(&live);) {
            const Millis time = thinking_time(&live, LEVEL, now);
            assert_in_range(time, 0, 8000);
            now += time;
            assert_true(live_game_clock(&live, live.game.position.turn, now) >=
                        min_int64(control.initial, 10000));
            assert_true(live_game_play(&live, random_move(&random, &live.game.position), now));
        }
    }
}

static const char HOPELESS[] = "B:WKa1,Kc1,e1,g1:Bb8,f8";

TEST(a_level_resigns_a_hopeless_game_but_only_once) {
    Engine *engine = small_engine();
    arrive_at(position_from(HOPELESS), (TimeControl){0});
    assert_true(resigns(engine, CHILD_LEVEL) && resigns(engine, MAX_LEVEL));
    live_game_resign(&live, BLACK, 0);
    assert_int_equal(live.ruling.result, RESULT_WHITE_WINS);
    assert_true(live_game_take_back(&live, 0));
    assert_false(live_game_is_over(&live) || resigns(engine, LEVEL));
    engine_destroy(engine);
}

TEST(it_plays_on_where_there_is_something_to_play_for) {
    Engine *engine = small_engine();
    arrive_at(position_from(HOPELESS), (TimeControl){0});
    assert_false(resigns(engine, 0)); // as in ending practice
    start(position_from(HOPELESS), (TimeControl){0});
    assert_false(resigns(engine, LEVEL)); // set up to be played out
    arrive_at(position_from(HOPELESS), (TimeControl){MINUTE, 0});
    live.clocks[WHITE] = 9000;
    assert_false(resigns(engine, LEVEL));
    arrive_at(position_in(GIVEAWAY, HOPELESS), (TimeControl){0});
    assert_false(looks_hopeless(&live, LEVEL, 0));
    live_game_resign(&live, WHITE, 0); // to resign loses there too
    assert_int_equal(live.ruling.result, RESULT_BLACK_WINS);
    arrive_at(position_from("B:WKa1,Kc1,Ke1:BKb8"), (TimeControl){0});
    assert_false(resigns(engine, LEVEL)); // Petrov's triangle is still to be shown
    arrive_at(position_from("B:WKa1,Kc1,f4,e3,g3:Bh6"), (TimeControl){0});
    assert_true(looks_hopeless(&live, LEVEL, 0));
    assert_false(resigns(engine, LEVEL)); // the last move is the winner's
    engine_destroy(engine);
}

TEST(what_only_looks_hopeless_is_never_resigned) {
    Engine *engine = small_engine();
    Random random = random_seeded(28);
    for (int seen = 0; seen < 10;) {
        Position position = random_position(&random, 3, 1, 30);
        position.turn = BLACK;
        arrive_at(position, (TimeControl){0});
        if (looks_hopeless(&live, LEVEL, 0) &&
            builtin_probe(builtin_table(), &position).outcome != OUTCOME_LOSS) {
            assert_false(resigns(engine, LEVEL));
            seen++;
        }
    }
    engine_destroy(engine);
}

TEST(most_games_that_a_level_loses_end_by_its_resignation) {
    enum { GAMES = 6 };
    Engine *players[] = {small_engine(), small_engine()};
    set_integer(players[WHITE], "Level", 6);
    set_integer(players[BLACK], "Level", 1);
    int resigned = 0;
    for (int seed = 1; seed <= GAMES; seed++) {
        set_integer(players[BLACK], "Seed", seed);
        start(position_start(RUSSIAN), (TimeControl){0});
        while (!live_game_is_over(&live)) {
            const Side mover = live.game.position.turn;
            if (mover == BLACK && resigns(players[BLACK], 1)) {
                live_game_resign(&live, BLACK, 0);
                resigned++;
            } else {
                const Line best = best_line(players[mover], &live.game, PURPOSE_PLAY, 0);
                live_game_play(&live, best.moves[0], 0);
            }
        }
    }
    assert_true(resigned > GAMES / 2);
    engine_destroy(players[WHITE]);
    engine_destroy(players[BLACK]);
}

TEST(a_short_king_counts_as_one_piece) {
    arrive_at(position_in(ENGLISH, "W:W21,22,23:BK10,K11,1"), (TimeControl){0});
    assert_false(looks_hopeless(&live, LEVEL, 0));
    arrive_at(position_in(ENGLISH, "W:W21,K32:B1,2,3,4,5"), (TimeControl){0});
    assert_true(looks_hopeless(&live, LEVEL, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_takes_a_varying_time_and_full_strength_none),
        cmocka_unit_test(asking_again_does_not_put_the_reply_off),
        cmocka_unit_test(its_pauses_never_use_the_last_ten_seconds),
        cmocka_unit_test(a_level_resigns_a_hopeless_game_but_only_once),
        cmocka_unit_test(it_plays_on_where_there_is_something_to_play_for),
        cmocka_unit_test(what_only_looks_hopeless_is_never_resigned),
        cmocka_unit_test(most_games_that_a_level_loses_end_by_its_resignation),
        cmocka_unit_test(a_short_king_counts_as_one_piece),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
