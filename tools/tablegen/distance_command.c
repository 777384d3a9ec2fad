// The part of `ganymede tables` that deals with files of distances.
#include <inttypes.h>
#include <stdlib.h>

#include "common/command.h"
#include "common/console_language.h"
#include "notation/fen.h"
#include "tablegen/disk.h"
#include "tablegen/distances.h"

enum { USUAL_SAMPLE = 16384 };

static const char *name_of(TableName *name, Material file) {
    *name = table_name_as(file, FILE_OF_DISTANCES);
    return name->text;
}

static bool is_wanted(DistanceOrder order, Material material) {
    if (material_pieces(material) > MAX_DISTANCE_PIECES) {
        return false;
    }
    TableFile file;
    const TableState state =
        table_file_open_as(&file, reader_of(&order.folder), material, FILE_OF_DISTANCES);
    table_file_close(&file);
    return order.wants_all || state != TABLE_MISSING;
}

static bool build_in_turn(DistanceOrder order, FileList files, Error *error) {
    enum { ENTRIES_PER_BYTE = 8 }; // a whole set has about 12
    int64_t total = 0;
    for (int i = 0; i < files.count; i++) {
        total += file_worth(files.materials[i]);
    }
    const char *path = order.folder.path;
    if (!has_room(path, folder_free_bytes(path), total / ENTRIES_PER_BYTE, error)) {
        return false;
    }
    JobQueue queue = {.threads = order.threads, .progress = progress_start("Distances", total)};
    OutcomeCache cache = {0};
    bool is_built = true;
    for (int i = 0; i < files.count && is_built; i++) {
        TableName name;
        snprintf(queue.detail, sizeof queue.detail, "%s", name_of(&name, files.materials[i]));
        is_built = build_distance_file(&order.folder, files.materials[i], &cache, &queue, error);
    }
    outcome_cache_free(&cache);
    progress_finish(&queue.progress, queue.done, queue.detail);
    return is_built;
}

int build_distances(DistanceOrder order) {
    FileList lacking = {0, order.files.materials};
    int sound = 0;
    for (int i = 0; i < order.files.count; i++) {
        const Material material = order.files.materials[i];
        if (!is_wanted(order, material)) {
            continue;
        }
        TableFile file;
        const TableState state = inspect_distance_file(&order.folder, material, &file);
        if (state == TABLE_SOUND) {
            sound++;
            continue;
        }
        lacking.materials[lacking.count++] = material;
        if (state != TABLE_MISSING) {
            TableName name;
            say_aside("%s %s, and will be built again\n", name_of(&name, material),
                      table_state_text(state));
        }
    }
    if (lacking.count + sound == 0) {
        return complain("there are distances only for five and six pieces");
    }
    Error error;
    if (lacking.count > 0 && !build_in_turn(order, lacking, &error)) {
        return complain("%s", error.text);
    }
    say("%s: distances: %d built, %d already there\n", order.folder.path, lacking.count, sound);
    return EXIT_SUCCESS;
}

static bool verify_one(DistanceOrder order, Material file) {
    TableName name;
    JobQueue queue = {.threads = order.threads,
                      .progress = progress_start("Verifying", file_worth(file))};
    snprintf(queue.detail, sizeof queue.detail, "%s", name_of(&name, file));
    const int64_t sample = order.sample != 0 ? order.sample : USUAL_SAMPLE;
    DistanceSummary summary;
    Error error;
    const bool is_right =
        verify_distance_file(&order.folder, file, sample, &queue, &summary, &error);
    if (queue.progress.is_terminal) {
        fprintf(stderr, "%64s\r", ""); // the result takes the place of the bar
    }
    if (!is_right) {
        complain("%s", error.text);
        return false;
    }
    if (summary.has_old_rules) {
        say("%-11s is whole, but allows only 15 moves of kings: a build replaces it\n", name.text);
        return true;
    }
    say("%-11s is right%s: %" PRId64 " late", name.text,
        (uint64_t)sample < entry_count(file) ? " in a sample" : "", summary.late_count);
    if (summary.plies > 0) {
        say(", longest win %d plies, %s", summary.plies, fen_of(&summary.longest_win).text);
    }
    putchar('\n');
    fflush(stdout);
    return true;
}

int verify_distances(DistanceOrder order) {
    int count = 0;
    int faults = 0;
    for (int i = 0; i < order.files.count; i++) {
        if (is_wanted(order, order.files.materials[i])) {
            count++;
            faults += !verify_one(order, order.files.materials[i]);
        }
    }
    if (count > 0 || order.wants_all) {
        say("%s: distances: %d verified, %d failed\n", order.folder.path, count - faults, faults);
    }
    return faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

void list_distance_file(DistanceOrder order, Material material, int stage) {
    if (!is_wanted(order, material)) {
        return;
    }
    TableFile file;
    const TableState state = inspect_distance_file(&order.folder, material, &file);
    TableName name;
    say("stage %2d  %-11s %s", stage, name_of(&name, material), table_state_text(state));
    if (state == TABLE_SOUND) {
        say(", %" PRIu32 " bytes", file.size);
    }
    putchar('\n');
}
