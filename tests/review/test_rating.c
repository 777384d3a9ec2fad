#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "embedded.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "review/rating_text.h"
#include "rules/movegen.h"

#define MASTERS_CHOICE "B:Wa5,b4,f4,h4,a3,e3,d2,e1:Bb8,d8,f8,c7,d6,h6,c5,c3"
#define THREE_KINGS "W:WKa1,Kc1,Ke1:BKb8"

static Engine *engine;

static Rating rating_of(const Game *game, uint64_t nodes) {
    Searcher searcher = {.engine = engine};
    const Rater rater = {searching_source(&searcher), nodes, .engine = engine};
    Rating rating;
    assert_true(rate_position(&rater, game, &rating));
    assert_true(rating.is_complete);
    return rating;
}

static const RatedMove *named(const Rating *rating, const char *move) {
    const RatedMove *rated = rated_move(rating, move_from(&rating->position, move));
    assert_non_null(rated);
    return rated;
}

static Position play_legally(Position position, const Move *moves, int count) {
    for (int i = 0; i < count; i++) {
        MoveList legal;
        generate_moves(&position, &legal);
        assert_true(move_list_find(&legal, moves[i]) >= 0);
        position_play(&position, moves[i]);
    }
    return position;
}

static Defence defence_after(const char *move) {
    const Position start = position_from(MASTERS_CHOICE);
    const Position position = position_after(&start, move_from(&start, move));
    Searcher searcher = {.engine = engine};
    Defence defence;
    assert_true(rate_defence(&(Rater){searching_source(&searcher), .nodes = RATING_NODES},
                             &position, &defence));
    return defence;
}

// The manual's example. With the usual nodes no reply is near the border; with far fewer, a5-b6 is.
TEST(the_masters_move_is_the_harder_to_meet) {
    const Defence masters = defence_after("d8e7"), other = defence_after("f8g7");
    assert_int_equal(masters.replies.holding, 1);
    assert_int_equal(other.replies.holding, 2);
    assert_int_equal(other.replies.legal, 6);
    assert_true(masters.hardness > other.hardness);
}

TEST(a_defence_and_its_trap_are_told_in_words) {
    const Game game = game_from_fen("W:WKd2,Kc1,Ke1:BKh8");
    Rating rating = rating_of(&game, QUICK_RATING_NODES);
    char chars[RATING_TEXT_SIZE];
    Text text = text_in(chars, sizeof chars);
    text_add_defence(&text, named(&rating, "d2a5"), LANGUAGE_ENGLISH);
    assert_string_equal(chars, "4 of 7 replies hold.");
    text_add_trap(&text, &game.position, named(&rating, "d2a5"), LANGUAGE_ENGLISH);
    assert_contains(chars, "The natural h8-");
    rating_free(&rating);
}

TEST(a_rating_does_not_depend_on_earlier_searches) {
    const Game game = game_from_fen(MASTERS_CHOICE), start = game_start(RUSSIAN);
    Rating rating = rating_of(&game, QUICK_RATING_NODES);
    engine_set_game(engine, &start);
    engine_search(engine, &(Request){PURPOSE_ANALYSIS, .limits.depth = 8});
    Rating again = rating_of(&game, QUICK_RATING_NODES);
    for (int i = 0; i < rating.count; i++) {
        assert_true(move_equal(again.moves[i].line.moves[0], rating.moves[i].line.moves[0]));
        assert_int_equal(again.moves[i].line.score, rating.moves[i].line.score);
        assert_int_equal(again.moves[i].defence.hardness, rating.moves[i].defence.hardness);
    }
    rating_free(&again);
    rating_free(&rating);
}

// ---- Against the tables, which are asked directly ----

static Outcome truth_of(const Position *position) {
    return has_legal_move(position) ? engine_probe(engine, position)
                                    : outcome_without_move(position->variant);
}

