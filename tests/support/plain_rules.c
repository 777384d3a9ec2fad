#include "support/plain_rules.h"

#include <ctype.h>
#include <string.h>

#include "base/numbers.h"
#include "support/testing.h"

enum { EMPTY = '.', TAKEN = 'x', OUTSIDE = '#', TURN = 32 };

typedef struct {
    int file;
    int rank;
} Spot;

// A move under way. Its piece is off the board, and its victims are still on it.
typedef struct {
    PlainRoute route;
    const Rules *rules;
    char piece;
    Spot spot;
} Walk;

static const Spot DIAGONALS[] = {{-1, 1}, {1, 1}, {-1, -1}, {1, -1}};

static Spot beyond(Spot spot, Spot step) {
    return (Spot){spot.file + step.file, spot.rank + step.rank};
}

static int index_of(Spot spot) { return (7 - spot.rank) * 4 + spot.file / 2; }

static int letter_at(const Walk *walk, Spot spot) {
    const bool is_inside = spot.file >= 0 && spot.file < 8 && spot.rank >= 0 && spot.rank < 8;
    return is_inside ? walk->route.after[index_of(spot)] : OUTSIDE;
}

static bool is_white(const Walk *walk) { return tolower(walk->piece) == 'w'; }

static bool is_flying_king(const Walk *walk) {
    return isupper(walk->piece) && !walk->rules->short_kings;
}

static bool may_go(const Walk *walk, Spot step) {
    return isupper(walk->piece) || step.rank == (is_white(walk) ? 1 : -1);
}

static void add_name(char *spelling, const char *separator, Spot spot) {
    const size_t length = strlen(spelling);
    snprintf(spelling + length, sizeof "-a1", "%s%c%c", separator, 'a' + spot.file,
             '1' + spot.rank);
}

static void crown_on_last_rank(Walk *walk) {
    if (walk->spot.rank == (is_white(walk) ? 7 : 0)) {
        walk->piece = (char)toupper(walk->piece);
    }
}

static Walk landed(Walk walk, const char *separator, Spot spot) {
    walk.spot = spot;
    add_name(walk.route.landings, separator, spot);
    if (walk.rules->crowning == CROWNED_AT_ONCE) {
        crown_on_last_rank(&walk);
    }
    return walk;
}

static bool has_same_ends(const char *a, const char *b) {
    return strncmp(a, b, 2) == 0 && strcmp(a + strlen(a) - 2, b + strlen(b) - 2) == 0;
}

static void finish(Walk walk, const char *separator, PlainRoutes *list) {
    PlainRoute *route = &walk.route;
    add_name(route->victims, separator, walk.spot);
    for (char *taken; (taken = strchr(route->after, TAKEN)) != NULL;) {
        *taken = EMPTY;
    }
    crown_on_last_rank(&walk);
    route->after[index_of(walk.spot)] = walk.piece;
    route->after[TURN] = is_white(&walk) ? 'b' : 'w';
    for (const PlainRoute *other = list->routes; other < list->routes + list->count; other++) {
        route->is_repeat |= has_same_ends(other->victims, route->victims) &&
                            strcmp(other->after, route->after) == 0;
    }
    assert_true(list->count < COUNT_OF(list->routes));
    list->routes[list->count++] = *route;
}

// Returns how many squares the piece could land on, behind a victim in this direction.
static int jumps_along(const Walk *walk, Spot step, Walk jumps[6]) {
    if (walk->rules->men_capture_forwards && !may_go(walk, step)) {
        return 0;
    }
    const bool flies = is_flying_king(walk);
    Spot victim = beyond(walk->spot, step);
    while (flies && letter_at(walk, victim) == EMPTY) {
        victim = beyond(victim, step);
    }
    if (tolower(letter_at(walk, victim)) != (is_white(walk) ? 'b' : 'w')) {
        return 0;
    }
    Walk taking = *walk;
    taking.route.after[index_of(victim)] = TAKEN;
    add_name(taking.route.victims, ":", victim);
    int count = 0;
    for (Spot spot = beyond(victim, step); letter_at(walk, spot) == EMPTY && (flies || count == 0);
         spot = beyond(spot, step)) {
        jumps[count++] = landed(taking, ":", spot);
    }
    return count;
}

// False if there is nothing to capture from here.
static bool add_captures(const Walk *walk, PlainRoutes *list) {
    const int before = list->count;
    for (int d = 0; d < COUNT_OF(DIAGONALS); d++) {
        Walk jumps[6];
        const int count = jumps_along(walk, DIAGONALS[d], jumps);
        bool goes_on = false;
        for (int i = 0; i < count; i++) {
            goes_on |= add_captures(&jumps[i], list);
        }
        for (int i = 0; i < count && !goes_on; i++) {
            finish(jumps[i], ":", list);
        }
    }
    return list->count > before;
}

static void add_quiet_moves(const Walk *walk, PlainRoutes *list) {
    const bool flies = is_flying_king(walk);
    for (int d = 0; d < COUNT_OF(DIAGONALS); d++) {
        const Spot step = DIAGONALS[d];
        bool may_step = may_go(walk, step);
        for (Spot spot = beyond(walk->spot, step); may_step && letter_at(walk, spot) == EMPTY;
             spot = beyond(spot, step)) {
            finish(landed(*walk, "-", spot), "", list);
            may_step = flies;
        }
    }
}

static void keep_longest(PlainRoutes *list) {
    size_t longest = 0;
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        const size_t length = strlen(list->routes[i].victims);
        if (length > longest) {
            longest = length;
            kept = 0;
        }
        if (length == longest) {
            list->routes[kept++] = list->routes[i];
        }
    }
    list->count = kept;
}

void plain_routes(Variant variant, const char *position, PlainRoutes *list) {
    Walk walks[32];
    int count = 0;
    for (int rank = 0; rank < 8; rank++) {
        for (Spot spot = {rank % 2, rank}; spot.file < 8; spot.file += 2) {
            if (tolower(position[index_of(spot)]) == position[TURN]) {
                Walk *walk = &walks[count++];
                *walk = (Walk){
                    .rules = &RULES[variant], .piece = position[index_of(spot)], .spot = spot};
                memcpy(walk->route.after, position, TURN);
                walk->route.after[index_of(spot)] = EMPTY;
                add_name(walk->route.victims, "", spot);
                add_name(walk->route.landings, "", spot);
            }
        }
    }
    list->count = 0;
    bool has_capture = false;
    for (int i = 0; i < count; i++) {
        has_capture |= add_captures(&walks[i], list);
    }
    for (int i = 0; i < count && !has_capture; i++) {
        add_quiet_moves(&walks[i], list);
    }
    if (RULES[variant].compulsory == MOST_PIECES) {
        keep_longest(list);
    }
}
