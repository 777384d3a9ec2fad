#include "search/lines.h"

#include "base/numbers.h"
#include "search/root_distances.h"
#include "search/time_manager.h"

enum { BARE_WIN = SCORE_TABLE_WIN - SCORE_MAX_PLIES - 1 }; // ranks below any that the search found

static Exact exact_of(Outcome outcome) {
    static const Exact EXACTS[] = {[OUTCOME_LOSS] = EXACT_LOSS,
                                   [OUTCOME_DRAW] = EXACT_DRAW,
                                   [OUTCOME_WIN] = EXACT_WIN,
                                   [OUTCOME_UNKNOWN] = EXACT_NONE};
    return EXACTS[outcome];
}

static Score bare_score(Outcome outcome) {
    return outcome == OUTCOME_WIN ? SCORE_TABLE_WIN - 1 : 2 - SCORE_TABLE_WIN;
}

static bool has_line(const RootMoves *root, int index) { return index < root->line_count; }

// The tablebases may know the position and yet not each of its moves.
static Outcome outcome_of(const RootMoves *root, const Task *task, int index) {
    const Outcome of_move = root->moves[index].outcome;
    const Outcome of_root = root->ending.outcome;
    const bool is_best_of_all = index == 0 && task->request.only_moves == NULL;
    const bool follows_root = of_root == OUTCOME_LOSS || is_best_of_all;
    return of_move == OUTCOME_UNKNOWN && follows_root ? of_root : of_move;
}

// The rule that draws the game within so many plies of these moves, and after how many.
static Verdict draw_rule_along(const Game *start, const Move *moves, int *plies) {
    Game game = *start;
    for (int ply = 0; ply < *plies; ply++) {
        game_play(&game, moves[ply]);
        const Verdict verdict = binding_draw(&game);
        if (is_draw(verdict)) {
            *plies = ply + 1;
            return verdict;
        }
    }
    return VERDICT_IN_PLAY;
}

static Verdict draw_rule_of(const RootMoves *root, const Task *task, int index) {
    int plies = has_line(root, index) ? root->lines[index].length : 1;
    const Move *moves = has_line(root, index) ? root->lines[index].moves : &root->moves[index].move;
    return draw_rule_along(&task->game, moves, &plies);
}

// A move that the tablebases call won or lost, and that the search has scored as a draw. The search
// stops at a second occurrence, which is harmless unless the game's past leaves no other way.
static Verdict rule_behind_draw_score(const RootMoves *root, const Task *task, int index) {
    const Verdict rule = draw_rule_of(root, task, index);
    const bool has_past = game_reversible_plies(&task->game) >= 4;
    return !is_draw(rule) && index == 0 && has_past ? VERDICT_REPETITION : rule;
}

static Candidate table_win(const RootMoves *root, const Task *task, int index, Score score) {
    const bool seems_drawn = root->moves[index].nodes > 0 && score <= 0;
    const Verdict rule = seems_drawn ? rule_behind_draw_score(root, task, index) : VERDICT_IN_PLAY;
    return is_draw(rule) ? (Candidate){root, index, 0, 1, EXACT_WIN, .draw_rule = rule}
                         : (Candidate){root,
                                       index,
                                       bare_score(OUTCOME_WIN),
                                       BARE_WIN - seems_drawn,
                                       EXACT_WIN,
                                       .draw_rule = rule};
}

static Candidate table_loss(const RootMoves *root, const Task *task, int index, Score score) {
    const bool seems_drawn = has_line(root, index) && score == 0;
    const Verdict rule = seems_drawn ? rule_behind_draw_score(root, task, index) : VERDICT_IN_PLAY;
    const Score below_draws = root->ending.outcome == OUTCOME_UNKNOWN ? 0 : -1;
    return is_draw(rule) ? (Candidate){root, index, 0, below_draws, EXACT_LOSS, .draw_rule = rule}
                         : (Candidate){root,
                                       index,
                                       bare_score(OUTCOME_LOSS),
                                       seems_drawn - BARE_WIN,
                                       EXACT_LOSS,
                                       .draw_rule = rule};
}

