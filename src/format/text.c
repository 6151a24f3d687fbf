#include "format/text.h"

#include "model/error.h"
#include <errno.h>
#include <stdio.h>
#include <string.h>

bool text_fits(const char *path, size_t size, GError **error) {
    if (size > MAX_TEXT_SIZE)
        g_set_error(error, TACIT_ERROR, ERROR_LIMIT, "%s: the file is larger than %d MB", path,
                    MAX_TEXT_SIZE >> 20);
    return size <= MAX_TEXT_SIZE;
}

char *text_clean(const char *path, const char *bytes, gssize length, GError **error) {
    if (length < 0)
        length = (gssize)strlen(bytes);
    if (!text_fits(path, length, error))
        return NULL;
    const char *valid_end;
    if (!g_utf8_validate_len(bytes, length, &valid_end)) {
        int line = 1;
        for (const char *c = bytes; c < valid_end; c++)
            line += *c == '\n';
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "%s:%d: the file is not UTF-8 text; save it again as UTF-8 (in a spreadsheet, "
                    "as \"CSV UTF-8\")",
                    path, line);
        return NULL;
    }
    enum {
        BYTE_ORDER_MARK = 0xFEFF
    };
    GString *text = g_string_sized_new(length);
    for (const char *c = bytes; c < valid_end; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        if (character == BYTE_ORDER_MARK || (*c == '\r' && c + 1 < valid_end && c[1] == '\n'))
            continue;
        if (g_unichar_type(character) == G_UNICODE_SPACE_SEPARATOR)
            character = ' ';
        g_string_append_unichar(text, character == '\r' ? '\n' : character);
    }
    return g_string_free(text, FALSE);
}

GBytes *text_read_bytes(const char *path, GError **error) {
    // One byte past the limit is enough to refuse a file, or a pipe that never ends.
    g_autofree char *bytes = g_malloc(MAX_TEXT_SIZE + 1);
    FILE *file = fopen(path, "rb");
    size_t length = file ? fread(bytes, 1, MAX_TEXT_SIZE + 1, file) : 0;
    int cause = !file || ferror(file) ? errno : 0;
    if (file)
        fclose(file);
    if (cause) {
        g_set_error(error, TACIT_ERROR, ERROR_STORE, "%s: %s", path, g_strerror(cause));
        return NULL;
    }
    return text_fits(path, length, error) ? g_bytes_new(bytes, length) : NULL;
}

char *text_read_file(const char *path, GError **error) {
    g_autoptr(GBytes) file = text_read_bytes(path, error);
    size_t size = 0;
    const char *bytes = file ? g_bytes_get_data(file, &size) : NULL;
    return file ? text_clean(path, size ? bytes : "", (gssize)size, error) : NULL;
}
