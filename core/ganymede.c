#include "ganymede.h"

#include <stdlib.h>

#include "base/version.h"
#include "endgame/referee.h"
#include "engine.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "rules/movegen.h"

enum { DEFAULT_MOVE_TIME = 1000 };

// An answer, with the text that it points to.
typedef struct {
    GanymedeAnswer answer;
    MoveText move;
    char line[MAX_LINE_PLIES * sizeof(MoveText)];
} WrittenAnswer;

struct GanymedeEngine {
    Engine *core;
    Error error;
    FenText fen;
    char legal_moves[MAX_MOVES * sizeof(MoveText)];
    WrittenAnswer thought;
    WrittenAnswer analysis;
};

const char *ganymede_version(void) { return GANYMEDE_VERSION; }

GanymedeEngine *ganymede_create(void) {
    GanymedeEngine *engine = calloc(1, sizeof *engine);
    if (engine == NULL) {
        return NULL;
    }
    engine->core = engine_create();
    if (engine->core == NULL) {
        free(engine);
        return NULL;
    }
    return engine;
}

void ganymede_destroy(GanymedeEngine *engine) {
    if (engine != NULL) {
        engine_destroy(engine->core);
        free(engine);
    }
}

const char *ganymede_error(const GanymedeEngine *engine) { return engine->error.text; }

static const char *or_empty(const char *string) { return string != NULL ? string : ""; }

bool ganymede_set_option(GanymedeEngine *engine, const char *name, const char *value) {
    return engine_set_option(engine->core, or_empty(name), or_empty(value), &engine->error);
}

void ganymede_new_game(GanymedeEngine *engine) { engine_new_game(engine->core); }

bool ganymede_set_position(GanymedeEngine *engine, const char *fen) {
    Position position;
    if (!parse_position(or_empty(fen), &position, &engine->error)) {
        return false;
    }
    const Game game = game_from(&position);
    engine_set_game(engine->core, &game);
    return true;
}

const char *ganymede_position(GanymedeEngine *engine) {
    const Position position = engine_game(engine->core).position;
    engine->fen = fen_of(&position);
    return engine->fen.text;
}

const char *ganymede_legal_moves(GanymedeEngine *engine) {
    const Position position = engine_game(engine->core).position;
    MoveList list;
    generate_moves(&position, &list);
    Text text = text_in(engine->legal_moves, sizeof engine->legal_moves);
    for (int i = 0; i < list.count; i++) {
        text_print(&text, "%s%s", i > 0 ? " " : "", player_move(&position, list.moves[i]).text);
    }
    return engine->legal_moves;
}

bool ganymede_play(GanymedeEngine *engine, const char *move) {
    const Position position = engine_game(engine->core).position;
    Move parsed;
    return parse_any_move(or_empty(move), &position, &parsed, &engine->error) &&
           engine_play(engine->core, parsed);
}

GanymedeResult ganymede_result(GanymedeEngine *engine) {
    const Game game = engine_game(engine->core);
    const Verdict verdict = referee_verdict(&game);
    if (verdict == VERDICT_NO_MOVE) {
        return game.position.turn == WHITE ? GANYMEDE_BLACK_WON : GANYMEDE_WHITE_WON;
    }
    return is_draw(verdict) ? GANYMEDE_DRAWN : GANYMEDE_IN_PLAY;
}

const char *ganymede_result_rule(GanymedeEngine *engine) {
    const Game game = engine_game(engine->core);
    return verdict_text(referee_verdict(&game));
}

static Limits limits_from(const GanymedeLimits *limits) {
    if (limits == NULL) {
        return (Limits){.move_time = DEFAULT_MOVE_TIME};
    }
    return (Limits){
        .has_clock = limits->clock_millis != 0,
        .clock = {.remaining = limits->clock_millis, .increment = limits->increment_millis},
        .move_time = limits->move_millis,
        .depth = limits->depth,
        .nodes = limits->nodes,
    };
}

static const GanymedeAnswer *search_into(WrittenAnswer *written, Engine *core, Purpose purpose,
                                         const GanymedeLimits *limits) {
    const Request request = {.purpose = purpose, .limits = limits_from(limits), .line_count = 1};
    const Answer answer = engine_search(core, &request);
    const Line *best = &answer.best;

    written->move =
        best->length > 0 ? player_move(&answer.position, best->moves[0]) : (MoveText){0};
    Text line = text_in(written->line, sizeof written->line);
    text_add_line(&line, player_move, &answer.position, best->moves, best->length);
    written->answer = (GanymedeAnswer){
        .move = written->move.text,
        .line = written->line,
        .score = best->score,
        .depth = answer.depth,
        .nodes = answer.nodes,
    };
    return &written->answer;
}

const GanymedeAnswer *ganymede_think(GanymedeEngine *engine, const GanymedeLimits *limits) {
    return search_into(&engine->thought, engine->core, PURPOSE_PLAY, limits);
}

const GanymedeAnswer *ganymede_analyse(GanymedeEngine *engine, const GanymedeLimits *limits) {
    return search_into(&engine->analysis, engine->core, PURPOSE_ANALYSIS, limits);
}

void ganymede_stop(GanymedeEngine *engine) { engine_stop(engine->core); }
