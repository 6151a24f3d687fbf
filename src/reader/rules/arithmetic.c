// Comparisons, offsets, distances, multiples and orders.
#include "reader/rules/kinds.h"
#include "reader/rules/limit.h"
#include "reader/rules/operands.h"

#define ROLES_COMPARING (ROLES_BOUNDS | ROLES_DIRECTIONS)

static Operator mirrored(Operator op) {
    return op == OP_LT   ? OP_GT
           : op == OP_GT ? OP_LT
           : op == OP_LE ? OP_GE
           : op == OP_GE ? OP_LE
                         : op;
}

// Whether the clause compares how often labels occur: "Anna works more nights than Ben".
static bool compares_counts(const Builder *builder) {
    const Layout *layout = &builder->layout;
    const ValueSet *domain = layout->table->domain;
    bool of_numbers = layout->grid && builder_says(builder, "s"); // "as many 0s as 1s"
    return !frame_has(builder->frame, ROLES_DIRECTIONS) &&
           (of_numbers || !set_is_ordered(domain)) && !builder_says(builder, "< > =") &&
           (layout->value > 1 || builder_says(builder, "more fewer less many"));
}

static const Expr *count_facts(Builder *builder, Pattern pattern) {
    Loops loops = {0};
    if (!pattern_bind_axes(builder, &loops, &pattern))
        return NULL;
    return loops_wrap(builder->problem, &loops, CALL_COUNT, pattern_fact(builder, &pattern));
}

static const Expr *compare_counts(Builder *builder, Operator op) {
    g_autofree Patterns *patterns = g_new(Patterns, 2);
    if (!patterns_read(builder, ROLE_SUBJECT | ROLE_SCOPE, patterns) ||
        !patterns_read(builder, ROLE_OBJECT, &patterns[1]) || patterns->count > 1)
        return NULL;
    if (patterns[1].items[0].role != ROLE_NONE)
        patterns->items[patterns->count++] = patterns[1].items[0];
    patterns_inherit(patterns);
    if (!patterns_qualify(builder, patterns))
        return NULL;
    Pattern *a = &patterns->items[0], *b = &patterns->items[1];
    int person = a->layout.person;
    if (!patterns_spread(builder->problem, patterns, NO_DIMENSION)) { // "everyone has as many"
        *b = *a;
        if (person == NO_DIMENSION || !pattern_bind(builder, &builder->outer, a, person) ||
            !pattern_bind(builder, &builder->outer, b, person))
            return NULL;
        patterns->count = 2;
    }
    for (int d = 0; d <= a->layout.value; d++)
        if (a->slots[d].each && !a->slots[d].key &&
            !patterns_share(builder, &builder->outer, patterns, d))
            return NULL;
    const Expr *left = count_facts(builder, *a);
    return patterns->count == 2 ? make_binary(builder, op, left, count_facts(builder, *b)) : NULL;
}

// "The cheapest", "before all the others": an end of the scale, or beyond the rest of the list.
static const Expr *build_extreme(Builder *builder, Operands *operands, Operator op, bool denied) {
    Problem *problem = builder->problem;
    const Table *table = builder->layout.table;
    const Expr *subject = operands->subject.terms[0];
    bool cell = table->axis_count == 1 && subject->kind == EXPR_INDEX && !operands->places;
    bool others = cell && (builder_says(builder, "other others else rest") ||
                           operands->scale->size != table->size);
    int direction = frame_find(builder->frame, ROLES_DIRECTIONS, 0);
    if (op == OP_EQ || operands->subject.count > 1 ||
        (words_have(builder->frame->words, direction, "before after") &&
         !builder_says(builder, "other others else rest every all any")))
        return NULL;
    if (cell && builder_doubt(builder, DOUBT_FAIR) ? !others : others) {
        Loops loops = {0};
        const Expr *key = loops_add_members(builder, &loops, table->axes[0], table->axes[0]);
        if (!loops.count)
            return NULL;
        loops_filter(builder, &loops, make_binary(builder, OP_NE, key, subject->args[1]));
        const Expr *rule =
            loops_wrap(problem, &loops, CALL_FORALL,
                       make_binary(builder, op, subject, expr_index(problem, table, &key)));
        return denied ? make_not(problem, rule) : rule;
    }
    const ValueSet *scale = operands->scale;
    const Expr *end =
        expr_value(problem, scale, op == OP_LT || op == OP_LE ? scale->min : scale->max);
    return make_binary(builder, denied ? OP_NE : OP_EQ, subject, end);
}

