#include "ganymede/prepare/store.h"

#include <inttypes.h>
#include <sqlite3.h>
#include <string.h>

#include "common/console.h"
#include "common/files.h"

enum { APPLICATION_ID = 1197567353, SCHEMA_VERSION = 1 };

// The journal is SQLite's usual one, since a write-ahead log is not safe on a cluster's shared
// disk.
static const char SCHEMA[] =
    "CREATE TABLE records(key TEXT PRIMARY KEY, line TEXT NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE times(key TEXT PRIMARY KEY, millis INTEGER NOT NULL) WITHOUT ROWID;"
    "PRAGMA application_id = %d; PRAGMA user_version = %d";

// New work waits in tables of this program's own, so that the file is seldom locked.
static const char WAITING_ROOM[] =
    "CREATE TEMP TABLE new_records(key TEXT PRIMARY KEY, line TEXT NOT NULL) WITHOUT ROWID;"
    "CREATE TEMP TABLE new_times(key TEXT PRIMARY KEY, millis INTEGER NOT NULL) WITHOUT ROWID";

#define OR_MERGE_LINE " ON CONFLICT(key) DO UPDATE SET line = merged(line, excluded.line)"
#define OR_KEEP_LONGER " ON CONFLICT(key) DO UPDATE SET millis = max(millis, excluded.millis)"
#define FORGET_NEW "DELETE FROM new_records; DELETE FROM new_times;"

static const char SAVE[] =
    "BEGIN IMMEDIATE;"
    "INSERT INTO records SELECT * FROM new_records WHERE true" OR_MERGE_LINE
    ";INSERT INTO times SELECT * FROM new_times WHERE true" OR_KEEP_LONGER ";" FORGET_NEW "COMMIT";

enum { GET_LINE, PUT_LINE, GET_TIME, PUT_TIME, STATEMENT_COUNT };

static const char *const STATEMENTS[STATEMENT_COUNT] = {
    [GET_LINE] = "SELECT merged((SELECT line FROM records WHERE key = ?1),"
                 " (SELECT line FROM new_records WHERE key = ?1))",
    [PUT_LINE] = "INSERT INTO new_records VALUES(?1, ?2)" OR_MERGE_LINE,
    [GET_TIME] = "SELECT max(millis) FROM (SELECT millis FROM times WHERE key = ?1"
                 " UNION ALL SELECT millis FROM new_times WHERE key = ?1)",
    [PUT_TIME] = "INSERT INTO new_times VALUES(?1, ?2)" OR_KEEP_LONGER,
};

enum { SAVING_PERIOD = 1000 };

struct Store {
    const char *path;
    Mutex *mutex; // for all that follows
    sqlite3 *database;
    sqlite3_stmt *statements[STATEMENT_COUNT];
    bool has_news;
    Millis next_saving;
    Error failure; // empty until there is one, and then nothing more is read or written
    char merged[KEPT_LINE_SIZE];
};

Flag store_flag(const char **path) {
    return (Flag){"store", N_("FILE.db"), N_("keep the analysis in this file, and go on from it"),
                  .text = path};
}

static bool is_sound(const Store *store) { return store->failure.text[0] == '\0'; }

bool store_is_sound(const Store *store, Error *error) {
    return is_sound(store) || FAIL(error, "%s", store->failure.text);
}

static const char *cause_of(const Store *store, int status) {
    switch (status) {
    case SQLITE_NOTADB:
        return _("it is not a store of Ganymede's analysis");
    case SQLITE_CORRUPT:
        return _("it is damaged");
    case SQLITE_BUSY:
        return _("another program keeps it locked");
    case SQLITE_FULL:
        return _("No space left on device");
    case SQLITE_IOERR:
        return _("Input/output error");
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return _("it cannot be opened for writing there");
    default:
        return sqlite3_errmsg(store->database);
    }
}

static bool refuse(Store *store, const char *cause) {
    return is_sound(store) &&
           FAIL(&store->failure, "cannot use the store %s: %s", store->path, cause);
}

static bool check(Store *store, int status) {
    return status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE ||
           refuse(store, cause_of(store, status));
}

static bool run(Store *store, const char *sql) {
    return is_sound(store) && check(store, sqlite3_exec(store->database, sql, NULL, NULL, NULL));
}

// NULL after a failure.
static sqlite3_stmt *compiled(Store *store, const char *sql) {
    sqlite3_stmt *statement = NULL;
    if (is_sound(store)) {
        check(store, sqlite3_prepare_v2(store->database, sql, -1, &statement, NULL));
    }
    return statement;
}

static bool next_row(Store *store, sqlite3_stmt *statement) {
    const int status = is_sound(store) ? sqlite3_step(statement) : SQLITE_DONE;
    return check(store, status) && status == SQLITE_ROW;
}

