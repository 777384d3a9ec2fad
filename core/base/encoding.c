#include "base/encoding.h"

#include <string.h>

#include "base/text.h"

const char *encoding_name(Encoding encoding) {
    static const char *const NAMES[ENCODING_SYSTEM + 1] = {
        [ENCODING_UTF8] = "UTF-8",
        [ENCODING_UTF16_LE] = "UTF-16LE",
        [ENCODING_UTF16_BE] = "UTF-16BE",
        [ENCODING_WINDOWS_1251] = "WINDOWS-1251",
    };
    return NAMES[encoding];
}

static bool starts_with(ByteSpan text, const char *bytes, size_t size) {
    return text.size >= size && memcmp(text.data, bytes, size) == 0;
}

Encoding take_byte_order_mark(ByteSpan *text) {
    static const char *const MARKS[] = {[ENCODING_UTF8] = "\xEF\xBB\xBF",
                                        [ENCODING_UTF16_LE] = "\xFF\xFE",
                                        [ENCODING_UTF16_BE] = "\xFE\xFF"};
    const bool is_utf32 = starts_with(*text, "\xFF\xFE\0\0", 4);
    for (Encoding marked = ENCODING_UTF8; marked <= ENCODING_UTF16_BE && !is_utf32; marked++) {
        if (starts_with(*text, MARKS[marked], strlen(MARKS[marked]))) {
            *text = bytes_after(*text, strlen(MARKS[marked]));
            return marked;
        }
    }
    return ENCODING_AUTO;
}

bool is_utf8(ByteSpan text, bool is_whole) {
    while (text.size > 0) {
        const size_t size = utf8_size((const char *)text.data, text.size);
        if (size == 0) {
            return !is_whole && text.size < MAX_UTF8_SIZE;
        }
        text = bytes_after(text, size);
    }
    return true;
}

// Zeros that only pad the end of a text do not count.
bool starts_as_binary(ByteSpan file) {
    enum { HEADER_SIZE = 64 };
    for (size_t i = 1; i < file.size && i < HEADER_SIZE; i++) {
        if (file.data[i - 1] == 0 && file.data[i] != 0) {
            return true;
        }
    }
    return false;
}