// An estimate, unless it stands for a proven draw, or for a win that comes only past a limit.
static Candidate outside_tables(const RootMoves *root, const Task *task, int index, Score score) {
    const RootMove *move = &root->moves[index];
    Candidate candidate = {root, index,
                           .score = clamp_int(score, -SCORE_MAX_EVALUATION, SCORE_MAX_EVALUATION)};
    if (score == 0 && move->cannot_win && move->cannot_lose) {
        candidate.exact = EXACT_DRAW;
    } else if (task->request.purpose == PURPOSE_ANALYSIS && has_line(root, index) &&
               is_proof(root->lines[index].score) && (score > 0 || move->is_lost_in_theory)) {
        candidate.draw_rule = draw_rule_of(root, task, index);
        candidate.exact = !is_draw(candidate.draw_rule) ? EXACT_NONE
                          : score > 0                   ? EXACT_WIN
                                                        : EXACT_LOSS;
    }
    return candidate;
}

static Candidate candidate_at(const RootMoves *root, const Task *task, int index) {
    const RootMove *move = &root->moves[index];
    const bool shows_line = has_line(root, index);
    const Score styled = shows_line && !move->is_lost ? root->lines[index].score : move->score;
    if (move->is_lost || (shows_line && is_decided(styled))) {
        return (Candidate){root, index, styled, styled,
                           .exact = styled > 0 ? EXACT_WIN : EXACT_LOSS};
    }
    const Score score = styled - root->moves[shows_line ? index : 0].style_bonus;
    switch (outcome_of(root, task, index)) {
    case OUTCOME_WIN:
        return table_win(root, task, index, score);
    case OUTCOME_LOSS:
        return table_loss(root, task, index, score);
    case OUTCOME_DRAW:
        return (Candidate){root, index, .exact = EXACT_DRAW};
    default:
        return outside_tables(root, task, index, score);
    }
}

// Of two equal proofs, one with a line is the better to show.
static bool ranks_below(const Candidate *a, const Candidate *b) {
    return a->rank != b->rank ? a->rank < b->rank
                              : !has_line(a->root, a->index) && has_line(b->root, b->index) &&
                                    is_forced_end(b->score);
}

// Each length is the most that the end can take, so the shorter of two stands.
static Candidate with_length(Candidate candidate, const RootMoves *lengths, const Task *task) {
    const int index = find_root_move(lengths, candidate.root->moves[candidate.index].move);
    if (index < 0) {
        return candidate;
    }
    const Candidate other = candidate_at(lengths, task, index);
    const bool is_shorter = score_magnitude(other.score) > score_magnitude(candidate.score) ||
                            (other.score == candidate.score && ranks_below(&candidate, &other));
    return is_forced_end(other.score) && is_shorter ? other : candidate;
}

// The distances know better than the search whether a win comes in time, and which one converts
// first. Only an end that it has found goes before them, and the built-in table's must be in time.
static Candidate with_distance(Candidate candidate, const RootMove *move) {
    const int sign = move->outcome == OUTCOME_WIN ? 1 : -1;
    const bool is_late = is_draw(move->distance.draw_rule);
    const bool is_from_table = move->plies_to_end > 0;
    const bool has_end =
        !is_late && (is_from_table ? move->ends_in_time : is_forced_end(candidate.score));
    candidate.exact = exact_of(move->outcome);
    candidate.draw_rule = move->distance.draw_rule;
    candidate.timing = has_end             ? TIMING_IN_TIME
                       : is_measured(move) ? distance_timing(move->distance)
                                           : TIMING_UNKNOWN;
    candidate.conversion_plies = conversion_plies(move);
    if (is_from_table || !has_end) {
        candidate.rank = sign * (BARE_WIN - slowness_of(move));
        candidate.score = is_late   ? 0
                          : has_end ? sign * (SCORE_WIN - move->plies_to_end)
                                    : bare_score(move->outcome);
    }
    return candidate;
}

static bool has_distance(const RootMove *move) {
    return is_measured(move) || move->plies_to_end > 0;
}

int choose_candidates(const RootMoves *root, const RootMoves *lengths, const Task *task,
                      Candidate best[MAX_LINES]) {
    const int wanted = clamp_int(root->line_count, 1, task->request.line_count);
    int count = 0;
    for (int i = 0; i < root->count + root->aside_count; i++) {
        Candidate candidate = candidate_at(root, task, i);
        if (lengths != NULL) {
            candidate = with_length(candidate, lengths, task);
        }
        if (has_distance(&root->moves[i])) {
            candidate = with_distance(candidate, &root->moves[i]);
        }
        int place = count;
        count += count < wanted;
        for (; place > 0 && ranks_below(&best[place - 1], &candidate); place--) {
            if (place < count) {
                best[place] = best[place - 1];
            }
        }
        if (place < count) {
            best[place] = candidate;
        }
    }
    return count;
}

