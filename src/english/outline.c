#include "english/expand.h"
#include "english/loops.h"

static const Node *outline(Outliner *outliner, const Expr *expr);

static Node *node_new(Outliner *outliner, NodeKind kind, int count) {
    Node *node = speech_alloc(outliner->speech, sizeof *node + sizeof *node->args * count);
    *node = (Node){.kind = kind, .count = count, .args = (const Node **)(node + 1)};
    return node;
}

static void set_argument(Node *node, int place, const Node *argument) {
    node->args[place] = argument;
    node->variable |= argument->variable;
}

static Node *outline_arguments(Outliner *outliner, NodeKind kind, const Expr *expr) {
    Node *node = node_new(outliner, kind, expr->count);
    for (int i = 0; i < expr->count; i++)
        set_argument(node, i, outline(outliner, expr->args[i]));
    return node;
}

bool node_equal(const Node *a, const Node *b) {
    bool same = a->kind == b->kind && a->op == b->op && a->function == b->function &&
                a->number == b->number && a->enum_type == b->enum_type && a->set == b->set &&
                !g_strcmp0(a->name, b->name) && a->layout == b->layout && a->loop == b->loop &&
                a->count == b->count && !a->loop_count && !b->loop_count;
    for (int i = 0; same && i < a->count; i++)
        same = node_equal(a->args[i], b->args[i]);
    return same;
}

static bool is_table(const char *name, const void *speech) {
    return g_hash_table_contains(((const Speech *)speech)->tables, name);
}

static bool is_not_global(const char *name, const void *problem) {
    return !problem_has_name(problem, name);
}

static Node *node_of_value(Outliner *outliner, Value value) {
    Node *node = node_new(outliner, value.kind == VALUE_SET ? NODE_SET : NODE_VALUE, 0);
    node->number = value.number;
    node->boolean = value.boolean;
    node->set = value.kind == VALUE_SET ? value.set : NULL;
    node->enum_type = node->set ? node->set->enum_type : value.enum_type;
    return node;
}

// The number that `expr` is in each row; NULL when it is not always one. The caller frees it.
static int64_t *evaluate_column(Outliner *outliner, const Expr *expr, Value *last) {
    g_autofree int64_t *column = g_new(int64_t, outliner->rows->len);
    for (guint i = 0; i < outliner->rows->len; i++) {
        if (!outliner_evaluate(outliner, outliner->rows->pdata[i], expr, last) ||
            last->kind != VALUE_SCALAR || last->term)
            return NULL;
        column[i] = last->number;
    }
    return g_steal_pointer(&column);
}

// Whether the column is always `slope` times the loop's face plus one `offset`.
static bool follows(const Outliner *outliner, const int64_t *column, const Loop *loop, int slope,
                    int64_t *offset) {
    for (guint i = 0; i < outliner->rows->len; i++) {
        int64_t rest = column[i] - (loop ? slope * row_face(outliner->rows->pdata[i], loop) : 0);
        if (i && rest != *offset)
            return false;
        *offset = rest;
    }
    return true;
}

// `expr` as a fixed value or set, or as a loop plus a number. NULL when it is none of these.
static Node *fold(Outliner *outliner, const Expr *expr) {
    Value value;
    if (expr_mentions(expr, is_table, outliner->speech))
        return NULL;
    if (outliner_evaluate(outliner, NULL, expr, &value))
        return value.kind == VALUE_ARRAY ? NULL : node_of_value(outliner, value);
    if (outliner->lettered || !expr_mentions(expr, is_not_global, outliner->speech->problem))
        return NULL;
    g_autofree int64_t *column = evaluate_column(outliner, expr, &value);
    int64_t offset = 0;
    if (column && follows(outliner, column, NULL, 0, &offset))
        return node_of_value(outliner, value);
    for (guint i = 0; column && !value.boolean && i < outliner->loops->len; i++) {
        Loop *loop = outliner->loops->pdata[i];
        if (loop->kind != LOOP_WINDOW && follows(outliner, column, loop, 1, &offset)) {
            Node *node = node_new(outliner, NODE_LOOP, 0);
            node->loop = loop;
            node->number = offset;
            node->enum_type = loop->values->enum_type;
            loop->uses++;
            return node;
        }
    }
    return NULL;
}

