#include "ganymede/protocol/hub_input.h"

#include <string.h>

#include "base/numbers.h"
#include "base/words.h"
#include "ganymede/arguments.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"

// Counting from a1 reverses the order of the ranks, so this is its own inverse.
static Square renumbered(Square square, HubNumbering numbering) {
    return (Square)(numbering == HUB_FROM_A1 ? (7 - square / 4) * 4 + square % 4 : square);
}

MoveText hub_move(Move move, HubNumbering numbering) {
    MoveText spelling;
    Text text = text_in(spelling.text, sizeof spelling.text);
    text_print(&text, "%d%c%d", renumbered(move.from, numbering) + 1, is_capture(move) ? 'x' : '-',
               renumbered(move.to, numbering) + 1);
    for (int index = 0; index < SQUARE_COUNT; index++) {
        if (set_has(move.captured, renumbered((Square)index, numbering))) {
            text_print(&text, "x%d", index + 1);
        }
    }
    return spelling;
}

static bool take_square(const char **next, HubNumbering numbering, Square *square) {
    int number = 0;
    for (; is_digit(**next) && number <= SQUARE_COUNT; ++*next) {
        number = number * 10 + (**next - '0');
    }
    *square = renumbered((Square)(clamp_int(number, 1, SQUARE_COUNT) - 1), numbering);
    return number >= 1 && number <= SQUARE_COUNT;
}

static bool take_separator(const char **next) {
    const bool is_there = **next == '-' || **next == 'x';
    *next += is_there;
    return is_there;
}

static bool parse_hub_move(const char *word, HubNumbering numbering, const Position *position,
                           Move *move) {
    Move written = {0};
    if (!take_square(&word, numbering, &written.from) || !take_separator(&word) ||
        !take_square(&word, numbering, &written.to)) {
        return false;
    }
    while (*word != '\0') {
        Square victim = 0;
        if (!take_separator(&word) || !take_square(&word, numbering, &victim)) {
            return false;
        }
        written.captured |= set_of(victim);
    }
    MoveList legal;
    generate_moves(position, &legal);
    const int index = move_list_find(&legal, written);
    if (index >= 0) {
        *move = legal.moves[index];
    }
    return index >= 0;
}

// A Kallisto string with the side first and "e" for an empty square.
static bool parse_hub_position(const char *string, Position *position, Error *error) {
    if ((string[0] != 'W' && string[0] != 'B') || strlen(string) != SQUARE_COUNT + 1 ||
        strspn(string, "wbWBe") != SQUARE_COUNT + 1) {
        return FAIL(error, "a position is W or B and then 32 of w b W B e, not \"%s\"",
                    excerpt_of(string).text);
    }
    KallistoPosition letters = {{0}};
    for (int square = 0; square < SQUARE_COUNT; square++) {
        letters.text[square] = (char)(string[square + 1] == 'e' ? '.' : string[square + 1]);
    }
    letters.text[SQUARE_COUNT] = string[0];
    return parse_kallisto_position(letters.text, position, error);
}

bool hub_take_field(char **rest, HubField *field) {
    char *name = *rest + (skip_spaces(*rest) - *rest);
    if (*name == '\0') {
        return false;
    }
    char *end = name + strcspn(name, "= \t");
    if (*end != '=') {
        *field = (HubField){name, end};
        *rest = end + (*end != '\0');
        *end = '\0';
        return true;
    }
    *end = '\0';
    const bool is_quoted = end[1] == '"';
    *field = (HubField){name, end + 1 + is_quoted};
    end = field->value + strcspn(field->value, is_quoted ? "\"" : " \t");
    *rest = end + (*end != '\0');
    *end = '\0';
    return true;
}

bool hub_read_position(char *arguments, HubNumbering numbering, Game *game, Error *error) {
    Position start = position_start();
    char no_moves[] = "";
    char *moves = no_moves;
    for (HubField field; hub_take_field(&arguments, &field);) {
        if (strcmp(field.name, "moves") == 0) {
            moves = field.value;
        } else if (strcmp(field.name, "pos") == 0 &&
                   !parse_hub_position(field.value, &start, error)) {
            return false;
        }
    }
    Game played = game_from(&start);
    for (const char *word = take_word(&moves); *word != '\0'; word = take_word(&moves)) {
        Move move;
        if (!parse_hub_move(word, numbering, &played.position, &move)) {
            return FAIL(error, "ply %u: \"%s\" is not a legal move when square 1 is %s",
                        (unsigned)played.plies + 1, excerpt_of(word).text,
                        numbering == HUB_FROM_A1 ? "a1" : "b8");
        }
        game_play(&played, move);
    }
    *game = played;
    return true;
}

typedef enum { DEPTH, NODES, MOVES, MOVE_TIME, TIME, INCREMENT, LEVEL_FIELD_COUNT } LevelField;

static void store_limit(Limits *limits, LevelField field, int64_t number) {
    if (field == DEPTH) {
        limits->depth = (int)clamp_int64(number, 1, MAX_DEPTH);
    } else if (field == NODES) {
        limits->nodes = (uint64_t)max_int64(number, 1);
    } else if (field == MOVES) {
        limits->clock.moves_to_go = (int)clamp_int64(number, 0, INT32_MAX);
    } else if (field == MOVE_TIME) {
        limits->move_time = max_int64(number, 1);
    } else if (field == TIME) {
        limits->has_clock = true;
        limits->clock.remaining = number;
    } else {
        limits->clock.increment = max_int64(number, 0);
    }
}

bool hub_read_level(char *arguments, HubLevel *level, Error *error) {
    static const char *const NAMES[LEVEL_FIELD_COUNT] = {"depth",     "nodes", "moves",
                                                         "move-time", "time",  "inc"};
    HubLevel next = level->was_used ? (HubLevel){0} : *level;
    for (HubField field; hub_take_field(&arguments, &field);) {
        next.is_infinite |= strcmp(field.name, "infinite") == 0;
        for (LevelField known = 0; known < LEVEL_FIELD_COUNT; known++) {
            int64_t number = 0;
            if (strcmp(field.name, NAMES[known]) != 0) {
                continue;
            }
            if (!parse_scaled(field.value, known >= MOVE_TIME ? 1000 : 1, &number)) {
                return FAIL(error, "%s needs a number, not \"%s\"", field.name,
                            excerpt_of(field.value).text);
            }
            store_limit(&next.limits, known, number);
            next.is_infinite = false;
        }
    }
    *level = next;
    return true;
}

Request hub_read_go(char *arguments, HubLevel *level) {
    enum { DEFAULT_MOVE_TIME = 1000 };
    Request request = {.limits = level->is_infinite ? (Limits){0} : level->limits,
                       .until_stopped = level->is_infinite};
    for (HubField field; hub_take_field(&arguments, &field);) {
        request.ponders |= strcmp(field.name, "ponder") == 0;
        if (strcmp(field.name, "analyze") == 0) {
            request.purpose = PURPOSE_ANALYSIS;
        }
    }
    Limits *limits = &request.limits;
    limits->clock.remaining += limits->clock.increment; // Hub adds it before the move
    if (!has_limit(limits)) {
        request.until_stopped |= request.purpose == PURPOSE_ANALYSIS;
        limits->move_time = request.until_stopped ? 0 : DEFAULT_MOVE_TIME;
    }
    level->was_used = true;
    return request;
}
