#include "ganymede/play/dialogue.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/words.h"
#include "common/board_drawing.h"
#include "common/console.h"
#include "ganymede/arguments.h"
#include "ganymede/score_text.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "rules/movegen.h"

static int level_of(const Dialogue *dialogue) { return engine_options(dialogue->engine).level; }

static void show_clocks(const Sitting *sitting) {
    for (Side side = WHITE; side <= BLACK; side++) {
        const int64_t seconds = max_int64(sitting_clock(sitting, side) + 999, 0) / 1000;
        printf("    %s %d:%02d", side_name(side), (int)(seconds / 60), (int)(seconds % 60));
    }
    putchar('\n');
}

static void show_ending(const Sitting *sitting) {
    printf("%s (%s).\n", sitting->ending, result_text(sitting->result));
    puts("Type save, undo or quit.");
}

static void show_board(const Dialogue *dialogue) {
    const Sitting *sitting = &dialogue->sitting;
    const BoardView view = {
        .has_colour = console_has_colour(stdout),
        .is_flipped = dialogue->is_flipped,
        .last_move = sitting->turn_count > 0 ? &sitting->turns[sitting->turn_count - 1].move : NULL,
    };
    printf("\n%s", board_drawing(&sitting->game.position, view).text);
    if (sitting_has_clocks(sitting)) {
        show_clocks(sitting);
    }
    if (sitting_is_over(sitting)) {
        show_ending(sitting);
    }
}

static void print_move_number(const Sitting *sitting) {
    printf("%d%s ", sitting_move_number(sitting),
           sitting->game.position.turn == WHITE ? "." : "...");
}

// True if the mover has just lost on time.
static bool flag_falls(Sitting *sitting) {
    const bool was_over = sitting_is_over(sitting);
    sitting_check_flag(sitting);
    if (was_over || !sitting_is_over(sitting)) {
        return false;
    }
    show_ending(sitting);
    return true;
}

static Answer think(const Dialogue *dialogue, Purpose purpose, Limits limits) {
    const Request request = {
        .purpose = purpose, .limits = limits, .line_count = 1, .listener = terminal_listener()};
    fflush(stdout);
    engine_set_game(dialogue->engine, &dialogue->sitting.game);
    return engine_search(dialogue->engine, &request);
}

static void reply(Dialogue *dialogue) {
    Sitting *sitting = &dialogue->sitting;
    const Position *position = &sitting->game.position;
    const Limits limits = {
        .has_clock = sitting_has_clocks(sitting),
        .clock = {sitting_clock(sitting, position->turn), sitting->control.increment, 0, 0},
        .move_time = dialogue->move_time,
    };
    const Answer answer = think(dialogue, PURPOSE_PLAY, limits);
    if (console_was_interrupted() || flag_falls(sitting)) {
        return;
    }
    print_move_number(sitting);
    printf("Ganymede plays %s\n", player_move(position, answer.best.moves[0]).text);
    sitting_play(sitting, answer.best.moves[0]);
    show_board(dialogue);
}

static void play_typed_move(Dialogue *dialogue, const char *typed) {
    Move move;
    Error error;
    if (parse_player_move(typed, &dialogue->sitting.game.position, &move, &error)) {
        sitting_play(&dialogue->sitting, move);
        show_board(dialogue);
    } else {
        puts(error.text);
    }
}

static void give_hint(Dialogue *dialogue) {
    const Answer answer =
        think(dialogue, PURPOSE_ANALYSIS, (Limits){.move_time = DEFAULT_MOVE_TIME});
    printf("Hint: %s (%s)\n", player_move(&answer.position, answer.best.moves[0]).text,
           score_text(answer.best.score).text);
}

static void list_moves(Dialogue *dialogue) {
    const Position *position = &dialogue->sitting.game.position;
    MoveList list;
    generate_moves(position, &list);
    fputs("Legal moves:", stdout);
    for (int i = 0; i < list.count; i++) {
        printf(" %s", player_move(position, list.moves[i]).text);
    }
    putchar('\n');
}

static void undo(Dialogue *dialogue) {
    if (sitting_undo(&dialogue->sitting)) {
        show_board(dialogue);
    } else {
        puts("There is no move of yours to take back.");
    }
}

static void flip(Dialogue *dialogue) {
    dialogue->is_flipped = !dialogue->is_flipped;
    show_board(dialogue);
}

static void redraw(Dialogue *dialogue) {
    show_board(dialogue);
    puts(fen_of(&dialogue->sitting.game.position).text);
}

static void set_level(Dialogue *dialogue, const char *argument) {
    Error error;
    if (*argument != '\0' && !engine_set_option(dialogue->engine, "Level", argument, &error)) {
        puts(error.text);
    } else if (level_of(dialogue) == 0) {
        printf("Ganymede is at full strength; \"level 1\" to \"level %d\" are easier.\n",
               MAX_LEVEL);
    } else {
        printf("Ganymede is at level %d of %d.\n", level_of(dialogue), MAX_LEVEL);
    }
}

static void resign(Dialogue *dialogue) {
    sitting_resign(&dialogue->sitting);
    show_ending(&dialogue->sitting);
}

