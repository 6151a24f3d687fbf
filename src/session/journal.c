#include "session/journal.h"

#include "model/error.h"
#include <errno.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>
#include <unistd.h>

enum {
    APPLICATION_ID = 0x74616369, // "taci"
    FORMAT_VERSION = 1,
    DIGEST_LENGTH = 16,
    LOCK_MILLISECONDS = 250, // of two starts at once, one has its lock by then
};

struct Journal {
    sqlite3 *database;
    char *path;
    json_t *entries;
    json_t *settings;
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Journal, journal_free)

bool journal_damaged(const Journal *journal, const char *cause, GError **error) {
    g_set_error(error, TACIT_ERROR, ERROR_STORE,
                "%s: this is not a tacit session, or it is damaged (%s); it was left as it is",
                journal->path, cause);
    return false;
}

// Explains SQLite's last failure.
static bool fail(const Journal *journal, GError **error) {
    const char *cause = sqlite3_errmsg(journal->database);
    int system_error = sqlite3_system_errno(journal->database);
    g_autofree char *folder = g_path_get_dirname(journal->path);
    switch (sqlite3_errcode(journal->database)) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        g_set_error(error, TACIT_ERROR, ERROR_STORE,
                    "%s: this session is in use by another tacit; close that one first",
                    journal->path);
        return false;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: // a table is missing
        return journal_damaged(journal, cause, error);
    case SQLITE_CANTOPEN:
        // SQLite's last try was to read a file that it had failed to make.
        if (system_error == ENOENT && g_access(folder, W_OK) != 0)
            system_error = errno;
        g_set_error(error, TACIT_ERROR, ERROR_STORE, "%s: cannot open the session: %s",
                    journal->path, system_error ? g_strerror(system_error) : cause);
        return false;
    default:
        g_set_error(error, TACIT_ERROR, ERROR_STORE,
                    "%s: cannot save to the session (%s); check that the disk is not full or "
                    "read-only. Earlier answers are safe",
                    journal->path, cause);
        return false;
    }
}

static bool execute(Journal *journal, const char *sql, GError **error) {
    return sqlite3_exec(journal->database, sql, NULL, NULL, NULL) == SQLITE_OK ||
           fail(journal, error);
}

static sqlite3_stmt *prepare(Journal *journal, const char *sql, GError **error) {
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(journal->database, sql, -1, &statement, NULL) != SQLITE_OK)
        fail(journal, error);
    return statement;
}

static bool query_number(Journal *journal, const char *sql, int *number, GError **error) {
    g_autoptr(sqlite3_stmt) statement = prepare(journal, sql, error);
    if (!statement)
        return false;
    if (sqlite3_step(statement) != SQLITE_ROW)
        return fail(journal, error);
    *number = sqlite3_column_int(statement, 0);
    return true;
}

// SQLite does not notice a changed byte inside a value, which here would be a changed answer.
static char *digest_of(const char *body) {
    char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, body, -1);
    digest[DIGEST_LENGTH] = '\0';
    return digest;
}

// `sql` selects key, body and digest. `rows` is an array, or an object to fill by key.
static bool read_rows(Journal *journal, const char *sql, json_t *rows, GError **error) {
    g_autoptr(sqlite3_stmt) statement = prepare(journal, sql, error);
    if (!statement)
        return false;
    int status;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
        const char *key = (const char *)sqlite3_column_text(statement, 0);
        const char *body = (const char *)sqlite3_column_text(statement, 1);
        g_autofree char *digest = body ? digest_of(body) : NULL;
        bool intact = body && !g_strcmp0(digest, (const char *)sqlite3_column_text(statement, 2));
        json_t *value = intact ? json_loads(body, JSON_DECODE_ANY, NULL) : NULL;
        if (json_is_array(rows) ? json_array_append_new(rows, value)
                                : json_object_set_new(rows, key, value))
            return journal_damaged(journal, "a record does not match its checksum", error);
    }
    return status == SQLITE_DONE || fail(journal, error);
}

static bool create_tables(Journal *journal, GError **error) {
    g_autofree char *sql = g_strdup_printf(
        "PRAGMA application_id = %d; PRAGMA user_version = %d;"
        "CREATE TABLE settings (name TEXT PRIMARY KEY, body TEXT NOT NULL, digest TEXT NOT NULL)"
        " WITHOUT ROWID;"
        "CREATE TABLE entries (number INTEGER PRIMARY KEY, body TEXT NOT NULL,"
        " digest TEXT NOT NULL);",
        APPLICATION_ID, FORMAT_VERSION);
    return execute(journal, sql, error);
}

