#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "base/version.h"
#include "checkerboard/adapter.h"
#include "checkerboard/board.h"
#include "embedded.h"
#include "endgame/tables/file.h"
#include "notation/fen.h"
#include "support/scratch.h"

static CbPreferences preferences;
static CheckerBoard adapter = {.preferences = &preferences};

static int set_up(void **state __attribute__((unused))) {
    preferences.shows_all_scores = false;
    preferences.book_kind = 0;
    adapter.engine = engine_create(embedded_assets());
    return adapter.engine == NULL;
}

static int tear_down(void **state __attribute__((unused))) {
    engine_destroy(adapter.engine);
    return 0;
}

static const char *reply_to(const char *command, bool succeeds) {
    static char reply[CB_TEXT_SIZE];
    char *copy = strdup(command);
    assert_int_equal(checkerboard_command(&adapter, copy, reply), succeeds);
    free(copy);
    return reply;
}

typedef struct {
    CbClaim claim;
    Position position;
    char status[CB_TEXT_SIZE];
} Moved;

static Moved get_move(const char *fen, GetMoveCall turn) {
    Moved moved = {.position = position_from(fen)};
    CbBoard board = cb_board(&moved.position);
    turn.board = &board;
    turn.colour = moved.position.turn == WHITE ? CB_WHITE : CB_BLACK;
    turn.status = moved.status;
    moved.claim = checkerboard_get_move(&adapter, &turn);
    assert_true(read_cb_position(RUSSIAN, &board, turn.colour ^ 3, &moved.position, NULL));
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

TEST(every_game_gives_a_type_in_which_its_first_side_begins) {
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        assert_true(engine_set_option(adapter.engine, "Variant", VARIANT_NAMES[variant], NULL));
        assert_contains(reply_to("about", true), RULES[variant].title);
        assert_string_equal(reply_to("get gametype", true), variant == ENGLISH ? "21" : "25");
    }
}

TEST(the_help_file_is_one_that_we_ship) {
    char path[PATH_SIZE + CB_TEXT_SIZE];
    snprintf(path, sizeof path, "%s/packaging/download/%s", SOURCE_FOLDER, reply_to("help", true));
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
    assert_string_equal(reply_to("set book 0", true), "the book is off");
    const Options options = engine_options(adapter.engine);
    assert_int_equal(options.hash_megabytes, 8);
    assert_int_equal(options.threads, 2);
    assert_int_equal(options.level, 3);
    assert_false(options.uses_endings || options.uses_book);
    assert_string_equal(reply_to("get hashsize", true), "8");
    assert_string_equal(reply_to("get enable_wld", true), "0");
    assert_string_equal(reply_to("get dbpath", true), "C:\\My tables");
    assert_string_equal(reply_to("get book", true), "0");
    assert_string_equal(reply_to("set book 2", true), "the book is on");
    assert_string_equal(reply_to("get book", true), "2");
}

TEST(the_threads_are_a_number_in_the_hosts_list) {
    assert_string_equal(reply_to("get searchthreads", true), "1");
    assert_string_equal(reply_to("get threads", true), "0");
    reply_to("set searchthreads 3", true);
    assert_string_equal(reply_to("get searchthreads", true), "3");
}

// A header, and zeros for the rest.
static void write_table(Material material, uint32_t stated_size, uint32_t size) {
    uint8_t header[TABLE_HEADER_SIZE];
    table_header(RUSSIAN, material, FILE_OF_RESULTS, TABLE_VERSION, stated_size, header);
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "my tables/%s", table_name(material).text);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fwrite(header, 1, sizeof header, file);
    fseek(file, (long)size - 1, SEEK_SET);
    fputc(0, file);
    fclose(file);
}

TEST(checking_a_folder_counts_its_tables_and_sets_nothing) {
    enum { SIZE = 100000 };
    const char *check = "set check_wld_dir my tables";
    assert_contains(reply_to(check, true), "6 pieces: 0 of 37 tables.\n7 pieces: 0 of 52 tables.");
    assert_true(folder_create("my tables"));
    write_table((Material){{.kings = 3}, {.kings = 3}}, SIZE, SIZE);
    write_table((Material){{.kings = 4}, {.kings = 1}}, SIZE, SIZE - 1);
    assert_contains(reply_to(check, true), "kkkk-k.wdl is cut short.\n6 pieces: 1 of 37 tables.");
    assert_contains(reply_to(check, true), "makes the rest.");
    assert_string_equal(reply_to("get dbpath", true), "");
}

