// After a dual, the hero plays only moves that keep the aim. A line ends where it rejoins the
// author's, or where it no longer can. That is a small game of its own, solved on its graph.
#include "solve/dual.h"

#include "base/array.h"
#include "base/numbers.h"
#include "eval/features.h"
#include "rules/movegen.h"

// The author's positions count from the start up to this many plies after the dual's. Any two
// solutions may well end alike.
enum { PLIES_AHEAD = 5 };

typedef enum { NODE_OPEN, NODE_INNER, NODE_REJOINS, NODE_ESCAPES } NodeKind;

typedef struct {
    Placement pieces;
    Side turn;
    NodeKind kind;
    int authors_ply;    // where it rejoins
    bool has_unsettled; // moves of the hero that have no edge, but may keep the aim
    bool is_reached;
    int first_edge;
    int edge_count;
} Node;

typedef struct {
    Prover *prover;
    const AuthorsLine *line;
    const Position *fork; // where the duals leave it
    int last_ply;
    bool follows_proof; // the hero plays no other move
    Node *nodes;
    int count;
    size_t capacity;
    int *edges;
    int edge_count;
    size_t edge_capacity;
    int *slots; // an open hash table of the nodes, by their numbers from 1
    uint32_t slot_count;
    MoveList moves;
} Graph;

// Whether each of the later men has one that could walk to its square.
static bool men_can_walk(SquareSet men, SquareSet later, Side side) {
    for (SquareSet before = 0; before != men;) {
        before = men;
        men |=
            side == WHITE ? north_west(men) | north_east(men) : south_west(men) | south_east(men);
    }
    return (later & ~men) == 0;
}

// With no capture on the way. It may say so wrongly, but never denies it wrongly.
static bool may_lead_to(const Position *from, const Position *to) {
    for (Side side = WHITE; side <= BLACK; side++) {
        const SquareSet men = men_of(from, side), later = men_of(to, side);
        const int crowned = set_count(men) - set_count(later);
        const int steps = steps_to_crown(from, side) - steps_to_crown(to, side);
        if (from->counts[side] != to->counts[side] || crowned < 0 ||
            (crowned == 0 && men != later && steps <= 0) || !men_can_walk(men, later, side)) {
            return false;
        }
    }
    return true;
}

static Node node_of(const Graph *graph, const Position *position) {
    const Position *positions = graph->line->positions;
    bool may_rejoin = must_capture(position);
    for (int i = 0; i <= graph->last_ply; i++) {
        if (position_equal(position, &positions[i])) {
            return (Node){position->pieces, position->turn, NODE_REJOINS, .authors_ply = i};
        }
        may_rejoin = may_rejoin || may_lead_to(position, &positions[i]);
    }
    return (Node){position->pieces, position->turn,
                  .kind = may_rejoin && has_legal_move(position) ? NODE_OPEN : NODE_ESCAPES};
}

// There must be room for one more.
static int node_at(Graph *graph, const Position *position) {
    uint32_t slot = (placement_hash(&position->pieces) + position->turn) % graph->slot_count;
    for (; graph->slots[slot] != 0; slot = (slot + 1) % graph->slot_count) {
        const Node *node = &graph->nodes[graph->slots[slot] - 1];
        if (node->turn == position->turn && placement_equal(&node->pieces, &position->pieces)) {
            return graph->slots[slot] - 1;
        }
    }
    graph->nodes[graph->count] = node_of(graph, position);
    graph->slots[slot] = ++graph->count;
    return graph->count - 1;
}

static bool make_room(Graph *graph) {
    return MAKE_ROOM(graph->nodes, graph->capacity, (size_t)graph->count + MAX_MOVES) &&
           MAKE_ROOM(graph->edges, graph->edge_capacity, (size_t)graph->edge_count + MAX_MOVES);
}

static void keep_proofs_move(Graph *graph, const Position *position, uint64_t nodes) {
    const Aim aim = graph->line->aim;
    const Question question = aim_question(graph->prover, aim, position);
    graph->moves.count = keeps_aim(aim, settle(graph->prover, &question, nodes)) &&
                         prover_move(graph->prover, &question, graph->moves.moves);
}

static void expand(Graph *graph, int index, uint64_t nodes_each) {
    const Aim aim = graph->line->aim;
    Node *node = &graph->nodes[index];
    const Position position = position_of(graph->fork->variant, node->pieces, node->turn);
    generate_moves(&position, &graph->moves);
    if (graph->follows_proof && position.turn == aim.hero && graph->moves.count > 1) {
        keep_proofs_move(graph, &position, nodes_each);
        node->has_unsettled = true;
    }
    node->kind = NODE_INNER;
    node->first_edge = graph->edge_count;
    for (int i = 0; i < graph->moves.count; i++) {
        const Position next = position_after(&position, graph->moves.moves[i]);
        if (position.turn == aim.hero) {
            const Question question = aim_question(graph->prover, aim, &next);
            const Standing standing = settle(graph->prover, &question, nodes_each);
            node->has_unsettled |= !is_settled(standing);
            if (!keeps_aim(aim, standing)) {
                continue;
            }
        }
        graph->edges[graph->edge_count++] = node_at(graph, &next);
        node->edge_count++;
    }
}

