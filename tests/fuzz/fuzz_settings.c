// Whatever bytes Ganymede.ini holds, in whatever encoding, the settings are ones the engine takes.
#include <stdlib.h>
#include <string.h>

#include "settings.h"

static void check_complaint(void *context, const char *message) {
    (void)context;
    if (strstr(message, "Ganymede.ini") != message || strpbrk(message, "\r\n") != NULL) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Settings settings;
    settings_parse(&settings, RUSSIAN, data, size, "C:\\",
                   (Complaints){.complain = check_complaint});
    Options accepted = options_initial();
    for (int i = 0; i < option_count(); i++) {
        char value[PATH_SIZE];
        Text text = text_in(value, sizeof value);
        text_add_option_value(&text, &settings.options, option_at(i));
        if (text.was_cut || !options_set(&accepted, option_at(i)->name, value, NULL)) {
            abort();
        }
    }
    return 0;
}