static Replies true_replies(const Position *position) {
    MoveList legal;
    generate_moves(position, &legal);
    Replies replies = {legal.count, .is_proved = true};
    for (int i = 0; i < legal.count; i++) {
        const Position next = position_after(position, legal.moves[i]);
        assert_int_not_equal(truth_of(&next), OUTCOME_UNKNOWN);
        replies.holding += truth_of(&next) != OUTCOME_WIN;
    }
    return replies;
}

static void check_run(Position position, const Defence *defence) {
    int only_moves = 0;
    for (int ply = 0; ply < defence->run.length; ply++) {
        assert_int_equal(truth_of(&position), OUTCOME_DRAW);
        const Replies replies = true_replies(&position);
        only_moves += ply % 2 == 0 && replies.holding == 1 && replies.legal > 1;
        if (ply == defence->forced_plies) {
            assert_int_equal(defence->choice.holding, replies.holding);
            assert_int_equal(defence->choice.legal, replies.legal);
        }
        position = play_legally(position, &defence->run.moves[ply], 1);
    }
    assert_int_equal(defence->only_moves, only_moves);
}

static void check_trap(const Position *position, const Defence *defence) {
    const Position before = play_legally(*position, defence->trap.moves, defence->trap_ply);
    const Position after = play_legally(*position, defence->trap.moves, defence->trap_ply + 1);
    assert_int_equal(before.turn, position->turn);
    assert_int_equal(truth_of(&before), OUTCOME_DRAW);
    assert_int_equal(truth_of(&after), OUTCOME_WIN);
    assert_true(defence->trap.length > defence->trap_ply + 1);
    play_legally(*position, defence->trap.moves, defence->trap.length);
}

static void check_drawn_endings(Variant variant, int wanted) {
    static const Exact FOR_MOVER[] = {
        [OUTCOME_LOSS] = EXACT_WIN, [OUTCOME_DRAW] = EXACT_DRAW, [OUTCOME_WIN] = EXACT_LOSS};
    Random random = random_seeded(29);
    int moves = 0, replies = 0, traps = 0, exchanges = 0, runs = 0;
    for (int done = 0; done < wanted;) {
        const int pieces = 3 + (done % 8 > 0) + done % 2;
        const int whites = 1 + random_below(&random, pieces - 1);
        const Position chosen = random_position(&random, whites, pieces - whites, 30);
        const Position position = position_of(variant, chosen.pieces, chosen.turn);
        if (truth_of(&position) != OUTCOME_DRAW) {
            continue;
        }
        done++;
        const Game game = game_from(&position);
        Rating rating = rating_of(&game, QUICK_RATING_NODES);
        assert_int_equal(rating.count, true_replies(&position).legal);
        for (const RatedMove *move = rating.moves; move < rating.moves + rating.count; move++) {
            const Position next = play_legally(position, move->line.moves, 1);
            const Defence *defence = &move->defence;
            const Replies truth = true_replies(&next);
            if (move->line.exact != FOR_MOVER[truth_of(&next)] || !defence->replies.is_proved ||
                defence->replies.holding != truth.holding ||
                defence->replies.legal != truth.legal) {
                fail_msg("%s: %s", fen_of(&position).text,
                         player_move(&position, move->line.moves[0]).text);
            }
            assert_true(move == rating.moves || move->grade <= move[-1].grade);
            assert_true(move == rating.moves || move->grade < move[-1].grade ||
                        defence->hardness <= move[-1].defence.hardness);
            assert_true(move->line.exact != EXACT_DRAW || defence->run.length > 0);
            check_run(next, defence);
            if (defence->trap.length > 0) {
                check_trap(&next, defence);
            }
            moves++;
            replies += truth.legal;
            traps += defence->trap.length > 0;
            exchanges += defence->forced_plies > 0;
            runs += defence->only_moves > 1;
        }
        rating_free(&rating);
    }
    print_message("%d endings, %d moves, %d replies; %d traps, %d exchanges, %d runs\n", wanted,
                  moves, replies, traps, exchanges, runs);
    assert_true(traps > 0 && exchanges > 0 && (runs > 0 || variant != RUSSIAN));
}

