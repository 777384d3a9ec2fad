#include "common/pdn_output.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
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

// CheckerBoard ends a tag's value at any of these, and knows no escape. They become ' « ».
static bool replace_quotes(char *value) {
    static const char QUOTES[] = "\"\x93\x94";
    static const char OTHERS[] = "'\xAB\xBB";
    const bool has_any = strpbrk(value, QUOTES) != NULL;
    while ((value = strpbrk(value, QUOTES)) != NULL) {
        *value = OTHERS[strchr(QUOTES, *value) - QUOTES];
    }
    return has_any;
}

// Windows-1251 has no accented Latin letters, and a plain one reads better than "?".
static bool drop_accents(char *utf8) {
    const char *next = utf8;
    while ((*utf8++ = take_unaccented(&next)) != '\0') {
    }
    return utf8 != next;
}

// In place, since no character is longer in Windows-1251. False if the system cannot.
static bool recode_string(PdnGame *game, PdnString string, bool is_tag) {
    static bool has_warned;
    if (*pdn_string(game, string) == '\0') {
        return true;
    }
    char *utf8 = game->pool + string;
    const Excerpt original = excerpt_of(utf8);
    const bool had_accents = drop_accents(utf8);
    const size_t size = strlen(utf8) + 1;
    char *recoded = calloc(size, MAX_RECODED_PER_BYTE);
    const bool is_recoded =
        recoded != NULL && recode(ENCODING_UTF8, utf8, size, ENCODING_WINDOWS_1251, recoded) >= 0;
    if (is_recoded) {
        const bool is_altered = (is_tag && replace_quotes(recoded)) || had_accents ||
                                count_of('?', recoded) > count_of('?', utf8);
        if (is_altered && !has_warned) {
            print_warning(
                original.text,
                _("here and from here on, characters that CheckerBoard cannot read are replaced"));
            has_warned = true;
        }
        memcpy(utf8, recoded, strlen(recoded) + 1);
    }
    free(recoded);
    return is_recoded;
}

bool write_pdn(FILE *file, const PdnGame *game, SquareStyle style) {
    if (style == SQUARES_BY_NAME) {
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

typedef enum { ASCII_ONLY, IN_UTF8, IN_UTF16, IN_CODE_PAGE } Contents;

// Which code page it is cannot be known for sure, so any is taken for the one that we wrote.
static Contents contents_of(const char *path) {
    static char chunk[1 << 16];
    FILE *file = file_open(path, "rb");
    TextFile *text = file != NULL ? text_file_create(file, NULL) : NULL;
    Contents contents = ASCII_ONLY;
    if (text != NULL) {
        const TextSource source = text_file_source(text);
        while (source.read(source.context, chunk, sizeof chunk) > 0 &&
               text_file_encoding(text) == NULL) {
        }
        const char *name = text_file_encoding(text);
        contents = name == NULL ? (text_file_failure(text) != NULL ? IN_CODE_PAGE : ASCII_ONLY)
                   : strcmp(name, encoding_name(ENCODING_UTF8)) == 0 ? IN_UTF8
                   : strstr(name, "UTF-16") != NULL                  ? IN_UTF16
                                                                     : IN_CODE_PAGE;
    }
    text_file_destroy(text);
    close_if_open(file);
    return contents;
}

bool open_games_to_append(const char *path, SquareStyle style, FILE **file, Error *error) {
    if (!open_to_append(path, file, error)) {
        return false;
    }
    // A pipe or a terminal has no contents, and must not be read.
    const bool has_contents = *file != NULL && fseek(*file, 0, SEEK_END) == 0 && ftell(*file) > 0;
    const Contents found = has_contents ? contents_of(path) : ASCII_ONLY;
    if (style == SQUARES_BY_NUMBER) {
        return found == ASCII_ONLY || found == IN_CODE_PAGE ||
               FAIL(error, "%s is not in Windows-1251, which --numbers writes; choose another file",
                    path);
    }
    return found == ASCII_ONLY || found == IN_UTF8 ||
           FAIL(error, "%s is not in UTF-8, which the new games will be in; choose another file",
                path);
}
