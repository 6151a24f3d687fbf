#include "learn/language.h"

#include "model/error.h"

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

bool language_can_compare(const Problem *problem, VarId a, VarId b) {
    const ValueSet *left = problem->variables[a].domain, *right = problem->variables[b].domain;
    return left->enum_type == right->enum_type && left->boolean == right->boolean;
}
