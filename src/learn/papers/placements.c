// Sample tuples tell most relations apart. Where they do not, the solver decides, and a placement
// that it cannot prove useless stays.
#include "learn/papers/placements.h"

#include "learn/papers/tuning.h"
#include "solve/solver.h"
#include <string.h>

struct Placements {
    Problem *problem;
    const Language *language;
    const ValueSet **domains; // by variable; equal domains are one pointer
    GHashTable *by_domains;   // GBytes of domain pointers, to a GArray of Placement
    GRand *random;
    int *example;
};

// A condition, and its truth on each sample.
typedef struct {
    const Term *term;
    bool holds[PLACEMENT_SAMPLES];
} Profile;

// The work on one scope.
typedef struct {
    Placements *placements;
    const VarId *scope;
    int size;
    int *samples; // PLACEMENT_SAMPLES rows of `size` values
    GArray *kept; // Placement
    GArray *profiles;
} Sieve;

static gboolean same_domain(const void *a, const void *b) {
    const ValueSet *left = a, *right = b;
    return set_equal(left, right) && left->enum_type == right->enum_type &&
           left->boolean == right->boolean;
}

Placements *placements_new(Problem *problem, const Language *language) {
    Placements *placements = g_new(Placements, 1);
    *placements = (Placements){
        .problem = problem,
        .language = language,
        .domains = g_new(const ValueSet *, problem->variable_count),
        .by_domains =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                  (GDestroyNotify)g_array_unref),
        .random = g_rand_new_with_seed(0),
        .example = example_new(problem),
    };
    g_autoptr(GPtrArray) distinct = g_ptr_array_new();
    for (VarId v = 0; v < problem->variable_count; v++) {
        const ValueSet *domain = problem->variables[v].domain;
        guint place = distinct->len;
        if (!g_ptr_array_find_with_equal_func(distinct, domain, same_domain, &place))
            g_ptr_array_add(distinct, (void *)domain);
        placements->domains[v] = distinct->pdata[place];
    }
    return placements;
}

void placements_free(Placements *placements) {
    g_free(placements->domains);
    g_hash_table_unref(placements->by_domains);
    g_rand_free(placements->random);
    g_free(placements->example);
    g_free(placements);
}

const Expr *placement_apply(Problem *problem, const Placement *placement, const VarId *scope) {
    g_autofree const Expr **args = g_new(const Expr *, placement->arity);
    for (int i = 0; i < placement->arity; i++)
        args[i] = expr_variable(problem, scope[placement->places[i]]);
    return placement->predicate ? expr_predicate(problem, placement->predicate, args)
                                : expr_binary(problem, placement->op, args[0], args[1]);
}

static Profile take_profile(const Sieve *sieve, const Term *term) {
    Profile profile = {.term = term};
    int *example = sieve->placements->example;
    for (int s = 0; s < PLACEMENT_SAMPLES; s++) {
        for (int i = 0; i < sieve->size; i++)
            example[sieve->scope[i]] = sieve->samples[s * sieve->size + i];
        profile.holds[s] = term_value(term, example);
    }
    return profile;
}

static bool mean_the_same(const Sieve *sieve, const Profile *a, const Profile *b) {
    if (a->term == b->term)
        return true;
    if (memcmp(a->holds, b->holds, sizeof a->holds) != 0)
        return false;
    Problem *problem = sieve->placements->problem;
    g_autoptr(Solver) solver = solver_new(problem, 0, NULL);
    const Term *agree = term_binary(problem, TERM_EQ, a->term, b->term);
    return solver_break(solver, agree, BUDGET_NORMAL, NULL) == SOLVE_NONE;
}

static bool is_needless(const Sieve *sieve, const Profile *profile) {
    Profile constant =
        take_profile(sieve, term_constant(sieve->placements->problem, profile->holds[0]));
    for (guint i = 0; i < sieve->profiles->len; i++)
        if (mean_the_same(sieve, profile, &g_array_index(sieve->profiles, Profile, i)))
            return true;
    return mean_the_same(sieve, profile, &constant);
}

