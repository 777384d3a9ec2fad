#include "arena/players/entrant.h"

#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "options.h"

static const TimeControl USUAL_CLOCK = {.initial = 4000, .increment = 150};

typedef struct {
    const char *name;
    size_t offset; // in Entrant
    int64_t min;
    int64_t max;
    bool is_search_limit;
} NumberSetting;

static const NumberSetting NUMBERS[] = {
    {"level", offsetof(Entrant, level), 0, MAX_LEVEL, false},
    {"memory", offsetof(Entrant, megabytes), 1, MAX_HASH_MEGABYTES, false},
    {"nodes", offsetof(Entrant, nodes), 1, INT32_MAX, true},
    {"depth", offsetof(Entrant, depth), 1, 100, true},
    {"movetime", offsetof(Entrant, move_time), 1, 3600000, true},
};

static int64_t number_in(const Entrant *entrant, const NumberSetting *setting) {
    int64_t number = 0;
    memcpy(&number, (const char *)entrant + setting->offset, sizeof number);
    return number;
}

// Copies what lies between two pointers, without the spaces around it. False if it does not fit.
static bool copy_trimmed(char *buffer, size_t size, const char *start, const char *end) {
    while (start < end && is_space(*start)) {
        start++;
    }
    while (end > start && is_space(end[-1])) {
        end--;
    }
    Text text = text_in(buffer, size);
    for (; start < end; start++) {
        text_add_char(&text, (char)((unsigned char)*start < ' ' ? ' ' : *start));
    }
    return !text.was_cut;
}

// A comma parts two settings only where "name=" follows it, so that paths may hold commas.
static const char *end_of_part(const char *string) {
    const char *comma = strchr(string, ',');
    while (comma != NULL && comma[1 + strcspn(comma + 1, "=,/\\")] != '=') {
        comma = strchr(comma + 1, ',');
    }
    return comma != NULL ? comma : string + strlen(string);
}

static bool set_number(Entrant *entrant, const NumberSetting *setting, const char *value,
                       Error *error) {
    int64_t number = 0;
    if (!parse_integer(value, &number) || number < setting->min || number > setting->max) {
        return FAIL(error, "%s must be a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                    setting->name, setting->min, setting->max, excerpt_of(value).text);
    }
    if (setting->is_search_limit && entrant->kind == ENTRANT_MODULE) {
        return FAIL(error, "a module cannot be given %s: the format has only clocks and levels",
                    setting->name);
    }
    memcpy((char *)entrant + setting->offset, &number, sizeof number);
    return true;
}

static bool set_option(Entrant *entrant, const Setting *setting, Error *error) {
    int slot = 0;
    while (slot < entrant->option_count &&
           !equal_ignoring_case(entrant->options[slot].name, setting->name)) {
        slot++;
    }
    if (slot == MAX_ENTRANT_OPTIONS) {
        return FAIL(error, "a player takes at most %d options", MAX_ENTRANT_OPTIONS);
    }
    entrant->options[slot] = *setting;
    entrant->option_count = max_int(entrant->option_count, slot + 1);
    return true;
}

static bool apply_setting(Entrant *entrant, const Setting *setting, Error *error) {
    if (equal_ignoring_case(setting->name, "name")) {
        return copy_trimmed(entrant->name, NAME_SIZE, setting->value, strchr(setting->value, 0)) ||
               FAIL(error, "a name must be under %d bytes", NAME_SIZE);
    }
    if (equal_ignoring_case(setting->name, "clock")) {
        return parse_time_control(setting->value, &entrant->clock, error);
    }
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        if (equal_ignoring_case(setting->name, NUMBERS[i].name)) {
            return set_number(entrant, &NUMBERS[i], setting->value, error);
        }
    }
    return set_option(entrant, setting, error);
}

