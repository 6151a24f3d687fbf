// Runs the installed minizinc program as a compiler.
#pragma once

#include "format/minizinc/flat/flatzinc.h"

bool flattener_is_installed(void);
// Whether an include item with this file name can reach MiniZinc's own library and nothing else.
bool flattener_may_include(const char *name);
// `text` has no include items, and may call tacit_probe(number, array). `includes` (char *) have
// passed flattener_may_include. Errors start with "path:line:column: ".
FlatZinc *flatten(const char *path, const char *text, const GPtrArray *includes, GError **error);
