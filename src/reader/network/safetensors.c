// The format: the header's length in 8 bytes, a JSON header, then the tensors' bytes.
#include "reader/network/safetensors.h"

#include "model/error.h"
#include <jansson.h>
#include <math.h>
#include <string.h>

#if G_BYTE_ORDER != G_LITTLE_ENDIAN
#error "tensors are used in place, which needs a little-endian machine"
#endif

struct Safetensors {
    char *path;
    GMappedFile *mapping;
    json_t *header;
    const char *data;
    json_int_t data_size;
};

typedef struct {
    const char *name;
    int size;
} ElementType;

static const ElementType INT8 = {"I8", sizeof(int8_t)};
static const ElementType FLOAT32 = {"F32", sizeof(float)};

Safetensors *safetensors_open(const char *path, GError **error) {
    g_autoptr(Safetensors) file = g_new0(Safetensors, 1);
    file->path = g_strdup(path);
    file->mapping = g_mapped_file_new(path, FALSE, error);
    if (!file->mapping)
        return NULL;
    const char *bytes = g_mapped_file_get_contents(file->mapping);
    size_t size = g_mapped_file_get_length(file->mapping);
    uint64_t header_size = 0;
    if (size >= sizeof header_size)
        memcpy(&header_size, bytes, sizeof header_size);
    if (header_size == 0 || header_size > size - sizeof header_size) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "%s: is cut short, or is not a safetensors file", path);
        return NULL;
    }
    json_error_t cause;
    file->header = json_loadb(bytes + sizeof header_size, header_size, 0, &cause);
    if (!file->header) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s: the header is damaged: %s", path,
                    cause.text);
        return NULL;
    }
    file->data = bytes + sizeof header_size + header_size;
    file->data_size = (json_int_t)(size - sizeof header_size - header_size);
    return g_steal_pointer(&file);
}

void safetensors_free(Safetensors *file) {
    g_clear_pointer(&file->mapping, g_mapped_file_unref);
    json_decref(file->header);
    g_free(file->path);
    g_free(file);
}

static const void *refuse(const Safetensors *file, const char *name, const char *cause,
                          GError **error) {
    g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s: the tensor %s %s", file->path, name, cause);
    return NULL;
}

static const void *find_tensor(const Safetensors *file, const char *name, ElementType type,
                               const int *shape, size_t rank, GError **error) {
    json_t *entry = json_object_get(file->header, name);
    if (!entry)
        return refuse(file, name, "is missing", error);
    const char *stored_type;
    json_t *stored_shape;
    json_int_t begin, end;
    if (json_unpack(entry, "{s:s, s:o, s:[II!]}", "dtype", &stored_type, "shape", &stored_shape,
                    "data_offsets", &begin, &end) != 0)
        return refuse(file, name, "has a damaged entry in the header", error);

    gboolean as_expected =
        g_str_equal(stored_type, type.name) && json_array_size(stored_shape) == rank;
    json_int_t size = type.size;
    g_autoptr(GString) mismatch = g_string_new("does not fit config.json, which calls for ");
    for (size_t axis = 0; axis < rank; axis++) {
        as_expected &= json_integer_value(json_array_get(stored_shape, axis)) == shape[axis];
        size *= shape[axis];
        g_string_append_printf(mismatch, "%d x ", shape[axis]);
    }
    if (!as_expected)
        return refuse(file, name, g_string_append(mismatch, type.name)->str, error);
    if (begin < 0 || end < begin || end - begin != size)
        return refuse(file, name, "has offsets that do not match its shape", error);
    if (end > file->data_size)
        return refuse(file, name, "runs past the end of the file, which is cut short", error);
    if ((uintptr_t)(file->data + begin) % type.size != 0)
        return refuse(file, name, "is not aligned", error);
    return file->data + begin;
}

const int8_t *safetensors_int8_matrix(const Safetensors *file, const char *name, int rows,
                                      int columns, GError **error) {
    return find_tensor(file, name, INT8, (int[]){rows, columns}, 2, error);
}

const float *safetensors_float_vector(const Safetensors *file, const char *name, int length,
                                      GError **error) {
    const float *vector = find_tensor(file, name, FLOAT32, &length, 1, error);
    for (int i = 0; vector && i < length; i++)
        if (!isfinite(vector[i]))
            return refuse(file, name, "holds a value that is not a number", error);
    return vector;
}
