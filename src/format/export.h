// A problem and its rules for other tools. The caller frees the text.
#pragma once

#include "model/rule.h"

enum {
    MAX_EXPORT_BYTES = 64000000
};

// A Python program that builds a CPMpy `model`.
char *cpmpy_write(Problem *problem, GError **error);
// An XCSP3 instance.
char *xcsp3_write(Problem *problem, GError **error);
