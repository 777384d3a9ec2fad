#include "base/encoding.h"

#include <string.h>

#include "base/numbers.h"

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

static size_t sample_size(ByteSpan text) {
    return text.size < ENCODING_SAMPLE ? text.size : ENCODING_SAMPLE;
}

// Latin and Cyrillic text in UTF-16 has 0 or 4 in every other byte.
static Encoding guess_utf16(ByteSpan text) {
    const size_t units = sample_size(text) / 2;
    size_t high_bytes[2] = {0, 0};
    for (size_t i = 0; i < 2 * units; i++) {
        high_bytes[i % 2] += text.data[i] == 0 || text.data[i] == 4;
    }
    const bool is_little = high_bytes[1] > high_bytes[0];
    if (2 * (high_bytes[is_little] - high_bytes[!is_little]) <= units) {
        return ENCODING_AUTO;
    }
    return is_little ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
}

Encoding encoding_at_start(ByteSpan *text, Encoding named) {
    static const char *const MARKS[] = {[ENCODING_UTF8] = "\xEF\xBB\xBF",
                                        [ENCODING_UTF16_LE] = "\xFF\xFE",
                                        [ENCODING_UTF16_BE] = "\xFE\xFF"};
    for (Encoding marked = ENCODING_UTF8; marked <= ENCODING_UTF16_BE; marked++) {
        const size_t size = strlen(MARKS[marked]);
        if (text->size >= size && memcmp(text->data, MARKS[marked], size) == 0) {
            *text = bytes_after(*text, size);
            return marked;
        }
    }
    return named != ENCODING_AUTO ? named : guess_utf16(*text);
}

size_t utf8_sequence_size(ByteSpan text) {
    const uint8_t lead = text.data[0];
    const size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size < size) {
        return 0;
    }
    // The second byte's range rules out long forms, surrogates, and what is past U+10FFFF.
    const uint8_t lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    const uint8_t highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    bool is_well_formed = text.data[1] >= lowest && text.data[1] <= highest;
    for (size_t i = 2; i < size; i++) {
        is_well_formed &= continues_utf8((char)text.data[i]);
    }
    return is_well_formed ? size : 0;
}

// What a byte from 128 up is in a code page: a Russian letter of either case, from 0, or these.
enum { LETTERS = 32, NO_BREAK_SPACE = LETTERS, SYMBOL, NOT_TEXT };

static int meaning_in_1251(uint8_t byte) {
    return byte >= 0xC0   ? byte % LETTERS
           : byte == 0xA0 ? NO_BREAK_SPACE
           : byte == 0x98 ? NOT_TEXT
                          : SYMBOL;
}

static int meaning_in_866(uint8_t byte) {
    return byte < 0xB0                   ? byte % LETTERS
           : byte < 0xE0 || byte == 0xFE ? NOT_TEXT
           : byte < 0xF0                 ? byte % LETTERS + LETTERS / 2
           : byte == 0xFF                ? NO_BREAK_SPACE
                                         : SYMBOL;
}

// A game with no tags may have nothing Russian in it but look-alike letters in its moves.
static bool fits_a_move(int meaning, const char *at) {
    enum { A = 0, IE = 5, ES = 17, HA = 21 };
    if (meaning == A || meaning == IE || meaning == ES) {
        return is_digit(at[1]) && !is_digit(at[2]) && at[2] != '.';
    }
    const bool precedes_square =
        to_lower(at[1]) >= 'a' && to_lower(at[1]) <= 'h' && is_digit(at[2]);
    return (meaning == HA || meaning == NO_BREAK_SPACE) && (is_digit(at[-1]) || precedes_square);
}

static int plausibility(int meaning, const char *at) {
    enum { IN_A_MOVE = 12, IMPLAUSIBLE = -10 };
    // How often each letter occurs, in percent.
    static const uint8_t FREQUENCY[LETTERS] = {8, 2, 5, 2, 3, 8, 1, 2, 7, 1, 3, 4, 3, 7, 11, 3,
                                               5, 5, 6, 3, 1, 1, 1, 1, 1, 1, 0, 2, 2, 1, 1,  2};
    const int in_a_word = meaning < LETTERS     ? 1 + FREQUENCY[meaning]
                          : meaning == NOT_TEXT ? IMPLAUSIBLE
                                                : 0;
    // A byte on its own or repeated is more likely a dash, a quotation mark or a space.
    const bool is_in_word =
        ((uint8_t)at[-1] >= 0x80 && at[-1] != *at) || ((uint8_t)at[1] >= 0x80 && at[1] != *at);
    return fits_a_move(meaning, at) ? IN_A_MOVE : is_in_word ? in_a_word : 0;
}

static Encoding guess_code_page(ByteSpan text) {
    char sample[1 + ENCODING_SAMPLE + 2] = {0}; // so that every byte has neighbours
    memcpy(sample + 1, text.data, sample_size(text));
    int for_866 = 0;
    for (const char *at = sample + 1; at <= sample + sample_size(text); at++) {
        const uint8_t byte = (uint8_t)*at;
        if (byte >= 0x80) {
            for_866 +=
                plausibility(meaning_in_866(byte), at) - plausibility(meaning_in_1251(byte), at);
        }
    }
    return for_866 > 0 ? ENCODING_CP866 : ENCODING_WINDOWS_1251;
}

Encoding encoding_beyond_ascii(ByteSpan text) {
    enum { SEQUENCES_PER_STRAY = 4 }; // fewer are well-formed by chance
    size_t sequences = 0;
    size_t strays = 0;
    for (size_t at = 0; at < sample_size(text);) {
        const size_t size = utf8_sequence_size(bytes_after(text, at));
        sequences += size > 0;
        strays += size == 0 && text.data[at] >= 0x80;
        at += size > 0 ? size : 1;
    }
    return sequences >= strays * SEQUENCES_PER_STRAY ? ENCODING_UTF8 : guess_code_page(text);
}
