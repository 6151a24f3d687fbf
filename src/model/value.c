// Building the values that grounding passes around.
#include "model/error.h"
#include "model/grounder.h"
#include "model/interval.h"
#include "model/set.h"

// Merging the variables of two terms is quicker than a step.
enum {
    VARIABLES_PER_STEP = 2
};

bool expr_fail(const Expr *expr, GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error_literal(error, TACIT_ERROR, ERROR_INPUT, cause);
    if (expr->file)
        g_prefix_error(error, "%s:%d:%d: ", expr->file, expr->line, expr->column);
    return false;
}

bool grounder_spend(Grounder *grounder, const Expr *expr, int64_t steps) {
    grounder->steps += steps;
    if (!grounder->problem->source)
        grounder->problem->file_steps += steps;
    if (grounder->steps <= MAX_STEPS && grounder->problem->file_steps <= MAX_STEPS)
        return true;
    expr_fail(expr, grounder->error, "this %s too large: it takes over %d steps to write out",
              grounder->steps > MAX_STEPS ? "is" : "makes the file", MAX_STEPS);
    if (grounder->error)
        (*grounder->error)->code = ERROR_LIMIT;
    return false;
}

void *grounder_alloc(Grounder *grounder, size_t size) {
    void *block = g_malloc0(size);
    g_ptr_array_add(grounder->memory, block);
    return block;
}

void grounder_guard(Grounder *grounder, const Expr *expr, const Term *condition) {
    Truth truth = term_judge(condition, NULL);
    if (truth == TRUTH_TRUE)
        return;
    if (condition->op == TERM_CONSTANT && !grounder->undefined)
        grounder->undefined = expr;
    g_ptr_array_add(grounder->guards, (void *)condition);
}

const Array *grounder_array(Grounder *grounder, const Value *items, int count) {
    Array *array = grounder_alloc(grounder, sizeof *array);
    const ValueSet *axis = grounder_set(grounder, set_from_range(1, count, NULL)).set;
    *array = (Array){.axis_count = 1, .axes = {axis}, .count = count, .items = items};
    return array;
}

Value grounder_set(Grounder *grounder, ValueSet set) {
    ValueSet *kept = grounder_alloc(grounder, sizeof set);
    *kept = set;
    return (Value){.kind = VALUE_SET, .set = kept};
}

bool grounder_check_member(Grounder *grounder, const Expr *expr, Value value) {
    if (value.kind != VALUE_SCALAR || value.term)
        return expr_fail(expr, grounder->error, "a set holds fixed values, not variables or lists");
    if (value.number < -MAX_VALUE || value.number > MAX_VALUE)
        return expr_fail(expr, grounder->error, "a set's values must lie between -%d and %d",
                         MAX_VALUE, MAX_VALUE);
    return true;
}

const Term *value_term(Grounder *grounder, Value value) {
    return value.term ? value.term : term_constant(grounder->problem, value.number);
}

Value value_of_term(const Term *term) {
    return term->op == TERM_CONSTANT ? (Value){.number = term->min} : (Value){.term = term};
}

Value value_of_truth(const Term *term) {
    Value value = value_of_term(term);
    value.boolean = true;
    return value;
}

Value value_of_member(const ValueSet *set, int member) {
    return (Value){.number = member, .enum_type = set->enum_type, .boolean = set->boolean};
}

bool value_apply(Grounder *grounder, const Expr *expr, TermOp op, const Value *operands, int count,
                 Value *value) {
    Interval range;
    // Loop counters are worked out here, so that they leave no terms behind.
    if (count == 2 && !operands[0].term && !operands[1].term) {
        int64_t a = operands[0].number, b = operands[1].number;
        range = interval_apply(op, (Interval[]){{a, a}, {b, b}}, 2);
        *value = (Value){.number = range.min};
    } else {
        g_autofree const Term **terms = g_new(const Term *, count);
        int64_t size = 0;
        for (int i = 0; i < count; i++) {
            terms[i] = value_term(grounder, operands[i]);
            size += 1 + (terms[i]->op == op ? terms[i]->count : 0) +
                    terms[i]->scope_size / VARIABLES_PER_STEP;
        }
        if (!grounder_spend(grounder, expr, size))
            return false;
        const Term *term = term_make(grounder->problem, op, terms, count);
        if (term->size > MAX_STEPS)
            return grounder_spend(grounder, expr, term->size);
        range = (Interval){term->min, term->max};
        *value = value_of_term(term);
    }
    value->boolean = op >= TERM_EQ;
    if (range.min <= -TERM_HUGE || range.max >= TERM_HUGE)
        return expr_fail(expr, grounder->error, "this can reach 2^61, which is too large a number");
    return true;
}

Value value_choose(Grounder *grounder, const Term *const *conditions, const Value *items,
                   int count) {
    bool boolean = true;
    for (int i = 0; i < count; i++)
        boolean &= items[i].boolean;
    g_autofree const Term **cases = g_new(const Term *, count);
    for (int i = 0; i < count; i++)
        cases[i] = term_binary(grounder->problem, boolean ? TERM_AND : TERM_PRODUCT, conditions[i],
                               value_term(grounder, items[i]));
    Value chosen =
        value_of_term(term_make(grounder->problem, boolean ? TERM_OR : TERM_SUM, cases, count));
    chosen.boolean = boolean;
    chosen.enum_type = count ? items[0].enum_type : NULL;
    return chosen;
}
