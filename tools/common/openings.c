#include "common/openings.h"

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/random.h"
#include "common/files.h"
#include "common/text_file.h"
#include "notation/fen.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"

static bool add_opening(Openings *openings, const Position *position, Error *error) {
    if (openings->count == MAX_OPENINGS) {
        return FAIL(error, "more than %d openings", MAX_OPENINGS);
    }
    if (openings->count == openings->capacity) {
        const int capacity = 2 * openings->capacity + 64;
        Position *grown = realloc(openings->positions, (size_t)capacity * sizeof *grown);
        if (grown == NULL) {
            return FAIL(error, "out of memory");
        }
        openings->positions = grown;
        openings->capacity = capacity;
    }
    openings->positions[openings->count++] = *position;
    return true;
}

typedef struct {
    Openings *openings;
    Variant variant;
    int column; // -1 until a header names one
} Reading;

// Cuts the next field off a row, without the spaces and quotes that a spreadsheet may add.
static char *take_field(char **row) {
    char *field = *row + strspn(*row, " \"");
    char *end = field + strcspn(field, "\t");
    *row = *end == '\t' ? end + 1 : NULL;
    while (end > field && (end[-1] == ' ' || end[-1] == '"')) {
        end--;
    }
    *end = '\0';
    return field;
}

static int column_named(const char *header, const char *name) {
    char copy[MAX_FILE_LINE + 1];
    char *rest = memcpy(copy, header, strlen(header) + 1);
    for (int column = 0; rest != NULL; column++) {
        if (equal_ignoring_case(take_field(&rest), name)) {
            return column;
        }
    }
    return -1;
}

static bool read_header(Reading *reading, const char *line) {
    if (reading->openings->count > 0 || reading->column >= 0) {
        return false;
    }
    const int fen = column_named(line, "fen");
    reading->column = fen >= 0 ? fen : column_named(line, "position");
    return reading->column >= 0;
}

static bool read_opening(FileLine line, void *context, Error *error) {
    Reading *reading = context;
    const char first = *skip_spaces(line.text);
    if (first == '\0' || first == '#' || read_header(reading, line.text)) {
        return true;
    }
    char *rest = line.text + (reading->column < 0 ? strspn(line.text, " \t") : 0);
    char *field = take_field(&rest);
    for (int column = 0; column < reading->column; column++) {
        if (rest == NULL) {
            return FAIL(error, "the row has no column %d", reading->column + 1);
        }
        field = take_field(&rest);
    }
    field[strcspn(field, "#")] = '\0';
    if (reading->openings->count == 0 && strstr(field, "fen") != NULL) {
        return FAIL(error, "a table's columns must be separated by tabs, and one named \"fen\"");
    }
    Position position;
    if (!parse_position(reading->variant, field, &position, error)) {
        return false;
    }
    return has_legal_move(&position) && pieces_of(&position, opponent_of(position.turn)) != 0
               ? add_opening(reading->openings, &position, error)
               : FAIL(error, "the game is over in this position");
}

bool openings_read(Openings *openings, Variant variant, const char *path, Error *error) {
    *openings = (Openings){0};
    Reading reading = {openings, variant, -1};
    return read_lines(path, named_encoding(), read_opening, &reading, error) &&
           (openings->count > 0 || FAIL(error, "%s holds no positions", path));
}

static Position after_random_plies(Variant variant, Random *random, int plies) {
    Position position = position_start(variant);
    for (int ply = 0; ply < plies; ply++) {
        MoveList list;
        generate_moves(&position, &list);
        position_play(&position, list.moves[random_below(random, list.count)]);
    }
    return position;
}

static bool is_level_and_calm(const Position *position) {

    return position->counts[WHITE] == position->counts[BLACK] && position->pieces.kings == 0 &&
           is_calm(position);
}

static bool is_new(const Openings *openings, const Position *position) {
    for (int i = 0; i < openings->count; i++) {
        if (position_equal(&openings->positions[i], position)) {
            return false;
        }
    }
    return true;
}

bool openings_generate(Openings *openings, Variant variant, uint64_t seed, Error *error) {
    enum { FEWEST_PLIES = 4, MOST_PLIES = 7, ATTEMPTS = 20 * RANDOM_OPENINGS };
    *openings = (Openings){0};
    Random random = random_seeded(seed);
    for (int i = 0; i < ATTEMPTS && openings->count < RANDOM_OPENINGS; i++) {
        const int plies = FEWEST_PLIES + random_below(&random, MOST_PLIES - FEWEST_PLIES + 1);
        const Position position = after_random_plies(variant, &random, plies);
        if (is_level_and_calm(&position) && is_new(openings, &position) &&
            !add_opening(openings, &position, error)) {
            return false;
        }
    }
    return true;
}

void openings_shuffle(Openings *openings, uint64_t seed) {
    Random random = random_seeded(seed);
    for (int last = openings->count - 1; last > 0; last--) {
        Position *chosen = &openings->positions[random_below(&random, last + 1)];
        const Position displaced = openings->positions[last];
        openings->positions[last] = *chosen;
        *chosen = displaced;
    }
}

uint32_t openings_checksum(const Openings *openings) {
    uint32_t sum = 0;
    for (int i = 0; i < openings->count; i++) {
        const KallistoPosition string = kallisto_position(&openings->positions[i]);
        sum = checksum(sum, string.text, sizeof string.text);
    }
    return sum;
}

void openings_free(Openings *openings) {
    free(openings->positions);
    *openings = (Openings){0};
}
