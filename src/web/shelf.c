#include "web/shelf.h"

#include "web/library.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum {
    MAX_OPEN_SESSIONS = 4, // each holds a thread, a solver and its file's lock
    PRIVATE_FOLDER = 0700,
};

#define SESSION_SUFFIX ".tacit"
#define LABEL_SUFFIX ".json"
#define DRAFT_SUFFIX ".draft"

typedef struct {
    char *id;
    tacit_session *session;
} OpenSession;

struct Shelf {
    char *folder;
    GQueue open; // OpenSession *, the last used first
};

static void close_session(void *data) {
    OpenSession *open = data;
    tacit_session_free(open->session);
    g_free(open->id);
    g_free(open);
}

Shelf *shelf_new(void) {
    Shelf *shelf = g_new0(Shelf, 1);
    shelf->folder = g_build_filename(g_get_user_data_dir(), "tacit", "web", NULL);
    return shelf;
}

void shelf_free(Shelf *shelf) {
    g_queue_clear_full(&shelf->open, close_session);
    g_free(shelf->folder);
    g_free(shelf);
}

static char *path_of(const Shelf *shelf, const char *id, const char *suffix) {
    return g_strconcat(shelf->folder, G_DIR_SEPARATOR_S, id, suffix, NULL);
}

static GPtrArray *list_ids(const Shelf *shelf) {
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) folder = g_dir_open(shelf->folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        if (g_str_has_suffix(name, SESSION_SUFFIX))
            g_ptr_array_add(ids, g_strndup(name, strlen(name) - strlen(SESSION_SUFFIX)));
    return ids;
}

// A session without a label, such as one copied here from the terminal, goes by its file's name.
static json_t *describe_session(const Shelf *shelf, const char *id) {
    g_autofree char *label_path = path_of(shelf, id, LABEL_SUFFIX);
    g_autofree char *session_path = path_of(shelf, id, SESSION_SUFFIX);
    json_auto_t *label = json_load_file(label_path, 0, NULL);
    const char *title = json_string_value(json_object_get(label, "title"));
    GStatBuf file = {0};
    g_stat(session_path, &file);
    return json_pack("{ss ss sO* sI}", "session", id, "title", title ? title : id, "example",
                     json_object_get(label, "example"), "changed", (json_int_t)file.st_mtime);
}

json_t *shelf_list(const Shelf *shelf) {
    g_autoptr(GPtrArray) ids = list_ids(shelf);
    json_t *list = json_array();
    for (guint i = 0; i < ids->len; i++)
        json_array_append_new(list, describe_session(shelf, ids->pdata[i]));
    return list;
}

static tacit_session *keep_open(Shelf *shelf, const char *id, tacit_session *session) {
    OpenSession *open = g_new(OpenSession, 1);
    *open = (OpenSession){g_strdup(id), session};
    g_queue_push_head(&shelf->open, open);
    if (shelf->open.length > MAX_OPEN_SESSIONS)
        close_session(g_queue_pop_tail(&shelf->open));
    return session;
}

static bool write_json(const char *path, const json_t *json, GError **error) {
    g_autofree char *text = json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY);
    return g_file_set_contents(path, text, -1, error);
}

static bool write_label(const Shelf *shelf, const char *id, Label label, GError **error) {
    json_auto_t *json = json_pack("{ss ss*}", "title", label.title, "example", label.example);
    g_autofree char *path = path_of(shelf, id, LABEL_SUFFIX);
    return write_json(path, json, error);
}

static void remove_files(const Shelf *shelf, const char *id) {
    static const char *const SUFFIXES[] = {SESSION_SUFFIX, LABEL_SUFFIX, DRAFT_SUFFIX};
    for (size_t i = 0; i < G_N_ELEMENTS(SUFFIXES); i++) {
        g_autofree char *path = path_of(shelf, id, SUFFIXES[i]);
        g_remove(path);
    }
}

bool shelf_add(Shelf *shelf, const char *id, const tacit_problem *problem, Label label,
               const char *first_line, GError **error) {
    if (g_mkdir_with_parents(shelf->folder, PRIVATE_FOLDER) != 0) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "cannot make the folder %s: %s",
                    shelf->folder, g_strerror(errno));
        return false;
    }
    g_autofree char *path = path_of(shelf, id, SESSION_SUFFIX);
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
    return write_label(shelf, id, label, error);
}

static int compare_id(const void *open, const void *id) {
    return strcmp(((const OpenSession *)open)->id, id);
}

// The folder's own copy of `id`, so that no path is ever made from a request's text.
static char *find_id(const Shelf *shelf, const char *id, GError **error) {
    g_autoptr(GPtrArray) ids = list_ids(shelf);
    guint index = 0;
    if (g_ptr_array_find_with_equal_func(ids, id, g_str_equal, &index))
        return g_ptr_array_steal_index(ids, index);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "There is no such saved session.");
    return NULL;
}

tacit_session *shelf_open(Shelf *shelf, const char *id, GError **error) {
    GList *link = g_queue_find_custom(&shelf->open, id, compare_id);
    if (link) {
        g_queue_unlink(&shelf->open, link);
        g_queue_push_head_link(&shelf->open, link);
        return ((OpenSession *)link->data)->session;
    }
    g_autofree char *listed = find_id(shelf, id, error);
    if (!listed)
        return NULL;
    g_autofree char *path = path_of(shelf, listed, SESSION_SUFFIX);
    g_autoptr(tacit_error) failure = NULL;
    tacit_session *session = tacit_session_open(NULL, path, NULL, &failure);
    return session ? keep_open(shelf, listed, session) : pass_failure(failure, error);
}

// Opening it first makes sure that no other program is using it.
bool shelf_delete(Shelf *shelf, const char *id, GError **error) {
    if (!shelf_open(shelf, id, error))
        return false;
    OpenSession *open = g_queue_pop_head(&shelf->open);
    g_clear_pointer(&open->session, tacit_session_free);
    remove_files(shelf, open->id);
    close_session(open);
    return true;
}

static char *last_opened_path(const Shelf *shelf, const char *suffix) {
    const OpenSession *open = shelf->open.head->data;
    return path_of(shelf, open->id, suffix);
}

json_t *shelf_draft(const Shelf *shelf) {
    g_autofree char *path = last_opened_path(shelf, DRAFT_SUFFIX);
    return json_load_file(path, 0, NULL);
}

bool shelf_keep_draft(const Shelf *shelf, const json_t *draft, GError **error) {
    g_autofree char *path = last_opened_path(shelf, DRAFT_SUFFIX);
    return write_json(path, draft, error);
}
