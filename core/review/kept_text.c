#include "review/kept_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/numbers.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"

_Static_assert(EXACT_WIN == 3 && TIMING_LATE == 2 && VERDICT_FORTY_KING_MOVES == 12,
               "files hold these numbers, so new ones go last");

static const char DIGITS[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

enum { BASE = sizeof DIGITS - 1, SEAL_LENGTH = 9 };

// The numbers that follow a line's moves. Those that are zero are left off its end.
enum { SCORE, EXTRA_EFFORT, EXACT, TIMING, DRAW_RULE, CONVERSION, FIELD_COUNT };

KeptKey kept_key(const Position *position) {
    KeptKey key;
    Text text = text_in(key.text, sizeof key.text);
    text_print(&text, "%s:%s", VARIANT_NAMES[position->variant], kallisto_position(position).text);
    return key;
}

KeptKey kept_key_of_line(const char *line) {
    KeptKey key = {""};
    const size_t length = strcspn(line, " ");
    memcpy(key.text, line, length < sizeof key.text ? length : sizeof key.text - 1);
    return key;
}

static void list_sorted_moves(const Position *position, MoveList *list) {
    generate_moves(position, list);
    for (int i = 1; i < list->count; i++) {
        const Move move = list->moves[i];
        int place = i;
        for (; place > 0 && kept_move_order(list->moves[place - 1]) > kept_move_order(move);
             place--) {
            list->moves[place] = list->moves[place - 1];
        }
        list->moves[place] = move;
    }
}

// ---- Writing ----

static void add_moves(Text *text, Position position, const Line *line) {
    for (int ply = 0; ply < min_int(line->length, KEPT_PLIES); ply++) {
        MoveList legal;
        list_sorted_moves(&position, &legal);
        const int index = move_list_find(&legal, line->moves[ply]);
        if (index >= BASE) {
            text_add_char(text, '+');
            text_add_char(text, DIGITS[index / BASE]);
        }
        text_add_char(text, DIGITS[index % BASE]);
        position_play(&position, line->moves[ply]);
    }
}

static void add_value(Text *text, const KeptRecord *record, int index) {
    const Line *line = &record->values.lines[index];
    const int64_t fields[FIELD_COUNT] = {
        [SCORE] = line->score,
        [EXTRA_EFFORT] = (int64_t)(record->efforts[index] - record->values.nodes),
        [EXACT] = line->exact,
        [TIMING] = line->timing,
        [DRAW_RULE] = line->draw_rule,
        [CONVERSION] = line->conversion_plies};
    int count = FIELD_COUNT;
    while (count > 0 && fields[count - 1] == 0) {
        count--;
    }
    text_add_char(text, ' ');
    add_moves(text, record->position, line);
    for (int i = 0; i < count; i++) {
        text_print(text, ",%" PRId64, fields[i]);
    }
}

static Formatted seal_of(const char *line, size_t length) {
    return formatted(" %08" PRIx32, checksum(0, line, length));
}

void kept_write_line(const KeptRecord *record, char line[KEPT_LINE_SIZE]) {
    Text text = text_in(line, KEPT_LINE_SIZE);
    text_print(&text, "%s %" PRIu64, kept_key(&record->position).text, record->values.nodes);
    MoveList legal;
    list_sorted_moves(&record->position, &legal);
    for (int i = 0; i < legal.count; i++) {
        add_value(&text, record, kept_index(record, legal.moves[i]));
    }
    text_add(&text, seal_of(line, text.length).text);
}

// ---- Reading. Nothing is trusted, since anybody can work out a checksum. ----

static bool accept(const char **next, char wanted) {
    const bool is_there = **next == wanted;
    *next += is_there;
    return is_there;
}

static bool take_number(const char **next, int64_t least, int64_t most, int64_t *number) {
    const int sign = accept(next, '-') ? -1 : 1;
    const bool has_digit = is_digit(**next);
    int64_t size = 0;
    while (is_digit(**next) && size <= (int64_t)MAX_EFFORT) {
        size = 10 * size + *(*next)++ - '0';
    }
    *number = sign * size;
    return has_digit && *number >= least && *number <= most;
}

// MAX_MOVES, which no move has for its index, if there is none.
static int take_digit(const char **next) {
    const char *digit = **next != '\0' ? strchr(DIGITS, **next) : NULL;
    *next += digit != NULL;
    return digit != NULL ? (int)(digit - DIGITS) : MAX_MOVES;
}

static bool take_moves(const char **next, Position position, Line *line) {
    while (**next != ',' && **next != ' ') {
        MoveList legal;
        list_sorted_moves(&position, &legal);
        int index = accept(next, '+') ? BASE * take_digit(next) : 0;
        index += take_digit(next);
        if (index >= legal.count || line->length == KEPT_PLIES) {
            return false;
        }
        line->moves[line->length++] = legal.moves[index];
        position_play(&position, legal.moves[index]);
    }
    return line->length > 0;
}

static bool is_coherent(const Line *line) {
    const Exact by_score = line->score > 0 ? EXACT_WIN : EXACT_LOSS;
    return line->draw_rule != VERDICT_NO_MOVE &&
           (!is_decided(line->score) || line->exact == by_score) &&
           (has_winner(line) || line->timing == TIMING_UNKNOWN);
}

static bool take_value(const char **next, const KeptRecord *record, Line *line, uint64_t *effort) {
    const int64_t most[FIELD_COUNT] = {[SCORE] = SCORE_WIN,
                                       [EXTRA_EFFORT] =
                                           (int64_t)(MAX_EFFORT - record->values.nodes),
                                       [EXACT] = EXACT_WIN,
                                       [TIMING] = TIMING_LATE,
                                       [DRAW_RULE] = VERDICT_FORTY_KING_MOVES,
                                       [CONVERSION] = SCORE_MAX_PLIES};
    int64_t fields[FIELD_COUNT] = {0};
    *line = (Line){0};
    bool is_sound = accept(next, ' ') && take_moves(next, record->position, line);
    for (int i = 0; is_sound && i < FIELD_COUNT && accept(next, ','); i++) {
        is_sound = take_number(next, i == SCORE ? -most[i] : 0, most[i], &fields[i]);
    }
    if (!is_sound) {
        return false;
    }
    line->score = (Score)fields[SCORE];
    line->exact = (Exact)fields[EXACT];
    line->timing = (Timing)fields[TIMING];
    line->draw_rule = (Verdict)fields[DRAW_RULE];
    line->conversion_plies = (int)fields[CONVERSION];
    *effort = record->values.nodes + (uint64_t)fields[EXTRA_EFFORT];
    return is_coherent(line);
}

static bool take_values(const char **next, KeptRecord *record) {
    MoveList legal, sorted;
    generate_moves(&record->position, &legal);
    list_sorted_moves(&record->position, &sorted);
    int64_t nodes = 0;
    bool is_sound =
        legal.count > 0 && accept(next, ' ') && take_number(next, 1, (int64_t)MAX_EFFORT, &nodes);
    record->values.nodes = (uint64_t)nodes;
    record->values.count = legal.count;
    for (int i = 0; i < sorted.count && is_sound; i++) {
        const int index = move_list_find(&legal, sorted.moves[i]);
        Line *line = &record->values.lines[index];
        is_sound = take_value(next, record, line, &record->efforts[index]) &&
                   move_equal(line->moves[0], sorted.moves[i]);
    }
    return is_sound;
}

bool kept_parse_line(const char *line, KeptRecord *record, Error *error) {
    const size_t length = strlen(line);
    const KeptKey key = kept_key_of_line(line);
    const char *colon = strchr(key.text, ':');
    const char *seal = line + (length > SEAL_LENGTH ? length - SEAL_LENGTH : 0);
    if (colon == NULL || strcmp(seal, seal_of(line, (size_t)(seal - line)).text) != 0) {
        return FAIL(error, "the record is damaged");
    }
    const Formatted game = formatted("%.*s", (int)(colon - key.text), key.text);
    Variant variant;
    if (!parse_variant(game.text, &variant, NULL)) {
        return FAIL(error, "the record is of the game \"%s\", which this version does not play",
                    excerpt_of(game.text).text);
    }
    const char *next = line + strlen(key.text);
    return (parse_kallisto_position(variant, colon + 1, &record->position, NULL) &&
            strcmp(kept_key(&record->position).text, key.text) == 0 && take_values(&next, record) &&
            next == seal) ||
           FAIL(error, "the record is damaged");
}

bool kept_merge_lines(const char *kept, const char *added, char merged[KEPT_LINE_SIZE],
                      Error *error) {
    KeptRecord *records = malloc(2 * sizeof *records);
    const bool is_read = records != NULL ? kept_parse_line(added, &records[0], error)
                                         : FAIL(error, "there is not enough memory");
    if (is_read) {
        if (kept != NULL && kept_parse_line(kept, &records[1], NULL) &&
            position_equal(&records[0].position, &records[1].position)) {
            kept_merge(&records[0], &records[1]);
        }
        kept_write_line(&records[0], merged);
    }
    free(records);
    return is_read;
}

// ---- The exchange file ----

Formatted kept_file_foot(int64_t records) { return formatted("end %" PRId64, records); }

static bool read_head(KeptReader *reader, const char *line, Error *error) {
    const char *version = after_prefix(line, "ganymede-analysis ");
    int64_t number = 0;
    if (version == NULL || !parse_integer(version, &number) || number < 1) {
        return reader->has_begun ? FAIL(error, "line %" PRId64 " follows the end of the analysis",
                                        reader->line_number)
                                 : FAIL(error, "this is not a file of Ganymede's analysis");
    }
    if (strcmp(line, KEPT_FILE_HEAD) != 0) {
        return FAIL(error, "this analysis is from a later version of Ganymede");
    }
    reader->has_begun = reader->awaits_foot = true;
    reader->since_head = 0;
    return true;
}

static bool read_record(KeptReader *reader, const char *line, Error *error) {
    KeptRecord *record = malloc(sizeof *record);
    Error cause;
    const bool is_sound = record != NULL ? kept_parse_line(line, record, &cause)
                                         : FAIL(&cause, "there is not enough memory");
    free(record);
    reader->records += is_sound;
    reader->since_head += is_sound;
    return is_sound || FAIL(error, "line %" PRId64 ": %s", reader->line_number, cause.text);
}

bool kept_read_line(KeptReader *reader, const char *line, bool *is_record, Error *error) {
    reader->line_number++;
    *is_record = false;
    if (*skip_spaces(line) == '\0') {
        return true;
    }
    if (!reader->awaits_foot) {
        return read_head(reader, line, error);
    }
    if (after_prefix(line, "end ") == NULL) {
        return *is_record = read_record(reader, line, error);
    }
    reader->awaits_foot = false;
    return strcmp(line, kept_file_foot(reader->since_head).text) == 0 ||
           FAIL(error, "lines have been lost or added before line %" PRId64, reader->line_number);
}

bool kept_read_end(const KeptReader *reader, Error *error) {
    return !reader->has_begun ? FAIL(error, "this is not a file of Ganymede's analysis")
                              : !reader->awaits_foot || FAIL(error, "the analysis is cut short");
}
