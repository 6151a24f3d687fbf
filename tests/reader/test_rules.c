// The builders, on frames that are given here and so do not depend on the model's weights.
#include <string.h>

#include "reader/link/names.h"
#include "reader/rules/builder.h"
#include "reader/sentences.h"

static Tagger *tagger;

typedef struct {
    const char *problem;
    const char *tagged; // the kind, and then the sentence with "/role" after some of its words
    const char *rule;
} Case;

static const Case MATCHES[] = {
    {ROSTER, "match Bo/subject does not/not do lates/object",
     "forall(d in Day)(rota[d, late] != Bo)"},
    {ROSTER, "match Bo/subject works Sunday/object", "exists(s in Shift)(rota[Sun, s] = Bo)"},
    {ROSTER, "match Bo/subject is off/object before/below Wednesday/object",
     "forall(d in Mon..Tue, s in Shift)(rota[d, s] != Bo)"},
    {ROSTER, "match only Ana/only and Bo/only do nights/object",
     "forall(d in Day)(rota[d, night] in {Ana, Bo})"},
    {ROSTER, "match Bo/subject only does nights/only",
     "forall(d in Day, s in {early, late})(rota[d, s] != Bo)"},
    {ROSTER, "match Bo/subject does Mon/object early/object or/or Tue/object late/object",
     "rota[Mon, early] = Bo \\/ rota[Tue, late] = Bo"},
    {PLAN, "match Amy/subject only does nights/only", "forall(d in Day)(plan[Amy, d] != day)"},
    {PLAN, "match no/not clerk/each but Raj/except works day 2/object",
     "plan[Amy, 2] = off /\\ plan[Will, 2] = off"},
    {PLAN, "match Amy/subject can do any shift but nights/except",
     "forall(d in Day)(plan[Amy, d] != night)"},
    {PLAN, "match Amy/subject and Raj/subject are never/not both/both off/object",
     "forall(d in Day)(plan[Amy, d] != off \\/ plan[Raj, d] != off)"},
    {FLAGS, "match nurse 2/subject is off/object from day 2/object to/range day 4/object",
     "forall(d in 2..4, s in Shift)(not on[2, d, s])"},
    {ORDER, "match A/subject is neither/not first/object nor last/object", "slot[A] in 2..4"},
    {ORDER, "match A/subject is among the last two/object", "slot[A] >= 4"},
    {EXAMS, "match Botany/subject is the last/object exam",
     "time[Botany] > time[Algebra] /\\ time[Botany] > time[Civics]"},
    {ORDER, "match A/subject is in the top two/object", "slot[A] <= 2"},
    {ORDER, "match A/subject is at one of the two ends/object", "slot[A] in {1, 5}"},
    {PLAN, "match Amy/subject is off/object from the 3rd/object to the 6th/object",
     "forall(d in 3..6)(plan[Amy, d] = off)"},
    {TIMETABLE, "match art/subject is in period 1/object or/or 2/object",
     "forall(d in Day)(lesson[d, 3] != art)"},
    {TIMETABLE, "match the pupils/each have art/object every day/each",
     "forall(d in Day)(exists(p in Period)(lesson[d, p] = art))"},
    {PETS, "match the dog/subject is not/not last/object",
     "forall(p in Person)(pet[p] = dog -> age[p] != 30)"},
    {PLACES, "match Cy/subject is not/not last/object", "at[3] != Cy"},
    {PETS, "match the dog/subject owner is 25/object",
     "forall(p in Person)(pet[p] = dog -> age[p] = 25)"},
    {CLUES, "match Wade/subject paid 20/object or/or got the teapot/object",
     "Wade = 20 \\/ Wade = tea_pot"},
    {CLUES, "match not/not both/both rain/subject and picnic/subject", "not (rain /\\ picnic)"},
    {CLUES,
     "pairing of Wade/subject and Nieves/subject one paid 10/object and one got the teapot/object",
     "(Wade = 10 /\\ 'Dr. Nieves' = tea_pot) \\/ (Wade = tea_pot /\\ 'Dr. Nieves' = 10)"},
};

