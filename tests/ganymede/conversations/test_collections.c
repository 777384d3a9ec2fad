// ganymede check on long files of games, saved as collectors save them.
#include "program.h"

#include <iconv.h>
#include <string.h>

#include "base/numbers.h"
#include "support/plain_rules.h"

enum { GAMES = 150, MOST_PLIES = 120, FILE_SIZE = 1 << 18 };

// Books give the two ends of a capture, unless another route has them too.
static void add_move(Text *file, const PlainRoutes *list, const PlainRoute *route, char sign) {
    const char *end = route->landings + strlen(route->landings) - 2;
    int alike = 0;
    for (const PlainRoute *other = list->routes; other < list->routes + list->count; other++) {
        alike += strncmp(other->landings, route->landings, 2) == 0 &&
                 strcmp(other->landings + strlen(other->landings) - 2, end) == 0;
    }
    if (alike > 1 || route->landings[2] == '-') {
        text_add(file, route->landings);
    } else {
        text_print(file, "%.2s%c%s", route->landings, sign, end);
    }
}

// A random game by the plain rules, and the line that `check` owes it.
static void add_game(Text *file, Text *lines, int number, Random *random) {
    text_print(file,
               "[Event \"Первенство города, тур %d\"]\r\n[Date \"1961.??.??\"]\r\n"
               "[White \"Ёлкин Ю.\"]\r\n[Black \"Щукин Я.\"]\r\n[Result \"1-1\"]\r\n\r\n",
               number);
    char position[] = "bbbbbbbbbbbb........wwwwwwwwwwwww";
    const int length = number % 50 == 0 ? 0 : 1 + random_below(random, MOST_PLIES);
    int plies = 0;
    PlainRoutes list;
    for (plain_routes(RUSSIAN, position, &list); plies < length && list.count > 0; plies++) {
        const PlainRoute *route = &list.routes[random_below(random, list.count)];
        static PlainRoutes replies;
        plain_routes(RUSSIAN, route->after, &replies);
        if (replies.count == 0) {
            break; // or it would be no draw
        }
        if (plies % 2 == 0) {
            text_print(file, "%d.%s", plies / 2 + 1, number % 3 == 0 ? "" : " ");
        }
        add_move(file, &list, route, number % 2 == 0 ? ':' : 'x');
        text_add(file, plies % 17 == 16 ? "! {Сильный ход,\r\nещё лучше размен}" : "");
        text_add(file, plies % 10 == 9 ? "\r\n" : " ");
        memcpy(position, route->after, sizeof position);
        plain_routes(RUSSIAN, position, &list);
    }
    text_add(file, plies == 0 ? "1. - - 1-1\r\n\r\n" : "1-1\r\n\r\n");
    text_print(lines, "%d\t%d\t%s\tЁлкин Ю.\tЩукин Я.\t1/2-1/2\n", number, plies, position);
}

static void save_in(const char *encoding, const Text *file) {
    static char bytes[2 * FILE_SIZE];
    char *from = file->chars;
    char *to = bytes;
    size_t left = file->length;
    size_t room = sizeof bytes;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_int_equal(iconv(converter, &from, &left, &to, &room), 0);
    iconv_close(converter);
    FILE *saved = fopen("games.pdn", "wb");
    assert_non_null(saved);
    fwrite(bytes, 1, sizeof bytes - room, saved);
    assert_int_equal(fclose(saved), 0);
}

TEST(a_collection_is_replayed_in_every_encoding) {
    static const char *const ENCODINGS[] = {"UTF-8", "UTF-16", "CP1251", "CP866"};
    static char chars[2][FILE_SIZE];
    Random random = random_seeded(1);
    for (int i = 0; i < COUNT_OF(ENCODINGS); i++) {
        Text file = text_in(chars[0], FILE_SIZE);
        Text lines = text_in(chars[1], FILE_SIZE);
        for (int number = 1; number <= GAMES; number++) {
            add_game(&file, &lines, number, &random);
        }
        assert_false(file.was_cut);
        save_in(ENCODINGS[i], &file);
        assert_string_equal(RUN("", "check", "games.pdn", "--encoding", ENCODINGS[i])->transcript,
                            lines.chars);
        const bool is_unicode = ENCODINGS[i][0] == 'U';
        Child *check = START("check", "games.pdn");
        assert_int_equal(child_finish(check), 0);
        assert_int_equal(strstr(check->complaints, "which is a guess") == NULL, is_unicode);
        if (is_unicode || !is_under_wine()) { // Windows takes its own code page
            assert_string_equal(check->transcript, lines.chars);
        }
    }
}

TEST(a_collection_of_international_games_is_refused_by_name) {
    write_file("games.pdn", "[White \"Jansen\"]\n1. 33-28 18-23 2. 39-33 12-18 3. 44-39 2-0\n\n"
                            "[White \"Diallo\"]\n1. 32-28 17-22 2. 28x17 11x22 3. 37-32 1-1\n");
    EXPECT_REFUSAL("10x10", "check", "games.pdn");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_collection_is_replayed_in_every_encoding),
        CONVERSATION(a_collection_of_international_games_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
