// Winning an ending of the built-in table before a draw rule ends the game.
//
// The table counts plies to the end, while the rules count plies since a man moved or the material
// changed. Of two equally quick wins, one may run into a limit; see docs/table-making.md.
#include "base/numbers.h"
#include "endgame/distance.h"
#include "endgame/tables/material.h"
#include "rules/movegen.h"

typedef struct {
    Move move;
    int16_t plies; // to the end, after the move
    int16_t order; // among moves of equal distance
} RankedMove;

// Small, unlike a MoveList, so that a deep search can keep one for each ply on the stack.
typedef struct {
    int count;
    RankedMove moves[40]; // three kings have at most 39 moves
} RankedMoves;

// First what resets both counters; then what resets one, the man nearest to crowning first; then
// the kings, those that end nearest to home first. Not every order wins all endings in time:
// tests/endgame/test_timely_win.c proves that this one does.
static int order_of(const Position *position, Move move) {
    enum { ENDS = SQUARE_COUNT * SQUARE_COUNT };
    if (is_capture(move) || move.crowns) {
        return 0;
    }
    const int white_ends = move.to * SQUARE_COUNT + move.from;
    const int ends = position->turn == WHITE ? white_ends : ENDS - 1 - white_ends;
    return is_king(piece_on(position, move.from)) ? 2 * ENDS - ends : 1 + ends;
}

static bool goes_before(RankedMove a, RankedMove b) {
    return a.plies != b.plies ? a.plies < b.plies : a.order < b.order;
}

// Those that end the game soonest come first. From a won position, only those that win.
static void rank_moves(ByteSpan table, const Position *position, const MoveList *list, bool is_won,
                       RankedMoves *ranked) {
    ranked->count = 0;
    for (int i = 0; i < list->count && ranked->count < COUNT_OF(ranked->moves); i++) {
        const Move move = list->moves[i];
        const Position next = position_after(position, move);
        const Ending reply = builtin_probe(table, &next);
        if (is_won && reply.outcome != OUTCOME_LOSS) {
            continue;
        }
        const RankedMove entry = {move, (int16_t)reply.plies, (int16_t)order_of(position, move)};
        int place = ranked->count++;
        for (; place > 0 && goes_before(entry, ranked->moves[place - 1]); place--) {
            ranked->moves[place] = ranked->moves[place - 1];
        }
        ranked->moves[place] = entry;
    }
}

// How many plies slower than the best a move of the winner may be, in each round of the search.
static const int DETOURS[] = {0, 2, 6, UINT8_MAX};

// What is known of a position. A proof holds for lower counters too, and a failure for higher ones.
typedef struct {
    bool is_proved;
    uint8_t failed_rounds; // a failure says nothing of later rounds, which allow more
    DrawCounters proved;
    DrawCounters failed;
} ProofEntry;

// A proof search over positions and counters. It never leaves the material: a capture or a crowning
// resets the counters, and from there every win of the table comes in time.
typedef struct {
    ByteSpan table;
    Micros deadline;
    int64_t positions_left;
    int round;
    bool is_out_of_time;
    Verdict rule; // that ended the last line to fail
    int seen_twice_count;
    Position seen_twice[GAME_MEMORY / 2];
    MoveList scratch; // here and not on the stack, which must hold 60 plies
    size_t size;
    ProofEntry entries[]; // for each entry of the material and each side to move
} Proof;

// The five-move rules do not apply to a won position.
static bool runs_out(DrawCounters counters, int plies_ahead, const Position *position) {
    const bool both_have_kings = kings_of(position, WHITE) != 0 && kings_of(position, BLACK) != 0;
    // If one side has only men, its next move resets the one counter that applies.
    const int plies = both_have_kings ? plies_ahead : min_int(plies_ahead, 1);
    counters.king_plies = (uint8_t)min_int(counters.king_plies + plies, UINT8_MAX);
    counters.material_plies = (uint8_t)min_int(counters.material_plies + plies, UINT8_MAX);
    const Verdict verdict = counters_verdict(counters, position);
    return is_draw(verdict) && !is_five_move_rule(verdict);
}

static bool repeats(const Proof *proof, const Position *position) {
    for (int i = 0; i < proof->seen_twice_count; i++) {
        if (position_equal(&proof->seen_twice[i], position)) {
            return true;
        }
    }
    return false;
}

