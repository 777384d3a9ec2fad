#include "ganymede/prepare/files.h"

#include <inttypes.h>
#include <string.h>

#include "common/files.h"
#include "ganymede/prepare/store.h"
#include "review/kept_tree.h"
#include "review/notes.h"

bool names_any_file(const PreparedFiles *files) {
    return files->paths[TABLE_FILE] != NULL || files->paths[TREE_FILE] != NULL ||
           files->paths[PAGE_FILE] != NULL;
}

bool uses_standard_output(const PreparedFiles *files) {
    bool is_used = false;
    for (int i = 0; i < PREPARED_FILES; i++) {
        is_used |= files->paths[i] != NULL && strcmp(files->paths[i], "-") == 0;
    }
    return is_used;
}

static bool open_files(PreparedFiles *files, Error *error) {
    bool is_open = true;
    for (int i = 0; i < PREPARED_FILES && is_open; i++) {
        is_open = output_open(&files->outputs[i], files->paths[i], error);
    }
    return is_open;
}

// The last first: of two that are one file, the first has made it, and Windows removes no open
// file.
bool close_files(PreparedFiles *files, bool has_failed, Error *error) {
    bool is_closed = true;
    for (int i = PREPARED_FILES - 1; i >= 0; i--) {
        is_closed &= output_close(&files->outputs[i], has_failed, error);
        files->outputs[i] = (Output){0};
    }
    return is_closed;
}

static bool is_apart(const PreparedFiles *files, int index, const char *store, Error *error) {
    const Output *output = &files->outputs[index];
    if (!output_spares(output, store, NULL) ||
        (output->had_contents && is_store_file(output->path))) {
        return FAIL(error, "%s is a store; choose another name for the output", output->path);
    }
    for (int i = 0; i < index && output->file != NULL; i++) {
        FILE *other = files->outputs[i].file;
        if (other != NULL && (other == output->file || file_is_same(other, output->file))) {
            return FAIL(error, "two outputs cannot both go to %s",
                        other == stdout ? _("standard output") : output->path);
        }
    }
    return true;
}

// They are closed again, so that a killed run leaves no empty files.
bool check_files(PreparedFiles *files, const char *input, const char *store, Error *error) {
    bool is_safe = open_files(files, error);
    for (int i = 0; i < PREPARED_FILES && is_safe; i++) {
        is_safe =
            output_spares(&files->outputs[i], input, error) && is_apart(files, i, store, error);
    }
    return close_files(files, !is_safe, is_safe ? error : NULL) && is_safe;
}

bool choose_file_names(PreparedFiles *files, const char *stem, Error *error) {
    static const char *const EXTENSIONS[] = {
        [TABLE_FILE] = "csv", [TREE_FILE] = "pdn", [PAGE_FILE] = "html"};
    bool is_taken = true;
    for (int number = 1; is_taken; number++) {
        is_taken = false;
        for (int i = 0; i < PREPARED_FILES; i++) {
            Text path = text_in(files->chosen_paths[i], PATH_SIZE);
            text_print(&path, "%s%s.%s", stem, number > 1 ? formatted("-%d", number).text : "",
                       EXTENSIONS[i]);
            if (path.was_cut) {
                return FAIL(error, "the path %s is too long", excerpt_of(stem).text);
            }
            files->paths[i] = path.chars;
            is_taken |= file_exists(path.chars) || is_folder(path.chars);
        }
    }
    return true;
}

// Where the comma is the decimal sign, as in all of our other languages, spreadsheets expect
// semicolons.
static TableStyle table_style(const PreparedFiles *files) {
    const char *path = files->paths[TABLE_FILE];
    const char *extension = strrchr(path, '.');
    const bool is_english =
        files->language == LANGUAGE_ENGLISH && spoken_language() == LANGUAGE_ENGLISH;
    const bool is_csv = extension != NULL && equal_ignoring_case(extension, ".csv");
    return (TableStyle){(char)(!is_csv ? '\t' : is_english ? ',' : ';'), files->language};
}

static bool end_part(Output *output, Error *error) {
    return output_end_game(output, fflush(output->file) == 0 && !ferror(output->file), error);
}

static bool add_to_table(PreparedFiles *files, const Entry *entry, const Rating *rating,
                         Error *error) {
    Output *output = &files->outputs[TABLE_FILE];
    if (!output_begin_game(output, error)) {
        return false;
    }
    if (files->written == 0) {
        write_table_head(output->file, table_style(files));
    }
    write_table_rows(output->file, table_style(files), entry, rating);
    return end_part(output, error);
}

static bool add_to_page(PreparedFiles *files, const Entry *entry, const Rating *rating,
                        Error *error) {
    Output *output = &files->outputs[PAGE_FILE];
    if (!output_begin_game(output, error)) {
        return false;
    }
    if (files->written == 0) {
        write_page_head(output->file, files->title, files->language);
    }
    write_page_part(output->file, entry, rating, files->has_one_position, files->language);
    return end_part(output, error);
}

static bool add_tree(PreparedFiles *files, const Entry *entry, const Rating *rating,
                     ValueSource source, Error *error) {
    PdnGame record = pdn_game_from(&rating->position);
    record.first_number = entry->first_number;
    if (entry->code[0] != '\0') {
        pdn_set_tag(&record, "Event", entry->code);
        pdn_set_tag(&record, "Ballot", entry->code);
    } else {
        pdn_set_tag(&record, "Event", formatted("%" PRId64, entry->number).text);
    }
    sign_review(&record);
    pdn_set_tag(&record, "Generator", "ganymede prepare"); // the board's repertoires look for it
    pdn_add_rating(&record, rating, source, files->language);
    const bool is_written =
        output_write_pdn(&files->outputs[TREE_FILE], &record, files->wants_numbers, error);
    pdn_game_free(&record);
    return is_written;
}

bool add_to_files(PreparedFiles *files, const Entry *entry, const Rating *rating,
                  ValueSource source, Error *error) {
    const char *const *paths = files->paths;
    const bool is_added =
        (files->written > 0 || open_files(files, error)) &&
        (paths[TABLE_FILE] == NULL || add_to_table(files, entry, rating, error)) &&
        (paths[TREE_FILE] == NULL || add_tree(files, entry, rating, source, error)) &&
        (paths[PAGE_FILE] == NULL || add_to_page(files, entry, rating, error));
    files->written++;
    return is_added;
}
