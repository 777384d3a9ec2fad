#include <string.h>

#include "ganymede/protocol/hub_input.h"
#include "ganymede/protocol/uci_input.h"
#include "notation/fen.h"
#include "notation/kallisto.h"
#include "notation/player_move.h"
#include "rules/movegen.h"
#include "support/testing.h"

// The readers cut their input up.
static char *copy_of(const char *string) {
    static char copy[256];
    Text text = text_in(copy, sizeof copy);
    text_add(&text, string);
    return copy;
}

static Request uci_request(const char *arguments, Side mover) {
    static MoveList only_moves;
    Position position = position_start(RUSSIAN);
    position.turn = mover;
    Request request;
    uci_read_go(copy_of(arguments), false, &position, &request, &only_moves, NULL);
    return request;
}

TEST(go_takes_the_clock_of_the_mover) {
    const char *words = "wtime 1 btime 2 winc 3 binc 4 movestogo 5 byoyomi 6";
    const Limits white = uci_request(words, WHITE).limits;
    const Limits black = uci_request(words, BLACK).limits;
    assert_true(white.has_clock && white.clock.remaining == 1 && white.clock.increment == 3);
    assert_true(black.has_clock && black.clock.remaining == 2 && black.clock.increment == 4);
    assert_true(black.clock.moves_to_go == 5 && black.clock.byoyomi == 6);
}

TEST(a_limit_never_turns_into_no_limit) {
    assert_int_equal(uci_request("depth 0", WHITE).limits.depth, 1);
    assert_int_equal(uci_request("depth x", WHITE).limits.depth, 1);
    assert_int_equal(uci_request("depth 4294967296", WHITE).limits.depth, MAX_DEPTH);
    assert_int_equal(uci_request("nodes -5", WHITE).limits.nodes, 1);
    assert_int_equal(uci_request("movetime depth 3", WHITE).limits.move_time, 1);
    assert_int_equal(uci_request("movetime 20.25", WHITE).limits.move_time, 20);
    assert_true(uci_request("btime 100", WHITE).limits.has_clock);
    assert_true(uci_request("ponder", WHITE).limits.has_clock);
}

TEST(only_open_ended_searches_and_mates_are_analysis) {
    assert_true(uci_request("", WHITE).until_stopped);
    assert_int_equal(uci_request("infinite", WHITE).purpose, PURPOSE_ANALYSIS);
    assert_int_equal(uci_request("depth 5", WHITE).purpose, PURPOSE_PLAY);
    const Request mate = uci_request("mate 3", WHITE);
    assert_true(mate.purpose == PURPOSE_ANALYSIS && !mate.until_stopped);
    assert_int_equal(mate.limits.win_plies, 5);
    assert_int_equal(uci_request("searchmoves a3b4 ab4 c3d4 depth 1", WHITE).only_moves->count, 2);
}

TEST(names_and_values_may_hold_spaces) {
    const UciSetting setting = uci_read_setting(copy_of(" name Log File  VALUE a value.txt "));
    assert_string_equal(setting.name, "Log File");
    assert_string_equal(setting.value, "a value.txt");
}

TEST(unknown_words_are_skipped_in_every_command) {
    const Request request = uci_request("joho 7 depth joho 3 searchmoves joho a3b4 nodes 9", WHITE);
    assert_true(request.limits.depth == 3 && request.limits.nodes == 9);
    assert_int_equal(request.only_moves->count, 1);
    assert_string_equal(uci_read_setting(copy_of("joho name Hash value 2")).name, "Hash");
    assert_string_equal(uci_read_setting(copy_of("Log value my name")).name, "Log");
    assert_false(uci_read_debug(copy_of("joho off")));
    assert_true(uci_read_debug(copy_of("joho on off")));
    assert_true(uci_read_debug(copy_of("")));
}

// The FEN of the position that is set, or the error.
static const char *position_set_by(const char *arguments) {
    static Error outcome;
    Game game;
    if (uci_read_position(copy_of(arguments), &game, &outcome)) {
        error_set(&outcome, "%s", fen_of(&game.position).text);
    }
    return outcome.text;
}

