#include "format/minizinc/flat/inlining.h"

#include "format/minizinc/flat/builtins.h"
#include "model/error.h"

enum {
    MAX_CHAIN = 1000, // helpers defined by one another; keeps recursion within the stack
    MAX_TRIED = 4096, // examples, to show that some cases leave none out
};

typedef struct {
    FlatCall call;
    int unknown; // its mentions of variables that are not known yet
    int depth;   // the longest chain of helpers behind the others
    bool done;
} FlatSite;

struct Inlining {
    const FlatZinc *flat;
    Meanings meanings;
    FlatSite *sites;   // for each constraint
    GArray **mentions; // for each variable: int, a site for each time that it is mentioned
    int *depths;       // for each variable
    GArray *news;      // int: variables that have become known
    guint news_taken;
};

static const FlatVariable *variable_at(const Inlining *inlining, int variable) {
    return &g_array_index(inlining->flat->variables, FlatVariable, variable);
}

Inlining *inlining_new(Problem *problem, const FlatZinc *flat) {
    guint count = flat->variables->len;
    Inlining inlining = {flat,
                         {problem, g_new0(const Term *, count), .conditions = g_ptr_array_new()},
                         g_new0(FlatSite, flat->constraints->len),
                         g_new(GArray *, count),
                         g_new0(int, count),
                         .news = g_array_new(false, false, sizeof(int))};
    for (guint v = 0; v < count; v++)
        inlining.mentions[v] = g_array_new(false, false, sizeof(int));
    return g_memdup2(&inlining, sizeof inlining);
}

void inlining_free(Inlining *inlining) {
    for (guint v = 0; v < inlining->flat->variables->len; v++)
        g_array_unref(inlining->mentions[v]);
    g_free(inlining->mentions);
    g_free(inlining->meanings.terms);
    g_ptr_array_unref(inlining->meanings.conditions);
    g_free(inlining->sites);
    g_free(inlining->depths);
    g_array_unref(inlining->news);
    g_free(inlining);
}

const ValueSet *flat_value_set(Problem *problem, const FlatValue *set, const Enum *enum_type) {
    if (set->kind != FLAT_SET || ABS(set->number) > MAX_VALUE || ABS(set->max) > MAX_VALUE)
        return NULL;
    g_autofree int *members = g_new(int, set->count);
    for (int i = 0; i < set->count; i++)
        members[i] = (int)set->items[i].number;
    return set->count ? set_of(problem, members, set->count, enum_type)
                      : set_range(problem, (int)set->number, (int)set->max, enum_type);
}

const Term *inlining_term(Inlining *inlining, const FlatValue *scalar) {
    return flat_term(&inlining->meanings, scalar);
}

static void define(Inlining *inlining, int variable, const Term *term, int depth) {
    Meanings *meanings = &inlining->meanings;
    Problem *problem = meanings->problem;
    const FlatVariable *declared = variable_at(inlining, variable);
    const FlatValue *domain = &declared->domain;
    flat_require(meanings, flat_member(meanings, term, domain));
    // A term's bounds are looser than MiniZinc's, and would grow along a chain until they overflow.
    if (term->max > MAX_VALUE && term->max > domain->max)
        term = flat_binary(meanings, TERM_MIN, term, term_constant(problem, domain->max));
    if (term->min < -MAX_VALUE && term->min < domain->number)
        term = flat_binary(meanings, TERM_MAX, term, term_constant(problem, domain->number));
    if (declared->boolean && term->op < TERM_EQ)
        term = flat_binary(meanings, TERM_EQ, term, term_constant(problem, 1));
    meanings->terms[variable] = term;
    inlining->depths[variable] = depth;
    g_array_append_val(inlining->news, variable);
}

void inlining_bind(Inlining *inlining, const FlatValue *scalar, VarId variable) {
    Meanings *meanings = &inlining->meanings;
    const Term *cell = term_variable(meanings->problem, variable);
    const Term *known = flat_term(meanings, scalar);
    if (known)
        flat_require(meanings, flat_binary(meanings, TERM_EQ, cell, known));
    else
        define(inlining, (int)scalar->number, cell, 0);
}

static const FlatConstraint *constraint_at(const Inlining *inlining, int site) {
    return &g_array_index(inlining->flat->constraints, FlatConstraint, site);
}

static void note_mentions(Inlining *inlining, int site, const FlatValue *items, int count) {
    for (int i = 0; i < count; i++) {
        if (items[i].kind == FLAT_ARRAY)
            note_mentions(inlining, site, items[i].items, items[i].count);
        if (items[i].kind == FLAT_VARIABLE) {
            g_array_append_val(inlining->mentions[items[i].number], site);
            inlining->sites[site].unknown++;
        }
    }
}

