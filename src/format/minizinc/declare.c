// From parsed declarations to a problem's names and variables.
#include "format/minizinc/items.h"

#include "format/minizinc/minizinc.h"
#include "model/error.h"
#include "model/ground.h"

// Longer chains of names that wait on later ones are reported as unknown, not followed.
enum {
    MAX_LOOKAHEAD = 1000
};

typedef struct {
    Items *items;
    Problem *problem;
    int depth;
    GError **error;
} Declarer;

static bool define(Declarer *declarer, const Expr *name, Value value) {
    return ground_define(declarer->problem, name->name, value) ||
           expr_fail(name, declarer->error,
                     "'%s' is declared twice (enum values and variables share their names)",
                     name->name);
}

static bool define_set(Declarer *declarer, const Expr *name, ValueSet set, const ValueSet *within) {
    set.name = name->name;
    set.within = within ? within->name : NULL;
    ValueSet *named = problem_copy(declarer->problem, &set, sizeof set);
    g_ptr_array_add(declarer->problem->sets, named);
    return define(declarer, name, (Value){.kind = VALUE_SET, .set = named});
}

static bool declare_enum(Declarer *declarer, const Declaration *declaration) {
    const Expr *list = declaration->value;
    if (list->kind != EXPR_SET || list->generator_count)
        return expr_fail(list, declarer->error,
                         "enum constructors are not supported: list the values as {a, b, c}");
    Enum *type = problem_alloc(declarer->problem, sizeof *type);
    const char **labels = problem_alloc(declarer->problem, sizeof *labels * list->count);
    *type = (Enum){declaration->name->name, list->count, labels};
    for (int i = 0; i < list->count; i++) {
        const Expr *label = list->args[i];
        if (label->kind != EXPR_NAME)
            return expr_fail(label, declarer->error,
                             "an enum's value must be a name; put it in single quotes");
        labels[i] = label->name;
        if (!define(declarer, label, (Value){.number = i + 1, .enum_type = type}))
            return false;
    }
    return define_set(declarer, declaration->name,
                      *set_range(declarer->problem, 1, list->count, type), NULL);
}

static bool evaluate_set(Declarer *declarer, const Expr *expr, const ValueSet **set) {
    Value value;
    if (!ground_value(declarer->problem, expr, &value, declarer->error))
        return false;
    *set = value.set;
    return value.kind == VALUE_SET ||
           expr_fail(expr, declarer->error, "expected a range, a set or an enum");
}

static bool evaluate_axis(Declarer *declarer, const Expr *expr, const ValueSet **axis) {
    return evaluate_set(declarer, expr, axis) &&
           (!(*axis)->members || expr_fail(expr, declarer->error, "an axis cannot have gaps"));
}

static bool declare_variable(Declarer *declarer, const Declaration *declaration) {
    static const ValueSet truths = {.size = 2, .max = 1, .boolean = true};
    const Type *type = &declaration->type;
    const Expr *name = declaration->name;
    Table table = {.name = name->name, .axis_count = type->axis_count, .domain = &truths};
    if (declaration->value)
        return expr_fail(name, declarer->error,
                         "a variable with a definition is not supported: declare '%s' with its "
                         "values and add a constraint",
                         name->name);
    if (!type->boolean && !type->domain)
        return expr_fail(name, declarer->error,
                         "'var int' is not supported: give '%s' a range, such as var 1..10",
                         name->name);
    if (type->domain && !evaluate_set(declarer, type->domain, &table.domain))
        return false;
    if (!table.domain->size)
        return expr_fail(name, declarer->error, "'%s' has no possible value", name->name);
    for (int a = 0; a < type->axis_count; a++) {
        if (type->axes[a] && !evaluate_axis(declarer, type->axes[a], &table.axes[a]))
            return false;
        if (!type->axes[a] || !table.axes[a]->size)
            return expr_fail(name, declarer->error,
                             "each axis of '%s' must be a range or an enum, and not empty",
                             name->name);
    }
    const Table *added = problem_add_table(declarer->problem, &table, declarer->error);
    if (!added) {
        g_prefix_error(declarer->error, "%s:%d:%d: ", name->file, name->line, name->column);
        return false;
    }
    return define(declarer, name, ground_table(declarer->problem, added));
}

