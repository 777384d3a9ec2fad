// Which games fit what someone has typed: names, dates and results as people spell them, a
// position, or the pieces left.
#pragma once

#include "review/game_card.h"

// Days as 20190512. A year, or a month, is all of its days.
typedef struct {
    int first;
    int last;
} Days;

// "2019.05.12", "12.05.2019", "2019-05", "2019.??.??" and the like. False if it is anything else.
bool read_days(const char *text, Days *days);

enum { MOST_TERMS = 16, TERM_SIZE = 128 };

// A word to be found in the tags. It may name a date, a result or a game's number as well.
typedef struct {
    char folded[TERM_SIZE]; // empty if it is only one of those
    char latin[TERM_SIZE];  // after `romanize`; empty unless it may be a name
    Days days;              // all zeros if it is no date
    bool is_result;
    bool is_score; // such as "1-0", with the points of the side that begins a game first
    GameResult result;
    int64_t number; // as in "#12", or 0
} Term;

typedef struct {
    int count;
    Term all[MOST_TERMS];
} Terms;

// Every word is only a word.
bool read_words(const char *text, Terms *terms, Error *error);
bool read_terms(const char *text, Terms *terms, Error *error);

// Whether each word is somewhere in one of the card's tags, or begins a word of it in another
// spelling.
bool tag_fits(const GameCard *card, CardTag tag, const Terms *words);

enum { ANY_COUNT = -1 };

typedef struct {
    int men[2];
    int kings[2];
    bool is_either_way; // the colours may be swapped
} Material;

// A game fits if it fits all that is given. All zeros fit every game.
typedef struct {
    Terms anywhere;
    Terms player;
    Terms event;
    Days days; // either may be 0
    bool has_result;
    GameResult result;
    const Position *position;
    const Material *material; // it must stand with no capture to come, or end the game
} GameQuery;

// `number` is the game's in its file. The replay is left where it first has the position or the
// material, or else at its start.
bool game_fits(const GameQuery *query, const GameCard *card, int64_t number, Replay *replay);
