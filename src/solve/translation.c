#include "solve/translation.h"

#include "solve/distinct.h"

enum {
    SMALL_DOMAIN = 32,
    MEDIUM_DOMAIN = 128,
    LARGEST_PERMUTATION = 512,
    MAX_MEDIUM_VALUES = 160000, // variables times values
};

Translation *translation_new(const Problem *problem, Circuit *circuit) {
    Translation *translation = g_new(Translation, 1);
    *translation = (Translation){.problem = problem,
                                 .numbers = {circuit, g_ptr_array_new()},
                                 .cliques = cliques_new(&translation->numbers),
                                 .precedences = precedences_new(&translation->numbers),
                                 .inputs = g_new0(Number *, problem->variable_count),
                                 .example = example_new(problem),
                                 .literals = g_hash_table_new(NULL, NULL),
                                 .term_values = g_hash_table_new(NULL, NULL)};
    return translation;
}

void translation_free(Translation *translation) {
    g_ptr_array_unref(translation->numbers.all);
    cliques_free(translation->cliques);
    precedences_free(translation->precedences);
    g_free(translation->inputs);
    g_free(translation->example);
    g_hash_table_unref(translation->literals);
    g_hash_table_unref(translation->term_values);
    g_free(translation);
}

// A literal for each value propagates best, but every rule then costs clauses for each value.
static bool is_listed(const Problem *problem, const Variable *variable) {
    int size = variable->domain->size;
    if (size <= SMALL_DOMAIN || variable->domain->members)
        return true;
    int most = CLAMP(2 * variable->table->size, MEDIUM_DOMAIN, LARGEST_PERMUTATION);
    return size <= most && size * problem->variable_count <= MAX_MEDIUM_VALUES;
}

Number *translate_variable(Translation *translation, VarId id) {
    const Variable *variable = &translation->problem->variables[id];
    if (!translation->inputs[id])
        translation->inputs[id] = number_input(&translation->numbers, variable->domain,
                                               is_listed(translation->problem, variable));
    return translation->inputs[id];
}

static Number **translate_arguments(Translation *translation, const Term *term) {
    Number **args = g_new(Number *, term->count);
    for (int i = 0; i < term->count; i++)
        args[i] = translate_number(translation, term->args[i]);
    return args;
}

// How many of the terms, from the first on, are about the same one or two variables.
static int run_length(const Term *const *terms, int count) {
    int size = terms[0]->scope_size, length = 1;
    while (length < count && size && size <= 2 && terms[length]->scope_size == size &&
           memcmp(terms[length]->scope, terms[0]->scope, sizeof(VarId) * size) == 0)
        length++;
    return length;
}

// The sum of such a run, worked out for each of their values. NULL when they have too many.
static Number *tabulate_run(Translation *translation, const Term *const *terms, int count) {
    const VarId *scope = terms[0]->scope;
    bool pair = terms[0]->scope_size == 2;
    Number *a = translate_variable(translation, scope[0]);
    Number *b = pair ? translate_variable(translation, scope[1])
                     : number_constant(&translation->numbers, 0);
    if (!number_can_tabulate(a, b) || circuit_is_full(translation->numbers.circuit))
        return NULL;
    g_autofree int64_t *results = g_new0(int64_t, a->size * b->size);
    for (int64_t i = 0; i < a->size * b->size; i++) {
        translation->example[scope[0]] = (int)number_value(a, i / b->size);
        if (pair)
            translation->example[scope[1]] = (int)number_value(b, i % b->size);
        for (int j = 0; j < count; j++)
            results[i] += term_value(terms[j], translation->example);
    }
    return number_tabulate(&translation->numbers, a, b, results);
}

// A look-up such as cost[x] is a run with a term for each value of x, and far smaller as one table.
static Number *encode_sum(Translation *translation, const Term *sum) {
    g_autofree Number **parts = g_new(Number *, sum->count);
    int count = 0;
    for (int i = 0, length; i < sum->count; i += length) {
        const Term *const *run = sum->args + i;
        length = run_length(run, sum->count - i);
        Number *table = length > 1 ? tabulate_run(translation, run, length) : NULL;
        for (int j = 0; j < (table ? 1 : length); j++)
            parts[count++] = table ? table : translate_number(translation, run[j]);
    }
    return number_fold(&translation->numbers, number_add, parts, count);
}

static Number *encode_number(Translation *translation, const Term *term) {
    Numbers *numbers = &translation->numbers;
    if (term->op >= TERM_EQ)
        return number_of_literal(numbers, translate_condition(translation, term));
    if (term->op == TERM_SUM)
        return encode_sum(translation, term);
    g_autofree Number **args = translate_arguments(translation, term);
    switch (term->op) {
    case TERM_ABS:
        return number_abs(numbers, args[0]);
    case TERM_MAX:
        return number_fold(numbers, number_max, args, term->count);
    case TERM_MIN:
        for (int i = 0; i < term->count; i++)
            args[i] = number_scale(numbers, args[i], -1, 0);
        return number_scale(numbers, number_fold(numbers, number_max, args, term->count), -1, 0);
    default:
        return number_apply(numbers, term->op, args[0], args[1]);
    }
}

Number *translate_number(Translation *translation, const Term *term) {
    if (term->op == TERM_VARIABLE)
        return translate_variable(translation, term->scope[0]);
    if (term->op == TERM_CONSTANT || circuit_is_full(translation->numbers.circuit))
        return number_constant(&translation->numbers, term->min);
    Number *number = g_hash_table_lookup(translation->term_values, term);
    if (!number) {
        number = encode_number(translation, term);
        g_hash_table_insert(translation->term_values, (void *)term, number);
    }
    return number;
}

