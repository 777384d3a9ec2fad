// The games of a match so far. They are numbered from 0: games 2n and 2n + 1 are pair n, and the
// first player has White in the even one.
#pragma once

#include "arena/players/channel.h"
#include "common/statistics.h"

enum { MAX_GAMES = 1000000 };

typedef enum { FIRST, SECOND } Seat;
typedef enum { FIRST_LOSES, DRAWN, FIRST_WINS } Points; // the first player's half points

typedef struct {
    bool is_played;
    Points points;
    Forfeit forfeit; // the loser's
    int32_t plies;
    Millis time_used[2]; // by seat
} Result;

// What makes a match the same match, as lines of text.
typedef enum {
    LABEL_FIRST,
    LABEL_SECOND,
    LABEL_FIRST_SETUP,
    LABEL_SECOND_SETUP,
    LABEL_TERMS
} Label;
enum { LABEL_COUNT = LABEL_TERMS + 1, LABEL_SIZE = 2048 };

typedef struct {
    char labels[LABEL_COUNT][LABEL_SIZE];
    Result *games; // MAX_GAMES of them

    int count;
    int by_points[FIRST_WINS + 1];
    Pairs pairs;
    int forfeits[2][FORFEIT_COUNT]; // by seat
    int64_t plies;
    Millis time_used[2];
} Results;

Results *results_create(void); // NULL when memory is short
void results_destroy(Results *results);

// False, and nothing changes, if that game has a result already.
bool results_add(Results *results, int number, Result result);

// On disk they are a tab-separated table under a few "#" lines that identify the match.

// Adds a file's games, and counts in `repeats` those that had a result already. It takes the file's
// labels if there are none yet, and otherwise fails unless they agree. A last line that was cut
// short is passed over.
bool results_read(Results *results, const char *path, int *repeats, Error *error);

// Reads the file if there is one, then replaces it in one step with all the games now known.
bool results_sync(Results *results, const char *path, Error *error);

// Appends one game's row to the file that was opened at `path`, and flushes.
bool results_append(FILE *file, const char *path, int number, Result result, Error *error);
