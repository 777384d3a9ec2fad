#include "search/searching.h"

#include "base/numbers.h"
#include "common/openings.h"
#include "play/book.h"

static Book book_of(Variant variant) {
    Book book;
    assert_true(book_parse(&book, variant, embedded_assets().of[variant].book, "", NULL));
    return book;
}

// Follows book moves for both sides, and counts the positions on the way.
static int walk_book(Game *game, uint64_t seed) {
    int plies = 0;
    const Book book = book_of(game->position.variant);
    for (Move move; book_move(book, &game->position, seed, &move); plies++) {
        assert_legal_line(&game->position, &(Line){.length = 1, .moves = {move}});
        game_play(game, move);
    }
    return plies;
}

static void check_book(Variant variant, Score greatest_lead) {
    assert_true(book_of(variant).count > 500);
    Engine *engine = small_engine();
    HashKey ends[30];
    int distinct = 0;
    for (int i = 0; i < COUNT_OF(ends); i++) {
        Game game = game_start(variant);
        assert_true(walk_book(&game, (uint64_t)i) >= 4);
        assert_true(score_magnitude(best_line(engine, &game, PURPOSE_ANALYSIS, 8).score) <
                    greatest_lead);
        ends[i] = position_key(&game.position);
        int first = 0;
        while (ends[first] != ends[i]) {
            first++;
        }
        distinct += first == i;
    }
    assert_in_range(distinct, variant == RUSSIAN ? 20 : 15, COUNT_OF(ends));
    engine_destroy(engine);
}

TEST(each_book_is_whole_legal_varied_and_sound) {
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        if (embedded_assets().of[variant].book.size > 0) {
            check_book(variant, RULES[variant].no_move_wins ? 100 : 30);
        }
    }
}

TEST(the_book_answers_every_tournament_ballot) {
    static const char *const FILES[] = {"ballots-idf.tsv", "ballots-fmjd.tsv"};
    const Book book = book_of(RUSSIAN);
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Openings ballots;
        assert_true(openings_read(&ballots, RUSSIAN, data_path(FILES[i]), NULL));
        assert_true(ballots.count > 700);
        for (int j = 0; j < ballots.count; j++) {
            Move move;
            assert_true(book_move(book, &ballots.positions[j], 1, &move));
        }
        openings_free(&ballots);
    }
}

TEST(play_uses_the_book_unless_it_is_off) {
    Engine *engine = small_engine();
    const Request request = {PURPOSE_PLAY, .limits.depth = 11};
    assert_true(engine_search(engine, &request).depth < 11);
    set_option(engine, "OwnBook", "false");
    assert_int_equal(engine_search(engine, &request).depth, 11);
    engine_destroy(engine);
}

TEST(a_game_without_a_book_is_played_by_search) {
    Assets assets = embedded_assets();
    assets.of[DEFAULT_VARIANT].book = (ByteSpan){0};
    Engine *engine = made_small(engine_create(assets));
    assert_int_equal(engine_search(engine, &(Request){PURPOSE_PLAY, .limits.depth = 11}).depth, 11);
    engine_destroy(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_book_is_whole_legal_varied_and_sound),
        reference_test(the_book_answers_every_tournament_ballot),
        cmocka_unit_test(a_game_without_a_book_is_played_by_search),
        cmocka_unit_test(play_uses_the_book_unless_it_is_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
