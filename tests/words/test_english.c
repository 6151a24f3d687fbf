#include "support/problems.h"
#include "words/english.h"
#include <string.h>

// A rule and its English, in turn, after the problem: an example's name, or declarations.
static const char *const PEOPLE_AS_VALUES[] = {
    "everyday/ward",

    "forall(d in Day)(alldifferent(roster[d, ..]))",
    "On each day, no two shifts may have the same nurse.",

    "forall(d in Day)(roster[d, night] != Ben)",
    "Ben must not be assigned to the night shift on any day.",

    "roster[Fri, late] = Chloe",
    "The nurse for the late shift on Fri must be Chloe.",

    "count(roster[.., late], Elif) > 2",
    "Elif must be assigned to the late shift on at least 3 days in total.",

    "roster[Sat, night] = roster[Sun, night]",
    "Sat and Sun must have the same nurse for the night shift.",

    "forall(n in Nurse)(count(d in Day)(roster[d, night] = n) <= 2)",
    "Each nurse may be assigned to the night shift on at most 2 days in total.",

    "forall(n in Nurse)(count(array1d(roster), n) >= 3)",
    "Each nurse must appear at least 3 times in the whole table.",

    "forall(d, e in Day where e = d + 1)(roster[d, night] != roster[e, early])",
    "On each day from Mon to Sat, the nurse for the night shift that day must not be the same as "
    "the nurse for the early shift the next day.",

    "forall(d in {Sat, Sun}, s in Shift)(roster[d, s] != Dev)",
    "Dev must not be assigned to any shift on Sat or Sun.",

    "forall(d in Day where d != Wed)(roster[d, early] in {Anna, Ben})",
    "On each day other than Wed, the nurse for the early shift must be Anna or Ben.",

    "not (roster[Mon, early] = Anna /\\ roster[Mon, late] = Ben /\\ roster[Tue, late] = Dev)",
    "These must not all be true at once: the nurse for the early shift on Mon is Anna; the nurse "
    "for the late shift on Mon is Ben; the nurse for the late shift on Tue is Dev.",
    NULL,
};

static const char *const SEQUENCES[] = {
    "sentences/sequences",

    "forall(w in Worker)(count(plan[w, ..], night) <= 3)",
    "Each worker's duty may be night on at most 3 days in total.",

    "forall(w in Worker, d in 1..4)(count(e in d..d + 3)(plan[w, e] = night) <= 3)",
    "Each worker's duty may be night on at most 3 days in a row. (Runs do not wrap around from day "
    "7 to day 1.)",

    "forall(w in Worker, d in 0..3)(count(k in 1..4)(plan[w, d + k] = night) < 4)",
    "Each worker's duty may be night on at most 3 days in a row. (Runs do not wrap around from day "
    "7 to day 1.)",

    "forall(d in 2..3)(count(e in d..d + 3)(plan[Yara, e] = night) <= 3)",
    "Yara's duty may be night on at most 3 days in a row from day 2 to day 6.",

    "forall(w in Worker, d in 1..3)(count(e in d..d + 4)(plan[w, e] = off) >= 1)",
    "In any 5 days in a row, each worker's duty must be off on at least 1 of those days. (Runs do "
    "not wrap around from day 7 to day 1.)",

    "forall(d in 1..6)(count(e in d..min(7, d + 2))(plan[Yara, e] = off) >= 1)",
    "For each d from 1 to 6, there must be at least 1 choice of e from d to (the smaller of 7 and "
    "(d + 2)) for which Yara's duty on day e is off.",

    "forall(d in 1..6)(plan[Abel, d] = night -> plan[Abel, d + 1] = off)",
    "On each day from 1 to 6, if Abel's duty that day is night, then Abel's duty the next day must "
    "be off.",

    "forall(d in 1..7)(plan[Abel, d] = night -> plan[Abel, d + 1] = off)",
    "For each d from 1 to 7, if Abel's duty on day d is night, then Abel's duty on day (d + 1) "
    "must be off. (A comparison that names a place outside its table counts as false.)",

    "forall(d in 1..5)(plan[Abel, d] = night -> exists(e in d + 1..d + 2)(plan[Abel, e] = off))",
    "On each day from 1 to 5, if Abel's duty that day is night, then Abel's duty must be off on at "
    "least 1 of the next 2 days.",

    "forall(d in Day)(plan[Yara, d] != off \\/ plan[Zeno, d] != off)",
    "On each day, Yara's duty and Zeno's duty must not both be off.",

    "forall(v, w in Worker where v < w)(plan[v, 1] != plan[w, 1])",
    "For any two workers, the duty for the earlier worker on day 1 must not be the same as the "
    "duty for the later worker on day 1.",

    "not exists(d in Day)(plan[Zeno, d] = night)",
    "There must be no days on which Zeno's duty is night.",

    "forall(d in Day)(count(plan[.., d], morning) >= 2)",
    "On each day, at least 2 workers must have morning as their duty.",

    "forall(d in Day)(plan[Abel, d] != night)",
    "Abel's duty must not be night on any day.",
    NULL,
};

