// Games that CheckerBoard saved. They are known by their square numbers and by the order of their
// tags, none of which tells the rules. With version 1.7 of our Brazilian and pool DLLs it let Black
// begin, listed Black first, and wrote 1-0 when Black won.
#pragma once

#include "base/text.h"
#include "notation/written_move.h"
#include "pdn/record.h"

// Takes the rules from a tag that names a DLL as a player, such as [White "Ganymede-Pool 1.7.0"].
// A plain "Ganymede" changes nothing, since our programs have that name in every game.
void take_rules_of_player(const char *name, const char *value, Variant *variant);

// For the first move of a game with no set-up. Pool needs no such test: either side may begin it.
bool is_black_opening_in_checkerboard(const PdnGame *game, const WrittenMove *move);

// For a whole game in square numbers: whether CheckerBoard saved it, and whose points come first.
bool is_saved_by_checkerboard(const PdnGame *game, Side *first_player);

// For such a game with no tag of rules, if nothing else shows them.
void warn_of_unsaved_rules(Text *warnings, const PdnGame *game);
