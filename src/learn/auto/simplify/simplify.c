#include "learn/auto/simplify/simplify.h"

#include "learn/auto/simplify/merge.h"
#include "learn/auto/simplify/tuples.h"
#include "learn/auto/tuning.h"
#include "model/set.h"

// A rule that could stand for several pieces: a trend, or else a clique.
typedef struct {
    const Trend *trend;
    const Rule *rule;
    int64_t weight;
    int least; // the pieces that a rule must newly cover
} Cover;

typedef struct {
    Regularities *regularities;
    Problem *problem;
    GArray *rules;   // LearnedRule: the result so far
    Stated *written; // what they and the file say
} Draft;

static const Piece *piece_at(const Regularities *regularities, guint index) {
    return &g_array_index(regularities->pieces, Piece, index);
}

static void write_rule(Draft *draft, const Rule *rule, Basis basis) {
    LearnedRule learned = {rule, basis};
    g_array_append_val(draft->rules, learned);
    stated_add(draft->written, rule);
}

// Writes the rule if it covers enough unwritten pieces, on the weakest basis among them.
static void write_cover(Draft *draft, const Rule *rule, int least) {
    g_autoptr(Stated) own = stated_new(draft->problem);
    stated_add(own, rule);
    int covered = 0;
    Basis basis = BASIS_CONFIRMED;
    for (guint i = 0; i < draft->regularities->pieces->len; i++) {
        const Piece *piece = piece_at(draft->regularities, i);
        if (stated_has(own, piece->term) && !stated_has(draft->written, piece->term)) {
            covered++;
            basis = MAX(basis, piece->basis);
        }
    }
    if (covered >= least)
        write_rule(draft, rule, basis);
}

// The pattern less the few starts of one dimension at which it fails, or NULL.
static const Rule *with_exceptions(Draft *draft, const Pattern *pattern, int d) {
    int count = pattern->spans[d].count, failed = 0;
    g_autofree bool *left_out = g_new(bool, count);
    for (int i = 0; i < count; i++) {
        Pattern one = pattern_at(pattern, d, i);
        left_out[i] =
            !regularities_holds_rule(draft->regularities, pattern_rule(draft->problem, &one));
        failed += left_out[i];
        if (3 * failed > count)
            return NULL;
    }
    Pattern most = *pattern;
    most.spans[d].left_out = left_out;
    return pattern_rule(draft->problem, &most);
}

static bool has_unwritten_vote(const Draft *draft, const Rule *rule) {
    g_autoptr(Stated) own = stated_new(draft->problem);
    stated_add(own, rule);
    for (guint i = 0; i < draft->regularities->pieces->len; i++) {
        const Term *term = piece_at(draft->regularities, i)->term;
        if (stated_has(own, term) && !stated_has(draft->written, term))
            return true;
    }
    return false;
}

static void write_trend(Draft *draft, const Pattern *pattern) {
    const Seed *seed = pattern->seed;
    // The values that one variable may not take read better as a set.
    if (seed->term->scope_size == 1 && pattern->spans[seed->dimension_count - 1].count > 1 &&
        seed->dimensions[seed->dimension_count - 1].axis == VALUE_AXIS)
        return;
    const Rule *rule = pattern_rule(draft->problem, pattern);
    if (!rule || !has_unwritten_vote(draft, rule))
        return;
    if (!regularities_holds_rule(draft->regularities, rule))
        rule = NULL;
    for (int d = 0; d < seed->dimension_count && !rule && pattern->shape == SHAPE_SPANS; d++)
        if (pattern->spans[d].count > 2)
            rule = with_exceptions(draft, pattern, d);
    if (rule)
        write_cover(draft, rule, LEAST_NEW_PIECES);
}

static bool are_apart(Draft *draft, VarId a, VarId b, bool implied) {
    if (stated_apart(draft->regularities->stated, a, b))
        return true;
    Problem *problem = draft->problem;
    return implied && a != b && draft->regularities->searches_left > 0 &&
           problem->variable_count <= MOST_CLIQUE_NEIGHBOURS &&
           tester_likelihood(draft->regularities->tester,
                             term_binary(problem, TERM_NE, term_variable(problem, a),
                                         term_variable(problem, b))) >= 1;
}

