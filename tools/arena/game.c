// One game: as it is shown, and as it is kept.
#include "arena/commands.h"
#include "common/board_drawing.h"
#include "common/console.h"
#include "common/files.h"
#include "notation/fen.h"
#include "notation/player_move.h"

static const PlayerSpec *spec_of(const MatchGame *played, Side side) {
    return ((const Player *)played->players[side])->spec;
}

// Such as "+0.31", or "+X5" for a win in five moves and "+D5" for one from a database.
static Formatted score_text(int32_t score) {
    enum { DATABASE_WIN = 30000, LONGEST_WIN = 1000 };
    const int64_t size = llabs(score);
    const int64_t win = size > DATABASE_WIN ? KALLISTO_WIN : DATABASE_WIN;
    if (size > win || size <= win - LONGEST_WIN) {
        return formatted("%+.2f", score / 100.0);
    }
    return formatted("%c%c%d", score > 0 ? '+' : '-', win == KALLISTO_WIN ? 'X' : 'D',
                     (int)(win - size + 1) / 2);
}

Formatted termination_of(const MatchGame *played) {
    static const char *const FORFEITS[FORFEIT_COUNT] = {"", "made an illegal move", "crashed",
                                                        "hung", "lost on time"};
    const Ruling ruling = played->ruling;
    if (played->forfeit != FORFEIT_NONE) {
        const Side loser = played->result == result_won_by(WHITE) ? BLACK : WHITE;
        return formatted("%s %s%s%s", spec_of(played, loser)->name, FORFEITS[played->forfeit],
                         played->detail.text[0] != '\0' ? ": " : "", played->detail.text);
    }
    if (played->result != RESULT_DRAW) {
        return formatted("%s has no move", spec_of(played, ruling.side)->name);
    }
    return formatted("%s", ruling.cause == CAUSE_DRAW_RULE ? verdict_text(ruling.rule)
                           : ruling.cause == CAUSE_LENGTH  ? "the limit on the length of a game"
                                                           : "drawn by the endgame table");
}

bool save_game(const Event *event, const MatchGame *played, int round, Error *error) {
    if (event->pdn_file == NULL) {
        return true;
    }
    PdnGame record = pdn_game_from(&played->start);
    record.result = played->result;
    pdn_set_tag(&record, "Event", "Arena");
    char words[LINE_SIZE];
    for (int turn = 0; turn < 2; turn++) {
        const Side side = side_in_order(played->start.variant, turn);
        Text settings = text_in(words, sizeof words);
        text_add_settings(&settings, spec_of(played, side));
        pdn_set_tag(&record, side_name(side), spec_of(played, side)->name);
        if (settings.length > 0) {
            pdn_set_tag(&record, side == WHITE ? "WhiteSettings" : "BlackSettings", words + 1);
        }
    }
    pdn_set_tag(&record, "Termination", termination_of(played).text);
    if (round > 0) {
        pdn_set_tag(&record, "Round", formatted("%d", round).text);
    }
    for (uint32_t ply = 0; ply < played->game.plies; ply++) {
        const Reply *reply = &played->replies[ply];
        Text comment = text_in(words, sizeof words);
        if (reply->depth > 0) {
            text_print(&comment, "%s/%d ", score_text(reply->score).text, reply->depth);
        }
        text_print(&comment, "%.3fs", (double)reply->time / 1e6);
        pdn_add_move(&record, reply->move);
        if (reply->time > 0) {
            pdn_add_comment(&record, words);
        }
    }
    const bool is_saved = write_pdn(event->pdn_file, &record, square_style(event->wants_numbers)) ||
                          FAIL(error, "cannot write %s: %s", event->pdn, system_error());
    pdn_game_free(&record);
    return is_saved;
}

static void print_clock(const MatchGame *played, Side side) {
    const PlayerSpec *spec = spec_of(played, side);
    printf("%s  %s", side_name(side), spec->name);
    if (spec->kind != PLAYER_RANDOM && spec->clock.initial > 0) {
        printf("  %.2f s", (double)played->clocks[side] / 1e6);
    }
    putchar('\n');
}

