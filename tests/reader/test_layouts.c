// A sentence means the same however a modeller lays out and names the roster.
#include "reader/reader.h"
#include "reader/sentences.h"

enum {
    TRIALS = 12
};

static Reader *reader;

static const char *const PEOPLE[] = {
    "enum P = {Amy, Bob, Cy};",
    "enum P = {amy, bob, cy};",
    "set of int: P = 1..3;",
};
static const char *const PEOPLE_NAMES[] = {"Nurse", "Picker", "WORKERS"};
static const char *const SENIORS[] = {"{Amy, Cy}", "{amy, cy}", "{1, 3}"};
static const char *const DAYS[] = {
    "set of int: Day = 1..7;",
    "enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};",
};
static const char *const SHIFT_NAMES[] = {"Shift", "Watch", "ShiftType"};
static const char *const SHIFTS[][2] = {{"early", "night"}, {"Early", "Night"}};

// `on` says that p does s on d.
static const struct {
    const char *rest, *table, *on;
} LAYOUTS[] = {
    {", off", "array[P, Day] of var S: x;", "x[p, d] = s"},
    {", O", "array[Day, P] of var S: x;", "x[d, p] = s"},
    {", leave", "array[P, Day] of var S: x;", "x[p, d] = s"},
    {"", "array[P, Day, S] of var bool: x;", "x[p, d, s]"},
    {"", "array[P, Day, S] of var 0..1: x;", "x[p, d, s] = 1"},
};

static const char *const RULES[][2] = {
    {"Nobody does more than 2 nights", "forall(p in P)(sum(d in Day)(on(p, d, NIGHT)) <= 2)"},
    {"Every night needs a senior", "forall(d in Day)(exists(p in Senior)(on(p, d, NIGHT)))"},
    {"Never an early straight after a night",
     "forall(p in P, d, e in Day where d < e /\\ card(d..e) = 2)"
     "(not (on(p, d, NIGHT) /\\ on(p, e, EARLY)))"},
    {"Everyone gets at least 2 days off a week",
     "forall(p in P)(sum(d in Day)(on(p, d, EARLY) \\/ on(p, d, NIGHT)) <= 5)"},
};

static char *with_names(const char *text, const char *people, const char *shift,
                        const char *const *shifts) {
    const char *const names[][2] = {
        {"\\bP\\b", people}, {"\\bS\\b", shift}, {"EARLY", shifts[0]}, {"NIGHT", shifts[1]}};
    char *result = g_strdup(text);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GRegex) name = g_regex_new(names[i][0], 0, 0, NULL);
        g_autofree char *before = result;
        result = g_regex_replace_literal(name, before, -1, 0, names[i][1], 0, NULL);
    }
    return result;
}

#define ANY_OF(random, list) g_rand_int_range(random, 0, G_N_ELEMENTS(list))

static void test_random_layouts(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int trial = 0; trial < TRIALS; trial++) {
        int kind = ANY_OF(random, PEOPLE), layout = trial % (int)G_N_ELEMENTS(LAYOUTS);
        const char *people = PEOPLE_NAMES[ANY_OF(random, PEOPLE_NAMES)];
        const char *shift = SHIFT_NAMES[ANY_OF(random, SHIFT_NAMES)];
        const char *const *shifts = SHIFTS[ANY_OF(random, SHIFTS)];
        g_autofree char *plain =
            g_strdup_printf("%s %s enum S = {EARLY, NIGHT%s}; set of P: Senior = %s; %s"
                            "predicate on(P: p, Day: d, S: s) = %s;",
                            PEOPLE[kind], DAYS[ANY_OF(random, DAYS)], LAYOUTS[layout].rest,
                            SENIORS[kind], LAYOUTS[layout].table, LAYOUTS[layout].on);
        g_autofree char *declarations = with_names(plain, people, shift, shifts);
        g_autoptr(Problem) problem = problem_from_text(declarations);
        for (size_t i = 0; i < G_N_ELEMENTS(RULES); i++) {
            g_autofree char *rule = with_names(RULES[i][1], people, shift, shifts);
            g_autoptr(Readings) readings =
                reader_read(reader, problem, RULES[i][0], (ReadContext){0});
            if (readings->rules->len && rule_means(problem, readings->rules->pdata[0], rule))
                continue;
            g_test_message("\"%s\" was misread in: %s", RULES[i][0], declarations);
            g_test_fail();
        }
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_autoptr(Reader) opened = reader = reader_open(MODEL_FOLDER, NULL);
    g_assert_nonnull(opened);
    g_test_add_func("/layouts/random", test_random_layouts);
    return g_test_run();
}
