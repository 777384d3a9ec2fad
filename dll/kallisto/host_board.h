// The engine's game as a Kallisto host changes it. The callers take turns.
#pragma once

#include "engine.h"

// Our latest move, until the game changes again. Start with all zeros.
typedef struct {
    bool has_own_move;
    bool may_be_discarded; // the host stopped that search, and may take it to have played nothing
    Line own_line;         // our move, and what we expected to follow
    Game before_own_move;
} HostBoard;

void host_board_new_game(HostBoard *board, Engine *engine);

// Each changes nothing on failure.
bool host_board_set_up(HostBoard *board, Engine *engine, const char *position, Error *error);
bool host_board_play_reply(HostBoard *board, Engine *engine, const char *move, Error *error);

// Also takes the echo of our own move, and a move in place of one that the host has discarded.
bool host_board_play(HostBoard *board, Engine *engine, const char *move, Error *error);

// NULL unless our move was the last, and its search saw further.
const Move *host_board_expected_reply(const HostBoard *board);

// False if the answer has no move, or the game has changed since its search began.
bool host_board_play_answer(HostBoard *board, Engine *engine, const Answer *answer);