static const Case SAMENESS[] = {
    {LIST, "same x1/subject to x4/subject differ/differ", "alldifferent([x[i] | i in 1..4])"},
    {GRID, "same no/not repeats in a column/each or box/each",
     "forall(c in 1..4)(alldifferent(grid[.., c])) /\\ forall(i, j in 0..1)(alldifferent([grid[2 * "
     "i + r, 2 * j + c] | r, c in 1..2]))"},
    {GRID, "same the bottom left box has no/not repeats",
     "alldifferent([grid[r, c] | r in 3..4, c in 1..2])"},
    {GRID, "same both diagonals/each differ/differ",
     "alldifferent([grid[i, i] | i in 1..4]) /\\ alldifferent([grid[i, 5 - i] | i in 1..4])"},
    {GRID, "same adjacent/amount cells differ/differ",
     "forall(i in 1..4, j in 1..3)(grid[i, j] != grid[i, j + 1] /\\ grid[j, i] != grid[j + 1, i])"},
    {ROSTER, "same Ana/subject and Bo/subject never/not work the same day/unit",
     "forall(d in Day, s, t in Shift)(rota[d, s] = Ana -> rota[d, t] != Bo)"},
    {PLAN, "same Amy/subject and Raj/subject never/not work together",
     "forall(d in Day)(plan[Amy, d] = plan[Raj, d] -> plan[Amy, d] = off)"},
    {EXAMS, "same no/not two in one room/unit at one time/unit",
     "forall(a, b in Exam where a < b)(room[a] = room[b] -> time[a] != time[b])"},
    {CLUES, "same Wade/subject , the teapot/subject and the 30/subject one differ/differ",
     "Wade != tea_pot /\\ Wade != 30 /\\ tea_pot != 30"},
};

static const Case ARITHMETIC[] = {
    {PETS, "compare the pet dog/subject is before/below the pet cat/object",
     "forall(p, q in Person)(pet[p] = dog /\\ pet[q] = cat -> age[p] < age[q])"},
    {LIST, "compare x1/subject is no/not less/below than x2/object", "x[1] >= x[2]"},
    {LIST, "distance x1/subject and x2/subject are not/not 3/amount apart",
     "abs(x[1] - x[2]) != 3"},
    {LIST, "sum x1/subject x2/subject x3/subject make 2/object to/range 9/object",
     "x[1] + x[2] + x[3] in 2..9"},
    {LIST, "sum 3 x1/subject minus x2/subject is x3/object", "3 * x[1] - x[2] = x[3]"},
    {LIST, "sum the average of x1/subject and x2/subject is over/more 4/object", "x[1] + x[2] > 8"},
    {LIST, "multiple x1/subject is at most/at_most half/amount of x2/object", "2 * x[1] <= x[2]"},
    {LIST, "divisible x1/subject is odd/differ", "abs(x[1] mod 2) = 1"},
    {HOURS, "sum each tutor/each does at most/at_most 20/object",
     "forall(t in Tutor)(sum(hours[t, ..]) <= 20)"},
    {HOURS, "count Ida/subject does at least/at_least 2/amount hours/unit a week/each",
     "forall(w in Week)(hours[Ida, w] >= 2)"},
    {ORDER, "compare A/subject is between/range B/object and C/object",
     "(slot[B] < slot[A] /\\ slot[A] < slot[C]) \\/ (slot[C] < slot[A] /\\ slot[A] < slot[B])"},
    {ORDER, "distance two/gap acts are between A/subject and B/subject",
     "abs(slot[A] - slot[B]) = 3"},
    {ORDER, "offset A/subject is within/at_most 2/amount slots after/above B/object",
     "slot[A] - slot[B] in 1..2"},
    {ORDER, "chain C/subject , A/subject , B/subject in that order",
     "slot[C] < slot[A] /\\ slot[A] < slot[B]"},
    {GRID, "chain each column/each never/not falls/above",
     "forall(r in 1..3, c in 1..4)(grid[r, c] <= grid[r + 1, c])"},
    {CLUES, "offset Wade/subject is just/amount below/below the teapot/object",
     "Wade = tea_pot - 10"},
    {PETS, "offset the cat/subject owner is 5/amount years older/above than Di/object",
     "forall(p in Person)(pet[p] = cat -> age[p] = age[Di] + 5)"},
    {TIMETABLE, "compare art/subject is before/below drama/object",
     "forall(d in Day, p, q in Period where p < q)(lesson[d, p] = drama -> lesson[d, q] != art)"},
    {PLAN, "compare Amy/subject does more/more nights/scope than Raj/object",
     "count(plan[Amy, ..], night) > count(plan[Raj, ..], night)"},
};

