// The engine's moves, analysis and proofs.

#include "bench.h"
#include "live/live_game.h"
#include "page.h"
#include "rules/movegen.h"
#include "solve/author_record.h"
#include "solve/solution_record.h"
#include "solve/solver.h"

// Any name would do: see `shared_file_open`.
static const char TABLES_FOLDER[] = "tables";

static Engine *create_engine(void) {
    Assets assets = {0};
    assets.of[page_variant()] = (GameAssets){.network = asset_named("network"),
                                             .book = asset_named("book"),
                                             .builtin_table = asset_named("builtin_table"),
                                             .builtin_files = asset_named("builtin_files"),
                                             .builtin_paces = asset_named("builtin_paces")};
    if (!has_game(&assets, page_variant())) {
        refuse(_("this game has no network yet, so the engine cannot play it"));
    }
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
    SEND(notice, json_text(text));
}

static bool wants_stop(void *context) {
    (void)context;
    return is_stopped_by_page();
}

Listener page_listener(void) {
    return (Listener){.on_notice = send_notice, .wants_stop = wants_stop};
}

// The outcomes are the mover's: that of the game, and a win or a loss that is only in theory.
static JsonProof json_proof(Side mover, Outcome in_play, Outcome in_theory, Verdict rule) {
    const Side other = opponent_of(mover);
    const GameResult result = in_play == OUTCOME_DRAW
                                  ? RESULT_DRAW
                                  : result_won_by(in_play == OUTCOME_WIN ? mover : other);
    return JSON(Proof,
                .proven = JSON_IF(Outcome, in_play != OUTCOME_UNKNOWN, JSON_KEY(Outcome, result)),
                .winsInTheory = JSON_IF(Side, is_decisive(in_theory),
                                        JSON_KEY(Side, in_theory == OUTCOME_WIN ? mover : other)),
                .drawRule = JSON_IF(DrawRule, is_draw(rule), JSON_KEY(DrawRule, rule)));
}

static JsonEvaluation json_evaluation(const Position *position, const Line *line) {
    static const Outcome OUTCOMES[] = {[EXACT_NONE] = OUTCOME_UNKNOWN,
                                       [EXACT_LOSS] = OUTCOME_LOSS,
                                       [EXACT_DRAW] = OUTCOME_DRAW,
                                       [EXACT_WIN] = OUTCOME_WIN};
    const Side mover = position->turn;
    const Expectation own = expected_result(line_chances(position->variant, line));
    const Outcome in_theory = OUTCOMES[line->timing == TIMING_IN_TIME ? EXACT_NONE : line->exact];
    return JSON(
        Evaluation,
        .proof = json_proof(mover, OUTCOMES[exact_in_play(line)], in_theory, line->draw_rule),
        .score = json_number(mover == WHITE ? line->score : -line->score),
        .expected = json_number(mover == WHITE ? own : expectation_for_opponent(own)),
        .plies = JSON_IF(Number, is_forced_end(line->score), json_number(score_plies(line->score))),
        .conversionPlies = json_number(line->conversion_plies));
}

JsonLine json_scored_line(const Position *position, const Line *line) {
    return JSON(Line, .evaluation = json_evaluation(position, line),
                .moves = json_line(position, line->moves, line->length));
}

static void send_report(void *context, const Report *report) {
    (void)context;
    JsonLineList lines = JSON_LIST(Line);
    for (const Line *line = report->lines; line < report->lines + report->line_count; line++) {
        JSON_ADD(Line, &lines, json_scored_line(report->position, line));
    }
    SEND(report, JSON(Report, .depth = json_number(report->depth),
                      .nodes = json_number((int64_t)report->nodes),
                      .millis = json_number(report->elapsed / 1000), .lines = lines));
}

static Answer search_game(const Game *game, Request request) {
    request.listener.on_notice = send_notice;
    request.listener.wants_stop = wants_stop;
    engine_set_game(worker_engine(), game);
    return engine_search(worker_engine(), &request);
}

void search_prepare(void) { engine_prepare(worker_engine(), NULL); }

JsonMoveOrNull search_play(InGame game, bool is_child, int level, double millis, double remaining,
                           double increment) {
    const Game played = take_game(game);
    Engine *engine = worker_engine();
    Error error;
    require(engine_set_number(engine, "Level", level, &error), &error);
    engine_set_number(engine, "Child", is_child, NULL);
    if (played.plies <= 1) { // the engine's first move
        engine_new_game(engine);
    }
    const Limits limits = {
        .has_clock = remaining >= 0,
        .clock = {.remaining = (Millis)remaining, .increment = (Millis)increment},
        .move_time = (Millis)millis};
    const Line best = search_game(&played, (Request){PURPOSE_PLAY, .limits = limits}).best;
    return JSON_IF(Move, best.length > 0, json_move(&played.position, best.moves[0]));
}