// GANYMEDE_ENDINGS sets how many there are of Russian draughts.
TEST(in_drawn_endings_every_count_is_that_of_the_tables) {
    int64_t wanted = 70;
    const char *setting = getenv("GANYMEDE_ENDINGS");
    assert_true(setting == NULL || parse_integer(setting, &wanted));
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        check_drawn_endings(variant, variant == RUSSIAN ? (int)wanted : 12);
    }
}

// ---- The search's own lines ----

typedef struct {
    int count;
    Line lines[MAX_LINES];
} Shown;

static void note_lines(void *context, const Report *report) {
    Shown *shown = context;
    shown->count = report->line_count;
    memcpy(shown->lines, report->lines, (size_t)report->line_count * sizeof(Line));
}

static const Shown *lines_of(const Position *position, int count, Limits limits) {
    static Shown shown;
    const Game game = game_from(position);
    engine_new_game(engine);
    engine_set_game(engine, &game);
    engine_search(engine, &(Request){PURPOSE_ANALYSIS, limits, .line_count = count,
                                     .listener = {note_lines, .context = &shown}});
    return &shown;
}

TEST(drawn_lines_come_in_the_order_of_the_replies_that_lose) {
    Random random = random_seeded(3);
    int falls = 0;
    for (int i = 0; i < 30; i++) {
        const Position position = random_position(&random, 2, 2, 60);
        if (truth_of(&position) != OUTCOME_DRAW) {
            continue;
        }
        const Shown *shown = lines_of(&position, MAX_LINES, (Limits){.depth = 2});
        int last = -1;
        for (int j = 0; j < shown->count && shown->lines[j].exact == EXACT_DRAW; j++) {
            const Position next = position_after(&position, shown->lines[j].moves[0]);
            const Replies replies = true_replies(&next);
            if (replies.legal > 1) {
                const int losing = 1000 * (replies.legal - replies.holding) / replies.legal;
                assert_true(last < 0 || losing <= last);
                falls += losing < last;
                last = losing;
            }
        }
    }
    assert_true(falls > 10);
}

TEST(a_win_that_repeats_a_third_time_only_holds) {
    Game game = game_from_fen(THREE_KINGS);
    play_moves(&game, "c1d2 b8a7 d2c1 a7b8 c1d2 b8a7 d2c1");
    Rating rating = rating_of(&game, QUICK_RATING_NODES);
    assert_int_equal(named(&rating, "a7b8")->grade, GRADE_HOLDS);
    assert_int_equal(named(&rating, "a7b8")->line.draw_rule, VERDICT_REPETITION);
    assert_ptr_equal(named(&rating, "a7b8"), rating.moves);
    rating_free(&rating);
}

// ---- Sources of values ----

typedef struct {
    ValueSource inner;
    int gets_left;
} Scarce;

static bool get_scarcely(void *context, const Position *position, uint64_t nodes,
                         MoveValues *values) {
    Scarce *scarce = context;
    assert_true(has_legal_move(position));
    return scarce->gets_left-- > 0 &&
           scarce->inner.get(scarce->inner.context, position, nodes, values);
}

TEST(what_a_source_lacks_is_left_unknown) {
    const Game game = game_from_fen(MASTERS_CHOICE);
    Searcher searcher = {.engine = engine};
    for (int gets = 0; gets < 12; gets++) {
        Scarce scarce = {searching_source(&searcher), gets};
        const Rater rater = {{get_scarcely, &scarce}, .nodes = 500};
        Rating rating;
        assert_int_equal(rate_position(&rater, &game, &rating), gets > 0);
        int known = 0;
        for (int i = 0; i < rating.count; i++) {
            known += rating.moves[i].defence.is_known;
            assert_true(rating.moves[i].defence.is_known || rating.moves[i].defence.hardness == 0);
        }
        assert_true(gets == 0 || (!rating.is_complete && (known > 0) == (gets > 1)));
        rating_free(&rating);
    }
}

// Every move scores 0, but the first position's last. That has this score, and so many replies
// hold.
typedef struct {
    Position first;
    Score last_score;
    int holding;
} Invented;

