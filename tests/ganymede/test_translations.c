// The tables of Russian: each row is sound, and each message in the sources has one.
#include <glob.h>
#include <regex.h>
#include <string.h>

#include "base/numbers.h"
#include "base/words.h"
#include "common/console_language.h"
#include "ganymede/russian/speech.h"
#include "language/russian.h"
#include "notation/folded_text.h"
#include "support/english.h"
#include "support/scratch.h"
#include "support/testing.h"

static const Translation *const TABLES[] = {HELP_TRANSLATIONS, MESSAGE_TRANSLATIONS, TRANSLATIONS};

static bool matches(const char *text, const char *pattern) {
    regex_t compiled;
    assert_int_equal(regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB), 0);
    const bool is_found = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return is_found;
}

static Excerpt gaps_of(const char *phrase) {
    Excerpt gaps;
    Text text = text_in(gaps.text, sizeof gaps.text);
    for (; (phrase = strchr(phrase, '%')) != NULL; phrase++) {
        text_add_char(&text, phrase[1]);
    }
    return gaps;
}

static Translated filled(const char *phrase, const char *filling) {
    Translated message;
    Text text = text_in(message.text, sizeof message.text);
    for (; *phrase != '\0'; phrase++) {
        if (*phrase == '%') {
            text_add(&text, filling);
            phrase++;
        } else {
            text_add_char(&text, *phrase);
        }
    }
    return message;
}

static void check_row(const Translation *row) {
    const Excerpt gaps = gaps_of(row->english);
    if (strcmp(gaps.text, gaps_of(row->russian).text) != 0 || strlen(gaps.text) > 4 ||
        strspn(gaps.text, "sm") != strlen(gaps.text)) {
        fail_msg("\"%s\" has bad gaps", row->english);
    }
    if (strchr(row->russian, '{') != NULL &&
        !matches(row->russian, "^([^{]*%s[^{%]*[{][^|}]*[|][^|}]*[|][^|}]*[}])*[^{]*$")) {
        fail_msg("\"%s\" has bad plural forms", row->russian);
    }
    const Translated message = filled(row->english, "7");
    const Translation alone[] = {*row, {NULL, NULL}};
    char wanted[2048];
    Text text = text_in(wanted, sizeof wanted);
    text_add_translation(&text, message.text, (const Translation *const[]){alone, NULL});
    char given[sizeof wanted];
    text = text_in(given, sizeof given);
    text_add_in_our_russian(&text, message.text);
    if (strcmp(given, wanted) != 0) {
        fail_msg("an earlier row makes \"%s\" of \"%s\"", given, row->english);
    }
}

TEST(each_row_keeps_its_gaps_and_is_not_hidden_by_another) {
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        for (const Translation *row = TABLES[i]; row->english != NULL; row++) {
            check_row(row);
        }
    }
}

