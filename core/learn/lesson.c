#include "learn/lesson.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/words.h"
#include "notation/fen.h"
#include "notation/player_move.h"

static const Lesson RULE_LESSONS[] = {
#include "learn/rule_lessons.inc"
};

// The spare row is for a build in which no game has any.
static const Lesson *own_lessons(Variant variant) {
    static const Lesson OWN[VARIANT_COUNT + 1][MAX_OWN_LESSONS] = {
#include "games/all_lessons.inc"
        [VARIANT_COUNT] = {{0}}};
    return OWN[variant];
}

static unsigned traits_of(const Rules *rules) {
    return (rules->short_kings ? 0 : FLYING_KINGS) |
           (rules->men_capture_forwards ? 0 : BACKWARD_CAPTURES) |
           (rules->crowning == CROWNED_AT_ONCE ? CROWNS_AT_ONCE : CROWNS_AT_END) |
           (rules->compulsory == MOST_PIECES ? MAJORITY_RULE : FREE_CHOICE) |
           (rules->no_move_wins ? NO_MOVE_WINS : NO_MOVE_LOSES);
}

static Lesson fitted(const Lesson *whole, Variant variant) {
    Lesson lesson = {whole->key, whole->section, .title = whole->title};
    int count = 0;
    for (int i = 0; i < step_count(whole); i++) {
        if ((whole->steps[i].needs & ~traits_of(&RULES[variant])) == 0) {
            lesson.steps[count++] = whole->steps[i];
        }
    }
    return lesson;
}

bool lesson_at(Variant variant, int index, Lesson *lesson) {
    const Lesson *own = own_lessons(variant);
    const bool has_own_rules = own->key != NULL && own->section == SECTION_RULES;
    const int shared = has_own_rules ? 0 : COUNT_OF(RULE_LESSONS);
    for (int i = 0; i < shared + MAX_OWN_LESSONS; i++) {
        *lesson = fitted(i < shared ? &RULE_LESSONS[i] : &own[i - shared], variant);
        if (step_count(lesson) > 0 && index-- == 0) {
            return true;
        }
    }
    return false;
}

static SquareSet squares_in(Variant variant, const char *list) {
    const Formatted spaced = formatted(" %s ", list);
    SquareSet squares = 0;
    for (SquareSet rest = ~0U; rest != 0;) {
        const Square square = set_take(&rest);
        const Formatted word = formatted(" %s ", usual_square(variant, square).text);
        squares |= strstr(spaced.text, word.text) != NULL ? set_of(square) : 0;
    }
    return squares;
}

bool drill_of(Variant variant, const LessonStep *step, Drill *drill, Error *error) {
    Position position = position_start(variant);
    if (step->fen != NULL && !parse_fen(variant, step->fen, &position, error)) {
        return false;
    }
    *drill = (Drill){*step, .start = game_from(&position)};
    if (step->is_at_limit) {
        drill->start.counters.king_plies = (uint8_t)(king_plies_limit(variant) - 1);
    }
    char moves[LESSON_TEXT_SIZE];
    snprintf(moves, sizeof moves, "%s", step->line != NULL ? step->line : "");
    ScoredLine *line = &drill->line;
    for (char *rest = moves, *word; *(word = take_word(&rest)) != '\0'; line->length++) {
        if (line->length == MAX_SCORED_PLIES) {
            return FAIL(error, "its solution is longer than %d plies", MAX_SCORED_PLIES);
        }
        if (!parse_player_move(word, &position, &line->moves[line->length], error)) {
            return false;
        }
        position_play(&position, line->moves[line->length]);
    }
    drill->marks = squares_in(variant, step->marks != NULL ? step->marks : "");
    return true;
}

static void text_add_other_limits(Text *text, const DrawRules *rules, Language language) {
    const struct {
        bool applies;
        Verdict rule;
    } limits[] = {
        {rules->three_kings, VERDICT_THREE_KINGS},
        {rules->thirteen_count, VERDICT_THIRTEEN_COUNT},
        {rules->long_endings, VERDICT_SMALL_ENDING},
        {rules->long_endings, VERDICT_LARGE_ENDING},
        {rules->five_moves, VERDICT_LONE_KING},
        {rules->five_moves, VERDICT_LONG_DIAGONAL},
    };
    bool is_first = true;
    for (int i = 0; i < COUNT_OF(limits); i++) {
        if (!limits[i].applies) {
            continue;
        }
        if (is_first) {
            text_print(text, " %s", translate(language, "A game is also drawn after:"));
            is_first = false;
        }
        const char *rule = translate(language, verdict_text(limits[i].rule));
        text_add(text, "\n• ");
        if (is_five_move_rule(limits[i].rule)) {
            text_print(text, translate(language, "%s, unless the position is won"), rule);
        } else {
            text_add(text, rule);
        }
    }
}

void text_add_conclusion(Text *text, const Drill *drill, Language language) {
    if (drill->step.done != NULL) {
        text_add(text, translate(language, drill->step.done));
    }
    if (drill->step.is_at_limit) {
        text_add_other_limits(text, &rules_of(&drill->start.position)->draws, language);
    }
}
