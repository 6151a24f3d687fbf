// From a sentence to the rules that it may mean.
#pragma once

#include "model/rule.h"
#include "reader/llm.h"

typedef struct Reader Reader;

typedef struct {
    GPtrArray *rules;   // const Rule *, best first; empty when the sentence has no reading
    json_t *definition; // in place of rules, a correction of the schema; or NULL
    char *defines;      // what that says, in English
    char *unknown;      // a word that must be defined before the sentence can be read, or NULL
    char *remark;       // for the user, such as an unknown word and the nearest name; may be NULL
    bool no_rule;       // the reader is sure that the sentence states none
} Readings;

// What a sentence may lean on. Each may be NULL.
typedef struct {
    const int *shown;   // the example that it is about, which turns a complaint into a rule
    const json_t *last; // the form of the rule before it, for "the same for Ben"
    Llm *llm;           // is asked when the reader is unsure
} ReadContext;

// Loads a model folder. One reader serves any problem, and any number of threads.
Reader *reader_open(const char *folder, GError **error);
void reader_free(Reader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reader, reader_free)

// A rule that the reader is unsure of has its `doubt`.
Readings *reader_read(const Reader *reader, Problem *problem, const char *sentence,
                      ReadContext context);

static inline Readings *readings_new(void) {
    Readings *readings = g_new0(Readings, 1);
    readings->rules = g_ptr_array_new();
    return readings;
}

static inline void readings_free(Readings *readings) {
    g_ptr_array_unref(readings->rules);
    json_decref(readings->definition);
    g_free(readings->defines);
    g_free(readings->unknown);
    g_free(readings->remark);
    g_free(readings);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Readings, readings_free)
