#include "simulate/person.h"

#include "format/minizinc.h"
#include "model/error.h"
#include "simulate/stock.h"
#include "solve/solver.h"

enum {
    JUDGING_BUDGET = 10 * BUDGET_NORMAL
};

// Constraints, and what has been shown to follow from them.
typedef struct {
    Solver *solver;
    GHashTable *known; // const Term *
} Theory;

struct Person {
    Target *target;
    PersonOptions options;
    GRand *random;
    Theory theory;
    int questions;
};

static Theory theory_new(Problem *problem, guint32 seed) {
    return (Theory){solver_new(problem, seed, NULL), g_hash_table_new(NULL, NULL)};
}

static void theory_clear(Theory *theory) {
    solver_free(theory->solver);
    g_hash_table_unref(theory->known);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Theory, theory_clear)

static void theory_add(Theory *theory, const Term *constraint) {
    if (g_hash_table_add(theory->known, (void *)constraint))
        solver_require(theory->solver, constraint);
}

// VERDICT_SKIP when the budget runs out.
static Verdict theory_implies(Theory *theory, const Term *constraint) {
    if (g_hash_table_contains(theory->known, constraint))
        return VERDICT_YES;
    SolveResult result = solver_break(theory->solver, constraint, JUDGING_BUDGET, NULL);
    if (result == SOLVE_NONE)
        theory_add(theory, constraint); // it shortens the next proof
    return result == SOLVE_NONE ? VERDICT_YES : result == SOLVE_FOUND ? VERDICT_NO : VERDICT_SKIP;
}

static Verdict theory_implies_all(Theory *theory, const Term *const *constraints, int count) {
    Verdict verdict = VERDICT_YES;
    for (int i = 0; i < count && verdict != VERDICT_NO; i++) {
        Verdict one = theory_implies(theory, constraints[i]);
        if (one != VERDICT_YES)
            verdict = one;
    }
    return verdict;
}

// The same term in another problem with the same variables.
static const Term *translate(Problem *problem, const Term *term) {
    if (term->op == TERM_CONSTANT)
        return term_constant(problem, term->min);
    if (term->op == TERM_VARIABLE)
        return term_variable(problem, term->scope[0]);
    g_autofree const Term **args = g_new(const Term *, term->count);
    for (int i = 0; i < term->count; i++)
        args[i] = translate(problem, term->args[i]);
    return term_make(problem, term->op, args, term->count);
}

static GPtrArray *constraints_in(Problem *problem, const GPtrArray *rules) {
    GPtrArray *constraints = g_ptr_array_new();
    for (guint r = 0; r < rules->len; r++) {
        const Rule *rule = rules->pdata[r];
        for (int i = 0; i < rule->count; i++)
            g_ptr_array_add(constraints, (void *)translate(problem, rule->constraints[i]));
    }
    return constraints;
}

Person *person_new(Target *target, const PersonOptions *options) {
    Person *person = g_new0(Person, 1);
    person->target = target;
    person->options = *options;
    person->random = g_rand_new_with_seed(options->seed);
    person->theory = theory_new(target->problem, options->seed);
    g_autoptr(GPtrArray) constraints = constraints_in(target->problem, target->problem->rules);
    for (guint i = 0; i < constraints->len; i++)
        theory_add(&person->theory, constraints->pdata[i]);
    return person;
}

void person_free(Person *person) {
    theory_clear(&person->theory);
    g_rand_free(person->random);
    g_free(person);
}

// The answer as this person gives it, with the slips that the options ask for.
static Verdict utter(Person *person, Verdict truth) {
    const PersonOptions *options = &person->options;
    person->questions++;
    if (options->skip_every > 0 && person->questions % options->skip_every == 0)
        return VERDICT_SKIP;
    if (person->questions != options->wrong_at || truth == VERDICT_SKIP)
        return truth;
    return truth == VERDICT_YES ? VERDICT_NO : VERDICT_YES;
}