// Whether `expr` is known to lie within low..high.
static bool stays_within(Outliner *outliner, const Expr *expr, int64_t low, int64_t high) {
    for (guint i = 0; outliner->rows && i < outliner->rows->len; i++) {
        Value value;
        if (!outliner_evaluate(outliner, outliner->rows->pdata[i], expr, &value))
            return false;
        if (value.kind == VALUE_SCALAR && ((value.term ? value.term->min : value.number) < low ||
                                           (value.term ? value.term->max : value.number) > high))
            return false;
    }
    return outliner->rows != NULL;
}

static const Node *outline_name(Outliner *outliner, const Expr *expr) {
    for (guint i = outliner->loops->len; outliner->lettered && i-- > 0;) {
        Loop *loop = outliner->loops->pdata[i];
        if (!g_str_equal(loop->name, expr->name))
            continue;
        Value value = {0};
        if (outliner->rows && outliner->rows->len)
            outliner_evaluate(outliner, outliner->rows->pdata[0], expr, &value);
        Node *node = node_new(outliner, NODE_LOOP, 0);
        node->loop = loop;
        node->boolean = value.boolean;
        node->enum_type = value.enum_type;
        return node;
    }
    outliner->failed |=
        !outliner->lettered && !problem_has_name(outliner->speech->problem, expr->name);
    Node *node = node_new(outliner, NODE_NAME, 0);
    node->name = expr->name;
    node->variable = is_table(expr->name, outliner->speech);
    return node;
}

static const Node *outline_key(Outliner *outliner, const Layout *layout, int a, const Expr *expr) {
    const ValueSet *axis = layout->axes[a];
    if (expr->kind == EXPR_WHOLE)
        return node_of_value(outliner, (Value){.kind = VALUE_SET, .set = axis});
    bool inside = !axis->members && stays_within(outliner, expr, axis->min, axis->max);
    outliner->speech->may_leave_table |= !inside;
    if (outliner->lettered)
        return outline(outliner, expr);

    const Node *key = fold(outliner, expr);
    key = key ? key : outline(outliner, expr);
    if (key->kind == NODE_LOOP) {
        Loop *loop = key->loop;
        outliner->failed |= !inside || layout->bracketed || !loop->keyed ||
                            !noun_equal(loop->noun, layout->axis_nouns[a]) ||
                            (key->number && loop->kind != LOOP_EACH);
        loop->spoken |= loop->slope != 0;
    } else {
        outliner->failed |= !key->variable && key->kind != NODE_VALUE && key->kind != NODE_CELL;
    }
    for (guint i = 0; i < outliner->loops->len && !outliner->failed; i++) {
        Loop *loop = outliner->loops->pdata[i];
        if (noun_equal(loop->noun, layout->axis_nouns[a]) && (key->loop != loop || key->number))
            loop->spoken = true;
    }
    return key;
}

// grid[i, i] or grid[i, n + 1 - i], all the way across: both keys become the loop.
static bool try_diagonal(Outliner *outliner, const Expr *expr, Node *cell) {
    const ValueSet *rows = cell->layout->axes[0], *columns = cell->layout->axes[1];
    Loop *loop = cell->args[0]->loop;
    if (!loop || loop->kind != LOOP_EACH || loop->uses > 1 || cell->args[0]->number ||
        !set_equal(loop->values, rows) || columns->size != rows->size || columns->members)
        return false;
    Value last;
    g_autofree int64_t *column = evaluate_column(outliner, expr->args[2], &last);
    for (int slope = 1; column && slope >= -1; slope -= 2) {
        int64_t offset = 0;
        if (follows(outliner, column, loop, slope, &offset) &&
            slope * (int64_t)rows->min + offset == (slope > 0 ? columns->min : columns->max)) {
            loop->slope = slope;
            set_argument(cell, 1, cell->args[0]);
            return true;
        }
    }
    return false;
}

static const Node *outline_cell(Outliner *outliner, const Layout *layout, const Expr *expr) {
    Node *cell = node_new(outliner, NODE_CELL, layout->axis_count);
    cell->layout = layout;
    cell->boolean = layout->boolean;
    cell->variable = layout->variable;
    cell->enum_type = layout->enum_type;
    for (int a = 0; a < layout->axis_count; a++) {
        bool diagonal = a == 1 && layout->grid && !outliner->lettered && !outliner->failed &&
                        try_diagonal(outliner, expr, cell);
        if (!diagonal)
            set_argument(cell, a, outline_key(outliner, layout, a, expr->args[a + 1]));
    }
    return cell;
}

