#include "review/kept_tree.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "review/defence.h"
#include "review/rating_text.h"
#include "verdict/line_text.h"

typedef struct {
    PdnGame *record;
    ValueSource source;
    Language language;
} Tree;

static void add_marked(const Tree *tree, Move move, const char *mark) {
    PdnItem item = {PDN_MOVE, .move = move};
    memcpy(item.mark, mark, strlen(mark));
    pdn_add_item(tree->record, item);
}

static void add_bracket(const Tree *tree, PdnItemKind kind) {
    pdn_add_item(tree->record, (PdnItem){.kind = kind});
}

// The moves from ply `first` on, up to ply `last` and to the end of any exchange there.
static void add_rest(const Tree *tree, Position position, const Line *line, int first, int last) {
    const int end = plies_past_exchange(position, line->moves, line->length, last);
    for (int ply = first; ply < end; ply++) {
        pdn_add_move(tree->record, line->moves[ply]);
    }
}

enum { SHOWN_PLIES = 6 };

// The variation that leaves `line` at this ply.
static void add_variation(const Tree *tree, const Position *start, const Line *line, int ply,
                          const char *mark) {
    add_bracket(tree, PDN_VARIATION);
    add_marked(tree, line->moves[ply], mark);
    add_rest(tree, *start, line, ply + 1, ply + SHOWN_PLIES);
    add_bracket(tree, PDN_VARIATION_END);
}

static bool is_trap_at(const Defence *defence, int ply, Move move) {
    return defence->trap.length > 0 && defence->trap_ply == ply &&
           move_equal(defence->trap.moves[ply], move);
}

// One of the defender's moves in the run, and the others that hold there. Gives its own line.
static Line add_reply(const Tree *tree, const Position *position, const Defence *defence, int ply) {
    const Move move = defence->run.moves[ply];
    Line own = {.length = 1, .moves = {move}};
    MoveValues *values = malloc(sizeof *values);
    tree->record->lacks_memory |= values == NULL;
    if (values == NULL || !tree->source.get(tree->source.context, position, 1, values)) {
        pdn_add_move(tree->record, move);
        free(values);
        return own;
    }
    const Replies replies = count_replies(position->variant, values);
    add_marked(tree, move, replies.holding == 1 && replies.legal > 1 ? "!" : "");
    for (const Line *line = values->lines; line < values->lines + values->count; line++) {
        if (move_equal(line->moves[0], move)) {
            own = *line;
        } else if (line_holds(position->variant, line) &&
                   !is_trap_at(defence, ply, line->moves[0])) {
            const bool is_risky = grade_of(position->variant, line) == GRADE_RISKY;
            add_variation(tree, position, line, 0, is_risky ? "?!" : "");
        }
    }
    free(values);
    return own;
}

static void add_defence(const Tree *tree, const Position *start, const Defence *defence) {
    const Line *run = &defence->run;
    Position position = *start;
    for (int ply = 0; ply < run->length; position_play(&position, run->moves[ply++])) {
        if (ply % 2 == 1) {
            pdn_add_move(tree->record, run->moves[ply]);
            continue;
        }
        const Line own = add_reply(tree, &position, defence, ply);
        if (defence->trap.length > 0 && defence->trap_ply == ply) {
            add_variation(tree, start, &defence->trap, ply, "?");
        }
        if (ply == run->length - 1) {
            add_rest(tree, position, &own, 1, SHOWN_PLIES);
        }
    }
}

static void add_sequel(const Tree *tree, const Position *position, const RatedMove *rated) {
    const Position next = position_after(position, rated->line.moves[0]);
    if (rated->defence.run.length > 0) {
        add_defence(tree, &next, &rated->defence);
    } else {
        add_rest(tree, *position, &rated->line, 1, 1 + SHOWN_PLIES);
    }
}

static void add_rated(const Tree *tree, const RatedMove *rated, Grade best) {
    const char *mark = rated->grade == best                                 ? ""
                       : rated->grade == GRADE_RISKY && best == GRADE_HOLDS ? "?!"
                                                                            : "?";
    add_marked(tree, rated->line.moves[0], mark);
    char chars[2 * RATING_TEXT_SIZE];
    Text text = text_in(chars, sizeof chars);
    text_print(&text, "%s, %s.", grade_name(rated->grade, tree->language),
               verdict_in(tree->language, &rated->line).text);
    if (rated->defence.choice.legal > 0) {
        text_add_char(&text, ' ');
        text_add_defence(&text, rated, tree->language);
        text_add_char(&text, ' ');
        text_print(&text, translate(tree->language, "Hard to meet: %d."), rated->defence.hardness);
    }
    pdn_add_comment(tree->record, chars);
}

void pdn_add_rating(PdnGame *record, const Rating *rating, ValueSource source, Language language) {
    const Tree tree = {record, source, language};
    if (rating->count == 0) {
        return;
    }
    const RatedMove *best = &rating->moves[0];
    add_rated(&tree, best, best->grade);
    for (const RatedMove *other = best + 1; other < best + rating->count; other++) {
        add_bracket(&tree, PDN_VARIATION);
        add_rated(&tree, other, best->grade);
        add_sequel(&tree, &rating->position, other);
        add_bracket(&tree, PDN_VARIATION_END);
    }
    add_sequel(&tree, &rating->position, best);
}
