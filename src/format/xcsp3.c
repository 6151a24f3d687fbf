// Writes a problem as an XCSP3-core instance.
#include "format/exporter.h"

#include <inttypes.h>

// The format's keywords.
static const char *const RESERVED[] = {
    "neg",   "abs",  "add",   "sub",  "mul",    "div",    "mod",    "sqr",    "pow",    "min",
    "max",   "dist", "lt",    "le",   "ge",     "gt",     "ne",     "eq",     "set",    "in",
    "notin", "not",  "and",   "or",   "xor",    "iff",    "imp",    "if",     "card",   "union",
    "inter", "diff", "sdiff", "hull", "djoint", "subset", "subseq", "supseq", "supset", "convex",
    "PI",    "E",    "fdiv",  "fmod", "sqrt",   "nroot",  "exp",    "ln",     "log",    "sin",
    "cos",   "tan",  "asin",  "acos", "atan",   "sinh",   "cosh",   "tanh",   "others", NULL};

static const char *const FUNCTIONS[] = {
    [TERM_SUM] = "add", [TERM_PRODUCT] = "mul", [TERM_DIV] = "div", [TERM_MOD] = "mod",
    [TERM_ABS] = "abs", [TERM_MIN] = "min",     [TERM_MAX] = "max", [TERM_EQ] = "eq",
    [TERM_NE] = "ne",   [TERM_LE] = "le",       [TERM_LT] = "lt",   [TERM_AND] = "and",
    [TERM_OR] = "or",   [TERM_NOT] = "not"};

static void write_term(Exporter *exporter, const Term *term);

// `pattern`, with A and B standing for the two terms.
static void write_pattern(Exporter *exporter, const char *pattern, const Term *a, const Term *b) {
    for (; *pattern; pattern++)
        if (*pattern == 'A' || *pattern == 'B')
            write_term(exporter, *pattern == 'A' ? a : b);
        else
            g_string_append_c(exporter->out, *pattern);
}

static void write_condition(Exporter *exporter, const Term *term) {
    write_pattern(exporter,
                  term->op >= TERM_EQ && !g_hash_table_contains(exporter->part_numbers, term)
                      ? "A"
                      : "eq(A,1)",
                  term, NULL);
}

// Solvers differ on negative operands and fail on 0, where a rule is false whatever the quotient.
static void write_division(Exporter *exporter, TermOp op, const Term *a, const Term *b) {
    const char *divisor = b->min > 0 ? "B" : b->max < 0 ? "neg(B)" : "max(abs(B),1)";
    const char *sign = op == TERM_MOD || b->min >= 0 ? "lt(A,0)" : "xor(lt(A,0),lt(B,0))";
    g_autofree char *pattern =
        a->min >= 0 && (b->min >= 0 || op == TERM_MOD)
            ? g_strdup_printf("%s(A,%s)", FUNCTIONS[op], divisor)
            : g_strdup_printf("mul(if(%s,-1,1),%s(abs(A),%s))", sign, FUNCTIONS[op], divisor);
    write_pattern(exporter, pattern, a, b);
}

static void write_pairs(Exporter *exporter, const Term *alldifferent) {
    for (int i = 0; i < alldifferent->count && !exporter_is_full(exporter); i++)
        for (int j = 0; j < i; j++)
            write_pattern(exporter, i == 1 ? "and(ne(A,B)" : ",ne(A,B)", alldifferent->args[j],
                          alldifferent->args[i]);
    exporter_print(exporter, ")");
}

static void spell_out(Exporter *exporter, const Term *term) {
    if (exporter_is_full(exporter))
        return;
    if (term->op == TERM_CONSTANT) {
        exporter_print(exporter, "%" PRId64, term->min);
    } else if (term->op == TERM_VARIABLE) {
        exporter_print_variable(exporter, term->scope[0], "][");
    } else if (term->op == TERM_DIV || term->op == TERM_MOD) {
        write_division(exporter, term->op, term->args[0], term->args[1]);
    } else if (term->op == TERM_ALLDIFFERENT) {
        write_pairs(exporter, term);
    } else {
        exporter_print(exporter, "%s", FUNCTIONS[term->op]);
        for (int i = 0; i < term->count; i++) {
            exporter_print(exporter, i ? "," : "(");
            (term->op >= TERM_AND ? write_condition : write_term)(exporter, term->args[i]);
        }
        exporter_print(exporter, ")");
    }
}

