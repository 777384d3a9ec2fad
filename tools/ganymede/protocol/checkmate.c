#include "ganymede/protocol/checkmate.h"

#include "base/numbers.h"
#include "endgame/builtin.h"
#include "endgame/ranked_moves.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"

// The quickest win or the longest defence. False if the embedded table has neither.
static bool find_table_move(const Position *position, Move *move) {
    const Outcome outcome = builtin_probe(position).outcome;
    if (outcome != OUTCOME_WIN && outcome != OUTCOME_LOSS) {
        return false;
    }
    MoveList legal;
    RankedMoves ranked;
    generate_moves(position, &legal);
    rank_moves(position, &legal, outcome == OUTCOME_WIN, &ranked);
    if (ranked.count > 0) {
        *move = ranked.moves[outcome == OUTCOME_WIN ? 0 : ranked.count - 1].move;
    }
    return ranked.count > 0;
}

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
        } else if (!find_table_move(&position, move)) {
            break;
        }
        position_play(&position, *move);
    }
    return position.turn != answer->position.turn && !has_legal_move(&position);
}

bool table_denies_win(const Position *position, int most_plies) {
    const Ending ending = builtin_probe(position);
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