// Takes `text` over.
static void repair(Declarer *declarer, int start, int end, char *text) {
    Repair edit = {start, end, problem_keep(declarer->problem, text, g_free)};
    g_array_append_val(declarer->items->repairs, edit);
}

// MiniZinc gives a list other axes than 1..n only when it is told to.
static void repair_axes(Declarer *declarer, const Declaration *declaration, const Array *array) {
    GString *call = g_string_new("");
    g_string_printf(call, "array%dd(", array->axis_count);
    for (int a = 0; a < array->axis_count; a++) {
        const Expr *written = declaration->type.axes[a];
        g_autofree char *axis = minizinc_write_expr(
            written ? written : expr_value_set(declarer->problem, array->axes[a]));
        g_string_append_printf(call, "%s, ", axis);
    }
    repair(declarer, declaration->value_start, declaration->value_start,
           g_string_free(call, false));
    repair(declarer, declaration->value_end, declaration->value_end, g_strdup(")"));
}

// MiniZinc forgets that what an `int` holds is a label, and then refuses it as an index.
static void repair_type(Declarer *declarer, const Type *type, const Value *items, int count) {
    const Enum *shared = NULL;
    for (int i = 0; i < count; i++) {
        const Enum *own = type->set ? items[i].set->enum_type : items[i].enum_type;
        if ((!type->set || items[i].set->size) && (!own || (shared && own != shared)))
            return;
        shared = own ? own : shared;
    }
    if (shared && !type->domain && !type->boolean)
        repair(declarer, type->base, type->base + (int)strlen("int"),
               minizinc_write_name(shared->name));
}

// Gives an array the axes that its declaration names.
static bool reshape(Declarer *declarer, const Declaration *declaration, Value *value) {
    const Type *type = &declaration->type;
    if (value->kind != VALUE_ARRAY || value->array->axis_count != type->axis_count)
        return expr_fail(declaration->value, declarer->error, "'%s' needs an array with %d %s",
                         declaration->name->name, type->axis_count,
                         type->axis_count == 1 ? "axis" : "axes");
    Array *array = problem_copy(declarer->problem, value->array, sizeof *array);
    for (int a = 0; a < type->axis_count; a++) {
        int given = array->axes[a]->size;
        if (type->axes[a] && !evaluate_axis(declarer, type->axes[a], &array->axes[a]))
            return false;
        if (array->axes[a]->size != given)
            return expr_fail(declaration->value, declarer->error,
                             "axis %d of '%s' has %d places, but %d values are given", a + 1,
                             declaration->name->name, array->axes[a]->size, given);
    }
    bool moved = false;
    for (int a = 0; a < type->axis_count && array->count; a++)
        moved |= array->axes[a]->min != value->array->axes[a]->min;
    if (moved)
        repair_axes(declarer, declaration, array);
    value->array = array;
    return true;
}

static bool declare_parameter(Declarer *declarer, const Declaration *declaration) {
    const Type *type = &declaration->type;
    const Expr *name = declaration->name;
    const ValueSet *domain = NULL;
    Value value;
    if (!ground_value(declarer->problem, declaration->value, &value, declarer->error) ||
        (type->axis_count && !reshape(declarer, declaration, &value)) ||
        (type->domain && !evaluate_set(declarer, type->domain, &domain)))
        return false;
    for (int i = 0; i < (type->axis_count ? value.array->count : 1); i++) {
        Value item = type->axis_count ? value.array->items[i] : value;
        if (item.term)
            return expr_fail(name, declarer->error, "the parameter '%s' depends on a variable",
                             name->name);
        if (item.kind != (type->set ? VALUE_SET : VALUE_SCALAR) ||
            (domain && !type->set && set_position(domain, item.number) < 0))
            return expr_fail(declaration->value, declarer->error,
                             "this value does not fit the type of '%s'", name->name);
    }
    repair_type(declarer, type, type->axis_count ? value.array->items : &value,
                type->axis_count ? value.array->count : 1);
    return value.kind == VALUE_SET ? define_set(declarer, name, *value.set, domain)
                                   : define(declarer, name, value);
}

