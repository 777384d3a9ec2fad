// The arena leaves it to a player to refuse an option. In the docs, only Ganymede is given any.
#include "arena/players/spec.h"
#include "options.h"

__typeof__(parse_player_specs) __real_parse_player_specs, __wrap_parse_player_specs;

bool __wrap_parse_player_specs(char *const *strings, int count, SharedSettings shared,
                               PlayerSpec *specs, Error *error) {
    bool is_sound = __real_parse_player_specs(strings, count, shared, specs, error);
    Options options = options_initial();
    for (int i = 0; is_sound && i < count; i++) {
        for (int j = 0; is_sound && j < specs[i].option_count; j++) {
            const Setting *setting = &specs[i].options[j];
            is_sound = options_set(&options, setting->name, setting->value, error);
        }
    }
    return is_sound;
}
