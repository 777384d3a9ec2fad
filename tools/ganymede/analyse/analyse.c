#include <stdlib.h>

#include "common/board_drawing.h"
#include "common/console.h"
#include "ganymede/analyse/display.h"
#include "ganymede/analyse/json.h"
#include "ganymede/commands.h"
#include "ganymede/decimal.h"
#include "ganymede/engine_flags.h"
#include "ganymede/score_text.h"
#include "ganymede/typed_position.h"
#include "notation/player_move.h"
#include "rules/movegen.h"

enum { DEFAULT_LINES = 3, PIPED_MILLIS = 3000 };

typedef struct {
    const char *fen;
    int64_t lines;
    int64_t depth;
    int64_t nodes;
    const char *seconds;
    bool is_infinite;
    bool is_flipped;
    bool wants_json;
    FlagValues settings;
} Choices;

static Choices read_choices(int argc, char **argv) {
    Choices choices = {0};
    const Flag flags[] = {
        {"lines", "N", "how many of the best lines to show (3)", .number = &choices.lines, .min = 1,
         .max = MAX_LINES},
        {"time", "SECONDS", "stop after this time", .text = &choices.seconds},
        {"depth", "PLIES", "stop at this depth", .number = &choices.depth, .min = 1,
         .max = MAX_DEPTH},
        {"nodes", "N", "stop after this many nodes", .number = &choices.nodes, .min = 1,
         .max = INT64_MAX},
        {"infinite", NULL, "go on until interrupted, even when piped",
         .is_on = &choices.is_infinite},
        {"flip", NULL, "draw the board with Black at the bottom", .is_on = &choices.is_flipped},
        {"json", NULL, "print a JSON object on each line", .is_on = &choices.wants_json},
        engine_option_flag(&choices.settings),
        {0},
    };
    const Syntax syntax = {
        "ganymede analyse [FEN] [FLAGS]",
        "Shows the best lines of a position, such as W:Wa1,Kc3:Bb6,d6, or of the start.\n"
        "With no limit it runs until Ctrl-C at a terminal, and for 3 seconds when piped.",
        flags, 0, 1};
    const Operands operands = read_arguments(&syntax, argc, argv);
    choices.fen = operands.count > 0 ? operands.values[0] : NULL;
    return choices;
}

static bool has_limit(Limits limits) {
    return limits.move_time != 0 || limits.depth != 0 || limits.nodes != 0;
}

static bool read_limits(const Choices *choices, Limits *limits, Error *error) {
    *limits = (Limits){.depth = (int)choices->depth, .nodes = (uint64_t)choices->nodes};
    if (choices->seconds != NULL) {
        return parse_seconds_flag("time", choices->seconds, &limits->move_time, error);
    }
    if (!has_limit(*limits) && !choices->is_infinite && !console_is_terminal(stdout)) {
        limits->move_time = PIPED_MILLIS;
    }
    return true;
}

static int line_count_of(const Choices *choices, Engine *engine) {
    const int from_option = engine_options(engine).line_count;
    return choices->lines > 0 ? (int)choices->lines : from_option > 1 ? from_option : DEFAULT_LINES;
}

static void analyse_for_people(Engine *engine, Request request, bool is_flipped) {
    const Position position = engine_game(engine).position;
    const char *mover = side_name(position.turn);
    const BoardView view = {.has_colour = console_has_colour(stdout), .is_flipped = is_flipped};
    printf("%s\n", board_drawing(&position, view).text);
    if (!has_legal_move(&position)) {
        printf("%s has no legal move and has lost.\n", mover);
        return;
    }
    printf("%s to move. Scores are in men, for %s.%s\n\n", mover, mover,
           has_limit(request.limits) ? "" : " Ctrl-C stops.");
    Display display = {.is_live = view.has_colour};
    request.listener.on_report = show_report;
    request.listener.context = &display;
    const Answer answer = engine_search(engine, &request);
    printf("%sBest move: %s (%s)\n", display.is_live ? "\n" : "",
           player_move(&position, answer.best.moves[0]).text, score_text(answer.best.score).text);
}

int run_analyse(int argc, char **argv) {
    const Choices choices = read_choices(argc, argv);
    Position position;
    Request request = {.purpose = PURPOSE_ANALYSIS, .listener = terminal_listener()};
    Error error;
    if (!read_typed_position(choices.fen, &position, &error) ||
        !read_limits(&choices, &request.limits, &error)) {
        return complain("%s", error.text);
    }
    Engine *engine = engine_from_flags(&choices.settings, &error);
    if (engine == NULL) {
        return complain("%s", error.text);
    }
    const Game game = game_from(&position);
    engine_set_game(engine, &game);
    engine_prepare(engine, &request.listener);
    request.line_count = line_count_of(&choices, engine);
    console_catch_interrupts();
    if (choices.wants_json) {
        request.listener.on_report = print_json_report;
        const Answer answer = engine_search(engine, &request);
        print_json_answer(&answer);
    } else {
        analyse_for_people(engine, request, choices.is_flipped);
    }
    engine_destroy(engine);
    return EXIT_SUCCESS;
}
