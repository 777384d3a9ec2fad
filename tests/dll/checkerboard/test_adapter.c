#include "support/testing.h"

#include "base/version.h"
#include "checkerboard/adapter.h"
#include "checkerboard/board.h"
#include "notation/fen.h"

static CbPreferences preferences;
static CheckerBoard adapter = {.preferences = &preferences};

static int set_up(void **state __attribute__((unused))) {
    preferences.shows_all_scores = false;
    preferences.book_kind = 0;
    adapter.engine = engine_create();
    return adapter.engine == NULL;
}

static int tear_down(void **state __attribute__((unused))) {
    engine_destroy(adapter.engine);
    return 0;
}

static const char *reply_to(const char *command, bool succeeds) {
    static char reply[CB_TEXT_SIZE];
    assert_int_equal(checkerboard_command(&adapter, command, reply), succeeds);
    return reply;
}

typedef struct {
    CbClaim claim;
    Position position;
    char status[CB_TEXT_SIZE];
} Moved;

static Moved get_move(const char *fen, CbTurn turn) {
    Moved moved = {.position = position_from(fen)};
    CbBoard board = cb_board(&moved.position);
    turn.board = &board;
    turn.colour = moved.position.turn == WHITE ? CB_WHITE : CB_BLACK;
    turn.status = moved.status;
    moved.claim = checkerboard_get_move(&adapter, &turn);
    assert_true(read_cb_position(&board, turn.colour ^ 3, &moved.position, NULL));
    return moved;
}

TEST(the_questions_at_start_up_have_their_exact_answers) {
    assert_string_equal(reply_to("name", true), GANYMEDE_NAME);
    assert_contains(reply_to("about", true), "Russian draughts");
    assert_string_equal(reply_to("get protocolversion", true), "2");
    assert_string_equal(reply_to("get gametype", true), "25");
    assert_string_equal(reply_to("get movelist B:W1:B", true), "movelist 0");
    assert_string_equal(reply_to("get movelist W:W9:B6,K16", true),
                        "movelist 1,2,5,9,9,20,2,6,6,20,16,10;");
}

TEST(the_help_file_is_one_that_we_ship) {
    char path[PATH_SIZE + CB_TEXT_SIZE];
    snprintf(path, sizeof path, "%s/packaging/%s", SOURCE_FOLDER, reply_to("help", true));
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    fclose(file);
}

TEST(settings_reach_the_engine_and_read_back) {
    reply_to("set hashsize 8", true);
    reply_to("set searchthreads 2", true);
    reply_to("set enable_wld 0", true);
    reply_to("set dbpath C:\\My tables", true);
    reply_to("SET Level 3", true);
    reply_to("set book 0", true);
    const Options options = engine_options(adapter.engine);
    assert_int_equal(options.hash_megabytes, 8);
    assert_int_equal(options.threads, 2);
    assert_int_equal(options.level, 3);
    assert_false(options.uses_endings || options.uses_book);
    assert_string_equal(reply_to("get hashsize", true), "8");
    assert_string_equal(reply_to("get enable_wld", true), "0");
    assert_string_equal(reply_to("get dbpath", true), "C:\\My tables");
    assert_string_equal(reply_to("get book", true), "0");
    reply_to("set book 2", true);
    assert_string_equal(reply_to("get book", true), "2");
}

TEST(what_is_wrong_is_refused_and_explained) {
    assert_string_equal(reply_to("get dbmbytes", false), "?");
    assert_string_equal(reply_to("set solve 1", false), "?");
    assert_string_equal(reply_to("", false), "?");
    assert_string_equal(reply_to(NULL, false), "?");
    assert_contains(reply_to("set hashsize lots", false), "not \"lots\"");
    assert_contains(reply_to("set book 4", false), "from 0 to 3");
    reply_to("get movelist W:W33:B1", false);
    reply_to("set gamehist W:WK30:BK1 30-26 1-2", false);
    assert_int_equal(engine_game(adapter.engine).position.counts[WHITE], 12);

    char command[400];
    snprintf(command, sizeof command, "set dbpath %0300d", 0);
    reply_to(command, true);
    assert_contains(reply_to("get dbpath", false), "too long"); // for the host's 260 bytes
}

