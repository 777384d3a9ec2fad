#include <string.h>

#include "base/numbers.h"
#include "language/russian.h"
#include "language/translations.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "pdn/reader.h"
#include "support/testing.h"

static const char *in_russian(const char *english) {
    static char russian[4 * ERROR_TEXT_SIZE];
    Text text = text_in(russian, sizeof russian);
    text_add_in_russian(&text, english);
    return russian;
}

static bool is_value_of_flag(const char *text, const char *word) {
    const size_t length = strlen("--variant ");
    return (size_t)(word - text) >= length && strncmp(word - length, "--variant ", length) == 0;
}

// Outside quotations, a row of small Latin letters with no digit after it is an English word.
static void check_translated(const char *english) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz";
    const char *russian = in_russian(english);
    for (const char *at = russian; *at != '\0'; at++) {
        if (strncmp(at, "«", strlen("«")) == 0) {
            at = strstr(at, "»");
        }
        const size_t length = strspn(at, LETTERS);
        if (at > russian && at[-1] == ' ' && length >= 2 && !is_digit(at[length]) &&
            !is_value_of_flag(russian, at)) {
            fail_msg("\"%s\" became \"%s\"", english, russian);
        }
    }
    assert_string_not_equal(russian, english);
}

static const char *next_gap(const char *text) { return text + strcspn(text, "%"); }

TEST(phrases_have_the_same_gaps) {
    for (const Phrase *phrase = TRANSLATIONS; phrase->english != NULL; phrase++) {
        const char *english = next_gap(phrase->english);
        const char *russian = next_gap(phrase->russian);
        for (int gaps = 1; *english != '\0' && *russian != '\0'; gaps++) {
            assert_true(gaps <= 4 && english[1] == russian[1]);
            assert_true(english[1] == 's' || english[1] == 'm');
            english = next_gap(english + 1);
            russian = next_gap(russian + 1);
        }
        assert_string_equal(english, russian);
    }
}

TEST(the_users_own_text_is_kept) {
    assert_string_equal(in_russian("\"a comma\" is not a move like c3-d4, cd4 or d4:b6"),
                        "«a comma» не похоже на ход вроде c3-d4, cd4 или d4:b6");
    assert_string_equal(in_russian("100%s unknown"), "100%s unknown");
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
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(phrases_have_the_same_gaps),
        cmocka_unit_test(the_users_own_text_is_kept),
        cmocka_unit_test(every_refusal_of_a_move_is_translated),
        cmocka_unit_test(faults_of_positions_are_translated),
        cmocka_unit_test(faults_and_warnings_of_pdn_are_translated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
