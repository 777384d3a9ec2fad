// Files as earlier releases wrote or read them, in each version of each format. They are never made
// again: users still have theirs.
#include <stdlib.h>

#include "base/numbers.h"
#include "endgame/fixtures.h"
#include "eval/evaluator.h"
#include "play/book.h"
#include "rules/movegen.h"
#include "settings.h"
#include "support/testing.h"
#include "train/samples.h"

#define FOLDER SOURCE_FOLDER "/tests/released/version-1/"

// It was made with no policy and no doubt.
static void check_default_tactics(const Evaluator *evaluator, const Position *position) {
    Activations activations;
    evaluate_into(evaluator, position, is_threatened(position), &activations);
    assert_int_equal(activations.doubt, is_threatened(position) ? GREATEST_DOUBT : USUAL_DOUBT);
    MoveList moves;
    int32_t logits[MAX_MOVES];
    generate_quiet_moves(position, &moves);
    rate_moves(evaluator, position, &activations, &moves, logits);
    for (int i = 0; i < moves.count; i++) {
        assert_int_equal(logits[i], 0);
    }
}

// The checksum is of the scores that version 1.0 gave these positions.
static void check_network(const char *path) {
    Network *network = network_create(RUSSIAN);
    assert_true(network_load(network, path, NULL));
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
        check_default_tactics(&evaluator, &position);
    }
    assert_int_equal(sum, 0x477C0C0C);
    network_destroy(network);
}

TEST(an_older_network_gives_the_scores_that_it_gave) {
    check_network(FOLDER "ganymede.net");
    check_network(SOURCE_FOLDER "/tests/released/version-2/ganymede.net");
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

TEST(a_book_opens_for_its_own_game_alone) {
    _Alignas(4) uint8_t bytes[256];
    FILE *file = fopen(OTHER_GAMES "pool.book", "rb");
    assert_non_null(file);
    const ByteSpan contents = {bytes, fread(bytes, 1, sizeof bytes, file)};
    fclose(file);
    Book book;
    Error error;
    assert_false(book_parse(&book, RUSSIAN, contents, "it", &error));
    assert_contains(error.text, "a book for the game \"pool\", and this engine plays \"russian\"");
    assert_true(book_parse(&book, POOL, contents, "it", NULL));
    assert_int_equal(book.count, 11);
    const Position start = position_start(POOL);
    Move move;
    assert_true(book_move(book, &start, 1, &move));
}

TEST(files_that_name_their_game_open_for_it_alone) {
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

// Hosts have the DLLs by these names, and their databases know the games by these.
TEST(the_released_games_keep_their_names) {
    static const char *const NAMES[][2] = {[RUSSIAN] = {"", "russian"},
                                           [BRAZILIAN] = {"-Brazilian", "brazil"},
                                           [POOL] = {"-Pool", "pool"},
                                           [GIVEAWAY] = {"-Giveaway", "russianlosers"}};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_string_equal(RULES[i].file_suffix, NAMES[i][0]);
        assert_string_equal(RULES[i].database_name, NAMES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_older_network_gives_the_scores_that_it_gave),
        cmocka_unit_test(a_book_opens_for_its_own_game_alone),
        cmocka_unit_test(the_endgame_table_gives_its_results),
        cmocka_unit_test(the_self_play_data_gives_its_samples),
        cmocka_unit_test(files_that_name_their_game_open_for_it_alone),
        cmocka_unit_test(every_setting_applies),
        cmocka_unit_test(the_released_games_keep_their_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
