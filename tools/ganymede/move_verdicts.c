#include "ganymede/move_verdicts.h"

#include <stdio.h>

#include "common/console_language.h"
#include "notation/player_move.h"
#include "rules/movegen.h"

typedef struct {
    Exact exact;
    Score score;
    const char *remark;
} MoveVerdict;

static void print_move(const Position *position, Move move, MoveVerdict verdict) {
    fputs(player_move(position, move).text, stdout);
    if (is_forced_end(verdict.score)) {
        say(" in %d", score_moves(verdict.score));
    }
    say("%s", verdict.remark);
}

void print_move_verdicts(Engine *engine, const Game *game) {
    static const char *const HEADINGS[] = {[EXACT_WIN] = "Winning moves: ",
                                           [EXACT_DRAW] = "Drawing moves: ",
                                           [EXACT_LOSS] = "Losing moves: "};
    MoveList legal;
    generate_moves(&game->position, &legal);
    MoveVerdict verdicts[MAX_MOVES];
    for (int i = 0; i < legal.count; i++) {
        const Line line = engine_probe_move(engine, game, legal.moves[i]);
        verdicts[i] = (MoveVerdict){exact_in_play(&line), line.score,
                                    is_only_in_theory(&line)  ? " (in theory)"
                                    : is_draw(line.draw_rule) ? " (draw rule)"
                                                              : ""};
    }
    for (Exact exact = EXACT_WIN; exact != EXACT_NONE; exact--) {
        int count = 0;
        for (int i = 0; i < legal.count; i++) {
            if (verdicts[i].exact == exact) {
                say("%s", count++ == 0 ? HEADINGS[exact] : ", ");
                print_move(&game->position, legal.moves[i], verdicts[i]);
            }
        }
        fputs(count > 0 ? "\n" : "", stdout);
    }
}