static bool apply_settings(Entrant *entrant, const char *string, Error *error) {
    while (string != NULL && *string != '\0') {
        string += *string == ',';
        const char *end = end_of_part(string);
        const char *equals = memchr(string, '=', (size_t)(end - string));
        Setting setting;
        if (equals == NULL || !copy_trimmed(setting.name, sizeof setting.name, string, equals) ||
            !copy_trimmed(setting.value, sizeof setting.value, equals + 1, end) ||
            setting.name[0] == '\0') {
            return FAIL(error, "\"%s\" is not a setting like level=5", excerpt_of(string).text);
        }
        if (!apply_setting(entrant, &setting, error)) {
            return false;
        }
        string = end;
    }
    return true;
}

static EntrantKind kind_of(const char *path) {
    const char *extension = strrchr(path, '.');
    if (extension != NULL && equal_ignoring_case(extension, ".dll")) {
        return ENTRANT_MODULE;
    }
    return strcmp(path, "random") == 0 ? ENTRANT_RANDOM : ENTRANT_UCI;
}

// The file's name without folder or extension, and the settings that are the player's own.
static void give_usual_name(Entrant *entrant, const char *own_settings) {
    const char *file = entrant->path;
    for (const char *next = file; *next != '\0'; next++) {
        file = *next == '/' || *next == '\\' ? next + 1 : file;
    }
    const size_t length = strlen(file) - (entrant->kind == ENTRANT_MODULE ? strlen(".dll") : 0);
    char name[PATH_SIZE];
    Text text = text_in(name, sizeof name);
    text_print(&text, "%.*s%s", (int)length, file, own_settings);
    snprintf(entrant->name, NAME_SIZE, "%s", excerpt_of(name).text);
}

static bool parse_entrant(const char *string, SharedSettings shared, Entrant *entrant,
                          Error *error) {
    *entrant = (Entrant){.level = NOT_SET,
                         .megabytes = NOT_SET,
                         .nodes = NOT_SET,
                         .depth = NOT_SET,
                         .move_time = NOT_SET};
    const char *settings = end_of_part(string);
    if (!copy_trimmed(entrant->path, PATH_SIZE, string, settings) || entrant->path[0] == '\0') {
        return FAIL(error, "player \"%s\" needs a path, of under %d bytes", excerpt_of(string).text,
                    PATH_SIZE);
    }
    entrant->kind = kind_of(entrant->path);
    if ((shared.clock != NULL && !parse_time_control(shared.clock, &entrant->clock, error)) ||
        !apply_settings(entrant, shared.settings, error) ||
        !apply_settings(entrant, settings, error)) {
        return false;
    }
    if (entrant->name[0] == '\0') {
        give_usual_name(entrant, settings);
    }
    if (entrant->clock.initial == 0 && entrant->nodes == NOT_SET && entrant->depth == NOT_SET &&
        entrant->move_time == NOT_SET) {
        entrant->clock = USUAL_CLOCK;
    }
    return true;
}

static void number_if_taken(Entrant *entrants, int index) {
    for (int i = 0; i < index; i++) {
        if (strcmp(entrants[i].name, entrants[index].name) == 0) {
            const Excerpt name = excerpt_of(entrants[i].name);
            snprintf(entrants[index].name, NAME_SIZE, "%s (%d)", name.text, index + 1);
        }
    }
}

bool parse_entrants(char *const *strings, int count, SharedSettings shared, Entrant *entrants,
                    Error *error) {
    for (int i = 0; i < count; i++) {
        if (!parse_entrant(strings[i], shared, &entrants[i], error)) {
            return false;
        }
        number_if_taken(entrants, i);
    }
    return true;
}

void text_add_settings(Text *text, const Entrant *entrant) {
    if (entrant->kind == ENTRANT_RANDOM) {
        return;
    }
    if (entrant->clock.initial > 0) {
        text_add(text, " clock=");
        text_add_time_control(text, entrant->clock);
    }
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        if (number_in(entrant, &NUMBERS[i]) != NOT_SET) {
            text_print(text, " %s=%" PRId64, NUMBERS[i].name, number_in(entrant, &NUMBERS[i]));
        }
    }
    for (int i = 0; i < entrant->option_count; i++) {
        text_print(text, " %s=%s", entrant->options[i].name, entrant->options[i].value);
    }
}
