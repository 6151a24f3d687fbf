#include "format/minizinc/flat/builtins.h"

#include "format/minizinc/flat/regular.h"
#include <string.h>

enum {
    NO_RESULT = -1,
    MAX_NEGATED = 1000, // nodes: term_make negates a tree, however much of it is shared
    MAX_EXPONENT = 60,
    MAX_FLAT_STEPS = 400000000, // each stands for about four bytes
};

struct Builtin {
    const char *name;
    const char *types; // a letter an argument: s for a scalar, a for an array, m for a set
    int result;        // the argument that equals what `build` gives; else that is a condition
    TermOp op;
    const Term *(*build)(Meanings *meanings, TermOp op, const FlatValue *args);
};

static const Term *number(Meanings *meanings, int64_t value) {
    return term_constant(meanings->problem, value);
}

const Term *flat_term(Meanings *meanings, const FlatValue *scalar) {
    return scalar->kind == FLAT_VARIABLE ? meanings->terms[scalar->number]
                                         : number(meanings, scalar->number);
}

const Term *flat_make(Meanings *meanings, TermOp op, const Term *const *args, int count) {
    const Term *term = term_make(meanings->problem, op, args, count);
    meanings->steps += (int64_t)sizeof(Term) / 4 + 2 * (int64_t)term->count + term->scope_size;
    meanings->overflowed |= term->min <= -TERM_HUGE || term->max >= TERM_HUGE;
    return term;
}

bool flat_is_spent(const Meanings *meanings) {
    return meanings->steps > MAX_FLAT_STEPS || meanings->overflowed;
}

const Term *flat_binary(Meanings *meanings, TermOp op, const Term *a, const Term *b) {
    return flat_make(meanings, op, (const Term *[]){a, b}, 2);
}

static const Term *join(Meanings *meanings, TermOp op, const GPtrArray *terms) {
    return flat_make(meanings, op, (const Term *const *)terms->pdata, (int)terms->len);
}

static const Term *scaled(Meanings *meanings, int64_t factor, const Term *term) {
    return flat_binary(meanings, TERM_PRODUCT, number(meanings, factor), term);
}

const Term *flat_not(Meanings *meanings, const Term *condition) {
    bool compound = condition->op == TERM_AND || condition->op == TERM_OR;
    return compound && condition->size > MAX_NEGATED
               ? flat_binary(meanings, TERM_EQ, condition, number(meanings, 0))
               : flat_make(meanings, TERM_NOT, &condition, 1);
}

// condition = true is the condition, so that it can be split into its parts.
static const Term *compare(Meanings *meanings, TermOp op, const Term *a, const Term *b) {
    const Term *fixed = a->op == TERM_CONSTANT ? a : b, *other = fixed == a ? b : a;
    if ((op == TERM_EQ || op == TERM_NE) && other->op >= TERM_EQ && fixed->op == TERM_CONSTANT &&
        (fixed->min == 0 || fixed->min == 1))
        return (op == TERM_EQ) == fixed->min ? other : flat_not(meanings, other);
    return flat_binary(meanings, op, a, b);
}

void flat_require(Meanings *meanings, const Term *condition) {
    g_ptr_array_add(meanings->conditions, (void *)condition);
}

static const Term *is_between(Meanings *meanings, const Term *item, int64_t min, int64_t max) {
    if (min > max || max < item->min || min > item->max)
        return number(meanings, false);
    if (min == max)
        return compare(meanings, TERM_EQ, item, number(meanings, min));
    const Term *yes = number(meanings, true);
    return flat_binary(
        meanings, TERM_AND,
        item->min < min ? flat_binary(meanings, TERM_LE, number(meanings, min), item) : yes,
        item->max > max ? flat_binary(meanings, TERM_LE, item, number(meanings, max)) : yes);
}

const Term *flat_member(Meanings *meanings, const Term *item, const FlatValue *set) {
    if (!set->count)
        return is_between(meanings, item, set->number, set->max);
    g_autoptr(GPtrArray) runs = g_ptr_array_new();
    for (int first = 0, last = 0; first < set->count; first = ++last) {
        while (last + 1 < set->count && set->items[last + 1].number == set->items[last].number + 1)
            last++;
        g_ptr_array_add(runs, (void *)is_between(meanings, item, set->items[first].number,
                                                 set->items[last].number));
    }
    return join(meanings, TERM_OR, runs);
}

