#include "review/earlier_notes.h"

#include <string.h>

#include "base/numbers.h"
#include "pdn/items.h"
#include "review/explanation.h"
#include "review/note_forms.h"
#include "rules/movegen.h"

// The record is rewritten in place, with `kept` never ahead of the item that is being read.
typedef struct {
    PdnGame *record;
    int kept;
} Sieve;

// A move of the main line, and what our notes on it tell of the items that follow.
typedef struct {
    Position position; // before it
    PdnItem *move;     // among those kept
    int note_count;
    int glyphs[JUDGEMENT_COUNT]; // of ours, that are still to be met
    int lines[LINE_KINDS];       // likewise
    Reach reach[LINE_KINDS];
    bool has_own_mark;
} NotedMove;

// The items of a variation, with its brackets.
typedef struct {
    PdnItem *first;
    PdnItem *last;
    Label label;
} Variation;

static char *comment_in(const PdnGame *record, const PdnItem *item) {
    return item->kind == PDN_COMMENT && item->text != 0 ? record->pool + item->text : NULL;
}

// A comment that held only our words is left as an item that `keep` drops.
static void tidy_comment(const PdnGame *record, PdnItem *item) {
    char *text = comment_in(record, item);
    size_t length = strlen(text);
    while (length > 0 && is_space(text[length - 1])) {
        text[--length] = '\0';
    }
    item->text = length > 0 ? item->text : 0;
}

static void keep(Sieve *sieve, const PdnItem *first, const PdnItem *end) {
    for (; first < end; first++) {
        if (first->kind != PDN_COMMENT || first->text != 0) {
            sieve->record->items[sieve->kept++] = *first;
        }
    }
}

// ---- Comments and marks ----

static void count_note(NotedMove *noted, Note note) {
    const Judgement judgement = note.judgement;
    if (strcmp(noted->move->mark, JUDGEMENT_NAMES[judgement].mark) == 0) {
        noted->has_own_mark |= !note.agrees;
    } else {
        noted->glyphs[judgement]++;
    }
    noted->lines[LINE_BETTER] += is_error(judgement);
    noted->lines[LINE_REFUTATION] += changes_result(judgement);
    noted->reach[judgement == JUDGED_MISSED_WIN ? LINE_BETTER : LINE_REFUTATION] = note.reach;
    if (noted->note_count++ > 0) {
        noted->reach[LINE_BETTER] = noted->reach[LINE_REFUTATION] = REACH_EITHER;
    }
}

static void cut_notes(const PdnGame *record, PdnItem *item, NotedMove *noted) {
    char *rest = comment_in(record, item);
    const int before = noted->note_count;
    for (Note note; rest != NULL && cut_note(&rest, &note);) {
        count_note(noted, note);
    }
    if (noted->note_count > before) {
        tidy_comment(record, item);
    }
}

static bool takes_own_glyph(NotedMove *noted, const PdnItem *item) {
    for (Judgement judgement = 0; item->kind == PDN_GLYPH && judgement < JUDGEMENT_COUNT;
         judgement++) {
        if (noted->glyphs[judgement] > 0 && JUDGEMENT_NAMES[judgement].glyph == item->glyph) {
            noted->glyphs[judgement]--;
            return true;
        }
    }
    return false;
}

// ---- Lines ----

static Variation variation_at(const PdnGame *record, PdnItem *first) {
    const char *comment = first->kind == PDN_VARIATION ? comment_in(record, first + 1) : NULL;
    return (Variation){first, item_after(first) - 1, label_of(comment != NULL ? comment : "")};
}

// Up to a set-up, and as many as a line of ours can have.
static ScoredLine moves_of(Variation variation) {
    ScoredLine line = {0};
    for (PdnItem *item = variation.first + 1; item < variation.last && item->kind != PDN_SETUP;
         item = item_after(item)) {
        if (item->kind == PDN_MOVE && line.length < MAX_SCORED_PLIES) {
            line.moves[line.length++] = item->move;
        }
    }
    return line;
}

