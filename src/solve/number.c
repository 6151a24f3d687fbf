#include "solve/number.h"

#include "solve/linear.h"
#include <math.h>
#include <stdlib.h>

enum {
    MAX_PAIRS = 4096, // of values, for an operator to be worked out on each pair
    MAX_DIRECT = 512,
};

// Differences of two terms must fit, with a bit to spare.
#define LARGEST (2.0 * TERM_HUGE)

int64_t number_value(const Number *number, int64_t position) {
    return number->values ? number->values[position] : number->min + position * number->step;
}

int64_t number_rank(const Number *number, int64_t value) {
    if (value <= number->min || value > number->max)
        return value <= number->min ? 0 : number->size;
    if (!number->values)
        return (value - number->min - 1) / number->step + 1;
    int64_t low = 0, high = number->size - 1;
    while (low < high) {
        int64_t middle = (low + high) / 2;
        if (number->values[middle] < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool number_may_be(const Number *number, int64_t value) {
    return value <= number->max && number_value(number, number_rank(number, value)) == value;
}

static Number *add_number(Numbers *numbers, NumberKind kind, int64_t min, int64_t max,
                          int64_t step) {
    g_assert(min <= max && step > 0);
    Number *number = circuit_alloc(numbers->circuit, sizeof *number);
    *number = (Number){.kind = kind,
                       .id = (int)numbers->all->len,
                       .min = min,
                       .max = max,
                       .step = step,
                       .size = (max - min) / step + 1,
                       .leaf_count = 1};
    g_ptr_array_add(numbers->all, number);
    return number;
}

static int compare_values(const void *a, const void *b) {
    int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;
    return (x > y) - (x < y);
}

// `values` may be in any order, and repeat.
static Number *add_number_among(Numbers *numbers, NumberKind kind, int64_t *values, int64_t count) {
    qsort(values, count, sizeof *values, compare_values);
    int64_t size = 1;
    for (int64_t i = 1; i < count; i++)
        if (values[i] != values[size - 1])
            values[size++] = values[i];
    Number *number = add_number(numbers, kind, values[0], values[size - 1], 1);
    if (number->size != size) {
        size_t bytes = sizeof *values * size;
        number->size = size;
        number->values = memcpy(circuit_alloc(numbers->circuit, bytes), values, bytes);
    }
    return number;
}

static Number *make_listed(Numbers *numbers, Number *number) {
    number->equals = circuit_alloc(numbers->circuit, sizeof(Literal) * number->size);
    number->direct = number->size <= MAX_DIRECT;
    number->cost = (double)number->size;
    return number;
}

static Number *add_word(Numbers *numbers, BinaryWord word, int64_t min, int64_t max) {
    Number *number = add_number(numbers, NUMBER_WORD, min, max, 1);
    number->word = circuit_alloc(numbers->circuit, sizeof word);
    *number->word = word;
    number->cost = INFINITY;
    return number;
}

// Memos hold an id plus one.
static Number *recall(Numbers *numbers, const int *memo) {
    g_assert(*memo > 0 && *memo <= (int)numbers->all->len);
    return numbers->all->pdata[*memo - 1];
}

Number *number_constant(Numbers *numbers, int64_t value) {
    int *memo = circuit_memo(numbers->circuit, MEMO_CONSTANT, 0, value, 0);
    if (!*memo) {
        Number *number = make_listed(numbers, add_number(numbers, NUMBER_LISTED, value, value, 1));
        number->equals[0] = ALWAYS;
        *memo = number->id + 1;
    }
    return recall(numbers, memo);
}

// What is returned once the circuit is full, or to make it so.
static Number *give_up(Numbers *numbers) {
    numbers->circuit->room = -1;
    return number_constant(numbers, 0);
}

Number *number_of_literal(Numbers *numbers, Literal literal) {
    if (abs(literal) == ALWAYS)
        return number_constant(numbers, literal == ALWAYS);
    Number *number = make_listed(numbers, add_number(numbers, NUMBER_LISTED, 0, 1, 1));
    number->equals[0] = -literal;
    number->equals[1] = literal;
    return number;
}

static Number *word_input(Numbers *numbers, int min, int max) {
    Circuit *circuit = numbers->circuit;
    BinaryWord word = {.width = word_width(min, max)};
    for (int i = 0; i < word.width; i++)
        word.bits[i] = i + 1 == word.width && min >= 0 ? NEVER : circuit_variable(circuit);
    BinaryWord low = word_constant(min), high = word_constant(max);
    CLAUSE(circuit, word_at_least(circuit, &word, &low));
    CLAUSE(circuit, word_at_least(circuit, &high, &word));
    return add_word(numbers, word, min, max);
}

Number *number_input(Numbers *numbers, const ValueSet *domain, bool listed) {
    Circuit *circuit = numbers->circuit;
    if (domain->size == 1 || circuit_is_full(circuit))
        return number_constant(numbers, domain->min);
    if (!listed)
        return word_input(numbers, domain->min, domain->max);
    g_autofree int64_t *values = g_new(int64_t, domain->size);
    for (int i = 0; i < domain->size; i++)
        values[i] = set_member(domain, i);
    Number *number =
        make_listed(numbers, add_number_among(numbers, NUMBER_LISTED, values, domain->size));
    for (int i = 0; i < domain->size; i++)
        number->equals[i] = domain->size == 2 && i ? -number->equals[0] : circuit_variable(circuit);
    if (domain->size > 2) {
        circuit_clause(circuit, number->equals, domain->size);
        circuit_at_most_one(circuit, ALWAYS, number->equals, domain->size);
    }
    return number;
}

static double magnitude(const Number *number) {
    return (double)MAX(llabs(number->min), llabs(number->max));
}

static Number *add_scaled(Numbers *numbers, Number *a, int64_t factor, int64_t offset) {
    g_assert(factor && a->kind != NUMBER_SCALED);
    int64_t first = factor * a->min + offset, last = factor * a->max + offset;
    Number *number = add_number(numbers, NUMBER_SCALED, MIN(first, last), MAX(first, last),
                                llabs(factor) * a->step);
    if (a->values) {
        int64_t *values = circuit_alloc(numbers->circuit, sizeof *values * a->size);
        for (int64_t i = 0; i < a->size; i++)
            values[factor > 0 ? i : a->size - 1 - i] = factor * a->values[i] + offset;
        number->values = values;
        number->size = a->size;
    }
    number->a = a;
    number->factor = factor;
    number->offset = offset;
    number->direct = a->direct;
    number->cost = a->cost;
    number->leaf_count = a->leaf_count;
    return number;
}

typedef struct {
    Number *core;
    int64_t factor, offset;
} Scaling;

static Scaling scaling_of(Number *number) {
    if (number->kind == NUMBER_SCALED)
        return (Scaling){number->a, number->factor, number->offset};
    return (Scaling){number, 1, 0};
}

// A bound on every step of working out the number from its core.
static double reach(Scaling scaling) {
    return fabs((double)scaling.factor) * magnitude(scaling.core) + fabs((double)scaling.offset);
}

Number *number_scale(Numbers *numbers, Number *a, int64_t factor, int64_t offset) {
    Scaling inner = scaling_of(a);
    if (fabs((double)factor) * reach(inner) + fabs((double)offset) >= LARGEST ||
        circuit_is_full(numbers->circuit))
        return give_up(numbers);
    if (!factor || a->size == 1)
        return number_constant(numbers, factor * a->min + offset);
    offset += factor * inner.offset;
    factor *= inner.factor;
    if (factor == 1 && !offset)
        return inner.core;
    int *memo = circuit_memo(numbers->circuit, MEMO_SCALED, inner.core->id, factor, offset);
    if (!*memo)
        *memo = add_scaled(numbers, inner.core, factor, offset)->id + 1;
    return recall(numbers, memo);
}

static double pair_count(const Number *a, const Number *b) {
    return (double)a->size * (double)b->size;
}

static int64_t evaluate(TermOp op, int64_t a, int64_t b) {
    return op == TERM_SUM ? a + b : interval_apply(op, (Interval[]){{a, a}, {b, b}}, 2).min;
}

// The operator's result on each pair of values, as number_tabulate takes them.
static int64_t *results_of(TermOp op, const Number *a, const Number *b) {
    int64_t *results = g_new(int64_t, a->size * b->size);
    for (int64_t i = 0; i < a->size; i++)
        for (int64_t j = 0; j < b->size; j++)
            results[i * b->size + j] = evaluate(op, number_value(a, i), number_value(b, j));
    return results;
}

static Number *add_sum(Numbers *numbers, Number *a, Number *b) {
    bool few = pair_count(a, b) <= MAX_PAIRS;
    bool uneven = a->values || b->values || a->step != b->step;
    g_autofree int64_t *results = few && uneven ? results_of(TERM_SUM, a, b) : NULL;
    Number *sum = results ? add_number_among(numbers, NUMBER_SUM, results, a->size * b->size)
                          : add_number(numbers, NUMBER_SUM, a->min + b->min, a->max + b->max,
                                       greatest_common_divisor(a->step, b->step));
    sum->a = a;
    sum->b = b;
    sum->cost = a->cost + b->cost + pair_count(a, b);
    sum->leaf_count = a->leaf_count + b->leaf_count;
    // Counts are left to the order encoding, which their bounds share.
    sum->direct = few && sum->leaf_count == 2 && a->direct && b->direct && sum->size > 3;
    return sum;
}

// Offsets and common factors stay outside, so that x < y, y > x + 2 and |y - x| share x - y.
Number *number_add(Numbers *numbers, Number *a, Number *b) {
    if (a->size == 1 || b->size == 1)
        return number_scale(numbers, a->size == 1 ? b : a, 1, a->size == 1 ? a->min : b->min);
    Scaling x = scaling_of(a), y = scaling_of(b);
    if (reach(x) + reach(y) >= LARGEST || circuit_is_full(numbers->circuit))
        return give_up(numbers);
    if (x.core == y.core)
        return number_scale(numbers, x.core, x.factor + y.factor, x.offset + y.offset);
    if (x.core->id > y.core->id)
        return number_add(numbers, b, a);
    int64_t common = greatest_common_divisor(x.factor, y.factor) * (x.factor < 0 ? -1 : 1);
    a = number_scale(numbers, x.core, x.factor / common, 0);
    b = number_scale(numbers, y.core, y.factor / common, 0);
    int *memo = circuit_memo(numbers->circuit, MEMO_SUM, a->id, b->id, 0);
    if (!*memo)
        *memo = add_sum(numbers, a, b)->id + 1;
    return number_scale(numbers, recall(numbers, memo), common, x.offset + y.offset);
}

Number *number_abs(Numbers *numbers, Number *a) {
    if (a->min >= 0 || a->max <= 0)
        return number_scale(numbers, a, a->min >= 0 ? 1 : -1, 0);
    Number *number = add_number(numbers, NUMBER_ABS, 0, MAX(-a->min, a->max), 1);
    number->a = a;
    number->direct = a->direct && number->size <= MAX_DIRECT;
    number->cost = a->cost + (double)number->size;
    return number;
}

Number *number_max(Numbers *numbers, Number *a, Number *b) {
    if (a->min >= b->max || b->min >= a->max)
        return a->min >= b->max ? a : b;
    Number *number = add_number(numbers, NUMBER_MAX, MAX(a->min, b->min), MAX(a->max, b->max), 1);
    number->a = a;
    number->b = b;
    number->direct = a->direct && b->direct && number->size <= MAX_DIRECT;
    number->cost = a->cost + b->cost + (double)number->size;
    return number;
}

Number *number_fold(Numbers *numbers, Number *(*join)(Numbers *, Number *, Number *),
                    Number *const *items, int count) {
    g_assert(count > 0);
    if (count == 1)
        return items[0];
    Number *left = number_fold(numbers, join, items, count / 2);
    return join(numbers, left, number_fold(numbers, join, items + count / 2, count - count / 2));
}

bool number_can_tabulate(const Number *a, const Number *b) {
    return pair_count(a, b) <= MAX_PAIRS && isfinite(a->cost + b->cost);
}

Number *number_tabulate(Numbers *numbers, Number *a, Number *b, const int64_t *results) {
    Circuit *circuit = numbers->circuit;
    g_autofree int64_t *values = g_memdup2(results, sizeof *results * a->size * b->size);
    Number *result =
        make_listed(numbers, add_number_among(numbers, NUMBER_LISTED, values, a->size * b->size));
    g_autoptr(GPtrArray) ways = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int64_t i = 0; i < result->size; i++)
        g_ptr_array_add(ways, g_array_new(false, false, sizeof(Literal)));
    for (int64_t i = 0; i < a->size * b->size; i++) {
        int64_t x = number_value(a, i / b->size), y = number_value(b, i % b->size);
        Literal first = number_equals(numbers, a, x);
        Literal both = circuit_and(circuit, first, number_equals(numbers, b, y));
        g_array_append_val(ways->pdata[number_rank(result, results[i])], both);
    }
    for (int64_t i = 0; i < result->size; i++) {
        GArray *list = ways->pdata[i];
        result->equals[i] = circuit_any(circuit, &g_array_index(list, Literal, 0), (int)list->len);
    }
    circuit_clause(circuit, result->equals, (int)result->size);
    circuit_at_most_one(circuit, ALWAYS, result->equals, (int)result->size);
    return result;
}

Number *number_apply(Numbers *numbers, TermOp op, Number *a, Number *b) {
    if (circuit_is_full(numbers->circuit))
        return give_up(numbers);
    if (op == TERM_PRODUCT && (a->size == 1 || b->size == 1))
        return number_scale(numbers, a->size == 1 ? b : a, a->size == 1 ? a->min : b->min, 0);
    Interval range = interval_apply(op, (Interval[]){{a->min, a->max}, {b->min, b->max}}, 2);
    if (range.min == range.max)
        return number_constant(numbers, range.min);
    if (number_can_tabulate(a, b)) {
        g_autofree int64_t *results = results_of(op, a, b);
        return number_tabulate(numbers, a, b, results);
    }
    const BinaryWord *x = number_word(numbers, a), *y = number_word(numbers, b);
    BinaryWord result, other;
    if (op == TERM_PRODUCT)
        result = word_multiply(numbers->circuit, x, y, word_width(range.min, range.max));
    else
        word_divide(numbers->circuit, x, y, op == TERM_DIV ? &result : &other,
                    op == TERM_DIV ? &other : &result);
    result.width = MIN(result.width, word_width(range.min, range.max));
    return add_word(numbers, result, range.min, range.max);
}

int number_read(const Number *input, Sat *sat) {
    if (input->kind == NUMBER_LISTED) {
        int64_t position = 0;
        while (position < input->size && !sat_is_true(sat, input->equals[position]))
            position++;
        g_assert(position < input->size);
        return (int)number_value(input, position);
    }
    int64_t value = sat_is_true(sat, word_sign(input->word)) ? -1 : 0;
    for (int i = input->word->width - 2; i >= 0; i--)
        value = 2 * value + sat_is_true(sat, input->word->bits[i]);
    return (int)value;
}

void number_assign(const Number *input, int value, bool *truth) {
    g_assert(input->kind == NUMBER_LISTED || input->kind == NUMBER_WORD);
    if (input->kind == NUMBER_LISTED) {
        Literal literal = input->equals[number_rank(input, value)];
        truth[abs(literal)] = literal > 0;
        return;
    }
    for (int i = 0; i < input->word->width; i++)
        if (input->word->bits[i] > 0)
            truth[input->word->bits[i]] = (guint64)value >> i & 1;
}

void number_add_escapes(const Number *input, int value, GArray *literals) {
    if (!number_may_be(input, value)) {
        g_array_append_vals(literals, &(Literal){ALWAYS}, 1);
    } else if (input->kind == NUMBER_LISTED) {
        g_array_append_vals(literals, &(Literal){-input->equals[number_rank(input, value)]}, 1);
    } else {
        for (int i = 0; i < input->word->width; i++) {
            Literal bit = input->word->bits[i];
            g_array_append_vals(literals, &(Literal){(guint64)value >> i & 1 ? -bit : bit}, 1);
        }
    }
}
