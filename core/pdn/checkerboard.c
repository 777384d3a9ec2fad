#include "pdn/checkerboard.h"

#include <string.h>

#include "base/numbers.h"
#include "notation/folded_text.h"

// What follows the start, which may be in any case, or NULL.
static const char *after(const char *text, const char *start) {
    while (*start != '\0' && to_lower(*text) == to_lower(*start)) {
        text++;
        start++;
    }
    return *start == '\0' ? text : NULL;
}

static const char *after_our_name(const char *player) {
    return after(skip_spaces(player), "Ganymede");
}

void take_rules_of_player(const char *name, const char *value, Variant *variant) {
    const bool is_player = equal_ignoring_case(name, "White") || equal_ignoring_case(name, "Black");
    const char *suffix = is_player ? after_our_name(value) : NULL;
    for (Variant each = DEFAULT_VARIANT + 1; each < VARIANT_COUNT && suffix != NULL; each++) {
        const char *rest = after(suffix, RULES[each].file_suffix);
        if (rest != NULL && !starts_with_letter(rest)) {
            *variant = each;
        }
    }
}

// A user may have added the rules. A full GameType, such as we write, says itself who begins.
static bool is_optional_tag(const char *name, const char *value) {
    return equal_ignoring_case(name, "FEN") || equal_ignoring_case(name, "Variant") ||
           (equal_ignoring_case(name, "GameType") && strchr(value, ',') == NULL);
}

static bool has_its_tags(const PdnGame *game, Side first_player) {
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
           (move->stops[0] & pieces_of(&game->start, BLACK)) != 0 && has_its_tags(game, BLACK);
}

static bool is_saved_with(const PdnGame *game, Side first_player) {
    return has_its_tags(game, first_player) &&
           (game->start.turn == first_player || pdn_has_tag(game, "FEN"));
}

bool is_saved_by_checkerboard(const PdnGame *game, Side *first_player) {
    const bool is_black_first =
        rules_of(&game->start)->variant_tag == NULL && is_saved_with(game, BLACK);
    *first_player = is_black_first ? BLACK : WHITE;
    return is_black_first || is_saved_with(game, WHITE);
}

void warn_of_unsaved_rules(Text *warnings, const PdnGame *game) {
    if (game->start.variant == DEFAULT_VARIANT && after_our_name(pdn_tag(game, "White")) == NULL &&
        after_our_name(pdn_tag(game, "Black")) == NULL) {
        text_start_clause(warnings);
        text_print(warnings,
                   _("CheckerBoard saves no rules, so the game is read as %s "
                     "unless a tag or --variant names others"),
                   _(RULES[DEFAULT_VARIANT].title));
    }
}
