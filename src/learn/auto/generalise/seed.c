#include "learn/auto/generalise/seed.h"

#include "learn/auto/stated.h"
#include "learn/auto/tuning.h"
#include "model/comparison.h"
#include "model/ground.h"
#include "model/schema.h"

enum {
    DEEPEST = 24,
    WIDEST = 64,
};

// One pass over a rule's text: it either finds the sites or fills them, in the same order.
typedef struct {
    Problem *problem;
    Seed *found;      // NULL when filling
    const Seed *seed; // the same as `found` when finding
    const Expr *const *keys;
    const Expr *number;
    int sites;
    bool failed;
    bool loose_keys; // some index is not a constant
} Walk;

static bool constant_position(const ValueSet *set, const Expr *expr, int *position) {
    int value;
    if (expr->kind == EXPR_NUMBER && !set->boolean)
        *position = set_position(set, expr->number);
    else if (expr->kind == EXPR_NAME && set->enum_type && set_find_label(set, expr->name, &value))
        *position = set_position(set, value);
    else
        return false;
    return *position >= 0;
}

// The table whose cell or slice this is, or NULL.
static const Table *table_of(const Problem *problem, const Expr *expr) {
    const Expr *name = expr->kind == EXPR_INDEX ? expr->args[0] : expr;
    const Value *value =
        name->kind == EXPR_NAME ? g_hash_table_lookup(problem->symbols, name->name) : NULL;
    if (value && value->kind == VALUE_ARRAY)
        value = expr->kind == EXPR_INDEX && value->array->count ? value->array->items : NULL;
    if (!value || value->kind != VALUE_SCALAR || !value->term)
        return NULL;
    const Table *table = problem->variables[value->term->scope[0]].table;
    return g_str_equal(table->name, name->name) ? table : NULL;
}

static bool add_site(const Problem *problem, Seed *seed, const Table *table, int axis, int position,
                     int cell) {
    const TableSchema *meaning = schema_table(problem->schema, table->name);
    const Dimension *known = axis == VALUE_AXIS ? meaning->value : meaning->axes[axis];
    const ValueSet *set = axis == VALUE_AXIS ? table->domain : table->axes[axis];
    int d = 0;
    while (d < seed->dimension_count &&
           (seed->dimensions[d].axis != axis || !set_equal(seed->dimensions[d].set, set)))
        d++;
    if (d == MAX_SEED_AXES || seed->site_count == MAX_SITES)
        return false;
    SeedAxis *dimension = &seed->dimensions[d];
    if (d == seed->dimension_count) {
        *dimension = (SeedAxis){set, axis, known->ordered, known->block, position, position};
        seed->dimension_count++;
    }
    dimension->low = MIN(dimension->low, position);
    dimension->high = MAX(dimension->high, position);
    seed->sites[seed->site_count++] = (Site){d, position, cell};
    seed->shape = hash_mix(seed->shape, 2 * d + cell);
    return true;
}

static const Expr *visit_site(Walk *walk, const Expr *expr, const Table *table, int axis,
                              int position, int cell) {
    if (!walk->found)
        return walk->keys[walk->sites++];
    walk->failed |= !add_site(walk->problem, walk->found, table, axis, position, cell);
    return expr;
}

static const Expr *visit(Walk *walk, const Expr *expr, int depth);

static void visit_keys(Walk *walk, const Table *table, const Expr **args) {
    int positions[MAX_AXES];
    bool fixed[MAX_AXES], all_fixed = true;
    for (int a = 0; a < table->axis_count; a++) {
        fixed[a] = constant_position(table->axes[a], args[a + 1], &positions[a]);
        all_fixed &= fixed[a];
    }
    walk->loose_keys |= !all_fixed;
    const Term *term = walk->seed->term;
    int cell = all_fixed && term->scope_size == 2 && table_cell(table, positions) == term->scope[1];
    for (int a = 0; a < table->axis_count; a++)
        if (fixed[a])
            args[a + 1] = visit_site(walk, args[a + 1], table, a, positions[a], cell);
}

// cell = value or cell != value
static bool visit_value(Walk *walk, const Expr *expr, const Expr **args, int depth) {
    if (expr->kind != EXPR_BINARY || (expr->op != OP_EQ && expr->op != OP_NE))
        return false;
    const Table *table = table_of(walk->problem, args[0]);
    int position;
    if (!table || table->domain->size > LARGEST_MOVING_DOMAIN ||
        !constant_position(table->domain, args[1], &position))
        return false;
    args[0] = visit(walk, args[0], depth + 1);
    args[1] = visit_site(walk, args[1], table, VALUE_AXIS, position, 0);
    return true;
}

static void note_shape(Seed *seed, const Expr *expr, const Table *table) {
    bool first_number = expr->kind == EXPR_NUMBER && !seed->number;
    seed->number = first_number ? expr : seed->number;
    seed->quantified |= expr->kind == EXPR_CALL && expr->function == CALL_FORALL;
    int64_t parts[] = {expr->kind,
                       expr->op,
                       expr->function,
                       first_number ? 0 : expr->number,
                       expr->name ? g_str_hash(expr->name) : 0,
                       table ? table->first : -1};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        seed->shape = hash_mix(seed->shape, parts[i]);
}

