// Positions, moves and the referee.
#include "base/version.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "page.h"
#include "rules/movegen.h"
#include "json/game_json.h"
#include "json/search_json.h"

EXPORT(rules_version, void) { json_string(&reply, NULL, GANYMEDE_VERSION); }

EXPORT(rules_start, void) {
    const Position start = position_start(page_variant());
    json_string(&reply, NULL, fen_of(&start).text);
}

EXPORT(rules_parse_position, const char *text) {
    Setup setup;
    Error error;
    if (!parse_setup(page_variant(), text, USUAL_NUMBERING, &setup, &error)) {
        refuse(error.text);
        return;
    }
    char chars[ERROR_TEXT_SIZE];
    Text warnings = text_in(chars, sizeof chars);
    warn_of_setup(&warnings, &setup);
    json_begin_object(&reply, NULL);
    json_string(&reply, "fen", fen_of(&setup.position).text);
    json_words(&reply, "warnings", chars);
    json_end_object(&reply);
}

static void add_route(const Route *route, void *position) {
    json_route(&reply, NULL, position, route);
}

EXPORT(rules_legal_moves, const char *fen) {
    Position position;
    if (!take_position(fen, &position)) {
        return;
    }
    json_begin_array(&reply, NULL);
    if (must_capture(&position)) {
        visit_routes(&position, add_route, &position);
    } else {
        MoveList list;
        generate_quiet_moves(&position, &list);
        for (int i = 0; i < list.count; i++) {
            json_move(&reply, NULL, &position, list.moves[i]);
        }
    }
    json_end_array(&reply);
}

static void add_path(const Route *route, void *context) {
    (void)context;
    json_begin_array(&reply, NULL);
    for (int i = -1; i < route->jumps; i++) {
        char name[3];
        Text text = text_in(name, sizeof name);
        text_add_square(&text, i < 0 ? route->move.from : route->landings[i]);
        json_string(&reply, NULL, name);
    }
    json_end_array(&reply);
}

EXPORT(rules_shorter_paths, const char *fen) {
    Position position;
    if (take_position(fen, &position)) {
        json_begin_array(&reply, NULL);
        visit_outranked_routes(&position, add_path, NULL);
        json_end_array(&reply);
    }
}

EXPORT(rules_parse_move, const char *fen, const char *text, bool is_entered) {
    Position position;
    Move move;
    Error error;
    if (take_position(fen, &position) &&
        ((is_entered ? parse_entered_move : parse_player_move)(text, &position, &move, &error) ||
         refuse(error.text))) {
        json_move(&reply, NULL, &position, move);
    }
}

EXPORT(rules_referee, const char *fen, const char *moves) {
    Game game;
    if (!take_game(fen, moves, &game)) {
        return;
    }
    // Only a five-move rule is worth unpacking the table for.
    Verdict verdict = game_verdict(&game);
    if (is_five_move_rule(verdict)) {
        verdict = referee_verdict(asset_named("builtin_table"), &game);
    }
    if (verdict == VERDICT_IN_PLAY) {
        return;
    }
    const Side mover = game.position.turn;
    const GameResult result =
        is_draw(verdict) ? RESULT_DRAW : result_won_by(winner_at_end(&game.position));
    json_begin_object(&reply, NULL);
    json_string(&reply, "result", result_text(result));
    json_string(&reply, "reason",
                game.position.counts[mover] == 0 ? "no_pieces" : verdict_key(verdict));
    json_end_object(&reply);
}
