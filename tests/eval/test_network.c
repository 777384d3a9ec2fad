#include "support/testing.h"

#include <string.h>

#include "base/binary_file.h"
#include "base/numbers.h"
#include "embedded.h"
#include "eval/cache.h"
#include "eval/chances.h"
#include "rules/movegen.h"

#define NETWORK_FILE BUILD_FOLDER "/tests/trial.net"

static Network *embedded_network(void) {
    Network *network = network_create(RUSSIAN);
    assert_true(network_parse(network, embedded_assets().of[RUSSIAN].network, "", NULL));
    return network;
}

static Position any_position(Random *random) {
    return random_position(random, 1 + random_below(random, 15), 1 + random_below(random, 15),
                           random_below(random, 2) * random_below(random, 100));
}

typedef struct {
    Score score;
    int32_t doubt;
    int32_t logits[MAX_MOVES];
} Outputs;

static Outputs outputs_of(const Network *network, Kernel kernel, const Position *position,
                          const MoveList *moves) {
    const Evaluator evaluator = {network, kernel};
    Activations activations;
    Outputs outputs = {
        .score = evaluate_into(&evaluator, position, is_threatened(position), &activations)};
    outputs.doubt = activations.doubt;
    rate_moves(&evaluator, position, &activations, moves, outputs.logits);
    return outputs;
}

// Plain C is the reference. The other colour's view of the same game must give the same too.
static void compare_with_plain(const Network *network, Kernel kernel) {
    Random random = random_seeded(2);
    for (int step = 0; step < 1000; step++) {
        const Position position = any_position(&random);
        MoveList moves;
        generate_quiet_moves(&position, &moves);
        const Outputs expected = outputs_of(network, KERNEL_PLAIN, &position, &moves);
        const Outputs outputs = outputs_of(network, kernel, &position, &moves);
        assert_memory_equal(&outputs, &expected, sizeof expected);

        const Position turned = position_turned(&position);
        for (Move *move = moves.moves; move < moves.moves + moves.count; move++) {
            *move = (Move){.from = square_turned(move->from), .to = square_turned(move->to)};
        }
        const Outputs for_other = outputs_of(network, kernel, &turned, &moves);
        assert_memory_equal(&for_other, &expected, sizeof expected);
    }
}

// On trained weights, and on weights that overflow.
static void check_kernel(void **state) {
    const Kernel *kernel = *state;
    Network *network = embedded_network();
    compare_with_plain(network, *kernel);
    Random random = random_seeded(3);
    for (size_t i = 0; i < sizeof(Weights); i++) {
        ((uint8_t *)&network->weights)[i] = (uint8_t)random_next(&random);
    }
    network->weights.material_weight = -1; // a file's is clamped
    network_refresh(network);
    compare_with_plain(network, *kernel);
    network_destroy(network);
}

// The kernel itself, never one that stands in for it. A processor that lacks it has no such test.
#define kernel_test(kernel, can_run)                                                               \
    {                                                                                              \
        .name = (can_run) ? #kernel "_gives_the_plain_results" : NULL, .test_func = check_kernel,  \
        .initial_state = &(Kernel) {                                                               \
            (kernel).value, (kernel).first_layer, (kernel).policy, (kernel).name                   \
        }                                                                                          \
    }

extern const Kernel KERNEL_EMULATED_AVX512;

// Or a piece's own weights would count twice, or never.
TEST(each_tiling_accounts_for_every_piece_once) {
    PatternTable table;
    pattern_table_fill(&table);
    Random random = random_seeded(4);
    for (int step = 0; step < 500; step++) {
        const Position position = any_position(&random);
        const PatternStates states = pattern_states(&table, &position);
        for (int tiling = 0; tiling < TILINGS; tiling++) {
            SquareSet found[2] = {0};
            for (int i = 0; i < PATTERNS * OWN_SQUARES; i++) {
                const int input = pattern_input(&states, tiling, i / OWN_SQUARES);
                const int piece = pattern_piece(tiling, input, i % OWN_SQUARES);
                if (piece >= 0) {
                    found[piece / SQUARE_COUNT] +=
                        set_of(square_seen_by(position.turn, (Square)(piece % SQUARE_COUNT)));
                }
            }
            assert_int_equal(found[0], pieces_of(&position, position.turn));
            assert_int_equal(found[1], pieces_of(&position, opponent_of(position.turn)));
        }
    }
}

