#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "embedded.h"
#include "review/kept.h"
#include "review/kept_tree.h"
#include "rules/movegen.h"
#include "support/pdn_text.h"
#include "support/testing.h"

#define MIDDLE_GAME "B:Wa5,b4,f4,h4,a3,e3,d2,e1:Bb8,d8,f8,c7,d6,h6,c5,c3"
#define KINGS "W:WKa1,Kc1,a3,h2,h4:BKb8,Kh6,a7,a5,f8"

// ---- A store in memory ----

static char *lines[4096];
static int line_count;

static char **place_of(const char *key) {
    int i = 0;
    while (i < line_count && strncmp(lines[i], key, strlen(key)) != 0) {
        i++;
    }
    assert_in_range(i, 0, COUNT_OF(lines) - 1);
    return &lines[i];
}

static const char *get_line(void *context __attribute__((unused)), const char *key) {
    return *place_of(key);
}

static const char *merged(const char *kept, const char *added) {
    static char line[KEPT_LINE_SIZE];
    assert_true(kept_merge_lines(kept, added, line, NULL));
    return line;
}

static bool put_line(void *context __attribute__((unused)), const char *line) {
    char **place = place_of(kept_key_of_line(line).text);
    char *joined = strdup(merged(*place, line));
    line_count += *place == NULL;
    free(*place);
    *place = joined;
    return true;
}

static const KeptStore STORE = {get_line, put_line, NULL};

static int empty_store(void **state __attribute__((unused))) {
    for (; line_count > 0; line_count--) {
        free(lines[line_count - 1]);
        lines[line_count - 1] = NULL;
    }
    return 0;
}

// ---- Records that are made up ----

static KeptRecord record, other;

// Every move has this score.
static void make_level(const Position *position, uint64_t nodes, Score score) {
    MoveList legal;
    generate_moves(position, &legal);
    record.position = *position;
    record.values.nodes = nodes;
    record.values.count = legal.count;
    for (int i = 0; i < legal.count; i++) {
        record.values.lines[i] = (Line){score, .length = 1, .moves = {legal.moves[i]}};
    }
    kept_record_finish(&record);
}

static Line *line_for(const char *move) {
    return &record.values.lines[kept_index(&record, move_from(&record.position, move))];
}

static const char *text_of_record(void) {
    static char line[KEPT_LINE_SIZE];
    kept_write_line(&record, line);
    return line;
}

static void keep_record(void) { put_line(NULL, text_of_record()); }

static void recall(const Position *position) {
    assert_true(kept_parse_line(get_line(NULL, kept_key(position).text), &record, NULL));
}

// From few values, so that ties are common.
static char *random_line(Random *random, const Position *position) {
    make_level(position, 1 + random_below(random, 2), 0);
    for (int i = 0; i < record.values.count; i++) {
        Line *line = &record.values.lines[i];
        line->exact = random_below(random, 2) == 0 ? EXACT_NONE : (Exact)random_below(random, 4);
        line->score = line->exact == EXACT_NONE ? random_below(random, 3) - 1 : 0;
        if (has_winner(line)) {
            line->timing = (Timing)random_below(random, 3);
            line->score =
                (line->exact == EXACT_WIN ? 1 : -1) * (SCORE_WIN - random_below(random, 2));
            line->conversion_plies = random_below(random, 3);
        }
        line->draw_rule = random_below(random, 4) == 0 ? VERDICT_KING_MOVES : VERDICT_IN_PLAY;
        Position at = position_after(position, line->moves[0]);
        for (int more = random_below(random, 3); more > 0 && has_legal_move(&at); more--) {
            line->moves[line->length] = random_move(random, &at);
            position_play(&at, line->moves[line->length++]);
        }
        record.efforts[i] += random_below(random, 3);
    }
    return strdup(text_of_record());
}

static Position playable_position(Random *random) {
    Position position;
    do {
        position =
            under_rules((Variant)random_below(random, VARIANT_COUNT),
                        random_position(random, 1 + random_below(random, 12),
                                        1 + random_below(random, 8), random_below(random, 101)));
    } while (!has_legal_move(&position));
    return position;
}

// ---- Merging ----

