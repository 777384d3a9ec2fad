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

// For a whole game in square numbers. Gives the result our meaning, and warns if the rules are only
// assumed to be Russian. False, with nothing changed, if CheckerBoard did not save the game.
bool settle_checkerboard_game(PdnGame *game, bool names_its_rules, Text *warnings);
