#include <iconv.h>
#include <string.h>

#include "base/numbers.h"
#include "common/text_file.h"
#include "support/testing.h"

enum { BUFFER = 1 << 16, MOST = 12 * BUFFER };

#define RUSSIAN_GAME                                                                               \
    "[Event \"Первенство района\"]\n[White \"Орлова\"]\n1. c3-d4 {Лучше было разменяться} *"
#define BRAZILIAN_GAME                                                                             \
    "[Event \"Campeonato de São Paulo\"]\n[White \"Conceição\"]\n1. c3-d4 {as brancas estão "  \
    "perdidas} *"

// The text, and after it the reason why it ended early.
static const char *decoded(const char *bytes, size_t size, const char *encoding) {
    static char whole[MOST];
    FILE *file = fmemopen((void *)bytes, size, "rb");
    TextFile *text = text_file_create(file, encoding);
    const TextSource source = text_file_source(text);
    size_t length = 0;
    for (size_t more = 1; more > 0; length += more) {
        more = source.read(source.context, whole + length, BUFFER);
    }
    const char *failure = text_file_failure(text);
    snprintf(whole + length, MOST - length, "%s", failure != NULL ? failure : "");
    text_file_destroy(text);
    fclose(file);
    return whole;
}

static const char *read_back(const char *utf8, const char *saved_in, const char *named) {
    static char bytes[MOST];
    iconv_t converter = iconv_open(saved_in, "UTF-8");
    char *in = (char *)utf8;
    char *out = bytes;
    size_t left = strlen(utf8);
    size_t room = MOST;
    assert_int_equal(iconv(converter, &in, &left, &out, &room), 0);
    iconv_close(converter);
    return decoded(bytes, MOST - room, named);
}

TEST(the_usual_encodings_are_detected) {
    static const char *const ENCODINGS[] = {"UTF-8", "UTF-16", "CP1251", "CP866", "KOI8-R"};
    for (int i = 0; i < COUNT_OF(ENCODINGS); i++) {
        assert_string_equal(read_back(RUSSIAN_GAME, ENCODINGS[i], NULL), RUSSIAN_GAME);
    }
    assert_string_equal(read_back(BRAZILIAN_GAME, "CP1252", NULL), BRAZILIAN_GAME);
}

TEST(utf8_needs_no_more_than_one_letter) {
    static const char *const TEXTS[] = {"[White \"André\"] [Black \"José\"]", "Я", "½", "plain"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_string_equal(read_back(TEXTS[i], "UTF-8", NULL), TEXTS[i]);
    }
}

TEST(what_1_7_wrote_with_square_numbers_is_read_whole) {
    static const char *const GAMES[] = {
        "[White \"Ян\"]\n[GameName \"РУССКИЕ ШАШКИ\"]\n[GameType \"25,W,8,8,N2,0\"]\n\n1. 22-18 *",
        "[White \"бг\"]\n[GameName \"Final, БРАЗИЛЬСКИЕ ШАШКИ\"]\n\n1. 22-18 *",
        "[White \"Рё\"]\n[GameName \"АМЕРИКАНСКИЙ ПУЛ\"]\n\n1. 22-18 *",
        "[GameName \"РУССКИЕ ПОДДАВКИ\"]\n[Variant \"Giveaway\"]\n\n1. 22-18 {—} *"};
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        assert_string_equal(read_back(GAMES[i], "CP1251", NULL), GAMES[i]);
    }
}

#define NUMBERED(name, type)                                                                       \
    "[White \"" name "\"]\n[GameType \"" type ",W,8,8,N2,0\"]\n\n1. 22-18 *"

TEST(russian_games_with_square_numbers_need_no_guess) {
    static const char *const GAMES[] = {NUMBERED("Юля", "25"), NUMBERED("ИВАНОВ", "25")};
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        assert_string_equal(read_back(GAMES[i], "CP1251", NULL), GAMES[i]);
        assert_string_equal(read_back(GAMES[i], "UTF-8", NULL), GAMES[i]);
    }
    static const char ADDED_TO[] = NUMBERED("Rui", "26") BRAZILIAN_GAME;
    assert_string_equal(read_back(ADDED_TO, "CP1252", NULL), ADDED_TO);
}

TEST(any_encoding_that_the_system_knows_may_be_named) {
    static const char *const NAMES[] = {"cp1251",       "866",      "koi8-u",   "ISO-8859-5",
                                        "MAC-CYRILLIC", "utf-16le", "UTF-16BE", "UTF-32"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_string_equal(read_back("Ян", NAMES[i], NAMES[i]), "Ян");
    }
    assert_contains(decoded("a", 1, "zebra"), "knows no encoding \"zebra\"");
    assert_contains(decoded("a", 1, ""), "knows no encoding \"\"");
}

TEST(a_byte_order_mark_is_dropped_and_overrides_the_name) {
    static const char *const ENCODINGS[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    for (int i = 0; i < COUNT_OF(ENCODINGS); i++) {
        assert_string_equal(read_back("\uFEFFшашки", ENCODINGS[i], "CP866"), "шашки");
    }
}

TEST(what_cannot_be_read_is_replaced) {
    assert_string_equal(decoded("a\xC0\x80z\xD0", 5, "UTF-8"), "a\uFFFD\uFFFDz\uFFFD");
    assert_string_equal(decoded("\x00\xD8z\x00!", 5, "UTF-16LE"), "\uFFFDz\uFFFD");
}

TEST(what_is_not_text_is_refused) {
    static const char PICTURE[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    assert_contains(decoded(PICTURE, sizeof PICTURE, NULL), "it is not text");
    assert_contains(read_back(RUSSIAN_GAME, "UTF-16LE", NULL), "--encoding UTF-16LE");
    assert_string_equal(decoded("1. c3-d4\0\0\0", 11, NULL), "1. c3-d4");
}

TEST(a_file_reads_the_same_wherever_its_letters_begin) {
    static const char *const ENCODINGS[] = {"UTF-8", "UTF-16", "CP1251"};
    static char text[MOST];
    Random random = random_seeded(1);
    for (int i = 0; i < 60; i++) {
        const int near_an_edge = BUFFER / 2 * (1 + i % 4) - 1024 * (i % 5 == 0);
        Text whole = text_in(text, sizeof text);
        text_print(&whole, "%*s", near_an_edge - random_below(&random, 60), "");
        while (whole.length < MOST / 3) {
            text_add(&whole, i % 3 == 2 ? RUSSIAN_GAME : RUSSIAN_GAME "𝄞");
        }
        assert_true(strcmp(read_back(text, ENCODINGS[i % 3], NULL), text) == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_encodings_are_detected),
        cmocka_unit_test(utf8_needs_no_more_than_one_letter),
        cmocka_unit_test(what_1_7_wrote_with_square_numbers_is_read_whole),
        cmocka_unit_test(russian_games_with_square_numbers_need_no_guess),
        cmocka_unit_test(any_encoding_that_the_system_knows_may_be_named),
        cmocka_unit_test(a_byte_order_mark_is_dropped_and_overrides_the_name),
        cmocka_unit_test(what_cannot_be_read_is_replaced),
        cmocka_unit_test(what_is_not_text_is_refused),
        cmocka_unit_test(a_file_reads_the_same_wherever_its_letters_begin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
