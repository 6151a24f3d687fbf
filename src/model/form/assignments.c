// From the assignments that a scope selects to the cells of a table.
#include "model/form/expander.h"

// One assignment, while loops run over them all.
typedef struct {
    Expander *x;
    const FormScope *scope;
    const TableSchema *table;
    Quantifier *quantifier;
    GHashTable *members;   // Dimension to its fixed member: the axes, and values that are looped
    const Expr *condition; // on the cells, for it to be an assignment
    const Expr *whole;
} Assignment;

const TableSchema *scope_table(Expander *x, const FormScope *scope, const Dimension *needed) {
    g_autoptr(GPtrArray) narrowed = scope_dimensions(scope);
    return schema_table_about(x->schema, scope->table, narrowed, needed);
}

static const Expr *fact_at(Expander *x, const Dimension *fact, const Expr *const *keys) {
    const Expr *args[MAX_AXES + 1] = {expr_name(x->problem, fact->name)};
    for (int k = 0; k < fact->key_count; k++)
        args[k + 1] = keys[k];
    if (!fact->declared) {
        // The file has no name for it, so its values are written out.
        const ValueSet *set = fact->keys[0]->set;
        if (fact->key_count > 1 || set->members)
            return expander_fail(x, "declare the fact \"%s\" in the file", fact->name);
        const Expr *list = build_list(x, fact->values, set->size);
        if (set->enum_type)
            return build_lookup(x, expr_value_set(x->problem, set), list, keys[0]);
        return build_lookup(x, NULL, list,
                            build_plus(x, build_ordinal(x, fact->keys[0], keys[0]), 1 - set->min));
    }
    return expr_make(x->problem,
                     (Expr){.kind = EXPR_INDEX, .count = fact->key_count + 1, .args = args});
}

const Expr *fact_in_scope(Expander *x, const FormScope *scope, const Dimension *fact) {
    const Expr *keys[MAX_AXES] = {NULL};
    for (int k = 0; k < fact->key_count; k++) {
        const Dimension *key = fact->keys[k];
        keys[k] = scope_extent(scope, key).one;
        if (!keys[k] && key->key_count)
            keys[k] = fact_in_scope(x, scope, key);
        if (!keys[k])
            return NULL;
    }
    return fact_at(x, fact, keys);
}

static const Expr *cell_of(Assignment *assignment, const TableSchema *table) {
    const Expr *keys[MAX_AXES] = {NULL};
    for (int a = 0; a < table->table->axis_count; a++)
        keys[a] = g_hash_table_lookup(assignment->members, table->axes[a]);
    return expr_index(assignment->x->problem, table->table, keys);
}

// How the scope narrows a table's values. Left alone, the table's own are the working ones.
static Extent value_extent(const Assignment *assignment, const Dimension *dimension, bool working) {
    Extent extent = scope_extent(assignment->scope, dimension);
    if (working && !extent.picked && dimension == assignment->table->value &&
        dimension->working != dimension->set)
        extent.picked = dimension->working;
    return extent;
}

// The assignment's member of a dimension that the table leads to. If it must be `fixed`, as in a
// `where`, a cell's value is looped over.
static const Expr *member_of(Assignment *assignment, const Dimension *dimension, bool fixed) {
    Expander *x = assignment->x;
    const Expr *member = g_hash_table_lookup(assignment->members, dimension);
    if (member)
        return member;
    if (dimension->key_count) {
        const Expr *keys[MAX_AXES] = {NULL};
        for (int k = 0; k < dimension->key_count; k++)
            keys[k] = member_of(assignment, dimension->keys[k], fixed);
        return fact_at(x, dimension, keys);
    }
    const Expr *cell = cell_of(assignment, schema_holder(x->schema, assignment->table, dimension));
    if (!fixed)
        return cell;
    member = extent_loop(x, assignment->quantifier, dimension,
                         value_extent(assignment, dimension, true));
    assignment->condition = build_and(x, assignment->condition,
                                      extent_holds(x, dimension, (Extent){.one = member}, cell));
    g_hash_table_insert(assignment->members, (void *)dimension, (void *)member);
    return member;
}

