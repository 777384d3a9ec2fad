#include "solve/author_record.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "notation/player_move.h"
#include "solve/solution_record.h"

const char *const DIFFERENCE_KEYS[DIFFERENCE_KINDS] = {
    [DIFFERS_IN_RESULT] = "result",
    [DIFFERS_NO_WIN] = "no_win",
    [DIFFERS_LOSES] = "loses",
    [DIFFERS_BETTER_REPLY] = "better_reply",
    [DIFFERS_SECOND_SOLUTION] = "second_solution",
    [DIFFERS_DUAL] = "dual",
    [DIFFERS_LOSS_OF_TIME] = "loss_of_time",
    [DIFFERS_MOVE_ORDER] = "move_order",
    [DIFFERS_UNCLEAR_DUAL] = "dual_or_loss_of_time",
    [DIFFERS_UNSETTLED] = "unsettled",
    [DIFFERS_UNPROVED] = "unproved",
};

const char *author_verdict_key(AuthorVerdict verdict) {
    static const char *const KEYS[] = {[AUTHOR_CORRECT] = "correct",
                                       [AUTHOR_UNSETTLED] = "unsettled",
                                       [AUTHOR_HAS_DUALS] = "duals",
                                       [AUTHOR_HAS_SECOND_SOLUTION] = "second_solution",
                                       [AUTHOR_WRONG] = "wrong"};
    return KEYS[verdict];
}

const char *author_verdict_text(const AuthorCheck *check, Language language) {
    static const char *const TEXTS[] = {
        [AUTHOR_CORRECT] = N_("The author's solution is correct."),
        [AUTHOR_UNSETTLED] =
            N_("No fault is proved in the author's solution, but not all is settled."),
        [AUTHOR_HAS_DUALS] = N_("The author's solution has duals."),
        [AUTHOR_HAS_SECOND_SOLUTION] = N_("The author's solution is not the only one."),
        [AUTHOR_WRONG] = N_("The author's solution is wrong.")};
    const AuthorVerdict verdict = author_verdict(check);
    return translate(language, verdict == AUTHOR_CORRECT && check->checked_moves == 0
                                   ? N_("The author's result is correct.")
                                   : TEXTS[verdict]);
}

static void add_result(Text *text, const AuthorCheck *check, Language language) {
    if (check->proved == RESULT_UNKNOWN) {
        text_print(text, translate(language, "The author gives %s, which is proved wrong."),
                   result_text(check->variant, check->stated));
    } else {
        text_print(text, translate(language, "The author gives %s, but the proof gives %s."),
                   result_text(check->variant, check->stated),
                   result_text(check->variant, check->proved));
    }
}

static void add_failure(Text *text, const Difference *difference, const char *move,
                        SquareStyle style, Language language) {
    const bool loses = difference->kind == DIFFERS_LOSES;
    if (!difference->has_refutation) {
        text_print(text,
                   loses ? translate(language, "%s loses.")
                         : translate(language, "%s does not win."),
                   move);
        return;
    }
    const Position next = position_after(&difference->position, difference->move);
    text_print(text,
               loses ? translate(language, "%s loses, because of %s.")
                     : translate(language, "%s does not win, because of %s."),
               move, player_move_as(&next, difference->refutation, style).text);
}

void text_add_difference(Text *text, const AuthorCheck *check, const Difference *difference,
                         SquareStyle style, Language language) {
    if (difference->kind == DIFFERS_IN_RESULT) {
        add_result(text, check, language);
        return;
    }
    const Formatted numbered = numbered_move(
        difference->ply, player_move_as(&difference->position, difference->move, style));
    const char *move = numbered.text;
    char others[MAX_OTHER_MOVES * (sizeof(MoveText) + 2)];
    Text list = text_in(others, sizeof others);
    for (int i = 0; i < difference->other_count; i++) {
        text_print(&list, "%s%s", i > 0 ? ", " : "",
                   player_move_as(&difference->position, difference->others[i], style).text);
    }
    switch (difference->kind) {
    case DIFFERS_BETTER_REPLY:
        // TRANSLATORS: in these, the author's move with its number, and then other moves.
        text_print(text, translate(language, "A refutation, in place of %s: %s."), move, others);
        break;
    case DIFFERS_SECOND_SOLUTION:
        text_print(text, translate(language, "A second solution, in place of %s: %s."), move,
                   others);
        break;
    case DIFFERS_DUAL:
        text_print(text, translate(language, "A dual, in place of %s: %s."), move, others);
        break;
    case DIFFERS_LOSS_OF_TIME:
        text_print(text, translate(language, "Only a loss of time, in place of %s: %s."), move,
                   others);
        break;
    case DIFFERS_MOVE_ORDER:
        text_print(
            text, translate(language, "Only another way to the same position, in place of %s: %s."),
            move, others);
        break;
    case DIFFERS_UNCLEAR_DUAL:
        text_print(text, translate(language, "A dual or a loss of time, in place of %s: %s."), move,
                   others);
        break;
    case DIFFERS_UNSETTLED:
        text_print(text, translate(language, "Not settled, and perhaps as good as %s: %s."), move,
                   others);
        break;
    case DIFFERS_UNPROVED:
        text_print(text, translate(language, "%s is not proved."), move);
        break;
    default:
        add_failure(text, difference, move, style, language);
        if (difference->other_count > 0) {
            text_add_char(text, ' ');
            text_print(text, translate(language, "Right: %s."), others);
        }
    }
}

// ---- The record ----

static void copy_item(PdnGame *record, const PdnGame *from, int index) {
    PdnItem item = from->items[index];
    if (item.kind == PDN_COMMENT || item.kind == PDN_REMARK) {
        const char *text = pdn_string(from, item.text);
        item.text = pdn_keep_string(record, text, strlen(text));
    }
    pdn_add_item(record, item);
}

