#include "proof_checker.h"

#include <stdlib.h>
#include <string.h>

#include "support/plain_rules.h"

enum { TURN = 32, SLOTS = 1 << 16 };

typedef struct Node Node;
struct Node {
    PlainPosition position;
    Node *next_in_slot;
    Node *next_met;
    Node *next_free; // of all moves into it
    int moves_in;
    int move_count;
    Node **moves;
};

typedef struct {
    Node *slots[SLOTS];
    Node *last;
    long count;
    PlainRoutes routes;
} Graph;

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (memory == NULL) {
        abort();
    }
    return memory;
}

static Node *node_for(Graph *graph, const char *position) {
    unsigned hash = 0;
    for (const char *c = position; *c != '\0'; c++) {
        hash = hash * 31 + (unsigned char)*c;
    }
    Node **link = &graph->slots[hash * 2654435761U >> 16];
    while (*link != NULL && strcmp((*link)->position.text, position) != 0) {
        link = &(*link)->next_in_slot;
    }
    if (*link == NULL) {
        *link = allocate(1, sizeof(Node));
        memcpy((*link)->position.text, position, sizeof(PlainPosition));
        if (graph->count++ > 0) {
            graph->last->next_met = *link;
        }
        graph->last = *link;
    }
    return *link;
}

static ProofFault judge_ending(const Proof *proof, PlainResult result) {
    const PlainResult won = proof->hero == 'w' ? PLAIN_WHITE_WINS : PLAIN_BLACK_WINS;
    return result == won || (result == PLAIN_DRAW && !proof->is_win) ? PROOF_SOUND
                                                                     : PROOF_BAD_ENDING;
}

static ProofFault expand(const Proof *proof, Graph *graph, Node *node) {
    const char *position = node->position.text;
    const PlainResult known = proof->tables(proof->context, position);
    if (known != PLAIN_UNKNOWN) {
        return judge_ending(proof, known);
    }
    const PlainRoutes *routes = &graph->routes;
    plain_routes(proof->variant, position, &graph->routes);
    if (routes->count == 0) {
        const bool white_wins = (position[TURN] == 'w') == RULES[proof->variant].no_move_wins;
        return judge_ending(proof, white_wins ? PLAIN_WHITE_WINS : PLAIN_BLACK_WINS);
    }
    const bool is_heros_turn = position[TURN] == proof->hero;
    PlainPosition chosen = {""};
    if (is_heros_turn && !proof->strategy(proof->context, position, &chosen)) {
        return PROOF_LACKS_MOVE;
    }
    node->moves = allocate((size_t)routes->count, sizeof(Node *));
    for (int i = 0; i < routes->count; i++) {
        if (!is_heros_turn || strcmp(routes->routes[i].after, chosen.text) == 0) {
            Node *next = node_for(graph, routes->routes[i].after);
            node->moves[node->move_count++] = next;
            next->moves_in++;
        }
    }
    return node->move_count > 0 ? PROOF_SOUND : PROOF_ILLEGAL_MOVE;
}

// Takes away positions that no move leads to. Whatever is left lies on a cycle, or after one.
static bool has_cycle(const Graph *graph, Node *start) {
    long left = graph->count;
    for (Node *free_nodes = start->moves_in == 0 ? start : NULL; free_nodes != NULL; left--) {
        const Node *node = free_nodes;
        free_nodes = node->next_free;
        for (int i = 0; i < node->move_count; i++) {
            if (--node->moves[i]->moves_in == 0) {
                node->moves[i]->next_free = free_nodes;
                free_nodes = node->moves[i];
            }
        }
    }
    return left > 0;
}

ProofFault check_proof(const Proof *proof, long *position_count) {
    Graph *graph = allocate(1, sizeof *graph);
    Node *start = node_for(graph, proof->start.text);
    ProofFault fault = PROOF_SOUND;
    Node *node = start;
    do {
        fault = expand(proof, graph, node);
        node = node->next_met;
    } while (node != NULL && fault == PROOF_SOUND);
    if (fault == PROOF_SOUND && proof->is_win && has_cycle(graph, start)) {
        fault = PROOF_CIRCULAR;
    }
    *position_count += graph->count;
    while (start != NULL) {
        Node *next = start->next_met;
        free(start->moves);
        free(start);
        start = next;
    }
    free(graph);
    return fault;
}