TEST(what_is_wrong_is_refused_and_explained) {
    assert_string_equal(reply_to("get dbmbytes", false), "?");
    assert_string_equal(reply_to("set solve 1", false), "?");
    assert_string_equal(reply_to("", false), "?");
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
    get_move("W:WK30,21:BK1,12", (GetMoveCall){.flags = CB_INTERRUPTED});
    assert_int_equal(engine_game(adapter.engine).plies, 1001);
}

TEST(without_a_history_we_keep_our_own) {
    Random random = random_seeded(1);
    Position position = get_move("W:W21-32:B1-12", (GetMoveCall){0}).position;
    position_play(&position, random_move(&random, &position));
    position = get_move(fen_of(&position).text, (GetMoveCall){0}).position;
    assert_int_equal(engine_game(adapter.engine).plies, 3);

    position_play(&position, random_move(&random, &position));
    get_move(fen_of(&position).text, (GetMoveCall){.flags = CB_INTERRUPTED});
    assert_int_equal(engine_game(adapter.engine).plies, 1);
}

// Fewer when the engine remembers the position.
static uint64_t nodes_to_analyse_a_middle_game(void) {
    reply_to("set gamehist W:W21-28:B5-12", true);
    return engine_search(adapter.engine, &(Request){PURPOSE_ANALYSIS, .limits.depth = 9}).nodes;
}

TEST(only_a_new_game_makes_the_engine_forget) {
    reply_to("set searchthreads 1", true);
    const uint64_t fresh = nodes_to_analyse_a_middle_game();
    reply_to("set gamehist W:W21-27:B5-12", true);
    assert_true(nodes_to_analyse_a_middle_game() < fresh);

    reply_to("set gamehist W:W21-32:B1-12", true);
    assert_int_equal(nodes_to_analyse_a_middle_game(), fresh);
    const Position after_first_move = position_from("B:W18,21,23-32:B1-12");
    sync_position(adapter.engine, &after_first_move, true);
    assert_int_equal(nodes_to_analyse_a_middle_game(), fresh);
}

TEST(a_mans_move_does_not_restart_the_count_of_an_ending) {
    reply_to("set gamehist W:WK30,21:BK4,12 30-26 4-29", true);
    reply_to("set gamehist B:WK26,17:BK29,12", true);
    assert_int_equal(engine_game(adapter.engine).counters.material_plies, 3);
    reply_to("set gamehist B:WK26,17:BK29,12 29-4", true);
    assert_int_equal(engine_game(adapter.engine).counters.material_plies, 4);
    // A position that was set up has no past, even if it could have followed.
    reply_to("set gamehist B:WK30,17:BK4,12", true);
    assert_int_equal(engine_game(adapter.engine).counters.material_plies, 0);
}

TEST(a_drawn_ending_is_claimed_when_its_rule_says) {
    Moved moved = {.claim = CB_UNKNOWN, .position = position_from("W:WKc1,Ke1:BKh8")};
    int plies = 0;
    for (; moved.claim == CB_UNKNOWN && plies < 20; plies++) {
        moved = get_move(fen_of(&moved.position).text, (GetMoveCall){.move_time = 5});
    }
    assert_int_equal(moved.claim, CB_DRAW);
    assert_in_range(plies, 2, FIVE_MOVES); // a sacrifice or a repetition may come first
    assert_memory_equal(moved.status, "draw: ", 6);
}

TEST(only_a_sure_result_is_claimed) {
    const GetMoveCall turn = {.move_time = 50};
    Moved moved = get_move("W:Wd4:Be5", turn);
    assert_int_equal(moved.claim, CB_WIN);
    assert_contains(moved.status, "win in 1: 18x11");
    assert_int_equal(get_move("B:WKc1,Ke1,Kg1:Bh6", turn).claim, CB_LOSS);
    assert_int_equal(get_move("W:WKc1:BKh8", turn).claim, CB_DRAW);
    assert_int_equal(get_move("W:WKc1,Ke1:BKh8", turn).claim, CB_UNKNOWN);
    moved = get_move("B:Wb8:B", turn);
    assert_int_equal(moved.claim, CB_LOSS);
    assert_string_equal(moved.status, "no legal move");
}

