// The direct, order and binary encodings of each kind of number.
#include "solve/number.h"

#include <math.h>

enum {
    // A sum gets the order encoding when all of it takes no more clauses than this,
    MAX_ORDER_COST = 12000,
    // or when the bound is so near an end of its range that the part needed takes no more than
    // this.
    MAX_PART_COST = 400000,
    MAX_PART_DEPTH = 100,
};

static Number *negated(Numbers *numbers, Number *number) {
    return number_scale(numbers, number, -1, 0);
}

static const BinaryWord *shifted_word(Numbers *numbers, Number *number, int64_t offset) {
    return number_word(numbers, number_scale(numbers, number, 1, offset));
}

static bool sum_is_ordered(const Number *sum, int64_t bound) {
    double cost = sum->a->cost + sum->b->cost;
    double depth = (double)MIN(bound - sum->min, sum->max - bound) + 1;
    double span = fmin((double)(sum->max - sum->min), sum->leaf_count * depth);
    return cost <= MAX_ORDER_COST ||
           (isfinite(cost) && depth <= MAX_PART_DEPTH && depth * span <= MAX_PART_COST);
}

// One output of a totalizer. It asks its parts only for the bounds that matter to it.
static Literal ordered_sum_at_least(Numbers *numbers, const Number *sum, int64_t bound) {
    Circuit *circuit = numbers->circuit;
    Number *a = sum->a->size <= sum->b->size ? sum->a : sum->b, *b = a == sum->a ? sum->b : sum->a;
    Literal gate = circuit_variable(circuit);
    int64_t first = number_rank(a, bound - b->max);
    Literal reached = number_at_least(numbers, a, bound - b->max);
    CLAUSE(circuit, -gate, reached);
    for (int64_t i = first; i < a->size; i++) {
        int64_t value = number_value(a, i);
        Literal rest = number_at_least(numbers, b, bound - value);
        circuit_cause(circuit, reached, rest, gate);
        if (rest == ALWAYS)
            break;
        reached = number_at_least(numbers, a, value + 1);
        CLAUSE(circuit, -gate, reached, rest);
    }
    return gate;
}

// A comparison of the two parts, which is smaller and easier to reason about than their sum. The
// constant goes where it is positive, so that all rules about the end of a task share its bits.
static Literal binary_sum_at_least(Numbers *numbers, const Number *sum, int64_t bound) {
    Number *left = sum->a, *right = negated(numbers, sum->b);
    bool strict = bound < 0 || bound == 1;
    const BinaryWord *high = number_word(numbers, strict ? right : left);
    const BinaryWord *low =
        shifted_word(numbers, strict ? left : right, strict ? 1 - bound : bound);
    return (strict ? -1 : 1) * word_at_least(numbers->circuit, high, low);
}

static void build_ladder(Circuit *circuit, Number *number) {
    g_assert(number->kind == NUMBER_LISTED && number->size >= 2);
    Literal *equals = number->equals;
    Literal *ladder = number->ladder = circuit_alloc(circuit, sizeof(Literal) * number->size);
    ladder[number->size - 1] = equals[number->size - 1];
    for (int64_t i = number->size - 2; i >= 1; i--) {
        ladder[i] =
            i == 1 ? -equals[0] : circuit_any(circuit, (Literal[]){equals[i], ladder[i + 1]}, 2);
        CLAUSE(circuit, -equals[i], -ladder[i + 1]);
    }
    if (number->size > 3) {
        CLAUSE(circuit, ladder[1], -ladder[2]);
        CLAUSE(circuit, -ladder[1], equals[1], ladder[2]);
    }
}

static Literal encode_at_least(Numbers *numbers, Number *number, int64_t bound) {
    if (number->kind == NUMBER_SUM)
        return sum_is_ordered(number, bound) ? ordered_sum_at_least(numbers, number, bound)
                                             : binary_sum_at_least(numbers, number, bound);
    if (number->kind == NUMBER_WORD) {
        BinaryWord constant = word_constant(bound);
        return word_at_least(numbers->circuit, number->word, &constant);
    }
    Literal first = number_at_least(numbers, number->a, bound);
    Literal second = number->kind == NUMBER_MAX ? number_at_least(numbers, number->b, bound)
                                                : -number_at_least(numbers, number->a, 1 - bound);
    return circuit_or(numbers->circuit, first, second);
}

Literal number_at_least(Numbers *numbers, Number *number, int64_t value) {
    Circuit *circuit = numbers->circuit;
    int64_t rank = number_rank(number, value);
    if (!rank || rank == number->size || circuit_is_full(circuit))
        return rank ? NEVER : ALWAYS;
    if (number->kind == NUMBER_LISTED) {
        if (!number->ladder)
            build_ladder(circuit, number);
        return number->ladder[rank];
    }
    if (number->kind == NUMBER_SCALED) {
        Number *a = number->a;
        return number->factor > 0 ? number_at_least(numbers, a, number_value(a, rank))
                                  : -number_at_least(numbers, a, number_value(a, a->size - rank));
    }
    Literal *memo = circuit_memo(circuit, MEMO_AT_LEAST, number->id, rank, 0);
    if (!*memo)
        *memo = encode_at_least(numbers, number, number_value(number, rank));
    return *memo;
}

static bool has_direct_parts(const Number *number) {
    return number->kind == NUMBER_SUM && number->a->direct && number->b->direct;
}

