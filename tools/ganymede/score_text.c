#include "ganymede/score_text.h"

#include "base/text.h"

ScoreText score_text(Score score) {
    ScoreText words;
    Text text = text_in(words.text, sizeof words.text);
    if (is_forced_end(score)) {
        text_print(&text, "%s in %d", score > 0 ? "win" : "loss", score_moves(score));
    } else if (is_decided(score)) {
        text_add(&text, score > 0 ? "won" : "lost");
    } else {
        const int hundredths = score_magnitude(score);
        text_print(&text, "%c%d.%02d", score < 0 ? '-' : '+', hundredths / 100, hundredths % 100);
    }
    return words;
}
