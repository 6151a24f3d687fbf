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

// Never NULL: a failure is an empty list with a remark. `shown` may be NULL. Any number of threads
// may call it, each with its own problem.
Readings *interpreter_read(Interpreter *interpreter, Problem *problem, const char *words,
                           const int *shown);

// Fails unless `words` is UTF-8 within the limit.
bool words_check(const char *words, GError **error);
