#include "arena/match/results.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "base/whole_file.h"
#include "base/words.h"
#include "common/files.h"

static const char SIGNATURE[] = "# arena results, version 1";
static const char COLUMNS[] = "game\tresult\tending\tplies\tfirst_ms\tsecond_ms";
static const char *const LABEL_WORDS[LABEL_COUNT] = {
    "# first:", "# second:", "# first is:", "# second is:", "# terms:"};
static const char *const OUTCOME_WORDS[] = {"loss", "draw", "win"};
static const char *const FORFEIT_WORDS[FORFEIT_COUNT] = {"rules", "illegal", "crash", "hang",
                                                         "time"};

typedef struct {
    Results *results;
    int repeats;
    int header_lines; // that have been read
} Reading;

enum { HEADER_LINES = 1 + LABEL_COUNT + 1 };

static int find_word(const char *word, const char *const *words, int count) {
    while (--count >= 0 && strcmp(word, words[count]) != 0) {
    }
    return count;
}

static bool read_label(Results *results, int label, const char *line, Error *error) {
    const char *value = after_word(line, LABEL_WORDS[label]);
    char *known = results->labels[label];
    if (value == NULL) {
        return FAIL(error, "\"%s\" is missing", LABEL_WORDS[label]);
    }
    if (known[0] == '\0') {
        Text text = text_in(known, LABEL_SIZE);
        text_add_printable(&text, value, "\t");
    }
    return strcmp(known, value) == 0 ||
           FAIL(error, "these are the results of another match: \"%s\", not \"%s\"", value, known);
}

static bool read_header(Results *results, int index, const char *line, Error *error) {
    if (index == 0) {
        return strcmp(line, SIGNATURE) == 0 ||
               FAIL(error, "not a results file, which starts with \"%s\"", SIGNATURE);
    }
    if (index <= LABEL_COUNT) {
        return read_label(results, index - 1, line, error);
    }
    return strcmp(line, COLUMNS) == 0 || FAIL(error, "the names of the columns are missing");
}

static bool read_count(const char *word, int64_t *count) {
    return parse_integer(word, count) && *count >= 0 && *count <= INT32_MAX;
}

static bool parse_row(const char *line, int *number, Result *result) {
    char words[7][16];
    int64_t game = 0;
    int64_t plies = 0;
    if (sscanf(line, "%15s %15s %15s %15s %15s %15s %15s", words[0], words[1], words[2], words[3],
               words[4], words[5], words[6]) != 6) {
        return false;
    }
    const int outcome = find_word(words[1], OUTCOME_WORDS, COUNT_OF(OUTCOME_WORDS));
    const int forfeit = find_word(words[2], FORFEIT_WORDS, FORFEIT_COUNT);
    if (!read_count(words[0], &game) || game < 1 || game > MAX_GAMES || outcome < 0 ||
        forfeit < 0 || (outcome == OUTCOME_DRAW && forfeit != FORFEIT_NONE) ||
        !read_count(words[3], &plies)) {
        return false;
    }
    *number = (int)game - 1;
    *result =
        (Result){.outcome = (Outcome)outcome, .forfeit = (Forfeit)forfeit, .plies = (int32_t)plies};
    return read_count(words[4], &result->time_used[FIRST]) &&
           read_count(words[5], &result->time_used[SECOND]);
}

static bool read_line(FileLine line, void *context, Error *error) {
    Reading *reading = context;
    if (*skip_spaces(line.text) == '\0') {
        return true;
    }
    if (reading->header_lines < HEADER_LINES) {
        return read_header(reading->results, reading->header_lines++, line.text, error);
    }
    int number = 0;
    Result result;
    if (!parse_row(line.text, &number, &result)) {
        return !line.has_ending ||
               FAIL(error, "\"%s\" is not the result of a game", excerpt_of(line.text).text);
    }
    reading->repeats += !tally_add(&reading->results->tally, number, result);
    return true;
}

bool results_read(Results *results, const char *path, int *repeats, Error *error) {
    Reading reading = {.results = results};
    const bool is_read = read_lines(path, NULL, read_line, &reading, error);
    *repeats += reading.repeats;
    return is_read;
}

static void print_row(FILE *file, int number, Result result) {
    fprintf(file, "%d\t%s\t%s\t%d\t%" PRId64 "\t%" PRId64 "\n", number + 1,
            OUTCOME_WORDS[result.outcome], FORFEIT_WORDS[result.forfeit], result.plies,
            result.time_used[FIRST], result.time_used[SECOND]);
}

bool results_append(FILE *file, const char *path, int number, Result result, Error *error) {
    // Rows added to a file that has lost its name would be lost too.
    FILE *named = file_open(path, "rb");
    const bool has_name = named != NULL && file_is_same(file, named);
    close_if_open(named);
    if (!has_name) {
        return FAIL(error, "%s was moved or replaced: does another match use it too?", path);
    }
    print_row(file, number, result);
    return fflush(file) == 0 || FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

static bool print_all(FILE *file, const void *context) {
    const Results *results = context;
    fprintf(file, "%s\n", SIGNATURE);
    for (int label = 0; label < LABEL_COUNT; label++) {
        fprintf(file, "%s %s\n", LABEL_WORDS[label], results->labels[label]);
    }
    fprintf(file, "%s\n", COLUMNS);
    for (int number = 0, left = results->tally.count; left > 0; number++) {
        if (results->tally.games[number].is_played) {
            print_row(file, number, results->tally.games[number]);
            left--;
        }
    }
    return true;
}

bool results_sync(Results *results, const char *path, Error *error) {
    FILE *file = file_open(path, "rb");
    const bool is_new = file == NULL && errno == ENOENT;
    close_if_open(file);
    int repeats = 0;
    return (is_new || results_read(results, path, &repeats, error)) &&
           write_whole_file(path, print_all, results, error);
}
