#include "review/foresight.h"

#include "base/numbers.h"
#include "eval/features.h"
#include "rules/movegen.h"

// Of material, in half men: a new king is seen as a gain, but not as one that is worth two men.
// One that does not fly is little more than a man.
enum { MAN = 2, CROWN_VALUE = 3, SHORT_CROWN_VALUE = 1, WON = 1000 };

// A crowd of kings has too many moves to follow, for a person too: the count then stops short.
enum { MAX_COUNTED_NODES = 200000, CLUB_FORESIGHT = 3 };

static int material_of(const Position *position) {
    const Side mover = position->turn;
    const Side other = opponent_of(mover);
    const int kings = set_count(kings_of(position, mover)) - set_count(kings_of(position, other));
    const int crown = rules_of(position)->short_kings ? SHORT_CROWN_VALUE : CROWN_VALUE;
    return naive_material_weight(position->variant) *
           (MAN * (position->counts[mover] - position->counts[other]) + crown * kings);
}

// Alpha-beta on material. Captures cost no depth, and are played out at the end.
static int count_ahead(const Position *position, int plies, int alpha, int beta, int *nodes) {
    const bool captures = must_capture(position);
    if (!captures && !has_quiet_move(position)) {
        return winner_at_end(position) == position->turn ? WON : -WON;
    }
    if (++*nodes > MAX_COUNTED_NODES || (plies == 0 && !captures)) {
        return material_of(position);
    }
    MoveList list;
    generate_moves(position, &list);
    int best = -WON;
    for (int i = 0; i < list.count && best < beta; i++) {
        const Position next = position_after(position, list.moves[i]);
        best = max_int(best,
                       -count_ahead(&next, plies - !captures, -beta, -max_int(alpha, best), nodes));
    }
    return best;
}

int foreseen_material(const Position *position, Move move, int foresight) {
    int nodes = 0;
    const Position after = position_after(position, move);
    return -count_ahead(&after, foresight - 1, -WON, WON, &nodes);
}

// The other moves that look no worse to someone who sees so far.
static int count_rivals(const Position *position, Move move, int foresight) {
    int nodes = 0;
    const Position after = position_after(position, move);
    const int value = -count_ahead(&after, foresight - 1, -WON, WON, &nodes);
    MoveList list;
    generate_moves(position, &list);
    int rivals = 0;
    for (int i = 0; i < list.count; i++) {
        const Position next = position_after(position, list.moves[i]);
        rivals += !move_equal(list.moves[i], move) &&
                  -count_ahead(&next, foresight - 1, -value, 1 - value, &nodes) >= value;
    }
    return rivals;
}

Obscurity obscurity_of(const Position *position, Move move) {
    const Position after = position_after(position, move);
    int nodes = 0;
    Obscurity obscurity = {.foresight = 1};
    obscurity.is_sacrifice = !is_capture(move) && must_capture(&after) &&
                             -count_ahead(&after, 0, -WON, WON, &nodes) < material_of(position);
    while (obscurity.foresight <= MAX_FORESIGHT &&
           count_rivals(position, move, obscurity.foresight) > 0) {
        obscurity.foresight++;
    }
    return obscurity;
}

// A capture is compulsory, so taking the right way is seldom a find.
bool is_hard_to_find(const Position *position, Move move) {
    if (is_capture(move)) {
        return false;
    }
    const Obscurity obscurity = obscurity_of(position, move);
    return obscurity.foresight > 1 &&
           (obscurity.is_sacrifice || (obscurity.foresight > CLUB_FORESIGHT &&
                                       count_rivals(position, move, CLUB_FORESIGHT) > 1));
}

bool is_zugzwang(const Position *position) {
    enum { PLIES = 3 };
    Position passed = *position;
    passed.turn = opponent_of(position->turn);
    if (!is_calm(position)) {
        return false;
    }
    const int now = material_of(position);
    int nodes = 0;
    return count_ahead(position, PLIES + 1, now - MAN, now, &nodes) <= now - MAN &&
           -count_ahead(&passed, PLIES, -now, 1 - now, &nodes) >= now && nodes <= MAX_COUNTED_NODES;
}