static GPtrArray *terms_of(Meanings *meanings, const FlatValue *array) {
    GPtrArray *terms = g_ptr_array_sized_new(array->count);
    for (int i = 0; i < array->count; i++)
        g_ptr_array_add(terms, (void *)flat_term(meanings, &array->items[i]));
    return terms;
}

static const Term *build_same(Meanings *meanings, TermOp op, const FlatValue *args) {
    const Term *a = flat_term(meanings, args);
    return op == TERM_NOT   ? flat_not(meanings, a)
           : op == TERM_ABS ? flat_make(meanings, op, &a, 1)
                            : a;
}

static const Term *build_binary(Meanings *meanings, TermOp op, const FlatValue *args) {
    const Term *a = flat_term(meanings, args), *b = flat_term(meanings, args + 1);
    if ((op == TERM_DIV || op == TERM_MOD) && b->min <= 0 && b->max >= 0)
        flat_require(meanings, flat_binary(meanings, TERM_NE, b, number(meanings, 0)));
    return compare(meanings, op, a, b);
}

static const Term *build_fold(Meanings *meanings, TermOp op, const FlatValue *args) {
    g_autoptr(GPtrArray) terms = terms_of(meanings, &args[op == TERM_MIN || op == TERM_MAX]);
    return join(meanings, op, terms);
}

static const Term *build_parity(Meanings *meanings, TermOp op, const FlatValue *args) {
    const Term *odd = number(meanings, false);
    for (int i = 0; i < args->count; i++)
        odd = compare(meanings, op, odd, flat_term(meanings, &args->items[i]));
    return odd;
}

static const Term *build_clause(Meanings *meanings, TermOp op, const FlatValue *args) {
    g_autoptr(GPtrArray) literals = terms_of(meanings, args);
    for (int i = 0; i < args[1].count; i++)
        g_ptr_array_add(literals,
                        (void *)flat_not(meanings, flat_term(meanings, &args[1].items[i])));
    return join(meanings, op, literals);
}

static const Term *build_member(Meanings *meanings, G_GNUC_UNUSED TermOp op,
                                const FlatValue *args) {
    return flat_member(meanings, flat_term(meanings, args), args + 1);
}

// Each side has positive factors, so x - y != 0 is x != y, as the solver and the learners know it.
static const Term *build_linear(Meanings *meanings, TermOp op, const FlatValue *args) {
    g_autoptr(GPtrArray) left = g_ptr_array_new(), right = g_ptr_array_new();
    for (int i = 0; i < args->count; i++) {
        int64_t factor = args->items[i].number;
        const Term *item = flat_term(meanings, &args[1].items[i]);
        g_ptr_array_add(factor > 0 ? left : right, (void *)scaled(meanings, ABS(factor), item));
    }
    const Term *bound = flat_term(meanings, args + 2);
    g_ptr_array_add(left->len ? right : left,
                    (void *)(left->len ? bound : scaled(meanings, -1, bound)));
    return flat_binary(meanings, op, join(meanings, TERM_SUM, left),
                       join(meanings, TERM_SUM, right));
}

// At most one of the conditions holds. `op` is TERM_OR for truths and TERM_SUM for numbers.
static const Term *choose(Meanings *meanings, TermOp op, const GPtrArray *conditions,
                          const Term *const *items) {
    g_autoptr(GPtrArray) cases = g_ptr_array_new();
    for (guint i = 0; i < conditions->len; i++)
        g_ptr_array_add(cases,
                        (void *)flat_binary(meanings, op == TERM_OR ? TERM_AND : TERM_PRODUCT,
                                            conditions->pdata[i], items[i]));
    return join(meanings, op, cases);
}

