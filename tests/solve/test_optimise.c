// The optimiser and its parts against brute force and the plain evaluator.
#include "format/minizinc/objective.h"
#include "solve/breach.h"
#include "solve/clash.h"
#include "solve/optimise/master.h"
#include "solve/optimise/network.h"
#include "solve/repair.h"
#include "support/random_terms.h"

#include <math.h>

static const char *const SMALL[] = {
    "array[1..2, 1..2] of var -1..2: x;",
    "var {1, 4, 9}: a; var bool: b; var 0..600: c;",
};

// TERM_HUGE when there is no solution.
static int64_t least_cost(const Problem *problem, const GPtrArray *conditions, const Term *cost) {
    int64_t least = TERM_HUGE;
    g_autofree int *example = example_new(problem);
    while (example_advance(problem, example))
        if (all_hold(conditions, example))
            least = MIN(least, term_value(cost, example));
    return least;
}

static const Term *objective_of(Problem *problem) {
    SolveItem item;
    g_assert_true(minizinc_read_objective(problem, &item, NULL));
    return item.cost;
}

static GPtrArray *conjuncts_of(const GPtrArray *conditions) {
    GPtrArray *conjuncts = g_ptr_array_new();
    for (guint i = 0; i < conditions->len; i++)
        term_add_conjuncts(conjuncts, conditions->pdata[i]);
    return conjuncts;
}

static void test_random_terms(void) {
    for (guint32 seed = 0; seed < 150; seed++) {
        g_autoptr(Problem) problem = problem_from_text(SMALL[seed % 5 == 0]);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Maker maker = {problem, random};
        g_autoptr(GPtrArray) conditions = g_ptr_array_new();
        for (int i = pick(&maker, 3); i >= 0; i--)
            g_ptr_array_add(conditions, (void *)random_condition(&maker, 1));
        const Term *cost =
            term_binary(problem, TERM_SUM, random_number(&maker, 2), random_number(&maker, 1));
        Optimum optimum = optimise(problem, &(Objective){conditions, cost, .floor = -TERM_HUGE},
                                   &(Effort){.seed = seed});
        g_autofree int *best = optimum.best;
        g_assert_true(optimum.proved);
        g_assert_cmpint(best ? term_value(cost, best) : TERM_HUGE, ==,
                        least_cost(problem, conditions, cost));
        g_assert_true(!best || all_hold(conditions, best));
    }
}

static void test_network_follows_changes(void) {
    for (guint32 seed = 0; seed < 400; seed++) {
        g_autoptr(Problem) problem = problem_from_text(SMALL[seed % 2]);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Maker maker = {problem, random};
        g_autoptr(GPtrArray) conditions = g_ptr_array_new();
        g_ptr_array_add(conditions, (void *)random_condition(&maker, 2));
        g_autoptr(GPtrArray) conjuncts = conjuncts_of(conditions);
        g_autofree int *start = example_new(problem);
        example_advance(problem, start);
        Lane lane = {.problem = problem,
                     .conjuncts = conjuncts,
                     .cost = random_number(&maker, 3),
                     .start = start};
        Network *network = ((const Term *)conditions->pdata[0])->max ? network_new(&lane) : NULL;
        for (int move = 0; network && move < 40; move++) {
            VarId v = pick(&maker, problem->variable_count);
            const ValueSet *domain = problem->variables[v].domain;
            int value = set_member(domain, pick(&maker, domain->size));
            if (network_allows(network, v, value))
                network_assign(network, v, value);
            g_assert_cmpint(network->cost, ==, term_value(lane.cost, network->values));
            g_assert_cmpint(!network->broken, ==, all_hold(conditions, network->values));
        }
        g_clear_pointer(&network, network_free);
    }
}