// The most that any move may still give.
static Exact ceiling_of(const RootMoves *root) {
    Exact ceiling = EXACT_LOSS;
    for (int i = 0; i < root->count; i++) {
        const Exact of_move = exact_of(most_from(&root->moves[i]));
        ceiling = of_move > ceiling ? of_move : ceiling;
    }
    const Exact of_root = exact_of(root->ending.outcome);
    return of_root != EXACT_NONE && of_root < ceiling ? of_root : ceiling;
}

static void play_out(Line *line, const Task *task) {
    Position position = task->game.position;
    for (int i = 0; i < line->length; i++) {
        position_play(&position, line->moves[i]);
    }
    while (line->length < MAX_LINE_PLIES &&
           builtin_best_move(task->endings->builtin, &position, &line->moves[line->length])) {
        position_play(&position, line->moves[line->length++]);
    }
}

// For a win or a loss that the tables have not timed. The search keeps to the rules on its way to
// an end, unless the game is past a limit already. A line that runs into one proves nothing, since
// another may do better.
static void time_by_search(Line *line, const Game *game) {
    int plies = line->length;
    const Verdict rule = draw_rule_along(game, line->moves, &plies);
    if (is_draw(rule)) {
        line->draw_rule = rule;
        if (is_forced_end(line->score)) {
            line->score = bare_score(line->score > 0 ? OUTCOME_WIN : OUTCOME_LOSS);
        }
    } else if (is_forced_end(line->score)) {
        line->timing = TIMING_IN_TIME;
    }
}

// The search's own idea of a win in time may dawdle, and is shown only until that would cost it.
static void cut_before_draw(Line *line, const Game *game) {
    int plies = line->length;
    if (is_draw(draw_rule_along(game, line->moves, &plies))) {
        line->length = max_int(plies - 1, 1);
    }
}

static Line line_of(const Candidate *candidate, Line line, const Game *game) {
    line.score = candidate->score;
    line.exact = candidate->exact;
    line.timing = candidate->timing;
    line.draw_rule = candidate->draw_rule;
    line.conversion_plies = candidate->conversion_plies;
    if (is_only_in_theory(&line)) {
        time_by_search(&line, game);
    }
    return line;
}

static void write_line(Line *line, const Candidate *candidate, Score most, const Task *task) {
    const RootMoves *root = candidate->root;
    const int index = candidate->index;
    *line = line_of(candidate,
                    has_line(root, index) ? root->lines[index]
                                          : (Line){.length = 1, .moves = {root->moves[index].move}},
                    &task->game);
    // A score from the last iteration may stand above one that has been searched since.
    line->score = min_int(line->score, most);
    line->exact = line->exact == EXACT_DRAW && line->score != 0 ? EXACT_NONE : line->exact;
    if (is_forced_end(line->score) && task->endings != NULL) {
        play_out(line, task);
    }
    if (line->timing == TIMING_IN_TIME) {
        cut_before_draw(line, &task->game);
    }
}

int present_lines(const RootMoves *root, const RootMoves *lengths, const Task *task, Line *lines) {
    Candidate best[MAX_LINES];
    const int count = choose_candidates(root, lengths, task, best);
    for (int i = 0; i < count; i++) {
        // The first line speaks for the position, so no other move may be able to do better.
        if (i == 0 && !is_decided(best[0].score) && best[0].exact < ceiling_of(root)) {
            best[0].exact = EXACT_NONE;
            best[0].draw_rule = VERDICT_IN_PLAY;
            best[0].timing = TIMING_UNKNOWN;
        }
        write_line(&lines[i], &best[i], i == 0 ? SCORE_INFINITE : lines[i - 1].score, task);
    }
    return count;
}

Line table_line(Prober *prober, const Game *game, Move move) {
    RootMove judged = probe_move(prober, &game->position, move);
    Candidate candidate = {.exact = exact_of(judged.outcome)};
    if (is_decisive(judged.outcome)) {
        measure_move(&judged, game, prober);
        // A capture into the built-in table starts the counters afresh.
        const Position next = position_after(&game->position, move);
        const int plies = builtin_probe(prober->endings.builtin, &next).plies;
        const int sign = judged.outcome == OUTCOME_WIN ? 1 : -1;
        candidate.score =
            plies != NO_DISTANCE ? sign * (SCORE_WIN - plies - 1) : bare_score(judged.outcome);
        candidate = has_distance(&judged) ? with_distance(candidate, &judged) : candidate;
    }
    return line_of(&candidate, (Line){.length = 1, .moves = {move}}, game);
}
