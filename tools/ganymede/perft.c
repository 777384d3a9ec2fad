#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "ganymede/arguments.h"
#include "ganymede/commands.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"

enum { MAX_PERFT_DEPTH = 30 };

int run_perft(int argc, char **argv) {
    const char *fen = NULL;
    Variant variant = DEFAULT_VARIANT;
    const Flag flags[] = {
        {"fen", "FEN", N_("the position, in place of the start"), .text = &fen},
        variant_flag(&variant),
        {0},
    };
    const Syntax syntax = {
        N_("ganymede perft DEPTH [--fen FEN]"),
        N_("Counts the sequences of DEPTH plies: for each move, then the total."), flags, 1, 1};
    const char *depth_text = read_arguments(&syntax, argc, argv).values[0];

    int64_t depth = 0;
    if (!parse_integer(depth_text, &depth) || depth < 0 || depth > MAX_PERFT_DEPTH) {
        return complain("DEPTH must be a whole number from 0 to %d, not \"%s\"", MAX_PERFT_DEPTH,
                        excerpt_of(depth_text).text);
    }
    const Position position = position_from_argument(variant, fen);
    MoveList list;
    generate_moves(&position, &list);
    uint64_t total = depth == 0 ? 1 : 0;
    for (int i = 0; i < list.count && depth > 0; i++) {
        const Position next = position_after(&position, list.moves[i]);
        const uint64_t count = perft(&next, (int)depth - 1);
        printf("%s %" PRIu64 "\n", kallisto_move(&position, list.moves[i]).text, count);
        total += count;
    }
    printf("%" PRIu64 "\n", total);
    return EXIT_SUCCESS;
}
