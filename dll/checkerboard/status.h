// The line in CheckerBoard's status bar. Its board shows square numbers, so moves have them too.
#pragma once

#include "base/text.h"
#include "verdict/line.h"

// Such as "depth 14; +23: 22-18 11-16; 5200 kN/s". The more lines, the less of each.
void text_add_report(Text *text, const Report *report);

// Cuts the text to fewer than `size` bytes, at a semicolon if it can.
void shorten_status(Text *text, size_t size);
