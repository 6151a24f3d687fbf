#include "web/shelf.h"

#include "web/library.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>

enum {
    MAX_OPEN_SESSIONS = 4, // each holds a thread, a solver and its file's lock
    PRIVATE_FOLDER = 0700,
};

static const char *const SUFFIXES[] = {
    [SHELF_SESSION] = ".tacit", [SHELF_LABEL] = ".json",    [SHELF_DRAFT] = ".draft",
    [SHELF_LOG] = ".log",       [SHELF_WORKBOOK] = ".book",
};

typedef struct {
    char *id;
    tacit_session *session;
} OpenSession;

struct Shelf {
    char *folder;
    GQueue open;           // OpenSession *, the last used first
    GHashTable *revisions; // id to a number
};

static void close_session(void *data) {
    OpenSession *open = data;
    tacit_session_free(open->session);
    g_free(open->id);
    g_free(open);
}

Shelf *shelf_new(GError **error) {
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "tacit", "web", NULL);
    if (g_mkdir_with_parents(folder, PRIVATE_FOLDER) != 0 || g_access(folder, W_OK) != 0) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                    "cannot save sessions in %s: %s. Set XDG_DATA_HOME to another folder", folder,
                    g_strerror(errno));
        return NULL;
    }
    Shelf *shelf = g_new0(Shelf, 1);
    shelf->folder = g_steal_pointer(&folder);
    shelf->revisions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return shelf;
}

void shelf_free(Shelf *shelf) {
    g_queue_clear_full(&shelf->open, close_session);
    g_hash_table_unref(shelf->revisions);
    g_free(shelf->folder);
    g_free(shelf);
}

// ---- Files ----

static char *path_of(const Shelf *shelf, const char *id, ShelfFile file) {
    return g_strconcat(shelf->folder, G_DIR_SEPARATOR_S, id, SUFFIXES[file], NULL);
}

static GPtrArray *list_ids(const Shelf *shelf) {
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) folder = g_dir_open(shelf->folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        if (g_str_has_suffix(name, SUFFIXES[SHELF_SESSION]))
            g_ptr_array_add(ids, g_strndup(name, strlen(name) - strlen(SUFFIXES[SHELF_SESSION])));
    return ids;
}

// The path is made from the folder's own copy of `id`, never from a request's text.
char *shelf_path(const Shelf *shelf, const char *id, ShelfFile file, GError **error) {
    g_autoptr(GPtrArray) ids = list_ids(shelf);
    guint index = 0;
    if (g_ptr_array_find_with_equal_func(ids, id, g_str_equal, &index))
        return path_of(shelf, ids->pdata[index], file);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "There is no such saved session.");
    return NULL;
}

GBytes *shelf_read(const Shelf *shelf, const char *id, ShelfFile file) {
    g_autofree char *path = shelf_path(shelf, id, file, NULL);
    char *bytes = NULL;
    gsize size = 0;
    return path && g_file_get_contents(path, &bytes, &size, NULL) ? g_bytes_new_take(bytes, size)
                                                                  : NULL;
}

bool shelf_write(const Shelf *shelf, const char *id, ShelfFile file, GBytes *bytes,
                 GError **error) {
    g_autofree char *path = shelf_path(shelf, id, file, error);
    return path && g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                       (gssize)g_bytes_get_size(bytes), error);
}

static void remove_files(const Shelf *shelf, const char *id) {
    for (ShelfFile file = 0; file < G_N_ELEMENTS(SUFFIXES); file++) {
        g_autofree char *path = path_of(shelf, id, file);
        g_remove(path);
    }
}

// ---- Labels ----

// A session without a label, such as one copied here from the terminal, goes by its file.
static json_t *label_of(const Shelf *shelf, const char *id) {
    g_autofree char *label_path = path_of(shelf, id, SHELF_LABEL);
    g_autofree char *session_path = path_of(shelf, id, SHELF_SESSION);
    json_auto_t *stored = json_load_file(label_path, 0, NULL);
    GStatBuf file = {0};
    g_stat(session_path, &file);
    json_t *label = json_pack("{ss sI}", "title", id, "changed", (json_int_t)file.st_mtime);
    json_object_update(label, stored);
    return label;
}

json_t *shelf_list(const Shelf *shelf) {
    g_autoptr(GPtrArray) ids = list_ids(shelf);
    json_t *list = json_array();
    for (guint i = 0; i < ids->len; i++) {
        json_t *label = label_of(shelf, ids->pdata[i]);
        json_object_set_new(label, "session", json_string(ids->pdata[i]));
        json_array_append_new(list, label);
    }
    return list;
}