static bool chooses(Instructions instructions, Kernel kernel) {
    return choose_kernel(instructions).value == kernel.value;
}

TEST(the_option_chooses_the_kernel) {
    assert_true(chooses(INSTRUCTIONS_PLAIN, KERNEL_PLAIN));
#if HAS_X86_KERNELS
    const Kernel up_to_avx2 = __builtin_cpu_supports("avx2") ? KERNEL_AVX2 : KERNEL_SSE2;
    const Kernel widest = __builtin_cpu_supports("avx512vnni") ? KERNEL_AVX512 : up_to_avx2;
    assert_true(chooses(INSTRUCTIONS_SSE2, KERNEL_SSE2));
    assert_true(chooses(INSTRUCTIONS_AVX2, up_to_avx2));
    assert_true(chooses(INSTRUCTIONS_AVX512, widest));
    assert_true(
        chooses(INSTRUCTIONS_AUTO, __builtin_cpu_supports("avx512vbmi2") ? widest : up_to_avx2));
#endif
}

static Outputs embedded_outputs(const char *fen, MoveList *moves) {
    Network *network = embedded_network();
    const Position position = position_from(fen);
    generate_quiet_moves(&position, moves);
    const Outputs outputs = outputs_of(network, choose_kernel(INSTRUCTIONS_AUTO), &position, moves);
    network_destroy(network);
    return outputs;
}

TEST(the_policy_ranks_a_move_that_hangs_a_man_last) {
    static const char FEN[] = "W:Wc3,g3,d2,h2,e1:Bc5,h6,c7,e7,g7";
    MoveList moves;
    const Outputs outputs = embedded_outputs(FEN, &moves);
    int last = 0;
    for (int i = 1; i < moves.count; i++) {
        last = outputs.logits[i] < outputs.logits[last] ? i : last;
    }
    const Position position = position_from(FEN);
    assert_true(move_equal(moves.moves[last], move_from(&position, "c3b4")));
}

TEST(the_doubt_is_small_in_a_dead_draw_and_large_in_a_sharp_position) {
    MoveList moves;
    assert_true(embedded_outputs("W:WKc1,h2:BKf8,a7", &moves).doubt < 3 * LOGIT_ONE);
    assert_true(embedded_outputs("W:Wa3,b4,d4,f4,h4,c3,e3:Ba5,b6,d6,f6,h6,c7,e7", &moves).doubt >
                4 * LOGIT_ONE);
}

TEST(the_embedded_network_knows_more_than_material) {
    Network *network = embedded_network();
    Evaluator evaluator;
    evaluator_start(&evaluator, network, INSTRUCTIONS_AUTO);
    const Position start = position_start(RUSSIAN);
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
    Network *copy = network_create(RUSSIAN);
    ((uint8_t *)network)[1000] ^= 1; // so that the embedded one cannot pass for it
    network_refresh(network);
    assert_true(network_save(network, NETWORK_FILE, NULL));
    assert_true(network_load(copy, NETWORK_FILE, NULL));
    assert_memory_equal(copy, network, sizeof *network);
    network_destroy(copy);
    network_destroy(network);

    check_refused(0, 'X', "is not a Ganymede network");
    check_refused(8, 5, "has network format 5");
    check_refused(1001, 0x55, "checksum is wrong");
    check_refused(-1, 0, "is damaged");
}

