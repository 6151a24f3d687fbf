// From sentence to rule, through the shipped model.
#include <string.h>

#include "reader/reader.h"
#include "reader/sentences.h"

static Reader *reader;

// `shown` is an example or NULL; `place` is where the rule must stand among the readings, or -1.
static void check_at(const char *declarations, const char *shown, const char *sentence, int place,
                     const char *expected) {
    g_autoptr(Problem) problem = problem_from_text(declarations);
    g_autofree int *example = shown ? example_from_text(problem, shown) : NULL;
    g_autoptr(Readings) readings =
        reader_read(reader, problem, sentence, (ReadContext){.shown = example});
    for (int i = 0; i < (int)readings->rules->len; i++)
        if ((place < 0 || i == place) && rule_means(problem, readings->rules->pdata[i], expected))
            return;
    g_test_message("\"%s\" (%s) was read as:", sentence, readings->remark ? readings->remark : "");
    for (guint i = 0; i < readings->rules->len; i++) {
        g_autofree char *text =
            minizinc_write_expr(((const Rule *)readings->rules->pdata[i])->expr);
        g_test_message("%s", text);
    }
    g_test_fail();
}

static void check(const char *declarations, const char *sentence, const char *expected) {
    check_at(declarations, NULL, sentence, 0, expected);
}

static void check_unread(const char *declarations, const char *sentence, const char *remark) {
    g_autoptr(Problem) problem = problem_from_text(declarations);
    g_autoptr(Readings) readings = reader_read(reader, problem, sentence, (ReadContext){0});
    g_assert_cmpstr(readings->remark, ==, remark);
    g_assert_cmpuint(readings->rules->len, ==, 0);
}

static void test_relations_of_the_paper(void) {
    check(LIST, "I'd like X1, X5 and X9 all different", "alldifferent([x[1], x[5], x[9]])");
    check(LIST, "X1, X2 and X3 come to 14", "x[1] + x[2] + x[3] = 14");
    check(LIST, "14 must not be the total of X1 and X2", "x[1] + x[2] != 14");
    check(LIST, "X4 shall never mirror X7", "x[4] != x[7]");
    check(LIST, "X4 and X7 are identical", "x[4] = x[7]");
    check(LIST, "X4 stays beneath X7", "x[4] < x[7]");
    check(LIST, "X4 towers over X7", "x[4] > x[7]");
    check(LIST, "X4 may not exceed X7", "x[4] <= x[7]");
    check(LIST, "X7 is an upper bound for X4", "x[4] <= x[7]");
    check(LIST, "X4 is at least X7", "x[4] >= x[7]");
    check(LIST, "the gap between X4 and X7 is 6", "abs(x[4] - x[7]) = 6");
    check(LIST, "X4 and X7 can't be six apart", "abs(x[4] - x[7]) != 6");
    check(LIST, "X4 is anything but 6", "x[4] != 6");
    check(LIST, "set X4 to -2", "x[4] = -2");
}

static void check_doubt(const char *declarations, const char *sentence, const char *doubt) {
    g_autoptr(Problem) problem = problem_from_text(declarations);
    g_autoptr(Readings) readings = reader_read(reader, problem, sentence, (ReadContext){0});
    g_assert_cmpuint(readings->rules->len, >, 0);
    g_assert_cmpstr(((const Rule *)readings->rules->pdata[0])->doubt, ==, doubt);
}

static void test_guesses(void) {
    static const char CODES[] =
        "enum Nurse = {Al, Bo}; set of int: Day = 1..2; enum Shift = {E, N, off};"
        "array[Nurse, Day] of var Shift: rota;";
    check(KINDS, "The pianist is somewhere to the left of the drummer",
          "music[piano] < music[drums]");
    check(PREFIXED, "Al is the person born in January", "Al = born_jan");
    check(PREFIXED, "The 33 year old is not Al", "age_33 != Al");
    check("var 1..9: x11; var 1..9: x12; var 1..9: x21;", "x11 and x21 add up to 12",
          "x11 + x21 = 12");
    check(NUMBERED, "No kids on table 1", "seat[4] != 1 /\\ seat[5] != 1");
    check(CODES, "Bo can't do nights", "forall(d in Day)(rota[Bo, d] != N)");
    check_doubt(CODES, "Bo can't do nights", "I took \"nights\" for N.");
    check_doubt(KINDS, "Al is the pianist", NULL);
    check(KINDS, "The one who only plays drums is Bev", "music[drums] = name[Bev]");
}