static bool heeds_past(const Game *game) {
    return game->counters.material_plies > 0 && both_have_kings(&game->position);
}

JsonFlag search_heeds_past(InGame game) {
    const Game played = take_game(game);
    return json_flag(heeds_past(&played));
}

static void note_every_line(void *context, const Report *report) {
    KeptRecord *record = context;
    MoveList legal;
    generate_moves(report->position, &legal);
    if (report->line_count == legal.count) {
        record->values.count = legal.count;
        for (const Line *line = report->lines; line < report->lines + legal.count; line++) {
            record->values.lines[move_list_find(&legal, line->moves[0])] = *line;
        }
    }
}

// A record needs a line for every move, so this glances at them all: `search_move_values` would
// empty the hash table. False if the record is not whole.
static bool begin_record(const Game *game, KeptRecord *record) {
    enum { GLANCE_DEPTH = 6, GLANCE_NODES = 200 };
    record->position = game->position;
    record->values.nodes = GLANCE_NODES;
    record->values.count = 0;
    const Request glance = {PURPOSE_ANALYSIS,
                            {.depth = GLANCE_DEPTH},
                            .line_count = MAX_LINES,
                            .listener = {.on_report = note_every_line, .context = record}};
    const bool was_stopped = search_game(game, glance).was_stopped;
    kept_record_finish(record);
    return !was_stopped && record->values.count > 0;
}

// The lines are taken to share half of the nodes, and the other moves the rest.
static void keep_report(void *context, const Report *report) {
    KeptRecord *record = context;
    send_report(NULL, report);
    if (!report->has_new_lines) {
        return;
    }
    const uint64_t effort = report->nodes / 2 / (uint64_t)report->line_count;
    for (const Line *line = report->lines; line < report->lines + report->line_count; line++) {
        kept_offer(record, kept_index(record, line->moves[0]), line, effort);
    }
    static char text[KEPT_LINE_SIZE];
    kept_write_line(record, text);
    SEND(kept, json_text(text));
}

void search_analyse(InGame game, int line_count, double millis, int depth, bool is_kept) {
    static KeptRecord record;
    const Game played = take_game(game);
    const bool keeps = is_kept && !heeds_past(&played) && begin_record(&played, &record);
    const Listener listener = {.on_report = keeps ? keep_report : send_report, .context = &record};
    search_game(&played, (Request){PURPOSE_ANALYSIS,
                                   {.move_time = (Millis)millis, .depth = depth},
                                   .line_count = line_count,
                                   .listener = listener});
    if (keeps) {
        carry_back(&(Keeper){.store = page_keeper().store}, game);
    }
}

static Line best_line(const Game *game, Limits limits) {
    return search_game(game, (Request){PURPOSE_ANALYSIS, limits, .line_count = 1}).best;
}

JsonFlag search_offer_draw(InGame game, InSide engine_side) {
    enum { NODES = 400000 };
    const Game played = take_game(game);
    const Line best = best_line(&played, (Limits){.nodes = NODES});
    const bool is_to_move = READ_KEY(Side, engine_side) == played.position.turn;
    const bool is_drawn = best.exact == EXACT_DRAW || is_draw(best.draw_rule);
    return json_flag(accepts_draw(&played, is_to_move ? best.score : -best.score, is_drawn));
}

// What the tables say of the game, with its counters and its past.
JsonEvaluationOrNull search_probe(InGame game) {
    const Game played = take_game(game);
    if (engine_probe(worker_engine(), &played.position) == OUTCOME_UNKNOWN) {
        return JSON_NULL(Evaluation);
    }
    const Line line = referee(&played, page_table).result == RESULT_DRAW
                          ? (Line){.exact = EXACT_DRAW}
                          : best_line(&played, (Limits){.depth = 1});
    return JSON_SOME(Evaluation, json_evaluation(&played.position, &line));
}

void search_use_tables(void) { engine_set_option(worker_engine(), "Tables", TABLES_FOLDER, NULL); }

JsonTableFolder search_describe_tables(void) {
    enum { SMALL_CACHE = 1 << 20 };
    const TableReader reader = folder_reader(page_variant(), TABLES_FOLDER);
    char chars[4 * ERROR_TEXT_SIZE];
    Text summary = text_in(chars, sizeof chars);
    text_add_table_summary(&summary, reader);
    Tables *tables = tables_open((ByteSpan){0}, reader, SMALL_CACHE, (Interruption){0});
    const int pieces = tables_pieces(tables);
    tables_close(tables);
    return JSON(TableFolder, .pieces = json_number(pieces), .summary = json_text(chars));
}

