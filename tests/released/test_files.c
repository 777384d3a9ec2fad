// Files as earlier releases wrote or read them, in each version of each format. They are never made
// again: users still have theirs.
#include <stdlib.h>

#include "arena/match/results.h"
#include "endgame/fixtures.h"
#include "eval/evaluator.h"
#include "play/book.h"
#include "rules/capture.h"
#include "settings.h"
#include "support/testing.h"
#include "train/samples.h"

#define FOLDER SOURCE_FOLDER "/tests/released/version-1/"

// The checksum is of the scores that version 1.0 gave these positions.
static void check_network(const char *path) {
    Network *network = network_create(RUSSIAN);
    assert_true(network_load(network, path, NULL));
    assert_false(network->weights.knows_tactics);
    Evaluator evaluator;
    evaluator_start(&evaluator, network, INSTRUCTIONS_AUTO);
    Random random = random_seeded(1);
    uint32_t sum = 0;
    for (int i = 0; i < 2000; i++) {
        const SquareSet taken = (SquareSet)random_next(&random) & ~0U >> i % 20;
        const SquareSet white = (SquareSet)random_next(&random);
        const Placement pieces = {{taken & white, taken & ~white},
                                  i % 3 == 0 ? taken & taken >> 7 : 0};
        const Position position = position_of(RUSSIAN, pieces, (Side)(i / 20 % 2));
        const Score score = evaluate(&evaluator, &position);
        sum = checksum(sum, &score, sizeof score);
    }
    assert_int_equal(sum, 0x477C0C0C);
    network_destroy(network);
}

TEST(an_older_network_gives_the_scores_that_it_gave) {
    check_network(FOLDER "ganymede.net");
    check_network(SOURCE_FOLDER "/tests/released/version-2/ganymede.net");
}

// It lasts until the next call.
static bool book_from(const char *path, Variant variant, Book *book, Error *error) {
    static _Alignas(4) uint8_t bytes[256];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    const ByteSpan contents = {bytes, fread(bytes, 1, sizeof bytes, file)};
    fclose(file);
    return book_parse(book, variant, contents, "it", error);
}

TEST(the_book_gives_its_moves) {
    Book book;
    Error error;
    assert_false(book_from(FOLDER "ganymede.book", POOL, &book, &error));
    assert_contains(error.text, "a book for the game \"russian\", and this engine plays \"pool\"");
    assert_true(book_from(FOLDER "ganymede.book", RUSSIAN, &book, NULL));
    assert_int_equal(book.count, 10);
    const Position start = position_start(RUSSIAN);
    SquareSet ends = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Move move;
        assert_true(book_move(book, &start, seed, &move));
        ends |= set_of(move.to);
    }
    assert_int_equal(ends, 0x000F0000); // the fourth rank
}

static void check_endgame_table(const char *folder) {
    Endings *endings = open_endings(folder, 4 << 20);
    Prober prober = prober_start(endings, false, NEVER);
    int counts[OUTCOME_UNKNOWN + 1] = {0};
    Material material = material_named("mmmk-m");
    for (int table = 0; table < 2; table++, material = material_swapped(material)) {
        for (Positions all = positions_of(material); positions_next(&all);) {
            if (!must_capture(&all.position)) {
                counts[prober_ask(&prober, &all.position, PROBE_INSISTENT).outcome]++;
            }
        }
    }
    assert_int_equal(counts[OUTCOME_WIN], 1535403);
    assert_int_equal(counts[OUTCOME_DRAW], 2296);
    assert_int_equal(counts[OUTCOME_LOSS], 1698970);
    close_endings(endings);
}

TEST(the_endgame_table_gives_its_results) {
    check_endgame_table(FOLDER);
    check_endgame_table(SOURCE_FOLDER "/tests/released/version-2");
}

