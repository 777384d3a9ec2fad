// Which player a typed name means. Two names are one player's only if they differ in nothing but
// letter case, accents, punctuation and the place of the surname. All else is for the user to say.
#pragma once

#include "base/error.h"

enum { NAME_KEY_SIZE = 256, MOST_SPELLINGS = 64 };

// The same for two names of one player, and empty for such as "?".
typedef struct {
    char text[NAME_KEY_SIZE];
} NameKey;

NameKey name_key(const char *name);

// The names that are taken as one player. Start with zeros.
typedef struct {
    int count;
    NameKey keys[MOST_SPELLINGS];
} Player;

// False if the player has too many.
bool player_add(Player *player, const char *name, Error *error);
bool is_player(const Player *player, const char *name);

// Of what was typed to a name, in either alphabet unless it is exact.
typedef enum {
    FIT_NONE,
    FIT_PART,  // "Iva" to "Ivanov P."
    FIT_WORDS, // "Ivanov" or "Petr Ivanov" to it
    FIT_EXACT,
} NameFit;

NameFit name_fit(const char *typed, const char *name);

typedef struct {
    char *key;
    char *name; // as it was first met
    int games;
    NameFit fit; // after `roster_match`
} RosterEntry;

// All the players of some games, in the order of their keys. Start with zeros.
typedef struct {
    RosterEntry *entries;
    size_t count;
    size_t capacity;
} Roster;

// Counts a game for that name. False when memory is short.
bool roster_add(Roster *roster, const char *name);
void roster_free(Roster *roster);

typedef struct {
    NameFit fit;              // the best
    int count;                // of the players who fit so well
    const RosterEntry *meant; // NULL unless that is just one
} RosterMatch;

RosterMatch roster_match(Roster *roster, const char *typed);
