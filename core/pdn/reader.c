// Finds where each game begins and ends, which real files seldom mark as the standard asks.
#include "pdn/reader.h"

#include <inttypes.h>
#include <stdlib.h>

#include "notation/typed_text.h"
#include "pdn/free_text.h"
#include "pdn/game_type.h"
#include "pdn/other_rules.h"
#include "pdn/readings.h"
#include "pdn/source.h"

// What is known of the game being read.
typedef struct {
    bool has_tags;
    bool has_body;
    int moves; // since the last set-up, in variations too
    int moves_off_board;
    TokenKind previous;
    bool has_failed;
    bool names_its_rules;
    Fault fault;
    OtherRules others;
} Attempt;

struct PdnReader {
    Variant usual;
    int64_t game_number;
    int64_t first_line;
    Attempt attempt;
    int line_ends; // before the next token
    Source source;
    Readings readings;
};

// A semicolon that opens a comment is left, as the next token.
static void reach_token(PdnReader *reader) {
    Source *source = &reader->source;
    const bool touches_last_token = *source->next == ';';
    reader->line_ends = source_skip_spaces(source);
    while (*source->next == ';' && reader->line_ends == 0 &&
           separates_moves(source->next, touches_last_token)) {
        source_advance(source, source->next + 1);
        reader->line_ends = source_skip_spaces(source);
    }
}

void pdn_reader_restart(PdnReader *reader, TextSource text) {
    reader->game_number = 0;
    source_start(&reader->source, text);
    reader->line_ends = source_skip_spaces(&reader->source);
}

PdnReader *pdn_reader_create(TextSource text, Variant usual) {
    PdnReader *reader = malloc(sizeof *reader);
    if (reader != NULL) {
        reader->usual = usual;
        pdn_reader_restart(reader, text);
    }
    return reader;
}

void pdn_reader_destroy(PdnReader *reader) { free(reader); }

int64_t pdn_game_number(const PdnReader *reader) { return reader->game_number; }

LineRange pdn_game_lines(const PdnReader *reader) {
    return (LineRange){reader->first_line, reader->source.line - (reader->line_ends > 0)};
}

const char *pdn_warnings(const PdnReader *reader) {
    return reader->readings.all[0].builder.warnings;
}

static bool has_begun(const Attempt *attempt) {
    return attempt->has_tags || attempt->has_body || attempt->has_failed;
}

static bool follows_blank_line(const PdnReader *reader) { return reader->line_ends > 1; }

// Whether the token belongs to the next game, though this one has had no result.
static bool starts_next_game(PdnReader *reader, const Token *token) {
    const Attempt *attempt = &reader->attempt;
    Builder *builder = first_reading(&reader->readings);
    switch (token->kind) {
    case TOKEN_END:
        return true;
    case TOKEN_TAG:
    case TOKEN_BROKEN_TAG:
        return attempt->has_body || (follows_blank_line(reader) &&
                                     pdn_has_tag(&builder->game, builder_tag_name(builder, token)));
    case TOKEN_NUMBER:
        return token->number == 1 && !token->is_for_black && reader->line_ends > 0 &&
               (attempt->has_failed ? attempt->moves >= 2 && follows_blank_line(reader)
                                    : attempt->moves >= 2 && builder->cursor.depth == 0 &&
                                          pdn_cursor_line(&builder->cursor)->ply >= 2);
    case TOKEN_WORD:
        return attempt->moves > 0 && !attempt->has_failed && follows_blank_line(reader) &&
               attempt->previous != TOKEN_NUMBER && is_footer(token);
    default:
        return false;
    }
}

static void note_token(Attempt *attempt, const Token *token) {
    const TokenKind kind = token->kind;
    attempt->has_tags |= kind == TOKEN_TAG || kind == TOKEN_BROKEN_TAG;
    attempt->has_body |= kind == TOKEN_MOVE || kind == TOKEN_UNKNOWN_MOVE || kind == TOKEN_SETUP ||
                         kind == TOKEN_OPEN || kind == TOKEN_BROKEN_COMMENT ||
                         (kind == TOKEN_NUMBER && attempt->has_tags) ||
                         (kind == TOKEN_WORD && !attempt->has_tags);
    attempt->moves = kind == TOKEN_SETUP
                         ? 0
                         : attempt->moves + (kind == TOKEN_MOVE && attempt->moves < PDN_MAX_ITEMS);
    attempt->moves_off_board += kind == TOKEN_MOVE && token->move.fault == FAULT_LARGER_BOARD &&
                                attempt->moves_off_board < PDN_MAX_ITEMS;
    attempt->previous = kind;
}

// A tag that names other rules explains any fault before it, such as a FEN for another board.
static void check_tag_after_fault(PdnReader *reader, const Token *token) {
    Attempt *attempt = &reader->attempt;
    char value[sizeof(Excerpt)];
    snprintf(value, sizeof value, "%.*s", (int)span_length(token->text), token->text.start);
    Builder *builder = first_reading(&reader->readings);
    Text warnings = builder_start_warning(builder);
    if (!read_rules_tag(&builder->rules, builder_tag_name(builder, token), value, &warnings,
                        &attempt->fault.error)) {
        attempt->names_its_rules = true;
        attempt->fault.line = reader->source.line;
    }
}

static void take_token(PdnReader *reader, const Token *token) {
    Attempt *attempt = &reader->attempt;
    note_token(attempt, token);
    if (!attempt->has_failed) {
        attempt->has_failed =
            !readings_add(&reader->readings, token, reader->source.line, &attempt->fault);
        if (attempt->has_failed && token->kind == TOKEN_MOVE) {
            other_rules_start(&attempt->others, first_reading(&reader->readings));
        }
    }
    if (attempt->has_failed) {
        other_rules_add(&attempt->others, token);
    }
    if (attempt->has_failed && token->kind == TOKEN_TAG && !attempt->names_its_rules) {
        check_tag_after_fault(reader, token);
    }
    source_advance(&reader->source, token->whole.end);
    if (token->kind == TOKEN_TOO_LONG) {
        source_discard(&reader->source, token->closer);
    }
    reach_token(reader);
}

