#include "ganymede/solve/position_list.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/platform.h"
#include "common/command.h"
#include "common/files.h"
#include "common/text_file.h"
#include "notation/fen.h"

static bool is_side(char c) { return c != '\0' && strchr("WBwb?", c) != NULL; }

// Where a FEN starts, as in "12. W:Wa1:Bh8", or NULL.
static char *find_fen(char *line) {
    for (char *start = line; *start != '\0'; start++) {
        const char *colon = skip_spaces(start + 1);
        const bool starts_word = start == line || strchr(" \t\"',;.)=", start[-1]) != NULL;
        if (starts_word && is_side(*start) && *colon == ':' && is_side(*skip_spaces(colon + 1))) {
            return start;
        }
    }
    return NULL;
}

#define SEPARATORS "\t\"';"

typedef struct {
    const char *text;
    bool has_fen;
    char separator; // that ends it
    const char *rest;
} Field;

// Cuts the line down to its position. With no FEN, that is its first field.
static Field position_field(char *line) {
    line[strcspn(line, "#")] = '\0';
    char *fen = find_fen(line);
    char *start = fen != NULL ? fen : line + strspn(line, " \t\"");
    char *end = start + strcspn(start, SEPARATORS);
    const Field field = {start, fen != NULL, *end, end + (*end != '\0')};
    *end = '\0';
    return field;
}

// A semicolon ends a column, but it is also a slip for a comma or a colon, as is the key beside it.
static bool may_go_on(Field field) {
    static const char *const JOINTS[] = {",", ":", ""};
    const char *rest = skip_spaces(field.rest);
    const int length = (int)strcspn(rest, SEPARATORS " ");
    bool goes_on = false;
    for (int i = 0; i < COUNT_OF(JOINTS) && (field.separator == ';' || field.separator == '\'');
         i++) {
        char joined[MAX_FILE_LINE + 1];
        snprintf(joined, sizeof joined, "%s%s%.*s", field.text, JOINTS[i], length, rest);
        Setup setup;
        goes_on |=
            length > 0 && parse_setup(DEFAULT_VARIANT, joined, USUAL_NUMBERING, &setup, NULL);
    }
    return goes_on;
}

typedef struct {
    bool has_position;
    bool has_tag;
    bool is_pdn;
} Signs;

// A list may hold FEN tags, but no other tags, and no moves under them.
static bool look_at_line(FileLine line, void *context, Error *error) {
    Signs *signs = context;
    const char first = *skip_spaces(line.text);
    Setup setup;
    const Field field = position_field(line.text);
    if (field.has_fen || may_go_on(field) ||
        parse_setup(DEFAULT_VARIANT, field.text, USUAL_NUMBERING, &setup, error)) {
        signs->has_position = true;
        signs->has_tag |= first == '[';
    } else {
        signs->is_pdn = first == '[' || (signs->has_tag && first != '\0' && first != '#');
    }
    return !signs->is_pdn;
}

bool is_position_list(const char *path) {
    Signs signs = {0};
    peek_at_lines(path, named_encoding(), look_at_line, &signs);
    return signs.has_position && !signs.is_pdn;
}

static bool add_position(PositionList *list, const Position *position, Error *error) {
    if (list->count == MAX_LISTED_POSITIONS) {
        return FAIL(error, "more than %d positions", MAX_LISTED_POSITIONS);
    }
    if (!MAKE_ROOM(list->positions, list->capacity, (size_t)list->count + 1)) {
        return FAIL(error, "there is not enough memory");
    }
    list->positions[list->count++] = *position;
    return true;
}

typedef struct {
    PositionList *list;
    Variant variant;
    const char *path;
    int line_number;
} Reading;

static bool read_line(FileLine line, void *context, Error *error) {
    Reading *reading = context;
    char source[PATH_SIZE + 32];
    Text text = text_in(source, sizeof source);
    text_print(&text, _("%s, line %d"), reading->path, ++reading->line_number);
    const Field field = position_field(line.text);
    Setup setup;
    Error cause;
    const bool is_cut = may_go_on(field);
    if (is_cut) {
        error_set(&cause,
                  "the position seems to go on after \"%c\": put a comma or a colon there, or "
                  "quote the position",
                  field.separator);
    } else if (parse_setup(reading->variant, field.text, USUAL_NUMBERING, &setup, &cause)) {
        Text warnings = text_in(cause.text, sizeof cause.text);
        warn_of_setup(&warnings, &setup);
        print_warning(source, warnings.chars);
        return add_position(reading->list, &setup.position, error);
    }
    if (is_cut || field.has_fen || strchr(field.text, ':') != NULL) {
        complain("%s: %s", source, cause.text);
        reading->list->has_bad_line = true;
    } else if (reading->list->count > 0 &&
               field.text[strspn(field.text, " ,")] != '\0') { // not a heading
        print_warning(source, _("no position here"));
    }
    return true;
}

bool position_list_read(PositionList *list, Variant variant, const char *path, Error *error) {
    *list = (PositionList){0};
    return read_lines(path, named_encoding(), read_line, &(Reading){list, variant, path, 0}, error);
}
