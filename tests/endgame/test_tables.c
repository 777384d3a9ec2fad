#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "embedded.h"
#include "endgame/successors.h"
#include "engine.h"
#include "fixtures.h"
#include "rules/movegen.h"
#include "tablegen/jobs.h"

enum { ROOMY_CACHE = 8 << 20, SAMPLES = 3000 };

static uint8_t sound_file[1 << 18];
static size_t sound_size;
static Position samples[SAMPLES];
static Outcome truths[SAMPLES];

static FILE *open_table(Material material, const char *mode) {
    FILE *file = file_open(table_name(material).text, mode);
    assert_non_null(file);
    return file;
}

static void save_as(Material material, const uint8_t *bytes, size_t size) {
    FILE *file = open_table(material, "wb");
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

static int set_up(void **state) {
    if (build_sample_table(state) != 0) {
        return -1;
    }
    FILE *file = open_table(SAMPLE_MATERIAL, "rb");
    sound_size = fread(sound_file, 1, sizeof sound_file, file);
    fclose(file);
    Endings *endings = open_endings(SAMPLE_FOLDER, ROOMY_CACHE);
    Random random = random_seeded(1);
    for (int i = 0; i < SAMPLES; i++) {
        samples[i] = sample_position(&random);
        truths[i] = ask(endings, &samples[i], PROBE_INSISTENT);
    }
    close_endings(endings);
    return 0;
}

static int restore_file(void **state) {
    (void)state;
    save_as(SAMPLE_MATERIAL, sound_file, sound_size);
    return 0;
}

static Outcome ask_insistently(void *endings, const Position *position) {
    return ask(endings, position, PROBE_INSISTENT);
}

TEST(answers_follow_from_the_moves_even_with_the_least_cache) {
    Endings *endings = open_endings(SAMPLE_FOLDER, 0);
    assert_int_equal(tables_pieces(endings->tables), 5);
    int counts[OUTCOME_UNKNOWN + 1] = {0};
    for (int i = 0; i < SAMPLES; i++) {
        MoveList list;
        generate_moves(&samples[i], &list);
        assert_int_equal(best_outcome(&samples[i], &list, ask_insistently, endings), truths[i]);
        counts[truths[i]]++;
    }
    assert_true(counts[OUTCOME_WIN] > 0 && counts[OUTCOME_DRAW] > 0 && counts[OUTCOME_LOSS] > 0);
    assert_int_equal(counts[OUTCOME_UNKNOWN], 0);
    close_endings(endings);
}

TEST(the_disk_is_read_only_with_the_effort_and_the_time) {
    Endings *endings = open_endings(SAMPLE_FOLDER, ROOMY_CACHE);
    const Position quiet = position_from("W:WKa1,Kc1,Ke1:BKb8,Kd8");
    assert_int_equal(ask(endings, &quiet, PROBE_CACHED), OUTCOME_UNKNOWN);
    Prober late = prober_start(endings, true, 0);
    assert_int_equal(prober_ask(&late, &quiet, PROBE_INSISTENT).outcome, OUTCOME_UNKNOWN);
    assert_int_equal(ask(endings, &quiet, PROBE_NORMAL), OUTCOME_DRAW);
    assert_int_equal(ask(endings, &quiet, PROBE_CACHED), OUTCOME_DRAW);
    close_endings(endings);
}

static Line analyse_with_tables(const char *fen, const char *folder) {
    Engine *engine = engine_create(embedded_assets());
    assert_non_null(engine);
    assert_true(engine_set_option(engine, "Tables", folder, NULL));
    const Game game = game_from_fen(fen);
    engine_set_game(engine, &game);
    const Answer answer = engine_search(engine, &(Request){PURPOSE_ANALYSIS, .limits.depth = 4});
    engine_destroy(engine);
    return answer.best;
}

TEST(tables_do_not_hide_the_distance_behind_a_forced_capture) {
    static const char EXCHANGE[] = "B:Wa1,c3,Kg1,Kh2:Bd4,h8"; // d4:b2 a1:c3 leaves four pieces
    const Line line = analyse_with_tables(EXCHANGE, SAMPLE_FOLDER);
    assert_true(is_forced_end(line.score));
    assert_int_equal(line.score, analyse_with_tables(EXCHANGE, "").score);
    assert_int_equal(line.length, score_plies(line.score));
}

static void *open_in_memory(const void *context, const char *name) {
    errno = ENOENT;
    return strcmp(name, table_name(SAMPLE_MATERIAL).text) == 0 ? (void *)context : NULL;
}

static bool read_in_memory(void *file, uint32_t offset, void *bytes, uint32_t size) {
    const ByteSpan *contents = file;
    return (uint64_t)offset + size <= contents->size &&
           memcpy(bytes, contents->data + offset, size);
}

static void close_in_memory(void *file) { (void)file; }

TEST(an_engine_reads_a_table_that_is_only_in_memory) {
    assert_true(file_remove(table_name(SAMPLE_MATERIAL).text));
    const ByteSpan contents = {sound_file, sound_size};
    Assets assets = embedded_assets();
    assets.table_files = &(TableReader){open_in_memory, read_in_memory, close_in_memory, &contents};
    Engine *engine = engine_create(assets);
    assert_non_null(engine);
    for (int i = 0; i < 100; i++) {
        const Game game = game_from(&samples[i]);
        engine_set_game(engine, &game);
        const Score score =
            engine_search(engine, &(Request){PURPOSE_ANALYSIS, .limits.depth = 1}).best.score;
        assert_int_equal(OUTCOME_DRAW + (score > 0) - (score < 0), truths[i]);
    }
    engine_destroy(engine);
}

static const char *notices_of(Endings *endings) {
    static char all[4096];
    Text text = text_in(all, sizeof all);
    char notice[100];
    while (tables_take_notice(endings->tables, notice, sizeof notice)) {
        text_print(&text, "%s\n", notice);
    }
    return all;
}

TEST(missing_files_are_named_once) {
    Endings *endings = open_endings(SAMPLE_FOLDER, ROOMY_CACHE);
    const char *notices = notices_of(endings);
    const FileList files = table_files(MAX_TABLE_PIECES);
    assert_int_equal(files.count, MAX_TABLE_FILES);
    for (int i = 0; i < files.count; i++) {
        char word[32];
        snprintf(word, sizeof word, " %s", table_name(files.materials[i]).text);
        const bool is_missed = material_pieces(files.materials[i]) == 5 &&
                               material_key(files.materials[i]) != material_key(SAMPLE_MATERIAL);
        assert_int_equal(strstr(notices, word) != NULL, is_missed);
    }
    assert_string_equal(notices_of(endings), "");
    const Position uncovered = position_from("W:Wa1,c1,e1:Bb8,d8");
    assert_int_equal(ask(endings, &uncovered, PROBE_INSISTENT), OUTCOME_UNKNOWN);
    close_endings(endings);

    endings = open_endings("no such folder", ROOMY_CACHE);
    assert_int_equal(tables_pieces(endings->tables), 0);
    assert_string_equal(notices_of(endings), "");
    close_endings(endings);
}

// Returns how many samples went unanswered.
static int check_no_answer_is_wrong(Endings *endings) {
    int unknown = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const Outcome outcome = ask(endings, &samples[i], PROBE_INSISTENT);
        assert_true(outcome == truths[i] || outcome == OUTCOME_UNKNOWN);
        unknown += outcome == OUTCOME_UNKNOWN;
    }
    return unknown;
}

