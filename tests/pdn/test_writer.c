#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "rules/movegen.h"
#include "support/pdn_text.h"

static void expect_rewritten(const char *text, const char *expected) {
    PdnGame game = pdn_from_text(text);
    assert_string_equal(pdn_text_of(&game), expected);
    pdn_game_free(&game);
}

TEST(a_loose_game_is_written_as_the_standard_asks) {
    expect_rewritten(
        "Кубок\n[event \"Клуб \"Дамка\"\"]\n[Result \"2-0\"]\n"
        "1.CD4 ! {good} fe5 $2 (1... ba5 2.dc5) 2.dхf6 2-0 {resigns}",
        "% Кубок\n[Event \"Клуб \\\"Дамка\\\"\"]\n[Result \"1-0\"]\n"
        "[GameType \"25,W,8,8,A0,0\"]\n\n"
        "1. c3-d4! {good} 1... f6-e5 $2 (1... b6-a5 2. d4-c5) 2. d4:f6 {resigns} *\n\n");
    expect_rewritten("[GameType \"25,W,8,8,N2,0\"][FEN \"B:W29:B4.\"] 23... 4-8 1-1",
                     "[GameType \"25,W,8,8,A0,0\"]\n[FEN \"B:Wa1:Bh8\"]\n[Result \"1/2-1/2\"]\n\n"
                     "23... h8-g7 *\n\n");
}

TEST(names_and_comments_stay_text) {
    const Position start = position_start(RUSSIAN);
    PdnGame game = pdn_game_from(&start);
    pdn_set_tag(&game, "White", "x\"]\n[FEN \"W:W:B");
    pdn_set_tag(&game, "Black", "ends with \\");
    pdn_add_comment(&game, "} 1-0\n[Event \"y\"] {");
    PdnGame again = pdn_from_text(pdn_text_of(&game));
    assert_string_equal(pdn_tag(&again, "White"), "x\"] [FEN \"W:W:B");
    assert_string_equal(pdn_tag(&again, "Black"), "ends with \\");
    assert_true(position_equal(&again.start, &start));
    assert_int_equal(again.item_count, 1);
    assert_string_equal(pdn_string(&again, again.items[0].text), ") 1-0\n[Event \"y\"] (");
    pdn_game_free(&again);
    pdn_game_free(&game);
}

static const char *random_text(Random *random) {
    static const char *const TEXTS[] = {"plain",   "Ёж «в кавычках»", "a\"]b\\\"", "50% (1-0) *",
                                        "C:\\a\\", "/FEN \"\"/ $1",   ""};
    return TEXTS[random_below(random, COUNT_OF(TEXTS))];
}

static void add_random_line(Random *random, PdnGame *game, Position position, int depth) {
    static const char MARKS[][4] = {"", "", "", "!", "?", "?!", "!!"};
    for (int left = 1 + random_below(random, depth == 0 ? 100 : 6);
         left > 0 && has_legal_move(&position); left--) {
        const Position before = position;
        PdnItem item = {.kind = PDN_MOVE, .move = random_move(random, &position)};
        memcpy(item.mark, MARKS[random_below(random, COUNT_OF(MARKS))], sizeof item.mark);
        pdn_add_item(game, item);
        position_play(&position, item.move);

        const int extra = random_below(random, 30);
        if (extra < 3) {
            pdn_add_comment(game, random_text(random));
        } else if (extra == 3) {
            pdn_add_item(game, (PdnItem){.kind = PDN_GLYPH, .glyph = random_below(random, 256)});
        } else if (extra == 4) {
            position = random_position(random, 3, 7, 50);
            pdn_add_item(
                game,
                (PdnItem){.kind = PDN_SETUP, .pieces = position.pieces, .turn = position.turn});
        } else if (extra < 9 && depth < 4 && has_legal_move(&position)) {
            pdn_add_item(game, (PdnItem){.kind = extra == 5 ? PDN_CONTINUATION : PDN_VARIATION});
            add_random_line(random, game, extra == 5 ? position : before, depth + 1);
            pdn_add_item(game, (PdnItem){.kind = PDN_VARIATION_END});
        }
    }
}

static void expect_same_item(const PdnGame *a, const PdnGame *b, int index) {
    const PdnItem *x = &a->items[index];
    const PdnItem *y = &b->items[index];
    assert_int_equal(x->kind, y->kind);
    if (x->kind == PDN_MOVE) {
        assert_true(move_equal(x->move, y->move));
        assert_string_equal(x->mark, y->mark);
    } else if (x->kind == PDN_COMMENT) {
        assert_string_equal(pdn_string(a, x->text), pdn_string(b, y->text));
    } else if (x->kind == PDN_GLYPH) {
        assert_int_equal(x->glyph, y->glyph);
    } else if (x->kind == PDN_SETUP) {
        assert_true(placement_equal(&x->pieces, &y->pieces) && x->turn == y->turn);
    }
}

TEST(write_then_read_changes_nothing) {
    Random random = random_seeded(5);
    for (int i = 0; i < 1000; i++) {
        const Position start =
            i % 2 == 0 ? position_start(RUSSIAN) : random_position(&random, 6, 6, 40);
        PdnGame game = pdn_game_from(&start);
        game.result = (GameResult)random_below(&random, RESULT_BOTH_LOSE + 1);
        pdn_set_tag(&game, "White", random_text(&random));
        add_random_line(&random, &game, start, 0);

        const SquareStyle style = i % 4 < 2 ? SQUARES_AS_USUAL : SQUARES_BY_NUMBER;
        char *text = strdup(pdn_text_as(&game, style));
        PdnGame again = pdn_from_text(text);
        assert_true(position_equal(&again.start, &start));
        assert_int_equal(again.result, game.result);
        assert_string_equal(pdn_tag(&again, "White"), pdn_tag(&game, "White"));
        assert_int_equal(again.item_count, game.item_count);
        for (int j = 0; j < game.item_count; j++) {
            expect_same_item(&game, &again, j);
        }
        assert_string_equal(pdn_text_as(&again, style), text);
        free(text);
        pdn_game_free(&again);
        pdn_game_free(&game);
    }
}

TEST(squares_can_be_written_as_numbers) {
    PdnGame game = pdn_from_text("[GameType \"25\"][FEN \"W:We1:Bd2,f2,d4,f4,f6,Kh2\"]"
                                 "1. e1:c3:e5:g7 h2-g1 /FEN \"W:Wc3:Bd4\"/ 2. c3:e5");
    assert_string_equal(pdn_text_as(&game, SQUARES_BY_NUMBER),
                        "[GameType \"25,W,8,8,N2,0\"]\n[FEN \"W:W31:B11,18,19,26,27,K28\"]\n"
                        "[Result \"*\"]\n\n1. 31x22x15x8 28-32 /FEN \"W:W22:B18\"/ 2. 22x15 *\n\n");
    pdn_game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loose_game_is_written_as_the_standard_asks),
        cmocka_unit_test(names_and_comments_stay_text),
        cmocka_unit_test(write_then_read_changes_nothing),
        cmocka_unit_test(squares_can_be_written_as_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
