#include "learn/auto/simplify/regularities.h"

#include "learn/auto/tuning.h"

void split_constraint(Problem *problem, const Term *constraint, GPtrArray *parts) {
    if (constraint->op != TERM_ALLDIFFERENT || !is_difference(constraint)) {
        g_ptr_array_add(parts, (void *)constraint);
        return;
    }
    for (int i = 0; i < constraint->count; i++)
        for (int j = i + 1; j < constraint->count; j++)
            g_ptr_array_add(parts, (void *)term_binary(problem, TERM_NE, constraint->args[i],
                                                       constraint->args[j]));
}

static int firmest_first(const void *a, const void *b) {
    return (int)((const LearnedRule *)a)->basis - (int)((const LearnedRule *)b)->basis;
}

// Whether some disequality or small alldifferent lies outside the model's large rules.
static bool is_worth_splitting(const Learning *learning) {
    g_autoptr(Stated) large = stated_new(learning->problem);
    int64_t weight = 0;
    for (guint r = 0; r < learning->model->len; r++) {
        const Rule *rule = model_at(learning, r).rule;
        weight += rule_weight(rule);
        if (rule->count > 1 || rule_weight(rule) > LARGE_RULE)
            stated_add(large, rule);
    }
    for (guint r = 0; r < learning->model->len && weight <= MOST_SPLIT_WEIGHT; r++) {
        const Term *term = model_at(learning, r).rule->term;
        if (is_difference(term) && !stated_has(large, term))
            return true;
    }
    return false;
}

static void list_pieces(Regularities *regularities) {
    Learning *learning = regularities->learning;
    bool split = is_worth_splitting(learning);
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    // A piece of several rules gets the firmest basis.
    g_autoptr(GArray) model = model_copy(learning);
    g_array_sort(model, firmest_first);
    for (guint r = 0; r < model->len; r++) {
        LearnedRule learned = g_array_index(model, LearnedRule, r);
        if (learned.basis == BASIS_TESTED)
            continue;
        stated_add(regularities->stated, learned.rule);
        g_autoptr(GPtrArray) parts = g_ptr_array_new();
        for (int i = 0; i < learned.rule->count && learned.rule->count <= LONGEST_SPLIT; i++) {
            if (split)
                split_constraint(learning->problem, learned.rule->constraints[i], parts);
            else
                g_ptr_array_add(parts, (void *)learned.rule->constraints[i]);
        }
        for (guint i = 0; i < parts->len && regularities->pieces->len < MOST_PIECES; i++) {
            Piece piece = {parts->pdata[i], parts->len == 1 ? learned.rule : NULL, learned.basis};
            if (g_hash_table_add(listed, parts->pdata[i]))
                g_array_append_val(regularities->pieces, piece);
        }
    }
}

// `places` maps a pattern's key to its place among the trends, plus one.
static void count_votes(Regularities *regularities, GHashTable *places, const Piece *piece) {
    Problem *problem = regularities->learning->problem;
    Seed found;
    if (piece->rule ? !seed_from_rule(problem, piece->rule, &found)
                    : !seed_from_constraint(problem, piece->term, &found))
        return;
    Seed *seed = g_memdup2(&found, sizeof found);
    g_ptr_array_add(regularities->seeds, seed);
    g_autoptr(GArray) patterns = patterns_around(seed);
    for (guint i = 0; i < patterns->len; i++) {
        Trend trend = {g_array_index(patterns, Pattern, i), 0};
        if ((double)trend.pattern.size * least_support > regularities->pieces->len)
            continue;
        guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, &trend.pattern.key));
        if (!place) {
            place = g_array_append_val(regularities->trends, trend)->len;
            g_hash_table_insert(places, g_memdup2(&trend.pattern.key, sizeof trend.pattern.key),
                                GUINT_TO_POINTER(place));
        }
        g_array_index(regularities->trends, Trend, place - 1).votes++;
    }
}

static int largest_first(const void *a, const void *b) {
    const Trend *x = a, *y = b;
    if (x->pattern.size != y->pattern.size)
        return x->pattern.size < y->pattern.size ? 1 : -1;
    return (x->pattern.prior < y->pattern.prior) - (x->pattern.prior > y->pattern.prior);
}

Regularities *regularities_new(Learning *learning, Tester *tester, bool may_search) {
    Regularities *regularities = g_new(Regularities, 1);
    *regularities = (Regularities){learning,
                                   tester,
                                   stated_new(learning->problem),
                                   g_array_new(false, false, sizeof(Piece)),
                                   g_ptr_array_new_with_free_func(g_free),
                                   g_array_new(false, false, sizeof(Trend)),
                                   may_search ? SEARCHES_FOR_GAPS : 0};
    stated_add_given(regularities->stated, learning->problem);
    list_pieces(regularities);
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (guint i = 0; i < regularities->pieces->len; i++)
        count_votes(regularities, places, &g_array_index(regularities->pieces, Piece, i));
    for (guint i = regularities->trends->len; i-- > 0;) {
        const Trend *trend = &g_array_index(regularities->trends, Trend, i);
        if (trend->votes < LEAST_VOTES ||
            trend->votes < least_support * (double)trend->pattern.size)
            g_array_remove_index_fast(regularities->trends, i);
    }
    g_array_sort(regularities->trends, largest_first);
    return regularities;
}

void regularities_free(Regularities *regularities) {
    stated_free(regularities->stated);
    g_array_unref(regularities->pieces);
    g_ptr_array_unref(regularities->seeds);
    g_array_unref(regularities->trends);
    g_free(regularities);
}

static bool is_implied(Regularities *regularities, const Term *constraint) {
    if (stated_has(regularities->stated, constraint))
        return true;
    if (regularities->searches_left <= 0 || tester_refutes(regularities->tester, constraint))
        return false;
    regularities->searches_left--;
    if (solver_break(regularities->learning->solver, constraint, BUDGET_QUICK, NULL) != SOLVE_NONE)
        return false;
    stated_add(regularities->stated,
               &(Rule){.term = constraint, .count = 1, .constraints = &constraint});
    return true;
}

static bool all_hold(Regularities *regularities, const Term *const *constraints, int count) {
    g_autoptr(GPtrArray) missing = g_ptr_array_new();
    for (int i = 0; i < count; i++) {
        if (stated_has(regularities->stated, constraints[i]))
            continue;
        if (constraints[i]->count > SEARCHES_FOR_GAPS / 4 || regularities->searches_left <= 0)
            return false;
        split_constraint(regularities->learning->problem, constraints[i], missing);
    }
    // A refutation is far cheaper to find than a proof.
    for (guint i = 0; i < missing->len; i++)
        if (!stated_has(regularities->stated, missing->pdata[i]) &&
            tester_refutes(regularities->tester, missing->pdata[i]))
            return false;
    for (guint i = 0; i < missing->len; i++)
        if (!is_implied(regularities, missing->pdata[i]))
            return false;
    return true;
}

bool regularities_holds(Regularities *regularities, const Term *constraint) {
    return all_hold(regularities, &constraint, 1);
}

bool regularities_holds_rule(Regularities *regularities, const Rule *rule) {
    return rule && all_hold(regularities, rule->constraints, rule->count);
}
