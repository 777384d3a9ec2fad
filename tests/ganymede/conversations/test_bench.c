#include "program.h"

#include <inttypes.h>
#include <string.h>

#include "base/platform.h"
#include "rules/movegen.h"

static void check_counts(Variant variant) {
    const char *name = VARIANT_NAMES[variant];
    const Position start = position_start(variant);
    Child *bench = RUN("", "bench", "--depth", "16", "--variant", name);
    char counts[256];
    snprintf(counts, sizeof counts, "perft 10: %" PRIu64 "\nbench --depth 16: %s\n",
             perft(&start, 10), child_expect(bench, "in analysis"));

    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/games/%s/counts.txt", SOURCE_FOLDER, name);
    char pinned[sizeof counts] = "";
    FILE *file = fopen(path, "r");
    if (file != NULL) {
        pinned[fread(pinned, 1, sizeof pinned - 1, file)] = '\0';
        fclose(file);
    }
    if (strcmp(counts, pinned) != 0) {
        fail_msg("%s has\n%sbut the counts are\n%s", path, pinned, counts);
    }
}

// Pin a perft only if it agrees with a published one. A commit that changes a bench changes how the
// engine plays, and states the match that justifies it.
TEST(each_game_has_its_pinned_counts_in_every_build) {
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        check_counts(variant);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONVERSATION(each_game_has_its_pinned_counts_in_every_build)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