// An asterisk that touches its move is an old sign for a forced one, if more moves follow.
static bool marks_forced_move(const PdnReader *reader, const Token *token) {
    const char *star = token->whole.start;
    if (*star != '*' || reader->attempt.previous != TOKEN_MOVE || star == reader->source.window ||
        !is_digit(star[-1])) {
        return false;
    }
    Token next;
    scan_token(skip_typed_spaces(token->whole.end), &next);
    return next.kind == TOKEN_MOVE || (next.kind == TOKEN_NUMBER && next.number > 1);
}

static bool ends_file(const Token *token) { return *skip_typed_spaces(token->whole.end) == '\0'; }

// After a blank line words may be the next game's title, and after a number they are a bad move,
// unless they clearly say how this game ended.
static void scan_after_moves(const PdnReader *reader, Token *token) {
    Token words = *token;
    if (scan_win_sign(token, reader->line_ends > 0) || !scan_closing_words(&words)) {
        return;
    }
    const bool is_clear =
        words.phrase.is_resignation ||
        (words.phrase.tells_ending && (!follows_blank_line(reader) || ends_file(&words)));
    if (is_clear || (!follows_blank_line(reader) && reader->attempt.previous != TOKEN_NUMBER)) {
        *token = words;
    }
}

static void scan_in_context(const PdnReader *reader, Token *token) {
    enum { FORCED_MOVE_GLYPH = 7 };
    const Attempt *attempt = &reader->attempt;
    const char *start = reader->source.next;
    scan_token(start, token);
    const bool follows_number = attempt->previous == TOKEN_NUMBER && reader->line_ends == 0;
    if (!has_begun(attempt) && !follows_number && is_title(token)) {
        scan_remark(start, token);
    } else if (token->kind == TOKEN_REMARK && *start == ';' && attempt->has_body) {
        token->kind = TOKEN_COMMENT;
    } else if (token->kind == TOKEN_RESULT && marks_forced_move(reader, token)) {
        token->kind = TOKEN_GLYPH;
        token->number = FORCED_MOVE_GLYPH;
    } else if ((token->kind == TOKEN_WORD || token->kind == TOKEN_OPEN) && attempt->moves > 0 &&
               !attempt->has_failed) {
        scan_after_moves(reader, token);
    }
}

// A comment after the result is this game's, unless a blank line gives it to the next. Other text
// is this game's if it is on the same line, or repeats the result on the next.
static bool closes_game(PdnReader *reader, Token *token) {
    if (token->kind == TOKEN_COMMENT && *token->whole.start == '{') {
        return !follows_blank_line(reader) || ends_file(token);
    }
    if (token->kind != TOKEN_CLOSING_WORDS) {
        return reader->line_ends == 0 &&
               (token->kind == TOKEN_COMMENT || token->kind == TOKEN_ELLIPSIS);
    }
    const GameResult result = strongest_claim(&first_reading(&reader->readings)->claims).result;
    return reader->line_ends == 0 || ((reader->line_ends == 1 || ends_file(token)) &&
                                      result != RESULT_UNKNOWN && token->phrase.result == result);
}

static void take_closing_comments(PdnReader *reader) {
    for (;;) {
        Token token;
        scan_in_context(reader, &token);
        if (!closes_game(reader, &token)) {
            return;
        }
        take_token(reader, &token);
    }
}

static void read_game(PdnReader *reader) {
    for (;;) {
        Token token;
        scan_in_context(reader, &token);
        if (starts_next_game(reader, &token)) {
            return;
        }
        if (token.kind == TOKEN_RESULT && !has_begun(&reader->attempt)) {
            token.result = RESULT_UNKNOWN; // a second ending of the game before
        }
        take_token(reader, &token);
        if (token.kind == TOKEN_RESULT && has_begun(&reader->attempt) &&
            *reader->source.next != ')') {
            take_closing_comments(reader);
            return;
        }
    }
}

// One such move is a slip of the pen. In a 10x10 game they are about every second one.
static bool is_on_larger_board(const Attempt *attempt) {
    return attempt->moves_off_board > 1 && attempt->moves_off_board * 5 >= attempt->moves;
}

PdnStatus pdn_read(PdnReader *reader, PdnGame *game, Error *error) {
    Attempt *attempt = &reader->attempt;
    *attempt = (Attempt){.previous = TOKEN_END};
    reader->first_line = reader->source.line;
    readings_start(&reader->readings, reader->usual, game);
    read_game(reader);
    const bool is_good =
        !attempt->has_failed && readings_finish(&reader->readings, &attempt->fault);
    if (attempt->has_failed) {
        other_rules_finish(&attempt->others, first_reading(&reader->readings),
                           &attempt->fault.error);
    }
    readings_release(&reader->readings, game);
    if (!has_begun(attempt)) {
        return PDN_READ_END;
    }
    reader->game_number++;
    if (is_good) {
        return PDN_READ_GAME;
    }
    if (is_on_larger_board(attempt) && !attempt->names_its_rules) {
        refuse_larger_board(game->start.variant, &attempt->fault.error);
    }
    error_set(error, "line %" PRId64 ", game %" PRId64 ": %s", attempt->fault.line,
              reader->game_number, attempt->fault.error.text);
    return PDN_READ_BAD_GAME;
}
