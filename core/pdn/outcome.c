#include "pdn/outcome.h"

#include "pdn/game_type.h"
#include "rules/movegen.h"

static GameResult by_colour(StatedResult stated, Side first) {
    return stated.is_score ? with_first(first, stated.result) : stated.result;
}

StatedResult strongest_claim(const ResultClaims *claims) {
    return claims->tag.result != RESULT_UNKNOWN      ? claims->tag
           : claims->ending.result != RESULT_UNKNOWN ? claims->ending
                                                     : claims->implied;
}

static void check_on_board(GameResult result, const Position *end, Text *warnings) {
    const GameResult shown = result_won_by(winner_at_end(end));
    if (has_legal_move(end) || result == shown || result == RESULT_UNKNOWN ||
        result == RESULT_BOTH_LOSE) {
        return;
    }
    text_start_clause(warnings);
    text_print(warnings, _("the result %s contradicts the final position, which is %s"),
               result_text(result), result_text(shown));
    for (Variant other = 0; other < VARIANT_COUNT && result == with_first(BLACK, shown); other++) {
        if (RULES[other].no_move_wins && is_parent_game(end->variant, other)) {
            text_start_clause(warnings);
            text_print(warnings,
                       _("the game may be giveaway, which needs the tag [Variant \"%s\"]"),
                       RULES[other].variant_tag);
        }
    }
}

// As told by anything but a score.
static GameResult evident_result(const ResultClaims *claims, const Position *end) {
    if (!has_legal_move(end)) {
        return result_won_by(winner_at_end(end));
    }
    const bool tag_names_colour = claims->tag.result != RESULT_UNKNOWN && !claims->tag.is_score;
    const StatedResult words = tag_names_colour ? claims->tag : claims->implied;
    return words.is_score ? RESULT_UNKNOWN : words.result;
}

GameResult settle_result(const ResultClaims *claims, Side first, const Position *end,
                         Text *warnings) {
    const StatedResult stated = strongest_claim(claims);
    // Some put White's points first whoever begins, which the board or the words may show.
    const StatedResult score = stated.is_score ? stated : claims->ending;
    if (score.result == evident_result(claims, end)) {
        first = WHITE;
    }
    const GameResult result = by_colour(stated, first);
    if (claims->ending.result != RESULT_UNKNOWN && by_colour(claims->ending, first) != result) {
        text_start_clause(warnings);
        text_print(warnings, _("the moves end with %s, but the Result tag's %s is kept"),
                   claims->ending_text.text, result_text(stated.result));
    }
    check_on_board(result, end, warnings);
    return result;
}

void name_players_by_colour(PdnGame *game, Side first) {
    for (int i = 0; i < game->tag_count; i++) {
        const char *name = pdn_string(game, game->tags[i].name);
        if (name[0] != 'P' || (name[1] != '1' && name[1] != '2') || is_digit(name[2])) {
            continue;
        }
        char chars[sizeof(Excerpt)];
        Text renamed = text_in(chars, sizeof chars);
        text_print(&renamed, "%s%s", side_name(name[1] == '1' ? first : opponent_of(first)),
                   name + 2);
        if (!renamed.was_cut && !pdn_has_tag(game, chars)) {
            const PdnString kept = pdn_keep_string(game, chars, renamed.length);
            game->tags[i].name = kept;
        }
    }
}
