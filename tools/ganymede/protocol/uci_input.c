#include "ganymede/protocol/uci_input.h"

#include <string.h>

#include "base/numbers.h"
#include "base/words.h"
#include "ganymede/arguments.h"
#include "notation/fen.h"
#include "notation/player_move.h"

// Every move and square has a digit. Such a word is never skipped, since a game that lacks one
// mistyped move is another game.
static bool has_digit(const char *word) { return strpbrk(word, "0123456789") != NULL; }

static void cut_unknown_words_at_end(char *words) {
    for (char *at = words + strlen(words); at > words && strchr("0123456789:.", at[-1]) == NULL;
         at--) {
        if (is_space(at[-1])) {
            at[-1] = '\0';
        }
    }
}

// A FEN may hold spaces, so only its failure shows that the last words are no part of it.
static bool read_fen(char *words, Position *position, Error *error) {
    if (parse_position(position->variant, words, position, error)) {
        return true;
    }
    cut_unknown_words_at_end(words);
    return parse_position(position->variant, words, position, NULL);
}

static bool read_after_startpos(char *words, const Position *position, Error *error) {

    for (const char *word = take_word(&words); *word != '\0'; word = take_word(&words)) {
        Move move;
        if (parse_any_move(word, position, &move, NULL)) {
            return FAIL(error, "expected moves, not \"%s\"", excerpt_of(word).text);
        }
    }
    return true;
}

static bool read_start(char *words, Position *position, Error *error) {
    const char *first = take_word(&words);
    for (const char *kind = first; *kind != '\0'; kind = take_word(&words)) {
        if (equal_ignoring_case(kind, "fen") || equal_ignoring_case(kind, "sfen")) {
            return read_fen(words, position, error);
        }
        if (equal_ignoring_case(kind, "startpos")) {
            return read_after_startpos(words, position, error);
        }
    }
    return FAIL(error, "expected startpos, fen or sfen, not \"%s\"", excerpt_of(first).text);
}

bool uci_read_position(char *arguments, Game *game, Error *error) {
    Position start = position_start(game->position.variant);
    if (!read_start(take_until(&arguments, "moves"), &start, error)) {
        return false;
    }
    Game played = game_from(&start);
    for (const char *word = take_word(&arguments); *word != '\0'; word = take_word(&arguments)) {
        if (!has_digit(word)) {
            continue;
        }
        Move move;
        Error reason;
        if (!parse_any_move(word, &played.position, &move, &reason)) {
            return FAIL(error, "ply %u: %s", (unsigned)played.plies + 1, reason.text);
        }
        game_play(&played, move);
    }
    *game = played;
    return true;
}

typedef enum {
    WTIME,
    BTIME,
    WINC,
    BINC,
    BYOYOMI,
    MOVESTOGO,
    MOVETIME,
    DEPTH,
    NODES,
    MATE,
    FIRST_WITHOUT_NUMBER,
    INFINITE = FIRST_WITHOUT_NUMBER,
    PONDER,
    SEARCHMOVES,
    KEYWORD_COUNT,
} Keyword;

static const char *const KEYWORDS[KEYWORD_COUNT] = {
    "wtime", "btime", "winc", "binc",     "byoyomi", "movestogo",   "movetime",
    "depth", "nodes", "mate", "infinite", "ponder",  "searchmoves",
};

typedef struct {
    bool has[KEYWORD_COUNT];
    int64_t numbers[KEYWORD_COUNT];
    bool is_mate_infinite;
} GoWords;

// KEYWORD_COUNT if the text starts with none.
static Keyword keyword_at(const char *text) {
    Keyword keyword = 0;
    while (keyword < KEYWORD_COUNT && !starts_with_word(text, KEYWORDS[keyword])) {
        keyword++;
    }
    return keyword;
}

static bool has_operand(const char *rest) {
    return *skip_spaces(rest) != '\0' && keyword_at(rest) == KEYWORD_COUNT;
}

static bool read_moves(char **rest, const Position *position, MoveList *moves, Error *error) {
    bool is_sound = true;
    while (has_operand(*rest)) {
        const char *word = take_word(rest);
        if (!has_digit(word)) {
            continue;
        }
        Move move;
        if (!parse_any_move(word, position, &move, error)) {
            is_sound = false;
        } else if (move_list_find(moves, move) < 0) {
            moves->moves[moves->count++] = move;
        }
    }
    return is_sound;
}

// A limit that cannot be read counts as zero: a quick move is better than a search with no end.
static bool read_number(char **rest, Keyword keyword, GoWords *go, Error *error) {
    while (has_operand(*rest)) {
        if (parse_scaled(take_word(rest), 1, &go->numbers[keyword])) {
            return true;
        }
    }
    return FAIL(error, "%s needs a number", KEYWORDS[keyword]);
}