// Whether the quickest play could pass through a position that has stood twice.
static bool may_repeat(const Proof *proof, const Position *position, int plies) {
    for (int i = 0; i < proof->seen_twice_count; i++) {
        const Position *seen = &proof->seen_twice[i];
        if (men_of(seen, WHITE) == men_of(position, WHITE) &&
            men_of(seen, BLACK) == men_of(position, BLACK) &&
            builtin_probe(proof->table, seen).plies < plies) {
            return true;
        }
    }
    return false;
}

static bool is_within(DrawCounters low, DrawCounters high) {
    return low.king_plies <= high.king_plies && low.material_plies <= high.material_plies;
}

static bool ends_in_time(Proof *proof, const Position *position, DrawCounters counters);

static bool move_ends_in_time(Proof *proof, const Position *position, DrawCounters counters,
                              Move move) {
    if (is_capture(move) || move.crowns) {
        return true;
    }
    const Position next = position_after(position, move);
    return ends_in_time(proof, &next, counters_after(counters, position, move));
}

// The first of the winner's options that serves, or -1.
static int find_option(Proof *proof, const Position *position, DrawCounters counters,
                       const RankedMoves *options) {
    for (int i = 0; i < options->count &&
                    options->moves[i].plies <= options->moves[0].plies + DETOURS[proof->round];
         i++) {
        if (move_ends_in_time(proof, position, counters, options->moves[i].move)) {
            return i;
        }
    }
    return -1;
}

static bool search_moves(Proof *proof, const Position *position, DrawCounters counters,
                         bool is_won) {
    RankedMoves options;
    generate_quiet_moves(position, &proof->scratch);
    rank_moves(proof->table, position, &proof->scratch, is_won, &options);
    if (is_won) {
        return find_option(proof, position, counters, &options) >= 0;
    }
    for (int i = options.count - 1; i >= 0; i--) {
        if (!move_ends_in_time(proof, position, counters, options.moves[i].move)) {
            return false;
        }
    }
    return true;
}

// For a position that the table calls won or lost.
static bool ends_in_time(Proof *proof, const Position *position, DrawCounters counters) {
    const Ending ending = builtin_probe(proof->table, position);
    if (ending.plies == 0) {
        return true;
    }
    if (runs_out(counters, 0, position) || repeats(proof, position)) {
        proof->rule =
            repeats(proof, position) ? VERDICT_REPETITION : counters_verdict(counters, position);
        return false;
    }
    if (must_capture(position) || (!runs_out(counters, ending.plies - 1, position) &&
                                   !may_repeat(proof, position, ending.plies))) {
        return true;
    }
    const size_t index = (size_t)table_entry(&position->pieces, position->turn).index;
    ProofEntry *entry = &proof->entries[2 * index + position->turn];
    if (entry->is_proved && is_within(counters, entry->proved)) {
        return true;
    }
    if (entry->failed_rounds > proof->round && is_within(entry->failed, counters)) {
        return false;
    }
    proof->is_out_of_time =
        proof->is_out_of_time || --proof->positions_left < 0 || clock_micros() > proof->deadline;
    if (proof->is_out_of_time) {
        return false;
    }
    const bool is_proved = search_moves(proof, position, counters, ending.outcome == OUTCOME_WIN);
    if (is_proved) {
        entry->is_proved = true;
        entry->proved = counters;
    } else {
        entry->failed_rounds = (uint8_t)(proof->round + 1);
        entry->failed = counters;
    }
    return is_proved;
}

static void note_repetitions(Proof *proof, const Game *game) {
    for (int ago = 0; ago <= game_reversible_plies(game); ago++) {
        const Placement *pieces = ago == 0 ? &game->position.pieces : game_earlier(game, ago);
        const Position position =
            position_of(game->position.variant, *pieces, (Side)((game->position.turn + ago) % 2));
        for (int before = ago + 2; before <= game_reversible_plies(game); before += 2) {
            if (placement_equal(game_earlier(game, before), pieces) && !repeats(proof, &position) &&
                proof->seen_twice_count < COUNT_OF(proof->seen_twice)) {
                proof->seen_twice[proof->seen_twice_count++] = position;
            }
        }
    }
}

