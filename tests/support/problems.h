// Problems and rules for tests, and brute force to judge by. Bad text fails the test.
#pragma once

#include "format/minizinc/minizinc.h"

Problem *problem_from_text(const char *text);
// `name` is a path under examples/ without its ending: "paper/zebra".
Problem *problem_from_example(const char *name);
const Rule *rule_from_text(Problem *problem, const char *text);
// The values of all the variables in order, with _ for a hidden one: "1 _ Anna".
int *example_from_text(const Problem *problem, const char *text);

// Steps through every complete example: `for (e = example_new(p); example_advance(p, e);)`.
bool example_advance(const Problem *problem, int *example);
// `rules` holds const Rule *.
bool rules_accept(const GPtrArray *rules, const int *example);
int count_by_brute_force(const Problem *problem, const GPtrArray *rules);