static const char *text_at(sqlite3_stmt *statement, int column) {
    return (const char *)sqlite3_column_text(statement, column);
}

static int64_t number_from(Store *store, const char *sql) {
    sqlite3_stmt *statement = compiled(store, sql);
    const int64_t number = next_row(store, statement) ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_finalize(statement);
    return number;
}

// ---- Opening and closing ----

// SQL's merged(kept, added), of which either may be null.
static void merge_in_sql(sqlite3_context *call, int count, sqlite3_value **values) {
    (void)count;
    Store *store = sqlite3_user_data(call);
    const char *kept = (const char *)sqlite3_value_text(values[0]);
    const char *added = (const char *)sqlite3_value_text(values[1]);
    Error error;
    if (kept == NULL || added == NULL) {
        sqlite3_result_value(call, values[kept == NULL]);
    } else if (kept_merge_lines(kept, added, store->merged, &error)) {
        sqlite3_result_text(call, store->merged, -1, SQLITE_TRANSIENT);
    } else {
        sqlite3_result_error(call, error.text, -1);
    }
}

// A large import by another program may take minutes. After Ctrl-C, only seconds are spared.
static int wait_for_lock(void *context, int tries) {
    enum { PAUSE_MILLIS = 10, PATIENCE = 600000, LAST_PATIENCE = 5000 };
    (void)context;
    sleep_millis(PAUSE_MILLIS);
    return tries * PAUSE_MILLIS < (console_was_interrupted() ? LAST_PATIENCE : PATIENCE);
}

static bool is_blank(Store *store) {
    return number_from(store, "SELECT count(*) FROM sqlite_master") == 0 &&
           number_from(store, "PRAGMA application_id") == 0;
}

static void check_schema(Store *store, bool may_create) {
    // Another program may be making it too, so it is asked again under the lock.
    if (may_create && is_blank(store) && run(store, "BEGIN IMMEDIATE")) {
        char *schema = required(sqlite3_mprintf(SCHEMA, APPLICATION_ID, SCHEMA_VERSION));
        run(store, is_blank(store) ? schema : "");
        sqlite3_free(schema);
        run(store, "COMMIT");
    }
    if (number_from(store, "PRAGMA application_id") != APPLICATION_ID) {
        refuse(store, cause_of(store, SQLITE_NOTADB));
    } else if (number_from(store, "PRAGMA user_version") > SCHEMA_VERSION) {
        refuse(store, _("it is from a later version of Ganymede"));
    }
}

static Store *open_store(const char *path, bool may_create, Error *error) {
    Store *store = required(calloc(1, sizeof *store));
    store->path = path;
    store->mutex = required(mutex_create());
    // SQLite gives these names meanings other than a file's.
    const bool is_special = *path == '\0' || *path == ':' || after_prefix(path, "file:") != NULL;
    char *name = required(sqlite3_mprintf("%s%s", is_special ? "./" : "", path));
    const int mode = SQLITE_OPEN_READWRITE | (may_create ? SQLITE_OPEN_CREATE : 0);
    if (check(store, sqlite3_open_v2(name, &store->database, mode, NULL))) {
        sqlite3_busy_handler(store->database, wait_for_lock, NULL);
        check(store, sqlite3_create_function(store->database, "merged", 2, SQLITE_UTF8, store,
                                             merge_in_sql, NULL, NULL));
        check_schema(store, may_create);
    }
    sqlite3_free(name);
    run(store, WAITING_ROOM);
    for (int i = 0; i < STATEMENT_COUNT; i++) {
        store->statements[i] = compiled(store, STATEMENTS[i]);
    }
    if (!is_sound(store)) {
        store_close(store, error);
        return NULL;
    }
    return store;
}

Store *store_open(const char *path, Error *error) { return open_store(path, true, error); }

static bool save(Store *store) {
    if (store->has_news && !run(store, SAVE) && !sqlite3_get_autocommit(store->database)) {
        sqlite3_exec(store->database, "ROLLBACK", NULL, NULL, NULL); // others wait for the lock
    }
    store->has_news = false;
    store->next_saving = clock_millis() + SAVING_PERIOD;
    return is_sound(store);
}

bool store_close(Store *store, Error *error) {
    save(store);
    const bool is_saved = store_is_sound(store, error);
    for (int i = 0; i < STATEMENT_COUNT; i++) {
        sqlite3_finalize(store->statements[i]);
    }
    sqlite3_close(store->database);
    mutex_destroy(store->mutex);
    free(store);
    return is_saved;
}

bool is_store_file(const char *path) {
    static const char MAGIC[] = "SQLite format 3";
    char start[sizeof MAGIC];
    FILE *file = file_open(path, "rb");
    const bool is_store = file != NULL && fread(start, sizeof start, 1, file) == 1 &&
                          memcmp(start, MAGIC, sizeof MAGIC) == 0;
    close_if_open(file);
    return is_store;
}

