#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "common/board_drawing.h"
#include "common/console.h"
#include "common/console_language.h"
#include "ganymede/arguments.h"
#include "ganymede/commands.h"
#include "ganymede/rate_moves.h"
#include "ganymede/rating_output.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "rules/movegen.h"
#include "verdict/line_text.h"

enum { DEFAULT_LINES = 3, PIPED_MILLIS = 3000, ROW_SIZE = 512, LEAST_SCORE_COLUMNS = 10 };

typedef struct {
    bool is_live; // each report is drawn over the one before
    int rows_drawn;
    bool has_tie; // for the best line
} Display;

#define WIPE_REST_OF_SCREEN "\x1B[J"

static void add_summary(Text *text, const Report *report) {
    text_print(text, SAID("depth %d/%d   %.1f s   %.1f million nodes   %.1f million a second"),
               report->depth, report->selective_depth, (double)report->elapsed / 1e6,
               (double)report->nodes / 1e6, (double)report_nodes_per_second(report) / 1e6);
}

static int score_columns(const Report *report) {
    int widest = LEAST_SCORE_COLUMNS;
    for (int i = 0; i < report->line_count; i++) {
        const ScoreText score = score_in(output_language(), &report->lines[i]);
        const int gap = output_language() != LANGUAGE_ENGLISH; // scripts know the English layout
        widest = max_int(widest, gap + columns_of(score.text, strlen(score.text)));
    }
    return widest;
}

static void add_line_row(Text *text, const Report *report, int number, int columns, int room) {
    const Line *line = &report->lines[number - 1];
    const ScoreText score = score_in(output_language(), line);
    text_print(text, "%2d %*s  ", number, field_width(score.text, columns), score.text);
    if (is_draw(line->draw_rule)) {
        text_print(text, "%s ", SAID("(draw rule)"));
    }
    // The moves end with the last that fits whole.
    const int size = field_width(text->chars, room);
    text->size = (size_t)clamp_int(size, (int)text->length + 1, ROW_SIZE);
    text_add_line(text, player_move, report->position, line->moves, line->length);
}

static void show_report(void *context, const Report *report) {
    Display *display = context;
    if (!display->is_live && !report->has_new_lines) {
        return;
    }
    // A row that wrapped, or one that scrolled away, could not be drawn over.
    const ConsoleSize room =
        display->is_live ? console_size() : (ConsoleSize){ROW_SIZE, MAX_LINES + 2};
    const int row_count = clamp_int(room.rows - 1, 1, 1 + report->line_count);
    if (display->is_live && display->rows_drawn > 0) {
        printf("\r\x1B[%dA", display->rows_drawn);
    }
    const int columns = score_columns(report);
    for (int i = 0; i < row_count; i++) {
        char row[ROW_SIZE];
        Text text = text_in(row, sizeof row);
        if (i == 0) {
            add_summary(&text, report);
        } else {
            add_line_row(&text, report, i, columns, room.columns);
        }
        while (columns_of(row, text.length) >= room.columns || continues_utf8(row[text.length])) {
            text.length--;
        }
        row[text.length] = '\0';
        printf("%s%s\n", row, display->is_live ? WIPE_REST_OF_ROW : "");
    }
    fputs(display->is_live ? WIPE_REST_OF_SCREEN : "\n", stdout);
    display->rows_drawn = row_count;
    display->has_tie = report->line_count > 1 && !is_decided(report->lines[0].score) &&
                       report->lines[0].score == report->lines[1].score;
    fflush(stdout);
}

void print_move_verdicts(Engine *engine, const Game *game) {
    static const char *const HEADINGS[] = {[EXACT_WIN] = N_("Winning moves:"),
                                           [EXACT_DRAW] = N_("Drawing moves:"),
                                           [EXACT_LOSS] = N_("Losing moves:")};
    MoveList legal;
    generate_moves(&game->position, &legal);
    for (Exact exact = EXACT_WIN; exact != EXACT_NONE; exact--) {
        int count = 0;
        for (int i = 0; i < legal.count; i++) {
            const Line line = engine_probe_move(engine, game, legal.moves[i]);
            if (exact_in_play(&line) != exact) {
                continue;
            }
            printf("%s %s", count++ == 0 ? SAID(HEADINGS[exact]) : ",",
                   player_move(&game->position, legal.moves[i]).text);
            if (is_forced_end(line.score)) {
                say(SAID_PLURAL(" in %d", " in %d", score_moves(line.score)),
                    score_moves(line.score));
            }
            if (is_only_in_theory(&line) || is_draw(line.draw_rule)) {
                printf(" %s", is_only_in_theory(&line) ? SAID("(in theory)") : SAID("(draw rule)"));
            }
        }
        fputs(count > 0 ? "\n" : "", stdout);
    }
}

