#include "support/testing.h"

#include <string.h>

#include "base/numbers.h"
#include "helpers.h"
#include "notation/folded_text.h"
#include "review/game_search.h"
#include "review/opening_tree.h"
#include "rules/movegen.h"

static const char *const GAMES[] = {
    "[White \"Семёнов, Пётр\"] [Black \"João Łuk\"] [Event \"Lucky Draw\"] [Date \"2019.05.12\"] "
    "1. c3-d4 f6-e5 2. d4:f6 g7:e5 2-0",
    "[White \"Андрей\"] [Black \"СЕМЕНОВ\"] [Date \"31.12.2019\"] [Annotator \"Tab\tName\"] "
    "1. c3-d4 b6-a5 1-1",
    "[White \"Пётр\"] [Date \"2001-01-05\"] [Round \"1-0\"] [FEN \"W:Wc7,a1:Bh8\"] 1. c7-d8 0-1",
    "[Date \"май 2020 г.\"] 1. a3-b4 *",
};

// The numbers of the games found, such as "13".
static const char *found_by(const GameQuery *query) {
    static char numbers[COUNT_OF(GAMES) + 1];
    OpeningTree *tree = tree_create();
    size_t count = 0;
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        PdnGame game = pdn_from_text(GAMES[i]);
        assert_true(tree_add(tree, &game, (GameSource){0}, NULL));
        pdn_game_free(&game);
        const GameCard card = tree_game_card(tree, i);
        Replay replay;
        if (game_fits(query, &card, i + 1, &replay)) {
            numbers[count++] = (char)('1' + i);
        }
    }
    numbers[count] = '\0';
    tree_destroy(tree);
    return numbers;
}

TEST(names_dates_and_results_are_found_in_any_spelling) {
    static const char *const CASES[][2] = {
        {"", "1234"},        {"семенов", "12"},      {"СЕМЁНОВ петр", "1"}, {"Semyonov Pyotr", "1"},
        {"semenov", "12"},   {"Andrey", "2"},        {"лук", "1"},          {"menov", ""},
        {"joao luk", "1"},   {"JOÃO", "1"},          {"андреи\u0306", "2"}, {"tab name", "2"},
        {"1-0", "1"},        {"2-0", "1"},           {"2 : 0", "1"},        {"1–0", "1"},
        {"white wins", "1"}, {"победа чёрных", "3"}, {"0-2", "3"},          {"½", "2"},
        {"1/2-1/2", "2"},    {"1-1", "2"},           {"0,5-0,5", "2"},      {"=", "2"},
        {"ничья", "2"},      {"empate", "2"},        {"draw", "12"},        {"семенов ½-½", "2"},
        {"*", "4"},          {"2019", "12"},         {"12.05.2019", "1"},   {"2019-12", "2"},
        {"5/1/2001", "3"},   {"12/31/2019", "2"},    {"2020", "4"},         {"#3", "3"},
        {"nobody", ""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        static GameQuery query;
        assert_true(read_terms(CASES[i][0], &query.anywhere, NULL));
        assert_string_equal(formatted("%s: %s", CASES[i][0], found_by(&query)).text,
                            formatted("%s: %s", CASES[i][0], CASES[i][1]).text);
    }
    Terms terms;
    Error error;
    assert_false(read_words("a b c d e f g h i j k l m n o p q", &terms, &error));
    assert_string_equal(error.text, "a search takes up to 16 words");
}

TEST(the_usual_spellings_of_a_name_are_one) {
    static const char *const NAMES[][3] = {
        {"Юрий", "Yuri", "Jurij"},
        {"Щёголев", "Shchyogolev", "Schegolev"},
        {"Васильев", "Vasil'ev", "Vasilyev"},
        {"Алексей", "Alexey", "Aleksei"},
        {"Михаил", "Mikhail", "Mihail"},
        {"Кузнецов", "Kuznetsov", "Kuznetzow"},
        {"Чижов", "Chizhov", "Tchizhov"},
        {"Евгения", "Yevgeniya", "Evgenia"},
        {"Виктор", "Victor", "Віктор"},
    };
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        char latin[3][32];
        for (int j = 0; j < 3; j++) {
            char folded[32];
            fold_text(folded, NAMES[i][j]);
            romanize(latin[j], sizeof latin[j], folded);
            assert_string_equal(latin[j], latin[0]);
        }
    }
    char cut[4];
    romanize(cut, sizeof cut, "жуков");
    assert_string_equal(cut, "zhu");
}