static const char *const GRIDS[] = {
    "everyday/sudoku",

    "forall(c in Column)(alldifferent(grid[.., c]))",
    "In each column, no two cells may have the same value.",

    "forall(i, j in 0..2)(alldifferent([grid[3 * i + r, 3 * j + c] | r, c in 1..3]))",
    "In each of the 9 boxes of 3 rows by 3 columns, no two cells may have the same value.",

    "forall(i, j in {1, 4, 7})(alldifferent(grid[i..i + 2, j..j + 2]))",
    "In each of the 9 boxes of 3 rows by 3 columns, no two cells may have the same value.",

    "forall(i, j in 1..8)(sum(grid[i..i + 1, j..j + 1]) <= 30)",
    "In every patch of 2 neighbouring rows by 2 neighbouring columns, the values must add up to at "
    "most 30.",

    "alldifferent([grid[i, 10 - i] | i in 1..9])",
    "No two cells on the diagonal from top right to bottom left may have the same value.",

    "alldifferent([grid[1, 1], grid[1, 2], grid[2, 1]])",
    "The values in row 1, columns 1 and 2 and in row 2, column 1 must all be different.",

    "sum([grid[1, 1], grid[1, 2], grid[1, 3], grid[2, 1], grid[2, 2], grid[2, 3], grid[4, 4]]) = "
    "30",
    "The values in rows 1 and 2, columns 1 to 3 and in row 4, column 4 must add up to exactly 30.",

    "forall(r in Row, v in 1..9)(count(grid[r, ..], v) = 1)",
    "In each row, each value from 1 to 9 must appear exactly once.",

    "count(grid[2..4, ..], 2) = 3",
    "2 must appear exactly 3 times in total across all rows from 2 to 4.",

    "forall(i, j in 1..9)(grid[i, j] = grid[j, i])",
    "For each i from 1 to 9 and each j from 1 to 9, the value in row i, column j must be the same "
    "as the value in row j, column i.",
    NULL,
};

static const char *const ARITHMETIC_AND_LOGIC[] = {
    "sentences/kinds",

    "talk[Kim] in 2..4",
    "Kim's slot must be between 2 and 4 inclusive.",

    "talk[Kim] - talk[Lars] > 2",
    "Kim's slot must be at least 3 more than Lars's slot.",

    "talk[Kim] <= talk[Lars] + 2",
    "Kim's slot must not be more than 2 above Lars's slot.",

    "abs(talk[Otto] - talk[Lars]) != 1",
    "Otto's slot and Lars's slot must not be exactly 1 apart.",

    "alldifferent([talk[Kim], talk[Mona], talk[Noor]])",
    "Kim, Mona and Noor must all have different slots.",

    "talk[Kim] != 1 /\\ talk[Otto] != 1",
    "Neither Kim's slot nor Otto's slot may be 1.",

    "(rent = 5 /\\ food = travel) \\/ (rent = travel /\\ food = 5)",
    "Of rent and food, one must be 5 and the other the same as travel.",

    "rent + food + travel <= 30",
    "rent, food and travel must add up to at most 30.",

    "rent >= 2 * food",
    "rent must be greater than or equal to 2 times food.",

    "not (rent mod 2 = 0)",
    "rent must be odd.",

    "(rent - 5) mod 2 = 1",
    "The remainder of (rent minus 5) divided by 2 must be 1. (A remainder has the sign of the "
    "number that is divided.)",

    "not (rent div food = 2)",
    "It must be false that rent divided by food (rounded down) is 2. (A comparison that divides by "
    "zero counts as false.)",

    "not (catering /\\ livestream)",
    "catering and livestream must not both be true.",

    "catering <-> food >= 10",
    "If catering is true, then food must be at least 10, and the other way round.",

    "catering xor livestream",
    "Exactly one of these must be true: catering is true; livestream is true.",

    "(catering -> livestream) -> food > 5",
    "If (if catering is true, then livestream is true), then food must be greater than 5.",

    "catering \\/ (livestream /\\ food = 1) \\/ rent = 2",
    "At least one of these must be true: catering is true; (livestream is true, and food is 1); "
    "rent is 2.",

    "true",
    "Anything is allowed.",

    "rent < rent",
    "rent must be less than rent. (This can never hold.)",
    NULL,
};

static const char *const PREDICATES[] = {
    "peer/exams",

    "other_day(slot[1, 1], slot[1, 2])",
    "The value in row 1, column 1 divided by 3 (rounded down) must not be equal to the value in "
    "row 1, column 2 divided by 3 (rounded down). (This spells out other_day.)",
    NULL,
};

static const char *const UNNAMED_AXES[] = {
    "peer/nurses",

    "forall(d in 1..4, p, q in 1..2)(roster[d, 3, p] != roster[d + 1, 1, q])",
    "For each d from 1 to 4, each p from 1 to 2 and each q from 1 to 2, roster[d, 3, p] must not "
    "be the same as roster[d + 1, 1, q].",
    NULL,
};

