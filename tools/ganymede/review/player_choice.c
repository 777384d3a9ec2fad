#include "ganymede/review/player_choice.h"

enum { MOST_NAMED = 10 };

// Those who fit so well and are not the player, who may be NULL. It is empty if there are none.
static Formatted list_players(const Roster *roster, NameFit least, const Player *player) {
    Formatted list;
    Text text = text_in(list.text, sizeof list.text);
    int count = 0;
    for (size_t i = 0; i < roster->count; i++) {
        const RosterEntry *entry = &roster->entries[i];
        if (entry->fit >= least && (player == NULL || !is_player(player, entry->name)) &&
            ++count <= MOST_NAMED) {
            text_add(&text, count > 1 ? ", " : "");
            text_print(&text, PLURAL("\"%s\" (%d game)", "\"%s\" (%d games)", entry->games),
                       excerpt_of(entry->name).text, entry->games);
        }
    }
    text_add(&text, count > MOST_NAMED ? ", ..." : "");
    return list;
}

static void warn_of_namesakes(Roster *roster, const char *typed, const Player *player) {
    roster_match(roster, typed);
    const Formatted others = list_players(roster, FIT_WORDS, player);
    if (others.text[0] != '\0') {
        print_warning(excerpt_of(typed).text,
                      formatted(_("%s is left out; if that is the same player, repeat --player "
                                  "for each name"),
                                others.text)
                          .text);
    }
}

const char *choose_player(Roster *roster, const FlagValues *names, Player *player) {
    const char *unknown = NULL;
    for (int i = 0; i < names->count; i++) {
        const char *typed = names->values[i];
        if (*skip_spaces(typed) == '\0') {
            exit(complain("--player needs a part of a name"));
        }
        const RosterMatch match = roster_match(roster, typed);
        if (match.count > 1) {
            exit(complain("\"%s\" fits several players: %s. Give one name in full, or repeat "
                          "--player for the names that are one player",
                          excerpt_of(typed).text, list_players(roster, match.fit, NULL).text));
        }
        Error error;
        exit_unless(match.meant == NULL || player_add(player, match.meant->name, &error), &error);
        unknown = match.meant == NULL ? typed : unknown;
    }
    for (int i = 0; i < names->count; i++) {
        warn_of_namesakes(roster, names->values[i], player);
    }
    return unknown;
}
