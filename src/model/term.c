#include "model/term.h"

#include "model/interval.h"
#include "model/set.h"
#include <stdlib.h>
#include <string.h>

static guint hash_term(gconstpointer key) {
    const Term *term = key;
    guint64 hash = term->op == TERM_CONSTANT   ? (guint64)term->min
                   : term->op == TERM_VARIABLE ? (guint64)term->scope[0]
                                               : 0;
    for (int i = 0; i < term->count; i++)
        hash = hash * 1000003 + term->args[i]->id;
    return (guint)(hash * 31 + term->op);
}

static gboolean terms_equal(gconstpointer left, gconstpointer right) {
    const Term *a = left, *b = right;
    if (a->op != b->op || a->count != b->count)
        return false;
    if (a->op == TERM_CONSTANT)
        return a->min == b->min;
    if (a->op == TERM_VARIABLE)
        return a->scope[0] == b->scope[0];
    return memcmp(a->args, b->args, sizeof *a->args * a->count) == 0;
}

GHashTable *term_table_new(void) {
    return g_hash_table_new_full(hash_term, terms_equal, g_free, NULL);
}

// Copies `draft`, its arguments and its scope into one block.
static const Term *store(Problem *problem, const Term *draft) {
    size_t args_size = sizeof *draft->args * draft->count;
    size_t scope_size = sizeof *draft->scope * draft->scope_size;
    Term *term = g_malloc(sizeof *term + args_size + scope_size);
    char *tail = (char *)(term + 1);
    *term = *draft;
    term->id = (int)g_hash_table_size(problem->terms);
    term->size = 1;
    for (int i = 0; i < draft->count; i++)
        term->size += MIN(draft->args[i]->size, INT_MAX - term->size);
    term->args = args_size ? memcpy(tail, draft->args, args_size) : NULL;
    term->scope = scope_size ? memcpy(tail + args_size, draft->scope, scope_size) : NULL;
    g_hash_table_add(problem->terms, term);
    return term;
}

static const Term *intern_leaf(Problem *problem, Term draft) {
    const Term *known = g_hash_table_lookup(problem->terms, &draft);
    return known ? known : store(problem, &draft);
}

const Term *term_constant(Problem *problem, int64_t value) {
    return intern_leaf(problem, (Term){.op = TERM_CONSTANT, .min = value, .max = value});
}

const Term *term_variable(Problem *problem, VarId variable) {
    const ValueSet *domain = problem->variables[variable].domain;
    return intern_leaf(problem, (Term){.op = TERM_VARIABLE,
                                       .min = domain->min,
                                       .max = domain->max,
                                       .scope_size = 1,
                                       .scope = &variable});
}

// The term op(args) just as given, or its value when all of `args` are constants.
static const Term *intern(Problem *problem, TermOp op, const Term *const *args, int count) {
    Term draft = {.op = op, .count = count, .args = args};
    const Term *known = g_hash_table_lookup(problem->terms, &draft);
    if (known)
        return known;
    g_autofree Interval *ranges = g_new(Interval, count);
    g_autoptr(GArray) scope = g_array_new(false, false, sizeof(VarId));
    for (int i = 0; i < count; i++) {
        ranges[i] = (Interval){args[i]->min, args[i]->max};
        g_array_append_vals(scope, args[i]->scope, args[i]->scope_size);
    }
    Interval range = interval_apply(op, ranges, count);
    if (!scope->len)
        return term_constant(problem, range.min);
    draft.min = op >= TERM_EQ ? 0 : range.min;
    draft.max = op >= TERM_EQ ? 1 : range.max;
    draft.scope = &g_array_index(scope, VarId, 0);
    draft.scope_size = sort_distinct(&g_array_index(scope, VarId, 0), (int)scope->len);
    return store(problem, &draft);
}

// Variables in their order, then compound terms, then constants.
static int64_t sort_key(const Term *term) {
    if (term->op == TERM_VARIABLE)
        return term->scope[0];
    return (term->op == TERM_CONSTANT ? INT64_C(2) : INT64_C(1)) << 32 | term->id;
}

static int compare_terms(const void *a, const void *b) {
    int64_t x = sort_key(*(const Term *const *)a), y = sort_key(*(const Term *const *)b);
    return (x > y) - (x < y);
}

static void drop_repeats(GPtrArray *sorted) {
    guint kept = 0;
    for (guint i = 0; i < sorted->len; i++)
        if (!kept || sorted->pdata[i] != sorted->pdata[kept - 1])
            sorted->pdata[kept++] = sorted->pdata[i];
    g_ptr_array_set_size(sorted, (int)kept);
}

// A sum, minimum, maximum, conjunction or disjunction: flat and sorted, with one constant at most.
static const Term *make_associative(Problem *problem, TermOp op, const Term *const *args,
                                    int count) {
    g_autoptr(GPtrArray) parts = g_ptr_array_sized_new(count);
    Interval folded[2];
    bool has_constant = false;
    for (int i = 0; i < count; i++) {
        bool nested = args[i]->op == op;
        for (int j = 0; j < (nested ? args[i]->count : 1); j++) {
            const Term *part = nested ? args[i]->args[j] : args[i];
            if (part->op != TERM_CONSTANT) {
                g_ptr_array_add(parts, (void *)part);
                continue;
            }
            folded[has_constant] = (Interval){part->min, part->min};
            folded[0] = interval_apply(op, folded, 1 + has_constant);
            has_constant = true;
        }
    }
    int64_t neutral = op == TERM_AND, constant = has_constant ? folded[0].min : neutral;
    if (!parts->len || ((op == TERM_AND || op == TERM_OR) && constant != neutral))
        return term_constant(problem, constant);
    g_ptr_array_sort(parts, compare_terms);
    if (op != TERM_SUM)
        drop_repeats(parts);
    if (op == TERM_MIN || op == TERM_MAX ? has_constant : constant != neutral)
        g_ptr_array_add(parts, (void *)term_constant(problem, constant));
    if (parts->len == 1)
        return parts->pdata[0];
    return intern(problem, op, (const Term *const *)parts->pdata, (int)parts->len);
}