static const Case COUNTS[] = {
    {PLAN, "count every clerk/each but Raj/except is owed 2/amount days/unit off/subject",
     "forall(c in {Amy, Will})(count(d in Day)(plan[c, d] = off) >= 2)"},
    {ROSTER, "count at most/at_most 2/amount lates/subject",
     "forall(m in Medic)(count(d in Day)(rota[d, late] = m) <= 2)"},
    {ROSTER, "count no/not medic/each does two/amount shifts/unit a day/each",
     "forall(d in Day)(alldifferent(rota[d, ..]))"},
    {ROSTER, "count Bo/subject gets at least/at_least 6/amount days/unit off/subject",
     "count(d in Day)(exists(s in Shift)(rota[d, s] = Bo)) <= 1"},
    {PLAN, "count some/amount clerk/unit is on nights/subject",
     "forall(d in Day)(count(plan[.., d], night) >= 1)"},
    {PLAN, "count Amy/subject works under/less 6/amount days/unit a week/each",
     "forall(w in 0..1)(count(d in 1..7)(plan[Amy, 7 * w + d] != off) <= 5)"},
    {PLAN, "count Amy/subject has a/amount day/unit off/subject in any 4/span days",
     "forall(d in 1..11)(exists(e in d..d + 3)(plan[Amy, e] = off))"},
    {FLAGS, "count each shift/each needs 2/amount nurses/unit",
     "forall(d in Day, s in Shift)(count(n in Nurse)(on[n, d, s]) = 2)"},
    {ORDER, "count at most/at_most two/amount acts/unit are before/below C/object",
     "count(a in Act)(slot[a] < slot[C]) <= 2"},
    {CLUES, "count exactly/exactly one/amount of/among rain/subject and picnic/subject",
     "rain xor picnic"},
    {GRID, "count there are two/amount 3s/subject in row 2/subject",
     "forall(r in 1..4)(alldifferent(grid[r, ..]))"},
};

static const Case SEQUENCES[] = {
    {TIMETABLE, "run no/not art/subject two/amount days/unit running",
     "forall(p, q in Period)(lesson[Monday, p] = art -> lesson[Tuesday, q] != art)"},
    {ROSTER, "run no/not 3/amount nights/subject in a row",
     "forall(d, e, f in Day where e = d + 1 /\\ f = d + 2)(not all_equal([rota[d, night], rota[e, "
     "night], rota[f, night]]))"},
    {PLAN, "run Raj/subject works at most/at_most 2/amount days/unit running",
     "forall(d in 1..12)(exists(e in d..d + 2)(plan[Raj, e] = off))"},
    {PLAN, "run Raj/subject gets two/amount days/unit off/subject in a row",
     "exists(d in 1..13)(plan[Raj, d] = off /\\ plan[Raj, d + 1] = off)"},
    {PLAN, "run Raj/subject does nights/subject in blocks/among of at least/at_least 2/amount",
     "forall(d in 2..13)(plan[Raj, d] = night -> plan[Raj, d - 1] = night \\/ plan[Raj, d + 1] = "
     "night)"},
    {ROSTER, "follow no/not late/object after a night/subject",
     "forall(d, e in Day where e = d + 1)(rota[d, night] != rota[e, late])"},
    {PLAN, "follow after 2/span nights/subject Amy/scope is off/object",
     "forall(d in 1..12)(plan[Amy, d] = night /\\ plan[Amy, d + 1] = night -> plan[Amy, d + 2] = "
     "off)"},
    {TIMETABLE, "precede drama/object needs art/subject before it",
     "forall(d in Day, p in 2..3)(lesson[d, p] = drama -> lesson[d, p - 1] = art)"},
};

static int find_label(const char *const *names, const char *name) {
    int found = 0;
    while (!g_str_equal(names[found], name))
        found++;
    return found;
}

static void check(const Case *test) {
    g_auto(GStrv) parts = g_strsplit(test->tagged, " ", -1);
    g_autoptr(GString) sentence = g_string_new(NULL);
    Role roles_by_end[200] = {0};
    for (char **part = parts + 1; *part; part++) {
        size_t length = strcspn(*part, "/");
        g_string_append_printf(sentence, " %.*s", (int)length, *part);
        if ((*part)[length])
            roles_by_end[sentence->len] = 1 << find_label(ROLE_NAMES, *part + length + 1);
    }
    g_autoptr(Problem) problem = problem_from_text(test->problem);
    g_autoptr(Lexicon) lexicon = lexicon_new(problem);
    g_autoptr(GStringChunk) strings = g_string_chunk_new(64);
    g_autofree Words *words = g_new(Words, 1);
    Linker linker = {problem, lexicon, tagger_vocabulary(tagger), strings};
    g_assert_true(names_link(&linker, sentence->str, words, NULL));
    Frame frame = {.words = words, .kind = find_label(KIND_NAMES, parts[0])};
    for (int i = 0; i < words->count; i++)
        frame.roles[i] = MAX(roles_by_end[words->words[i].end - sentence->str], ROLE_NONE);

    Builder builder = {problem, lexicon, &frame, &(Setting){0}, .reversed = -1};
    const Expr *expr = builder_run(&builder);
    const Rule *rule = expr ? rule_new(problem, expr, NULL) : NULL;
    if (!rule || !rule_means(problem, rule, test->rule)) {
        g_autofree char *text = expr ? minizinc_write_expr(expr) : g_strdup("nothing");
        g_test_fail();
        g_test_message("%s gave %s", test->tagged, text);
    }
}