// Not left to SQLite, for which a file of one byte is empty too.
static bool is_empty(const char *path) {
    GStatBuf file;
    return g_stat(path, &file) == 0 && file.st_size == 0;
}

static bool check_or_create(Journal *journal, bool create, GError **error) {
    int application, version, sound;
    if (!query_number(journal, "PRAGMA application_id", &application, error) ||
        !query_number(journal, "PRAGMA user_version", &version, error))
        return false;
    if (create && is_empty(journal->path))
        return create_tables(journal, error);
    if (application != APPLICATION_ID)
        return journal_damaged(journal, "it lacks tacit's mark", error);
    if (version > FORMAT_VERSION) {
        g_set_error(error, TACIT_ERROR, ERROR_STORE,
                    "%s: a newer tacit wrote this session (format %d, and this one reads up to "
                    "%d); upgrade tacit to go on with it",
                    journal->path, version, FORMAT_VERSION);
        return false;
    }
    return query_number(journal, "SELECT quick_check = 'ok' FROM pragma_quick_check", &sound,
                        error) &&
           (sound || journal_damaged(journal, "its pages are inconsistent", error));
}

Journal *journal_open(const char *path, bool create, GError **error) {
    g_autoptr(Journal) journal = g_new0(Journal, 1);
    journal->path = g_strdup(path);
    journal->entries = json_array();
    journal->settings = json_object();
    // With a folder in front, it cannot be taken for one of SQLite's special names.
    g_autofree char *file = g_strconcat(g_path_is_absolute(path) ? "" : "./", path, NULL);
    int flags = SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0);
    if (sqlite3_open_v2(file, &journal->database, flags, NULL) != SQLITE_OK) {
        fail(journal, error);
        return NULL;
    }
    sqlite3_busy_timeout(journal->database, LOCK_MILLISECONDS);
    // No write-ahead log: after a crash, the one file still holds every answer. Locks are kept only
    // once the whole one is had, so that two starts cannot each keep the other out.
    bool opened =
        execute(journal,
                "PRAGMA synchronous = FULL; BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE",
                error) &&
        check_or_create(journal, create, error) &&
        read_rows(journal, "SELECT name, body, digest FROM settings", journal->settings, error) &&
        read_rows(journal, "SELECT number, body, digest FROM entries ORDER BY number",
                  journal->entries, error) &&
        execute(journal, "COMMIT", error);
    return opened ? g_steal_pointer(&journal) : NULL;
}

void journal_free(Journal *journal) {
    if (!journal)
        return;
    sqlite3_close(journal->database);
    json_decref(journal->entries);
    json_decref(journal->settings);
    g_free(journal->path);
    g_free(journal);
}

const json_t *journal_entries(const Journal *journal) {
    return journal->entries;
}

const json_t *journal_settings(const Journal *journal) {
    return journal->settings;
}

static bool write_row(Journal *journal, const char *sql, const char *key, const json_t *value,
                      GError **error) {
    g_autofree char *body = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    g_autofree char *digest = digest_of(body);
    g_autoptr(sqlite3_stmt) statement = prepare(journal, sql, error);
    if (!statement)
        return false;
    sqlite3_bind_text(statement, 1, key, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 2, body, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 3, digest, -1, SQLITE_STATIC);
    return sqlite3_step(statement) == SQLITE_DONE || fail(journal, error);
}

static bool commit_if(Journal *journal, bool written, GError **error) {
    if (written && execute(journal, "COMMIT", error))
        return true;
    execute(journal, "ROLLBACK", NULL); // SQLite may have done it already
    return false;
}

bool journal_append(Journal *journal, const json_t *entries, GError **error) {
    if (!journal)
        return true;
    bool written = execute(journal, "BEGIN", error);
    for (size_t i = 0; written && i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        g_autofree char *number = json_dumps(json_object_get(entry, "number"), JSON_ENCODE_ANY);
        written = write_row(journal, "INSERT INTO entries VALUES (?, ?, ?)", number, entry, error);
    }
    return commit_if(journal, written, error);
}

bool journal_remove(Journal *journal, int first, int last, GError **error) {
    g_autofree char *sql =
        g_strdup_printf("DELETE FROM entries WHERE number BETWEEN %d AND %d", first, last);
    return !journal || execute(journal, sql, error);
}

bool journal_set(Journal *journal, const json_t *settings, GError **error) {
    if (!journal)
        return true;
    bool written = execute(journal, "BEGIN", error);
    const char *name;
    json_t *value;
    json_object_foreach((json_t *)settings, name, value) {
        written = written && write_row(journal, "INSERT OR REPLACE INTO settings VALUES (?, ?, ?)",
                                       name, value, error);
    }
    return commit_if(journal, written, error);
}
