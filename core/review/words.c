#include "review/words.h"

#include "base/numbers.h"

const Wording THEME_NAMES[THEME_COUNT] = {
    [THEME_NONE] = {"", ""},
    [THEME_COMBINATION] = {"Combination", "Комбинация"},
    [THEME_MATERIAL] = {"Winning a piece", "Выигрыш шашки"},
    [THEME_BREAKTHROUGH] = {"Breakthrough", "Прорыв в дамки"},
    [THEME_TRAPPED_KING] = {"Trapping a king", "Ловля дамки"},
    [THEME_BIND] = {"Bind", "Зажим"},
    [THEME_GIVING_ALL] = {"Giving all away", "Отдача всех шашек"},
    [THEME_SELF_BLOCK] = {"Self-block", "Самозапирание"},
    [THEME_ENDING] = {"Ending", "Окончание"},
    [THEME_POSITION] = {"Position", "Позиция"},
};

static void add_space(Text *text) { text_add(text, text->length > 0 ? " " : ""); }

// In Russian, as the object of a verb.
static void add_men(Text *text, int count, Language language) {
    static const Wording FEW[] = {{"a man", "шашку"},
                                  {"two men", "две шашки"},
                                  {"three men", "три шашки"},
                                  {"four men", "четыре шашки"}};
    if (count <= COUNT_OF(FEW)) {
        text_add(text, FEW[count - 1][language]);
    } else {
        text_print(text, "%d %s", count, (Wording){"men", "шашек"}[language]);
    }
}

static void add_subject(Text *text, const Explanation *explanation, Language language) {
    static const Wording FIRST[] = {[WHITE] = {"White", "Белые"}, [BLACK] = {"Black", "Чёрные"}};
    static const Wording AFTER_BETTER[] = {
        [WHITE] = {"After the better move White", "После лучшего хода белые"},
        [BLACK] = {"After the better move Black", "После лучшего хода чёрные"}};
    const bool is_of_loser = explanation->theme == THEME_BIND || explanation->theme == THEME_ENDING;
    const Side side = is_of_loser ? opponent_of(explanation->winner) : explanation->winner;
    text_add(text, (explanation->is_missed ? AFTER_BETTER : FIRST)[side][language]);
}

void text_add_explanation(Text *text, const Explanation *explanation, Language language) {
    static const Wording VERBS[THEME_COUNT] = {
        [THEME_COMBINATION] = {" wins ", " проводят комбинацию и выигрывают "},
        [THEME_MATERIAL] = {" wins ", " выигрывают "},
        [THEME_BREAKTHROUGH] = {" breaks through to king", " прорываются в дамки"},
        [THEME_TRAPPED_KING] = {" traps a king", " ловят дамку"},
        [THEME_BIND] = {" is caught in a bind, and runs out of safe moves",
                        " попадают в зажим: безопасных ходов не остаётся"},
        [THEME_GIVING_ALL] = {" gives all its pieces away", " отдают все свои шашки"},
        [THEME_SELF_BLOCK] = {" leaves itself with no move", " запирают свои шашки"},
        [THEME_ENDING] = {" is left with a lost ending", " остаются в проигранном окончании"},
        [THEME_POSITION] = {" gets the better position", " получают лучшую позицию"},
    };
    const Theme theme = explanation->theme;
    if (theme == THEME_NONE) {
        return;
    }
    add_space(text);
    add_subject(text, explanation, language);
    text_add(text, VERBS[theme][language]);
    if (theme == THEME_COMBINATION || theme == THEME_MATERIAL) {
        add_men(text, explanation->pieces, language);
        text_add(text,
                 theme == THEME_COMBINATION ? (Wording){" by a combination", ""}[language] : "");
        text_add(text, explanation->crowns
                           ? (Wording){", and gets a king", ", проходя в дамки"}[language]
                           : "");
    } else if (theme == THEME_BREAKTHROUGH && explanation->pieces < 0) {
        text_add(text, (Wording){", at the price of ", ", отдав "}[language]);
        add_men(text, -explanation->pieces, language);
    }
    text_add_char(text, '.');
}

static void add_proof(Text *text, const char *subject, const ScoredLine *line, Language language) {
    static const Wording VERBS[] = {[OUTCOME_LOSS] = {"loses", "проигрывает"},
                                    [OUTCOME_DRAW] = {"draws", "даёт ничью"},
                                    [OUTCOME_WIN] = {"wins", "выигрывает"}};
    text_print(text, "%s %s", subject, VERBS[likely_outcome(line->expected)][language]);
    if (is_draw(line->draw_rule)) {
        text_add(text, (Wording){" by rule", " по правилам"}[language]);
    } else if (line->is_only_in_theory) {
        text_add(text, (Wording){" in theory", " в теории"}[language]);
    } else if (is_forced_end(line->score)) {
        text_print(text, " %s %d%s", (Wording){"in", "на"}[language], score_moves(line->score),
                   (Wording){"", "-м ходу"}[language]);
    }
}

void text_add_proofs(Text *text, const Step *step, Language language) {
    const bool has_both = step->played.is_exact && step->alternative.is_exact;
    if (!step->played.is_exact && !step->alternative.is_exact) {
        return;
    }
    add_space(text);
    text_add(text, (Wording){"Proved: ", "Доказано: "}[language]);
    if (step->played.is_exact) {
        add_proof(text, (Wording){"this move", "этот ход"}[language], &step->played, language);
    }
    text_add(text, has_both ? ", " : "");
    if (step->alternative.is_exact) {
        add_proof(text, (Wording){"the best other", "лучший из остальных"}[language],
                  &step->alternative, language);
    }
    text_add_char(text, '.');
}

// Only a proof is a sure win or loss.
static int percent_of(const ScoredLine *line) {
    const int margin = is_certain(line) ? 0 : 1;
    return clamp_int((line->expected + 5) / 10, margin, 100 - margin);
}

void text_add_step_note(Text *text, const Step *step, Language language) {
    static const Wording NAMES[JUDGEMENT_COUNT] = {
        [JUDGED_SOUND] = {"Sound move", "Верный ход"},
        [JUDGED_ONLY_MOVE] = {"Only move", "Единственный ход"},
        [JUDGED_INACCURACY] = {"Inaccuracy", "Неточность"},
        [JUDGED_MISTAKE] = {"Mistake", "Ошибка"},
        [JUDGED_MISSED_WIN] = {"Missed win", "Упущен выигрыш"},
        [JUDGED_BLUNDER] = {"Blunder", "Грубая ошибка"},
    };
    text_print(text, "%s. %s: ", NAMES[step->judgement][language],
               (Wording){"Expected result", "Ожидаемый результат"}[language]);
    if (is_error(step->judgement)) {
        text_print(text, "%d%% -> %d%%.", percent_of(&step->alternative),
                   percent_of(&step->played));
    } else {
        text_print(text, "%d%%, %s %d%%.", percent_of(&step->played),
                   (Wording){"otherwise", "иначе"}[language], percent_of(&step->alternative));
    }
    text_add_explanation(text, &step->explanation, language);
    text_add_proofs(text, step, language);
}

void text_add_line_end(Text *text, const ScoredLine *line, Language language) {
    text_print(text, "%s: %d%%.", (Wording){"Expected", "Ожидается"}[language], percent_of(line));
}
