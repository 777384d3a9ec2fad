#include "review/exercise.h"

#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "base/random.h"
#include "live/replay.h"
#include "notation/player_move.h"
#include "review/foresight.h"
#include "rules/movegen.h"

enum { MIN_CHOICES = 3, MAX_SOLUTION_PLIES = 15 };

// An exercise is written in the earliest format that holds it.
enum { FIRST_FORMAT = 1, FORMAT_WITH_MISTAKE = 2, LATEST_FORMAT = FORMAT_WITH_MISTAKE };

const char *const TASK_KEYS[TASK_COUNT] = {
    [TASK_UNCHECKED] = "unchecked", [TASK_ONLY_WIN] = "only-win", [TASK_WIN] = "win",
    [TASK_ONLY_DRAW] = "only-draw", [TASK_HOLD] = "hold",         [TASK_KEEP_WIN] = "keep-win"};

// ---- Finding one in a game ----

// Each trial is longer than the last, and asks for a clearer gap between the key and the rest.
static const struct {
    Portion key_portion;
    Score key_at_least;
    Portion rest_portion;
    Score rest_at_most;
} TRIALS[] = {{1, 60, 1, 40},
              {WHOLE_PORTION / 16, 75, WHOLE_PORTION / 16, 25},
              {WHOLE_PORTION / 4, 90, WHOLE_PORTION, 12}};

static bool passes_trial(Analyst *analyst, const Game *game, int trial, ScoredLine *key) {
    *key = key->length == 0 ? search_line(analyst, game, NULL, TRIALS[trial].key_portion)
                            : search_move(analyst, game, key->moves[0], TRIALS[trial].key_portion);
    return key->score >= TRIALS[trial].key_at_least && !is_draw(key->draw_rule) &&
           search_line(analyst, game, key->moves, TRIALS[trial].rest_portion).score <=
               TRIALS[trial].rest_at_most;
}

// It is found by ruling out the rest, with no thought of the win.
static bool is_only_safe_move(const Position *position, Move move) {
    const Obscurity obscurity = obscurity_of(position, move);
    return obscurity.foresight == 1 && !obscurity.is_sacrifice;
}

// A piece that the defence gives up unasked, to put off something worse, leaves the point unseen.
static bool makes_its_point(const Exercise *exercise) {
    const ScoredLine *solution = &exercise->solution;
    const Explanation *explanation = &exercise->explanation;
    for (int ply = 1; ply < solution->length && explanation->theme == THEME_MATERIAL; ply += 2) {
        const Position before = position_along(&exercise->position, solution, ply);
        const Position after = position_after(&before, solution->moves[ply]);
        if (is_calm(&before) && must_capture(&after)) {
            return false;
        }
    }
    return explanation->plies > 1 && explanation->plies <= MAX_SOLUTION_PLIES;
}

// Those that follow the last capture only walk to the king row, which may be done in many ways.
static int plies_that_matter(const ScoredLine *solution) {
    int plies = solution->length;
    while (plies > 1 && !is_capture(solution->moves[plies - 1])) {
        plies--;
    }
    return plies;
}

static bool has_dual(Analyst *analyst, const Position *start, const ScoredLine *solution) {
    for (int ply = 2; ply < plies_that_matter(solution); ply += 2) {
        const Position position = position_along(start, solution, ply);
        const Game game = game_from(&position);
        const Move *move = &solution->moves[ply];
        if (!is_capture(*move) &&
            likely_outcome(search_line(analyst, &game, move, WHOLE_PORTION / 8).expected) ==
                OUTCOME_WIN) {
            return true;
        }
    }
    return false;
}

// A simple shot is 1, and each further move that must be foreseen and found adds about 1.
static int difficulty_of(const Position *start, const ScoredLine *solution) {
    int points = obscurity_of(start, solution->moves[0]).foresight;
    for (int ply = 0; ply < plies_that_matter(solution); ply += 2) {
        points += !is_capture(solution->moves[ply]);
    }
    return clamp_int(points / 2, 1, MAX_DIFFICULTY);
}

static bool is_known(const char *value) { return value[strspn(value, "?*.- ")] != '\0'; }

// Of the side that moves first in the game, with 0, or second.
static const char *player_tag(const PdnGame *record, int turn) {
    return side_name(side_in_order(record->start.variant, turn));
}

