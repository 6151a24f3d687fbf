// Users' text files, whatever saved them.
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    MAX_TEXT_SIZE = 16 << 20
};

// The text without a byte-order mark, with \n line ends and plain spaces. NULL when it is too
// large or not UTF-8. `length` may be -1. `path` is for messages.
char *text_clean(const char *path, const char *bytes, gssize length, GError **error);
char *text_read_file(const char *path, GError **error);
// The same limit, for files that need not be text.
GBytes *text_read_bytes(const char *path, GError **error);
bool text_fits(const char *path, size_t size, GError **error);
