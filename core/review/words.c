#include "review/words.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "base/percent.h"
#include "review/wordings.h"

const char *theme_name(Theme theme, Language language) {
    static const char *const NAMES[THEME_COUNT] = {
        [THEME_NONE] = "",
        [THEME_COMBINATION] = N_("Combination"),
        [THEME_MATERIAL] = N_("Winning a piece"),
        [THEME_BREAKTHROUGH] = N_("Breakthrough"),
        [THEME_TRAPPED_KING] = N_("Trapping a king"),
        [THEME_BIND] = N_("Bind"),
        [THEME_GIVING_ALL] = N_("Giving all away"),
        [THEME_SELF_BLOCK] = N_("Self-block"),
        [THEME_ENDING] = N_("Ending"),
        [THEME_POSITION] = N_("Position"),
    };
    return translate(language, NAMES[theme]);
}

// The formats come from tables, and msgfmt checks their translations.
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

typedef struct {
    char text[NOTE_SIZE / 4];
} Clause;

static Clause counted(const char *wording, int count, Language language) {
    Clause clause;
    Text text = text_in(clause.text, sizeof clause.text);
    text_print(&text, translate_plural(language, wording, wording, count), count);
    return clause;
}

static void start_sentence(Text *text) { text_add(text, text->length > 0 ? " " : ""); }

void text_add_explanation(Text *text, const Explanation *explanation, Language language) {
    const Theme theme = explanation->theme;
    if (theme == THEME_NONE) {
        return;
    }
    const bool is_of_loser = theme == THEME_BIND || theme == THEME_ENDING;
    const Side subject = is_of_loser ? opponent_of(explanation->winner) : explanation->winner;
    const bool has_more = theme == THEME_COMBINATION || theme == THEME_MATERIAL
                              ? explanation->crowns
                              : theme == THEME_BREAKTHROUGH && explanation->pieces < 0;
    const int form =
        (int)subject + explanation->is_missed * AFTER_BETTER_MOVE + has_more * WITH_KING_OR_PRICE;
    const int men = abs(explanation->pieces);
    start_sentence(text);
    text_print(text, translate(language, EXPLANATIONS[theme][form]),
               counted(MEN[clamp_int(men, 1, MEN_FORMS) - 1], men, language).text);
}

static Clause proved_result(const ScoredLine *line, bool is_other, Language language) {
    const Outcome outcome = likely_outcome(line->expected);
    const bool is_drawn = outcome == OUTCOME_DRAW;
    const ProofKind kind = (is_drawn ? is_draw(line->draw_rule) : line->is_only_in_theory)
                               ? PROVED_WITH_RULES
                           : !is_drawn && is_forced_end(line->score) ? PROVED_IN_MOVES
                                                                     : PROVED_PLAINLY;
    return counted(PROVED_RESULTS[is_other][outcome][kind], score_moves(line->score), language);
}

void text_add_proofs(Text *text, const Step *step, Language language) {
    const int count = step->played.is_exact + step->alternative.is_exact;
    if (count > 0) {
        const Clause other = proved_result(&step->alternative, true, language);
        const Clause first =
            step->played.is_exact ? proved_result(&step->played, false, language) : other;
        start_sentence(text);
        text_print(text, translate(language, PROOFS[count - 1]), first.text, other.text);
    }
}

static int percent_of(const ScoredLine *line) {
    return expected_percent(line->expected, is_certain(line));
}

void text_add_step_note(Text *text, const Step *step, Language language) {
    const bool is_best = !is_error(step->judgement);
    text_print(text, translate(language, NOTE_HEADS[step->judgement]),
               percent_of(is_best ? &step->played : &step->alternative),
               percent_of(is_best ? &step->alternative : &step->played));
    text_add_explanation(text, &step->explanation, language);
    text_add_proofs(text, step, language);
}

void text_add_line_end(Text *text, const ScoredLine *line, Language language) {
    text_print(text, translate(language, LINE_END), percent_of(line));
}
