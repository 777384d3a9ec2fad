#include "base/encoding.h"

#include <string.h>

#include "base/code_pages.h"
#include "base/numbers.h"

enum { REPLACEMENT = 0xFFFD, LONGEST_CHARACTER = 4 };

bool parse_encoding(const char *name, Encoding *encoding, Error *error) {
    static const struct {
        const char *name;
        Encoding encoding;
    } SPELLINGS[] = {
        {"auto", ENCODING_AUTO},
        {"utf8", ENCODING_UTF8},
        {"utf16", ENCODING_UTF16_LE},
        {"utf16le", ENCODING_UTF16_LE},
        {"utf16be", ENCODING_UTF16_BE},
        {"windows1251", ENCODING_WINDOWS_1251},
        {"win1251", ENCODING_WINDOWS_1251},
        {"cp1251", ENCODING_WINDOWS_1251},
        {"1251", ENCODING_WINDOWS_1251},
        {"cp866", ENCODING_CP866},
        {"ibm866", ENCODING_CP866},
        {"866", ENCODING_CP866},
    };
    char plain[32];
    Text text = text_in(plain, sizeof plain);
    for (const char *next = name; *next != '\0' && !text.was_cut; next++) {
        if (strchr(" -_", *next) == NULL) {
            text_add_char(&text, *next);
        }
    }
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        if (equal_ignoring_case(plain, SPELLINGS[i].name)) {
            *encoding = SPELLINGS[i].encoding;
            return true;
        }
    }
    return FAIL(error,
                "the encoding must be auto, utf-8, utf-16le, utf-16be, windows-1251 or cp866, "
                "not \"%s\"",
                excerpt_of(name).text);
}

// The bytes of a chunk that are still to be read.
typedef struct {
    const uint8_t *next;
    const uint8_t *end;
} Bytes;

static size_t bytes_left(Bytes bytes) { return (size_t)(bytes.end - bytes.next); }

static size_t ascii_length(Bytes bytes) {
    const uint8_t *next = bytes.next;
    for (uint64_t word = 0; bytes.end - next >= (ptrdiff_t)sizeof word; next += sizeof word) {
        memcpy(&word, next, sizeof word);
        if ((word & 0x8080808080808080U) != 0) {
            break;
        }
    }
    while (next < bytes.end && *next < 0x80) {
        next++;
    }
    return (size_t)(next - bytes.next);
}

static bool is_surrogate(uint32_t character) { return character >= 0xD800 && character < 0xE000; }

// Takes a well-formed sequence of two bytes or more, or else nothing.
static bool take_utf8(Bytes *bytes, uint32_t *character) {
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = *bytes->next;
    const size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || bytes_left(*bytes) < length) {
        return false;
    }
    uint32_t value = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes->next[i] & 0xC0) != 0x80) {
            return false;
        }
        value = value << 6 | (bytes->next[i] & 0x3FU);
    }
    if (value < SMALLEST[length] || value > 0x10FFFF || is_surrogate(value)) {
        return false;
    }
    bytes->next += length;
    *character = value;
    return true;
}

static uint32_t utf16_unit(const uint8_t *pair, Encoding encoding) {
    return (uint32_t)(encoding == ENCODING_UTF16_LE ? pair[1] << 8 | pair[0]
                                                    : pair[0] << 8 | pair[1]);
}

static uint32_t take_utf16(Bytes *bytes, Encoding encoding) {
    if (bytes_left(*bytes) < 2) {
        bytes->next++;
        return REPLACEMENT;
    }
    const uint32_t first = utf16_unit(bytes->next, encoding);
    bytes->next += 2;
    if (!is_surrogate(first)) {
        return first;
    }
    const uint32_t second = bytes_left(*bytes) < 2 ? 0 : utf16_unit(bytes->next, encoding);
    if (first >= 0xDC00 || second < 0xDC00 || !is_surrogate(second)) {
        return REPLACEMENT;
    }
    bytes->next += 2;
    return 0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00);
}

static bool is_utf16(Encoding encoding) {
    return encoding == ENCODING_UTF16_LE || encoding == ENCODING_UTF16_BE;
}

// In all encodings but UTF-16, the next byte is not ASCII.
static uint32_t take_character(const Decoder *decoder, Bytes *bytes) {
    if (is_utf16(decoder->encoding)) {
        return take_utf16(bytes, decoder->encoding);
    }
    if (decoder->encoding != ENCODING_UTF8) {
        return code_page_character(decoder->encoding, *bytes->next++);
    }
    uint32_t character = 0;
    if (take_utf8(bytes, &character)) {
        return character;
    }
    // Collections are often pasted together from files of both kinds.
    const uint8_t stray = *bytes->next++;
    return decoder->was_guessed ? code_page_character(ENCODING_WINDOWS_1251, stray) : REPLACEMENT;
}