JsonText search_bench(int depth) {
    Engine *engine = create_engine();
    engine_set_number(engine, "Seed", 1, NULL);
    bench_run(engine, depth, begin_text());
    engine_destroy(engine);
    return end_text();
}

// ---- The solver ----

enum { MEMORY_BYTES = 64 << 20, TREE_MOVES = 100 };

static JsonFindings json_findings(const Solution *solution, const PdnGame *record) {
    const Side mover = solution->position.turn;
    const Outcome in_theory =
        solution->timing == TIMING_IN_TIME ? OUTCOME_UNKNOWN : solution->result;
    const bool mover_holds = solution->at_least == OUTCOME_DRAW;
    return JSON(Findings,
                .proof =
                    json_proof(mover, result_in_play(solution), in_theory, solution->draw_rule),
                .cannotLose = JSON_IF(Side, mover_holds || solution->at_most == OUTCOME_DRAW,
                                      JSON_KEY(Side, mover_holds ? mover : opponent_of(mover))),
                .isOutOfMemory = json_flag(solution->end == SOLVE_OUT_OF_MEMORY),
                .keys = json_choices(&solution->position, &solution->keys),
                .unsettled = json_choices(&solution->position, &solution->unsettled),
                .record = JSON_IF(GameRecord, record != NULL, json_record(record)));
}

static void send_progress(void *context, const Solution *solution) {
    (void)context;
    SEND(findings, json_findings(solution, NULL));
}

static Solver *create_solver(const Game *game) {
    const Listener listener = page_listener();
    Solver *solver = solver_create(worker_engine(), game, MEMORY_BYTES, &listener);
    if (solver == NULL) {
        refuse(NO_MEMORY);
    }
    return solver;
}

static SolveLimits solve_limits(int millis) {
    return (SolveLimits){.time = millis,
                         .tree_moves = TREE_MOVES,
                         .stop = {wants_stop, NULL},
                         .on_progress = send_progress};
}

JsonFindings solve_position(InGame game, int millis) {
    const Game played = take_game(game);
    Solver *solver = create_solver(&played);
    const Solution *solution = solver_run(solver, solve_limits(millis));
    PdnGame record = pdn_game_from(&solution->position);
    pdn_add_solution(&record, solution, SQUARES_AS_USUAL, spoken_language());
    const JsonFindings findings = json_findings(solution, &record);
    pdn_game_free(&record);
    solver_destroy(solver);
    return findings;
}

static JsonDifferenceList json_differences(const AuthorCheck *check, const Position *start) {
    JsonDifferenceList list = JSON_LIST(Difference);
    for (int i = 0; i < check->count; i++) {
        const Difference *difference = &check->differences[i];
        const bool is_of_move = difference->kind != DIFFERS_IN_RESULT;
        const Position *position = is_of_move ? &difference->position : start;
        char chars[DIFFERENCE_TEXT_SIZE];
        Text text = text_in(chars, sizeof chars);
        text_add_difference(&text, check, difference, SQUARES_AS_USUAL, spoken_language());
        JSON_ADD(Difference, &list,
                 JSON(Difference, .text = json_text(chars), .fen = json_fen(position),
                      .move = JSON_IF(Move, is_of_move, json_move(position, difference->move))));
    }
    return list;
}

JsonChecked solve_check(const char *pdn, int millis) {
    const PdnGame *authors = take_record(pdn);
    if (!has_authors_solution(authors, &authors->start)) {
        refuse(_("this game has no move or result to check"));
    }
    const Game game = game_from(&authors->start);
    Solver *solver = create_solver(&game);
    const Solution *solution = solver_run(solver, solve_limits(millis));
    AuthorCheck check;
    if (!check_author(solver, solution, authors, solve_limits(millis), &check)) {
        solver_destroy(solver);
        refuse(NO_MEMORY);
    }
    PdnGame record = pdn_game_copy(authors);
    record.item_count = 0;
    pdn_add_checked_solution(&record, authors, solution, &check, SQUARES_AS_USUAL,
                             spoken_language());
    const JsonChecked checked =
        JSON(Checked, .findings = json_findings(solution, &record),
             .verdict = json_text(author_verdict_text(&check, spoken_language())),
             .differences = json_differences(&check, &authors->start));
    pdn_game_free(&record);
    author_check_free(&check);
    solver_destroy(solver);
    return checked;
}
