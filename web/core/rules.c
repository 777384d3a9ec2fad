// The games, their positions and their moves.
#include <stdlib.h>

#include "live/ballots.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "page.h"
#include "rules/movegen.h"

static JsonVariant json_variant(Variant variant) {
    const Position start = position_start(variant);
    return JSON(Variant, .name = json_text(VARIANT_NAMES[variant]),
                .title = json_text(_(RULES[variant].short_title)),
                .isFirst = json_flag(variant == DEFAULT_VARIANT), .start = json_fen(&start),
                .noMoveWins = json_flag(RULES[variant].no_move_wins),
                .shortKings = json_flag(RULES[variant].short_kings),
                .menCaptureForwards = json_flag(RULES[variant].men_capture_forwards),
                .firstSide = JSON_KEY(Side, first_side(variant)),
                .numbersSquares = json_flag(RULES[variant].numbers_squares));
}

JsonVariantList rules_variants(void) {
    JsonVariantList variants = JSON_LIST(Variant);
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        JSON_ADD(Variant, &variants, json_variant(variant));
    }
    return variants;
}

JsonVariant rules_own_variant(void) { return json_variant(page_variant()); }

JsonParsedPosition rules_parse_position(const char *text) {
    Setup setup;
    Error error;
    require(parse_setup(page_variant(), text, USUAL_NUMBERING, &setup, &error), &error);
    char chars[ERROR_TEXT_SIZE];
    Text warnings = text_in(chars, sizeof chars);
    warn_of_setup(&warnings, &setup);
    return JSON(ParsedPosition, .fen = json_fen(&setup.position),
                .warnings = json_text_if_any(chars));
}

typedef struct {
    Position position;
    JsonMoveList moves;
} Choices;

static void add_route(const Route *route, void *context) {
    Choices *choices = context;
    JSON_ADD(Move, &choices->moves, json_route(&choices->position, route));
}

JsonMoveList rules_legal_moves(const char *fen) {
    const Position position = take_position(fen);
    if (!must_capture(&position)) {
        MoveList list;
        generate_quiet_moves(&position, &list);
        return json_choices(&position, &list);
    }
    Choices choices = {position, JSON_LIST(Move)};
    visit_routes(&position, add_route, &choices);
    return choices.moves;
}

static void add_path(const Route *route, void *paths) { JSON_ADD(Route, paths, json_path(route)); }

JsonRouteList rules_shorter_paths(const char *fen) {
    const Position position = take_position(fen);
    JsonRouteList paths = JSON_LIST(Route);
    visit_outranked_routes(&position, add_path, &paths);
    return paths;
}

JsonMove rules_parse_move(const char *fen, const char *text, bool is_entered) {
    const Position position = take_position(fen);
    Move move;
    Error error;
    require((is_entered ? parse_entered_move : parse_player_move)(text, &position, &move, &error),
            &error);
    return json_move(&position, move);
}

JsonMoveList rules_replay(InGame game) {
    take_game(game); // any refusal comes before there is a list to free
    Position position = take_position(game.start);
    JsonMoveList line = JSON_LIST(Move);
    for (int i = 0; i < game.moves->count; i++) {
        const Move move = take_move(game.moves->items[i], &position);
        JSON_ADD(Move, &line, json_move(&position, move));
        position_play(&position, move);
    }
    return line;
}

// ---- Other starts ----

static void add_start(JsonNamedPositionList *starts, const char *name, const Position *position) {
    JSON_ADD(NamedPosition, starts,
             JSON(NamedPosition, .name = json_text(name), .fen = json_fen(position)));
}

JsonNamedPositionList rules_practice_endings(void) {
    enum { MOST_ENDINGS = 32 };
    // The spare row is for a build in which no game has any.
    static const struct {
        const char *name;
        const char *fen;
    } ENDINGS[VARIANT_COUNT + 1][MOST_ENDINGS] = {
#include "games/all_practice.inc"
        [VARIANT_COUNT] = {{0}}};
    const Variant variant = page_variant();
    JsonNamedPositionList endings = JSON_LIST(NamedPosition);
    for (int i = 0; i < MOST_ENDINGS && ENDINGS[variant][i].name != NULL; i++) {
        const Position position = take_position(ENDINGS[variant][i].fen);
        add_start(&endings, _(ENDINGS[variant][i].name), &position);
    }
    return endings;
}

static bool add_ballot(const Ballot *ballot, void *ballots, Error *error) {
    (void)error;
    add_start(ballots, ballot->name.text, &ballot->position);
    return true;
}

JsonNamedPositionList rules_read_ballots(const char *file_name, const char *text) {
    JsonNamedPositionList ballots = JSON_LIST(NamedPosition);
    BallotReader reader = {page_variant(), add_ballot, .context = &ballots};
    int line;
    Error error;
    if (!read_ballots(&reader, text, &line, &error)) {
        free(ballots.json);
        refuse(_("%s, line %d: %s"), file_name, line, error.text);
    }
    return ballots;
}

JsonNamedPositionList rules_own_ballots(void) {
    return rules_read_ballots("ballots.txt", (const char *)asset_named("ballots").data);
}