static char *put_utf8(char *utf8, uint32_t character) {
    static const uint8_t LEADS[] = {0x00, 0xC0, 0xE0, 0xF0};
    const int tail = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    *utf8++ = (char)(LEADS[tail] | character >> (6 * tail));
    for (int i = tail - 1; i >= 0; i--) {
        *utf8++ = (char)(0x80 | (character >> (6 * i) & 0x3F));
    }
    return utf8;
}

static Bytes sample_of(Bytes bytes) {
    return bytes_left(bytes) > DECODER_LOOKAHEAD
               ? (Bytes){bytes.next, bytes.next + DECODER_LOOKAHEAD}
               : bytes;
}

// Latin and Cyrillic text in UTF-16 has 0 or 4 in every other byte.
static Encoding guess_utf16(Bytes sample) {
    const size_t units = bytes_left(sample) / 2;
    size_t high_bytes[2] = {0, 0};
    for (size_t i = 0; i < 2 * units; i++) {
        high_bytes[i % 2] += sample.next[i] == 0 || sample.next[i] == 4;
    }
    const bool is_little = high_bytes[1] > high_bytes[0];
    if (2 * (high_bytes[is_little] - high_bytes[!is_little]) <= units) {
        return ENCODING_AUTO;
    }
    return is_little ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
}

static Encoding guess_beyond_ascii(Bytes sample) {
    enum { SEQUENCES_PER_STRAY = 4 }; // fewer are well-formed by chance
    size_t sequences = 0;
    size_t strays = 0;
    for (Bytes rest = sample; rest.next < rest.end;) {
        uint32_t character = 0;
        if (take_utf8(&rest, &character)) {
            sequences++;
        } else {
            const bool may_be_cut =
                bytes_left(sample) == DECODER_LOOKAHEAD && bytes_left(rest) < LONGEST_CHARACTER;
            strays += *rest.next++ >= 0x80 && !may_be_cut;
        }
    }
    return sequences >= strays * SEQUENCES_PER_STRAY
               ? ENCODING_UTF8
               : code_page_guess(sample.next, bytes_left(sample));
}

static bool take_mark(Bytes *bytes, const char *mark) {
    const size_t length = strlen(mark);
    const bool is_there = bytes_left(*bytes) >= length && memcmp(bytes->next, mark, length) == 0;
    bytes->next += is_there ? length : 0;
    return is_there;
}

static void start(Decoder *decoder, Bytes *bytes) {
    decoder->has_started = true;
    if (take_mark(bytes, "\xEF\xBB\xBF")) {
        decoder->encoding = ENCODING_UTF8;
    } else if (take_mark(bytes, "\xFF\xFE")) {
        decoder->encoding = ENCODING_UTF16_LE;
    } else if (take_mark(bytes, "\xFE\xFF")) {
        decoder->encoding = ENCODING_UTF16_BE;
    } else if (decoder->encoding == ENCODING_AUTO) {
        decoder->encoding = guess_utf16(sample_of(*bytes));
    }
}

Decoded decode_chunk(Decoder *decoder, const void *bytes, size_t size, bool is_last, char *utf8) {
    Bytes rest = {bytes, (const uint8_t *)bytes + size};
    if (!decoder->has_started) {
        if (!is_last && size < DECODER_LOOKAHEAD) {
            return (Decoded){0, 0};
        }
        start(decoder, &rest);
    }
    char *end = utf8;
    while (rest.next < rest.end) {
        const bool is_undecided = decoder->encoding == ENCODING_AUTO;
        if (*rest.next < 0x80 && !is_utf16(decoder->encoding)) {
            const size_t length = ascii_length(rest);
            memcpy(end, rest.next, length);
            end += length;
            rest.next += length;
        } else if (!is_last &&
                   bytes_left(rest) < (is_undecided ? DECODER_LOOKAHEAD : LONGEST_CHARACTER)) {
            break;
        } else if (is_undecided) {
            decoder->encoding = guess_beyond_ascii(sample_of(rest));
            decoder->was_guessed = true;
        } else {
            end = put_utf8(end, take_character(decoder, &rest));
        }
    }
    return (Decoded){size - bytes_left(rest), (size_t)(end - utf8)};
}
