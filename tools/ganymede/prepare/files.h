// The files that `prepare` writes: a table, PDN trees and a page.
#pragma once

#include "ganymede/output.h"
#include "ganymede/prepare/prepared.h"

enum { TABLE_FILE, TREE_FILE, PAGE_FILE, PREPARED_FILES };

// Start with zeros.
typedef struct {
    // From the flags. A path may be NULL.
    const char *paths[PREPARED_FILES];
    bool wants_numbers;
    Language language;

    const char *title;
    bool has_one_position;
    Output outputs[PREPARED_FILES];
    char chosen_paths[PREPARED_FILES][PATH_SIZE];
    int64_t written; // positions
} PreparedFiles;

bool names_any_file(const PreparedFiles *files);
bool uses_standard_output(const PreparedFiles *files);

// Before the long wait: makes sure that the named files can be written, and are neither one of
// these two, of which the first may be NULL, nor each other. It changes none of them.
bool check_files(PreparedFiles *files, const char *input, const char *store, Error *error);

// Names all three in the current folder, as STEM.csv or else STEM-2.csv and so on, so that no file
// is replaced.
bool choose_file_names(PreparedFiles *files, const char *stem, Error *error);

// Opens them for the first position. The source gives the replies that hold.
bool add_to_files(PreparedFiles *files, const Entry *entry, const Rating *rating,
                  ValueSource source, Error *error);

// See `output_close`.
bool close_files(PreparedFiles *files, bool has_failed, Error *error);
