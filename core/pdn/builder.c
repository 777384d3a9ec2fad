#include "pdn/builder.h"

#include <string.h>

#include "base/numbers.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "notation/typed_text.h"
#include "pdn/game_type.h"

enum { NO_DEPTH = -1, LARGEST_FIRST_NUMBER = 9999, LARGEST_GLYPH = 255 };

void builder_start(Builder *builder, PdnGame *game) {
    pdn_game_clear(game);
    builder->game = game;
    builder->has_setup = builder->is_start_settled = builder->is_number_settled = false;
    builder->black_begins = false;
    builder->unknown_move_depth = NO_DEPTH;
    pdn_cursor_start(&builder->cursor, game);
}

static char *copy_span(char *to, Span span) {
    memcpy(to, span.start, span_length(span));
    to[span_length(span)] = '\0';
    return to;
}

static Excerpt excerpt_of_span(Span span) {
    char start[sizeof(Excerpt)];
    span.end = span.start + min_int64((int64_t)span_length(span), sizeof start - 1);
    return excerpt_of(copy_span(start, span));
}

const char *builder_tag_name(Builder *builder, const Token *tag) {
    char *name = copy_span(builder->scratch, tag->name);
    name[0] = (char)(to_lower(name[0]) - 'a' + 'A');
    return name;
}

static void add_item(Builder *builder, PdnItem item) {
    pdn_add_item(builder->game, item);
    pdn_cursor_pass(&builder->cursor, &item);
}

static PdnItem *last_item(const Builder *builder) {
    const PdnGame *game = builder->game;
    return game->item_count > 0 ? &game->items[game->item_count - 1] : NULL;
}

static bool add_setup(Builder *builder, const char *fen, Error *error) {
    Position position;
    if (!parse_position(fen, &position, error)) {
        return false;
    }
    builder->has_setup = true;
    builder->unknown_move_depth = NO_DEPTH;
    if (builder->is_start_settled) {
        builder->is_number_settled = true;
        add_item(builder,
                 (PdnItem){.kind = PDN_SETUP, .pieces = position.pieces, .turn = position.turn});
    } else {
        builder->game->start = position;
        pdn_cursor_start(&builder->cursor, builder->game);
    }
    return true;
}

static char *unescape(char *to, Span value) {
    char *end = to;
    for (const char *next = value.start; next < value.end; next++) {
        next += next[0] == '\\' && next + 1 < value.end && next[1] == '"';
        *end++ = (char)(*next == '\n' ? ' ' : *next);
    }
    *end = '\0';
    return to;
}

static bool add_tag(Builder *builder, const Token *token, Error *error) {
    PdnGame *game = builder->game;
    if (game->tag_count == PDN_MAX_TAGS) {
        return FAIL(error, "the game has more than %d tags", PDN_MAX_TAGS);
    }
    const char *name = builder_tag_name(builder, token);
    const char *value = unescape(builder->scratch + strlen(name) + 1, token->text);
    pdn_add_tag(game, name, value);
    GameResult result = RESULT_UNKNOWN;
    if (equal_ignoring_case(name, "Result") && scan_result(value, &result) != NULL) {
        game->result = result;
    }
    if (equal_ignoring_case(name, "FEN") && *value != '\0') {
        return add_setup(builder, value, error);
    }
    return check_rules_tag(name, value, error);
}

static void add_text(Builder *builder, PdnItemKind kind, Span text) {
    const PdnString kept = pdn_keep_string(builder->game, text.start, span_length(text));
    add_item(builder, (PdnItem){.kind = kind, .text = kept});
}

static void add_mark(Builder *builder, Span mark) {
    PdnItem *item = last_item(builder);
    if (item == NULL || item->kind != PDN_MOVE) {
        add_text(builder, PDN_COMMENT, mark);
        return;
    }
    Text text = text_in(builder->scratch, sizeof item->mark);
    text_add(&text, item->mark);
    while (mark.start < mark.end) {
        text_add_char(&text, take_typed(&mark.start));
    }
    memcpy(item->mark, text.chars, text.length + 1);
}

static void note_number(Builder *builder, const Token *token) {
    if (!builder->is_number_settled) {
        builder->game->first_number = clamp_int(token->number, 1, LARGEST_FIRST_NUMBER);
        builder->black_begins = token->is_for_black;
        for (int depth = 0; depth <= builder->cursor.depth; depth++) {
            PdnLine *line = &builder->cursor.lines[depth];
            line->ply = 2 * (builder->game->first_number - 1) + line->ply % 2;
        }
    }
}

// Annotators also put in brackets what would have followed a move, such as a threat.
static bool try_continuation(Builder *builder, const WrittenMove *written, Move *move) {
    PdnItem *items = builder->game->items;
    PdnCursor *cursor = &builder->cursor;
    int opening = builder->game->item_count - 1;
    while (opening >= 0 &&
           (items[opening].kind == PDN_COMMENT || items[opening].kind == PDN_GLYPH)) {
        opening--;
    }
    if (opening < 0 || items[opening].kind != PDN_VARIATION ||
        !resolve_written_move(written, &cursor->lines[cursor->depth - 1].position, move, NULL)) {
        return false;
    }
    items[opening].kind = PDN_CONTINUATION;
    cursor->depth--;
    pdn_cursor_pass(cursor, &items[opening]);
    return true;
}

