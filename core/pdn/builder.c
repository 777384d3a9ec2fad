#include "pdn/builder.h"

#include <string.h>

#include "base/numbers.h"
#include "base/words.h"
#include "notation/typed_text.h"
#include "pdn/checkerboard.h"
#include "rules/movegen.h"

enum { NO_DEPTH = -1, NO_ITEM = -1, LARGEST_FIRST_NUMBER = 9999, LARGEST_GLYPH = 255 };

void builder_start(Builder *builder, Variant variant, Scratch *scratch) {
    pdn_game_clear(&builder->game, variant);
    builder->rules = (NamedRules){variant, false};
    builder->setup_item = NO_ITEM;
    builder->scratch = scratch;
    builder->numbering = USUAL_NUMBERING;
    builder->setup = (Setup){0};
    builder->has_setup = builder->is_start_settled = builder->is_number_settled = false;
    builder->second_begins = builder->has_ignored_capture = builder->has_square_numbers = false;
    builder->unknown_move_depth = NO_DEPTH;
    builder->claims = (ResultClaims){0};
    builder->warnings[0] = '\0';
    pdn_cursor_start(&builder->cursor, &builder->game);
}

// Between the same squares, the same text may take other pieces under other rules, or crown none.
static bool replay_move(const Position *position, Move *move) {
    MoveList legal;
    generate_moves(position, &legal);
    int index = move_list_find(&legal, *move);
    for (int i = 0; i < legal.count && index < 0; i++) {
        index = legal.moves[i].from == move->from && legal.moves[i].to == move->to ? i : index;
    }
    *move = index >= 0 ? legal.moves[index] : *move;
    return index >= 0;
}

bool builder_follow(Builder *builder, const Builder *other) {
    const NamedRules rules = builder->rules;
    Scratch *scratch = builder->scratch;
    pdn_game_free(&builder->game);
    *builder = *other;
    builder->rules = rules;
    builder->scratch = scratch;
    PdnGame *game = &builder->game;
    *game = pdn_game_copy(&other->game);
    game->start.variant = (uint8_t)rules.variant;
    pdn_cursor_start(&builder->cursor, game);
    for (PdnItem *item = game->items; item != NULL && item < game->items + game->item_count;
         item++) {
        if (item->kind == PDN_MOVE &&
            !replay_move(&pdn_cursor_line(&builder->cursor)->position, &item->move)) {
            return false;
        }
        pdn_cursor_pass(&builder->cursor, item);
    }
    return !game->lacks_memory;
}

static Text warnings_of(Builder *builder) {
    return (Text){.chars = builder->warnings,
                  .size = sizeof builder->warnings,
                  .length = strlen(builder->warnings)};
}

Text builder_start_warning(Builder *builder) {
    Text warnings = warnings_of(builder);
    text_start_clause(&warnings);
    return warnings;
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
    char *name = copy_span(builder->scratch->chars, tag->name);
    name[0] = (char)(to_lower(name[0]) - 'a' + 'A');
    return name;
}

static void add_item(Builder *builder, PdnItem item) {
    pdn_add_item(&builder->game, item);
    pdn_cursor_pass(&builder->cursor, &item);
}

static PdnItem *last_item(const Builder *builder) {
    const PdnGame *game = &builder->game;
    return game->item_count > 0 ? &game->items[game->item_count - 1] : NULL;
}

// A later tag or move may change what a set-up means, so its warnings wait until it is over.
static void leave_setup(Builder *builder) {
    Text warnings = warnings_of(builder);
    warn_of_setup(&warnings, &builder->setup);
    builder->setup = (Setup){0};
}

