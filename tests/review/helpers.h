// What the tests of reviews and exercises share.
#pragma once

#include "review/exercise.h"
#include "support/pdn_text.h"
#include "support/testing.h"

#define SHOT_FEN "[FEN \"B:Wc5,b4,d4,a3,f2,h2,c1,e1:Bh8,a7,c7,g7,f6,h6,f4,h4\"] "

static inline Exercise exercise_of(const char *pdn) {
    PdnGame record = pdn_from_text(pdn);
    Exercise exercise;
    assert_true(exercise_from_record(&record, &exercise, NULL));
    pdn_game_free(&record);
    return exercise;
}

static inline Language in_russian(void) {
    Language language;
    assert_true(find_language("ru", &language));
    return language;
}
