#include "format/sheet/sheet.h"
#include "support/problems.h"

#include <string.h>

static const char roster[] = "enum Nurse = {Anna, 'José'}; enum Day = {Mon, Tue, Wed};"
                             "enum Shift = {early, late}; array[Nurse, Day] of var Shift: roster;";
static const char square[] = "array[1..2, 1..2] of var -1..3: g;";
static const char seats[] = "enum Guest = {Ada, Bill}; array[Guest] of var 1..3: seat;";

// Every form of one roster, as people save it.
static const char *const roster_forms[] = {
    "Nurse,Mon,Tue,Wed\nAnna,early,late,late\nJosé,late,early,late\n",
    "Nurse;Mon;Tue;Wed\nAnna;early;late;late\nJosé;late;early;late",
    "Nurse\tMon\tTue\tWed\nAnna\tearly\tlate\tlate\nJosé\tlate\tearly\tlate\n",
    "\xEF\xBB\xBFNurse,Mon,Tue,Wed\r\nAnna,early,late,late\r\nJosé,late,early,late\r\n",
    "sep=;\nNurse;Mon;Tue;Wed\nAnna;early;late;late\nJosé;late;early;late\n",
    "Ward 3, December;;;\n;;;\nNurse;Mon;Tue;Wed\nAnna;early;late;late\nJosé;late;early;late\n",
    "\nNurse,Mon,Tue,Wed\n\nAnna,early,late,late\n,,,\nJosé,late,early,late\n\nPrinted Friday\n",
    "Nurse , Mon,Tue ,Wed\n Anna,early\xC2\xA0, late,late \nJosé,late,  \"early\" ,late\n",
    "Nurse,Mon,Tue,Wed\nAnna,early,late,LATE\nJosé,Late,Early,late\n",
    "Title\n,Nurse,Mon,Tue,Wed,\n,Anna,early,late,late,\n,José,late,early,late,\n",
    "Nurse,Mon,Tue,Wed,Total\nAnna,early,late,late,3\nJosé,late,early,late,3\nTotal,2,2,2,6\n",
    "Nurse,Mon,Tue,Wed,Notes\nAnna,early,late,late.,new\nJosé,late,early,late\n",
};

// The examples' labels in order, with _ for a hidden one and | between examples; or the error.
static char *read_labels(const char *declarations, const char *text) {
    g_autoptr(Problem) problem = problem_from_text(declarations);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) examples = sheet_read(problem, "s.csv", text, &error);
    GString *out = g_string_new(error ? error->message : "");
    for (guint i = 0; examples && i < examples->len; i++)
        for (VarId v = 0; v < problem->variable_count; v++) {
            int value = ((const int *)examples->pdata[i])[v];
            g_autofree char *label = set_label(problem->variables[v].domain, value);
            g_string_append_printf(out, "%s%s",
                                   v   ? " "
                                   : i ? "|"
                                       : "",
                                   value == HIDDEN ? "_" : label);
        }
    return g_string_free(out, false);
}

static void assert_matches(char *text, const char *pattern) {
    if (!g_pattern_match_simple(pattern, text))
        g_assert_cmpstr(text, ==, pattern);
    g_free(text);
}

static char *init(const char *text) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Workbook) book = book_read("s.csv", text, strlen(text), &error);
    json_auto_t *report = json_object();
    char *declarations = book ? sheet_init(book, NULL, report, &error) : NULL;
    return declarations ? declarations : g_strdup(error->message);
}

