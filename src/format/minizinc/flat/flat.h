// Files beyond the subset, read with the help of an installed MiniZinc.
//
// Each constraint that the subset covers stays a rule of its own. MiniZinc flattens the others,
// which together become one rule.
#pragma once

#include "model/problem.h"

// The name under which such a problem has its objective.
#define FLAT_OBJECTIVE "the objective"

// Fills a new problem from clean texts; `data` may be NULL. For a text that is `suspect` of a slip,
// MiniZinc's first run looks at all of it, so that a bad file takes no second.
bool flat_read(Problem *problem, const char *text, const char *data, bool suspect, GError **error);
// The text with the files that it includes from its own folder copied to its end. The caller frees
// it.
char *flat_gather_includes(const char *path, const char *text, GError **error);