static const Expr *lies_between(Builder *builder, const Expr *term, const Expr *low,
                                const void *data) {
    const Side *ends = data;
    const Expr *high = ends->terms[1], *ways[2];
    Operator op = ends->constant ? OP_LE : OP_LT;
    for (int i = 0; i < 2; i++)
        ways[i] = make_binary(builder, OP_AND, make_binary(builder, op, i ? high : low, term),
                              make_binary(builder, op, term, i ? low : high));
    bool ordered =
        ends->constant || builder_says(builder, "that") != builder_doubt(builder, DOUBT_FAIR);
    const Expr *inside = make_any(builder->problem, ways, ordered ? 1 : 2);
    return builder_denies(builder, ROLE_NOT) ? make_not(builder->problem, inside) : inside;
}

static const Expr *build_complaint(Builder *builder, const Operands *operands) {
    Limit limit = {.op = limit_comparison(builder, ROLES_COMPLAINTS)};
    if (operands->object.count)
        return operands_relate(builder, operands, false, compare_terms, &limit.op);
    limit_observe(builder, &limit, operands->scale->min, operands->scale->max);
    return make_binary(builder, limit.op, operands->subject.terms[0],
                       expr_value(builder->problem, operands->scale, (int)limit.number));
}

const Expr *build_compare(Builder *builder) {
    const Frame *frame = builder->frame;
    Operator op = limit_comparison(builder, ROLES_COMPARING);
    bool denied = builder_denies(builder, ROLE_NOT);
    if (compares_counts(builder)) {
        int object = frame_find(frame, ROLE_OBJECT, 0);
        if (object >= 0 && frame_word(frame, object)->sense == SENSE_NUMBER &&
            !builder->layout.grid)
            return build_count(builder);
        return compare_counts(builder, denied ? opposite_of(op) : op);
    }
    Operands operands;
    if (!operands_read(builder, &operands, false))
        return NULL;
    if (frame_has(frame, ROLES_COMPLAINTS))
        return build_complaint(builder, &operands);
    if (frame_has(frame, ROLE_RANGE) && operands.object.count == 2) {
        Side ends = operands.object;
        operands.object.count = 1;
        return operands_relate(builder, &operands, denied, lies_between, &ends);
    }
    if (!operands.object.count)
        return build_extreme(builder, &operands, op, denied);
    // A higher rank may be a lower number.
    if (builder_says(builder, "higher lower above below better worse") &&
        builder_says(builder, "rank ranks ranked finish finishes finished placed") !=
            builder_doubt(builder, DOUBT_FAR))
        op = mirrored(op);
    if (op == OP_LE && operands.object.constant && denied && builder_says(builder, "until till"))
        op = OP_LT; // "not until day 4" allows day 4
    if (op == OP_EQ && !builder_says(builder, "as same equal exactly"))
        builder->strain = DOUBT_FAR;
    op = denied ? opposite_of(op) : op;
    return operands_relate(builder, &operands, denied, compare_terms, &op);
}

// How far apart two operands are: "next to" is one step, and "two between them" is three.
static Limit read_separation(Builder *builder, const Operands *operands) {
    int step = set_step(operands->scale);
    bool gap = frame_has(builder->frame, ROLE_GAP);
    Limit limit = limit_read(builder, gap ? ROLE_GAP : ROLE_AMOUNT, gap ? 1 : step);
    int between = gap ? frame_find(builder->frame, ROLE_GAP, 0) : -1;
    // Two hours between two times are a difference; two seats between two people are not.
    bool times = gap && between + 1 < builder->frame->words->count &&
                 words_have(builder->frame->words, between + 1, "hour hours minute minutes");
    if (gap && (times == builder_doubt(builder, DOUBT_FAIR))) {
        limit.number = (limit.number + 1) * step;
        limit.last = (limit.last + 1) * step;
    } else if (limit.stated && limit.number % step) { // "two places later", on a scale of tens
        limit.number *= step;
        limit.last *= step;
    }
    if (!limit.stated && !gap && builder_says(builder, "same")) // "in the same or the next slot"
        limit.op = limit.op == OP_EQ || limit.op == OP_LE ? OP_LE : OP_GT;
    if (!limit.stated && gap && limit.bare)
        limit.op = limit.op == OP_EQ ? OP_GE : OP_LT;
    return limit;
}