static void test_forms_read_alike(void) {
    static const char *const other_layouts[] = {
        ",MONDAY,tues,Wednesday\njose,late,early,late\nANNA,early,late,late\n",
        ",Wed,Mon,Tue\nAnna,late,early,late\nJose\xCC\x81,late,late,early\n",
        "Day,Anna,José\nMon,early,late\nTue,late,early\nWed,late,late\n",
        "early,late,late\nlate,early,late\n",
        "\"roster[Anna,Mon]\",\"roster[Anna,Tue]\",\"roster[Anna,Wed]\",\"roster[José,Mon]\","
        "\"roster[José,Tue]\",\"roster[José,Wed]\"\nearly,late,late,late,early,late\n",
        "Title\nroster[Anna,Mon],roster[anna, tue],roster[Anna,Wed],roster[Jose,Mon],"
        "roster[José,Tue],roster[José,Wed]\nearly,late,late,late,early,late\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(roster_forms); i++)
        assert_matches(read_labels(roster, roster_forms[i]), "early late late late early late");
    for (size_t i = 0; i < G_N_ELEMENTS(other_layouts); i++)
        assert_matches(read_labels(roster, other_layouts[i]), "early late late late early late");
}

static void test_layouts(void) {
    static const struct {
        const char *problem, *text, *result;
    } cases[] = {
        {square, "1,2\n2,1\n\n3,-1\n0,0\n", "1 2 2 1|3 -1 0 0"},
        {square, ",1,2\n1,3,\n2,2.0,+1\n,1,2\n2,0,0\n1,1,1\n", "3 _ 2 1|1 1 0 0"},
        {square, "g[1,1];g[2,2]\n1;2\n3,0;\n", "1 _ _ 2|3 _ _ _"},
        {seats, "Guest,seat\nbill,3\nAda,1\n", "1 3"},
        {"var 1..3: x; var bool: b;", "name,value\nx,2\nb,YES\n", "2 true"},
        {"var 1..3: x;", "x\n1\n3\n", "1|3"},
        {"set of int: Row = 1..2; set of int: Col = 1..2; array[Row, Col] of var 1..4: g;",
         "Col,Row 1,Row 2\n1,1,3\n2,2,4\n", "1 2 3 4"},
        {"array[1..2, 1..2, 1..2] of var 1..8: g;", ",,1,2\n1,1,1,2\n,2,3,4\n2,1,5,6\n,2,7,8\n",
         "1 2 3 4 5 6 7 8"},
        {"enum E = {a, A}; var E: x; var E: y;", "x,y\nA,a\n", "A a"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_matches(read_labels(cases[i].problem, cases[i].text), cases[i].result);
}

static void test_nothing_is_misread_in_silence(void) {
    static const struct {
        const char *problem, *text, *message;
    } cases[] = {
        {roster, "", "s.csv:1: the file is empty"},
        {roster, ",Mon,Tue,Wed\nJos\xe9,late,late,late\n", "s.csv:2: the file is not UTF-8*"},
        {roster, ",Mon,Tue,Wed\nAnna,\"late,late,late\nJosé,late\n", "s.csv:2: a quotation mark*"},
        {roster, ",Mon,Tue,Wed\n\nAnna,late,nigth,late\n",
         "s.csv:3: column C: roster[Anna,Tue] must be one of early, late, not 'nigth'"},
        {roster, ",Mon,Tue,Wed\nAna,late,late,late\n", "s.csv:2: column A: Nurse must be*'Ana'"},
        {roster, ",Mon,Tue,Wed\nAnna,late,late,late\n", "*no row for roster[José,Mon]"},
        {roster, ",Mon,Tue,Wed\nAnna,late,late,late\nanna,late,late,late\n", "*a row already*"},
        {roster, ",Mon,Tue\nAnna,late,late\n", "s.csv:1: there is no column for Wed*"},
        {roster, ",Mon,Tue,Wde\nAnna,late,late,late\n", "s.csv:1: column D: a heading must be*"},
        {roster, ",Mon,Tue,Wed\nAnna,late,late,late,late\n", "*column E: *no heading"},
        {roster, ",Mon,Tue,Wed\n", "*no example under the header"},
        {roster, "a,b\nc,d\n", "s.csv:1: there is no header*"},
        {square, "g[1,1];g[1,2];g[3,3]\n1;2;3\n", "*column C: *no variable called 'g[3,3]'"},
        {square, "g[1,1];g[1,2]\n1.5;2\n", "*must be a whole number from -1 to 3, not '1.5'"},
        {"var 1..2000: x;", "x\n1.000\n", "*not '1.000'"},
        {seats, "Adda,1\nBill,2\n", "*no row for seat[Ada]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_matches(read_labels(cases[i].problem, cases[i].text), cases[i].message);
}

static void test_init_takes_every_form(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(roster_forms); i++)
        assert_matches(init(roster_forms[i]),
                       "%*\nenum Nurse = {Anna, 'José'};\nenum Day = {Mon, Tue, Wed};\n"
                       "enum Shift = {early, late};\narray[Nurse, Day] of var Shift: roster;\n");
}

static void test_init_reads_its_own_sheet(void) {
    static const struct {
        const char *text, *declaration, *values;
    } cases[] = {
        {"1,2\n2,4\n", "*Value = 1..4;\narray[Row, Column] of var Value: grid;*", "1 2 2 4"},
        {",Mon,Tue,Mon\nO'Neil,E,-,\n", "*{'O’Neil'}*{'Mon 1', Tue, 'Mon 2'}*", "E none none"},
        {",M,T\n<b>x</b>,M,in\n", "*Value = {'M (value)', 'in (value)'}*", "M (value) in (value)"},
        {"Guest,Table\nAda,2\nBill,1\n", "*array[Guest] of var Value: Table;*", "2 1"},
        {"Team,a,b\na,b,a\nb,a,a\n", "*array[Team, Team] of var Team: grid;*", "b a a a"},
        {"Room / Hour,9,10\nA,TRUE,FALSE\n", "*Hour = 9..10;*var bool*", "true false"},
        {",a,b\nx'}; constraint false; %,1,\"=1+1\"\n", "*'x’}; constraint false; %'*", "1 =1+1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        char *declarations = init(cases[i].text);
        assert_matches(read_labels(declarations, cases[i].text), cases[i].values);
        assert_matches(declarations, cases[i].declaration);
    }
}

static void test_init_names_what_is_unclear(void) {
    assert_matches(init("x[1],x[2]\n1,2\n"), "*'x[1]' names a variable*");
    assert_matches(init("just a note\n"), "*there is no filled-in grid*");
}

static void test_formulas_are_not_written(void) {
    g_autoptr(Problem) problem =
        problem_from_text("enum E = {'=1+1', '@a,b'}; array[E, -1..0] of var E: g;");
    const int example[] = {1, 2, 2, HIDDEN};
    g_autofree char *text = sheet_write(problem, (const int *[]){example}, 1);
    g_assert_cmpstr(text, ==, "E,-1,0\n'=1+1,'=1+1,\"'@a,b\"\n\"'@a,b\",\"'@a,b\",\n");
    assert_matches(read_labels(problem->source, text), "=1+1 @a,b @a,b _");
}

static void test_random_examples_write_then_read(void) {
    static const char *const names[] = {"paper/zebra",     "paper/sudoku4",  "peer/nurses",
                                        "peer/golomb",     "everyday/ward",  "everyday/wedding",
                                        "sentences/kinds", "large/hospital", "everyday/school"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Problem) problem = problem_from_example(names[i]);
        g_autoptr(GPtrArray) examples = g_ptr_array_new_with_free_func(g_free);
        while (examples->len < 5) {
            int *example = example_new(problem);
            for (VarId v = 0; v < problem->variable_count; v++) {
                const ValueSet *domain = problem->variables[v].domain;
                example[v] = set_member(domain, g_rand_int_range(random, 0, domain->size));
            }
            g_ptr_array_add(examples, example);
            g_autofree char *text =
                sheet_write(problem, (const int *const *)examples->pdata, (int)examples->len);
            g_autoptr(GError) error = NULL;
            g_autoptr(GPtrArray) read = sheet_read(problem, names[i], text, &error);
            g_assert_no_error(error);
            g_assert_cmpuint(read->len, ==, examples->len);
            size_t size = sizeof *example * problem->variable_count;
            for (guint e = 0; e < read->len; e++)
                g_assert_cmpmem(read->pdata[e], size, examples->pdata[e], size);
        }
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sheet/forms-read-alike", test_forms_read_alike);
    g_test_add_func("/sheet/layouts", test_layouts);
    g_test_add_func("/sheet/nothing-misread", test_nothing_is_misread_in_silence);
    g_test_add_func("/sheet/init-every-form", test_init_takes_every_form);
    g_test_add_func("/sheet/init-reads-its-own-sheet", test_init_reads_its_own_sheet);
    g_test_add_func("/sheet/init-unclear", test_init_names_what_is_unclear);
    g_test_add_func("/sheet/formulas", test_formulas_are_not_written);
    g_test_add_func("/sheet/write-then-read", test_random_examples_write_then_read);
    return g_test_run();
}