TEST(a_long_history_is_played_through) {
    static char command[8000];
    Text text = text_in(command, sizeof command);
    text_add(&text, "set gamehist W:WK30,21:BK1,12");
    for (int i = 0; i < 250; i++) {
        text_add(&text, " 30-25 1-6 25-30 6-1");
    }
    reply_to(command, true);
    get_move("W:WK30,21:BK1,12", (CbTurn){.flags = CB_INTERRUPTED});
    assert_int_equal(engine_game(adapter.engine).plies, 1001);
}

TEST(without_a_history_we_keep_our_own) {
    Random random = random_seeded(1);
    Position position = get_move("W:W21-32:B1-12", (CbTurn){0}).position;
    position_play(&position, random_move(&random, &position));
    position = get_move(fen_of(&position).text, (CbTurn){0}).position;
    assert_int_equal(engine_game(adapter.engine).plies, 3);

    position_play(&position, random_move(&random, &position));
    get_move(fen_of(&position).text, (CbTurn){.flags = CB_INTERRUPTED});
    assert_int_equal(engine_game(adapter.engine).plies, 1);
}

TEST(only_a_sure_win_or_loss_is_claimed) {
    const CbTurn turn = {.move_time = 50};
    Moved moved = get_move("W:Wd4:Be5", turn);
    assert_int_equal(moved.claim, CB_WIN);
    assert_contains(moved.status, "win in 1 d4:f6");
    assert_int_equal(get_move("B:WKc1,Ke1,Kg1:Bh6", turn).claim, CB_LOSS);
    assert_int_equal(get_move("W:WKc1:BKh8", turn).claim, CB_UNKNOWN);
    moved = get_move("B:Wb8:B", turn);
    assert_int_equal(moved.claim, CB_LOSS);
    assert_string_equal(moved.status, "no legal move");
}

TEST(play_now_and_the_packed_clock_both_end_an_endless_search) {
    const char *fen = "W:W21-28:B5-12";
    const int pressed = 1;
    const CbTurn turns[] = {
        {.move_time = INT32_MAX, .play_now = &pressed},
        {.move_time = INT32_MAX, .flags = 1U << 2, .packed_clock = 200U << 16 | 10},
        {.move_time = INT32_MAX, .flags = 3U << 2, .packed_clock = 2U << 16},
    };
    for (size_t i = 0; i < sizeof turns / sizeof *turns; i++) {
        assert_int_not_equal(get_move(fen, turns[i]).position.pieces.by_side[WHITE], 0x0FF00000);
    }
}

TEST(all_scores_shows_every_move) {
    reply_to("set allscores 1", true);
    assert_string_equal(reply_to("get allscores", true), "1");
    const Moved moved = get_move("W:Wc3:Bf6", (CbTurn){.move_time = 500});
    assert_contains(moved.status, "c3-b4");
    assert_contains(moved.status, "c3-d4");
}

TEST(a_bad_board_is_left_alone) {
    CbBoard board = {.at[0][0] = 3};
    char status[CB_TEXT_SIZE];
    const CbTurn turn = {.board = &board, .colour = CB_WHITE, .status = status};
    assert_int_equal(checkerboard_get_move(&adapter, &turn), CB_UNKNOWN);
    assert_string_equal(status, "board[0][0] cannot hold 3");
    assert_int_equal(board.at[0][0], 3);
    assert_int_equal(checkerboard_get_move(&adapter, &(CbTurn){0}), CB_UNKNOWN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_questions_at_start_up_have_their_exact_answers, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_help_file_is_one_that_we_ship, set_up, tear_down),
        cmocka_unit_test_setup_teardown(settings_reach_the_engine_and_read_back, set_up, tear_down),
        cmocka_unit_test_setup_teardown(what_is_wrong_is_refused_and_explained, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_long_history_is_played_through, set_up, tear_down),
        cmocka_unit_test_setup_teardown(without_a_history_we_keep_our_own, set_up, tear_down),
        cmocka_unit_test_setup_teardown(only_a_sure_win_or_loss_is_claimed, set_up, tear_down),
        cmocka_unit_test_setup_teardown(play_now_and_the_packed_clock_both_end_an_endless_search,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(all_scores_shows_every_move, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_bad_board_is_left_alone, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
