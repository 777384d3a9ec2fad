// A player at the board. It lives on from game to game, and is started afresh after a forfeit.
#pragma once

#include "arena/players/channel.h"
#include "arena/players/spec.h"
#include "base/random.h"
#include "notation/move_text.h"
#include "rules/position.h"

enum {
    MAX_GAME_PLIES = 8192, // the draw rules end any game sooner
    SET_UP_PATIENCE = 30000,
    EXIT_PATIENCE = 2000,
};

// All that a player is told when it has to move.
typedef struct {
    const MoveText *moves; // since the start, as Kallisto strings
    int ply;
    const Position *position;
    Millis clocks[2]; // by side
    Millis increments[2];
    Millis patience; // no answer within this is a hang
} Turn;

// A search, as its player last reported it.
typedef struct {
    int32_t depth; // 0 if there was no report
    int32_t score; // on the Kallisto scale
    int64_t nodes_per_second;
} SearchStats;

enum { KALLISTO_WIN = 32767 }; // less the plies to it

typedef struct {
    Forfeit forfeit; // a crash or a hang; the referee finds the others
    MoveText move;
    Micros time; // of the search; for analysis to no depth, from the stop to its end
    SearchStats stats;
} Reply;

typedef struct Driver Driver;

typedef struct {
    const PlayerSpec *spec;
    const Driver *driver;
    bool is_running;
    Channel channel;
    Position start; // of the present game
    Random random;
    char title[NAME_SIZE];  // what the engine calls itself
    char folder[PATH_SIZE]; // that holds a private copy of the module, or ""
} Player;

// One kind of player.
struct Driver {
    bool (*start)(Player *player, Error *error);
    Forfeit (*new_game)(Player *player);
    Reply (*think)(Player *player, const Turn *turn);
    // The start of the new game, for the span or until a depth that is not 0. May be NULL.
    Reply (*analyse)(Player *player, Millis span, int depth);
    void (*finish)(Player *player, Millis patience);
};

extern const Driver RANDOM_DRIVER;
extern const Driver UCI_DRIVER;
extern const Driver MODULE_DRIVER; // only on Windows

// Ganymede says nothing while it is set up unless something is wrong, such as a bad option or a
// missing network. It would play on without it, and a long match would then measure nothing.
bool is_ganymede(const char *title);

// Whether it is Ganymede's module for this game.
bool is_module_of(const char *title, Variant variant);

// Fails if the player cannot play at all. Finish the player either way.
bool player_start(Player *player, const PlayerSpec *spec, Error *error);
void player_finish(Player *player);

// After a forfeit its state is unknown, so it is ended, and the next game starts it again.
void player_kill(Player *player);
Forfeit player_new_game(Player *player, const Position *start, uint64_t seed);
