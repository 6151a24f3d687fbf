#include "support/random_terms.h"

int pick(Maker *maker, int count) {
    return g_rand_int_range(maker->random, 0, count);
}

const Term *random_number(Maker *maker, int depth) {
    Problem *problem = maker->problem;
    int choice = pick(maker, depth ? 12 : 4);
    if (choice < 3)
        return term_variable(problem, pick(maker, problem->variable_count));
    if (choice == 3)
        return term_constant(problem, pick(maker, 4) ? pick(maker, 11) - 4 : pick(maker, 300) - 99);
    if (choice == 4)
        return random_condition(maker, depth - 1);
    TermOp op = TERM_SUM + choice - 5;
    bool many = op == TERM_SUM || op == TERM_MIN || op == TERM_MAX;
    int count = op == TERM_ABS ? 1 : many ? 2 + pick(maker, 4) : 2;
    const Term *args[5];
    for (int i = 0; i < count; i++)
        args[i] = random_number(maker, pick(maker, depth));
    const Term *term = term_make(problem, op, args, count);
    return MAX(-term->min, term->max) < TERM_HUGE >> 4 ? term : args[0];
}

const Term *random_condition(Maker *maker, int depth) {
    TermOp op = TERM_EQ + pick(maker, depth ? 8 : 4);
    int count = op == TERM_NOT ? 1 : op <= TERM_LT ? 2 : 2 + pick(maker, 3);
    const Term *args[4];
    for (int i = 0; i < count; i++)
        args[i] = op >= TERM_AND && op <= TERM_NOT ? random_condition(maker, depth - 1)
                                                   : random_number(maker, pick(maker, depth + 1));
    return term_make(maker->problem, op, args, count);
}

bool all_hold(const GPtrArray *conditions, const int *example) {
    for (guint i = 0; i < conditions->len; i++)
        if (!term_value(conditions->pdata[i], example))
            return false;
    return true;
}

// A random solution, or NULL.
