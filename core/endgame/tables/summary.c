// What a user is told of a set of table files.
#include "endgame/tables/file.h"

void text_add_table_summary(Text *text, TableReader reader) {
    int wanted[SLICED_PIECES] = {0};
    int sound[SLICED_PIECES] = {0};
    bool has_named_one = false;
    for (Material file = {0}; next_table_file(&file, SLICED_PIECES - 1);) {
        TableFile opened;
        const TableState state = table_file_open(&opened, reader, file);
        table_file_close(&opened);
        wanted[material_pieces(file)]++;
        sound[material_pieces(file)] += state == TABLE_SOUND;
        if (state != TABLE_SOUND && state != TABLE_MISSING && !has_named_one) {
            text_print(text, "%s.\n", state_of_table(table_name(file).text, state).text);
            has_named_one = true;
        }
    }
    for (int pieces = BUILTIN_FILE_PIECES + 1; pieces < SLICED_PIECES; pieces++) {
        text_print(text, _("%d pieces: %d of %d tables.\n"), pieces, sound[pieces], wanted[pieces]);
    }
    text_print(text,
               _("Up to %d pieces are built in. \"ganymede tables build%s%s\" makes the rest."),
               BUILTIN_FILE_PIECES, reader.variant == DEFAULT_VARIANT ? "" : " --variant ",
               reader.variant == DEFAULT_VARIANT ? "" : VARIANT_NAMES[reader.variant]);
}
