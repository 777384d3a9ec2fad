// A player at the board. It lives on from game to game, and is started afresh after a forfeit.
#pragma once

#include "arena/players/channel.h"
#include "arena/players/spec.h"
#include "base/random.h"
#include "notation/move_text.h"

enum { SET_UP_PATIENCE = 30000, EXIT_PATIENCE = 2000 };

enum { KALLISTO_WIN = 32767 }; // less the plies to it, on the scale of every player's scores

typedef struct Driver Driver;

typedef struct {
    Contestant contestant;
    const PlayerSpec *spec;
    const Driver *driver;
    bool is_running;
    Channel channel;
    Position start; // of the present game
    Random random;
    char title[NAME_SIZE];  // what the engine calls itself
    char folder[PATH_SIZE]; // that holds a private copy of the module, or ""
} Player;

// One kind of player. The forfeits that it finds are crashes and hangs.
struct Driver {
    bool (*start)(Player *player, Error *error);
    Forfeit (*new_game)(Player *player);
    Reply (*think)(Player *player, const Turn *turn, MoveText *move);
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

// Adds the game's moves from this ply on as Kallisto strings, each after a space.
void text_add_moves(Text *text, const MatchGame *played, int first_ply);