const Term *flat_first(Meanings *meanings, const Term *const *conditions, const Term *const *items,
                       int count, bool boolean) {
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    const Term *none = number(meanings, true);
    for (int i = 0; i + 1 < count; i++) {
        g_ptr_array_add(taken, (void *)flat_binary(meanings, TERM_AND, none, conditions[i]));
        none = flat_binary(meanings, TERM_AND, none, flat_not(meanings, conditions[i]));
    }
    g_ptr_array_add(taken, (void *)none);
    return choose(meanings, boolean ? TERM_OR : TERM_SUM, taken, items);
}

static const Term *build_choice(Meanings *meanings, TermOp op, const FlatValue *args) {
    g_autoptr(GPtrArray) conditions = terms_of(meanings, args),
                         items = terms_of(meanings, args + 1);
    return flat_first(meanings, (const Term *const *)conditions->pdata,
                      (const Term *const *)items->pdata, args->count, op == TERM_OR);
}

// For each place from 1 to `count`, whether the index is that.
static GPtrArray *places_of(Meanings *meanings, const FlatValue *index, int count) {
    const Term *key = flat_term(meanings, index);
    flat_require(meanings, is_between(meanings, key, 1, count));
    GPtrArray *places = g_ptr_array_sized_new(count);
    for (int i = 1; i <= count; i++)
        g_ptr_array_add(places, (void *)is_between(meanings, key, i, i));
    return places;
}

static const Term *build_element(Meanings *meanings, TermOp op, const FlatValue *args) {
    g_autoptr(GPtrArray) places = places_of(meanings, args, args[1].count);
    g_autoptr(GPtrArray) items = terms_of(meanings, args + 1);
    return choose(meanings, op, places, (const Term *const *)items->pdata);
}

// A negative exponent is refused, as a division by zero is.
static const Term *build_power(Meanings *meanings, TermOp op, const FlatValue *args) {
    const Term *base = flat_term(meanings, args), *exponent = flat_term(meanings, args + 1);
    const Term *powers[MAX_EXPONENT + 1] = {number(meanings, 1)};
    g_autoptr(GPtrArray) cases = g_ptr_array_new();
    meanings->overflowed |= exponent->max > MAX_EXPONENT;
    flat_require(meanings, is_between(meanings, exponent, 0, MAX_EXPONENT));
    for (int i = 0; i <= MIN(exponent->max, MAX_EXPONENT); i++) {
        powers[i] = i ? flat_binary(meanings, TERM_PRODUCT, powers[i - 1], base) : powers[0];
        g_ptr_array_add(cases, (void *)is_between(meanings, exponent, i, i));
    }
    return choose(meanings, op, cases, powers);
}

static const Term *build_table(Meanings *meanings, TermOp op, const FlatValue *args) {
    g_autoptr(GPtrArray) cells = terms_of(meanings, args), rows = g_ptr_array_new();
    g_autofree const Term **matches = g_new(const Term *, args->count);
    for (int row = 0; args->count && row < args[1].count / args->count; row++) {
        for (int i = 0; i < args->count; i++) {
            int64_t value = args[1].items[row * args->count + i].number;
            matches[i] = is_between(meanings, cells->pdata[i], value, value);
        }
        g_ptr_array_add(rows, (void *)flat_make(meanings, TERM_AND, matches, args->count));
    }
    return args->count ? join(meanings, op, rows) : number(meanings, true);
}

