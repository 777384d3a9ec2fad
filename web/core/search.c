#include "search.h"

#include "bench.h"
#include "page.h"
#include "play/live_game.h"
#include "json/game_json.h"
#include "json/search_json.h"

// Any name would do: see `shared_file_open`.
static const char TABLES_FOLDER[] = "tables";

static Engine *create_engine(void) {
    Assets assets = {0};
    assets.of[page_variant()] = (GameAssets){.network = asset_named("network"),
                                             .book = asset_named("book"),
                                             .builtin_table = asset_named("builtin_table"),
                                             .builtin_files = asset_named("builtin_files"),
                                             .builtin_paces = asset_named("builtin_paces")};
    Engine *engine = engine_create(assets);
    if (engine == NULL) {
        refuse(NO_MEMORY);
    }
    return engine;
}

Engine *worker_engine(void) {
    static Engine *engine;
    return engine != NULL ? engine : (engine = create_engine());
}

static void send_notice(void *context, const char *text) {
    (void)context;
    json_words(&reply, NULL, text);
    send_message(MESSAGE_NOTICE);
}

static bool wants_stop(void *context) {
    (void)context;
    return is_stopped_by_page();
}

Listener page_listener(void) {
    return (Listener){.on_notice = send_notice, .wants_stop = wants_stop};
}

static void send_report(void *context, const Report *report) {
    (void)context;
    json_report(&reply, NULL, report);
    send_message(MESSAGE_REPORT);
}

static Limits limits;

// For the next search. `remaining` is negative if there is no clock.
EXPORT(search_limits, double millis, int depth, double nodes, double remaining, double increment) {
    limits = (Limits){.has_clock = remaining >= 0,
                      .clock = {.remaining = (Millis)remaining, .increment = (Millis)increment},
                      .move_time = (Millis)millis,
                      .depth = depth,
                      .nodes = (uint64_t)nodes};
}

// NULL if the call is refused.
static Engine *engine_with_game(const char *fen, const char *moves) {
    Game game;
    Engine *engine = take_game(fen, moves, &game) ? worker_engine() : NULL;
    if (engine != NULL) {
        engine_set_game(engine, &game);
    }
    return engine;
}

EXPORT(search_play, const char *fen, const char *moves, bool is_child, int level) {
    Engine *engine = engine_with_game(fen, moves);
    Error error;
    if (engine == NULL ||
        !(engine_set_number(engine, "Level", level, &error) || refuse(error.text))) {
        return;
    }
    engine_set_number(engine, "Child", is_child, NULL);
    const Game game = engine_game(engine);
    if (game.plies <= 1) { // the engine's first move
        engine_new_game(engine);
        engine_set_game(engine, &game);
    }
    const Micros started = clock_micros();
    const Answer answer =
        engine_search(engine, &(Request){PURPOSE_PLAY, limits, .listener = page_listener()});
    json_report(&reply, NULL,
                &(Report){.position = &answer.position,
                          .depth = answer.depth,
                          .nodes = answer.nodes,
                          .elapsed = clock_micros() - started,
                          .line_count = answer.best.length > 0,
                          .lines = &answer.best});
}

// Its last report has the lines.
EXPORT(search_analyse, const char *fen, const char *moves, int line_count) {
    Engine *engine = engine_with_game(fen, moves);
    if (engine != NULL) {
        Request request = {PURPOSE_ANALYSIS, limits, .line_count = line_count,
                           .listener = page_listener()};
        request.listener.on_report = send_report;
        engine_search(engine, &request);
        json_bool(&reply, NULL, true);
    }
}

EXPORT(search_offer_draw, const char *fen, const char *moves, bool plays_white) {
    enum { NODES = 400000 };
    Engine *engine = engine_with_game(fen, moves);
    if (engine == NULL) {
        return;
    }
    const Game game = engine_game(engine);
    const Request request = {PURPOSE_ANALYSIS, .limits.nodes = NODES, .line_count = 1,
                             .listener = page_listener()};
    const Line best = engine_search(engine, &request).best;
    const bool is_to_move = plays_white == (game.position.turn == WHITE);
    const bool is_drawn = best.exact == EXACT_DRAW || is_draw(best.draw_rule);
    json_bool(&reply, NULL, accepts_draw(&game, is_to_move ? best.score : -best.score, is_drawn));
}

// What the tables say of the game, with its counters and its past. Nothing if they do not hold it.
EXPORT(search_probe, const char *fen, const char *moves) {
    Engine *engine = engine_with_game(fen, moves);
    if (engine == NULL) {
        return;
    }
    const Game game = engine_game(engine);
    if (engine_probe(engine, &game.position) == OUTCOME_UNKNOWN) {
        return;
    }
    const Request request = {PURPOSE_ANALYSIS, .limits.depth = 1, .line_count = 1};
    const Line line = is_draw(referee_verdict(asset_named("builtin_table"), &game))
                          ? (Line){.exact = EXACT_DRAW}
                          : engine_search(engine, &request).best;
    json_begin_object(&reply, NULL);
    json_evaluation(&reply, &game.position, &line);
    json_end_object(&reply);
}

EXPORT(search_prepare, void) {
    Engine *engine = worker_engine();
    if (engine != NULL) {
        engine_prepare(engine, NULL);
    }
}

// The page has handed over another folder.
EXPORT(search_use_tables, void) {
    Engine *engine = worker_engine();
    if (engine != NULL) {
        engine_set_option(engine, "Tables", TABLES_FOLDER, NULL);
    }
}

EXPORT(search_describe_tables, void) {
    enum { SMALL_CACHE = 1 << 20 };
    const TableReader reader = folder_reader(page_variant(), TABLES_FOLDER);
    char chars[ERROR_TEXT_SIZE];
    Text summary = text_in(chars, sizeof chars);
    text_add_table_summary(&summary, reader);
    Tables *tables = tables_open((ByteSpan){0}, reader, SMALL_CACHE, (Interruption){0});
    json_begin_object(&reply, NULL);
    json_number(&reply, "pieces", tables_pieces(tables));
    json_words(&reply, "summary", chars);
    json_end_object(&reply);
    tables_close(tables);
}

// Plain text, as `ganymede bench` prints it.
EXPORT(search_bench, int depth) {
    Engine *engine = create_engine();
    if (engine != NULL) {
        engine_set_number(engine, "Seed", 1, NULL);
        bench_run(engine, depth, reply.file);
    }
    engine_destroy(engine);
}
