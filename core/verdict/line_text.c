#include "verdict/line_text.h"

#include "base/text.h"

const char *exact_name(Exact exact) {
    static const char *const NAMES[] = {
        [EXACT_NONE] = "", [EXACT_LOSS] = "loss", [EXACT_DRAW] = "draw", [EXACT_WIN] = "win"};
    return NAMES[exact];
}

const char *timing_name(Timing timing) {
    static const char *const NAMES[] = {
        [TIMING_UNKNOWN] = "unknown", [TIMING_IN_TIME] = "in_time", [TIMING_LATE] = "late"};
    return NAMES[timing];
}

ScoreText score_in(Language language, const Line *line) {
    ScoreText words;
    Text text = text_in(words.text, sizeof words.text);
    const Score score = line->score;
    const bool wins = line->exact == EXACT_WIN;
    if (line->exact == EXACT_NONE) {
        const int hundredths = score_magnitude(score);
        text_print(&text, "%c%d.%02d", score < 0 ? '-' : '+', hundredths / 100, hundredths % 100);
    } else if (is_forced_end(score)) {
        const int moves = score_moves(score);
        // TRANSLATORS: a verdict, in the place of a score. The number counts moves.
        text_print(&text,
                   wins ? translate_plural(language, "win in %d", "win in %d", moves)
                        : translate_plural(language, "loss in %d", "loss in %d", moves),
                   moves);
    } else {
        const char *in_theory = wins ? N_("won in theory") : N_("lost in theory");
        const char *in_time = wins ? NC_("verdict", "won") : NC_("verdict", "lost");
        text_add(&text,
                 translate(language, exact_in_play(line) == EXACT_DRAW ? NC_("verdict", "draw")
                                     : is_only_in_theory(line)         ? in_theory
                                                                       : in_time));
    }
    return words;
}

ScoreText verdict_in(Language language, const Line *line) {
    const ScoreText score = score_in(language, line);
    const char *rule = translate(language, verdict_text(line->draw_rule));
    ScoreText words;
    Text text = text_in(words.text, sizeof words.text);
    if (line->timing == TIMING_LATE) {
        text_print(&text,
                   line->exact == EXACT_WIN
                       ? translate(language, "draw, though won in theory: %s")
                       : translate(language, "draw, though lost in theory: %s"),
                   rule);
    } else if (is_draw(line->draw_rule)) {
        // TRANSLATORS: a verdict or a score, and then the rule.
        text_print(&text, translate(language, "%s, but a draw rule may cut it short: %s"),
                   score.text, rule);
    } else if (line->conversion_plies > 0 && !is_forced_end(line->score)) {
        const int moves = (line->conversion_plies + 1) / 2;
        // TRANSLATORS: "won" or "lost", and then the moves to the next capture or crowning.
        text_print(
            &text,
            translate_plural(language, "%s, conversion in %d", "%s, conversion in %d", moves),
            score.text, moves);
    } else {
        return score;
    }
    return words;
}
