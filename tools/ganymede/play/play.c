// A game in the terminal: it shows the board, reads moves and commands, and replies.
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/random.h"
#include "base/words.h"
#include "common/board_drawing.h"
#include "common/console.h"
#include "common/console_language.h"
#include "common/pdn_output.h"
#include "common/text_file.h"
#include "embedded.h"
#include "ganymede/arguments.h"
#include "ganymede/commands.h"
#include "ganymede/play/saved_game.h"
#include "live/manners.h"
#include "notation/fen.h"
#include "notation/folded_text.h"
#include "notation/player_move.h"
#include "rules/movegen.h"
#include "verdict/line_text.h"

enum { DEFAULT_MOVE_TIME = 500, LEVEL_NOT_GIVEN = -1 };

static Engine *engine;
static LiveGame live;
static SavedFile saved;
static Millis move_time;     // the most for a reply, or 0 to go by the clock alone
static Millis longest_pause; // of a limited level
static bool is_flipped;
static bool has_quit;
static Language users_language; // for complaints; the game itself is in that of the output

static int level(void) {
    const Options options = engine_options(engine);
    return options_level(&options);
}

static void show_clocks(void) {
    for (int turn = 0; turn < 2; turn++) {
        const Side side = side_in_order(live.start.variant, turn);
        const int64_t seconds = (live_game_clock(&live, side, clock_millis()) + 999) / 1000;
        printf("    %s %d:%02d", side == WHITE ? _("White") : _("Black"), (int)(seconds / 60),
               (int)(seconds % 60));
    }
    putchar('\n');
}

static void show_ending(void) {
    char chars[ERROR_TEXT_SIZE];
    Text ending = text_in(chars, sizeof chars);
    text_add_ruling(&ending, live.ruling, output_language());
    printf("%s (%s).\n", chars, result_text(live.start.variant, live.ruling.result));
    say("Type save, undo or quit.\n");
}

static void show_board(void) {
    const BoardView view = {
        .has_colour = console_has_colour(stdout),
        .is_flipped = is_flipped,
        .last_move = live.game.plies > 0 ? &live.moves[live.game.plies - 1] : NULL,
    };
    printf("\n%s", board_drawing(&live.game.position, view).text);
    if (live_game_has_clocks(&live)) {
        show_clocks();
    }
    if (live_game_is_over(&live)) {
        show_ending();
    }
}

static void print_move_number(void) {
    const int ply = first_ply(&live.start) + (int)live.game.plies;
    printf("%d%s ", move_number_of(ply), number_dots(ply));
}

// True if the mover has just lost on time.
static bool flag_falls(void) {
    const bool falls = live_game_charge(&live, clock_millis());
    if (falls) {
        saved.is_behind = true;
        show_ending();
    }
    return falls;
}

// At the moment to which the mover has been charged, so that the flag cannot fall in between.
static void play(Move move) {
    live_game_play(&live, move, live.since);
    saved.is_behind = true;
    show_board();
}

static Answer think(Purpose purpose, Limits limits) {
    const Request request = {purpose, limits, .line_count = 1, .listener = terminal_listener()};
    fflush(stdout);
    engine_set_game(engine, &live.game);
    return engine_search(engine, &request);
}

// The mover does, who is the person whenever a game in play takes a command.
static void resign(void) {
    live_game_resign(&live, live.game.position.turn, clock_millis());
    saved.is_behind = true;
    show_ending();
}

static void wait_until(Millis moment) {
    enum { NAP = 20 };
    while (clock_millis() + NAP <= moment && !console_was_interrupted()) {
        sleep_millis(NAP);
    }
}

static void reply(void) {
    const Position *position = &live.game.position;
    const Millis now = clock_millis();
    const Millis pause = thinking_time(&live, level(), now);
    const Millis due = now + min_int64(pause, longest_pause);
    if (looks_hopeless(&live, level(), now) &&
        is_proven_lost(engine, &live.game, terminal_listener())) {
        wait_until(due);
        resign();
        return;
    }
    const Limits limits = {
        .has_clock = live_game_has_clocks(&live),
        .clock = {live_game_clock(&live, position->turn, clock_millis()),
                  live.terms.control.increment, 0, 0},
        .move_time = move_time == 0 && !live_game_is_ticking(&live) ? DEFAULT_MOVE_TIME : move_time,
    };
    const Answer answer = think(PURPOSE_PLAY, limits);
    wait_until(due);
    if (console_was_interrupted() || flag_falls()) {
        return;
    }
    print_move_number();
    say("Ganymede plays %s\n", player_move(position, answer.best.moves[0]).text);
    // A level is a sparring partner, and does not give the result away.
    if (answer.best.exact != EXACT_NONE && level() == 0) {
        say(position->turn == WHITE ? N_("Proven for White: %s\n") : N_("Proven for Black: %s\n"),
            verdict_in(output_language(), &answer.best).text);
    }
    play(answer.best.moves[0]);
}

