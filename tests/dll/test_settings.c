#include <string.h>

#include "base/numbers.h"
#include "settings.h"
#include "support/testing.h"

#define FOLDER "C:\\Шашки\\"

static Settings settings;
static char complaints[8192];

static void keep_complaint(void *text, const char *message) { text_print(text, "%s\n", message); }

static void read_bytes(const char *bytes, size_t size) {
    Text text = text_in(complaints, sizeof complaints);
    settings_parse(&settings, RUSSIAN, bytes, size, FOLDER, (Complaints){keep_complaint, &text});
}

static void read_text(const char *text) { read_bytes(text, strlen(text)); }

TEST(a_setting_reads_the_same_however_it_is_typed) {
    static const char *const SPELLINGS[] = {
        "Threads = 3",
        "THREADS=3\r\n",
        "\r\r  threads\t:\t3  \r",
        "\xEF\xBB\xBF[Ganymede]\nThreads = \"3\" ; three\n\x1A",
        "; Threads = 2\n# Threads = 4\n// Threads = 5\nThreads = 3#three",
        "Threads = 1\nThreads\xC2\xA0=\xC2\xA0+3",
    };
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        read_text(SPELLINGS[i]);
        assert_string_equal(complaints, "");
        assert_int_equal(settings.options.threads, 3);
    }
}

TEST(paths_are_read_in_every_encoding_of_notepad) {
    static const char UTF16[] = "\xFF\xFEL\0o\0g\0=\0\x34\4\x30\4\r\0\n\0";
    read_bytes(UTF16, sizeof UTF16 - 1);
    assert_string_equal(settings.options.log_file, FOLDER "да");
    static const char BIG_ENDIAN_UTF16[] = "\xFE\xFF\0L\0o\0g\0=\4\x34\4\x30";
    read_bytes(BIG_ENDIAN_UTF16, sizeof BIG_ENDIAN_UTF16 - 1);
    assert_string_equal(settings.options.log_file, FOLDER "да");
    read_text("Log=\xE4\xE0");
    assert_string_equal(settings.options.log_file, FOLDER "да");
    read_text("Log=да");
    assert_string_equal(settings.options.log_file, FOLDER "да");
}

TEST(paths_are_relative_to_the_dll) {
    static const char *const PATHS[][2] = {
        {"", FOLDER "tables"},
        {"Tables =", ""},
        {"Tables = ; none", ""},
        {"Tables folder = ..\\six men ; all", FOLDER "..\\six men"},
        {"Tables = six\xC2\xA0men", FOLDER "six men"},
        {"Tables: D:\\a;b #2 # the second", "D:\\a;b #2"},
        {"Tables = \"D:\\a ; b\"", "D:\\a ; b"},
        {"Tables = \\\\server\\tables", "\\\\server\\tables"},
        {"Tables = //server/tables", "//server/tables"},
    };
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        read_text(PATHS[i][0]);
        assert_string_equal(settings.options.tables_folder, PATHS[i][1]);
    }
}

TEST(the_log_may_be_given_as_a_switch) {
    read_text("Log = On");
    assert_string_equal(settings.options.log_file, FOLDER "Ganymede.log");
    read_text("Log = 0");
    assert_string_equal(settings.options.log_file, "");
}

TEST(a_bad_line_is_named_and_the_rest_applies) {
    static const char TEXT[] = "Lines = 4\r\nLevel = 12\r\nfast\r\nx\0y = 1\r\nLevelOrder = up\r\n"
                               "Book = off";
    read_bytes(TEXT, sizeof TEXT - 1);
    assert_string_equal(
        complaints, "Ganymede.ini line 2: Level must be a whole number from 0 to 9, not \"12\"\n"
                    "Ganymede.ini line 3: \"fast\" is not of the form Name = value\n"
                    "Ganymede.ini line 4: there is no option \"x?y\"\n"
                    "Ganymede.ini line 5: LevelOrder must be normal or reversed, not \"up\"\n");
    assert_int_equal(settings.options.line_count, 4);
    assert_int_equal(settings.options.level, 0);
    assert_false(settings.options.uses_book);
}

TEST(sizes_have_limits) {
    static char text[MAX_SETTINGS_BYTES + 1];
    for (size_t i = 0; i < sizeof text; i++) {
        text[i] = "?\n"[i % 2];
    }
    read_bytes(text, sizeof text);
    assert_contains(complaints, "over 256 KB");
    read_bytes(text, MAX_SETTINGS_BYTES);
    assert_contains(complaints, "line 20: \"?\" is not of the form Name = value\n"
                                "Ganymede.ini: more lines are bad\n");
    snprintf(text, sizeof text, "Log = %0*d", PATH_SIZE, 7);
    read_text(text);
    assert_contains(complaints, "Log must be a path of under");
}

TEST(the_sample_changes_nothing_and_every_line_in_it_works) {
    read_text("");
    const Settings initial = settings;
    char sample[4096] = "";
    FILE *file = file_open(SOURCE_FOLDER "/dll/Ganymede.ini", "rb");
    assert_true(file != NULL && fread(sample, 1, sizeof sample - 1, file) > 0 && feof(file));
    fclose(file);
    assert_memory_equal(sample, "\xEF\xBB\xBF", 3); // or Notepad would save it in a code page
    read_text(sample);
    assert_memory_equal(&settings.options, &initial.options, sizeof(Options));

    for (char *mark = strstr(sample, "\n;"); mark != NULL; mark = strstr(mark + 1, "\n;")) {
        mark[1] = is_space(mark[2]) ? ';' : ' ';
    }
    read_text(sample);
    assert_string_equal(complaints, "");
    assert_string_equal(settings.options.log_file, FOLDER "Ganymede.log");
}

TEST(the_hosts_level_is_clamped_reversed_or_overridden) {
    static const int ASKED[] = {INT32_MIN, 0, 1, 9, INT32_MAX};
    static const int NORMAL[] = {0, 0, 1, 9, 9};
    static const int REVERSED[] = {0, 0, 9, 1, 1};
    for (int i = 0; i < COUNT_OF(ASKED); i++) {
        read_text("");
        assert_int_equal(settings_level(&settings, ASKED[i]), NORMAL[i]);
        read_text("level_order = Reversed");
        assert_int_equal(settings_level(&settings, ASKED[i]), REVERSED[i]);
        read_text("LevelOrder = reversed\nLevel = 3");
        assert_int_equal(settings_level(&settings, ASKED[i]), 3);
    }
}

TEST(memory_is_the_lesser_of_the_two_limits) {
    read_text("Memory = 100");
    assert_int_equal(settings_megabytes(&settings, 64), 64);
    assert_int_equal(settings_megabytes(&settings, 16384), 100);
    assert_int_equal(settings_megabytes(&settings, -1), 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_setting_reads_the_same_however_it_is_typed),
        cmocka_unit_test(paths_are_read_in_every_encoding_of_notepad),
        cmocka_unit_test(paths_are_relative_to_the_dll),
        cmocka_unit_test(the_log_may_be_given_as_a_switch),
        cmocka_unit_test(a_bad_line_is_named_and_the_rest_applies),
        cmocka_unit_test(sizes_have_limits),
        cmocka_unit_test(the_sample_changes_nothing_and_every_line_in_it_works),
        cmocka_unit_test(the_hosts_level_is_clamped_reversed_or_overridden),
        cmocka_unit_test(memory_is_the_lesser_of_the_two_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
