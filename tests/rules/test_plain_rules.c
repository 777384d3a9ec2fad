// The engine's moves and their spellings, against a second implementation of the rules.
#include "support/testing.h"

#include <string.h>

#include "notation/kallisto.h"
#include "rules/movegen.h"
#include "support/plain_rules.h"

static uint64_t plain_perft(Variant variant, const char *position, int depth) {
    if (depth == 0) {
        return 1;
    }
    PlainRoutes list;
    plain_routes(variant, position, &list);
    uint64_t count = 0;
    for (const PlainRoute *route = list.routes; route < list.routes + list.count; route++) {
        count += route->is_repeat ? 0 : plain_perft(variant, route->after, depth - 1);
    }
    return count;
}

TEST(perft_from_the_start_agrees) {
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        const Position start = position_start(variant);
        assert_int_equal(perft(&start, 7), plain_perft(variant, kallisto_position(&start).text, 7));
    }
}

TEST(perft_with_kings_agrees) {
    Random random = random_seeded(1);
    for (int i = 0; i < 400; i++) {
        const int whites = 2 + random_below(&random, 9);
        const Position position =
            under_rules((Variant)(i % VARIANT_COUNT),
                        random_position(&random, whites, 2 + random_below(&random, 9), 70));
        assert_int_equal(perft(&position, 4),
                         plain_perft(position.variant, kallisto_position(&position).text, 4));
    }
}

// A capture may not stop short, so a spelling without its last victim is legal only if it is
// listed.
static void check_shortened(const Position *position, const PlainRoutes *list,
                            const char *victims) {
    const int length = (int)strlen(victims);
    if (length < (int)strlen("a1:b2:d4:e5")) {
        return;
    }
    for (int square = 0; square < SQUARE_COUNT; square++) {
        char shortened[64];
        snprintf(shortened, sizeof shortened, "%.*s%c%d", length - 5, victims,
                 'a' + file_of((Square)square), 1 + rank_of((Square)square));
        bool is_listed = false;
        for (int i = 0; i < list->count; i++) {
            is_listed |= strcmp(list->routes[i].victims, shortened) == 0;
        }
        Move move;
        assert_int_equal(parse_kallisto_move(shortened, position, &move, NULL), is_listed);
    }
}

// How often the positions held what is hard to get right.
typedef struct {
    int second_routes;
    int rings;
    int crownings_on_the_way;
} Hardships;

static void check_spellings(const Position *position, Hardships *seen) {
    PlainRoutes list;
    plain_routes(position->variant, kallisto_position(position).text, &list);
    assert_int_equal(must_capture(position), list.count > 0 && list.routes[0].victims[2] == ':');
    int distinct = 0;
    int ours = 0;
    for (const PlainRoute *route = list.routes; route < list.routes + list.count; route++) {
        const Move move = move_from(position, route->victims);
        const Position next = position_after(position, move);
        assert_string_equal(kallisto_position(&next).text, route->after);
        if (!route->is_repeat) {
            const MoveText spelling = kallisto_move(position, move);
            const PlainRoute *same = route;
            while (same < list.routes + list.count && strcmp(same->victims, spelling.text) != 0) {
                same++;
            }
            ours += same < list.routes + list.count && strcmp(same->after, route->after) == 0;
            distinct++;
        }
        seen->second_routes += route->is_repeat;
        seen->rings += move.from == move.to;
        seen->crownings_on_the_way +=
            move.crowns && !set_has(crowning_rank(position->turn), move.to);
    }
    assert_int_equal(perft(position, 1), distinct);
    assert_int_equal(ours, distinct);
    if (list.count > 0) {
        check_shortened(position, &list, list.routes[0].victims);
    }
}

TEST(every_route_is_read_and_every_move_is_spelled_as_a_route) {
    Random random = random_seeded(2);
    Hardships seen = {0};
    for (int i = 0; i < 40000; i++) {
        const int whites = 1 + random_below(&random, 12);
        const Position position =
            under_rules((Variant)(i / 100 % VARIANT_COUNT),
                        random_position(&random, whites, 1 + random_below(&random, 12), i % 100));
        check_spellings(&position, &seen);
    }
    assert_true(seen.second_routes >= 20 && seen.rings >= 20 && seen.crownings_on_the_way >= 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perft_from_the_start_agrees),
        cmocka_unit_test(perft_with_kings_agrees),
        cmocka_unit_test(every_route_is_read_and_every_move_is_spelled_as_a_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
