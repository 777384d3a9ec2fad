#include "verdict/findings.h"

void list_findings(Findings *findings, const RootMoves *root) {
    findings->count = root->count;
    findings->aside_count = 0;
    for (int i = 0; i < root->count; i++) {
        findings->moves[i] = (Finding){root->moves[i].move, .outcome = OUTCOME_UNKNOWN};
    }
}

int finding_index(const Findings *findings, Move move) {
    int index = 0;
    while (index + 1 < findings->count + findings->aside_count &&
           !move_equal(findings->moves[index].move, move)) {
        index++;
    }
    return index;
}

Outcome most_from(const Findings *findings, const RootMove *move) {
    const Finding *finding = &findings->moves[finding_index(findings, move->move)];
    return finding->outcome != OUTCOME_UNKNOWN ? finding->outcome
           : move->is_lost_in_theory           ? OUTCOME_LOSS
           : finding->cannot_win               ? OUTCOME_DRAW
                                               : OUTCOME_WIN;
}

Finding probe_move(Prober *prober, const Position *position, Move move) {
    const Position next = position_after(position, move);
    const Ending reply = prober_ask(prober, &next, PROBE_INSISTENT);
    return (Finding){move, outcome_for_opponent(reply.outcome),
                     .plies_to_end = piece_count(position) <= BUILTIN_PIECES ? reply.plies + 1 : 0};
}

// A move that no tablebase knows is worth a look only if the known ones fall short.
static bool is_worth_keeping(Outcome outcome, Outcome best_known, Outcome promised) {
    if (outcome == OUTCOME_UNKNOWN) {
        return best_known != OUTCOME_WIN && (best_known != promised || promised == OUTCOME_LOSS);
    }
    return outcome == best_known;
}

Ending probe_moves(Findings *findings, const Position *position, Prober *prober, bool keeps_all) {
    const Ending promised = prober_ask(prober, position, PROBE_INSISTENT);
    Outcome best = OUTCOME_LOSS;
    bool knows_all = true;
    for (int i = 0; i < findings->count; i++) {
        findings->moves[i] = probe_move(prober, position, findings->moves[i].move);
        const Outcome outcome = findings->moves[i].outcome;
        knows_all &= outcome != OUTCOME_UNKNOWN;
        best = outcome != OUTCOME_UNKNOWN && outcome > best ? outcome : best;
    }

    int kept = 0;
    for (int i = 0; i < findings->count && !keeps_all; i++) {
        const Outcome outcome = findings->moves[i].outcome;
        const bool falls_short =
            !knows_all && promised.outcome != OUTCOME_UNKNOWN && outcome < promised.outcome;
        if (is_worth_keeping(outcome, best, promised.outcome) && !falls_short) {
            findings->moves[kept++] = findings->moves[i];
        }
    }
    findings->count = kept > 0 ? kept : findings->count;

    // The moves decide where they can: the request may have left the best one out.
    const bool moves_decide = best != promised.outcome && (knows_all || best == OUTCOME_WIN);
    return moves_decide ? (Ending){best, NO_DISTANCE} : promised;
}