TEST(a_merge_is_commutative_associative_and_idempotent) {
    Random random = random_seeded(29);
    for (int i = 0; i < 500; i++) {
        const Position position = playable_position(&random);
        char *a = random_line(&random, &position), *b = random_line(&random, &position),
             *c = random_line(&random, &position);
        char *ab = strdup(merged(a, b)), *abc = strdup(merged(ab, c));
        assert_string_equal(merged(NULL, a), a);
        assert_string_equal(merged(a, a), a);
        assert_string_equal(merged(b, a), ab);
        assert_string_equal(merged(ab, b), ab);
        assert_string_equal(merged(a, merged(b, c)), abc);
        free(a), free(b), free(c), free(ab), free(abc);
    }
}

TEST(a_proof_beats_an_estimate_and_more_effort_beats_less) {
    const Position start = position_start(RUSSIAN);
    make_level(&start, 1000000, 7);
    other = record;
    make_level(&start, 10, -3);
    line_for("c3d4")->exact = EXACT_DRAW;
    line_for("c3d4")->score = 0;
    kept_merge(&record, &other);
    assert_int_equal(line_for("c3d4")->exact, EXACT_DRAW);
    assert_int_equal(line_for("a3b4")->score, 7);
    assert_int_equal(record.values.nodes, 1000000);
}

// ---- Text ----

TEST(a_position_with_very_many_moves_is_kept) {
    const Position position =
        position_from("W:WKa1,Kc1,Ke1,Kg1,Kh2,Ka3,Kh4,Ka5,Kh6,Ka7,Kb8,Kd8,Kf8:BKh8");
    make_level(&position, MAX_EFFORT, -SCORE_MAX_EVALUATION);
    assert_true(record.values.count > 62);
    assert_true(kept_parse_line(text_of_record(), &other, NULL));
    for (int i = 0; i < record.values.count; i++) {
        assert_true(move_equal(other.values.lines[i].moves[0], record.values.lines[i].moves[0]));
    }
}

TEST(any_change_to_a_line_is_refused_and_a_sound_one_replaces_it) {
    Random random = random_seeded(1);
    const Position start = position_start(RUSSIAN);
    char *sound = random_line(&random, &start), *line = strdup(sound);
    for (size_t i = strlen(line); i-- > 0;) {
        line[i] ^= 1;
        assert_false(kept_parse_line(line, &record, NULL));
        assert_string_equal(merged(line, sound), sound);
        line[i] = '\0';
        assert_false(kept_parse_line(line, &record, NULL));
        memcpy(line, sound, strlen(sound));
    }
    free(line), free(sound);
}

// The error, or "".
static const char *read_file(const char *const *rows) {
    static Error error;
    KeptReader reader = {0};
    bool is_record, is_sound = true;
    for (; *rows != NULL && is_sound; rows++) {
        is_sound = kept_read_line(&reader, *rows, &is_record, &error);
    }
    return is_sound && kept_read_end(&reader, &error) ? "" : error.text;
}

#define READ(...) read_file((const char *const[]){__VA_ARGS__, NULL})

TEST(a_damaged_file_is_refused_by_name) {
    const Position start = position_start(RUSSIAN);
    make_level(&start, 1, 0);
    const char *line = text_of_record(), *head = KEPT_FILE_HEAD;
    assert_string_equal(READ(head, line, "end 1", "", head, "end 0"), "");
    assert_contains(READ(""), "not a file of Ganymede's analysis");
    assert_contains(READ("[Event \"?\"]"), "not a file of Ganymede's analysis");
    assert_contains(READ("ganymede-analysis 2"), "a later version");
    assert_contains(READ(head, line), "cut short");
    assert_contains(READ(head, line, "end 2"), "lost or added before line 3");
    assert_contains(READ(head, line, line + 1), "line 3: the record is damaged");
    assert_contains(READ(head, "end 0", line), "line 3 follows the end");
}

// ---- Backing up ----

// A keeper that has been stopped searches nothing.
static void back_up(const Position *start, const Move *moves, int count) {
    Keeper keeper = {STORE, .was_stopped = true};
    kept_connect(&keeper, start, moves, count);
    assert_false(keeper.has_failed);
}

// Keeps a record for most positions of a small tree, and gives the root's value by minimax.
static Score plant(Random *random, const Position *position, int depth) {
    MoveList legal;
    generate_moves(position, &legal);
    Score own[MAX_MOVES], best = -SCORE_INFINITE;
    make_level(position, 1000, 0);
    for (int i = 0; i < legal.count; i++) {
        record.values.lines[i].score = own[i] = random_below(random, 201) - 100;
    }
    keep_record();
    for (int i = 0; i < legal.count; i++) {
        const Position next = position_after(position, legal.moves[i]);
        MoveList replies;
        generate_moves(&next, &replies);
        if (depth > 0 && replies.count > 1 && random_below(random, 3) > 0) {
            own[i] = -plant(random, &next, depth - 1);
            back_up(position, &legal.moves[i], 1);
        }
        best = max_int(best, own[i]);
    }
    return best;
}

