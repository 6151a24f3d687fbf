// The verbs of the rule form. A new kind of rule is one more row of VERBS.
#include "model/form/expander.h"

#include "model/error.h"
#include "model/ground.h"

enum {
    MAX_WEIGHT = 1000000,
};

static const struct {
    const char *name;
    int weight;
} WEIGHTS[] = {{"low", 1}, {"middle", 5}, {"high", 25}};

static const struct {
    const char *key;
    Operator op;
} COMPARISONS[] = {
    {"at_least", OP_GE},  {"at_most", OP_LE},   {"exactly", OP_EQ},
    {"more_than", OP_GT}, {"less_than", OP_LT}, {"other_than", OP_NE},
};

// ---- Comparisons ----

// A test that what lies beyond the table's end could turn either way.
static const Expr *if_whole(Expander *x, const Expr *whole, const Expr *test, bool surely) {
    return surely ? build_and(x, whole, test) : build_implies(x, whole, test);
}

// A minimum that is met stays met, and a maximum that is broken stays broken.
static const Expr *if_growing(Expander *x, const Expr *whole, const Expr *test, bool minimum,
                              bool surely) {
    return minimum == surely ? test : if_whole(x, whole, test, surely);
}

// `unit` is how much counts as one when a wish is missed.
static const Expr *comparison(Expander *x, Operator op, const Expr *a, const Expr *b, int unit) {
    const Expr *args[] = {a, b};
    return expr_make(
        x->problem,
        (Expr){.kind = EXPR_BINARY, .op = op, .number = unit, .count = 2, .args = args});
}

static const Expr *compare(Expander *x, Operator op, Quantity a, Quantity b, bool surely) {
    quantities_align(x, &a, &b);
    int unit = MAX(a.scale, b.scale) >= IN_MINUTES ? MINUTES_AN_HOUR : 1;
    if ((a.dimension && a.dimension->set->enum_type) ||
        (b.dimension && b.dimension->set->enum_type))
        unit = NO_AMOUNT;
    if (a.whole && a.only_grows && !b.whole && op == OP_EQ)
        return build_and(x, compare(x, OP_GE, a, b, surely), compare(x, OP_LE, a, b, surely));
    const Expr *test = comparison(x, op, a.expr, b.expr, unit);
    if (a.only_grows && !b.whole && op != OP_NE)
        return if_growing(x, a.whole, test, op == OP_GE || op == OP_GT, surely);
    return if_whole(x, build_and(x, a.whole, a.whole == b.whole ? NULL : b.whole), test, surely);
}

void rule_limits(const json_t *rule, const json_t **least, const json_t **most) {
    const json_t *exactly = json_object_get(rule, "exactly");
    *least = exactly ? exactly : json_object_get(rule, "at_least");
    *most = exactly ? exactly : json_object_get(rule, "at_most");
}

// The least common multiple of a fact's values; 0 unless they are all above 0 and it is small.
static int64_t common_multiple(const ValueSet *values) {
    int64_t multiple = values->min > 0;
    for (int i = 0; i < values->size && multiple; i++) {
        int64_t step = multiple;
        while (multiple % set_member(values, i) && multiple <= MAX_WEIGHT)
            multiple += step;
        multiple = multiple <= MAX_WEIGHT ? multiple : 0;
    }
    return multiple;
}