static const char *pick(GRand *random, char **choices) {
    return choices[g_rand_int_range(random, 0, (int)g_strv_length(choices))];
}

static void build_random_frame(GRand *random, Problem *problem, const Lexicon *lexicon,
                               const Words *words, int *built) {
    Frame frame = {.words = words, .kind = g_rand_int_range(random, KIND_MATCH, KIND_IF)};
    for (int i = 0; i < words->count; i++) {
        bool linked = words->words[i].sense != SENSE_NONE && g_rand_int_range(random, 0, 4);
        int role = linked ? g_rand_int_range(random, 1, 3 + 3 * g_rand_boolean(random))
                          : g_rand_int_range(random, -8, 26);
        frame.roles[i] = 1 << MAX(role, 0);
    }
    frame_settle(&frame);
    Builder builder = {problem,
                       lexicon,
                       &frame,
                       &(Setting){0},
                       .describes = !g_rand_int_range(random, 0, 8),
                       .reversed = g_rand_int_range(random, -1, 2)};
    const Expr *expr = builder_run(&builder);
    const Rule *rule = expr ? rule_new(problem, expr, NULL) : NULL;
    g_autofree char *text = rule ? minizinc_write_expr(expr) : NULL;
    g_assert_true(!rule || rule_from_text(problem, text)->term == rule->term);
    *built += rule != NULL;
}

// The encoder may give any labels at all. What is built from them must read back as itself.
static void test_random_frames(void) {
    static const char *const PROBLEMS[] = {ROSTER, PLAN,  FLAGS, TIMETABLE, HOURS, ORDER,
                                           PLACES, EXAMS, PETS,  CLUES,     LIST,  GRID};
    g_auto(GStrv) common = g_strsplit("each day|week|person|two|3|0|99|first|last two|either "
                                      "end|and|or|,|to|off|same|row 2|column|box|"
                                      "2x2 box|diagonals|corners|x1|x5|r1c2|day "
                                      "2|weekend|between|odd|product|plus|adjacent|half|5s|<",
                                      "|", -1);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int built = 0, rounds = g_test_thorough() ? 20000 : 600;
    for (int round = 0; round < rounds; round++) {
        const char *declarations = PROBLEMS[round % G_N_ELEMENTS(PROBLEMS)];
        g_autoptr(Problem) problem = problem_from_text(declarations);
        g_autoptr(Lexicon) lexicon = lexicon_new(problem);
        g_auto(GStrv) names = g_regex_split_simple("(?:\\W|\\b(?:enum|array|of|var|set|int)\\b)+",
                                                   declarations, 0, 0);
        g_autoptr(GString) sentence = g_string_new(NULL);
        for (int i = g_rand_int_range(random, 1, 9); i > 0; i--)
            g_string_append_printf(sentence, "%s ",
                                   pick(random, g_rand_boolean(random) ? names : common));
        g_autoptr(GStringChunk) strings = g_string_chunk_new(64);
        g_autofree Words *words = g_new(Words, 1);
        Linker linker = {problem, lexicon, tagger_vocabulary(tagger), strings};
        bool linked = names_link(&linker, sentence->str, words, NULL) && words->count;
        for (int i = 0; linked && i < 20; i++)
            build_random_frame(random, problem, lexicon, words, &built);
    }
    g_assert_cmpint(built, >, rounds / 4);
}

typedef struct {
    const Case *cases;
    size_t count;
} Group;

static void test_group(const void *data) {
    const Group *group = data;
    for (size_t i = 0; i < group->count; i++)
        check(&group->cases[i]);
}

#define ADD_GROUP(path, cases)                                                                     \
    g_test_add_data_func(path, &(Group){cases, G_N_ELEMENTS(cases)}, test_group)

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    tagger = tagger_open(MODEL_FOLDER, NULL);
    g_assert_nonnull(tagger);
    ADD_GROUP("/rules/matches", MATCHES);
    ADD_GROUP("/rules/sameness", SAMENESS);
    ADD_GROUP("/rules/arithmetic", ARITHMETIC);
    ADD_GROUP("/rules/counts", COUNTS);
    ADD_GROUP("/rules/sequences", SEQUENCES);
    g_test_add_func("/rules/random-frames", test_random_frames);
    int status = g_test_run();
    tagger_free(tagger);
    return status;
}
