// What the side to move has to find: `rate_defence`, and the counts that it rests on.
#include "review/defence.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "review/temptation.h"
#include "rules/movegen.h"

enum { MAX_TURNS = 12, GLANCE_SHARE = 16, GLANCE_FORESIGHT = 2 };

// The attacker gives up no more than this of a score in order to set a problem.
enum { PRICE_OF_PRESSURE = 12 };

Grade grade_of(Variant variant, const Line *line) {
    enum { SURE = 1000, RISKY = 425 };
    const int expected = expected_result(line_chances(variant, line));
    return expected <= SURE / 4       ? GRADE_LOSES
           : expected >= SURE * 3 / 4 ? GRADE_WINS
           : expected <= RISKY        ? GRADE_RISKY
                                      : GRADE_HOLDS;
}

bool line_holds(Variant variant, const Line *line) {
    return line->exact != EXACT_LOSS && grade_of(variant, line) != GRADE_LOSES;
}

Replies count_replies(Variant variant, const MoveValues *values) {
    Replies replies = {values->count, .is_proved = true};
    for (const Line *line = values->lines; line < values->lines + values->count; line++) {
        replies.holding += line_holds(variant, line);
        replies.risky += line_holds(variant, line) && grade_of(variant, line) == GRADE_RISKY;
        replies.is_proved &= line->exact != EXACT_NONE;
    }
    return replies;
}

// The line of play that is being followed.
typedef struct {
    const Rater *rater;
    bool is_complete;
    int turns; // of the defender, before the present one
    int only_moves;
    Placement earlier[MAX_TURNS];
} Walk;

// NULL if there are none to be had. The caller frees them.
static MoveValues *values_at(Walk *walk, const Position *position, bool is_glance) {
    const Rater *rater = walk->rater;
    const uint64_t nodes = is_glance ? rater->nodes / GLANCE_SHARE + 1 : rater->nodes;
    MoveValues *values = malloc(sizeof *values);
    if (values == NULL || !rater->source.get(rater->source.context, position, nodes, values)) {
        free(values);
        walk->is_complete = false;
        return NULL;
    }
    return values;
}

static bool is_new(const Walk *walk, const Position *position) {
    for (int i = 0; i < walk->turns; i++) {
        if (placement_equal(&walk->earlier[i], &position->pieces)) {
            return false;
        }
    }
    return true;
}

// ---- The attacker's turn ----

static int pressure_of(Walk *walk, const Position *position) {
    MoveValues *values = has_choice(position) ? values_at(walk, position, true) : NULL;
    if (values == NULL) {
        return 0;
    }
    const bool leaves_one = count_replies(position->variant, values).holding <= 1;
    const int chance = temptation_of(position, values, GLANCE_FORESIGHT).error_chance;
    free(values);
    return leaves_one * CERTAINTY + chance;
}

// A search picks any of the moves that draw, and seldom the one that keeps up the pressure.
static bool find_pressing_move(Walk *walk, const Position *position, Move *move) {
    MoveValues *values = has_legal_move(position) ? values_at(walk, position, true) : NULL;
    if (values == NULL) {
        return false;
    }
    const Line best = best_value(values);
    const bool wins = grade_of(position->variant, &best) == GRADE_WINS;
    int most = 0;
    *move = best.moves[0];
    for (int i = 0; i < values->count && values->count > 1 && !wins; i++) {
        const Line *line = &values->lines[i];
        const Position next = position_after(position, line->moves[0]);
        if (line_rank(line) < line_rank(&best) - PRICE_OF_PRESSURE ||
            !line_holds(position->variant, line) || !is_new(walk, &next)) {
            continue;
        }
        const int pressure = pressure_of(walk, &next);
        *move = pressure > most ? line->moves[0] : *move;
        most = max_int(most, pressure);
    }
    free(values);
    return true;
}

// ---- The defender's turn ----

static void meet(Walk *walk, const Position *position, Meeting *meeting);

// Whether the attacker's move leads on, and gives nothing away.
static bool goes_on(Walk *walk, const Position *after, const Line *reply, Move attack,
                    Meeting *later) {
    const Position next = position_after(after, attack);
    if (!has_legal_move(&next) || !is_new(walk, &next)) {
        return false;
    }
    meet(walk, &next, later);
    return later->defence.is_known &&
           line_rank(&later->value) <= max_int(line_rank(reply), 0) + 2 * PRICE_OF_PRESSURE;
}

// Plays the reply and the attacker's answer, which are the `turn`, and rates what follows.
static bool follow(Walk *walk, const Position *position, const Line *reply, Move turn[2],
                   Meeting *later) {
    if (walk->turns == MAX_TURNS || walk->only_moves == MAX_ONLY_MOVES) {
        return false;
    }
    walk->earlier[walk->turns++] = position->pieces;
    turn[0] = reply->moves[0];
    const Position after = position_after(position, turn[0]);
    const bool has_move = find_pressing_move(walk, &after, &turn[1]);
    bool is_followed = has_move && goes_on(walk, &after, reply, turn[1], later);
    if (!is_followed && reply->length > 1 && !(has_move && move_equal(turn[1], reply->moves[1]))) {
        turn[1] = reply->moves[1];
        is_followed = goes_on(walk, &after, reply, turn[1], later);
    }
    walk->turns--;
    return is_followed;
}