// A fair share as "the largest is at most the smallest plus `within`", which grows with the number
// of groups and not with its square. NULL where the groups may be none or cut short, or `by` is
// awkward.
static const Expr *expand_spread(Expander *x, const FormScope *outer, const json_t *rule,
                                 const json_t *within) {
    const json_t *by = json_object_get(rule, "by");
    const FormScope *scope = scope_extend(x, outer, true);
    const FormScope *group = scope_group(x, scope, json_object_get(rule, "even"), NULL);
    Quantity share = expand_measure(x, group, json_object_get(rule, "measure"));
    Quantity weight = by ? assignments_value(x, group, by) : share,
             slack = expand_measure(x, outer, within);
    quantities_align(x, &share, &slack);
    const Expr *groups = quantifier_close_list(x, scope->quantifier, build_number(x, 1));
    int64_t multiple = by && !x->error ? common_multiple(weight.dimension->set) : 1;
    Value listed;
    if (x->error || share.whole || !multiple || !json_is_number(within) ||
        json_number_value(within) < 0 || (by && !weight.dimension->key_count) ||
        !groups->generator_count || !ground_value(x->problem, groups, &listed, NULL) ||
        listed.array->count < 2)
        return NULL;
    const Expr *sides[] = {
        by ? expr_binary(x->problem, OP_MINUS, share.expr, slack.expr) : share.expr, share.expr};
    for (int i = 0; i < 2; i++) {
        if (by)
            sides[i] = expr_binary(
                x->problem, OP_TIMES,
                expr_binary(x->problem, OP_DIV, build_number(x, multiple), weight.expr), sides[i]);
        sides[i] = expr_over(x->problem, i ? CALL_MIN : CALL_MAX, groups->generators,
                             groups->generator_count, sides[i]);
    }
    int unit = (share.scale >= IN_MINUTES ? MINUTES_AN_HOUR : 1) *
               (by ? (int)(multiple / weight.dimension->set->max) : 1);
    return comparison(x, OP_LE, sides[0],
                      by ? sides[1] : expr_binary(x->problem, OP_PLUS, sides[1], slack.expr), unit);
}

// No group has more than `within` over any other; in proportion, no group is owed a whole one.
static const Expr *expand_even(Expander *x, const FormScope *scope, const json_t *rule,
                               bool surely) {
    const json_t *by = json_object_get(rule, "by"), *within = json_object_get(rule, "within");
    json_auto_t *one = json_integer(1);
    expander_check_keys(x, rule, "a fair share", "select each table measure even within by");
    const json_t *measure = json_object_get(rule, "measure");
    const Expr *spread = expand_spread(x, scope, rule, within ? within : one);
    if (spread)
        return spread;
    scope = scope_extend(x, scope, true);
    Quantity shares[2], weights[2];
    const Expr *index[2];
    for (int i = 0; i < 2; i++) {
        const FormScope *group = scope_group(x, scope, json_object_get(rule, "even"), &index[i]);
        shares[i] = expand_measure(x, group, measure);
        weights[i] = by ? assignments_value(x, group, by) : shares[i];
    }
    quantifier_filter(x, scope->quantifier, expr_binary(x->problem, OP_NE, index[0], index[1]));
    Quantity slack = expand_measure(x, scope, within ? within : one);
    for (int i = 0; i < 2; i++)
        quantities_align(x, &shares[i], &slack);
    int unit = shares[0].scale >= IN_MINUTES ? MINUTES_AN_HOUR : 1;
    const Expr *more = shares[0].expr, *fewer = shares[1].expr;
    if (by && !x->error) {
        more = expr_binary(x->problem, OP_TIMES, weights[1].expr,
                           expr_binary(x->problem, OP_MINUS, more, slack.expr));
        fewer = expr_binary(x->problem, OP_TIMES, weights[0].expr, fewer);
        unit *= CLAMP(weights[0].dimension->set->max, 1, MAX_WEIGHT);
    } else {
        fewer = expr_binary(x->problem, OP_PLUS, fewer, slack.expr);
    }
    const Expr *whole = build_and(x, shares[0].whole, shares[1].whole);
    return quantifier_close(x, scope->quantifier, CALL_FORALL,
                            if_whole(x, whole, comparison(x, OP_LE, more, fewer, unit), surely));
}

// "in 2..3" in place of two comparisons; NULL where it will not do.
static const Expr *compare_with_range(Expander *x, Quantity measure, const json_t *rule) {
    const json_t *least = json_object_get(rule, "at_least"),
                 *most = json_object_get(rule, "at_most");
    if (!json_is_integer(least) || !json_is_integer(most) || measure.whole ||
        measure.scale >= IN_MINUTES)
        return NULL;
    return expr_binary(
        x->problem, OP_IN, measure.expr,
        build_range(x, expand_measure(x, NULL, least).expr, expand_measure(x, NULL, most).expr));
}

