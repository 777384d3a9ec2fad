// What the program asks of the user's desktop.
#pragma once

#include "base/platform.h"

// Such as "ru_RU": the language of the system's own windows, where that is set apart from the
// locale.
const char *desktop_language(void);

// Gives the console a font with these letters if it needs one. False if it cannot show them.
bool prepare_console_for(const char *letters);

// Whether the console was made for this program alone, as by a double click, and goes when it ends.
bool has_own_window(void);

// Hands a page to the default browser, and does not wait for that to close.
bool open_in_browser(const char *path);

// Ends with a separator.
void temporary_folder(char path[PATH_SIZE]);

// Makes an empty file, or fails with EEXIST if anything has that name.
bool file_create_new(const char *path, bool is_private);
