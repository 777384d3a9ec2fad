// Writes the built-in table. It runs during the build: see cmake/BuiltinTable.cmake.
#include <stdio.h>
#include <stdlib.h>

#include "endgame/endgame.h"
#include "tablegen/builtin_solver.h"

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: builtin_solver FILE\n", stderr);
        return EXIT_FAILURE;
    }
    size_t size = 0;
    const uint8_t *table = solve_builtin_table(BUILTIN_PIECES, &size);
    FILE *file = fopen(argv[1], "wb");
    if (file == NULL || fwrite(table, 1, size, file) != size || fclose(file) != 0) {
        perror(argv[1]);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