static void test_facts_of_other_types(void) {
    static const char STAFF[] =
        "enum Nurse = {Al, Bo, Cy}; set of int: Day = 1..2; set of int: Shift = 0..2;"
        "int: off = 0; int: early = 1; int: night = 2; enum Role = {doctor, trainee};"
        "array[Nurse] of Role: role = [doctor, doctor, trainee];"
        "array[Nurse] of bool: is_senior = [true, false, true];"
        "array[Shift] of int: duration = array1d(Shift, [0, 8, 10]);"
        "array[Nurse, Day] of bool: available = [|true, false|true, true|true, true|];"
        "array[Nurse, Day] of var Shift: x;";
    static const char WEEKS[] =
        "enum Nurse = {Al, Bo}; set of int: Week = 1..2; enum Day = {Mon, Tue};"
        "enum Shift = {early, night, off}; array[Nurse, Week, Day] of var Shift: x;";
    check(STAFF, "Every night needs a senior", "forall(d in Day)(x[Al, d] = 2 \\/ x[Cy, d] = 2)");
    check(STAFF, "Doctors work at most 1 day",
          "forall(n in {Al, Bo})(x[n, 1] = 0 \\/ x[n, 2] = 0)");
    check(STAFF, "Bo works at most 18 hours", "x[Bo, 1] != 2 \\/ x[Bo, 2] != 2");
    check(STAFF, "Nurses can only work on days when they are available", "x[Al, 2] = 0");
    check_doubt(STAFF, "Bo works at most 1 day, for lates are long", "I have not used \"lates\".");
    check(WEEKS, "Exactly one nurse on nights every day",
          "forall(w in Week, d in Day)(count(x[.., w, d], night) = 1)");
    check_doubt(WEEKS, "No early after a night",
                "The table has an axis of weeks, and I cannot follow days from one to the next.");
}

static void test_long_list(void) {
    check(LIST, "x[1], x[2], x[3], x[4], x[5], x[6], x[7], x[8], x[9], x[10] and x[12] must differ",
          "alldifferent([x[i] | i in 1..12 where i != 11])");
}

static void test_written_operators(void) {
    check(ROSTER, "**rota[Mon, early] != 'Chloé'**", "rota[Mon, early] != 'Chloé'");
    check(LIST, "well, x1 \u2265 x2 please", "x[1] >= x[2]");
}

static void test_clauses(void) {
    check(ORDER, "If A is second, B comes before C", "slot[A] = 2 -> slot[B] < slot[C]");
    check(ORDER, "D is last unless E is first", "slot[E] != 1 -> slot[D] = 5");
    check(ORDER, "B is after C but before D", "slot[C] < slot[B] /\\ slot[B] < slot[D]");
    check(ORDER, "Either B or C is before D, but not both",
          "slot[B] < slot[D] xor slot[C] < slot[D]");
    check(ORDER, "D is before B or before C, but not before both",
          "slot[D] < slot[B] xor slot[D] < slot[C]");
    check(ORDER, "If either A or B is before C, so is D",
          "slot[A] < slot[C] \\/ slot[B] < slot[C] -> slot[D] < slot[C]");
    check(CLUES, "There is a picnic only if there is no rain", "picnic -> not rain");
    check(EXAMS, "If Botany is in the hall, so is Civics",
          "room[Botany] = Hall -> room[Civics] = Hall");
    check(PLAN, "When Amy is off, Raj must work",
          "forall(d in Day)(plan[Amy, d] = off -> plan[Raj, d] != off)");
    check(PLAN, "Everybody but Raj gets at least one night",
          "forall(c in {Amy, Will})(exists(d in Day)(plan[c, d] = night))");
    check(PLAN, "Whoever works day 6 must be off on day 7",
          "forall(c in Clerk)(plan[c, 6] != off -> plan[c, 7] = off)");
    check(ROSTER, "If Bo does Monday night he can't do Friday late",
          "rota[Mon, night] = Bo -> rota[Fri, late] != Bo");
}

static void test_units_and_phrases(void) {
    const char *few = "count(d in Day)(plan[Amy, d] = night) <= 6";
    check(PLAN, "Amy does at most half a dozen nights", few);
    check(PLAN, "Amy does at most 6 nights over the two weeks", few);
    check(PLAN, "Amy does 2 or 4 nights", "count(d in Day)(plan[Amy, d] = night) in {2, 4}");
    check(PLAN, "Raj needs at least 3 rest days", "count(d in Day)(plan[Raj, d] = off) >= 3");
    check(PLAN, "Amy does at most 3 nights and Raj at most 2",
          "count(plan[Amy, ..], night) <= 3 /\\ count(plan[Raj, ..], night) <= 2");
    check(TIMETABLE, "Don't start the day with art", "forall(d in Day)(lesson[d, 1] != art)");
    check(ORDER, "A and B are in the same or adjacent slots", "abs(slot[A] - slot[B]) <= 1");
    check("var 7..19: tea;", "tea is at 4 o'clock in the afternoon", "tea = 16");
}