TEST(what_is_backed_up_is_the_minimax_of_the_tree) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = random_seeded(seed);
        const Position start = position_start(RUSSIAN);
        const Score expected = plant(&random, &start, 2);
        recall(&start);
        assert_int_equal(best_value(&record.values).score, expected);
        empty_store(NULL);
    }
}

// Gives the position after them.
static Position list_moves(const Position *start, const char *const *names, Move *moves) {
    Position position = *start;
    for (int i = 0; names[i] != NULL; i++) {
        position_play(&position, moves[i] = move_from(&position, names[i]));
    }
    return position;
}

TEST(a_proof_comes_back_through_forced_moves_that_have_no_record) {
    const Position start = position_from("W:Wa1,c3,h2:Be5,a7,h8");
    Move moves[2];
    const Position end = list_moves(&start, (const char *const[]){"c3d4", "e5:d4:c3", NULL}, moves);
    make_level(&start, 1000000, 0);
    keep_record();
    make_level(&end, 1, 0);
    *line_for("h2g3") = (Line){SCORE_WIN - 5,
                               1,
                               {move_from(&end, "h2g3")},
                               EXACT_WIN,
                               TIMING_IN_TIME,
                               .draw_rule = VERDICT_IN_PLAY};
    keep_record();
    back_up(&start, moves, 2);
    recall(&start);
    assert_int_equal(line_for("c3d4")->exact, EXACT_WIN);
    assert_int_equal(line_for("c3d4")->score, SCORE_WIN - 7);
    assert_int_equal(line_for("c3d4")->length, 3);
}

TEST(glances_do_not_overturn_a_long_search) {
    const Position start = position_start(RUSSIAN);
    Move moves[2];
    list_moves(&start, (const char *const[]){"c3d4", "f6e5", NULL}, moves);
    make_level(&start, 1000, 0);
    *line_for("c3d4") = (Line){-90, .length = 2, .moves = {moves[0], moves[1]}};
    keep_record();

    const Position next = position_after(&start, moves[0]);
    make_level(&next, 500, 0);
    record.efforts[kept_index(&record, move_from(&next, "b6a5"))] = 1000000;
    keep_record();
    back_up(&start, moves, 1);
    recall(&start);
    assert_int_equal(line_for("c3d4")->score, -90);

    recall(&next);
    record.efforts[kept_index(&record, moves[1])] = 1000;
    keep_record();
    back_up(&start, moves, 1);
    recall(&start);
    assert_int_equal(line_for("c3d4")->score, 0);
}

TEST(a_cycle_of_kings_does_not_confirm_itself) {
    const Position start = position_from(KINGS);
    Move moves[4];
    list_moves(&start, (const char *const[]){"a1b2", "b8c7", "b2a1", "c7b8", NULL}, moves);
    Position position = start;
    for (int i = 0; i < 4; position_play(&position, moves[i++])) {
        make_level(&position, i == 0 ? 5000 : 1000, i % 2 == 0 ? 0 : -80);
        record.values.lines[kept_index(&record, moves[i])].score += i == 0 ? 40 : 45;
        keep_record();
    }
    for (int lap = 0; lap < 10; lap++) {
        back_up(&start, moves, 4);
        recall(&start);
        assert_int_equal(kept_effort(&record), 5000 * record.values.count);
        assert_int_equal(line_for("a1b2")->length, 1);
    }
    // The longer search goes back round the cycle, but not as far as a line that repeats.
    position = position_after(&start, moves[0]);
    recall(&position);
    assert_int_equal(line_for("b8c7")->score, -35);
    position_play(&position, moves[1]);
    recall(&position);
    assert_int_equal(line_for("b2a1")->score, 40);
}

// ---- With an engine ----

static Engine *engine;

static Keeper new_keeper(void) { return (Keeper){STORE, .engine = engine}; }

static uint32_t store_checksum(void) {
    uint32_t sum = 0;
    for (int i = 0; i < line_count; i++) {
        sum ^= checksum(0, lines[i], strlen(lines[i]));
    }
    return sum;
}

static bool has_enough(void *context) { return ((const Keeper *)context)->searches >= 5; }