// Version 3 has padding in place of the weight of material. Either may lack tactics.
TEST(versions_3_and_4_keep_their_scores_and_gain_what_they_lack) {
    const struct {
        char game[16];
        uint32_t dimensions[4];
    } head = {"russian", {NETWORK_INPUTS, NETWORK_WIDTH, NETWORK_HIDDEN, NETWORK_HEADS}};
    const Position position = position_from("W:W21-32:B1-4,6-12");
    MoveList moves;
    generate_quiet_moves(&position, &moves);
    for (uint32_t i = 0; i < 4; i++) {
        Network *network = embedded_network();
        const Outputs before = outputs_of(network, KERNEL_PLAIN, &position, &moves);
        const uint32_t version = 3 + i / 2;
        network->weights.knows_tactics = i % 2;
        network->weights.material_weight = version == 4;
        assert_true(write_binary_file(
            &(FileFormat){"GANY-NET", version, ""}, (ByteSpan){(const uint8_t *)&head, sizeof head},
            (ByteSpan){(const uint8_t *)&network->weights, sizeof(Weights)}, NETWORK_FILE, NULL));
        assert_true(network_load(network, NETWORK_FILE, NULL));
        const Outputs expected =
            i % 2 == 1 ? before : (Outputs){before.score, .doubt = USUAL_DOUBT};
        const Outputs after = outputs_of(network, KERNEL_PLAIN, &position, &moves);
        assert_memory_equal(&after, &expected, sizeof after);
        network_destroy(network);
    }
}

enum { VERSION_2_BYTES = 82944 };

static void check_description(const char game[16], uint8_t width, size_t weights,
                              const char *cause) {
    static const uint8_t ZEROS[2 * VERSION_2_BYTES];
    uint8_t head[32] = {[16] = 128, [21] = width, [24] = 16, [28] = 4};
    memcpy(head, game, 16);
    assert_true(write_binary_file(&(FileFormat){"GANY-NET", 2, ""}, (ByteSpan){head, sizeof head},
                                  (ByteSpan){ZEROS, weights}, NETWORK_FILE, NULL));
    Error error;
    Network *network = network_create(RUSSIAN);
    assert_false(network_load(network, NETWORK_FILE, &error));
    assert_contains(error.text, cause);
    network_destroy(network);
}

TEST(a_network_of_another_game_or_size_is_refused_by_name) {
    static const char RUSSIAN_NAME[16] = "russian";
    static const char POOL_NAME[16] = "pool";
    check_description(POOL_NAME, 1, VERSION_2_BYTES,
                      "the game \"pool\", and this engine plays \"russian\"");
    check_description("sixteen-letters!", 1, VERSION_2_BYTES, "the game \"sixteen-letters!\"");
    check_description(RUSSIAN_NAME, 2, 2 * (size_t)VERSION_2_BYTES,
                      "128 x 512 x 16 x 4, and this engine needs 128 x 256");
    check_description(RUSSIAN_NAME, 1, 5, "length is wrong");
    Error error;
    assert_false(network_load(NULL, "/dev/zero", &error));
    assert_contains(error.text, "over 16 MB");
}

TEST(moves_are_rated_by_the_outputs_that_training_teaches) {
    Network *network = embedded_network();
    const Evaluator evaluator = {network, KERNEL_PLAIN};
    Random random = random_seeded(5);
    for (int step = 0; step < 1000; step++) {
        const Position position =
            under_rules((Variant)(step % VARIANT_COUNT), any_position(&random));
        MoveList moves;
        generate_quiet_moves(&position, &moves);
        int32_t expected[MAX_MOVES], logits[MAX_MOVES];
        for (int i = 0; i < moves.count; i++) {
            expected[i] = policy_output(&position, moves.moves[i]);
        }
        Activations activations;
        evaluate_into(&evaluator, &position, false, &activations);
        evaluator.kernel.policy(&network->weights, &activations, expected, moves.count);
        rate_moves(&evaluator, &position, &activations, &moves, logits);
        assert_memory_equal(logits, expected, (size_t)moves.count * sizeof *logits);
    }
    network_destroy(network);
}

