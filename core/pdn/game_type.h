// Which rules a game's tags name: one of our games, or another, which is refused by name.
#pragma once

#include "notation/square_text.h"
#include "rules/position.h"

// What the tags have said so far.
typedef struct {
    Variant variant; // until they name one, that of a game with no tags
    bool is_named;
} NamedRules;

// Takes the game from a tag such as GameType, Variant or Правила, or from our name as a player.
// Fails if that names rules that we do not play, or contradicts an earlier tag. Adds a clause to
// the warnings if it names rules that we do not know, or if another tag, such as Event, speaks of
// other rules. A title is a tag with no name.
bool read_rules_tag(NamedRules *rules, const char *name, const char *value, Text *warnings,
                    Error *error);

// Whether these words name the game.
bool names_variant(const char *words, Variant variant);

// Giveaway has the moves of another game, and often its name or its number too.
bool is_parent_game(Variant parent, Variant child);

// The warning of a game that has no such tag, and is known by its first move.
const char *pdn_english_warning(void);

// These two read the value of a GameType tag.
Numbering numbering_of(const char *game_type);
bool lets_black_begin(const char *game_type);
