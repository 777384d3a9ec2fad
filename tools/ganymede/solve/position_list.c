#include "ganymede/solve/position_list.h"

#include <stdlib.h>
#include <string.h>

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

// Cuts the line down to its position. With no FEN, that is its first field.
static const char *position_field(char *line, bool *has_fen) {
    line[strcspn(line, "#")] = '\0';
    char *start = find_fen(line);
    *has_fen = start != NULL;
    start = *has_fen ? start : line + strspn(line, " \t\"");
    start[strcspn(start, "\t\"';")] = '\0';
    return start;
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
    bool has_fen = false;
    Setup setup;
    const char *field = position_field(line.text, &has_fen);
    if (has_fen || parse_setup(RUSSIAN, field, USUAL_NUMBERING, &setup, error)) {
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
    if (list->count == list->capacity) {
        const int capacity = 2 * list->capacity + 64;
        Position *grown = realloc(list->positions, (size_t)capacity * sizeof *grown);
        if (grown == NULL) {
            return FAIL(error, "there is not enough memory");
        }
        list->positions = grown;
        list->capacity = capacity;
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
    snprintf(source, sizeof source, "%s, line %d", reading->path, ++reading->line_number);
    bool has_fen = false;
    const char *field = position_field(line.text, &has_fen);
    Setup setup;
    Error cause;
    if (parse_setup(reading->variant, field, USUAL_NUMBERING, &setup, &cause)) {
        Text warnings = text_in(cause.text, sizeof cause.text);
        warn_of_setup(&warnings, &setup);
        print_warning(source, warnings.chars);
        return add_position(reading->list, &setup.position, error);
    }
    if (has_fen || strchr(field, ':') != NULL) {
        complain("%s: %s", source, cause.text);
        reading->list->has_bad_line = true;
    } else if (reading->list->count > 0 && field[strspn(field, " ,")] != '\0') { // not a heading
        print_warning(source, "no position here");
    }
    return true;
}

bool position_list_read(PositionList *list, Variant variant, const char *path, Error *error) {
    *list = (PositionList){0};
    return read_lines(path, named_encoding(), read_line, &(Reading){list, variant, path, 0}, error);
}
