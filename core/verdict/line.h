// A line with what may be claimed of it, and the reports and the answer that carry such lines.
#pragma once

#include "eval/chances.h"
#include "search/request.h"

// What is proved for the side to move, with best play and the draw rules aside.
typedef enum { EXACT_NONE, EXACT_LOSS, EXACT_DRAW, EXACT_WIN } Exact;

typedef struct {
    Score score; // holds the length of a win or a loss, if `is_forced_end`
    int length;
    Move moves[MAX_LINE_PLIES];
    // Of the first move; in the best line, also of the position. A score of 0 proves no draw.
    Exact exact;
    // Of a win or a loss. A score with a length is always in time.
    Timing timing;
    // The rule that draws a late win or loss; with an unknown timing, one that the best line that
    // was found runs into; or VERDICT_IN_PLAY. Only with such a rule may the score be an estimate.
    Verdict draw_rule;
    // Of a win or a loss in time, by the distances: the plies up to and with the next capture or
    // crowning, repetitions aside. 0 if they do not tell.
    int conversion_plies;
} Line;

// What is proved of the game itself, in which a late win is a draw.
static inline Exact exact_in_play(const Line *line) {
    return line->timing == TIMING_LATE ? EXACT_DRAW : line->exact;
}

static inline bool has_winner(const Line *line) {
    return line->exact == EXACT_WIN || line->exact == EXACT_LOSS;
}

// A win or a loss that a draw rule may yet take away.
static inline bool is_only_in_theory(const Line *line) {
    return has_winner(line) && line->timing == TIMING_UNKNOWN;
}

// For a position with no legal move.
static inline Line line_without_move(const Position *position) {
    const bool wins = rules_of(position)->no_move_wins;
    return (Line){wins ? SCORE_WIN : -SCORE_WIN, .exact = wins ? EXACT_WIN : EXACT_LOSS,
                  .timing = TIMING_IN_TIME};
}

static inline Chances line_chances(Variant variant, const Line *line) {
    if (line->exact == EXACT_DRAW || is_draw(line->draw_rule)) {
        return (Chances){.draw = 1000};
    }
    if (is_only_in_theory(line)) {
        return line->exact == EXACT_WIN ? (Chances){.win = 999, .draw = 1}
                                        : (Chances){.draw = 1, .loss = 999};
    }
    return chances_of(variant, line->score);
}

struct Report {
    const Position *position; // where the lines start
    bool has_new_lines;       // false for the sign of life that comes twice a second
    int depth;
    int selective_depth;
    uint64_t nodes;
    uint64_t tablebase_hits;
    Micros elapsed;
    int hash_permille;
    int line_count;    // at least 1
    const Line *lines; // best first, each of one move or more
    Move current_move;
    int current_number; // from 1
    int move_count;
};

static inline uint64_t report_nodes_per_second(const Report *report) {
    return report->nodes * 1000000 / (uint64_t)(report->elapsed + 1);
}

typedef struct {
    Position position; // the one that was searched
    Line best;         // of no moves if there is no legal move; the second is the reply expected
    int depth;
    uint64_t nodes;
    bool was_stopped;
    bool is_from_book;
    uint32_t game_version; // for `engine_play_answer`
} Answer;
