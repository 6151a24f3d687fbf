#include <string.h>

#include "words/rules/kinds.h"
#include "words/rules/limit.h"
#include "words/rules/operands.h"

enum {
    MAX_WRITTEN_OUT = 4 // terms that are joined by +
};

static const Expr *add_terms(Problem *problem, const Expr *const *terms, int count) {
    return count <= MAX_WRITTEN_OUT
               ? expr_join(problem, OP_PLUS, terms, count)
               : expr_call(problem, CALL_SUM, expr_list(problem, terms, count));
}

// The sum of the cells of some patterns, and in `size` their number.
static const Expr *add_cells(Builder *builder, Patterns *patterns, int64_t *size) {
    const Expr *terms[MAX_PATTERNS];
    for (int i = 0; i < patterns->count; i++) {
        Pattern *pattern = &patterns->items[i];
        if (pattern->slots[pattern->layout.value].members)
            return NULL;
        *size += pattern_size(pattern);
        Loops none = {0};
        bool lone = pattern_size(pattern) == 1 && pattern_bind_axes(builder, &none, pattern);
        const Expr *cells =
            lone ? pattern_cell(builder, pattern) : pattern_cells(builder, *pattern);
        if (!cells)
            return NULL;
        terms[i] = lone ? cells : expr_call(builder->problem, CALL_SUM, cells);
    }
    return add_terms(builder->problem, terms, patterns->count);
}

// With no subject and no table, "the total" is that of all the numbers.
static void add_all_variables(Builder *builder, Patterns *patterns) {
    const GPtrArray *tables = builder->problem->tables;
    patterns->count = 0;
    for (guint t = 0; t < tables->len && tables->len <= MAX_PATTERNS; t++)
        if (set_is_numeric(((const Table *)tables->pdata[t])->domain))
            patterns->items[patterns->count++] = (Pattern){.layout = layout_of(tables->pdata[t])};
}

static bool names_cells(const Builder *builder, Role role) {
    FOR_EACH_WORD (i, builder->frame, role)
        if (word_is_name(frame_word(builder->frame, i)))
            return true;
    return false;
}

static const Expr *compare_total(Builder *builder, const Patterns *summed, const Expr *total,
                                 int64_t size) {
    const Frame *frame = builder->frame;
    const ValueSet *domain = builder->layout.table->domain;
    Limit limit = limit_read(builder, ROLE_OBJECT | ROLE_AMOUNT, 0);
    if (frame->kind == KIND_SUM && !frame_has(frame, ROLES_BOUNDS | ROLES_COMPLAINTS) &&
        frame_has(frame, ROLES_DIRECTIONS)) {
        Operator op = limit_comparison(builder, ROLES_DIRECTIONS);
        limit.op = limit.op == OP_NE ? opposite_of(op) : op;
    }
    limit_observe(builder, &limit, size * domain->min, size * domain->max);
    if (limit.stated)
        return limit_apply(builder, &limit, total);
    g_autofree Patterns *others = g_new(Patterns, 1);
    if (!names_cells(builder, ROLE_OBJECT) || !patterns_read(builder, ROLE_OBJECT, others))
        return NULL;
    for (int i = 0; i < others->count; i++)
        for (int a = 0; a < others->items[i].layout.value; a++)
            if (others->items[i].layout.table == summed->items[0].layout.table &&
                !others->items[i].slots[a].members)
                others->items[i].slots[a] = summed->items[0].slots[a];
    return make_binary(builder, limit.op, total, add_cells(builder, others, &size));
}

const Expr *build_sum(Builder *builder) {
    const Layout *layout = &builder->layout;
    if (!set_is_numeric(layout->table->domain))
        return builder->frame->kind == KIND_SUM ? build_count(builder) : NULL;
    g_autofree Patterns *patterns = g_new(Patterns, 1);
    if (!patterns_read(builder, ROLE_SUBJECT | ROLE_SCOPE, patterns))
        return NULL;
    patterns_inherit(patterns);
    if (!patterns_qualify(builder, patterns))
        return NULL;
    Pattern *first = &patterns->items[0];
    if (!layout->value && !first->located)
        add_all_variables(builder, patterns);
    for (int a = 0; a < first->layout.value && patterns->count; a++)
        if (first->slots[a].each && !patterns_share(builder, &builder->outer, patterns, a))
            return NULL;
    int64_t size = 0;
    if (first->diagonal && patterns->count == 2) {
        const Expr *both[2];
        bool used[MAX_WORDS];
        memcpy(used, builder->used, sizeof used);
        for (int i = 0; i < 2; i++) {
            memcpy(builder->used, used, sizeof used);
            *first = patterns->items[i];
            patterns->count = 1;
            const Expr *total = add_cells(builder, patterns, &size);
            both[i] = compare_total(builder, patterns, total, size);
        }
        return make_all(builder->problem, both, 2);
    }
    const Expr *total = patterns->count ? add_cells(builder, patterns, &size) : NULL;
    return total ? compare_total(builder, patterns, total, size) : NULL;
}
