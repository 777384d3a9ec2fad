#include <string.h>

#include "common/command.h"
#include "common/console.h"
#include "embedded.h"
#include "ganymede/commands.h"
#include "ganymede/desktop/desktop.h"
#include "ganymede/desktop/users_language.h"
#include "tablegen/tablegen.h"

static int run_tables(int argc, char **argv) { return run_tables_on(embedded_table, argc, argv); }

static const Command COMMANDS[] = {
    {"board", N_("open the board in the browser"), run_board},
    {"play", N_("play a game in the terminal"), run_play},
    {"analyse", N_("show the best lines of a position"), run_analyse},
    {"solve", N_("prove the result of a position or a study"), run_solve},
    {"prepare", N_("rate every move of some positions, and keep the analysis"), run_prepare},
    {"store", N_("merge kept analysis, and exchange it with the board"), run_store},
    {"uci", N_("speak UCI on standard input and output"), run_protocol},
    {"usi", N_("speak USI"), run_protocol},
    {"hub", N_("speak Hub"), run_protocol},
    {"options", N_("list the engine's options"), run_options},
    {"annotate", N_("find the mistakes in games, and write them as PDN and a report"),
     run_annotate},
    {"exercises", N_("find exercises in games, and write them as PDN and a sheet"), run_exercises},
    {"diagram", N_("draw a position for print"), run_diagram},
    {"explore", N_("show what was played from a position, and with what results"), run_explore},
    {"check", N_("replay the games of PDN files, and report the bad ones"), run_check},
    {"perft", N_("count move sequences, to check the rules"), run_perft},
    {"tables", N_("build, verify or list the endgame tables"), run_tables},
    {"bench", N_("analyse and play a fixed set, for node counts and the speed"), run_bench},
    {0},
};

// People also put --variant first. It then changes places with the command, if one follows.
static bool put_command_first(int argc, char **argv) {
    const int command = argc < 2 || strncmp(argv[1], "--variant", strlen("--variant")) != 0 ? 1
                        : strchr(argv[1], '=') != NULL                                      ? 2
                                                                                            : 3;
    for (int i = command; i > 1 && command < argc; i--) {
        char *earlier = argv[i - 1];
        argv[i - 1] = argv[i];
        argv[i] = earlier;
    }
    return command == 1 || command < argc;
}

int main(int argc, char **argv) {
    static const Program PROGRAM = {
        "ganymede",
        N_("A draughts engine. Given PDN files in place of a command, it reviews their games\n"
           "and opens the report in the browser."),
        COMMANDS};
    console_start(&argc, &argv);
    argv[0] = (char[]){""}; // the program's path must not pass for the name of a protocol
    if (argc == 1 && !console_is_terminal(stdin)) {
        return run_protocol(argc, argv);
    }
    speak_users_language();
    if (argc == 1 && has_own_window()) {
        return run_board(argc, argv);
    }
    if (!put_command_first(argc, argv)) {
        return run_protocol(argc, argv);
    }
    if (argc > 1 && !is_command(&PROGRAM, argv[1]) && looks_like_file(argv[1])) {
        return review_and_open((Operands){argc - 1, argv + 1});
    }
    return run_command_line(&PROGRAM, argc, argv);
}