// A comparison of `left` with `right`, restated as one of `gap` with `bound`.
typedef struct {
    Number *left, *right, *gap;
    int64_t bound;
} GapComparison;

static GapComparison restate(Translation *translation, const Term *term) {
    Numbers *numbers = &translation->numbers;
    Number *left = translate_number(translation, term->args[0]);
    Number *right = translate_number(translation, term->args[1]);
    if (right->size == 1)
        return (GapComparison){left, right, left, right->min};
    Number *gap = number_add(numbers, left, number_scale(numbers, right, -1, 0));
    return (GapComparison){left, right, gap, 0};
}

// Tells the reasoning beside the clauses that `gap op bound` holds while `guard` is true.
static void note_comparison(Translation *translation, Literal guard, TermOp op,
                            GapComparison sides) {
    if (op == TERM_NE || op == TERM_LT)
        cliques_note(translation->cliques, guard, sides.left, sides.right);
    if (op != TERM_NE)
        precedences_note(translation->precedences, guard, -1, sides.gap,
                         sides.bound - (op == TERM_LT));
    if (op == TERM_EQ)
        precedences_note(translation->precedences, guard, 1, sides.gap, sides.bound);
}

static Literal encode_comparison(Translation *translation, const Term *term) {
    Numbers *numbers = &translation->numbers;
    GapComparison sides = restate(translation, term);
    if (term->op == TERM_EQ || term->op == TERM_NE) {
        Literal equal = number_equals(numbers, sides.gap, sides.bound);
        note_comparison(translation, equal, TERM_EQ, sides);
        note_comparison(translation, -equal, TERM_NE, sides);
        return term->op == TERM_EQ ? equal : -equal;
    }
    int64_t least_false = sides.bound + (term->op == TERM_LE);
    Literal holds = -number_at_least(numbers, sides.gap, least_false);
    note_comparison(translation, holds, term->op, sides);
    precedences_note(translation->precedences, -holds, 1, sides.gap, least_false);
    return holds;
}

static Literal *translate_conditions(Translation *translation, const Term *term) {
    Literal *literals = g_new(Literal, term->count);
    for (int i = 0; i < term->count; i++)
        literals[i] = translate_condition(translation, term->args[i]);
    return literals;
}

static Literal encode_condition(Translation *translation, const Term *term) {
    Numbers *numbers = &translation->numbers;
    if (term->op < TERM_EQ)
        return number_at_least(numbers, translate_number(translation, term), 1);
    if (term->op <= TERM_LT)
        return encode_comparison(translation, term);
    if (term->op == TERM_NOT)
        return -translate_condition(translation, term->args[0]);
    if (term->op == TERM_ALLDIFFERENT) {
        g_autofree Number **items = translate_arguments(translation, term);
        return distinct_literal(numbers, items, term->count);
    }
    g_autofree Literal *parts = translate_conditions(translation, term);
    return (term->op == TERM_AND ? circuit_all : circuit_any)(numbers->circuit, parts, term->count);
}

static Literal known_literal(const Translation *translation, const Term *condition) {
    return GPOINTER_TO_INT(g_hash_table_lookup(translation->literals, condition));
}

Literal translate_condition(Translation *translation, const Term *condition) {
    if (circuit_is_full(translation->numbers.circuit))
        return ALWAYS;
    Literal literal = known_literal(translation, condition);
    if (!literal) {
        literal = encode_condition(translation, condition);
        g_hash_table_insert(translation->literals, (void *)condition, GINT_TO_POINTER(literal));
    }
    return literal;
}

static void require_alldifferent(Translation *translation, Literal guard, const Term *term) {
    g_autofree Number **items = translate_arguments(translation, term);
    distinct_require(&translation->numbers, guard, items, term->count);
    // With values to spare, it may be part of a larger clique that has none.
    for (int i = 0; i < term->count && term->count < MAX_CLIQUE; i++)
        for (int j = 0; j < i && items[i]->size > term->count; j++)
            cliques_note(translation->cliques, guard, items[j], items[i]);
}

static void require_comparison(Translation *translation, Literal guard, const Term *term) {
    GapComparison sides = restate(translation, term);
    if (term->op == TERM_NE)
        number_forbid(&translation->numbers, guard, sides.gap, sides.bound);
    else
        CLAUSE(translation->numbers.circuit, -guard, translate_condition(translation, term));
    // The literal of a comparison is noted already, and true for good if the guard is.
    if (term->op == TERM_NE || guard != ALWAYS)
        note_comparison(translation, guard, term->op, sides);
}

void translate_requirement(Translation *translation, Literal guard, const Term *condition) {
    Circuit *circuit = translation->numbers.circuit;
    Literal known = known_literal(translation, condition);
    if (known == ALWAYS || circuit_is_full(circuit))
        return;
    if (known)
        CLAUSE(circuit, -guard, known);
    if (condition->op == TERM_AND) {
        for (int i = 0; i < condition->count; i++)
            translate_requirement(translation, guard, condition->args[i]);
    } else if (condition->op == TERM_OR) {
        g_autofree Literal *parts = translate_conditions(translation, condition);
        circuit_at_least_one(circuit, guard, parts, condition->count);
    } else if (condition->op == TERM_ALLDIFFERENT) {
        require_alldifferent(translation, guard, condition);
    } else if (condition->op >= TERM_EQ && condition->op <= TERM_LT) {
        require_comparison(translation, guard, condition);
    } else {
        CLAUSE(circuit, -guard, translate_condition(translation, condition));
    }
    if (guard == ALWAYS)
        g_hash_table_insert(translation->literals, (void *)condition, GINT_TO_POINTER(ALWAYS));
}
