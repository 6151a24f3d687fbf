#include "learn/auto/generalise/clique.h"

#include "learn/auto/tuning.h"
#include "model/set.h"
#include <stdlib.h>
#include <string.h>

typedef struct {
    int count;
    VarId members[LARGEST_CLIQUE + 1];
} Clique;

// Steps between two cells of a table. People also declare related lone variables together.
static int distance(const Problem *problem, VarId a, VarId b) {
    const Table *table = problem->variables[a].table, *other = problem->variables[b].table;
    if (table != other)
        return table->axis_count || other->axis_count ? INT_MAX : abs(a - b);
    int p[MAX_AXES], q[MAX_AXES], steps = 0;
    table_positions(table, a, p);
    table_positions(table, b, q);
    for (int axis = 0; axis < table->axis_count; axis++)
        steps += abs(p[axis] - q[axis]);
    return steps;
}

// The chance that `newcomer` differs from every member; 0 when that is known or refuted. `gain`
// receives the number of disequalities that it would add.
static double prior_of(Guesser *guesser, const Clique *clique, VarId newcomer, int *gain) {
    Problem *problem = guesser->learning->problem;
    const Stated *stated = guesser_stated(guesser);
    int touching = 0, nearest = INT_MAX, farthest = 0;
    *gain = 0;
    for (int i = 0; i < clique->count; i++) {
        int steps = distance(problem, newcomer, clique->members[i]);
        if (!steps || !language_can_compare(problem, newcomer, clique->members[i]))
            return 0;
        touching += steps == 1;
        nearest = MIN(nearest, steps);
        farthest = MAX(farthest, steps);
        *gain += !stated_apart(stated, newcomer, clique->members[i]);
    }
    if (!*gain || (nearest > 2 && *gain == clique->count))
        return 0;
    double likeliest = 0;
    for (int i = 0; i < clique->count; i++) {
        if (stated_apart(stated, newcomer, clique->members[i]))
            continue;
        const Term *apart = term_binary(problem, TERM_NE, term_variable(problem, newcomer),
                                        term_variable(problem, clique->members[i]));
        double likelihood = tester_likelihood(guesser->tester, apart);
        if (likelihood <= 0)
            return 0;
        likeliest = MAX(likeliest, likelihood);
    }
    double odds = (touching ? 0.6 * touching : nearest == 2 ? 0.12 : 0.02) * (1 + likeliest);
    // Groups are compact, so a variable between two members is likelier than one beyond them.
    int width = 0;
    for (int i = 1; i < clique->count; i++)
        for (int j = 0; j < i; j++)
            width = MAX(width, distance(problem, clique->members[i], clique->members[j]));
    odds *= farthest <= width ? 2 : 1;
    return odds / (1 + odds);
}

static const Rule *all_different(Problem *problem, const VarId *variables, int count) {
    g_autofree VarId *sorted = g_memdup2(variables, sizeof *variables * count);
    sort_distinct(sorted, count);
    return rule_new(problem,
                    expr_call(problem, CALL_ALLDIFFERENT, expr_variables(problem, sorted, count)),
                    NULL);
}

// Regions seldom overlap, so the members of a full one are not tried for another.
static void rule_out_full_groups(const Learning *learning, const Clique *clique, bool *tried) {
    for (guint i = 0; i < learning->model->len; i++) {
        const Term *term = model_at(learning, i).rule->term;
        if (term->op != TERM_ALLDIFFERENT ||
            term->count != learning->problem->variables[term->scope[0]].domain->size)
            continue;
        for (int s = 0; s < term->scope_size; s++)
            tried[term->scope[s]] = true;
    }
    // Here they do.
    if (tried[clique->members[0]] || tried[clique->members[1]])
        memset(tried, 0, sizeof *tried * learning->problem->variable_count);
}

// A group that was left unfinished may take in the rest of the disequality, all in one question.
static void resume_group(Guesser *guesser, Clique *clique, int largest) {
    Learning *learning = guesser->learning;
    for (guint i = learning->model->len; i-- > 0;) {
        const Term *term = model_at(learning, i).rule->term;
        if (term->op != TERM_ALLDIFFERENT || !is_difference(term) || term->scope_size >= largest)
            continue;
        Clique joined = {.count = term->scope_size};
        memcpy(joined.members, term->scope, sizeof *term->scope * term->scope_size);
        for (int end = 0; end < 2; end++)
            joined.members[joined.count++] = clique->members[end];
        joined.count = sort_distinct(joined.members, joined.count);
        if (joined.count != term->scope_size + 1)
            continue;
        const double prior = 0.6;
        if (guesser_is_worth(guesser, GUESS_CLIQUE, prior, term->scope_size - 1) &&
            guesser_try(guesser, GUESS_CLIQUE, prior,
                        all_different(learning->problem, joined.members, joined.count)) ==
                GUESS_RIGHT)
            *clique = joined;
        return;
    }
}

