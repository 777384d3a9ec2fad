#include "review/explanation.h"

#include <string.h>

#include "base/numbers.h"
#include "review/foresight.h"
#include "rules/movegen.h"

enum { CROWN_WORTH = 2, LASTING_PLIES = 6, NEAR_PLIES = 8 };

const char *const THEME_KEYS[THEME_COUNT] = {
    [THEME_NONE] = "",
    [THEME_COMBINATION] = "combination",
    [THEME_MATERIAL] = "material",
    [THEME_BREAKTHROUGH] = "breakthrough",
    [THEME_TRAPPED_KING] = "trapped-king",
    [THEME_BIND] = "bind",
    [THEME_GIVING_ALL] = "giving-all",
    [THEME_SELF_BLOCK] = "self-block",
    [THEME_ENDING] = "ending",
    [THEME_POSITION] = "position",
};

// What the moves of a line have brought the winner so far.
typedef struct {
    Position position;
    Side winner;
    int pieces;
    int own_kings;       // made, less those lost
    int kings_trapped;   // of the loser's free kings
    SquareSet new_kings; // the loser's, made in this line
    SquareSet fed_kings; // those of them that a capture crowned, which are part of a combination
    int sacrifices;      // since the loser last had a free move
    int last_change;     // the plies up to the last capture or crowning
} Tally;

static SquareSet after_move(SquareSet kings, Move move, bool is_added) {
    return set_has(kings, move.from) || is_added ? (kings & ~set_of(move.from)) | set_of(move.to)
                                                 : kings;
}

static Tally tally_after(const Tally *before, Move move, int plies) {
    Tally tally = *before;
    const SquareSet kings_taken = move.captured & before->position.pieces.kings;
    position_play(&tally.position, move);
    if (before->position.turn == tally.winner) {
        tally.pieces += set_count(move.captured);
        tally.own_kings += move.crowns;
        tally.kings_trapped += set_count(kings_taken & ~tally.fed_kings);
        tally.new_kings &= ~move.captured;
        tally.fed_kings &= ~move.captured;
        tally.sacrifices += !is_capture(move) && must_capture(&tally.position);
    } else {
        tally.pieces -= set_count(move.captured);
        tally.own_kings -= set_count(kings_taken);
        tally.new_kings = after_move(tally.new_kings, move, move.crowns);
        tally.fed_kings = after_move(tally.fed_kings, move, move.crowns && is_capture(move));
        tally.sacrifices = is_calm(&before->position) ? 0 : tally.sacrifices;
    }
    tally.last_change = is_capture(move) || move.crowns ? plies : tally.last_change;
    return tally;
}

// After each ply of a line, from none.
typedef struct {
    Tally at[MAX_SCORED_PLIES + 1];
} Tallies;

// A first move that only takes back what was just given wins nothing, and loses nothing.
static Tallies tally_line(const Position *start, const ScoredLine *line, Side winner) {
    const Side mover = start->turn;
    const int behind = start->counts[opponent_of(mover)] - start->counts[mover];
    const int retaken = clamp_int(behind, 0, set_count(line->moves[0].captured));
    Tallies tallies = {{{*start, winner, .pieces = mover == winner ? -retaken : retaken}}};
    for (int i = 0; i < line->length; i++) {
        tallies.at[i + 1] = tally_after(&tallies.at[i], line->moves[i], i + 1);
    }
    return tallies;
}

static bool has_won(const Tally *tally) {
    return winner_at_end(&tally->position) == tally->winner && !has_legal_move(&tally->position);
}

// A short king makes up for no piece, and is a gain in itself only while the loser has none.
static bool is_ahead(const Tally *tally) {
    if (rules_of(&tally->position)->short_kings) {
        const bool faces_king = kings_of(&tally->position, opponent_of(tally->winner)) != 0;
        return tally->pieces > 0 || (tally->pieces == 0 && tally->own_kings > 0 && !faces_king);
    }
    const int kings = tally->own_kings + tally->kings_trapped - set_count(tally->new_kings);
    const int worth = tally->pieces + CROWN_WORTH * kings;
    return worth > 0 || (worth == 0 && kings > 0);
}

static bool shows_gain(const Tally *tally) {
    return (is_ahead(tally) && !rules_of(&tally->position)->no_move_wins) || has_won(tally);
}

// The plies that bring a gain which lasts in the calm positions after it, or -1. In a line that has
// been cut, it need last only to the end.
static int find_gain(const Tally *tallies, int length, bool is_cut) {
    int first = -1;
    bool lasts = false;
    for (int ply = 1; ply <= length && !lasts; ply++) {
        const bool is_over = has_won(&tallies[ply]);
        if (is_over || is_calm(&tallies[ply].position)) {
            first = !shows_gain(&tallies[ply]) ? -1 : first < 0 ? ply : first;
            lasts = first >= 0 && (is_over || ply >= first + LASTING_PLIES);
        }
    }
    return first < 0 || !(lasts || is_cut) ? -1
           : has_won(&tallies[first])      ? first
                                           : tallies[first].last_change;
}

// Whether the loser's last free move before the gain was made in zugzwang.
static bool is_bind(const Tally *tallies, int plies) {
    for (int ply = plies; ply > 0 && ply >= plies - NEAR_PLIES; ply--) {
        const Position *position = &tallies[ply].position;
        if (position->turn != tallies->winner && position->counts[position->turn] > 0 &&
            is_calm(position) && !shows_gain(&tallies[ply - 1]) &&
            (ply < plies ? is_zugzwang(position) : !has_legal_move(position))) {
            return true;
        }
    }
    return false;
}

