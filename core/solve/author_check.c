#include "solve/author_check.h"

#include <string.h>

#include "base/array.h"
#include "base/numbers.h"
#include "live/referee.h"
#include "rules/movegen.h"
#include "solve/dual.h"

// The whole record is gone through with ever more effort, so a hard question holds up no easy one.
enum { FIRST_EFFORT = 1000, MOST_POSITIONS = 64000, MAX_CHECKED_PLIES = 300 };

typedef struct {
    Prover *prover;
    const PdnGame *record;
    AuthorsLine line;
    bool seeks_duals;
    bool heeds_draw_rules;
    uint64_t effort; // in nodes, for a question

    // Of the pass under way.
    AuthorCheck check;
    bool wants_more;
    bool has_unproved; // only the first is named, since those after it seldom are proved
    bool lacks_memory;

    PdnCursor cursor;
    Position positions[MAX_CHECKED_PLIES + 1];
    MoveList legal, keeping, unsettled;
    DualKind kinds[MAX_MOVES];
} Checker;

GameResult authors_result(const PdnGame *record) {
    return pdn_has_tag(record, AUTHOR_RESULT_TAG)
               ? by_colour(read_result_tag(pdn_tag(record, AUTHOR_RESULT_TAG)),
                           first_side(record->start.variant))
               : record->result;
}

bool opens_own_line(const PdnGame *record, int item) {
    const PdnItem *at = &record->items[item];
    return opens_line(at) && item + 1 < record->item_count && at[1].kind == PDN_COMMENT &&
           after_prefix(pdn_string(record, at[1].text), OWN_NOTE_START) != NULL;
}

bool has_authors_solution(const PdnGame *record, const Position *position) {
    bool has_move = false;
    for (int i = 0; i < record->item_count; i++) {
        has_move |= record->items[i].kind == PDN_MOVE;
    }
    return position_equal(&record->start, position) &&
           (has_move || outcome_for(WHITE, authors_result(record)) != OUTCOME_UNKNOWN);
}

static Standing ask(Checker *checker, Aim aim, const Position *position) {
    const Question question = aim_question(checker->prover, aim, position);
    const Standing standing = settle(checker->prover, &question, checker->effort);
    checker->wants_more |= !is_settled(standing);
    return standing;
}

static bool fails(Aim aim, Standing standing) {
    return is_settled(standing) && !keeps_aim(aim, standing);
}

static void add(Checker *checker, const Difference *difference) {
    AuthorCheck *check = &checker->check;
    if (MAKE_ROOM(check->differences, check->capacity, (size_t)check->count + 1)) {
        check->differences[check->count++] = *difference;
    } else {
        checker->lacks_memory = true;
    }
}

static void add_other(Difference *difference, Move move) {
    if (difference->other_count < MAX_OTHER_MOVES) {
        difference->others[difference->other_count++] = move;
    }
}

// Sorts the moves but the author's into those that keep the aim and those that may. In a solution's
// last move it is all one where a capture ends.
static void sort_others(Checker *checker, Aim aim, const Difference *at, bool is_last) {
    generate_moves(&at->position, &checker->legal);
    checker->keeping.count = checker->unsettled.count = 0;
    const Game game = game_from(&at->position);
    for (int i = 0; i < checker->legal.count; i++) {
        const Move move = checker->legal.moves[i];
        if (move_equal(move, at->move) ||
            (is_last && is_capture(move) && move.captured == at->move.captured)) {
            continue;
        }
        const Position next = position_after(&at->position, move);
        const Standing standing = ask(checker, aim, &next);
        if (!fails(aim, standing) &&
            !(checker->heeds_draw_rules && is_late_move(checker->prover, &game, move))) {
            MoveList *list = is_settled(standing) ? &checker->keeping : &checker->unsettled;
            list->moves[list->count++] = move;
        }
    }
}

static void add_failure(Checker *checker, Aim aim, Difference at) {
    const Position next = position_after(&at.position, at.move);
    const Question question = aim_question(checker->prover, aim, &next);
    at.kind = aim.is_win ? DIFFERS_NO_WIN : DIFFERS_LOSES;
    at.has_refutation = prover_move(checker->prover, &question, &at.refutation);
    sort_others(checker, aim, &at, false);
    for (int i = 0; i < checker->keeping.count; i++) {
        add_other(&at, checker->keeping.moves[i]);
    }
    add(checker, &at);
}