static const Builtin BUILTINS[] = {
    {"int_eq", "ss", NO_RESULT, TERM_EQ, build_binary},
    {"int_ne", "ss", NO_RESULT, TERM_NE, build_binary},
    {"int_le", "ss", NO_RESULT, TERM_LE, build_binary},
    {"int_lt", "ss", NO_RESULT, TERM_LT, build_binary},
    {"bool_eq", "ss", NO_RESULT, TERM_EQ, build_binary},
    {"bool_ne", "ss", NO_RESULT, TERM_NE, build_binary},
    {"bool_le", "ss", NO_RESULT, TERM_LE, build_binary},
    {"bool_lt", "ss", NO_RESULT, TERM_LT, build_binary},
    {"bool_xor", "ss", NO_RESULT, TERM_NE, build_binary},
    {"bool_not", "ss", NO_RESULT, TERM_NE, build_binary},
    {"bool2int", "ss", NO_RESULT, TERM_EQ, build_binary},
    {"int_lin_eq", "aas", NO_RESULT, TERM_EQ, build_linear},
    {"int_lin_ne", "aas", NO_RESULT, TERM_NE, build_linear},
    {"int_lin_le", "aas", NO_RESULT, TERM_LE, build_linear},
    {"bool_lin_eq", "aas", NO_RESULT, TERM_EQ, build_linear},
    {"bool_lin_le", "aas", NO_RESULT, TERM_LE, build_linear},
    {"bool_clause", "aa", NO_RESULT, TERM_OR, build_clause},
    {"set_in", "sm", NO_RESULT, TERM_OR, build_member},
    {"array_bool_xor", "a", NO_RESULT, TERM_NE, build_parity},
    {"fzn_all_different_int", "a", NO_RESULT, TERM_ALLDIFFERENT, build_fold},
    {"tacit_table_int", "aa", NO_RESULT, TERM_OR, build_table},
    {"tacit_table_bool", "aa", NO_RESULT, TERM_OR, build_table},
    {"tacit_regular", "assasm", NO_RESULT, TERM_AND, flat_regular},
    {"bool_and", "sss", 2, TERM_AND, build_binary},
    {"bool_or", "sss", 2, TERM_OR, build_binary},
    {"bool_xor", "sss", 2, TERM_NE, build_binary},
    {"array_bool_and", "as", 1, TERM_AND, build_fold},
    {"array_bool_or", "as", 1, TERM_OR, build_fold},
    {"int_abs", "ss", 1, TERM_ABS, build_same},
    {"int_plus", "sss", 2, TERM_SUM, build_binary},
    {"int_times", "sss", 2, TERM_PRODUCT, build_binary},
    {"int_div", "sss", 2, TERM_DIV, build_binary},
    {"int_mod", "sss", 2, TERM_MOD, build_binary},
    {"int_min", "sss", 2, TERM_MIN, build_binary},
    {"int_max", "sss", 2, TERM_MAX, build_binary},
    {"int_pow", "sss", 2, TERM_SUM, build_power},
    {"array_int_minimum", "sa", 0, TERM_MIN, build_fold},
    {"array_int_maximum", "sa", 0, TERM_MAX, build_fold},
    {"array_int_element", "sas", 2, TERM_SUM, build_element},
    {"array_var_int_element", "sas", 2, TERM_SUM, build_element},
    {"array_bool_element", "sas", 2, TERM_OR, build_element},
    {"array_var_bool_element", "sas", 2, TERM_OR, build_element},
    {"fzn_if_then_else_int", "aas", 2, TERM_SUM, build_choice},
    {"fzn_if_then_else_var_int", "aas", 2, TERM_SUM, build_choice},
    {"fzn_if_then_else_bool", "aas", 2, TERM_OR, build_choice},
    {"fzn_if_then_else_var_bool", "aas", 2, TERM_OR, build_choice},
    {"fzn_if_then_else_partiality", "aas", 2, TERM_OR, build_choice},
};

static bool is_scalar(const FlatValue *flat) {
    return flat->kind == FLAT_NUMBER || flat->kind == FLAT_VARIABLE;
}

static bool has_type(const FlatValue *arg, char type) {
    for (int i = 0; type == 'a' && i < arg->count; i++)
        if (!is_scalar(&arg->items[i]))
            return false;
    return type == 's' ? is_scalar(arg) : arg->kind == (type == 'a' ? FLAT_ARRAY : FLAT_SET);
}

bool flat_call_match(const FlatConstraint *constraint, FlatCall *call) {
    bool reified = g_str_has_suffix(constraint->name, "_reif");
    size_t length = strlen(constraint->name) - (reified ? strlen("_reif") : 0);
    int count = constraint->count - reified;
    for (const Builtin *builtin = BUILTINS; builtin < BUILTINS + G_N_ELEMENTS(BUILTINS);
         builtin++) {
        bool fits = strncmp(builtin->name, constraint->name, length) == 0 &&
                    !builtin->name[length] && (int)strlen(builtin->types) == count &&
                    (!reified || builtin->result == NO_RESULT);
        for (int i = 0; i < constraint->count && fits; i++)
            fits = has_type(&constraint->args[i], i < count ? builtin->types[i] : 's');
        // A file can call it by name, with any arguments.
        if (!fits || (builtin->build == flat_regular && !flat_regular_fits(constraint->args)))
            continue;
        const FlatValue *truth = reified ? &constraint->args[count] : NULL;
        bool holds = truth && truth->kind == FLAT_NUMBER && truth->number;
        *call = (FlatCall){builtin, constraint->args, holds ? NULL : truth};
        return true;
    }
    return false;
}

