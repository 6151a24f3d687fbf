#include "solve/optimise/extremes.h"

#include <math.h>

const Term *dividend_of(const Term *term, double *divisor) {
    bool divided =
        term->op == TERM_DIV && term->args[1]->op == TERM_CONSTANT && term->args[1]->min > 0;
    *divisor = divided ? (double)term->args[1]->min : 1;
    return divided ? term->args[0] : term;
}

static void find_extremes(GArray *extremes, const Term *term, double weight) {
    double divisor;
    if (term->op == TERM_SUM) {
        for (int i = 0; i < term->count; i++)
            find_extremes(extremes, term->args[i], weight);
    } else if (term->op == TERM_PRODUCT && term->args[0]->op == TERM_CONSTANT) {
        find_extremes(extremes, term->args[1], weight * (double)term->args[0]->min);
    } else if (dividend_of(term, &divisor) != term) {
        find_extremes(extremes, term->args[0], weight / divisor);
    } else if (term->op == (weight > 0 ? TERM_MAX : TERM_MIN)) {
        if (term->count - (term->args[term->count - 1]->op == TERM_CONSTANT) >= 3)
            g_array_append_vals(extremes, &(Extreme){term, fabs(weight)}, 1);
        else
            for (int i = 0; i < term->count; i++)
                find_extremes(extremes, term->args[i], weight);
    }
}

GArray *extremes_of(Addend addend) {
    GArray *extremes = g_array_new(false, false, sizeof(Extreme));
    find_extremes(extremes, addend.term, (double)addend.factor);
    return extremes;
}

int64_t extreme_target(const Term *extreme, const int *example, double reach) {
    double sign = extreme->op == TERM_MAX ? 1 : -1, mean = 0, furthest = -INFINITY;
    for (int i = 0; i < extreme->count; i++) {
        double value = sign * (double)term_value(extreme->args[i], example);
        mean += value / extreme->count;
        furthest = fmax(furthest, value);
    }
    return (int64_t)(sign * ceil(mean + reach * (furthest - mean) - 1e-6));
}