static void add_duals(Checker *checker, const Difference *at, int ply) {
    enum { NODES_A_POSITION = 4, SHARE_OF_EFFORT = 16 };
    const bool is_key = ply < 2;
    const DifferenceKind named[] = {[DUAL_REAL] = is_key ? DIFFERS_SECOND_SOLUTION : DIFFERS_DUAL,
                                    [DUAL_LOSS_OF_TIME] = DIFFERS_LOSS_OF_TIME,
                                    [DUAL_MOVE_ORDER] = DIFFERS_MOVE_ORDER,
                                    [DUAL_UNCLEAR] = DIFFERS_UNCLEAR_DUAL};
    const MoveList *duals = &checker->keeping;
    const int positions =
        (int)min_int64((int64_t)checker->effort / NODES_A_POSITION, MOST_POSITIONS);
    sort_others(checker, checker->line.aim, at, !is_key && ply + 2 == checker->line.count);
    if (duals->count > 0) {
        classify_duals(checker->prover, &checker->line, ply, duals, positions,
                       checker->effort / SHARE_OF_EFFORT, checker->kinds);
    }
    for (DualKind kind = DUAL_REAL; kind <= DUAL_UNCLEAR; kind++) {
        Difference difference = *at;
        difference.kind = named[kind];
        for (int i = 0; i < duals->count; i++) {
            if (checker->kinds[i] == kind) {
                add_other(&difference, duals->moves[i]);
            }
        }
        if (difference.other_count > 0) {
            add(checker, &difference);
            checker->wants_more |= kind == DUAL_UNCLEAR && positions < MOST_POSITIONS;
        }
    }
    Difference open = *at;
    open.kind = DIFFERS_UNSETTLED;
    for (int i = 0; i < checker->unsettled.count; i++) {
        add_other(&open, checker->unsettled.moves[i]);
    }
    if (open.other_count > 0) {
        add(checker, &open);
    }
}

// Such as "?!", whether it is written so or as a glyph. Empty if there is none.
static const char *mark_of(const PdnGame *record, int item) {
    static const char *const MARKS[] = {"", "!", "?", "!!", "??", "!?", "?!"};
    const PdnItem *next = item + 1 < record->item_count ? &record->items[item + 1] : NULL;
    const bool has_glyph =
        next != NULL && next->kind == PDN_GLYPH && next->glyph > 0 && next->glyph < COUNT_OF(MARKS);
    return has_glyph ? MARKS[next->glyph] : record->items[item].mark;
}

static bool is_doubted(const PdnGame *record, int item) {
    return strchr(mark_of(record, item), '?') != NULL;
}

// Whether a difference has named a better reply here already.
static bool is_refuted(const Checker *checker, const Position *position) {
    for (int i = checker->check.count - 1; i >= 0; i--) {
        const Difference *earlier = &checker->check.differences[i];
        if (earlier->has_refutation) {
            const Position next = position_after(&earlier->position, earlier->move);
            if (position_equal(&next, position)) {
                return true;
            }
        }
    }
    return false;
}

static void check_reply(Checker *checker, Difference at) {
    const Aim aim = checker->line.aim;
    const Position next = position_after(&at.position, at.move);
    if (is_doubted(checker->record, at.item) || is_refuted(checker, &at.position)) {
        return;
    }
    if (fails(aim, ask(checker, aim, &at.position)) && keeps_aim(aim, ask(checker, aim, &next))) {
        const Question question = aim_question(checker->prover, aim, &at.position);
        at.kind = DIFFERS_BETTER_REPLY;
        at.other_count = prover_move(checker->prover, &question, at.others);
        add(checker, &at);
        return;
    }
    // In a draw the other side has as much to lose, which a variation may mean to show. That is not
    // looked into any further.
    const Aim own = {at.position.turn, .is_win = false};
    const bool wanted_more = checker->wants_more;
    if (!aim.is_win && !at.is_in_variation && fails(own, ask(checker, own, &next)) &&
        keeps_aim(own, ask(checker, own, &at.position))) {
        add_failure(checker, own, at);
    }
    checker->wants_more = wanted_more;
}