static void give_hint(void) {
    const Answer answer = think(PURPOSE_ANALYSIS, (Limits){.move_time = DEFAULT_MOVE_TIME});
    say("Hint: %s (%s)\n", player_move(&answer.position, answer.best.moves[0]).text,
        verdict_in(output_language(), &answer.best).text);
    print_move_verdicts(engine, &live.game);
}

static void list_moves(void) {
    const Position *position = &live.game.position;
    MoveList list;
    generate_moves(position, &list);
    say("Legal moves:");
    for (int i = 0; i < list.count; i++) {
        printf(" %s", player_move(position, list.moves[i]).text);
    }
    putchar('\n');
}

static void undo(void) {
    if (live_game_take_back(&live, clock_millis())) {
        saved.is_behind = true;
        show_board();
    } else {
        say("There is no move of yours to take back.\n");
    }
}

static void flip(void) {
    is_flipped = !is_flipped;
    show_board();
}

static void redraw(void) {
    show_board();
    puts(fen_of(&live.game.position).text);
}

// The word is marked, and a catalogue may give it several translations with "|" between them.
static bool starts_in_any_language(const char *line, const char *word) {
    for (Language language = 0; language < language_count(); language++) {
        if (starts_with_any(line, translate(language, word))) {
            return true;
        }
    }
    return false;
}

static bool change_level(const char *name, Error *error) {
    const bool is_child = starts_in_any_language(name, NC_("typed", "child"));
    return (is_child || engine_set_option(engine, "Level", name, error)) &&
           engine_set_number(engine, "Child", is_child, error);
}

static void set_level(const char *argument) {
    Error error;
    if (*argument != '\0' && !change_level(argument, &error)) {
        puts(error.text);
    } else if (level() == CHILD_LEVEL) {
        say("Ganymede plays below level 1, so that a child can win.\n");
    } else if (level() == 0) {
        say("Ganymede is at full strength; \"level 1\" to \"level %d\" are easier.\n", MAX_LEVEL);
    } else {
        say("Ganymede is at level %d of %d.\n", level(), MAX_LEVEL);
    }
}

static bool try_to_save(const char *path) {
    Error error;
    const Language spoken = speak(users_language);
    const bool is_saved = save_game(&live, level(), path, &saved, &error);
    if (is_saved) {
        say("The game is saved in %s\n", saved.path);
    } else {
        complain("%s", error.text);
    }
    speak(spoken);
    return is_saved;
}

// A name that was pasted or dragged in may come in quotes.
static void save(const char *argument) {
    const int length = (int)strlen(argument);
    const int quote = length >= 2 && argument[0] == '"' && argument[length - 1] == '"';
    char path[PATH_SIZE + 1];
    snprintf(path, sizeof path, "%.*s", length - 2 * quote, argument + quote);
    try_to_save(path);
}

static void quit(void) { has_quit = true; }

static void show_help(void);

typedef struct {
    const char *names; // taken in every language; the help shows the first
    const char *argument;
    const char *help; // NULL for the last
    void (*run)(void);
    void (*run_with)(const char *argument);
    bool needs_game_in_play;
} TypedCommand;

// TRANSLATORS: what is "typed" is in small letters. Add other words for it after a "|".
static const TypedCommand COMMANDS[] = {
    {NC_("typed", "hint"), NULL, N_("suggest a move"), .run = give_hint,
     .needs_game_in_play = true},
    {NC_("typed", "moves"), NULL, N_("list the legal moves"), .run = list_moves,
     .needs_game_in_play = true},
    {NC_("typed", "undo"), NULL, N_("take back your last move"), .run = undo},
    {NC_("typed", "flip"), NULL, N_("turn the board round"), .run = flip},
    {NC_("typed", "board"), NULL, N_("show the board again, and its FEN"), .run = redraw},
    {NC_("typed", "level"), N_("[N]"), N_("show or change the level; \"child\" is below 1"),
     .run_with = set_level},
    {NC_("typed", "resign"), NULL, N_("give up the game"), .run = resign,
     .needs_game_in_play = true},
    {NC_("typed", "save"), N_("[FILE]"), N_("write the game as PDN"), .run_with = save},
    {NC_("typed", "quit|exit"), NULL, N_("save the game and leave"), .run = quit},
    {NC_("typed", "help|?"), .run = show_help},
};

