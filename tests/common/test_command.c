#include "support/testing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/version.h"
#include "common/command.h"

// A command with a flag of each kind, which prints what it was given.
static int run_echo(int argc, char **argv) {
    bool is_loud = false;
    int64_t depth = 5;
    const char *name = "none";
    FlagValues tags = {0};
    const Flag flags[] = {
        {"loud", NULL, "shout", 'l', .is_on = &is_loud},
        {"depth", "N", "how deep", 'd', .number = &depth, .min = -2, .max = 9},
        {"name", "TEXT", "what to call it", .text = &name},
        {"tag", "TEXT", "one more tag", .repeated = &tags},
        {0},
    };
    const Syntax syntax = {"toy echo A [B]", "Prints its arguments.", flags, 1, 2};
    const Operands operands = read_arguments(&syntax, argc, argv);
    printf("loud=%d depth=%" PRId64 " name=%s", is_loud, depth, name);
    for (int i = 0; i < tags.count; i++) {
        printf(" #%s", tags.values[i]);
    }
    for (int i = 0; i < operands.count; i++) {
        printf(" [%s]", operands.values[i]);
    }
    return strcmp(name, "bad") == 0 ? complain("a %s name", name) : EXIT_SUCCESS;
}

static int run_toy(const char *arguments) {
    static const Command COMMANDS[] = {{"echo", "print the arguments", run_echo}, {0}};
    static const Program TOY = {"toy", "A toy.", COMMANDS};
    char line[1024];
    snprintf(line, sizeof line, "toy %s", arguments);
    char *argv[128] = {0};
    int argc = 0;
    for (char *word = strtok(line, " "); word != NULL; word = strtok(NULL, " ")) {
        argv[argc++] = word;
    }
    return run_program(&TOY, argc, argv);
}

typedef struct {
    int status;
    char output[1024];
    char errors[1024];
} Outcome;

static void read_and_close(FILE *file, char *text, size_t size) {
    rewind(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

// Runs it in a process of its own, because a mistake exits.
static Outcome toy(const char *arguments) {
    FILE *output = tmpfile();
    FILE *errors = tmpfile();
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(output), STDOUT_FILENO);
        dup2(fileno(errors), STDERR_FILENO);
        exit(run_toy(arguments));
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    Outcome outcome = {.status = WEXITSTATUS(status)};
    read_and_close(output, outcome.output, sizeof outcome.output);
    read_and_close(errors, outcome.errors, sizeof outcome.errors);
    return outcome;
}

static void expect_output(const char *arguments, const char *part) {
    const Outcome outcome = toy(arguments);
    assert_string_equal(outcome.errors, "");
    assert_contains(outcome.output, part);
    assert_int_equal(outcome.status, EXIT_SUCCESS);
}

static void expect_mistake(const char *arguments, const char *message) {
    const Outcome outcome = toy(arguments);
    assert_string_equal(outcome.output, "");
    assert_contains(outcome.errors, message);
    assert_int_equal(outcome.status, EXIT_USAGE);
}

TEST(flags_and_operands_come_in_any_order_and_form) {
    expect_output("echo a", "loud=0 depth=5 name=none [a]");
    expect_output("echo --depth 9 a --loud b --name=x=y", "loud=1 depth=9 name=x=y [a] [b]");
    expect_output("echo -d -2 -l a --name=", "loud=1 depth=-2 name= [a]");
    expect_output("echo --tag x a --tag=y", "#x #y [a]");
}

TEST(some_operands_start_with_a_dash) {
    expect_output("echo - -3", "[-] [-3]");
    expect_output("echo -- --loud --help", "loud=0 depth=5 name=none [--loud] [--help]");
}

TEST(a_mistake_is_named_and_followed_by_the_usage) {
    expect_mistake("echo", "error: an argument is missing\nUsage: toy echo A [B]\n");
    expect_mistake("echo a b c", "unexpected argument \"c\"");
    expect_mistake("echo a --dep 3", "unknown flag \"--dep\"");
    expect_mistake("echo a --depths 3", "unknown flag \"--depths\"");
    expect_mistake("echo a -x", "unknown flag \"-x\"");
    expect_mistake("echo a --name", "--name needs a value");
    expect_mistake("echo a --loud=1", "--loud takes no value");
    expect_mistake("echo a --depth 10", "--depth must be a whole number from -2 to 9, not \"10\"");
    expect_mistake("echo a --depth -3", "not \"-3\"");
    expect_mistake("echo a --depth deep", "not \"deep\"");
    expect_mistake("ech", "unknown command \"ech\"; \"toy --help\" lists them");
}

TEST(a_flag_repeats_up_to_its_limit) {
    char arguments[1000];
    Text text = text_in(arguments, sizeof arguments);
    text_add(&text, "echo a");
    for (int i = 1; i <= MAX_FLAG_REPEATS; i++) {
        text_print(&text, " --tag=%d", i);
    }
    expect_output(arguments, "#63 #64 [a]");
    text_add(&text, " --tag=more");
    expect_mistake(arguments, "--tag is given more than 64 times");
}

TEST(help_comes_from_the_tables) {
    static const char *const ASKING[] = {"", "help", "-h", "--help"};
    for (int i = 0; i < COUNT_OF(ASKING); i++) {
        expect_output(ASKING[i], "  echo       print the arguments\n");
    }
    expect_output("echo --help", "Usage: toy echo A [B]\n\nPrints its arguments.\n");
    expect_output("echo a -h", "  -d, --depth N            how deep\n");
    expect_output("--version", GANYMEDE_NAME "\n");
}

TEST(a_failure_of_the_command_is_the_exit_status) {
    const Outcome outcome = toy("echo a --name bad");
    assert_string_equal(outcome.errors, "error: a bad name\n");
    assert_int_equal(outcome.status, EXIT_FAILURE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_and_operands_come_in_any_order_and_form),
        cmocka_unit_test(some_operands_start_with_a_dash),
        cmocka_unit_test(a_mistake_is_named_and_followed_by_the_usage),
        cmocka_unit_test(a_flag_repeats_up_to_its_limit),
        cmocka_unit_test(help_comes_from_the_tables),
        cmocka_unit_test(a_failure_of_the_command_is_the_exit_status),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
