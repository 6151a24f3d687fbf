#include "learn/auto/discover/discover.h"

#include "learn/auto/generalise/pattern.h"
#include <math.h>

enum {
    LONGEST_PAIRED_AXIS = 6, // on a longer one, only a place and the next are paired
    DRAWS = 24,              // instances tried before a pattern is grounded
    SHUFFLES = 24,
    SAMPLED_CONSTRAINTS = 16,
    // The cost in bits of a family of rules, beyond that of the places and values that one names.
    TOTAL_TOLL = 0,
    RELATION_TOLL = 2,
    BOUND_TOLL = 3, // its number is fitted to the solutions
    LEAST_BITS = 3,
    SURE_BITS = 8,
    MOST_WORK = 400000, // variables in the constraints grounded
};

typedef struct {
    const Rule *rule;
    double bits; // -log2 of the chance that the solutions follow it, or one like it, by accident
} Proposal;

typedef struct {
    Learning *learning;
    Problem *problem;
    const GPtrArray *solutions;
    GPtrArray *shuffles; // solutions with the cells of each table in random order
    GHashTable *seen;    // the keys of the patterns looked at
    GArray *proposals;
    int *scratch;
    int64_t work;
    double toll; // in bits, for choosing the family of rules being looked at
} Discovery;

static const int *solution_at(const Discovery *search, guint index) {
    return ((const Answer *)search->solutions->pdata[index % search->solutions->len])->example;
}

static int *shuffled(Discovery *search, const int *solution) {
    int *example = example_copy(search->problem, solution);
    for (VarId v = 0; v < search->problem->variable_count; v++) {
        VarId other = g_rand_int_range(search->learning->random,
                                       search->problem->variables[v].table->first, v + 1);
        example[v] = example[other];
        example[other] = solution[v];
    }
    return example;
}

// Shuffles keep how common each value is, so that a rare value does not look like a rule.
static double bits_of(const Discovery *search, const Rule *rule) {
    int sampled = MIN(rule->count, SAMPLED_CONSTRAINTS), trials = 0, kept = 0;
    for (int i = 0; i < sampled; i++) {
        const Term *constraint = rule->constraints[(int64_t)i * rule->count / sampled];
        for (guint s = 0; s < search->shuffles->len; s++, trials++) {
            const int *example = search->shuffles->pdata[s];
            const VarId *scope = constraint->scope;
            guint first = s % constraint->scope_size, second = (s + 1) % constraint->scope_size;
            kept += constraint->op == TERM_ALLDIFFERENT
                        ? example[scope[first]] != example[scope[second]]
                        : (int)term_value(constraint, example);
        }
    }
    return -log2((kept + 1.0) / (trials + 1)) * (double)rule_weight(rule) * search->solutions->len;
}

static bool survives_draws(Discovery *search, const Pattern *pattern) {
    const Term *term = pattern->seed->term;
    for (int i = 0; pattern->seed->kind == SEED_PAIR && pattern->shape == SHAPE_SPANS && i < DRAWS;
         i++) {
        VarId cells[2];
        if (!pattern_draw_pair(pattern, search->learning->random, cells))
            continue;
        for (guint s = 0; s < search->solutions->len; s++) {
            for (int c = 0; c < 2; c++)
                search->scratch[term->scope[c]] = solution_at(search, s)[cells[c]];
            if (!term_value(term, search->scratch))
                return false;
        }
    }
    return true;
}

// Among many patterns, some fit by chance. So each pays for what it takes to single it out: the
// places and values that it names, its offsets and its blocks. Negative for one that is
// far-fetched.
static double description_bits(const Pattern *pattern) {
    const Seed *seed = pattern->seed;
    bool has_values = seed->dimensions[seed->dimension_count - 1].axis == VALUE_AXIS;
    double bits = pattern->shape == SHAPE_SPANS ? 0 : 3;
    for (int d = 0; d < seed->dimension_count && pattern->shape < SHAPE_DIAGONAL; d++) {
        const SeedAxis *dimension = &seed->dimensions[d];
        Span span = pattern->spans[d];
        int size = dimension->set->size, extent = dimension->high - dimension->low;
        bool whole = span.width == size || (seed->kind == SEED_GROUP && extent + 1 == size);
        bool stepping = span.count > 1 && (extent || span.width);
        if ((span.width && has_values) || (stepping && !dimension->ordered) ||
            (span.width && !whole && span.count == 1))
            return -1;
        if (stepping)
            bits += span.width || span.step > 1 ? 2 : extent;
        else if (span.count == 1 && !whole)
            bits += log2(size) * (extent ? 2 : 1) * (dimension->axis == VALUE_AXIS ? 0.5 : 1);
    }
    return bits;
}

