// Finds answers that cannot all be right, whatever the algorithm.
#pragma once

#include "learn/learning.h"

// If there is a clash, makes the ending ENDING_CONFLICT, in place of any other, and fills in
// `clash` and `clashing_rules`.
//
// Two answers never clash with a confirmed rule: "yes" to a part, which only says that nothing is
// seen to be broken, and "no" to a rule, which may only say that it was not the one meant.
// Only the file's rules, confirmed ones and refused examples can leave no solution.
bool conflict_find(Learning *learning);
// The same for rules alone, with a short search: for when one has just been confirmed.
bool conflict_after_rule(Learning *learning);
// Ends in conflict. Precondition: those rules are known to have no solution.
void conflict_name_rules(Learning *learning);

// When the model has no solution, the deductions and unconfirmed readings (const Rule *) in a
// minimal set of rules that has none. They are the learner's mistake, and no conflict.
GPtrArray *conflict_doubtful_rules(Learning *learning);