static Literal direct_sum_equals(Numbers *numbers, const Number *sum, int64_t total) {
    Circuit *circuit = numbers->circuit;
    Literal gate = circuit_variable(circuit);
    for (int side = 0; side < 2; side++) {
        Number *a = side ? sum->b : sum->a, *b = side ? sum->a : sum->b;
        for (int64_t i = 0; i < a->size; i++) {
            Literal part = number_equals(numbers, a, number_value(a, i));
            Literal rest = number_equals(numbers, b, total - number_value(a, i));
            CLAUSE(circuit, -gate, -part, rest);
            if (!side)
                circuit_cause(circuit, part, rest, gate);
        }
    }
    return gate;
}

static Literal encode_equals(Numbers *numbers, Number *number, int64_t value) {
    Circuit *circuit = numbers->circuit;
    if (has_direct_parts(number))
        return direct_sum_equals(numbers, number, value);
    if (number->kind == NUMBER_WORD) {
        BinaryWord constant = word_constant(value);
        return word_equals(circuit, number->word, &constant);
    }
    if (number->kind == NUMBER_ABS) {
        Literal positive = number_equals(numbers, number->a, value);
        return circuit_or(circuit, positive, number_equals(numbers, number->a, -value));
    }
    if (number->kind == NUMBER_SUM && !sum_is_ordered(number, value)) {
        const BinaryWord *left = shifted_word(numbers, number->a, MAX(-value, 0));
        const BinaryWord *right = shifted_word(numbers, negated(numbers, number->b), MAX(value, 0));
        return word_equals(circuit, left, right);
    }
    Literal reached = number_at_least(numbers, number, value);
    return circuit_and(circuit, reached, -number_at_least(numbers, number, value + 1));
}

Literal number_equals(Numbers *numbers, Number *number, int64_t value) {
    int64_t rank = number_rank(number, value);
    if (rank == number->size || number_value(number, rank) != value ||
        circuit_is_full(numbers->circuit))
        return NEVER;
    if (number->kind == NUMBER_LISTED)
        return number->equals[rank];
    if (number->kind == NUMBER_SCALED)
        return number_equals(numbers, number->a, (value - number->offset) / number->factor);
    Literal *memo = circuit_memo(numbers->circuit, MEMO_EQUALS, number->id, value, 0);
    if (!*memo)
        *memo = encode_equals(numbers, number, value);
    return *memo;
}

void number_forbid(Numbers *numbers, Literal guard, Number *number, int64_t value) {
    Circuit *circuit = numbers->circuit;
    if (!number_may_be(number, value))
        return;
    if (number->kind == NUMBER_SCALED) {
        number_forbid(numbers, guard, number->a, (value - number->offset) / number->factor);
        return;
    }
    Literal *memo = circuit_memo(circuit, MEMO_EQUALS, number->id, value, 0);
    if (*memo || !has_direct_parts(number)) {
        CLAUSE(circuit, -guard, -number_equals(numbers, number, value));
        return;
    }
    for (int64_t i = 0; i < number->a->size; i++) {
        int64_t part = number_value(number->a, i);
        Literal rest = number_equals(numbers, number->b, value - part);
        if (rest != NEVER)
            CLAUSE(circuit, -guard, -rest, -number_equals(numbers, number->a, part));
    }
    if (guard == ALWAYS)
        *memo = NEVER;
}

static BinaryWord listed_word(Circuit *circuit, const Number *number, int width) {
    BinaryWord word = {.width = width};
    g_autofree Literal *sides = g_new(Literal, number->size);
    for (int place = 0; place < width; place++) {
        // The values with this bit fill the array from the front, and the others from the back.
        int ones = 0, zeros = (int)number->size;
        for (int64_t i = 0; i < number->size; i++)
            sides[(guint64)number_value(number, i) >> place & 1 ? ones++ : --zeros] =
                number->equals[i];
        word.bits[place] = ones == number->size ? ALWAYS : circuit_any(circuit, sides, ones);
        if (ones && number->size > 2)
            for (int i = zeros; i < number->size; i++)
                CLAUSE(circuit, -sides[i], -word.bits[place]);
    }
    return word;
}

static BinaryWord encode_word(Numbers *numbers, const Number *number, int width) {
    Circuit *circuit = numbers->circuit;
    if (circuit_is_full(circuit))
        return word_constant(0);
    if (number->kind == NUMBER_LISTED)
        return listed_word(circuit, number, width);
    const BinaryWord *a = number_word(numbers, number->a);
    if (number->kind == NUMBER_ABS)
        return word_negate_if(circuit, word_sign(a), a, width);
    if (number->kind == NUMBER_SCALED) {
        BinaryWord factor = word_constant(ABS(number->factor)),
                   offset = word_constant(number->offset);
        BinaryWord word = word_multiply(circuit, a, &factor, width);
        word = word_negate_if(circuit, number->factor < 0 ? ALWAYS : NEVER, &word, width);
        return word_add(circuit, &word, &offset, width);
    }
    const BinaryWord *b = number_word(numbers, number->b);
    if (number->kind == NUMBER_SUM)
        return word_add(circuit, a, b, width);
    return word_select(circuit, word_at_least(circuit, a, b), a, b);
}

const BinaryWord *number_word(Numbers *numbers, Number *number) {
    if (!number->word) {
        BinaryWord word = encode_word(numbers, number, word_width(number->min, number->max));
        if (number->min >= 0) {
            CLAUSE(numbers->circuit, -word_sign(&word));
            word.bits[word.width - 1] = NEVER;
        }
        number->word = circuit_alloc(numbers->circuit, sizeof word);
        *number->word = word;
    }
    return number->word;
}