static void expect_notice(const char *notice) {
    Endings *endings = open_endings(SAMPLE_FOLDER, ROOMY_CACHE);
    check_no_answer_is_wrong(endings);
    assert_contains(notices_of(endings), notice);
    close_endings(endings);
}

TEST(a_cut_file_is_named_and_left_out) {
    const size_t sizes[] = {0, 5, TABLE_HEADER_SIZE, sound_size / 2, sound_size - 1};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        save_as(SAMPLE_MATERIAL, sound_file, sizes[i]);
        expect_notice("kkk-kk.wdl is cut short");
    }
}

TEST(a_file_that_is_cut_while_in_use_is_left_out) {
    Endings *endings = open_endings(SAMPLE_FOLDER, ROOMY_CACHE);
    save_as(SAMPLE_MATERIAL, sound_file, sound_size / 2);
    assert_true(check_no_answer_is_wrong(endings) > 0);
    assert_contains(notices_of(endings), "kkk-kk.wdl cannot be read");
    close_endings(endings);
}

TEST(a_file_under_another_name_is_refused) {
    save_as((Material){{0, 4}, {0, 1}}, sound_file, sound_size);
    expect_notice("kkkk-k.wdl is corrupt");
}

static void save_with_flip(size_t offset, int bit) {
    sound_file[offset] ^= (uint8_t)(1 << bit);
    save_as(SAMPLE_MATERIAL, sound_file, sound_size);
    sound_file[offset] ^= (uint8_t)(1 << bit);
}