static bool try_to_save(Dialogue *dialogue, const char *path) {
    Error error;
    if (!save_sitting(&dialogue->sitting, level_of(dialogue), path, &dialogue->saved, &error)) {
        fflush(stdout);
        complain("%s", error.text);
        return false;
    }
    printf("The game is saved in %s\n", dialogue->saved.path);
    return true;
}

// A name that was pasted or dragged in may come in quotes.
static void save(Dialogue *dialogue, const char *argument) {
    const int length = (int)strlen(argument);
    const int quote = length >= 2 && argument[0] == '"' && argument[length - 1] == '"';
    char path[PATH_SIZE + 1];
    Text text = text_in(path, sizeof path);
    text_print(&text, "%.*s", length - 2 * quote, argument + quote);
    try_to_save(dialogue, path);
}

static void quit(Dialogue *dialogue) { dialogue->has_quit = true; }

static void show_help(Dialogue *dialogue);

typedef struct {
    const char *name;
    const char *argument;
    const char *help; // NULL for another name of a command
    void (*run)(Dialogue *dialogue);
    void (*run_with)(Dialogue *dialogue, const char *argument);
    bool needs_game_in_play;
} Order;

static const Order ORDERS[] = {
    {"hint", "", "suggest a move", .run = give_hint, .needs_game_in_play = true},
    {"moves", "", "list the legal moves", .run = list_moves, .needs_game_in_play = true},
    {"undo", "", "take back your last move", .run = undo},
    {"flip", "", "turn the board round", .run = flip},
    {"board", "", "show the board again, and its FEN", .run = redraw},
    {"level", "[N]", "show or change the level", .run_with = set_level},
    {"resign", "", "give up the game", .run = resign, .needs_game_in_play = true},
    {"save", "[FILE]", "write the game as PDN", .run_with = save},
    {"quit", "", "save the game and leave", .run = quit},
    {"exit", "", NULL, .run = quit},
    {"help", "", NULL, .run = show_help},
    {"?", "", NULL, .run = show_help},
};

static void show_help(Dialogue *dialogue) {
    (void)dialogue;
    puts("Type a move (c3-d4, cd4, 22-18), a capture (d4:b6, or every landing square), or:");
    for (const Order *order = ORDERS; order < ORDERS + COUNT_OF(ORDERS); order++) {
        if (order->help != NULL) {
            printf("  %-6s %-7s %s\n", order->name, order->argument, order->help);
        }
    }
}

static const Order *order_in(const char *line) {
    for (int i = 0; i < COUNT_OF(ORDERS); i++) {
        if (starts_with_word(line, ORDERS[i].name)) {
            return &ORDERS[i];
        }
    }
    return NULL;
}

static void obey(Dialogue *dialogue, char *line) {
    const Order *order = order_in(line);
    const bool is_late = flag_falls(&dialogue->sitting);
    if (sitting_is_over(&dialogue->sitting) && (order == NULL || order->needs_game_in_play)) {
        fputs(is_late ? "" : "The game is over. Type save, undo or quit.\n", stdout);
    } else if (order != NULL && order->run != NULL) {
        order->run(dialogue);
    } else if (order != NULL) {
        take_word(&line);
        order->run_with(dialogue, trimmed(line));
    } else if (*line != '\0') {
        play_typed_move(dialogue, line);
    }
}

static void ask(Dialogue *dialogue) {
    if (!sitting_is_over(&dialogue->sitting)) {
        print_move_number(&dialogue->sitting);
        fputs("Your move", stdout);
    }
    fputs("> ", stdout);
    fflush(stdout);
    const Text *line = console_read_line();
    if (line == NULL) {
        putchar('\n');
        dialogue->has_quit = true;
        return;
    }
    if (!console_is_terminal(stdin)) {
        puts(excerpt_of(line->chars).text); // as a terminal would have echoed it
    }
    if (line->was_cut) {
        printf("A line of more than %d bytes is refused.\n", MAX_LINE_BYTES);
    } else {
        obey(dialogue, trimmed(line->chars));
    }
}

static int leave(Dialogue *dialogue) {
    const Sitting *sitting = &dialogue->sitting;
    if (sitting->is_unsaved && sitting->turn_count > 0 && !try_to_save(dialogue, "")) {
        puts("Here is the game, to copy:\n");
        write_sitting(stdout, sitting, level_of(dialogue), dialogue->saved.squares);
        return EXIT_FAILURE;
    }
    if (dialogue->saved.path[0] != '\0' && !sitting_is_over(sitting)) {
        printf("To go on: ganymede play --level %d%s --resume \"%s\"\n", level_of(dialogue),
               dialogue->saved.squares == SQUARES_BY_NUMBER ? " --numbers" : "",
               dialogue->saved.path);
    }
    return EXIT_SUCCESS;
}

int hold_dialogue(Dialogue *dialogue) {
    const Sitting *sitting = &dialogue->sitting;
    console_catch_interrupts();
    dialogue->is_flipped = sitting->person == BLACK;
    printf("You play %s. ", side_name(sitting->person));
    set_level(dialogue, "");
    puts("Type a move such as c3-d4, or hint, undo, moves, flip, resign, save, help, quit.");
    show_board(dialogue);
    while (!dialogue->has_quit && !console_was_interrupted()) {
        if (sitting_is_over(sitting) || sitting->game.position.turn == sitting->person) {
            ask(dialogue);
        } else {
            reply(dialogue);
        }
    }
    return leave(dialogue);
}
