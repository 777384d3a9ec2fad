#include "pdn/other_rules.h"

#include <stdlib.h>

static void drop(Readings **readings) {
    PdnGame game;
    readings_release(*readings, &game);
    pdn_game_free(&game);
    free(*readings);
    *readings = NULL;
}

static bool has_same_moves(const Rules *a, const Rules *b) {
    return a->short_kings == b->short_kings && a->men_capture_forwards == b->men_capture_forwards &&
           a->crowning == b->crowning && a->compulsory == b->compulsory;
}

void other_rules_start(OtherRules *others, const Builder *refusing) {
    for (Variant variant = 0; variant < VARIANT_COUNT && !refusing->rules.is_named; variant++) {
        // The moves do not tell giveaway from its parent.
        if (RULES[variant].no_move_wins ||
            has_same_moves(&RULES[variant], &RULES[refusing->rules.variant])) {
            continue;
        }
        Readings *readings = others->under[variant] = malloc(sizeof *readings);
        if (readings != NULL) {
            readings_start(readings, variant, &(PdnGame){0});
            if (!builder_follow(first_reading(readings), refusing)) {
                drop(&others->under[variant]);
            }
        }
    }
}

void other_rules_add(OtherRules *others, const Token *token) {
    for (Readings **readings = others->under; readings < others->under + VARIANT_COUNT;
         readings++) {
        Fault fault;
        if (*readings != NULL && !readings_add(*readings, token, 0, &fault)) {
            drop(readings);
        }
    }
}

static void add_advice(Text *text, const PdnGame *game) {
    const Variant variant = game->start.variant;
    const bool names_first_side = RULES[variant].black_may_begin && game->start.turn == WHITE;
    text_start_clause(text);
    text_print(text,
               _("the game is legal in %s: add the tag [GameType \"%d%s\"], or on the command line "
                 "--variant %s"),
               _(RULES[variant].title), RULES[variant].game_type,
               names_first_side ? ",W,8,8,A0,0" : "", VARIANT_NAMES[variant]);
}

void other_rules_finish(OtherRules *others, const Builder *refusing, Error *error) {
    const Error reason = *error;
    Text text = text_in(error->text, sizeof error->text);
    text_add(&text, reason.text);
    bool is_legal = false;
    for (Readings **readings = others->under; readings < others->under + VARIANT_COUNT;
         readings++) {
        Fault fault;
        if (*readings != NULL && readings_finish(*readings, &fault)) {
            add_advice(&text, &first_reading(*readings)->game);
            is_legal = true;
        }
        if (*readings != NULL) {
            drop(readings);
        }
    }
    // Games that we do not play also part from ours where a capture is pending.
    if (!is_legal && refusing->has_ignored_capture && !refusing->rules.is_named) {
        error_set(error, "%s (with no GameType tag, the game may be of other rules)", reason.text);
    }
}
