#include <string.h>

#include "base/platform.h"
#include "program.h"

#define FIRST_POSITION "Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww"

// As pydraughts does: at spaces outside quotes, and then at every "=".
static void check_fields(const char *line) {
    int equals = 1; // the command has none
    bool is_quoted = false;
    for (; *line != '\n'; line++) {
        is_quoted ^= *line == '"';
        equals += *line == '=';
        if (*line == ' ' && !is_quoted) {
            assert_int_equal(equals, 1);
            equals = 0;
        }
    }
    assert_false(is_quoted);
    assert_int_equal(equals, 1);
}

TEST(every_field_has_one_equals_sign) {
    Child *engine = RUN("hub\nset-param name=variant value=russian\ninit\n"
                        "set-param name=book value=false\nset-param name=multipv value=2\n"
                        "pos pos=" FIRST_POSITION "\nlevel depth=5\ngo analyze\npos pos=a=\"b\n",
                        "hub", "--option", "Tables=a=b c");
    child_expect(engine, "id name=Ganymede version=");
    child_expect(
        engine,
        "param name=variant value=russian type=enum values=\"russian brazilian pool giveaway");
    child_expect(engine, "param name=level value=0 type=int min=0 max=9");
    child_expect(engine, "wait");
    child_expect(engine, "ready");
    child_expect(engine, "info depth=5 multipv=2 score=");
    child_expect(engine, "info depth=5 multipv=1 score=");
    assert_contains(child_expect(engine, "done move="), " ponder=");
    child_expect(engine, "error message=\"position not changed");
    for (const char *line = engine->transcript; *line != '\0'; line = strchr(line, '\n') + 1) {
        check_fields(line);
    }
}

TEST(moves_count_from_a1_unless_told_otherwise) {
    Child *engine =
        RUN("hub\npos pos=" FIRST_POSITION " moves=\"10-14 23-19\"\nlevel depth=2\ngo think\n"
            "set-param name=numbering value=pdn\n"
            "pos pos=" FIRST_POSITION " moves=\"22-18 11-15\"\ngo think\n"
            "pos pos=" FIRST_POSITION " moves=10-14\nset-param name=variant value=bt\n",
            NULL);
    child_expect(engine, "done move=14x23x19");
    child_expect(engine, "done move=18x11x15");
    child_expect(engine, "'10-14' is not a legal move when square 1 is b8");
    child_expect(engine,
                 "error message=\"Variant must be one of russian, brazilian, pool, giveaway");
}

TEST(the_parameters_of_lidraughts_bot_are_taken) {
    Child *engine = RUN("set-param name=book-ply value=20\nset-param name=tt-size value=23\n"
                        "set-param name=bb-size value=0\nset-param name=variant value=russian\n"
                        "set-param name=initial-time value=180.0\nhub\n",
                        "hub");
    assert_int_equal(child_count(engine, "error"), 0);
    child_expect(engine, "param name=hash value=128 ");
    child_expect(engine, "param name=endings value=true ");

    engine = RUN("set-param name=tt-size value=31\nset-param name=book-ply value=x\nhub\n", "hub");
    child_expect(engine, "tt-size must be a whole number from 16 to 30, not '31'");
    child_expect(engine, "book-ply must be a whole number");
    child_expect(engine, "param name=hash value=32 ");
}

// A move from the book gets a search of only 8 plies.
static bool plays_from_book(Child *engine, const char *moves) {
    const int before = child_count(engine, "info depth=9 ");
    child_send(engine, "pos moves=\"%s\"\nlevel depth=9\ngo think", moves);
    child_expect(engine, "done move=");
    return child_count(engine, "info depth=9 ") == before;
}

TEST(book_ply_ends_the_book) {
    Child *engine = START("hub");
    assert_true(plays_from_book(engine, "10-14"));
    child_send(engine, "set-param name=book-ply value=1");
    assert_false(plays_from_book(engine, "10-14"));
    assert_true(plays_from_book(engine, ""));
    child_send(engine, "set-param name=book value=false");
    assert_false(plays_from_book(engine, ""));
}

TEST(wins_and_losses_are_scored_near_a_hundred) {
    Child *engine = RUN("pos pos=Wbbbb\n"
                        "pos pos=Weeeeeeeeeeeeeebeeeeeeweeweeeweee\nlevel depth=6\ngo analyze\n"
                        "pos pos=Weeeeeeeeeeeeeebeeeeeeweeweeeweee moves=10-14\ngo analyze\n"
                        "pos pos=Weeeeeeeeeebeeeeeeeeeeeeeeeeeeeee\ngo think\n",
                        "hub");
    child_expect(engine, "error message=");
    child_expect(engine, " score=99.97 ");
    child_expect(engine, "done move=10-14");
    child_expect(engine, " score=-99.98 ");
    child_expect(engine, "done move=0-0");
}

TEST(searches_end_when_the_host_says) {
    Child *engine = START("hub");
    child_send(engine, "new-game\nlevel time=-0.4 inc=0.1\ngo think");
    child_expect(engine, "done move=");
    child_send(engine, "level move-time=0.005\ngo ponder");
    sleep_millis(50);
    child_send(engine, "ping");
    child_expect(engine, "pong");
    assert_int_equal(child_count(engine, "done"), 1);
    child_send(engine, "ponder-hit");
    child_expect(engine, "done move=");
    child_send(engine, "level infinite\ngo analyze");
    child_expect(engine, "info depth=");
    child_send(engine, "stop");
    child_expect(engine, "done move=");
    child_send(engine, "quit");
    assert_int_equal(child_finish(engine), 0);
    assert_int_equal(child_count(engine, "done"), 3);
    assert_string_equal(engine->complaints, "");
}

TEST(a_proof_is_marked_as_exact) {
    Child *engine = RUN(
        "hub\ninit\npos pos=WBeeeeeeeeeeeeeeeeeeeeeeeeeeeWeee\nlevel depth=4\ngo think\n", "hub");
    const char *info = child_expect(engine, "score=0.00");
    assert_contains(info, "\" exact=draw");
    engine = RUN("hub\ninit\npos pos=" FIRST_POSITION "\nlevel depth=4\ngo think\n", "hub");
    assert_int_equal(child_count(engine, "exact"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONVERSATION(every_field_has_one_equals_sign),
        CONVERSATION(moves_count_from_a1_unless_told_otherwise),
        CONVERSATION(the_parameters_of_lidraughts_bot_are_taken),
        CONVERSATION(book_ply_ends_the_book),
        CONVERSATION(wins_and_losses_are_scored_near_a_hundred),
        CONVERSATION(searches_end_when_the_host_says),
        CONVERSATION(a_proof_is_marked_as_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
