// Every lesson of every game, with the solver as the judge of the teacher.
#include <string.h>

#include "embedded.h"
#include "learn/teacher.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "rules/movegen.h"
#include "solve/solver.h"
#include "support/testing.h"

enum { SOLVER_NODES = 2000000, SOLVER_BYTES = 16 << 20, MOST_MOVES = 40 };

static Teacher teacher;
static Formatted place; // that is being checked

#define expect(condition, ...)                                                                     \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s: %s", place.text, formatted(__VA_ARGS__).text);                           \
        }                                                                                          \
    } while (0)

static Drill drill_from(Variant variant, const LessonStep *step) {
    Drill drill;
    Error error;
    expect(drill_of(variant, step, &drill, &error), "%s", error.text);
    return drill;
}

static void for_each_step(void (*check)(const Drill *drill)) {
    Lesson lesson;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        for (int index = 0; lesson_at(variant, index, &lesson); index++) {
            for (int i = 0; i < step_count(&lesson); i++) {
                place = formatted("%s, %s, step %d", VARIANT_NAMES[variant], lesson.key, i + 1);
                const Drill drill = drill_from(variant, &lesson.steps[i]);
                check(&drill);
            }
        }
    }
}

// The first move that the solver and the teacher judge differently, or else "".
static Formatted disagreement(const Drill *drill, const Game *game) {
    Solver *solver = solver_create(teacher.analyst.engine, game, SOLVER_BYTES, NULL);
    const Solution *solution = solver_run(solver, (SolveLimits){.nodes = SOLVER_NODES});
    const Outcome goal = drill->step.goal == GOAL_DRAW ? OUTCOME_DRAW : OUTCOME_WIN;
    Formatted fault = {""};
    if (result_in_play(solution) != goal) {
        fault = formatted("%s is not proved to be as its goal says", fen_of(&game->position).text);
    }
    MoveList moves;
    generate_moves(&game->position, &moves);
    for (int i = 0; i < moves.count && fault.text[0] == '\0'; i++) {
        const Move move = moves.moves[i];
        const LessonAnswer answer = answer_lesson_move(&teacher, drill, game, move);
        const bool is_key = move_list_find(&solution->keys, move) >= 0;
        if (move_list_find(&solution->unsettled, move) >= 0) {
            fault = formatted("%s is not settled", player_move(&game->position, move).text);
        } else if (is_key != (answer.verdict != LESSON_WRONG)) {
            fault = formatted("%s is %s, but the pupil is told \"%s\"",
                              player_move(&game->position, move).text, is_key ? "right" : "wrong",
                              answer.words);
        }
    }
    solver_destroy(solver);
    return fault;
}

static void check_by_solver(const Drill *drill) {
    Game game = drill->start;
    const bool has_result = drill->step.goal != GOAL_ANY_MOVE && drill->step.goal != GOAL_LINE;
    for (int ply = 0; has_result && (ply == 0 || ply < drill->line.length); ply++) {
        if (ply % 2 == 0) {
            const Formatted fault = disagreement(drill, &game);
            expect(fault.text[0] == '\0', "%s", fault.text);
        }
        if (ply < drill->line.length) {
            game_play(&game, drill->line.moves[ply]);
        }
    }
}

TEST(the_solver_proves_each_position_and_each_verdict) { for_each_step(check_by_solver); }

TEST(the_solver_finds_out_a_false_lesson) {
    const LessonStep drawn = {GOAL_WIN, .fen = "W:WKa1:BKb8"};
    const LessonStep false_line = {GOAL_WIN, "W:Wg7:BKa1", .line = "g7-f8"};
    Drill drill = drill_from(DEFAULT_VARIANT, &drawn);
    assert_contains(disagreement(&drill, &drill.start).text, "is not proved");
    drill = drill_from(DEFAULT_VARIANT, &false_line);
    assert_contains(disagreement(&drill, &drill.start).text, "g7-f8 is wrong");
}

