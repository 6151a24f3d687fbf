// Noun phrases for values and lists: "the sum of a and b", "3 times the rent".
#include "english/speech.h"

static const Tone PLAINLY = {MOOD_IS, false};

// Loops' letters and numbers alone read best as a formula: 3 × i + r.
static bool is_formula(const Node *node) {
    if (node->kind == NODE_LOOP)
        return node->loop->kind == LOOP_LETTER;
    bool formula = node->kind == NODE_VALUE || node->kind == NODE_NEGATE ||
                   is_operation(node, OP_PLUS) || is_operation(node, OP_TIMES);
    for (int i = 0; formula && i < node->count; i++)
        formula = is_formula(node->args[i]);
    return formula;
}

const char *say_operand(Speech *speech, const Node *node) {
    bool closed = node->kind <= NODE_CELL && !(node->kind == NODE_SET && node->set->size > 1) &&
                  (!node->boolean || node->kind == NODE_VALUE);
    const char *words = say_amount(speech, node);
    return closed ? words : say(speech, "(%s)", words);
}

const char *say_operands(Speech *speech, const Node *const *nodes, int count,
                         const char *conjunction) {
    g_autofree const char **items = g_new(const char *, count);
    for (int i = 0; i < count; i++)
        items[i] = say_operand(speech, nodes[i]);
    return say_list(speech, items, count, conjunction);
}

const Node *plain_cell(const Node *list, const Node *item) {
    if (!list->loop_count || item->kind != NODE_CELL)
        return NULL;
    for (int i = 0; i < list->loop_count; i++) {
        const Loop *loop = list->loops[i];
        bool own_key = false;
        for (int a = 0; a < item->count; a++)
            own_key |= item->args[a]->loop == loop;
        if (loop->kind == LOOP_LETTER || loop->spoken || !own_key)
            return NULL;
    }
    return item;
}

const char *say_items(Speech *speech, const Node *list) {
    if (!list->loop_count) {
        const char *region = say_region(speech, list->args, list->count);
        return region ? region : say_operands(speech, list->args, list->count, "and");
    }
    const Node *cell = plain_cell(list, list->args[0]);
    if (cell && !cell->boolean)
        return say_both(speech, say_cell(speech, cell, true), say_across(speech, list, cell));
    cell = list->args[0];
    if (cell->kind == NODE_CELL && cell->count && !cell->boolean && !cell->layout->bracketed &&
        !cell->layout->numbered)
        return say(speech, "%s (%s)", say_cell(speech, cell, true), say_across(speech, list, NULL));
    return say(speech, "the values of %s (%s)", say_operand(speech, list->args[0]),
               say_across(speech, list, NULL));
}

static bool is_negative(const Node *term) {
    return term->kind == NODE_NEGATE || (term->kind == NODE_VALUE && term->number < 0);
}

static const char *say_term(Speech *speech, const Node *term, bool formula) {
    bool product = formula && is_operation(term, OP_TIMES);
    return product ? say_amount(speech, term) : say_operand(speech, term);
}

static const char *say_sum(Speech *speech, const Node *sum) {
    bool formula = is_formula(sum), plain = !formula;
    for (int i = 0; i < sum->count; i++)
        plain &= !is_negative(sum->args[i]) && sum->args[i]->kind != NODE_VALUE;
    if (plain)
        return say(speech, "the sum of %s", say_items(speech, sum));
    g_autofree const char **terms = g_new(const char *, sum->count);
    terms[0] = say_term(speech, sum->args[0], formula);
    for (int i = 1; i < sum->count; i++) {
        const Node *term = sum->args[i];
        if (!is_negative(term))
            terms[i] = say_both(speech, formula ? "+" : "plus", say_term(speech, term, formula));
        else
            terms[i] =
                say_both(speech, formula ? "-" : "minus",
                         term->kind == NODE_VALUE ? say_value(speech, NULL, -term->number)
                                                  : say_term(speech, term->args[0], formula));
    }
    return say_joined(speech, terms, sum->count, " ");
}

static const char *say_product(Speech *speech, const Node *product) {
    bool swap = product->args[1]->kind == NODE_VALUE;
    const Node *factor = product->args[swap];
    const char *other = say_operand(speech, product->args[!swap]);
    if (is_formula(product))
        return say(speech, "%s × %s", say_operand(speech, factor), other);

    return say(speech, "%s times %s", say_operand(speech, factor), other);
}

