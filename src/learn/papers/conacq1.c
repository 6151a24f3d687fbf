// CONACQ.1: the version space of the examples that are already there. It asks nothing.
#include "learn/learning.h"
#include "learn/papers/conacq_space.h"
#include "learn/papers/convergence.h"

bool conacq1_learn(Learning *learning, GError **error) {
    g_autoptr(VersionSpace) space = space_new(learning, error);
    if (!space)
        return false;
    g_autofree int *example = example_new(learning->problem);
    space_find_irredundant(space, example); // gives the backbone's hard cases a longer search
    const GPtrArray *open = space->everything.members;
    guint refuted = space->bias->len - space->alive->len, certain = space->alive->len - open->len;
    // Candidates that no solution has tested contradict each other.
    bool has_solution = evidence_solutions(learning->evidence)->len > 0;
    for (guint i = 0; i < open->len && has_solution && !learning_is_over(learning); i++)
        convergence_add_rule(learning, open->pdata[i], BASIS_OPEN);
    g_autofree char *report = g_strdup_printf(
        "of %u, the examples refute %u and make %u certain. %s", space->bias->len, refuted, certain,
        has_solution ? "The model is the most specific one: it has the open candidates too, so it "
                       "may be too strict"
                     : "The model has only the certain ones, since a most specific model needs an "
                       "accepted complete example (--examples)");
    convergence_end(learning, space->alive, report);
    return true;
}
