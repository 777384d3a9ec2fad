#include "checkerboard/table_check.h"

#include "endgame/builtin.h"
#include "endgame/table_file.h"

static TableState state_of(const char *folder, Material material) {
    TableFile file;
    const TableState state =
        folder[0] != '\0' ? table_file_open(&file, folder, material) : TABLE_MISSING;
    if (state == TABLE_SOUND) {
        table_file_close(&file);
    }
    return state;
}

void text_add_table_check(Text *text, const char *folder) {
    const FileList files = table_files(MAX_TABLE_PIECES);
    int wanted[MAX_TABLE_PIECES + 1] = {0};
    int sound[MAX_TABLE_PIECES + 1] = {0};
    bool has_named_one = false;
    for (const Material *file = files.materials; file < files.materials + files.count; file++) {
        const TableState state = state_of(folder, *file);
        wanted[material_pieces(*file)]++;
        sound[material_pieces(*file)] += state == TABLE_SOUND;
        if (state != TABLE_SOUND && state != TABLE_MISSING && !has_named_one) {
            text_print(text, "%s %s.\n", table_name(*file).text, table_state_text(state));
            has_named_one = true;
        }
    }
    for (int pieces = MIN_TABLE_PIECES; pieces <= MAX_TABLE_PIECES; pieces++) {
        text_print(text, "%d pieces: %d of %d tables.\n", pieces, sound[pieces], wanted[pieces]);
    }
    text_print(text, "Up to %d pieces are built in. \"ganymede tables build\" makes the rest.",
               BUILTIN_PIECES);
}