// -1 when all are known.
static int first_unknown(const Inlining *inlining, const FlatValue *items, int count) {
    int found = -1;
    for (int i = 0; i < count && found < 0; i++)
        if (items[i].kind == FLAT_ARRAY)
            found = first_unknown(inlining, items[i].items, items[i].count);
        else if (items[i].kind == FLAT_VARIABLE && !inlining->meanings.terms[items[i].number])
            found = (int)items[i].number;
    return found;
}

// Precondition: at most one of its mentions is unknown.
static void visit(Inlining *inlining, int index) {
    FlatSite *site = &inlining->sites[index];
    const FlatConstraint *constraint = constraint_at(inlining, index);
    if (site->done)
        return;
    int variable = first_unknown(inlining, constraint->args, constraint->count);
    if (variable < 0) {
        flat_call_require(&inlining->meanings, &site->call);
        site->done = true;
    } else if (site->depth < MAX_CHAIN) {
        bool settled;
        const Term *term = flat_call_solve(&inlining->meanings, &site->call, variable, &settled);
        site->done = term && settled;
        if (term)
            define(inlining, variable, term, site->depth + 1);
    }
}

static void propagate(Inlining *inlining) {
    while (inlining->news_taken < inlining->news->len && !flat_is_spent(&inlining->meanings)) {
        int variable = g_array_index(inlining->news, int, inlining->news_taken++);
        const GArray *mentions = inlining->mentions[variable];
        for (guint i = 0; i < mentions->len && !flat_is_spent(&inlining->meanings); i++) {
            FlatSite *site = &inlining->sites[g_array_index(mentions, int, i)];
            site->depth = MAX(site->depth, inlining->depths[variable]);
            if (--site->unknown <= 1)
                visit(inlining, g_array_index(mentions, int, i));
        }
    }
}

// The condition under which the clause needs `literal`, its one unknown, to be true; or NULL.
static const Term *demand_for(Inlining *inlining, const FlatSite *clause, int literal) {
    Meanings *meanings = &inlining->meanings;
    const FlatValue *args = clause->call.args;
    if (clause->unknown != 1 || !flat_call_is_clause(&clause->call) ||
        first_unknown(inlining, args, 1) != literal)
        return NULL;
    const Term *demand = term_constant(meanings->problem, true);
    for (int negative = 0; negative < 2; negative++)
        for (int i = 0; i < args[negative].count; i++) {
            const Term *other = flat_term(meanings, &args[negative].items[i]);
            if (other)
                demand = flat_binary(meanings, TERM_AND, demand,
                                     negative ? other : flat_not(meanings, other));
        }
    return demand;
}

static bool holds_throughout(const Problem *problem, const Term *term, int place, int *example) {
    if (place == term->scope_size)
        return term_value(term, example);
    const ValueSet *domain = problem->variables[term->scope[place]].domain;
    bool holds = true;
    for (int i = 0; i < domain->size && holds; i++) {
        example[term->scope[place]] = set_member(domain, i);
        holds = holds_throughout(problem, term, place + 1, example);
    }
    return holds;
}

// Whether one of the conditions is sure to hold. False promises nothing.
static bool cover_all(Meanings *meanings, GPtrArray *conditions) {
    for (guint i = 0; i < conditions->len; i++)
        if (g_ptr_array_find(conditions, flat_not(meanings, conditions->pdata[i]), NULL))
            return true;
    const Term *any =
        flat_make(meanings, TERM_OR, (const Term *const *)conditions->pdata, (int)conditions->len);
    int64_t examples = 1;
    for (int i = 0; i < any->scope_size && examples <= MAX_TRIED; i++)
        examples *= meanings->problem->variables[any->scope[i]].domain->size;
    g_autofree int *example = examples <= MAX_TRIED ? example_new(meanings->problem) : NULL;
    return example && holds_throughout(meanings->problem, any, 0, example);
}

