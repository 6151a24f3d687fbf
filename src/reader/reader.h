// From a sentence to the rules that it may mean.
#pragma once

#include "model/rule.h"

typedef struct Reader Reader;

typedef struct {
    GPtrArray *rules; // const Rule *, best first; empty when the sentence has no reading
    char *remark;     // for the user, such as an unknown word and the nearest name; may be NULL
} Readings;

// Loads a model folder. One reader serves any problem, and any number of threads.
Reader *reader_open(const char *folder, GError **error);
void reader_free(Reader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reader, reader_free)

// `shown` is the example that the sentence is about, or NULL. It turns a complaint into a rule.
Readings *reader_read(const Reader *reader, Problem *problem, const char *sentence,
                      const int *shown);

static inline Readings *readings_new(void) {
    Readings *readings = g_new0(Readings, 1);
    readings->rules = g_ptr_array_new();
    return readings;
}

static inline void readings_free(Readings *readings) {
    g_ptr_array_unref(readings->rules);
    g_free(readings->remark);
    g_free(readings);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Readings, readings_free)
