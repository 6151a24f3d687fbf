// A session's options, from names and values.
#pragma once

#include "learn/learners.h"
#include <jansson.h>

// `options` is NULL or {name, value, ..., NULL}. Returns them as an object.
json_t *options_collect(const char *const *options, GError **error);
// `learn` borrows text from `options`.
bool options_parse(const json_t *options, LearnOptions *learn, GError **error);
