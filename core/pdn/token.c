#include "pdn/token.h"

#include <string.h>

#include "base/numbers.h"
#include "notation/typed_text.h"

// Each scanner says whether its kind of token starts here, and ends by calling one of these two.
static bool finish(Token *token, TokenKind kind, const char *end) {
    token->kind = kind;
    token->whole.end = end;
    return end != NULL;
}

static bool finish_too_long(Token *token, const char *end, char closer) {
    token->closer = closer;
    return finish(token, TOKEN_TOO_LONG, end);
}

static Span trimmed(const char *start, const char *end) {
    while (start < end && is_space(*start)) {
        start++;
    }
    while (start < end && is_space(end[-1])) {
        end--;
    }
    return (Span){start, end};
}

static bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

static bool is_among(char c, const char *set) { return c != '\0' && strchr(set, c) != NULL; }

static const char *skip_typed_run(const char *next, const char *set) {
    while (is_among(peek_typed(next), set)) {
        take_typed(&next);
    }
    return next;
}

// Returns the opening quote, or NULL. A name in another alphabet is passed too.
static const char *scan_tag_name(const char *next, Span *name) {
    enum { LONGEST_NAME = 255 };
    if (!accept_typed(&next, '[')) {
        return NULL;
    }
    name->start = next = skip_typed_blanks(next);
    while (next - name->start < LONGEST_NAME && (is_letter(peek_typed(next)) || is_digit(*next) ||
                                                 *next == '_' || peek_typed(next) == OTHER_CHAR)) {
        take_typed(&next);
    }
    name->end = next;
    next = skip_typed_blanks(next);
    return name->end > name->start && peek_typed(next) == '"' ? next : NULL;
}

bool starts_tag(const char *next) {
    Span name;
    return scan_tag_name(skip_typed_blanks(next), &name) != NULL;
}

static bool is_identifier(Span name) {
    for (const char *next = name.start; next < name.end; next++) {
        if (!is_letter(*next) && !is_digit(*next) && *next != '_') {
            return false;
        }
    }
    return is_letter(*name.start);
}

static bool ends_tag_search(const char *next) {
    return *next == '\0' || (*next == '\n' && (next[1] == '\n' || starts_tag(next + 1)));
}

// People rarely escape the quotes in a name, so only one before the bracket closes the value.
static bool scan_tag(const char *start, Token *token) {
    const char *next = scan_tag_name(start, &token->name);
    if (next == NULL) {
        return false;
    }
    const bool has_plain_quotes = *next == '"';
    take_typed(&next);
    const char *value = next;
    int escapes = 0; // they do not count, or a value that we have read could not be written
    while (!ends_tag_search(next) && next - value - escapes <= PDN_MAX_TOKEN) {
        const char *at = next;
        escapes += at[0] == '\\' && at[1] == '"';
        if (take_typed(&next) != '"' || (has_plain_quotes && *at != '"')) {
            continue;
        }
        const char *end = skip_typed_blanks(next);
        const bool is_escaped = at[-1] == '\\';
        if (accept_typed(&end, ']') && (!is_escaped || *skip_typed_blanks(end) == '\n')) {
            const bool is_valid = is_identifier(token->name);
            token->text = is_valid ? trimmed(value, at) : (Span){token->whole.start, end};
            return finish(token, is_valid ? TOKEN_TAG : TOKEN_REMARK, end);
        }
    }
    return ends_tag_search(next) ? finish(token, TOKEN_BROKEN_TAG, next)
                                 : finish_too_long(token, next, '\n');
}

// CheckerBoard saves a variation as a comment, with the braces of any comments in it. Gives the
// brace that balances the first, if it is as near as CheckerBoard's longest comment allows.
static const char *balancing_brace(const char *start, const char *first_closer) {
    enum { LONGEST = 1100 };
    int depth = 0;
    for (const char *next = start; *next != '\0' && next - start < LONGEST; next++) {
        depth += (*next == '{') - (*next == '}');
        if (depth == 0) {
            return next;
        }
    }
    return first_closer;
}

// A comment may quote tags. But if it then runs into another comment or never ends, its brace was
// forgotten, and those tags begin the next game.
static bool scan_comment(const char *start, Token *token) {
    const char *first_tag = NULL;
    const char *next = start + 1;
    for (;
         *next != '\0' && next - start <= PDN_MAX_TOKEN + 1 && (*next != '{' || first_tag == NULL);
         next++) {
        if (*next == '}') {
            next = balancing_brace(start, next);
            token->text = trimmed(start + 1, next);
            return finish(token, TOKEN_COMMENT, next + 1);
        }
        if (*next == '\n' && first_tag == NULL && starts_tag(next + 1)) {
            first_tag = next;
        }
    }
    return first_tag != NULL || *next == '\0'
               ? finish(token, TOKEN_BROKEN_COMMENT, first_tag != NULL ? first_tag : next)
               : finish_too_long(token, next, '}');
}

