#include "model/interval.h"

#include <stdlib.h>

static int64_t limit(int64_t value) {
    return CLAMP(value, -TERM_HUGE, TERM_HUGE);
}

static int64_t multiply(int64_t a, int64_t b) {
    int64_t product;
    if (__builtin_mul_overflow(a, b, &product))
        return (a < 0) == (b < 0) ? TERM_HUGE : -TERM_HUGE;
    return limit(product);
}

static bool is_point(Interval a) {
    return a.min == a.max;
}

static int64_t magnitude(Interval a) {
    return MAX(llabs(a.min), llabs(a.max));
}

static Interval span(int64_t a, int64_t b, int64_t c, int64_t d) {
    return (Interval){MIN(MIN(a, b), MIN(c, d)), MAX(MAX(a, b), MAX(c, d))};
}

static Interval sum(const Interval *args, int count) {
    Interval total = {0, 0};
    for (int i = 0; i < count; i++) {
        total = (Interval){limit(total.min + args[i].min), limit(total.max + args[i].max)};
        if (magnitude(total) == TERM_HUGE)
            return (Interval){-TERM_HUGE, TERM_HUGE};
    }
    return total;
}

static Interval quotient(Interval a, Interval b) {
    if (b.min > 0 || b.max < 0)
        return span(a.min / b.min, a.min / b.max, a.max / b.min, a.max / b.max);
    if (is_point(b))
        return (Interval){0, 0};
    return b.min == 0 ? span(a.min, a.max, 0, 0) : (Interval){-magnitude(a), magnitude(a)};
}

static Interval modulus(Interval a, Interval b) {
    if (is_point(a) && is_point(b)) {
        int64_t value = b.min ? a.min % b.min : a.min;
        return (Interval){value, value};
    }
    Interval result = span(a.min, a.max, 0, 0);
    if (b.min > 0 || b.max < 0)
        result = (Interval){MAX(result.min, 1 - magnitude(b)), MIN(result.max, magnitude(b) - 1)};
    return result;
}

static Interval extreme(bool least, const Interval *args, int count) {
    Interval result = args[0];
    for (int i = 1; i < count; i++)
        result = least ? (Interval){MIN(result.min, args[i].min), MIN(result.max, args[i].max)}
                       : (Interval){MAX(result.min, args[i].min), MAX(result.max, args[i].max)};
    return result;
}

static Interval equality(Interval a, Interval b) {
    return (Interval){is_point(a) && is_point(b) && a.min == b.min,
                      a.min <= b.max && b.min <= a.max};
}

static Interval negation(Interval a) {
    return (Interval){!a.max, !a.min};
}

static int compare_values(const void *a, const void *b) {
    int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;
    return (x > y) - (x < y);
}

static Interval distinctness(const Interval *args, int count) {
    g_autofree int64_t *known = g_new(int64_t, count + 1);
    int known_count = 0;
    for (int i = 0; i < count; i++)
        if (is_point(args[i]))
            known[known_count++] = args[i].min;
    qsort(known, known_count, sizeof *known, compare_values);
    for (int i = 1; i < known_count; i++)
        if (known[i] == known[i - 1])
            return (Interval){0, 0};
    return (Interval){known_count == count, 1};
}

Interval interval_apply(TermOp op, const Interval *args, int count) {
    Interval a = args[0], b = args[count - 1];
    switch (op) {
    case TERM_SUM:
        return sum(args, count);
    case TERM_PRODUCT:
        return span(multiply(a.min, b.min), multiply(a.min, b.max), multiply(a.max, b.min),
                    multiply(a.max, b.max));
    case TERM_DIV:
        return quotient(a, b);
    case TERM_MOD:
        return modulus(a, b);
    case TERM_ABS:
        return (Interval){MAX(MAX(a.min, -a.max), 0), magnitude(a)};
    case TERM_MIN:
    case TERM_AND:
        return extreme(true, args, count);
    case TERM_MAX:
    case TERM_OR:
        return extreme(false, args, count);
    case TERM_EQ:
        return equality(a, b);
    case TERM_NE:
        return negation(equality(a, b));
    case TERM_LE:
        return (Interval){a.max <= b.min, a.min <= b.max};
    case TERM_LT:
        return (Interval){a.max < b.min, a.min < b.max};
    case TERM_NOT:
        return negation(a);
    case TERM_ALLDIFFERENT:
        return distinctness(args, count);
    default:
        return a;
    }
}