TEST(the_self_play_data_gives_its_samples) {
    Samples samples = {0};
    assert_true(samples_load(&samples, RUSSIAN, (const char *[]){FOLDER "selfplay.data"}, 1, NULL));
    assert_int_equal(samples.count, 1620);
    const Position first = position_from("W:WKf8,Kh8:BKa1,Kg5");
    assert_true(placement_equal(&samples.items[0].pieces, &first.pieces));
    assert_int_equal(samples.items[0].result, 32768);
    assert_int_equal(samples.items[1619].from, samples.items[1619].to);

    const char *const paths[] = {SOURCE_FOLDER "/tests/released/version-2/selfplay.data"};
    assert_true(samples_load(&samples, RUSSIAN, paths, 1, NULL));
    assert_int_equal(samples.count, 1620 + 40);
    assert_int_equal(checksum(0, &samples.items[1620], 40 * sizeof(Sample)), 0x754C276C);
    free(samples.items);
}

#define OTHER_GAMES SOURCE_FOLDER "/tests/released/variants-1/"

TEST(files_that_name_their_game_open_for_it_alone) {
    Book book;
    assert_true(book_from(OTHER_GAMES "pool.book", POOL, &book, NULL));
    assert_int_equal(book.count, 11);
    assert_false(book_from(OTHER_GAMES "pool.book", RUSSIAN, &book, NULL));

    Samples samples = {0};
    const char *const paths[] = {OTHER_GAMES "giveaway.data"};
    Error error;
    assert_false(samples_load(&samples, RUSSIAN, paths, 1, &error));
    assert_contains(error.text, "for the game \"giveaway\"");
    assert_true(samples_load(&samples, GIVEAWAY, paths, 1, NULL));
    assert_int_equal(samples.count, 1666);
    free(samples.items);

    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        const TableFolder folder = {OTHER_GAMES, .variant = variant};
        assert_int_equal(inspect_file(&folder, material_named("kkkk-m"), &(TableFile){0}),
                         variant == POOL ? TABLE_SOUND : TABLE_OTHER_GAME + POOL);
    }
}

TEST(the_arena_results_give_their_games) {
    Results *results = results_create();
    int repeats = 0;
    assert_true(results_read(results, FOLDER "results.tsv", &repeats, NULL));
    assert_string_equal(results->labels[LABEL_FIRST], "three");
    assert_int_equal(results->count, 6);
    assert_int_equal(results->plies, 420);
    assert_int_equal(results->games[2].points, FIRST_WINS);
    assert_int_equal(results->time_used[SECOND], 31);
    results_destroy(results);
}

static void fail_on_complaint(void *context, const char *message) {
    (void)context;
    fail_msg("%s", message);
}

TEST(every_setting_applies) {
    Settings settings;
    settings_load(&settings, RUSSIAN, FOLDER, (Complaints){.complain = fail_on_complaint});
    char all[4 * PATH_SIZE];
    Text text = text_in(all, sizeof all);
    for (int i = 0; i < option_count(); i++) {
        text_print(&text, " %s=", option_at(i)->name);
        text_add_option_value(&text, &settings.options, option_at(i));
    }
    assert_contains(all, " Hash=48 Threads=2 MultiPV=3 Level=7 OwnBook=false Endings=false");
    assert_contains(all, " Tables=D:\\Шашки\\tables Ambition=150 Seed=12345 Instructions=sse2");
    assert_contains(all, " Network=" FOLDER "my.net Log=" FOLDER "Ganymede.log");
    assert_true(settings.reverses_levels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_older_network_gives_the_scores_that_it_gave),
        cmocka_unit_test(the_book_gives_its_moves),
        cmocka_unit_test(the_endgame_table_gives_its_results),
        cmocka_unit_test(the_self_play_data_gives_its_samples),
        cmocka_unit_test(files_that_name_their_game_open_for_it_alone),
        cmocka_unit_test(the_arena_results_give_their_games),
        cmocka_unit_test(every_setting_applies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
