// Grounding of the unary and binary operators.
#include "model/grounder.h"
#include "model/set.h"

static bool apply_binary(Grounder *grounder, const Expr *expr, TermOp op, Value a, Value b,
                         Value *value) {
    return value_apply(grounder, expr, op, (Value[]){a, b}, 2, value);
}

static bool negate(Grounder *grounder, const Expr *expr, Value *value) {
    return apply_binary(grounder, expr, TERM_PRODUCT, (Value){.number = -1}, *value, value);
}

static bool invert(Grounder *grounder, const Expr *expr, Value *value) {
    Value operand = *value;
    return value_apply(grounder, expr, TERM_NOT, &operand, 1, value);
}

static bool continues_chain(const Expr *expr, Operator op) {
    return expr->kind == EXPR_BINARY && (expr->op == op || (op == OP_PLUS && expr->op == OP_MINUS));
}

// a + b - c, a /\ b /\ c or a \/ b \/ c as one term, however long it is.
static bool ground_chain(Grounder *grounder, const Expr *expr, Operator op, Value *value) {
    TermOp whole = op == OP_PLUS ? TERM_SUM : op == OP_AND ? TERM_AND : TERM_OR;
    g_autoptr(GPtrArray) links = g_ptr_array_new();
    const Expr *first = expr;
    for (; continues_chain(first, op); first = first->args[0])
        g_ptr_array_add(links, (void *)first);
    int count = (int)links->len + 1;
    g_autofree Value *operands = g_new(Value, count);
    for (int i = 0; i < count; i++) {
        const Expr *link = i ? links->pdata[count - 1 - i] : NULL;
        const Expr *operand = link ? link->args[1] : first;
        if (!(whole == TERM_SUM ? ground_scalar : ground_truth)(grounder, operand, &operands[i]))
            return false;
        if (link && link->op == OP_MINUS && !negate(grounder, link, &operands[i]))
            return false;
        if (whole != TERM_SUM && !operands[i].term && operands[i].number == (whole == TERM_OR)) {
            *value = operands[i];
            return true;
        }
    }
    return value_apply(grounder, expr, whole, operands, count, value);
}

static bool ground_implication(Grounder *grounder, const Expr *expr, Value *value) {
    bool reversed = expr->op == OP_IMPLIED_BY;
    Value consequence;
    if (!ground_truth(grounder, expr->args[reversed], value) || !invert(grounder, expr, value))
        return false;
    if (!value->term && value->number)
        return true;
    return ground_truth(grounder, expr->args[!reversed], &consequence) &&
           apply_binary(grounder, expr, TERM_OR, *value, consequence, value);
}

static bool check_same_enum(Grounder *grounder, const Expr *expr, const Enum *a, const Enum *b) {
    return !a || !b || a == b ||
           expr_fail(expr, grounder->error, "a value of %s cannot be compared with one of %s",
                     a->name, b->name);
}

// condition = true is the condition, and condition = false its opposite.
static bool compare_with_truth(Grounder *grounder, const Expr *expr, bool equal, Value condition,
                               Value truth, Value *value) {
    *value = condition;
    return equal == (truth.number != 0) || invert(grounder, expr, value);
}

// x[i] = y is "if i = 1 then x[1] = y, and so on": short clauses, in place of a sum of products.
static bool compare_values(Grounder *grounder, const Expr *expr, TermOp op, Value a, Value b,
                           Value *value) {
    const Lookup *lookup = a.lookup ? a.lookup : b.lookup;
    if (!lookup || (a.lookup && b.lookup))
        return apply_binary(grounder, expr, op, a, b, value);
    g_autofree Value *cases = g_new(Value, lookup->count);
    for (int i = 0; i < lookup->count; i++) {
        Value item = lookup->items[i], test;
        Value otherwise =
            value_of_truth(term_unary(grounder->problem, TERM_NOT, lookup->conditions[i]));
        if (!compare_values(grounder, expr, op, a.lookup ? item : a, a.lookup ? b : item, &test) ||
            !apply_binary(grounder, expr, TERM_OR, otherwise, test, &cases[i]))
            return false;
    }
    return value_apply(grounder, expr, TERM_AND, cases, lookup->count, value);
}

static bool ground_comparison(Grounder *grounder, const Expr *expr, Value *value) {
    static const TermOp term_ops[] = {
        [OP_IFF] = TERM_EQ, [OP_XOR] = TERM_NE, [OP_EQ] = TERM_EQ, [OP_NE] = TERM_NE,
        [OP_LT] = TERM_LT,  [OP_LE] = TERM_LE,  [OP_GT] = TERM_LT, [OP_GE] = TERM_LE,
    };
    Value sides[2];
    bool logical = expr->op == OP_IFF || expr->op == OP_XOR;
    for (int i = 0; i < 2; i++)
        if (!(logical ? ground_truth : ground_scalar)(grounder, expr->args[i], &sides[i]))
            return false;
    if (!check_same_enum(grounder, expr, sides[0].enum_type, sides[1].enum_type))
        return false;
    TermOp op = term_ops[expr->op];
    if (sides[0].boolean && sides[1].boolean && (op == TERM_EQ || op == TERM_NE))
        for (int i = 0; i < 2; i++)
            if (!sides[i].term)
                return compare_with_truth(grounder, expr, op == TERM_EQ, sides[!i], sides[i],
                                          value);
    bool swap = expr->op == OP_GT || expr->op == OP_GE;
    return compare_values(grounder, expr, op, sides[swap], sides[!swap], value);
}

static bool is_between(Grounder *grounder, const Expr *expr, Value item, Value low, Value high,
                       Value *value) {
    return apply_binary(grounder, expr, TERM_LE, low, item, &low) &&
           apply_binary(grounder, expr, TERM_LE, item, high, &high) &&
           apply_binary(grounder, expr, TERM_AND, low, high, value);
}