TEST(a_stopped_analysis_goes_on_and_ends_as_an_unbroken_one) {
    const Game game = game_from_fen(MIDDLE_GAME);
    Keeper whole = new_keeper(), first = new_keeper(), second = new_keeper(), third = new_keeper();
    assert_true(kept_analyse(&whole, &game, QUICK_RATING_NODES));
    const uint32_t expected = store_checksum();
    empty_store(NULL);

    first.listener = (Listener){.wants_stop = has_enough, .context = &first};
    assert_false(kept_analyse(&first, &game, QUICK_RATING_NODES));
    assert_true(first.was_stopped && kept_analyse(&second, &game, QUICK_RATING_NODES));
    assert_int_equal(first.searches + second.searches, whole.searches);
    assert_int_equal(store_checksum(), expected);
    assert_true(kept_analyse(&third, &game, QUICK_RATING_NODES));
    assert_int_equal(third.searches, 0);

    Rating rating;
    assert_true(kept_rating(STORE, NULL, &game, &rating) && rating.is_complete);
    KeptStore store = STORE;
    PdnGame tree = pdn_game_from(&game.position);
    pdn_add_rating(&tree, &rating, kept_source(&store), LANGUAGE_ENGLISH);
    PdnGame read = pdn_from_text(pdn_text_of(&tree));
    assert_int_equal(read.item_count, tree.item_count);
    assert_true(move_equal(read.items[0].move, rating.moves[0].line.moves[0]));
    pdn_game_free(&read), pdn_game_free(&tree), rating_free(&rating);
}

TEST(a_repetition_on_one_path_does_not_reach_another) {
    const Game fresh = game_from_fen("W:WKa1,Kc1,Kg1,Ke1:BKh4");
    Game repeated = fresh;
    play_moves(&repeated, "a1b2 h4d8 b2a1 d8h4 a1b2 h4d8 b2a1");
    Keeper keeper = new_keeper();
    assert_true(kept_analyse(&keeper, &repeated, 200));
    const uint32_t by_the_long_way = store_checksum();
    const Move back = move_from(&repeated.position, "d8h4");
    Rating rating;
    assert_true(kept_rating(STORE, engine, &repeated, &rating));
    assert_int_equal(rated_move(&rating, back)->line.draw_rule, VERDICT_REPETITION);
    rating_free(&rating);

    const Game other_way = game_from(&repeated.position);
    assert_true(kept_rating(STORE, engine, &other_way, &rating));
    assert_int_equal(rated_move(&rating, back)->grade, GRADE_LOSES);
    rating_free(&rating);
    empty_store(NULL);
    assert_true(kept_analyse(&keeper, &other_way, 200));
    assert_int_equal(store_checksum(), by_the_long_way);
}

// A tree that has had the usual ratings already, in which two moves lose a man. `other` is its
// root.
static Game plant_rated_tree(void) {
    const Game game = game_from_fen("W:Wa1,c1,e1,g1:Bb8,d8,f8,h8");
    make_level(&game.position, RATING_NODES, 0);
    line_for("a1b2")->score = line_for("g1h2")->score = -150;
    keep_record();
    other = record;
    for (int i = 0; i < other.values.count; i++) {
        const Line *line = &other.values.lines[i];
        const Position next = position_after(&game.position, line->moves[0]);
        make_level(&next, RATING_NODES, -line->score);
        keep_record();
        back_up(&game.position, line->moves, 1);
    }
    recall(&game.position);
    other = record;
    return game;
}

TEST(more_time_goes_to_the_lines_that_matter) {
    const Game game = plant_rated_tree();
    Keeper keeper = new_keeper();
    assert_true(kept_deepen(&keeper, &game));
    recall(&game.position);
    int deepened = 0;
    for (int i = 0; i < record.values.count; i++) {
        const bool is_deepened = record.efforts[i] > other.efforts[i];
        assert_false(is_deepened && other.values.lines[i].score < 0);
        deepened += is_deepened;
    }
    assert_true(deepened > 1);
}

// The store for two threads. The leader cannot go on before the helper has put a record.
typedef struct {
    bool is_helper;
    char line[KEPT_LINE_SIZE];
} Access;

static Mutex *store_mutex;
static atomic_bool leader_waits;

static const char *get_shared(void *context, const char *key) {
    Access *access = context;
    mutex_lock(store_mutex);
    const char *line = get_line(NULL, key);
    snprintf(access->line, sizeof access->line, "%s", line != NULL ? line : "");
    mutex_unlock(store_mutex);
    return line != NULL ? access->line : NULL;
}

