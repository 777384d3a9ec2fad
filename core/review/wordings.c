#include "review/wordings.h"

const char *const NOTE_HEADS[JUDGEMENT_COUNT] = {
    [JUDGED_ONLY_MOVE] = N_("Only move. Expected result: %d%%, otherwise %d%%."),
    [JUDGED_INACCURACY] = N_("Inaccuracy. Expected result: %d%% -> %d%%."),
    [JUDGED_MISTAKE] = N_("Mistake. Expected result: %d%% -> %d%%."),
    [JUDGED_MISSED_WIN] = N_("Missed win. Expected result: %d%% -> %d%%."),
    [JUDGED_BLUNDER] = N_("Blunder. Expected result: %d%% -> %d%%."),
};

const char *const EXPLANATIONS[THEME_COUNT][EXPLANATION_FORMS] = {
    [THEME_COMBINATION] =
        {N_("White wins %s by a combination."), N_("Black wins %s by a combination."),
         N_("After the better move White wins %s by a combination."),
         N_("After the better move Black wins %s by a combination."),
         N_("White wins %s by a combination, and gets a king."),
         N_("Black wins %s by a combination, and gets a king."),
         N_("After the better move White wins %s by a combination, and gets a king."),
         N_("After the better move Black wins %s by a combination, and gets a king.")},
    [THEME_MATERIAL] = {N_("White wins %s."), N_("Black wins %s."),
                        N_("After the better move White wins %s."),
                        N_("After the better move Black wins %s."),
                        N_("White wins %s, and gets a king."),
                        N_("Black wins %s, and gets a king."),
                        N_("After the better move White wins %s, and gets a king."),
                        N_("After the better move Black wins %s, and gets a king.")},
    [THEME_BREAKTHROUGH] =
        {N_("White breaks through to king."), N_("Black breaks through to king."),
         N_("After the better move White breaks through to king."),
         N_("After the better move Black breaks through to king."),
         N_("White breaks through to king, at the price of %s."),
         N_("Black breaks through to king, at the price of %s."),
         N_("After the better move White breaks through to king, at the price of %s."),
         N_("After the better move Black breaks through to king, at the price of %s.")},
    [THEME_TRAPPED_KING] = {N_("White traps a king."), N_("Black traps a king."),
                            N_("After the better move White traps a king."),
                            N_("After the better move Black traps a king.")},
    [THEME_BIND] =
        {N_("White is caught in a bind, and runs out of safe moves."),
         N_("Black is caught in a bind, and runs out of safe moves."),
         N_("After the better move White is caught in a bind, and runs out of safe moves."),
         N_("After the better move Black is caught in a bind, and runs out of safe moves.")},
    [THEME_GIVING_ALL] = {N_("White gives all its pieces away."),
                          N_("Black gives all its pieces away."),
                          N_("After the better move White gives all its pieces away."),
                          N_("After the better move Black gives all its pieces away.")},
    [THEME_SELF_BLOCK] = {N_("White leaves itself with no move."),
                          N_("Black leaves itself with no move."),
                          N_("After the better move White leaves itself with no move."),
                          N_("After the better move Black leaves itself with no move.")},
    [THEME_ENDING] = {N_("White is left with a lost ending."),
                      N_("Black is left with a lost ending."),
                      N_("After the better move White is left with a lost ending."),
                      N_("After the better move Black is left with a lost ending.")},
    [THEME_POSITION] = {N_("White gets the better position."),
                        N_("Black gets the better position."),
                        N_("After the better move White gets the better position."),
                        N_("After the better move Black gets the better position.")},
};

// TRANSLATORS: What is won or given in a sentence such as "White wins %s."
const char *const MEN[MEN_FORMS] = {N_("a man"), N_("two men"), N_("three men"), N_("four men"),
                                    NN_("%d men")};

const char *const PROOFS[2] = {N_("Proved: %s."), N_("Proved: %s, %s.")};

const char *const PROVED_RESULTS[2][OUTCOME_WIN + 1][PROOF_KINDS] = {
    {[OUTCOME_LOSS] = {N_("this move loses"), N_("this move loses in theory"),
                       NN_("this move loses in %d")},
     [OUTCOME_DRAW] = {N_("this move draws"), N_("this move draws by rule")},
     [OUTCOME_WIN] = {N_("this move wins"), N_("this move wins in theory"),
                      NN_("this move wins in %d")}},
    {[OUTCOME_LOSS] = {N_("the best other loses"), N_("the best other loses in theory"),
                       NN_("the best other loses in %d")},
     [OUTCOME_DRAW] = {N_("the best other draws"), N_("the best other draws by rule")},
     [OUTCOME_WIN] = {N_("the best other wins"), N_("the best other wins in theory"),
                      NN_("the best other wins in %d")}},
};

const char *const AGREEMENT = N_("This agrees with the mark given.");

const char *const LINE_LABELS[LINE_KINDS] = {
    [LINE_BETTER] = N_("Better"), [LINE_REFUTATION] = N_("Refutation")};
const char *const LINE_END = N_("Expected: %d%%.");
