#include "rules/capture.h"

#include <stddef.h>

// The diagonals that fall from north-west to south-east, and those that rise, from west to east.
static const SquareSet FALLING[8] = {0x10000000, 0x21100000, 0x42211000, 0x84422110,
                                     0x08844221, 0x00088442, 0x00000884, 0x00000008};
static const SquareSet RISING[7] = {0x00000011, 0x00001122, 0x00112244, 0x11224488,
                                    0x22448800, 0x44880000, 0x88000000};

static SquareSet lowest_of(SquareSet set) { return set & (0U - set); }
static SquareSet highest_of(SquareSet set) { return set_of(set_last(set | 1U)) & set; }

SquareSet capturing_kings(const Placement *pieces, Side side) {
    const SquareSet other = pieces->by_side[opponent_of(side)];
    const SquareSet occupied = pieces->by_side[side] | other;
    SquareSet capturers = 0;
    for (SquareSet kings = pieces->by_side[side] & pieces->kings; kings != 0;) {
        const Square king = set_take(&kings);
        const SquareSet falling = FALLING[(file_of(king) + rank_of(king)) >> 1] & occupied;
        const SquareSet rising = RISING[(file_of(king) - rank_of(king) + 6) >> 1] & occupied;
        const SquareSet north = set_of(king) - 1;
        const SquareSet south = ~north << 1;
        const SquareSet landings = north_west(highest_of(falling & north) & other) |
                                   north_east(highest_of(rising & north) & other) |
                                   south_west(lowest_of(rising & south) & other) |
                                   south_east(lowest_of(falling & south) & other);
        capturers |= (SquareSet)((landings & ~occupied) != 0) << king;
    }
    return capturers;
}

static SquareSet capturing_men(const Position *position) {
    const SquareSet other = pieces_of(position, opponent_of(position->turn));
    const SquareSet empty = empty_squares(position);
    return men_of(position, position->turn) &
           (north_west(north_west(empty) & other) | north_east(north_east(empty) & other) |
            south_west(south_west(empty) & other) | south_east(south_east(empty) & other));
}

// A depth-first walk over the mailbox. A captured piece becomes a border until the walk backs up:
// it still blocks, and cannot be jumped twice.
typedef struct {
    Position board;
    Side prey;
    Route route;
    MoveList *list; // where finished routes go, unless there is a visitor
    RouteVisitor visit;
    void *context;
} Walk;

static const Direction DIRECTIONS[4] = {NORTH_WEST, NORTH_EAST, SOUTH_WEST, SOUTH_EAST};

static void finish(Walk *walk, Cell end, int jumps, SquareSet captured, bool crowns) {
    Route *route = &walk->route;
    const Move move = {captured, route->move.from, square_of(end), crowns};
    MoveList *list = walk->list;
    if (list == NULL) {
        route->move = move;
        route->jumps = jumps;
        route->landings[jumps - 1] = move.to;
        walk->visit(route, walk->context);
    } else if ((jumps == 1 || move_list_find(list, move) < 0) && list->count < MAX_MOVES) {
        list->moves[list->count++] = move;
    }
}

// Each of these follows every capture onwards from `at`, and says whether there was one.
static bool walk_king(Walk *walk, Cell at, int jumps, SquareSet captured, bool crowns) {
    Piece *cells = walk->board.cells;
    bool found = false;
    for (int i = 0; i < 4; i++) {
        const Direction step = DIRECTIONS[i];
        Cell victim = at + step;
        while (cells[victim] == NO_PIECE) {
            victim += step;
        }
        const Piece piece = cells[victim];
        if (!belongs_to(piece, walk->prey) || cells[victim + step] != NO_PIECE) {
            continue;
        }
        found = true;
        cells[victim] = BORDER;
        walk->route.victims[jumps] = square_of(victim);
        const SquareSet taken = captured | set_of(square_of(victim));
        bool goes_on = false;
        for (Cell landing = victim + step; cells[landing] == NO_PIECE; landing += step) {
            walk->route.landings[jumps] = square_of(landing);
            goes_on |= walk_king(walk, landing, jumps + 1, taken, crowns);
        }
        for (Cell end = victim + step; !goes_on && cells[end] == NO_PIECE; end += step) {
            finish(walk, end, jumps + 1, taken, crowns);
        }
        cells[victim] = piece;
    }
    return found;
}

static bool walk_man(Walk *walk, Cell at, int jumps, SquareSet captured) {
    Piece *cells = walk->board.cells;
    bool found = false;
    for (int i = 0; i < 4; i++) {
        const Cell victim = at + DIRECTIONS[i];
        const Cell landing = victim + DIRECTIONS[i];
        const Piece piece = cells[victim];
        if (!belongs_to(piece, walk->prey) || cells[landing] != NO_PIECE) {
            continue;
        }
        found = true;
        cells[victim] = BORDER;
        walk->route.victims[jumps] = square_of(victim);
        walk->route.landings[jumps] = square_of(landing);
        const SquareSet taken = captured | set_of(square_of(victim));
        const bool crowns = set_has(crowning_rank(walk->board.turn), square_of(landing));
        if (crowns ? !walk_king(walk, landing, jumps + 1, taken, true)
                   : !walk_man(walk, landing, jumps + 1, taken)) {
            finish(walk, landing, jumps + 1, taken, crowns);
        }
        cells[victim] = piece;
    }
    return found;
}

static void walk_all(Walk *walk, const Position *position) {
    walk->board = *position;
    walk->prey = opponent_of(position->turn);
    SquareSet capturers =
        capturing_men(position) | capturing_kings(&position->pieces, position->turn);
    while (capturers != 0) {
        const Square from = set_take(&capturers);
        const Cell start = cell_of(from);
        const Piece piece = position->cells[start];
        walk->route.move.from = from;
        walk->board.cells[start] = NO_PIECE;
        if (is_king(piece)) {
            walk_king(walk, start, 0, 0, false);
        } else {
            walk_man(walk, start, 0, 0);
        }
        walk->board.cells[start] = piece;
    }
}

void generate_captures(const Position *position, MoveList *list) {
    Walk walk; // not zeroed: this is the search's hottest path
    walk.list = list;
    list->count = 0;
    walk_all(&walk, position);
}

void visit_routes(const Position *position, RouteVisitor visit, void *context) {
    Walk walk = {.visit = visit, .context = context};
    walk_all(&walk, position);
}

static void keep_first_match(const Route *route, void *context) {
    Route *wanted = context;
    if (wanted->jumps == 0 && move_equal(route->move, wanted->move)) {
        *wanted = *route;
    }
}

Route route_of(const Position *position, Move move) {
    Route route = {.move = move};
    if (is_capture(move)) {
        visit_routes(position, keep_first_match, &route);
    }
    return route;
}