// Whole tags or none, so that no character is cut in two.
static void name_source(Exercise *exercise, const PdnGame *record) {
    const char *const tags[] = {player_tag(record, 0), player_tag(record, 1), "Event", "Round",
                                "Date"};
    Text text = text_in(exercise->source, sizeof exercise->source);
    for (int i = 0; i < COUNT_OF(tags); i++) {
        const char *value = pdn_tag(record, tags[i]);
        const char *joint = text.length == 0 ? "" : i == 1 ? " – " : ", ";
        if (is_known(value) && strcmp(value, exercise->author) != 0 &&
            text.length + strlen(joint) + strlen(value) < text.size) {
            text_print(&text, "%s%s", joint, value);
        }
    }
}

// A pupil sees a diagram and not the game, so the moves before it count for nothing.
bool find_exercise(Analyst *analyst, const PdnGame *record, const Step *step, Exercise *exercise) {
    const Position *position = &step->game.position;
    const Game game = game_from(position);
    ScoredLine key = {0};
    if (must_capture(position) || perft(position, 1) < MIN_CHOICES ||
        !passes_trial(analyst, &game, 0, &key) || !passes_trial(analyst, &game, 1, &key)) {
        return false;
    }
    const Explanation so_far = explain_line(position, &key, position->turn, MAX_SCORED_PLIES);
    if (so_far.plies > MAX_SOLUTION_PLIES || is_only_safe_move(position, key.moves[0]) ||
        !passes_trial(analyst, &game, 2, &key)) {
        return false;
    }
    Analyst quicker = *analyst;
    quicker.limits = portion_of_limits(analyst->limits, WHOLE_PORTION / 4);
    *exercise = (Exercise){*position, step->ply, key,
                           .was_missed = !step->has_move || !move_equal(step->move, key.moves[0]),
                           .task = TASK_ONLY_WIN};
    exercise->explanation = demonstrate(&quicker, position, &exercise->solution, position->turn);
    analyst->was_stopped = quicker.was_stopped;
    if (!makes_its_point(exercise) || has_dual(analyst, position, &exercise->solution)) {
        return false;
    }
    exercise->difficulty = difficulty_of(position, &exercise->solution);
    name_source(exercise, record);
    return !analyst->was_stopped;
}

// ---- Making one of a mistake ----

// A danger is as hard to see as its refutation has quiet moves. But the more moves will do, the
// easier it is to hit on one.
static int difficulty_of_mistake(const Exercise *exercise) {
    const Mistake *mistake = &exercise->mistake;
    int quiet = 0;
    for (int i = 0; i < mistake->played.length; i++) {
        quiet += !is_capture(mistake->played.moves[i]);
    }
    const int depth = exercise->task == TASK_HOLD
                          ? min_int(1 + quiet / 2, MAX_DIFFICULTY)
                          : difficulty_of(&exercise->position, &exercise->solution);
    return min_int(depth, (int)perft(&exercise->position, 1) / mistake->sound_count);
}

static bool is_proved_sound(const ScoredLine *line, const Mistake *mistake, bool is_sound) {
    return line->is_exact && (line->expected >= mistake->enough) == is_sound;
}

// The review looked deeper than we do, so only a proof overrules it.
bool exercise_from_mistake(Analyst *analyst, const PdnGame *record, const Step *step,
                           Exercise *exercise) {
    const Position *position = &step->game.position;
    const Game game = game_from(position);
    const Outcome goal = likely_outcome(step->alternative.expected);
    *exercise = (Exercise){*position, step->ply, step->better, .was_missed = true,
                           .task = goal == OUTCOME_WIN ? TASK_KEEP_WIN : TASK_HOLD};
    Mistake *mistake = &exercise->mistake;
    *mistake = (Mistake){step->refutation, enough_for(goal), 1, {step->better.moves[0]}};
    const ScoredLine better = search_move(analyst, &game, mistake->sound[0], WHOLE_PORTION / 4);
    const ScoredLine played = search_move(analyst, &game, step->move, WHOLE_PORTION / 4);
    if (is_proved_sound(&better, mistake, false) || is_proved_sound(&played, mistake, true)) {
        return false;
    }

    // Only the lines are taken from the review, since the page keeps no more of it.
    const Side winner = goal == OUTCOME_WIN ? position->turn : opponent_of(position->turn);
    ScoredLine *shown = goal == OUTCOME_WIN ? &exercise->solution : &mistake->played;
    Explanation unused = {0};
    exercise->explanation = demonstrate(analyst, position, shown, winner);
    shorten_for_pupil(position, shown, &exercise->explanation);
    shorten_for_pupil(position, &mistake->played, &unused);
    exercise->solution.length = goal == OUTCOME_WIN ? exercise->solution.length : 1;

    find_sound_moves(analyst, &game, mistake);
    exercise->difficulty = difficulty_of_mistake(exercise);
    name_source(exercise, record);
    return !analyst->was_stopped;
}

