// What the options say holds from the very next search, even while an older one lingers.
#include "endgame/fixtures.h"
#include "eval/network.h"
#include "search/searching.h"

#define DISTANT_MEN "W:Wa1,c1,e1:Bd8,f8,h8"
#define QUIET_KINGS "W:WKa1,Kc1,Ke1:BKb8,Kd8"

typedef struct {
    Engine *engine;
    const char *name;
    const char *value;
    int depth;
    Score score;
    int hash_permille;
} Change;

static void keep_report(void *context, const Report *report) {
    Change *change = context;
    change->score = report->lines[0].score;
    change->hash_permille = report->hash_permille;
}

static void set_and_search(Change *change) {
    set_option(change->engine, change->name, change->value);
    engine_search(change->engine, &(Request){PURPOSE_ANALYSIS, .limits.depth = change->depth,
                                             .listener = {keep_report, .context = change}});
}

static void change_inside_report(void *change, const Report *report) {
    (void)report;
    set_and_search(change);
}

// The search of one ply still holds what it has borrowed when it sends its last report.
static void change_under_a_search(Change *change) {
    engine_search(change->engine,
                  &(Request){PURPOSE_ANALYSIS, .limits.depth = 1,
                             .listener = {change_inside_report, .context = change}});
}

static Engine *engine_at(const char *fen) {
    Engine *engine = engine_of_four_pieces();
    const Game game = game_from_fen(fen);
    engine_set_game(engine, &game);
    return engine;
}

// It gives the side to move this many points, whatever the position.
static void save_biased_network(int points) {
    Network *network = network_create(RUSSIAN);
    for (int head = 0; head < NETWORK_HEADS; head++) {
        network->weights.heads[head].output_bias = points * OUTPUT_PER_POINT;
    }
    assert_true(network_save(network, "trial.net", NULL));
    network_destroy(network);
}

TEST(a_new_network_under_the_old_name_is_read) {
    Change change = {engine_at(DISTANT_MEN), "Network", "trial.net", .depth = 1};
    for (int points = 700; points <= 900; points += 100) {
        save_biased_network(points);
        set_and_search(&change);
        assert_int_equal(change.score, -points);
    }
    save_biased_network(2000);
    change_under_a_search(&change);
    assert_int_equal(change.score, -2000);
    engine_destroy(change.engine);
}

TEST(a_refused_network_leaves_the_last_one_in_force) {
    Change change = {engine_at(DISTANT_MEN), "Network", "trial.net", .depth = 1};
    save_biased_network(700);
    set_and_search(&change);
    write_file("trial.net", "no network");
    assert_false(engine_set_option(change.engine, "Network", "trial.net", NULL));
    change = (Change){change.engine, "Hash", "2", .depth = 1};
    set_and_search(&change);
    assert_int_equal(change.score, -700);
    engine_destroy(change.engine);
}

TEST(a_network_whose_path_is_too_long_is_not_put_in_force) {
    char path[2 * PATH_SIZE];
    Text text = text_in(path, sizeof path);
    while (text.length < PATH_SIZE) {
        text_add(&text, "./");
    }
    text_add(&text, "trial.net");
    save_biased_network(700);
    Change change = {engine_at(DISTANT_MEN), "Hash", "2", .depth = 1};
    assert_false(engine_set_option(change.engine, "Network", path, NULL));
    set_and_search(&change);
    assert_int_not_equal(change.score, -700);
    engine_destroy(change.engine);
}

TEST(new_tables_in_the_old_folder_are_read) {
    Change change = {engine_at(QUIET_KINGS), "Tables", SAMPLE_FOLDER, .depth = 1};
    assert_true(file_replace("kkk-kk.wdl", "aside"));
    set_and_search(&change);
    assert_int_not_equal(change.score, 0);
    assert_true(file_replace("aside", "kkk-kk.wdl"));
    set_and_search(&change);
    assert_int_equal(change.score, 0);
    engine_destroy(change.engine);
}

TEST(tables_change_while_a_stopped_search_holds_the_old_ones) {
    Change change = {engine_at(QUIET_KINGS), "Tables", SAMPLE_FOLDER, .depth = 1};
    change_under_a_search(&change);
    assert_int_equal(change.score, 0);
    change.value = "";
    change_under_a_search(&change);
    assert_int_not_equal(change.score, 0);
    engine_destroy(change.engine);
}

TEST(the_hash_table_changes_while_a_stopped_search_holds_the_old_one) {
    Change change = {small_engine(), "Hash", "64", .depth = 18};
    change_under_a_search(&change);
    assert_in_range(change.hash_permille, 0, 20);
    change.value = "1";
    change_under_a_search(&change);
    assert_in_range(change.hash_permille, 200, 1000);
    engine_destroy(change.engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_network_under_the_old_name_is_read),
        cmocka_unit_test(a_refused_network_leaves_the_last_one_in_force),
        cmocka_unit_test(a_network_whose_path_is_too_long_is_not_put_in_force),
        cmocka_unit_test(new_tables_in_the_old_folder_are_read),
        cmocka_unit_test(tables_change_while_a_stopped_search_holds_the_old_ones),
        cmocka_unit_test(the_hash_table_changes_while_a_stopped_search_holds_the_old_one),
    };
    return cmocka_run_group_tests(tests, provide_sample_table, leave_scratch);
}
