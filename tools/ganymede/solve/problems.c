#include "ganymede/solve/problems.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/words.h"
#include "common/files.h"
#include "common/text_file.h"
#include "ganymede/arguments.h"
#include "live/replay.h"
#include "notation/fen.h"
#include "notation/folded_text.h"

// ---- A list: a position on each line, perhaps among other fields, and under titles ----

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

enum { KALLISTO_LENGTH = SQUARE_COUNT + 1 };

// Where a Kallisto string starts a column, or NULL.
static char *find_kallisto(char *line) {
    for (char *start = line; *start != '\0'; start++) {
        if ((start == line || strchr(SEPARATORS ", ", start[-1]) != NULL) &&
            strspn(start, "wbWB.") == KALLISTO_LENGTH &&
            strchr(SEPARATORS ", ", start[KALLISTO_LENGTH]) != NULL) {
            return start;
        }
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
    char *end = start + (kallisto != NULL ? KALLISTO_LENGTH : strcspn(start, SEPARATORS));
    const Field field = {start, fen != NULL, *end, end + (*end != '\0')};
    *end = '\0';
    return field;
}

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
            *end++ = *next;
        }
    }
    *rest = next + (*next != '\0');
    *end = '\0';
    return trimmed(cell);
}

static void read_heading(Problems *problems, char *row) {
    const char separator = *(strchr(row, '\t') != NULL  ? "\t"
                             : strchr(row, ';') != NULL ? ";"
                                                        : ",");
    const bool has_columns = strchr(row, separator) != NULL;
    for (int column = 1; has_columns && *row != '\0'; column++) {
        char *name = take_cell(&row, separator);
        fold_text(name, name);
        if (*next_word(name) == '\0' && starts_with_any(name, "code|код|codigo")) {
            problems->code_column = column;
            problems->code_separator = separator;
        }
    }
}

// From the column "code", or else the first of what stands before the position.
static const char *code_in(const Problems *problems, char *row, size_t position_at) {
    const char *code = "";
    for (int column = 1; column <= problems->code_column; column++) {
        code = take_cell(&row, problems->code_separator);
    }
    if (problems->code_column > 0 || after_prefix(skip_spaces(row), "[FEN") != NULL) {
        return code;
    }
    while (position_at > 0 && strchr(" \"'", row[position_at - 1]) != NULL) {
        position_at--;
    }
    row[position_at] = '\0';
    const char *last = position_at > 0 ? &row[position_at - 1] : "";
    return take_cell(&row, *(*last == ',' || *last == ';' ? last : "\t"));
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

// Of what follows a tag's value on its line.
static bool starts_moves(const char *rest) {
    const char *next = skip_spaces(rest + (*rest == ']'));
    const size_t digits = strspn(next, "0123456789");
    return *next == '{' || (digits > 0 && next[digits] == '.' && strpbrk(next, "-:x") != NULL);
}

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
        signs->is_pdn = first == '[' && starts_moves(field.rest);
    } else {
        signs->is_pdn = first == '[' || (signs->has_tag && first != '\0' && first != '#');
    }
    return !signs->is_pdn;
}

// False for PDN, and for a file with no position.
static bool is_position_list(const char *path) {
    Signs signs = {0};
    peek_at_lines(path, named_encoding(), look_at_line, &signs);
    return signs.has_position && !signs.is_pdn;
}

static bool add_position(Problems *problems, const Position *position, const char *code,
                         Error *error) {
    enum { MOST_LISTED = 1000000 };
    const size_t code_size = strlen(code) + 1;
    if (problems->count == MOST_LISTED) {
        return FAIL(error, "more than %d positions", MOST_LISTED);
    }
    if (!MAKE_ROOM(problems->listed, problems->capacity, problems->count + 1) ||
        !MAKE_ROOM(problems->codes, problems->codes_capacity, problems->codes_size + code_size)) {
        return FAIL(error, "there is not enough memory");
    }
    problems->listed[problems->count++] = (Listed){*position, problems->codes_size};
    memcpy(problems->codes + problems->codes_size, code, code_size);
    problems->codes_size += code_size;
    return true;
}

