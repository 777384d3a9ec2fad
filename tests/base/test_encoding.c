#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text_stream.h"
#include "support/testing.h"

enum { MOST = 3 * TEXT_STREAM_CHUNK };

static const char *const SYSTEM_NAMES[] = {"", "UTF-8", "UTF-16LE", "UTF-16BE", "CP1251", "CP866"};

// The system's converter is the reference.
static size_t encode(const char *utf8, Encoding encoding, char *bytes) {
    iconv_t converter = iconv_open(SYSTEM_NAMES[encoding], "UTF-8");
    char *in = (char *)utf8;
    size_t left = strlen(utf8);
    size_t room = MOST;
    assert_int_equal(iconv(converter, &in, &left, &bytes, &room), 0);
    iconv_close(converter);
    return MOST - room;
}

static const char *decoded(const char *bytes, size_t size, Encoding encoding) {
    static char text[MOST * MAX_RECODED_PER_BYTE + 1];
    Decoder decoder = {.encoding = encoding};
    ByteSpan rest = {(const uint8_t *)bytes, size};
    text[decode_chunk(&decoder, &rest, true, text)] = '\0';
    assert_int_equal(rest.size, 0);
    return text;
}

static void check_guess(const char *text, Encoding encoding) {
    static char bytes[MOST];
    assert_string_equal(decoded(bytes, encode(text, encoding, bytes), ENCODING_AUTO), text);
}

TEST(every_encoding_is_recognised) {
    static const char *const TEXTS[] = {
        "plain ASCII",        "[White \"Иванов\"]",       "Сёмин - Ёлкин", "Tables = таблицы",
        "{ЧЕМПИОНАТ СССР 1}", "; Лучше было разменяться", "Log = журнал",  ""};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        for (Encoding encoding = ENCODING_UTF8; encoding <= ENCODING_CP866; encoding++) {
            check_guess(TEXTS[i], encoding);
        }
    }
    check_guess("White — “Black”", ENCODING_WINDOWS_1251);
    check_guess("a surrogate pair: 𝄞", ENCODING_UTF16_BE);
}

TEST(a_byte_order_mark_is_dropped_and_overrides_the_name) {
    static char bytes[MOST];
    for (Encoding encoding = ENCODING_UTF8; encoding <= ENCODING_UTF16_BE; encoding++) {
        const size_t size = encode("\xEF\xBB\xBFшашки", encoding, bytes);
        assert_string_equal(decoded(bytes, size, ENCODING_CP866), "шашки");
    }
}

TEST(a_name_overrides_the_guess) {
    Encoding encoding = ENCODING_AUTO;
    Error error;
    assert_true(parse_encoding("CP-866", &encoding, &error));
    assert_string_equal(decoded("\xE0\xE0", 2, encoding), "рр");
    assert_false(parse_encoding("koi8-r", &encoding, &error));
    assert_contains(error.text, "not \"koi8-r\"");
    static const char *const NAMES[] = {"auto",     "UTF-8",        "UTF-16LE",
                                        "UTF-16BE", "Windows-1251", "CP866"};
    for (Encoding named = ENCODING_AUTO; named <= ENCODING_CP866; named++) {
        assert_true(parse_encoding(NAMES[named], &encoding, NULL));
        assert_int_equal(encoding, named);
    }
}

TEST(what_cannot_be_read_is_replaced) {
    assert_string_equal(decoded("a\xC0\x80z\xD0", 5, ENCODING_UTF8), "a\uFFFD\uFFFDz\uFFFD");
    assert_string_equal(decoded("\x00\xD8z\x00!", 5, ENCODING_UTF16_LE), "\uFFFDz\uFFFD");
}

TEST(windows_1251_may_be_pasted_after_utf8) {
    static const char PASTED[] = "Иванов, Петров, Сидоров, \xD1\xEE\xEA\xEE\xE2, Ёлкин";
    assert_string_equal(decoded(PASTED, strlen(PASTED), ENCODING_AUTO),
                        "Иванов, Петров, Сидоров, Соков, Ёлкин");
}

TEST(a_stream_reads_the_same_wherever_its_chunks_end) {
    static TextStream stream;
    static char text[MOST];
    static char bytes[MOST];
    static char whole[MOST];
    for (Encoding encoding = ENCODING_UTF8; encoding <= ENCODING_CP866; encoding++) {
        const int unit = is_utf16(encoding) ? 2 : 1;
        const int ends[] = {TEXT_STREAM_CHUNK, (TEXT_STREAM_CHUNK - 2 * ENCODING_SAMPLE) / unit};
        for (int i = 0; i < 7 * COUNT_OF(ends); i++) {
            snprintf(text, sizeof text, "%*s%sПартия окончена вничью%*s", ends[i / 7] - 5 + i % 7,
                     "", encoding <= ENCODING_UTF16_BE ? "𝄞" : "", 2 * ENCODING_SAMPLE, "");
            FILE *file = fmemopen(bytes, encode(text, encoding, bytes), "r");
            Text read = text_in(whole, sizeof whole);
            for (text_stream_start(&stream, file, ENCODING_AUTO); text_stream_read(&stream) > 0;) {
                text_add(&read, stream.text);
            }
            fclose(file);
            assert_string_equal(whole, text);
            assert_int_equal(stream.decoder.encoding, encoding);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_is_recognised),
        cmocka_unit_test(a_byte_order_mark_is_dropped_and_overrides_the_name),
        cmocka_unit_test(a_name_overrides_the_guess),
        cmocka_unit_test(what_cannot_be_read_is_replaced),
        cmocka_unit_test(windows_1251_may_be_pasted_after_utf8),
        cmocka_unit_test(a_stream_reads_the_same_wherever_its_chunks_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
