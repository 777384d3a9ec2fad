#include "program.h"

// A commit that changes these changes how the engine plays, and states the match that justifies it.
TEST(the_node_counts_are_the_same_in_every_build) {
    assert_string_equal(child_expect(RUN("", "bench", "--depth", "16"), "in analysis"),
                        "1248177 in analysis, 717369 in play");
}

int main(void) {
    const struct CMUnitTest tests[] = {CONVERSATION(the_node_counts_are_the_same_in_every_build)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
