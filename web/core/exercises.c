// Exercises, which the page holds as PDN: see web/src/exercises/exercise.ts.
#include <stdlib.h>
#include <string.h>

#include "notation/fen.h"
#include "notation/player_move.h"
#include "pdn/reader.h"
#include "pdn/writer.h"
#include "record.h"
#include "review/attempt.h"
#include "review/exercise_check.h"
#include "review/exercise_set.h"
#include "review/sheet.h"
#include "search.h"
#include "wording.h"
#include "json/game_json.h"

// It lasts until the next one is taken. NULL if the call is refused.
static const PdnGame *take_record(const char *pdn) {
    static PdnGame record;
    Error error = {NO_MEMORY};
    FILE *file = fmemopen((char *)pdn, strlen(pdn), "r");
    PdnReader *reader = file != NULL ? pdn_reader_create(utf8_source(file), page_variant()) : NULL;
    const bool is_read = reader != NULL && read_own_game(reader, &record, &error) == PDN_READ_GAME;
    pdn_reader_destroy(reader);
    if (file != NULL) {
        fclose(file);
    }
    return is_read || refuse(error.text) ? &record : NULL;
}

static bool take_exercise(const char *pdn, Exercise *exercise) {
    const PdnGame *record = take_record(pdn);
    Error error;
    return record != NULL && (exercise_from_record(record, exercise, &error) || refuse(error.text));
}

static Analyst page_analyst(Engine *engine) {
    return (Analyst){engine, {.nodes = EXERCISE_NODES}, .listener = page_listener()};
}

// Plain PDN, in place of JSON.
EXPORT(exercises_shipped, void) {
    const ByteSpan text = asset_named("exercises");
    fwrite(text.data, 1, text.size, reply.file);
}

EXPORT(exercise_themes, void) {
    json_begin_object(&reply, NULL);
    for (Theme theme = THEME_NONE + 1; theme < THEME_COUNT; theme++) {
        reply_with_wording(THEME_KEYS[theme], THEME_NAMES[theme]);
    }
    json_end_object(&reply);
}

// ---- Collecting ----

static void reply_with_exercise(const Exercise *exercise) {
    PdnGame record = exercise_record(exercise, 1, LANGUAGE_ENGLISH);
    json_begin_object(&reply, NULL);
    json_string(&reply, "fen", fen_of(&exercise->position).text);
    json_string(&reply, "theme", THEME_KEYS[exercise->explanation.theme]);
    json_string(&reply, "task", TASK_KEYS[exercise->task]);
    json_number(&reply, "difficulty", exercise->difficulty);
    json_bool(&reply, "wasMissed", exercise->was_missed);
    if (reply_with_pdn("pdn", &record)) {
        json_end_object(&reply);
    }
    pdn_game_free(&record);
}

// Nothing for a game, which has to be searched. A book's exercises are set-up positions.
EXPORT(exercise_read, const char *pdn, bool is_book) {
    const PdnGame *record = take_record(pdn);
    if (record == NULL) {
        return;
    }
    const Position usual = position_start(page_variant());
    const bool is_set_up = !placement_equal(&record->start.pieces, &usual.pieces);
    Exercise exercise;
    Error error;
    if ((is_exercise_record(record) || (is_book && is_set_up)) &&
        (exercise_from_record(record, &exercise, &error) || refuse(error.text))) {
        reply_with_exercise(&exercise);
    }
}

// The exercise with its task, or else why it is none.
EXPORT(exercise_check, const char *pdn) {
    Analyst analyst = page_analyst(worker_engine());
    Exercise exercise;
    Error error;
    if (analyst.engine == NULL || !take_exercise(pdn, &exercise)) {
        return;
    }
    if (exercise.task != TASK_UNCHECKED || check_exercise(&analyst, &exercise, &error)) {
        reply_with_exercise(&exercise);
    } else if (!analyst.was_stopped) {
        json_begin_object(&reply, NULL);
        json_words(&reply, "fault", error.text);
        json_end_object(&reply);
    }
}

