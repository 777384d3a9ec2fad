#include "pdn/builder.h"

#include <stdio.h>

#include "base/numbers.h"
#include "base/words.h"
#include "notation/typed_text.h"
#include "rules/movegen.h"

enum { NO_DEPTH = -1, NO_ITEM = -1, LARGEST_FIRST_NUMBER = 9999, LARGEST_GLYPH = 255 };

void builder_start(Builder *builder, const PdnGame *record, Variant variant) {
    *builder = (Builder){*record, .rules = {.variant = variant}, .numbering = USUAL_NUMBERING,
                         .setup_item = NO_ITEM, .unknown_move_depth = NO_DEPTH};
    pdn_game_clear(&builder->game, variant);
    pdn_cursor_start(&builder->cursor, &builder->game);
}

static const Position *position_now(const Builder *builder) {
    return &pdn_cursor_line(&builder->cursor)->position;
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

bool builder_change_rules(Builder *builder, Variant variant) {
    PdnGame *game = &builder->game;
    builder->rules.variant = variant;
    game->start.variant = (uint8_t)variant;
    pdn_cursor_start(&builder->cursor, game);
    for (int i = 0; i < game->item_count; i++) {
        PdnItem *item = &game->items[i];
        if (item->kind == PDN_MOVE && !replay_move(position_now(builder), &item->move)) {
            return false;
        }
        pdn_cursor_pass(&builder->cursor, item);
    }
    return !game->lacks_memory;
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

// ---- The start ----

static void let_begin(Builder *builder, Side side) {
    builder->game.start.turn = side;
    pdn_cursor_start(&builder->cursor, &builder->game);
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
    builder->has_numbered_setup = builder->setup.has_numbers;
    builder->unknown_move_depth = NO_DEPTH;
    if (builder->is_start_settled) {
        position->turn = builder->setup.lacks_turn ? position_now(builder)->turn : position->turn;
        builder->is_number_settled = true;
        builder->setup_item = builder->game.item_count;
        add_item(builder, (PdnItem){PDN_SETUP, .pieces = position->pieces, .turn = position->turn});
    } else {
        builder->game.start = *position;
        let_begin(builder, position->turn);
    }
    return true;
}

static bool check_rules(Builder *builder, const char *name, const char *value, Error *error) {
    Text warnings = warnings_of(builder);
    const Side first_before = first_side(builder->rules.variant);
    const bool is_read = read_rules_tag(&builder->rules, name, value, &warnings, error);
    const Side first = first_side(builder->rules.variant);
    builder->game.start.variant = (uint8_t)builder->rules.variant;
    let_begin(builder,
              builder->has_setup || first == first_before ? builder->game.start.turn : first);
    return is_read;
}

static bool check_tag_count(const PdnGame *game, Error *error) {
    static const char *const OURS[] = {"Result",    "GameType", "FEN",
                                       "Annotator", "GameName", "Variant"};
    int count = game->tag_count;
    for (int i = 0; i < COUNT_OF(OURS) && count > PDN_MAX_TAGS; i++) {
        count -= pdn_has_tag(game, OURS[i]);
    }
    return count <= PDN_MAX_TAGS || FAIL(error, "the game has more than %d tags", PDN_MAX_TAGS);
}

static bool add_tag(Builder *builder, const Token *token, Error *error) {
    char value[PDN_MAX_TOKEN + MAX_UTF8_SIZE];
    Text unescaped = text_in(value, sizeof value);
    for (const char *next = token->text.start; next < token->text.end; next++) {
        next += next[0] == '\\' && next + 1 < token->text.end && next[1] == '"';
        text_add_char(&unescaped, (char)(*next == '\n' ? ' ' : *next));
    }
    const Formatted name = tag_name(token);
    pdn_add_tag(&builder->game, name.text, value);
    if (equal_ignoring_case(name.text, "Result")) {
        const StatedResult stated = read_result_tag(value);
        builder->claims.tag = stated.result != RESULT_UNKNOWN ? stated : builder->claims.tag;
    }
    if (equal_ignoring_case(name.text, "FEN") && *value != '\0') {
        return add_setup(builder, value, error);
    }
    const bool is_read = check_rules(builder, name.text, value, error);
    if (!is_read || !equal_ignoring_case(name.text, "GameType")) {
        return is_read;
    }
    builder->numbering = numbering_of(value);
    if (lets_black_begin(value) && !builder->has_setup) {
        let_begin(builder, BLACK);
    }
    const char *earlier_fen = pdn_tag(&builder->game, "FEN");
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
    char text[PDN_MAX_TOKEN + 1];
    snprintf(text, sizeof text, "%.*s", (int)span_length(remark->text), remark->text.start);
    char *value = *remark->whole.start == '[' ? cut_at_quote(text) : NULL;
    if (value == NULL) {
        return check_rules(builder, "", text, error);
    }
    cut_at_quote(value);
    return check_rules(builder, trimmed(text + 1), value, error);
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

// ---- Moves ----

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

static Side second_side(const Builder *builder) {
    return opponent_of(first_side(builder->rules.variant));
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

bool refuse_larger_board(Variant variant, Error *error) {
    return FAIL(error, "the moves are those of a 10x10 game, not of %s", _(RULES[variant].title));
}

// English games seldom have a tag for the rules, but each begins with Black's move in numbers.
static bool take_for_english(Builder *builder, Error *error) {
    if (!has_default_rules(builder)) {
        return FAIL(error, "Black moves first, as in English checkers and not in %s",
                    _(RULES[builder->rules.variant].title));
    }
    Text warnings = text_in(builder->warnings, sizeof builder->warnings); // they doubted the rules
    text_add(&warnings, pdn_english_warning());
    builder->game.start.turn = BLACK;
    return builder_change_rules(builder, ENGLISH);
}

// For the first move from the usual start, which may show who begins, or that the game is another.
static bool open_game(Builder *builder, const WrittenMove *move, MoveMatches *matches,
                      Error *error) {
    const SquareSet squares_9_to_12 = 0x00000F00U;
    const SquareSet squares_13_to_16 = 0x0000F000U;
    const SquareSet squares_26_to_28 = 0x0E000000U;
    const SquareSet squares_31_and_32 = 0xC0000000U;
    const Variant variant = builder->rules.variant;
    const bool has_usual_numbers = move->is_numeric && builder->numbering == USUAL_NUMBERING;
    const SquareSet from = has_usual_numbers ? move->stops[0] : 0;
    if (builder->second_begins || is_black_opening_in_checkerboard(&builder->game, move)) {
        let_begin(builder, second_side(builder));
    } else if ((from & squares_31_and_32) != 0 && (move->stops[1] & squares_26_to_28) != 0) {
        return refuse_larger_board(variant, error);
    } else if (RULES[variant].black_may_begin) {
        settle_turn(builder, move, matches); // whatever the tags say
        let_begin(builder, builder->game.start.turn);
    } else if (first_side(variant) == WHITE && (from & squares_9_to_12) != 0 &&
               (move->stops[1] & squares_13_to_16) != 0) {
        return take_for_english(builder, error);
    }
    return true;
}

static bool match_move(Builder *builder, WrittenMove written, MoveMatches *matches, Error *error) {
    renumber_written_move(&written, builder->numbering);
    builder->has_square_numbers = written.is_numeric;
    if (!builder->is_start_settled && !builder->has_setup &&
        !open_game(builder, &written, matches, error)) {
        return false;
    }
    if (builder->unknown_move_depth != NO_DEPTH) {
        return FAIL(error, "it follows a move that is not recorded");
    }
    if (builder->setup.lacks_turn) {
        settle_turn(builder, &written, matches);
    }
    if (match_written_move(&written, position_now(builder), matches, error) ||
        try_continuation(builder, &written, matches)) {
        return true;
    }
    if (written.is_numeric && builder->numbering != USUAL_NUMBERING) {
        return FAIL(error, "%s (the GameType tag makes %s square 1)", error->text,
                    square_name(renumbered(0, builder->numbering)).text);
    }
    builder->has_ignored_capture = must_capture(position_now(builder));
    return false;
}

static bool blame_move(const Builder *builder, const Token *token, const char *cause,
                       Error *error) {
    const int ply = pdn_cursor_line(&builder->cursor)->ply;
    return FAIL(error,
                builder->cursor.depth > 0 ? _("move %d%s %s in a variation: %s")
                                          : _("move %d%s %s: %s"),
                move_number_of(ply), number_dots(ply), span_excerpt(token->whole).text, cause);
}

bool builder_match_move(Builder *builder, const Token *token, MoveMatches *matches, Error *error) {
    if (!match_move(builder, token->move, matches, error)) {
        return blame_move(builder, token, error->text, error);
    }
    if (matches->list.count > 1) {
        refuse_ambiguous_move(position_now(builder), matches, error);
        blame_move(builder, token, error->text, error);
    } else if (matches->spells_shorter) {
        Error doubt;
        error_set(&doubt, "the most pieces must be taken, so it is read as %s",
                  player_move(position_now(builder), matches->list.moves[0]).text);
        blame_move(builder, token, doubt.text, &doubt);
        Text warnings = warnings_of(builder);
        text_add_clause(&warnings, "%s", doubt.text);
    }
    return true;
}

void builder_add_move(Builder *builder, Move move) {
    builder->is_start_settled = builder->is_number_settled = true;
    if (builder->cursor.depth == 0) {
        builder->claims.implied = (StatedResult){0};
    }
    add_item(builder, (PdnItem){.kind = PDN_MOVE, .move = move});
}

// ---- All that stands between them ----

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
    Text text = {item->mark, sizeof item->mark, .length = strlen(item->mark)};
    while (mark.start < mark.end) {
        text_add_char(&text, take_typed(&mark.start));
    }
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

// A score, the sign of a win, or words.
static void add_ending(Builder *builder, const Token *token) {
    ResultClaims *claims = &builder->claims;
    const GameResult won = result_won_by(opponent_of(position_now(builder)->turn));
    const StatedResult stated =
        token->kind == TOKEN_WIN_SIGN ? (StatedResult){.result = won} : token->stated;
    const bool is_of_game = builder->cursor.depth == 0;
    if (token->kind != TOKEN_RESULT || !is_of_game) {
        add_text(builder, PDN_COMMENT, token->whole);
        claims->implied = is_of_game && stated.result != RESULT_UNKNOWN ? stated : claims->implied;
    } else if (stated.result != RESULT_UNKNOWN) {
        claims->ending = stated;
        claims->ending_text = span_excerpt(token->whole);
    }
}

bool builder_add(Builder *builder, const Token *token, Error *error) {
    switch (token->kind) {
    case TOKEN_TAG:
        return add_tag(builder, token, error) && check_tag_count(&builder->game, error);
    case TOKEN_REMARK:
        add_text(builder, builder->cursor.depth == 0 ? PDN_REMARK : PDN_COMMENT, token->text);
        return builder->is_start_settled || check_heading(builder, token, error);
    case TOKEN_COMMENT:
    case TOKEN_ASSESSMENT:
        add_text(builder, PDN_COMMENT, token->text);
        break;
    case TOKEN_MARK:
        add_mark(builder, token->text);
        break;
    case TOKEN_GLYPH:
        add_item(builder, (PdnItem){PDN_GLYPH, .glyph = min_int(token->number, LARGEST_GLYPH)});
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
        return add_setup(builder, span_text(token->text).text, error);
    case TOKEN_OPEN:
        return open_variation(builder, error);
    case TOKEN_CLOSE:
        return close_variation(builder, error);
    case TOKEN_WORD:
        return blame_move(
            builder, token,
            formatted(_("it is not a move like %s"), move_examples(builder->rules.variant)).text,
            error);
    case TOKEN_BROKEN_TAG:
        return FAIL(error, "the tag %s is not closed with \"]", span_excerpt(token->name).text);
    case TOKEN_BROKEN_COMMENT:
        return FAIL(error, "a comment is not closed with }");
    case TOKEN_TOO_LONG:
        return FAIL(error, "a comment, tag or line of text is longer than %d bytes", PDN_MAX_TOKEN);
    default:
        add_ending(builder, token);
        break;
    }
    return true;
}

bool builder_finish(Builder *builder, Error *error) {
    leave_setup(builder);
    settle_outcome(builder);
    return builder->cursor.depth == 0 || FAIL(error, "a variation is not closed with )");
}