static bool names_a_table(const Problem *problem, const Expr *expr) {
    for (guint i = 0; expr->kind == EXPR_NAME && i < problem->tables->len; i++)
        if (g_str_equal(expr->name, ((const Table *)problem->tables->pdata[i])->name))
            return true;
    for (int i = 0; i < expr->count; i++)
        if (names_a_table(problem, expr->args[i]))
            return true;
    for (int i = 0; i < expr->generator_count; i++)
        if (names_a_table(problem, expr->generators[i].source))
            return true;
    bool calls = expr->kind == EXPR_CALL && expr->function == CALL_PREDICATE;
    const Predicate *called = calls ? problem_find_predicate(problem, expr->name) : NULL;
    return called && names_a_table(problem, called->body);
}

static void consider(Sieve *sieve, Placement placement) {
    Problem *problem = sieve->placements->problem;
    const Rule *rule = rule_new(problem, placement_apply(problem, &placement, sieve->scope), NULL);
    if (!rule)
        return; // the relation does not take such arguments
    // When a predicate names variables of its own, one scope tells nothing about the next.
    if (!placement.predicate || !names_a_table(problem, placement.predicate->body)) {
        Profile profile = take_profile(sieve, rule->term);
        if (is_needless(sieve, &profile))
            return;
        for (int s = 0; s < PLACEMENT_SAMPLES; s++)
            placement.looseness += profile.holds[s];
        g_array_append_val(sieve->profiles, profile);
    }
    placement.places = problem_copy(problem, placement.places, sizeof(int) * placement.arity);
    g_array_append_val(sieve->kept, placement);
}

static void consider_comparisons(Sieve *sieve) {
    const Language *language = sieve->placements->language;
    if (sieve->size != 2 ||
        !language_can_compare(sieve->placements->problem, sieve->scope[0], sieve->scope[1]))
        return;
    for (int first = 0; first < 2; first++)
        for (int i = 0; i < language->comparison_count; i++)
            if (language_admits(language, sieve->placements->problem, language->comparisons[i],
                                sieve->scope[0]))
                consider(sieve, (Placement){.op = language->comparisons[i],
                                            .arity = 2,
                                            .places = (int[]){first, 1 - first}});
}

// Fills the places from `filled` on, in every way that uses all the variables. `used` has a bit for
// each variable that is in place.
static void consider_predicate(Sieve *sieve, const Predicate *predicate, int *places, int filled,
                               unsigned used) {
    if (sieve->size - __builtin_popcount(used) > predicate->arity - filled)
        return;
    if (filled == predicate->arity) {
        consider(sieve, (Placement){.predicate = predicate, .arity = filled, .places = places});
        return;
    }
    for (int i = 0; i < sieve->size; i++) {
        places[filled] = i;
        consider_predicate(sieve, predicate, places, filled + 1, used | 1U << i);
    }
}

static GArray *sift(Placements *placements, const VarId *scope, int size) {
    g_autofree int *samples = g_new(int, (size_t)size *PLACEMENT_SAMPLES);
    for (int s = 0; s < PLACEMENT_SAMPLES; s++)
        for (int i = 0; i < size; i++) {
            const ValueSet *domain = placements->domains[scope[i]];
            int choices = s % 2 ? domain->size : MIN(domain->size, LOW_VALUES);
            samples[s * size + i] =
                set_member(domain, g_rand_int_range(placements->random, 0, choices));
        }
    g_autoptr(GArray) profiles = g_array_new(false, false, sizeof(Profile));
    Sieve sieve = {placements, scope, size, samples, g_array_new(false, false, sizeof(Placement)),
                   profiles};
    consider_comparisons(&sieve);
    for (guint i = 0; i < placements->language->predicates->len; i++) {
        const Predicate *predicate = placements->language->predicates->pdata[i];
        g_autofree int *places = g_new(int, predicate->arity);
        consider_predicate(&sieve, predicate, places, 0, 0);
    }
    return sieve.kept;
}

const GArray *placements_on(Placements *placements, const VarId *scope, int size) {
    const ValueSet **domains = g_new(const ValueSet *, size);
    for (int i = 0; i < size; i++)
        domains[i] = placements->domains[scope[i]];
    g_autoptr(GBytes) key = g_bytes_new_take(domains, sizeof *domains * size);
    GArray *found = g_hash_table_lookup(placements->by_domains, key);
    if (!found) {
        found = sift(placements, scope, size);
        g_hash_table_insert(placements->by_domains, g_bytes_ref(key), found);
    }
    return found;
}
