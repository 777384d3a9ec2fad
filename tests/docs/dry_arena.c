// The arena leaves it to a player to refuse an option. In the docs, only Ganymede is given any.
#include "arena/players/entrant.h"
#include "options.h"

__typeof__(parse_entrants) __real_parse_entrants, __wrap_parse_entrants;

bool __wrap_parse_entrants(char *const *strings, int count, SharedSettings shared,
                           Entrant *entrants, Error *error) {
    bool is_sound = __real_parse_entrants(strings, count, shared, entrants, error);
    Options options = options_initial();
    for (int i = 0; is_sound && i < count; i++) {
        for (int j = 0; is_sound && j < entrants[i].option_count; j++) {
            const Setting *setting = &entrants[i].options[j];
            is_sound = options_set(&options, setting->name, setting->value, error);
        }
    }
    return is_sound;
}
