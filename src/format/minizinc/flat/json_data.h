// Data in MiniZinc's JSON format, restated as assignments so that a written model can hold it.
#pragma once

#include <glib.h>

// The text of a .dzn file, which the caller frees. `model` gives the types that JSON leaves out.
char *json_data_restate(const char *model, const char *path, const char *data, GError **error);