static bool get_invented(void *context, const Position *position, uint64_t nodes,
                         MoveValues *values) {
    const Invented *invented = context;
    MoveList legal;
    generate_moves(&invented->first, &legal);
    const Position hard = position_after(&invented->first, legal.moves[legal.count - 1]);
    const bool is_hard = position_equal(position, &hard);
    generate_moves(position, &legal);
    *values = (MoveValues){nodes, .count = legal.count};
    for (int i = 0; i < legal.count; i++) {
        const Score score = !is_hard ? 0 : i < invented->holding ? -invented->last_score : -300;
        values->lines[i] = (Line){score, .length = 1, .moves = {legal.moves[i]}};
    }
    return true;
}

static bool is_hardest_first(Variant variant, Score score, int holding) {
    const Game game = game_start(variant);
    Invented invented = {game.position, score, holding};
    Rating rating;
    assert_true(rate_position(&(Rater){{get_invented, &invented}, .nodes = 1}, &game, &rating));
    const bool is_first = rating.moves[0].line.score == score;
    rating_free(&rating);
    return is_first;
}

TEST(the_hardest_to_meet_comes_first_only_of_equal_moves) {
    assert_true(is_hardest_first(RUSSIAN, -6, 2));
    assert_false(is_hardest_first(RUSSIAN, -8, 6));
    assert_false(is_hardest_first(RUSSIAN, -12, 2));
    assert_true(is_hardest_first(GIVEAWAY, -2, 2));
    assert_false(is_hardest_first(GIVEAWAY, -6, 2));
}

static bool stop_now(void *context) { return context == NULL; }

TEST(a_stopped_search_gives_no_values) {
    const Game game = game_from_fen(MASTERS_CHOICE);
    Searcher searcher = {engine, .listener.wants_stop = stop_now};
    const Rater rater = {searching_source(&searcher), .nodes = RATING_NODES};
    Rating rating;
    assert_false(rate_position(&rater, &game, &rating));
    assert_true(searcher.was_stopped);
}

TEST(a_position_is_proved_only_if_no_move_can_do_better) {
    static MoveValues values = {.count = 2, .lines = {{.exact = EXACT_DRAW}, {.score = -60}}};
    assert_int_equal(best_value(&values).exact, EXACT_NONE);
    values.lines[1] = (Line){4 - SCORE_WIN, .exact = EXACT_LOSS, .timing = TIMING_IN_TIME};
    assert_int_equal(best_value(&values).exact, EXACT_DRAW);

    const Position position = position_from(THREE_KINGS);
    const Move move = move_from(&position, "a1d4");
    const Line soon = line_after(&position, move, &values.lines[1]);
    assert_int_equal(soon.score, SCORE_WIN - 5);
    assert_int_equal(soon.timing, TIMING_IN_TIME);
    values.lines[1].score = 30 - SCORE_WIN;
    const Line late = line_after(&position, move, &values.lines[1]);
    assert_true(is_only_in_theory(&late) && !is_forced_end(late.score));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_masters_move_is_the_harder_to_meet),
        cmocka_unit_test(a_defence_and_its_trap_are_told_in_words),
        cmocka_unit_test(a_rating_does_not_depend_on_earlier_searches),
        cmocka_unit_test(in_drawn_endings_every_count_is_that_of_the_tables),
        cmocka_unit_test(drawn_lines_come_in_the_order_of_the_replies_that_lose),
        cmocka_unit_test(a_win_that_repeats_a_third_time_only_holds),
        cmocka_unit_test(what_a_source_lacks_is_left_unknown),
        cmocka_unit_test(the_hardest_to_meet_comes_first_only_of_equal_moves),
        cmocka_unit_test(a_stopped_search_gives_no_values),
        cmocka_unit_test(a_position_is_proved_only_if_no_move_can_do_better),
    };
    engine = engine_create(embedded_assets());
    engine_set_number(engine, "Threads", 1, NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    engine_destroy(engine);
    return failures;
}