TEST(play_now_and_the_packed_clock_both_end_an_endless_search) {
    const char *fen = "W:W21-28:B5-12";
    const int pressed = 1;
    const GetMoveCall turns[] = {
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
    const Moved moved = get_move("W:Wc3:Bf6", (GetMoveCall){.move_time = 500});
    assert_contains(moved.status, ": 22-17");
    assert_contains(moved.status, ": 22-18");
}

TEST(captures_that_share_their_ends_show_their_routes) {
    reply_to("set allscores 1", true);
    const Moved moved = get_move("W:WKc3:Be7,d4,e3,d2,f2", (GetMoveCall){.move_time = 100});
    assert_contains(moved.status, ": 22x11x2");
    assert_contains(moved.status, ": 22x31x20x2");
}

TEST(the_last_status_fits_a_comment_and_ends_with_a_whole_move) {
    reply_to("set allscores 1", true);
    const Moved moved = get_move("W:WKa5,Kd4,Kf4:BKd8", (GetMoveCall){.move_time = 500});
    assert_in_range(strlen(moved.status), 150, 255 - 40);
    assert_non_null(strchr(strrchr(moved.status, ';'), '-'));
}

typedef struct {
    const char *fen;
    int play_now;
    atomic_bool has_returned;
    Moved moved;
} Analysis;

static void analyse(void *context) {
    Analysis *analysis = context;
    const GetMoveCall turn = {.move_time = CB_ENDLESS, .play_now = &analysis->play_now};
    analysis->moved = get_move(analysis->fen, turn);
    analysis->has_returned = true;
}

// Returns how many lines it shows.
static int analyse_until_play_now(const char *fen) {
    Analysis analysis = {.fen = fen};
    Thread *thread = thread_start(analyse, &analysis);
    assert_non_null(thread);
    sleep_millis(400);
    const bool has_returned_unasked = analysis.has_returned;
    analysis.play_now = 1;
    thread_join(thread);
    assert_false(has_returned_unasked);
    int lines = 0;
    for (const char *c = analysis.moved.status; *c != '\0'; c++) {
        lines += *c == ':';
    }
    return lines;
}

TEST(the_infinite_level_analyses_with_no_book_and_no_level) {
    reply_to("set lines 3", true);
    assert_int_equal(analyse_until_play_now("W:W21-32:B1-12"), 3);
    reply_to("set level 1", true);
    assert_int_equal(analyse_until_play_now("W:W21-28:B5-12"), 3);
    assert_int_equal(analyse_until_play_now("W:Wd4:Be5"), 1);
    // With no way to stop it, it ends when there is nothing left to find.
    assert_int_equal(get_move("W:Wd4:Be5", (GetMoveCall){.move_time = CB_ENDLESS}).claim, CB_WIN);
}

TEST(a_book_move_is_shown_as_one) {
    assert_contains(get_move("W:W21-32:B1-12", (GetMoveCall){0}).status, "book move; depth ");
    reply_to("set book 0", true);
    assert_null(strstr(get_move("W:W21-32:B1-12", (GetMoveCall){0}).status, "book"));
}

TEST(a_bad_board_is_left_alone) {
    CbBoard board = {.at[0][0] = 3};
    char status[CB_TEXT_SIZE];
    const GetMoveCall turn = {.board = &board, .colour = CB_WHITE, .status = status};
    assert_int_equal(checkerboard_get_move(&adapter, &turn), CB_UNKNOWN);
    assert_string_equal(status, "board[0][0] cannot hold 3");
    assert_int_equal(board.at[0][0], 3);
    assert_int_equal(checkerboard_get_move(&adapter, &(GetMoveCall){0}), CB_UNKNOWN);
}

#define WITH_ENGINE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ENGINE(the_questions_at_start_up_have_their_exact_answers),
        WITH_ENGINE(every_game_gives_a_type_in_which_its_first_side_begins),
        WITH_ENGINE(the_help_file_is_one_that_we_ship),
        WITH_ENGINE(settings_reach_the_engine_and_read_back),
        WITH_ENGINE(the_threads_are_a_number_in_the_hosts_list),
        WITH_ENGINE(checking_a_folder_counts_its_tables_and_sets_nothing),
        WITH_ENGINE(what_is_wrong_is_refused_and_explained),
        WITH_ENGINE(a_long_history_is_played_through),
        WITH_ENGINE(without_a_history_we_keep_our_own),
        WITH_ENGINE(only_a_new_game_makes_the_engine_forget),
        WITH_ENGINE(a_mans_move_does_not_restart_the_count_of_an_ending),
        WITH_ENGINE(a_drawn_ending_is_claimed_when_its_rule_says),
        WITH_ENGINE(only_a_sure_result_is_claimed),
        WITH_ENGINE(play_now_and_the_packed_clock_both_end_an_endless_search),
        WITH_ENGINE(all_scores_shows_every_move),
        WITH_ENGINE(captures_that_share_their_ends_show_their_routes),
        WITH_ENGINE(the_last_status_fits_a_comment_and_ends_with_a_whole_move),
        WITH_ENGINE(the_infinite_level_analyses_with_no_book_and_no_level),
        WITH_ENGINE(a_book_move_is_shown_as_one),
        WITH_ENGINE(a_bad_board_is_left_alone),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
