#include "resources.h"

#include <string.h>

#include "base/numbers.h"
#include "search/team.h"

enum { MEGABYTE = 1 << 20, THREADS_OUTSIDE_LIMIT = 4, MOST_CACHE_MEGABYTES_32_BIT = 256 };

bool resources_open(Resources *resources) {
    *resources = (Resources){.lock = mutex_create(),
                             .network = network_create(),
                             .endings = endings_create(),
                             .book = book_embedded()};
    return resources->lock != NULL && resources->network != NULL && resources->endings != NULL &&
           network_load(resources->network, "", NULL);
}

void resources_close(Resources *resources) {
    hash_table_free(&resources->table);
    network_destroy(resources->network);
    endings_destroy(resources->endings);
    mutex_destroy(resources->lock);
}

static void remember(char copy[PATH_SIZE], const char path[PATH_SIZE]) {
    memcpy(copy, path, PATH_SIZE);
}

static void renew_endings(Resources *resources, const Options *options) {
    int megabytes = max_int(options->hash_megabytes / 4, 1);
    if (sizeof(void *) == 4) {
        megabytes = min_int(megabytes, MOST_CACHE_MEGABYTES_32_BIT);
    }
    const size_t cache_bytes = (size_t)megabytes * MEGABYTE;
    if (cache_bytes != resources->cache_bytes ||
        strcmp(options->tables_folder, resources->tables_folder) != 0) {
        endings_open_tables(resources->endings, options->tables_folder, cache_bytes);
        resources->cache_bytes = cache_bytes;
        remember(resources->tables_folder, options->tables_folder);
    }
}

// The hash table gets what the cache of endgame tables and a crowd of threads leave.
static void renew_table(Resources *resources, const Options *options, int threads, bool has_time) {
    int64_t bytes = (int64_t)options->hash_megabytes * MEGABYTE;
    bytes -= endings_table_pieces(resources->endings) > 0 ? (int64_t)resources->cache_bytes : 0;
    bytes -= max_int(threads - THREADS_OUTSIDE_LIMIT, 0) * (int64_t)team_bytes_per_thread();
    bytes = max_int64(bytes, MEGABYTE);
    if ((uint64_t)bytes == resources->table_bytes && resources->table.buckets != NULL) {
        return;
    }
    hash_table_free(&resources->table);
    resources->table_bytes = (uint64_t)bytes;
    if (hash_table_allocate(&resources->table, resources->table_bytes) && has_time) {
        hash_table_clear(&resources->table);
    }
}

static bool renew_network(Resources *resources, const Options *options, Error *error) {
    if (strcmp(options->network_file, resources->network_file) == 0) {
        return true;
    }
    remember(resources->network_file, options->network_file);
    return network_load(resources->network, options->network_file, error);
}

static bool takes_notices(const Listener *listener) {
    return listener != NULL && listener->on_notice != NULL;
}

static void pass_on_notices(Resources *resources, const Listener *listener) {
    char notice[ERROR_TEXT_SIZE];
    while (takes_notices(listener) &&
           endings_take_notice(resources->endings, notice, sizeof notice)) {
        listener->on_notice(listener->context, notice);
    }
}

void resources_acquire(Resources *resources, const Options *options, int threads, bool has_time,
                       const Listener *listener) {
    Error error;
    bool is_sound = true;
    mutex_lock(resources->lock);
    if (resources->users++ == 0) {
        renew_endings(resources, options);
        renew_table(resources, options, threads, has_time);
        is_sound = renew_network(resources, options, &error);
    }
    mutex_unlock(resources->lock);
    if (!is_sound && takes_notices(listener)) {
        listener->on_notice(listener->context, error.text);
    }
    pass_on_notices(resources, listener);
}

void resources_release(Resources *resources, const Listener *listener) {
    pass_on_notices(resources, listener);
    mutex_lock(resources->lock);
    resources->users--;
    mutex_unlock(resources->lock);
}