TEST(chances_are_symmetric_and_rise_with_the_score) {
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        for (Score score = -400; score <= 400; score++) {
            const Chances chances = chances_of(variant, score);
            assert_int_equal(chances.win, chances_of(variant, -score).loss);
            assert_in_range(chances.draw, 0, 1000);
            assert_true(chances.win <= chances_of(variant, score + 1).win);
        }
    }
    assert_int_equal(expected_result(chances_of(RUSSIAN, 0)), 500);
    assert_int_equal(chances_of(RUSSIAN, SCORE_TABLE_WIN - 5).win, 1000);
    assert_int_equal(chances_of(RUSSIAN, 3 - SCORE_WIN).loss, 1000);
}

static void compare_with_cached(EvalCache *cache, const Network *network) {
    const Evaluator evaluator = {network, choose_kernel(INSTRUCTIONS_AUTO)};
    eval_cache_start(cache, network);
    Random random = random_seeded(4);
    int hits = 0;
    for (int step = 0; step < 500; step++) {
        // The same squares come again with the other side to move, and without their crowns.
        const Placement pieces = any_position(&random).pieces;
        for (int i = 0; i < 8; i++) {
            const Placement crowned = {{pieces.by_side[WHITE], pieces.by_side[BLACK]},
                                       i < 4 ? pieces.kings : 0};
            const Position position = position_of(RUSSIAN, crowned, (Side)(i % 2));
            MoveList moves;
            generate_quiet_moves(&position, &moves);
            Outputs expected = outputs_of(network, evaluator.kernel, &position, &moves);
            expected.doubt = clamp_int(expected.doubt, 0, GREATEST_DOUBT);

            Activations activations = {0};
            Outputs outputs = {.score = evaluate_cached(cache, &evaluator, &position,
                                                        is_threatened(&position), &activations)};
            outputs.doubt = activations.doubt;
            hits += !activations.has_products;
            rate_moves(&evaluator, &position, &activations, &moves, outputs.logits);
            assert_memory_equal(&outputs, &expected, sizeof expected);
        }
    }
    assert_true(hits >= 2000);
}

TEST(the_cache_changes_no_output_even_after_a_change_of_weights) {
    static EvalCache cache;
    Network *network = embedded_network();
    compare_with_cached(&cache, network);
    network->weights.input_biases[0] += 100;
    network_refresh(network);
    compare_with_cached(&cache, network);
    network_destroy(network);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_tiling_accounts_for_every_piece_once),
        kernel_test(KERNEL_PLAIN, true),
#if HAS_X86_KERNELS
        kernel_test(KERNEL_SSE2, true),
        kernel_test(KERNEL_AVX2, __builtin_cpu_supports("avx2")),
        kernel_test(KERNEL_AVX512, __builtin_cpu_supports("avx512vnni")),
        kernel_test(KERNEL_EMULATED_AVX512, true),
#endif
        cmocka_unit_test(the_option_chooses_the_kernel),
        cmocka_unit_test(the_cache_changes_no_output_even_after_a_change_of_weights),
        cmocka_unit_test(the_policy_ranks_a_move_that_hangs_a_man_last),
        cmocka_unit_test(the_doubt_is_small_in_a_dead_draw_and_large_in_a_sharp_position),
        cmocka_unit_test(the_embedded_network_knows_more_than_material),
        cmocka_unit_test(a_file_round_trips_and_a_bad_one_is_refused_by_cause),
        cmocka_unit_test(versions_3_and_4_keep_their_scores_and_gain_what_they_lack),
        cmocka_unit_test(a_network_of_another_game_or_size_is_refused_by_name),
        cmocka_unit_test(moves_are_rated_by_the_outputs_that_training_teaches),
        cmocka_unit_test(chances_are_symmetric_and_rise_with_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
