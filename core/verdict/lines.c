#include "verdict/lines.h"

#include <string.h>

#include "base/numbers.h"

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

// One move of a root, as its search has left it.
typedef struct {
    RootMove searched;
    const Variation *variation; // or NULL
    bool is_first;
} Entry;

static Entry entry_at(const RootMoves *root, int index) {
    return (Entry){root->moves[index], index < root->line_count ? &root->lines[index] : NULL,
                   index == 0};
}

static Candidate candidate_of(const Entry *entry, Score score, Score rank, Exact exact) {
    return (Candidate){entry->searched.move, entry->variation, score, rank, .exact = exact};
}

// The tablebases may know the position and yet not each of its moves.
static Outcome outcome_of(const Evidence *evidence, const Entry *entry, Outcome of_move) {
    const Outcome of_root = evidence->root->ending.outcome;
    const bool is_best_of_all = entry->is_first && evidence->task->request.only_moves == NULL;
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

static Verdict draw_rule_of(const Game *game, const Entry *entry) {
    const Variation *variation = entry->variation;
    int plies = variation != NULL ? variation->length : 1;
    return draw_rule_along(game, variation != NULL ? variation->moves : &entry->searched.move,
                           &plies);
}

// A move that the tablebases call won or lost, but that the search may have scored as a draw. The
// search stops at a second occurrence, which is harmless unless the game's past leaves no other
// way.
static Candidate table_result(const Evidence *evidence, const Entry *entry, Outcome outcome,
                              Score score) {
    const Game *game = &evidence->task->game;
    const bool is_win = outcome == OUTCOME_WIN;
    const bool seems_drawn =
        is_win ? entry->searched.nodes > 0 && score <= 0 : entry->variation != NULL && score == 0;
    Candidate candidate =
        candidate_of(entry, bare_score(outcome), (is_win ? 1 : -1) * (BARE_WIN - seems_drawn),
                     exact_of(outcome));
    if (seems_drawn) {
        const Verdict rule = draw_rule_of(game, entry);
        const bool has_past = game_reversible_plies(game) >= 4;
        candidate.draw_rule =
            !is_draw(rule) && entry->is_first && has_past ? VERDICT_REPETITION : rule;
    }
    if (is_draw(candidate.draw_rule)) {
        const Score below_draws = evidence->root->ending.outcome == OUTCOME_UNKNOWN ? 0 : -1;
        candidate.score = 0;
        candidate.rank = is_win ? 1 : below_draws;
    }
    return candidate;
}

// An estimate, unless it stands for a proven draw, or for a win that comes only past a limit.
static Candidate outside_tables(const Task *task, const Entry *entry, const Finding *finding,
                                Score score) {
    Candidate candidate = candidate_of(
        entry, clamp_int(score, -SCORE_MAX_EVALUATION, SCORE_MAX_EVALUATION), 0, EXACT_NONE);
    if (score == 0 && finding->cannot_win && finding->cannot_lose) {
        candidate.exact = EXACT_DRAW;
    } else if (task->request.purpose == PURPOSE_ANALYSIS && entry->variation != NULL &&
               is_proof(entry->variation->score) &&
               (score > 0 || entry->searched.is_lost_in_theory)) {
        candidate.draw_rule = draw_rule_of(&task->game, entry);
        candidate.exact = !is_draw(candidate.draw_rule) ? EXACT_NONE
                          : score > 0                   ? EXACT_WIN
                                                        : EXACT_LOSS;
    }
    return candidate;
}

// With the style's bonus still in its score, and a verdict only if the search has proved one.
static Candidate by_search(const Entry *entry) {
    const bool shows_line = entry->variation != NULL && !entry->searched.is_lost;
    const Score score = shows_line ? entry->variation->score : entry->searched.score;
    return entry->searched.is_lost || (shows_line && is_decided(score))
               ? candidate_of(entry, score, score, score > 0 ? EXACT_WIN : EXACT_LOSS)
               : candidate_of(entry, score, 0, EXACT_NONE);
}

static Candidate judge(const Evidence *evidence, const Entry *entry, const Finding *finding) {
    const Candidate searched = by_search(entry);
    if (searched.exact != EXACT_NONE) {
        return searched;
    }
    const RootMove *styled = entry->variation != NULL ? &entry->searched : evidence->root->moves;
    const Score score = searched.score - styled->style_bonus;
    const Outcome outcome = outcome_of(evidence, entry, finding->outcome);
    return is_decisive(outcome)      ? table_result(evidence, entry, outcome, score)
           : outcome == OUTCOME_DRAW ? candidate_of(entry, 0, 0, EXACT_DRAW)
                                     : outside_tables(evidence->task, entry, finding, score);
}

// Of two equal proofs, one with a line is the better to show.
static bool ranks_below(const Candidate *a, const Candidate *b) {
    return a->rank != b->rank
               ? a->rank < b->rank
               : a->variation == NULL && b->variation != NULL && is_forced_end(b->score);
}

// Each length is the most that the end can take, so the shorter of two stands.
static Candidate with_length(Candidate candidate, const RootMoves *lengths) {
    const int index = lengths != NULL ? find_root_move(lengths, candidate.move) : -1;
    if (index < 0) {
        return candidate;
    }
    const Entry entry = entry_at(lengths, index);
    const Candidate other = by_search(&entry);
    const bool is_shorter = score_magnitude(other.score) > score_magnitude(candidate.score) ||
                            (other.score == candidate.score && ranks_below(&candidate, &other));
    return other.exact != EXACT_NONE && is_forced_end(other.score) && is_shorter ? other
                                                                                 : candidate;
}

// The distances know better than the search whether a win comes in time, and which one converts
// first. Only an end that it has found goes before them, and the built-in table's must be in time.
static Candidate with_distance(Candidate candidate, const Finding *move) {
    if (!is_measured(move) && move->plies_to_end == 0) {
        return candidate;
    }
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

static Candidate candidate_at(const Evidence *evidence, int index) {
    const Move move = candidate_move(evidence, index);
    const Finding *finding = finding_of(evidence->findings, move);
    const Entry entry = index < evidence->root->count ? entry_at(evidence->root, index)
                                                      : (Entry){.searched.move = move};
    return with_distance(with_length(judge(evidence, &entry, finding), evidence->lengths), finding);
}

int choose_candidates(const Evidence *evidence, Candidate best[MAX_LINES]) {
    const int wanted = clamp_int(evidence->root->line_count, 1, evidence->task->request.line_count);
    int count = 0;
    for (int i = 0; i < candidate_count(evidence); i++) {
        const Candidate candidate = candidate_at(evidence, i);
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
static Exact ceiling_of(const Evidence *evidence) {
    const RootMoves *root = evidence->root;
    Exact ceiling = EXACT_LOSS;
    for (int i = 0; i < root->count; i++) {
        const Exact of_move = exact_of(most_from(evidence->findings, &root->moves[i]));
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

static Line line_of(const Candidate *candidate, const Game *game) {
    Line line = {candidate->score,
                 .length = 1,
                 .moves = {candidate->move},
                 .exact = candidate->exact,
                 .timing = candidate->timing,
                 .draw_rule = candidate->draw_rule,
                 .conversion_plies = candidate->conversion_plies};
    if (candidate->variation != NULL) {
        line.length = candidate->variation->length;
        memcpy(line.moves, candidate->variation->moves, (size_t)line.length * sizeof(Move));
    }
    if (is_only_in_theory(&line)) {
        time_by_search(&line, game);
    }
    return line;
}

static void write_line(Line *line, const Candidate *candidate, Score most, const Task *task) {
    *line = line_of(candidate, &task->game);
    // A score from the last iteration may stand above one that has been searched since.
    line->score = min_int(line->score, most);
    line->exact = line->exact == EXACT_DRAW && line->score != 0 ? EXACT_NONE : line->exact;
    if (is_forced_end(line->score) && task->endings != NULL) {
        play_out(line, task);
    }
    // The search's own idea of a win in time may dawdle, and is shown only until that would cost
    // it.
    if (line->timing == TIMING_IN_TIME &&
        is_draw(draw_rule_along(&task->game, line->moves, &line->length))) {
        line->length = max_int(line->length - 1, 1);
    }
}

static bool is_plain_draw(const Candidate *line) {
    return line->exact == EXACT_DRAW && line->variation != NULL;
}

static void put_hardest_first(Findings *findings, Candidate *lines, int count) {
    for (int i = 1; i < count; i++) {
        const Candidate line = lines[i];
        const int pressure = finding_of(findings, line.move)->pressure;
        int place = i;
        for (; place > 0 && is_plain_draw(&line) && is_plain_draw(&lines[place - 1]) &&
               finding_of(findings, lines[place - 1].move)->pressure < pressure;
             place--) {
            lines[place] = lines[place - 1];
        }
        lines[place] = line;
    }
}

int present_lines(const Evidence *evidence, Line lines[MAX_LINES]) {
    Candidate best[MAX_LINES];
    const int count = choose_candidates(evidence, best);
    put_hardest_first(evidence->findings, best, count);
    // The first line speaks for the position, so no other move may be able to do better.
    if (count > 0 && !is_decided(best[0].score) && best[0].exact < ceiling_of(evidence)) {
        best[0].exact = EXACT_NONE;
        best[0].draw_rule = VERDICT_IN_PLAY;
        best[0].timing = TIMING_UNKNOWN;
    }
    for (int i = 0; i < count; i++) {
        write_line(&lines[i], &best[i], i == 0 ? SCORE_INFINITE : lines[i - 1].score,
                   evidence->task);
    }
    return count;
}

Line table_line(Prober *prober, const Game *game, Move move) {
    Finding judged = probe_move(prober, &game->position, move);
    Candidate candidate = {move, .exact = exact_of(judged.outcome)};
    if (is_decisive(judged.outcome)) {
        measure_move(&judged, game, prober);
        // A capture into the built-in table starts the counters afresh.
        const Position next = position_after(&game->position, move);
        const int plies = builtin_probe(prober->endings.builtin, &next).plies;
        const int sign = judged.outcome == OUTCOME_WIN ? 1 : -1;
        candidate.score =
            plies != NO_DISTANCE ? sign * (SCORE_WIN - plies - 1) : bare_score(judged.outcome);
        candidate = with_distance(candidate, &judged);
    }
    return line_of(&candidate, game);
}