void text_add_other_moves(Text *text, const Exercise *exercise, Language language) {
    if (!undoes_mistake(exercise)) {
        return;
    }
    const Mistake *mistake = &exercise->mistake;
    char others[NOTE_SIZE];
    Text list = text_in(others, sizeof others);
    for (int i = 1; i < mistake->sound_count; i++) {
        text_print(&list, "%s%s", i > 1 ? ", " : "",
                   player_move(&exercise->position, mistake->sound[i]).text);
    }
    if (list.length > 0) {
        text_print(text, translate(language, "Also good: %s."), others);
        text_add(text, " ");
    }
    text_print(text, translate(language, "The mistake in the game was %s."),
               player_move(&exercise->position, mistake->played.moves[0]).text);
}

// ---- Checking one from a file ----

static bool check_mistake(Analyst *analyst, Exercise *exercise, Error *error) {
    const Position *position = &exercise->position;
    const Game game = game_from(position);
    const Move key = exercise->solution.moves[0];
    const Move played = exercise->mistake.played.moves[0];
    const Outcome goal = likely_outcome(weigh_move(analyst, &game, key).expected);
    Mistake mistake = {exercise->mistake.played, enough_for(goal), 1, {key}};
    ScoredLine refutation = weigh_move(analyst, &game, played);
    if (analyst->was_stopped) {
        return false;
    }
    if (goal == OUTCOME_LOSS) {
        return FAIL(error, "the solution's move %s loses", player_move(position, key).text);
    }
    if (refutation.expected >= mistake.enough) {
        return FAIL(error, "%s is marked as the mistake, but it is no worse than the solution",
                    player_move(position, played).text);
    }
    Explanation explanation =
        explain_again(position, &exercise->solution, position->turn, exercise->explanation.theme);
    if (goal == OUTCOME_DRAW) {
        explanation = demonstrate(analyst, position, &refutation, opponent_of(position->turn));
        shorten_for_pupil(position, &refutation, &explanation);
        mistake.played = refutation;
    }
    find_sound_moves(analyst, &game, &mistake);
    if (!analyst->was_stopped) {
        exercise->task = goal == OUTCOME_WIN ? TASK_KEEP_WIN : TASK_HOLD;
        exercise->explanation = explanation;
        exercise->mistake = mistake;
    }
    return !analyst->was_stopped;
}

static bool check_own_moves(const Review *review, Outcome goal, Error *error) {
    // From the end, since a move that spoils the solution is to blame before those that lead to it.
    for (int ply = (review->count - 2) / 2 * 2; ply >= 0; ply -= 2) {
        const Step *step = &review->steps[ply];
        const Outcome outcome = likely_outcome(step->played.expected);
        if (outcome < goal && likely_outcome(step->best.expected) >= goal) {
            const MoveText move = player_move(&step->game.position, step->move);
            return outcome == OUTCOME_LOSS
                       ? FAIL(error, "the solution's move %s loses", move.text)
                       : FAIL(error, "the solution's move %s lets the win slip", move.text);
        }
    }
    return true;
}