static void narrow_value(Assignment *assignment, const Dimension *dimension, bool working) {
    Expander *x = assignment->x;
    if (g_hash_table_contains(assignment->members, dimension))
        return;
    const Expr *inside = extent_holds(x, dimension, value_extent(assignment, dimension, working),
                                      member_of(assignment, dimension, false));
    assignment->condition = build_and(x, assignment->condition, inside);
}

static void loop_axes(Assignment *assignment) {
    Expander *x = assignment->x;
    const TableSchema *table = assignment->table;
    const Expr *keys[MAX_AXES] = {NULL};
    for (int a = 0; a < table->table->axis_count; a++) {
        Extent extent = scope_extent(assignment->scope, table->axes[a]);
        keys[a] = extent_loop(x, assignment->quantifier, table->axes[a], extent);
        g_hash_table_insert(assignment->members, (void *)table->axes[a], (void *)keys[a]);
        if (!extent.one)
            assignment->whole = build_and(x, assignment->whole, extent.whole);
    }
    if (assignment->scope->diagonal && assignment->scope->table == table)
        quantifier_filter(x, assignment->quantifier,
                          scope_on_diagonal(x, assignment->scope, keys[0], keys[1]));
}

// Opens the loops over the scope's assignments. Days off are among them only if `summed` (may be
// NULL) says what they are worth. Release `members` afterwards.
static Assignment assignments_open(Expander *x, const FormScope *scope, const TableSchema *table,
                                   const Dimension *summed) {
    Assignment assignment = {x, scope, table, quantifier_open(x),
                             .members = g_hash_table_new(NULL, NULL)};
    loop_axes(&assignment);
    g_autoptr(GPtrArray) narrowed = scope_dimensions(scope);
    for (guint i = 0; i < narrowed->len; i++) {
        const Dimension *dimension = narrowed->pdata[i];
        Extent extent = scope_extent(scope, dimension);
        bool reached = schema_nearness(x->schema, table, dimension);
        if (!reached && !extent.binder)
            expander_fail(x, "%s says nothing about %s", dimension->name, table->table->name);
        if (reached && dimension->key_count && !extent.applied) {
            const Expr *value = member_of(&assignment, dimension, true);
            quantifier_filter(x, assignment.quantifier, extent_holds(x, dimension, extent, value));
        }
    }
    narrow_value(&assignment, table->value,
                 !summed || (summed != table->value && !fact_is_about(summed, table->value)));
    for (guint i = 0; i < narrowed->len; i++) {
        const Dimension *dimension = narrowed->pdata[i];
        if (!dimension->key_count && dimension != table->value &&
            schema_holder(x->schema, table, dimension))
            narrow_value(&assignment, dimension, false);
    }
    return assignment;
}

static Quantity assignments_fold(Expander *x, const FormScope *scope, Function function) {
    Assignment assignment = assignments_open(x, scope, scope_table(x, scope, NULL), NULL);
    g_hash_table_unref(assignment.members);
    return (Quantity){
        .expr = quantifier_close(x, assignment.quantifier, function, assignment.condition),
        .whole = assignment.whole,
        .only_grows = true};
}

Quantity assignments_exist(Expander *x, const FormScope *scope) {
    return assignments_fold(x, scope, CALL_EXISTS);
}

Quantity assignments_count(Expander *x, const FormScope *scope) {
    return assignments_fold(x, scope, CALL_COUNT);
}

static Scale scale_of(const Expander *x, const Dimension *dimension, const json_t *name) {
    if (fact_is_said_in_hours(dimension, json_string_value(name)))
        return IN_HOURS_AS_MINUTES;
    return dimension->in_minutes ? IN_MINUTES : dimension == x->schema->hours ? IN_HOURS : IN_UNITS;
}

// The table that `name` is, or else the one that leads to its dimension.
static const TableSchema *table_for(Expander *x, const FormScope *scope, const json_t *name,
                                    const Dimension *dimension) {
    const TableSchema *table = schema_table(x->schema, json_string_value(name));
    table = table ? table : scope_table(x, scope, dimension);
    if (schema_nearness(x->schema, table, dimension))
        return table;
    expander_fail(x, "%s says nothing about any one table", dimension->name);
    return NULL;
}