static const FlatValue *result_of(const FlatCall *call) {
    return call->builtin->result == NO_RESULT ? call->truth : &call->args[call->builtin->result];
}

static const Term *build(Meanings *meanings, const FlatCall *call) {
    return call->builtin->build(meanings, call->builtin->op, call->args);
}

// x[i] = y is "if i = 1 then x[1] = y, and so on": short clauses, in place of a sum of products.
static void require_element(Meanings *meanings, const FlatValue *args) {
    g_autoptr(GPtrArray) places = places_of(meanings, args, args[1].count);
    for (int i = 0; i < args[1].count; i++) {
        const Term *equal = compare(meanings, TERM_EQ, flat_term(meanings, &args[1].items[i]),
                                    flat_term(meanings, args + 2));
        flat_require(meanings,
                     flat_binary(meanings, TERM_OR, flat_not(meanings, places->pdata[i]), equal));
    }
}

void flat_call_require(Meanings *meanings, const FlatCall *call) {
    const FlatValue *result = result_of(call);
    if (call->builtin->build == build_element)
        require_element(meanings, call->args);
    else if (result)
        flat_require(meanings, compare(meanings, TERM_EQ, build(meanings, call),
                                       flat_term(meanings, result)));
    else
        flat_require(meanings, build(meanings, call));
}

static bool is_variable(const FlatValue *flat, int variable) {
    return flat && flat->kind == FLAT_VARIABLE && flat->number == variable;
}

static const Term *solve_linear(Meanings *meanings, const FlatValue *args, int variable,
                                bool *settled) {
    int64_t own = 0;
    for (int i = 0; i < args->count; i++)
        own = is_variable(&args[1].items[i], variable) ? args->items[i].number : own;
    if (!own)
        return NULL;
    int sign = own > 0 ? 1 : -1;
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    g_ptr_array_add(parts, (void *)scaled(meanings, sign, flat_term(meanings, args + 2)));
    for (int i = 0; i < args->count; i++)
        if (!is_variable(&args[1].items[i], variable))
            g_ptr_array_add(parts, (void *)scaled(meanings, -sign * args->items[i].number,
                                                  flat_term(meanings, &args[1].items[i])));
    const Term *rest = join(meanings, TERM_SUM, parts);
    *settled = own == sign;
    return *settled ? rest : flat_binary(meanings, TERM_DIV, rest, number(meanings, ABS(own)));
}

const Term *flat_call_solve(Meanings *meanings, const FlatCall *call, int variable, bool *settled) {
    const Builtin *builtin = call->builtin;
    *settled = true;
    if (result_of(call))
        return is_variable(result_of(call), variable) ? build(meanings, call) : NULL;
    if (builtin->build == build_linear && builtin->op == TERM_EQ)
        return solve_linear(meanings, call->args, variable, settled);
    bool opposite = builtin->op == TERM_NE && g_str_has_prefix(builtin->name, "bool");
    if (builtin->build != build_binary || (builtin->op != TERM_EQ && !opposite))
        return NULL;
    return build_same(meanings, opposite ? TERM_NOT : TERM_EQ,
                      &call->args[is_variable(call->args, variable)]);
}

bool flat_call_is_clause(const FlatCall *call) {
    const FlatValue *result = result_of(call);
    return call->builtin->op == TERM_OR &&
           ((call->builtin->build == build_clause && !result) ||
            (call->builtin->build == build_fold && result->kind == FLAT_NUMBER && result->number));
}

bool flat_call_tests_equality(const FlatCall *call) {
    return call->builtin->build == build_binary && call->builtin->op == TERM_EQ && call->truth &&
           call->truth->kind == FLAT_VARIABLE;
}
