#include "json/review_json.h"

#include "base/numbers.h"
#include "review/notes.h"

// Only a proof is a sure win or loss.
JsonOutlook json_outlook(Expectation expected, bool is_proven) {
    const int margin = is_proven ? 0 : EXPECT_WIN / 100;
    return JSON(Outlook, .expected = json_number(clamp_int(expected, margin, EXPECT_WIN - margin)),
                .isProven = json_flag(is_proven),
                .percent = json_number(expected_percent(expected, is_proven)));
}

static JsonText json_explanation(const void *subject, Language language) {
    const Step *step = subject;
    char chars[NOTE_SIZE];
    Text text = text_in(chars, sizeof chars);
    text_add_explanation(&text, &step->explanation, language);
    text_add_proofs(&text, step, language);
    return json_text(chars);
}

static JsonMoveListOrNull json_line_of_error(const Step *step, const ScoredLine *line) {
    return JSON_IF(MoveList, is_error(step->judgement),
                   json_line(&step->game.position, line->moves, line->length));
}

static JsonJudgement json_judgement(const Step *step) {
    const ScoredLine *other = &step->alternative;
    return JSON(Judgement, .kind = JSON_KEY(JudgementKind, step->judgement),
                .mark = json_text(JUDGEMENT_NAMES[step->judgement].mark),
                .played = json_outlook(step->played.expected, is_certain(&step->played)),
                .alternative = json_outlook(other->expected, is_certain(other)),
                .explanation = JSON_IF(Translations, step->judgement != JUDGED_SOUND,
                                       json_translations(json_explanation, step)),
                .better = json_line_of_error(step, &step->better),
                .refutation = json_line_of_error(step, &step->refutation));
}

static JsonStep json_step(const Step *step) {
    const Side mover = step->game.position.turn;
    const Expectation own = step->best.expected;
    const Expectation whites = mover == WHITE ? own : expectation_for_opponent(own);
    const bool is_judged = step->has_move && step->alternative.length > 0;
    return JSON(Step, .outlook = json_outlook(whites, is_certain(&step->best)),
                .side = JSON_KEY(Side, mover),
                .judgement = JSON_IF(Judgement, is_judged, json_judgement(step)));
}

JsonReview json_review(const Review *review) {
    JsonReview steps = JSON_LIST(Step);
    for (int i = 0; i < review->count; i++) {
        JSON_ADD(Step, &steps, json_step(&review->steps[i]));
    }
    return steps;
}

bool write_reported_game(FILE *file, int64_t number, const PdnGame *record, const Review *review) {
    const JsonReportedGame game =
        JSON(ReportedGame, .number = json_number(number), .record = json_record(record),
             .numbersSquares = json_flag(rules_of(&record->start)->numbers_squares),
             .review = json_review(review));
    return json_write(file, game.json);
}
