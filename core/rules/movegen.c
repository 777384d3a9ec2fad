#include "rules/movegen.h"

static Move *add_steps(Move *out, SquareSet men, Direction step, SquareSet last_rank) {
    while (men != 0) {
        const Square from = set_take(&men);
        const Square to = square_of(cell_of(from) + step);
        *out++ = (Move){.from = from, .to = to, .crowns = set_has(last_rank, to)};
    }
    return out;
}

static Move *add_slides(Move *out, const Position *position, Square from, Direction step) {
    for (Cell to = cell_of(from) + step; position->cells[to] == NO_PIECE; to += step) {
        *out++ = (Move){.from = from, .to = square_of(to)};
        if (rules_of(position)->short_kings) {
            break;
        }
    }
    return out;
}

void generate_quiet_moves(const Position *position, MoveList *list) {
    const SquareSet men = men_of(position, position->turn);
    const SquareSet empty = empty_squares(position);
    Move *out = list->moves;
    if (position->turn == WHITE) {
        out = add_steps(out, men & south_east(empty), NORTH_WEST, RANK_8);
        out = add_steps(out, men & south_west(empty), NORTH_EAST, RANK_8);
    } else {
        out = add_steps(out, men & north_west(empty), SOUTH_EAST, RANK_1);
        out = add_steps(out, men & north_east(empty), SOUTH_WEST, RANK_1);
    }
    for (SquareSet kings = kings_of(position, position->turn); kings != 0;) {
        const Square from = set_take(&kings);
        out = add_slides(out, position, from, NORTH_WEST);
        out = add_slides(out, position, from, NORTH_EAST);
        out = add_slides(out, position, from, SOUTH_WEST);
        out = add_slides(out, position, from, SOUTH_EAST);
    }
    list->count = (int)(out - list->moves);
}

void generate_moves(const Position *position, MoveList *list) {
    if (must_capture(position)) {
        generate_captures(position, list);
    } else {
        generate_quiet_moves(position, list);
    }
}

uint64_t perft(const Position *position, int depth) {
    if (depth == 0) {
        return 1;
    }
    MoveList list;
    generate_moves(position, &list);
    if (depth == 1) {
        return (uint64_t)list.count;
    }
    uint64_t total = 0;
    for (int i = 0; i < list.count; i++) {
        const Position next = position_after(position, list.moves[i]);
        total += perft(&next, depth - 1);
    }
    return total;
}