static const Expr *expand_comparison(Expander *x, const FormScope *scope, const json_t *rule,
                                     bool surely) {
    const json_t *measured = json_object_get(rule, "measure");
    if (json_object_get(measured, "run"))
        return expand_runs(x, scope, rule);
    if (json_object_get(measured, "gap"))
        return expand_gaps(x, scope, rule);
    if (json_object_get(rule, "even") || json_object_get(rule, "by") ||
        json_object_get(rule, "within"))
        return expand_even(x, scope, rule, surely);
    Quantity measure = expand_measure(x, scope, measured);
    const Expr *range = compare_with_range(x, measure, rule), *result = range;
    bool compared = range;
    for (size_t c = 0; c < G_N_ELEMENTS(COMPARISONS); c++) {
        const json_t *limit = json_object_get(rule, COMPARISONS[c].key);
        Operator op = COMPARISONS[c].op;
        if (limit && !(range && (op == OP_GE || op == OP_LE)))
            result = build_and(x, result,
                               compare(x, op, measure, expand_measure(x, scope, limit), surely));
        compared |= limit != NULL;
    }
    return compared ? result
                    : expander_fail(x, "a measure needs a comparison, such as \"at_most\"");
}

// ---- Assignments and lists ----

static const Expr *expand_some(Expander *x, const FormScope *scope, const json_t *rule,
                               bool surely) {
    Quantity any = assignments_exist(x, scope_select(x, scope, json_object_get(rule, "some")));
    return if_growing(x, any.whole, any.expr, true, surely);
}

static const Expr *expand_none(Expander *x, const FormScope *scope, const json_t *rule,
                               bool surely) {
    Quantity any = assignments_exist(x, scope_select(x, scope, json_object_get(rule, "none")));
    return if_growing(x, any.whole, build_not(x, any.expr), false, surely);
}

static const Expr *expand_likeness(Expander *x, const FormScope *scope, const json_t *rule,
                                   bool surely) {
    bool same = json_object_get(rule, "same");
    g_autoptr(GArray) items = g_array_new(false, false, sizeof(Quantity));
    Quantity list = expand_list(x, scope, rule, same ? "same" : "different", items);
    const Expr *test =
        items->len == 2
            ? expr_binary(x->problem, same ? OP_EQ : OP_NE, list.expr->args[0], list.expr->args[1])
            : expr_call(x->problem, same ? CALL_ALL_EQUAL : CALL_ALLDIFFERENT, list.expr);
    // The cells of a week that is cut short are still alike or not; its totals are not known.
    bool cells = !items->len && !list.only_grows;
    return cells ? if_growing(x, list.whole, test, false, surely)
                 : if_whole(x, list.whole, test, surely);
}

static const Expr *expand_rising(Expander *x, const FormScope *scope, const json_t *rule,
                                 bool surely) {
    Operator op = json_is_true(json_object_get(rule, "strictly")) ? OP_LT : OP_LE;
    const Expr *result = NULL;
    if (json_is_array(json_object_get(rule, "rising"))) {
        g_autoptr(GArray) items = g_array_new(false, false, sizeof(Quantity));
        expand_list(x, scope, rule, "rising", items);
        for (guint i = 1; i < items->len; i++)
            result = build_and(x, result,
                               compare(x, op, g_array_index(items, Quantity, i - 1),
                                       g_array_index(items, Quantity, i), surely));
        return result;
    }
    json_auto_t *item = NULL;
    scope = scope_extend(x, list_scope(x, scope, rule, "rising", &item), true);
    json_auto_t *across = list_groupings(x, scope, rule, "rising");
    if (json_array_size(across) != 1)
        expander_fail(x, "\"rising\" runs across one grouping");
    const Expr *index[2];
    Quantity values[2];
    for (int i = 0; i < 2; i++)
        values[i] =
            expand_measure(x, scope_group(x, scope, json_array_get(across, 0), &index[i]), item);
    quantifier_filter(x, scope->quantifier, expr_binary(x->problem, OP_LT, index[0], index[1]));
    return quantifier_close(x, scope->quantifier, CALL_FORALL,
                            compare(x, op, values[0], values[1], surely));
}

