#include "pdn/readings.h"

#include <string.h>

enum { NO_FORK = -1 };

void readings_start(Readings *readings, Variant variant, PdnGame *game) {
    Reading *first = &readings->all[0];
    readings->count = 1;
    readings->fork_count = 0;
    memset(first->choices, 0, sizeof first->choices);
    first->departures = 0;
    first->tied_fork = first->assumed_fork = NO_FORK;
    first->builder.game = *game;
    builder_start(&first->builder, variant, &readings->scratch);
}

// The last one takes its place.
static void drop(Readings *readings, int index) {
    pdn_game_free(&readings->all[index].builder.game);
    if (index < --readings->count) {
        readings->all[index] = readings->all[readings->count];
    }
}

void readings_release(Readings *readings, PdnGame *game) {
    while (readings->count > 1) {
        drop(readings, readings->count - 1);
    }
    *game = first_reading(readings)->game;
}

// Leaves the better of the two at `kept`, with a note of the other.
static void merge(Readings *readings, int kept, int dropped) {
    Reading *a = &readings->all[kept];
    Reading *b = &readings->all[dropped];
    int fork = 0;
    while (a->choices[fork] == b->choices[fork]) {
        fork++;
    }
    const bool is_tie = a->departures == b->departures;
    if (b->departures < a->departures) {
        PdnGame worse = a->builder.game;
        *a = *b;
        b->builder.game = worse;
    }
    *(is_tie ? &a->tied_fork : &a->assumed_fork) = fork;
    drop(readings, dropped);
}

static bool cursors_equal(const PdnCursor *a, const PdnCursor *b) {
    for (int depth = 0; depth <= a->depth; depth++) {
        const PdnLine *x = &a->lines[depth];
        const PdnLine *y = &b->lines[depth];
        if (!position_equal(&x->position, &y->position) ||
            (x->has_move && !position_equal(&x->previous, &y->previous))) {
            return false;
        }
    }
    return true;
}

// When a variation ends, nothing can tell apart the readings that differed only within it.
static void merge_equal_readings(Readings *readings) {
    for (int i = readings->count - 1; i > 0; i--) {
        for (int j = 0; j < i; j++) {
            if (cursors_equal(&readings->all[i].builder.cursor, &readings->all[j].builder.cursor)) {
                merge(readings, j, i);
                break;
            }
        }
    }
}

static bool has_room(const Readings *readings, const MoveMatches *matches) {
    return readings->fork_count < MAX_FORKS &&
           readings->count + matches->list.count - 1 <= MAX_READINGS;
}

// Adds a reading for each move but the first.
static bool fork_reading(Readings *readings, const Reading *parent, const MoveMatches *matches,
                         Fault doubt, Error *error) {
    const int fork = readings->fork_count++;
    readings->forks[fork] = doubt;
    for (int i = 1; i < matches->list.count; i++) {
        Reading *child = &readings->all[readings->count++];
        *child = *parent;
        child->builder.game = pdn_game_copy(&parent->builder.game);
        child->choices[fork] = (uint8_t)i;
        child->departures += matches->has_literal;
        if (!builder_add_move(&child->builder, matches->list.moves[i], error)) {
            return false;
        }
    }
    return true;
}

typedef enum { READING_GOES_ON, READING_FAILS, GAME_FAILS } MoveStatus;

static MoveStatus add_move(Readings *readings, Reading *reading, const Token *token, int64_t line,
                           Error *error) {
    MoveMatches matches;
    if (!builder_match_move(&reading->builder, token, &matches, error)) {
        return READING_FAILS;
    }
    if (matches.list.count > 1) {
        const bool is_followed =
            has_room(readings, &matches)
                ? fork_reading(readings, reading, &matches, (Fault){line, *error}, error)
                : matches.has_literal;
        if (!is_followed) {
            return GAME_FAILS;
        }
    }
    return builder_add_move(&reading->builder, matches.list.moves[0], error) ? READING_GOES_ON
                                                                             : GAME_FAILS;
}

// From the last, so that a reading which is added or moved is never given the token twice.
bool readings_add(Readings *readings, const Token *token, int64_t line, Fault *fault) {
    fault->line = line;
    for (int i = readings->count - 1; i >= 0; i--) {
        Reading *reading = &readings->all[i];
        const MoveStatus status =
            token->kind == TOKEN_MOVE ? add_move(readings, reading, token, line, &fault->error)
            : builder_add(&reading->builder, token, &fault->error) ? READING_GOES_ON
                                                                   : GAME_FAILS;
        if (status == GAME_FAILS || (status == READING_FAILS && readings->count == 1)) {
            return false;
        }
        if (status == READING_FAILS) {
            drop(readings, i);
        }
    }
    if (token->kind == TOKEN_CLOSE || token->kind == TOKEN_SETUP) {
        merge_equal_readings(readings);
    }
    return true;
}

bool readings_finish(Readings *readings, Fault *fault) {
    while (readings->count > 1) {
        merge(readings, 0, readings->count - 1);
    }
    Reading *best = &readings->all[0];
    if (!builder_finish(&best->builder, &fault->error)) {
        return false;
    }
    if (best->tied_fork != NO_FORK) {
        *fault = readings->forks[best->tied_fork];
        return false;
    }
    if (best->assumed_fork != NO_FORK) {
        Text warnings = builder_start_warning(&best->builder);
        text_print(&warnings, _("%s, and is read with no landing left out"),
                   readings->forks[best->assumed_fork].error.text);
    }
    return true;
}
