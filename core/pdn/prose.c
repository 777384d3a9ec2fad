#include "pdn/prose.h"

#include "notation/typed_text.h"

typedef struct {
    int words;
    int moves;
} Census;

static bool may_be_in_prose(TokenKind kind) {
    return kind != TOKEN_END && kind != TOKEN_TAG && kind != TOKEN_COMMENT &&
           kind != TOKEN_REMARK && kind != TOKEN_SETUP && kind != TOKEN_BROKEN_TAG &&
           kind != TOKEN_BROKEN_COMMENT && kind != TOKEN_TOO_LONG;
}

// Such as "c3-z4".
static bool is_misspelled_move(const Token *token) {
    const char *next = token->whole.start;
    return token->kind == TOKEN_WORD && !is_digit(take_typed(&next)) &&
           is_digit(take_typed(&next)) &&
           (accept_typed(&next, '-') || accept_typed(&next, ':') || accept_typed(&next, 'x'));
}

// Without a move number, "8x8" and "1-5" are not moves, and a dash is punctuation.
static Census census_of_line(const Token *first) {
    enum { TOKENS_SAMPLED = 16 };
    const bool is_numbered = first->kind == TOKEN_NUMBER;
    Census census = {0};
    Token token = *first;
    for (int i = 0; i < TOKENS_SAMPLED && may_be_in_prose(token.kind); i++) {
        if (is_misspelled_move(&token)) {
            census.moves++;
        } else if (token.kind == TOKEN_MOVE) {
            census.moves += is_numbered || !is_digit(*token.whole.start);
        } else {
            census.words +=
                token.kind == TOKEN_WORD || (token.kind == TOKEN_UNKNOWN_MOVE && !is_numbered);
        }
        const char *next = skip_typed_blanks(token.whole.end);
        next = skip_typed_blanks(next + (*next == ',' || *next == ';'));
        if (*next == '\n') {
            break;
        }
        scan_token(next, &token);
    }
    return census;
}

bool is_title(const Token *first) {
    enum { MOVES_QUOTED = 3 }; // as in the name of an opening
    const Census census = census_of_line(first);
    return census.words > census.moves ||
           (first->kind == TOKEN_WORD && !is_misspelled_move(first) &&
            census.moves <= MOVES_QUOTED);
}

bool is_footer(const Token *first) {
    return first->kind == TOKEN_WORD && census_of_line(first).moves == 0;
}
