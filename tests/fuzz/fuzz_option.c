// NAME=VALUE: a refused value changes nothing, and an accepted one is written so that it reads
// back.
#include <stdlib.h>
#include <string.h>

#include "options.h"

static bool behaves(const char *name, const char *value) {
    Options options = options_initial();
    Options again = options;
    Error error;
    if (options_set(&options, name, value, &error)) {
        char written[PATH_SIZE];
        Text text = text_in(written, sizeof written);
        text_add_option_value(&text, &options, option_named(name));
        if (!options_set(&again, name, written, &error)) {
            return false;
        }
    }
    return memcmp(&options, &again, sizeof options) == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *name = strndup((const char *)data, size);
    char *equals = name == NULL ? NULL : strchr(name, '=');
    if (equals != NULL) {
        *equals = '\0';
        if (!behaves(name, equals + 1)) {
            abort();
        }
    }
    free(name);
    return 0;
}
