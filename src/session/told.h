// Volunteered sentences: the readings of each are put to the user one by one, until one is
// confirmed. A list is taken a sentence at a time.
#pragma once

#include "session/history.h"
#include "session/interpreter.h"

// The next reading or definition to ask about, or NULL. It depends on the history alone, so it
// outlives a restart. `remark` hears of the sentences that are passed over, and `waiting` (char *)
// receives those that wait for a definition.
Entry *told_question(const History *history, Interpreter *interpreter, GString *remark,
                     GPtrArray *waiting);
// Whether a "yes" to this very rule stands.
bool told_is_confirmed(const History *history, const Rule *rule);
// What a new sentence may lean on.
ReadContext told_context(const History *history, const int *shown);
// Adds the sentence to `waiting`, unless it is there.
void told_wait(GPtrArray *waiting, const char *sentence);
