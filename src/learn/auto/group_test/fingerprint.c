// Sums and products are worked out on random 64-bit stand-ins, so equal polynomials agree.
#include "learn/auto/group_test/fingerprint.h"

static guint64 unsigned_part(guint64 x) {
    return MIN(x, -x);
}

static guint64 hash_of(const Term *term, const Term *whole) {
    if (term->op == TERM_CONSTANT)
        return (guint64)term->min;
    if (term->op == TERM_VARIABLE) {
        int place = 0;
        while (whole->scope[place] != term->scope[0])
            place++;
        return scramble(scramble(place));
    }
    guint64 sum = 0, product = 1, unordered = 0, first = 0, last = 0;
    for (int i = 0; i < term->count; i++) {
        last = hash_of(term->args[i], whole);
        first = i == 0 ? last : first;
        sum += last;
        product *= last;
        unordered += scramble(last);
    }
    guint64 salt = scramble(term->op);
    switch (term->op) {
    case TERM_SUM:
        return sum;
    case TERM_PRODUCT:
        return product;
    case TERM_ABS:
        return sum ? scramble(salt + unsigned_part(sum)) : 0;
    case TERM_EQ:
    case TERM_NE:
        return scramble(salt + unsigned_part(first - last));
    case TERM_LE:
    case TERM_LT:
        return scramble(salt + first - last);
    case TERM_DIV:
    case TERM_MOD:
        return scramble(scramble(salt + first) + last);
    default:
        return scramble(salt + unordered);
    }
}

guint64 fingerprint(const Term *term) {
    return hash_of(term, term);
}
