#include <stdlib.h>

#include "base/numbers.h"
#include "common/pdn_output.h"
#include "ganymede/arguments.h"
#include "ganymede/commands.h"
#include "ganymede/review/annotation.h"
#include "ganymede/review/game_file.h"

enum { DEFAULT_MILLIS = 60 };

// The flags that need reading before they go into the plan.
typedef struct {
    const char *seconds;
    int64_t nodes;
    int64_t threads;
    const char *games;
    const char *language;
    const char *encoding;
    bool wants_numbers;
    FlagValues settings;
} Arguments;

static bool read_language(const char *name, AnnotationPlan *plan, Error *error) {
    const bool is_russian = name != NULL && equal_ignoring_case(name, "ru");
    plan->language = is_russian ? LANGUAGE_RUSSIAN : LANGUAGE_ENGLISH;
    plan->report_language = is_russian ? "ru" : name != NULL ? "en" : "";
    return name == NULL || is_russian || equal_ignoring_case(name, "en") ||
           FAIL(error, "--language must be en or ru, not \"%s\"", excerpt_of(name).text);
}

static bool read_budget(const Arguments *given, Limits *limits, Error *error) {
    limits->nodes = (uint64_t)given->nodes;
    limits->move_time = given->nodes == 0 ? DEFAULT_MILLIS : 0;
    return given->seconds == NULL ||
           parse_seconds_flag("time", given->seconds, &limits->move_time, error);
}

static bool complete_plan(const Arguments *given, AnnotationPlan *plan, Error *error) {
    if (plan->pdn_path == NULL && plan->html_path == NULL) {
        return FAIL(error, "name an output: -o OUT.pdn, --html REPORT.html, or both");
    }
    plan->squares = square_style(given->wants_numbers);
    return parse_encoding(given->encoding, &plan->encoding, error) &&
           read_language(given->language, plan, error) &&
           (given->games == NULL || parse_game_list(given->games, &plan->selection, error));
}

int run_annotate(int argc, char **argv) {
    AnnotationPlan plan = {0};
    Arguments given = {.threads = clamp_int(processor_count(), 1, MAX_ANALYSTS),
                       .encoding = "auto"};
    const Flag flags[] = {
        {"output", "OUT.pdn", "the annotated games; \"-\" is standard output", 'o',
         .text = &plan.pdn_path},
        {"html", "REPORT.html", "a report to open in a browser", .text = &plan.html_path},
        {"games", "LIST", "only these games, such as 1,4-6,10-", .text = &given.games},
        {"player", "NAME", "only games where a name contains this", .text = &plan.selection.player},
        {"time", "SECONDS", "for the first look at each move (default 0.06)",
         .text = &given.seconds},
        {"nodes", "N", "the same in nodes, which gives repeatable results", .number = &given.nodes,
         .min = 1, .max = INT64_MAX / SECOND_LOOK_FACTOR},
        {"threads", "N", "moves analysed at once (default: all cores)", .number = &given.threads,
         .min = 1, .max = MAX_ANALYSTS},
        {"language", "en|ru", "of the comments and the report", .text = &given.language},
        numbers_flag(&given.wants_numbers),
        encoding_flag(&given.encoding),
        engine_option_flag(&given.settings),
        {0},
    };
    const Syntax syntax = {
        "ganymede annotate FILE -o OUT.pdn [--html REPORT.html] [FLAGS]",
        "Marks the inaccuracies, mistakes, blunders, missed wins and only moves in a PDN file,\n"
        "and adds the better lines. Each game is saved as soon as it is finished.",
        flags, 1, 1};
    plan.input_path = read_arguments(&syntax, argc, argv).values[0];

    Analysts analysts = {0};
    Error error;
    const bool is_ready = complete_plan(&given, &plan, &error) &&
                          read_budget(&given, &analysts.first_look, &error) &&
                          analysts_start(&analysts, (int)given.threads, &given.settings, &error);
    const int status = is_ready ? annotate_games(&plan, &analysts) : complain("%s", error.text);
    analysts_stop(&analysts);
    return status;
}
