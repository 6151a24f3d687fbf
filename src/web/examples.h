// The bundled examples that the page offers. Each file is a target: declarations,
// then rules under `%:` comments that say them in words.
#pragma once

#include <glib.h>
#include <jansson.h>

// [{"name", "title", "about", "hints": [a sentence for each rule]}]
json_t *examples_list(void);
// The example without its rules, as MiniZinc text, and its title.
char *example_declarations(const char *name, const char **title, GError **error);