// False if there is no move.
static bool introduce(const Game *game, bool is_flipped, bool is_endless) {
    static const char *const ENDS[][2] = {[WHITE] = {N_("White has no legal move and has lost."),
                                                     N_("White has no legal move and has won.")},
                                          [BLACK] = {N_("Black has no legal move and has lost."),
                                                     N_("Black has no legal move and has won.")}};
    static const char *const TURNS[][2] = {
        [WHITE] = {N_("White to move. Scores are in men, for White."),
                   N_("White to move. Scores are for White.")},
        [BLACK] = {N_("Black to move. Scores are in men, for Black."),
                   N_("Black to move. Scores are for Black.")}};
    const Position position = game->position;
    const BoardView view = {.has_colour = console_has_colour(stdout), .is_flipped = is_flipped};
    printf("%s\n", board_drawing(&position, view).text);
    if (!has_legal_move(&position)) {
        puts(SAID(ENDS[position.turn][winner_at_end(&position) == position.turn]));
        return false;
    }
    fputs(SAID(TURNS[position.turn][rules_of(&position)->no_move_wins]), stdout);
    say(is_endless ? N_(" Ctrl-C stops.\n") : "\n");
    if (is_draw(binding_draw(game))) {
        say("The game is drawn already: %s. What follows is for play that goes on.\n",
            SAID(verdict_text(binding_draw(game))));
    }
    return true;
}

static void analyse_for_people(Engine *engine, Request request, bool is_flipped) {
    const Game game = engine_game(engine);
    const Position position = game.position;
    if (!introduce(&game, is_flipped, !has_limit(&request.limits))) {
        return;
    }
    print_move_verdicts(engine, &game);
    putchar('\n');
    Display display = {.is_live = console_has_colour(stdout)};
    request.listener.on_report = show_report;
    request.listener.context = &display;
    const Answer answer = engine_search(engine, &request);
    fputs(display.is_live ? "\n" : "", stdout);
    say("Best move: %s (%s)\n", player_move(&position, answer.best.moves[0]).text,
        verdict_in(output_language(), &answer.best).text);
    if (display.is_live && display.has_tie) {
        say("Several moves are equal; --rate shows which is the hardest to meet.\n");
    }
}

static void print_json_line(Position position, const Line *line) {
    putchar('{');
    print_json_line_fields(stdout, &position, line);
    putchar('}');
}

static void print_json_report(void *context, const Report *report) {
    (void)context;
    if (!report->has_new_lines) {
        return;
    }
    printf("{\"type\":\"info\",\"depth\":%d,\"seldepth\":%d,\"nodes\":%" PRIu64 ",\"nps\":%" PRIu64
           ",\"time_ms\":%" PRId64 ",\"lines\":[",
           report->depth, report->selective_depth, report->nodes, report_nodes_per_second(report),
           report->elapsed / 1000);
    for (int i = 0; i < report->line_count; i++) {
        fputs(i == 0 ? "" : ",", stdout);
        print_json_line(*report->position, &report->lines[i]);
    }
    puts("]}");
    fflush(stdout);
}

static void print_json_verdicts(Engine *engine) {
    const Game game = engine_game(engine);
    MoveList legal;
    generate_moves(&game.position, &legal);
    if (is_draw(binding_draw(&game))) {
        printf(",\"drawn_by\":\"%s\"", verdict_text(binding_draw(&game)));
    }
    int count = 0;
    for (int i = 0; i < legal.count; i++) {
        const Line line = engine_probe_move(engine, &game, legal.moves[i]);
        if (line.exact != EXACT_NONE) {
            fputs(count++ == 0 ? ",\"table_lines\":[" : ",", stdout);
            print_json_line(game.position, &line);
        }
    }
    fputs(count > 0 ? "]" : "", stdout);
}

