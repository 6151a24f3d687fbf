#include "solve/word.h"

static Literal bit(const BinaryWord *word, int place) {
    return word->bits[MIN(place, word->width - 1)];
}

int word_width(int64_t min, int64_t max) {
    int width = 1;
    for (guint64 rest = MAX(min < 0 ? ~min : min, max < 0 ? ~max : max); rest; rest >>= 1)
        width++;
    return width;
}

BinaryWord word_constant(int64_t value) {
    BinaryWord word = {.width = word_width(value, value)};
    for (int i = 0; i < word.width; i++)
        word.bits[i] = (guint64)value >> i & 1 ? ALWAYS : NEVER;
    return word;
}

Literal word_sign(const BinaryWord *word) {
    return word->bits[word->width - 1];
}

static BinaryWord add_with_carry(Circuit *circuit, const BinaryWord *a, const BinaryWord *b,
                                 Literal carry, int width) {
    BinaryWord sum = {.width = width};
    for (int i = 0; i < width; i++) {
        sum.bits[i] = circuit_xor(circuit, circuit_xor(circuit, bit(a, i), bit(b, i)), carry);
        if (i + 1 < width)
            carry = circuit_majority(circuit, bit(a, i), bit(b, i), carry);
    }
    return sum;
}

BinaryWord word_add(Circuit *circuit, const BinaryWord *a, const BinaryWord *b, int width) {
    return add_with_carry(circuit, a, b, NEVER, width);
}

BinaryWord word_multiply(Circuit *circuit, const BinaryWord *a, const BinaryWord *b, int width) {
    BinaryWord product = word_constant(0);
    for (int shift = 0; shift < width; shift++) {
        if (bit(b, shift) == NEVER)
            continue;
        BinaryWord row = {.width = width};
        for (int i = 0; i < width; i++)
            row.bits[i] =
                i < shift ? NEVER : circuit_and(circuit, bit(a, i - shift), bit(b, shift));
        product = word_add(circuit, &product, &row, width);
    }
    return product;
}

BinaryWord word_negate_if(Circuit *circuit, Literal condition, const BinaryWord *a, int width) {
    BinaryWord flipped = {.width = a->width}, zero = word_constant(0);
    for (int i = 0; i < a->width; i++)
        flipped.bits[i] = circuit_xor(circuit, a->bits[i], condition);
    return add_with_carry(circuit, &flipped, &zero, condition, width);
}

BinaryWord word_select(Circuit *circuit, Literal condition, const BinaryWord *then,
                       const BinaryWord *otherwise) {
    BinaryWord chosen = {.width = MAX(then->width, otherwise->width)};
    for (int i = 0; i < chosen.width; i++)
        chosen.bits[i] = circuit_select(circuit, condition, bit(then, i), bit(otherwise, i));
    return chosen;
}

static BinaryWord magnitude(Circuit *circuit, const BinaryWord *a) {
    if (word_sign(a) == NEVER)
        return *a;
    BinaryWord result = word_negate_if(circuit, word_sign(a), a, a->width);
    result.bits[result.width++] = NEVER;
    return result;
}

// Long division of the magnitudes. Terms stay under TERM_HUGE, which leaves two bits to spare.
void word_divide(Circuit *circuit, const BinaryWord *a, const BinaryWord *b, BinaryWord *quotient,
                 BinaryWord *remainder) {
    BinaryWord dividend = magnitude(circuit, a), divisor = magnitude(circuit, b);
    BinaryWord zero = word_constant(0), rest = zero, whole = dividend;
    BinaryWord minus_divisor = word_negate_if(circuit, ALWAYS, &divisor, divisor.width);
    for (int place = dividend.width - 2; place >= 0; place--) {
        BinaryWord doubled = {.width = MIN(rest.width, divisor.width) + 1,
                              .bits = {bit(&dividend, place)}};
        for (int i = 1; i < doubled.width; i++)
            doubled.bits[i] = i + 1 < doubled.width ? rest.bits[i - 1] : NEVER;
        BinaryWord less = word_add(circuit, &doubled, &minus_divisor, doubled.width);
        whole.bits[place] = word_at_least(circuit, &doubled, &divisor);
        less.bits[less.width - 1] = NEVER;
        rest = word_select(circuit, whole.bits[place], &less, &doubled);
    }
    Literal by_zero = word_equals(circuit, b, &zero);
    Literal negative = circuit_xor(circuit, word_sign(a), word_sign(b));
    whole = word_negate_if(circuit, negative, &whole, whole.width);
    rest = word_negate_if(circuit, word_sign(a), &rest, rest.width);
    *quotient = word_select(circuit, by_zero, &zero, &whole);
    *remainder = word_select(circuit, by_zero, a, &rest);
}

Literal word_at_least(Circuit *circuit, const BinaryWord *a, const BinaryWord *b) {
    int sign = MAX(a->width, b->width) - 1;
    Literal so_far = ALWAYS;
    for (int i = 0; i < sign; i++)
        so_far = circuit_majority(circuit, bit(a, i), -bit(b, i), so_far);
    return circuit_majority(circuit, -bit(a, sign), bit(b, sign), so_far);
}

Literal word_equals(Circuit *circuit, const BinaryWord *a, const BinaryWord *b) {
    Literal differences[MAX_WIDTH];
    int width = MAX(a->width, b->width);
    for (int i = 0; i < width; i++)
        differences[i] = circuit_xor(circuit, bit(a, i), bit(b, i));
    return -circuit_any(circuit, differences, width);
}
