#include "common/checkerboard_notes.h"

#include <stdlib.h>
#include <string.h>

#include "pdn/builder.h"
#include "pdn/items.h"

typedef struct {
    PdnGame *game;
    PdnGame fitted; // only its items are used
    PdnItem *stem;  // the moves and set-ups that lead from the main line to a nested variation
} Fitting;

static bool has_room(const Fitting *fitting) {
    return fitting->fitted.item_count <= PDN_MAX_ITEMS && !fitting->fitted.lacks_memory;
}

// Braces too, which our writer would make round.
static void square_brackets(PdnGame *game, PdnString comment) {
    for (PdnString at = comment; at != 0 && game->pool[at] != '\0'; at++) {
        const char c = game->pool[at];
        game->pool[at] = (char)(c == '(' || c == '{' ? '[' : c == ')' || c == '}' ? ']' : c);
    }
}

// Adds a variation, and then each one inside it as another that repeats the moves before it.
static void add_line(Fitting *fitting, PdnItemKind kind, PdnItem *first, int stem_length) {
    PdnGame *fitted = &fitting->fitted;
    pdn_add_item(fitted, (PdnItem){.kind = kind});
    for (int i = 0; i < stem_length; i++) {
        pdn_add_item(fitted, fitting->stem[i]);
    }
    for (PdnItem *item = first; item->kind != PDN_VARIATION_END; item = item_after(item)) {
        if (item->kind == PDN_COMMENT) {
            square_brackets(fitting->game, item->text);
        }
        if (!opens_line(item)) {
            pdn_add_item(fitted, *item);
        }
    }
    pdn_add_item(fitted, (PdnItem){.kind = PDN_VARIATION_END});

    PdnItem last = {.kind = PDN_SETUP};
    for (PdnItem *item = first; item->kind != PDN_VARIATION_END && has_room(fitting);
         item = item_after(item)) {
        if (item->kind == PDN_MOVE || item->kind == PDN_SETUP) {
            last = item->kind == PDN_MOVE ? (PdnItem){.kind = PDN_MOVE, .move = item->move} : *item;
            fitting->stem[stem_length++] = last;
        } else if (item->kind == PDN_VARIATION && last.kind == PDN_MOVE) {
            add_line(fitting, kind, item + 1, stem_length - 1);
            fitting->stem[stem_length - 1] = last;
        } else if (opens_line(item)) {
            add_line(fitting, kind, item + 1, stem_length);
        }
    }
}

// A variation's size is taken at the most: each move with a number, a mark and all its landings.
static bool can_be_shown(const PdnGame *game, const PdnItem *note) {
    if (!opens_line(note)) {
        return note->kind != PDN_COMMENT ||
               strlen(pdn_string(game, note->text)) <= CHECKERBOARD_NOTE_BYTES;
    }
    size_t size = 0;
    for (note++; note->kind == PDN_MOVE; note++) {
        size += sizeof "9999... 22-18!?!" + strlen("x11") * set_count(note->move.captured);
    }
    return note->kind == PDN_VARIATION_END && size <= CHECKERBOARD_NOTE_BYTES;
}

// Ends the notes from `first` on with one that can be shown: their last comment, or else dots.
static void end_notes(Fitting *fitting, int first) {
    PdnGame *fitted = &fitting->fitted;
    if (!has_room(fitting) || first == fitted->item_count) {
        return;
    }
    const PdnItem *end = fitted->items + fitted->item_count;
    const PdnItem *last = NULL;
    PdnItem *comment = NULL;
    for (PdnItem *note = fitted->items + first; note < end; note = item_after(note)) {
        last = note;
        comment = note->kind == PDN_COMMENT ? note : comment;
    }
    if (last == NULL || can_be_shown(fitting->game, last)) {
        return;
    }
    if (comment == NULL || !can_be_shown(fitting->game, comment)) {
        const PdnString dots = pdn_keep_string(fitting->game, "...", strlen("..."));
        pdn_add_item(fitted, (PdnItem){.kind = PDN_COMMENT, .text = dots});
        return;
    }
    const PdnItem moved = *comment;
    memmove(comment, comment + 1, (size_t)(end - comment - 1) * sizeof moved);
    fitted->items[fitted->item_count - 1] = moved;
}

// CheckerBoard skips the notes before the first move. It would look for moves in a remark.
static void add_items(Fitting *fitting) {
    const PdnItem *end = fitting->game->items + fitting->game->item_count;
    PdnGame *fitted = &fitting->fitted;
    int notes = 0;
    for (PdnItem *item = fitting->game->items; item < end && has_room(fitting);
         item = item_after(item)) {
        if (notes > 0 && (item->kind == PDN_MOVE || item->kind == PDN_SETUP)) {
            end_notes(fitting, notes);
        }
        if (opens_line(item)) {
            add_line(fitting, item->kind, item + 1, 0);
        } else if (item->kind == PDN_REMARK) {
            pdn_add_item(fitted, (PdnItem){.kind = PDN_COMMENT, .text = item->text});
        } else {
            pdn_add_item(fitted, *item);
        }
        notes = item->kind == PDN_MOVE || item->kind == PDN_SETUP ? fitted->item_count : notes;
    }
    if (notes > 0) {
        end_notes(fitting, notes);
    }
}

bool fit_notes_to_checkerboard(PdnGame *game) {
    if (game->item_count == 0) {
        return true;
    }
    Fitting fitting = {game, pdn_game_from(&game->start),
                       calloc(game->item_count, sizeof(PdnItem))};
    if (fitting.stem != NULL) {
        add_items(&fitting);
    }
    const bool is_fitted = fitting.stem != NULL && has_room(&fitting);
    if (is_fitted) {
        game->item_count = 0;
        for (int i = 0; i < fitting.fitted.item_count; i++) {
            pdn_add_item(game, fitting.fitted.items[i]);
        }
    }
    pdn_game_free(&fitting.fitted);
    free(fitting.stem);
    return is_fitted;
}