static int name_length(const TypedCommand *command) { return (int)strcspn(_(command->names), "|"); }

static int name_columns(const TypedCommand *command) {
    return columns_of(_(command->names), (size_t)name_length(command));
}

static void show_help(void) {
    say("Type a move like %s, or a capture with every landing square, or:\n",
        move_examples(live.start.variant));
    int widest = 0;
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        widest = max_int(widest, name_columns(&COMMANDS[i]));
    }
    for (const TypedCommand *command = COMMANDS; command->help != NULL; command++) {
        const char *argument = command->argument != NULL ? _(command->argument) : "";
        printf("  %.*s%*s %-*s %s\n", name_length(command), _(command->names),
               widest - name_columns(command), "", field_width(argument, 7), argument,
               _(command->help));
    }
}

static const TypedCommand *command_in(const char *line) {
    // "level=3" must not pass for a bare "level".
    const bool stands_apart = *word_end(line) == '\0' || is_space(*word_end(line));
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (starts_in_any_language(line, COMMANDS[i].names) &&
            (stands_apart || COMMANDS[i].run != NULL)) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

static void run_command(char *line) {
    const TypedCommand *command = command_in(line);
    const bool is_late = flag_falls();
    Move move;
    Error error;
    if (live_game_is_over(&live) && (command == NULL || command->needs_game_in_play)) {
        fputs(is_late ? "" : _("The game is over. Type save, undo or quit.\n"), stdout);
    } else if (command != NULL && command->run != NULL) {
        command->run();
    } else if (command != NULL) {
        take_word(&line);
        command->run_with(trimmed(line));
    } else if (parse_entered_move(line, &live.game.position, &move, &error)) {
        play(move);
    } else if (*line != '\0') {
        puts(error.text);
    }
}

static void ask(void) {
    if (!live_game_is_over(&live)) {
        print_move_number();
        say("Your move");
    }
    fputs("> ", stdout);
    fflush(stdout);
    const Text *line = console_read_line();
    if (line == NULL) {
        putchar('\n');
        has_quit = true;
        return;
    }
    if (!console_is_terminal(stdin)) {
        puts(excerpt_of(line->chars).text); // as a terminal would have echoed it
    }
    if (line->was_cut) {
        say("A line of more than %d bytes is refused.\n", MAX_LINE_BYTES);
    } else {
        run_command(trimmed(line->chars));
    }
}

static int leave(void) {
    if (saved.is_behind && live.game.plies > 0 && !try_to_save("")) {
        say("Here is the game, to copy:\n\n");
        write_game(stdout, &live, level(), saved.squares);
        return EXIT_FAILURE;
    }
    if (saved.path[0] != '\0' && !live_game_is_over(&live)) {
        const Options options = engine_options(engine);
        say("To go on: ganymede play --level %d%s%s --resume \"%s\"\n", options.level,
            options.plays_child ? " --child" : "",
            saved.squares == SQUARES_BY_NUMBER ? " --numbers" : "", saved.path);
    }
    return EXIT_SUCCESS;
}

// Until "quit", an interrupt or the end of input. Then it saves what is not saved.
static int play_in_terminal(void) {
    console_catch_interrupts();
    users_language = speak(output_language()); // the core's errors go to standard output
    is_flipped = live.terms.person == BLACK;
    if (live.start.variant != DEFAULT_VARIANT) {
        say("The rules are those of %s. ", _(rules_of(&live.start)->title));
    }
    fputs(live.terms.person == WHITE ? _("You play White. ") : _("You play Black. "), stdout);
    set_level("");
    say("Type a move such as %s, or hint, undo, moves, flip, resign, save, help, quit.\n",
        rules_of(&live.start)->numbers_squares ? "11-15" : "c3-d4");
    show_board();
    while (!has_quit && !console_was_interrupted()) {
        if (live_game_is_over(&live) || live.game.position.turn == live.terms.person) {
            ask();
        } else {
            reply();
        }
    }
    return leave();
}

static Side side_from_flag(const char *name) {
    if (equal_ignoring_case(name, "random")) {
        return scramble((uint64_t)clock_micros()) % 2 == 0 ? WHITE : BLACK;
    }
    if (equal_ignoring_case(name, "white") || equal_ignoring_case(name, "w")) {
        return WHITE;
    }
    if (equal_ignoring_case(name, "black") || equal_ignoring_case(name, "b")) {
        return BLACK;
    }
    exit(complain("--side must be white, black or random, not \"%s\"", excerpt_of(name).text));
}

static TimeControl time_control_from_flag(const char *string) {
    enum { MINUTE = 60000, LONGEST = 24 * 60 * MINUTE };
    Excerpt minutes = excerpt_of(string);
    char *plus = strchr(minutes.text, '+');
    if (plus != NULL) {
        *plus = '\0';
    }
    TimeControl control = {0};
    if (!parse_scaled(minutes.text, MINUTE, &control.initial) ||
        (plus != NULL && !parse_scaled(plus + 1, 1000, &control.increment)) ||
        control.initial <= 0 || control.initial > LONGEST || control.increment < 0 ||
        control.increment > LONGEST) {
        exit(complain("--clock must be minutes+seconds, such as 5+3, up to a day, not \"%s\"",
                      excerpt_of(string).text));
    }
    return control;
}

static void set_up_board(const char *fen, const char *moves, const char *resumed_file) {
    const Variant variant = engine_variant(engine);
    if (resumed_file == NULL) {
        PdnGame record = record_from_arguments(variant, fen, moves);
        live_game_resume(&live, live.terms, &record, clock_millis());
        live.terms.person = live.game.position.turn;
        pdn_game_free(&record);
    } else if (fen != NULL || moves != NULL) {
        exit(complain("give %s or --resume, not both", fen != NULL ? "--fen" : "--moves"));
    } else if (!resume_game(&live, variant, resumed_file)) {
        exit(EXIT_FAILURE);
    }
}

int run_play(int argc, char **argv) {
    const char *side = NULL, *clock = NULL, *seconds = NULL, *fen = NULL, *moves = NULL;
    const char *resumed_file = NULL;
    int64_t chosen_level = LEVEL_NOT_GIVEN;
    bool wants_numbers = false, is_child = false;
    EngineChoice choice = {0};
    const Flag flags[] = {
        {"side", N_("SIDE"), N_("yours: white, black or random (the side to move)"), .text = &side},
        {"level", "N", N_("from 1 (weakest) to 9; 0 is full strength (0)"), .number = &chosen_level,
         .max = MAX_LEVEL},
        {"child", NULL, N_("play below level 1, so that a child can win"), .is_on = &is_child},
        {"clock", N_("M[+S]"), N_("minutes each, and seconds added a move, such as 5+3 (none)"),
         .text = &clock},
        {"time", N_("SECONDS"), N_("the most for a reply (at full strength 0.5, or by the clock)"),
         .text = &seconds},
        {"fen", "FEN", N_("the position, in place of the start"), .text = &fen},
        moves_flag(&moves),
        {"resume", N_("FILE"), N_("go on with a game saved as PDN"), .text = &resumed_file},
        encoding_flag(),
        numbers_flag(&wants_numbers),
        ENGINE_FLAGS(&choice),
        {0},
    };
    const Syntax syntax = {
        N_("ganymede play [FLAGS]"),
        N_("Plays a game against you. However you leave, the game is saved as PDN."), flags, 0, 0};
    read_arguments(&syntax, argc, argv);

    live.terms.table_of = embedded_table;
    saved.squares = square_style(wants_numbers);
    move_time = time_from_flag(seconds, clock == NULL ? DEFAULT_MOVE_TIME : 0);
    // A script has no use for a person's pace.
    longest_pause = !console_is_terminal(stdin) ? 0 : seconds != NULL ? move_time : INT64_MAX;
    if (clock != NULL) {
        live.terms.control = time_control_from_flag(clock);
    }
    engine = chosen_engine(&choice);
    set_up_board(fen, moves, resumed_file);
    if (side != NULL) {
        live.terms.person = side_from_flag(side);
    }
    engine_set_game(engine, &live.game);
    if (chosen_level != LEVEL_NOT_GIVEN) {
        engine_set_number(engine, "Level", chosen_level, NULL);
    }
    if (is_child) {
        change_level("child", NULL);
    }
    const Listener listener = terminal_listener();
    engine_prepare(engine, &listener);
    live.since = clock_millis(); // the preparing is on nobody's clock
    const int status = play_in_terminal();
    engine_destroy(engine);
    return status;
}
