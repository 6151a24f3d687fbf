// The candidates on a tuple say all that the language says, each thing once.
#include "learn/auto/group_test/batch.h"
#include "support/problems.h"

static const char text[] =
    "array[1..4] of var -2..3: x;"
    "predicate gap(var int: a, var int: b, var int: c, var int: d) = abs(a - b) != abs(c - d);"
    "predicate below(var int: a, var int: b, var int: c) = a * b < c div 2 \\/ a = max(b, c);"
    "predicate rising(var int: a, var int: b, var int: c) = a + 1 < b /\\ b < c;";

static const VarId tuple[] = {0, 1, 2, 3};

static int count_relations(const char *names, int arity, bool parts) {
    g_autoptr(Problem) problem = problem_from_text(text);
    g_autoptr(Language) language = language_parse(problem, names, NULL);
    Relations *relations = relations_new(problem, language, parts);
    int count = relations_on(relations, tuple, arity)->count;
    relations_free(relations);
    return count;
}

static void test_conjunctions_are_left_out(void) {
    g_assert_cmpint(count_relations("=,!=,<,<=,>,>=", 2, true), ==, 3);
    g_assert_cmpint(count_relations("=,!=", 2, true), ==, 2);
    g_assert_cmpint(count_relations("<", 2, true), ==, 2);
    g_assert_cmpint(count_relations("value", 1, true), ==, 6);
}

static void test_symmetric_calls_are_listed_once(void) {
    g_assert_cmpint(count_relations("gap", 4, true), ==, 3);
    g_assert_cmpint(count_relations("rising", 3, false), ==, 6);
}

static void test_conjuncts_stand_alone_for_parts(void) {
    g_assert_cmpint(count_relations("rising", 3, true), ==, 0);
    g_assert_cmpint(count_relations("rising", 2, true), ==, 4);
    g_assert_cmpint(count_relations("rising,<=,!=", 2, true), ==, 5);
}

// Against the ground rule, on other variables than those that the menu was made for.
static void check_candidate(Problem *problem, Candidate *candidate) {
    const Scope *scope = candidate->scope;
    const Term *term = candidate_term(problem, candidate);
    g_assert_true(relation_is(candidate->relation, term));
    g_autofree int *example = example_new(problem);
    while (assignment_advance(problem, scope->variables, scope->arity, example)) {
        g_assert_cmpint(candidate_is_broken(candidate, example), ==, !term_value(term, example));
        for (int i = 0; i < scope->arity && candidate->relation->kind == RELATION_PREDICATE; i++) {
            bool broken[PALETTE_SIZE];
            VarId varied = scope->variables[i];
            batch_try(candidate, example, varied, &(Palette){2, {-2, example[varied]}}, broken);
            g_assert_cmpint(broken[1], ==, !term_value(term, example));
        }
    }
}

static void test_evaluation_agrees_with_the_rules(void) {
    g_autoptr(Problem) problem = problem_from_text(text);
    g_autoptr(Language) language = language_parse(problem, NULL, NULL);
    Relations *relations = relations_new(problem, language, true);
    for (int arity = 1; arity <= 4; arity++) {
        g_autofree Scope *scope =
            scope_new(relations_on(relations, tuple, arity), tuple + 4 - arity, arity);
        g_assert_cmpint(scope->count, >, 0);
        for (int i = 0; i < scope->count; i++)
            check_candidate(problem, &scope->candidates[i]);
    }
    relations_free(relations);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/probe/relations/conjunctions", test_conjunctions_are_left_out);
    g_test_add_func("/probe/relations/symmetry", test_symmetric_calls_are_listed_once);
    g_test_add_func("/probe/relations/conjuncts", test_conjuncts_stand_alone_for_parts);
    g_test_add_func("/probe/relations/evaluation", test_evaluation_agrees_with_the_rules);
    return g_test_run();
}