static void consider(Discovery *search, const Pattern *pattern) {
    double toll = description_bits(pattern);
    if (toll < 0 || search->work >= MOST_WORK || !survives_draws(search, pattern))
        return;
    const Rule *rule = pattern_rule(search->problem, pattern);
    if (!rule || !rule->term->scope_size)
        return;
    search->work += (int64_t)rule->count * rule->constraints[0]->scope_size;
    if (evidence_against_rule(search->learning->evidence, rule))
        return;
    // The counts of all the values in one slice are far from independent.
    int last = pattern->seed->dimension_count - 1;
    bool every_value =
        pattern->seed->dimensions[last].axis == VALUE_AXIS && pattern->spans[last].count > 1;
    Proposal proposal = {rule,
                         bits_of(search, rule) * (every_value ? 0.4 : 1) - toll - search->toll};
    if (proposal.bits >= LEAST_BITS)
        g_array_append_val(search->proposals, proposal);
}

static void consider_patterns(Discovery *search, const Expr *instance) {
    const Rule *rule = rule_new(search->problem, instance, NULL);
    Seed seed;
    if (!rule || evidence_against_rule(search->learning->evidence, rule) ||
        !seed_from_rule(search->problem, rule, &seed))
        return;
    g_autoptr(GArray) patterns = patterns_around(&seed);
    if (seed.kind == SEED_GROUP) {
        Pattern alone = pattern_of_seed(&seed);
        consider(search, &alone);
    }
    for (guint i = 0; i < patterns->len; i++) {
        const Pattern *pattern = &g_array_index(patterns, Pattern, i);
        if (g_hash_table_add(search->seen, g_memdup2(&pattern->key, sizeof pattern->key)))
            consider(search, pattern);
    }
}

static void consider_pair(Discovery *search, const Language *language, VarId a, VarId b) {
    Problem *problem = search->problem;
    const Expr *cells[] = {expr_variable(problem, a), expr_variable(problem, b)};
    const ValueSet *domain = problem->variables[a].domain;
    for (int i = 0; i < language->comparison_count; i++)
        if (language->comparisons[i] <= OP_NE || !(domain->enum_type || domain->boolean))
            consider_patterns(search,
                              expr_binary(problem, language->comparisons[i], cells[0], cells[1]));
    for (guint i = 0; i < language->predicates->len; i++) {
        const Predicate *predicate = language->predicates->pdata[i];
        if (predicate->arity == 2)
            consider_patterns(search, expr_predicate(problem, predicate, cells));
    }
}

// Two cells at places p and q of one axis, and on each other axis level or one step apart.
static void consider_places(Discovery *search, const Language *language, const Table *table,
                            int axis, int p, int q) {
    for (unsigned steps = 0; steps < 1U << table->axis_count; steps++) {
        int first[MAX_AXES] = {0}, second[MAX_AXES];
        bool fits = !(steps >> axis & 1);
        for (int a = 0; a < table->axis_count; a++) {
            second[a] = (int)(steps >> a & 1);
            fits &= second[a] < table->axes[a]->size;
        }
        first[axis] = p;
        second[axis] = q;
        if (fits && search->work < MOST_WORK)
            consider_pair(search, language, table_cell(table, first), table_cell(table, second));
    }
}

static void consider_table(Discovery *search, const Language *language, const Table *table) {
    for (int axis = 0; axis < table->axis_count && table->size; axis++) {
        int length = table->axes[axis]->size;
        int places = length <= LONGEST_PAIRED_AXIS ? length : 2;
        for (int p = 0; p < places; p++)
            for (int q = 0; q < places; q++)
                if (p != q)
                    consider_places(search, language, table, axis, p, q);
    }
}

