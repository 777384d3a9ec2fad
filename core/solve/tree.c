#include "solve/tree.h"

#include "base/array.h"
#include "base/numbers.h"
#include "rules/movegen.h"

enum { MAX_WIN_PLIES = 300, MAX_DRAW_PLIES = 30, MAX_NESTING = 20 };

// The position after a branch's move.
struct Fork {
    Position position;
    int parent;
    int ply;
    int nesting; // 0 on the main line
    int last_child;
    bool is_followed;
};

typedef struct {
    Tree *tree;
    Prover *prover;
    const Game *game; // at the root, if its win is in time and the lines must keep it so; or NULL
    Side hero;        // whose solution it is
    bool is_win;
    int root_pieces;
    uint64_t nodes_each; // for an open question
    int move_count;
    int looks_left;
    bool seeks_theme; // spends nodes on choosing among defences
    bool lacks_memory;
    MoveList moves;
    MoveList replies;
} Builder;

void tree_free(Tree *tree) {
    free(tree->branches);
    free(tree->forks);
}

// For all the moves of one position. It moves the branches and the forks.
static bool make_room(Builder *builder) {
    Tree *tree = builder->tree;
    const size_t needed = (size_t)tree->count + MAX_MOVES + 1;
    builder->lacks_memory |= !MAKE_ROOM(tree->branches, tree->branch_capacity, needed) ||
                             !MAKE_ROOM(tree->forks, tree->fork_capacity, needed);
    return !builder->lacks_memory;
}

static int add_branch(Builder *builder, int parent, Move move, BranchRole role) {
    Tree *tree = builder->tree;
    const int index = tree->count++;
    Fork *from = &tree->forks[parent];
    const bool is_first = from->last_child == 0;
    *(is_first ? &tree->branches[parent].first_child
               : &tree->branches[from->last_child].next_sibling) = index;
    from->last_child = index;
    tree->branches[index] = (Branch){.move = move, .role = role};
    tree->forks[index] = (Fork){position_after(&from->position, move), parent, from->ply + 1,
                                .nesting = from->nesting + !is_first};
    builder->move_count += role == BRANCH_SOLUTION || role == BRANCH_DEFENCE;
    return index;
}

static Question question_at(const Builder *builder, const Position *position) {
    return prover_question(builder->prover, position,
                           builder->is_win ? builder->hero : opponent_of(builder->hero));
}

static bool is_in_tables(const Builder *builder, const Position *position) {
    return prover_probe(builder->prover, position).outcome != OUTCOME_UNKNOWN;
}

static bool keeps_result(const Builder *builder, Standing standing) {
    return builder->is_win ? is_won(standing) : is_held(standing);
}

static Standing work_on(Builder *builder, const Question *question) {
    // Even if it is settled now, the answer may change the choices already made.
    builder->tree->open_questions += !is_settled(prover_standing(builder->prover, question));
    return settle(builder->prover, question, builder->nodes_each);
}

// Past the root's material, a line in the tables has one defence.
static bool has_one_defence(const Builder *builder, const Position *position) {
    return piece_count(position) < builder->root_pieces && is_in_tables(builder, position);
}

// Only the main line of a win is played out. The others go on there while they hold only moves.
static bool may_rest_on_tables(const Builder *builder, int at) {
    const Fork *fork = &builder->tree->forks[at];
    return (fork->nesting > 0 || !builder->is_win) && has_one_defence(builder, &fork->position);
}

// The question whose proof the line follows. Most tables call a move won whether or not it makes
// progress, so a win in them is proved again, as far as the next capture. False if that is open.
static bool find_guide(Builder *builder, int at, Question *guide) {
    const Position *position = &builder->tree->forks[at].position;
    *guide = question_at(builder, position);
    if (!builder->is_win || !is_in_tables(builder, position) || may_rest_on_tables(builder, at)) {
        return true;
    }
    guide->horizon = piece_count(position) - 1;
    return is_won(work_on(builder, guide));
}

// Whether just one move may keep the result, as far as is known. If so, plays it.
static bool play_only_move(Builder *builder, Question *question) {
    const Question before = *question;
    generate_moves(&before.position, &builder->replies);
    int candidates = 0;
    for (int i = 0; i < builder->replies.count && candidates < 2; i++) {
        const Question next = question_after(&before, builder->replies.moves[i]);
        const Standing standing = builder->seeks_theme ? work_on(builder, &next)
                                                       : prover_standing(builder->prover, &next);
        if (!is_settled(standing) || keeps_result(builder, standing)) {
            *question = next;
            candidates++;
        }
    }
    return candidates == 1;
}