static void test_two_meanings(void) {
    const char *sentence = "Every day needs two clerks on nights";
    check_at(PLAN, NULL, sentence, 0, "forall(d in Day)(count(plan[.., d], night) = 2)");
    check_at(PLAN, NULL, sentence, 1, "forall(d in Day)(count(plan[.., d], night) >= 2)");
}

static void test_complaints(void) {
    const char *grid = "1 2 3 4 2 2 _ _ _ _ _ _ _ _ _ _";
    const char *rows = "forall(r in 1..4)(alldifferent(grid[r, ..]))";
    check_at(GRID, grid, "there are two of the same number in a row", 0, rows);
    check_at(GRID, grid, "row 2 has two 2s", 0, rows);
    check_at(GRID, grid, "r2c1 and r2c2 are both 2", 0, "grid[2, 1] != grid[2, 2]");
    check_at(ORDER, "1 2 _ _ _", "A is next to B", 0, "abs(slot[A] - slot[B]) != 1");
    check_at(ORDER, "1 3 _ _ _", "A is next to B", 0, "abs(slot[A] - slot[B]) = 1");
    check_at(ORDER, "1 4 _ _ _", "B is too late", 0, "slot[B] < 4");
    const char *week = "_ _ Bo _ _ Bo _ _ Bo _ _ Ana _ _ _ _ _ _ _ _ _";
    const char *fair = "forall(m in Medic)(count(d in Day)(rota[d, night] = m) <= 2)";
    check_at(ROSTER, week, "Bo has too many nights", 0, fair);
    check_at(ROSTER, week, "Bo has three nights", 0, fair);
    check_at(ROSTER, week, "Bo has too many nights", 1,
             "count(d in Day)(rota[d, night] = Bo) <= 2");
    check_at(ROSTER, week, "Ana is on nights again", -1, "forall(d in Day)(rota[d, night] != Ana)");
    check_unread(ROSTER, "Bo has too many nights", "Say what the limit is, as in \"at most 3\".");
}

static void test_complaint_and_rule(void) {
    const char *week = "_ _ Bo _ _ Bo _ _ Bo _ _ Ana _ _ _ _ _ _ _ _ _";
    const char *fair = "forall(m in Medic)(count(d in Day)(rota[d, night] = m) <= 2)";
    check_at(ROSTER, week, "Bo has three nights, nobody should have more than two", 0, fair);
    check_at(ROSTER, week, "Bo has too many nights, he can do two nights at most", 0,
             "count(d in Day)(rota[d, night] = Bo) <= 2");
    check_at(ROSTER, week, "Ana doesn't do nights and Bo can't work on Monday", 0,
             "forall(d in Day)(rota[d, night] != Ana) /\\ forall(s in Shift)(rota[Mon, s] != Bo)");
}

static void test_unknown_names(void) {
    check_unread(
        PLAN, "Rajesh can't do nights",
        "\"Rajesh\" is not a name in this problem. The nearest is \"Raj\". What does it mean?");
    check_unread(
        EXAMS, "Biology is in the same room as Civics",
        "\"Biology\" is not a name in this problem. The nearest is \"Botany\". What does it mean?");
}

static void test_shared_first_name(void) {
    check_unread(WARD, "Anna can't do nights", "Which Anna do you mean: Anna Lee or Anna Roy?");
    check(WARD, "Anna Roy can't do nights", "forall(d in Day)(roster['Anna Roy', d] != night)");
}

static void test_hours_are_not_shifts(void) {
    check(WARD, "Ben works at most 40 hours a week",
          "forall(w in 0..1)(sum(d in Day where (d - 1) div 7 = w)(hours[roster[Ben, d]]) <= 40)");
    check(WARD, "Everyone needs 11 hours of rest between shifts",
          "forall(n in Nurse, d, e in Day where e = d + 1)(roster[n, d] = night -> roster[n, e] != "
          "early)");
    check_unread(PLAN, "Amy works at most 40 hours a week",
                 "I don't know how many hours a shift is. Tell me, as in \"a night is 10 hours\".");
}