static bool add_setup(Builder *builder, const char *fen, Error *error) {
    if (builder->is_start_settled) {
        leave_setup(builder);
    }
    if (!parse_setup(builder->rules.variant, fen, builder->numbering, &builder->setup, error)) {
        return false;
    }
    Position *position = &builder->setup.position;
    builder->has_setup = true;
    builder->unknown_move_depth = NO_DEPTH;
    builder->setup_item = builder->is_start_settled ? builder->game.item_count : NO_ITEM;
    if (builder->is_start_settled) {
        if (builder->setup.lacks_turn) {
            position->turn = pdn_cursor_line(&builder->cursor)->position.turn;
        }
        builder->is_number_settled = true;
        add_item(builder,
                 (PdnItem){.kind = PDN_SETUP, .pieces = position->pieces, .turn = position->turn});
    } else {
        builder->game.start = *position;
        pdn_cursor_start(&builder->cursor, &builder->game);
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

static Side second_side(const Builder *builder) {
    return opponent_of(first_side(builder->rules.variant));
}

static void let_begin(Builder *builder, Side side) {
    builder->game.start.turn = side;
    pdn_cursor_start(&builder->cursor, &builder->game);
}

static bool check_rules(Builder *builder, const char *name, const char *value, Error *error) {
    Text warnings = warnings_of(builder);
    const Side second = second_side(builder);
    const bool is_read = read_rules_tag(&builder->rules, name, value, &warnings, error);
    builder->game.start.variant = (uint8_t)builder->rules.variant;
    builder->cursor.lines[0].position.variant = (uint8_t)builder->rules.variant;
    if (second_side(builder) != second) {
        let_begin(builder, builder->has_setup ? builder->game.start.turn : second);
    }
    return is_read;
}

static bool add_tag(Builder *builder, const Token *token, Error *error) {
    PdnGame *game = &builder->game;
    const char *name = builder_tag_name(builder, token);
    const char *value = unescape(builder->scratch->chars + strlen(name) + 1, token->text);
    pdn_add_tag(game, name, value);
    const StatedResult stated =
        equal_ignoring_case(name, "Result") ? read_result_tag(value) : (StatedResult){0};
    if (stated.result != RESULT_UNKNOWN) {
        builder->claims.tag = stated;
    }
    if (equal_ignoring_case(name, "FEN") && *value != '\0') {
        return add_setup(builder, value, error);
    }
    if (!check_rules(builder, name, value, error)) {
        return false;
    }
    if (!equal_ignoring_case(name, "GameType")) {
        return true;
    }
    builder->numbering = numbering_of(value);
    if (lets_black_begin(value) && !builder->has_setup) {
        let_begin(builder, BLACK);
    }
    const char *earlier_fen = pdn_tag(game, "FEN");
    return *earlier_fen == '\0' || add_setup(builder, earlier_fen, error);
}

// Returns what follows the quote, or NULL if there is none.
static char *cut_at_quote(char *text) {
    for (const char *next = text; *next != '\0';) {
        const ptrdiff_t at = next - text;
        if (take_typed(&next) == '"') {
            text[at] = '\0';
            return text + (next - text);
        }
    }
    return NULL;
}

// A title may name the rules, and so may a tag whose name PDN does not allow: [Вариант "..."].
static bool check_heading(Builder *builder, const Token *remark, Error *error) {
    char *text = copy_span(builder->scratch->chars, remark->text);
    char *value = *remark->whole.start == '[' ? cut_at_quote(text) : NULL;
    if (value == NULL) {
        return check_rules(builder, "", text, error);
    }
    cut_at_quote(value);
    return check_rules(builder, trimmed(text + 1), value, error);
}

static void add_text(Builder *builder, PdnItemKind kind, Span text) {
    const PdnString kept = pdn_keep_string(&builder->game, text.start, span_length(text));
    add_item(builder, (PdnItem){.kind = kind, .text = kept});
}

static void add_mark(Builder *builder, Span mark) {
    PdnItem *item = last_item(builder);
    if (item == NULL || item->kind != PDN_MOVE) {
        add_text(builder, PDN_COMMENT, mark);
        return;
    }
    Text text = text_in(builder->scratch->chars, sizeof item->mark);
    text_add(&text, item->mark);
    while (mark.start < mark.end) {
        text_add_char(&text, take_typed(&mark.start));
    }
    memcpy(item->mark, text.chars, text.length + 1);
}

static void note_number(Builder *builder, const Token *token) {
    if (!builder->is_number_settled) {
        builder->game.first_number = clamp_int(token->number, 1, LARGEST_FIRST_NUMBER);
        builder->second_begins = token->is_for_black;
        for (int depth = 0; depth <= builder->cursor.depth; depth++) {
            PdnLine *line = &builder->cursor.lines[depth];
            line->ply = 2 * (builder->game.first_number - 1) + line->ply % 2;
        }
    }
}

// Annotators also put in brackets what would have followed a move, such as a threat.
static bool try_continuation(Builder *builder, const WrittenMove *written, MoveMatches *matches) {
    PdnItem *items = builder->game.items;
    PdnCursor *cursor = &builder->cursor;
    int opening = builder->game.item_count - 1;
    while (opening >= 0 &&
           (items[opening].kind == PDN_COMMENT || items[opening].kind == PDN_GLYPH)) {
        opening--;
    }
    if (opening < 0 || items[opening].kind != PDN_VARIATION ||
        !match_written_move(written, &cursor->lines[cursor->depth - 1].position, matches, NULL)) {
        return false;
    }
    items[opening].kind = PDN_CONTINUATION;
    cursor->depth--;
    pdn_cursor_pass(cursor, &items[opening]);
    return true;
}

// Where the FEN has "?" for the side, the first move tells it, or else that move's number.
static void settle_turn(Builder *builder, const WrittenMove *written, MoveMatches *matches) {
    PdnLine *line = &builder->cursor.lines[builder->cursor.depth];
    const bool is_start = builder->setup_item == NO_ITEM;
    Position position = line->position;
    position.turn = is_start && builder->second_begins ? second_side(builder) : position.turn;
    Position other = position;
    other.turn = opponent_of(position.turn);
    if (!match_written_move(written, &position, matches, NULL) &&
        match_written_move(written, &other, matches, NULL)) {
        position = other;
    }
    line->ply += position.turn != line->position.turn;
    line->position = position;
    *(is_start ? &builder->game.start.turn : &builder->game.items[builder->setup_item].turn) =
        position.turn;
    builder->setup.lacks_turn = false;
}

static bool match_move(Builder *builder, WrittenMove written, MoveMatches *matches, Error *error) {
    const bool opens_the_game = !builder->is_start_settled && !builder->has_setup;
    const bool is_renumbered = written.is_numeric && builder->numbering != USUAL_NUMBERING;
    renumber_written_move(&written, builder->numbering);
    builder->has_square_numbers = written.is_numeric;
    if (opens_the_game &&
        (builder->second_begins || is_black_opening_in_checkerboard(&builder->game, &written))) {
        let_begin(builder, second_side(builder));
    } else if (opens_the_game && written.is_numeric && !is_renumbered &&
               !check_numeric_opening(&written, builder->rules.variant, error)) {
        return false;
    } else if (opens_the_game && RULES[builder->rules.variant].black_may_begin) {
        settle_turn(builder, &written, matches); // whatever the tags say
        let_begin(builder, builder->game.start.turn);
    }
    if (builder->unknown_move_depth != NO_DEPTH) {
        return FAIL(error, "it follows a move that is not recorded");
    }
    if (builder->setup.lacks_turn) {
        settle_turn(builder, &written, matches);
    }
    const Position *position = &pdn_cursor_line(&builder->cursor)->position;
    if (match_written_move(&written, position, matches, error) ||
        try_continuation(builder, &written, matches)) {
        return true;
    }
    if (is_renumbered) {
        return FAIL(error, "%s (the GameType tag makes %s square 1)", error->text,
                    square_name(renumbered(0, builder->numbering)).text);
    }
    builder->has_ignored_capture = must_capture(position);
    return false;
}

static bool blame_move(const Builder *builder, const Token *token, const char *cause,
                       Error *error) {
    const int ply = pdn_cursor_line(&builder->cursor)->ply;
    return FAIL(error,
                builder->cursor.depth > 0 ? _("move %d%s %s in a variation: %s")
                                          : _("move %d%s %s: %s"),
                move_number_of(ply), number_dots(ply), excerpt_of_span(token->whole).text, cause);
}

bool builder_match_move(Builder *builder, const Token *token, MoveMatches *matches, Error *error) {
    Error cause;
    if (!match_move(builder, token->move, matches, &cause)) {
        return blame_move(builder, token, cause.text, error);
    }
    if (matches->list.count > 1) {
        refuse_ambiguous_move(&pdn_cursor_line(&builder->cursor)->position, matches, &cause);
        blame_move(builder, token, cause.text, error);
    } else if (matches->spells_shorter) {
        const Position *position = &pdn_cursor_line(&builder->cursor)->position;
        error_set(&cause, "the most pieces must be taken, so it is read as %s",
                  player_move(position, matches->list.moves[0]).text);
        blame_move(builder, token, cause.text, &cause);
        Text warnings = builder_start_warning(builder);
        text_add(&warnings, cause.text);
    }
    return true;
}

// One dash before the first move stands for the first player's, as an ellipsis does.
static void note_unknown_move(Builder *builder) {
    if (!builder->is_start_settled && !builder->second_begins) {
        builder->second_begins = true;
    } else if (builder->unknown_move_depth == NO_DEPTH) {
        builder->unknown_move_depth = builder->cursor.depth;
    }
}

static bool open_variation(Builder *builder, Error *error) {
    if (builder->cursor.depth == PDN_MAX_NESTING) {
        return FAIL(error, "variations are nested more than %d deep", PDN_MAX_NESTING);
    }
    leave_setup(builder);
    builder->is_start_settled = true;
    add_item(builder, (PdnItem){.kind = PDN_VARIATION});
    return true;
}

static bool close_variation(Builder *builder, Error *error) {
    if (builder->cursor.depth == 0) {
        return FAIL(error, "\")\" closes no variation");
    }
    leave_setup(builder);
    if (builder->unknown_move_depth == builder->cursor.depth) {
        builder->unknown_move_depth = NO_DEPTH;
    }
    if (last_item(builder)->kind == PDN_VARIATION) { // the standard has no empty ones
        builder->game.item_count--;
        builder->cursor.depth--;
    } else {
        add_item(builder, (PdnItem){.kind = PDN_VARIATION_END});
    }
    return true;
}

static void add_result(Builder *builder, const Token *token) {
    if (builder->cursor.depth > 0) {
        add_text(builder, PDN_COMMENT, token->whole);
    } else if (token->result != RESULT_UNKNOWN) {
        builder->claims.ending = (StatedResult){token->result, .is_score = true};
        builder->claims.ending_text = excerpt_of_span(token->whole);
    }
}

static void add_closing(Builder *builder, const Token *token) {
    const Side last_mover = opponent_of(pdn_cursor_line(&builder->cursor)->position.turn);
    const GameResult result =
        token->kind == TOKEN_WIN_SIGN ? result_won_by(last_mover) : token->phrase.result;
    if (builder->cursor.depth == 0 && result != RESULT_UNKNOWN) {
        builder->claims.implied =
            (StatedResult){result, token->kind == TOKEN_CLOSING_WORDS && token->phrase.is_score};
    }
    add_text(builder, PDN_COMMENT, token->text);
}

static bool add_token(Builder *builder, const Token *token, Error *error) {
    switch (token->kind) {
    case TOKEN_TAG:
        return add_tag(builder, token, error);
    case TOKEN_REMARK:
        add_text(builder, builder->cursor.depth == 0 ? PDN_REMARK : PDN_COMMENT, token->text);
        return builder->is_start_settled || check_heading(builder, token, error);
    case TOKEN_COMMENT:
    case TOKEN_ASSESSMENT:
        add_text(builder, PDN_COMMENT, token->text);
        break;
    case TOKEN_WIN_SIGN:
    case TOKEN_CLOSING_WORDS:
        add_closing(builder, token);
        break;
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
        builder->second_begins = true;
        break;
    case TOKEN_UNKNOWN_MOVE:
        note_unknown_move(builder);
        break;
    case TOKEN_SETUP:
        return add_setup(builder, copy_span(builder->scratch->chars, token->text), error);
    case TOKEN_OPEN:
        return open_variation(builder, error);
    case TOKEN_CLOSE:
        return close_variation(builder, error);
    case TOKEN_WORD:
        return blame_move(builder, token, _("it is not a move like c3-d4, cd4 or d4:b6"), error);
    case TOKEN_BROKEN_TAG:
        return FAIL(error, "the tag %s is not closed with \"]", excerpt_of_span(token->name).text);
    case TOKEN_BROKEN_COMMENT:
        return FAIL(error, "a comment is not closed with }");
    case TOKEN_TOO_LONG:
        return FAIL(error, "a comment, tag or line of text is longer than %d bytes", PDN_MAX_TOKEN);
    default:
        add_result(builder, token);
        break;
    }
    return true;
}

static int counted_tags(const PdnGame *game) {
    return game->tag_count - pdn_has_tag(game, "Result") - pdn_has_tag(game, "GameType") -
           pdn_has_tag(game, "FEN") - pdn_has_tag(game, "Annotator") -
           pdn_has_tag(game, "GameName") - pdn_has_tag(game, "Variant");
}

static bool check_size(const PdnGame *game, size_t text_to_come, Error *error) {
    if (game->item_count > PDN_MAX_ITEMS) {
        return FAIL(error, "the game has more than %d moves and comments", PDN_MAX_ITEMS);
    }
    if (game->pool_length + text_to_come > PDN_MAX_TEXT) {
        return FAIL(error, "the game has more than %d MB of text", PDN_MAX_TEXT >> 20);
    }
    return !game->lacks_memory || FAIL(error, "there is not enough memory");
}

bool pdn_check_size(const PdnGame *game, Error *error) {
    enum { LONGEST_RESPELLED_TAG = 2 * sizeof(FenText) };
    return check_size(game, (size_t)(game->tag_count + 4) * LONGEST_RESPELLED_TAG, error);
}

bool builder_add(Builder *builder, const Token *token, Error *error) {
    const PdnGame *game = &builder->game;
    if (!add_token(builder, token, error)) {
        return false;
    }
    if (token->kind == TOKEN_TAG && game->tag_count > PDN_MAX_TAGS &&
        counted_tags(game) > PDN_MAX_TAGS) {
        return FAIL(error, "the game has more than %d tags", PDN_MAX_TAGS);
    }
    return check_size(game, 0, error);
}

bool builder_add_move(Builder *builder, Move move, Error *error) {
    builder->is_start_settled = builder->is_number_settled = true;
    if (builder->cursor.depth == 0) {
        builder->claims.implied = (StatedResult){0};
    }
    add_item(builder, (PdnItem){.kind = PDN_MOVE, .move = move});
    return check_size(&builder->game, 0, error);
}

// The side whose points come first in a score. Where Black may begin that is whoever does, unless
// the tags make it a game of White's that was set up with Black to move, as our own do.
static Side first_player(Builder *builder, Text *warnings) {
    const PdnGame *game = &builder->game;
    const Side usual = first_side(game->start.variant);
    Side first = usual;
    if (builder->has_square_numbers && is_saved_by_checkerboard(game, &first)) {
        if (!builder->rules.is_named) {
            warn_of_unsaved_rules(warnings, game);
        }
        return first;
    }
    const char *game_type = pdn_tag(game, "GameType");
    const bool may_be_black =
        is_digit(*game_type) ? lets_black_begin(game_type) : !builder->has_setup;
    return rules_of(&game->start)->black_may_begin && may_be_black ? game->start.turn : usual;
}

bool builder_finish(Builder *builder, Error *error) {
    leave_setup(builder);
    Text warnings = warnings_of(builder);
    const Side first = first_player(builder, &warnings);
    name_players_by_colour(&builder->game, first);
    builder->game.result =
        settle_result(&builder->claims, first, &builder->cursor.lines[0].position, &warnings);
    return builder->cursor.depth == 0 || FAIL(error, "a variation is not closed with )");
}
