#include "review/rating_text.h"

#include "notation/player_move.h"

const char *const GRADE_KEYS[GRADE_COUNT] = {[GRADE_LOSES] = "loses",
                                             [GRADE_RISKY] = "risky",
                                             [GRADE_HOLDS] = "holds",
                                             [GRADE_WINS] = "wins"};

const char *grade_name(Grade grade, Language language) {
    static const char *const NAMES[GRADE_COUNT] = {[GRADE_LOSES] = NC_("a move", "loses"),
                                                   [GRADE_RISKY] = NC_("a move", "risky"),
                                                   [GRADE_HOLDS] = NC_("a move", "holds"),
                                                   [GRADE_WINS] = NC_("a move", "wins")};
    return translate(language, NAMES[grade]);
}

static void add_choice(Text *text, const Defence *defence, Language language) {
    const int holding = defence->choice.holding, legal = defence->choice.legal;
    if (defence->forced_plies == 0 && legal == 1) {
        text_add(text, translate(language, "The reply is forced."));
    } else if (defence->forced_plies == 0) {
        text_print(text,
                   translate_plural(language, "%d of %d replies holds.", "%d of %d replies hold.",
                                    holding),
                   holding, legal);
    } else {
        text_print(text,
                   translate_plural(language, "After the forced moves, %d of %d replies holds.",
                                    "After the forced moves, %d of %d replies hold.", holding),
                   holding, legal);
    }
}

void text_add_defence(Text *text, const RatedMove *move, Language language) {
    const Defence *defence = &move->defence;
    if (defence->choice.legal == 0) {
        return;
    }
    add_choice(text, defence, language);
    if (defence->only_moves > 1) {
        text_add_char(text, ' ');
        text_print(text,
                   translate_plural(language, "%d only move in a row.", "%d only moves in a row.",
                                    defence->only_moves),
                   defence->only_moves);
    }
}

int trap_plies(const Position *position, const RatedMove *move) {
    enum { USUAL_PLIES = 6 };
    const Line *trap = &move->defence.trap;
    return plies_past_exchange(position_after(position, move->line.moves[0]), trap->moves,
                               trap->length, move->defence.trap_ply + USUAL_PLIES);
}

void text_add_trap(Text *text, const Position *position, const RatedMove *move, Language language) {
    const Line *trap = &move->defence.trap;
    const int ply = move->defence.trap_ply;
    if (trap->length == 0) {
        return;
    }
    char way[RATING_TEXT_SIZE / 3], refutation[RATING_TEXT_SIZE / 3];
    Position at = position_after(position, move->line.moves[0]);
    Text part = text_in(way, sizeof way);
    text_add_line(&part, player_move, &at, trap->moves, ply);
    for (int i = 0; i < ply; i++) {
        position_play(&at, trap->moves[i]);
    }
    const MoveText error = player_move(&at, trap->moves[ply]);
    position_play(&at, trap->moves[ply]);
    part = text_in(refutation, sizeof refutation);
    text_add_line(&part, player_move, &at, trap->moves + ply + 1,
                  trap_plies(position, move) - ply - 1);
    if (ply > 0) {
        // TRANSLATORS: some moves, the error, and the moves that refute it.
        text_print(text, translate(language, "After %s, the natural %s loses: %s."), way,
                   error.text, part.length > 0 ? refutation : "...");
    } else {
        // TRANSLATORS: the error, and the moves that refute it.
        text_print(text, translate(language, "The natural %s loses: %s."), error.text,
                   part.length > 0 ? refutation : "...");
    }
}