// False for a try, whose variation is meant to fail.
static bool check_own_move(Checker *checker, Difference at, bool starts_variation) {
    const Aim aim = checker->line.aim;
    const Position next = position_after(&at.position, at.move);
    const Standing after = ask(checker, aim, &next);
    const bool may_be_try =
        at.is_in_variation && (is_doubted(checker->record, at.item) ||
                               (starts_variation && *mark_of(checker->record, at.item) != '!'));
    if (keeps_aim(aim, after)) {
        if (checker->seeks_duals && !at.is_in_variation) {
            add_duals(checker, &at, checker->cursor.main_plies);
        }
    } else if (may_be_try) {
        return false;
    } else if (!is_settled(after)) {
        at.kind = DIFFERS_UNPROVED;
        if (!checker->has_unproved) {
            add(checker, &at);
        }
        checker->has_unproved = true;
    } else if (!fails(aim, ask(checker, aim, &at.position)) || checker->check.checked_moves == 1) {
        add_failure(checker, aim, at);
    }
    return true;
}

static void check_moves(Checker *checker) {
    const PdnGame *record = checker->record;
    PdnCursor *cursor = &checker->cursor;
    int skipped_depth = 0; // of the variation that is being passed, or 0
    pdn_cursor_start(cursor, record);
    for (int i = 0; i < record->item_count; i++) {
        const PdnItem *item = &record->items[i];
        const PdnLine *line = pdn_cursor_line(cursor);
        const bool is_at_end = item->kind == PDN_SETUP || cursor->main_plies == MAX_CHECKED_PLIES;
        if (is_at_end && cursor->depth == 0) {
            return;
        }
        if (skipped_depth == 0 && (is_at_end || opens_own_line(record, i))) {
            skipped_depth = cursor->depth + !is_at_end;
        } else if (skipped_depth == 0 && item->kind == PDN_MOVE) {
            const Difference at = {.item = i,
                                   .ply = line->ply,
                                   .is_in_variation = cursor->depth > 0,
                                   .position = line->position,
                                   .move = item->move};
            checker->check.checked_moves++;
            if (line->position.turn != checker->line.aim.hero) {
                check_reply(checker, at);
            } else if (!check_own_move(checker, at, !line->has_move)) {
                skipped_depth = cursor->depth;
            }
        }
        pdn_cursor_pass(cursor, item);
        skipped_depth =
            item->kind == PDN_VARIATION_END && cursor->depth < skipped_depth ? 0 : skipped_depth;
    }
}

static void list_main_line(Checker *checker) {
    const PdnGame *record = checker->record;
    PdnCursor *cursor = &checker->cursor;
    checker->positions[0] = record->start;
    pdn_cursor_start(cursor, record);
    for (int i = 0; i < record->item_count && cursor->main_plies < MAX_CHECKED_PLIES &&
                    (record->items[i].kind != PDN_SETUP || cursor->depth > 0);
         i++) {
        pdn_cursor_pass(cursor, &record->items[i]);
        checker->positions[cursor->main_plies] = cursor->lines[0].position;
    }
    checker->line.positions = checker->positions;
    checker->line.count = cursor->main_plies + 1;
}

static int material_of(const Position *position, Side side) {
    enum { KING_OVER_MAN = 2 };
    return position->counts[side] + KING_OVER_MAN * set_count(kings_of(position, side));
}

// Where kings are short, any piece more is much.
static bool is_far_ahead(const Position *position, Side side) {
    const Side other = opponent_of(side);
    return rules_of(position)->short_kings
               ? position->counts[side] > position->counts[other]
               : material_of(position, side) > material_of(position, other) + 1;
}

// A draw is the aim of the side to move, unless that is far ahead.
static Aim aim_of(const Position *position, Outcome outcome) {
    const Side mover = position->turn, other = opponent_of(mover);
    if (outcome != OUTCOME_DRAW) {
        return (Aim){winner_of(position, outcome), .is_win = true};
    }
    const bool is_ahead = is_far_ahead(position, mover);
    return (Aim){is_ahead && !rules_of(position)->no_move_wins ? other : mover, .is_win = false};
}

static int count_unclear(const AuthorCheck *check) {
    int count = 0;
    for (int i = 0; i < check->count; i++) {
        const Difference *difference = &check->differences[i];
        count += difference->kind == DIFFERS_UNCLEAR_DUAL ? difference->other_count : 0;
    }
    return count;
}