// Grows a disequality greedily, by the variable that keeps most others in play.
static const Rule *clique_around(Draft *draft, const Term *edge, bool implied) {
    Problem *problem = draft->problem;
    g_autoptr(GArray) members = g_array_new(false, false, sizeof(VarId));
    g_array_append_vals(members, edge->scope, 2);
    VarId open[MOST_CLIQUE_NEIGHBOURS];
    int count = 0;
    for (VarId v = 0; v < problem->variable_count && count < MOST_CLIQUE_NEIGHBOURS; v++)
        if (language_can_compare(problem, v, edge->scope[0]) &&
            are_apart(draft, edge->scope[0], v, implied) &&
            are_apart(draft, edge->scope[1], v, implied))
            open[count++] = v;
    while (count) {
        int best = 0, most = -1;
        for (int i = 0; i < count; i++) {
            int neighbours = 0;
            for (int j = 0; j < count; j++)
                neighbours += stated_apart(draft->regularities->stated, open[i], open[j]);
            best = neighbours > most ? i : best;
            most = MAX(most, neighbours);
        }
        VarId chosen = open[best];
        g_array_append_val(members, chosen);
        int kept = 0;
        for (int i = 0; i < count; i++)
            if (are_apart(draft, chosen, open[i], implied))
                open[kept++] = open[i];
        count = kept;
    }
    VarId *cells = (VarId *)(void *)members->data;
    const Expr *list = expr_variables(problem, cells, sort_distinct(cells, (int)members->len));
    return members->len < 3 ? NULL
                            : rule_new(problem, expr_call(problem, CALL_ALLDIFFERENT, list), NULL);
}

// Disequalities that are only implied may fill a few gaps. Where they are many, as in a puzzle with
// one solution, the clique would be an accident.
static const Rule *best_clique_around(Draft *draft, const Term *edge) {
    const Rule *clique = clique_around(draft, edge, true);
    int64_t gaps = 0;
    for (int i = 0; clique && i < clique->term->scope_size; i++)
        for (int j = 0; j < i; j++)
            gaps += !stated_apart(draft->regularities->stated, clique->term->scope[i],
                                  clique->term->scope[j]);
    return clique && PAIRS_PER_GAP * gaps > rule_weight(clique) ? clique_around(draft, edge, false)
                                                                : clique;
}

static int heaviest_first(const void *a, const void *b) {
    int64_t x = ((const Cover *)a)->weight, y = ((const Cover *)b)->weight;
    return (x < y) - (x > y);
}

static GArray *list_covers(Draft *draft) {
    const Regularities *regularities = draft->regularities;
    GArray *covers = g_array_new(false, false, sizeof(Cover));
    for (guint i = 0; i < regularities->trends->len; i++) {
        const Trend *trend = &g_array_index(regularities->trends, Trend, i);
        Rule one = {.count = 1, .constraints = &trend->pattern.seed->term};
        Cover cover = {trend, NULL, trend->votes * rule_weight(&one), 0};
        g_array_append_val(covers, cover);
    }
    g_autoptr(Stated) in_cliques = stated_new(draft->problem);
    for (guint i = 0; i < regularities->learning->model->len; i++) {
        const Rule *rule = model_at(regularities->learning, i).rule;
        if (!rule->count || rule->constraints[0]->op != TERM_ALLDIFFERENT ||
            (rule->count == 1 && rule_weight(rule) <= LARGE_RULE &&
             !user_said(regularities->learning, rule)))
            continue;
        Cover cover = {NULL, rule, rule_weight(rule), 1};
        g_array_append_val(covers, cover);
        stated_add(in_cliques, rule);
    }
    for (guint i = 0; i < regularities->pieces->len; i++) {
        const Term *term = piece_at(regularities, i)->term;
        if (term->op != TERM_NE || !is_difference(term) || stated_has(in_cliques, term) ||
            stated_has(draft->written, term))
            continue;
        Cover cover = {NULL, best_clique_around(draft, term), 0, 0};
        if (!cover.rule)
            continue;
        cover.weight = rule_weight(cover.rule);
        cover.least = cover.rule->term->count;
        g_array_append_val(covers, cover);
        stated_add(in_cliques, cover.rule);
    }
    g_autoptr(GPtrArray) tuples = tuples_held(draft->regularities);
    for (guint i = 0; i < tuples->len; i++) {
        const Rule *rule = tuples->pdata[i];
        Cover cover = {NULL, rule, rule->count,
                       MAX(LEAST_NEW_PIECES, rule->count / TUPLES_PER_NEW_PIECE)};
        g_array_append_val(covers, cover);
    }
    g_array_sort(covers, heaviest_first);
    return covers;
}

static int heaviest_rule_first(const void *a, const void *b) {
    int64_t x = rule_weight(((const LearnedRule *)a)->rule);
    int64_t y = rule_weight(((const LearnedRule *)b)->rule);
    return (x < y) - (x > y);
}

