#include "searching.h"

#include <dirent.h>

#include "base/numbers.h"
#include "endgame/endgame.h"
#include "search/abdada.h"

TEST(a_mark_holds_one_move_of_one_position_until_it_is_cleared) {
    static Abdada abdada;
    const Position start = position_start(RUSSIAN);
    const HashKey key = position_key(&start);
    const MoveHash move = move_hash(key, move_from(&start, "c3d4"));
    assert_false(abdada_is_busy(&abdada, move));
    abdada_mark(&abdada, move, true);
    assert_true(abdada_is_busy(&abdada, move));
    assert_false(abdada_is_busy(&abdada, move_hash(key, move_from(&start, "c3b4"))));
    assert_false(abdada_is_busy(&abdada, move_hash(scramble(key), move_from(&start, "c3d4"))));
    abdada_mark(&abdada, move, false);
    assert_false(abdada_is_busy(&abdada, move));
}

// A move that another thread is searching is deferred, and must never be left out.
TEST(several_threads_find_the_same_short_wins) {
    Engine *engine = small_engine();
    set_option(engine, "Endings", "false");
    set_integer(engine, "Threads", 4);
    Random random = random_seeded(6);
    for (int i = 0; i < 30; i++) {
        const Position position = random_win(&random, 2, 30, 3, 5);
        const Ending ending = builtin_probe(builtin_table(), &position);
        const Game game = game_from(&position);
        const Score score = best_line(engine, &game, PURPOSE_ANALYSIS, 24).score;
        assert_true(is_forced_end(score) && score > 0);
        assert_true(score_plies(score) >= ending.plies);
    }
    engine_destroy(engine);
}

static int threads_in_process(void) {
    DIR *tasks = opendir("/proc/self/task");
    assert_non_null(tasks);
    int count = 0;
    for (const struct dirent *task; (task = readdir(tasks)) != NULL;) {
        count += task->d_name[0] != '.';
    }
    closedir(tasks);
    return count;
}

static bool count_threads(void *most) {
    *(int *)most = max_int(*(int *)most, threads_in_process());
    return false;
}

// More would starve the main thread, which keeps the time.
TEST(a_search_has_as_many_threads_as_cores_at_most) {
    Engine *engine = small_engine();
    set_integer(engine, "Threads", MAX_THREADS);
    const int others = threads_in_process() - 1;
    int most = 0;
    engine_search(engine, &(Request){PURPOSE_ANALYSIS, .limits.depth = 10,
                                     .listener = {.wants_stop = count_threads, .context = &most}});
    assert_in_range(most - others, min_int(processor_count(), 2), processor_count());
    engine_destroy(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mark_holds_one_move_of_one_position_until_it_is_cleared),
        cmocka_unit_test(a_search_has_as_many_threads_as_cores_at_most),
        cmocka_unit_test(several_threads_find_the_same_short_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
