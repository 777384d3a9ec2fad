#include "notation/typed_text.h"

#include "base/numbers.h"

typedef struct {
    uint16_t first;
    uint16_t last;
    char meant;
} LookAlike;

static const LookAlike LOOK_ALIKES[] = {
    // Cyrillic letters, capital and small
    {0x0410, 0x0410, 'a'},
    {0x0430, 0x0430, 'a'},
    {0x0412, 0x0412, 'b'},
    {0x0432, 0x0432, 'b'},
    {0x0421, 0x0421, 'c'},
    {0x0441, 0x0441, 'c'},
    {0x0415, 0x0415, 'e'},
    {0x0435, 0x0435, 'e'},
    {0x041D, 0x041D, 'h'},
    {0x043D, 0x043D, 'h'},
    {0x041A, 0x041A, 'k'},
    {0x043A, 0x043A, 'k'},
    {0x0425, 0x0425, 'x'},
    {0x0445, 0x0445, 'x'},
    // Punctuation
    {0x00D7, 0x00D7, 'x'}, // the multiplication sign
    {0x00AD, 0x00AD, '-'}, // the soft hyphen
    {0x2010, 0x2015, '-'}, // hyphens and dashes
    {0x2212, 0x2212, '-'}, // the minus sign
    {0x2026, 0x2026, '.'}, // the ellipsis
    {0x00AB, 0x00AB, '"'},
    {0x00BB, 0x00BB, '"'},
    {0x201C, 0x201F, '"'},
    // Spaces: unbreakable, of other widths, of none, and the marks of direction and byte order
    {0x00A0, 0x00A0, ' '},
    {0x2000, 0x200F, ' '},
    {0x2028, 0x202F, ' '},
    {0x205F, 0x2060, ' '},
    {0x3000, 0x3000, ' '},
    {0xFEFF, 0xFEFF, ' '},
};

char take_typed_utf8(const char **next) {
    enum { FIRST_FULL_WIDTH = 0xFF01, LAST_FULL_WIDTH = 0xFF5E };
    const unsigned char lead = (unsigned char)*(*next)++;
    int missing = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC0;
    uint32_t code = lead & (0x3FU >> missing);
    for (; missing > 0 && (**next & 0xC0) == 0x80; missing--) {
        code = code << 6 | (*(*next)++ & 0x3FU);
    }
    if (missing > 0) {
        return FOREIGN_CHAR;
    }
    if (code >= FIRST_FULL_WIDTH && code <= LAST_FULL_WIDTH) {
        return to_lower((char)(code - FIRST_FULL_WIDTH + '!'));
    }
    for (int i = 0; i < COUNT_OF(LOOK_ALIKES); i++) {
        if (code >= LOOK_ALIKES[i].first && code <= LOOK_ALIKES[i].last) {
            return LOOK_ALIKES[i].meant;
        }
    }
    return FOREIGN_CHAR;
}
