// A change of mind: a rule stands, and the accepted examples that break it give way.
#pragma once

#include "session/history.h"

// The accepted complete examples (const Entry *) that stand and break the rule.
GPtrArray *revise_examples_against(const History *history, const Rule *rule);
// Appends to `turn` the entries that withdraw every accepted complete example that breaks one of
// `rules` (const Rule *). A table that the user brought stays, without the cells that break them.
void revise_drop_examples(const History *history, const GPtrArray *rules, GPtrArray *turn);
