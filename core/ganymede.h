// Ganymede, an engine for Russian draughts and its kin, as a library. This is its only public
// header.
//
// Positions are draughts FEN, such as "W:Wa1,Kc3:Bb6,d6". Moves are as players write them, such
// as "c3-d4" or "d4:b6". In English checkers both have square numbers. Text is UTF-8.
//
// Engines are independent of each other. Use each from one thread at a time; only `ganymede_stop`
// may come from another. What a function returns by pointer lasts until the next call of that
// function on that engine.
#ifndef GANYMEDE_H
#define GANYMEDE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct GanymedeEngine GanymedeEngine;

// Three numbers with dots between them.
const char *ganymede_version(void);

// An engine at the start position, or NULL when memory is short. Destroying NULL does nothing.
GanymedeEngine *ganymede_create(void);
void ganymede_destroy(GanymedeEngine *engine);

// Why the last function that returned false failed. Such a call changes nothing.
const char *ganymede_error(const GanymedeEngine *engine);

// The options are those of the program, such as "Hash", "Threads" and "Level".
bool ganymede_set_option(GanymedeEngine *engine, const char *name, const char *value);

// The game, by its name as the option Variant has it; at first "russian". A change of game sets up
// its start position.
bool ganymede_set_variant(GanymedeEngine *engine, const char *name);
const char *ganymede_variant(GanymedeEngine *engine);

// Sets up the start position and forgets what earlier searches learned.
void ganymede_new_game(GanymedeEngine *engine);

// Sets up any position, with no history.
bool ganymede_set_position(GanymedeEngine *engine, const char *fen);
const char *ganymede_position(GanymedeEngine *engine);

// The legal moves, with spaces between them.
const char *ganymede_legal_moves(GanymedeEngine *engine);
bool ganymede_play(GanymedeEngine *engine, const char *move);

typedef enum {
    GANYMEDE_IN_PLAY,
    GANYMEDE_WHITE_WON,
    GANYMEDE_BLACK_WON,
    GANYMEDE_DRAWN
} GanymedeResult;

// How the game stands, and the rule that says so, such as "threefold repetition". A game that
// goes on past a draw is drawn at 10,000 plies.
GanymedeResult ganymede_result(GanymedeEngine *engine);
const char *ganymede_result_rule(GanymedeEngine *engine);

// Zero means no such limit, and the first one reached ends the search.
typedef struct {
    int64_t move_millis;
    int64_t clock_millis; // what the mover has left; the engine decides how much of it to spend
    int64_t increment_millis;
    uint64_t nodes;
    int depth;
} GanymedeLimits;

typedef enum {
    GANYMEDE_ESTIMATE, // nothing is proved, even with a score of 0
    GANYMEDE_PROVEN_LOSS,
    GANYMEDE_PROVEN_DRAW,
    GANYMEDE_PROVEN_WIN
} GanymedeExact;

// What is proved of a line's first move, for the side that makes it, with the draw rules aside.
// That of the best line holds for the position too. A win with its plies is sure to come in time.
typedef struct {
    GanymedeExact exact;
    int plies;             // to the end of a win or a loss, at most; 0 if that is not known
    const char *draw_rule; // the rule that would cut a win or a loss short, or ""
} GanymedeVerdict;

typedef struct {
    const char *move; // "" if there is no legal move
    const char *line; // the play expected, from that move on, with spaces between the moves
    int score; // for the side to move: a man is about 100, a win is above 29000, a late one 0
    int depth;
    uint64_t nodes;
    GanymedeVerdict verdict;
} GanymedeAnswer;

// Each searches on the calling thread and leaves the position as it is. NULL limits mean a second.
// Thinking chooses a move to play, with the level and the book. Analysis is at full strength.
const GanymedeAnswer *ganymede_think(GanymedeEngine *engine, const GanymedeLimits *limits);
const GanymedeAnswer *ganymede_analyse(GanymedeEngine *engine, const GanymedeLimits *limits);

typedef struct {
    const char *move;
    const char *line; // as in an answer, like the score
    int score;
} GanymedeLine;

// How a search stands.
typedef struct {
    int depth;
    uint64_t nodes;
    int64_t millis;
    int line_count;                  // 0 only if there is no legal move
    const GanymedeLine *lines;       // best first
    const GanymedeVerdict *verdicts; // one for each line
} GanymedeReport;

// Analyses the best `line_count` moves, from 1 to 32. There are fewer lines if there are fewer
// legal moves, or if it is stopped in its first iteration. The report lasts until the next search.
const GanymedeReport *ganymede_analyse_lines(GanymedeEngine *engine, const GanymedeLimits *limits,
                                             int line_count);

// Each function may be NULL. They run on the thread that searches, and of this engine's functions
// may call only `ganymede_stop`. What they are given lasts until they return.
typedef struct {
    // Comes at most 20 times a second, and once more at the end.
    void (*on_report)(void *context, const GanymedeReport *report);
    // Polled every millisecond, or sooner, so that a client with one thread can stop a search.
    bool (*wants_stop)(void *context);
    // Trouble that does not end the search, such as a damaged table.
    void (*on_notice)(void *context, const char *text);
    void *context;
} GanymedeListener;

// It is copied, and hears every later search. NULL removes it.
void ganymede_set_listener(GanymedeEngine *engine, const GanymedeListener *listener);

// Makes a search that is under way answer now.
void ganymede_stop(GanymedeEngine *engine);

#ifdef __cplusplus
}
#endif

#endif
