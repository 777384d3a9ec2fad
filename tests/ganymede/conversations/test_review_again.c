// ganymede annotate says the same each time, and replaces what it has said before.
#include "base/numbers.h"
#include "program.h"

#include <string.h>

#define SAMPLES SOURCE_FOLDER "/tests/released/reviews/"
#define QUICK "--nodes", "4000", "--option", "Hash=2"
#define GIVEAWAY_GAME                                                                              \
    "[Variant \"Giveaway\"] 1. c3-d4 b6-a5 2. g3-h4 f6-g5 3. h4:f6 g7:c3 4. b2:d4 h6-g5 *\n"
#define OTHER_GAME "1. e3-d4 d6-c5 2. g3-f4 c5:g5 *\n"

static const char GAMES[] = SAMPLES "games.pdn";

typedef struct {
    char text[1 << 14];
} Output;

#define ANNOTATED(...) output_of(START("annotate", "-o", "out.pdn", __VA_ARGS__))
static Output output_of(Child *annotate) {
    assert_int_equal(child_finish(annotate), 0);
    Output output;
    snprintf(output.text, sizeof output.text, "%s", contents_of("out.pdn"));
    return output;
}

TEST(the_words_depend_on_neither_the_threads_nor_the_games_before) {
    write_file("one.pdn", GIVEAWAY_GAME);
    write_file("two.pdn", OTHER_GAME GIVEAWAY_GAME);
    const Output alone = ANNOTATED("one.pdn", "--nodes", "10000", "--threads", "1");
    assert_contains(alone.text, "Expected result");
    const Output second = ANNOTATED("two.pdn", "--nodes", "10000", "--threads", "3");
    assert_contains(second.text, alone.text);
}

TEST(reviewing_twice_gives_the_same_file_as_once) {
    const Output once = ANNOTATED(GAMES, QUICK);
    const Output in_russian = ANNOTATED(GAMES, QUICK, "--language", "ru");
    const Output in_portuguese = ANNOTATED(GAMES, QUICK, "--language", "pt");
    const Output *earlier[] = {&once, &in_russian, &in_portuguese};
    for (int i = 0; i < COUNT_OF(earlier); i++) {
        write_file("in.pdn", earlier[i]->text);
        const Output twice = ANNOTATED("in.pdn", QUICK);
        assert_string_equal(twice.text, once.text);
    }
}

TEST(and_so_it_does_with_the_notes_arranged_for_checkerboard) {
    write_file("in.pdn", "1. e3-d4 d6-c5 2. g3-f4?? {mine}\n% remark\n"
                         "(2. f2-e3 {safe} f6-g5 (2... h6-g5)) c5:g5 *\n"
                         "[FEN \"B:Wc3,d2:Bb6,g5\"] 1... b6-c5 2. c3-b4?? c5:a3 *\n");
    const Output once = ANNOTATED("in.pdn", QUICK, "--numbers");
    write_file("in.pdn", once.text);
    const Output twice = ANNOTATED("in.pdn", QUICK, "--numbers");
    assert_string_equal(twice.text, once.text);
    const Output unaccented = ANNOTATED("in.pdn", QUICK, "--numbers", "--language", "pt");
    assert_contains(unaccented.text, "Refutacao");
    write_file("in.pdn", unaccented.text);
    const Output again = ANNOTATED("in.pdn", QUICK, "--numbers");
    assert_string_equal(again.text, once.text);
}

// Each release made these from games.pdn. From 1.2 on, the Russian ones have square numbers.
TEST(the_notes_of_earlier_releases_are_replaced) {
    static const char *const RELEASES[] = {"1.0", "1.2", "1.5", "1.6", "1.7"};
    const Output wanted = ANNOTATED(GAMES, QUICK);
    assert_contains(wanted.text, "g3-f4! $4 {смело}");
    for (int i = 0; i < 2 * COUNT_OF(RELEASES); i++) {
        char path[sizeof SAMPLES + 16];
        snprintf(path, sizeof path, SAMPLES "%s-%s.pdn", RELEASES[i / 2], i % 2 == 0 ? "en" : "ru");
        const Output got = ANNOTATED(path, QUICK);
        assert_string_equal(got.text, wanted.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONVERSATION(the_words_depend_on_neither_the_threads_nor_the_games_before),
        CONVERSATION(reviewing_twice_gives_the_same_file_as_once),
        CONVERSATION(and_so_it_does_with_the_notes_arranged_for_checkerboard),
        CONVERSATION(the_notes_of_earlier_releases_are_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
