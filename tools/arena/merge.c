#include <limits.h>
#include <stdlib.h>

#include "arena/commands.h"
#include "arena/match/report.h"
#include "common/command.h"

static bool read_all(Results *results, Operands paths, Error *error) {
    int repeats = 0;
    for (int i = 0; i < paths.count; i++) {
        if (!results_read(results, paths.values[i], &repeats, error)) {
            return false;
        }
    }
    if (repeats > 0) {
        fprintf(stderr, "warning: %d games are given more than once, and count once\n", repeats);
    }
    return results->tally.count > 0 || FAIL(error, "no game has been played yet");
}

int run_merge(int argc, char **argv) {
    const char *sprt = NULL;
    const char *output = NULL;
    const Flag flags[] = {
        {"sprt", "LOW,HIGH", "also test these Elo gains, such as 0,5", .text = &sprt},
        {"results", "FILE", "add all the games to this file, which a match can resume from",
         .text = &output},
        {0},
    };
    const Syntax syntax = {
        "arena merge FILE... [FLAGS]",
        "Reports on the results files of one match: finished, interrupted or still running.", flags,
        1, INT_MAX};
    const Operands paths = read_arguments(&syntax, argc, argv);

    static Results results;
    Hypotheses test;
    Error error;
    const bool is_merged = (sprt == NULL || parse_hypotheses(sprt, &test, &error)) &&
                           read_all(&results, paths, &error) &&
                           (output == NULL || results_sync(&results, output, &error));
    if (is_merged) {
        print_report(&results, sprt != NULL ? &test : NULL);
    }
    return is_merged ? EXIT_SUCCESS : complain("%s", error.text);
}
