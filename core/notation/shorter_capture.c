#include "notation/shorter_capture.h"

typedef struct {
    int most_jumps;
    RouteVisitor visit;
    void *context;
} Sieve;

static void pass_if_shorter(const Route *route, void *context) {
    const Sieve *sieve = context;
    if (route->jumps < sieve->most_jumps) {
        sieve->visit(route, sieve->context);
    }
}

void visit_shorter_routes(const Position *position, RouteVisitor visit, void *context) {
    if (rules_of(position)->compulsory != MOST_PIECES || !must_capture(position)) {
        return;
    }
    MoveList legal;
    generate_captures(position, &legal);
    Sieve sieve = {set_count(legal.moves[0].captured), visit, context};
    Position with_free_choice = *position;
    with_free_choice.variant = POOL; // whose captures are otherwise the Brazilian ones
    visit_routes(&with_free_choice, pass_if_shorter, &sieve);
}
