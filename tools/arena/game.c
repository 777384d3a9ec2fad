#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "arena/commands.h"
#include "arena/players/player.h"
#include "arena/record.h"
#include "arena/terms.h"
#include "common/board_drawing.h"
#include "common/console.h"
#include "common/files.h"
#include "common/pdn_output.h"
#include "notation/fen.h"
#include "notation/player_move.h"

enum { FRAME_LINES = BOARD_DRAWING_LINES + 3 };

typedef struct {
    PlayerSpec specs[2]; // by side
    Player players[2];
    Position start;
    int64_t pace;
    bool forces_escapes;
    bool wants_numbers;
    Millis last_shown;
} Display;

static void print_clock(const Display *display, Side side, Micros left) {
    const PlayerSpec *spec = &display->specs[side];
    printf("%s  %s", side_name(side), spec->name);
    if (spec->kind != PLAYER_RANDOM && spec->clock.initial > 0) {
        printf("  %.2f s", (double)left / 1e6);
    }
    putchar('\n');
}

static void print_frame(const Display *display, const Position *position, const Move *last_move,
                        const Micros clocks[2], const char *caption) {
    const BoardView view = {.has_colour = display->forces_escapes || console_has_colour(stdout),
                            .last_move = last_move};
    print_clock(display, BLACK, clocks[BLACK]);
    fputs(board_drawing(position, view).text, stdout);
    print_clock(display, WHITE, clocks[WHITE]);
    puts(caption);
    fflush(stdout);
}

static void add_caption(Text *text, const MatchGame *played, const Position *before) {
    const int ply = first_ply(&played->start) + (int)played->game.plies - 1;
    const Reply *reply = &played->replies[played->game.plies - 1];
    const SearchStats *stats = &reply->stats;
    text_print(text, "%d%s %s", move_number_of(ply), number_dots(ply),
               player_move(before, reply->move).text);
    if (stats->depth > 0) {
        text_add(text, "  score ");
        text_add_reported_score(text, stats->score);
        text_print(text, ", depth %d", stats->depth);
    }
    if (stats->nodes_per_second > 0) {
        text_print(text, ", %.0f kN/s", (double)stats->nodes_per_second / 1000);
    }
    text_print(text, "  (%.3f s)", (double)reply->time / 1e6);
}

static void show_move(const MatchGame *played, const Position *before, void *context) {
    Display *display = context;
    const Millis early = display->last_shown + display->pace - clock_millis();
    if (early > 0) {
        sleep_millis((int)early);
    }
    display->last_shown = clock_millis();

    char caption[160];
    Text text = text_in(caption, sizeof caption);
    add_caption(&text, played, before);
    if (display->forces_escapes || console_has_escapes(stdout)) {
        printf("\x1B[%dA\x1B[J", FRAME_LINES); // draws over the last frame
    } else {
        putchar('\n');
    }
    print_frame(display, &played->game.position, &played->replies[played->game.plies - 1].move,
                played->clocks, caption);
}

static bool show_game(Display *display, Terms terms, uint64_t seed, FILE *pdn, Error *error) {
    const Micros clocks[2] = {display->specs[WHITE].clock.initial * 1000,
                              display->specs[BLACK].clock.initial * 1000};
    printf("%s against %s\n\n", display->players[WHITE].title, display->players[BLACK].title);
    print_frame(display, &display->start, NULL, clocks, "");
    display->last_shown = clock_millis();
    static MatchGame played;
    const Pairing pairing = {
        display->start,
        {&display->players[WHITE].contestant, &display->players[BLACK].contestant},
        {scramble(seed) + WHITE, scramble(seed) + BLACK},
        show_move,
        display};
    play_game(&pairing, &terms, &played);
    PdnGame record = record_of_game(
        &played, (const PlayerSpec *[]){&display->specs[WHITE], &display->specs[BLACK]});
    printf("\n%s: %s\n", result_text(record.result), pdn_tag(&record, "Termination"));
    const bool is_saved = pdn == NULL ||
                          write_pdn(pdn, &record, square_style(display->wants_numbers)) ||
                          FAIL(error, "cannot save the game: %s", strerror(errno));
    pdn_game_free(&record);
    return is_saved;
}

int run_game(int argc, char **argv) {
    Display display = {0};
    GivenTerms terms = USUAL_TERMS;
    const char *fen = NULL;
    const char *path = NULL;
    int64_t seed = 1;
    const Flag flags[] = {
        {"fen", "FEN", "the position, in place of the start", .text = &fen},
        TERMS_FLAGS(terms),
        {"pace", "MS", "show each position at least this long, off the clocks (0)",
         .number = &display.pace, .max = 60000},
        {"colour", NULL, "draw in colour and in place, even into a pipe",
         .is_on = &display.forces_escapes},
        {"seed", "N", "fixes the moves of \"random\" (1)", .number = &seed, .max = INT64_MAX},
        {"pdn", "FILE", "append the game to this file", .text = &path},
        numbers_flag(&display.wants_numbers),
        {0},
    };
    const Syntax syntax = {"arena game WHITE BLACK [FLAGS]",
                           "Shows one game, move by move.\n\n" PLAYER_HELP, flags, 2, 2};
    char **players = read_arguments(&syntax, argc, argv).values;

    display.start = position_start(terms.shared.variant);
    Error error;
    FILE *pdn = NULL;
    const bool is_shown =
        parse_player_specs(players, 2, terms.shared, display.specs, &error) &&
        (fen == NULL || parse_position(terms.shared.variant, fen, &display.start, &error)) &&
        player_start(&display.players[WHITE], &display.specs[WHITE], &error) &&
        player_start(&display.players[BLACK], &display.specs[BLACK], &error) &&
        open_games_to_append(path, square_style(display.wants_numbers), &pdn, &error) &&
        show_game(&display, terms_from(&terms), (uint64_t)seed, pdn, &error);
    player_finish(&display.players[WHITE]);
    player_finish(&display.players[BLACK]);
    close_if_open(pdn);
    return is_shown ? EXIT_SUCCESS : complain("%s", error.text);
}
