// A loop that its `where` bounds takes only the steps inside the bounds, and loses no member.
#include "support/problems.h"

static const char *const CONDITIONS[] = {
    "e = d + K",
    "d + K = e",
    "e - d = K",
    "K - e >= d",
    "e in d..d + K",
    "d in e - K..e",
    "e >= d /\\ e <= d + K",
    "(e - 1) div 3 = d",
    "(e + K) div 2 < d",
    "card(d..e) = K",
    "card(e..d) = K",
    "card(d..e) in K..4",
    "d < e /\\ card(d..e) <= K",
    "card(d..e) > K",
    "d > 0 /\\ card(d..e) = lengths[d]",
    "d != 0 /\\ e = 6 div d",
};

static const Term *loop_term(Problem *problem, const char *set, const char *where) {
    g_autofree char *text =
        g_strdup_printf("forall(d, e, f in %s where %s)(x[d, e] != f)", set, where);
    return rule_from_text(problem, text)->term;
}

static void test_loses_nothing(void) {
    g_autoptr(Problem) problem =
        problem_from_text("array[-6..6, -6..6] of var -6..6: x;"
                          "array[1..6] of int: lengths = [1, 3, 0, 2, 9, 1];");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 300; round++) {
        g_autoptr(GString) where = g_string_new(CONDITIONS[round % G_N_ELEMENTS(CONDITIONS)]);
        g_autofree char *k = g_strdup_printf("(%d)", g_rand_int_range(random, -3, 5));
        g_string_replace(where, "K", k, 0);
        g_string_append(where, " /\\ f = e");
        const char *set = g_rand_boolean(random) ? "-6..6" : "{-5, -2, -1, 0, 2, 3, 6}";
        // Nothing is worked out from a disjunction.
        g_autofree char *scanned = g_strdup_printf("(%s) \\/ false", where->str);
        g_assert_true(loop_term(problem, set, where->str) == loop_term(problem, set, scanned));
    }
}

static void test_is_linear(void) {
    static const char *const bounded[] = {
        "e = d + 1",      "e in d..d + 2",      "e >= d /\\ e <= d + 5",        "(e - 1) div 7 = d",
        "card(d..e) = 2", "card(d..e) in 3..6", "d < e /\\ card(d..e) <= k[1]",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bounded); i++) {
        g_autofree char *text = g_strdup_printf(
            "array[1..1] of int: k = [3]; array[1..1000] of var 1..2: x;"
            "constraint forall(d, e, f in 1..1000 where %s /\\ f = e)(x[d] <= x[f]);",
            bounded[i]);
        g_autoptr(Problem) problem = problem_from_text(text);
        g_assert_cmpint(problem->file_steps, <, 500 * 1000);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/narrowing/loses-nothing", test_loses_nothing);
    g_test_add_func("/narrowing/is-linear", test_is_linear);
    return g_test_run();
}
