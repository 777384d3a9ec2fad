// A mock UCI player. It reports its clock as the score and its increment as the depth, and
// analyses at a thousand nodes a second for each megabyte.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "notation/fen.h"
#include "notation/kallisto.h"
#include "tricks.h"

static int number_after(const char *line, const char *name) {
    const char *field = strstr(line, name);
    return field != NULL ? (int)strtol(field + strlen(name), NULL, 10) : 0;
}

static void set_position(char *words, Position *position) {
    parse_fen(RUSSIAN, strsep(&words, " "), position, NULL);
    Move move;
    while (words != NULL) {
        if (parse_kallisto_move(strsep(&words, " "), position, &move, NULL)) {
            position_play(position, move);
        }
    }
}

static bool starts_with(const char *line, const char *start) {
    return strncmp(line, start, strlen(start)) == 0;
}

int main(void) {
    Position position = position_start(RUSSIAN);
    Trick trick = TRICK_NONE;
    int megabytes = 1;
    for (char line[1 << 14]; fflush(stdout) == 0 && fgets(line, sizeof line, stdin) != NULL;) {
        const bool is_white = position.turn == WHITE;
        if (starts_with(line, "uci\n")) {
            puts("id name Ganymede mock\noption name Level type spin\noption name Hash type spin\n"
                 "option name Network type string\nuciok");
        } else if (starts_with(line, "isready")) {
            puts("readyok");
        } else if (starts_with(line, "setoption name Level")) {
            trick = (Trick)number_after(line, "value");
        } else if (starts_with(line, "setoption name Hash")) {
            megabytes = number_after(line, "value");
        } else if (starts_with(line, "setoption")) {
            puts("info string that will not do");
        } else if (starts_with(line, "position fen ")) {
            set_position(line + strlen("position fen "), &position);
        } else if (starts_with(line, "go infinite")) {
            printf("info depth 7 nps %d\n", 1000 * megabytes);
        } else if (starts_with(line, "go depth") && strstr(line, " movetime ") != NULL) {
            printf("info depth 7 nps %d\nbestmove c3d4\n", 1000 * megabytes);
        } else if (starts_with(line, "go") || starts_with(line, "stop")) {
            if (starts_with(line, "go")) {
                printf("info depth %d score cp %d\n",
                       number_after(line, is_white ? "winc" : "binc"),
                       number_after(line, is_white ? "wtime" : "btime"));
            }
            printf("bestmove %s\n", play_trick(trick, &position).text);
        }
    }
    return EXIT_SUCCESS;
}