// Most people who explain name a whole group at once. Some only ever point at two of it.
static bool points_at_pairs(const Evidence *evidence) {
    int balance = 0;
    for (int i = 0; i < evidence_count(evidence); i++) {
        const Answer *answer = evidence_answer(evidence, i);
        if (answer->rule && answer->words && is_difference(answer->rule->term))
            balance += answer->rule->term->op == TERM_NE ? 1 : -PAIRS_BEFORE_GROWING;
    }
    return balance >= PAIRS_BEFORE_GROWING;
}

void clique_grow(Guesser *guesser, const Rule *rule) {
    if (rule->term->op != TERM_NE || !is_difference(rule->term) ||
        (guesser->explains && !points_at_pairs(guesser->learning->evidence)))
        return;
    Problem *problem = guesser->learning->problem;
    Clique clique = {2, {rule->term->scope[0], rule->term->scope[1]}};
    int largest = MIN(LARGEST_CLIQUE, problem->variables[clique.members[0]].domain->size);
    g_autofree bool *tried = g_new0(bool, problem->variable_count);
    rule_out_full_groups(guesser->learning, &clique, tried);
    resume_group(guesser, &clique, largest);
    for (int refusals = 0; clique.count < largest && refusals < REFUSALS_PER_CLIQUE;) {
        VarId best = -1;
        double best_prior = 0;
        for (VarId v = 0; v < problem->variable_count; v++) {
            int gain = 0;
            double prior = tried[v] ? 0 : prior_of(guesser, &clique, v, &gain);
            if (prior > best_prior && guesser_is_worth(guesser, GUESS_CLIQUE, prior,
                                                       guesser->explains ? gain - 1 : gain)) {
                best = v;
                best_prior = prior;
            }
        }
        if (best < 0)
            return;
        tried[best] = true;
        clique.members[clique.count] = best;
        GuessResult result = guesser_try(guesser, GUESS_CLIQUE, best_prior,
                                         all_different(problem, clique.members, clique.count + 1));
        clique.count += guess_holds(result);
        refusals = guess_holds(result) ? 0 : refusals + 1;
    }
}

// A sum of distinct variables, compared with something.
static bool is_plain_sum(const Term *term) {
    if (!term_is_comparison(term))
        return false;
    const Term *sum = term->args[term->args[0]->op != TERM_SUM];
    for (int i = 0; i < sum->count; i++)
        if (sum->args[i]->op != TERM_VARIABLE)
            return false;
    return sum->op == TERM_SUM && sum->count == term->scope_size;
}

static bool all_apart(const Stated *stated, const Term *term) {
    for (int i = 1; i < term->scope_size; i++)
        for (int j = 0; j < i; j++)
            if (!stated_apart(stated, term->scope[i], term->scope[j]))
                return false;
    return true;
}

void clique_twin(Guesser *guesser, const Rule *rule) {
    Learning *learning = guesser->learning;
    if (!is_plain_sum(rule->term) && !is_difference(rule->term))
        return;
    int twins = 0;
    g_autoptr(GPtrArray) singles = g_ptr_array_new();
    for (guint i = 0; i < learning->model->len; i++) {
        const Term *term = model_at(learning, i).rule->term;
        if (!is_plain_sum(term) || term->scope_size > LARGEST_CLIQUE)
            continue;
        if (all_apart(guesser_stated(guesser), term))
            twins++;
        else
            g_ptr_array_add(singles, (void *)term);
    }
    const double prior = 0.7;
    for (guint i = 0; twins && i < singles->len; i++) {
        const Term *sum = singles->pdata[i];
        if (guesser_is_worth(guesser, GUESS_TWIN, prior, 1))
            guesser_try(guesser, GUESS_TWIN, prior,
                        all_different(learning->problem, sum->scope, sum->scope_size));
    }
}