static void analyse_as_json(Engine *engine, Request request) {
    request.listener.on_report = print_json_report;
    const Answer answer = engine_search(engine, &request);
    printf("{\"type\":\"result\",\"fen\":\"%s\",\"depth\":%d,\"nodes\":%" PRIu64 ",\"move\":",
           fen_of(&answer.position).text, answer.depth, answer.nodes);
    if (answer.best.length == 0) {
        puts("null,\"line\":null}");
        return;
    }
    printf("\"%s\",\"line\":", player_move(&answer.position, answer.best.moves[0]).text);
    print_json_line(answer.position, &answer.best);
    print_json_verdicts(engine);
    puts("}");
}

int run_analyse(int argc, char **argv) {
    int64_t lines = 0, depth = 0, nodes = 0;
    const char *moves = NULL, *seconds = NULL, *store_path = NULL;
    bool is_infinite = false, is_flipped = false, wants_json = false, rates = false;
    EngineChoice choice = {0};
    const Flag flags[] = {
        moves_flag(&moves),
        {"lines", "N", N_("how many of the best lines to show (3)"), .number = &lines, .min = 1,
         .max = MAX_LINES},
        {"rate", NULL,
         N_("rate every move, with how hard it is to meet; nodes are then for each move"),
         .is_on = &rates},
        {"store", N_("FILE"), N_("the same, going on from the analysis kept in this file"),
         .text = &store_path},
        {"time", N_("SECONDS"), N_("stop after this time"), .text = &seconds},
        {"depth", N_("PLIES"), N_("stop at this depth"), .number = &depth, .min = 1,
         .max = MAX_DEPTH},
        {"nodes", "N", N_("stop after this many nodes"), .number = &nodes, .min = 1,
         .max = INT64_MAX},
        {"infinite", NULL, N_("go on until interrupted, even when piped"), .is_on = &is_infinite},
        {"flip", NULL, N_("draw the board with Black at the bottom"), .is_on = &is_flipped},
        wants_json_flag(&wants_json),
        ENGINE_FLAGS(&choice),
        {0},
    };
    const Syntax syntax = {
        N_("ganymede analyse [FEN] [FLAGS]"),
        N_("Shows the best lines of a position, such as W:Wa1,Kc3:Bb6,d6, or of the start.\n"
           "With no limit it runs until Ctrl-C at a terminal, and for 3 seconds when piped."),
        flags, 0, 1};
    const Operands operands = read_arguments(&syntax, argc, argv);
    rates |= store_path != NULL;
    if (rates && (lines > 0 || depth > 0)) {
        return complain("--rate takes every move, and its limit is --time or --nodes");
    }
    Engine *engine = chosen_engine(&choice);
    const Game game = game_from_arguments(engine_variant(engine),
                                          operands.count > 0 ? operands.values[0] : NULL, moves);
    Limits limits = {
        .depth = (int)depth, .nodes = (uint64_t)nodes, .move_time = time_from_flag(seconds, 0)};
    if (!has_limit(&limits) && !is_infinite && rates) {
        limits.nodes = RATING_NODES;
    } else if (!has_limit(&limits) && !is_infinite && !console_is_terminal(stdout)) {
        limits.move_time = PIPED_MILLIS;
    }
    const int from_option = engine_options(engine).line_count;
    const int line_count = lines > 0 ? (int)lines : from_option > 1 ? from_option : DEFAULT_LINES;
    const Request request = {PURPOSE_ANALYSIS, limits, .line_count = line_count,
                             .listener = terminal_listener()};
    engine_set_game(engine, &game);
    engine_prepare(engine, &request.listener);
    console_catch_interrupts();
    bool is_done = true;
    if (rates) {
        const bool has_work = wants_json || introduce(&game, is_flipped, !has_limit(&limits));
        is_done = !has_work || run_rating(engine, &game, limits, wants_json, store_path);
    } else if (wants_json) {
        analyse_as_json(engine, request);
    } else {
        analyse_for_people(engine, request, is_flipped);
    }
    engine_destroy(engine);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