// Two equal cells in a row catch the eye before the row is full. A rule on one or two variables
// does not, until they are there.
static bool sees_broken(const Person *person, const Term *constraint, const int *example) {
    if (term_is_shown(constraint, example))
        return !term_value(constraint, example);
    return !person->options.whole_scope && constraint->scope_size > 2 &&
           term_judge(constraint, example) == TRUTH_FALSE;
}

static char *explain(Person *person, guint rule_index, const Term *constraint) {
    Problem *problem = person->target->problem;
    const GPtrArray *sentences = person->target->sentences->pdata[rule_index];
    if (person->options.reasons == REASONS_WORDS && sentences->len > 0)
        return g_strdup(sentences->pdata[g_rand_int_range(person->random, 0, sentences->len)]);
    if (person->options.reasons == REASONS_WORDS)
        return stock_in_words(problem, constraint, person->random);
    const Rule *rule = problem->rules->pdata[rule_index];
    char *typed = sentences->len == 0 ? stock_in_minizinc(problem, constraint) : NULL;
    return typed ? typed : minizinc_write_expr(rule->expr);
}

Verdict person_judge_example(Person *person, const int *example, char **reason) {
    const GPtrArray *rules = person->target->problem->rules;
    const Term *broken = NULL;
    guint broken_rule = 0;
    int seen = 0;
    for (guint r = 0; r < rules->len; r++) {
        const Rule *rule = rules->pdata[r];
        for (int i = 0; i < rule->count; i++) {
            if (sees_broken(person, rule->constraints[i], example) &&
                g_rand_int_range(person->random, 0, ++seen) == 0) {
                broken = rule->constraints[i];
                broken_rule = r;
            }
        }
    }
    Verdict verdict = utter(person, broken ? VERDICT_NO : VERDICT_YES);
    bool explains = broken && verdict == VERDICT_NO && person->options.reasons != REASONS_NONE;
    *reason = explains ? explain(person, broken_rule, broken) : NULL;
    return verdict;
}

bool person_judge_labels(Person *person, const char *const *names, const char *const *labels,
                         int count, Verdict *verdict, char **reason, GError **error) {
    const Problem *problem = person->target->problem;
    g_autofree int *example = example_new(problem);
    for (int i = 0; i < count; i++) {
        VarId variable = problem_find_variable(problem, names[i]);
        if (variable < 0) {
            g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s: the target has no variable %s",
                        problem->path, names[i]);
            return false;
        }
        if (!set_find_label(problem->variables[variable].domain, labels[i], &example[variable])) {
            g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s: in the target, %s cannot be %s",
                        problem->path, names[i], labels[i]);
            return false;
        }
    }
    *verdict = person_judge_example(person, example, reason);
    return true;
}

Verdict person_judge_rule(Person *person, const char *rule) {
    const Rule *read = minizinc_read_rule(person->target->problem, rule, NULL);
    return utter(person, read ? theory_implies_all(&person->theory, read->constraints, read->count)
                              : VERDICT_SKIP);
}

Match person_judge_model(Person *person, const GPtrArray *rules) {
    Problem *problem = person->target->problem;
    g_autoptr(GPtrArray) found = constraints_in(problem, rules);
    g_autoptr(GPtrArray) wanted = constraints_in(problem, problem->rules);
    Verdict sound = theory_implies_all(&person->theory, (const Term **)found->pdata, found->len);
    if (sound == VERDICT_NO)
        return MATCH_TOO_STRICT;
    g_auto(Theory) model = theory_new(problem, person->options.seed);
    for (guint i = 0; i < found->len; i++)
        theory_add(&model, found->pdata[i]);
    Verdict complete = theory_implies_all(&model, (const Term **)wanted->pdata, wanted->len);
    if (complete == VERDICT_NO)
        return MATCH_TOO_LOOSE;
    return sound == VERDICT_YES && complete == VERDICT_YES ? MATCH_RIGHT : MATCH_UNDECIDED;
}

bool person_give_solution(Person *person, int *solution) {
    solver_shuffle(person->theory.solver);
    return solver_solve(person->theory.solver, NULL, 0, JUDGING_BUDGET, solution) == SOLVE_FOUND;
}