// ---- Logic ----

static const Expr *implication(Expander *x, const FormScope *scope, const json_t *condition,
                               const json_t *consequence, bool surely) {
    const Expr *first = expand_rule_form(x, scope, condition, !surely);
    return build_implies(x, first, expand_rule_form(x, scope, consequence, surely));
}

static const Expr *expand_if(Expander *x, const FormScope *scope, const json_t *rule, bool surely) {
    return implication(x, scope, json_object_get(rule, "if"), json_object_get(rule, "then"),
                       surely);
}

static const Expr *expand_iff(Expander *x, const FormScope *scope, const json_t *rule,
                              bool surely) {
    const json_t *sides = json_object_get(rule, "iff");
    const json_t *a = json_array_get(sides, 0), *b = json_array_get(sides, 1);
    if (json_array_size(sides) != 2)
        return expander_fail(x, "\"iff\" needs two rules");
    if (scope_as_it_stands(x, scope) != scope) {
        const Expr *forth = implication(x, scope, a, b, surely);
        return build_and(x, forth, implication(x, scope, b, a, surely));
    }
    const Expr *first = build_truth(x, expand_rule_form(x, scope, a, surely));
    return expr_binary(x->problem, OP_IFF, first,
                       build_truth(x, expand_rule_form(x, scope, b, surely)));
}

static const Expr *expand_junction(Expander *x, const FormScope *scope, const json_t *rule,
                                   bool surely) {
    const json_t *all = json_object_get(rule, "and"),
                 *parts = all ? all : json_object_get(rule, "or");
    if (!json_array_size(parts))
        return expander_fail(x, "\"%s\" needs a list of rules", all ? "and" : "or");
    const Expr *result = all ? NULL : build_not(x, NULL);
    for (size_t i = 0; i < json_array_size(parts); i++)
        result = (all ? build_and : build_or)(
            x, result, expand_rule_form(x, scope, json_array_get(parts, i), surely));
    return result;
}

static const Expr *expand_not(Expander *x, const FormScope *scope, const json_t *rule,
                              bool surely) {
    return build_not(x, expand_rule_form(x, scope, json_object_get(rule, "not"), !surely));
}

static const Expr *expand_minizinc(Expander *x, const FormScope *scope, const json_t *rule,
                                   G_GNUC_UNUSED bool surely) {
    const char *text = json_string_value(json_object_get(rule, "minizinc"));
    g_autoptr(GPtrArray) narrowed = scope_dimensions(scope);
    if (!text || narrowed->len)
        return expander_fail(x,
                             "\"minizinc\" must be a text, with no \"select\" or \"each\" over it");
    return x->problem->parse_condition(x->problem, text, &x->error);
}

static const struct {
    const char *key, *others;
    const Expr *(*expand)(Expander *x, const FormScope *scope, const json_t *rule, bool surely);
} VERBS[] = {
    {"some", "", expand_some},
    {"none", "", expand_none},
    {"measure", "at_least at_most exactly more_than less_than other_than even within by",
     expand_comparison},
    {"after", "then along", expand_sequence},
    {"never", "along", expand_sequence},
    {"different", "across", expand_likeness},
    {"same", "across", expand_likeness},
    {"rising", "across strictly", expand_rising},
    {"if", "then", expand_if},
    {"iff", "", expand_iff},
    {"and", "", expand_junction},
    {"or", "", expand_junction},
    {"not", "", expand_not},
    {"minizinc", "", expand_minizinc},
};