static const Term *make_product(Problem *problem, const Term *a, const Term *b) {
    if (b->op == TERM_CONSTANT || (a->op != TERM_CONSTANT && sort_key(b) < sort_key(a))) {
        const Term *first = b;
        b = a;
        a = first;
    }
    if (a->op == TERM_CONSTANT && (a->min == 0 || a->min == 1))
        return a->min ? b : a;
    if (a->op == TERM_CONSTANT && b->op == TERM_PRODUCT && b->args[0]->op == TERM_CONSTANT)
        return make_product(problem, make_product(problem, a, b->args[0]), b->args[1]);
    return intern(problem, TERM_PRODUCT, (const Term *[]){a, b}, 2);
}

static const Term *make_comparison(Problem *problem, TermOp op, const Term *a, const Term *b) {
    if (a == b)
        return term_constant(problem, op == TERM_EQ || op == TERM_LE);
    bool swap = (op == TERM_EQ || op == TERM_NE) && sort_key(b) < sort_key(a);
    return intern(problem, op, (const Term *[]){swap ? b : a, swap ? a : b}, 2);
}

static const Term *make_negation(Problem *problem, const Term *a) {
    static const TermOp opposite[] = {
        [TERM_EQ] = TERM_NE, [TERM_NE] = TERM_EQ,  [TERM_LE] = TERM_LT,
        [TERM_LT] = TERM_LE, [TERM_AND] = TERM_OR, [TERM_OR] = TERM_AND,
    };
    if (a->op == TERM_NOT)
        return a->args[0];
    if (a->op >= TERM_EQ && a->op <= TERM_LT)
        return make_comparison(problem, opposite[a->op], a->args[1], a->args[0]);
    if (a->op != TERM_AND && a->op != TERM_OR)
        return intern(problem, TERM_NOT, &a, 1);
    g_autofree const Term **negated = g_new(const Term *, a->count);
    for (int i = 0; i < a->count; i++)
        negated[i] = make_negation(problem, a->args[i]);
    return make_associative(problem, opposite[a->op], negated, a->count);
}

static const Term *make_alldifferent(Problem *problem, const Term *const *args, int count) {
    if (count < 2)
        return term_constant(problem, 1);
    if (count == 2)
        return make_comparison(problem, TERM_NE, args[0], args[1]);
    g_autofree const Term **sorted = g_memdup2(args, sizeof *args * count);
    qsort(sorted, count, sizeof *sorted, compare_terms);
    for (int i = 1; i < count; i++)
        if (sorted[i] == sorted[i - 1])
            return term_constant(problem, 0);
    return intern(problem, TERM_ALLDIFFERENT, sorted, count);
}

const Term *term_make(Problem *problem, TermOp op, const Term *const *args, int count) {
    switch (op) {
    case TERM_SUM:
    case TERM_MIN:
    case TERM_MAX:
    case TERM_AND:
    case TERM_OR:
        return make_associative(problem, op, args, count);
    case TERM_PRODUCT:
        return make_product(problem, args[0], args[1]);
    case TERM_EQ:
    case TERM_NE:
    case TERM_LE:
    case TERM_LT:
        return make_comparison(problem, op, args[0], args[1]);
    case TERM_NOT:
        return make_negation(problem, args[0]);
    case TERM_ALLDIFFERENT:
        return make_alldifferent(problem, args, count);
    default:
        return intern(problem, op, args, count);
    }
}

const Term *term_unary(Problem *problem, TermOp op, const Term *a) {
    return term_make(problem, op, &a, 1);
}

const Term *term_binary(Problem *problem, TermOp op, const Term *a, const Term *b) {
    return term_make(problem, op, (const Term *[]){a, b}, 2);
}

const Term *term_minus(Problem *problem, const Term *a, const Term *b) {
    return term_binary(problem, TERM_SUM, a, make_product(problem, term_constant(problem, -1), b));
}

const Term *term_has_value(Problem *problem, VarId variable, int value) {
    const Term *cell = term_variable(problem, variable);
    return make_comparison(problem, TERM_EQ, cell, term_constant(problem, value));
}

const Term *term_nogood(Problem *problem, const int *example) {
    g_autofree const Term **escapes = g_new(const Term *, problem->variable_count);
    int count = 0;
    for (VarId v = 0; v < problem->variable_count; v++)
        if (example[v] != HIDDEN)
            escapes[count++] = make_negation(problem, term_has_value(problem, v, example[v]));
    return make_associative(problem, TERM_OR, escapes, count);
}

void term_add_conjuncts(GPtrArray *conjuncts, const Term *condition) {
    if (condition->op == TERM_AND)
        for (int i = 0; i < condition->count; i++)
            g_ptr_array_add(conjuncts, (void *)condition->args[i]);
    else if (!condition->min)
        g_ptr_array_add(conjuncts, (void *)condition);
}
