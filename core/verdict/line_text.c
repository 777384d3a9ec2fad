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

static const char *const WITHOUT_LENGTH[] = {
    [EXACT_LOSS] = "lost", [EXACT_DRAW] = "draw", [EXACT_WIN] = "won"};

static void add_score(Text *text, const Line *line) {
    const Score score = line->score;
    if (line->exact == EXACT_NONE) {
        const int hundredths = score_magnitude(score);
        text_print(text, "%c%d.%02d", score < 0 ? '-' : '+', hundredths / 100, hundredths % 100);
    } else if (is_forced_end(score)) {
        text_print(text, "%s in %d", exact_name(line->exact), score_moves(score));
    } else if (is_only_in_theory(line)) {
        text_print(text, "%s in theory", WITHOUT_LENGTH[line->exact]);
    } else {
        text_add(text, WITHOUT_LENGTH[exact_in_play(line)]);
    }
}

ScoreText score_text(const Line *line) {
    ScoreText words;
    Text text = text_in(words.text, sizeof words.text);
    add_score(&text, line);
    return words;
}

ScoreText verdict_words(const Line *line) {
    ScoreText words;
    Text text = text_in(words.text, sizeof words.text);
    add_score(&text, line);
    if (line->conversion_plies > 0 && !is_forced_end(line->score)) {
        text_print(&text, ", conversion in %d", (line->conversion_plies + 1) / 2);
    }
    if (line->timing == TIMING_LATE) {
        text_print(&text, ", though %s in theory: %s", WITHOUT_LENGTH[line->exact],
                   verdict_text(line->draw_rule));
    } else if (is_draw(line->draw_rule)) {
        text_print(&text, ", but a draw rule may cut it short: %s", verdict_text(line->draw_rule));
    }
    return words;
}