bool shelf_relabel(const Shelf *shelf, const char *id, json_t *changes, GError **error) {
    g_autofree char *path = shelf_path(shelf, id, SHELF_LABEL, error);
    json_auto_t *label = path ? label_of(shelf, id) : NULL;
    json_object_update(label, changes);
    g_autofree char *text = json_dumps(label, JSON_COMPACT);
    return path &&
           g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}

void shelf_touch(Shelf *shelf, const char *id) {
    g_hash_table_insert(shelf->revisions, g_strdup(id),
                        GINT_TO_POINTER(shelf_revision(shelf, id) + 1));
    json_auto_t *now =
        json_pack("{sI}", "changed", (json_int_t)(g_get_real_time() / G_USEC_PER_SEC));
    shelf_relabel(shelf, id, now, NULL); // the change itself is saved, whatever happens to its time
}

int shelf_revision(const Shelf *shelf, const char *id) {
    return GPOINTER_TO_INT(g_hash_table_lookup(shelf->revisions, id));
}

// ---- Sessions ----

static tacit_session *keep_open(Shelf *shelf, const char *id, tacit_session *session) {
    OpenSession *open = g_new(OpenSession, 1);
    *open = (OpenSession){g_strdup(id), session};
    g_queue_push_head(&shelf->open, open);
    if (shelf->open.length > MAX_OPEN_SESSIONS)
        close_session(g_queue_pop_tail(&shelf->open));
    return session;
}

static int compare_id(const void *open, const void *id) {
    return strcmp(((const OpenSession *)open)->id, id);
}

// Closes the session here, and fails if another program has it open.
static bool release(Shelf *shelf, const char *id, GError **error) {
    g_autofree char *path = shelf_path(shelf, id, SHELF_SESSION, error);
    GList *link = g_queue_find_custom(&shelf->open, id, compare_id);
    if (link) {
        close_session(link->data);
        g_queue_delete_link(&shelf->open, link);
    }
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    int file = path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    bool in_use = file >= 0 && fcntl(file, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    if (file >= 0)
        close(file);
    if (in_use)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                    "%s: this session is in use by another tacit; close that one first", path);
    return path && !in_use;
}

bool shelf_add(Shelf *shelf, const char *id, const tacit_problem *problem, json_t *label,
               const char *first_line, GError **error) {
    g_autofree char *path = path_of(shelf, id, SHELF_SESSION);
    bool resumed = g_file_test(path, G_FILE_TEST_EXISTS);
    g_autoptr(tacit_error) failure = NULL;
    g_autoptr(tacit_session) session = tacit_session_open(problem, path, NULL, &failure);
    if (session && first_line && !tacit_session_send(session, first_line, &failure)) {
        g_clear_pointer(&session, tacit_session_free);
        remove_files(shelf, id);
    }
    if (!session) {
        pass_failure(failure, error);
        return false;
    }
    keep_open(shelf, id, g_steal_pointer(&session));
    return resumed || shelf_relabel(shelf, id, label, error);
}

bool shelf_copy(Shelf *shelf, const char *id, const char *copy_id, GError **error) {
    if (!release(shelf, id, error))
        return false;
    for (ShelfFile file = 0; file < G_N_ELEMENTS(SUFFIXES); file++) {
        g_autoptr(GBytes) bytes = shelf_read(shelf, id, file);
        g_autofree char *path = path_of(shelf, copy_id, file);
        if (bytes && !g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                          (gssize)g_bytes_get_size(bytes), error)) {
            remove_files(shelf, copy_id);
            return false;
        }
    }
    shelf_touch(shelf, copy_id);
    return true;
}

tacit_session *shelf_open(Shelf *shelf, const char *id, GError **error) {
    GList *link = g_queue_find_custom(&shelf->open, id, compare_id);
    if (link) {
        g_queue_unlink(&shelf->open, link);
        g_queue_push_head_link(&shelf->open, link);
        return ((OpenSession *)link->data)->session;
    }
    g_autofree char *path = shelf_path(shelf, id, SHELF_SESSION, error);
    if (!path)
        return NULL;
    shelf_relabel(shelf, id, NULL, NULL); // keeps its time, which opening the file changes
    g_autoptr(tacit_error) failure = NULL;
    tacit_session *session = tacit_session_open(NULL, path, NULL, &failure);
    return session ? keep_open(shelf, id, session) : pass_failure(failure, error);
}

bool shelf_delete(Shelf *shelf, const char *id, GError **error) {
    if (!release(shelf, id, error))
        return false;
    remove_files(shelf, id);
    return true;
}