static const char *say_operation(Speech *speech, const Node *node) {
    if (node->op == OP_PLUS)
        return say_sum(speech, node);
    if (node->op == OP_TIMES)
        return say_product(speech, node);
    const char *a = say_operand(speech, node->args[0]), *b = say_operand(speech, node->args[1]);
    switch (node->op) {
    case OP_DIV:
        return say(speech, "%s divided by %s (rounded %s)", a, b,
                   node->positive ? "down" : "toward zero");
    case OP_MOD:
        if (!node->positive)
            speech_note(speech, "A remainder has the sign of the number that is divided.");
        return say(speech, "the remainder of %s divided by %s", a, b);
    case OP_RANGE:
        return say(speech, "the values from %s to %s", a, b);
    case OP_DIFF:
        return say(speech, "the values that are in %s but not in %s", a, b);
    case OP_UNION:
        return say(speech, "the values that are in %s or in %s", a, b);
    default:
        return say(speech, "%s followed by %s", a, b);
    }
}

static const char *say_aggregate(Speech *speech, const Node *node) {
    if (node->function == CALL_COUNT)
        return say_number_of(speech, node);
    const char *result = "sum";
    if (node->function != CALL_SUM && node->enum_type)
        result = node->function == CALL_MIN ? "earliest" : "latest";
    else if (node->function != CALL_SUM && node->count == 2)
        result = node->function == CALL_MIN ? "smaller" : "larger";
    else if (node->function != CALL_SUM)
        result = node->function == CALL_MIN ? "smallest" : "largest";
    if (node->loop_count && !plain_cell(node, node->args[0]))
        return say(speech, "the %s, %s, of %s", result, say_across(speech, node, NULL),
                   say_operand(speech, node->args[0]));
    return say(speech, "the %s of %s", result, say_items(speech, node));
}

static const char *say_call(Speech *speech, const Node *call) {
    const Node *only = call->count == 1 ? call->args[0] : NULL;
    if (call->function == CALL_ABS && only && is_operation(only, OP_PLUS) && only->count == 2 &&
        only->args[1]->kind == NODE_NEGATE)
        return say(speech, "the distance between %s and %s", say_operand(speech, only->args[0]),
                   say_operand(speech, only->args[1]->args[0]));
    const char *operands = say_operands(speech, call->args, call->count, "and");
    switch (call->function) {
    case CALL_ABS:
        return say(speech, "%s without its sign", operands);
    case CALL_CARD:
    case CALL_LENGTH:
        return say(speech, "the number of items in %s", operands);
    case CALL_INDEX_SET:
        return say(speech, "the positions in %s", operands);
    case CALL_PREDICATE:
        return say(speech, "%s of %s", say_name(speech, call->name), operands);
    default:
        if (call->count < 2)
            return say(speech, "the items of %s in one list", operands);
        return say(speech, "a table over %s that holds %s in order",
                   say_operands(speech, call->args, call->count - 1, "by"),
                   say_operand(speech, call->args[call->count - 1]));
    }
}

static const char *say_set(Speech *speech, const ValueSet *set) {
    if (set->members || set->size <= 2)
        return say_members(speech, set, "and");
    return say(speech, "the values from %s to %s", say_value(speech, set->enum_type, set->min),
               say_value(speech, set->enum_type, set->max));
}

const char *say_amount(Speech *speech, const Node *node) {
    if (node->boolean && node->kind != NODE_VALUE)
        return say(speech, "1 if %s, otherwise 0", say_closed(speech, node, PLAINLY));
    switch (node->kind) {
    case NODE_VALUE:
        return say_value(speech, node->enum_type, node->number);
    case NODE_SET:
        return say_set(speech, node->set);
    case NODE_NAME:
        return say_name(speech, node->name);
    case NODE_LOOP:
        return say_reference(speech, node->loop, 0);
    case NODE_CELL:
        return say_cell(speech, node, false);
    case NODE_ITEM:
        return say(speech, "the item at %s in %s",
                   say_operands(speech, node->args + 1, node->count - 1, "by"),
                   say_operand(speech, node->args[0]));
    case NODE_NEGATE:
        return say(speech, "%s%s", is_formula(node) ? "-" : "the negative of ",
                   say_operand(speech, node->args[0]));
    case NODE_IF:
        return say(speech, "%s if %s, otherwise %s", say_operand(speech, node->args[1]),
                   say_closed(speech, node->args[0], PLAINLY), say_operand(speech, node->args[2]));
    case NODE_MEMBERS:
        return say(speech, "%s, without repeats", say_items(speech, node));
    case NODE_OPERATION:
        return say_operation(speech, node);
    case NODE_AGGREGATE:
        return say_aggregate(speech, node);
    case NODE_CALL:
        return say_call(speech, node);
    default:
        return say_items(speech, node);
    }
}