static void write_term(Exporter *exporter, const Term *term) {
    if (!exporter_print_part(exporter, term))
        spell_out(exporter, term);
}

static void write_list(Exporter *exporter, const Term *const *terms, int count) {
    for (int i = 0; i < count; i++)
        write_pattern(exporter, " A", terms[i], NULL);
}

static bool is_long_sum(const Term *term) {
    return term->op == TERM_SUM && term->count > 2;
}

// A constant among the arguments comes last.
static bool ends_with_constant(const Term *term) {
    return term->args[term->count - 1]->op == TERM_CONSTANT;
}

// Solvers propagate <sum> well, where they would try every tuple of a long <intension>.
static bool write_sum(Exporter *exporter, const Term *comparison) {
    bool mirrored = !is_long_sum(comparison->args[0]);
    const Term *sum = comparison->args[mirrored], *bound = comparison->args[!mirrored];
    int64_t offset =
        is_long_sum(sum) && ends_with_constant(sum) ? sum->args[sum->count - 1]->min : 0;
    TermOp op = comparison->op;
    bool takes_variable = bound->op == TERM_VARIABLE && !offset;
    if (!is_long_sum(sum) || (bound->op != TERM_CONSTANT && !takes_variable))
        return false;
    exporter_print(exporter, "      <sum> <list>");
    write_list(exporter, sum->args, sum->count - (offset != 0));
    const char *relation = op == TERM_LE ? "ge" : op == TERM_LT ? "gt" : FUNCTIONS[op];
    exporter_print(exporter, " </list> <condition> (%s,", mirrored ? relation : FUNCTIONS[op]);
    if (bound->op == TERM_CONSTANT)
        exporter_print(exporter, "%" PRId64, bound->min - offset);
    else
        write_term(exporter, bound);
    exporter_print(exporter, ") </condition> </sum>\n");
    return true;
}

// variable op its least value: the format has no constraint without a variable.
static void write_trivial(Exporter *exporter, const char *op, VarId variable) {
    exporter_print(exporter, "      <intension> %s(", op);
    exporter_print_variable(exporter, variable, "][");
    exporter_print(exporter, ",%d) </intension>\n",
                   exporter->problem->variables[variable].domain->min);
}

static void write_constraint(Exporter *exporter, const Term *term) {
    if (term->op == TERM_CONSTANT) {
        write_trivial(exporter, "lt", 0);
    } else if (term->op == TERM_ALLDIFFERENT && !ends_with_constant(term)) {
        exporter_print(exporter, "      <allDifferent>");
        write_list(exporter, term->args, term->count);
        exporter_print(exporter, " </allDifferent>\n");
    } else if (term->op < TERM_EQ || term->op > TERM_LT || !write_sum(exporter, term)) {
        exporter_print(exporter, "      <intension> ");
        write_condition(exporter, term);
        exporter_print(exporter, " </intension>\n");
    }
}

static void declare_part(Exporter *exporter, const Term *part) {
    exporter_print(exporter, "    <var id=\"");
    exporter_print_part(exporter, part);
    exporter_print(exporter, "\"> %" PRId64 "..%" PRId64 " </var>\n", part->min,
                   MAX(part->max, part->min + 1));
}

static void define_part(Exporter *exporter, const Term *part) {
    if (is_long_sum(part) && !ends_with_constant(part)) {
        exporter_print(exporter, "    <sum> <list>");
        write_list(exporter, part->args, part->count);
        write_pattern(exporter, " </list> <condition> (eq,A) </condition> </sum>\n", part, NULL);
    } else {
        write_pattern(exporter, "    <intension> eq(A,", part, NULL);
        spell_out(exporter, part);
        exporter_print(exporter, ") </intension>\n");
    }
}

