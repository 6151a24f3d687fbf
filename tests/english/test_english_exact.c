// The read-back is exact only if rules that differ never read alike. Seeded random rules, from
// small stocks of parts so that near misses are common, are checked for that.
#include "english/english.h"
#include "support/problems.h"
#include <string.h>

enum {
    RULES = 6000,
    EXAMPLES = 150,
    MAX_DEPTH = 3,
};

static const char DECLARATIONS[] =
    "enum Nurse = {Ann, Bo, Cy}; enum Duty = {late, night, Off}; set of int: Day = 1..4;"
    "array[Nurse, Day] of var Duty: plan; array[Nurse, Day] of var bool: working;"
    "array[Nurse, Day] of var 0..2: hours; array[1..4, 1..4] of var 1..3: grid;"
    "array[1..4] of var 1..4: x; array[Day] of int: demand = [1, 3, 2, 2];"
    "var -2..2: a; var -1..2: b; var bool: p; var bool: q;"
    "predicate near(var int: u, var int: v) = abs(u - v) <= 1;";

// A capital letter after $ stands for one of its choices, which "|" separates. The choices before
// "||" end the recursion.
// NOLINTBEGIN(bugprone-suspicious-missing-comma)
static const char *const PARTS[] = {
    ['R'] = "$C|$C|$L|$L|$L|$G|$G",
    ['C'] = "p|q|a $O $K|b $O $K|a $O b|a $O b + $K|a - b $O $K|x[$K] $E $K|plan[$N, $K] $E $V|"
            "working[$N, $K]|a in $S|a mod 2 $E $K||not ($C)|($C) $J ($C)|($C) $J ($C)|"
            "($C) /\\ ($C) /\\ ($C)|($C) \\/ ($C) \\/ ($C)|$T $O $T|$T in $S|near($T, $T)|"
            "alldifferent([$T, $T])|all_equal([$T, $T, $T])|if $C then $C else $C endif|"
            "count([$T, $T], $K) $O $K|$L|abs($P - $P) $O $K|a != $P /\\ a != $P /\\ $P != $P|"
            "(a = $P /\\ $P = b) \\/ ($P = $P /\\ $P = $P)",
    ['T'] = "a|b|$K|x[$K]||($T + $T)|($T - $T)|($T * $T)|($T div $T)|($T mod $T)|abs($T)|(-$T)|"
            "min($T, $T)|max($T, $T)|bool2int($C)|x[$T]|sum(x)|if $C then $T else $T endif",
    ['L'] = "$Q(d in $D)($A)|$Q(n in $M)($B)|$Q(n in $M, d in $D)($H)|"
            "$Q(n in $M)($Q(d in $D)($H))|$Q(d in $D)($Q(n in $M)($H))|not ($L)",
    ['A'] = "plan[$N, d] $E $V|plan[$N, d] $E plan[$N, $I]|working[$N, $I]|not working[$N, d]|"
            "count(n in $M)($H) $O $K|count(e in $W)(plan[$N, e] $E $V) $O $K|x[d] $O x[$I]|"
            "sum(hours[.., d]) $O demand[d]|alldifferent(plan[.., $I])|x[d] $O d|"
            "plan[Ann, d] = night -> $Q(e in $W)(working[Ann, e])|"
            "sum(e in $W)(hours[$N, e]) $O $K||($A) $J ($A)",
    ['B'] = "plan[n, $K] $E $V|count(d in $D)($H) $O $K|sum(hours[n, $D]) $O $K|"
            "count(plan[n, ..], $V) in $S|all_equal(plan[n, $D])|plan[n, 1] $E plan[$N, $K]|"
            "forall(m in Nurse where m $O n)(hours[n, 1] $O hours[m, $K])|"
            "forall(v in Duty)(count(plan[n, $D], v) $O $K)",
    ['H'] = "plan[n, d] $E $V|plan[n, $I] $E $V|working[n, d]|not working[n, $I]|hours[n, d] $O $K|"
            "plan[n, d] in {$V, $V}|plan[n, d] $E plan[$N, d]||($H) $J ($H)",
    ['G'] = "$Q(d in $D)($F)|forall(i, j in $X)($Y)|alldifferent([grid[d, $U] | d in $D])|"
            "sum(d in $D)(grid[$U, d]) $O 5|count(grid[$D, $D], $K) $O $K",
    ['F'] = "alldifferent(grid[d, $D])|alldifferent(grid[$D, d])|grid[d, $U] $O $K|"
            "count(grid[d, $D], $K) $O $K|grid[d, $K] $O grid[$I, $K]|sum(grid[$W, $K]) $O 4",
    ['Y'] = "sum(r, c in 1..2)(grid[$Z * i + r, $Z * j + c]) $O 8|grid[i + 1, j + 1] $O grid[$K + "
            "i, j + $K]|"
            "all_equal([grid[$Z * i + r, j + 1] | r in 1..2])",
    ['P'] = "a|b|1|x[1]",
    ['X'] = "0..1|0..2|1..2",
    ['Z'] = "1|2",
    ['U'] = "d|5 - d|1|d + 1",
    ['D'] = "Day|Day|1..3|2..4|1..2|{1, 3}|{1, 2, 4}",
    ['W'] = "d..d + 1|d..min(4, d + 1)|max(1, d - 2)..d|d..d + 2|d + 1..d + 2|d - 1..d|1..d|2 * d "
            "- 1..2 * d",
    ['I'] = "d|d + 1|d - 1|d + 2|1",
    ['M'] = "Nurse|Nurse|{Ann, Bo}|{Bo, Cy}",
    ['N'] = "Ann|Bo",
    ['V'] = "night|Off",
    ['K'] = "0|1|1|2|2|3",
    ['S'] = "0..1|0..2|1..3|{0, 2}",
    ['O'] = "=|!=|<|<=|>|>=",
    ['E'] = "=|!=",
    ['J'] = "/\\|\\/|->|<-|<->|xor",
    ['Q'] = "forall|forall|exists",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

static void append_part(GString *text, char part, int depth, GRand *random) {
    const char *all = PARTS[(int)part], *recursive = strstr(all, "||");
    g_autofree char *allowed =
        g_strndup(all, recursive && depth >= MAX_DEPTH ? (size_t)(recursive - all) : strlen(all));
    g_auto(GStrv) choices = g_regex_split_simple("(?<! )\\|+", allowed, 0, 0);
    for (const char *at = choices[g_rand_int_range(random, 0, (int)g_strv_length(choices))]; *at;
         at++)
        if (*at == '$')
            append_part(text, *++at, depth + 1, random);
        else
            g_string_append_c(text, *at);
}

// Each leans toward one value, so that rules on many cells are sometimes met.
static GPtrArray *random_examples(const Problem *problem, GRand *random) {
    GPtrArray *examples = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < EXAMPLES; i++) {
        int *example = example_new(problem);
        double lean = g_rand_double(random);
        for (VarId v = 0; v < problem->variable_count; v++) {
            const ValueSet *domain = problem->variables[v].domain;
            bool leans =
                problem->variables[v].table->axis_count > 1 && g_rand_double(random) < lean;
            example[v] = set_member(domain, leans ? i % domain->size
                                                  : g_rand_int_range(random, 0, domain->size));
        }
        g_ptr_array_add(examples, example);
    }
    return examples;
}