static const Node *outline_reference(Outliner *outliner, const Expr *expr) {
    bool indexed = expr->kind == EXPR_INDEX;
    const Expr *source = indexed ? expr->args[0] : expr;
    const Layout *layout =
        source->kind == EXPR_NAME ? find_layout(outliner->speech, source->name) : NULL;
    if (layout && layout->axis_count == expr->count - indexed)
        return outline_cell(outliner, layout, expr);
    if (!indexed)
        return outline_name(outliner, expr);
    outliner->speech->may_leave_table = true;
    return outline_arguments(outliner, NODE_ITEM, expr);
}

static const Node *negative(Outliner *outliner, const Node *operand) {
    if (operand->kind == NODE_VALUE)
        return node_of_value(outliner, (Value){.number = -operand->number});
    Node *node = node_new(outliner, NODE_NEGATE, 1);
    set_argument(node, 0, operand);
    return node;
}

static bool are_conditions(const Node *list) {
    bool conditions = true;
    for (int i = 0; i < list->count; i++)
        conditions &= list->args[i]->boolean;
    return conditions;
}

static const Node *outline_operation(Outliner *outliner, const Expr *expr) {
    g_autoptr(GPtrArray) links = chain_links(expr);
    Node *node = node_new(outliner, NODE_OPERATION, (int)links->len + 1);
    node->op = expr->op == OP_MINUS ? OP_PLUS : expr->op;
    node->boolean = expr->op <= OP_IN;
    for (int i = 0; i < node->count; i++) {
        const Expr *link = links->pdata[links->len - MAX(i, 1)];
        const Node *operand = outline(outliner, link->args[i > 0]);
        set_argument(node, i, i && link->op == OP_MINUS ? negative(outliner, operand) : operand);
    }
    if (node->op == OP_PLUS && are_conditions(node)) {
        node->kind = NODE_AGGREGATE;
        node->function = CALL_COUNT;
    }
    if (expr->op == OP_DIV || expr->op == OP_MOD) {
        bool above = stays_within(outliner, expr->args[1], 1, INT64_MAX);
        node->positive = stays_within(outliner, expr->args[0], 0, INT64_MAX) &&
                         stays_within(outliner, expr->args[1], 0, INT64_MAX);
        outliner->speech->may_divide_by_zero |=
            !above && !stays_within(outliner, expr->args[1], INT64_MIN, -1);
    }
    return node;
}

static void outline_items(Outliner *outliner, const Expr *list, Node *node) {
    g_autoptr(GPtrArray) outer_rows = outliner->rows ? g_ptr_array_ref(outliner->rows) : NULL;
    guint first = outliner->loops->len;
    for (int i = 0; i < list->generator_count; i++) {
        const Generator *generator = &list->generators[i];
        const Node *source = outliner->lettered ? outline(outliner, generator->source) : NULL;
        Loop *loop = outliner_open_loop(outliner, generator);
        loop->source = source;
        node->variable |= source && source->variable;
        if (generator->where && outliner->lettered)
            loop->filter = outline(outliner, generator->where);
        if (generator->where)
            outliner_filter(outliner, generator->where);
    }
    if (list->generator_count && !outliner->lettered)
        outliner_classify_loops(outliner, list, first, outer_rows->len);
    for (int i = 0; i < list->count; i++)
        set_argument(node, i, outline(outliner, list->args[i]));
    outliner_close_loops(outliner, first, node);
    g_clear_pointer(&outliner->rows, g_ptr_array_unref);
    outliner->rows = g_steal_pointer(&outer_rows);
}

static const Node *outline_aggregate(Outliner *outliner, const Expr *expr) {
    Function function = expr->function;
    Node *node = node_new(outliner, NODE_AGGREGATE, expr->args[0]->count);
    node->function = function;
    node->boolean = function < CALL_SUM || function > CALL_MAX;
    outline_items(outliner, expr->args[0], node);
    if (function == CALL_SUM && are_conditions(node))
        node->function = CALL_COUNT;
    if (node->count && (function == CALL_MIN || function == CALL_MAX))
        node->enum_type = node->args[0]->enum_type;
    if (node->loop_count || function > CALL_EXISTS)
        return node;
    if (node->count < 2)
        return node->count ? node->args[0]
                           : node_of_value(outliner, (Value){.boolean = true,
                                                             .number = function == CALL_FORALL});
    node->kind = NODE_OPERATION;
    node->op = function == CALL_FORALL ? OP_AND : OP_OR;
    return node;
}

