// The problem and all that the user has said about it, kept in step with the session file.
#pragma once

#include "session/entry.h"
#include "session/journal.h"

typedef struct {
    Problem *problem;   // a copy of its own, which the entries' rules belong to
    GPtrArray *entries; // Entry *, in order of number
    Journal *journal;   // NULL when nothing is kept
    // The problem's, before any definition.
    char *plain_source;
    const Schema *plain_schema;
} History;

// Either `problem` or `path` may be NULL.
History *history_open(const Problem *problem, const char *path, GError **error);
void history_free(History *history);

// The number of the last entry, or 0.
int history_last_number(const History *history);
// Numbers the entries of `turn`, saves them and takes them out of it. Else nothing has changed.
// Only the first may have a definition.
bool history_add(History *history, GPtrArray *turn, GError **error);
// The first entry of the last turn that did not come from a spreadsheet, or NULL.
const Entry *history_last_turn(const History *history);
// Removes the turn that starts with `first`, and frees its entries.
bool history_remove_turn(History *history, const Entry *first, GError **error);

// const Rule *: the rules and wishes of the problem's file that the user has withdrawn.
GPtrArray *history_lifted_rules(const History *history);
// A copy of the problem without them.
Problem *history_standing_problem(const History *history, GError **error);

// The entries that stand, as facts about `problem`: a copy of the history's.
Evidence *history_evidence(const History *history, Problem *problem, GError **error);

// A problem, or a rule, that shares nothing with the original. Both go through MiniZinc text, as
// they would on their way through the file.
Problem *copy_problem(const Problem *problem, GError **error);
const Rule *copy_rule(Problem *destination, const Rule *rule, GError **error);