// How many only moves in a row the defence can demand from here, with the hero to move. Those make
// a study's theme, so its main line is the one with the most.
static int count_only_moves(Builder *builder, Question question, int depth) {
    if (depth == 0 || builder->looks_left-- <= 0 || !play_only_move(builder, &question)) {
        return 0;
    }
    const bool had_choice = builder->replies.count > 1;
    int most = 0;
    for (int i = 0;; i++) {
        generate_moves(&question.position, &builder->replies); // again, to spare the stack
        if (i >= builder->replies.count) {
            return most + had_choice;
        }
        const Question next = question_after(&question, builder->replies.moves[i]);
        most = max_int(most, count_only_moves(builder, next, depth - 1));
    }
}

enum { ONLY_MOVE = 1 << 16, BLUNDER = -1 };

// Only moves first. Then a win is put off longest, and a draw kept out of the tables.
static int stubbornness_of(Builder *builder, const Question *guide, Move defence) {
    enum { DEPTH = 12, LOOKS = 200 };
    const Question next = question_after(guide, defence);
    if (!builder->is_win && prover_probe(builder->prover, &next.position).outcome == OUTCOME_WIN) {
        return BLUNDER;
    }
    builder->looks_left = LOOKS;
    return ONLY_MOVE * count_only_moves(builder, question_at(builder, &next.position), DEPTH) +
           (builder->is_win ? prover_standing(builder->prover, &next).plies
                            : !is_in_tables(builder, &next.position));
}

static bool has_child(const Tree *tree, int parent, Move move) {
    int child = tree->branches[parent].first_child;
    while (child != 0 && !move_equal(tree->branches[child].move, move)) {
        child = tree->branches[child].next_sibling;
    }
    return child != 0;
}

// Adds the most stubborn defence that is not there yet, and returns it, or 0.
static int add_defence(Builder *builder, int at, const Question *guide) {
    Tree *tree = builder->tree;
    const MoveList *moves = &builder->moves;
    generate_moves(&guide->position, &builder->moves);
    int best = 0, most = BLUNDER - 1, left = 0;
    for (int i = 0; i < moves->count; i++) {
        if (!has_child(tree, at, moves->moves[i])) {
            const int stubbornness = stubbornness_of(builder, guide, moves->moves[i]);
            best = stubbornness > most ? i : best;
            most = max_int(most, stubbornness);
            left++;
        }
    }
    if (may_rest_on_tables(builder, at) && most < ONLY_MOVE && !is_capture(moves->moves[best])) {
        return 0;
    }
    tree->branches[at].omitted = has_one_defence(builder, &guide->position) ? 0 : left - 1;
    return add_branch(builder, at, moves->moves[best], BRANCH_DEFENCE);
}

static void play_up_to(const Tree *tree, int at, Game *game) {
    if (at != 0) {
        play_up_to(tree, tree->forks[at].parent, game);
        game_play(game, tree->branches[at].move);
    }
}

// Adds the hero's move and its duals, and returns the move, or 0.
static int add_answer(Builder *builder, int at, const Question *guide) {
    Move answer;
    if (!prover_move(builder->prover, guide, &answer)) {
        return 0;
    }
    Game game = builder->game != NULL ? *builder->game : game_from(&guide->position);
    if (builder->game != NULL) {
        play_up_to(builder->tree, at, &game);
    }
    // A proof need not take the shortest way, and the draw rules may allow no other.
    const bool is_in_time =
        builder->game != NULL && (!is_late_move(builder->prover, &game, answer) ||
                                  find_timely_move(builder->prover, &game, &answer));
    const int index = add_branch(builder, at, answer, BRANCH_SOLUTION);
    const Question question = question_at(builder, &guide->position);
    generate_moves(&question.position, &builder->moves);
    for (int i = 0; i < builder->moves.count; i++) {
        const Move move = builder->moves.moves[i];
        const Question next = question_after(&question, move);
        // The root's moves are the solver's own business.
        const Standing standing =
            at == 0 ? prover_standing(builder->prover, &next) : work_on(builder, &next);
        if (!move_equal(move, answer) &&
            (!is_settled(standing) || keeps_result(builder, standing)) &&
            !(is_in_time && is_late_move(builder->prover, &game, move))) {
            add_branch(builder, at, move, is_settled(standing) ? BRANCH_DUAL : BRANCH_UNSETTLED);
        }
    }
    return index;
}

static bool has_dual(Builder *builder, int at) {
    list_siblings(builder->tree->branches, at, BRANCH_DUAL, &builder->replies);
    return builder->replies.count > 0;
}

