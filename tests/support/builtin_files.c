#include "support/builtin_files.h"

#include "embedded.h"

bool copy_builtin_file(const char *folder, Material material) {
    const uint8_t *bytes = embedded_assets().of[RUSSIAN].builtin_files.data;
    Material other = {0};
    while (next_table_file(&other, BUILTIN_FILE_PIECES) && !material_equal(other, material)) {
        bytes += size_in_header(bytes);
    }
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, table_name(material).text);
    FILE *file = material_pieces(other) == BUILTIN_FILE_PIECES ? file_open(path, "wb") : NULL;
    if (file == NULL) {
        return false;
    }
    const bool is_written = fwrite(bytes, 1, size_in_header(bytes), file) == size_in_header(bytes);
    return fclose(file) == 0 && is_written;
}
