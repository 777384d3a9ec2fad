// CheckerBoard ends a variation at its first ")", and keeps only the last note on a move, as a
// comment. It crashes on showing a long one, and saves one that holds a comment in nested braces.
#pragma once

#include "pdn/record.h"

enum { CHECKERBOARD_NOTE_BYTES = 250 };

// Arranges the notes, whose text is already in CheckerBoard's encoding, so that it can take them,
// and leaves none out. False, with the moves as they were, if the game would grow past our limits.
bool fit_notes_to_checkerboard(PdnGame *game);
