#include "reader/link/names.h"
#include "reader/network/encoder.h"
#include "reader/sentences.h"
#include "reader/split.h"

static Encoder *encoder;

static void describe(GString *text, Problem *problem, const Word *word) {
    g_string_append_printf(text, "%s%s", text->len ? " " : "", word->text);
    bool is_member =
        (word->sense == SENSE_MEMBER || word->sense == SENSE_DATE) && word->value != HIDDEN;
    g_autofree char *label = is_member ? set_label(word->dimension->set, word->value) : NULL;
    if (label || word->group)
        g_string_append_printf(text, "=%s", label ? label : word->group->name);
    else if (word->sense == SENSE_CELL)
        g_string_append_printf(text, "=%s", problem->variables[word->value].name);
    else if (word->sense == SENSE_WEEKDAY)
        g_string_append_printf(text, "=%d", word->weekday);
    else if (word->sense && word->sense != SENSE_AMBIGUOUS && word->value != HIDDEN)
        g_string_append_printf(text, "=%d", word->value);
}

// `expected` is each word with what it stands for, or else the error.
static void check(const char *declarations, const char *sentence, const char *expected) {
    g_autoptr(Problem) problem = problem_from_text(declarations);
    g_autoptr(Lexicon) lexicon = lexicon_new(problem);
    g_autoptr(GStringChunk) strings = g_string_chunk_new(64);
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree Words *words = g_new(Words, 1);
    Linker linker = {problem, lexicon, encoder_vocabulary(encoder), strings};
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
    check(ROSTER, "we'd be", "we would be");
    check(EXAMS, "room 101", "tennis=Room 101");
    check(WARD, "seniors, a senior", "seniors=Senior , a senior=Senior");
}

static void test_parts(void) {
    check(PREFIXED, "a Ford T", "a alice=car_Ford_T");
    check(PREFIXED, "the door is green", "the alice=door_green is green");
    check(PREFIXED, "whose car is green", "whose car is alice=car_green");
    check("enum P = {'Mary Jo Smith', Bo}; array[P] of var 1..2: x;", "Mary Smith",
          "alice=Mary Jo Smith");
}

static void test_phrases(void) {
    check(ROSTER, "night night late", "tennis=night tennis=night tennis=late");
    check(LIST, "not less than or equal to x1", "not at most alice=x[1]");
    check("var 1990..1999: a1;", "older or newest", "earlier or latest");
    check("var 20..30: a1;", "older", "older");
}

static void test_common_words(void) {
    check(PLAN, "Will will work", "alice=Will will work");
    check(PLAN, "the day shift each day", "the tennis=day shift each day=day");
    check(ORDER, "A is a slot before B", "alice=A is a slot before alice=B");
    check(ORDER, "A slot is free", "a slot is free");
}

static void test_calendar(void) {
    check(ROSTER, "Tuesdays thurs weekend", "mondays=2 monday=4 weekend");
    check(ROSTER, "Mon-Wed", "monday=Mon - monday=Wed");
    check(PLAN, "Sundays", "mondays=7");
    check(WARD, "3 Feb, Feb 4th, Friday the 5th of February 2027",
          "monday=2027-02-03 , monday=2027-02-04 , monday=2027-02-05");
    check(WARD, "2027-02-06 13/2 2/14", "monday=2027-02-06 monday=2027-02-13 monday=2027-02-14");
    check(EXAMS, "noon, 2pm or 10:00", "noon=12 , noon=14 or noon=10");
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
    check(LIST, "sixes 5s twice", "7=6 s 7=5 s twice=2");
    check(ORDER, "2nd, next to last, third from the end", "third=2 , third=-2 , third=-3");
    check("var {450, 500, 550}: x;", "$5.50, $1, 50 cents", "7=550 , 7=100 , 7=50 cents");
    check("var {540, 570, 600}: x;", "9:30, 1 hour", "noon=570 , 7=60 hour");
    check("var {4, 11, 18}: x;", "Mr. X, March 11th", "alice=x , third=11");
    check(LIST, "2000000000",
          "\"2000000000\" cannot be a value: values are whole numbers of at most 1000000000.");
}

static void test_contractions(void) {
    check(LIST, "Nobody can't, won\u2019t or shouldnt.",
          "no person can not , will not or should not");
    check(LIST, "x1 \u2264 x2 != x3", "alice=x[1] < = alice=x[2] ! = alice=x[3]");
}

static void check_split(const char *text, const char *expected) {
    g_auto(GStrv) sentences = split_sentences(text);
    g_autofree char *joined = g_strjoinv("|", sentences);
    g_assert_cmpstr(joined, ==, expected);
}

static void test_splitting(void) {
    check_split("- no nights\r\n\r\n* 2 on lates\n3) Ben is off\n\u2022\u00a0so is Cy",
                "no nights|2 on lates|Ben is off|so is Cy");
    check_split("Dr. Ray works 7.5 hours, e.g. Monday. Ben is off! Those are fixed.",
                "Dr. Ray works 7.5 hours, e.g. Monday.|Ben is off! Those are fixed.");
    check_split("1. No nights. 2. No lates.", "No nights.|No lates.");
    check_split("no nights; no lates", "no nights; no lates");
    check_split("no nights; no lates; no earlies", "no nights|no lates|no earlies");
    check_split(
        "Nobody on the ward should ever be asked to work more than five\ndays in a row\nno doubles",
        "Nobody on the ward should ever be asked to work more than five days in a row|no doubles");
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
        g_assert_cmpint(numeral_read((TextToken *)tokens->data).value, ==, n);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    encoder = encoder_open(MODEL_FOLDER, NULL);
    g_assert_nonnull(encoder);
    g_test_add_func("/names/labels", test_labels);
    g_test_add_func("/names/parts", test_parts);
    g_test_add_func("/names/phrases", test_phrases);
    g_test_add_func("/names/common-words", test_common_words);
    g_test_add_func("/names/calendar", test_calendar);
    g_test_add_func("/names/cells", test_cells);
    g_test_add_func("/names/numbers", test_numbers);
    g_test_add_func("/names/contractions", test_contractions);
    g_test_add_func("/names/splitting", test_splitting);
    g_test_add_func("/names/spelled-numbers", test_spelled_numbers_round_trip);
    int status = g_test_run();
    encoder_free(encoder);
    return status;
}
