#include "review/rating.h"

#include <stdlib.h>
#include <string.h>

#include "review/defence.h"
#include "rules/movegen.h"

// The searches of all the replies see further than that of the move, unless they were far shorter.
static bool knows_better(const Meeting *meeting, const Line *own, uint64_t own_nodes) {
    return meeting->defence.is_known && own->exact == EXACT_NONE &&
           (meeting->value.exact != EXACT_NONE || meeting->nodes >= own_nodes / 2);
}

// Where the move's own value has stood against those of the replies, the count must fit it.
static void fit_replies(Variant variant, const Line *line, Replies *replies) {
    if (line->exact == EXACT_WIN || grade_of(variant, line) == GRADE_WINS) {
        *replies = (Replies){replies->legal, .is_proved = line->exact == EXACT_WIN};
    } else if (replies->holding == 0 && replies->legal > 0) {
        *replies = (Replies){replies->legal, .holding = 1};
    }
}

static void heed_past(const Rater *rater, const Game *game, Line *line) {
    const Move move = line->moves[0];
    if (game->counters.material_plies == 0 || is_capture(move) || move.crowns ||
        is_draw(binding_draw(game))) {
        return;
    }
    const Game after = game_after(*game, move);
    if (is_draw(binding_draw(&after))) {
        *line = (Line){.length = 1,
                       .moves = {move},
                       .exact = has_winner(line) ? line->exact : EXACT_DRAW,
                       .timing = has_winner(line) ? TIMING_LATE : TIMING_UNKNOWN,
                       .draw_rule = binding_draw(&after)};
    } else if (has_winner(line)) {
        const Line timed =
            rater->engine != NULL ? engine_probe_move(rater->engine, game, move) : (Line){0};
        if (timed.exact == EXACT_NONE) {
            const CountedPosition start = game_counted(game);
            doubt_timing(line, &start);
        } else if (timed.timing != line->timing) {
            *line = timed;
        }
    }
}

// False if the source lacked something.
static bool rate_move(const Rater *rater, const Game *game, uint64_t nodes, RatedMove *rated) {
    const Position *position = &game->position;
    const Move move = rated->line.moves[0];
    const Position next = position_after(position, move);
    Meeting meeting;
    const bool is_complete = find_meeting(rater, &next, &meeting);
    if (knows_better(&meeting, &rated->line, nodes)) {
        rated->line = line_after(position, move, &meeting.value);
    }
    Defence *defence = &meeting.defence;
    const int holding = defence->replies.holding;
    fit_replies(position->variant, &rated->line, &defence->replies);
    heed_past(rater, game, &rated->line);
    rated->grade = grade_of(position->variant, &rated->line);
    const bool is_met = (rated->grade == GRADE_HOLDS || rated->grade == GRADE_RISKY) &&
                        !is_draw(rated->line.draw_rule) && holding > 0 &&
                        holding == defence->replies.holding;
    rated->defence =
        is_met ? *defence : (Defence){.is_known = defence->is_known, .replies = defence->replies};
    return is_complete;
}

static bool is_better(const RatedMove *a, const RatedMove *b) {
    return a->grade != b->grade ? a->grade > b->grade : line_rank(&a->line) > line_rank(&b->line);
}

// A point of the figure makes up for a point of the score, so that a trifling trap costs no more
// than a trifle. Where that leaves two level, the smaller share of replies that hold.
static bool is_harder(const RatedMove *a, const RatedMove *b) {
    const Defence *x = &a->defence, *y = &b->defence;
    const int lead = x->hardness + line_rank(&a->line) - y->hardness - line_rank(&b->line);
    if (lead != 0) {
        return lead > 0;
    }
    return x->choice.holding * y->choice.legal < y->choice.holding * x->choice.legal;
}

// It is stable, which `qsort` is not.
static void sort_moves(RatedMove *moves, int count,
                       bool (*goes_before)(const RatedMove *a, const RatedMove *b)) {
    for (int i = 1; i < count; i++) {
        const RatedMove move = moves[i];
        int place = i;
        for (; place > 0 && goes_before(&move, &moves[place - 1]); place--) {
            moves[place] = moves[place - 1];
        }
        moves[place] = move;
    }
}

// Whether they are too close to say which is the better. Where draws are rare, as in giveaway, a
// small step of the score is a large one of the chances.
static bool is_equal(Variant variant, const RatedMove *best, const RatedMove *other) {
    enum { EQUAL_SCORES = 8, EQUAL_THOUSANDTHS = 40 };
    const int drop = expected_result(line_chances(variant, &best->line)) -
                     expected_result(line_chances(variant, &other->line));
    return best->grade == other->grade && drop <= EQUAL_THOUSANDTHS &&
           line_rank(&best->line) - line_rank(&other->line) <= EQUAL_SCORES;
}

static void order_moves(Rating *rating) {
    RatedMove *moves = rating->moves;
    sort_moves(moves, rating->count, is_better);
    for (int first = 0, end = 0; first < rating->count; first = end) {
        while (end < rating->count &&
               is_equal(rating->position.variant, &moves[first], &moves[end])) {
            end++;
        }
        sort_moves(moves + first, end - first, is_harder);
    }
}

static bool list_moves(const Rater *rater, Rating *rating) {
    MoveValues *values = malloc(sizeof *values);
    const bool is_known =
        values != NULL &&
        rater->source.get(rater->source.context, &rating->position, rater->nodes, values);
    rating->moves = is_known ? calloc((size_t)values->count, sizeof *rating->moves) : NULL;
    if (rating->moves != NULL) {
        rating->nodes = values->nodes;
        rating->count = values->count;
        for (int i = 0; i < values->count; i++) {
            rating->moves[i].line = values->lines[i];
        }
    }
    free(values);
    return rating->moves != NULL;
}

bool rate_position(const Rater *rater, const Game *game, Rating *rating) {
    *rating = (Rating){game->position, rater->nodes, .is_complete = true};
    if (has_legal_move(&game->position) && !list_moves(rater, rating)) {
        return false;
    }
    for (int i = 0; i < rating->count; i++) {
        rating->is_complete &= rate_move(rater, game, rating->nodes, &rating->moves[i]);
        if (rater->on_progress != NULL) {
            rater->on_progress(rater->context, i + 1, rating->count);
        }
    }
    order_moves(rating);
    return true;
}

void rating_free(Rating *rating) {
    free(rating->moves);
    rating->moves = NULL;
    rating->count = 0;
}

const RatedMove *rated_move(const Rating *rating, Move move) {
    for (int i = 0; i < rating->count; i++) {
        if (move_equal(rating->moves[i].line.moves[0], move)) {
            return &rating->moves[i];
        }
    }
    return NULL;
}
