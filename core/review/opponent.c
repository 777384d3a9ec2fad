#include "review/opponent.h"

#include "base/array.h"
#include "base/numbers.h"
#include "notation/player_move.h"
#include "review/rating_text.h"
#include "verdict/line_text.h"

typedef struct {
    Spots spots;
    size_t capacity;
} Gathering;

static bool add_game(Gathering *found, const GameCard *card, Replay replay, TreeVisit visit,
                     Side side, int moves) {
    Spots *spots = &found->spots;
    for (const int end = replay.plies + 2 * moves;
         replay.plies < end && !replay_is_over(&replay);) {
        Spot spot = {position_of(card->heading.variant, replay.pieces, replay.turn),
                     replay.turn == side, .games = 1, .visit = visit};
        spot.visit.plies = replay.plies;
        const Move move = replay_step(&replay);
        spot.move = spot.is_own_turn ? move : (Move){0};
        if (has_choice(&spot.position)) {
            if (!MAKE_ROOM(spots->all, found->capacity, (size_t)spots->count + 1)) {
                return false;
            }
            spots->all[spots->count++] = spot;
        }
    }
    return true;
}

static int compare_numbers(const int64_t *a, const int64_t *b, int count) {
    for (int i = 0; i < count; i++) {
        if (a[i] != b[i]) {
            return a[i] < b[i] ? -1 : 1;
        }
    }
    return 0;
}

// The first numbers say which spot it is, and the rest which visit.
enum { IDENTITY_SIZE = 8, ORDER_SIZE = 11 };

typedef struct {
    int64_t numbers[ORDER_SIZE];
} Order;

static Order order_of(const Spot *spot) {
    const Placement *pieces = &spot->position.pieces;
    return (Order){{pieces->by_side[WHITE], pieces->by_side[BLACK], pieces->kings,
                    spot->position.turn, spot->is_own_turn, spot->move.from, spot->move.to,
                    spot->move.captured, spot->visit.plies, spot->visit.tree, spot->visit.game}};
}

static int by_position(const void *a, const void *b) {
    return compare_numbers(order_of(a).numbers, order_of(b).numbers, ORDER_SIZE);
}

static int by_frequency(const void *left, const void *right) {
    const Spot *a = left;
    const Spot *b = right;
    return a->games != b->games               ? b->games - a->games
           : a->visit.plies != b->visit.plies ? a->visit.plies - b->visit.plies
                                              : by_position(a, b);
}

static void merge_spots(Spots *spots) {
    qsort(spots->all, (size_t)spots->count, sizeof(Spot), by_position);
    int kept = 1;
    for (int i = 1; i < spots->count; i++) {
        const Spot *spot = &spots->all[i];
        Spot *last = &spots->all[kept - 1];
        if (compare_numbers(order_of(spot).numbers, order_of(last).numbers, IDENTITY_SIZE) != 0) {
            spots->all[kept++] = *spot;
        } else if (spot->visit.tree != last->visit.tree || spot->visit.game != last->visit.game) {
            last->games++;
        }
    }
    qsort(spots->all, (size_t)kept, sizeof(Spot), by_frequency);
    spots->count = 0;
    for (int i = 0, to_attack = 0; i < kept; i++) {
        if (spots->all[i].is_own_turn || ++to_attack <= MOST_SPOTS_TO_ATTACK) {
            spots->all[spots->count++] = spots->all[i];
        }
    }
}

bool find_spots(const OpeningTree *const *trees, int tree_count, const TreeQuery *query,
                bool is_from_any_start, int moves, Spots *spots) {
    Gathering found = {0};
    for (int tree = 0; tree < tree_count; tree++) {
        for (int game = 0; game < tree_game_count(trees[tree]); game++) {
            const GameCard card = tree_game_card(trees[tree], game);
            Replay replay = replay_start(&card);
            Side side;
            if (!tree_is_hidden(trees[tree], game) &&
                card.heading.variant == query->position.variant &&
                (is_from_any_start || replay_to(&replay, &query->position)) &&
                find_player(&card, query, &side) &&
                !add_game(&found, &card, replay, (TreeVisit){tree, game, 0}, side, moves)) {
                spots_free(&found.spots);
                return false;
            }
        }
    }
    if (found.spots.count > 0) {
        merge_spots(&found.spots);
    }
    *spots = found.spots;
    return true;
}

void spots_free(Spots *spots) {
    free(spots->all);
    *spots = (Spots){0};
}

// In thousandths of a game.
static int expected_of(Variant variant, const Line *line) {
    return expected_result(line_chances(variant, line));
}

static const Line *value_of_move(ValueSource source, const Position *position, Move move,
                                 uint64_t nodes, MoveValues *values) {
    const int count = source.get(source.context, position, nodes, values) ? values->count : 0;
    for (int i = 0; i < count; i++) {
        if (move_equal(values->lines[i].moves[0], move)) {
            return &values->lines[i];
        }
    }
    return NULL;
}

