#include "format/minizinc/minizinc.h"
#include "format/view/view.h"

static const char SCHOOL[] =
    "enum Class = {A, B}; enum Day = {Mon, Tue}; enum Subject = {art, maths};"
    "enum Teacher = {Oak, Elm}; array[Subject] of Teacher: teacher = [Oak, Elm];"
    "array[Class, Day] of var Subject: lesson;";

static void test_a_question_about_one_teacher_is_shown_by_teacher(void) {
    g_autoptr(Problem) problem = minizinc_read_text("school", SCHOOL, NULL, NULL, NULL);
    json_auto_t *view = view_of_question(problem, (int[]){1, HIDDEN, 1, HIDDEN});
    g_autofree char *text = json_dumps(view, JSON_COMPACT);
    g_assert_cmpstr(text, ==,
                    "[[\"By teacher\"],[\"Teacher\",\"Mon\",\"Tue\"],"
                    "[\"Oak\",\"A, art; B, art\",\"\"]]");
    g_assert_null(view_of_question(problem, (int[]){1, HIDDEN, 2, HIDDEN}));
    g_assert_null(view_of_question(problem, (int[]){1, 1, HIDDEN, HIDDEN}));
}

static void test_every_view_reads_back(void) {
    g_autoptr(Problem) problem = minizinc_read_text("school", SCHOOL, NULL, NULL, NULL);
    json_auto_t *names = view_names(problem);
    g_assert_cmpint(json_array_size(names), ==, 4);
    for (int bits = 0; bits < 16; bits++) {
        int table[] = {1 + bits % 2, 1 + bits / 2 % 2, 1 + bits / 4 % 2, 1 + bits / 8};
        for (size_t i = 0; i < json_array_size(names); i++) {
            g_autoptr(Arena) arena = arena_new();
            g_autoptr(Workbook) book = book_new("views");
            g_autoptr(GPtrArray) read = g_ptr_array_new_with_free_func(g_free);
            const char *name = json_string_value(json_array_get(names, i));
            view_compose(view_open(arena, problem, name, NULL), table, book);
            g_assert_true(book_close(book, NULL) && views_read(problem, book, read, NULL));
            g_assert_cmpint(read->len, ==, 1);
            g_assert_cmpmem(read->pdata[0], sizeof table, table, sizeof table);
        }
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/views/question", test_a_question_about_one_teacher_is_shown_by_teacher);
    g_test_add_func("/views/read-back", test_every_view_reads_back);
    return g_test_run();
}