// Up to 1.7 no words ended a line, so only its moves tell how many of them can be ours.
static int plies_within_reach(const NotedMove *noted, const ScoredLine *line, LineKind kind) {
    const Position *start = &noted->position;
    const Reach reach = noted->reach[kind];
    const int few = plies_to_show(start, line);
    if (reach == REACH_FEW_PLIES) {
        return few;
    }
    const Position end = position_along(start, line, line->length);
    int plies = line->length;
    while (has_legal_move(&end) && plies > 0 && !is_capture(line->moves[plies - 1]) &&
           !line->moves[plies - 1].crowns) {
        plies--;
    }
    const Side winner = kind == LINE_BETTER ? start->turn : opponent_of(start->turn);
    return reach == REACH_GAIN ? min_int(plies, plies_up_to_gain(start, line, winner))
                               : max_int(plies, few);
}

// Cuts out the words that end it, and gives the plies before them, or -1 if there are none.
static int cut_end(const PdnGame *record, Variation variation) {
    int own_plies = -1;
    int plies = 0;
    for (PdnItem *item = variation.first + 1; item < variation.last; item = item_after(item)) {
        plies += item->kind == PDN_MOVE;
        char *comment = comment_in(record, item);
        while (comment != NULL && cut_line_end(comment)) {
            tidy_comment(record, item);
            own_plies = own_plies < 0 ? plies : own_plies;
            comment = comment_in(record, item);
        }
    }
    return own_plies;
}

static void keep_additions(Sieve *sieve, Variation variation, int own_plies) {
    PdnItem *label = variation.first + 1;
    if (!variation.label.has_more) {
        label->text = 0;
    }
    // Words before the first move speak of the whole line.
    PdnItem *end = label;
    int plies = 0;
    bool is_all_wanted = false;
    for (PdnItem *item = label; item < variation.last; item = item_after(item)) {
        plies += item->kind == PDN_MOVE;
        const bool is_own = item->kind == PDN_MOVE ? plies <= own_plies && item->mark[0] == '\0'
                                                   : item->kind == PDN_COMMENT && item->text == 0;
        is_all_wanted |= !is_own && plies == 0;
        end = !is_own || is_all_wanted ? item_after(item) : end;
    }
    if (end > label) {
        keep(sieve, variation.first, end);
        keep(sieve, variation.last, variation.last + 1);
    }
}

static bool repeats_move(const NotedMove *noted, Variation variation) {
    const ScoredLine line = moves_of(variation);
    return line.length > 1 && move_equal(line.moves[0], noted->move->move);
}

// Up to 1.7, the board's copy of a review for analysis had marks and lines, but no notes. A player
// may label a line in the same way, so it takes a refutation, or an inaccuracy's whole line.
static void note_board_lines(const PdnGame *record, NotedMove *noted, Variation better,
                             const PdnItem *end) {
    enum { WHOLE_LINE = 8 };
    PdnItem *next = better.last + 1;
    const Variation second = next < end ? variation_at(record, next) : (Variation){0};
    const bool is_pair = second.label.kind == LINE_REFUTATION && second.label.has_colon &&
                         !second.label.has_more && repeats_move(noted, second);
    const char *mark = noted->move->mark;
    const bool is_inaccuracy =
        strcmp(mark, "?!") == 0 && noted->note_count == 0 && moves_of(better).length >= WHOLE_LINE;
    if (is_pair || is_inaccuracy) {
        noted->has_own_mark |= is_inaccuracy || strcmp(mark, "?") == 0 || strcmp(mark, "??") == 0;
        noted->lines[LINE_BETTER] = 1;
        noted->lines[LINE_REFUTATION] = is_pair;
        noted->reach[LINE_BETTER] = noted->reach[LINE_REFUTATION] =
            is_pair ? REACH_EITHER : REACH_FEW_PLIES;
    }
}

