#include "reader/frame.h"
#include "reader/link/names.h"
#include "reader/link/tokens.h"
#include "reader/sentences.h"

static Tagger *tagger;

static void describe(GString *text, Problem *problem, const Word *word) {
    g_string_append_printf(text, "%s%s", text->len ? " " : "", word->text);
    if (word->sense == SENSE_VARIABLE)
        g_string_append_printf(text, "=%s", problem->variables[word->variable].name);
    if (word_is_numeral(word))
        g_string_append_printf(text, "=%" G_GINT64_FORMAT, word->number);
    for (int i = 0; word->sense == SENSE_MEMBERS && i < word->members->size; i++) {
        g_autofree char *label = set_label(word->members, set_member(word->members, i));
        g_string_append_printf(text, "%c%s", i ? '+' : '=', label);
    }
}

// `expected` is each word with what it stands for, or else the error.
static void check(const char *declarations, const char *sentence, const char *expected) {
    g_autoptr(Problem) problem = problem_from_text(declarations);
    g_autoptr(Lexicon) lexicon = lexicon_new(problem);
    g_autoptr(GStringChunk) strings = g_string_chunk_new(64);
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree Words *words = g_new(Words, 1);
    Linker linker = {problem, lexicon, tagger_vocabulary(tagger), strings};
    bool linked = names_link(&linker, sentence, words, &error);
    for (int i = 0; linked && i < words->count; i++)
        describe(text, problem, &words->words[i]);
    g_assert_cmpstr(linked ? text->str : error->message, ==, expected);
}

static void test_labels(void) {
    check(ROSTER, "CHLOE's nights", "alice=Chloé s tennis=night");
    check(ROSTER, "Chloe\u0301\u2019s\u00a0earlies", "alice=Chloé s tennis=early");
    check(ROSTER, "mary-jo, Mary", "alice=Mary Jo , alice=Mary Jo");
    check(ROSTER, "Chleo", "alice=Chloé");
    check(ROSTER, "right light might", "right light might");
    check(CLUES, "old gold teapots Nieves", "alice=OldGold alice=tea_pot alice=Dr. Nieves");
    check("enum Duty = {opening, closing}; array[1..3] of var Duty: d;", "openers, closer to",
          "alice=opening , closer to");
    check(EXAMS, "room 101", "tennis=Room 101");
    check("enum P = {Jo, Al, Cy}; set of P: Seniors = {Jo, Cy}; array[P] of var 1..3: t;",
          "seniors", "alice=Jo+Cy");
}

static void test_common_words(void) {
    check(PLAN, "Will will work", "alice=Will will work");
    check(PLAN, "the day shift each day", "the tennis=day shift each day");
    check(ORDER, "A is a slot before B", "alice=A is a slot before alice=B");
    check(ORDER, "A slot is free", "a slot is free");
}

static void test_calendar(void) {
    check(ROSTER, "Tuesdays thurs weekend", "monday=Tue monday=Thu monday=Sat+Sun");
    check(ROSTER, "Mon-Wed", "monday=Mon - monday=Wed");
    check(TIMETABLE, "tue, last period", "monday=Tuesday , monday=3");
    check(TIMETABLE, "the final lesson", "the monday=3");
    check(TIMETABLE, "Monday kicks off with art", "monday=Monday have monday=1 tennis=art");
    check(ROSTER, "Friday free", "monday=Fri off");
    check(EXAMS, "noon", "7=12");
    check(PLAN, "Sundays", "monday=7+14");
    check(PLAN, "days 3, 4 and 6", "monday=3 , monday=4 and monday=6");
    check(PLAN, "the last two days", "the monday=13+14");
    check(PLAN, "week 2", "monday=8+9+10+11+12+13+14");
    check(PLAN, "each day 2 clerks", "each day 7=2 clerks");
    check(PLAN, "day 40", "This problem has no Day \"40\".");
}

static void test_cells(void) {
    check(LIST, "X3 x_4 x[5] x 6", "alice=x[3] alice=x[4] alice=x[5] alice=x[6]");
    check(LIST, "x[13]", "\"x[13]\" is not a cell of x.");
    check(ROSTER, "rota[Mon, early]", "alice=rota[Mon,early]");
    check(GRID, "r2c3 (1, 4) grid[3,1]", "alice=grid[2,3] alice=grid[1,4] alice=grid[3,1]");
    check(GRID, "column 2 of the last row", "alice=grid[4,2]");
    check(GRID, "the top right corner", "the alice=grid[1,4]");
    check("var 1..9: r1c2;", "row 1, column 2", "alice=r1c2");
}

static void test_numbers(void) {
    check(LIST, "twenty-one, two hundred and five, $1,200", "7=21 , 7=205 , 7=1200");
    check(LIST, "is -3 or 5.00", "is 7=-3 or 7=5");
    check(LIST, "sixes 5s", "7=6 s 7=5 s");
    check(ORDER, "2nd, next to last, third from the end", "third=2 , third=-2 , third=-3");
    check("var {450, 500, 550}: x;", "$5.50, $1, 50 cents", "7=550 , 7=100 , 7=50 cents");
    check("var {540, 570, 600}: x;", "9:30, 1 hour", "7=570 , 7=60 hour");
    check("var {4, 11, 18}: x;", "Mr. X, March 11th", "alice=x , third=11");
    check(EXAMS, "2pm or 10:00", "7=14 pm or 7=10");
    check(LIST, "2.5",
          "\"2.5\" cannot be a value: values are whole numbers of at most 1000000000.");
}

static void test_contractions(void) {
    check(LIST, "Nobody can't, won\u2019t or shouldnt.",
          "no person can not , will not or should not");
    check(LIST, "x1 \u2264 x2 != x3", "alice=x[1] < = alice=x[2] ! = alice=x[3]");
}

static void test_spelled_numbers_round_trip(void) {
    static const char *const ONES[] = {"",     "one", "two",   "three", "four",
                                       "five", "six", "seven", "eight", "nine"};
    static const char *const TENS[] = {"twenty", "thirty",  "forty",  "fifty",
                                       "sixty",  "seventy", "eighty", "ninety"};
    g_autoptr(GStringChunk) strings = g_string_chunk_new(64);
    for (int n = 20; n < 10000; n += 7) {
        int thousands = n / 1000, hundreds = n / 100 % 10, tens = n / 10 % 10;
        if (tens < 2)
            continue;
        g_autofree char *text =
            g_strjoin(" ", ONES[thousands], thousands ? "thousand" : "", ONES[hundreds],
                      hundreds ? "hundred and" : "", TENS[tens - 2], ONES[n % 10], NULL);
        g_autoptr(GArray) tokens = tokens_split(text, strings);
        g_assert_cmpint(numeral_read((Token *)tokens->data).value, ==, n);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    tagger = tagger_open(MODEL_FOLDER, NULL);
    g_assert_nonnull(tagger);
    g_test_add_func("/names/labels", test_labels);
    g_test_add_func("/names/common-words", test_common_words);
    g_test_add_func("/names/calendar", test_calendar);
    g_test_add_func("/names/cells", test_cells);
    g_test_add_func("/names/numbers", test_numbers);
    g_test_add_func("/names/contractions", test_contractions);
    g_test_add_func("/names/spelled-numbers", test_spelled_numbers_round_trip);
    int status = g_test_run();
    tagger_free(tagger);
    return status;
}
