// Rewrites a rule into an equal one with fewer forms.
#pragma once

#include "model/expr.h"

// In the result no predicate is called, no loop's name hides another name, a forall directly
// inside a forall is one with it, and each aggregate has one argument: a list or a comprehension.
// `predicates` receives the names of those written out. NULL when the rule is nested too deeply.
const Expr *expand_rule(Problem *problem, const Expr *rule, GPtrArray *predicates);

bool is_aggregate(const Expr *expr);

// The operations down the left side of a + b - c, a /\ b /\ c or a \/ b \/ c, outermost first.
// Such a chain may be too long to recurse on. Any other operation is a chain of one.
GPtrArray *chain_links(const Expr *operation);
