// Opens a report in headless Chromium, where drive_report.js uses it as a reader would.
#include "ganymede/conversations/program.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/platform.h"

static const char GAMES[] =
    "[White \"</script><img src=x onerror=alert(1)>\"]\n"
    "[Black \"__proto__\"]\n"
    "[Event \"<!--<script> &amp; \\\"\\u0041\\\"\"]\n"
    "1. e3-d4 {</SCRIPT><b id=injected>жирный</b>} d6-c5 2. g3-f4 c5:g5 0-2\n"
    "[White \"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW\"]\n"
    "[Black \"__proto__\"]\n"
    "[FEN \"B:WKa1:BKh2\"] 1... h2-g1 /FEN \"W:WKa3:BKh4\"/ 1-1\n"
    "[Event \"No moves\"] *\n";

static bool find_browser(char path[PATH_SIZE]) {
    static const char *const NAMES[] = {"chromium", "chromium-browser", "google-chrome"};
    for (const char *folder = getenv("PATH"); folder != NULL && *folder != '\0';) {
        const size_t length = strcspn(folder, ":");
        for (int i = 0; i < COUNT_OF(NAMES); i++) {
            snprintf(path, PATH_SIZE, "%.*s/%s", (int)length, folder, NAMES[i]);
            if (access(path, X_OK) == 0) {
                return true;
            }
        }
        folder += length + (folder[length] == ':');
    }
    return false;
}

// A frame gives the report a phone's width, which is less than a window can have.
static void save_driving_page(void) {
    write_file("drive.html", "<!DOCTYPE html><meta charset=utf-8><pre id=outcome></pre>"
                             "<iframe src=report.html width=340 height=640></iframe>"
                             "<script src=drive.js></script>");
    assert_int_equal(symlink(SOURCE_FOLDER "/tests/ganymede/review/drive_report.js", "drive.js"),
                     0);
}

TEST(the_report_works_in_a_browser) {
    char browser[PATH_SIZE];
    if (!find_browser(browser)) {
        skip();
    }
    write_file("in.pdn", GAMES);
    assert_int_equal(child_finish(START("annotate", "in.pdn", "--html", "report.html", "--nodes",
                                        "20000", "--language", "ru")),
                     0);
    save_driving_page();

    // As root, Chromium does not start with its sandbox.
    const char *command[] = {browser,
                             "--headless",
                             "--disable-gpu",
                             "--disable-quic",
                             "--no-first-run",
                             "--disable-background-networking",
                             "--disable-component-update",
                             "--disable-sync",
                             "--user-data-dir=profile",
                             "--allow-file-access-from-files",
                             "--dump-dom",
                             "drive.html",
                             geteuid() == 0 ? "--no-sandbox" : NULL,
                             NULL};
    Child *chromium = child_start(command);
    assert_int_equal(child_finish(chromium), 0);
    assert_contains(chromium->transcript, "all checks passed");
    child_free(chromium);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONVERSATION(the_report_works_in_a_browser),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
