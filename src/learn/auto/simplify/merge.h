// Tidies the small rules of a model, a list of LearnedRule, without changing its solutions.
#pragma once

#include "learn/learning.h"

// With an `arity` of 2, `x <= y` and `x != y` become `x < y`. With 1, `x != 1` and `x != 2` become
// `x in 3..5`.
void merge_small_rules(Problem *problem, GArray *rules, int arity);
// Drops the nogoods that another rule rejects and, with `may_search`, the lone constraints that
// the user did not say and that the other rules imply.
void drop_implied_rules(Learning *learning, GArray *rules, bool may_search);
// What a nogood forbids, as an example to free; NULL when the term is no nogood.
int *nogood_example(const Problem *problem, const Term *term);