static bool agree(const Rule *a, const Rule *b, const GPtrArray *examples) {
    for (guint i = 0; a->term != b->term && i < examples->len; i++)
        if (term_value(a->term, examples->pdata[i]) != term_value(b->term, examples->pdata[i]))
            return false;
    return true;
}

static void test_different_rules_read_differently(void) {
    g_autoptr(Problem) problem = problem_from_text(DECLARATIONS);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) examples = random_examples(problem, random);
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < RULES; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        append_part(text, 'R', 0, random);
        const Rule *rule = minizinc_read_rule(problem, text->str, NULL);
        if (!rule)
            continue;
        char *english = english_rule(problem, rule);
        g_assert_true(g_utf8_validate(english, -1, NULL));
        g_assert_null(strpbrk(english, "\n\x01"));
        g_assert_null(strstr(english, "  "));
        const Rule *earlier = g_hash_table_lookup(said, english);
        if (earlier && !agree(earlier, rule, examples))
            g_error("%s and %s both read: %s", text->str, minizinc_write_expr(earlier->expr),
                    english);
        g_hash_table_replace(said, english, (void *)rule);
    }
    g_assert_cmpint(g_hash_table_size(said), >, RULES / 3);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/english/different-rules-read-differently",
                    test_different_rules_read_differently);
    return g_test_run();
}
