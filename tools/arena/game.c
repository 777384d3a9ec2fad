#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "arena/arbiter.h"
#include "arena/commands.h"
#include "common/board_drawing.h"
#include "common/console.h"
#include "common/files.h"
#include "common/pdn_output.h"
#include "notation/fen.h"
#include "notation/player_move.h"

enum { FRAME_LINES = BOARD_DRAWING_LINES + 3 };

typedef struct {
    Entrant entrants[2]; // by side
    Player players[2];
    Position start;
    int64_t pace;
    bool forces_escapes;
    bool wants_numbers;
    Millis last_shown;
} Show;

static void print_clock(const Show *show, Side side, Micros left) {
    const Entrant *entrant = &show->entrants[side];
    printf("%s  %s", side_name(side), entrant->name);
    if (entrant->kind != ENTRANT_RANDOM && entrant->clock.initial > 0) {
        printf("  %.2f s", (double)left / 1e6);
    }
    putchar('\n');
}

static void print_frame(const Show *show, const Position *position, const Move *last_move,
                        const Micros clocks[2], const char *caption) {
    const BoardView view = {.has_colour = show->forces_escapes || console_has_colour(stdout),
                            .last_move = last_move};
    print_clock(show, BLACK, clocks[BLACK]);
    fputs(board_drawing(position, view).text, stdout);
    print_clock(show, WHITE, clocks[WHITE]);
    puts(caption);
    fflush(stdout);
}

static void add_caption(Text *text, const Show *show, const MoveEvent *event) {
    const Figures *figures = &event->reply->figures;
    text_print(text, "%d%s %s", move_number_of(event->ply + (show->start.turn == BLACK)),
               event->before->turn == WHITE ? "." : "...",
               player_move(event->before, event->move).text);
    if (figures->depth > 0) {
        text_add(text, "  score ");
        text_add_reported_score(text, figures->score);
        text_print(text, ", depth %d", figures->depth);
    }
    if (figures->nodes_per_second > 0) {
        text_print(text, ", %.0f kN/s", (double)figures->nodes_per_second / 1000);
    }
    text_print(text, "  (%.3f s)", (double)event->reply->time / 1e6);
}

static void show_move(const MoveEvent *event, void *context) {
    Show *show = context;
    const Millis early = show->last_shown + show->pace - clock_millis();
    if (early > 0) {
        sleep_millis((int)early);
    }
    show->last_shown = clock_millis();

    char caption[160];
    Text text = text_in(caption, sizeof caption);
    add_caption(&text, show, event);
    if (show->forces_escapes || console_has_escapes(stdout)) {
        printf("\x1B[%dA\x1B[J", FRAME_LINES); // draws over the last frame
    } else {
        putchar('\n');
    }
    const Position after = position_after(event->before, event->move);
    print_frame(show, &after, &event->move, event->clocks, caption);
}

static bool show_game(Show *show, const Terms *terms, uint64_t seed, FILE *pdn, Error *error) {
    const Micros clocks[2] = {show->entrants[WHITE].clock.initial * 1000,
                              show->entrants[BLACK].clock.initial * 1000};
    printf("%s against %s\n\n", show->players[WHITE].title, show->players[BLACK].title);
    print_frame(show, &show->start, NULL, clocks, "");
    show->last_shown = clock_millis();
    PlayedGame played = play_game(&(Pairing){
        {&show->players[WHITE], &show->players[BLACK]}, show->start, seed, terms, show_move, show});
    printf("\n%s: %s\n", result_text(played.record.result), played.reason);
    const bool is_saved = pdn == NULL ||
                          write_pdn(pdn, &played.record, square_style(show->wants_numbers)) ||
                          FAIL(error, "cannot save the game: %s", strerror(errno));
    pdn_game_free(&played.record);
    return is_saved;
}

int run_game(int argc, char **argv) {
    Show show = {.start = position_start()};
    Terms terms = USUAL_TERMS;
    const char *fen = NULL;
    const char *path = NULL;
    int64_t seed = 1;
    const Flag flags[] = {
        {"fen", "FEN", "the position, in place of the start", .text = &fen},
        TERMS_FLAGS(terms),
        {"pace", "MS", "show each position at least this long, off the clocks (0)",
         .number = &show.pace, .max = 60000},
        {"colour", NULL, "draw in colour and in place, even into a pipe",
         .is_on = &show.forces_escapes},
        {"seed", "N", "fixes the moves of \"random\" (1)", .number = &seed, .max = INT64_MAX},
        {"pdn", "FILE", "append the game to this file", .text = &path},
        numbers_flag(&show.wants_numbers),
        {0},
    };
    const Syntax syntax = {"arena game WHITE BLACK [FLAGS]",
                           "Shows one game, move by move.\n\n" ENTRANT_HELP, flags, 2, 2};
    char **players = read_arguments(&syntax, argc, argv).values;

    Error error;
    FILE *pdn = NULL;
    const bool is_shown =
        parse_entrants(players, 2, terms.shared, show.entrants, &error) &&
        (fen == NULL || parse_position(fen, &show.start, &error)) &&
        player_start(&show.players[WHITE], &show.entrants[WHITE], &error) &&
        player_start(&show.players[BLACK], &show.entrants[BLACK], &error) &&
        open_games_to_append(path, square_style(show.wants_numbers), &pdn, &error) &&
        show_game(&show, &terms, (uint64_t)seed, pdn, &error);
    player_finish(&show.players[WHITE]);
    player_finish(&show.players[BLACK]);
    close_if_open(pdn);
    return is_shown ? EXIT_SUCCESS : complain("%s", error.text);
}
