#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "common/numbers_flag.h"
#include "ganymede/arguments.h"
#include "ganymede/commands.h"
#include "ganymede/play/dialogue.h"
#include "ganymede/play/resuming.h"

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

static bool set_up_board(const Arguments *given, Sitting *sitting, Error *error) {
    TimeControl control = {0};
    if (given->clock != NULL && !parse_time_control(given->clock, &control, error)) {
        return false;
    }
    if (given->resumed_file != NULL) {
        return given->fen == NULL ? resume_sitting(sitting, given->resumed_file, control, error)
                                  : FAIL(error, "give --fen or --resume, not both");
    }
    Position start;
    if (!read_typed_position(given->fen, &start, error)) {
        return false;
    }
    sitting_start(sitting, &start, start.turn, control);
    return true;
}

static bool set_up(const Arguments *given, Dialogue *dialogue, Error *error) {
    if (given->level != LEVEL_NOT_GIVEN &&
        !engine_set_number(dialogue->engine, "Level", given->level, error)) {
        return false;
    }
    const Listener listener = terminal_listener();
    engine_prepare(dialogue->engine, &listener);
    dialogue->saved.squares = square_style(given->wants_numbers);
    dialogue->move_time = given->clock == NULL ? DEFAULT_MOVE_TIME : 0;
    return (given->seconds == NULL ||
            parse_seconds_flag("time", given->seconds, &dialogue->move_time, error)) &&
           set_up_board(given, &dialogue->sitting, error) &&
           (given->side == NULL || parse_side(given->side, &dialogue->sitting.person, error));
}

int run_play(int argc, char **argv) {
    static Dialogue dialogue;
    const Arguments given = read_own_arguments(argc, argv);
    Error error;
    dialogue.engine = engine_from_flags(&given.settings, &error);
    if (dialogue.engine == NULL) {
        return complain("%s", error.text);
    }
    const int status =
        set_up(&given, &dialogue, &error) ? hold_dialogue(&dialogue) : complain("%s", error.text);
    engine_destroy(dialogue.engine);
    return status;
}