static bool find_task(const Review *review, ExerciseTask *task, Error *error) {
    enum { SURELY_NO_WIN = 25 }; // any other move that scores more may yet turn out to win
    const Step *first = review->steps;
    const Outcome goal = likely_outcome(first->best.expected);
    if (goal == OUTCOME_LOSS) {
        return FAIL(error, "it is no exercise: the side to move loses");
    }
    if (goal == OUTCOME_DRAW &&
        (first->is_forced || (likely_outcome(first->alternative.expected) != OUTCOME_LOSS &&
                              likely_outcome(first->played.expected) != OUTCOME_LOSS))) {
        return FAIL(error, "it is no exercise: no win was found, nor a single saving move");
    }
    const ScoredLine *other = &first->alternative;
    const bool is_only = other->score <= SURELY_NO_WIN ||
                         (other->is_exact && likely_outcome(other->expected) != OUTCOME_WIN);
    *task = goal == OUTCOME_DRAW ? TASK_ONLY_DRAW : is_only ? TASK_ONLY_WIN : TASK_WIN;
    return check_own_moves(review, goal, error);
}

bool check_exercise(Analyst *analyst, Exercise *exercise, Error *error) {
    analyst->was_stopped = false;
    if (has_mistake(exercise)) {
        return check_mistake(analyst, exercise, error);
    }
    PdnGame record = exercise_record(exercise, 1, LANGUAGE_ENGLISH);
    Review review;
    const bool is_started =
        pdn_check_room(&record, 0, error) && review_start(&review, &record, error);
    pdn_game_free(&record);
    if (!is_started) {
        return false;
    }
    // The task speaks of all the other first moves, whatever the marks need.
    review.steps->wanted = review.steps->is_forced ? LOOK_NONE : LOOK_LONG;
    do {
        for (Step *step = review.steps; step < review.steps + review.count && !analyst->was_stopped;
             step++) {
            step->wants_explanation = false; // no words are wanted
            search_step(step, analyst->engine, analyst->limits, analyst->listener);
            analyst->was_stopped = needs_search(step);
        }
    } while (!analyst->was_stopped && review_judge(&review));

    ExerciseTask task = TASK_UNCHECKED;
    const bool is_sound = !analyst->was_stopped && find_task(&review, &task, error);
    review_free(&review);
    if (is_sound) {
        exercise->task = task;
        exercise->explanation = task == TASK_ONLY_DRAW ? (Explanation){0} : exercise->explanation;
    }
    return is_sound;
}

// ---- As a record ----

static uint64_t sum_with(uint64_t sum, const Move *moves, int count) {
    for (const Move *move = moves; move < moves + count; move++) {
        sum =
            scramble(sum ^ ((uint64_t)move->captured << 32 | (uint32_t)move->from << 8 | move->to));
    }
    return sum;
}

// The task, with a checksum of what it was found for. So it does not pass to a position or a
// solution that someone writes in their place.
static Formatted task_tag(const Exercise *exercise, ExerciseTask task) {
    const Position *position = &exercise->position;
    uint64_t sum =
        scramble((uint64_t)pieces_of(position, WHITE) << 32 | pieces_of(position, BLACK));
    sum = scramble(sum ^ ((uint64_t)position->pieces.kings << 32 | (uint32_t)task << 16 |
                          (uint32_t)position->variant << 8 | position->turn));
    sum = sum_with(sum, exercise->solution.moves, exercise->solution.length);
    sum = sum_with(sum, exercise->mistake.sound, exercise->mistake.sound_count);
    sum = sum_with(sum, exercise->mistake.played.moves, exercise->mistake.played.length);
    return formatted("%s %08" PRIx32, TASK_KEYS[task], (uint32_t)sum);
}

static ExerciseTask task_in(const PdnGame *record, const Exercise *exercise) {
    ExerciseTask task = TASK_COUNT - 1;
    while (task > TASK_UNCHECKED &&
           strcmp(pdn_tag(record, "Task"), task_tag(exercise, task).text) != 0) {
        task--;
    }
    return task;
}

static void add_explanation(PdnGame *record, const Exercise *exercise, Language language) {
    char words[NOTE_SIZE];
    Text text = text_in(words, sizeof words);
    text_add_explanation(&text, &exercise->explanation, language);
    if (text.length > 0) {
        pdn_add_comment(record, words);
    }
}