// A move that slips over the edge of a grade by less is no error.
enum { LEAST_ERROR = 100 };

// A quick search has only to suspect the move.
static Weakness find_error(ValueSource source, const Spot *spot, MoveValues *values) {
    const Variant variant = spot->position.variant;
    Weakness error = {.kind = WEAKNESS_ERROR};
    for (int is_check = 0; is_check <= 1; is_check++) {
        const uint64_t nodes = is_check ? WEAKNESS_NODES : WEAKNESS_NODES / 16;
        const Line *played = value_of_move(source, &spot->position, spot->move, nodes, values);
        if (played == NULL) {
            return (Weakness){0};
        }
        error.better = best_value(values);
        error.move = (RatedMove){.line = *played, .grade = grade_of(variant, played)};
        const int loss = expected_of(variant, &error.better) - expected_of(variant, played);
        if (is_check ? loss < LEAST_ERROR || error.move.grade >= grade_of(variant, &error.better)
                     : loss < LEAST_ERROR / 2) {
            return (Weakness){0};
        }
        error.weight = loss * spot->games;
    }
    return error;
}

// Below this, the only move is one that anybody finds, such as saving a man.
enum { LEAST_HARDNESS = 15 };

static bool leaves_only_moves(const RatedMove *move) {
    return move->grade == GRADE_HOLDS && move->defence.only_moves > 0 &&
           move->defence.hardness >= LEAST_HARDNESS;
}

bool rate_one_move(ValueSource source, const Position *position, Move move, RatedMove *rated) {
    MoveValues *values = malloc(sizeof *values);
    const Line *line =
        values != NULL ? value_of_move(source, position, move, WEAKNESS_NODES, values) : NULL;
    const bool is_found = line != NULL;
    if (is_found) {
        *rated = (RatedMove){.line = *line, .grade = grade_of(position->variant, line)};
    }
    free(values);
    const Position next = position_after(position, move);
    const Rater rater = {.source = source, .nodes = WEAKNESS_NODES};
    return is_found &&
           (rated->grade != GRADE_HOLDS || rate_defence(&rater, &next, &rated->defence));
}

// The rating has the hardest move first.
static Weakness find_attack(ValueSource source, const Spot *spot) {
    const Game game = game_from(&spot->position);
    Rating rating;
    if (!rate_position(&(Rater){.source = source, .nodes = QUICK_RATING_NODES}, &game, &rating)) {
        return (Weakness){0};
    }
    Weakness attack = {0};
    for (int i = 0; i < rating.count && attack.kind == WEAKNESS_NONE; i++) {
        RatedMove *move = &rating.moves[i];
        if (leaves_only_moves(move) &&
            rate_one_move(source, &spot->position, move->line.moves[0], move) &&
            leaves_only_moves(move)) {
            attack = (Weakness){WEAKNESS_ONLY_MOVES, move->defence.hardness * spot->games,
                                .move = *move};
        }
    }
    rating_free(&rating);
    return attack;
}

Weakness judge_spot(ValueSource source, const Spot *spot) {
    if (!spot->is_own_turn) {
        return find_attack(source, spot);
    }
    MoveValues *values = malloc(sizeof *values);
    const Weakness weakness = values != NULL ? find_error(source, spot, values) : (Weakness){0};
    free(values);
    return weakness;
}

// A few plies after the first.
static Formatted sequel_of(const Position *start, const Line *line) {
    enum { PLIES_SHOWN = 4, MOST_PLIES = 12 };
    Formatted sequel;
    Text text = text_in(sequel.text, sizeof sequel.text);
    Position position = position_after(start, line->moves[0]);
    const int shown =
        plies_past_exchange(*start, line->moves, min_int(line->length, MOST_PLIES), PLIES_SHOWN);
    for (int i = 1; i < shown; i++) {
        text_print(&text, " %s", player_move(&position, line->moves[i]).text);
        position_play(&position, line->moves[i]);
    }
    return sequel;
}

void text_add_weakness(Text *text, const Position *position, const Weakness *weakness,
                       Language language) {
    const RatedMove *move = &weakness->move;
    if (weakness->kind == WEAKNESS_ONLY_MOVES) {
        text_add_defence(text, move, language);
        text_add(text, move->defence.trap.length > 0 ? " " : "");
        text_add_trap(text, position, move, language);
        return;
    }
    text_print(text,
               translate(language, move->grade == GRADE_LOSES   ? N_("It loses (%s)")
                                   : move->grade == GRADE_RISKY ? N_("It is risky (%s)")
                                                                : N_("It misses a win (%s)")),
               score_in(language, &move->line).text);
    text_print(text, "%s%s. ", move->line.length > 1 ? ":" : "",
               sequel_of(position, &move->line).text);
    text_print(text, translate(language, N_("Better was %s (%s).")),
               player_move(position, weakness->better.moves[0]).text,
               score_in(language, &weakness->better).text);
}
