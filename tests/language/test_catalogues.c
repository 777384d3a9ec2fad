#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "pdn/reader.h"
#include "support/testing.h"

static const char *tag_for(const char *name) {
    Language language;
    return find_language(name, &language) ? CATALOGUES[language].tag : "none";
}

TEST(a_language_is_found_by_its_tag_or_by_any_locale_of_it) {
    static const char *const CASES[][2] = {
        {"en", "en"},         {"en_GB.UTF-8", "en"}, {"RU", "ru"},
        {"ru_UA@euro", "ru"}, {"pt-BR", "pt-BR"},    {"pt_br.UTF-8", "pt-BR"},
        {"pt", "pt-BR"},      {"pt_AO", "pt-BR"},    {"", "none"},
        {"r", "none"},        {"rue_UA", "none"},    {"C", "none"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(tag_for(CASES[i][0]), CASES[i][1]);
    }
}

TEST(a_message_with_no_translation_stays_english_and_loses_its_context) {
    assert_string_equal(_("no such message"), "no such message");
    assert_string_equal(_(""), "");
    assert_string_equal(_(NC_("nowhere", "Win")), "Win");
    assert_string_equal(_("Win"), "Выигрыш");
    assert_string_equal(_(NC_("typed", "child")), "детский");
    assert_string_equal(PLURAL("one", "many", 1), "one");
    assert_string_equal(PLURAL("one", "many", 21), "many");
}

TEST(the_catalogues_rule_picks_the_plural_form) {
    static const struct {
        uint64_t count;
        const char *words;
    } CASES[] = {{0, "0 узлов"},
                 {1, "1 узел"},
                 {3, "3 узла"},
                 {11, "11 узлов"},
                 {112, "112 узлов"},
                 {122, "122 узла"},
                 {5000000001, "5000000001 узел"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error said;
        error_set(&said, PLURAL("%" PRIu64 " nodes", "%" PRIu64 " nodes", (int64_t)CASES[i].count),
                  CASES[i].count);
        assert_string_equal(said.text, CASES[i].words);
    }
    assert_string_equal(PLURAL("Win", "Wins", 5), "Выигрыш"); // which has only one form
}

static bool is_value_of_flag(const char *text, const char *word) {
    const size_t length = strlen("--variant ");
    return (size_t)(word - text) >= length && strncmp(word - length, "--variant ", length) == 0;
}

// Outside quotations, a row of small Latin letters with no digit after it is an English word.
static void check_translated(const char *russian) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz";
    for (const char *at = russian; *at != '\0'; at++) {
        if (strncmp(at, "«", strlen("«")) == 0) {
            at = strstr(at, "»");
        }
        const size_t length = strspn(at, LETTERS);
        if (at > russian && at[-1] == ' ' && length >= 2 && !is_digit(at[length]) &&
            !is_value_of_flag(russian, at)) {
            fail_msg("\"%s\" has English in it", russian);
        }
    }
    assert_non_null(strchr(russian, '\xD0'));
}

TEST(the_users_own_text_is_kept) {
    const Position start = position_start(RUSSIAN);
    Error error;
    assert_false(parse_player_move("Win", &start, &(Move){0}, &error));
    assert_contains(error.text, "«Win» не похоже на ход");
}

TEST(every_refusal_of_a_move_is_translated) {
    Random random = random_seeded(1);
    for (int i = 0; i < 20000; i++) {
        const Position position = random_position(&random, i % 9, 1 + i % 11, 30);
        const uint64_t bits = random_next(&random);
        char typed[16];
        Text text = text_in(typed, sizeof typed);
        text_add_square(&text, (Square)(bits % SQUARE_COUNT));
        text.length -= i % 7 == 0;
        text_add(&text, i % 7 == 0 ? "" : i % 2 == 0 ? "-" : ":");
        text_print(&text, "%c%d", (int)('a' + bits / 32 % 9), (int)(1 + bits / 512 % 8));
        Move move;
        Error error;
        if (!parse_player_move(typed, &position, &move, &error)) {
            check_translated(error.text);
        }
    }
}

TEST(faults_of_positions_are_translated) {
    static const char *const BAD[] = {"X:Wa1",  "W:Wa2",       "W:W40",       "W:W99",
                                      "W:W9-5", "W:Wa1:Ba1",   "W:Wa1:Wc1",   "?:Wa1",
                                      "W",      "W:Wa1 c1 ;;", "W:Wa1:Bc1:W", "bbbw...",
                                      "",       "W:Wa1:Bc3.x", "W:Wa1:b6",    "W:Wd4-c3"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        Position position;
        Error error;
        assert_false(parse_position(RUSSIAN, BAD[i], &position, &error));
        check_translated(error.text);
    }
}

TEST(faults_and_warnings_of_pdn_are_translated) {
    static const char *const GAMES[] = {
        "1. c3-d4 b6-c5 2. a3-b4",
        "1. c3-d4 (1. c3-c5)",
        "1. c3-d4 (1. a3-b4",
        "1. c3-d4 )",
        "1. c3-d4 {",
        "[White \"A\n1. c3-d4",
        "[GameType \"20\"] 1. 32-28",
        "[Variant \"Frisian\"] 1. c3-d4",
        "[Variant \"pool\"][GameType \"26\"] 1. c3-d4",
        "[GameType \"26\"][FEN \"W:Wa3,h4:Bb4,d6,g5\"] 1. h4xf6",
        "[Variant \"Zebra\"] 1. c3-d4",
        "1. 32-28 19-23 2. 37-32",
        "1. 11-15 23-19",
        "[FEN \"W:Wa2\"] *",
        "[FEN \"?:Wb8,a1:Bh6\"] *",
        "[Result \"1-0\"] 1. c3-d4 0-1",
        "[FEN \"W:Wc3:Bd4\"] 1. c3:e5 0-1",
        "[FEN \"W:Wc3\"] *",
    };
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        FILE *file = fmemopen((void *)GAMES[i], strlen(GAMES[i]), "rb");
        PdnReader *reader = pdn_reader_create(utf8_source(file), RUSSIAN);
        PdnGame game = {0};
        Error error;
        const bool is_good = pdn_read(reader, &game, &error) == PDN_READ_GAME;
        check_translated(is_good ? pdn_warnings(reader) : error.text);
        pdn_game_free(&game);
        pdn_reader_destroy(reader);
        fclose(file);
    }
}

int main(void) {
    Language russian;
    find_language("ru", &russian);
    speak(russian);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_language_is_found_by_its_tag_or_by_any_locale_of_it),
        cmocka_unit_test(a_message_with_no_translation_stays_english_and_loses_its_context),
        cmocka_unit_test(the_catalogues_rule_picks_the_plural_form),
        cmocka_unit_test(the_users_own_text_is_kept),
        cmocka_unit_test(every_refusal_of_a_move_is_translated),
        cmocka_unit_test(faults_of_positions_are_translated),
        cmocka_unit_test(faults_and_warnings_of_pdn_are_translated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