static Line line_after_turn(const Position *position, const Move turn[2], const Line *rest) {
    const Position after = position_after(position, turn[0]);
    const Line answer = line_after(&after, turn[1], rest);
    return line_after(position, turn[0], &answer);
}

static Line *best_holding(Variant variant, MoveValues *values) {
    Line *best = NULL;
    for (Line *line = values->lines; line < values->lines + values->count; line++) {
        best = line_holds(variant, line) && (best == NULL || line_rank(line) > line_rank(best))
                   ? line
                   : best;
    }
    return best;
}

// A choice of captures that all hold is only a step of an exchange.
static bool is_forced(const Position *position, Replies replies) {
    return replies.holding == replies.legal && (replies.legal == 1 || must_capture(position));
}

static void rate_choice(const Position *position, const MoveValues *values, Meeting *meeting) {
    Defence *defence = &meeting->defence;
    defence->choice = defence->replies;
    if (defence->replies.holding == 0) {
        meeting->error_chance = CERTAINTY;
        return;
    }
    const Temptation temptation = temptation_of(position, values, PLAYERS_FORESIGHT);
    defence->only_moves = defence->replies.holding == 1 && defence->replies.legal > 1;
    meeting->error_chance = temptation.error_chance;
    if (temptation.trap >= 0) {
        defence->trap = values->lines[temptation.trap];
    }
}

static void add_later(const Position *position, const Move turn[2], const Meeting *later,
                      Meeting *meeting) {
    Defence *defence = &meeting->defence;
    const bool was_forced = is_forced(position, defence->replies);
    if (was_forced) {
        defence->forced_plies = 2 + later->defence.forced_plies;
        defence->choice = later->defence.choice;
    }
    defence->only_moves += later->defence.only_moves;
    defence->run = line_after_turn(position, turn, &later->defence.run);
    if (defence->trap.length == 0 && later->defence.trap.length > 0) {
        defence->trap = line_after_turn(position, turn, &later->defence.trap);
        defence->trap_ply = 2 + later->defence.trap_ply;
    }
    // Who has found one only move is likelier to find the next.
    const int later_chance = was_forced ? later->error_chance : later->error_chance / 2;
    meeting->error_chance += (CERTAINTY - meeting->error_chance) * later_chance / CERTAINTY;
}

static void meet(Walk *walk, const Position *position, Meeting *meeting) {
    const Variant variant = position->variant;
    Defence *defence = &meeting->defence;
    memset(meeting, 0, sizeof *meeting);
    MoveValues *values = values_at(walk, position, walk->turns > 0 && !has_choice(position));
    if (values == NULL) {
        return;
    }
    Meeting later;
    Move turn[2];
    Line *reply;
    bool is_followed;
    for (;;) {
        defence->replies = count_replies(variant, values);
        reply = best_holding(variant, values);
        const bool is_only = defence->replies.holding == 1 && defence->replies.legal > 1;
        walk->only_moves += is_only;
        is_followed = reply != NULL && (is_only || is_forced(position, defence->replies)) &&
                      grade_of(variant, reply) != GRADE_WINS &&
                      follow(walk, position, reply, turn, &later);
        walk->only_moves -= is_only;
        if (!is_followed || later.defence.replies.holding > 0) {
            break;
        }
        // The reply loses after all, further on than its own search could see.
        const Line deeper = line_after_turn(position, turn, &later.value);
        if (reply->exact != EXACT_NONE || line_holds(variant, &deeper)) {
            is_followed = false;
            break;
        }
        *reply = deeper;
    }
    defence->is_known = true;
    meeting->value = best_value(values);
    meeting->nodes = values->nodes;
    if (reply != NULL) {
        defence->run = (Line){.length = 1, .moves = {reply->moves[0]}};
    }
    rate_choice(position, values, meeting);
    if (is_followed) {
        add_later(position, turn, &later, meeting);
    }
    defence->hardness = (meeting->error_chance * MAX_HARDNESS + CERTAINTY / 2) / CERTAINTY;
    free(values);
}

bool find_meeting(const Rater *rater, const Position *position, Meeting *meeting) {
    if (!has_legal_move(position)) {
        *meeting =
            (Meeting){{.is_known = true, .replies.is_proved = true, .choice.is_proved = true},
                      .value = line_without_move(position),
                      .nodes = rater->nodes};
        return true;
    }
    Walk walk = {rater, .is_complete = true};
    meet(&walk, position, meeting);
    return walk.is_complete;
}

bool rate_defence(const Rater *rater, const Position *position, Defence *defence) {
    Meeting meeting;
    const bool is_complete = find_meeting(rater, position, &meeting);
    *defence = meeting.defence;
    return is_complete;
}
