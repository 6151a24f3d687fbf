// Any file is read or refused. A problem made from it is valid MiniZinc, and its table goes back
// in.
#include "format/sheet/sheet.h"
#include "support/problems.h"

static void read_as(const char *declarations, const Workbook *book) {
    g_autoptr(Problem) problem = problem_from_text(declarations);
    g_autoptr(GError) error = NULL;
    json_auto_t *remarks = json_array(), *forms = json_array();
    g_autoptr(GPtrArray) examples = sheet_read_book(problem, book, NULL, false, remarks, &error);
    g_assert_true(!examples == !!error);
    g_autoptr(GBytes) filled =
        examples ? sheet_fill(problem, examples->pdata[0], book, NULL, NULL) : NULL;
    (void)filled;
    g_free(sheet_demand(problem, book, NULL, forms, remarks, NULL));
    g_free(sheet_requests(problem, book, NULL, forms, remarks, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(Workbook) book = book_read("fuzz", data, size, NULL);
    if (!book)
        return 0;
    read_as("enum N = {a, b}; array[N, 1..2, 1..2] of var N: g; array[N] of var bool: x;", book);
    json_auto_t *report = json_object();
    g_autofree char *declarations = sheet_init(book, NULL, report, NULL);
    if (declarations)
        read_as(declarations, book);
    return 0;
}
