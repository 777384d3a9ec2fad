// The program in other locales: people read their language, and scripts read what they always did.
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "support/english.h"
#include "support/scratch.h"
#include "support/testing.h"

#define IN_RUSSIAN "ru_RU.UTF-8"
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

typedef struct {
    char text[1 << 15];
} Output;

// Runs a line of the shell in which `g` is the program. At a terminal, errors come there too.
static Output run(const char *variables, const char *line, bool is_at_terminal) {
    char script[2048];
    snprintf(
        script, sizeof script,
        "g() { env -u LC_ALL -u LC_MESSAGES -u LANG NO_COLOR=1 TERM=dumb %s '%s' \"$@\" %s; }\n%s",
        variables, BUILD_FOLDER "/ganymede", is_at_terminal ? "2>&1" : "", line);
    const char *const command[] = {"/bin/sh", "-c", script, NULL};
    Child *child = is_at_terminal ? child_start_at_terminal(command) : child_start(command);
    child_finish(child);
    Output output;
    assert_true(snprintf(output.text, sizeof output.text, "%s", child->transcript) <
                (int)sizeof output.text);
    child_free(child);
    return output;
}

static void expect_russian(const char *line, const char *part) {
    const Output output = run("LANG=" IN_RUSSIAN, line, true);
    assert_contains(output.text, part);
    if (english_word_in(output.text) != NULL) {
        fail_msg("%s says \"%.80s\"", line, english_word_in(output.text));
    }
}

static bool speaks_russian(const char *variables) {
    return strstr(run(variables, "g --help", false).text, "Вызов") != NULL;
}

TEST(the_variables_are_heard_in_the_order_of_posix) {
    assert_false(speaks_russian(""));
    assert_true(speaks_russian("LANG=" IN_RUSSIAN));
    assert_true(speaks_russian("LC_ALL= LC_MESSAGES= LANG=" IN_RUSSIAN));
    assert_true(speaks_russian("LC_MESSAGES=" IN_RUSSIAN " LANG=C"));
    assert_true(speaks_russian("LC_ALL=" IN_RUSSIAN " LC_MESSAGES=C"));
    assert_false(speaks_russian("LC_MESSAGES=en_GB.UTF-8 LANG=" IN_RUSSIAN));
    assert_false(speaks_russian("LC_ALL=C LC_MESSAGES=" IN_RUSSIAN));
}

TEST(all_help_is_russian) {
    expect_russian("g --help; for name in $(g --help | sed -n 's/^  \\([a-z]*\\).*/\\1/p'); do "
                   "g $name --help; done",
                   "\n  --time СЕКУНДЫ           остановиться через это время\n");
}

TEST(errors_are_russian_even_in_a_pipe) {
    write_file("п.pdn", "1. c3-d4 b6-c5 2. a3-b4");
    expect_russian("g check п.pdn нет.pdn . | cat",
                   "ошибка: не удаётся открыть нет.pdn: нет такого файла или папки\n");
    expect_russian("g ой; g play --ой; g play --level 99; g play --side ой; g play --clock ой; "
                   "g play --time ой; g play --resume п.pdn; g analyse --moves 'c3-d4 c3-d4'; "
                   "g analyse W:Wa2; g perft; g perft ой; g perft 0 --fen '?:Wb8:Bh6'; g solve ой; "
                   "g bench --option Hash=ой; g bench --option Book=ой; g annotate п.pdn; "
                   "g tables build; g tables list ой; g explore п.pdn --colour ой",
                   "ошибка: --level: ожидается целое число от 0 до 9, а не «99»\nВызов: ");
}

TEST(a_game_is_played_in_russian) {
    expect_russian(
        "printf 'ПОМОЩЬ\\nназад\\nходы\\nс3-с5\\nуровень детский\\nуровень 2\\nc3-d4\\n"
        "подсказка\\nперевернуть\\nдоска\\nсохранить моя партия\\nсдаюсь\\nходы\\nназад\\n"
        "выход\\n' | g play --time 0.01 --clock 5",
        "Чёрные выиграли: белые сдались (0-1).");
    assert_contains(contents_of("моя партия"), "[Event \"Casual game\"]");
    assert_contains(run("", "echo Ходы | g play", false).text, "Legal moves: ");
}