static void write_remainder(Draft *draft, LearnedRule learned) {
    if (stated_has_rule(draft->written, learned.rule))
        return;
    bool listed = !learned.rule->form && learned.rule->expr->kind == EXPR_CALL &&
                  learned.rule->expr->count == 1 && learned.rule->expr->args[0]->kind == EXPR_LIST;
    write_rule(draft, listed ? rule_shortened(draft->problem, learned.rule) : learned.rule,
               learned.basis);
}

static bool stays_as_it_is(const Learning *learning, const Rule *rule) {
    return rule->form || rule->count > LONGEST_SPLIT ||
           (rule->count > 1 && user_said(learning, rule));
}

GArray *simplify_rules(Regularities *regularities) {
    Learning *learning = regularities->learning;
    g_autoptr(Stated) written = stated_new(learning->problem);
    Draft draft = {regularities, learning->problem, g_array_new(false, false, sizeof(LearnedRule)),
                   written};
    stated_add_given(written, learning->problem);
    g_autoptr(GArray) model = model_copy(learning);
    g_array_sort(model, heaviest_rule_first);
    for (guint i = 0; i < model->len; i++)
        if (stays_as_it_is(learning, g_array_index(model, LearnedRule, i).rule))
            write_remainder(&draft, g_array_index(model, LearnedRule, i));
    g_autoptr(GArray) covers = list_covers(&draft);
    for (guint i = 0; i < covers->len; i++) {
        Cover cover = g_array_index(covers, Cover, i);
        if (cover.trend)
            write_trend(&draft, &cover.trend->pattern);
        else if (!stated_has_rule(written, cover.rule) &&
                 regularities_holds_rule(regularities, cover.rule))
            write_cover(&draft, rule_shortened(draft.problem, cover.rule), cover.least);
    }
    for (guint i = 0; i < model->len; i++)
        write_remainder(&draft, g_array_index(model, LearnedRule, i));
    return draft.rules;
}

// A rule that comes out as one that was confirmed stays confirmed, and a forall keeps its text.
static void keep_originals(const Learning *learning, GArray *rules) {
    g_autoptr(GHashTable) confirmed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < learning->model->len; i++)
        if (model_at(learning, i).basis == BASIS_CONFIRMED)
            g_hash_table_insert(confirmed, (void *)model_at(learning, i).rule->term,
                                (void *)model_at(learning, i).rule);
    for (guint i = 0; i < rules->len; i++) {
        LearnedRule *learned = &g_array_index(rules, LearnedRule, i);
        const Rule *original = g_hash_table_lookup(confirmed, learned->rule->term);
        if (original)
            *learned =
                (LearnedRule){original->count > 1 ? original : learned->rule, BASIS_CONFIRMED};
    }
}

typedef struct {
    LearnedRule learned;
    guint place; // of the first rule of the model that it holds
} Placed;

static int earliest_first(const void *a, const void *b) {
    return (int)((const Placed *)a)->place - (int)((const Placed *)b)->place;
}

static guint first_held(const Learning *learning, const Rule *rule) {
    g_autoptr(Stated) own = stated_new(learning->problem);
    stated_add(own, rule);
    guint place = 0;
    while (place < learning->model->len && !stated_has_rule(own, model_at(learning, place).rule))
        place++;
    return place;
}

static void restore_order(const Learning *learning, GArray *rules) {
    g_autoptr(GArray) placed = g_array_new(false, false, sizeof(Placed));
    for (guint i = 0; i < rules->len; i++) {
        LearnedRule learned = g_array_index(rules, LearnedRule, i);
        Placed item = {learned, first_held(learning, learned.rule)};
        g_array_append_val(placed, item);
    }
    g_array_sort(placed, earliest_first);
    for (guint i = 0; i < rules->len; i++)
        g_array_index(rules, LearnedRule, i) = g_array_index(placed, Placed, i).learned;
}

void simplify_model(Learning *learning, Tester *tester, bool thorough) {
    g_autoptr(GArray) merged = model_copy(learning);
    merge_small_rules(learning->problem, merged, 2);
    learning_restate_model(learning, merged);
    g_autoptr(Regularities) regularities = regularities_new(learning, tester, thorough);
    g_autoptr(GArray) rules = simplify_rules(regularities);
    keep_originals(learning, rules);
    restore_order(learning, rules);
    merge_small_rules(learning->problem, rules, 1);
    drop_implied_rules(learning, rules, thorough);
    learning_restate_model(learning, rules);
}