Quantity assignments_sum(Expander *x, const FormScope *scope, const json_t *name) {
    const Dimension *summed = expander_dimension(x, name);
    const TableSchema *table = summed ? table_for(x, scope, name, summed) : NULL;
    if (table && summed->set->enum_type)
        expander_fail(x, "%s has labels, which have no sum", summed->name);
    if (!table || x->error)
        return (Quantity){.expr = build_number(x, 0)};
    Assignment assignment = assignments_open(x, scope, table, summed);
    const Expr *amount = build_ordinal(x, summed, member_of(&assignment, summed, false));
    g_hash_table_unref(assignment.members);
    if (assignment.condition)
        amount = expr_binary(x->problem, OP_TIMES, amount,
                             expr_call(x->problem, CALL_BOOL2INT, assignment.condition));
    return (Quantity){.expr = quantifier_close(x, assignment.quantifier, CALL_SUM, amount),
                      scale_of(x, summed, name),
                      assignment.whole,
                      summed->set->min >= 0};
}

// The member that needs no cell, or NULL.
static const Expr *reached_member(Expander *x, const FormScope *scope, const json_t *name,
                                  const Dimension *dimension) {
    Extent extent = scope_extent(scope, dimension);
    bool is_table = schema_table(x->schema, json_string_value(name));
    if (is_table && (!extent.binder || !g_str_equal(json_string_value(name), dimension->name)))
        return NULL;
    const Expr *value = dimension->key_count ? fact_in_scope(x, scope, dimension) : NULL;
    return value ? value : extent.one;
}

// Adds the axes that the dimension's member depends on, and that the scope has not reached.
static void add_free_axes(Expander *x, const FormScope *scope, const TableSchema *table,
                          const Dimension *dimension, bool as_cell, GPtrArray *axes) {
    if (!as_cell && scope_extent(scope, dimension).one)
        return;
    const TableSchema *holder = table_axis_of(table, dimension) >= 0 || dimension->key_count
                                    ? NULL
                                    : schema_holder(x->schema, table, dimension);
    for (int k = 0; k < dimension->key_count; k++)
        add_free_axes(x, scope, table, dimension->keys[k], false, axes);
    for (int a = 0; holder && a < holder->table->axis_count; a++)
        add_free_axes(x, scope, table, holder->axes[a], false, axes);
    if (!holder && !dimension->key_count && !g_ptr_array_find(axes, dimension, NULL))
        g_ptr_array_add(axes, (void *)dimension);
}

GPtrArray *assignments_free_axes(Expander *x, const FormScope *scope, const json_t *name) {
    GPtrArray *axes = g_ptr_array_new();
    const Dimension *dimension = expander_dimension(x, name);
    const TableSchema *table = dimension && !reached_member(x, scope, name, dimension)
                                   ? table_for(x, scope, name, dimension)
                                   : NULL;
    if (table)
        add_free_axes(x, scope, table, dimension, true, axes);
    return axes;
}

Quantity assignments_value(Expander *x, const FormScope *scope, const json_t *name) {
    g_autoptr(GPtrArray) free_axes = assignments_free_axes(x, scope, name);
    if (free_axes->len)
        expander_fail(x, "the value of %s needs one %s", json_string_value(name),
                      ((const Dimension *)free_axes->pdata[0])->noun);
    if (x->error)
        return (Quantity){.expr = build_number(x, 0)};
    const Dimension *dimension = expander_dimension(x, name);
    Quantity value = {reached_member(x, scope, name, dimension), scale_of(x, dimension, name),
                      .dimension = dimension};
    if (value.expr)
        return value;
    g_autoptr(GHashTable) members = g_hash_table_new(NULL, NULL);
    Assignment assignment = {x, scope, table_for(x, scope, name, dimension), .members = members};
    g_autoptr(GPtrArray) narrowed = scope_dimensions(scope);
    for (guint i = 0; i < narrowed->len; i++)
        if (narrowed->pdata[i] != dimension)
            g_hash_table_insert(members, narrowed->pdata[i],
                                (void *)scope_extent(scope, narrowed->pdata[i]).one);
    value.expr = member_of(&assignment, dimension, false);
    return value;
}
