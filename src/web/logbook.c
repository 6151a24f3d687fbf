#include "web/logbook.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

#define HEADER "{\"tacit-log\":1}\n"

enum {
    PRIVATE_FILE = 0600,
};

// Writes at `length`, which drops a last line that a crash cut short.
static bool append(const char *path, size_t length, const json_t *record, GError **error) {
    g_autofree char *json = json_dumps(record, JSON_COMPACT | JSON_ENCODE_ANY);
    g_autofree char *line = g_strconcat(length ? "" : HEADER, json, "\n", NULL);
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, PRIVATE_FILE);
    errno = file < 0 ? errno : ENOSPC; // the cause of a short write
    bool saved = file >= 0 && ftruncate(file, (off_t)length) == 0 &&
                 pwrite(file, line, strlen(line), (off_t)length) == (ssize_t)strlen(line) &&
                 fsync(file) == 0;
    if (!saved)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "cannot save %s: %s", path,
                    g_strerror(errno));
    if (file >= 0)
        close(file);
    return saved;
}

json_t *logbook_exchange(const char *path, size_t since, const json_t *added, GError **error) {
    g_autofree char *text = NULL;
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_get_contents(path, &text, NULL, error))
        return NULL;
    const char *start = text && strchr(text, '\n') ? text : "", *at = start;
    bool readable = !*start || g_str_has_prefix(start, HEADER);
    json_auto_t *records = json_array();
    size_t count = 0;
    at += *start && readable ? strlen(HEADER) : 0;
    for (const char *end; readable && (end = strchr(at, '\n')); at = end + 1)
        if (count++ >= since)
            readable =
                !json_array_append_new(records, json_loadb(at, end - at, JSON_DECODE_ANY, NULL));
    if (!readable) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                    "%s:%zu: this record is damaged, or from a later tacit", path, count + 1);
        return NULL;
    }
    if (added && since != count) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                    "the table has changed in another tab");
        return NULL;
    }
    return !added || append(path, at - start, added, error) ? g_steal_pointer(&records) : NULL;
}