// Endless play serves a side that wants a draw. So to win in a way of its own the hero must force
// an escape, and to spoil a draw of its own the other side must force a return.
static bool is_reached(const Graph *graph, const Node *node, bool favours_hero) {
    const Aim aim = graph->line->aim;
    if (node->kind == NODE_OPEN || (node->has_unsettled && favours_hero)) {
        return aim.is_win == favours_hero;
    }
    if (node->kind != NODE_INNER) {
        return aim.is_win == (node->kind == NODE_ESCAPES);
    }
    const bool seeker_moves = aim.is_win == (node->turn == aim.hero);
    for (int i = 0; i < node->edge_count; i++) {
        if (graph->nodes[graph->edges[node->first_edge + i]].is_reached == seeker_moves) {
            return seeker_moves;
        }
    }
    return !seeker_moves;
}

// Marks where that can be forced, if all that is unknown goes the hero's way, or the other.
static void solve_graph(Graph *graph, bool favours_hero) {
    for (int i = 0; i < graph->count; i++) {
        graph->nodes[i].is_reached = false;
    }
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (Node *node = graph->nodes + graph->count; node-- > graph->nodes;) {
            if (!node->is_reached && is_reached(graph, node, favours_hero)) {
                node->is_reached = has_changed = true;
            }
        }
    }
}

static bool has_own_way(const Graph *graph, int index) {
    return graph->nodes[index].is_reached == graph->line->aim.is_win;
}

// Of a node with no way of its own: whether the hero comes back into the line no further behind
// than an author who is now at this ply.
static bool keeps_pace(const Graph *graph, int index, int ply) {
    const Node *node = &graph->nodes[index];
    if (node->kind != NODE_INNER || ply >= graph->last_ply) {
        return node->kind == NODE_REJOINS && node->authors_ply >= ply;
    }
    const bool is_heros = node->turn == graph->line->aim.hero;
    for (int i = 0; i < node->edge_count; i++) {
        const int next = graph->edges[node->first_edge + i];
        if (!has_own_way(graph, next) && keeps_pace(graph, next, ply + 1) == is_heros) {
            return is_heros;
        }
    }
    return !is_heros;
}

// Tells what it can of the duals that are unclear. Returns how many still are.
static int read_kinds(Graph *graph, int ply, const MoveList *duals, DualKind *kinds) {
    int unclear = 0;
    for (int favours_hero = 0; favours_hero <= 1; favours_hero++) {
        solve_graph(graph, favours_hero);
        for (int i = 0; i < duals->count; i++) {
            if (kinds[i] != DUAL_UNCLEAR) {
                continue;
            }
            const Position next = position_after(graph->fork, duals->moves[i]);
            const int index = node_at(graph, &next);
            const bool is_real = has_own_way(graph, index) || keeps_pace(graph, index, ply + 3);
            if (!favours_hero && is_real) {
                kinds[i] = DUAL_REAL;
            } else if (favours_hero && !is_real) {
                kinds[i] = keeps_pace(graph, index, ply + 1) ? DUAL_MOVE_ORDER : DUAL_LOSS_OF_TIME;
            }
            unclear += favours_hero && is_real;
        }
    }
    return unclear;
}

// It fills its own copy of an empty graph.
static void explore(Graph graph, int ply, const MoveList *duals, int most_positions,
                    uint64_t nodes_each, DualKind *kinds) {
    enum { FIRST_LOOK = 16 };
    graph.slot_count = 2 * (uint32_t)(most_positions + 2 * MAX_MOVES);
    graph.slots = calloc(graph.slot_count, sizeof *graph.slots);
    const bool has_room = graph.slots != NULL && make_room(&graph);
    for (int i = 0; i < duals->count && has_room; i++) {
        const Position next = position_after(graph.fork, duals->moves[i]);
        if (kinds[i] == DUAL_UNCLEAR) {
            node_at(&graph, &next);
        }
    }
    // Most are told by a few positions, so the graph is read whenever it has doubled.
    int next = 0;
    for (int size = FIRST_LOOK; has_room; size *= 2) {
        for (; next < min_int(size, graph.count) && graph.count < most_positions &&
               !budget_is_spent(&graph.prover->budget) && make_room(&graph);
             next++) {
            if (graph.nodes[next].kind == NODE_OPEN) {
                expand(&graph, next, nodes_each);
            }
        }
        if (read_kinds(&graph, ply, duals, kinds) == 0 || next < size) {
            break;
        }
    }
    free(graph.slots);
    free(graph.nodes);
    free(graph.edges);
}

// With kings, all the hero's moves make too large a graph, but the proof alone often goes its own
// way.
void classify_duals(Prover *prover, const AuthorsLine *line, int ply, const MoveList *duals,
                    int most_positions, uint64_t nodes_each, DualKind *kinds) {
    Graph graph = {prover, line, &line->positions[ply],
                   .last_ply = min_int(ply + PLIES_AHEAD, line->count - 1), .follows_proof = true};
    for (int i = 0; i < duals->count; i++) {
        kinds[i] = DUAL_UNCLEAR;
    }
    explore(graph, ply, duals, most_positions, nodes_each, kinds);
    graph.follows_proof = false;
    explore(graph, ply, duals, most_positions, nodes_each, kinds);
}
