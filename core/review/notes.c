#include "review/notes.h"

#include <stdlib.h>
#include <string.h>

#include "base/version.h"
#include "review/note_forms.h"

typedef struct {
    PdnGame *record;
    int index; // where the next item goes
} NoteWriter;

static void put(NoteWriter *writer, PdnItem item) {
    pdn_insert_item(writer->record, writer->index++, item);
}

static void put_comment(NoteWriter *writer, const char *text) {
    const PdnString kept = pdn_keep_string(writer->record, text, strlen(text));
    put(writer, (PdnItem){.kind = PDN_COMMENT, .text = kept});
}

// Its last words tell a later review where the player's own moves begin.
static void put_variation(NoteWriter *writer, LineKind kind, const ScoredLine *line,
                          Language language) {
    put(writer, (PdnItem){.kind = PDN_VARIATION});
    put_comment(writer, translate(language, LINE_LABELS[kind]));
    for (int i = 0; i < line->length; i++) {
        put(writer, (PdnItem){.kind = PDN_MOVE, .move = line->moves[i]});
    }
    char end[NOTE_SIZE];
    Text text = text_in(end, sizeof end);
    text_add_line_end(&text, line, language);
    put_comment(writer, end);
    put(writer, (PdnItem){.kind = PDN_VARIATION_END});
}

// Where the player has marked the move, ours is the glyph that means the same.
static void put_mark(NoteWriter *writer, PdnItem *move, Judgement judgement) {
    const JudgementNames *names = &JUDGEMENT_NAMES[judgement];
    if (move->mark[0] == '\0') {
        Text mark = text_in(move->mark, sizeof move->mark);
        text_add(&mark, names->mark);
    } else if (strcmp(move->mark, names->mark) != 0) {
        put(writer, (PdnItem){.kind = PDN_GLYPH, .glyph = names->glyph});
    }
}

static void pass_own_comments(NoteWriter *writer) {
    const PdnGame *record = writer->record;
    while (writer->index < record->item_count &&
           (record->items[writer->index].kind == PDN_COMMENT ||
            record->items[writer->index].kind == PDN_REMARK ||
            record->items[writer->index].kind == PDN_GLYPH)) {
        writer->index++;
    }
}

static void add_step_notes(PdnGame *record, const Step *step, Language language) {
    NoteWriter writer = {record, step->item + 1};
    PdnItem *move = &record->items[step->item];
    const bool agrees = strcmp(move->mark, JUDGEMENT_NAMES[step->judgement].mark) == 0;
    put_mark(&writer, move, step->judgement);
    pass_own_comments(&writer);
    char note[NOTE_SIZE];
    Text text = text_in(note, sizeof note);
    text_add_step_note(&text, step, language);
    if (agrees) { // so a later review leaves that mark
        text_print(&text, " %s", translate(language, AGREEMENT));
    }
    put_comment(&writer, note);
    if (is_error(step->judgement)) {
        put_variation(&writer, LINE_BETTER, &step->better, language);
    }
    if (step->refutation.length > 1) {
        put_variation(&writer, LINE_REFUTATION, &step->refutation, language);
    }
}

// Our name takes the place of an earlier release's, and of no other.
static void sign(PdnGame *record) {
    const char *value = pdn_tag(record, "Annotator");
    const char *end = NULL;
    const char *own = find_own_name(value, &end);
    if (own != NULL) {
        const size_t size = strlen(value) + sizeof GANYMEDE_NAME;
        char *signature = malloc(size);
        record->lacks_memory |= signature == NULL;
        if (signature != NULL) {
            snprintf(signature, size, "%.*s%s%s", (int)(own - value), value, GANYMEDE_NAME, end);
            pdn_set_tag(record, "Annotator", signature);
        }
        free(signature);
    } else if (!pdn_has_tag(record, "Annotator")) {
        pdn_add_tag(record, "Annotator", GANYMEDE_NAME);
    }
}

void add_review_notes(PdnGame *record, const Review *review, Language language) {
    sign(record);
    // From the end, so that the moves still to come stay where the steps say they are.
    for (int i = review->count - 1; i >= 0; i--) {
        if (review->steps[i].judgement != JUDGED_SOUND) {
            add_step_notes(record, &review->steps[i], language);
        }
    }
}