static const Expr *visit(Walk *walk, const Expr *expr, int depth) {
    walk->failed |= depth > DEEPEST || expr->count > WIDEST;
    if (walk->failed)
        return expr;
    const Table *table = expr->kind == EXPR_INDEX ? table_of(walk->problem, expr) : NULL;
    if (walk->found)
        note_shape(walk->found, expr, table);
    if (!expr->count)
        return expr == walk->seed->number && walk->number ? walk->number : expr;
    const Expr *args[WIDEST];
    for (int i = 0; i < expr->count; i++)
        args[i] = expr->args[i];
    if (table)
        visit_keys(walk, table, args);
    else if (!visit_value(walk, expr, args, depth))
        for (int i = 0; i < expr->count; i++)
            args[i] = visit(walk, args[i], depth + 1);
    if (walk->found)
        return expr;
    Expr filled = *expr;
    filled.args = args;
    return expr_make(walk->problem, filled);
}

static bool seed_from_text(Problem *problem, const Term *term, const Expr *expr, Seed *seed) {
    *seed = (Seed){.kind = SEED_OTHER, .term = term, .expr = expr};
    Walk walk = {.problem = problem, .found = seed, .seed = seed};
    visit(&walk, expr, 0);
    if (walk.failed || !seed->site_count)
        return false;
    Box box;
    if (term->scope_size == 2 && !walk.loose_keys && box_around(problem, term->scope, 2, &box) &&
        seed->dimensions[0].axis == 0) {
        seed->kind = SEED_PAIR;
        seed->table = box.table;
    }
    return true;
}

// Whether it adds up distinct variables, or counts those that have one value.
static bool read_total(const Term *total, Function *function, int *value) {
    if (total->op != TERM_SUM || total->count != total->scope_size)
        return false;
    const Term *first = total->args[0];
    *function = first->op == TERM_VARIABLE ? CALL_SUM : CALL_COUNT;
    for (int i = 0; i < total->count; i++) {
        const Term *item = total->args[i];
        bool counted = item->op == TERM_EQ && item->args[0]->op == TERM_VARIABLE &&
                       item->args[1]->op == TERM_CONSTANT && item->args[1] == first->args[1];
        if (item->op != first->op || (*function == CALL_COUNT && !counted))
            return false;
    }
    *value = *function == CALL_COUNT ? (int)first->args[1]->min : 0;
    return true;
}

static bool read_group(const Term *term, Seed *seed, int *value) {
    seed->function = CALL_ALLDIFFERENT;
    if (term->op == TERM_ALLDIFFERENT)
        return is_difference(term);
    if (!term_is_comparison(term))
        return false;
    bool lower = term->args[0]->op == TERM_CONSTANT;
    const Term *bound = term->args[!lower];
    seed->op = lower ? comparison_mirrored(comparison_of_term(term)) : comparison_of_term(term);
    seed->bound = bound->min;
    return bound->op == TERM_CONSTANT && read_total(term->args[lower], &seed->function, value);
}

static bool seed_from_group(const Problem *problem, const Term *term, Seed *seed) {
    *seed = (Seed){.kind = SEED_GROUP, .term = term};
    Box box;
    int value = 0;
    if (!read_group(term, seed, &value) ||
        !box_around(problem, term->scope, term->scope_size, &box) ||
        box_size(&box) != term->scope_size)
        return false;
    const Table *table = seed->table = box.table;
    seed->shape = hash_mix(hash_mix(hash_mix(table->first, seed->function), seed->op), seed->bound);
    for (int a = 0; a < table->axis_count; a++) {
        add_site(problem, seed, table, a, box.low[a], 0);
        add_site(problem, seed, table, a, box.high[a], 1);
    }
    int position = set_position(table->domain, value);
    return seed->function != CALL_COUNT ||
           (position >= 0 && add_site(problem, seed, table, VALUE_AXIS, position, 0));
}

// The earlier variable goes first, so that equal relations get equal shapes.
static const Expr *comparison_text(Problem *problem, const Term *term) {
    Operator op;
    if (!term_compares_variables(term, &op))
        return NULL;
    return expr_binary(problem, op, expr_variable(problem, term->scope[0]),
                       expr_variable(problem, term->scope[1]));
}

bool seed_from_constraint(Problem *problem, const Term *constraint, Seed *seed) {
    const Expr *text = comparison_text(problem, constraint);
    return text ? seed_from_text(problem, constraint, text, seed)
                : seed_from_group(problem, constraint, seed);
}

bool seed_from_rule(Problem *problem, const Rule *rule, Seed *seed) {
    return rule->term->scope_size && (seed_from_constraint(problem, rule->term, seed) ||
                                      seed_from_text(problem, rule->term, rule->expr, seed));
}

const Expr *seed_fill(Problem *problem, const Seed *seed, const Expr *const *keys,
                      const Expr *number) {
    Walk walk = {.problem = problem, .seed = seed, .keys = keys, .number = number};
    return visit(&walk, seed->expr, 0);
}

static void list_names(const Expr *expr, GPtrArray *names) {
    for (int i = 0; i < expr->generator_count; i++)
        g_ptr_array_add(names, (void *)expr->generators[i].name);
    for (int i = 0; i < expr->count; i++)
        list_names(expr->args[i], names);
}

void seed_list_names(const Seed *seed, GPtrArray *names) {
    if (seed->expr)
        list_names(seed->expr, names);
}
