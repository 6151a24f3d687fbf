// Writes a problem as a Python program for CPMpy.
#include "format/exporter.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>

// Python's keywords, and the names that the program itself uses.
static const char *const RESERVED[] = {
    "False", "None",      "True",   "and",     "as",   "assert", "async",  "await",      "break",
    "class", "continue",  "def",    "del",     "elif", "else",   "except", "finally",    "for",
    "from",  "global",    "if",     "import",  "in",   "is",     "lambda", "nonlocal",   "not",
    "or",    "pass",      "raise",  "return",  "try",  "while",  "with",   "yield",      "cp",
    "model", "variables", "labels", "declare", "show", "print",  "zip",    "SystemExit", NULL};

static const char PROLOGUE[] =
    "\"\"\"A CPMpy model, exported by tacit. Run it to print a solution.\"\"\"\n"
    "\n"
    "import cpmpy as cp\n"
    "\n"
    "model = cp.Model()\n"
    "variables = {}  # by their names in tacit\n"
    "labels = {}  # for each variable, the labels of its values\n"
    "\n\n"
    "def declare(cells, names, value_labels):\n"
    "    for cell, name in zip(cells, names):\n"
    "        variables[name] = cell\n"
    "        labels[name] = value_labels\n"
    "\n\n"
    "def show():\n"
    "    for name, cell in variables.items():\n"
    "        print(name, \"=\", labels[name].get(cell.value(), cell.value()))\n"
    "\n";

static const char EPILOGUE[] = "\n"
                               "if __name__ == \"__main__\":\n"
                               "    if not model.solve():\n"
                               "        raise SystemExit(\"There is no solution.\")\n"
                               "    show()\n";

static void write_term(Exporter *exporter, const Term *term);

// A JSON string is a Python string too.
static void write_string(Exporter *exporter, const char *text) {
    json_t *string = json_string(text);
    char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    exporter_print(exporter, "%s", quoted);
    free(quoted);
    json_decref(string);
}

static void write_variables(Exporter *exporter, const Table *table) {
    const char *identifier = exporter_identifier(exporter, table);
    if (table->domain->boolean)
        exporter_print(exporter, "%s = cp.boolvar(", identifier);
    else
        exporter_print(exporter, "%s = cp.intvar(%d, %d, ", identifier, table->domain->min,
                       table->domain->max);
    for (int a = 0; a < table->axis_count; a++)
        exporter_print(exporter, "%s%d", a ? ", " : "shape=(", table->axes[a]->size);
    if (table->axis_count)
        exporter_print(exporter, table->axis_count == 1 ? ",), " : "), ");
    exporter_print(exporter, "name=\"%s\")\n", identifier);
}

static void write_names(Exporter *exporter, const Table *table, const char *cells) {
    const ValueSet *domain = table->domain;
    exporter_print(exporter, "declare(%s, [", cells);
    for (int i = 0; i < table->size; i++) {
        exporter_print(exporter, i ? ", " : "");
        write_string(exporter, exporter->problem->variables[table->first + i].name);
    }
    exporter_print(exporter, "], {");
    for (int i = 0; i < domain->size && domain->enum_type; i++) {
        g_autofree char *label = set_label(domain, set_member(domain, i));
        exporter_print(exporter, "%s%d: ", i ? ", " : "", set_member(domain, i));
        write_string(exporter, label);
    }
    exporter_print(exporter, "})\n");
}

static void write_table(Exporter *exporter, const Table *table, bool shown) {
    const ValueSet *domain = table->domain;
    g_autofree char *description = exporter_describe_table(table);
    const char *identifier = exporter_identifier(exporter, table);
    g_autofree char *cells = g_strdup_printf(table->axis_count ? "%s.flat" : "[%s]", identifier);
    exporter_print(exporter, "\n# %s\n", description);
    write_variables(exporter, table);
    if (shown)
        write_names(exporter, table, cells);
    if (!domain->members)
        return;
    for (int i = 0; i < domain->size; i++)
        exporter_print(exporter, "%s%d", i ? ", " : "model += [cp.InDomain(cell, [",
                       domain->members[i]);
    exporter_print(exporter, "]) for cell in %s]\n", cells);
}

static void write_operand(Exporter *exporter, const Term *term) {
    bool bare = term->op == TERM_VARIABLE || term->op == TERM_CONSTANT || term->op == TERM_ABS ||
                term->op == TERM_MIN || term->op == TERM_MAX ||
                (term->op == TERM_SUM && term->count > 2);
    exporter_print(exporter, bare ? "" : "(");
    write_term(exporter, term);
    exporter_print(exporter, bare ? "" : ")");
}

// CPMpy cannot divide by 0. A rule is false there whatever the quotient, so 1 will do instead.
static void write_divisor(Exporter *exporter, const Term *divisor) {
    if (divisor->min > 0 || divisor->max < 0) {
        write_term(exporter, divisor);
    } else if (divisor->op == TERM_CONSTANT) {
        exporter_print(exporter, "1");
    } else {
        write_operand(exporter, divisor);
        exporter_print(exporter, " + (");
        write_operand(exporter, divisor);
        exporter_print(exporter, " == 0)");
    }
}

