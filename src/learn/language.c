#include "learn/language.h"

#include "model/error.h"
#include "model/schema.h"

static void add_comparison(Language *language, Operator op) {
    if (!language_has_comparison(language, op))
        language->comparisons[language->comparison_count++] = op;
}

static void add_defaults(Language *language, const Problem *problem) {
    for (Operator op = OP_EQ; op <= OP_GE; op++)
        add_comparison(language, op);
    language->value_limit = DEFAULT_VALUE_LIMIT;
    for (guint i = 0; i < problem->predicates->len; i++) {
        Predicate *predicate = problem->predicates->pdata[i];
        if (predicate->on_variables)
            g_ptr_array_add(language->predicates, predicate);
    }
}

static bool add_relation(Language *language, const Problem *problem, const char *name,
                         GError **error) {
    for (int i = 0; i < COMPARISON_COUNT; i++)
        if (g_str_equal(name, comparison_symbol(OP_EQ + i))) {
            add_comparison(language, OP_EQ + i);
            return true;
        }
    if (g_str_equal(name, "value")) {
        language->value_limit = INT_MAX;
        return true;
    }
    const Predicate *predicate = problem_find_predicate(problem, name);
    if (!predicate || !predicate->on_variables) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "language: '%s' %s", name,
                    predicate ? "has a parameter that is not one variable"
                              : "is none of =, !=, <, <=, >, >=, value and the file's predicates");
        return false;
    }
    if (!g_ptr_array_find(language->predicates, predicate, NULL))
        g_ptr_array_add(language->predicates, (void *)predicate);
    return true;
}

Language *language_parse(const Problem *problem, const char *list, GError **error) {
    g_autoptr(Language) language = g_new0(Language, 1);
    language->predicates = g_ptr_array_new();
    if (!list) {
        add_defaults(language, problem);
        return g_steal_pointer(&language);
    }
    language->orders_people = true;
    g_auto(GStrv) names = g_strsplit(list, ",", -1);
    if (!*names) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "language: the list is empty");
        return NULL;
    }
    for (char **name = names; *name; name++)
        if (!add_relation(language, problem, g_strstrip(*name), error))
            return NULL;
    return g_steal_pointer(&language);
}

void language_free(Language *language) {
    if (!language)
        return;
    g_ptr_array_unref(language->predicates);
    g_free(language);
}

bool language_has_comparison(const Language *language, Operator op) {
    for (int i = 0; i < language->comparison_count; i++)
        if (language->comparisons[i] == op)
            return true;
    return false;
}

bool language_admits(const Language *language, const Problem *problem, Operator op,
                     VarId variable) {
    const Dimension *values =
        schema_table(problem->schema, problem->variables[variable].table->name)->value;
    bool unordered = values->role == AXIS_PEOPLE && values->set->enum_type && !values->ordered;
    return language_has_comparison(language, op) &&
           (op <= OP_NE || language->orders_people || !unordered);
}

char *language_describe(const Language *language, const Problem *problem) {
    g_autoptr(GPtrArray) kinds = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) symbols = g_string_new("");
    bool values = false;
    for (Operator op = OP_EQ; op <= OP_GE; op++) {
        bool admitted = false;
        for (guint t = 0; t < problem->tables->len; t++) {
            const Table *table = problem->tables->pdata[t];
            admitted |= table->size && language_admits(language, problem, op, table->first);
            values |= table->domain->size <= language->value_limit;
        }
        if (admitted)
            g_string_append_printf(symbols, "%s%s", symbols->len ? " " : "", comparison_symbol(op));
    }
    if (symbols->len)
        g_ptr_array_add(kinds, g_strdup_printf("a comparison of two cells (%s)", symbols->str));
    if (values)
        g_ptr_array_add(kinds, g_strdup("a value that one cell must or must not have"));
    if (language->predicates->len)
        g_ptr_array_add(kinds, g_strdup("a predicate of the file"));
    if (!kinds->len)
        return g_strdup("it has no rule for these cells");
    g_ptr_array_add(kinds, NULL);
    return g_strjoinv(", or ", (char **)kinds->pdata);
}

bool language_can_compare(const Problem *problem, VarId a, VarId b) {
    const ValueSet *left = problem->variables[a].domain, *right = problem->variables[b].domain;
    return left->enum_type == right->enum_type && left->boolean == right->boolean;
}