// As variations of the first move: each other sound move, and then the mistake with its "?".
static void add_other_moves(PdnGame *record, const Exercise *exercise, Language language) {
    const Mistake *mistake = &exercise->mistake;
    for (int i = 1; i < mistake->sound_count; i++) {
        pdn_add_item(record, (PdnItem){.kind = PDN_VARIATION});
        pdn_add_move(record, mistake->sound[i]);
        pdn_add_item(record, (PdnItem){.kind = PDN_VARIATION_END});
    }
    pdn_add_item(record, (PdnItem){.kind = PDN_VARIATION});
    pdn_add_item(record, (PdnItem){PDN_MOVE, .move = mistake->played.moves[0], .mark = "?"});
    for (int i = 1; i < mistake->played.length; i++) {
        pdn_add_move(record, mistake->played.moves[i]);
    }
    if (exercise->task == TASK_HOLD) {
        add_explanation(record, exercise, language);
    }
    pdn_add_item(record, (PdnItem){.kind = PDN_VARIATION_END});
}

PdnGame exercise_record(const Exercise *exercise, int number, Language language) {
    PdnGame record = pdn_game_from(&exercise->position);
    record.first_number = move_number_of(exercise->ply);
    record.result = exercise->task == TASK_UNCHECKED || exercise->task == TASK_HOLD ? RESULT_UNKNOWN
                    : exercise->task == TASK_ONLY_DRAW                              ? RESULT_DRAW
                                                       : result_won_by(exercise->position.turn);
    pdn_set_tag(&record, "Event", formatted(translate(language, "Exercise %d"), number).text);
    pdn_set_tag(&record, "ExerciseFormat",
                formatted("%d", has_mistake(exercise) ? FORMAT_WITH_MISTAKE : FIRST_FORMAT).text);
    pdn_set_tag(&record, "Theme", THEME_KEYS[exercise->explanation.theme]);
    pdn_set_tag(&record, "Difficulty", formatted("%d", exercise->difficulty).text);
    pdn_set_tag(&record, "Source", exercise->source);
    if (exercise->author[0] != '\0') {
        pdn_set_tag(&record, "Author", exercise->author);
    }
    pdn_set_tag(&record, "InGame", exercise->was_missed ? "missed" : "played");
    if (exercise->task != TASK_UNCHECKED) {
        pdn_set_tag(&record, "Task", task_tag(exercise, exercise->task).text);
    }
    pdn_add_item(&record, (PdnItem){PDN_MOVE, .move = exercise->solution.moves[0],
                                    .mark = {has_only_key(exercise) ? '!' : '\0'}});
    if (has_mistake(exercise)) {
        add_other_moves(&record, exercise, language);
    }
    for (int i = 1; i < exercise->solution.length; i++) {
        pdn_add_move(&record, exercise->solution.moves[i]);
    }
    if (exercise->task != TASK_HOLD) {
        add_explanation(&record, exercise, language);
    }
    return record;
}

bool is_exercise_record(const PdnGame *record) { return pdn_has_tag(record, "ExerciseFormat"); }

static bool read_solution(const PdnGame *record, Exercise *exercise, Error *error) {
    ScoredLine *solution = &exercise->solution;
    Replay replay;
    replay_start(&replay, record);
    exercise->ply = replay_ply(&replay);
    for (const PdnItem *step; (step = replay_next(&replay)) != NULL && step->kind == PDN_MOVE;) {
        if (solution->length == MAX_SCORED_PLIES) {
            return FAIL(error, "its solution is longer than %d plies", MAX_SCORED_PLIES);
        }
        solution->moves[solution->length++] = step->move;
    }
    return solution->length > 0 || FAIL(error, "the exercise has no solution");
}

// The main line of the variation that `opening` opens, and whether it begins with a "?" or "??".
static ScoredLine line_in(PdnItem *opening, bool *is_marked_bad) {
    ScoredLine line = {0};
    for (PdnItem *item = opening + 1; item->kind != PDN_VARIATION_END && item->kind != PDN_SETUP &&
                                      line.length < MAX_SCORED_PLIES;
         item = item_after(item)) {
        if (item->kind == PDN_MOVE) {
            *is_marked_bad |= line.length == 0 && item->mark[0] == '?' && item->mark[1] != '!';
            line.moves[line.length++] = item->move;
        }
    }
    return line;
}

