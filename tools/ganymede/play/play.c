#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "common/pdn_output.h"
#include "embedded.h"
#include "ganymede/arguments.h"
#include "ganymede/commands.h"
#include "ganymede/play/terminal.h"

enum { LEVEL_NOT_GIVEN = -1 };

typedef struct {
    const char *side;
    int64_t level;
    const char *clock;
    const char *seconds;
    const char *fen;
    const char *resumed_file;
    bool wants_numbers;
    FlagValues settings;
} Arguments;

static Arguments read_own_arguments(int argc, char **argv) {
    Arguments given = {.level = LEVEL_NOT_GIVEN};
    const Flag flags[] = {
        {"side", "SIDE", "yours: white, black or random (the side to move)", .text = &given.side},
        {"level", "N", "from 1 (weakest) to 9; 0 is full strength (0)", .number = &given.level,
         .max = MAX_LEVEL},
        {"clock", "M[+S]", "minutes each, and seconds added a move, such as 5+3 (none)",
         .text = &given.clock},
        {"time", "SECONDS", "the most for a reply (0.5, or by the clock)", .text = &given.seconds},
        {"fen", "FEN", "the position, in place of the start", .text = &given.fen},
        {"resume", "FILE", "go on with a game saved as PDN", .text = &given.resumed_file},
        numbers_flag(&given.wants_numbers),
        engine_option_flag(&given.settings),
        {0},
    };
    const Syntax syntax = {"ganymede play [FLAGS]",
                           "Plays a game against you. However you leave, the game is saved as PDN.",
                           flags, 0, 0};
    read_arguments(&syntax, argc, argv);
    return given;
}

static bool parse_side(const char *name, Side *side, Error *error) {
    if (equal_ignoring_case(name, "white") || equal_ignoring_case(name, "w")) {
        *side = WHITE;
    } else if (equal_ignoring_case(name, "black") || equal_ignoring_case(name, "b")) {
        *side = BLACK;
    } else if (equal_ignoring_case(name, "random")) {
        *side = scramble((uint64_t)clock_micros()) % 2 == 0 ? WHITE : BLACK;
    } else {
        return FAIL(error, "--side must be white, black or random, not \"%s\"",
                    excerpt_of(name).text);
    }
    return true;
}

static bool parse_time_control(const char *string, TimeControl *control, Error *error) {
    enum { MINUTE = 60000, LONGEST = 24 * 60 * MINUTE };
    Excerpt minutes = excerpt_of(string);
    char *plus = strchr(minutes.text, '+');
    if (plus != NULL) {
        *plus = '\0';
    }
    return (parse_scaled(minutes.text, MINUTE, &control->initial) &&
            (plus == NULL || parse_scaled(plus + 1, 1000, &control->increment)) &&
            control->initial > 0 && control->initial <= LONGEST && control->increment >= 0 &&
            control->increment <= LONGEST) ||
           FAIL(error, "--clock must be minutes+seconds, such as 5+3, up to a day, not \"%s\"",
                excerpt_of(string).text);
}

static bool set_up_board(const Arguments *given, LiveGame *live, Error *error) {
    live->builtin_table = embedded_assets().builtin_table;
    if (given->clock != NULL && !parse_time_control(given->clock, &live->control, error)) {
        return false;
    }
    if (given->resumed_file != NULL) {
        return given->fen == NULL ? resume_game(live, given->resumed_file, error)
                                  : FAIL(error, "give --fen or --resume, not both");
    }
    Position start;
    if (!read_typed_position(given->fen, &start, error)) {
        return false;
    }
    live_game_start(live, &start);
    return true;
}

static bool set_up(const Arguments *given, TerminalGame *terminal, Error *error) {
    if (given->level != LEVEL_NOT_GIVEN &&
        !engine_set_number(terminal->engine, "Level", given->level, error)) {
        return false;
    }
    const Listener listener = terminal_listener();
    engine_prepare(terminal->engine, &listener);
    terminal->saved.squares = square_style(given->wants_numbers);
    terminal->move_time = given->clock == NULL ? DEFAULT_MOVE_TIME : 0;
    return (given->seconds == NULL ||
            parse_seconds_flag("time", given->seconds, &terminal->move_time, error)) &&
           set_up_board(given, &terminal->live, error) &&
           (given->side == NULL || parse_side(given->side, &terminal->live.human, error));
}

int run_play(int argc, char **argv) {
    static TerminalGame terminal;
    const Arguments given = read_own_arguments(argc, argv);
    Error error;
    terminal.engine = engine_from_flags(&given.settings, &error);
    if (terminal.engine == NULL) {
        return complain("%s", error.text);
    }
    const int status = set_up(&given, &terminal, &error) ? play_in_terminal(&terminal)
                                                         : complain("%s", error.text);
    engine_destroy(terminal.engine);
    return status;
}