TEST(a_position_skips_unknown_words_but_never_a_move) {
    assert_string_equal(position_set_by("joho fen W:Wa1:Bh8 joho ho moves a1b2 joho h8g7 joho"),
                        "W:Wb2:Bg7");
    assert_string_equal(position_set_by("sfen B : W a1 : B K h8 joho"), "B:Wa1:BKh8");
    assert_string_equal(position_set_by("fen ...b........................w...b joho"), "B:Wa1:Bh8");
    assert_contains(position_set_by("startpos joho 42 moves c3d4"), "B:Wd4,a3,e3,");
    assert_contains(position_set_by("startpos move c3d4"), "expected moves, not \"c3d4\"");
    assert_contains(position_set_by("startpos moves c3d4 f6z5"), "ply 2: ");
    assert_contains(position_set_by("fen W:Wa1:Bh8 h8g7 joho"), "bad FEN");
    assert_contains(position_set_by("joho"), "expected startpos, fen or sfen, not \"joho\"");
}

static Limits hub_limits(HubLevel *level, const char *arguments) {
    hub_read_level(copy_of(arguments), level, NULL);
    return hub_read_go(copy_of("think"), level).limits;
}

TEST(hub_adds_the_increment_before_the_move) {
    HubLevel level = {0};
    const Clock clock = hub_limits(&level, "moves=9 time=-0.25 inc=2 colour=red").clock;
    assert_true(clock.remaining == 1750 && clock.increment == 2000 && clock.moves_to_go == 9);
    assert_int_equal(hub_limits(&level, "time=nan").clock.remaining, 1750);

    assert_true(hub_read_level(copy_of("depth=7"), &level, NULL));
    const Limits limits = hub_limits(&level, "move-time=5e-02");
    assert_true(!limits.has_clock && limits.depth == 7 && limits.move_time == 50);
}

TEST(random_games_survive_every_notation) {
    static char lines[4][1 << 14];
    Random random = random_seeded(6);
    for (int round = 0; round < 100; round++) {
        Text texts[4];
        for (int i = 0; i < 4; i++) {
            texts[i] = text_in(lines[i], sizeof lines[i]);
            text_add(&texts[i], i < 2 ? "moves=\"" : "startpos moves");
        }
        Game game = game_start(RUSSIAN);
        while (game.plies < 200 && has_legal_move(&game.position)) {
            const Move move = random_move(&random, &game.position);
            text_print(&texts[0], " %s", hub_move(move, NUMBERED_FROM_A1).text);
            text_print(&texts[1], " %s", hub_move(move, NUMBERED_FROM_B8).text);
            text_print(&texts[2], " %s", kallisto_move(&game.position, move).text);
            text_print(&texts[3], " %s", player_move(&game.position, move).text);
            game_play(&game, move);
        }
        for (int i = 0; i < 4; i++) {
            Game read;
            assert_true(i < 2 ? hub_read_position(lines[i],
                                                  i == 0 ? NUMBERED_FROM_A1 : NUMBERED_FROM_B8,
                                                  &read, NULL)
                              : uci_read_position(lines[i], &read, NULL));
            assert_true(position_equal(&read.position, &game.position));
            assert_int_equal(read.counters.king_plies, game.counters.king_plies);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(go_takes_the_clock_of_the_mover),
        cmocka_unit_test(a_limit_never_turns_into_no_limit),
        cmocka_unit_test(only_open_ended_searches_and_mates_are_analysis),
        cmocka_unit_test(names_and_values_may_hold_spaces),
        cmocka_unit_test(unknown_words_are_skipped_in_every_command),
        cmocka_unit_test(a_position_skips_unknown_words_but_never_a_move),
        cmocka_unit_test(hub_adds_the_increment_before_the_move),
        cmocka_unit_test(random_games_survive_every_notation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