TEST(a_player_is_one_name_and_dates_are_a_range) {
    static GameQuery query;
    assert_true(read_words("Пётр Семенов", &query.player, NULL));
    assert_string_equal(found_by(&query), "1");
    assert_true(read_words("Андрей Семенов", &query.player, NULL));
    assert_string_equal(found_by(&query), "");
    query = (GameQuery){.days = {20190513, 0}};
    assert_string_equal(found_by(&query), "24");
    query.days = (Days){0, 20190512};
    assert_string_equal(found_by(&query), "13");

    Days days;
    assert_true(read_days("2019.??.??", &days) && days.first == 20190101 && days.last == 20191231);
    static const char *const NO_DATES[] = {"", "????.??.??", "20190", "1.2019.3", "2019.13", "12"};
    for (int i = 0; i < COUNT_OF(NO_DATES); i++) {
        assert_false(read_days(NO_DATES[i], &days));
    }
}

TEST(material_must_stand_and_a_position_may_come_at_any_move) {
    Material material = {.men = {12, 11}, .kings = {0, 0}, .is_either_way = true};
    static GameQuery query;
    query.material = &material;
    assert_string_equal(found_by(&query), ""); // only in the midst of an exchange
    material = (Material){.men = {11, 11}, .kings = {ANY_COUNT, ANY_COUNT}};
    assert_string_equal(found_by(&query), "1");
    material = (Material){.men = {1, ANY_COUNT}, .kings = {0, 1}};
    assert_string_equal(found_by(&query), "");
    material.is_either_way = true;
    assert_string_equal(found_by(&query), "3");

    const Position position = position_from("B:WKd8,a1:Bh8");
    query = (GameQuery){.position = &position};
    assert_string_equal(found_by(&query), "3");
}

TEST(a_card_gives_its_game_back_and_a_cut_one_is_refused) {
    Random random = random_seeded(28);
    for (int i = 0; i < 100; i++) {
        Position position = position_start((Variant)(i % VARIANT_COUNT));
        PdnGame game = pdn_game_from(&position);
        pdn_add_tag(&game, "White", "Ёж");
        while (game.item_count < 120 && has_legal_move(&position)) {
            const Move move = random_move(&random, &position);
            pdn_add_move(&game, move);
            position_play(&position, move);
        }
        char chars[8192] = "\n";
        assert_true(card_size(&game) < sizeof chars);
        Text line = text_in(chars + 1, card_size(&game));
        card_write(&line, &game);
        OpeningTree *tree = tree_create();
        assert_true(tree_add_cards(tree, chars, NULL));
        assert_int_equal(tree_game_source(tree, 0).number, 2);
        PdnGame again = tree_game_record(tree, 0);
        char expected[8192];
        snprintf(expected, sizeof expected, "%s", pdn_text_of(&game));
        assert_string_equal(pdn_text_of(&again), expected);

        memcpy(chars + 2 + random_below(&random, (int)line.length - 2), "\n", 2);
        assert_false(tree_add_cards(tree, chars, NULL));
        assert_int_equal(tree_game_count(tree), 1);
        pdn_game_free(&again);
        pdn_game_free(&game);
        tree_destroy(tree);
    }
}

