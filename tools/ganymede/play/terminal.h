// The terminal game's conversation: it shows the board, reads moves and commands, and replies.
#pragma once

#include "engine.h"
#include "ganymede/play/saved_game.h"

typedef struct {
    Engine *engine;
    Millis move_time; // the most for a reply, or 0 to go by the clock alone
    bool is_flipped;
    bool has_quit;
    SavedFile saved;
    LiveGame live;
} TerminalGame;

enum { DEFAULT_MOVE_TIME = 500 };

// Plays until "quit", an interrupt or the end of input, and then saves what is not saved.
// Returns the exit status.
int play_in_terminal(TerminalGame *terminal);
