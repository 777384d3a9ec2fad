#include "tricks.h"

#include <stdlib.h>

#include "base/platform.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"

static void make_noise(void) {
    printf("1 2 3 4 h8h8\n%5000s\n", "a long line");
    fputs("noise\n", stderr);
    fflush(NULL);
}

MoveText play_trick(Trick trick, Position *position) {
    switch (trick) {
    case TRICK_NONE:
        break;
    case TRICK_ILLEGAL:
        return (MoveText){"a1h8"};
    case TRICK_CRASH:
#ifdef _WIN32
        __builtin_trap();
#else
        _Exit(EXIT_FAILURE); // a signal could leave a core file
#endif
    case TRICK_HANG:
        sleep_millis(600000);
        break;
    case TRICK_SLOW:
        sleep_millis(SLOW_MILLIS);
        break;
    case TRICK_NOISE:
        make_noise();
        break;
    case TRICK_BABBLE:
        for (;;) {
            make_noise();
            sleep_millis(1);
        }
    }
    MoveList list;
    generate_moves(position, &list);
    const MoveText move = kallisto_move(position, list.moves[0]);
    position_play(position, list.moves[0]);
    return move;
}