static const Expr *cell_is(Problem *problem, VarId cell, Operator op, int value) {
    return expr_binary(problem, op, expr_variable(problem, cell),
                       expr_value(problem, problem->variables[cell].domain, value));
}

static void consider_total(Discovery *search, const Statistic *statistic, const Box *box) {
    Problem *problem = search->problem;
    bool counts = statistic->kind == STATISTIC_COUNT;
    if (counts && statistic->seen[SIDE_HIGH] == 0) {

        consider_patterns(search,
                          cell_is(problem, statistic->cells[0], OP_NE, statistic->values[0]));
        return;
    }
    bool steady = statistic->seen[SIDE_LOW] == statistic->seen[SIDE_HIGH];
    for (BoundSide side = steady; side <= SIDE_HIGH; side++) {
        if (!steady && statistic->seen[side] == statistic->limit[side])
            continue;
        const Expr *total =
            box_call(problem, box, counts ? CALL_COUNT : CALL_SUM, statistic->values[0]);
        const Expr *bound = expr_binary(problem,
                                        steady ? OP_EQ
                                        : side ? OP_LE
                                               : OP_GE,
                                        total, expr_number(problem, statistic->seen[side]));
        search->toll = steady ? TOTAL_TOLL : BOUND_TOLL;
        consider_patterns(search, bound);
    }
}

static bool is_slice(const Box *box, int size) {
    for (int a = 0; a < box->table->axis_count; a++)
        if (box->high[a] > box->low[a] &&
            box->high[a] - box->low[a] + 1 < box->table->axes[a]->size)
            return false;
    return box_size(box) == size;
}

static void consider_statistic(Discovery *search, const Statistic *statistic) {
    Problem *problem = search->problem;
    Box box;
    if (statistic->size < 2 || !box_around(problem, statistic->cells, statistic->size, &box))
        return;
    bool general = statistic->rank == RANK_GENERAL, never = statistic->seen[SIDE_HIGH] == 0;
    search->toll = RELATION_TOLL;
    if (statistic->kind == STATISTIC_MATCH && never && general && statistic->member_count > 1)
        consider_patterns(
            search,
            expr_binary(problem, OP_IMPLIES,
                        cell_is(problem, statistic->cells[0], OP_EQ, statistic->values[0]),
                        cell_is(problem, statistic->cells[1], OP_NE, statistic->values[1])));
    else if (statistic->kind <= STATISTIC_SUM && is_slice(&box, statistic->size) &&
             (general || (statistic->kind == STATISTIC_COUNT && never)))
        consider_total(search, statistic, &box);
}

static int most_surprising_first(const void *a, const void *b) {
    double x = ((const Proposal *)a)->bits, y = ((const Proposal *)b)->bits;
    return (x < y) - (x > y);
}

void discover_propose(Guesser *guesser, const Language *language, const Statistics *statistics) {
    Learning *learning = guesser->learning;
    Problem *problem = learning->problem;
    g_autoptr(GPtrArray) shuffles = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GArray) proposals = g_array_new(false, false, sizeof(Proposal));
    g_autofree int *scratch = example_new(problem);
    Discovery search = {learning, problem, evidence_solutions(learning->evidence),
                        shuffles, seen,    proposals,
                        scratch,  0,       RELATION_TOLL};
    for (guint i = 0; i < SHUFFLES; i++)
        g_ptr_array_add(shuffles, shuffled(&search, solution_at(&search, i)));
    for (guint t = 0; t < problem->tables->len; t++)
        consider_table(&search, language, problem->tables->pdata[t]);
    for (guint i = 0; i < statistics->all->len && search.work < MOST_WORK; i++)
        consider_statistic(&search, &g_array_index(statistics->all, Statistic, i));
    g_array_sort(proposals, most_surprising_first);
    for (guint i = 0; i < proposals->len; i++) {
        Proposal proposal = g_array_index(proposals, Proposal, i);
        double prior = proposal.bits >= SURE_BITS ? 0.7 : 0.35;
        if (!guesser_is_worth(guesser, GUESS_PAST, prior, 1))
            return;
        guesser_try(guesser, GUESS_PAST, prior, proposal.rule);
    }
}