static void add_own_note(PdnGame *record, const char *note) {
    const size_t size = sizeof(OWN_NOTE_START " " OWN_NOTE_END) + strlen(note);
    char *chars = malloc(size);
    record->lacks_memory |= chars == NULL;
    if (chars != NULL) {
        Text text = text_in(chars, size);
        text_print(&text, OWN_NOTE_START " %s" OWN_NOTE_END, note);
        pdn_add_comment(record, chars);
    }
    free(chars);
}

// False if the comment holds no note of an earlier check.
static bool cut_own_note(char *comment) {
    char *start = strstr(comment, OWN_NOTE_START);
    const char *end = start != NULL ? strstr(start, OWN_NOTE_END) : NULL;
    if (end == NULL) {
        return false;
    }
    const char *rest = skip_spaces(end + strlen(OWN_NOTE_END));
    memmove(start, rest, strlen(rest) + 1);
    return true;
}

static void add_authors_comment(PdnGame *record, const char *comment) {
    const size_t size = strlen(comment) + 1;
    char *words = malloc(size);
    record->lacks_memory |= words == NULL;
    if (words == NULL) {
        return;
    }
    memcpy(words, comment, size);
    bool is_cut = false;
    while (cut_own_note(words)) {
        is_cut = true;
    }
    if (!is_cut || *skip_spaces(words) != '\0') {
        pdn_add_comment(record, is_cut ? trimmed(words) : words);
    }
    free(words);
}

typedef struct {
    PdnGame *record;
    const AuthorCheck *check; // or NULL
    SquareStyle style;
    Language language;
    int noted; // of the differences
} Notes;

// On the author's items before this one.
static void add_notes_before(Notes *notes, int item) {
    const AuthorCheck *check = notes->check;
    for (; check != NULL && notes->noted < check->count; notes->noted++) {
        const Difference *difference = &check->differences[notes->noted];
        if (difference->kind != DIFFERS_IN_RESULT && difference->item >= item) {
            return;
        }
        char chars[DIFFERENCE_TEXT_SIZE];
        Text text = text_in(chars, sizeof chars);
        text_add_difference(&text, check, difference, notes->style, notes->language);
        add_own_note(notes->record, chars);
    }
}

// Its first item is the verdict.
static void add_proof(PdnGame *record, const PdnGame *proof, Language language) {
    if (proof->item_count > 1) {
        pdn_add_item(record, (PdnItem){.kind = PDN_VARIATION});
        add_own_note(record, translate(language, "The proof."));
        for (int i = 1; i < proof->item_count; i++) {
            copy_item(record, proof, i);
        }
        pdn_add_item(record, (PdnItem){.kind = PDN_VARIATION_END});
    }
}

static int next_item(const PdnGame *record, int item) {
    return (int)(item_after(&record->items[item]) - record->items);
}

// The first from this item on that is a move or a set-up of the main line, or the count of items.
static int next_in_play(const PdnGame *record, int item) {
    while (item < record->item_count && record->items[item].kind != PDN_MOVE &&
           record->items[item].kind != PDN_SETUP) {
        item = next_item(record, item);
    }
    return item;
}

// From one item up to another, with the notes that follow each move's own glyphs and comments.
static void copy_items(Notes *notes, const PdnGame *authors, int first, int end) {
    for (int i = first; i < end;) {
        const PdnItem *item = &authors->items[i];
        if (opens_own_line(authors, i)) {
            i = next_item(authors, i);
        } else if (item->kind == PDN_COMMENT) {
            add_authors_comment(notes->record, pdn_string(authors, item->text));
            i++;
        } else {
            if (item->kind != PDN_GLYPH && item->kind != PDN_REMARK) {
                add_notes_before(notes, i);
            }
            copy_item(notes->record, authors, i++);
        }
    }
}

void pdn_add_checked_solution(PdnGame *record, const PdnGame *authors, const Solution *solution,
                              const AuthorCheck *check, SquareStyle style, Language language) {
    PdnGame proof = pdn_game_from(&record->start);
    pdn_add_solution(&proof, solution, style, language);
    record->lacks_memory |= proof.lacks_memory;
    if (proof.lacks_memory) {
        pdn_game_free(&proof);
        return;
    }
    Notes notes = {record, check, style, language, 0};
    const int first = next_in_play(authors, 0);
    const bool has_move = first < authors->item_count && authors->items[first].kind == PDN_MOVE;
    const int second = has_move ? next_in_play(authors, first + 1) : first;
    copy_items(&notes, authors, 0, first);
    add_own_note(record, pdn_string(&proof, proof.items[0].text));
    if (check != NULL) {
        add_own_note(record, author_verdict_text(check, language));
    }
    add_notes_before(&notes, first);
    if (has_move) {
        copy_items(&notes, authors, first, second);
        add_notes_before(&notes, second);
        add_proof(record, &proof, language);
        copy_items(&notes, authors, second, authors->item_count);
        add_notes_before(&notes, authors->item_count);
    } else if (first < authors->item_count) {
        copy_items(&notes, authors, first, authors->item_count);
    } else {
        for (int i = 1; i < proof.item_count; i++) {
            copy_item(record, &proof, i);
        }
    }
    const GameResult stated = authors_result(authors);
    if (stated != RESULT_UNKNOWN && stated != proof.result) {
        pdn_set_tag(record, AUTHOR_RESULT_TAG, result_text(authors->start.variant, stated));
    }
    record->result = proof.result;
    pdn_game_free(&proof);
}