const FormScope *scope_enter(Expander *x, const FormScope *scope, const json_t *node) {
    const json_t *name = json_object_get(node, "table");
    if (name) {
        FormScope *inner = scope_extend(x, scope, false);
        inner->table =
            json_is_string(name) ? schema_table(x->schema, json_string_value(name)) : NULL;
        if (!inner->table)
            expander_fail(x, "\"table\" must name an array of variables");
        inner->diagonal = inner->table == scope->table ? scope->diagonal : NULL;
        scope = inner;
    }
    return scope_select(x, scope, json_object_get(node, "select"));
}

const Expr *expand_rule_form(Expander *x, const FormScope *scope, const json_t *rule, bool surely) {
    size_t v = 0;
    while (v < G_N_ELEMENTS(VERBS) && !json_object_get(rule, VERBS[v].key))
        v++;
    if (v == G_N_ELEMENTS(VERBS))
        return expander_fail(
            x, "a rule must be an object with a verb, such as \"none\" or \"measure\"");
    g_autofree char *allowed =
        g_strjoin(" ", "select each table", VERBS[v].key, VERBS[v].others, NULL);
    g_autofree char *what = g_strdup_printf("a rule with \"%s\"", VERBS[v].key);
    if (!expander_check_keys(x, rule, what, allowed) || !expander_enter(x))
        return NULL;
    const json_t *each = json_object_get(rule, "each");
    scope = scope_enter(x, scope, rule);
    if (each)
        scope = scope_group_all(x, scope_extend(x, scope, true), each);
    const Expr *body = x->error ? NULL : VERBS[v].expand(x, scope, rule, surely);
    x->depth--;
    return each ? quantifier_close(x, scope->quantifier, CALL_FORALL, body) : body;
}

const Expr *form_expand(Problem *problem, const json_t *form, GError **error) {
    g_autoptr(GPtrArray) memory = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GPtrArray) history = g_ptr_array_new();
    g_autoptr(GHashTable) wholes = g_hash_table_new(NULL, NULL);
    Expander x = {problem, problem->schema, memory, names, history, .wholes = wholes};
    FormScope scope = {.quantifier = quantifier_open(&x)};
    json_auto_t *rule = json_copy((json_t *)form);
    json_object_del(rule, "wish");
    const Expr *body = expand_rule_form(&x, &scope, rule, false);
    const Expr *expr = build_truth(&x, quantifier_close(&x, scope.quantifier, CALL_FORALL, body));
    g_assert(!names->len);
    if (!x.error)
        return expr;
    g_propagate_prefixed_error(error, x.error, "the rule's form: ");
    return NULL;
}

int form_weight(const json_t *form) {
    const json_t *wish = json_object_get(form, "wish");
    for (size_t i = 0; i < G_N_ELEMENTS(WEIGHTS); i++)
        if (g_strcmp0(json_string_value(wish), WEIGHTS[i].name) == 0)
            return WEIGHTS[i].weight;
    json_int_t number = json_integer_value(wish);
    return !wish ? 0 : number >= 1 && number <= MAX_WEIGHT ? (int)number : -1;
}

const Rule *form_rule(Problem *problem, const json_t *form, GError **error) {
    if (form_weight(form) < 0) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "the rule's form: \"wish\" must be \"low\", \"middle\", \"high\" or a whole "
                    "number from 1 to %d",
                    MAX_WEIGHT);
        return NULL;
    }
    const Expr *expr = form_expand(problem, form, error);
    const Rule *rule = expr ? rule_new(problem, expr, error) : NULL;
    return rule ? rule_with_form(problem, rule, form) : NULL;
}

const Rule *rule_with_form(Problem *problem, const Rule *rule, const json_t *form) {
    Rule *formed = problem_copy(problem, rule, sizeof *rule);
    formed->form = problem_keep(problem, json_deep_copy(form), (GDestroyNotify)json_decref);
    formed->weight = form_weight(form);
    if (rule->constraints == &rule->term)
        formed->constraints = &formed->term;
    return formed;
}