// ---- A position at a time ----

static sqlite3_stmt *begin_with_key(Store *store, int which, const char *key) {
    mutex_lock(store->mutex);
    check(store, sqlite3_bind_text(store->statements[which], 1, key, -1, SQLITE_TRANSIENT));
    return store->statements[which];
}

// Work is also saved by a thread that only reads, since another's next search may be long.
static bool end_with(Store *store, sqlite3_stmt *statement, bool may_save) {
    sqlite3_reset(statement);
    const bool is_done = may_save && store->has_news && clock_millis() >= store->next_saving
                             ? save(store)
                             : is_sound(store);
    mutex_unlock(store->mutex);
    return is_done;
}

static const char *get_line(void *context, const char *key) {
    StoreAccess *access = context;
    Store *store = access->store;
    sqlite3_stmt *get = begin_with_key(store, GET_LINE, key);
    const char *line = next_row(store, get) ? text_at(get, 0) : NULL;
    if (line != NULL) {
        snprintf(access->line, KEPT_LINE_SIZE, "%s", line);
    }
    end_with(store, get, true);
    return line != NULL ? access->line : NULL;
}

static bool add_line(Store *store, const char *line, bool may_save) {
    sqlite3_stmt *put = begin_with_key(store, PUT_LINE, kept_key_of_line(line).text);
    check(store, sqlite3_bind_text(put, 2, line, -1, SQLITE_TRANSIENT));
    next_row(store, put);
    store->has_news = true;
    return end_with(store, put, may_save);
}

static bool put_line(void *context, const char *line) {
    return add_line(((const StoreAccess *)context)->store, line, true);
}

KeptStore kept_store_of(StoreAccess *access) {
    access->line = access->line != NULL ? access->line : required(malloc(KEPT_LINE_SIZE));
    return (KeptStore){get_line, put_line, access};
}

void store_access_end(StoreAccess *access) {
    free(access->line);
    access->line = NULL;
}

Millis store_time_spent(Store *store, const Position *position) {
    sqlite3_stmt *get = begin_with_key(store, GET_TIME, kept_key(position).text);
    const Millis spent = next_row(store, get) ? sqlite3_column_int64(get, 0) : 0;
    end_with(store, get, true);
    return spent > 0 ? spent : 0;
}

static void add_time(Store *store, const char *key, Millis in_all, bool may_save) {
    sqlite3_stmt *put = begin_with_key(store, PUT_TIME, key);
    check(store, sqlite3_bind_int64(put, 2, in_all));
    next_row(store, put);
    store->has_news = true;
    end_with(store, put, may_save);
}

void store_note_time(Store *store, const Position *position, Millis in_all) {
    add_time(store, kept_key(position).text, in_all, true);
}

// ---- All at once ----

static bool end_import(Store *store, bool is_whole, Error *error) {
    run(store, is_whole ? "" : FORGET_NEW);
    save(store);
    return store_is_sound(store, error) && is_whole;
}

bool store_import(Store *store, const char *(*next)(void *context, Error *error), void *context,
                  Error *error) {
    error->text[0] = '\0';
    save(store);
    const char *line = next(context, error);
    while (line != NULL && add_line(store, line, false)) {
        line = next(context, error);
    }
    return end_import(store, error->text[0] == '\0', error);
}

static void take_line(void *store, const char *line) { add_line(store, line, false); }

bool store_import_store(Store *store, const char *path, Error *error) {
    Store *other = open_store(path, false, error);
    if (other == NULL) {
        return false;
    }
    save(store);
    store_each(other, take_line, store);
    sqlite3_stmt *times = compiled(other, "SELECT key, millis FROM times");
    while (next_row(other, times)) {
        add_time(store, text_at(times, 0), sqlite3_column_int64(times, 1), false);
    }
    sqlite3_finalize(times);
    return end_import(store, store_close(other, error), error);
}

void store_each(Store *store, void (*take)(void *context, const char *line), void *context) {
    KeptRecord *record = required(malloc(sizeof *record));
    sqlite3_stmt *all =
        save(store) ? compiled(store, "SELECT line FROM records ORDER BY key") : NULL;
    int64_t unread = 0;
    while (next_row(store, all)) {
        const char *line = text_at(all, 0);
        if (line != NULL && kept_parse_line(line, record, NULL)) {
            take(context, line);
        } else {
            unread++;
        }
    }
    if (unread > 0) {
        print_warning(
            store->path,
            formatted(_("records that cannot be read are left out: %" PRId64), unread).text);
    }
    sqlite3_finalize(all);
    free(record);
}

int64_t store_count(Store *store) {
    save(store);
    return number_from(store, "SELECT count(*) FROM records");
}