static void print_board(const MatchGame *played, BoardView view) {
    print_clock(played, BLACK);
    fputs(board_drawing(&played->game.position, view).text, stdout);
    print_clock(played, WHITE);
}

static void show_game(MatchGame *played, Millis pace, bool forces_escapes) {
    BoardView view = {.has_colour = forces_escapes || console_has_colour(stdout)};
    print_board(played, view);
    putchar('\n');
    for (int ply = first_ply(&played->start); played->result == RESULT_UNKNOWN; ply++) {
        fflush(stdout);
        const Micros due = deadline_in(pace);
        const Position before = played->game.position;
        const Reply *reply = &played->replies[played->game.plies];
        play_move(played);
        if (played->forfeit != FORFEIT_NONE) {
            return;
        }
        sleep_millis(millis_until(due));
        if (forces_escapes || console_has_escapes(stdout)) {
            printf("\x1B[%dA\x1B[J", BOARD_DRAWING_LINES + 3); // draws over the last frame
        } else {
            putchar('\n');
        }
        view.last_move = &reply->move;
        print_board(played, view);
        fputs(numbered_move(ply, player_move(&before, reply->move)).text, stdout);
        if (reply->depth > 0) {
            printf("  score %s, depth %d", score_text(reply->score).text, reply->depth);
        }
        if (reply->nodes_per_second > 0) {
            printf(", %.0f kN/s", (double)reply->nodes_per_second / 1000);
        }
        printf("  (%.3f s)\n", (double)reply->time / 1e6);
    }
}

int run_game(int argc, char **argv) {
    static Event event = {.terms.patience = USUAL_PATIENCE};
    const char *fen = NULL;
    int64_t pace = 0;
    int64_t seed = 1;
    bool forces_escapes = false;
    const Flag flags[] = {
        {"fen", "FEN", "the position, in place of the start", .text = &fen},
        EVENT_FLAGS(event),
        {"pace", "MS", "show each position at least this long, off the clocks (0)", .number = &pace,
         .max = 60000},
        {"colour", NULL, "draw in colour and in place, even into a pipe", .is_on = &forces_escapes},
        {"seed", "N", "fixes the moves of \"random\" (1)", .number = &seed, .max = INT64_MAX},
        {0},
    };
    const Syntax syntax = {"arena game WHITE BLACK [FLAGS]",
                           "Shows one game, move by move.\n\n" PLAYER_HELP, flags, 2, 2};
    char **operands = read_arguments(&syntax, argc, argv).values;

    static Player players[2];
    static MatchGame played;
    played.terms = event.terms;
    played.start = position_start(event.shared.variant);
    for (Side side = WHITE; side <= BLACK; side++) {
        played.players[side] = &players[side].contestant;
        played.seeds[side] = scramble((uint64_t)seed) + side;
    }
    Error error;
    bool is_well =
        parse_player_specs(operands, 2, event.shared, event.specs, &error) &&
        (fen == NULL || parse_position(event.shared.variant, fen, &played.start, &error)) &&
        player_start(&players[WHITE], &event.specs[WHITE], &error) &&
        player_start(&players[BLACK], &event.specs[BLACK], &error) &&
        open_games_to_append(event.pdn, square_style(event.wants_numbers), &event.pdn_file, &error);
    if (is_well) {
        printf("%s against %s\n\n", players[WHITE].title, players[BLACK].title);
        begin_game(&played);
        show_game(&played, pace, forces_escapes);
        printf("\n%s: %s\n", result_text(played.start.variant, played.result),
               termination_of(&played).text);
        is_well = save_game(&event, &played, 0, &error);
    }
    player_finish(&players[WHITE]);
    player_finish(&players[BLACK]);
    close_if_open(event.pdn_file);
    return is_well ? EXIT_SUCCESS : complain("%s", error.text);
}
