// The review of the record that the page has sent.
#include "page.h"
#include "record.h"
#include "review/notes.h"
#include "search.h"
#include "json/game_json.h"
#include "json/review_json.h"

// How many rounds there will be is not known until the last.
static void send_progress(int round, int done, int total) {
    json_begin_object(&reply, NULL);
    json_number(&reply, "round", round);
    json_number(&reply, "done", done);
    json_number(&reply, "total", total);
    json_end_object(&reply);
    send_message(MESSAGE_REPORT);
}

static void search_round(Review *review, Engine *engine, int round) {
    int total = 0;
    for (int i = 0; i < review->count; i++) {
        total += needs_search(&review->steps[i]);
    }
    for (int i = 0, done = 0; i < review->count && !is_stopped_by_page(); i++) {
        if (needs_search(&review->steps[i])) {
            search_step(&review->steps[i], engine, (Limits){.nodes = REVIEW_NODES},
                        page_listener());
            send_progress(round, ++done, total);
        }
    }
}

static bool reply_with_notes(const char *key, const Review *review, Language language) {
    PdnGame copy = pdn_game_copy(sent_record());
    add_review_notes(&copy, review, language);
    const bool is_written = reply_with_pdn(key, &copy);
    pdn_game_free(&copy);
    return is_written;
}

static void reply_with_review(const Review *review) {
    json_begin_object(&reply, NULL);
    json_review(&reply, "review", review);
    json_begin_object(&reply, "pdn");
    if (reply_with_notes("en", review, LANGUAGE_ENGLISH) &&
        reply_with_notes("ru", review, LANGUAGE_RUSSIAN)) {
        json_end_object(&reply);
        json_end_object(&reply);
    }
}

// What the player wrote, to be shown with a new review.
EXPORT(review_remove_notes, void) {
    remove_review_notes(sent_record());
    json_record(&reply, NULL, sent_record());
}

EXPORT(review_record, void) {
    Engine *engine = worker_engine();
    Review review;
    Error error;
    remove_review_notes(sent_record());
    if (engine == NULL || !(review_start(&review, sent_record(), &error) || refuse(error.text))) {
        return;
    }
    int round = 0;
    do {
        search_round(&review, engine, round++);
    } while (!is_stopped_by_page() && review_judge(&review));
    if (!is_stopped_by_page()) {
        reply_with_review(&review);
    }
    review_free(&review);
}
