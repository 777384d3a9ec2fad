#include "ganymede/tables/jobs.h"
#include "ganymede/tables/writer.h"

static bool build_file(const char *folder, Material material, const Memo *memo, Crew *crew,
                       Error *error) {
    Endings *library = library_open(folder, material, error);
    if (library == NULL) {
        return false;
    }
    Solution solution;
    const bool is_solved = solve_material(&solution, material, library, memo, crew, error);
    endings_destroy(library); // first, because Windows cannot replace a file that is open
    if (!is_solved) {
        return false;
    }
    const bool is_written = write_table_file(&solution, folder, error);
    solution_free(&solution);
    return is_written;
}

bool build_files(const char *folder, const FileList *files, int threads, Error *error) {
    Memo memo;
    if (!memo_create(&memo)) {
        return FAIL(error, "out of memory");
    }
    int64_t total = 0;
    for (int i = 0; i < files->count; i++) {
        total += file_worth(files->materials[i]);
    }
    Progress progress = progress_start("Building", total);
    TableName name = {0};
    Crew crew = {threads, &progress, .detail = name.text};
    bool is_built = true;
    for (int i = 0; i < files->count && is_built; i++) {
        name = table_name(files->materials[i]);
        is_built = build_file(folder, files->materials[i], &memo, &crew, error);
    }
    progress_finish(&progress, crew.done, name.text);
    memo_free(&memo);
    return is_built;
}
