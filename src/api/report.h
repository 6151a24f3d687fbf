// What solving and checking say about a table, as the JSON of docs/library.md. Results are new
// references.
#pragma once

#include "api/api.h"
#include "format/minizinc/objective.h"
#include "solve/clash.h"

struct Costs {
    SolveItem item;        // without a cost when the objective could not be read
    const char *remark;    // says why not; else NULL
    const Term **wishes;   // for each of the problem's wishes, the amount by which it is broken
    GHashTable *described; // const Rule * to its JSON: English takes longer than checking a table
};

// They are worked out once, when they are first needed.
const Costs *costs_of(tacit_problem *handle, GError **error);

// {"empty", "cost", "broken", "unmet", "totals"}
json_t *report_table(Problem *problem, const Costs *costs, const GPtrArray *rules,
                     const int *table);
// A wish as describe_rule has it, with its "weight" and "who" it is not met for.
json_t *report_wish(Problem *problem, const Costs *costs, const Rule *wish, const int *table);
// {"columns", "rows"}, or NULL when no table has people.
json_t *report_totals(const Problem *problem, const int *example);
// [{"cell", "who", "when", "from", "to"}]
json_t *report_changes(const Problem *problem, const int *old, const int *table);
// [{"text", "missing", "cells"}]
json_t *report_open(const Problem *problem, const GPtrArray *rules, const int *table);
// {"rules", "pins", "text", "needed", "available"}
json_t *report_clash(Problem *problem, const RuleClash *clash);
