#include "ganymede/protocol/checkmate.h"

#include "base/numbers.h"
#include "embedded.h"
#include "endgame/endgame.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"

// A win can be longer than a `Line`, so the table finishes it. False unless the opponent is left
// without a move.
static bool play_win(const Answer *answer, int most_plies, MoveList *win) {
    const Line *best = &answer->best;
    if (best->score < 0 || !is_forced_end(best->score) || score_plies(best->score) > most_plies) {
        return false;
    }
    Position position = answer->position;
    for (win->count = 0; win->count < min_int(most_plies, MAX_MOVES); win->count++) {
        Move *move = &win->moves[win->count];
        if (win->count < best->length) {
            *move = best->moves[win->count];
        } else if (!builtin_best_move(embedded_assets().builtin_table, &position, move)) {
            break;
        }
        position_play(&position, *move);
    }
    return position.turn != answer->position.turn && !has_legal_move(&position);
}

bool table_denies_win(const Position *position, int most_plies) {
    const Ending ending = builtin_probe(embedded_assets().builtin_table, position);
    return ending.outcome == OUTCOME_WIN ? ending.plies > most_plies
                                         : ending.outcome != OUTCOME_UNKNOWN;
}

// The search prunes, so that it found no win is no proof that there is none.
static bool cannot_win(const Answer *answer, int most_plies) {
    const Line *best = &answer->best;
    return best->length == 0 || (best->score < 0 && is_decided(best->score)) ||
           table_denies_win(&answer->position, most_plies);
}

void text_add_checkmate(Text *text, const Answer *answer, int most_plies) {
    MoveList win;
    if (play_win(answer, most_plies, &win)) {
        text_add_line(text, kallisto_move, &answer->position, win.moves, win.count);
    } else {
        text_add(text, cannot_win(answer, most_plies) ? "nomate" : "timeout");
    }
}
