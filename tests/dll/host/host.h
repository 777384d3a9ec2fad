// A Kallisto host for tests: it loads the DLL and keeps the game that the DLL should have.
#pragma once

#include <stdatomic.h>
#include <string.h>
#include <windows.h>

#include "base/numbers.h"
#include "base/platform.h"
#include "base/random.h"
#include "checkerboard/interface.h"
#include "kallisto/api.h"
#include "meters.h"
#include "notation/kallisto.h"
#include "rules/game.h"
#include "rules/movegen.h"

// Quiet, level, and in no opening book.
#define MIDDLEGAME "bbbbb..bbb.b........w.www..wwwwww"
#define START "bbbbbbbbbbbb........wwwwwwwwwwwww"

enum { HOUR = 3600 * 1000 };

// Ends the process with a message unless the condition holds.
#define CHECK(condition) ((condition) ? (void)0 : FAIL_SCENARIO("%s", #condition))
#define FAIL_SCENARIO(...) fail_scenario(__FILE__, __LINE__, __VA_ARGS__)
_Noreturn void fail_scenario(const char *file, int line, const char *format, ...) PRINTF_LIKE(3);

// The scenario's time limit guards against a hang.
#define WAIT_UNTIL(condition)                                                                      \
    while (!(condition)) {                                                                         \
        Sleep(1);                                                                                  \
    }

#define EXPORT(name) __typeof__(name) *name // NOLINT(bugprone-macro-parentheses): a declaration

typedef struct {
    HMODULE image;
    EXPORT(EI_GetName);
    EXPORT(EI_Initialization);
    EXPORT(EI_SetSearchInfoEx);
    EXPORT(EI_OnExit);
    EXPORT(EI_Exit);
    EXPORT(EI_NewGame);
    EXPORT(EI_SetupBoard);
    EXPORT(EI_MakeMove);
    EXPORT(EI_SetTimeControl);
    EXPORT(EI_SetTime);
    EXPORT(EX_SetEasyLevel);
    EXPORT(EI_Think);
    EXPORT(EI_Analyse);
    EXPORT(EI_Ponder);
    EXPORT(EI_PonderHit);
    EXPORT(EI_Stop);
    EXPORT(EI_EGDB);
    EXPORT(EX_EGDB);
    int(WINAPI *getmove)(CbBoard *board, int colour, double seconds, char *status,
                         const int *play_now, int flags, int packed_clock, CbMove *move);
} Dll;

// What the functions below work on.
extern Variant tested_game;
extern Dll dll;
extern Position board;

// Loads the DLL from a folder, or the built one for NULL. `start` also initialises it, with the
// recording callback of reports.h.
void load(const char *folder);
void start(void);
void unload(void);
bool is_loaded(void);

// Where the DLL keeps the address of a function that it imports, or NULL.
void (**import_slot(const char *name))(void);

// Copies the DLL, with these settings unless they are NULL, to a new folder in the working one.
// Returns its path, which ends with a backslash and lasts.
const char *install(const char *folder_name, const char *settings);
const char *path_in(const char *folder, const char *name); // lasts until the next call
int file_count(const char *folder);

// Such as "Ganymede-Pool.ini" for ".ini". It lasts until the next call.
const char *game_file(const char *ending);

Position position_named(const char *kallisto);
void set_up(const char *position);
void play(const char *move);

// Checks that the DLL's move is legal, and plays it on our board alone.
void accept_move(const char *move);

// Sends this clock, and checks the move.
void think(int clock_ms);

// Shows that the DLL's board is ours by having it play both sides for a while.
void check_board(void);

MoveText any_move(Random *random);

// Any placement, even with men on their crowning rank.
Position any_position(Random *random, int pieces, int king_percent);

// Runs the function with 256 KB of stack left. Wine gives no thread less than a megabyte.
void run_on_small_stack(void (*function)(void));

// Keeps the scenario's time limit from running out in a long run.
void show_progress(void);
Millis millis_since_progress(void);
