#include "json/review_json.h"

#include "base/numbers.h"
#include "review/words.h"
#include "json/game_json.h"

// Only a proof is a sure win or loss.
static void add_outlook(Json *json, Expectation expected, bool is_proven) {
    const int margin = is_proven ? 0 : EXPECT_WIN / 100;
    json_number(json, "expected", clamp_int(expected, margin, EXPECT_WIN - margin));
    json_bool(json, "isProven", is_proven);
}

static void json_outlook(Json *json, const char *key, const ScoredLine *line) {
    json_begin_object(json, key);
    add_outlook(json, line->expected, is_certain(line));
    json_end_object(json);
}

static void json_explanation(Json *json, const Step *step) {
    json_begin_object(json, "explanation");
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        char chars[NOTE_SIZE];
        Text text = text_in(chars, sizeof chars);
        text_add_explanation(&text, &step->explanation, language);
        text_add_proofs(&text, step, language);
        json_string(json, language == LANGUAGE_RUSSIAN ? "ru" : "en", chars);
    }
    json_end_object(json);
}

static void json_judgement(Json *json, const Step *step) {
    const Position *position = &step->game.position;
    json_begin_object(json, "judgement");
    json_string(json, "kind", JUDGEMENT_NAMES[step->judgement].key);
    json_string(json, "mark", JUDGEMENT_NAMES[step->judgement].mark);
    json_outlook(json, "played", &step->played);
    json_outlook(json, "alternative", &step->alternative);
    if (step->judgement != JUDGED_SOUND) {
        json_explanation(json, step);
    }
    if (is_error(step->judgement)) {
        json_moves(json, "better", position, step->better.moves, step->better.length);
        json_moves(json, "refutation", position, step->refutation.moves, step->refutation.length);
    }
    json_end_object(json);
}

void json_review(Json *json, const char *key, const Review *review) {
    json_begin_array(json, key);
    for (const Step *step = review->steps; step < review->steps + review->count; step++) {
        const Side mover = step->game.position.turn;
        const Expectation own = step->best.expected;
        json_begin_object(json, NULL);
        add_outlook(json, mover == WHITE ? own : expectation_for_opponent(own),
                    is_certain(&step->best));
        json_string(json, "side", side_key(mover));
        if (step->has_move && step->alternative.length > 0) {
            json_judgement(json, step);
        }
        json_end_object(json);
    }
    json_end_array(json);
}

bool write_reported_game(FILE *file, int64_t number, const PdnGame *record, const Review *review) {
    Json json = {.file = file};
    json_begin_object(&json, NULL);
    json_number(&json, "number", number);
    json_record(&json, "record", record);
    json_review(&json, "review", review);
    json_end_object(&json);
    return !ferror(file);
}
