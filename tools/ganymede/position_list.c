#include "ganymede/position_list.h"

#include <string.h>

#include "base/array.h"
#include "base/numbers.h"
#include "base/words.h"
#include "common/files.h"
#include "common/text_file.h"
#include "notation/fen.h"
#include "notation/folded_text.h"

// ---- The position in a row ----

static bool is_side(char c) { return c != '\0' && strchr("WBwb?", c) != NULL; }

// Where a FEN starts, as in "12. W:Wa1:Bh8", or NULL.
static char *find_fen(char *line) {
    for (char *start = line; *start != '\0'; start++) {
        const char *colon = skip_spaces(start + 1);
        const bool starts_word = start == line || strchr(" \t\n\"',;.)=", start[-1]) != NULL;
        if (starts_word && is_side(*start) && *colon == ':' && is_side(*skip_spaces(colon + 1))) {
            return start;
        }
    }
    return NULL;
}

#define SEPARATORS "\t\"';"
#define WORD_ENDS SEPARATORS ", \n"

typedef struct {
    const char *text;
    bool is_recognised; // by its look, as a FEN or a Kallisto string, if perhaps a faulty one
    char separator;     // that ends it
    const char *rest;
} Field;

// Where a Kallisto string starts a column, or NULL. A few slips in typing do not hide it.
static char *find_kallisto(char *line) {
    enum { LENGTH = SQUARE_COUNT + 1, MOST_SLIPS = 3 };
    for (char *word = line + strspn(line, WORD_ENDS); *word != '\0';) {
        const int length = (int)strcspn(word, WORD_ENDS);
        int pieces = 0, dots = 0;
        for (int i = 0; i < length; i++) {
            pieces += strchr("wbWB", word[i]) != NULL;
            dots += word[i] == '.';
        }
        if (pieces > 0 && pieces + dots >= LENGTH - MOST_SLIPS && length <= LENGTH + MOST_SLIPS) {
            return word;
        }
        word += length + strspn(word + length, WORD_ENDS);
    }
    return NULL;
}

// A "#" starts a comment, unless it is within a column that comes before the position.
static void cut_comment(char *line) {
    char *sign = line + strcspn(line, "#");
    char *fen = find_fen(line);
    char *position = fen != NULL ? fen : find_kallisto(line);
    if (position != NULL && position > sign && *skip_spaces(line) != '#' &&
        strchr("\t\",;", position[-1]) != NULL) {
        sign = position + strcspn(position, "#");
    }
    *sign = '\0';
}

