#include "format/minizinc/syntax.h"

#include <string.h>

static const struct {
    const char *spelling;
    int binding;
    bool chains;
} OPERATORS[OPERATOR_COUNT] = {
    [OP_IFF] = {"<->", 1, true},       [OP_IMPLIES] = {"->", 2, true},
    [OP_IMPLIED_BY] = {"<-", 2, true}, [OP_OR] = {"\\/", 3, true},
    [OP_XOR] = {"xor", 3, true},       [OP_AND] = {"/\\", 4, true},
    [OP_EQ] = {"=", 5, false},         [OP_NE] = {"!=", 5, false},
    [OP_LT] = {"<", 5, false},         [OP_LE] = {"<=", 5, false},
    [OP_GT] = {">", 5, false},         [OP_GE] = {">=", 5, false},
    [OP_IN] = {"in", 6, false},        [OP_UNION] = {"union", 7, true},
    [OP_DIFF] = {"diff", 7, true},     [OP_RANGE] = {"..", 8, false},
    [OP_PLUS] = {"+", 9, true},        [OP_MINUS] = {"-", 9, true},
    [OP_TIMES] = {"*", 10, true},      [OP_DIV] = {"div", 10, true},
    [OP_MOD] = {"mod", 10, true},      [OP_CONCAT] = {"++", 11, true},
};

static const char *const FUNCTIONS[FUNCTION_COUNT] = {
    [CALL_FORALL] = "forall",
    [CALL_EXISTS] = "exists",
    [CALL_SUM] = "sum",
    [CALL_COUNT] = "count",
    [CALL_MIN] = "min",
    [CALL_MAX] = "max",
    [CALL_ABS] = "abs",
    [CALL_BOOL2INT] = "bool2int",
    [CALL_ALLDIFFERENT] = "alldifferent",
    [CALL_ALL_EQUAL] = "all_equal",
    [CALL_CARD] = "card",
    [CALL_LENGTH] = "length",
    [CALL_INDEX_SET] = "index_set",
    [CALL_ARRAY1D] = "array1d",
};

static const char *const KEYWORDS[] = {
    "ann",        "annotation", "any",
    "array",      "bool",       "case",
    "constraint", "default",    "diff",
    "div",        "else",       "elseif",
    "endif",      "enum",       "false",
    "float",      "function",   "if",
    "in",         "include",    "infinity",
    "int",        "intersect",  "let",
    "list",       "maximize",   "minimize",
    "mod",        "not",        "of",
    "op",         "opt",        "output",
    "par",        "predicate",  "record",
    "satisfy",    "set",        "solve",
    "string",     "subset",     "superset",
    "symdiff",    "test",       "then",
    "true",       "tuple",      "type",
    "union",      "var",        "variant_record",
    "where",      "xor",        NULL,
};

const char *operator_spelling(Operator op) {
    return OPERATORS[op].spelling;
}

int operator_binding(Operator op) {
    return OPERATORS[op].binding;
}

bool operator_chains(Operator op) {
    return OPERATORS[op].chains;
}

const char *function_spelling(Function function) {
    return FUNCTIONS[function];
}

Function function_named(const char *name) {
    for (int f = 0; f < FUNCTION_COUNT; f++)
        if (g_strcmp0(FUNCTIONS[f], name) == 0)
            return f;
    if (g_str_equal(name, "all_different"))
        return CALL_ALLDIFFERENT;
    if (g_pattern_match_simple("array?d", name) && strchr("23456", name[strlen("array")]))
        return CALL_ARRAYND;
    return CALL_PREDICATE;
}

bool is_keyword(const char *name) {
    return g_strv_contains(KEYWORDS, name);
}

bool is_library_name(const char *name) {
    static const char *const annotations[] = {
        "bounds",     "complete",         "domain",    "impact",      "indomain",
        "largest",    "occurrence",       "smallest",  "first_fail",  "input_order",
        "max_regret", "most_constrained", "no_output", "output_only", NULL};
    return g_strv_contains(annotations, name);
}