// Tells the user of the lines that it passes over.
static bool read_line(FileLine line, void *context, Error *error) {
    Problems *problems = context;
    char source[PATH_SIZE + 32];
    Text text = text_in(source, sizeof source);
    text_print(&text, _("%s, line %d"), problems->path, ++problems->line_number);
    char row[MAX_FILE_LINE];
    snprintf(row, sizeof row, "%s", line.text);
    const Field field = position_field(line.text);
    Setup setup;
    Error cause;
    const bool is_cut = may_go_on(field);
    if (is_cut) {
        error_set(&cause,
                  "the position seems to go on after \"%c\": put a comma or a colon there, or "
                  "quote the position",
                  field.separator);
    } else if (parse_setup(problems->variant, field.text, USUAL_NUMBERING, &setup, &cause)) {
        Text warnings = text_in(cause.text, sizeof cause.text);
        warn_of_setup(&warnings, &setup);
        print_warning(source, warnings.chars);
        const char *code = code_in(problems, row, (size_t)(field.text - line.text));
        return add_position(problems, &setup.position, code, error);
    }
    if (is_cut || field.has_fen || strchr(field.text, ':') != NULL) {
        complain("%s: %s", source, cause.text);
        problems->has_bad_line = true;
    } else if (problems->count == 0 && *field.text != '\0') {
        read_heading(problems, row);
    } else if (field.text[strspn(field.text, " ,")] != '\0') {
        print_warning(source, _("no position here"));
    }
    return true;
}

// ---- Any source ----

static bool can_be_read_twice(const char *path) {
    FILE *file = file_open(path, "rb");
    const bool can_seek = file == NULL || fseek(file, 0, SEEK_END) == 0;
    close_if_open(file);
    return can_seek;
}

static bool open_file(Problems *problems, Error *error) {
    const char *path = problems->path;
    if (is_folder(path)) {
        return FAIL(error, "%s is a folder, not a file of positions", path);
    }
    if (strcmp(path, "-") == 0 || !can_be_read_twice(path)) {
        return FAIL(error, "the positions cannot come from a pipe; save them to a file");
    }
    problems->is_pdn = !is_position_list(path);
    error->text[0] = '\0'; // a PDN file tells its own faults
    return problems->is_pdn ? game_file_open(&problems->games, path, problems->variant)
                            : read_lines(path, named_encoding(), read_line, problems, error);
}

bool problems_open(Problems *problems, Variant variant, const char *operand, const char *moves) {
    *problems = (Problems){.variant = variant, .code = ""};
    Setup setup;
    Error error;
    if (operand == NULL || parse_setup(variant, operand, USUAL_NUMBERING, &setup, &error)) {
        problems->game = game_from_arguments(variant, operand, moves);
        problems->count = 1;
        return true;
    }
    problems->path = operand;
    if (!file_exists(operand) && !is_folder(operand) && strcmp(operand, "-") != 0) {
        complain("\"%s\" is neither a file that can be read nor a position: %s",
                 excerpt_of(operand).text, error.text);
    } else if (moves != NULL) {
        complain("--moves goes with a position, not with a file");
    } else if (open_file(problems, &error)) {
        return true;
    } else if (error.text[0] != '\0') {
        complain("%s", error.text);
    }
    free(problems->listed);
    free(problems->codes);
    return false;
}

// The moves of a set-up are its author's solution. Those of a whole game lead to the problem.
static void take_game(Problems *problems, const PdnGame *game) {
    PdnGame *record = &problems->record;
    problems->game = game_from(&game->start);
    record->start = game->start;
    record->first_number = game->first_number;
    const Position usual = position_start(game->start.variant);
    if (placement_equal(&game->start.pieces, &usual.pieces)) {
        Replay replay;
        replay_whole(&replay, game);
        problems->game = replay.game;
        record->start = replay.game.position;
        record->first_number = move_number_of(replay_ply(&replay));
    }
    for (int i = 0; i < game->tag_count; i++) {
        const char *name = pdn_string(game, game->tags[i].name);
        if (!equal_ignoring_case(name, "Result")) { // it would stand if nothing were proved
            pdn_add_tag(record, name, pdn_string(game, game->tags[i].value));
        }
    }
}

static bool next_game(Problems *problems) {
    GameFile *games = &problems->games;
    while (game_file_next(games)) {
        game_file_tell(games);
        if (games->is_good) {
            problems->number = games->number;
            take_game(problems, &games->game);
            return true;
        }
    }
    return false;
}

bool problems_next(Problems *problems) {
    pdn_game_clear(&problems->record, problems->variant);
    if (problems->is_pdn) {
        return next_game(problems);
    }
    if (problems->number == (int64_t)problems->count) {
        return false;
    }
    if (problems->path != NULL) {
        const Listed *listed = &problems->listed[problems->number];
        problems->game = game_from(&listed->position);
        problems->code = problems->codes + listed->code;
    }
    problems->record.start = problems->game.position;
    problems->number++;
    return true;
}

bool problems_close(Problems *problems) {
    pdn_game_free(&problems->record);
    free(problems->listed);
    free(problems->codes);
    return problems->is_pdn ? game_file_close(&problems->games) : !problems->has_bad_line;
}