static const char *const NUMBERED_VARIABLES[] = {
    "peer/golomb",

    "mark[1] < mark[2]",
    "mark[1] must be less than mark[2].",

    "alldifferent([mark[i] + i | i in 1..6])",
    "The values of (the sum of mark[i] and i) (for each i from 1 to 6) must all be different.",
    NULL,
};

static const char *const TRUE_OR_FALSE_TABLES[] = {
    "enum SHOP_STAFF = {'José', Kit, Lee}; enum Days = {Mon, Tue, Wed};"
    "array[SHOP_STAFF, Days] of var bool: working; array[SHOP_STAFF] of var bool: keys;"
    "array[Days] of int: demand = [1, 2, 1]; var Days: delivery;",

    "forall(d in Days)(count(s in SHOP_STAFF)(working[s, d]) >= demand[d])",
    "On each day, the number of shop staff members for which that shop staff member is working "
    "must be greater than or equal to the demand.",

    "forall(s in SHOP_STAFF)(sum(working[s, ..]) <= 2)",
    "Each shop staff member may be working on at most 2 days in total.",

    "forall(s in SHOP_STAFF)(not working[s, Wed])",
    "No shop staff member may be working on Wed.",

    "working['José', Mon] -> keys['José']",
    "If José is working on Mon, then \"keys\" for José must be true.",

    "delivery > Mon",
    "delivery must be after Mon.",
    NULL,
};

static void test_wordings(const void *data) {
    const char *const *texts = data;
    g_autoptr(Problem) problem =
        strchr(texts[0], ';') ? problem_from_text(texts[0]) : problem_from_example(texts[0]);
    for (texts++; *texts; texts += 2) {
        g_autofree char *english = english_rule(problem, rule_from_text(problem, texts[0]));
        g_assert_cmpstr(english, ==, texts[1]);
    }
}

// Nobody who reads these is a programmer: they need no letters, brackets or symbols.
static void test_everyday_examples_are_plain(void) {
    const char *const names[] = {"everyday/helpdesk", "everyday/school",  "everyday/sudoku",
                                 "everyday/ward",     "everyday/wedding", "everyday/workshop",
                                 "everyday/zebra",    "large/hospital",   "large/sudoku16",
                                 "sentences/grid",    "sentences/kinds",  "sentences/sequences"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Problem) problem = problem_from_example(names[i]);
        for (guint k = 0; k < problem->rules->len; k++) {
            g_autofree char *english = english_rule(problem, problem->rules->pdata[k]);
            if (g_regex_match_simple("[][=<>+*_]| [b-z][ ,]", english, 0, 0))
                g_error("%s: %s", names[i], english);
        }
    }
}

static void test_a_nogood_on_every_cell(void) {
    g_autoptr(Problem) problem = problem_from_text("array[1..20000] of var 1..2: x;");
    g_autofree int *example = example_new(problem);
    for (VarId v = 0; v < problem->variable_count; v++)
        example[v] = 1 + v % 2;
    g_autofree char *english = english_rule(problem, rule_nogood(problem, example));
    g_assert_true(
        g_str_has_prefix(english, "These must not all be true at once: x[1] is 1; x[2] is 2;"));
    g_assert_true(g_str_has_suffix(english, "x[20000] is 2."));
}

static void test_parts_that_never_apply(void) {
    g_autoptr(Problem) problem = problem_from_text(
        "var bool: p; var 1..2: a; predicate loop(var int: u) = loop(u) /\\ loop(u);");
    const char *const rules[] = {
        "true \\/ nonsense(p[1, ..], sum(a), count(p, p, p, p), abs(), min([]))",
        "p \\/ forall(i in 1..0)(alldifferent(i[i]) + {i} in unknown)"};
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autofree char *english = english_rule(problem, rule_from_text(problem, rules[i]));
        g_assert_true(g_str_has_suffix(english, "This always holds.)"));
    }
    g_autofree char *endless = english_rule(problem, rule_from_text(problem, "true \\/ loop(a)"));
    g_assert_cmpstr(endless, ==,
                    "This rule is nested too deeply to put into words: read its MiniZinc.");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/english/people-as-values", PEOPLE_AS_VALUES, test_wordings);
    g_test_add_data_func("/english/sequences", SEQUENCES, test_wordings);
    g_test_add_data_func("/english/grids", GRIDS, test_wordings);
    g_test_add_data_func("/english/arithmetic-and-logic", ARITHMETIC_AND_LOGIC, test_wordings);
    g_test_add_data_func("/english/predicates", PREDICATES, test_wordings);
    g_test_add_data_func("/english/unnamed-axes", UNNAMED_AXES, test_wordings);
    g_test_add_data_func("/english/numbered-variables", NUMBERED_VARIABLES, test_wordings);
    g_test_add_data_func("/english/true-or-false-tables", TRUE_OR_FALSE_TABLES, test_wordings);
    g_test_add_func("/english/everyday-examples-are-plain", test_everyday_examples_are_plain);
    g_test_add_func("/english/a-nogood-on-every-cell", test_a_nogood_on_every_cell);
    g_test_add_func("/english/parts-that-never-apply", test_parts_that_never_apply);
    return g_test_run();
}