bool scan_remark(const char *start, Token *token) {
    token->whole.start = start;
    if (*start == '%' || *start == ';') {
        start += 1 + (start[1] == ' ');
    }
    const char *next = start;
    while (*next != '\0' && *next != '\n' && next - start <= PDN_MAX_TOKEN) {
        next++;
    }
    token->text = trimmed(start, next);
    return next - start > PDN_MAX_TOKEN ? finish_too_long(token, next, '\n')
                                        : finish(token, TOKEN_REMARK, next);
}

static const char *take_count(const char *next, int *count) {
    enum { LARGEST = 99999 };
    for (*count = 0; is_digit(peek_typed(next));) {
        *count = min_int(*count * 10 + take_typed(&next) - '0', LARGEST);
    }
    return next;
}

// "12.", "12..." or, before a move in letters, a bare "12".
static bool scan_number(const char *start, Token *token) {
    const char *dots = skip_typed_blanks(take_count(start, &token->number));
    const char *end = skip_typed_run(dots, ".");
    WrittenMove move;
    token->is_for_black = end - dots > 1;
    finish(token, TOKEN_NUMBER, end);
    return end > dots || (is_letter(peek_typed(dots)) && scan_written_move(dots, &move) != NULL);
}

// Such a word cannot be a slip in a square's number, so it is a remark that has lost its space.
static bool starts_with_long_word(const char *text) {
    enum { LETTERS = 3 };
    int letters = 0;
    while (letters < LETTERS && is_letter(take_typed(&text))) {
        letters++;
    }
    return letters == LETTERS;
}

static bool scan_move(const char *start, Token *token) {
    const char *end = scan_written_move(start, &token->move);
    return finish(token, TOKEN_MOVE, end) && !is_digit(*end) &&
           (!is_letter(peek_typed(end)) || starts_with_win_sign(end) ||
            (token->move.is_numeric && starts_with_long_word(end)));
}

static bool scan_game_result(const char *start, Token *token) {
    token->stated = (StatedResult){.is_score = true};
    return finish(token, TOKEN_RESULT,
                  accept_typed(&start, '*') ? start : scan_result(start, &token->stated.result));
}

// /FEN "..."/
static bool scan_setup(const char *start, Token *token) {
    enum { LONGEST_SETUP = 512 };
    const char *next = skip_typed_blanks(start + 1);
    if (!accept_typed_string(&next, "fen")) {
        return false;
    }
    const char *fen = next = skip_typed_run(next, " \n\"");
    while (*next != '\0' && !is_among(peek_typed(next), "\"/") && next - fen < LONGEST_SETUP) {
        take_typed(&next);
    }
    token->text = (Span){fen, next};
    next = skip_typed_run(next, " \n\"");
    return *next == '/' && finish(token, TOKEN_SETUP, next + 1);
}

static bool scan_bracket(const char *inside, Token *token) {
    const char *end = skip_typed_run(inside, "!?");
    token->text = (Span){inside, end};
    return end > inside && accept_typed(&end, ')') ? finish(token, TOKEN_MARK, end)
                                                   : finish(token, TOKEN_OPEN, inside);
}

static bool scan_run(const char *start, const char *set, TokenKind kind, Token *token) {
    token->text = (Span){start, skip_typed_run(start, set)};
    return token->text.end > start && finish(token, kind, token->text.end);
}

static bool scan_dashes(const char *start, Token *token) {
    const bool is_assessment = is_among(peek_typed(skip_typed_run(start, "-")), "+/");
    return is_assessment ? scan_run(start, "+-=/", TOKEN_ASSESSMENT, token)
                         : scan_run(start, "-", TOKEN_UNKNOWN_MOVE, token);
}

static bool scan_known(const char *start, Token *token) {
    const char *after = start;
    const char first = take_typed(&after);
    switch (first) {
    case '\0':
        return finish(token, TOKEN_END, start);
    case '{':
        return *start == first && scan_comment(start, token);
    case '%':
    case ';':
        return *start == first && scan_remark(start, token);
    case '/':
        return *start == first && scan_setup(start, token);
    case '[':
        return scan_tag(start, token);
    case '(':
        return scan_bracket(after, token);
    case ')':
        return finish(token, TOKEN_CLOSE, after);
    case '$':
        return is_digit(peek_typed(after)) &&
               finish(token, TOKEN_GLYPH, take_count(after, &token->number));
    case '-':
        return scan_game_result(start, token) || scan_dashes(start, token);
    default:
        return (!is_letter(first) && scan_game_result(start, token)) ||
               (is_digit(first) && scan_number(start, token)) || scan_move(start, token) ||
               scan_run(start, ".", TOKEN_ELLIPSIS, token) ||
               scan_run(start, "!?", TOKEN_MARK, token) ||
               scan_run(start, "+-=/#~", TOKEN_ASSESSMENT, token);
    }
}

void scan_token(const char *start, Token *token) {
    token->whole.start = start;
    if (!scan_known(start, token)) {
        const char *next = start;
        do {
            take_typed(&next);
        } while (*next != '\0' && !is_among(peek_typed(next), " \n{()[") &&
                 next - start <= PDN_MAX_TOKEN);
        finish(token, TOKEN_WORD, next);
    }
}