// A short king that falls to a shot is one piece among others.
static bool traps_king(const Tally *tally) {
    const bool is_shot =
        rules_of(&tally->position)->short_kings && tally->pieces > 0 && tally->sacrifices > 0;
    return tally->kings_trapped > 0 && tally->kings_trapped + tally->own_kings > 0 && !is_shot;
}

static Theme theme_of(const Tally *tallies, int plies) {
    const Tally *tally = &tallies[plies];
    if (rules_of(&tally->position)->no_move_wins) {
        return tally->position.counts[tally->winner] == 0 ? THEME_GIVING_ALL : THEME_SELF_BLOCK;
    }
    return traps_king(tally)                            ? THEME_TRAPPED_KING
           : tally->pieces > 0 && tally->sacrifices > 0 ? THEME_COMBINATION
           : is_bind(tallies, plies)                    ? THEME_BIND
           : tally->pieces > 0                          ? THEME_MATERIAL
           : tally->own_kings > 0                       ? THEME_BREAKTHROUGH
                                                        : THEME_ENDING;
}

static Explanation explanation_at(const Tally *tallies, int plies, bool is_ending) {
    const Tally *tally = &tallies[plies];
    return (Explanation){is_ending ? THEME_ENDING : theme_of(tallies, plies), tally->winner,
                         tally->pieces, .crowns = tally->own_kings > set_count(tally->new_kings),
                         .plies = plies};
}

Explanation explain_line(const Position *start, const ScoredLine *line, Side winner, int won_from) {
    const Tallies tallies = tally_line(start, line, winner);
    const int plies = find_gain(tallies.at, line->length, false);
    const Theme without_gain = won_from < MAX_SCORED_PLIES ? THEME_ENDING : THEME_POSITION;
    return plies < 0 ? (Explanation){without_gain, winner, .plies = 0}
                     : explanation_at(tallies.at, plies, plies > won_from + NEAR_PLIES);
}

int plies_up_to_gain(const Position *start, const ScoredLine *line, Side winner) {
    const int plies = find_gain(tally_line(start, line, winner).at, line->length, true);
    return plies < 0 ? line->length : plies;
}

Explanation explain_solution(const Position *start, const ScoredLine *line, bool is_ending) {
    const Tallies tallies = tally_line(start, line, start->turn);
    return is_ending || shows_gain(&tallies.at[line->length])
               ? explanation_at(tallies.at, line->length, is_ending)
               : (Explanation){THEME_NONE, start->turn, .plies = 0};
}

Explanation explain_again(const Position *start, const ScoredLine *line, Side winner, Theme theme) {
    const Tallies tallies = tally_line(start, line, winner);
    return theme != THEME_ENDING && theme != THEME_POSITION && shows_gain(&tallies.at[line->length])
               ? explanation_at(tallies.at, line->length, false)
               : (Explanation){theme == THEME_ENDING ? theme : THEME_POSITION, winner, .plies = 0};
}

void shorten_for_pupil(const Position *start, ScoredLine *line, Explanation *explanation) {
    enum { MAX_PLIES = 16, MAX_QUIET_PLIES = 8 };
    int quiet = 0;
    for (int i = 0; i < line->length; i++) {
        quiet += !is_capture(line->moves[i]);
    }
    const int shown = plies_to_show(start, line);
    if (shown < line->length && (line->length > MAX_PLIES || quiet > MAX_QUIET_PLIES)) {
        line->length = shown;
        const Theme theme = explanation->theme == THEME_ENDING ? THEME_ENDING : THEME_POSITION;
        *explanation =
            (Explanation){theme, explanation->winner, .is_missed = explanation->is_missed};
    }
}

static int first_won_ply(Engine *engine, const Position *start, const ScoredLine *line,
                         Side winner) {
    Position position = *start;
    for (int ply = 1; ply <= line->length; ply++) {
        position_play(&position, line->moves[ply - 1]);
        if (engine_probe(engine, &position) ==
            (position.turn == winner ? OUTCOME_WIN : OUTCOME_LOSS)) {
            return ply;
        }
    }
    return MAX_SCORED_PLIES;
}

// Replaces all but the first `kept` plies by a fresh search, if that still favours the winner.
static bool search_on(Analyst *analyst, const Position *start, ScoredLine *line, int kept,
                      Side winner) {
    enum { LEAST_ADVANTAGE = 650 };
    const Position position = position_along(start, line, kept);
    const Game game = game_from(&position);
    const ScoredLine rest = search_line(analyst, &game, NULL, WHOLE_PORTION / 2);
    const bool is_to_move = game.position.turn == winner;
    if (rest.length == 0 ||
        (is_to_move ? rest.expected : expectation_for_opponent(rest.expected)) < LEAST_ADVANTAGE) {
        return false;
    }
    line->length = min_int(kept + rest.length, MAX_SCORED_PLIES);
    memcpy(line->moves + kept, rest.moves, (line->length - kept) * sizeof(Move));
    return true;
}

// The last plies of a search's line had the least thought, so the next search starts before them.
Explanation demonstrate(Analyst *analyst, const Position *start, ScoredLine *line, Side winner) {
    Explanation explanation;
    int kept = 0;
    int won_from = 0;
    do {
        won_from = first_won_ply(analyst->engine, start, line, winner);
        explanation = explain_line(start, line, winner, won_from);
        kept += (line->length - kept + 1) / 2;
    } while (explanation.plies == 0 && kept < MAX_SCORED_PLIES - LASTING_PLIES &&
             search_on(analyst, start, line, kept, winner));
    line->length = explanation.plies > 0
                       ? explanation.plies
                       : max_int(plies_to_show(start, line), won_from % MAX_SCORED_PLIES);
    return explanation;
}
