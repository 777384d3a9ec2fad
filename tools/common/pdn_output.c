#include "common/pdn_output.h"

#include <stdlib.h>
#include <string.h>

#include "base/text_stream.h"
#include "common/files.h"
#include "pdn/token.h"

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

// In place, since no character is longer in Windows-1251. False if the system cannot.
static bool recode_string(PdnGame *game, PdnString string, bool is_tag) {
    static bool has_warned;
    const char *utf8 = pdn_string(game, string);
    const size_t size = strlen(utf8) + 1;
    char *recoded = calloc(size, MAX_RECODED_PER_BYTE);
    const bool is_recoded =
        recoded != NULL && recode(ENCODING_UTF8, utf8, size, ENCODING_WINDOWS_1251, recoded) >= 0;
    if (is_recoded && size > 1) {
        const bool is_altered =
            (is_tag && replace_quotes(recoded)) || count_of('?', recoded) > count_of('?', utf8);
        if (is_altered && !has_warned) {
            print_warning(
                excerpt_of(utf8).text,
                "here and from here on, characters that CheckerBoard cannot read are replaced");
            has_warned = true;
        }
        memcpy(game->pool + string, recoded, strlen(recoded) + 1);
    }
    free(recoded);
    return is_recoded;
}

static bool is_ascii(const PdnGame *game) {
    for (size_t i = 1; i < game->pool_length; i++) {
        if ((uint8_t)game->pool[i] >= 0x80) {
            return false;
        }
    }
    return true;
}

bool write_pdn(FILE *file, const PdnGame *game, SquareStyle style) {
    if (style == SQUARES_BY_NAME) {
        return pdn_write(file, game, style);
    }
    PdnGame copy = pdn_game_copy(game);
    // A few letters may read as CP866 or as UTF-8 too. These capitals do not.
    static const char MARKS[VARIANT_COUNT][40] = {"РУССКИЕ ШАШКИ", "БРАЗИЛЬСКИЕ ШАШКИ",
                                                  "АМЕРИКАНСКИЙ ПУЛ", "РУССКИЕ ПОДДАВКИ"};
    const char *mark = MARKS[game->start.variant];
    const char *own = pdn_tag(game, "GameName");
    if (!is_ascii(game) && strstr(own, mark) == NULL) {
        char name[PDN_MAX_TOKEN + sizeof ", " + sizeof *MARKS];
        snprintf(name, sizeof name, "%s%s%s", own, own[0] != '\0' ? ", " : "", mark);
        pdn_set_tag(&copy, "GameName", name);
    }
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
    const bool is_written = is_recoded && pdn_write(file, &copy, style);
    pdn_game_free(&copy);
    return is_written;
}

// As our reader takes it. ENCODING_AUTO for ASCII, which goes with either.
static Encoding encoding_of(const char *path) {
    static TextStream stream;
    text_stream_start(&stream, file_open(path, "rb"), ENCODING_AUTO);
    while (stream.file != NULL && stream.decoder.encoding == ENCODING_AUTO &&
           text_stream_read(&stream) > 0) {
    }
    close_if_open(stream.file);
    return stream.decoder.encoding;
}

bool open_games_to_append(const char *path, SquareStyle style, FILE **file, Error *error) {
    if (!open_to_append(path, file, error)) {
        return false;
    }
    // A pipe or a terminal has no contents, and must not be read.
    const bool has_contents = *file != NULL && fseek(*file, 0, SEEK_END) == 0 && ftell(*file) > 0;
    const Encoding found = has_contents ? encoding_of(path) : ENCODING_AUTO;
    if (style == SQUARES_BY_NUMBER) {
        return found == ENCODING_AUTO || found == ENCODING_WINDOWS_1251 ||
               FAIL(error, "%s is not in Windows-1251, which --numbers writes; choose another file",
                    path);
    }
    if (found != ENCODING_AUTO && found != ENCODING_UTF8) {
        print_warning(path, "the file is not in UTF-8, which the new games will be in");
    }
    return true;
}
