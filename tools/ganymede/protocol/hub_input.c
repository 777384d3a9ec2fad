#include "ganymede/protocol/hub_input.h"

#include <string.h>

#include "base/numbers.h"
#include "base/words.h"
#include "ganymede/arguments.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"

MoveText hub_move(Move move, Numbering numbering) {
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

// Passes the separator too, if another square may follow it.
static bool take_square(const char **next, Numbering numbering, Square *square) {
    int number = 0;
    for (; is_digit(**next) && number <= SQUARE_COUNT; ++*next) {
        number = number * 10 + (**next - '0');
    }
    *next += (**next == '-' || **next == 'x') && (*next)[1] != '\0';
    *square = renumbered((Square)(number - 1), numbering);
    return number >= 1 && number <= SQUARE_COUNT;
}

static bool parse_hub_move(const char *word, Numbering numbering, const Position *position,
                           Move *move) {
    Move written = {0};
    if (!take_square(&word, numbering, &written.from) ||
        !take_square(&word, numbering, &written.to)) {
        return false;
    }
    for (Square victim = 0; *word != '\0'; written.captured |= set_of(victim)) {
        if (!take_square(&word, numbering, &victim)) {
            return false;
        }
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
static bool parse_hub_position(Variant variant, const char *string, Position *position,
                               Error *error) {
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
    return parse_kallisto_position(variant, letters.text, position, error);
}

bool hub_take_field(char **rest, HubField *field) {
    char *name = *rest + (skip_spaces(*rest) - *rest);
    if (*name == '\0') {
        return false;
    }
    char *end = name + strcspn(name, "= \t");
    *field = (HubField){name, end};
    if (*end == '=') {
        *end = '\0';
        const bool is_quoted = end[1] == '"';
        field->value = end + 1 + is_quoted;
        end = field->value + strcspn(field->value, is_quoted ? "\"" : " \t");
    }
    *rest = end + (*end != '\0');
    *end = '\0';
    return true;
}

bool hub_read_position(char *arguments, Numbering numbering, Game *game, Error *error) {
    Position start = position_start(game->position.variant);
    char no_moves[] = "";
    char *moves = no_moves;
    for (HubField field; hub_take_field(&arguments, &field);) {
        if (strcmp(field.name, "moves") == 0) {
            moves = field.value;
        } else if (strcmp(field.name, "pos") == 0 &&
                   !parse_hub_position(start.variant, field.value, &start, error)) {
            return false;
        }
    }
    Game played = game_from(&start);
    for (const char *word = take_word(&moves); *word != '\0'; word = take_word(&moves)) {
        Move move;
        if (!parse_hub_move(word, numbering, &played.position, &move)) {
            return FAIL(error, "ply %u: \"%s\" is not a legal move when square 1 is %s",
                        (unsigned)played.plies + 1, excerpt_of(word).text,
                        numbering == NUMBERED_FROM_A1 ? "a1" : "b8");
        }
        game_play(&played, move);
    }
    *game = played;
    return true;
}

// False if the name is of no limit. Counts and times differ in the scale of their numbers.
static bool set_limit(Limits *limits, const char *name, int64_t count, Millis millis) {
    if (strcmp(name, "depth") == 0) {
        limits->depth = (int)clamp_int64(count, 1, MAX_DEPTH);
    } else if (strcmp(name, "nodes") == 0) {
        limits->nodes = (uint64_t)max_int64(count, 1);
    } else if (strcmp(name, "moves") == 0) {
        limits->clock.moves_to_go = (int)clamp_int64(count, 0, INT32_MAX);
    } else if (strcmp(name, "move-time") == 0) {
        limits->move_time = max_int64(millis, 1);
    } else if (strcmp(name, "time") == 0) {
        limits->has_clock = true;
        limits->clock.remaining = millis;
    } else if (strcmp(name, "inc") == 0) {
        limits->clock.increment = max_int64(millis, 0);
    } else {
        return false;
    }
    return true;
}

bool hub_read_level(char *arguments, HubLevel *level, Error *error) {
    HubLevel next = level->was_used ? (HubLevel){0} : *level;
    for (HubField field; hub_take_field(&arguments, &field);) {
        int64_t count = 0;
        Millis millis = 0;
        const bool is_number =
            parse_scaled(field.value, 1, &count) && parse_scaled(field.value, 1000, &millis);
        const bool is_limit = set_limit(&next.limits, field.name, count, millis);
        if (is_limit && !is_number) {
            return FAIL(error, "%s needs a number, not \"%s\"", field.name,
                        excerpt_of(field.value).text);
        }
        next.is_infinite = strcmp(field.name, "infinite") == 0 || (next.is_infinite && !is_limit);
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
