#include "simulate/person.h"

#include "format/minizinc/minizinc.h"
#include "model/error.h"
#include "simulate/stock.h"
#include "solve/helpers.h"

enum {
    FIRST_BUDGET = 200,
    GLANCING_BUDGET = 10 * FIRST_BUDGET,
    JUDGING_BUDGET = 1000 * FIRST_BUDGET,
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

// Tries each goal, and keeps in `goals` those that the budget leaves open. False when one of them
// does not follow.
static bool theory_try(Theory *theory, GPtrArray *goals, int budget) {
    int kept = 0;
    for (guint i = 0; i < goals->len; i++) {
        const Term *goal = goals->pdata[i];
        if (g_hash_table_contains(theory->known, goal))
            continue;
        SolveResult result = solver_break(theory->solver, goal, budget, NULL);
        if (result == SOLVE_FOUND)
            return false;
        if (result == SOLVE_NONE)
            theory_add(theory, goal);
        else
            goals->pdata[kept++] = (void *)goal;
    }
    g_ptr_array_set_size(goals, kept);
    return true;
}

// VERDICT_SKIP when the budget runs out. Easy goals go first, as each makes the others easier.
static Verdict theory_implies_all(Theory *theory, const Term *const *constraints, int count,
                                  int most) {
    g_autoptr(GPtrArray) goals = g_ptr_array_sized_new(count);
    for (int i = 0; i < count; i++)
        g_ptr_array_add(goals, (void *)constraints[i]);
    for (int budget = FIRST_BUDGET; goals->len > 0 && budget <= most;) {
        guint before = goals->len;
        if (!theory_try(theory, goals, budget))
            return VERDICT_NO;
        if (goals->len == before)
            budget *= 10;
    }
    return goals->len > 0 ? VERDICT_SKIP : VERDICT_YES;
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
            g_ptr_array_add(constraints, (void *)(rules == problem->rules
                                                      ? rule->constraints[i]
                                                      : translate(problem, rule->constraints[i])));
    }
    return constraints;
}

// The flattened rule, if it has a hidden part.
static const Rule *hidden_rule(const Problem *problem) {
    const Rule *last = problem->rules->len ? problem->rules->pdata[problem->rules->len - 1] : NULL;
    return last && last->hidden ? last : NULL;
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
    if (hidden_rule(target->problem))
        theory_add(&person->theory, hidden_rule(target->problem)->hidden);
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
    Problem *problem = person->target->problem;
    bool refused = broken || (hidden_rule(problem) && helpers_reject(problem, hidden_rule(problem),
                                                                     example, JUDGING_BUDGET));
    Verdict verdict = utter(person, refused ? VERDICT_NO : VERDICT_YES);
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
    return utter(person, read ? theory_implies_all(&person->theory, read->constraints, read->count,
                                                   JUDGING_BUDGET)
                              : VERDICT_SKIP);
}

// Whether every solution of the theory has values for the helpers. Each round rules out the
// solutions that one choice of them suits.
static Verdict theory_implies_hidden(Theory *theory, Problem *problem, int budget) {
    const Rule *rule = hidden_rule(problem);
    g_autofree int *example = example_new(problem);
    for (int round = 0; round < budget / FIRST_BUDGET; round++) {
        SolveResult result = solver_solve(theory->solver, NULL, 0, budget, example);
        if (result != SOLVE_FOUND)
            return result == SOLVE_NONE ? VERDICT_YES : VERDICT_SKIP;
        result = helpers_find(problem, rule, example, budget);
        if (result != SOLVE_FOUND)
            return result == SOLVE_NONE ? VERDICT_NO : VERDICT_SKIP;
        Literal suited = solver_literal(theory->solver, helpers_fix(problem, rule, example));
        solver_add_clause(theory->solver, &(Literal){-suited}, 1);
    }
    return VERDICT_SKIP;
}

static Match judge_model(Person *person, const GPtrArray *rules, int budget) {
    Problem *problem = person->target->problem;
    g_autoptr(GPtrArray) found = constraints_in(problem, rules);
    g_autoptr(GPtrArray) wanted = constraints_in(problem, problem->rules);
    Verdict sound =
        theory_implies_all(&person->theory, (const Term **)found->pdata, found->len, budget);
    if (sound == VERDICT_NO)
        return MATCH_TOO_STRICT;
    g_auto(Theory) model = theory_new(problem, person->options.seed);
    for (guint i = 0; i < found->len; i++)
        theory_add(&model, found->pdata[i]);
    Verdict complete =
        theory_implies_all(&model, (const Term **)wanted->pdata, wanted->len, budget);
    if (complete == VERDICT_YES && hidden_rule(problem))
        complete = theory_implies_hidden(&model, problem, budget);
    if (complete == VERDICT_NO)
        return MATCH_TOO_LOOSE;
    return sound == VERDICT_YES && complete == VERDICT_YES ? MATCH_RIGHT : MATCH_UNDECIDED;
}

Match person_judge_model(Person *person, const GPtrArray *rules) {
    return judge_model(person, rules, JUDGING_BUDGET);
}

Match person_glance_at_model(Person *person, const GPtrArray *rules) {
    return judge_model(person, rules, GLANCING_BUDGET);
}

bool person_give_solution(Person *person, int *solution) {
    solver_shuffle(person->theory.solver);
    return solver_solve(person->theory.solver, NULL, 0, JUDGING_BUDGET, solution) == SOLVE_FOUND;
}

bool person_give_least_solution(Person *person, int *solution) {
    Problem *problem = person->target->problem;
    Solver *solver = person->theory.solver;
    g_autofree Literal *fixed = g_new(Literal, problem->variable_count);
    if (!person_give_solution(person, solution))
        return false;
    for (VarId v = 0; v < problem->variable_count; v++) {
        do
            fixed[v] =
                solver_literal(solver, term_binary(problem, TERM_LT, term_variable(problem, v),
                                                   term_constant(problem, solution[v])));
        while (solver_solve(solver, fixed, v + 1, JUDGING_BUDGET, solution) == SOLVE_FOUND);
        fixed[v] = solver_literal(solver, term_has_value(problem, v, solution[v]));
    }
    return true;
}