static bool ground_membership(Grounder *grounder, const Expr *expr, Value *value) {
    const Expr *source = expr->args[1];
    Value item, low, high;
    if (!ground_scalar(grounder, expr->args[0], &item))
        return false;
    // The ends of a range may be variables here, unlike anywhere else.
    if (source->kind == EXPR_BINARY && source->op == OP_RANGE)
        return ground_scalar(grounder, source->args[0], &low) &&
               ground_scalar(grounder, source->args[1], &high) &&
               check_same_enum(grounder, expr, item.enum_type, low.enum_type) &&
               is_between(grounder, expr, item, low, high, value);
    // A named range may be far too wide to list.
    Value named = {0};
    if (source->kind == EXPR_NAME && !ground(grounder, source, &named))
        return false;
    if (named.kind == VALUE_SET && !named.set->members)
        return check_same_enum(grounder, expr, item.enum_type, named.set->enum_type) &&
               is_between(grounder, expr, item, (Value){.number = named.set->min},
                          (Value){.number = named.set->max}, value);
    const Array *members;
    if (!(source->kind == EXPR_SET ? ground_list : ground_items)(grounder, source, &members))
        return false;
    g_autofree Value *matches = g_new(Value, members->count);
    for (int i = 0; i < members->count; i++) {
        if (members->items[i].kind != VALUE_SCALAR)
            return expr_fail(source, grounder->error, "expected a set of values after 'in'");
        if (!check_same_enum(grounder, expr, item.enum_type, members->items[i].enum_type) ||
            !apply_binary(grounder, expr, TERM_EQ, item, members->items[i], &matches[i]))
            return false;
    }
    return value_apply(grounder, expr, TERM_OR, matches, members->count, value);
}

static bool ground_range(Grounder *grounder, const Expr *expr, Value *value) {
    Value ends[2];
    for (int i = 0; i < 2; i++)
        if (!ground(grounder, expr->args[i], &ends[i]) ||
            !grounder_check_member(grounder, expr->args[i], ends[i]))
            return false;
    const Enum *type = ends[0].enum_type == ends[1].enum_type ? ends[0].enum_type : NULL;
    *value = grounder_set(grounder, set_from_range((int)ends[0].number, (int)ends[1].number, type));
    return true;
}

static bool ground_set_operator(Grounder *grounder, const Expr *expr, Value *value) {
    const ValueSet *a, *b;
    if (!ground_set(grounder, expr->args[0], &a) || !ground_set(grounder, expr->args[1], &b) ||
        !grounder_spend(grounder, expr, (int64_t)a->size + b->size))
        return false;
    int *members = grounder_alloc(grounder, sizeof *members * (a->size + b->size)), count = 0;
    for (int i = 0; i < a->size; i++)
        if (set_position(b, set_member(a, i)) < 0)
            members[count++] = set_member(a, i);
    for (int i = 0; expr->op == OP_UNION && i < b->size; i++)
        members[count++] = set_member(b, i);
    *value = grounder_set(grounder, set_from_members(members, count, (a->size ? a : b)->enum_type));
    return true;
}

static bool ground_concatenation(Grounder *grounder, const Expr *expr, Value *value) {
    const Array *a, *b;
    if (!ground_items(grounder, expr->args[0], &a) || !ground_items(grounder, expr->args[1], &b) ||
        !grounder_spend(grounder, expr, (int64_t)a->count + b->count))
        return false;
    int count = a->count + b->count;
    Value *items = grounder_alloc(grounder, sizeof *items * count);
    for (int i = 0; i < count; i++)
        items[i] = i < a->count ? a->items[i] : b->items[i - a->count];
    *value = (Value){.kind = VALUE_ARRAY, .array = grounder_array(grounder, items, count)};
    return true;
}

static bool ground_scaling(Grounder *grounder, const Expr *expr, Value *value) {
    Value a, b;
    if (!ground_scalar(grounder, expr->args[0], &a) || !ground_scalar(grounder, expr->args[1], &b))
        return false;
    if (expr->op == OP_TIMES)
        return apply_binary(grounder, expr, TERM_PRODUCT, a, b, value);
    if (b.term || !b.number)
        grounder_guard(grounder, expr,
                       term_binary(grounder->problem, TERM_NE, value_term(grounder, b),
                                   term_constant(grounder->problem, 0)));
    return apply_binary(grounder, expr, expr->op == OP_DIV ? TERM_DIV : TERM_MOD, a, b, value);
}

bool ground_operator(Grounder *grounder, const Expr *expr, Value *value) {
    if (expr->kind == EXPR_NOT)
        return ground_truth(grounder, expr->args[0], value) && invert(grounder, expr, value);
    if (expr->kind == EXPR_NEGATE)
        return ground_scalar(grounder, expr->args[0], value) && negate(grounder, expr, value);
    switch (expr->op) {
    case OP_AND:
    case OP_OR:
        return ground_chain(grounder, expr, expr->op, value);
    case OP_PLUS:
    case OP_MINUS:
        return ground_chain(grounder, expr, OP_PLUS, value);
    case OP_IMPLIES:
    case OP_IMPLIED_BY:
        return ground_implication(grounder, expr, value);
    case OP_IN:
        return ground_membership(grounder, expr, value);
    case OP_RANGE:
        return ground_range(grounder, expr, value);
    case OP_UNION:
    case OP_DIFF:
        return ground_set_operator(grounder, expr, value);
    case OP_CONCAT:
        return ground_concatenation(grounder, expr, value);
    case OP_TIMES:
    case OP_DIV:
    case OP_MOD:
        return ground_scaling(grounder, expr, value);
    default:
        return ground_comparison(grounder, expr, value);
    }
}
