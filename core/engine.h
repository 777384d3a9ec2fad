// The one object that every front end drives.
//
// Every function may be called from any thread at any time, also from inside a listener or a host
// database, and none waits for a search. A search works on its own copy of the game and options;
// changing the game, or beginning another search, stops it.
#pragma once

#include "assets.h"
#include "endgame/endgame.h"
#include "options.h"
#include "resources.h"
#include "rules/game.h"
#include "verdict/line.h"

typedef struct Engine Engine;
typedef struct Search Search;

// With the initial options, and the start of the first game that the assets hold. NULL when memory
// is short, or they lack a sound network or built-in table, or have another game's.
Engine *engine_create(Assets assets);

// The one exception to the above: no search may be under way, and no call may follow.
void engine_destroy(Engine *engine);

// Options apply from the next search; setting a path again reads its files again.
// Another Variant starts a new game. Changes nothing on failure.
bool engine_set_option(Engine *engine, const char *name, const char *value, Error *error);
bool engine_set_number(Engine *engine, const char *name, int64_t number, Error *error);
Options engine_options(Engine *engine);

// The option Variant. Each position is searched by its own rules, whatever that says.
Variant engine_variant(Engine *engine);

// Where a game's tables are, for as long as the option Tables has not been set.
void engine_suggest_tables(Engine *engine, Variant variant, const char *folder);

// Allocates the hash table and opens the tables now, where the next search would do it on its
// own time. When memory is short the table is made smaller. The listener may be NULL.
void engine_prepare(Engine *engine, const Listener *listener);

// What our own tables say, however long the disk takes, and even if searches may not use them.
Outcome engine_probe(Engine *engine, const Position *position);

// A legal move as a line, with its verdict by our own tables. It has none if they do not know it,
// or if searches may not use them.
Line engine_probe_move(Engine *engine, const Game *game, Move move);

// The tables and the network, for a search of another kind. `resources_return` gives them back.
Loan engine_borrow(Engine *engine, Variant variant, const Listener *listener);

// See `hosts_set`.
void engine_set_host_database(Engine *engine, int slot, const HostDatabase *database);

// Sets up the start position, and forgets in no time what earlier searches learned: the next ones
// are those of a fresh engine. Only what was read from the disk or from a host's database is kept.
void engine_new_game(Engine *engine);
void engine_set_game(Engine *engine, const Game *game);
Game engine_game(Engine *engine);

// Plays the move if it is legal.
bool engine_play(Engine *engine, Move move);

// Plays a search's move, unless it has none or the game has changed since that search began.
bool engine_play_answer(Engine *engine, const Answer *answer);

// Searches on the calling thread, within 64 KB of its stack. If there is a legal move the answer
// has one, however soon the search is stopped and however short memory is.
Answer engine_search(Engine *engine, const Request *request);

// The same in two steps, for searching on another thread: the clock starts with `engine_begin`,
// and no stop after it is missed. Pass whatever it returns, even NULL, to `engine_run` once.
Search *engine_begin(Engine *engine, const Request *request);
Answer engine_run(Engine *engine, Search *search);

// Ends the searches that have begun, and no later one.
void engine_stop(Engine *engine);

// The opponent played the expected move: a pondering search goes on under its limits from now.
void engine_ponder_hit(Engine *engine);