static bool put_shared(void *context, const char *line) {
    const Access *access = context;
    while (!access->is_helper && leader_waits) {
        sleep_millis(1);
    }
    mutex_lock(store_mutex);
    put_line(NULL, line);
    mutex_unlock(store_mutex);
    leader_waits = false;
    return true;
}

TEST(helpers_take_part_in_a_rating_and_in_deepening) {
    static Access leaders, helpers = {.is_helper = true};
    store_mutex = mutex_create();
    const KeptHelper helper = {{get_shared, put_shared, &helpers},
                               engine_create(embedded_assets())};
    Keeper team = {
        {get_shared, put_shared, &leaders}, engine, .helpers = &helper, .helper_count = 1};
    Game game = game_from_fen(MIDDLE_GAME);
    leader_waits = true;
    assert_true(kept_analyse(&team, &game, 300));
    Keeper alone = new_keeper();
    assert_true(kept_analyse(&alone, &game, 300));
    assert_int_equal(alone.searches, 0);

    // No two of a step's searches are of one position.
    empty_store(NULL);
    game = plant_rated_tree();
    const int before = line_count;
    team.searches = 0;
    leader_waits = true;
    assert_true(kept_deepen(&team, &game));
    assert_in_range(team.searches, 5, 8);
    assert_int_equal(line_count - before, team.searches);
    engine_destroy(helper.engine);
    mutex_destroy(store_mutex);
}

TEST(deepening_ends_when_all_is_proved) {
    const Game game = game_from_fen("W:Wa1,c3:Bh8,f6");
    Keeper keeper = new_keeper();
    assert_true(kept_deepen(&keeper, &game));
    assert_false(kept_deepen(&keeper, &game));
    assert_false(keeper.was_stopped || keeper.has_failed);
}

TEST(tables_correct_a_record_that_was_made_without_them) {
    const Game game = game_from_fen("W:WKa1:BKh6");
    make_level(&game.position, MAX_EFFORT, 50);
    keep_record();
    Keeper keeper = new_keeper();
    assert_true(kept_analyse(&keeper, &game, 200));
    recall(&game.position);
    assert_int_equal(line_for("a1h8")->exact, EXACT_DRAW);
}

TEST(a_jump_down_a_line_is_connected_to_its_start) {
    const Position start = position_start(RUSSIAN);
    Move moves[2];
    const Position end = list_moves(&start, (const char *const[]){"a3b4", "h6g5", NULL}, moves);
    make_level(&start, 100000, 0);
    keep_record();
    make_level(&end, 100000, -300);
    keep_record();
    Keeper keeper = new_keeper();
    assert_true(kept_connect(&keeper, &start, moves, 2));
    recall(&start);
    assert_int_equal(line_for("a3b4")->score, -300);
    assert_int_equal(keeper.searches, 1);
}

#define WITH_STORE(test) cmocka_unit_test_teardown(test, empty_store)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_merge_is_commutative_associative_and_idempotent),
        cmocka_unit_test(a_proof_beats_an_estimate_and_more_effort_beats_less),
        cmocka_unit_test(a_position_with_very_many_moves_is_kept),
        cmocka_unit_test(any_change_to_a_line_is_refused_and_a_sound_one_replaces_it),
        cmocka_unit_test(a_damaged_file_is_refused_by_name),
        WITH_STORE(what_is_backed_up_is_the_minimax_of_the_tree),
        WITH_STORE(a_proof_comes_back_through_forced_moves_that_have_no_record),
        WITH_STORE(glances_do_not_overturn_a_long_search),
        WITH_STORE(a_cycle_of_kings_does_not_confirm_itself),
        WITH_STORE(a_stopped_analysis_goes_on_and_ends_as_an_unbroken_one),
        WITH_STORE(a_repetition_on_one_path_does_not_reach_another),
        WITH_STORE(more_time_goes_to_the_lines_that_matter),
        WITH_STORE(helpers_take_part_in_a_rating_and_in_deepening),
        WITH_STORE(deepening_ends_when_all_is_proved),
        WITH_STORE(tables_correct_a_record_that_was_made_without_them),
        WITH_STORE(a_jump_down_a_line_is_connected_to_its_start),
    };
    engine = engine_create(embedded_assets());
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    engine_destroy(engine);
    return failures;
}
