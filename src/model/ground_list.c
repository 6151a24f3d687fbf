// Grounding of lists and of loops over generators.
#include "model/grounder.h"

static bool append_item(Grounder *grounder, const Expr *expr, GArray *items) {
    Value item;
    if (!grounder_spend(grounder, expr, STEPS_PER_ITEM) || !ground(grounder, expr, &item))
        return false;
    if (item.kind == VALUE_ARRAY)
        return expr_fail(expr, grounder->error, "a list cannot hold another list");
    g_array_append_val(items, item);
    return true;
}

// Whether it is sums and products of numbers and of names other than `name`.
static bool is_plain_without(const Expr *expr, const char *name) {
    for (; expr->kind == EXPR_BINARY; expr = expr->args[0])
        if (expr->op < OP_PLUS || expr->op > OP_TIMES || !is_plain_without(expr->args[1], name))
            return false;
    return expr->kind == EXPR_NUMBER || (expr->kind == EXPR_NAME && !g_str_equal(expr->name, name));
}

// Keeps the members m of a range for which `m op bound` can hold.
static bool narrow_by(Grounder *grounder, Operator op, const Expr *bound, const char *name,
                      ValueSet *range) {
    Value value;
    if (op < OP_EQ || op > OP_GE || op == OP_NE || !is_plain_without(bound, name))
        return true;
    if (!ground_scalar(grounder, bound, &value))
        return false;
    int64_t min = range->min, max = range->max;
    if (!value.term && op != OP_LT && op != OP_LE)
        min = CLAMP(value.number + (op == OP_GT), min, max + 1);
    if (!value.term && op != OP_GT && op != OP_GE)
        max = CLAMP(value.number - (op == OP_LT), min - 1, max);
    range->min = (int)min;
    range->max = (int)max;
    range->size = (int)MAX(max - min + 1, 0);
    return true;
}

static bool is_name(const Expr *expr, const char *name) {
    return expr->kind == EXPR_NAME && g_str_equal(expr->name, name);
}

// Skips members that `where` would turn down, so that `d, e in Day where e = d + 1`, which is how
// MiniZinc steps along an enum, takes a step a day and not one for each pair of days.
static bool narrow(Grounder *grounder, const Expr *where, const char *name, ValueSet *range) {
    static const Operator mirrored[] = {[OP_EQ] = OP_EQ, [OP_NE] = OP_NE, [OP_LT] = OP_GT,
                                        [OP_LE] = OP_GE, [OP_GT] = OP_LT, [OP_GE] = OP_LE};
    for (; where->kind == EXPR_BINARY && where->op == OP_AND; where = where->args[0])
        if (!narrow(grounder, where->args[1], name, range))
            return false;
    if (where->kind != EXPR_BINARY || where->op > OP_GE || !range->size)
        return true;
    if (is_name(where->args[0], name))
        return narrow_by(grounder, where->op, where->args[1], name, range);
    return !is_name(where->args[1], name) ||
           narrow_by(grounder, mirrored[where->op], where->args[0], name, range);
}

// Refuses a loop early when the rounds so far show that it will end far past the limit.
static bool check_pace(Grounder *grounder, const Expr *expr, int64_t steps, int done, int count) {
    enum {
        MARGIN = 4 // the first rounds of a triangular loop are its longest
    };
    return steps < MAX_STEPS / 10 || done < MARGIN ||
           steps * count / done < (int64_t)MARGIN * MAX_STEPS ||
           grounder_spend(grounder, expr, MAX_STEPS);
}

static bool generate(Grounder *grounder, const Expr *expr, int level, GArray *items);

// Goes on to the next generator, if the `where` of this one lets the values bound so far through.
static bool generate_where(Grounder *grounder, const Expr *expr, int level, GArray *items) {
    const Expr *where = expr->generators[level].where;
    Value passes = {.number = true};
    if (where && !ground_truth(grounder, where, &passes))
        return false;
    if (passes.term)
        return expr_fail(where, grounder->error,
                         "a 'where' that depends on a variable is not supported; use '->'");
    return !passes.number || generate(grounder, expr, level + 1, items);
}

static bool generate(Grounder *grounder, const Expr *expr, int level, GArray *items) {
    if (level == expr->generator_count)
        return append_item(grounder, expr->args[0], items);
    const Generator *generator = &expr->generators[level];
    Value source;
    if (!ground(grounder, generator->source, &source))
        return false;
    if (source.kind == VALUE_SCALAR)
        return expr_fail(generator->source, grounder->error, "expected a set or a list after 'in'");
    ValueSet narrowed;
    if (source.kind == VALUE_SET && !source.set->members && generator->where) {
        narrowed = *source.set;
        source.set = &narrowed;
        if (!narrow(grounder, generator->where, generator->name, &narrowed))
            return false;
    }
    int count = source.kind == VALUE_SET ? source.set->size : source.array->count;
    Binding binding = {.name = generator->name, .outer = grounder->bindings};
    bool ok = grounder_spend(grounder, expr, count);
    int64_t start = grounder->steps;
    grounder->bindings = &binding;
    for (int i = 0; i < count && ok; i++) {
        binding.value = source.kind == VALUE_SET
                            ? value_of_member(source.set, set_member(source.set, i))
                            : source.array->items[i];
        ok = generate_where(grounder, expr, level, items) &&
             check_pace(grounder, expr, grounder->steps - start, i + 1, count);
    }
    grounder->bindings = binding.outer;
    return ok;
}

bool ground_list(Grounder *grounder, const Expr *expr, const Array **array) {
    GArray *items = g_array_new(false, false, sizeof(Value));
    bool ok = !expr->generator_count || generate(grounder, expr, 0, items);
    for (int i = 0; !expr->generator_count && i < expr->count && ok; i++)
        ok = append_item(grounder, expr->args[i], items);
    int count = (int)items->len;
    void *block = g_array_free(items, false);
    g_ptr_array_add(grounder->memory, block);
    *array = grounder_array(grounder, block, count);
    return ok;
}
