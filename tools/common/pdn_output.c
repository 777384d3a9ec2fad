#include "common/pdn_output.h"

#include <string.h>

#include "base/platform.h"
#include "common/checkerboard_notes.h"
#include "common/files.h"
#include "common/text_file.h"

static size_t count_of(char wanted, const char *string) {
    size_t count = 0;
    for (; *string != '\0'; string++) {
        count += *string == wanted;
    }
    return count;
}

// In place, since no character is longer in Windows-1251. False if the system cannot.
static bool recode_string(PdnGame *game, PdnString string, bool is_tag) {
    // CheckerBoard ends a tag's value at any of these, and knows no escape. They become ' « ».
    static const char QUOTES[] = "\"\x93\x94";
    static const char OTHERS[] = "'\xAB\xBB";
    static bool has_warned;
    if (*pdn_string(game, string) == '\0') {
        return true;
    }
    char *utf8 = game->pool + string;
    const Excerpt original = excerpt_of(utf8);
    // Windows-1251 has no accented Latin letters, and a plain one reads better than "?".
    const char *next = utf8;
    size_t size = 0;
    while ((utf8[size++] = take_unaccented(&next)) != '\0') {
    }
    char *recoded = calloc(size, MAX_RECODED_PER_BYTE);
    if (recoded == NULL || recode(ENCODING_UTF8, utf8, size, ENCODING_WINDOWS_1251, recoded) < 0) {
        free(recoded);
        return false;
    }
    bool is_altered = next != utf8 + size || count_of('?', recoded) > count_of('?', utf8);
    for (char *quote = recoded; is_tag && (quote = strpbrk(quote, QUOTES)) != NULL;) {
        *quote = OTHERS[strchr(QUOTES, *quote) - QUOTES];
        is_altered = true;
    }
    if (is_altered && !has_warned) {
        print_warning(
            original.text,
            _("here and from here on, characters that CheckerBoard cannot read are replaced"));
        has_warned = true;
    }
    memcpy(utf8, recoded, strlen(recoded) + 1);
    free(recoded);
    return true;
}

bool write_pdn(FILE *file, const PdnGame *game, SquareStyle style) {
    if (style == SQUARES_AS_USUAL) {
        return pdn_write(file, game, style);
    }
    PdnGame copy = pdn_game_copy(game);
    bool is_recoded = true;
    for (int i = 0; i < copy.tag_count; i++) {
        is_recoded &= recode_string(&copy, copy.tags[i].name, true) &&
                      recode_string(&copy, copy.tags[i].value, true);
    }
    for (int i = 0; i < copy.item_count; i++) {
        if (copy.items[i].kind == PDN_COMMENT || copy.items[i].kind == PDN_REMARK) {
            is_recoded &= recode_string(&copy, copy.items[i].text, false);
        }
    }
    if (is_recoded && !fit_notes_to_checkerboard(&copy)) {
        print_warning("--numbers",
                      _("a game has too many nested variations for CheckerBoard to open it"));
    }
    const bool is_written = is_recoded && pdn_write(file, &copy, style);
    pdn_game_free(&copy);
    return is_written;
}

// Which code page a file is in cannot be known for sure, so any is taken for the one that we wrote.
static bool is_in_encoding_of(SquareStyle style, FILE *file) {
    char chunk[1 << 16];
    TextFile *text = text_file_create(file, NULL);
    const TextSource source = text_file_source(text);
    while (source.read(source.context, chunk, sizeof chunk) > 0 &&
           text_file_encoding(text) == NULL) {
    }
    const char *name = text_file_encoding(text);
    const bool fits = name == NULL ? style == SQUARES_BY_NUMBER || text_file_failure(text) == NULL
                      : style == SQUARES_BY_NUMBER ? strstr(name, "UTF-") == NULL
                                                   : strcmp(name, "UTF-8") == 0;
    text_file_destroy(text);
    return fits;
}

bool open_games_to_append(const char *path, SquareStyle style, FILE **file, Error *error) {
    if (!open_to_append(path, file, error)) {
        return false;
    }
    // A pipe or a terminal has no contents, and must not be read.
    const bool has_contents = *file != NULL && fseek(*file, 0, SEEK_END) == 0 && ftell(*file) > 0;
    FILE *contents = has_contents ? file_open(path, "rb") : NULL;
    const bool fits = contents == NULL || is_in_encoding_of(style, contents);
    close_if_open(contents);
    if (style == SQUARES_BY_NUMBER) {
        return fits ||
               FAIL(error, "%s is not in Windows-1251, which --numbers writes; choose another file",
                    path);
    }
    return fits ||
           FAIL(error, "%s is not in UTF-8, which the new games will be in; choose another file",
                path);
}