TEST(the_other_commands_answer_in_russian) {
    write_file("п.pdn", "[FEN \"W:Wa3,c1,d4:Ba5,f8,h8\"] 1. d4-c5 *");
    expect_russian("g analyse W:Wa1,b2,c3:Be5 --depth 8", "Выигрывают: ");
    expect_russian("g analyse --depth 2", "Ход белых. Оценки в шашках, за белых.\n");
    expect_russian("g solve п.pdn --nodes 20000 --option Hash=8; g solve --moves c3-d4 --nodes 9",
                   "Белые выигрывают. ");
    expect_russian("g annotate п.pdn --nodes 100 --threads 1 -o и.pdn", "сохранено партий: 1 из 1");
    expect_russian("g exercises п.pdn --nodes 100 --threads 1 -o и.pdn", "из 1 партии");
    expect_russian("g explore п.pdn", "Партий: 0 из 1");
    expect_russian("for action in verify build verify list; do "
                   "g tables $action kkk-kk --folder . --threads 1 --sample 9; done",
                   "исправна, ");
}

TEST(another_language_is_its_catalogue_and_nothing_more) {
    write_file("p.pdn", "1. e3-d4 d6-c5 2. g3-f4 c5:g5 *");
    assert_contains(run("LANG=pt_BR.UTF-8", "g --help", false).text, "Uso: ganymede COMANDO");
    assert_contains(run("LANG=pt_PT", "echo lances | g play", true).text, "Lances possíveis: ");
    assert_contains(run("", "g explore p.pdn --language pt", false).text, "Partidas: 1 de 1");
    assert_contains(
        run("", "g annotate p.pdn --nodes 999 --language pt_BR -o - --html r", false).text,
        "{Erro grave. Resultado esperado: ");
    assert_contains(run("", "tail -n 3 r", false).text,
                    "<meta name=\"language\" content=\"pt-BR\">");
    assert_contains(run("", "g explore p.pdn --language xx", true).text, "|pt-BR|");
}

TEST(what_scripts_read_does_not_change) {
    static const char *const LINES[] = {
        "g --version; g options; g perft 2; g tables list --stage 2; g ой >/dev/null; echo $?",
        "g bench --depth 1 | grep -v second",
        "g analyse W:Wa1,b2,c3:Be5 --depth 4 --json | tail -n 1",
        "printf 'uci\\nposition fen X\\nquit\\n' | g",
        "printf 'uci\\nposition fen X\\nquit\\n' | g uci",
        "g annotate п.pdn --nodes 100 --threads 1 -o и.pdn >/dev/null; cat и.pdn; g check п.pdn",
        "g solve п.pdn --nodes 20000 --option Hash=8 -o -",
    };
    static const char *const PIPED_LINES[] = {
        "g explore п.pdn; g tables list --pieces 5; echo help | g play",
        "g analyse W:Wa1,b2,c3:Be5 --depth 4 | grep -v second",
        "g solve п.pdn --nodes 20000 --option Hash=8 | sed 's/after.*//'",
    };
    write_file("п.pdn", "[FEN \"W:Wa3,c1,d4:Ba5,f8,h8\"] 1. d4-c5 *");
    for (int i = 0; i < COUNT_OF(LINES) + COUNT_OF(PIPED_LINES); i++) {
        const bool is_at_terminal = i < COUNT_OF(LINES);
        const char *line = is_at_terminal ? LINES[i] : PIPED_LINES[i - COUNT_OF(LINES)];
        const Output english = run("LANG=C", line, is_at_terminal);
        assert_true(strlen(english.text) > 50);
        assert_string_equal(run("LANG=" IN_RUSSIAN, line, is_at_terminal).text, english.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_variables_are_heard_in_the_order_of_posix),
        cmocka_unit_test(all_help_is_russian),
        SCRATCH_TEST(errors_are_russian_even_in_a_pipe),
        SCRATCH_TEST(a_game_is_played_in_russian),
        SCRATCH_TEST(the_other_commands_answer_in_russian),
        SCRATCH_TEST(another_language_is_its_catalogue_and_nothing_more),
        SCRATCH_TEST(what_scripts_read_does_not_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
