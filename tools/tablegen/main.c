// Writes what is built in: the table of up to four pieces, the five-piece files end to end, and the
// distances of both. It runs during the build: see cmake/BuiltinTable.cmake.
#include <stdlib.h>

#include "base/whole_file.h"
#include "common/command.h"
#include "tablegen/builtin_packing.h"
#include "tablegen/builtin_solver.h"
#include "tablegen/jobs.h"

static bool write_table(FILE *out, const void *context) {
    const TableFolder *folder = context;
    return fwrite(folder->builtin.data, 1, folder->builtin.size, out) == folder->builtin.size;
}

static bool write_bundle(FILE *out, const void *context) {
    (void)context;
    bool is_copied = true;
    for (Material file = {0}; is_copied && next_table_file(&file, BUILTIN_FILE_PIECES);) {
        FILE *in = file_open(table_name(file).text, "rb");
        for (int byte; in != NULL && (byte = getc(in)) != EOF;) {
            putc(byte, out);
        }
        is_copied = in != NULL && !ferror(in) && fclose(in) == 0;
    }
    return is_copied;
}

// It takes the name of the game, and works in the current folder.
int main(int argc, char **argv) {
    TableFolder folder = {.path = "."};
    Error error = {"out of memory"};
    if (!parse_variant(argc == 2 ? argv[1] : "", &folder.variant, &error)) {
        return complain("%s", error.text);
    }
    folder.builtin.data = solve_builtin_table(folder.variant, BUILTIN_PIECES, &folder.builtin.size);
    const FileList files = list_table_files(BUILTIN_FILE_PIECES);
    JobQueue queue = {.threads = processor_count()};
    const bool is_written = folder.builtin.data != NULL && files.materials != NULL &&
                            build_files(&folder, files, FILE_OF_RESULTS, &queue, &error) &&
                            write_whole_file("builtin_table.bin", write_table, &folder, &error) &&
                            write_whole_file("builtin_files.bin", write_bundle, NULL, &error) &&
                            write_builtin_paces(&folder, "builtin_paces.bin", &queue, &error);
    free(files.materials);
    return is_written ? EXIT_SUCCESS : complain("%s", error.text);
}
