#include "ganymede/engine_flags.h"

#include <string.h>

#include "common/console.h"
#include "embedded.h"

#define TABLES_FOLDER "tables"

Flag engine_option_flag(FlagValues *settings) {
    return (Flag){"option", "NAME=VALUE", "set an engine option; \"ganymede options\" lists them",
                  .repeated = settings};
}

static void find_tables(Engine *engine) {
    char folder[PATH_SIZE];
    char beside_program[PATH_SIZE];
    Text path = text_in(beside_program, sizeof beside_program);
    if (program_folder(folder)) {
        text_print(&path, "%s/" TABLES_FOLDER, folder);
    }
    if (!path.was_cut && is_folder(beside_program)) {
        engine_set_option(engine, "Tables", beside_program, NULL);
    } else if (is_folder(TABLES_FOLDER)) {
        engine_set_option(engine, "Tables", TABLES_FOLDER, NULL);
    }
}

static bool apply_setting(Engine *engine, const char *setting, Error *error) {
    const char *equals = strchr(setting, '=');
    if (equals == NULL) {
        return FAIL(error, "--option takes NAME=VALUE, not \"%s\"", excerpt_of(setting).text);
    }
    char name[sizeof(Excerpt)];
    Text text = text_in(name, sizeof name);
    text_print(&text, "%.*s", (int)(equals - setting), setting);
    return engine_set_option(engine, name, equals + 1, error);
}

Engine *engine_from_flags(const FlagValues *settings, Error *error) {
    Engine *engine = engine_create(embedded_assets());
    if (engine == NULL) {
        error_set(error, "there is not enough memory");
        return NULL;
    }
    find_tables(engine);
    for (int i = 0; i < settings->count; i++) {
        if (!apply_setting(engine, settings->values[i], error)) {
            engine_destroy(engine);
            return NULL;
        }
    }
    return engine;
}

void print_engine_notice(void *context, const char *text) {
    (void)context;
    fprintf(stderr, "warning: %s\n", text);
}

static bool is_interrupted(void *context) {
    (void)context;
    return console_was_interrupted() || ferror(stdout);
}

Listener terminal_listener(void) {
    return (Listener){.on_notice = print_engine_notice, .wants_stop = is_interrupted};
}
