#include "rules/capture.h"

#include <string.h>

// The two diagonals through each square: falling from west to east, and rising.
static const SquareSet FALLING[SQUARE_COUNT] = {
    0x08844221, 0x00088442, 0x00000884, 0x00000008, 0x84422110, 0x08844221, 0x00088442, 0x00000884,
    0x84422110, 0x08844221, 0x00088442, 0x00000884, 0x42211000, 0x84422110, 0x08844221, 0x00088442,
    0x42211000, 0x84422110, 0x08844221, 0x00088442, 0x21100000, 0x42211000, 0x84422110, 0x08844221,
    0x21100000, 0x42211000, 0x84422110, 0x08844221, 0x10000000, 0x21100000, 0x42211000, 0x84422110,
};
static const SquareSet RISING[SQUARE_COUNT] = {
    0x00000011, 0x00001122, 0x00112244, 0x11224488, 0x00000011, 0x00001122, 0x00112244, 0x11224488,
    0x00001122, 0x00112244, 0x11224488, 0x22448800, 0x00001122, 0x00112244, 0x11224488, 0x22448800,
    0x00112244, 0x11224488, 0x22448800, 0x44880000, 0x00112244, 0x11224488, 0x22448800, 0x44880000,
    0x11224488, 0x22448800, 0x44880000, 0x88000000, 0x11224488, 0x22448800, 0x44880000, 0x88000000,
};

static SquareSet lowest_of(SquareSet set) { return set & (0U - set); }
static SquareSet highest_of(SquareSet set) { return set_of(set_last(set | 1U)) & set; }

// The squares just behind each piece that a king on this square could capture.
static inline SquareSet king_landings(const Rules *rules, Square king, SquareSet prey,
                                      SquareSet occupied) {
    if (rules->short_kings) {
        const SquareSet own = set_of(king);
        prey &= north_west(own) | north_east(own) | south_west(own) | south_east(own);
    }
    const SquareSet falling = FALLING[king] & occupied;
    const SquareSet rising = RISING[king] & occupied;
    const SquareSet north = set_of(king) - 1;
    const SquareSet south = ~north << 1;
    return (north_west(highest_of(falling & north) & prey) |
            north_east(highest_of(rising & north) & prey) |
            south_west(lowest_of(rising & south) & prey) |
            south_east(lowest_of(falling & south) & prey)) &
           ~occupied;
}

bool has_forward_jump(const Placement *pieces, Side side) {
    const SquareSet own = pieces->by_side[side];
    const SquareSet other = pieces->by_side[opponent_of(side)];
    const SquareSet kings = own & pieces->kings;
    return can_jump(side == WHITE ? own : kings, side == WHITE ? kings : own, other,
                    ~(own | other));
}

SquareSet capturing_kings(Variant variant, const Placement *pieces, Side side) {
    const SquareSet prey = pieces->by_side[opponent_of(side)];
    const SquareSet occupied = pieces->by_side[side] | prey;
    SquareSet capturers = 0;
    for (SquareSet kings = pieces->by_side[side] & pieces->kings; kings != 0;) {
        const Square king = set_take(&kings);
        capturers |= (SquareSet)(king_landings(&RULES[variant], king, prey, occupied) != 0) << king;
    }
    return capturers;
}

// The squares from which a man of the side to move could jump, in each of the DIRECTIONS.
typedef struct {
    SquareSet towards[4];
    SquareSet any;
} Springboards;

static inline Springboards springboards_in(const Position *position) {
    const SquareSet other = pieces_of(position, opponent_of(position->turn));
    const SquareSet empty = empty_squares(position);
    Springboards boards = {.towards = {
                               south_east(south_east(empty) & other),
                               south_west(south_west(empty) & other),
                               north_east(north_east(empty) & other),
                               north_west(north_west(empty) & other),
                           }};
    if (rules_of(position)->men_capture_forwards) {
        const int backwards = position->turn == WHITE ? 2 : 0;
        boards.towards[backwards] = boards.towards[backwards + 1] = 0;
    }
    boards.any = boards.towards[0] | boards.towards[1] | boards.towards[2] | boards.towards[3];
    return boards;
}

