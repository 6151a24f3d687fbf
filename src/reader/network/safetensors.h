// A mapped .safetensors file. The tensors handed out live as long as it does.
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct Safetensors Safetensors;

Safetensors *safetensors_open(const char *path, GError **error);
void safetensors_free(Safetensors *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Safetensors, safetensors_free)

// NULL unless the tensor has just this type and shape, and lies within the file.
const int8_t *safetensors_int8_matrix(const Safetensors *file, const char *name, int rows,
                                      int columns, GError **error);
// Likewise; every element must also be finite.
const float *safetensors_float_vector(const Safetensors *file, const char *name, int length,
                                      GError **error);