static bool declare(Declarer *declarer, Declaration *declaration);

// Declares whatever the expression names, since a name may be used above its declaration.
static bool declare_names_in(Declarer *declarer, const Expr *expr) {
    if (!expr)
        return true;
    if (expr->kind == EXPR_NAME) {
        Declaration *needed = g_hash_table_lookup(declarer->items->by_name, expr->name);
        return !needed || declarer->depth == MAX_LOOKAHEAD || declare(declarer, needed);
    }
    for (int i = 0; i < expr->count; i++)
        if (!declare_names_in(declarer, expr->args[i]))
            return false;
    for (int i = 0; i < expr->generator_count; i++)
        if (!declare_names_in(declarer, expr->generators[i].source) ||
            !declare_names_in(declarer, expr->generators[i].where))
            return false;
    return true;
}

static bool declare(Declarer *declarer, Declaration *declaration) {
    if (declaration->visited)
        return true;
    declaration->visited = true;
    if (declaration->kind != DECLARE_VARIABLE && !declaration->value)
        return expr_fail(declaration->name, declarer->error,
                         "'%s' has no value: give it one here or in a .dzn data file",
                         declaration->name->name);
    if (declaration->kind == DECLARE_ENUM)
        return declare_enum(declarer, declaration);
    declarer->depth++;
    bool ok = declare_names_in(declarer, declaration->value) &&
              declare_names_in(declarer, declaration->type.domain);
    for (int a = 0; a < declaration->type.axis_count && ok; a++)
        ok = declare_names_in(declarer, declaration->type.axes[a]);
    declarer->depth--;
    return ok && (declaration->kind == DECLARE_VARIABLE ? declare_variable
                                                        : declare_parameter)(declarer, declaration);
}

static int compare_repairs(const void *a, const void *b) {
    return ((const Repair *)b)->start - ((const Repair *)a)->start;
}

bool items_check_variables(const Problem *problem, GError **error) {
    if (!problem->variable_count)
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "%s:1:1: there is no variable; declare one, such as: var 1..9: x;",
                    problem->path);
    return problem->variable_count;
}

bool items_declare(Items *items, Problem *problem, GError **error) {
    for (guint i = 0; i < items->assignments->len; i++) {
        const Declaration *assignment = items->assignments->pdata[i];
        const Expr *name = assignment->name;
        Declaration *declaration = g_hash_table_lookup(items->by_name, name->name);
        if (!declaration || declaration->value)
            return expr_fail(name, error, "'%s' %s", name->name,
                             declaration ? "has a value already"
                                         : "is not declared; a rule starts with 'constraint'");
        declaration->value = assignment->value;
        declaration->value_start = assignment->value_start;
        declaration->value_end = assignment->value_end;
    }
    Declarer declarer = {items, problem, 0, error};
    // Enums go first: their values are names that have no declaration of their own.
    for (int pass = 0; pass < 2; pass++)
        for (guint i = 0; i < items->declarations->len; i++) {
            Declaration *declaration = items->declarations->pdata[i];
            if ((pass || declaration->kind == DECLARE_ENUM) && !declare(&declarer, declaration))
                return false;
        }
    g_array_sort(items->repairs, compare_repairs);
    for (guint i = 0; i < items->repairs->len; i++) {
        Repair edit = g_array_index(items->repairs, Repair, i);
        g_string_erase(items->source, edit.start, edit.end - edit.start);
        g_string_insert(items->source, edit.start, edit.text);
    }
    return items_check_variables(problem, error);
}
