// A game that names no rules, and breaks ours, may be one of the other games. From its first
// illegal move on it is read under their rules too, so that the error can say which.
#pragma once

#include "pdn/readings.h"

// Starts zeroed, and is so again after `other_rules_finish`.
typedef struct {
    Readings *under[VARIANT_COUNT]; // NULL where the game is illegal too
} OtherRules;

// For a builder that has just refused a move, which is the next token to add.
void other_rules_start(OtherRules *others, const Builder *refusing);
void other_rules_add(OtherRules *others, const Token *token);

// Adds to the reason for refusing the game: the rules that allow it, and what to do.
void other_rules_finish(OtherRules *others, const Builder *refusing, Error *error);
