#include "live/manners.h"

#include "base/numbers.h"
#include "base/random.h"
#include "rules/movegen.h"

// With less than this on the clock, nobody dawdles and nobody gives up.
enum { TIME_TROUBLE = 10000 };

// What a usual move is worth in a game with this much time left.
static Millis usual_time(const LiveGame *live, Millis left) {
    enum { WITHOUT_CLOCK = 1600, LONGEST = 5000, MOVES_AHEAD = 60 };
    return live_game_is_ticking(live)
               ? min_int64(left / MOVES_AHEAD + live->terms.control.increment / 3, LONGEST)
               : WITHOUT_CLOCK;
}

static Millis whole_time(const LiveGame *live) {
    enum { GLANCE = 600, OPENING_PLIES = 6, MANY_MOVES = 8, LEAST_MOVES_AHEAD = 12 };
    MoveList choices;
    generate_moves(&live->game.position, &choices);
    const Millis left = live->clocks[live->game.position.turn];
    Millis time = GLANCE;
    if (choices.count > 1) {
        // The first moves come from habit, and a wide choice takes longer than a narrow one.
        Random random = random_seeded((uint64_t)live->since);
        const int mood = 40 + random_below(&random, 60) + random_below(&random, 60); // percent
        const int width = MANY_MOVES / 2 + min_int(choices.count, MANY_MOVES);
        const Millis whole = usual_time(live, left) * mood / 100 * width / (MANY_MOVES * 3 / 2);
        time = max_int64(live->game.plies < OPENING_PLIES ? whole / 3 : whole, GLANCE);
    }
    const Millis spare = max_int64(left - TIME_TROUBLE, 0) / LEAST_MOVES_AHEAD;
    return live_game_is_ticking(live) ? min_int64(time, spare) : time;
}

Millis thinking_time(const LiveGame *live, int level, Millis now) {
    const Millis whole = level == 0 ? 0 : whole_time(live);
    return whole - clamp_int64(now - live->since, 0, whole);
}

static int king_count(const Position *position, Side side) {
    return set_count(kings_of(position, side));
}

// In men, with a flying king as three. But a side that has a king hopes for a draw until it is
// outnumbered: three kings have yet to show that they can catch one.
static int arrears_of(const Position *position, Side side) {
    const Side other = opponent_of(side);
    const int pieces = position->counts[other] - position->counts[side];
    const int crown = rules_of(position)->short_kings ? 0 : 2;
    const int by_worth =
        pieces + crown * (king_count(position, other) - king_count(position, side));
    return king_count(position, side) > 0 ? min_int(pieces, by_worth) : by_worth;
}

bool looks_hopeless(const LiveGame *live, int level, Millis now) {
    enum { HOPELESS_ARREARS = 3 };
    const Position *position = &live->game.position;
    const Side mover = position->turn;
    const bool is_scramble =
        live_game_has_clocks(live) && min_int64(live_game_clock(live, WHITE, now),
                                                live_game_clock(live, BLACK, now)) < TIME_TROUBLE;
    // Whoever sets up a won position wants to play it out. In giveaway no count of pieces tells.
    return level != 0 && !live->plays_to_end && !live_game_is_over(live) && !is_scramble &&
           !rules_of(position)->no_move_wins && !must_capture(position) &&
           arrears_of(&live->start, mover) < HOPELESS_ARREARS &&
           arrears_of(position, mover) >= HOPELESS_ARREARS;
}

bool is_proven_lost(Engine *engine, const Game *game, Listener listener) {
    enum { NODES = 300000, LAST_PLIES = 2 };
    const Request request = {
        PURPOSE_ANALYSIS, {.nodes = NODES}, .line_count = 1, .listener = listener};
    engine_set_game(engine, game);
    const Line best = engine_search(engine, &request).best;
    const bool is_at_end = is_forced_end(best.score) && score_plies(best.score) <= LAST_PLIES;
    return best.exact == EXACT_LOSS && best.timing == TIMING_IN_TIME && !is_at_end;
}