TEST(any_flipped_bit_is_found_and_gives_no_wrong_answer) {
    save_with_flip(8, 1);
    expect_notice("kkk-kk.wdl is in another version");
    Random random = random_seeded(2);
    int noticed = 0;
    for (int i = 0; i < 60; i++) {
        const int reaches[] = {TABLE_HEADER_SIZE, 4000, (int)sound_size}; // up to each part's end
        save_with_flip(random_below(&random, reaches[i % 3]), random_below(&random, 8));
        uint32_t size = 0;
        assert_int_not_equal(inspect_file(SAMPLE_FOLDER, SAMPLE_MATERIAL, &size), TABLE_SOUND);
        Endings *endings = open_endings(SAMPLE_FOLDER, ROOMY_CACHE);
        const bool is_left_out = check_no_answer_is_wrong(endings) > 0;
        assert_true(!is_left_out || strstr(notices_of(endings), "table kkk-kk.wdl") != NULL);
        noticed += is_left_out;
        close_endings(endings);
    }
    assert_true(noticed >= 30);
}

TEST(verifying_accepts_what_was_built) {
    const FileList files = {1, {{{0, 4}, {0, 1}}}}; // the quickest to verify
    assert_true(build_files(SAMPLE_FOLDER, &files, 2, NULL));
    Tally tally;
    assert_true(
        verify_file(SAMPLE_FOLDER, files.materials[0], &(JobQueue){.threads = 2}, &tally, NULL));
    int64_t quiet = 0;
    for (int table = 0; table < 2; table++) {
        const Material material =
            table == 0 ? files.materials[0] : material_swapped(files.materials[0]);
        for (Positions all = positions_of(material); positions_next(&all);) {
            quiet += !must_capture(&all.position);
        }
    }
    assert_int_equal(
        tally.counts[OUTCOME_WIN] + tally.counts[OUTCOME_DRAW] + tally.counts[OUTCOME_LOSS], quiet);
}

TEST(verifying_finds_a_wrong_entry_under_a_right_checksum) {
    static uint8_t forged[sizeof sound_file];
    memcpy(forged, sound_file, sound_size);
    const uint32_t start = load_u32(forged + TABLE_HEADER_SIZE);
    const uint32_t end = load_u32(forged + TABLE_HEADER_SIZE + 4);
    uint8_t *packed = forged + start + BLOCK_CHECKSUM_SIZE;
    packed[0] = (uint8_t)(packed[0] / 3 * 3 + (packed[0] + 1) % 3);
    store_u32(forged + start,
              block_checksum(SAMPLE_MATERIAL, 0, packed, end - start - BLOCK_CHECKSUM_SIZE));
    save_as(SAMPLE_MATERIAL, forged, sound_size);
    Tally tally;
    Error error;
    assert_false(
        verify_file(SAMPLE_FOLDER, SAMPLE_MATERIAL, &(JobQueue){.threads = 1}, &tally, &error));
    assert_contains(error.text, "but its moves give a");
}

#define DAMAGING(test) cmocka_unit_test_teardown(test, restore_file)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_follow_from_the_moves_even_with_the_least_cache),
        cmocka_unit_test(the_disk_is_read_only_with_the_effort_and_the_time),
        cmocka_unit_test(tables_do_not_hide_the_distance_behind_a_forced_capture),
        cmocka_unit_test(missing_files_are_named_once),
        cmocka_unit_test(verifying_accepts_what_was_built),
        DAMAGING(an_engine_reads_a_table_that_is_only_in_memory),
        DAMAGING(a_cut_file_is_named_and_left_out),
        DAMAGING(a_file_that_is_cut_while_in_use_is_left_out),
        DAMAGING(any_flipped_bit_is_found_and_gives_no_wrong_answer),
        DAMAGING(verifying_finds_a_wrong_entry_under_a_right_checksum),
        cmocka_unit_test(a_file_under_another_name_is_refused),
    };
    return cmocka_run_group_tests(tests, set_up, leave_scratch);
}