// NULL when memory is short.
static Proof *start_proof(ByteSpan table, const Game *game, Micros deadline) {
    const Position *position = &game->position;
    const Material material = table_entry(&position->pieces, position->turn).material;
    const size_t size = sizeof(Proof) + sizeof(ProofEntry) * 2 * (size_t)entry_count(material);
    Proof *proof = pages_allocate(size);
    if (proof != NULL) {
        proof->table = table;
        proof->deadline = deadline;
        proof->positions_left = INT64_MAX;
        proof->size = size;
        note_repetitions(proof, game);
    }
    return proof;
}

// The first option that is proved to win in time, or else the first of all.
static int prove_option(ByteSpan table, const Game *game, const RankedMoves *options,
                        Micros deadline) {
    const Position *position = &game->position;
    Proof *proof = start_proof(table, game, deadline);
    if (proof == NULL) {
        return 0;
    }
    int found = -1;
    for (; found < 0 && proof->round < COUNT_OF(DETOURS); proof->round++) {
        found = find_option(proof, position, game->counters, options);
    }
    // A search that was cut short may have passed over the standard move for no fault of its own.
    found = proof->is_out_of_time ? 0 : max_int(found, 0);
    pages_free(proof, proof->size);
    return found;
}

bool find_timely_win(ByteSpan table, const Game *game, const MoveList *candidates, Micros deadline,
                     Move *move) {
    if (builtin_probe(table, &game->position).outcome != OUTCOME_WIN) {
        return false;
    }
    RankedMoves wins;
    rank_moves(table, &game->position, candidates, true, &wins);
    if (wins.count > 0) {
        const bool needs_proof = deadline != 0 && wins.count > 1 && wins.moves[0].plies > 0;
        *move = wins.moves[needs_proof ? prove_option(table, game, &wins, deadline) : 0].move;
    }
    return wins.count > 0;
}

// Nothing hears a stop during a verdict. Work is counted where it can be, so that a search without
// a clock gives the same verdict on a busy machine.
enum { MOST_POSITIONS = 16384, LONGEST_READING = 12000 };

static Verdict rule_by_distance(const Endings *endings, const Game *game, Micros deadline) {
    Prober prober =
        prober_start(endings, false, min_int64(deadline, clock_micros() + LONGEST_READING));
    Gauge *gauge = gauge_open(&prober, &game->position, false);
    if (gauge == NULL) {
        return VERDICT_IN_PLAY;
    }
    const Outcome outcome = prober_ask(&prober, &game->position, PROBE_INSISTENT).outcome;
    const Verdict rule = outcome == OUTCOME_WIN || outcome == OUTCOME_LOSS
                             ? game_distance(gauge, game, outcome).draw_rule
                             : VERDICT_IN_PLAY;
    const bool is_known = !gauge_has_failed(gauge);
    gauge_close(gauge);
    return is_known ? rule : VERDICT_IN_PLAY;
}

Verdict rule_against_win(const Endings *endings, const Game *game, Micros deadline) {
    const Position *position = &game->position;
    if (piece_count(position) > BUILTIN_PIECES) {
        return rule_by_distance(endings, game, deadline);
    }
    const Ending ending = builtin_probe(endings->builtin, position);
    if (ending.outcome != OUTCOME_WIN && ending.outcome != OUTCOME_LOSS) {
        return VERDICT_IN_PLAY;
    }
    const Verdict verdict = referee_verdict(endings->builtin, game);
    if (is_draw(verdict)) {
        return verdict;
    }
    const bool is_certain =
        ending.plies <= 1 || game->counters.material_plies == 0 || must_capture(position);
    Proof *proof = is_certain ? NULL : start_proof(endings->builtin, game, deadline);
    if (proof == NULL) {
        return VERDICT_IN_PLAY;
    }
    proof->positions_left = MOST_POSITIONS;
    bool is_in_time = false;
    for (; !is_in_time && proof->round < COUNT_OF(DETOURS); proof->round++) {
        is_in_time = search_moves(proof, position, game->counters, ending.outcome == OUTCOME_WIN);
    }
    const Verdict rule = is_in_time || proof->is_out_of_time ? VERDICT_IN_PLAY : proof->rule;
    pages_free(proof, proof->size);
    return rule;
}