static Mistake read_other_moves(const PdnGame *record, Move key) {
    Mistake mistake = {.sound_count = 1, .sound = {key}};
    const PdnItem *end = record->items + record->item_count;
    int plies = 0;
    for (PdnItem *item = record->items; item < end && plies < 2; item = item_after(item)) {
        plies += item->kind == PDN_SETUP ? 2 : item->kind == PDN_MOVE;
        bool is_bad = false;
        const ScoredLine line =
            item->kind == PDN_VARIATION && plies == 1 ? line_in(item, &is_bad) : (ScoredLine){0};
        if (is_bad) {
            mistake.played = mistake.played.length > 0 ? mistake.played : line;
        } else if (line.length > 0 && mistake.sound_count < MAX_SOUND_MOVES) {
            mistake.sound[mistake.sound_count++] = line.moves[0];
        }
    }
    return mistake.played.length > 0 ? mistake : (Mistake){0};
}

static Theme theme_in(const PdnGame *record) {
    Theme theme = THEME_COUNT - 1;
    while (theme > THEME_NONE && strcmp(pdn_tag(record, "Theme"), THEME_KEYS[theme]) != 0) {
        theme--;
    }
    return theme;
}

static void explain_exercise(Exercise *exercise, Theme theme) {
    const Position *start = &exercise->position;
    if (exercise->task == TASK_HOLD) {
        exercise->explanation =
            explain_again(start, &exercise->mistake.played, opponent_of(start->turn), theme);
    } else if (exercise->task == TASK_KEEP_WIN) {
        exercise->explanation = explain_again(start, &exercise->solution, start->turn, theme);
    } else if (exercise->task != TASK_ONLY_DRAW) {
        exercise->explanation = explain_solution(start, &exercise->solution, theme == THEME_ENDING);
    }
}

// Books put the composer in the place of the first player.
static void name_author(Exercise *exercise, const PdnGame *record) {
    const char *first_player = pdn_tag(record, player_tag(record, 0));
    const bool has_players =
        is_known(pdn_tag(record, player_tag(record, 1))) || pdn_has_tag(record, "Source");
    const char *name = is_known(pdn_tag(record, "Author"))     ? pdn_tag(record, "Author")
                       : is_known(pdn_tag(record, "Composer")) ? pdn_tag(record, "Composer")
                       : has_players                           ? ""
                                                               : first_player;
    size_t length = is_known(name) ? strlen(name) : 0;
    while (length >= sizeof exercise->author || (length > 0 && continues_utf8(name[length]))) {
        length--;
    }
    memcpy(exercise->author, name, length);
    exercise->author[length] = '\0';
}

bool exercise_from_record(const PdnGame *record, Exercise *exercise, Error *error) {
    int64_t version = FIRST_FORMAT;
    if (is_exercise_record(record) &&
        (!parse_integer(pdn_tag(record, "ExerciseFormat"), &version) || version > LATEST_FORMAT)) {
        return FAIL(error, "its ExerciseFormat is not one that this version reads");
    }
    *exercise = (Exercise){record->start, .solution.expected = EXPECT_WIN,
                           .was_missed = strcmp(pdn_tag(record, "InGame"), "missed") == 0};
    if (!read_solution(record, exercise, error)) {
        return false;
    }
    if (version >= FORMAT_WITH_MISTAKE) {
        exercise->mistake = read_other_moves(record, exercise->solution.moves[0]);
    }
    exercise->task = task_in(record, exercise);
    if (undoes_mistake(exercise) != has_mistake(exercise)) {
        exercise->task = TASK_UNCHECKED;
    }
    exercise->mistake.enough = enough_for(exercise->task == TASK_HOLD ? OUTCOME_DRAW : OUTCOME_WIN);
    explain_exercise(exercise, theme_in(record));
    int64_t difficulty = 0;
    exercise->difficulty = parse_integer(pdn_tag(record, "Difficulty"), &difficulty)
                               ? (int)clamp_int64(difficulty, 1, MAX_DIFFICULTY)
                               : difficulty_of(&record->start, &exercise->solution);
    name_author(exercise, record);
    const char *source = pdn_tag(record, "Source");
    if (*source != '\0' && strlen(source) < sizeof exercise->source) {
        memcpy(exercise->source, source, strlen(source) + 1);
    } else if (!pdn_has_tag(record, "InGame")) { // which we always write
        name_source(exercise, record);
    }
    return true;
}
