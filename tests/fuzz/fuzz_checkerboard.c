// Any command gets a reply that fits the host's buffer.
#include <stdlib.h>
#include <string.h>

#include "checkerboard/adapter.h"
#include "embedded.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static CbPreferences preferences;
    const CheckerBoard adapter = {.engine = engine_create(embedded_assets()),
                                  .preferences = &preferences};
    char *command = strndup((const char *)data, size);
    char reply[CB_TEXT_SIZE];
    checkerboard_command(&adapter, command, reply);
    if (strlen(reply) >= CB_SHORT_TEXT_SIZE && strncmp(reply, "movelist ", 9) != 0) {
        abort();
    }
    free(command);
    engine_destroy(adapter.engine);
    return 0;
}