static void write_call(Exporter *exporter, const Term *term) {
    static const char *const functions[] = {
        [TERM_SUM] = "sum", [TERM_DIV] = "Division", [TERM_MOD] = "Modulo",
        [TERM_ABS] = "abs", [TERM_MIN] = "min",      [TERM_MAX] = "max",
        [TERM_AND] = "all", [TERM_OR] = "any",       [TERM_ALLDIFFERENT] = "AllDifferent"};
    bool divides = term->op == TERM_DIV || term->op == TERM_MOD;
    bool listed = !divides && term->op != TERM_ABS;
    exporter_print(exporter, "cp.%s(%s", functions[term->op], listed ? "[" : "");
    for (int i = 0; i < term->count; i++) {
        exporter_print(exporter, i ? ", " : "");
        (divides && i ? write_divisor : write_term)(exporter, term->args[i]);
    }
    exporter_print(exporter, listed ? "])" : ")");
}

// CPMpy makes `condition == 2` a constant of a kind that it cannot add up.
static bool is_settled_test(const Term *term) {
    return term->op >= TERM_EQ && term->op <= TERM_LT &&
           MAX(term->args[0]->op, term->args[1]->op) >= TERM_EQ &&
           term_judge(term, NULL) != TRUTH_OPEN;
}

static void spell_out(Exporter *exporter, const Term *term) {
    static const char *const signs[TERM_ALLDIFFERENT + 1] = {
        [TERM_SUM] = "+", [TERM_PRODUCT] = "*", [TERM_EQ] = "==",
        [TERM_NE] = "!=", [TERM_LE] = "<=",     [TERM_LT] = "<"};
    if (exporter_is_full(exporter))
        return;
    if (term->op == TERM_CONSTANT) {
        exporter_print(exporter, "%" PRId64, term->min);
    } else if (is_settled_test(term)) {
        exporter_print(exporter, term_judge(term, NULL) == TRUTH_TRUE ? "True" : "False");
    } else if (term->op == TERM_VARIABLE) {
        exporter_print_variable(exporter, term->scope[0], ", ");
    } else if (term->op == TERM_NOT) {
        exporter_print(exporter, "~");
        write_operand(exporter, term->args[0]);
    } else if (signs[term->op] && term->count == 2) {
        write_operand(exporter, term->args[0]);
        exporter_print(exporter, " %s ", signs[term->op]);
        write_operand(exporter, term->args[1]);
    } else {
        write_call(exporter, term);
    }
}

static void write_term(Exporter *exporter, const Term *term) {
    if (!exporter_print_part(exporter, term))
        spell_out(exporter, term);
}

static void write_part(Exporter *exporter, const Term *part) {
    exporter_print_part(exporter, part);
    if (part->op >= TERM_EQ)
        exporter_print(exporter, " = cp.boolvar()\nmodel += ");
    else
        exporter_print(exporter, " = cp.intvar(%" PRId64 ", %" PRId64 ")\nmodel += ", part->min,
                       part->max);
    exporter_print_part(exporter, part);
    exporter_print(exporter, " == (");
    spell_out(exporter, part);
    exporter_print(exporter, ")\n");
}

static void write_rule(Exporter *exporter, const Rule *rule) {
    g_autofree char *description = exporter_describe_rule(rule);
    exporter_print(exporter, "\n# %s\n", description);
    g_autoptr(GPtrArray) constraints = exporter_constraints(rule);
    for (guint i = 0; i < constraints->len; i++) {
        const Term *constraint = constraints->pdata[i];
        exporter_print(exporter, "model += ");
        if (constraint->op == TERM_CONSTANT)
            exporter_print(exporter, "cp.BoolVal(False)");
        else
            write_term(exporter, constraint);
        exporter_print(exporter, "\n");
    }
}

static void write_objective(Exporter *exporter, Problem *problem) {
    SolveItem item;
    const Term *objective = exporter_objective(problem, &item);
    if (!objective)
        return;
    if (item.defined->scope_size) {
        exporter_print(exporter, "\n# The objective is defined.\nmodel += ");
        write_term(exporter, item.defined);
        exporter_print(exporter, "\n");
    }
    exporter_print(exporter, "\nmodel.%s(", item.maximize ? "maximize" : "minimize");
    write_term(exporter, objective);
    exporter_print(exporter, ")\n");
}

char *cpmpy_write(Problem *problem, GError **error) {
    guint shown = problem->tables->len;
    Problem whole = problem_with_helpers(problem);
    problem = &whole;
    Exporter exporter = exporter_start(problem, RESERVED);
    exporter_print(&exporter, "%s", PROLOGUE);
    for (guint i = 0; i < problem->tables->len && !exporter_is_full(&exporter); i++)
        write_table(&exporter, problem->tables->pdata[i], i < shown);
    if (exporter.parts->len)
        exporter_print(&exporter, "\n# What the rules have in common.\n");
    for (guint i = 0; i < exporter.parts->len; i++)
        write_part(&exporter, exporter.parts->pdata[i]);
    for (guint i = 0; i < problem->rules->len; i++)
        write_rule(&exporter, problem->rules->pdata[i]);
    g_autoptr(GArray) unused = exporter_unused_variables(problem);
    if (unused->len)
        exporter_print(&exporter, "\n# No rule mentions these, and a solver must know of them.\n");
    for (guint i = 0; i < unused->len; i++) {
        VarId variable = g_array_index(unused, VarId, i);
        exporter_print(&exporter, "model += ");
        exporter_print_variable(&exporter, variable, ", ");
        exporter_print(&exporter, " >= %d\n", problem->variables[variable].domain->min);
    }
    write_objective(&exporter, problem);
    exporter_print(&exporter, "%s", EPILOGUE);
    return exporter_finish(&exporter, error);
}