static BranchEnd open_end(const Builder *builder, const Position *position) {
    return is_in_tables(builder, position) ? END_TABLES : END_CUT;
}

static BranchEnd end_at(Builder *builder, int at) {
    const Fork *forks = builder->tree->forks;
    const Fork *fork = &forks[at];
    if (!has_legal_move(&fork->position)) {
        return END_NO_MOVE;
    }
    for (int earlier = at; earlier != 0;) {
        earlier = forks[earlier].parent;
        if (position_equal(&forks[earlier].position, &fork->position)) {
            return END_REPETITION;
        }
    }
    if (must_capture(&fork->position)) {
        return END_NONE;
    }
    // Once the defence no longer hangs by a thread, a draw has nothing more to show.
    if (!builder->is_win && fork->ply > 1 && has_dual(builder, at)) {
        return open_end(builder, &fork->position);
    }
    for (int i = 0; i < builder->tree->count; i++) {
        if (forks[i].is_followed && position_equal(&forks[i].position, &fork->position)) {
            return END_TRANSPOSITION;
        }
    }
    return fork->ply >= (builder->is_win ? MAX_WIN_PLIES : MAX_DRAW_PLIES) ? END_CUT : END_NONE;
}

// Follows a line to its end, with one defence at each turn.
static void follow_line(Builder *builder, int at) {
    Tree *tree = builder->tree;
    while (make_room(builder)) {
        tree->branches[at].end = end_at(builder, at);
        if (tree->branches[at].end != END_NONE) {
            return;
        }
        Question guide;
        const bool is_guided = find_guide(builder, at, &guide);
        const bool is_heros_turn = guide.position.turn == builder->hero;
        const int next = !is_guided      ? 0
                         : is_heros_turn ? add_answer(builder, at, &guide)
                                         : add_defence(builder, at, &guide);
        if (next == 0) {
            tree->branches[at].end = open_end(builder, &guide.position);
            return;
        }
        tree->forks[at].is_followed = true;
        at = next;
    }
}

static bool wants_side_line(const Builder *builder, int at) {
    return builder->tree->branches[at].omitted > 0 &&
           builder->tree->forks[at].nesting < MAX_NESTING;
}

// Each round gives every fork one more defence, so a small tree shows the stubborn ones.
static void add_side_lines(Builder *builder, int most_moves) {
    Tree *tree = builder->tree;
    for (int before = 0; before < tree->count;) {
        before = tree->count;
        for (int at = 0; at < before && builder->move_count < most_moves; at++) {
            Question guide;
            if (wants_side_line(builder, at) && make_room(builder) &&
                find_guide(builder, at, &guide)) {
                follow_line(builder, add_defence(builder, at, &guide));
            }
        }
    }
}

static void add_other_keys(Builder *builder, int most_moves) {
    const Tree *tree = builder->tree;
    for (int key = tree->branches[0].first_child; key != 0 && builder->move_count < most_moves;
         key = tree->branches[key].next_sibling) {
        if (tree->branches[key].role == BRANCH_DUAL) {
            follow_line(builder, key);
        }
    }
}

void tree_build(Tree *tree, Prover *prover, const Game *game, const Solution *solution,
                int most_moves, uint64_t nodes) {
    enum { FEWEST_NODES = 100, THEME_NODES = 500000 };
    const Position *root = &solution->position;
    const uint64_t share = nodes / (uint64_t)max_int(tree->open_questions, 1);
    Builder builder = {
        tree,
        prover,
        .game = solution->timing == TIMING_IN_TIME ? game : NULL,
        .hero = solution->result == OUTCOME_LOSS ? opponent_of(root->turn) : root->turn,
        .is_win = solution->result != OUTCOME_DRAW,
        .root_pieces = piece_count(root),
        .seeks_theme = (nodes > 0) && (nodes < THEME_NODES),
        .nodes_each = nodes > 0 ? FEWEST_NODES + share : 0,
    };
    tree->count = tree->open_questions = 0;
    if (make_room(&builder)) {
        tree->count = 1;
        tree->branches[0] = (Branch){0};
        tree->forks[0] = (Fork){.position = *root};
        follow_line(&builder, 0);
        builder.seeks_theme = false;
        add_other_keys(&builder, builder.is_win ? most_moves / 2 : 0);
        add_side_lines(&builder, most_moves);
    }
    prover->budget.lacks_memory |= builder.lacks_memory;
    prover->budget.was_refused_memory |= builder.lacks_memory;
    tree->count = builder.lacks_memory ? 0 : tree->count;
    tree->is_settled = tree->open_questions == 0 && !builder.lacks_memory;
}