// A depth-first walk over the mailbox. A captured piece stays until the move ends: it still
// blocks, and cannot be jumped twice.
typedef struct {
    Piece
        padded_cells[FIRST_CELL + CELL_COUNT + FIRST_CELL]; // room to look two steps off the board
    Piece prey;
    SquareSet prey_squares;
    SquareSet occupied;
    SquareSet crowning_rank;
    unsigned man_jumps;
    const Rules *rules;
    Route route;
    MoveList *list; // where finished routes go, unless there is a visitor
    RouteVisitor visit;
    void *context;
    int legal_priority;
    bool shows_legal; // to the visitor, or else only the outranked routes
} Walk;

static inline Piece *cells_of(Walk *walk) { return walk->padded_cells + FIRST_CELL; }

// Of the captures so far, which all have the same.
static inline int priority_in(const MoveList *list, CompulsoryCapture compulsory) {
    return capture_priority(compulsory, list->count > 0 ? set_count(list->moves[0].captured) : 0);
}

static inline void finish(Walk *walk, Square end, int jumps, SquareSet captured, bool crowns) {
    Route *route = &walk->route;
    const Move move = {captured, route->move.from, end, crowns};
    MoveList *list = walk->list;
    const CompulsoryCapture compulsory = walk->rules->compulsory;
    const int priority = capture_priority(compulsory, jumps);
    if (list == NULL) {
        route->move = move;
        route->jumps = jumps;
        route->landings[jumps - 1] = end;
        if ((priority == walk->legal_priority) == walk->shows_legal) {
            walk->visit(route, walk->context);
        }
    } else if (priority > priority_in(list, compulsory)) {
        list->moves[0] = move;
        list->count = 1;
    } else if (priority == priority_in(list, compulsory) &&
               (jumps == 1 || move_list_find(list, move) < 0) && list->count < MAX_MOVES) {
        list->moves[list->count++] = move;
    }
}

static inline SquareSet onward_landings(const Walk *walk, Square king, SquareSet captured) {
    return king_landings(walk->rules, king, walk->prey_squares & ~captured, walk->occupied);
}

// Follows every capture by a king, given the square just behind each of its next victims.
static void walk_king(Walk *walk, Square king, SquareSet behind, int jumps, SquareSet captured,
                      bool crowns) {
    Piece *cells = cells_of(walk);
    while (behind != 0) {
        const Square first = set_take(&behind);
        const int along = set_has(FALLING[king], first) ? SOUTH_EAST : SOUTH_WEST;
        const int step = first > king ? along : -along;
        const Square victim = square_of(cell_of(first) - step);
        const SquareSet taken = captured | set_of(victim);
        walk->route.victims[jumps] = victim;

        // A short king stops just behind its victim, and a flying one before any piece.
        const Cell beyond = walk->rules->short_kings ? cell_of(first) + step : 0;
        bool goes_on = false;
        for (Cell landing = cell_of(first); cells[landing] == NO_PIECE && landing != beyond;
             landing += step) {
            const SquareSet onward = onward_landings(walk, square_of(landing), taken);
            if (onward != 0) {
                goes_on = true;
                walk->route.landings[jumps] = square_of(landing);
                walk_king(walk, square_of(landing), onward, jumps + 1, taken, crowns);
            }
        }
        for (Cell end = cell_of(first); !goes_on && cells[end] == NO_PIECE && end != beyond;
             end += step) {
            finish(walk, square_of(end), jumps + 1, taken, crowns);
        }
    }
}

// A bit for each of the DIRECTIONS in which a man can jump. It has no branch to mispredict.
static inline unsigned open_jumps(const Walk *walk, const Piece *man) {
    unsigned open = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        const Piece *victim = man + DIRECTIONS[i];
        open |= (unsigned)(((*victim & walk->prey) != 0) & (victim[DIRECTIONS[i]] == NO_PIECE))
                << i;
    }
    return open & walk->man_jumps;
}

