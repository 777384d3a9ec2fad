// What was played from any position of a collection of games, and with what results.
//
// It keeps each game's card, of a few bytes a ply, and answers a question by replaying them all.
// That takes milliseconds, merges transpositions at any depth, and needs no table of positions.
#pragma once

#include "review/game_card.h"
#include "review/players.h"

typedef struct OpeningTree OpeningTree;

OpeningTree *tree_create(void); // NULL when memory is short
void tree_destroy(OpeningTree *tree);

// Where a game came from, in the caller's own terms.
typedef struct {
    int file;
    int64_t number;
    int64_t first_line;
    int64_t last_line;
} GameSource;

// Takes the main line, up to any set-up in its midst. A failure leaves the tree as it was.
bool tree_add(OpeningTree *tree, const PdnGame *record, GameSource source, Error *error);

// The games of lines that `card_write` made, which get the numbers that follow the last one's. An
// empty line takes up a number. After a failure, those before the damaged line stay.
bool tree_add_cards(OpeningTree *tree, const char *lines, Error *error);

// Games are numbered from 0, in the order added.
int tree_game_count(const OpeningTree *tree);
GameSource tree_game_source(const OpeningTree *tree, int game);

// It lasts until the tree changes.
GameCard tree_game_card(const OpeningTree *tree, int game);

// A hidden game is in no view.
void tree_hide(OpeningTree *tree, int game, bool is_hidden);
bool tree_is_hidden(const OpeningTree *tree, int game);

// Counts the players of the games that are not hidden. False when memory is short.
bool tree_list_players(const OpeningTree *tree, Roster *roster);

// The game's main line, result, players, event, site, date and round. The caller frees it.
PdnGame tree_game_record(const OpeningTree *tree, int game);

typedef struct {
    Position position;    // only the games of its own rules count
    const Player *player; // or NULL for all games
    bool skips_side[2];   // leave out the games in which that player had this side
    int first_listed;     // how many of the games to pass before listing any
} TreeQuery;

// The side of the query's player. False if the query leaves the game out. Someone who has both
// names counts as White.
bool find_player(const GameCard *card, const TreeQuery *query, Side *side);

typedef struct {
    int games;
    int results[RESULT_BOTH_LOSE + 1];
    int player_points; // two for a win and one for a draw, if a player was named
} TreeCounts;

static inline int finished_games(const TreeCounts *counts) {
    return counts->games - counts->results[RESULT_UNKNOWN];
}

typedef struct {
    Move move;
    TreeCounts counts;
} TreeBranch;

typedef struct {
    int tree; // which of those explored
    int game;
    int plies; // played when it reached the position
} TreeVisit;

enum { MAX_LISTED_GAMES = 100 };

// A game counts once, where it first reached the position.
typedef struct {
    TreeCounts counts; // also of the games that ended here
    int branch_count;
    TreeBranch branches[MAX_MOVES]; // the most played first
    int visit_count;
    TreeVisit visits[MAX_LISTED_GAMES]; // in the order added
} TreeView;

void tree_explore(const OpeningTree *tree, const TreeQuery *query, TreeView *view);
void tree_explore_all(const OpeningTree *const *trees, int count, const TreeQuery *query,
                      TreeView *view);