typedef struct {
    Limit limit;
    bool above;
} Offset;

static const Expr *lies_beyond(Builder *builder, const Expr *a, const Expr *b, const void *data) {
    const Offset *offset = data;
    const Limit *limit = &offset->limit;
    if (limit->op == OP_IN)
        return limit_apply(
            builder, limit,
            make_binary(builder, OP_MINUS, offset->above ? a : b, offset->above ? b : a));
    return make_binary(builder, offset->above ? limit->op : mirrored(limit->op), a,
                       make_shifted(builder, b, offset->above ? limit->number : -limit->number));
}

const Expr *build_offset(Builder *builder) {
    const Frame *frame = builder->frame;
    const Layout *layout = &builder->layout;
    int direction = frame_find(frame, ROLES_DIRECTIONS, 0);
    if (direction < 0)
        return NULL;
    if (!frame_has(frame, ROLE_AMOUNT | ROLE_GAP) &&
        !builder_says(builder, "next adjacent consecutive consecutively row side back"))
        return build_compare(builder);
    // Labels that recur follow one another; they have no one place.
    if (layout->table->domain->enum_type && !set_is_ordered(layout->table->domain) &&
        (layout->value > 1 || layout->table->size > layout->table->domain->size))
        return build_follow(builder);
    Operands operands;
    if (!operands_read(builder, &operands, false))
        return NULL;
    Offset offset = {read_separation(builder, &operands), frame->roles[direction] == ROLE_ABOVE};
    Limit closed = limit_closed(offset.limit);
    if (closed.op == OP_LE &&
        builder_says(builder, "within") != builder_doubt(builder, DOUBT_CLOSE))
        offset.limit = (Limit){OP_IN, 1, closed.number, .stated = true};
    return operands_relate(builder, &operands, offset.limit.op == OP_NE, lies_beyond, &offset);
}

static const Expr *lies_apart(Builder *builder, const Expr *a, const Expr *b, const void *limit) {
    const Expr *difference = make_binary(builder, OP_MINUS, a, b);
    return limit_apply(builder, limit, expr_call(builder->problem, CALL_ABS, difference));
}

// Any two members of a list, or any two neighbouring cells of a grid.
static const Expr *all_lie_apart(Builder *builder) {
    const Table *table = builder->layout.table;
    Operands operands = {.scale = table->domain};
    if (builder_says(builder, "adjacent neighbouring neighboring touching neighbours neighbors") &&
        table->axis_count && !table->axes[0]->enum_type) {
        Limit limit = read_separation(builder, &operands);
        return neighbours_relate(builder, &(Pattern){.layout = builder->layout}, lies_apart,
                                 &limit);
    }
    if (table->axis_count != 1)
        return NULL;
    const Expr *source = expr_value_set(builder->problem, table->axes[0]), *keys[2];
    for (int i = 0; i < 2; i++)
        keys[i] = loops_add(builder, &builder->outer, table->axes[0], source);
    loops_filter(builder, &builder->outer, make_binary(builder, OP_LT, keys[0], keys[1]));
    Limit limit = read_separation(builder, &operands);
    return lies_apart(builder, expr_index(builder->problem, table, &keys[0]),
                      expr_index(builder->problem, table, &keys[1]), &limit);
}

const Expr *build_distance(Builder *builder) {
    Problem *problem = builder->problem;
    if (!frame_has(builder->frame, ROLES_SIDES))
        return all_lie_apart(builder);
    Operands operands;
    if (!operands_read(builder, &operands, true))
        return NULL;
    Limit limit = read_separation(builder, &operands);
    if (operands.object.count)
        return operands_relate(builder, &operands, limit.op == OP_NE, lies_apart, &limit);
    const Side *list = &operands.subject;
    if (list->count > 2 && !limit.stated && limit.op == OP_EQ) { // three in a row, in any order
        const Expr *terms = expr_list(problem, list->terms, list->count);
        limit.number *= list->count - 1;
        return limit_apply(builder, &limit,
                           expr_binary(problem, OP_MINUS, expr_call(problem, CALL_MAX, terms),
                                       expr_call(problem, CALL_MIN, terms)));
    }
    g_autoptr(GPtrArray) pairs = g_ptr_array_new();
    for (int i = 0; i < list->count; i++)
        for (int j = i + 1; j < list->count; j++)
            g_ptr_array_add(pairs,
                            (void *)lies_apart(builder, list->terms[i], list->terms[j], &limit));
    return make_all(problem, (const Expr **)pairs->pdata, (int)pairs->len);
}

