// The answer to the Check button beside the folder of endgame tables.
#pragma once

#include "base/text.h"

// Counts the tables of each size whose header and length are sound, and names a damaged one.
void text_add_table_check(Text *text, const char *folder);
