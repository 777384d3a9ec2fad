#include "search/leaf.h"

#include "base/numbers.h"

// Hosts differ in the counting rules that they apply, so a line goes on past one. Its evaluations
// shrink towards a draw, and its wins rank below real ones but above every evaluation. The side
// ahead avoids the limit and the side behind seeks it, yet neither pays a proven result for it.
enum { PAST_LIMIT_DIVISOR = 8 };

// In an ending that is known to be won, each step of the winner's men is progress for good.
static Score progress_of(const Position *position, Side winner) {
    enum { KNOWN_WIN = 1000, STEP = 12, WHOLE_WAY = 7 }; // a crown counts as one step more
    const int steps = WHOLE_WAY * position->counts[winner] + set_count(kings_of(position, winner)) -
                      steps_to_crown(position, winner);
    return KNOWN_WIN + STEP * steps;
}

// Short kings must walk up to their prey, and exchange. Nothing teaches the network that, since
// with a piece more all such positions are won alike. `lead` is its score for the hunter.
static Score pursuit_of(const Position *position, Side hunter, Score lead) {
    enum { LEAST_LEAD = 55, FULL_LEAD = 85, FARTHEST = 6, STEP = 3, EXCHANGE = 12 };
    const int prey = position->counts[opponent_of(hunter)];
    if (lead <= LEAST_LEAD || position->counts[hunter] <= prey) {
        return 0;
    }
    Score bonus = EXCHANGE * (9 - min_int(prey, 9));
    SquareSet near = pieces_of(position, opponent_of(hunter));
    for (int distance = 1; distance < FARTHEST; distance++) {
        near |= north_west(near) | north_east(near) | south_west(near) | south_east(near);
        bonus -= distance > 1 ? STEP * set_count(kings_of(position, hunter) & ~near) : 0;
    }
    return bonus * (min_int(lead, FULL_LEAD) - LEAST_LEAD) / (FULL_LEAD - LEAST_LEAD);
}

Score static_eval(const Worker *worker, Frame *frame, Score network_eval) {
    const Position *position = &frame->position;
    Score score = style_eval(&worker->style, position, network_eval);
    if (worker->root.ending.outcome != OUTCOME_UNKNOWN) {
        const Outcome outcome = root_outcome_for(&worker->root, position->turn);
        score += outcome == OUTCOME_WIN    ? progress_of(position, position->turn)
                 : outcome == OUTCOME_LOSS ? -progress_of(position, opponent_of(position->turn))
                                           : 0;
    } else if (worker->trusts_tactics) {
        score += correction_of(&worker->corrections, position, worker->tuning.correction_weight);
    }
    if (position->pieces.kings != 0 && rules_of(position)->short_kings) {
        score += pursuit_of(position, position->turn, network_eval) -
                 pursuit_of(position, opponent_of(position->turn), -network_eval);
    }
    if (frame->is_past_limit) {
        frame->style_bonus = style_path_bonus(frame->path, frame->ply);
        return score / PAST_LIMIT_DIVISOR + frame->style_bonus;
    }
    frame->style_bonus =
        style_eval_bonus(&worker->style, frame->path, frame->ply, position, network_eval);
    return score + frame->style_bonus;
}

static Score win_in(const Frame *frame, Score base, int plies) {
    return (frame->is_past_limit ? SCORE_LATE_WIN : base) -
           min_int(frame->ply + plies, SCORE_MAX_PLIES);
}

Score no_move_score(const Frame *frame) {
    const Score win = win_in(frame, SCORE_WIN, 0);
    return rules_of(&frame->position)->no_move_wins ? win : -win;
}

static Ending probe(Worker *worker, const Position *position, ProbeEffort effort) {
    enum { SLOW_PROBE = 1000 }; // microseconds
    const Micros waited_before = worker->prober.waited;
    const Ending ending = prober_ask(&worker->prober, position, effort);
    if (worker->is_main && worker->prober.waited - waited_before > SLOW_PROBE) {
        // A whole batch of such nodes would hold up the reports for seconds.
        worker->nodes_in_batch -= worker->nodes_until_poll;
        worker->nodes_until_poll = 0;
    }
    return ending;
}

static bool probe_tablebases(Worker *worker, Frame *frame, ProbeEffort effort, Score *score) {
    const Position *position = &frame->position;
    const Ending ending = probe(worker, position, effort);
    if (ending.outcome == OUTCOME_UNKNOWN) {
        return false;
    }
    worker->tablebase_hits++;
    const bool has_distance = ending.outcome != OUTCOME_DRAW && ending.plies != NO_DISTANCE;
    if (!has_distance && piece_count(position) == worker->root.pieces &&
        ending.outcome == root_outcome_for(&worker->root, position->turn)) {
        return false; // no news: search on, for progress or for problems to set
    }
    if (ending.outcome == OUTCOME_DRAW) {
        *score = frame->style_bonus =
            style_draw_bonus(&worker->style, frame->path, frame->ply, position);
        return true;
    }
    const Score win =
        has_distance ? win_in(frame, SCORE_WIN, ending.plies) : win_in(frame, SCORE_TABLE_WIN, 0);
    *score = ending.outcome == OUTCOME_WIN ? win : -win;
    return true;
}

// Within the search once is enough: whoever could force one repetition can force the next. A
// position from before the root proves nothing, since either side may now choose otherwise, so
// there the rules decide.
static int occurrences_of(const Worker *worker, const Frame *frame) {
    const int reach = min_int(frame->counters.king_plies, frame->ply + GAME_MEMORY);
    int occurrences = 1;
    for (int ago = 4; ago <= reach && occurrences < DRAWN_OCCURRENCE; ago += 2) {
        const bool is_in_search = ago <= frame->ply;
        const Placement *earlier = is_in_search
                                       ? &(frame - ago)->position.pieces
                                       : game_earlier(&worker->task->game, ago - frame->ply);
        if (placement_equal(earlier, &frame->position.pieces)) {
            occurrences = is_in_search ? DRAWN_OCCURRENCE : occurrences + 1;
        }
    }
    return occurrences;
}

bool is_terminal(Worker *worker, Frame *frame, ProbeEffort effort, Score *score) {
    const Position *position = &frame->position;
    frame->is_past_limit = frame->is_past_limit || counters_ran_out(frame->counters, position);
    if (piece_count(position) <= worker->prober.max_pieces &&
        probe_tablebases(worker, frame, effort, score)) {
        return true;
    }
    // In a win that the tablebases have secured, even a second occurrence only wastes the counters.
    const int occurrences = occurrences_of(worker, frame);
    const bool is_drawn = occurrences == DRAWN_OCCURRENCE;
    if (is_drawn || (occurrences > 1 && worker->root.ending.outcome == OUTCOME_WIN)) {
        frame->style_bonus = style_path_bonus(frame->path, frame->ply);
        *score = frame->style_bonus + (is_drawn ? 0 : for_mover(frame->ply, 1));
        return true;
    }
    if (frame->ply >= MAX_PLY) {
        *score = static_eval(worker, frame, evaluate(&worker->evaluator, position));
        return true;
    }
    return false;
}
