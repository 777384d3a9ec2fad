#include "ganymede.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "base/version.h"
#include "embedded.h"
#include "endgame/endgame.h"
#include "engine.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "rules/movegen.h"

enum { DEFAULT_MOVE_TIME = 1000 };

typedef struct {
    MoveText move;
    char moves[MAX_LINE_PLIES * sizeof(MoveText)];
} LineText;

// These two hold the text that they point to.
typedef struct {
    GanymedeAnswer answer;
    LineText text;
} WrittenAnswer;

typedef struct {
    GanymedeReport report;
    GanymedeLine lines[MAX_LINES];
    GanymedeVerdict verdicts[MAX_LINES];
    LineText texts[MAX_LINES];
} WrittenReport;

struct GanymedeEngine {
    Engine *core;
    Error error;
    FenText fen;
    char legal_moves[MAX_MOVES * sizeof(MoveText)];
    WrittenAnswer thought;
    WrittenAnswer analysis;
    WrittenReport latest;
    GanymedeListener listener;
};

const char *ganymede_version(void) { return GANYMEDE_VERSION; }

GanymedeEngine *ganymede_create(void) {
    GanymedeEngine *engine = calloc(1, sizeof *engine);
    if (engine == NULL) {
        return NULL;
    }
    engine->core = engine_create(embedded_assets());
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

bool ganymede_set_variant(GanymedeEngine *engine, const char *name) {
    return ganymede_set_option(engine, "Variant", name);
}

const char *ganymede_variant(GanymedeEngine *engine) {
    return VARIANT_NAMES[engine_variant(engine->core)];
}

void ganymede_new_game(GanymedeEngine *engine) { engine_new_game(engine->core); }

bool ganymede_set_position(GanymedeEngine *engine, const char *fen) {
    Position position;
    if (!parse_position(engine_variant(engine->core), or_empty(fen), &position, &engine->error)) {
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
    const Verdict verdict = referee_verdict(embedded_table(game.position.variant), &game);
    if (verdict == VERDICT_NO_MOVE) {
        return winner_at_end(&game.position) == WHITE ? GANYMEDE_WHITE_WON : GANYMEDE_BLACK_WON;
    }
    return is_draw(verdict) ? GANYMEDE_DRAWN : GANYMEDE_IN_PLAY;
}

const char *ganymede_result_rule(GanymedeEngine *engine) {
    const Game game = engine_game(engine->core);
    return verdict_text(referee_verdict(embedded_table(game.position.variant), &game));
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

static GanymedeLine write_line(LineText *text, const Position *start, const Line *line) {
    text->move = line->length > 0 ? player_move(start, line->moves[0]) : (MoveText){0};
    Text moves = text_in(text->moves, sizeof text->moves);
    text_add_line(&moves, player_move, start, line->moves, line->length);
    return (GanymedeLine){text->move.text, text->moves, line->score};
}

static GanymedeVerdict verdict_of(const Line *line) {
    static const GanymedeExact EXACTS[] = {[EXACT_NONE] = GANYMEDE_ESTIMATE,
                                           [EXACT_LOSS] = GANYMEDE_PROVEN_LOSS,
                                           [EXACT_DRAW] = GANYMEDE_PROVEN_DRAW,
                                           [EXACT_WIN] = GANYMEDE_PROVEN_WIN};
    return (GanymedeVerdict){EXACTS[line->exact],
                             is_forced_end(line->score) ? score_plies(line->score) : 0,
                             is_draw(line->draw_rule) ? verdict_text(line->draw_rule) : ""};
}

static void pass_report(void *context, const Report *report) {
    GanymedeEngine *engine = context;
    WrittenReport *latest = &engine->latest;
    for (int i = 0; i < report->line_count; i++) {
        latest->lines[i] = write_line(&latest->texts[i], report->position, &report->lines[i]);
        latest->verdicts[i] = verdict_of(&report->lines[i]);
    }
    latest->report = (GanymedeReport){report->depth,      report->nodes, report->elapsed / 1000,
                                      report->line_count, latest->lines, latest->verdicts};
    if (engine->listener.on_report != NULL) {
        engine->listener.on_report(engine->listener.context, &latest->report);
    }
}

static void pass_notice(void *context, const char *text) {
    const GanymedeListener *listener = &((GanymedeEngine *)context)->listener;
    if (listener->on_notice != NULL) {
        listener->on_notice(listener->context, text);
    }
}

static bool ask_for_stop(void *context) {
    const GanymedeListener *listener = &((GanymedeEngine *)context)->listener;
    return listener->wants_stop != NULL && listener->wants_stop(listener->context);
}

void ganymede_set_listener(GanymedeEngine *engine, const GanymedeListener *listener) {
    engine->listener = listener != NULL ? *listener : (GanymedeListener){0};
}

static Answer search(GanymedeEngine *engine, Purpose purpose, const GanymedeLimits *limits,
                     int line_count) {
    engine->latest.report =
        (GanymedeReport){.lines = engine->latest.lines, .verdicts = engine->latest.verdicts};
    return engine_search(engine->core,
                         &(Request){purpose, limits_from(limits), .line_count = line_count,
                                    .listener = {pass_report, pass_notice, ask_for_stop, engine}});
}

static const GanymedeAnswer *write_answer(WrittenAnswer *written, Answer answer) {
    const GanymedeLine best = write_line(&written->text, &answer.position, &answer.best);
    written->answer = (GanymedeAnswer){best.move,    best.line,    best.score,
                                       answer.depth, answer.nodes, verdict_of(&answer.best)};
    return &written->answer;
}

const GanymedeAnswer *ganymede_think(GanymedeEngine *engine, const GanymedeLimits *limits) {
    return write_answer(&engine->thought, search(engine, PURPOSE_PLAY, limits, 1));
}

const GanymedeAnswer *ganymede_analyse(GanymedeEngine *engine, const GanymedeLimits *limits) {
    return write_answer(&engine->analysis, search(engine, PURPOSE_ANALYSIS, limits, 1));
}

const GanymedeReport *ganymede_analyse_lines(GanymedeEngine *engine, const GanymedeLimits *limits,
                                             int line_count) {
    search(engine, PURPOSE_ANALYSIS, limits, max_int(line_count, 1));
    return &engine->latest.report;
}

void ganymede_stop(GanymedeEngine *engine) { engine_stop(engine->core); }