// One person's nine days, with random limits on runs, hours, nights and pairs of days.
static Problem *random_row(GRand *random) {
    int hours = g_rand_int_range(random, 8, 40);
    g_autofree char *text = g_strdup_printf(
        "array[1..1, 1..9] of var 0..2: x; array[0..2] of int: h = array1d(0..2, [0, 4, 6]);"
        "constraint forall(d in 1..8)(x[1, d] = 2 -> x[1, d + 1] != 1);"
        "constraint forall(d in 1..6)(exists(e in d..d + 3)(x[1, e] = 0));"
        "constraint sum(d in 1..9)(h[x[1, d]]) in %d..%d;"
        "constraint count(d in 1..9)(x[1, d] = 2) <= %d;"
        "constraint count(d in {1, 5, 8})(x[1, d] != 0 \\/ x[1, d + 1] != 0) <= %d;"
        "solve minimize sum(d in 1..9, v in 1..2)(((d * %d + v * d * d) mod 11 - 7) * (x[1, d] = "
        "v))"
        "  + 3 * count(d in 1..8)(x[1, d] != x[1, d + 1]) + 5 * max(0, 3 - count(d in 1..9)(x[1, "
        "d] = 1));",
        hours, hours + 4, g_rand_int_range(random, 1, 5), g_rand_int_range(random, 1, 4),
        g_rand_int_range(random, 1, 50));
    return problem_from_text(text);
}

// With work to spare the pricer is exact. With none it gives a lawful path and a true bound.
static void test_pricer(void) {
    for (guint32 seed = 0; seed < 30; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(Problem) problem = random_row(random);
        g_autoptr(GPtrArray) conditions = query_conditions(problem, &(Query){0}),
                             conjuncts = conjuncts_of(conditions);
        Lane lane = {.problem = problem, .conjuncts = conjuncts, .cost = objective_of(problem)};
        double least = (double)least_cost(problem, conditions, lane.cost);
        Decomposition *whole = decomposition_new(&lane);
        g_assert_true(whole->exact && whole->row_count == 1 && !whole->link_count);
        const Automaton *row = &whole->rows[0];
        g_autofree float *prices = g_new(float, row->first_symbol[row->length]);
        for (int s = 0; s < row->first_symbol[row->length]; s++)
            prices[s] = (float)row->symbols[s].cost;
        g_autoptr(GArray) table = g_array_new(false, false, 1),
                          labels = g_array_new(false, false, 1);
        Trellis *trellis = trellis_new(row, whole->couplings, NULL, 0, row->length, &lane.work);
        g_assert_cmpint(trellis->length, ==, row->length);
        for (int exact = 0; exact < 2; exact++) {
            Scarcity scarcities[MAX_RESOURCES] = {0};
            Pricer *pricer = pricer_new(trellis, scarcities, exact ? 1000000 : 20 * (seed % 3));
            for (int round = 0; round < 10; round++) {
                double bound;
                int path[9], example[9];
                bool found = pricer_search(pricer, &(PricerSpace){table, labels}, prices, 4, path,
                                           &bound, &lane.work);
                for (int t = 0; found && t < row->length; t++)
                    example[t] = row->symbols[path[t]].value;
                g_assert_true(!found || all_hold(conditions, example));
                g_assert_true(least == (double)TERM_HUGE ||
                              bound + whole->constant <= least + 1e-3);
                g_assert_true(!exact || (double)(found ? term_value(lane.cost, example)
                                                       : TERM_HUGE) == least);
            }
            pricer_free(pricer);
        }
        trellis_free(trellis);
        decomposition_free(whole);
    }
}

static Optimum optimise_text(Problem *problem, double share, guint32 seed) {
    g_autoptr(GPtrArray) conditions = query_conditions(problem, &(Query){0});
    return optimise(problem, &(Objective){conditions, objective_of(problem), .floor = -TERM_HUGE},
                    &(Effort){.share = share, .seed = seed});
}