// Cuts the line down to its position. If none is to be seen, that is its first field.
static Field position_field(char *line) {
    cut_comment(line);
    char *fen = find_fen(line);
    char *kallisto = fen == NULL ? find_kallisto(line) : NULL;
    char *start = fen != NULL ? fen : kallisto != NULL ? kallisto : line + strspn(line, " \t\"");
    char *end = start + strcspn(start, kallisto != NULL ? WORD_ENDS : SEPARATORS);
    const Field field = {start, fen != NULL || kallisto != NULL, *end, end + (*end != '\0')};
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

// ---- Rows. A cell in quotes may hold line breaks, so a row may be several lines. ----

typedef bool (*RowVisitor)(char *row, int line_number, void *context, Error *error);

typedef struct {
    RowVisitor visit;
    void *context;
    int line_number;          // of the first line that is held, or else of the next
    char held[MAX_FILE_LINE]; // lines, each with a line feed, that leave a quote open
} Rows;

typedef enum { QUOTES_CLOSED, QUOTE_OPEN, QUOTE_STRAY } Quoting;

static Quoting quoting_of(const char *row) {
    bool is_open = false;
    for (const char *next = row; *next != '\0'; next++) {
        if (*next != '"') {
            continue;
        }
        if (!is_open) {
            is_open = next == row || strchr("\t,;", next[-1]) != NULL;
        } else if (next[1] == '"') {
            next++;
        } else if (strchr("\t,;", next[1]) != NULL) {
            is_open = false;
        } else {
            return QUOTE_STRAY;
        }
    }
    return is_open ? QUOTE_OPEN : QUOTES_CLOSED;
}

static bool shows_position(char *text) {
    return find_fen(text) != NULL || find_kallisto(text) != NULL;
}

// A quote that no spreadsheet would have written must not swallow lines, so each is then a row.
static bool release_lines(Rows *rows, Error *error) {
    bool goes_on = true;
    for (char *line = rows->held, *end; goes_on && (end = strchr(line, '\n')) != NULL;
         line = end + 1) {
        *end = '\0';
        goes_on = rows->visit(line, rows->line_number++, rows->context, error);
    }
    rows->held[0] = '\0';
    return goes_on;
}

static bool take_line(FileLine line, void *context, Error *error) {
    Rows *rows = context;
    char row[MAX_FILE_LINE];
    Text text = text_in(row, sizeof row - 1); // with room for a line feed
    text_print(&text, "%s%s", rows->held, line.text);
    const Quoting quoting = text.was_cut || *row == '#' ? QUOTE_STRAY : quoting_of(row);
    if (rows->held[0] != '\0' &&
        (quoting == QUOTE_STRAY || (shows_position(rows->held) && shows_position(line.text)))) {
        return release_lines(rows, error) && take_line(line, rows, error);
    }
    if (quoting == QUOTE_OPEN) {
        text = text_in(rows->held, sizeof rows->held);
        text_print(&text, "%s\n", row);
        return true;
    }
    const int first = rows->line_number++;
    for (char *end = row; (end = strchr(end, '\n')) != NULL; rows->line_number++) {
        *end = ' ';
    }
    rows->held[0] = '\0';
    return rows->visit(text.was_cut ? line.text : row, first, rows->context, error);
}

// ---- A list, or PDN? ----

typedef struct {
    bool has_position;
    bool has_tag;
    bool is_pdn;
} Signs;

// Of what follows a tag's value on its line.
static bool starts_moves(const char *rest) {
    const char *next = skip_spaces(rest + (*rest == ']'));
    const size_t digits = strspn(next, "0123456789");
    return *next == '{' || (digits > 0 && next[digits] == '.' && strpbrk(next, "-:x") != NULL);
}

// A list may hold FEN tags, but no other tags, and no moves under them.
static bool look_at_row(char *row, int line_number, void *context, Error *error) {
    (void)line_number;
    Signs *signs = context;
    const char first = *skip_spaces(row);
    Setup setup;
    const Field field = position_field(row);
    if (field.is_recognised || may_go_on(field) ||
        parse_setup(DEFAULT_VARIANT, field.text, USUAL_NUMBERING, &setup, error)) {
        signs->has_position = true;
        signs->has_tag |= first == '[';
        signs->is_pdn = first == '[' && starts_moves(field.rest);
    } else {
        signs->is_pdn = first == '[' || (signs->has_tag && first != '\0' && first != '#');
    }
    return !signs->is_pdn;
}

bool is_position_list(const char *path) {
    Signs signs = {0};
    Rows rows = {look_at_row, &signs, .line_number = 1};
    peek_at_lines(path, named_encoding(), take_line, &rows);
    if (!signs.is_pdn) {
        release_lines(&rows, NULL);
    }
    return signs.has_position && !signs.is_pdn;
}

// ---- Reading ----

typedef struct {
    const char *path;
    Variant variant;
    PositionList *list;
    char separator;  // of the columns, once a heading has named the code's or the FEN's
    int code_column; // from 1, or 0
} Reader;

// Cuts off a row's first cell, without the quotes that a spreadsheet has put round it.
static char *take_cell(char **rest, char separator) {
    char *cell = *rest + strspn(*rest, " ");
    char *next = cell, *end = cell;
    bool is_quoted = *next == '"';
    for (next += is_quoted; *next != '\0' && (is_quoted || *next != separator); next++) {
        if (is_quoted && *next == '"' && next[1] != '"') {
            is_quoted = false;
        } else {
            next += is_quoted && *next == '"';
            *end++ = (char)(*next == '\t' ? ' ' : *next);
        }
    }
    *rest = next + (*next != '\0');
    *end = '\0';
    return trimmed(cell);
}

static void read_heading(Reader *reader, char *row) {
    const char separator = *(strchr(row, '\t') != NULL  ? "\t"
                             : strchr(row, ';') != NULL ? ";"
                                                        : ",");
    const bool has_columns = strchr(row, separator) != NULL;
    for (int column = 1; has_columns && *row != '\0'; column++) {
        char *name = take_cell(&row, separator);
        fold_text(name, name);
        const bool is_one_word = *next_word(name) == '\0';
        if (is_one_word && starts_with_any(name, "code|ballot|код|codigo")) {
            reader->code_column = column;
        }
        if (reader->code_column == column || strcmp(name, "fen") == 0) {
            reader->separator = separator;
        }
    }
}

// From the column "code", or else the first of what stands before the position.
static const char *code_in(const Reader *reader, char *row, size_t position_at) {
    const char *code = "";
    for (int column = 1; column <= reader->code_column; column++) {
        code = take_cell(&row, reader->separator);
    }
    if (reader->code_column > 0 || after_prefix(skip_spaces(row), "[FEN") != NULL) {
        return code;
    }
    while (position_at > 0 && strchr(" \"'", row[position_at - 1]) != NULL) {
        position_at--;
    }
    row[position_at] = '\0';
    const char *last = position_at > 0 ? &row[position_at - 1] : "";
    return take_cell(&row, *(*last == ',' || *last == ';' ? last : "\t"));
}

static bool add_position(PositionList *list, const Position *position, const char *code,
                         Error *error) {
    enum { MOST_LISTED = 1000000 };
    const size_t code_size = strlen(code) + 1;
    if (list->count == MOST_LISTED) {
        return FAIL(error, "more than %d positions", MOST_LISTED);
    }
    if (!MAKE_ROOM(list->listed, list->capacity, list->count + 1) ||
        !MAKE_ROOM(list->codes, list->codes_capacity, list->codes_size + code_size)) {
        return FAIL(error, "there is not enough memory");
    }
    list->listed[list->count++] = (Listed){*position, list->codes_size};
    memcpy(list->codes + list->codes_size, code, code_size);
    list->codes_size += code_size;
    return true;
}

static bool read_row(char *row, int line_number, void *context, Error *error) {
    Reader *reader = context;
    char source[PATH_SIZE + 32];
    Text text = text_in(source, sizeof source);
    text_print(&text, _("%s, line %d"), reader->path, line_number);
    char whole[MAX_FILE_LINE];
    snprintf(whole, sizeof whole, "%s", row);
    const Field field = position_field(row);
    Setup setup;
    Error cause;
    const bool is_cut = field.separator != reader->separator && may_go_on(field);
    if (is_cut) {
        error_set(&cause,
                  "the position seems to go on after \"%c\": put a comma or a colon there, or "
                  "quote the position",
                  field.separator);
    } else if (parse_setup(reader->variant, field.text, USUAL_NUMBERING, &setup, &cause)) {
        Text warnings = text_in(cause.text, sizeof cause.text);
        warn_of_setup(&warnings, &setup);
        print_warning(source, warnings.chars);
        const char *code = code_in(reader, whole, (size_t)(field.text - row));
        return add_position(reader->list, &setup.position, code, error);
    }
    if (is_cut || field.is_recognised || strchr(field.text, ':') != NULL) {
        complain("%s: %s", source, cause.text);
        reader->list->has_bad_line = true;
    } else if (shows_position(whole)) {
        // In a table, the sign may well have been meant as a part of the first cell.
        print_warning(source, reader->separator != '\0' ? _("\"#\" makes this row a comment") : "");
    } else if (reader->list->count == 0 && reader->separator == '\0') {
        read_heading(reader, whole);
    } else if (field.text[strspn(field.text, " ,")] != '\0') {
        print_warning(source, _("no position here"));
    }
    return true;
}

bool read_position_list(const char *path, Variant variant, PositionList *list, Error *error) {
    Reader reader = {path, variant, .list = list};
    Rows rows = {read_row, &reader, .line_number = 1};
    return read_lines(path, named_encoding(), take_line, &rows, error) &&
           release_lines(&rows, error);
}

void position_list_free(PositionList *list) {
    free(list->listed);
    free(list->codes);
}