static void test_wishes(void) {
    static const char *const SENTENCES[] = {"Ben would rather not do nights",
                                            "Ideally Ben does no nights", "Ben must not do nights"};
    for (size_t i = 0; i < G_N_ELEMENTS(SENTENCES); i++) {
        g_autoptr(Problem) problem = problem_from_text(WARD);
        g_autoptr(Readings) readings = reader_read(reader, problem, SENTENCES[i], (ReadContext){0});
        const Rule *best = readings->rules->pdata[0];
        g_assert_true(rule_means(problem, best, "forall(d in Day)(roster[Ben, d] != night)"));
        g_assert_cmpint(best->weight > 0, ==, i < 2);
    }
}

static void test_runs_and_gaps(void) {
    check(PLAN, "No single nights for Amy",
          "forall(d in 2..13)(plan[Amy, d] = night -> plan[Amy, d - 1] = night \\/ plan[Amy, d + "
          "1] = night)");
    check("enum Teacher = {Ito, Joy}; enum Day = {Mon}; set of int: Period = 1..3;"
          "array[Teacher, Day, Period] of var bool: teaches;",
          "No gaps in Ito's day",
          "teaches[Ito, Mon, 1] /\\ teaches[Ito, Mon, 3] -> teaches[Ito, Mon, 2]");
    check(SCHOOL, "Art must be a double lesson",
          "forall(d in Day)(count(p in Period)(lesson[d, p] = art) = 0 \\/ exists(p in "
          "1..3)(forall(q in Period)(lesson[d, q] = art <-> q in p..p + 1)))");
}

static void test_groups_and_calendars(void) {
    check(WARD, "Every night needs a senior",
          "forall(d in Day)(exists(n in Senior)(roster[n, d] = night))");
    check(PLAN, "Whoever works Saturday works Sunday",
          "forall(c in Clerk, d in {6, 13})(plan[c, d] != off -> plan[c, d + 1] != off)");
    check(SCHOOL, "No PE in the morning", "forall(d in Day, p in Morning)(lesson[d, p] != PE)");
    check(PLAN, "Amy can work Mondays", "forall(d in Day where d mod 7 != 1)(plan[Amy, d] = off)");
    check(WARD, "At most three different nurses do nights",
          "count(n in Nurse)(exists(d in Day)(roster[n, d] = night)) <= 3");
    check(WARD, "Cy is away from 3 to 5 Feb",
          "forall(d in Day where d in 3..5)(roster[Cy, d] = off)");
    check(PARTY, "Couples sit together", "seat[Ada] = seat[Bill] /\\ seat[Cora] = seat[Dan]");
    check(NUMBERED, "No children at table 1", "seat[4] != 1 /\\ seat[5] != 1");
    check(LEAGUE, "Each team plays every other team twice",
          "forall(t, u in Team where t != u)(count(r in Round)(opponent[t, r] = u) = 2)");
}

static void test_sameness_and_emphasis(void) {
    check(LIST, "x1 and x2 are in no way different", "x[1] = x[2]");
    check(LIST, "x1 is bigger than x2, no ifs or buts", "x[1] > x[2]");
    check(LIST, "4 <= x1 <= 8", "x[1] in 4..8");
    check(LIST, "x1 = 1 || x1 = 2", "x[1] in {1, 2}");
}

static void test_rule_that_cannot_be_met(void) {
    check(ROSTER, "at most 1 night each",
          "forall(m in Medic)(count(d in Day)(rota[d, night] = m) <= 1)");
}

static void test_doubt(void) {
    check_doubt(WARD, "Ben can't do nights", NULL);
    check_doubt(WARD, "Ben can't do nights unless it snows",
                "I have left out \"unless it snows\": the table does not show that.");
    check_doubt(WARD, "Ben can't do nights, he is only 17", "I have not used \"17\".");
}

static void test_chatter(void) {
    check_unread(PLAN, "", NULL);
    check_unread(PLAN, "hmm, let me think about that", NULL);
    check_unread(PLAN, "Amy is a lovely person", NULL);
    check_unread(PLAN, "wibble sdfg banana", NULL);
}

static void test_limits(void) {
    g_autofree char *letters = g_strnfill(1001, 'a');
    g_autofree char *signs = g_strnfill(200, '?');
    check_unread(PLAN, letters, "The sentence is too long: the limit is 1000 characters.");
    check_unread(PLAN, signs, "The sentence is too long: the limit is 119 words and signs.");
    check_unread(PLAN, "Amy \xff", "The sentence is not UTF-8 text.");
}

