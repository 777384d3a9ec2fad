#include "ganymede/move_verdicts.h"

#include <stdio.h>

#include "common/console_language.h"
#include "notation/player_move.h"
#include "rules/movegen.h"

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