TEST(messages_are_translated_with_their_parts) {
    static const Translation CASES[] = {
        {"win in 1", "выигрыш в 1 ход"},
        {"win in 4", "выигрыш в 4 хода"},
        {"win in 5", "выигрыш в 5 ходов"},
        {"win in 11", "выигрыш в 11 ходов"},
        {"win in 14", "выигрыш в 14 ходов"},
        {"win in 20", "выигрыш в 20 ходов"},
        {"win in 21", "выигрыш в 21 ход"},
        {"win in 102", "выигрыш в 102 хода"},
        {"\nBest move: a1-b2 (won, conversion in 2)\n",
         "\nЛучший ход: a1-b2 (выигрыш, до взятия или превращения 2 хода)\n"},
        {"\nBest move: a1-b2 (draw, though won in theory: threefold repetition)\n",
         "\nЛучший ход: a1-b2 (ничья, хотя в теории выигрыш: троекратное повторение позиции)\n"},
        {"The game is drawn by rule: 20 moves of kings only, with no capture. Black wins in "
         "theory. Key: a1-b2.",
         "Ничья по правилу: 20 ходов одними дамками без взятий. В теории чёрные выигрывают. "
         "Решает: a1-b2."},
        {"error: cannot open win or draw, {1}%s: Permission denied",
         "ошибка: не удаётся открыть win or draw, {1}%s: нет доступа"},
        {"error: mm-kkk.wdl: the file is cut short", "ошибка: mm-kkk.wdl: таблица обрезана"},
        {"error: mm-mmmk.wdl needs mm-mmkk.wdl, which is missing",
         "ошибка: для mm-mmmk.wdl нужна таблица mm-mmkk.wdl, а она отсутствует"},
        {"mm-kkk.wdl  is right in a sample: 1 wins, 2 draws, 3 losses",
         "mm-kkk.wdl  верна на выборке: выигрышей 1, ничьих 2, проигрышей 3"},
        {"duals: a1-b2, c1-d2 and 3 more; not settled: g1-h2; 2 more replies",
         "дуали: a1-b2, c1-d2 и ещё 3; не выяснено: g1-h2; не показано ответов: 2"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(translated(CASES[i].english).text, CASES[i].russian);
    }
}

TEST(only_russian_locales_that_can_show_utf8_count) {
    static const char *const IN_RUSSIAN[] = {
        "ru", "ru_RU", "ru_RU.UTF-8", "ru-RU", "ru_UA.utf8", "ru_RU.UTF-8@any", "ru@any"};
    static const char *const OTHER[] = {
        "", "C", "r", "C.UTF-8", "tt_RU", "rue_SK.utf8", "ru_RU.KOI8-R", "ru_RU.CP1251"};
    for (int i = 0; i < COUNT_OF(IN_RUSSIAN); i++) {
        assert_true(is_russian_locale(IN_RUSSIAN[i]));
    }
    for (int i = 0; i < COUNT_OF(OTHER); i++) {
        assert_false(is_russian_locale(OTHER[i]));
    }
}

// Reads the literal at `at` and those joined to it, with "%s" for each conversion. Returns the
// rest.
static const char *read_literal(const char *at, Text *literal) {
    while (*at == '"') {
        for (at++; *at != '"'; at++) {
            if (*at == '%') {
                at += strspn(at + 1, "-+0123456789.*lz");
                at += at[1] != '"';
                text_add(literal, "%s");
            } else if (*at == '\\') {
                text_add(literal, *++at == '"' ? "\"" : "\n");
            } else {
                text_add_char(literal, *at);
            }
        }
        at = skip_spaces(at + 1);
        at = strncmp(at, "PRI", 3) == 0 ? skip_spaces(at + strlen("PRId64")) : at;
    }
    return at;
}

static bool has_words(const char *piece) {
    while (*piece != '\0' && strspn(piece, "abcdefghijklmnopqrstuvwxyz") < 2) {
        piece++;
    }
    return *piece != '\0';
}

// Whether the row has the words of the literal, in their order.
static bool holds(const char *row, const char *literal) {
    while (row != NULL && *literal != '\0') {
        const size_t length = strcspn(literal, "%");
        char piece[1024];
        snprintf(piece, sizeof piece, "%.*s", (int)length, literal);
        if (has_words(piece)) {
            row = strstr(row, trimmed(piece));
        }
        literal += length + (literal[length] != '\0' ? strlen("%s") : 0);
    }
    return row != NULL;
}

// A literal is a whole message, which may take several rows, or else a part of one row.
static bool has_russian(const char *literal) {
    static const char *const FILLINGS[] = {"7", "White", "win"};
    for (int i = 0; i < COUNT_OF(FILLINGS); i++) {
        const Translated english = filled(literal, FILLINGS[i]);
        const Translated russian = translated(english.text);
        if (strcmp(russian.text, english.text) != 0 && english_word_in(russian.text) == NULL) {
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        for (const Translation *row = TABLES[i]; row->english != NULL; row++) {
            if (holds(row->english, literal)) {
                return true;
            }
        }
    }
    return false;
}

// The call that a literal stands in.
typedef enum { CALL_OTHER, CALL_TRANSLATED, CALL_PLAIN } Call;

static Call call_at(const char *word, Call call) {
    if (starts_with_any(word, "say|say_*|as_said|complain|fail|error_set|progress_start")) {
        return CALL_TRANSLATED;
    }
    return starts_with_any(word, "printf|fprintf|puts|fputs") ? CALL_PLAIN : call;
}

static bool is_exempt(const char *literal) {
    static const char *const EXEMPT[] = {
        // The same in Russian

        "ganymede options",
        "... %s %s (--list N)\n",
        " --child",
        " --numbers",
        "Lucida Console",
        // Tags of a saved game
        "Casual game",
        ", level %s",
        ", for a child",
        // Said only by a protocol, by the build, and by `arena` and `train`
        "a line of more than %s bytes is refused",
        "error: out of memory\n",
        "error: a win is too long for the format\n",
        "%s is not in Windows-1251, which --numbers writes; choose another file",
        "%s is not in UTF-8, which the new games will be in; choose another file",
    };
    for (int i = 0; i < COUNT_OF(EXEMPT); i++) {
        if (strcmp(literal, EXEMPT[i]) == 0) {
            return true;
        }
    }
    return strstr(literal, "\":") != NULL && strpbrk(literal, "{,") == literal; // JSON
}

static bool is_message(const char *literal, const char *rest, Call call, bool takes_all) {
    const bool is_wording =
        *rest == ',' && *skip_spaces(rest + 1) == '"' && (uint8_t)skip_spaces(rest + 1)[1] >= 0x80;
    const bool is_prose = takes_all && strchr(literal, ' ') != NULL;
    return has_words(literal) && (call == CALL_TRANSLATED || is_prose) && !is_wording &&
           !is_exempt(literal);
}

// Counts the messages of a C source that would stay English. Unless it `takes_all`, only those in
// calls such as FAIL count.
static int count_untranslated(const char *name, const char *source, bool takes_all) {
    int count = 0;
    Call call = CALL_OTHER;
    for (const char *at = source; *at != '\0';) {
        if (strncmp(at, "//", 2) == 0 || strncmp(at, "_Static_assert", 14) == 0) {
            at += strcspn(at, at[0] == '/' ? "\n" : ";");
        } else if (*at == '\'') {
            at += at[1] == '\\' ? 3 + strcspn(at + 3, "'") + 1 : 3;
        } else if (*at == '"') {
            char chars[2048];
            Text literal = text_in(chars, sizeof chars);
            at = read_literal(at, &literal);
            if (is_message(chars, at, call, takes_all) &&
                (call == CALL_PLAIN || !has_russian(chars))) {
                print_message("%s: no Russian for \"%s\"\n", name, chars);
                count++;
            }
        } else {
            const size_t length = strspn(at, "abcdefghijklmnopqrstuvwxyz_FAIL");
            call = *at == ';' ? CALL_OTHER : at[length] == '(' ? call_at(at, call) : call;
            at += length > 0 ? length : 1;
        }
    }
    return count;
}

TEST(a_message_with_no_russian_is_noticed) {
    assert_int_equal(count_untranslated("good", "say(\"Ganymede plays %s\\n\", x);", true), 0);
    assert_int_equal(count_untranslated("sample", "puts(\"Ganymede plays\");", true), 1);
    assert_int_equal(count_untranslated("sample", "x = \"Ganymede\" \" sings\";", true), 1);
    assert_int_equal(count_untranslated("sample", "FAIL(error, \"zebra\");", false), 1);
}

static int count_in_files(const char *pattern, bool takes_all) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, SOURCE_FOLDER "/%s", pattern);
    glob_t found;
    assert_int_equal(glob(path, GLOB_BRACE, NULL, &found), 0);
    int count = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *name = found.gl_pathv[i] + strlen(SOURCE_FOLDER "/");
        // The tables themselves, and what only programs read.
        if (!matches(name, "/(russian|language)/|/protocol/(hub|uci|session)|/report.c")) {
            count += count_untranslated(name, contents_of(found.gl_pathv[i]), takes_all);
        }
    }
    globfree(&found);
    return count;
}

TEST(every_message_in_the_sources_has_its_russian) {
    assert_int_equal(
        count_in_files("tools/{ganymede/*,ganymede/*/*,tablegen/*}.c", true) +
            count_in_files("tools/common/{command,files,jobs,pdn_output,progress,text_file}.[ch]",
                           true) +
            count_in_files("core/{play/live_game,search/line_text,solve/*}.c", true) +
            count_in_files("core/{*,*/*,*/*/*}.c", false),
        0);
}

int main(void) {
    translate_through(text_add_in_our_russian);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_row_keeps_its_gaps_and_is_not_hidden_by_another),
        cmocka_unit_test(messages_are_translated_with_their_parts),
        cmocka_unit_test(only_russian_locales_that_can_show_utf8_count),
        cmocka_unit_test(a_message_with_no_russian_is_noticed),
        cmocka_unit_test(every_message_in_the_sources_has_its_russian),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