// Plays the move, and then the hints.
static void finish_from(const Drill *drill, Move first) {
    Game game = drill->start;
    const MoveText name = player_move(&game.position, first);
    LessonAnswer answer = answer_lesson_move(&teacher, drill, &game, first);
    if (answer.verdict == LESSON_WRONG || answer.verdict == LESSON_ALSO_WINS) {
        expect(answer.words[0] != '\0', "%s is refused with no reason", name.text);
        expect(!move_equal(first, lesson_hint(&teacher, drill, &game)), "the hint is refused");
        return;
    }
    for (int moves = 0; answer.verdict == LESSON_GO_ON && moves < MOST_MOVES; moves++) {
        expect(answer.line.length == 2, "there is no reply after %s", name.text);
        game_play(&game, answer.line.moves[0]);
        game_play(&game, answer.line.moves[1]);
        answer = answer_lesson_move(&teacher, drill, &game, lesson_hint(&teacher, drill, &game));
    }
    expect(answer.verdict == LESSON_DONE, "the hints fail after %s: %s", name.text, answer.words);
}

static void check_hints(const Drill *drill) {
    const LessonGoal goal = drill->step.goal;
    expect(drill->line.length > 0 || (goal != GOAL_LINE && goal != GOAL_SHOT), "it has no line");
    expect(goal != GOAL_LINE || drill->step.wrong != NULL, "it has no words for a wrong move");
    MoveList moves;
    generate_moves(&drill->start.position, &moves);
    expect(moves.count > 0, "it has no move");
    // The solver has judged every first move of the others, so a sample of theirs will do.
    const int stride = goal == GOAL_ANY_MOVE || goal == GOAL_LINE ? 1 : 1 + moves.count / 3;
    for (int i = 0; i < moves.count; i += stride) {
        finish_from(drill, moves.moves[i]);
    }
    finish_from(drill, lesson_hint(&teacher, drill, &drill->start));
}

TEST(a_first_move_is_explained_or_leads_to_the_end) { for_each_step(check_hints); }

// Progress is stored by these.
TEST(keys_and_positions_tell_the_steps_apart) {
    Lesson lesson;
    Lesson earlier;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        for (int index = 0; lesson_at(variant, index, &lesson); index++) {
            for (int i = 0; i < index && lesson_at(variant, i, &earlier); i++) {
                assert_string_not_equal(lesson.key, earlier.key);
            }
            for (int i = 0; i < step_count(&lesson); i++) {
                const Drill drill = drill_from(variant, &lesson.steps[i]);
                for (int j = 0; j < i; j++) {
                    const Drill other = drill_from(variant, &lesson.steps[j]);
                    assert_false(position_equal(&drill.start.position, &other.start.position));
                }
            }
        }
    }
}

// A step of no task if the game lacks the lesson.
static LessonStep step_of(Variant variant, const char *key, int number) {
    Lesson lesson;
    for (int index = 0; lesson_at(variant, index, &lesson); index++) {
        if (strcmp(lesson.key, key) == 0) {
            return lesson.steps[number - 1];
        }
    }
    return (LessonStep){0};
}

static LessonAnswer answer_to(Variant variant, LessonStep step, const char *move) {
    const Drill drill = drill_from(variant, &step);
    Move tried;
    assert_true(parse_player_move(move, &drill.start.position, &tried, NULL));
    return answer_lesson_move(&teacher, &drill, &drill.start, tried);
}

TEST(the_rules_follow_from_the_row) {
    assert_null(step_of(RUSSIAN, "majority", 1).task);
    assert_null(step_of(BRAZILIAN, "choice", 1).task);
    assert_non_null(step_of(BRAZILIAN, "majority", 1).task);
    assert_contains(step_of(RUSSIAN, "crowning", 2).task, "a king at once");
    assert_contains(step_of(POOL, "crowning", 2).task, "as a man");
    assert_string_equal(answer_to(GIVEAWAY, step_of(GIVEAWAY, "goal", 2), "c3-d4").words,
                        "White wins: White has no legal move.");

    const LessonStep limit = step_of(POOL, "draws", 2);
    assert_contains(answer_to(POOL, limit, "c1-b2").words, "Draw: 30 moves of kings only");
    assert_int_equal(answer_to(POOL, limit, "e1-f2").verdict, LESSON_WRONG);
    char chars[LESSON_TEXT_SIZE];
    Text text = text_in(chars, sizeof chars);
    const Drill drill = drill_from(POOL, &limit);
    text_add_conclusion(&text, &drill, LANGUAGE_ENGLISH);
    assert_contains(chars, "13 moves of a lone king");
    assert_null(strstr(chars, "60 moves"));
}

