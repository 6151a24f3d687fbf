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
    Interval positions = source.kind == VALUE_SET ? ground_narrow(grounder, expr, level, source.set)
                                                  : (Interval){0, source.array->count - 1};
    int first = (int)positions.min, count = (int)MAX(positions.max - first + 1, 0);
    Binding binding = {.name = generator->name, .outer = grounder->bindings};
    bool ok = grounder_spend(grounder, expr, count);
    int64_t start = grounder->steps;
    grounder->bindings = &binding;
    for (int i = 0; i < count && ok; i++) {
        binding.value = source.kind == VALUE_SET
                            ? value_of_member(source.set, set_member(source.set, first + i))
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
