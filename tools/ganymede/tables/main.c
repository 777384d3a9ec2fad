// `ganymede tables` as a program of its own. It holds no game's data, and so is small enough for
// every game's download.
#include "common/console.h"
#include "ganymede/desktop/users_language.h"
#include "tablegen/tablegen.h"

int main(int argc, char **argv) {
    console_start(&argc, &argv);
    speak_users_language();
    return run_tables_on(solve_small_table, argc, argv);
}