// Browsers keep these, so a change of the format needs a new version of "file-cards".
TEST(a_card_of_version_1_is_read) {
    OpeningTree *tree = tree_create();
    assert_true(tree_add_cards(tree, "3 0 0 1 10000100 28 0\t!b+$&*\tЁж\t\t\t\t\t\t\n", NULL));
    PdnGame stored = tree_game_record(tree, 0);
    assert_string_equal(pdn_text_of(&stored),
                        "[White \"Ёж\"]\n[Result \"0-1\"]\n[GameType \"25,W,8,8,A0,0\"]\n"
                        "[FEN \"W:Wb6,a1:Bh8,c7\"]\n\n1. b6:d8 h8-g7 *\n\n");
    pdn_game_free(&stored);
    tree_destroy(tree);
}

TEST(any_typing_is_a_search_that_more_words_only_narrow) {
    static const char *const PIECES[] = {"1", "0", "2019", "12",  "?",    ".",    "-",    "/", "#",
                                         "*", "½", "се",   "sem", "draw", "\xD0", "\xFF", " ", ","};
    Random random = random_seeded(29);
    for (int i = 0; i < 1000; i++) {
        char chars[512];
        Text typed = text_in(chars, sizeof chars);
        const int count = i % 50 == 0 ? 100 : 1 + random_below(&random, 4);
        for (int piece = 0; piece < count; piece++) {
            text_print(&typed, "%s", PIECES[random_below(&random, COUNT_OF(PIECES))]);
        }
        Days days;
        assert_true(!read_days(chars, &days) || (days.first > 0 && days.first <= days.last));
        static GameQuery query;
        if (read_terms(chars, &query.anywhere, NULL) && query.anywhere.count > 0) {
            char found[COUNT_OF(GAMES) + 1];
            snprintf(found, sizeof found, "%s", found_by(&query));
            query.anywhere.count--;
            assert_int_equal(strspn(found, found_by(&query)), strlen(found));
        }
    }
}

TEST(folding_never_lengthens_any_bytes) {
    Random random = random_seeded(7);
    for (int i = 0; i < 20000; i++) {
        char text[8] = "";
        for (size_t at = 0; at + 1 < sizeof text; at++) {
            text[at] = (char)(1 + random_below(&random, 255));
        }
        assert_true(fold_text(text, text) < text + sizeof text);
        char latin[sizeof text];
        romanize(latin, sizeof latin, text);
        assert_true(strlen(latin) < sizeof latin);
    }
}

TEST(a_score_has_the_points_of_the_side_that_begins_first) {
    static const struct {
        const char *words;
        bool fits;
    } CASES[] = {{"1-0", true}, {"black wins", true}, {"0-1", false}, {"white wins", false}};
    OpeningTree *tree = tree_create();
    PdnGame game = pdn_from_text("[GameType \"21\"] 1. 11-15 1-0");
    assert_true(tree_add(tree, &game, (GameSource){0}, NULL));
    const GameCard card = tree_game_card(tree, 0);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        static GameQuery query;
        Replay replay;
        assert_true(read_terms(CASES[i].words, &query.anywhere, NULL));
        assert_int_equal(game_fits(&query, &card, 1, &replay), CASES[i].fits);
    }
    pdn_game_free(&game);
    tree_destroy(tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_dates_and_results_are_found_in_any_spelling),
        cmocka_unit_test(the_usual_spellings_of_a_name_are_one),
        cmocka_unit_test(a_player_is_one_name_and_dates_are_a_range),
        cmocka_unit_test(material_must_stand_and_a_position_may_come_at_any_move),
        cmocka_unit_test(a_card_gives_its_game_back_and_a_cut_one_is_refused),
        cmocka_unit_test(a_card_of_version_1_is_read),
        cmocka_unit_test(any_typing_is_a_search_that_more_words_only_narrow),
        cmocka_unit_test(folding_never_lengthens_any_bytes),
        cmocka_unit_test(a_score_has_the_points_of_the_side_that_begins_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
