// Any text is read or refused, and a problem made from it is valid MiniZinc.
#include "format/sheet/sheet.h"
#include "support/problems.h"

static void read_as(const char *declarations, const char *text) {
    g_autoptr(Problem) problem = problem_from_text(declarations);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) examples = sheet_read(problem, "fuzz.csv", text, &error);
    g_assert_true(!examples == !!error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = g_strndup((const char *)data, size);
    read_as("enum N = {a, b}; array[N, 1..2, 1..2] of var N: g; array[N] of var bool: x;", text);
    g_autofree char *declarations = sheet_init("fuzz.csv", text, NULL);
    if (declarations)
        read_as(declarations, text);
    return 0;
}
