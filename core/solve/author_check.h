// A composer's check: where the author's solution and result differ from the proof.
#pragma once

#include "pdn/record.h"
#include "solve/solver.h"

typedef enum {
    DIFFERS_IN_RESULT,
    DIFFERS_NO_WIN,          // the author's move lets the win go; the others keep it
    DIFFERS_LOSES,           // it loses; the others do not
    DIFFERS_BETTER_REPLY,    // the solution works only because of it; the other move refutes it
    DIFFERS_SECOND_SOLUTION, // in these five the author's move is right, and so are the others
    DIFFERS_DUAL,
    DIFFERS_LOSS_OF_TIME, // these two can be forced back into the author's line
    DIFFERS_MOVE_ORDER,
    DIFFERS_UNCLEAR_DUAL, // one of the last four
    DIFFERS_UNSETTLED,    // the others may be right too
    DIFFERS_UNPROVED,     // the author's first move that is not settled
    DIFFERENCE_KINDS,
} DifferenceKind;

enum { MAX_OTHER_MOVES = 32 };

// Of DIFFERS_IN_RESULT, only the kind counts.
typedef struct {
    DifferenceKind kind;
    int item; // of the author's move in the record
    int ply;  // see `first_ply`
    bool is_in_variation;
    Position position; // before that move
    Move move;
    bool has_refutation;
    Move refutation;
    int other_count;
    Move others[MAX_OTHER_MOVES];
} Difference;

typedef struct {
    Variant variant;
    GameResult stated;
    GameResult proved;
    int checked_moves; // of the author
    int count;
    Difference *differences; // in the order of the record
    size_t capacity;
} AuthorCheck;

// Whether the record starts from this position, and has a result or a move to compare.
bool has_authors_solution(const PdnGame *record, const Position *position);

// For such a record, after a run of the solver, and within limits of its own. Duals are sought in
// the main line, and errors in the variations too. A variation that starts with the solver's own
// move may fail, as a try does, unless it has "!" or "!!". False, with nothing to free, if memory
// is short.
bool check_author(Solver *solver, const Solution *solution, const PdnGame *record,
                  SolveLimits limits, AuthorCheck *check);
void author_check_free(AuthorCheck *check);

// The author's result: the tag in which an earlier check has kept it, or else the record's.
#define AUTHOR_RESULT_TAG "AuthorResult"
GameResult authors_result(const PdnGame *record);

// A check's notes have an end, since editors join them to the comments beside them.
#define OWN_NOTE_START "[Ganymede:"
#define OWN_NOTE_END "]"

// Whether the item opens the variation that an earlier check has added.
bool opens_own_line(const PdnGame *record, int item);

typedef enum {
    AUTHOR_CORRECT, // perhaps with losses of time and other orders of moves
    AUTHOR_UNSETTLED,
    AUTHOR_HAS_DUALS,
    AUTHOR_HAS_SECOND_SOLUTION,
    AUTHOR_WRONG,
} AuthorVerdict;

// The worst that was found.
AuthorVerdict author_verdict(const AuthorCheck *check);