static Position along_line(Variant variant, const char *key, int plies) {
    const LessonStep step = step_of(variant, key, 1);
    const Drill drill = drill_from(variant, &step);
    return position_along(&drill.start.position, &drill.line, plies);
}

static void count_route(const Route *route, void *count) {
    (void)route;
    ++*(int *)count;
}

TEST(shots_that_are_named_for_a_rule_rest_on_it) {
    const Position offered = along_line(BRAZILIAN, "majority-shot", 1);
    int forbidden = 0;
    visit_outranked_routes(&offered, count_route, &forbidden);
    assert_true(forbidden > 0);

    // With its victims gone, the king could have gone on.
    const Position stopped = along_line(RUSSIAN, "turkish-stroke", 2);
    assert_true(capturing_kings(RUSSIAN, &stopped.pieces, BLACK) != 0);

    const Position crowned = along_line(RUSSIAN, "through-the-king-row", 3);
    assert_true((kings_of(&crowned, WHITE) & ~RANK_8) != 0);
}

TEST(another_win_is_played_out_in_an_ending_and_owned_in_a_shot) {
    LessonStep step = step_of(RUSSIAN, "petrov", 1);
    assert_int_equal(answer_to(RUSSIAN, step, "d6-b4").verdict, LESSON_GO_ON);
    step.goal = GOAL_SHOT;
    assert_int_equal(answer_to(RUSSIAN, step, "d6-b4").verdict, LESSON_ALSO_WINS);
}

TEST(a_win_that_a_draw_rule_would_take_away_is_too_slow) {
    const LessonStep step = step_of(RUSSIAN, "petrov", 1);
    Drill drill = drill_from(RUSSIAN, &step);
    drill.start.counters = (DrawCounters){.king_plies = 24, .material_plies = 24};
    const Move slow = move_from(&drill.start.position, "c3a1");
    assert_contains(answer_lesson_move(&teacher, &drill, &drill.start, slow).words, "too slow");
}

TEST(english_is_taught_from_blacks_side_and_in_numbers) {
    Lesson lesson;
    for (int index = 0; lesson_at(ENGLISH, index, &lesson); index++) {
        for (const LessonStep *step = lesson.steps; step < lesson.steps + step_count(&lesson);
             step++) {
            assert_int_equal(drill_from(ENGLISH, step).start.position.turn, BLACK);
        }
    }
    const LessonStep numbers = step_of(ENGLISH, "moves", 2);
    assert_int_equal(drill_from(ENGLISH, &numbers).marks, set_of(11 - 1) | set_of(15 - 1));
    assert_contains(answer_to(ENGLISH, step_of(ENGLISH, "draws", 2), "3-8").words,
                    "Draw: 40 moves of kings only");
}

int main(void) {
    Engine *engine = engine_create(embedded_assets());
    engine_set_number(engine, "Hash", 2, NULL);
    engine_set_number(engine, "Threads", 1, NULL);
    teacher = (Teacher){{engine, .limits = {.nodes = LESSON_NODES}}, .table_of = embedded_table};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_proves_each_position_and_each_verdict),
        cmocka_unit_test(the_solver_finds_out_a_false_lesson),
        cmocka_unit_test(a_first_move_is_explained_or_leads_to_the_end),
        cmocka_unit_test(keys_and_positions_tell_the_steps_apart),
        cmocka_unit_test(the_rules_follow_from_the_row),
        cmocka_unit_test(shots_that_are_named_for_a_rule_rest_on_it),
        cmocka_unit_test(another_win_is_played_out_in_an_ending_and_owned_in_a_shot),
        cmocka_unit_test(a_win_that_a_draw_rule_would_take_away_is_too_slow),
        cmocka_unit_test(english_is_taught_from_blacks_side_and_in_numbers),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    engine_destroy(engine);
    return failures;
}