static bool resolve(Builder *builder, const Token *token, Move *move, Error *error) {
    const bool opens_the_game = !builder->is_start_settled && !builder->has_setup;
    if (opens_the_game && builder->black_begins) {
        builder->game->start.turn = BLACK;
        pdn_cursor_start(&builder->cursor, builder->game);
    } else if (opens_the_game && is_digit(*token->whole.start) &&
               !check_numeric_opening(&token->move, error)) {
        return false;
    }
    if (builder->unknown_move_depth != NO_DEPTH) {
        return FAIL(error, "it follows a move that is not recorded");
    }
    const Position *position = &pdn_cursor_line(&builder->cursor)->position;
    if (resolve_written_move(&token->move, position, move, error) ||
        try_continuation(builder, &token->move, move)) {
        return true;
    }
    suggest_other_rules(builder->game, position, error);
    return false;
}

static bool blame_move(const Builder *builder, const Token *token, const char *cause,
                       Error *error) {
    const PdnLine *line = pdn_cursor_line(&builder->cursor);
    return FAIL(error, "move %d%s %s%s: %s", move_number_of(line->ply),
                line->position.turn == WHITE ? "." : "...", excerpt_of_span(token->whole).text,
                builder->cursor.depth > 0 ? " in a variation" : "", cause);
}

static bool add_move(Builder *builder, const Token *token, Error *error) {
    Move move;
    Error cause;
    if (!resolve(builder, token, &move, &cause)) {
        return blame_move(builder, token, cause.text, error);
    }
    builder->is_start_settled = builder->is_number_settled = true;
    add_item(builder, (PdnItem){.kind = PDN_MOVE, .move = move});
    return true;
}

// One dash before the first move stands for White's, as an ellipsis does.
static void note_unknown_move(Builder *builder) {
    if (!builder->is_start_settled && !builder->black_begins) {
        builder->black_begins = true;
    } else if (builder->unknown_move_depth == NO_DEPTH) {
        builder->unknown_move_depth = builder->cursor.depth;
    }
}

static bool open_variation(Builder *builder, Error *error) {
    if (builder->cursor.depth == PDN_MAX_NESTING) {
        return FAIL(error, "variations are nested more than %d deep", PDN_MAX_NESTING);
    }
    builder->is_start_settled = true;
    add_item(builder, (PdnItem){.kind = PDN_VARIATION});
    return true;
}

static bool close_variation(Builder *builder, Error *error) {
    if (builder->cursor.depth == 0) {
        return FAIL(error, "\")\" closes no variation");
    }
    if (builder->unknown_move_depth == builder->cursor.depth) {
        builder->unknown_move_depth = NO_DEPTH;
    }
    if (last_item(builder)->kind == PDN_VARIATION) { // the standard has no empty ones
        builder->game->item_count--;
        builder->cursor.depth--;
    } else {
        add_item(builder, (PdnItem){.kind = PDN_VARIATION_END});
    }
    return true;
}

static void add_result(Builder *builder, const Token *token) {
    if (builder->cursor.depth > 0) {
        add_text(builder, PDN_COMMENT, token->whole);
    } else if (builder->game->result == RESULT_UNKNOWN) {
        builder->game->result = token->result;
    }
}

// The tokens that cannot be wrong.
static void add_annotation(Builder *builder, const Token *token) {
    switch (token->kind) {
    case TOKEN_COMMENT:
    case TOKEN_ASSESSMENT:
    case TOKEN_REMARK: {
        const bool is_remark = token->kind == TOKEN_REMARK && builder->cursor.depth == 0;
        add_text(builder, is_remark ? PDN_REMARK : PDN_COMMENT, token->text);
        break;
    }
    case TOKEN_MARK:
        add_mark(builder, token->text);
        break;
    case TOKEN_GLYPH:
        add_item(builder,
                 (PdnItem){.kind = PDN_GLYPH, .glyph = min_int(token->number, LARGEST_GLYPH)});
        break;
    case TOKEN_NUMBER:
        note_number(builder, token);
        break;
    case TOKEN_ELLIPSIS:
        builder->black_begins = true;
        break;
    case TOKEN_UNKNOWN_MOVE:
        note_unknown_move(builder);
        break;
    default:
        add_result(builder, token);
        break;
    }
}

static bool add_token(Builder *builder, const Token *token, Error *error) {
    switch (token->kind) {
    case TOKEN_TAG:
        return add_tag(builder, token, error);
    case TOKEN_MOVE:
        return add_move(builder, token, error);
    case TOKEN_SETUP:
        return add_setup(builder, copy_span(builder->scratch, token->text), error);
    case TOKEN_OPEN:
        return open_variation(builder, error);
    case TOKEN_CLOSE:
        return close_variation(builder, error);
    case TOKEN_WORD:
        return blame_move(builder, token, "it is not a move like c3-d4, cd4 or d4:b6", error);
    case TOKEN_BROKEN_TAG:
        return FAIL(error, "the tag %s is not closed with \"]", excerpt_of_span(token->name).text);
    case TOKEN_BROKEN_COMMENT:
        return FAIL(error, "a comment is not closed with }");
    case TOKEN_TOO_LONG:
        return FAIL(error, "a comment, tag or line of text is longer than %d bytes", PDN_MAX_TOKEN);
    default:
        add_annotation(builder, token);
        return true;
    }
}

bool builder_add(Builder *builder, const Token *token, Error *error) {
    const PdnGame *game = builder->game;
    if (!add_token(builder, token, error)) {
        return false;
    }
    if (game->item_count > PDN_MAX_ITEMS) {
        return FAIL(error, "the game has more than %d moves and comments", PDN_MAX_ITEMS);
    }
    if (game->pool_length > PDN_MAX_TEXT) {
        return FAIL(error, "the game has more than %d MB of text", PDN_MAX_TEXT >> 20);
    }
    return !game->lacks_memory || FAIL(error, "there is not enough memory");
}

bool builder_finish(Builder *builder, Error *error) {
    return builder->cursor.depth == 0 || FAIL(error, "a variation is not closed with )");
}