// 12 people can work at most 16 days each, and 28 * 7 = 196 are wanted. Only prices can prove that.
static void test_roster_repeats_and_is_proved(void) {
    g_autoptr(Problem) problem = problem_from_text(
        "array[1..12, 1..28] of var 0..2: x;"
        "constraint forall(n in 1..12, d in 1..27)(x[n, d] = 2 -> x[n, d + 1] != 1);"
        "constraint forall(n in 1..12, d in 1..24)(exists(e in d..d + 4)(x[n, e] = 0));"
        "constraint forall(n in 1..12)(count(d in 1..28)(x[n, d] != 0) in 12..16);"
        "solve minimize sum(d in 1..28, s in 1..2)(10 * abs(count(n in 1..12)(x[n, d] = s) - 5 + "
        "s));");
    Optimum first = optimise_text(problem, 1, 3), second = optimise_text(problem, 1, 3);
    g_autofree int *a = first.best, *b = second.best;
    g_assert_cmpint(first.cost, ==, 40);
    g_assert_true(first.proved);
    g_assert_cmpmem(a, sizeof(int) * 336, b, sizeof(int) * 336);
}

// Fisher and Thompson's 6 by 6 job shop, whose shortest schedule takes 55.
static void test_job_shop(void) {
    g_autoptr(Problem) problem = problem_from_text(
        "array[1..6, 1..6] of int: m = array2d(1..6, 1..6, [2,0,1,3,5,4, 1,2,4,5,0,3, 2,3,5,0,1,4,"
        "  1,0,2,3,4,5, 2,1,4,5,0,3, 1,3,5,0,4,2]);"
        "array[1..6, 1..6] of int: p = array2d(1..6, 1..6, [1,3,6,7,3,6, 8,5,10,10,10,4, "
        "5,4,8,9,1,7,"
        "  5,5,5,3,8,9, 9,3,5,4,3,1, 3,3,9,10,4,1]);"
        "array[1..6, 1..6] of var 0..100000: s;"
        "constraint forall(j in 1..6, k in 1..5)(s[j, k] + p[j, k] <= s[j, k + 1]);"
        "constraint forall(i, j, k, l in 1..6 where i < j /\\ m[i, k] = m[j, l])("
        "  s[i, k] + p[i, k] <= s[j, l] \\/ s[j, l] + p[j, l] <= s[i, k]);"
        "solve minimize max(j in 1..6)(s[j, 6] + p[j, 6]);");
    Optimum optimum = optimise_text(problem, 0.02, 0);
    g_assert_cmpint(optimum.cost, ==, 55);
    g_free(optimum.best);
}

// Eight teams meet home and away. Indexing by a variable must give clauses for this to be found.
static void test_league(void) {
    g_autoptr(Problem) problem = problem_from_text(
        "set of int: Team = 1..8; set of int: Round = 1..14;"
        "array[Team, Round] of var Team: opponent; array[Team, Round] of var bool: home;"
        "constraint forall(t in Team, r in Round)("
        "  opponent[opponent[t, r], r] = t /\\ home[opponent[t, r], r] != home[t, r]);"
        "constraint forall(t, u in Team, h in 0..1 where t != u)("
        "  count(r in Round)(opponent[t, r] = u /\\ home[t, r] = h) = 1);");
    const Rule *pairing = problem->rules->pdata[0];
    for (int i = 0; i < pairing->count; i++)
        g_assert_cmpint(pairing->constraints[i]->scope_size, <=, 3);
    g_autoptr(GPtrArray) found = solutions_list(problem, &(Query){0}, 1, NULL);
    const int *opponent = found->pdata[0], *home = opponent + 8 * 14;
    for (int cell = 0; cell < 8 * 14; cell++) {
        int other = (opponent[cell] - 1) * 14 + cell % 14;
        g_assert_true(opponent[other] == cell / 14 + 1 && home[other] != home[cell]);
    }
}

static const Term *random_count(Maker *maker) {
    Problem *problem = maker->problem;
    const Term *parts[4];
    int value = pick(maker, 4) - 1;
    for (int i = 0; i < 4; i++) {
        parts[i] = term_has_value(problem, i, pick(maker, 4) ? value : pick(maker, 4) - 1);
        if (!pick(maker, 5))
            parts[i] = term_binary(problem, pick(maker, 2) ? TERM_OR : TERM_AND, parts[i],
                                   term_has_value(problem, pick(maker, 4), value));
        parts[i] =
            term_binary(problem, TERM_PRODUCT,
                        term_constant(problem, pick(maker, 5) ? 1 : pick(maker, 4)), parts[i]);
    }
    const Term *sum = term_make(problem, TERM_SUM, parts, 4),
               *bound = term_constant(problem, 1 + pick(maker, 2));
    return pick(maker, 3) ? term_binary(problem, TERM_LE, bound, sum)
                          : term_binary(problem, TERM_EQ, sum, bound);
}