// Our lines stand before the player's, who may well give one the same label.
static void sift_variation(Sieve *sieve, NotedMove *noted, Variation variation,
                           const PdnItem *end) {
    const LineKind kind = variation.label.kind;
    int own_plies = variation.first->kind == PDN_VARIATION ? cut_end(sieve->record, variation) : -1;
    if (own_plies >= 0) {
        memset(noted->lines, 0, sizeof noted->lines);
    } else if (kind == LINE_BETTER && variation.label.has_colon && !variation.label.has_more) {
        note_board_lines(sieve->record, noted, variation, end);
    }
    if (noted->lines[kind] > 0 && (kind == LINE_BETTER || repeats_move(noted, variation))) {
        noted->lines[kind]--;
        const ScoredLine line = moves_of(variation);
        own_plies = plies_within_reach(noted, &line, kind);
    }
    if (own_plies >= 0) {
        keep_additions(sieve, variation, own_plies);
    } else {
        keep(sieve, variation.first, variation.last + 1);
    }
}

// ---- The record ----

// With square numbers, dots may follow our lines: see tools/common/checkerboard_notes.h.
static bool ends_with_dots(const PdnGame *record, const PdnItem *end) {
    const char *comment = comment_in(record, end - 1);
    return comment != NULL && strcmp(comment, "...") == 0;
}

// For a move and all that follows it in the main line, up to the next.
static void sift_move(Sieve *sieve, const Position *position, PdnItem *move, PdnItem *end) {
    PdnGame *record = sieve->record;
    NotedMove noted = {*position, .move = &record->items[sieve->kept]};
    const bool has_dots = ends_with_dots(record, end);
    keep(sieve, move, move + 1);
    for (PdnItem *item = move + 1; item < end; item = item_after(item)) {
        cut_notes(record, item, &noted);
    }
    end -= has_dots && noted.note_count > 0;
    for (PdnItem *item = move + 1, *next = NULL; item < end; item = next) {
        next = item_after(item);
        if (opens_line(item)) {
            sift_variation(sieve, &noted, variation_at(record, item), end);
        } else if (!takes_own_glyph(&noted, item)) {
            keep(sieve, item, next);
        }
    }
    if (noted.has_own_mark) {
        noted.move->mark[0] = '\0';
    }
}

// With square numbers, releases from 1.2 to 1.7 wrote the game's name in capitals, after any that
// was there, to tell their reader the encoding.
static void remove_game_name(PdnGame *record) {
    static const char *const NAMES[VARIANT_COUNT] = {"РУССКИЕ ШАШКИ", "БРАЗИЛЬСКИЕ ШАШКИ",
                                                     "АМЕРИКАНСКИЙ ПУЛ", "РУССКИЕ ПОДДАВКИ"};
    const char *name = NAMES[record->start.variant];
    static const char RELEASE[] = "Ganymede 1.";
    const char *annotator = pdn_tag(record, "Annotator");
    const char *minor = annotator + strlen(RELEASE);
    if (strncmp(annotator, RELEASE, strlen(RELEASE)) != 0 || *minor < '2' || *minor > '7' ||
        minor[1] != '.' || name == NULL) {
        return;
    }
    for (PdnTag *tag = record->tags; tag < record->tags + record->tag_count; tag++) {
        char *value = record->pool + tag->value;
        char *own =
            strcmp(pdn_string(record, tag->name), "GameName") == 0 ? strstr(value, name) : NULL;
        if (own == NULL || own[strlen(name)] != '\0') {
            continue;
        }
        if (own == value) {
            record->tag_count--;
            memmove(tag, tag + 1, (size_t)(record->tags + record->tag_count - tag) * sizeof *tag);
        } else if (own - value >= 2 && strncmp(own - 2, ", ", 2) == 0) {
            own[-2] = '\0';
        }
        return;
    }
}

void remove_review_notes(PdnGame *record) {
    remove_game_name(record);
    Sieve sieve = {record, 0};
    Position position = record->start;
    for (int index = 0; index < record->item_count;) {
        PdnItem *first = &record->items[index];
        PdnItem *end = item_after(first);
        while (end < record->items + record->item_count && end->kind != PDN_MOVE &&
               end->kind != PDN_SETUP) {
            end = item_after(end);
        }
        index = (int)(end - record->items);
        const PdnItem item = *first;
        if (item.kind == PDN_MOVE) {
            sift_move(&sieve, &position, first, end);
            position_play(&position, item.move);
        } else {
            position = item.kind == PDN_SETUP
                           ? position_of(position.variant, item.pieces, item.turn)
                           : position;
            keep(&sieve, first, end);
        }
    }
    record->item_count = sieve.kept;
}
