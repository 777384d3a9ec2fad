#include "support/testing.h"

#include <string.h>

#include "base/binary_file.h"
#include "base/numbers.h"
#include "embedded.h"
#include "eval/chances.h"
#include "eval/evaluator.h"

#define NETWORK_FILE BUILD_FOLDER "/tests/trial.net"

static Network *embedded_network(void) {
    Network *network = network_create();
    assert_true(network_parse(network, embedded_assets().network, "", NULL));
    return network;
}

static Position any_position(Random *random) {
    return random_position(random, 1 + random_below(random, 15), 1 + random_below(random, 15),
                           random_below(random, 2) * random_below(random, 100));
}

// Each kernel follows a walk by differences; plain C, started afresh each time, is the reference.
static void check_kernels_agree(const Network *network) {
    static const Instructions KINDS[] = {INSTRUCTIONS_AVX2, INSTRUCTIONS_SSE2, INSTRUCTIONS_PLAIN};
    Evaluator walkers[COUNT_OF(KINDS)];
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        evaluator_start(&walkers[i], network, KINDS[i]);
    }
    Random random = random_seeded(2);
    for (int step = 0; step < 3000; step++) {
        const Position position = any_position(&random);
        Evaluator fresh;
        evaluator_start(&fresh, network, INSTRUCTIONS_PLAIN);
        const Score expected = evaluate(&fresh, &position);
        for (int i = 0; i < COUNT_OF(KINDS); i++) {
            assert_int_equal(evaluate(&walkers[i], &position), expected);
        }
        const Position turned = position_turned(&position);
        assert_int_equal(evaluate(&fresh, &turned), expected);
    }
}

TEST(every_instruction_set_gives_the_same_scores) {
    Network *network = embedded_network();
    check_kernels_agree(network);
    network_destroy(network);
}

TEST(they_agree_even_on_weights_that_overflow) {
    Network *network = network_create();
    Random random = random_seeded(3);
    for (size_t i = 0; i < sizeof *network; i++) {
        ((uint8_t *)network)[i] = (uint8_t)random_next(&random);
    }
    check_kernels_agree(network);
    network_destroy(network);
}

TEST(the_option_chooses_the_kernel) {
    Network *network = network_create();
    Evaluator evaluator;
    evaluator_start(&evaluator, network, INSTRUCTIONS_PLAIN);
    assert_true(evaluator.kernel == kernel_plain);
#if HAS_X86_KERNELS
    evaluator_start(&evaluator, network, INSTRUCTIONS_SSE2);
    assert_true(evaluator.kernel == kernel_sse2);
    evaluator_start(&evaluator, network, INSTRUCTIONS_AUTO);
    assert_true(evaluator.kernel == (__builtin_cpu_supports("avx2") ? kernel_avx2 : kernel_sse2));
#endif
    network_destroy(network);
}

TEST(the_embedded_network_knows_more_than_material) {
    Network *network = embedded_network();
    Evaluator evaluator;
    evaluator_start(&evaluator, network, INSTRUCTIONS_AUTO);
    const Position start = position_start();
    const Position man_up = position_from("W:W21-32:B1-4,6-12");
    const Position breaking_through = position_from("W:Wa7,c1,e1,g1:Bh8,g7,h6,f8");
    assert_true(score_magnitude(evaluate(&evaluator, &start)) < 20);
    assert_in_range(evaluate(&evaluator, &man_up), 70, 180);
    assert_true(evaluate(&evaluator, &breaking_through) > 40);
    network_destroy(network);
}

static void check_refused(long offset, int byte, const char *cause) {
    Network *network = embedded_network();
    assert_true(network_save(network, NETWORK_FILE, NULL));
    FILE *file = fopen(NETWORK_FILE, "r+b");
    fseek(file, offset, offset < 0 ? SEEK_END : SEEK_SET);
    fputc(byte, file);
    if (offset < 0) {
        fputc(byte, file);
    }
    fclose(file);

    Error error;
    assert_false(network_load(network, NETWORK_FILE, &error));
    assert_contains(error.text, cause);
    Network *untouched = embedded_network();
    assert_memory_equal(network, untouched, sizeof *network);
    network_destroy(untouched);
    network_destroy(network);
}

TEST(a_file_round_trips_and_a_bad_one_is_refused_by_cause) {
    Network *network = embedded_network();
    Network *copy = network_create();
    ((uint8_t *)network)[1000] ^= 1; // so that the embedded one cannot pass for it
    assert_true(network_save(network, NETWORK_FILE, NULL));
    assert_true(network_load(copy, NETWORK_FILE, NULL));
    assert_memory_equal(copy, network, sizeof *network);
    network_destroy(copy);
    network_destroy(network);

    check_refused(0, 'X', "is not a Ganymede network");
    check_refused(8, 3, "has network format 3");
    check_refused(1001, 0x55, "checksum is wrong");
    check_refused(-1, 0, "is damaged");
}

static void check_description(const char game[16], uint8_t width, size_t weights,
                              const char *cause) {
    static const uint8_t ZEROS[2 * sizeof(Network)];
    uint8_t head[32] = {[16] = 128, [21] = width, [24] = 16, [28] = 4};
    memcpy(head, game, 16);
    assert_true(write_binary_file(&(FileFormat){"GANY-NET", 2, ""}, (ByteSpan){head, sizeof head},
                                  (ByteSpan){ZEROS, weights}, NETWORK_FILE, NULL));
    Error error;
    assert_false(network_load(NULL, NETWORK_FILE, &error));
    assert_contains(error.text, cause);
}

TEST(a_network_of_another_game_or_size_is_refused_by_name) {
    static const char RUSSIAN[16] = "russian";
    static const char POOL[16] = "pool";
    check_description(POOL, 1, sizeof(Network),
                      "the game \"pool\", and this engine plays \"russian\"");
    check_description("sixteen-letters!", 1, sizeof(Network), "the game \"sixteen-letters!\"");
    check_description(RUSSIAN, 2, 2 * sizeof(Network),
                      "128 x 512 x 16 x 4, and this engine needs 128 x 256");
    check_description(RUSSIAN, 1, 5, "length is wrong");
    Error error;
    assert_false(network_load(NULL, "/dev/zero", &error));
    assert_contains(error.text, "over 16 MB");
}

TEST(chances_are_symmetric_and_rise_with_the_score) {
    for (Score score = -400; score <= 400; score++) {
        const Chances chances = chances_of(score);
        assert_int_equal(chances.win, chances_of(-score).loss);
        assert_in_range(chances.draw, 0, 1000);
        assert_true(chances.win <= chances_of(score + 1).win);
    }
    assert_int_equal(expected_result(chances_of(0)), 500);
    assert_int_equal(chances_of(SCORE_TABLE_WIN - 5).win, 1000);
    assert_int_equal(chances_of(3 - SCORE_WIN).loss, 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_instruction_set_gives_the_same_scores),
        cmocka_unit_test(they_agree_even_on_weights_that_overflow),
        cmocka_unit_test(the_option_chooses_the_kernel),
        cmocka_unit_test(the_embedded_network_knows_more_than_material),
        cmocka_unit_test(a_file_round_trips_and_a_bad_one_is_refused_by_cause),
        cmocka_unit_test(a_network_of_another_game_or_size_is_refused_by_name),
        cmocka_unit_test(chances_are_symmetric_and_rise_with_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