// A pass that was cut short has more proofs than the one before, but may tell fewer duals apart.
static bool tells_more(const AuthorCheck *cut, const AuthorCheck *earlier) {
    return count_unclear(cut) <= count_unclear(earlier) ||
           (author_verdict(cut) > author_verdict(earlier) &&
            author_verdict(cut) != AUTHOR_UNSETTLED);
}

bool check_author(Solver *solver, const Solution *solution, const PdnGame *record,
                  SolveLimits limits, AuthorCheck *check) {
    const Side mover = record->start.turn;
    const GameResult stated = authors_result(record);
    const Outcome claim = outcome_for(mover, stated);
    const bool is_wrong = claim != OUTCOME_UNKNOWN && claim != result_in_play(solution) &&
                          (claim < solution->at_least || claim > solution->at_most);
    // An author who calls a late win a draw is right, but no proof here can follow that.
    const bool is_drawn_by_rule = claim == OUTCOME_DRAW && solution->timing == TIMING_LATE;
    const Outcome aim = claim != OUTCOME_UNKNOWN ? claim : solution->result;
    const AuthorCheck empty = {record->start.variant, stated,
                               .proved = result_of_outcome(mover, solution->result)};
    *check = empty;
    Checker *checker = calloc(1, sizeof *checker);
    if (checker == NULL) {
        return false;
    }
    checker->prover = solver_prover(solver, limits);
    checker->record = record;
    checker->line.aim = aim_of(&record->start, aim);
    checker->seeks_duals = !is_wrong;
    checker->heeds_draw_rules = !is_wrong && solution->timing == TIMING_IN_TIME;
    list_main_line(checker);
    for (checker->effort = FIRST_EFFORT;; checker->effort *= 4) {
        checker->check = empty;
        checker->wants_more = checker->has_unproved = false;
        if (is_wrong) {
            add(checker, &(Difference){.kind = DIFFERS_IN_RESULT});
        }
        if (aim != OUTCOME_UNKNOWN && !is_drawn_by_rule) {
            check_moves(checker);
        }
        const bool is_spent = budget_is_spent(&checker->prover->budget);
        if (!is_spent || checker->effort == FIRST_EFFORT || tells_more(&checker->check, check)) {
            const AuthorCheck earlier = *check;
            *check = checker->check;
            checker->check = earlier;
        }
        author_check_free(&checker->check);
        if (is_spent || !checker->wants_more || checker->effort > UINT64_MAX / 16) {
            break;
        }
    }
    const bool is_whole = !checker->lacks_memory;
    free(checker);
    if (!is_whole) {
        author_check_free(check);
    }
    return is_whole;
}

void author_check_free(AuthorCheck *check) {
    free(check->differences);
    *check = (AuthorCheck){0};
}

AuthorVerdict author_verdict(const AuthorCheck *check) {
    static const AuthorVerdict VERDICTS[DIFFERENCE_KINDS] = {
        [DIFFERS_IN_RESULT] = AUTHOR_WRONG,
        [DIFFERS_NO_WIN] = AUTHOR_WRONG,
        [DIFFERS_LOSES] = AUTHOR_WRONG,
        [DIFFERS_BETTER_REPLY] = AUTHOR_WRONG,
        [DIFFERS_SECOND_SOLUTION] = AUTHOR_HAS_SECOND_SOLUTION,
        [DIFFERS_DUAL] = AUTHOR_HAS_DUALS,
        [DIFFERS_LOSS_OF_TIME] = AUTHOR_CORRECT,
        [DIFFERS_MOVE_ORDER] = AUTHOR_CORRECT,
        [DIFFERS_UNCLEAR_DUAL] = AUTHOR_UNSETTLED,
        [DIFFERS_UNSETTLED] = AUTHOR_UNSETTLED,
        [DIFFERS_UNPROVED] = AUTHOR_UNSETTLED,
    };
    AuthorVerdict worst = check->proved == RESULT_UNKNOWN ? AUTHOR_UNSETTLED : AUTHOR_CORRECT;
    for (int i = 0; i < check->count; i++) {
        const AuthorVerdict verdict = VERDICTS[check->differences[i].kind];
        worst = verdict > worst ? verdict : worst;
    }
    return worst;
}