typedef struct {
    Limit factor;
    bool half;
} Ratio;

static const Expr *is_multiple(Builder *builder, const Expr *a, const Expr *b, const void *data) {
    const Ratio *ratio = data;
    const Expr *factor = expr_number(builder->problem, ratio->factor.number);
    const Expr *scaled = make_binary(builder, OP_TIMES, factor, ratio->half ? a : b);
    return make_binary(builder, ratio->factor.op, ratio->half ? scaled : a,
                       ratio->half ? b : scaled);
}

const Expr *build_multiple(Builder *builder) {
    Operands operands;
    if (!operands_read(builder, &operands, false))
        return NULL;
    Ratio ratio = {limit_read(builder, ROLE_AMOUNT, 2), builder_says(builder, "half")};
    if (ratio.factor.op == OP_IN || ratio.factor.stated == ratio.half || ratio.factor.number == 1)
        return NULL;
    return operands_relate(builder, &operands, false, is_multiple, &ratio);
}

static const Expr *is_divisible(Builder *builder, const Expr *a, const Expr *divisor,
                                const void *op) {
    Problem *problem = builder->problem;
    return make_binary(builder, *(const Operator *)op, make_binary(builder, OP_MOD, a, divisor),
                       expr_number(problem, 0));
}

const Expr *build_divisible(Builder *builder) {
    Operands operands;
    if (!operands_read(builder, &operands, false))
        return NULL;
    Limit divisor = limit_read(builder, ROLE_AMOUNT, 2);
    if (!divisor.stated && !builder_says(builder, "even odd evens odds"))
        return NULL;
    if (!operands.object.count)
        operands.object = (Side){1, {expr_number(builder->problem, divisor.number)}, false, true};
    return divisor.op == OP_EQ || divisor.op == OP_NE
               ? operands_relate(builder, &operands, builder_denies(builder, ROLE_NOT),
                                 is_divisible, &divisor.op)
               : NULL;
}

// "Each row increases"
static const Expr *order_cells(Builder *builder, Operator op) {
    g_autofree Patterns *patterns = g_new(Patterns, 1);
    if (!patterns_read(builder, ROLES_MENTIONS, patterns) || !patterns_qualify(builder, patterns))
        return NULL;
    Pattern cell = patterns->items[0];
    int axis = cell.layout.value - 1;
    while (axis >= 0 && !slot_is_free(&cell.slots[axis]))
        axis--;
    for (int a = 0; a < cell.layout.value; a++)
        if (a != axis && !pattern_bind(builder, &builder->outer, &cell, a))
            return NULL;
    Pattern next = cell;
    if (axis < 0 || patterns->count > 1 || !pattern_bind_steps(builder, &cell, &next, axis, 1))
        return NULL;
    return make_binary(builder, op, pattern_cell(builder, &cell), pattern_cell(builder, &next));
}

const Expr *build_chain(Builder *builder) {
    Operator op = frame_has(builder->frame, ROLE_ABOVE) ? OP_GT : OP_LT;
    if (builder_denies(builder, ROLE_NOT))
        op = opposite_of(op);
    else if (builder_says(builder, "sorted") != builder_doubt(builder, DOUBT_FAIR))
        op = op == OP_LT ? OP_LE : OP_GE;
    int first = frame_find(builder->frame, ROLE_SUBJECT, 0);
    if (first < 0 || frame_find(builder->frame, ROLE_SUBJECT, first + 1) < 0)
        return order_cells(builder, op);
    Operands operands;
    if (!operands_read(builder, &operands, true))
        return NULL;
    const Side *list = &operands.subject;
    const Expr *steps[MAX_PATTERNS];
    for (int i = 1; i < list->count; i++)
        steps[i - 1] = make_binary(builder, op, list->terms[i - 1], list->terms[i]);
    return make_all(builder->problem, steps, list->count - 1);
}
