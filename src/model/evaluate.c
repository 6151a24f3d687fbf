// The plain evaluator: what a term is worth on an example.
#include "model/interval.h"

enum {
    FEW_ARGUMENTS = 16,
    // A flattened term shares its parts so much that it is vast as a tree. Past this size, the
    // values of its larger parts are remembered.
    LARGE_TERM = 50000,
    REMEMBERED_PART = 100,
};

static Interval range_on(const Term *term, const int *example) {
    if (term->op == TERM_VARIABLE && example && example[term->scope[0]] != HIDDEN)
        return (Interval){example[term->scope[0]], example[term->scope[0]]};
    if (!term->count)
        return (Interval){term->min, term->max};
    if (term->op == TERM_AND || term->op == TERM_OR) {
        int64_t decisive = term->op == TERM_OR;
        bool open = false;
        for (int i = 0; i < term->count; i++) {
            Interval part = range_on(term->args[i], example);
            if (part.min == part.max && part.min == decisive)
                return part;
            open |= part.min != part.max;
        }
        return open ? (Interval){0, 1} : (Interval){!decisive, !decisive};
    }
    Interval few[FEW_ARGUMENTS];
    g_autofree Interval *many = term->count > FEW_ARGUMENTS ? g_new(Interval, term->count) : NULL;
    Interval *args = many ? many : few;
    for (int i = 0; i < term->count; i++)
        args[i] = range_on(term->args[i], example);
    return interval_apply(term->op, args, term->count);
}

static Interval range_remembered(const Term *term, const int *example, GHashTable *known) {
    if (term->size < REMEMBERED_PART)
        return range_on(term, example);
    const Interval *found = g_hash_table_lookup(known, term);
    if (found)
        return *found;
    g_autofree Interval *args = g_new(Interval, term->count);
    for (int i = 0; i < term->count; i++)
        args[i] = range_remembered(term->args[i], example, known);
    Interval range = interval_apply(term->op, args, term->count);
    g_hash_table_insert(known, (void *)term, g_memdup2(&range, sizeof range));
    return range;
}

// A list of small parts is no slower as a tree, and can stop at the first that decides it.
static bool is_tangled(const Term *term) {
    return term->size > LARGE_TERM && term->size / term->count > LARGE_TERM / REMEMBERED_PART;
}

static Interval range_of_tangle(const Term *term, const int *example) {
    g_autoptr(GHashTable) known = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return range_remembered(term, example, known);
}

bool term_is_shown(const Term *term, const int *example) {
    for (int i = 0; i < term->scope_size; i++)
        if (example[term->scope[i]] == HIDDEN)
            return false;
    return true;
}

// The learners call this millions of times, so the common operators skip the intervals.
int64_t term_value(const Term *term, const int *example) {
    const Term *const *args = term->args;
    int64_t total = 0;
    if (is_tangled(term))
        return range_of_tangle(term, example).min;
    switch (term->op) {
    case TERM_CONSTANT:
        return term->min;
    case TERM_VARIABLE:
        return example[term->scope[0]];
    case TERM_SUM:
        for (int i = 0; i < term->count; i++)
            total += term_value(args[i], example);
        return total;
    case TERM_PRODUCT:
        return term_value(args[0], example) * term_value(args[1], example);
    case TERM_ABS:
        total = term_value(args[0], example);
        return ABS(total);
    case TERM_EQ:
        return term_value(args[0], example) == term_value(args[1], example);
    case TERM_NE:
        return term_value(args[0], example) != term_value(args[1], example);
    case TERM_LE:
        return term_value(args[0], example) <= term_value(args[1], example);
    case TERM_LT:
        return term_value(args[0], example) < term_value(args[1], example);
    case TERM_AND:
    case TERM_OR:
        for (int i = 0; i < term->count; i++)
            if (term_value(args[i], example) == (term->op == TERM_OR))
                return term->op == TERM_OR;
        return term->op == TERM_AND;
    default:
        return range_on(term, example).min;
    }
}

Truth term_judge(const Term *term, const int *example) {
    if (example && term_is_shown(term, example))
        return term_value(term, example) ? TRUTH_TRUE : TRUTH_FALSE;
    Interval range = (is_tangled(term) ? range_of_tangle : range_on)(term, example);
    return range.min ? TRUTH_TRUE : range.max ? TRUTH_OPEN : TRUTH_FALSE;
}
