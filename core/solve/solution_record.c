#include "solve/solution_record.h"

#include <stdlib.h>

#include "notation/player_move.h"
#include "rules/movegen.h"

const char *result_name(Outcome result) {
    static const char *const NAMES[] = {[OUTCOME_LOSS] = "loss",
                                        [OUTCOME_DRAW] = "draw",
                                        [OUTCOME_WIN] = "win",
                                        [OUTCOME_UNKNOWN] = "unknown"};
    return NAMES[result];
}

static void add_moves(Text *text, const Position *position, const MoveList *list,
                      SquareStyle style) {
    for (int i = 0; i < list->count; i++) {
        text_print(text, "%s%s", i > 0 ? ", " : "",
                   player_move_as(position, list->moves[i], style).text);
    }
}

static void add_sentence(Text *text, const char *label, const Position *position,
                         const MoveList *list, SquareStyle style) {
    if (list->count > 0) {
        text_print(text, " %s: ", label);
        add_moves(text, position, list, style);
        text_add(text, ".");
    }
}

static void add_unknown_verdict(Text *text, const Solution *solution) {
    const Side mover = solution->position.turn;
    text_add(text, "The result is unknown.");
    if (solution->at_least == OUTCOME_DRAW || solution->at_most == OUTCOME_DRAW) {
        text_print(text, " %s cannot lose.",
                   side_name(solution->at_least == OUTCOME_DRAW ? mover : opponent_of(mover)));
    }
}

void text_add_verdict(Text *text, const Solution *solution, SquareStyle style) {
    const Position *position = &solution->position;
    if (solution->result == OUTCOME_UNKNOWN) {
        add_unknown_verdict(text, solution);
        return;
    }
    if (!has_legal_move(position)) {
        text_print(text, "%s %s.", side_name(position->turn),
                   solution->result == OUTCOME_WIN ? "has no legal move and has won"
                                                   : "has no legal move and has lost");
        return;
    }
    if (solution->timing == TIMING_LATE) {
        text_print(text, "The game is drawn by rule: %s. ", verdict_text(solution->draw_rule));
    }
    static const char *const VERBS[] = {
        [OUTCOME_LOSS] = "loses", [OUTCOME_DRAW] = "draws", [OUTCOME_WIN] = "wins"};
    const bool is_in_theory = is_decisive(solution->result) && solution->timing != TIMING_IN_TIME;
    text_print(text, "%s %s%s.", side_name(position->turn), VERBS[solution->result],
               is_in_theory ? " in theory" : "");
    if (is_in_theory && solution->timing == TIMING_UNKNOWN) {
        text_add(text, " A draw rule may come first.");
    }
    add_sentence(text,
                 solution->keys.count > 1         ? "Keys"
                 : solution->unsettled.count == 0 ? "The only key"
                                                  : "Key",
                 position, &solution->keys, style);
    add_sentence(text, "Not settled, and perhaps keys too", position, &solution->unsettled, style);
}

typedef struct {
    PdnGame *record;
    const Solution *solution;
    SquareStyle style;
    MoveList list;
    char note[SOLUTION_TEXT_SIZE];
} Recorder;

// The siblings of one role that follow a branch. Returns how many there are.
static int add_siblings(Recorder *recorder, Text *note, const Position *position, int index,
                        BranchRole role) {
    enum { MOST_NAMED = 5 };
    MoveList *list = &recorder->list;
    list_siblings(recorder->solution->tree, index, role, list);
    const int count = list->count;
    if (count > 0) {
        text_start_clause(note);
        text_add(note, role == BRANCH_UNSETTLED ? "not settled: "
                       : count > 1              ? "duals: "
                                                : "dual: ");
        list->count = count > MOST_NAMED + 1 ? MOST_NAMED : count;
        add_moves(note, position, list, recorder->style);
    }
    if (list->count < count) {
        text_print(note, " and %d more", count - list->count);
    }
    return count;
}

static void add_ending(Text *note, const Solution *solution, const Branch *branch) {
    const char *const words[] = {
        [END_NO_MOVE] = "no move is left",
        [END_TABLES] =
            solution->result == OUTCOME_DRAW ? "drawn by the tables" : "won by the tables",
        [END_REPETITION] = "repetition",
        [END_TRANSPOSITION] = "transposes",
        [END_CUT] = "and so on",
    };
    if (branch->end != END_NONE) {
        text_start_clause(note);
        text_add(note, words[branch->end]);
    } else if (branch->omitted > 0) {
        text_start_clause(note);
        text_print(note, "%d more %s", branch->omitted, branch->omitted > 1 ? "replies" : "reply");
    }
}

static void record_move(Recorder *recorder, const Position *position, int index) {
    const Branch *branch = &recorder->solution->tree[index];
    Text note = text_in(recorder->note, sizeof recorder->note);
    PdnItem item = {.kind = PDN_MOVE, .move = branch->move};
    if (branch->role == BRANCH_SOLUTION) {
        const int duals = add_siblings(recorder, &note, position, index, BRANCH_DUAL);
        const int unsettled = add_siblings(recorder, &note, position, index, BRANCH_UNSETTLED);
        generate_moves(position, &recorder->list);
        item.mark[0] = duals + unsettled == 0 && recorder->list.count > 1 ? '!' : '\0';
    }
    add_ending(&note, recorder->solution, branch);
    pdn_add_item(recorder->record, item);
    if (note.length > 0) {
        pdn_add_comment(recorder->record, note.chars);
    }
}

// From a branch to the end of its line. A first child brings its siblings as variations.
static void record_line(Recorder *recorder, Position position, int index, bool is_first_child) {
    const Branch *tree = recorder->solution->tree;
    for (; index != 0; index = tree[index].first_child, is_first_child = true) {
        record_move(recorder, &position, index);
        for (int at = tree[index].next_sibling; is_first_child && at != 0;
             at = tree[at].next_sibling) {
            if (has_line(&tree[at])) {
                pdn_add_item(recorder->record, (PdnItem){.kind = PDN_VARIATION});
                record_line(recorder, position, at, false);
                pdn_add_item(recorder->record, (PdnItem){.kind = PDN_VARIATION_END});
            }
        }
        position_play(&position, tree[index].move);
    }
}

static GameResult game_result_of(const Solution *solution) {
    const Side mover = solution->position.turn;
    const Outcome result = result_in_play(solution);
    return result == OUTCOME_UNKNOWN ? RESULT_UNKNOWN
           : result == OUTCOME_DRAW
               ? RESULT_DRAW
               : result_won_by(result == OUTCOME_WIN ? mover : opponent_of(mover));
}

void record_solution(PdnGame *record, const Solution *solution, SquareStyle style) {
    Recorder *recorder = malloc(sizeof *recorder);
    if (recorder == NULL) {
        record->lacks_memory = true;
        return;
    }
    recorder->record = record;
    recorder->solution = solution;
    recorder->style = style;
    record->result = game_result_of(solution);
    Text verdict = text_in(recorder->note, sizeof recorder->note);
    text_add_verdict(&verdict, solution, style);
    if (solution->tree_size > 0 && solution->tree[0].omitted > 0) {
        text_print(&verdict, " Moves left out: %d.", solution->tree[0].omitted);
    }
    pdn_add_comment(record, verdict.chars);
    if (solution->tree_size > 0) {
        record_line(recorder, solution->position, solution->tree[0].first_child, true);
    }
    free(recorder);
}

PdnGame solution_record(const Solution *solution) {
    PdnGame record = pdn_game_from(&solution->position);
    record_solution(&record, solution, SQUARES_BY_NAME);
    return record;
}
