// What a user is told of a set of table files.
#include "endgame/tables/file.h"

void text_add_table_summary(Text *text, TableReader reader) {
    const FileList files = table_files(MAX_TABLE_PIECES);
    int wanted[MAX_TABLE_PIECES + 1] = {0};
    int sound[MAX_TABLE_PIECES + 1] = {0};
    bool has_named_one = false;
    for (const Material *file = files.materials; file < files.materials + files.count; file++) {
        TableFile opened;
        const TableState state = table_file_open(&opened, reader, *file);
        table_file_close(&opened);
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