// "If c then v = a, and if not then v = b" defines v. MiniZinc writes so for an index that may be
// out of range, and modellers for much else.
static void define_by_cases(Inlining *inlining, int variable) {
    Meanings *meanings = &inlining->meanings;
    g_autoptr(GPtrArray) conditions = g_ptr_array_new(), values = g_ptr_array_new();
    const GArray *mentions = inlining->mentions[variable];
    int depth = 0;
    for (guint i = 0; i < mentions->len; i++) {
        const FlatSite *test = &inlining->sites[g_array_index(mentions, int, i)];
        if (!flat_call_tests_equality(&test->call) || test->unknown != 2)
            continue;
        const Term *value = flat_term(meanings, test->call.args);
        value = value ? value : flat_term(meanings, test->call.args + 1);
        int literal = (int)test->call.truth->number;
        for (guint j = 0; value && j < inlining->mentions[literal]->len; j++) {
            const FlatSite *clause =
                &inlining->sites[g_array_index(inlining->mentions[literal], int, j)];
            const Term *demand = demand_for(inlining, clause, literal);
            if (!demand || literal == variable)
                continue;
            g_ptr_array_add(conditions, (void *)demand);
            g_ptr_array_add(values, (void *)value);
            depth = MAX(depth, MAX(test->depth, clause->depth));
        }
    }
    if (conditions->len && depth < MAX_CHAIN && cover_all(meanings, conditions))
        define(inlining, variable,
               flat_first(meanings, (const Term *const *)conditions->pdata,
                          (const Term *const *)values->pdata, (int)values->len, false),
               depth + 1);
}

static bool add_helper(Inlining *inlining, int variable, GError **error) {
    static const ValueSet truths = {.size = 2, .max = 1, .boolean = true};
    Problem *problem = inlining->meanings.problem;
    const FlatVariable *declared = variable_at(inlining, variable);
    FlatValue range = declared->domain;
    range.number = MAX(range.number, -MAX_VALUE);
    range.max = MIN(range.max, MAX_VALUE);
    g_autofree char *name = g_strdup_printf("(helper %d)", variable);
    Table table = {problem_string(problem, name),
                   .domain = declared->boolean ? &truths : flat_value_set(problem, &range, NULL)};
    table.domain = table.domain && table.domain->size ? table.domain : &truths;
    const Table *added = problem_add_table(problem, &table, error);
    if (added)
        define(inlining, variable, term_variable(problem, added->first), 0);
    return added;
}

// One that no constraint depends on needs no variable: any value of its domain will do.
static bool settle(Inlining *inlining, int variable, GError **error) {
    const FlatValue *domain = &variable_at(inlining, variable)->domain;
    if (domain->number < domain->max && inlining->mentions[variable]->len)
        return add_helper(inlining, variable, error);
    int64_t any = domain->number > -TERM_HUGE ? domain->number : MIN(domain->max, 0);
    define(inlining, variable, term_constant(inlining->meanings.problem, any), 0);
    return true;
}

static bool resolve(Inlining *inlining, GError **error) {
    int count = (int)inlining->flat->variables->len;
    const Term **terms = inlining->meanings.terms;
    propagate(inlining);
    for (guint known = G_MAXUINT; known != inlining->news->len;) {
        known = inlining->news->len;
        for (int v = 0; v < count && !flat_is_spent(&inlining->meanings); v++) {
            if (!terms[v])
                define_by_cases(inlining, v);
            propagate(inlining);
        }
    }
    // Those that MiniZinc defines come last, as they follow from the others.
    for (int defined = 0; defined < 2; defined++)
        for (int v = 0; v < count && !flat_is_spent(&inlining->meanings); v++) {
            if (terms[v] || variable_at(inlining, v)->defined != defined)
                continue;
            define_by_cases(inlining, v);
            if (!terms[v] && !settle(inlining, v, error))
                return false;
            propagate(inlining);
        }
    return true;
}

const Term *inlining_run(Inlining *inlining, GError **error) {
    Meanings *meanings = &inlining->meanings;
    int count = (int)inlining->flat->constraints->len;
    for (int i = 0; i < count; i++) {
        const FlatConstraint *constraint = constraint_at(inlining, i);
        if (!flat_call_match(constraint, &inlining->sites[i].call)) {
            g_set_error(error, TACIT_ERROR, ERROR_INPUT, "the constraint '%s' is not supported",
                        constraint->name);
            return NULL;
        }
        note_mentions(inlining, i, constraint->args, constraint->count);
    }
    for (int i = 0; i < count; i++)
        if (inlining->sites[i].unknown <= 1)
            visit(inlining, i);
    VarId first_helper = meanings->problem->variable_count;
    if (!resolve(inlining, error))
        return NULL;
    problem_hide_from(meanings->problem, first_helper);
    if (flat_is_spent(&inlining->meanings)) {
        g_set_error(error, TACIT_ERROR, ERROR_LIMIT, "once flattened, the constraints %s",
                    meanings->overflowed ? "can reach 2^61, which is too large a number"
                                         : "are too large: they take over 1.6 GB");
        return NULL;
    }
    for (int i = 0; i < count; i++)
        g_assert(inlining->sites[i].done);
    return term_make(meanings->problem, TERM_AND, (const Term *const *)meanings->conditions->pdata,
                     (int)meanings->conditions->len);
}