static void test_value_out_of_range(void) {
    g_autoptr(Problem) problem = problem_from_text(LIST);
    g_autoptr(Readings) readings = reader_read(reader, problem, "x1 must be 99", (ReadContext){0});
    g_assert_cmpstr(readings->remark, ==, "No values of the variables could meet that rule.");
}

static void test_model_with_other_labels(void) {
    g_autoptr(GError) error = NULL;
    g_assert_null(reader_open("tests/reader/reader-v1", &error));
    g_assert_nonnull(strstr(error->message, "not trained on the label \"chatter\""));
}

// Whatever the words, a reading is a rule that can be read back.
static void test_word_salad(void) {
    static const char *const PROBLEMS[] = {ROSTER, PLAN, FLAGS, TIMETABLE, HOURS,
                                           ORDER,  PETS, CLUES, GRID};
    g_auto(GStrv) common =
        g_strsplit("not|no|each|day|at most|more than|two|3|first|after|before|in a "
                   "row|if|and|or|,|only|except|"
                   "same|different|next to|sum|off|both|between|too many|is|must|row|box|odd|apart",
                   "|", -1);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int read = 0;
    for (int round = 0; round < 45; round++) {
        const char *declarations = PROBLEMS[round % G_N_ELEMENTS(PROBLEMS)];
        g_autoptr(Problem) problem = problem_from_text(declarations);
        g_auto(GStrv) names =
            g_regex_split_simple("\\W+|\\b(?:enum|array|of|var|set|int)\\b", declarations, 0, 0);
        g_autoptr(GString) sentence = g_string_new(NULL);
        for (int i = g_rand_int_range(random, 5, 14); i > 0; i--) {
            char **from = g_rand_int_range(random, 0, 3) ? names : common;
            g_string_append_printf(sentence, "%s ",
                                   from[g_rand_int_range(random, 0, g_strv_length(from))]);
        }
        g_autoptr(Readings) readings =
            reader_read(reader, problem, sentence->str, (ReadContext){0});
        for (guint i = 0; i < readings->rules->len; i++, read++) {
            const Rule *rule = readings->rules->pdata[i];
            g_autofree char *text = minizinc_write_expr(rule->expr);
            g_assert_true(rule_from_text(problem, text)->term == rule->term);
        }
    }
    g_assert_cmpint(read, >, 0);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    reader = reader_open(
        g_getenv("TACIT_TEST_READER") ? g_getenv("TACIT_TEST_READER") : MODEL_FOLDER, NULL);
    g_assert_nonnull(reader);
    g_test_add_func("/reader/relations-of-the-paper", test_relations_of_the_paper);
    g_test_add_func("/reader/long-list", test_long_list);
    g_test_add_func("/reader/written-operators", test_written_operators);
    g_test_add_func("/reader/clauses", test_clauses);
    g_test_add_func("/reader/units-and-phrases", test_units_and_phrases);
    g_test_add_func("/reader/two-meanings", test_two_meanings);
    g_test_add_func("/reader/complaints", test_complaints);
    g_test_add_func("/reader/complaint-and-rule", test_complaint_and_rule);
    g_test_add_func("/reader/unknown-names", test_unknown_names);
    g_test_add_func("/reader/shared-first-name", test_shared_first_name);
    g_test_add_func("/reader/hours-are-not-shifts", test_hours_are_not_shifts);
    g_test_add_func("/reader/wishes", test_wishes);
    g_test_add_func("/reader/runs-and-gaps", test_runs_and_gaps);
    g_test_add_func("/reader/groups-and-calendars", test_groups_and_calendars);
    g_test_add_func("/reader/sameness-and-emphasis", test_sameness_and_emphasis);
    g_test_add_func("/reader/rule-that-cannot-be-met", test_rule_that_cannot_be_met);
    g_test_add_func("/reader/doubt", test_doubt);
    g_test_add_func("/reader/chatter", test_chatter);
    g_test_add_func("/reader/limits", test_limits);
    g_test_add_func("/reader/facts-of-other-types", test_facts_of_other_types);
    g_test_add_func("/reader/guesses", test_guesses);
    g_test_add_func("/reader/value-out-of-range", test_value_out_of_range);
    g_test_add_func("/reader/model-with-other-labels", test_model_with_other_labels);
    g_test_add_func("/reader/word-salad", test_word_salad);
    int status = g_test_run();
    reader_free(reader);
    return status;
}
