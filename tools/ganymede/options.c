#include <stdlib.h>

#include "common/command.h"
#include "ganymede/commands.h"
#include "options.h"

int run_options(int argc, char **argv) {
    const Syntax syntax = {N_("ganymede options"),
                           N_("Lists the engine's options and their defaults."), NULL, 0, 0};
    read_arguments(&syntax, argc, argv);
    const Options initial = options_initial();
    for (int i = 0; i < option_count(); i++) {
        const Option *option = option_at(i);
        char setting[64];
        Text text = text_in(setting, sizeof setting);
        text_print(&text, "%s=", option->name);
        text_add_option_value(&text, &initial, option);
        printf("%-18s %s\n", setting, option->help);
    }
    return EXIT_SUCCESS;
}