static const Node *outline_by_kind(Outliner *outliner, const Expr *expr) {
    Node *node;
    switch (expr->kind) {
    case EXPR_NUMBER:
    case EXPR_BOOL:
        return node_of_value(outliner,
                             (Value){.number = expr->number, .boolean = expr->kind == EXPR_BOOL});
    case EXPR_NAME:
    case EXPR_INDEX:
        return outline_reference(outliner, expr);
    case EXPR_BINARY:
        return outline_operation(outliner, expr);
    case EXPR_NEGATE:
        return outline_arguments(outliner, NODE_NEGATE, expr);
    case EXPR_NOT:
        node = outline_arguments(outliner, NODE_NOT, expr);
        node->boolean = true;
        return node;
    case EXPR_IF:
        node = outline_arguments(outliner, NODE_IF, expr);
        node->boolean = node->args[1]->boolean && node->args[2]->boolean;
        node->enum_type = node->args[1]->enum_type;
        return node;
    case EXPR_LIST:
    case EXPR_SET:
        node = node_new(outliner, expr->kind == EXPR_SET ? NODE_MEMBERS : NODE_LIST, expr->count);
        outline_items(outliner, expr, node);
        return node;
    case EXPR_CALL:
        if (is_aggregate(expr))
            return outline_aggregate(outliner, expr);
        if (expr->function == CALL_BOOL2INT && expr->count == 1)
            return outline(outliner, expr->args[0]);
        node = outline_arguments(outliner, NODE_CALL, expr);
        node->function = expr->function;
        node->name = expr->name;
        return node;
    default:
        node = node_new(outliner, NODE_NAME, 0);
        node->name = "..";
        return node;
    }
}

// A loop as a value: "that nurse", or "that value plus 1". One that also picks cells, as in
// q[i] + i, is clearer with its letter.
static const Node *loop_as_value(Outliner *outliner, Node *reference) {
    outliner->failed |= reference->loop->keyed;
    if (!reference->number)
        return reference;
    Node *sum = node_new(outliner, NODE_OPERATION, 2);
    sum->op = OP_PLUS;
    set_argument(sum, 0, reference);
    set_argument(sum, 1, node_of_value(outliner, (Value){.number = reference->number}));
    reference->number = 0;
    return sum;
}

static const Node *outline(Outliner *outliner, const Expr *expr) {
    if (outliner->failed)
        return node_new(outliner, NODE_VALUE, 0);
    // demand[d] says more than the numbers that it stands for, even if they happen to count up.
    bool lookup =
        expr->kind == EXPR_INDEX && expr_mentions(expr, is_not_global, outliner->speech->problem);
    Node *folded = lookup ? NULL : fold(outliner, expr);
    if (!folded)
        return outline_by_kind(outliner, expr);
    return folded->kind == NODE_LOOP ? loop_as_value(outliner, folded) : folded;
}

// NULL when the rule cannot be said without letters.
static const Node *attempt(Speech *speech, const Expr *rule, bool lettered) {
    g_autoptr(GPtrArray) guards = g_ptr_array_new();
    g_autoptr(GPtrArray) loops = g_ptr_array_new();
    Outliner outliner = {
        .speech = speech,
        .grounder = {.problem = speech->problem, .memory = speech->memory, .guards = guards},
        .loops = loops,
        .rows = g_ptr_array_new(),
        .lettered = lettered,
    };
    g_ptr_array_add(outliner.rows, NULL);
    speech->may_divide_by_zero = speech->may_leave_table = false;
    const Node *node = outline(&outliner, rule);
    g_ptr_array_unref(outliner.rows);
    return outliner.failed ? NULL : node;
}

const Node *outline_rule(Speech *speech, const Expr *rule) {
    const Node *node = attempt(speech, rule, false);
    return node ? node : attempt(speech, rule, true);
}