static void walk_man(Walk *walk, Cell man, unsigned open, int jumps, SquareSet captured) {
    Piece *cells = cells_of(walk);
    for (; open != 0; open &= open - 1) {
        const Direction step = DIRECTIONS[__builtin_ctz(open)];
        const Cell victim = man + step;
        const Cell landing = victim + step;
        const Square end = square_of(landing);
        const SquareSet taken = captured | set_of(square_of(victim));
        walk->route.victims[jumps] = square_of(victim);
        walk->route.landings[jumps] = end;

        const Piece piece = cells[victim];
        cells[victim] = BORDER;
        const bool crowns = set_has(walk->crowning_rank, end);
        const bool is_now_king = crowns && walk->rules->crowning == CROWNED_AT_ONCE;
        const uint32_t onward =
            is_now_king ? onward_landings(walk, end, taken) : open_jumps(walk, &cells[landing]);
        if (onward == 0) {
            finish(walk, end, jumps + 1, taken, crowns);
        } else if (is_now_king) {
            walk_king(walk, end, onward, jumps + 1, taken, true);
        } else {
            walk_man(walk, landing, onward, jumps + 1, taken);
        }
        cells[victim] = piece;
    }
}

static void walk_all(Walk *walk, const Position *position, SquareSet capturers) {
    const Side mover = position->turn;
    Piece *cells = cells_of(walk);
    memset(walk->padded_cells, BORDER, sizeof walk->padded_cells);
    memcpy(cells, position->cells, sizeof position->cells);
    walk->prey = man_of(opponent_of(mover));
    walk->prey_squares = pieces_of(position, opponent_of(mover));
    walk->crowning_rank = crowning_rank(mover);
    walk->rules = rules_of(position);
    walk->man_jumps = man_jumps(walk->rules, mover);

    while (capturers != 0) {
        const Square from = set_take(&capturers);
        const Cell start = cell_of(from);
        walk->route.move.from = from;
        walk->occupied = ~empty_squares(position) ^ set_of(from);
        cells[start] = NO_PIECE;
        if (is_king(position->cells[start])) {
            walk_king(walk, from, onward_landings(walk, from, 0), 0, 0, false);
        } else {
            walk_man(walk, start, open_jumps(walk, &cells[start]), 0, 0);
        }
        cells[start] = position->cells[start];
    }
}

// Most captures are one man's one jump, which needs no walk. Adds them while they last, and
// returns the men that are left.
static SquareSet add_single_jumps(const Position *position, MoveList *list) {
    const Springboards boards = springboards_in(position);
    const SquareSet may_go_on = boards.any | crowning_rank(position->turn);
    SquareSet men = men_of(position, position->turn) & boards.any;
    for (; men != 0; men &= men - 1) {
        const Square from = set_first(men);
        const unsigned open =
            set_has(boards.towards[0], from) | set_has(boards.towards[1], from) << 1 |
            set_has(boards.towards[2], from) << 2 | set_has(boards.towards[3], from) << 3;
        const Direction step = DIRECTIONS[__builtin_ctz(open)];
        const Square to = square_of(cell_of(from) + 2 * step);
        if (((open & (open - 1)) | (may_go_on & set_of(to))) != 0) {
            break;
        }
        list->moves[list->count++] =
            (Move){set_of(square_of(cell_of(from) + step)), from, to, false};
    }
    return men;
}

void generate_captures(const Position *position, MoveList *list) {
    list->count = 0;
    const SquareSet kings = kings_of(position, position->turn);
    const SquareSet rest =
        add_single_jumps(position, list) |
        (kings != 0 ? capturing_kings(position->variant, &position->pieces, position->turn) : 0);
    if (rest != 0) {
        Walk walk; // not zeroed: this is the search's hottest path
        walk.list = list;
        walk_all(&walk, position, rest);
    }
}

static void show_routes(const Position *position, bool legal, RouteVisitor visit, void *context) {
    Walk walk = {.visit = visit, .context = context, .shows_legal = legal};
    const CompulsoryCapture compulsory = rules_of(position)->compulsory;
    if (compulsory != ANY_CAPTURE) {
        MoveList list;
        generate_captures(position, &list);
        walk.legal_priority = priority_in(&list, compulsory);
    }
    walk_all(&walk, position, pieces_of(position, position->turn));
}

void visit_routes(const Position *position, RouteVisitor visit, void *context) {
    show_routes(position, true, visit, context);
}

void visit_outranked_routes(const Position *position, RouteVisitor visit, void *context) {
    if (rules_of(position)->compulsory != ANY_CAPTURE) {
        show_routes(position, false, visit, context);
    }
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
