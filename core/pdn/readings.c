#include "pdn/readings.h"

enum { NO_FORK = -1 };

void readings_start(Readings *readings, const PdnGame *record, Variant variant) {
    readings->count = 1;
    readings->fork_count = 0;
    readings->has_failed = readings->is_refused_by_name = false;
    Reading *first = &readings->all[0];
    memset(first->choices, 0, sizeof first->choices);
    first->departures = 0;
    first->tied_fork = first->assumed_fork = NO_FORK;
    builder_start(&first->builder, record, variant);
}

static Reading *add_copy(Readings *readings, const Reading *parent) {
    Reading *copy = &readings->all[readings->count++];
    *copy = *parent;
    copy->builder.game = pdn_game_copy(&parent->builder.game);
    return copy;
}

// The last one takes its place.
static void drop(Readings *readings, int index) {
    pdn_game_free(&readings->all[index].builder.game);
    if (index < --readings->count) {
        readings->all[index] = readings->all[readings->count];
    }
}

static void keep_first(Readings *readings) {
    while (readings->count > 1) {
        drop(readings, readings->count - 1);
    }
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

// Each move that the token fits, but the first, goes to a copy of the reading. With no room for
// those it fails, unless the first is spelled out.
static bool add_matches(Readings *readings, Reading *reading, const MoveMatches *matches,
                        const Fault *doubt) {
    const MoveList *list = &matches->list;
    const bool has_room =
        readings->fork_count < MAX_FORKS && readings->count + list->count - 1 <= MAX_READINGS;
    if (list->count > 1 && has_room) {
        for (int i = 1; i < list->count; i++) {
            Reading *child = add_copy(readings, reading);
            child->choices[readings->fork_count] = (uint8_t)i;
            child->departures += matches->has_literal;
            builder_add_move(&child->builder, list->moves[i]);
        }
        readings->forks[readings->fork_count++] = *doubt;
    } else if (list->count > 1 && !matches->has_literal) {
        return false;
    }
    builder_add_move(&reading->builder, list->moves[0]);
    return true;
}

// From the last, so that a reading which is added or moved is never given the token twice.
static bool add_to_all(Readings *readings, const Token *token, Fault *fault) {
    const int first = readings->has_failed ? 1 : 0;
    bool goes_on = true;
    for (int i = readings->count - 1; i >= first && goes_on; i--) {
        Reading *reading = &readings->all[i];
        MoveMatches matches;
        if (token->kind != TOKEN_MOVE) {
            goes_on = builder_add(&reading->builder, token, &fault->error);
        } else if (builder_match_move(&reading->builder, token, &matches, &fault->error)) {
            goes_on = add_matches(readings, reading, &matches, fault);
        } else if (readings->count > 1) {
            drop(readings, i);
        } else {
            goes_on = false;
        }
    }
    for (int i = first; i < readings->count && goes_on; i++) {
        goes_on = pdn_check_room(&readings->all[i].builder.game, 0, &fault->error);
    }
    if (!goes_on) {
        keep_first(readings);
    } else if (token->kind == TOKEN_CLOSE || token->kind == TOKEN_SETUP) {
        merge_equal_readings(readings);
    }
    return goes_on;
}

static bool has_same_moves(const Rules *a, const Rules *b) {
    return a->short_kings == b->short_kings && a->men_capture_forwards == b->men_capture_forwards &&
           a->crowning == b->crowning && a->compulsory == b->compulsory;
}

// The moves do not tell giveaway from its parent.
static bool may_be_of(const Builder *builder, Variant variant) {
    const Rules *own = &RULES[builder->rules.variant];
    const Rules *other = &RULES[variant];
    return !builder->rules.is_named && !other->no_move_wins && !has_same_moves(other, own) &&
           (builder->has_setup || other->black_may_begin ||
            other->black_begins == own->black_begins);
}

static void try_other_rules(Readings *readings) {
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        if (may_be_of(first_reading(readings), variant)) {
            Reading *other = add_copy(readings, &readings->all[0]);
            other->tied_fork = NO_FORK;
            if (!builder_change_rules(&other->builder, variant)) {
                drop(readings, readings->count - 1);
            }
        }
    }
}

void readings_add(Readings *readings, const Token *token, int64_t line) {
    Fault *fault = &readings->fault;
    if (!readings->has_failed) {
        fault->line = line;
        readings->has_failed = !add_to_all(readings, token, fault);
        if (readings->has_failed && token->kind == TOKEN_MOVE) {
            try_other_rules(readings);
        }
    }
    if (readings->has_failed && readings->count > 1) {
        add_to_all(readings, token, &(Fault){0});
    }
    // A tag that names other rules explains any fault before it, such as a FEN for another board.
    if (readings->has_failed && token->kind == TOKEN_TAG && !readings->is_refused_by_name) {
        Text warnings = warnings_of(first_reading(readings));
        readings->is_refused_by_name =
            !read_rules_tag(&first_reading(readings)->rules, tag_name(token).text,
                            span_text(token->text).text, &warnings, &fault->error);
        fault->line = readings->is_refused_by_name ? line : fault->line;
    }
}

// Leaves the best of the readings under these rules, and gives it if it is the only good one.
static const PdnGame *settle(Readings *readings, Variant variant, Fault *fault) {
    int best = -1;
    for (int i = 0; i < readings->count && best < 0; i++) {
        best = readings->all[i].builder.rules.variant == variant ? i : best;
    }
    for (int i = readings->count - 1; i > best; i--) {
        if (readings->all[i].builder.rules.variant == variant) {
            merge(readings, best, i);
        }
    }
    Reading *reading = best >= 0 ? &readings->all[best] : NULL;
    if (reading == NULL || !builder_finish(&reading->builder, &fault->error)) {
        return NULL;
    }
    if (reading->tied_fork != NO_FORK) {
        *fault = readings->forks[reading->tied_fork];
        return NULL;
    }
    if (reading->assumed_fork != NO_FORK) {
        Text warnings = warnings_of(&reading->builder);
        text_add_clause(&warnings, _("%s, and is read with no landing left out"),
                        readings->forks[reading->assumed_fork].error.text);
    }
    return &reading->builder.game;
}

// Adds to the reason for refusing the game: the rules that allow it, and what to do.
static void advise(Readings *readings, Error *error) {
    const Builder *refusing = first_reading(readings);
    Text advice = {error->text, sizeof error->text, .length = strlen(error->text)};
    bool is_legal = false;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        const PdnGame *game =
            variant != refusing->rules.variant ? settle(readings, variant, &(Fault){0}) : NULL;
        if (game != NULL) {
            const bool names_first_side =
                RULES[variant].black_may_begin && game->start.turn == WHITE;
            text_add_clause(&advice,
                            _("the game is legal in %s: add the tag [GameType \"%d%s\"], or on the "
                              "command line --variant %s"),
                            _(RULES[variant].title), RULES[variant].game_type,
                            names_first_side ? ",W,8,8,A0,0" : "", VARIANT_NAMES[variant]);
            is_legal = true;
        }
    }
    // Games that we do not play also part from ours where a capture is pending.
    if (!is_legal && refusing->has_ignored_capture && !refusing->rules.is_named) {
        error_set(error, "%s (with no GameType tag, the game may be of other rules)", error->text);
    }
}

bool readings_finish(Readings *readings, PdnGame *record) {
    const Builder *first = first_reading(readings);
    const bool is_good =
        !readings->has_failed && settle(readings, first->rules.variant, &readings->fault) != NULL;
    if (readings->has_failed) {
        advise(readings, &readings->fault.error);
    }
    keep_first(readings);
    *record = first->game;
    return is_good;
}
