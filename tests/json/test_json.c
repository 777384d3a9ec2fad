#include <stdlib.h>

#include "notation/fen.h"
#include "support/testing.h"
#include "json/review_json.h"

static void expect_json(Json *json, const char *expected) {
    assert_non_null(json);
    assert_string_equal(json_chars(json), expected);
    free(json);
}

static void a_string_cannot_end_a_script(void **state) {
    (void)state;
    expect_json(json_text("</script>&\"\\\n\xC2\x85ё").json,
                "\"\\u003c/script\\u003e\\u0026\\u0022\\u005c\\u000a\\u0085ё\"");
}

static void fields_come_as_declared_and_an_absent_one_is_left_out(void **state) {
    (void)state;
    const JsonStep step = JSON(Step, .judgement = JSON_NULL(Judgement),
                               .side = JSON_KEY(Side, BLACK), .outlook = json_outlook(1000, false));
    expect_json(step.json,
                "{\"expected\":990,\"isProven\":false,\"percent\":99,\"side\":\"black\"}");
}

static void a_value_that_lacked_memory_spoils_all_that_holds_it(void **state) {
    (void)state;
    JsonTextList list = JSON_LIST(Text);
    JSON_ADD(Text, &list, json_text("before"));
    JSON_ADD(Text, &list, (JsonText){NULL});
    JSON_ADD(Text, &list, json_text("after"));
    assert_false(json_write(stdout, list.json));
}

static void variations_nest_and_start_before_their_move(void **state) {
    (void)state;
    Position start;
    assert_true(parse_position(RUSSIAN, "W:Wa1:Bh8", &start, NULL));
    MoveList list;
    generate_moves(&start, &list);
    PdnGame record = pdn_game_from(&start);
    pdn_add_move(&record, list.moves[0]);
    pdn_add_item(&record, (PdnItem){.kind = PDN_VARIATION});
    pdn_add_move(&record, list.moves[0]);
    pdn_add_item(&record, (PdnItem){.kind = PDN_VARIATION_END});
    pdn_add_comment(&record, "end");
#define MOVE                                                                                       \
    "{\"kind\":\"move\",\"move\":{\"text\":\"a1-b2\",\"path\":[\"a1\",\"b2\"],\"captured\":[],"    \
    "\"fen\":\"B:Wb2:Bh8\"},\"mark\":\"\"}"
    expect_json(json_record(&record).json,
                "{\"tags\":[],\"start\":\"W:Wa1:Bh8\",\"firstNumber\":1,\"firstSide\":\"white\","
                "\"result\":\"*\",\"items\":[" MOVE ",{\"kind\":\"variation\",\"items\":[" MOVE
                "]},{\"kind\":\"comment\",\"text\":\"end\"}]}");
    pdn_game_free(&record);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_string_cannot_end_a_script),
        cmocka_unit_test(fields_come_as_declared_and_an_absent_one_is_left_out),
        cmocka_unit_test(a_value_that_lacked_memory_spoils_all_that_holds_it),
        cmocka_unit_test(variations_nest_and_start_before_their_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