// Each one found is a report.
EXPORT(exercises_find, const char *pdn) {
    Analyst analyst = page_analyst(worker_engine());
    const PdnGame *record = analyst.engine != NULL ? take_record(pdn) : NULL;
    Review review;
    Error error;
    if (record == NULL || !(review_start(&review, record, &error) || refuse(error.text))) {
        return;
    }
    for (int i = 0; i < review.count && !is_stopped_by_page(); i++) {
        Exercise exercise;
        if (find_exercise(&analyst, record, &review.steps[i], &exercise)) {
            reply_with_exercise(&exercise);
            send_message(MESSAGE_REPORT);
        }
    }
    review_free(&review);
    json_bool(&reply, NULL, true);
}

static ExerciseSet seen;

EXPORT(exercises_forget_seen, void) { exercise_set_free(&seen); }

// Whether it repeats none that has been seen.
EXPORT(exercise_is_new, const char *pdn, int game) {
    Exercise exercise;
    if (take_exercise(pdn, &exercise)) {
        json_bool(&reply, NULL, exercise_set_add(&seen, &exercise, game) != EXERCISE_REPEATED);
    }
}

// ---- Solving ----

EXPORT(exercise_solution, const char *pdn) {
    Exercise exercise;
    if (!take_exercise(pdn, &exercise)) {
        return;
    }
    char words[LANGUAGE_COUNT][NOTE_SIZE];
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Text text = text_in(words[language], NOTE_SIZE);
        text_add_explanation(&text, &exercise.explanation, language);
    }
    json_begin_object(&reply, NULL);
    json_moves(&reply, "moves", &exercise.position, exercise.solution.moves,
               exercise.solution.length);
    reply_with_wording("explanation", (Wording){words[0], words[1]});
    json_string(&reply, "source", exercise.source);
    json_end_object(&reply);
}

// Without a search it answers only the solution's own move.
EXPORT(exercise_try, const char *pdn, int plies, const char *move_text, bool may_search) {
    static const char *const VERDICTS[] = {[TRY_RIGHT] = "right",
                                           [TRY_SOLVED] = "solved",
                                           [TRY_AS_GOOD] = "also-wins",
                                           [TRY_WRONG] = "wrong"};
    Exercise exercise;
    if (!take_exercise(pdn, &exercise)) {
        return;
    }
    const Position position = position_along(&exercise.position, &exercise.solution, plies);
    Move move;
    Error error;
    if (!(parse_player_move(move_text, &position, &move, &error) || refuse(error.text))) {
        return;
    }
    Analyst analyst = page_analyst(may_search ? worker_engine() : NULL);
    if (analyst.engine == NULL && !move_equal(move, exercise.solution.moves[plies])) {
        return;
    }
    const TryAnswer answer = answer_try(&analyst, &exercise, plies, move);
    char words[LANGUAGE_COUNT][NOTE_SIZE];
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Text text = text_in(words[language], NOTE_SIZE);
        text_add_try_answer(&text, &exercise, plies, &answer, language);
    }
    json_begin_object(&reply, NULL);
    json_string(&reply, "verdict", VERDICTS[answer.verdict]);
    json_moves(&reply, "moves", &position, answer.line.moves, answer.line.length);
    reply_with_wording("words", (Wording){words[0], words[1]});
    json_end_object(&reply);
}

// ---- Passing on, as plain text in place of JSON ----

static Language language_of(bool is_russian) {
    return is_russian ? LANGUAGE_RUSSIAN : LANGUAGE_ENGLISH;
}

EXPORT(exercise_write, const char *pdn, int number, bool is_russian) {
    Exercise exercise;
    if (take_exercise(pdn, &exercise)) {
        PdnGame record = exercise_record(&exercise, number, language_of(is_russian));
        pdn_write(reply.file, &record, SQUARES_BY_NAME);
        pdn_game_free(&record);
    }
}

static Exercise *sheet;

EXPORT(sheet_begin, size_t count) {
    free(sheet);
    sheet = calloc(count, sizeof *sheet);
    if (sheet == NULL) {
        refuse(NO_MEMORY);
    }
}

EXPORT(sheet_put, int index, const char *pdn) { take_exercise(pdn, &sheet[index]); }

EXPORT(sheet_write, int count, bool is_russian) {
    write_sheet(reply.file, sheet, count, language_of(is_russian));
}
