#include "support/testing.h"

#include "base/numbers.h"
#include "embedded.h"
#include "helpers.h"
#include "review/foresight.h"
#include "review/notes.h"
#include "rules/movegen.h"

static ScoredLine line_of(const PdnGame *game) {
    ScoredLine line = {.length = game->item_count};
    for (int i = 0; i < line.length; i++) {
        line.moves[i] = game->items[i].move;
    }
    return line;
}

static void expect_words(const Explanation *explanation, Language language, const char *words) {
    char chars[NOTE_SIZE];
    Text text = text_in(chars, sizeof chars);
    text_add_explanation(&text, explanation, language);
    assert_string_equal(chars, words);
}

TEST(a_line_is_told_by_what_it_puts_on_the_board) {
    static const struct {
        const char *pdn;
        int plies;
        const char *words[2];
    } CASES[] = {
        {"[FEN \"W:Wa1,a3,c3:Bc5,e7,a7,b8\"] 1. c3-b4 a7-b6 2. b4:f8 b6-a5 3. a1-b2 b8-a7 "
         "4. b2-c3 a7-b6 5. c3-d4",
         3,
         {"White wins two men, and gets a king.", "Белые выигрывают две шашки, проходя в дамки."}},
        {"[FEN \"W:Wb4,c3,b2,a1:Bb6,f6,a7,b8\"] 1. b4-c5 b6:d4 2. c3:g7 a7-b6 3. b2-a3 b6-a5 "
         "4. a1-b2 b8-a7 5. b2-c3",
         3,
         {"White wins a man by a combination.", "Белые проводят комбинацию и выигрывают шашку."}},
        {"[FEN \"W:Wa1,c5,d6:Bc7,h8,h6,b8\"] 1. c5-b6 c7:a5 2. d6-e7 h8-g7 3. e7-d8 h6-g5 "
         "4. d8:h4 g7-h6 5. a1-b2 b8-a7 6. b2-a3 a7-b6 7. h4-e1",
         5,
         {"White breaks through to king, at the price of a man.",
          "Белые прорываются в дамки, отдав шашку."}},
        {"[FEN \"W:Wa1,c1,g1,d2,h4:BKd4,h8\"] 1. d2-c3 d4:b2 2. a1:c3 h8-g7 3. c1-b2 g7-h6 "
         "4. b2-a3 h6-g5 5. h4:f6",
         3,
         {"White traps a king.", "Белые ловят дамку."}},
        {"[FEN \"W:Wd2:Bd6\"] 1. d2-c3 d6-e5 2. c3-b4 e5-d4", 0, {NULL, NULL}},
        {"[FEN \"W:Wc3:Bd6\"] 1. c3-d4 d6-e5 2. d4:f6",
         3,
         {"Black is caught in a bind, and runs out of safe moves.",
          "Чёрные попадают в зажим: безопасных ходов не остаётся."}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        PdnGame game = pdn_from_text(CASES[i].pdn);
        const ScoredLine line = line_of(&game);
        const Explanation explanation = explain_line(&game.start, &line, WHITE, MAX_SCORED_PLIES);
        assert_int_equal(explanation.plies, CASES[i].plies);
        if (CASES[i].plies == 0) {
            assert_int_equal(explanation.theme, THEME_POSITION);
        } else {
            expect_words(&explanation, LANGUAGE_ENGLISH, CASES[i].words[0]);
            expect_words(&explanation, in_russian(), CASES[i].words[1]);
        }
        pdn_game_free(&game);
    }
}

TEST(taking_back_is_no_gain_and_a_proved_win_without_one_is_an_ending) {
    PdnGame game = pdn_from_text("[FEN \"W:Wa1,c3:Bd4,h8,a7\"] 1. c3:e5 a7-b6 2. a1-b2 b6-a5 "
                                 "3. b2-a3 h8-g7 4. e5-d6 g7-h6");
    const ScoredLine line = line_of(&game);
    assert_int_equal(explain_line(&game.start, &line, WHITE, MAX_SCORED_PLIES).plies, 0);
    Explanation ending = explain_line(&game.start, &line, WHITE, 1);
    ending.is_missed = true;
    expect_words(&ending, LANGUAGE_ENGLISH,
                 "After the better move Black is left with a lost ending.");
    pdn_game_free(&game);
}

static int lead_of(const Position *position, Side side) {
    return position->counts[side] - position->counts[opponent_of(side)];
}

// From random play, in which most positions are won for someone.
TEST(a_demonstration_ends_with_the_gain_that_it_names) {
    Analyst analyst = {engine_create(embedded_assets()), .limits = {.nodes = 4000}};
    assert_true(engine_set_number(analyst.engine, "Hash", 1, NULL));
    assert_true(engine_set_number(analyst.engine, "Threads", 1, NULL));
    Random random = random_seeded(18);
    int won = 0;
    int shown = 0;
    while (won < 30) {
        const Position start = random_position(&random, 6, 6, 0);
        const Game game = game_from(&start);
        ScoredLine line = must_capture(&start) ? (ScoredLine){0}
                                               : search_line(&analyst, &game, NULL, WHOLE_PORTION);
        if (line.score < 100) {
            continue;
        }
        won++;
        const Explanation explanation = demonstrate(&analyst, &start, &line, start.turn);
        const Position end = position_along(&start, &line, line.length);
        if (explanation.plies > 0) {
            shown++;
            assert_int_equal(line.length, explanation.plies);
            assert_int_equal(lead_of(&end, start.turn), explanation.pieces);
            assert_false(must_capture(&end));
            assert_true(explanation.theme != THEME_BREAKTHROUGH || kings_of(&end, start.turn) != 0);
        }
    }
    assert_true(shown >= 28);
    engine_destroy(analyst.engine);
}

static bool is_hard(const char *fen, const char *move) {
    const Position position = position_from(fen);
    return is_hard_to_find(&position, move_from(&position, move));
}

TEST(a_deep_quiet_move_is_hard_to_find_and_a_simple_shot_is_not) {
    assert_false(is_hard("W:Wb4,c3,b2,a1:Bb6,f6,a7,b8", "b4c5"));
    assert_false(is_hard("W:Wa1,d4:Bc5,b6,h8", "d4e5"));
    PdnGame game = pdn_from_text("1. cd4 dc5 2. bc3 cd6 3. cb4 ba5 4. d:b6 a:c7 5. ed4 fe5 6. d:f6 "
                                 "g:e5 7. ab2 ab6 8. ba5 hg7 9. bc3 bc5 10. gh4 ef6 11. cb4 ef4 "
                                 "12. fg3 de7 13. g:e5 d:f4 14. b:d6 e:c5 15. ef2 cd6 16. cb2 bc7 "
                                 "17. bc3 fe5 18. fg3 gf6 19. gf2 fg7 20. cb4 hg5");
    const ScoredLine line = line_of(&game);
    const Position position = position_along(&game.start, &line, line.length - 1);
    assert_true(is_hard_to_find(&position, line.moves[line.length - 1]));
    pdn_game_free(&game);
}

TEST(a_short_king_is_worth_little_more_than_a_man) {
    static const char *const CASES[][2] = {
        // The loser's new king does not make up for a man.
        {"[FEN \"B:W5,18,21:B4,14,28\"] 1. 14x23 5-1", "Black wins a man."},
        // A king is a gain, but not for a man, nor against another king.
        {"[FEN \"B:W29,21:B4,26\"] 1. 26-31", "Black breaks through to king."},
        {"[FEN \"B:W31,21:B4,22,23\"] 1. 23-27 31x24 2. 22-26 24-20 3. 26-31", ""},
        {"[FEN \"B:WK1,21:B4,26\"] 1. 26-31", ""},
        {"[FEN \"B:WK13,15,29:B1,4,6\"] 1. 6-9 13x6 2. 1x19", "Black wins a man by a combination."},
        {"[FEN \"B:WK29,21:BK18,4\"] 1. 18-22 29-25 2. 22x29", "Black traps a king."},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        PdnGame game = pdn_from_text(formatted("[GameType \"21\"] %s", CASES[i][0]).text);
        const ScoredLine line = line_of(&game);
        const Explanation explanation = explain_solution(&game.start, &line, false);
        expect_words(&explanation, LANGUAGE_ENGLISH, CASES[i][1]);
        pdn_game_free(&game);
    }
    const Position crowning = position_in(ENGLISH, "B:W21:B26");
    assert_int_equal(foreseen_material(&crowning, move_from(&crowning, "d2e1"), 1), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_told_by_what_it_puts_on_the_board),
        cmocka_unit_test(taking_back_is_no_gain_and_a_proved_win_without_one_is_an_ending),
        cmocka_unit_test(a_demonstration_ends_with_the_gain_that_it_names),
        cmocka_unit_test(a_deep_quiet_move_is_hard_to_find_and_a_simple_shot_is_not),
        cmocka_unit_test(a_short_king_is_worth_little_more_than_a_man),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
