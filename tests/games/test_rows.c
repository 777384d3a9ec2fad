// What a game's row must keep to, since the code has room or words for no more.
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "embedded.h"
#include "support/pdn_text.h"

TEST(each_game_has_its_place_and_a_network) {
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        const Rules *rules = &RULES[variant];
        assert_int_equal(rules->number, variant);
        assert_true(embedded_assets().of[variant].network.size > 0);
    }
}

TEST(each_limit_on_moves_of_kings_has_its_words) {
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        assert_int_equal(strtol(verdict_text(king_moves_verdict(variant)), NULL, 10),
                         RULES[variant].draws.king_moves);
    }
}

TEST(the_tags_that_we_write_name_each_game_and_no_other) {
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        const Position start = position_start(variant);
        PdnGame written = pdn_game_from(&start);
        pdn_add_move(&written, random_move(&(Random){0}, &start));
        for (SquareStyle style = SQUARES_AS_USUAL; style <= SQUARES_BY_NUMBER; style++) {
            const char *text = pdn_text_as(&written, style);
            assert_null(strstr(pdn_digest(text, strlen(text)), "warning"));
            PdnGame read = pdn_from_text(text);
            assert_true(position_equal(&read.start, &start));
            pdn_game_free(&read);
        }
        pdn_game_free(&written);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_has_its_place_and_a_network),
        cmocka_unit_test(each_limit_on_moves_of_kings_has_its_words),
        cmocka_unit_test(the_tags_that_we_write_name_each_game_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
