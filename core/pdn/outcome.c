// Who played which colour and who won, from all that a record says and from its final position.
#include "base/numbers.h"
#include "pdn/builder.h"
#include "rules/movegen.h"

// A user may have added the rules. A full GameType, such as we write, says itself who begins.
static bool is_optional_tag(const char *name, const char *value) {
    return equal_ignoring_case(name, "FEN") || equal_ignoring_case(name, "Variant") ||
           (equal_ignoring_case(name, "GameType") && strchr(value, ',') == NULL);
}

// CheckerBoard's games are known by their square numbers and by the order of their tags, none of
// which tells the rules. With version 1.7 of our Brazilian and pool DLLs it let Black begin, listed
// Black first, and wrote 1-0 when Black won.
static bool has_checkerboard_tags(const PdnGame *game, Side first_player) {
    const char *const names[] = {"Event", "Date", side_name(first_player),
                                 side_name(opponent_of(first_player)), "Result"};
    int found = 0;
    for (int i = 0; i < game->tag_count; i++) {
        const char *name = pdn_string(game, game->tags[i].name);
        if (found < COUNT_OF(names) && strcmp(name, names[found]) == 0) {
            found++;
        } else if (!is_optional_tag(name, pdn_string(game, game->tags[i].value))) {
            return false;
        }
    }
    return found == COUNT_OF(names);
}

bool is_black_opening_in_checkerboard(const PdnGame *game, const WrittenMove *move) {
    return game->start.variant == BRAZILIAN && move->is_numeric &&
           (move->stops[0] & pieces_of(&game->start, BLACK)) != 0 &&
           has_checkerboard_tags(game, BLACK);
}

static bool is_saved_by_checkerboard(const Builder *builder, Side first_player) {
    const PdnGame *game = &builder->game;
    return builder->has_square_numbers && has_checkerboard_tags(game, first_player) &&
           (game->start.turn == first_player || pdn_has_tag(game, "FEN"));
}

static bool is_played_by_us(const PdnGame *game, Side side) {
    return after_prefix(skip_spaces(pdn_tag(game, side_name(side))), "Ganymede") != NULL;
}

static bool are_rules_in_doubt(const Builder *builder) {
    return has_default_rules(builder) && !is_played_by_us(&builder->game, WHITE) &&
           !is_played_by_us(&builder->game, BLACK);
}

static bool names_black_first(const PdnGame *game) {
    for (int i = 0; i < game->tag_count; i++) {
        for (Side side = WHITE; side <= BLACK; side++) {
            if (equal_ignoring_case(pdn_string(game, game->tags[i].name), side_name(side))) {
                return side == BLACK;
            }
        }
    }
    return false;
}

// A problem may have no move to tell its rules by.
static void warn_of_english(const Builder *builder, Text *warnings) {
    if (builder->has_numbered_setup && are_rules_in_doubt(builder) &&
        names_black_first(&builder->game)) {
        text_add_clause(
            warnings,
            _("the game is read as %s, but its tags are like those of English "
              "checkers: for that add the tag [GameType \"21\"], or on the command line "
              "--variant english"),
            _(RULES[DEFAULT_VARIANT].title));
    }
}

// The side whose points come first in a score. Where Black may begin that is whoever does, unless
// the tags make it a game of White's that was set up with Black to move, as our own do.
static Side first_player(const Builder *builder, Text *warnings) {
    const PdnGame *game = &builder->game;
    const Rules *rules = rules_of(&game->start);
    if (rules->black_begins) {
        return BLACK;
    }
    const bool is_black_first =
        rules->variant_tag == NULL && is_saved_by_checkerboard(builder, BLACK);
    if (is_black_first || is_saved_by_checkerboard(builder, WHITE)) {
        if (are_rules_in_doubt(builder)) {
            text_add_clause(warnings,
                            _("CheckerBoard saves no rules, so the game is read as %s "
                              "unless a tag or --variant names others"),
                            _(rules->title));
        }
        return is_black_first ? BLACK : WHITE;
    }
    const char *game_type = pdn_tag(game, "GameType");
    const bool may_be_black =
        is_digit(*game_type) ? lets_black_begin(game_type) : !builder->has_setup;
    return rules->black_may_begin && may_be_black ? game->start.turn
                                                  : first_side(game->start.variant);
}

// Renames playstrategy's tags, such as P1 and P2Elo, for the colours, unless a game has those too.
static void name_players_by_colour(PdnGame *game, Side first) {
    for (int i = 0; i < game->tag_count; i++) {
        const char *name = pdn_string(game, game->tags[i].name);
        if (name[0] == 'P' && (name[1] == '1' || name[1] == '2') && !is_digit(name[2])) {
            const Side side = name[1] == '1' ? first : opponent_of(first);
            const Formatted renamed = formatted("%s%s", side_name(side), name + 2);
            const size_t length = strlen(renamed.text);
            if (length < sizeof(Excerpt) && !pdn_has_tag(game, renamed.text)) {
                game->tags[i].name = pdn_keep_string(game, renamed.text, length);
            }
        }
    }
}

static void check_on_board(GameResult result, const Position *end, Text *warnings) {
    const GameResult shown = result_won_by(winner_at_end(end));
    if (has_legal_move(end) || result == shown || result == RESULT_UNKNOWN ||
        result == RESULT_BOTH_LOSE) {
        return;
    }
    text_add_clause(warnings, _("the result %s contradicts the final position, which is %s"),
                    result_text(end->variant, result), result_text(end->variant, shown));
    for (Variant other = 0; other < VARIANT_COUNT && result == with_first(BLACK, shown); other++) {
        if (RULES[other].no_move_wins && is_parent_game(end->variant, other)) {
            text_add_clause(warnings,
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

void settle_outcome(Builder *builder) {
    const ResultClaims *claims = &builder->claims;
    const Position *end = &builder->cursor.lines[0].position;
    Text warnings = warnings_of(builder);
    warn_of_english(builder, &warnings);
    Side first = first_player(builder, &warnings);
    name_players_by_colour(&builder->game, first);
    const StatedResult stated = strongest_claim(claims);
    // Some put White's points first whoever begins, which the board or the words may show.
    const StatedResult score = stated.is_score ? stated : claims->ending;
    first = score.result == evident_result(claims, end) ? WHITE : first;
    const GameResult result = builder->game.result = by_colour(stated, first);
    if (claims->ending.result != RESULT_UNKNOWN && by_colour(claims->ending, first) != result) {
        text_add_clause(&warnings, _("the moves end with %s, but the Result tag's %s is kept"),
                        claims->ending_text.text,
                        result_text(end->variant, by_colour(stated, first_side(end->variant))));
    }
    check_on_board(result, end, &warnings);
}