static void test_counting_is_sound(void) {
    int refuted = 0;
    for (guint32 seed = 0; seed < 500; seed++) {
        g_autoptr(Problem) problem = problem_from_text(SMALL[0]);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Maker maker = {problem, random};
        const Term *terms[5];
        for (int i = 0; i < 5; i++)
            terms[i] = i < 3    ? random_count(&maker)
                       : i == 3 ? random_condition(&maker, 1)
                                : term_has_value(problem, 0, 0);
        bool needed[5];
        Shortfall shortfall;
        if (!counting_refutes(problem, terms, 5, needed, &shortfall))
            continue;
        g_autoptr(GArray) demands = shortfall.demands;
        g_assert_true(!demands || shortfall.needed > shortfall.available);
        g_autoptr(GPtrArray) used = g_ptr_array_new();
        for (int i = 0; i < 5; i++)
            if (needed[i])
                g_ptr_array_add(used, (void *)terms[i]);
        g_assert_cmpint(least_cost(problem, used, terms[0]), ==, TERM_HUGE);
        refuted++;
    }
    g_assert_cmpint(refuted, >, 100);
}

static void test_repairs_and_least_breach(void) {
    for (guint32 seed = 0; seed < 40; seed++) {
        g_autoptr(Problem) problem = problem_from_text(SMALL[0]);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Maker maker = {problem, random};
        for (int i = 0; i < 3; i++) {
            Rule rule = {.term = i ? random_count(&maker) : random_condition(&maker, 0)};
            g_ptr_array_add(problem->rules, problem_copy(problem, &rule, sizeof rule));
        }
        int old[4];
        const Term *differs[4];
        for (VarId v = 0; v < 4; v++)
            differs[v] = term_unary(problem, TERM_NOT,
                                    term_has_value(problem, v, old[v] = pick(&maker, 4) - 1));
        const Term *changes = term_make(problem, TERM_SUM, differs, 4),
                   *cost = random_number(&maker, 1);
        g_autoptr(GPtrArray) conditions = query_conditions(problem, &(Query){0});
        int64_t fewest = least_cost(problem, conditions, changes);
        g_auto(Ranking) repairs = {0};
        g_assert_true(repairs_rank(problem, &(Query){0}, old, cost, 2, &repairs, NULL) &&
                      repairs.proved);
        g_assert_cmpint(repairs.solutions->len ? term_value(changes, repairs.solutions->pdata[0])
                                               : TERM_HUGE,
                        ==, fewest);
        if (!repairs.solutions->len) {
            Optimum nearest;
            g_assert_true(breach_minimise(problem, &(Query){0}, NULL, &nearest, NULL));
            g_assert_true(nearest.proved && !all_hold(conditions, nearest.best));
            g_free(nearest.best);
            continue;
        }
        g_ptr_array_add(conditions, (void *)term_binary(problem, TERM_LE, changes,
                                                        term_constant(problem, fewest)));
        g_assert_cmpint(term_value(cost, repairs.solutions->pdata[0]), ==,
                        least_cost(problem, conditions, cost));
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/optimise/random-terms", test_random_terms);
    g_test_add_func("/optimise/network", test_network_follows_changes);
    g_test_add_func("/optimise/pricer", test_pricer);
    g_test_add_func("/optimise/roster", test_roster_repeats_and_is_proved);
    g_test_add_func("/optimise/job-shop", test_job_shop);
    g_test_add_func("/optimise/league", test_league);
    g_test_add_func("/optimise/counting", test_counting_is_sound);
    g_test_add_func("/optimise/repairs", test_repairs_and_least_breach);
    return g_test_run();
}