static bool read_usi_mate(char **rest, GoWords *go, Error *error) {
    if (read_number(rest, MATE, go, error)) {
        return true;
    }
    go->is_mate_infinite = keyword_at(*rest) == INFINITE;
    if (go->is_mate_infinite) {
        take_word(rest);
        go->numbers[MATE] = INT64_MAX;
    }
    return go->is_mate_infinite;
}

// Zero would mean no limit, so a limit that is given is at least 1.
static int64_t limit_of(const GoWords *go, Keyword keyword, int64_t most) {
    return go->has[keyword] ? clamp_int64(go->numbers[keyword], 1, most) : 0;
}

static Limits limits_of(const GoWords *go, const Position *position) {
    const Side mover = position->turn;
    const Keyword increment = mover == WHITE ? WINC : BINC;
    const int win_moves = (int)limit_of(go, MATE, SCORE_MAX_PLIES / 2);
    return (Limits){
        .has_clock = go->has[WTIME] || go->has[BTIME] || go->has[BYOYOMI] || go->has[increment],
        .clock = {.remaining = go->numbers[mover == WHITE ? WTIME : BTIME],
                  .increment = max_int64(go->numbers[increment], 0),
                  .byoyomi = max_int64(go->numbers[BYOYOMI], 0),
                  .moves_to_go = (int)clamp_int64(go->numbers[MOVESTOGO], 0, INT32_MAX)},
        .move_time = limit_of(go, MOVETIME, INT64_MAX),
        .depth = (int)limit_of(go, DEPTH, MAX_DEPTH),
        .nodes = (uint64_t)limit_of(go, NODES, INT64_MAX),
        .win_plies = max_int(2 * win_moves - !rules_of(position)->no_move_wins,
                             0), // giveaway ends on the reply
    };
}

static Request request_of(const GoWords *go, const Position *position) {
    // Reductions hide a win from a search that is only as deep as the win is long.
    enum { MATE_DEPTH_MARGIN = 12 };
    Request request = {.limits = limits_of(go, position), .ponders = go->has[PONDER]};
    const bool is_bounded =
        request.limits.has_clock || go->has[MOVETIME] || go->has[DEPTH] || go->has[NODES];
    if (go->has[INFINITE] || (!is_bounded && !go->has[MATE] && !go->has[PONDER])) {
        request.until_stopped = true;
    } else if (!is_bounded && go->has[MATE]) {
        const int depth = min_int(request.limits.win_plies + MATE_DEPTH_MARGIN, MAX_DEPTH);
        request.limits.depth = go->is_mate_infinite ? 0 : depth;
    } else if (!is_bounded) {
        request.limits.has_clock = true; // an empty one, to answer as soon as the ponder is hit
    }
    request.purpose = request.until_stopped || go->has[MATE] ? PURPOSE_ANALYSIS : PURPOSE_PLAY;
    return request;
}

bool uci_read_go(char *arguments, bool is_usi, const Position *position, Request *request,
                 MoveList *only_moves, Error *error) {
    GoWords go = {0};
    bool is_sound = true;
    only_moves->count = 0;
    while (*skip_spaces(arguments) != '\0') {
        const Keyword keyword = keyword_at(take_word(&arguments));
        if (keyword == KEYWORD_COUNT) {
            continue;
        }
        go.has[keyword] = true;
        Error *first_error = is_sound ? error : NULL;
        if (keyword == SEARCHMOVES) {
            is_sound &= read_moves(&arguments, position, only_moves, first_error);
        } else if (keyword == MATE && is_usi) {
            is_sound &= read_usi_mate(&arguments, &go, first_error);
        } else if (keyword < FIRST_WITHOUT_NUMBER) {
            is_sound &= read_number(&arguments, keyword, &go, first_error);
        }
    }
    *request = request_of(&go, position);
    request->only_moves = only_moves;
    return is_sound;
}

UciSetting uci_read_setting(char *arguments) {
    char *words = take_until(&arguments, "value");
    const char *before_name = take_until(&words, "name");
    const char *name = *words != '\0' ? trimmed(words) : before_name; // "name" may be left out
    const char *value = trimmed(arguments);
    return (UciSetting){name, strcmp(value, "<empty>") == 0 ? "" : value};
}

bool uci_read_debug(char *arguments) {
    for (const char *word = take_word(&arguments); *word != '\0'; word = take_word(&arguments)) {
        if (equal_ignoring_case(word, "on") || equal_ignoring_case(word, "off")) {
            return equal_ignoring_case(word, "on");
        }
    }
    return true;
}
