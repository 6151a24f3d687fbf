#include "reader/rules/kinds.h"
#include "reader/rules/limit.h"
#include "reader/rules/operands.h"

enum {
    MAX_WRITTEN_OUT = 4 // terms that are joined by +
};

#define MULTIPLYING "product multiply multiplied multiplying"

// The number in "2x" or "3 times x", where x is the variable at `index`; or -1.
static int find_coefficient(const Frame *frame, int index) {
    int at = index - 1 - words_have(frame->words, index - 1, "times");
    bool found = at >= 0 && frame_word(frame, index)->sense == SENSE_VARIABLE &&
                 frame_word(frame, at)->sense == SENSE_NUMBER;
    return found && words_find(frame->words, "plus + minus -") >= 0 ? at : -1;
}

static const Expr *sum_of_pattern(Builder *builder, Pattern pattern) {
    Loops none = {0};
    if (pattern.slots[pattern.layout.value].members)
        return NULL;
    if (pattern_size(&pattern) == 1)
        return pattern_bind_axes(builder, &none, &pattern) ? pattern_cell(builder, &pattern) : NULL;
    const Expr *cells = builder_says(builder, MULTIPLYING) ? NULL : pattern_cells(builder, pattern);
    return cells ? expr_call(builder->problem, CALL_SUM, cells) : NULL;
}

// The sum of the cells of some patterns, and in `size` their number.
static const Expr *add_cells(Builder *builder, const Pattern *patterns, int count, int64_t *size) {
    const Frame *frame = builder->frame;
    Problem *problem = builder->problem;
    const Expr *terms[MAX_PATTERNS], *total = NULL;
    bool plain = !builder_says(builder, MULTIPLYING);
    for (int i = 0; i < count; i++) {
        int word = patterns[i].word, coefficient = find_coefficient(frame, word);
        *size += pattern_size(&patterns[i]);
        terms[i] = sum_of_pattern(builder, patterns[i]);
        if (coefficient >= 0)
            terms[i] =
                make_binary(builder, OP_TIMES,
                            expr_number(problem, frame_word(frame, coefficient)->number), terms[i]);
        bool taken = words_have(frame->words, (coefficient >= 0 ? coefficient : word) - 1, "minus");
        Operator op = builder_says(builder, MULTIPLYING) ? OP_TIMES : taken ? OP_MINUS : OP_PLUS;
        total = i ? make_binary(builder, op, total, terms[i]) : terms[i];
        plain &= !taken;
    }
    return total && plain && count > MAX_WRITTEN_OUT
               ? expr_call(problem, CALL_SUM, expr_list(problem, terms, count))
               : total;
}

static bool names_cells(const Builder *builder, Role role) {
    FOR_EACH_WORD (i, builder->frame, role)
        if (word_is_name(frame_word(builder->frame, i)))
            return true;
    return false;
}

// What the total is compared with: a limit, or the sum of the object's cells.
static const Expr *compare_total(Builder *builder, Limit limit, const Pattern *summed,
                                 const Expr *total, int64_t size) {
    const ValueSet *domain = builder->layout.table->domain;
    if (builder_says(builder, "average averages mean")) {
        limit.number *= size;
        limit.last *= size;
    }
    limit_observe(builder, &limit, size * domain->min, size * domain->max);
    if (limit.stated)
        return limit_apply(builder, &limit, total);
    g_autofree Patterns *others = g_new(Patterns, 1);
    if (!names_cells(builder, ROLE_OBJECT) || !patterns_read(builder, ROLE_OBJECT, others) ||
        others->items[0].role == ROLE_NONE)
        return NULL;
    for (int i = 0; i < others->count; i++)
        for (int a = 0; a < others->items[i].layout.value; a++)
            if (others->items[i].layout.table == summed->layout.table &&
                !others->items[i].slots[a].members)
                others->items[i].slots[a] = summed->slots[a];
    return make_binary(builder, limit.op, total,
                       add_cells(builder, others->items, others->count, &size));
}

static Limit read_limit(Builder *builder) {
    const Frame *frame = builder->frame;
    Limit limit = limit_read(builder, ROLE_OBJECT | ROLE_AMOUNT, 0);
    if (!frame_has(frame, ROLES_BOUNDS | ROLES_COMPLAINTS) && frame_has(frame, ROLES_DIRECTIONS) &&
        limit.op != OP_IN) {
        Operator op = limit_comparison(builder, ROLES_DIRECTIONS);
        limit.op = limit.op == OP_NE ? opposite_of(op) : op;
    }
    return limit;
}

const Expr *build_sum(Builder *builder) {
    const Layout *layout = &builder->layout;
    if (!set_is_numeric(layout->table->domain))
        return builder->frame->kind == KIND_SUM ? build_count(builder) : NULL;
    for (int i = 0; i < builder->frame->words->count; i++)
        if (find_coefficient(builder->frame, i) >= 0)
            builder->used[find_coefficient(builder->frame, i)] = true;
    g_autofree Patterns *patterns = g_new(Patterns, 1);
    if (!patterns_read(builder, ROLE_SUBJECT | ROLE_SCOPE, patterns))
        return NULL;
    patterns_inherit(patterns);
    if (builder_says(builder, MULTIPLYING))
        patterns_spread(builder->problem, patterns, NO_DIMENSION);
    if (!patterns_qualify(builder, patterns))
        return NULL;
    Pattern *first = &patterns->items[0];
    if (!patterns_fill(builder, patterns))
        return NULL;
    for (int a = 0; a < first->layout.value; a++)
        if (first->slots[a].each && !patterns_share(builder, &builder->outer, patterns, a))
            return NULL;
    Limit limit = read_limit(builder);
    int totals = first->diagonal ? patterns->count : 1;
    const Expr *rules[2];
    for (int i = 0; i < totals; i++) {
        int64_t size = 0;
        const Expr *total = add_cells(builder, first + i, patterns->count / totals, &size);
        rules[i] = total ? compare_total(builder, limit, first, total, size) : NULL;
    }
    return make_all(builder->problem, rules, totals);
}