static void write_table(Exporter *exporter, const Table *table) {
    const char *tag = table->axis_count ? "array" : "var";
    g_autofree char *description = exporter_describe_table(table);
    g_autofree char *note = g_markup_escape_text(description, -1);
    exporter_print(exporter, "    <%s id=\"%s\" note=\"%s\"", tag,
                   exporter_identifier(exporter, table), note);
    for (int a = 0; a < table->axis_count; a++)
        exporter_print(exporter, "%s[%d]", a ? "" : " size=\"", table->axes[a]->size);
    exporter_print(exporter, table->axis_count ? "\">" : ">");
    const ValueSet *domain = table->domain;
    if (domain->members || domain->size == 1)
        for (int i = 0; i < domain->size; i++)
            exporter_print(exporter, " %d", set_member(domain, i));
    else
        exporter_print(exporter, " %d..%d", domain->min, domain->max);
    exporter_print(exporter, " </%s>\n", tag);
}

static void write_rule(Exporter *exporter, const Rule *rule) {
    g_autoptr(GPtrArray) constraints = exporter_constraints(rule);
    if (!constraints->len)
        return;
    g_autofree char *description = exporter_describe_rule(rule);
    g_autofree char *note = g_markup_escape_text(description, -1);
    exporter_print(exporter, "    <block note=\"%s\">\n", note);
    for (guint i = 0; i < constraints->len; i++)
        write_constraint(exporter, constraints->pdata[i]);
    exporter_print(exporter, "    </block>\n");
}

// A sum is a list, for the same reason as in write_sum.
static void write_objective(Exporter *exporter, const Term *objective, bool maximize) {
    const char *tag = maximize ? "maximize" : "minimize";
    bool listed = is_long_sum(objective) && !ends_with_constant(objective);
    exporter_print(exporter, "  <objectives>\n    <%s%s>", tag, listed ? " type=\"sum\"" : "");
    write_list(exporter, listed ? objective->args : &objective, listed ? objective->count : 1);
    exporter_print(exporter, " </%s>\n  </objectives>\n", tag);
}

char *xcsp3_write(Problem *problem, GError **error) {
    Problem whole = problem_with_helpers(problem);
    problem = &whole;
    Exporter exporter = exporter_start(problem, RESERVED);
    SolveItem item;
    const Term *objective = exporter_objective(problem, &item);
    exporter_print(&exporter, "<instance format=\"XCSP3\" type=\"%s\">\n  <variables>\n",
                   objective ? "COP" : "CSP");
    for (guint i = 0; i < problem->tables->len && !exporter_is_full(&exporter); i++)
        write_table(&exporter, problem->tables->pdata[i]);
    for (guint i = 0; i < exporter.parts->len; i++)
        declare_part(&exporter, exporter.parts->pdata[i]);
    exporter_print(&exporter, "  </variables>\n  <constraints>\n");
    for (guint i = 0; i < exporter.parts->len; i++)
        define_part(&exporter, exporter.parts->pdata[i]);
    for (guint i = 0; i < problem->rules->len; i++)
        write_rule(&exporter, problem->rules->pdata[i]);
    g_autoptr(GArray) unused = exporter_unused_variables(problem);
    if (unused->len)
        exporter_print(&exporter, "    <block note=\"No rule mentions these variables\">\n");
    for (guint i = 0; i < unused->len; i++)
        write_trivial(&exporter, "ge", g_array_index(unused, VarId, i));
    if (unused->len)
        exporter_print(&exporter, "    </block>\n");
    if (objective && item.defined->scope_size)
        write_constraint(&exporter, item.defined);
    exporter_print(&exporter, "  </constraints>\n");
    if (objective)
        write_objective(&exporter, objective, item.maximize);
    exporter_print(&exporter, "</instance>\n");
    return exporter_finish(&exporter, error);
}
