// What the user typed, as rules: MiniZinc if it is that, and a sentence otherwise.
#pragma once

#include "reader/reader.h"

enum {
    MAX_WORDS_LENGTH = 4000, // characters in a reason, a told sentence or a typed rule
};

typedef struct Interpreter Interpreter;

// Loads the reader in `folder`. With NULL, tacit's own reader loads when it is first needed.
Interpreter *interpreter_new(const char *folder, GError **error);
void interpreter_free(Interpreter *interpreter);

// Asks that server when the reader is unsure; see llm_new. A NULL `url` switches it off.
bool interpreter_use_llm(Interpreter *interpreter, const char *url, const char *model,
                         GError **error);

// Never NULL: a failure is an empty list with a remark. Any number of threads may call it, each
// with its own problem.
Readings *interpreter_read(Interpreter *interpreter, Problem *problem, const char *words,
                           ReadContext context);
// The sentences of a list or a paragraph. MiniZinc and forms stay whole.
GStrv interpreter_split(Problem *problem, const char *words);

// Fails unless `words` is UTF-8 within the limit.
bool words_check(const char *words, GError **error);
