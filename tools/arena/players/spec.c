#include "arena/players/spec.h"

#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "options.h"

static const MatchClock USUAL_CLOCK = {.initial = 4000, .increment = 150};

typedef struct {
    const char *name;
    size_t offset; // in PlayerSpec
    int64_t min;
    int64_t max;
    bool is_search_limit;
} NumberSetting;

static const NumberSetting NUMBERS[] = {
    {"level", offsetof(PlayerSpec, level), 0, MAX_LEVEL, false},
    {"memory", offsetof(PlayerSpec, megabytes), 1, MAX_HASH_MEGABYTES, false},
    {"nodes", offsetof(PlayerSpec, nodes), 1, INT32_MAX, true},
    {"depth", offsetof(PlayerSpec, depth), 1, 100, true},
    {"movetime", offsetof(PlayerSpec, move_time), 1, 3600000, true},
};

static int64_t number_in(const PlayerSpec *spec, const NumberSetting *setting) {
    int64_t number = 0;
    memcpy(&number, (const char *)spec + setting->offset, sizeof number);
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

static bool set_number(PlayerSpec *spec, const NumberSetting *setting, const char *value,
                       Error *error) {
    int64_t number = 0;
    if (!parse_integer(value, &number) || number < setting->min || number > setting->max) {
        return FAIL(error, "%s must be a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                    setting->name, setting->min, setting->max, excerpt_of(value).text);
    }
    if (setting->is_search_limit && spec->kind == PLAYER_MODULE) {
        return FAIL(error, "a module cannot be given %s: the format has only clocks and levels",
                    setting->name);
    }
    memcpy((char *)spec + setting->offset, &number, sizeof number);
    return true;
}

static bool set_option(PlayerSpec *spec, const Setting *setting, Error *error) {
    int slot = 0;
    while (slot < spec->option_count &&
           !equal_ignoring_case(spec->options[slot].name, setting->name)) {
        slot++;
    }
    if (slot == MAX_PLAYER_OPTIONS) {
        return FAIL(error, "a player takes at most %d options", MAX_PLAYER_OPTIONS);
    }
    spec->options[slot] = *setting;
    spec->option_count = max_int(spec->option_count, slot + 1);
    return true;
}

static bool apply_setting(PlayerSpec *spec, const Setting *setting, Error *error) {
    if (equal_ignoring_case(setting->name, "name")) {
        return copy_trimmed(spec->name, NAME_SIZE, setting->value, strchr(setting->value, 0)) ||
               FAIL(error, "a name must be under %d bytes", NAME_SIZE);
    }
    if (equal_ignoring_case(setting->name, "clock")) {
        return parse_clock(setting->value, &spec->clock, error);
    }
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        if (equal_ignoring_case(setting->name, NUMBERS[i].name)) {
            return set_number(spec, &NUMBERS[i], setting->value, error);
        }
    }
    return set_option(spec, setting, error);
}

static bool apply_settings(PlayerSpec *spec, const char *string, Error *error) {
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
        if (!apply_setting(spec, &setting, error)) {
            return false;
        }
        string = end;
    }
    return true;
}

static PlayerKind kind_of(const char *path) {
    const char *extension = strrchr(path, '.');
    if (extension != NULL && equal_ignoring_case(extension, ".dll")) {
        return PLAYER_MODULE;
    }
    return strcmp(path, "random") == 0 ? PLAYER_RANDOM : PLAYER_UCI;
}

// The file's name without folder or extension, and the settings that are the player's own.
static void give_usual_name(PlayerSpec *spec, const char *own_settings) {
    const char *file = spec->path;
    for (const char *next = file; *next != '\0'; next++) {
        file = *next == '/' || *next == '\\' ? next + 1 : file;
    }
    const size_t length = strlen(file) - (spec->kind == PLAYER_MODULE ? strlen(".dll") : 0);
    char name[PATH_SIZE];
    Text text = text_in(name, sizeof name);
    text_print(&text, "%.*s%s", (int)length, file, own_settings);
    snprintf(spec->name, NAME_SIZE, "%s", excerpt_of(name).text);
}

static bool parse_spec(const char *string, SharedSettings shared, PlayerSpec *spec, Error *error) {
    *spec = (PlayerSpec){.variant = shared.variant,
                         .level = NOT_SET,
                         .megabytes = NOT_SET,
                         .nodes = NOT_SET,
                         .depth = NOT_SET,
                         .move_time = NOT_SET};
    const char *settings = end_of_part(string);
    if (!copy_trimmed(spec->path, PATH_SIZE, string, settings) || spec->path[0] == '\0') {
        return FAIL(error, "player \"%s\" needs a path, of under %d bytes", excerpt_of(string).text,
                    PATH_SIZE);
    }
    spec->kind = kind_of(spec->path);
    if ((shared.clock != NULL && !parse_clock(shared.clock, &spec->clock, error)) ||
        !apply_settings(spec, shared.settings, error) || !apply_settings(spec, settings, error)) {
        return false;
    }
    if (spec->name[0] == '\0') {
        give_usual_name(spec, settings);
    }
    if (spec->clock.initial == 0 && spec->nodes == NOT_SET && spec->depth == NOT_SET &&
        spec->move_time == NOT_SET) {
        spec->clock = USUAL_CLOCK;
    }
    return true;
}

static void number_if_taken(PlayerSpec *specs, int index) {
    for (int i = 0; i < index; i++) {
        if (strcmp(specs[i].name, specs[index].name) == 0) {
            const Excerpt name = excerpt_of(specs[i].name);
            snprintf(specs[index].name, NAME_SIZE, "%s (%d)", name.text, index + 1);
        }
    }
}

bool parse_player_specs(char *const *strings, int count, SharedSettings shared, PlayerSpec *specs,
                        Error *error) {
    for (int i = 0; i < count; i++) {
        if (!parse_spec(strings[i], shared, &specs[i], error)) {
            return false;
        }
        number_if_taken(specs, i);
    }
    return true;
}

void text_add_settings(Text *text, const PlayerSpec *spec) {
    if (spec->kind == PLAYER_RANDOM) {
        return;
    }
    if (spec->clock.initial > 0) {
        text_add(text, " clock=");
        text_add_clock(text, spec->clock);
    }
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        if (number_in(spec, &NUMBERS[i]) != NOT_SET) {
            text_print(text, " %s=%" PRId64, NUMBERS[i].name, number_in(spec, &NUMBERS[i]));
        }
    }
    for (int i = 0; i < spec->option_count; i++) {
        text_print(text, " %s=%s", spec->options[i].name, spec->options[i].value);
    }
}
